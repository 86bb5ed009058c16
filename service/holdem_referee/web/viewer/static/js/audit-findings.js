// What an audit found beyond single hands: findings across hands, money owed, habits assumed and files skipped.

import { badge, button, column, dataTable, el, fill, panel, who } from "./dom.js";
import { money } from "./money.js";
import { capital, counted, handLink, inPlainWords, plain } from "./words.js";

const SHOWN_AT_FIRST = 5;
const SHOWN_AT_A_TIME = 100;
const FINDINGS = {
  repeated_id: "Hand number used twice",
  repeated_deal: "Same cards dealt twice",
  overcharged: "Too much rake",
  button: "Button moved wrongly",
  stack_shrank: "Stack shrank",
  chips_from_nowhere: "Chips from nowhere",
  return_from_the_dead: "Plays on after a knockout",
  places: "Wrong finishing place",
  bounties: "Wrong bounty",
  levels: "Wrong blinds",
  rake: "Tournament pot raked",
};

export const findingName = (kind) => (Object.hasOwn(FINDINGS, kind) ? FINDINGS[kind] : capital(plain(kind)));

export const findingText = ({ kind, message }) => [badge("bad", null, findingName(kind)), " ", message];

/** The panels that call for action, which go above the list of hands. */
export const alarms = ({ across_hands: findings, owed, skipped_files: skipped }) => [
  listPanel("Files that were not checked", skipped.filter(isAtFault), fileText),
  listPanel("Across hands", findings, (finding) => [findingText(finding), handLinks(finding.rows)]),
  owedPanel(owed),
];

export const footnotes = ({ skipped_files: skipped, habits, summary }) => [
  listPanel(
    "Skipped files",
    skipped.filter((file) => !isAtFault(file)),
    fileText,
  ),
  habitsPanel(Object.keys(habits), habits, summary.habits),
];

const isAtFault = (file) => file.at_fault;

const fileText = ({ file, error }) => [el("b", file), " ", error];

/** `sentences` say what each habit assumes, and `counts` in how many hands. */
export const habitsPanel = (ids, sentences, counts) =>
  listPanel("What the reader assumed", ids, (id) => [
    inPlainWords(sentences[id]),
    counts && el("span.muted", ` In ${counted(counts[id], "hand")}.`),
  ]);

export function handLinks(rows) {
  const links = el("span.hand-links");
  return [links, rows.length > 0 && inBatches(links, rows, (row) => el("span", " ", handLink(row)))];
}

function listPanel(title, items, describe) {
  if (!items.length) return null;
  const list = el("ul");
  return panel(
    "findings",
    title,
    list,
    inBatches(list, items, (item) => el("li", describe(item))),
  );
}

function owedPanel(owed) {
  if (!owed.length) return null;
  const row = ({ player, currency, amount, bound, rows }) =>
    el(
      "tr",
      el("th", { scope: "row" }, who(player)),
      el(
        "td.number",
        bound && `${bound} `,
        el("b.toned", { class: amount > 0 ? "bad" : "plain" }, inCurrency(Math.abs(amount), currency)),
        amount > 0 ? " short" : " too much",
      ),
      el("td", handLinks(rows)),
    );
  const table = dataTable(
    "What each player is owed",
    [column("Player"), column("Was paid", "number"), column("In")],
    [],
  );
  return panel("owed", "Owed", table, inBatches(table.querySelector("tbody"), owed, row));
}

export function inCurrency(amount, currency) {
  return /^\p{Sc}$/u.test(currency) ? currency + money(amount) : [money(amount), currency].filter(Boolean).join(" ");
}

/** Puts the first few in `holder`, and returns the button that adds more. */
export function inBatches(holder, items, draw) {
  const add = (count) => {
    holder.append(...items.slice(holder.children.length, holder.children.length + count).map(draw));
    const left = items.length - holder.children.length;
    fill(more, left > 0 && `Show more (${left.toLocaleString("en")} left)`).hidden = !left;
  };
  const more = button({ class: ["small", "more"], onclick: () => add(SHOWN_AT_A_TIME) });
  add(SHOWN_AT_FIRST);
  return more;
}
