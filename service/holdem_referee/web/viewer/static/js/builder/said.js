// The top of the pad: the ruling on the last action, in the server's words, and what else is wrong with the hand.

import { el } from "../dom.js";
import { verdictBadge } from "../hand/log.js";
import { narrate } from "../hand/narration.js";
import { claimText, counted } from "../words.js";
import { modeOf, MODES } from "./modes.js";
import { padButton } from "./pad.js";

const lastEntered = (steps) => steps.findLastIndex(({ kind }) => kind === "action" || kind === "posts");

/** The last action or, before any, the set-up. */
export function lastRuling(steps, adjudication, hand, moves) {
  const at = lastEntered(steps);
  const step = steps[at];
  if (!step.action && !step.violations.length) return el("p.muted", "Tap the cards on the table to pick them.");
  const notes = steps.slice(at, -1).flatMap((each) => each.notes);
  const isMended = modeOf(hand) === "remedy";
  const otherwise = () => moves.setMode(isMended ? "continue" : "remedy");
  return el(
    "div",
    { class: step.violations.length > 0 && "offence" },
    el("p.told", el("span", step.action ? narrate(step, adjudication) : "The set-up"), " ", verdictBadge(step, true)),
    takenBack(steps.slice(0, at + 1)).map(({ message }) => el("p.aftermath", message)),
    step.violations.map(({ message, remedy }) => [el("p", message), el("p", el("b", "Remedy: "), remedy)]),
    notes.map(({ message }) => el("p", message)),
    step.action &&
      step.violations.length > 0 &&
      padButton("mend", "small", otherwise, isMended ? "Play went on regardless" : "Put it right at once"),
  );
}

/** The notes on this round's early actions that no longer bind, until their players act again. They say what goes back. */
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
export function otherFaults(steps, { discrepancies }) {
  const earlier = steps.slice(0, lastEntered(steps)).flatMap((step) => step.violations);
  return [
    earlier.length > 0 && el("p.bad.toned", `${counted(earlier.length, "earlier violation")}, marked under Actions.`),
    discrepancies.length > 0 && el("p.warn.toned", el("b", "Paid wrongly. "), claimText(discrepancies[0])),
  ];
}

export const modeButton = (hand, moves) =>
  el(
    "button",
    { type: "button", "data-key": "mode", onclick: () => moves.chooseMode() },
    `${MODES[modeOf(hand)].now}. `,
    el("u", "Change"),
  );
