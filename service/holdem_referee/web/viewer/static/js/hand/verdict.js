// The verdict on a whole hand, in a line.

import { el, icon } from "../dom.js";
import { counted, OUTCOMES } from "../words.js";
import { ending } from "./narration.js";
import { payoutHeadline, payoutText } from "./payout.js";

/** `hand` has the `adjudication`, its `document`, and an audit's `outcome`, `error`, `warning` and `findings`. */
export function verdict(hand) {
  const [headline, detail] = verdictWords(hand);
  const { tone, symbol } = OUTCOMES[hand.outcome];
  const doubt = doubtOf(hand);
  if (doubt && ["clean", "incomplete"].includes(hand.outcome))
    return seal("Verdict", "warn", "warning", `${headline}, but ${doubt}`, detail);
  return seal("Verdict", tone, symbol, headline, detail);
}

/** What changes no outcome, but fails an audit. */
function doubtOf({ findings = [], warning }) {
  if (findings.some(({ kind }) => kind === "overcharged")) return "raked more than the other hands";
  return findings.length ? "part of a fault across hands" : warning && "its rake was not checked";
}

export const seal = (label, tone, symbol, headline, detail) =>
  el(
    "section.verdict",
    { class: tone, "aria-label": label },
    el("span.seal", icon(symbol)),
    el("p", el("b", headline), " ", el("span", detail)),
  );

function verdictWords(hand) {
  const { outcome, error, adjudication, document } = hand;
  const { violations, discrepancies, status } = adjudication;
  const payout = [error, error && discrepancies.length > 0 && " ", payoutText(discrepancies, status)];
  if (violations.length) {
    const isMispaid = discrepancies.length > 0 || error;
    const others = [
      violations.length > 1 && ` ${counted(violations.length - 1, "more violation")} below.`,
      isMispaid && [` It was ${payoutHeadline(hand)} too. `, payout],
      status === "complete" && !isMispaid && [" ", payoutCheck(adjudication, document)],
      ["stopped", "void"].includes(status) && [" ", ending(adjudication)],
    ];
    return ["Illegal", [violations[0].message, others]];
  }
  if (outcome === "mismatched") return [`Legal, but ${payoutHeadline(hand)}`, payout];
  if (status === "void") return ["Void hand", ending(adjudication)];
  if (status !== "complete" || document.metadata?.ends_early === true)
    return ["Legal so far", error ?? ending(adjudication)];
  return ["Legal", ["Played by the rules. ", ending(adjudication), " ", payoutCheck(adjudication, document)]];
}

/** For a complete hand with no discrepancy. A final stack shows the payout only if it is a winner's, and known. */
function payoutCheck({ players, winners }, { claimed }) {
  const stacks = new Map(Object.entries(claimed?.final_stacks ?? {}));
  const isChecked = ({ name, final_stack: stack }) => stack !== null && (stacks.get(name) ?? null) !== null;
  const paid = players.filter(({ name }) => winners.includes(name));
  if (claimed?.won || (paid.length && paid.every(isChecked))) return "The pot was paid as claimed.";
  if (Object.values(claimed ?? {}).every((figure) => figure === null))
    return "There was no claim of a payout, so only the play was checked.";
  return "What was claimed agrees, but it does not show who was paid.";
}
