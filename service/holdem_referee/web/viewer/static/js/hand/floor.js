// The dealer's errors and the floor's choices, in words.

import { inlineCards } from "../cards.js";
import { badge, button, el } from "../dom.js";
import { capital, plain, plainWord } from "../words.js";

export const ERRORS = {
  exposed_card: "A hole card was exposed",
  boxed_card: "A card was face up in the deck",
  wrong_card_count: "Too many or too few hole cards",
  foreign_card: "A joker or other foreign card",
  misplaced_button: "The button was misplaced",
  wrong_seat: "The deal went to a wrong seat",
  early_card: "A street came too early",
  extra_board_card: "Too many cards on the board",
  no_burn: "No card was burned",
  extra_burn: "Two cards were burned",
  fouled_deck: "The deck is fouled",
  voided: "The house voids the hand",
};
const OUTCOMES = { void: ["warn", "Void hand"], dead_hand: ["warn", "Dead hand"], play_on: ["info", "Play on"] };
const CHOICES = {
  call: "Check, call or fold only",
  fold: "The hand is dead",
  withdraw: "Take the chips back",
  chip_plays: "The chip plays",
  chip_out: "The chip stays out",
};
const AFTER_AN_UNDERCALL = { call: "Call in full", fold: "Fold, and forfeit" };

export const outcomeMark = ({ outcome }) => badge(OUTCOMES[outcome][0], null, OUTCOMES[outcome][1]);

/** What happened, with the cards that were seen. */
export const errorText = ({ message, cards }) => [message, cards.length > 0 && [" ", inlineCards(cards)]];

export const choiceName = (choice, rule) =>
  (rule === "call.amount" && AFTER_AN_UNDERCALL[choice]) || CHOICES[choice] || capital(plain(choice));

/** What the floor chose on a step's action, if anything. */
export const chosenAt = ({ recorded }) => (recorded?.floor ? plainWord(recorded.floor) : undefined);

/** A button for each of a violation's choices. `onChoose(index, choice)` is given undefined when one is taken back. */
export function choiceButtons({ choices, rule, action }, step, onChoose) {
  const option = (choice) => {
    const isChosen = choice === chosenAt(step);
    const onclick = () => onChoose(action, isChosen ? undefined : choice);
    return button(
      { "aria-pressed": String(isChosen), "data-key": `floor-${choice}`, onclick },
      choiceName(choice, rule),
    );
  };
  return el("div.floor-choices", { role: "group", "aria-label": "The floor's choice" }, choices.map(option));
}
