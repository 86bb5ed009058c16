// A file of many hands: the totals, and a list that is filtered and shown a page at a time.

import { alarms, findingName, findingText, footnotes } from "./audit-findings.js";
import { rakePanel } from "./audit-rake.js";
import { auditResult } from "./audit-result.js";
import { button, column, dataTable, el, fill, icon } from "./dom.js";
import { faultText } from "./faults.js";
import { isRakedWrongly, payoutText } from "./hand/payout.js";
import { money } from "./money.js";
import { reportMenu } from "./share.js";
import { venueNotice, venuePicker } from "./venue.js";
import { clockTime, counted, handLink, names, outcomeBadge, OUTCOMES, ruleLink } from "./words.js";

const PAGE_SIZE = 50;
const UNDECIDED = "The record ends early, or lacks the cards that decide the hand.";
const [WRONG_RAKE, WRONG_PAYOUT, UNCHECKED_RAKE] = ["Wrong rake", "Wrong payout", "Rake not checked"];

/** The filters, and the first row in view. It outlasts the page, which is made again when the rules change. */
export const newView = () => ({ outcome: "", problem: "", words: "", first: 0 });

export function handListPage(audit, view, onVenue) {
  const title = audit.source.name ?? "Pasted hands";
  const results = el("div");
  const range = el("span.muted", { role: "status" });
  const previous = button({ class: "square", "aria-label": "Previous page", onclick: () => turn(-1) }, icon("left"));
  const next = button({ class: "square", "aria-label": "Next page", onclick: () => turn(1) }, icon("right"));
  const tiles = ["", ...Object.keys(OUTCOMES)].map((outcome) =>
    tile(audit.summary, outcome, () => narrow({ outcome })),
  );
  let matching;

  function narrow(change) {
    Object.assign(view, { first: 0 }, change);
    matching = audit.rows.filter(matcher(view));
    if (view.first >= matching.length) view.first = 0;
    draw();
  }

  function turn(pages) {
    const start = view.first + pages * PAGE_SIZE;
    if (start < 0 || start >= matching.length) return;
    view.first = start;
    draw();
  }

  function draw() {
    const { first } = view;
    const rows = matching.slice(first, first + PAGE_SIZE);
    const [from, to] = [first + 1, first + rows.length].map((number) => number.toLocaleString("en"));
    for (const each of tiles) each.setAttribute("aria-pressed", each.value === view.outcome);
    previous.setAttribute("aria-disabled", first === 0);
    next.setAttribute("aria-disabled", first + PAGE_SIZE >= matching.length);
    previous.hidden = next.hidden = matching.length <= PAGE_SIZE;
    fill(range, !next.hidden && `${from}–${to} of `, counted(matching.length, "hand"));
    fill(results, rows.length ? handTable(rows, audit) : el("p.empty", "No hand matches these filters."));
  }

  const search = el("input", {
    type: "search",
    "aria-label": "Search the hands",
    placeholder: "Hand, player or table",
    value: view.words,
    oninput: () => narrow({ words: search.value }),
  });
  const element = el(
    "div.hand-list",
    el(
      "header.page-head",
      el(
        "div",
        el("a.back", { href: "#" }, icon("left"), "Edit or replace"),
        el("h1", title),
        el("p.muted", gist(audit)),
      ),
      el("div.tools", venuePicker(audit.venue, onVenue).element, reportMenu(audit.source, audit.venue, { many: true })),
    ),
    auditResult(audit),
    venueNotice(audit.venue, onVenue),
    el("div.tiles", { role: "group", "aria-label": "Filter by outcome" }, tiles),
    alarms(audit),
    el(
      "section.panel.flush",
      { "aria-label": "Hands" },
      el(
        "div.filters",
        search,
        problemPicker(audit.rows, view.problem, (problem) => narrow({ problem })),
        el("div.pager", range, previous, next),
      ),
      results,
    ),
    rakePanel(audit),
    footnotes(audit),
  );
  narrow({ first: view.first });
  return { element, title, matching: () => matching };
}

