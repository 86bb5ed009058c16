// The top of the pad: the ruling on the last action, in the server's words, and what else is wrong with the hand.

import { UNKNOWN } from "../cards.js";
import { el } from "../dom.js";
import { choiceButtons, chosenAt, errorText, outcomeMark } from "../hand/floor.js";
import { verdictBadge } from "../hand/log.js";
import { narrate } from "../hand/narration.js";
import { payoutHeadline, payoutText } from "../hand/payout.js";
import { capital, counted } from "../words.js";
import { modeOf, MODES } from "./modes.js";
import { padButton } from "./pad.js";

const lastEntered = (steps) => steps.findLastIndex(({ kind }) => kind === "action" || kind === "posts");

/** The last action or, before any, the set-up. */
export function lastRuling(steps, adjudication, hand, moves) {
  const at = lastEntered(steps);
  const step = steps[at];
  if (!step.action && !step.violations.length) return el("p.muted", "Tap the cards on the table to pick them.");
  if (step.decisions.length) return step.decisions.map((decision) => dealerDoes(decision, moves));
  const notes = steps.slice(at, -1).flatMap((each) => each.notes);
  const isMended = modeOf(hand) === "remedy";
  const otherwise = () => moves.setMode(isMended ? "continue" : "remedy");
  return el(
    "div",
    { class: step.violations.length > 0 && "offence" },
    el("p.told", el("span", step.action ? narrate(step, adjudication) : "The set-up"), " ", verdictBadge(step, true)),
    takenBack(steps.slice(0, at + 1)).map(({ message }) => el("p.aftermath", message)),
    step.violations.map(({ message, remedy }) => [el("p", message), el("p", el("b", "Remedy: "), remedy)]),
    openChoices(steps.slice(0, at + 1), moves),
    notes.map(({ message }) => el("p", message)),
    step.action &&
      step.violations.length > 0 &&
      !step.violations.some(({ choices }) => choices.length) &&
      padButton("mend", "small", otherwise, isMended ? "Play went on regardless" : "Put it right at once"),
  );
}

function dealerDoes(decision, moves) {
  const hasCards = decision.street && moves.boards()[0].some((code) => code !== UNKNOWN);
  return el(
    "div.decision",
    { class: decision.outcome === "play_on" ? "info" : "warn" },
    el("p", outcomeMark(decision), " ", errorText(decision)),
    el("p", el("b", "Do this now: "), decision.remedy),
    hasCards && padButton("board", "small", () => moves.editBoard(0), "Change the board"),
  );
}

/** The last action's choices, and any about a player whom this round has skipped, which fall on an earlier action. */
function openChoices(steps, moves) {
  const last = steps.at(-1);
  const isOpen = (step, { choices, rule }) =>
    choices.length > 0 && (step === last || (rule === "turn.order" && step.street === last.street && !chosenAt(step)));
  const offer = (step, violation) => [
    el("p", el("b", "The floor chooses"), step === last ? ":" : [" for the skipped hand. ", violation.remedy]),
    choiceButtons(violation, step, moves.chooseForFloor),
  ];
  return steps
    .flatMap((step) => step.violations.filter((each) => isOpen(step, each)).map((each) => offer(step, each)))
    .at(-1);
}

/**
 * The notes on this round's early actions that no longer bind, until their players act again. They say what goes back.
 */
function takenBack(steps) {
  const isOpen = ({ action, player, street }, index) =>
    action?.held === "freed" &&
    street === steps.at(-1).street &&
    !steps.slice(index + 1).some((later) => later.kind === "action" && later.player === player);
  return steps
    .slice(0, -1)
    .filter(isOpen)
    .flatMap((step) => step.notes);
}

/** A legal last action must not pass for a legal hand. */
export function otherFaults(steps, adjudication, moves) {
  const { discrepancies, irregularities, next, status } = adjudication;
  const earlier = steps.slice(0, lastEntered(steps)).flatMap((step) => step.violations);
  const { action: last } = steps[lastEntered(steps)];
  // One that the referee found is on no action, and a street that came early is dealt again long after the report.
  const isDue = ({ action, street, kind }) =>
    action === null
      ? last
      : action !== last.index && kind === "early_card" && next?.waiting_for === "board" && next.street === street;
  return [
    irregularities.filter(isDue).map((decision) => dealerDoes(decision, moves)),
    earlier.length > 0 && el("p.bad.toned", `${counted(earlier.length, "earlier violation")}, marked under Actions.`),
    discrepancies.length > 0 &&
      el("p.warn.toned", el("b", `${capital(payoutHeadline({ adjudication }))}. `), payoutText(discrepancies, status)),
  ];
}

export const modeButton = (hand, moves) =>
  el(
    "button",
    { type: "button", "data-key": "mode", onclick: () => moves.chooseMode() },
    `${MODES[modeOf(hand)].now}. `,
    el("u", "Change"),
  );
