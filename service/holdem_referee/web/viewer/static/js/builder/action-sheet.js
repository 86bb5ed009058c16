// Enters or edits one action. It offers every word and any amount, by any player: what is legal is the server's to say.

import { inlineCards, UNKNOWN } from "../cards.js";
import { button, el, fill } from "../dom.js";
import { choiceName } from "../hand/floor.js";
import { exactly, money } from "../money.js";
import { capital, choices, listed, plain, plainWord } from "../words.js";
import { chipTray } from "./chip-tray.js";
import { pickCards } from "./deck.js";
import { cardsIn, cardsText, playerIn } from "./edits.js";
import {
  amountInput,
  checkbox,
  choiceList,
  choiceRow,
  editButtons,
  field,
  more,
  playerList,
  reasonInput,
  typeInto,
} from "./fields.js";
import { modeOf } from "./modes.js";
import { entryOf, keptSheet } from "./unfinished.js";

const WORDS = {
  fold: "Fold",
  check: "Check",
  call: "Call",
  bet: "Bet",
  raise: "Raise",
  all_in: "All-in",
  chips: "Silent chips",
  show: "Show",
  muck: "Muck",
};
const MEASURES = { amount: "Total", added: "Added", chips: "Chip by chip" };
// What a player may say in place of a figure, each with what it is sent as.
const DECLARATIONS = {
  pot: { label: "“Pot”", amount: "pot", about: "They said “pot”. The referee works out what that binds them to." },
  unsized: { label: "No figure", about: "They said the word, and have not yet said how much." },
};
const DECLARED = ["bet", "raise", "bet_or_raise"];
const AMOUNT_LABELS = { amount: "Their total on this street", added: "What this action put in" };
const STREETS = [[undefined, "In play"], ...["preflop", "flop", "turn", "river"].map((s) => [s, capital(s)])];
// The fields that go with some words only.
const OWN_FIELDS = { fold: ["reason"], check: [], show: ["cards", "shown_to"], muck: [] };
// The words whose size is the player's own choice. That of any other follows from the table.
const CHOSEN_SIZE = ["bet", "raise", "bet_or_raise", "chips"];
const SHOWN = "The cards shown";

const fieldsOf = (word) => OWN_FIELDS[word] ?? Object.keys(MEASURES);

/**
 * Resolves to {answer, action}, where `answer` is "done", "" if cancelled or, with `isEditing`, "delete" or "insert".
 * `turn` is the {player, options} of whoever was to act, with any `rule` that they broke. `holeCards(name)` are a
 * player's cards, and `usedBesides(name)` those that are not theirs.
 */