/** Each problem of a hand: the id of a rule that it broke, or a few words. */
function problemsOf({ outcome, rules, discrepancies, error, warning, findings }) {
  const isMispaid = outcome === "mismatched" || discrepancies.length > 0;
  const payout = isMispaid && (isRakedWrongly(discrepancies, error) ? WRONG_RAKE : WRONG_PAYOUT);
  const problems = [...rules, payout, warning && UNCHECKED_RAKE, ...findings.map(({ kind }) => findingName(kind))];
  return [...new Set(problems.filter(Boolean))];
}

/** Sites write a hand's number as "Hand #2042:" or "Game No. 2042", and people copy it so. */
function matcher({ outcome, problem, words }) {
  const typed = words.trim().toLowerCase();
  const number = /^(?:(?:hand|game)\b)?\s*(?:#|no\.)?\s*(.*?):?$/s.exec(typed)[1];
  const has = (part) => (text) => text?.toLowerCase().includes(part);
  return (row) =>
    (!outcome || row.outcome === outcome) &&
    (!problem || problemsOf(row).includes(problem)) &&
    (has(number)(String(row.id ?? row.number)) || [row.table, row.file, ...row.players].some(has(typed)));
}

function gist({ summary, evidence }) {
  return [counted(summary.hands, "hand"), evidence.files > 1 && `, read from ${counted(evidence.files, "file")}`];
}

function tile(summary, outcome, onclick) {
  const { label, tone, symbol } = OUTCOMES[outcome] ?? { label: "All hands" };
  const count = summary[outcome || "hands"];
  return el(
    "button.tile",
    { type: "button", class: count > 0 && tone, value: outcome, disabled: !count, onclick },
    el("span", symbol && icon(symbol), label),
    el("b", count.toLocaleString("en")),
  );
}

/** The `chosen` problem stays on offer though no hand has it under new rules. */
function problemPicker(rows, chosen, onPick) {
  const counts = new Map(chosen ? [[chosen, 0]] : []);
  for (const problem of rows.flatMap(problemsOf)) counts.set(problem, (counts.get(problem) ?? 0) + 1);
  const option = ([value, count]) =>
    el("option", { value, selected: value === chosen }, `${value} (${count.toLocaleString("en")})`);
  const select = el(
    "select",
    { onchange: () => onPick(select.value), disabled: !counts.size },
    el("option", { value: "" }, "Any"),
    [...counts].sort((a, b) => b[1] - a[1]).map(option),
  );
  return el("label.inline-field", el("span", "Problem"), select);
}

function handTable(rows, audit) {
  const line = (row) => {
    const place = [
      row.file !== audit.source.name && row.file?.split("/").at(-1),
      row.table,
      clockTime(row.time) ?? (row.line && `line ${row.line}`),
    ];
    return el(
      "tr",
      el("th", { scope: "row" }, handLink(row), el("small.muted", place.filter(Boolean).join(" · "))),
      el("td", outcomeBadge(row.outcome)),
      el(
        "td.finding",
        row.rules.map((id) => [ruleLink(id), " "]),
        finding(row),
        row.findings.map((each) => el("p", findingText(each))),
      ),
      el("td.number", row.players.length || ""),
      el("td.number", row.pot === null ? "" : money(row.pot)),
    );
  };
  const headings = [
    column("Hand"),
    column("Outcome"),
    column("Finding"),
    column("Players", "number"),
    column("Pot", "number"),
  ];
  return dataTable("List of hands", headings, rows.map(line));
}

function finding(row) {
  if (row.violation) return row.violation;
  if (row.discrepancies.length) return payoutText(row.discrepancies, row.status);
  if (row.error) return faultText(row);
  if (row.warning) return row.warning;
  if (row.status === "void") return el("span.muted", "The hand is void.");
  return el("span.muted", row.winners.length ? ["Won by ", names(row.winners)] : UNDECIDED);
}
