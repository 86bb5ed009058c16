// Enters or edits a dealer's error. It asks only what happened: the ruling is the server's.

import { inlineCards, UNKNOWN } from "../cards.js";
import { button, el, fill } from "../dom.js";
import { ERRORS } from "../hand/floor.js";
import { capital, holeCardCount, plainWord } from "../words.js";
import { pickCards } from "./deck.js";
import { cardsIn, cardsText } from "./edits.js";
import { choiceList, choiceRow, editButtons, field, reasonInput } from "./fields.js";
import { entryOf, keptSheet } from "./unfinished.js";

const ASKED = {
  exposed_card: ["player", "card", "cards"],
  boxed_card: ["cards"],
  wrong_card_count: ["player", "count"],
  foreign_card: ["player"],
  wrong_seat: ["player"],
  early_card: ["street", "cards"],
  extra_board_card: ["street", "count"],
  no_burn: ["street", "cards"],
  extra_burn: ["street", "cards"],
  voided: ["reason"],
};
const MAY_CONCERN_NOBODY = ["foreign_card", "wrong_seat"];
const STREET_CARDS = { flop: 3, turn: 1, river: 1 };
const ORDINALS = ["First", "Second", "Third", "Fourth", "Fifth", "Sixth"];
const MOST_TOO_MANY = 3;
const SEEN = "The cards that were seen";

/** Resolves to {answer, action}, as `askAction` does. `next` is the ruling's, which suggests the street. */
export async function askError(title, start, { hand, next, isEditing = false }) {
  const action = entryOf(title, { ...start });
  const kind = () => action.kind && plainWord(action.kind);
  const street = () => action.street && plainWord(action.street);
  const details = el("div.fields");
  const holeCards = holeCardCount(hand.game);

  /** `blank` names the choice of none. Without it, one must be made. */
  function list(label, key, options, blank) {
    const chosen = key === "street" ? street() : action[key];
    const onValue = (value) => {
      action[key] = value;
      if (key !== "street") return;
      action.cards = action.count = undefined;
      draw();
      details.querySelector("select").focus();
    };
    const select = choiceList([[undefined, blank ?? "Choose"], ...options], chosen, onValue, { required: !blank });
    select.options[0].value = "";
    return field(label, select);
  }

  const numbered = (count, label) => Array.from({ length: count }, (_, index) => label(index)).filter(Boolean);
  const counts = () =>
    kind() === "wrong_card_count"
      ? numbered(holeCards + MOST_TOO_MANY, (count) => count !== holeCards && [count, count])
      : numbered(MOST_TOO_MANY, (extra) => Array(2).fill((STREET_CARDS[street()] ?? 1) + extra + 1));
  const controls = {
    player: () =>
      list(
        "Player",
        "player",
        hand.players.map(({ name }) => [name, name]),
        (MAY_CONCERN_NOBODY.includes(kind()) && "Nobody in the hand") || undefined,
      ),
    card: () =>
      list(
        "Which of their cards",
        "card",
        numbered(holeCards, (index) => [index + 1, ORDINALS[index]]),
      ),
    count: () => list("How many cards", "count", counts(), "Not known"),
    street: () =>
      list(
        "Which street",
        "street",
        Object.keys(STREET_CARDS).map((name) => [name, capital(name)]),
      ),
    reason: () => el("div.wide", field("Why", reasonInput(action, { required: true }))),
    cards: () =>
      button(
        { class: "wide", onclick: pickSeen },
        SEEN,
        action.cards ? inlineCards(cardsIn(action.cards)) : ", if any",
      ),
  };

  function draw() {
    fill(
      details,
      ASKED[kind()]?.map((key) => controls[key]()),
    );
  }

  async function pickSeen() {
    const seen = cardsIn(action.cards);
    const held = Array.from({ length: STREET_CARDS[street()] ?? 1 }, (_, at) => seen[at] ?? UNKNOWN);
    const { answer, picked } = await pickCards(SEEN, held, { used: [], game: hand.game });
    if (answer) action.cards = cardsText(picked.filter((code) => code !== UNKNOWN));
    draw();
    details.querySelector("button").focus();
  }

  function onKind(chosen) {
    const { player } = action;
    for (const key of Object.values(ASKED).flat()) delete action[key];
    action.kind = chosen;
    if (ASKED[chosen]?.includes("player")) action.player = player;
    if (ASKED[chosen]?.includes("street")) action.street = likelyStreet(chosen, next);
    draw();
  }

  const kinds = choiceRow("What went wrong", Object.entries(ERRORS), kind(), onKind);
  kinds.classList.add("pairs");
  draw();
  const closed = keptSheet(title, kinds, details, editButtons(isEditing));
  if (entryOf(SEEN)) pickSeen();
  const answer = await closed;
  return answer === "done" ? { answer, action } : { answer };
}

/** The street in play, or for a card that came too early the one after it. */
function likelyStreet(kind, next) {
  const streets = Object.keys(STREET_CARDS);
  return next && streets[streets.indexOf(next.street) + (kind === "early_card" ? 1 : 0)];
}
