// The set-up's game: which it is, the betting, the stakes and the rake.

import { el, fill, panel } from "../dom.js";
import { exactly, sum } from "../money.js";
import { VARIANTS } from "../variants.js";
import { capital, plainWord, variantOf } from "../words.js";
import { amountInput, checkbox, choiceRow, field, more } from "./fields.js";
import { changeGame, setDoubleBoard } from "./follow.js";

const STRUCTURES = [
  ["no_limit", "No limit"],
  ["pot_limit", "Pot limit"],
  ["fixed_limit", "Fixed limit"],
];
const RAKES = [
  ["none", "No rake"],
  ["percent", "A percentage"],
  ["amount", "The rake taken"],
];

export function gamePanel(draft, { change, changeChips }) {
  const { game } = draft.hand();
  const setter =
    (key, edit = changeChips) =>
    (value) =>
      edit((hand) => (hand.game[key] = value));
  const amount = (label, key, placeholder, options, edit) =>
    field(label, amountInput(game[key], setter(key, edit), { placeholder, ...options }));
  const positive = { positive: true };
  const flag = (label, key, edit) =>
    checkbox(label, game[key], (isOn) =>
      changeChips((hand) => (edit?.(hand, isOn), (hand.game[key] = isOn || undefined))),
    );
  const [smallBlind, bigBlind] = [el("div"), amount("Big blind", "big_blind", null, { required: true, ...positive })];
  function drawBlinds(isOnButton, small) {
    const input = amountInput(small, setter("small_blind"), {
      placeholder: isOnButton ? "None" : "Half the big blind",
      disabled: isOnButton,
    });
    fill(smallBlind, field("Small blind", input));
    bigBlind.firstChild.textContent = isOnButton ? "Button blind" : "Big blind";
  }
  function moveBlind(hand, isOnButton) {
    hand.game.small_blind = hand.dead_small_blind = undefined;
    drawBlinds(isOnButton);
  }

  drawBlinds(game.button_blind, game.small_blind);
  return panel(
    "stacked",
    "Game",
    variantFields(game, changeChips),
    choiceRow("Betting", STRUCTURES, plainWord(game.betting ?? "no_limit"), setter("betting", change)),
    el(
      "div.fields",
      smallBlind,
      bigBlind,
      amount("Ante", "ante", "None"),
      amount("Big blind ante", "big_blind_ante", "None"),
    ),
    el(
      "div",
      flag("A bomb pot: antes only, and straight to the flop", "bomb_pot"),
      flag("A double board: each wins half the pot", "double_board", setDoubleBoard),
      flag("A button blind: the button posts the only blind", "button_blind", moveBlind),
    ),
    more(
      "Rake, limits and chips",
      Boolean(game.rake),
      rakeFields(game.rake ?? {}, setter("rake", change)),
      el(
        "div.fields",
        amount("Fixed limit: small bet", "small_bet", "The big blind", positive),
        amount("Fixed limit: big bet", "big_bet", "Twice that", positive),
        amount("Smallest chip", "chip", "Automatic", positive, change),
      ),
    ),
  );
}

function variantFields(game, change) {
  const sizes = el("div");
  function drawSizes({ holeCards }, chosen = holeCards[0]) {
    const options = holeCards.map((count) => [count, `${count} cards`]);
    const onCount = (count) => change((hand) => changeGame(hand, { hole_cards: count }));
    fill(sizes, choiceRow("Hole cards", options, chosen, onCount)).hidden = holeCards.length < 2;
  }
  const onVariant = (variant) =>
    change((hand) => {
      const { hole_cards: count } = hand.game;
      changeGame(hand, { variant, hole_cards: VARIANTS[variant].holeCards.includes(count) ? count : undefined });
      drawSizes(VARIANTS[variant], hand.game.hole_cards);
    });
  const options = Object.entries(VARIANTS).map(([variant, { name }]) => [variant, capital(name)]);
  const row = choiceRow("Game", options, plainWord(game.variant ?? "holdem"), onVariant);
  row.classList.add("pairs");
  drawSizes(variantOf(game), game.hole_cards);
  return [row, sizes];
}

/**
 * One kind of rake at a time, since the server takes no mixture. What was typed for the other waits to be chosen again.
 */
function rakeFields({ amount, ...schedule }, onRake) {
  const rakes = { none: {}, percent: schedule, amount: { amount } };
  const fields = el("div.fields");
  let kind = ["amount", "percent"].find((each) => rakes[each][each] !== undefined) ?? "none";

  const tell = () => onRake(rakes[kind][kind] === undefined ? undefined : { ...rakes[kind] });
  const input = (label, key, options) => {
    const value = rakes[kind][key];
    const onValue = (typed) => {
      rakes[kind][key] = typed;
      tell();
    };
    return field(label, amountInput(Array.isArray(value) ? exactly(sum(value)) : value, onValue, options));
  };
  const draw = () =>
    fill(
      fields,
      kind === "percent" && input("Rake, per cent", "percent", { required: true }),
      kind === "percent" && input("Rake cap", "cap", { placeholder: "None" }),
      kind === "amount" && input("Taken from this hand", "amount", { required: true }),
    );
  draw();
  const onKind = (chosen) => {
    kind = chosen;
    draw();
    tell();
  };
  return [choiceRow("Rake", RAKES, kind, onKind), fields];
}
