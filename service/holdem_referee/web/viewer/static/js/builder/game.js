// The set-up's game: the betting, the stakes and the rake.

import { el, fill, panel } from "../dom.js";
import { exactly, sum } from "../money.js";
import { plainWord } from "../words.js";
import { amountInput, checkbox, choiceRow, field, more } from "./fields.js";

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
  return panel(
    "stacked",
    "Game",
    choiceRow("Betting", STRUCTURES, plainWord(game.betting ?? "no_limit"), setter("betting", change)),
    el(
      "div.fields",
      amount("Small blind", "small_blind", "Half the big blind"),
      amount("Big blind", "big_blind", null, { required: true, ...positive }),
      amount("Ante", "ante", "None"),
      amount("Big blind ante", "big_blind_ante", "None"),
    ),
    checkbox("A bomb pot: antes only, and straight to the flop", game.bomb_pot, (is) =>
      setter("bomb_pot")(is || undefined),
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

/** One kind of rake at a time, since the server takes no mixture. What was typed for the other waits to be chosen again. */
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