export async function askAction(title, start, { hand, turn, holeCards, usedBesides, isEditing = false }) {
  const entry = entryOf(title, {
    action: { ...start },
    chips: [...(start.chips ?? [])],
    measure: measureOf(start, isEditing && waitsForSize(hand)),
  });
  const { action, chips } = entry;
  const word = () => action.action && plainWord(action.action);
  const holder = () => playerIn(hand, action.player);
  const hint = el("p.muted");
  const details = el("div.stacked");
  let tray = null;

  function measures() {
    const declared = DECLARED.includes(word()) ? (waitsForSize(hand) ? ["pot", "unsized"] : ["pot"]) : [];
    return { ...MEASURES, ...Object.fromEntries(declared.map((key) => [key, DECLARATIONS[key].label])) };
  }

  const currentMeasure = () => (entry.measure in measures() ? entry.measure : word() === "chips" ? "chips" : "amount");

  function forgetSize() {
    for (const key of Object.keys(MEASURES)) delete action[key];
  }

  /** A raise's amount is not that of the call which takes its place, nor one player's all-in another's. */
  function set(key, value) {
    const wasChosen = CHOSEN_SIZE.includes(word());
    action[key] = value;
    if (!wasChosen || !CHOSEN_SIZE.includes(word()) || action.amount === "pot") {
      forgetSize();
      if (isEditing) [entry.measure, chips.length] = [undefined, 0];
    }
    if (key === "player") delete action.cards;
    draw();
  }

  function draw() {
    const open = turn?.options && turn.player === action.player ? choices(turn.options) : [];
    fill(hint, open.length > 0 && ["In turn, they may ", listed(open, "or"), "."]);
    tray = null;
    fill(details, word() && (fieldsOf(word()).includes("amount") ? sizeFields() : otherFields()));
  }

  function sizeFields() {
    const size = el("div.stacked");
    const drawSize = () => {
      tray = currentMeasure() === "chips" ? chipTray(entry, hand.game.small_blind || hand.game.big_blind) : null;
      const declared = DECLARATIONS[currentMeasure()];
      fill(size, declared ? el("p.muted", declared.about) : (tray?.element ?? amountField(currentMeasure())));
    };
    const onMeasure = (key) => {
      entry.measure = key;
      forgetSize();
      drawSize();
    };
    drawSize();
    const row = choiceRow("How the size is given", Object.entries(measures()), currentMeasure(), onMeasure);
    row.classList.add("one-line");
    return [row, size];
  }

  function amountField(key) {
    const isFixed = plainWord(hand.game.betting ?? "") === "fixed_limit";
    const isImplied = { call: true, check_or_call: true, all_in: "stack" in holder(), chips: false }[word()] ?? isFixed;
    const onAmount = (value) => Object.assign(action, { amount: undefined, added: undefined, [key]: value });
    const input = amountInput(action[key], onAmount, {
      required: !isImplied,
      autofocus: !isImplied && !isEditing,
      placeholder: isImplied ? "Just what it takes" : null,
    });
    const range = key === "amount" && turn?.player === action.player && turn.options?.[word()];
    const quick = (label, value) =>
      value !== null && button({ onclick: () => typeInto(input, exactly(value)) }, `${label} ${money(value)}`);
    return el(
      "div.with-button",
      field(AMOUNT_LABELS[key], input),
      range && [quick("Min", range.min), quick("Max", range.max)],
    );
  }

  function otherFields() {
    if (word() === "show") return showFields();
    const reason = reasonInput(action, { placeholder: "Such as a time-out" });
    return word() === "fold" && field("If the house killed the hand, why", reason);
  }

  function shownCards() {
    const [held, given] = [holeCards(action.player), cardsIn(action.cards)];
    return action.cards ? held.map((_, at) => given[at] ?? UNKNOWN) : held;
  }

  async function pickShown() {
    const { answer, picked } = await pickCards(SHOWN, shownCards(), {
      used: usedBesides(action.player),
      game: hand.game,
    });
    if (answer) action.cards = cardsText(picked.filter((code) => code !== UNKNOWN));
    draw();
    details.querySelector("button").focus();
  }

  function showFields() {
    const witness = ({ name }) =>
      checkbox(name, action.shown_to?.includes(name), (saw) => {
        const others = (action.shown_to ?? []).filter((other) => other !== name);
        action.shown_to = saw ? [...others, name] : others.length ? others : undefined;
      });
    const others = hand.players.filter(({ name }) => name !== action.player);
    return [
      button({ onclick: pickShown }, SHOWN, inlineCards(shownCards())),
      more("Shown only to some", Boolean(action.shown_to), others.map(witness)),
    ];
  }

  const words = word() ? { ...WORDS, [word()]: WORDS[word()] ?? capital(plain(word())) } : WORDS;
  const buttons = editButtons(isEditing);
  const keepChoice = (isKept) => (action.floor = isKept ? start.floor : undefined);
  const floor =
    start.floor &&
    checkbox(`The floor chose: ${choiceName(plainWord(start.floor), turn?.rule)}`, action.floor, keepChoice);
  buttons.lastChild.addEventListener("click", (event) => tray && !tray.finish() && event.preventDefault());
  draw();
  const closed = keptSheet(
    title,
    el(
      "div.fields",
      field(
        "Player",
        playerList(hand.players, action.player, (name) => set("player", name)),
      ),
      field(
        "Street",
        choiceList(STREETS, action.street && plainWord(action.street), (name) => (action.street = name)),
      ),
    ),
    choiceRow("Action", Object.entries(words), word(), (chosen) => set("action", chosen)),
    hint,
    details,
    floor,
    buttons,
  );
  if (entryOf(SHOWN)) pickShown();
  const answer = await closed;
  if (answer !== "done") return { answer };
  if (tray && String(chips) !== String(action.chips))
    Object.assign(action, { chips, amount: undefined, added: undefined });
  if (currentMeasure() in DECLARATIONS) action.amount = DECLARATIONS[currentMeasure()].amount;
  for (const key of [...Object.values(OWN_FIELDS).flat(), ...Object.keys(MEASURES)])
    if (!fieldsOf(word()).includes(key)) delete action[key];
  // The floor's choice was about the action as it stood.
  if (["player", "action", ...Object.keys(MEASURES)].some((key) => String(action[key]) !== String(start[key])))
    delete action.floor;
  return { answer, action };
}

/** Only a floor that is at the table can wait for a figure, and fixed limit needs none. */
const waitsForSize = (hand) => modeOf(hand) === "remedy" && plainWord(hand.game.betting ?? "") !== "fixed_limit";

function measureOf(action, mayBeUnsized) {
  if (action.amount === "pot") return "pot";
  const given = ["chips", "amount", "added"].find((key) => action[key] !== undefined);
  return given ?? (mayBeUnsized && DECLARED.includes(plainWord(action.action)) ? "unsized" : undefined);
}
