// What the table did about a mistake: the hand's `on_violation`.

import { el } from "../dom.js";
import { plainWord } from "../words.js";
import { choiceRow } from "./fields.js";

export const MODES = {
  remedy: {
    label: "Put it right",
    now: "Mistakes are put right at once",
    about: "You were called at once. Each mistake is corrected, and the table shows what the dealer does now.",
  },
  continue: {
    label: "Play went on",
    now: "Play went on after any mistake",
    about: "Nobody stopped the game. Each mistake is marked, and what followed is judged as it was played.",
  },
  stop: {
    label: "Stop there",
    now: "Judging stops at the first mistake",
    about: "Nothing after the first mistake is judged.",
  },
};

export const modeOf = (hand) => plainWord(hand.on_violation ?? "continue");

/** The choice, with what the chosen one means. */
export function modeChoice(chosen, onValue) {
  const about = el("p.muted.about", MODES[chosen].about);
  const options = Object.entries(MODES).map(([mode, { label }]) => [mode, label]);
  const row = choiceRow("After a mistake", options, chosen, (mode) => {
    about.textContent = MODES[mode].about;
    onValue(mode);
  });
  return el("div.field", el("span", "After a mistake"), row, about);
}
