// Why a hand or a house file cannot be read: each fault, with the lines that hold it.

import { button, el, fill, icon } from "./dom.js";
import { objectStarts, outline, pointAt } from "./json-text.js";
import { capital, inPlainWords, plain } from "./words.js";

const LINES_AROUND = 2;
const CHARACTERS_AROUND = 60;

const ONE_OF = { actions: "action", players: "player", posts: "post", boards: "board", levels: "level" };

/** Each line of `detail` is an item. */
export function failure(title, detail, tone = "bad") {
  const items = detail.split("\n").map((line) => el("li", inPlainWords(line)));
  return faultReport(title, tone, items);
}

/** A JSON pointer as a person would say it: "/actions/1/amount" is "Action 2, amount". */
export function placeName(pointer) {
  const numbered = (_, list, index) => `/${Object.hasOwn(ONE_OF, list) ? ONE_OF[list] : list} ${Number(index) + 1}`;
  const steps = pointer.replace(/\/(\w+)\/(\d+)(?=\/|$)/g, numbered).split("/");
  return capital(plain(steps.slice(1).join(", ")).replaceAll("~1", "/").replaceAll("~0", "~"));
}

/** A name that the user misspelt is quoted as it must be typed. */
const plainDetail = (detail) =>
  capital(inPlainWords(detail))
    .replace(/^Unknown field/, "Nothing is called")
    .replace(/^This field is required/, "This is missing")
    .replace(/^Give an object/, "Give names, each with its value")
    .replace(/^Not TOML: /, "");

/** Why a row has no adjudication, in a sentence. */
export function faultText({ error, errors: [first, ...others] }) {
  if (!first) return plainDetail(error.replace(": Not JSON at column", ", column"));
  const place = first.pointer && `${placeName(first.pointer)}: `;
  return [place, plainDetail(first.detail), others.length > 0 && ` And ${others.length} more.`];
}

/** An item for each of the server's faults, whose `detail` ends with its line. */
export const houseFaults = (text, faults) =>
  faults.map(({ pointer, detail: told }) => {
    const [, detail, number] = /^(.*?)(?: \(line (\d+)\))?$/s.exec(told);
    const line = Number(number) || null;
    return faultItem({ pointer, detail, line, span: line && spanOfLine(text, line) }, text, null, 0);
  });

/**
 * Why an opened row has no adjudication. `text` is its source, or null for a zip. `follow` is the editor's, if that
 * holds the text.
 */
export function unjudgedHand(hand, text, follow) {
  const items = locateFaults(hand, text).map((fault) => faultItem(fault, text, follow));
  return faultReport(`This hand is ${hand.outcome}`, hand.outcome === "unsupported" ? "info" : "bad", items);
}

export function faultReport(title, tone, items) {
  return el("section.faults", { class: tone, role: "alert" }, el("h2", icon("warning"), title), el("ul", items));
}

/** Each fault of an opened row, as {detail, pointer, line, span}. `span` is in `text`, the source, if that is known. */
function locateFaults(hand, text) {
  const [, named, column, detail] = /^(?:line (\d+): )?(?:Not JSON at column (\d+): )?(.*)$/s.exec(hand.error ?? "");
  const line = Number(named ?? hand.line) || null;
  const span = text && line ? spanOfLine(text, line) : null;
  if (column) return [{ detail, line, ...placeInLine(text, span, Number(column), line === hand.line) }];
  if (!hand.errors.length) return [{ detail, line, span }];
  const root = span && findDocument(text, span, hand.document);
  return hand.errors.map((fault) => {
    if (!root) return { ...fault, line, span };
    const node = pointAt(root, fault.pointer);
    const start = node.keyStart ?? node.start;
    const field = { start, end: Math.min(node.end, endOfLine(text, start)) };
    return { ...fault, line: text.slice(0, start).split("\n").length, span: field };
  });
}

/** The server counts characters, not UTF-16 units, and on a hand's first line it counts from the hand's own "{". */
function placeInLine(text, line, column, isFirstLine) {
  if (!line) return { column };
  const characters = [...text.slice(line.start, line.end)];
  const at = column - 1 + (isFirstLine ? Math.max(characters.indexOf("{"), 0) : 0);
  const start = line.start + characters.slice(0, at).join("").length;
  return { column: at + 1, span: { start, end: start + (characters[at]?.length ?? 0) } };
}

function spanOfLine(text, line) {
  let start = 0;
  for (let passed = 1; passed < line; passed++) {
    start = text.indexOf("\n", start) + 1;
    if (!start) return null;
  }
  return { start, end: endOfLine(text, start) };
}

function endOfLine(text, offset) {
  const end = text.indexOf("\n", offset);
  return end < 0 ? text.length : end;
}

/** A pointer is into the hand's document, which is in the source only if the source is hand documents. */
function findDocument(text, line, wanted) {
  // The chosen profile is laid over `rules`, so that field may differ.
  const essence = (value) => JSON.stringify({ ...value, rules: undefined });
  const sought = essence(wanted);
  try {
    for (const start of objectStarts(text, line.start, line.end)) {
      const node = outline(text, start);
      if (essence(JSON.parse(text.slice(start, node.end))) === sought) return node;
    }
  } catch {
    // Braces in a format that is not JSON.
  }
  return null;
}

function faultItem(fault, text, follow, linesAround = LINES_AROUND) {
  const lineName = (line) => `Line ${line.toLocaleString("en")}${fault.column ? `, column ${fault.column}` : ""}`;
  const select = follow && fault.span && follow(fault.span, onMove);
  const place = fault.line && (select ? button({ class: "small", onclick: select }) : el("b"));
  const lines = fault.span && excerpt(text, fault, linesAround);
  const item = el(
    "li",
    el(
      "p",
      place && fill(place, lineName(fault.line)),
      fault.pointer && el("b.place", placeName(fault.pointer)),
      el("span", plainDetail(fault.detail)),
    ),
    lines,
  );

  function onMove(line) {
    fill(place, line ? lineName(line) : "Edited since").disabled = !line;
    item.classList.toggle("stale", !line);
    // The excerpt is of the text as it was judged.
    lines.hidden = line !== fault.line;
  }

  return item;
}

function excerpt(text, { line, span }, linesAround) {
  const rows = [];
  for (let number = Math.max(line - linesAround, 1); number <= line + linesAround; number++) {
    const whole = spanOfLine(text, number);
    if (!whole) break;
    const content = number === line ? marked(text, whole, span) : clipped(text, whole.start, whole.end);
    rows.push(el("div", { class: number === line && "at-fault" }, el("span.line-number", number), el("span", content)));
  }
  return el("div.excerpt", rows);
}

function marked(text, whole, span) {
  const from = Math.max(whole.start, span.start - CHARACTERS_AROUND);
  const before = (from > whole.start ? "…" : "") + text.slice(from, span.start);
  return [before, el("mark", clipped(text, span.start, span.end)), clipped(text, span.end, whole.end)];
}

function clipped(text, start, end) {
  const limit = start + 2 * CHARACTERS_AROUND;
  return end > limit ? `${text.slice(start, limit)}…` : text.slice(start, end);
}
