// What each player ends with, and a claimed result beside ours.

import { column, dataTable, el, panel, who } from "../dom.js";
import { money, signed, units } from "../money.js";
import { claimName, inPlainWords, listed } from "../words.js";
import { startingStack } from "./steps.js";

const row = (heading, ...figures) =>
  el(
    "tr",
    el("th", { scope: "row" }, heading),
    figures.map((figure) => el("td.number", figure)),
  );

const headings = (first, ...rest) => [column(first), rest.map((title) => column(title, "number"))];

// How the audit's sentences about rake and fees begin.
const ABOUT_THE_RAKE = /^(The house|The record drops|A tournament pot)/;

const isRake = ({ field }) => field === "rake";

/** A wrong rake makes the winnings wrong too, but is the cause. `error` is an audit's. */
export const isRakedWrongly = (discrepancies, error) => discrepancies.some(isRake) || ABOUT_THE_RAKE.test(error ?? "");

export const payoutHeadline = ({ adjudication, error }) =>
  isRakedWrongly(adjudication.discrepancies, error) ? "raked wrongly" : "paid wrongly";

/** What was raked wrongly, and who was overpaid and underpaid. `status` is the adjudication's. */
export function payoutText(discrepancies, status = "complete") {
  const rake = discrepancies.find(isRake);
  const mispaid = new Map();
  // A final stack also holds the uncalled bet, so where it is wrong it tells the whole of it.
  for (const each of discrepancies)
    if (each.player !== null && (each.field === "final_stacks" || !mispaid.has(each.player)))
      mispaid.set(each.player, each);
  const told = ({ player, claimed, actual, hint }) => {
    const excess = units(claimed) - units(actual);
    const bound = hint && status !== "complete" ? "at least " : "";
    return [
      who(player),
      excess > 0n ? ` was overpaid ${bound}${money(excess)}` : ` was underpaid ${bound}${money(-excess)}`,
    ];
  };
  const stated = (each) => [claimName(each), ` is given as ${money(each.claimed)}, but is ${money(each.actual)}.`];
  const sentences = [
    rake && `The house took ${money(rake.claimed)} where ${money(rake.actual)} was due.`,
    mispaid.size > 0 && [listed([...mispaid.values()].map(told)), "."],
    !rake && !mispaid.size && discrepancies[0] && stated(discrepancies[0]),
    inPlainWords(discrepancies.find(({ hint }) => hint)?.hint ?? ""),
  ];
  return sentences.filter(Boolean).map((sentence, index) => [index > 0 && " ", sentence]);
}

export function claimPanel({ discrepancies }) {
  if (!discrepancies.length) return null;
  const rows = discrepancies
    .toSorted((a, b) => isRake(b) - isRake(a))
    .map((each) =>
      row(
        claimName(each),
        money(each.claimed),
        el("b", money(each.actual)),
        signed(units(each.claimed) - units(each.actual)),
      ),
    );
  const table = dataTable(
    "Claimed and ruled figures",
    headings("Figure", "Claimed", "By the rules", "Claim is off by"),
    rows,
  );
  return panel("claims", "The claimed result differs", table);
}

export function stacksPanel({ status, players }) {
  if (status !== "complete") return null;
  const rows = players.map((player) => {
    const net = units(player.net);
    const change = el("b.toned", { class: net > 0n ? "good" : net < 0n ? "bad" : "plain" }, signed(net));
    return row(who(player.name), money(startingStack(player)), money(player.final_stack), change);
  });
  return panel(
    "stacks",
    "Stacks",
    dataTable("Stacks before and after", headings("Player", "Before", "After", "Net"), rows),
  );
}
