// Audits a source. The report is read as it streams, and each hand stays a string until it is opened.

import { postAudit } from "./api.js";
import { layOut, outline } from "./json-text.js";
import { handName } from "./words.js";

const QUERY = { report: "ndjson", detail: "all", include: "documents,options" };

/** Resolves to {source, venue, rows}, with the report's totals: `summary`, `across_hands`, `owed` and the rest. */
export async function runAudit(source, venue, { signal, onProgress } = {}) {
  const read = (response) => readReport(response, onProgress);
  const report = await postAudit(source, venue, { query: QUERY, signal, read });
  tieToRows(report);
  const [first] = report.rows;
  const isNew = ({ message }) => !first.findings.some((found) => found.message === message);
  const fromLink = source.findings?.filter(isNew) ?? [];
  first.findings.push(...fromLink);
  return { source, venue, ...report, hasFindingsFromLink: fromLink.length > 0 };
}

/** Gives each finding and each sum owed its `rows`, and each row its `findings`. */
function tieToRows({ rows, across_hands: findings, owed }) {
  const key = ({ file, index }) => `${index} ${file}`;
  const byPlace = new Map(rows.map((row) => [key(row), row]));
  for (const each of [...findings, ...owed])
    each.rows = [...new Set(each.hands.map((place) => byPlace.get(key(place))))].filter(Boolean);
  for (const finding of findings) {
    // A message speaks of the later of its hands.
    const later = finding.rows.at(-1);
    const fromAfar = later && { ...finding, message: `${handName(later)}: ${finding.message}` };
    for (const row of finding.rows) row.findings.push(row === later ? finding : fromAfar);
  }
}

async function readReport(response, onProgress) {
  const rows = [];
  let totals = null;
  for await (const lines of batchesOfLines(response)) {
    for (const line of lines) {
      const entry = JSON.parse(line);
      if (entry.summary) totals = entry;
      else rows.push(rowOf(entry, line, rows.length + 1));
    }
    onProgress?.(rows.length);
  }
  if (!totals) throw new SyntaxError("The report ends before its totals.");
  return { rows, ...totals };
}

async function* batchesOfLines(response) {
  const reader = response.body.pipeThrough(new TextDecoderStream()).getReader();
  let unfinished = "";
  for (let piece = await reader.read(); !piece.done; piece = await reader.read()) {
    const lines = (unfinished + piece.value).split("\n");
    unfinished = lines.pop();
    yield lines;
  }
}

/** What the list shows and filters by. `number` counts from 1, over all the files. */
function rowOf({ adjudication, document: _, ...place }, json, number) {
  return {
    ...place,
    number,
    json,
    players: adjudication?.players.map((player) => player.name) ?? [],
    rules: [...new Set(adjudication?.violations.map((violation) => violation.rule))],
    pot: adjudication?.pot ?? null,
    status: adjudication?.status,
    violation: adjudication?.violations[0]?.message,
    discrepancies: adjudication?.discrepancies ?? [],
    findings: [],
    winners: adjudication?.winners,
  };
}

/** The whole of a row. `text` is its hand document with every number as the server wrote it, or null if it has none. */
export function openRow(row) {
  const entry = JSON.parse(row.json);
  const text = entry.document ? layOut(row.json, outline(row.json).members.get("document")) : null;
  return { ...row, ...entry, text };
}
