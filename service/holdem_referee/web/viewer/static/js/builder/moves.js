// What the user can do to the hand from the table. Each asks for what it needs, and then changes the draft.

import { UNKNOWN } from "../cards.js";
import { el } from "../dom.js";
import { BOARD_CARDS } from "../hand/steps.js";
import { holeCardCount, plainWord } from "../words.js";
import { askAction } from "./action-sheet.js";
import { pickCards } from "./deck.js";
import { anotherTable, cardsIn, playerIn, replaceWith } from "./edits.js";
import { askError } from "./error-sheet.js";
import { amountInput, closer, field, sheetButtons } from "./fields.js";
import {
  boardsAt,
  cardsBetOn,
  changeBoard,
  changeHoleCards,
  forgetEnding,
  loosenAnswers,
  loosenChips,
  runAgain,
} from "./follow.js";
import { modeChoice, modeOf } from "./modes.js";
import { askNextHand } from "./next-hand.js";
import { entryOf, keptSheet, resumable } from "./unfinished.js";

const MOST_BOARDS = 4;
const FIRST_CARD = { flop: 0, turn: 3, river: 4 };

const padded = (codes, count) => Array.from({ length: Math.max(count, codes.length) }, (_, at) => codes[at] ?? UNKNOWN);
const isSame = (a, b) => JSON.stringify(a) === JSON.stringify(b);

/**
 * `ruling()` is the latest adjudication, if there is one, and `turn()` the {player, options} of whoever is to act.
 * `change(edit)` edits the draft and has it judged, and `setUp()` opens the set-up.
 */
export function createMoves(draft, { ruling, turn, change, setUp }) {
  /** The ruling knows more than the document where a deck or a show gave the cards. */
  function holeCards(name) {
    const given = cardsIn(playerIn(draft.hand(), name).cards);
    return padded(
      given.length || !ruling() ? given : (playerIn(ruling(), name)?.cards ?? []),
      holeCardCount(draft.hand().game),
    );
  }

  const boards = () => boardsAt(draft.hand(), ruling());
  const canRunAgain = () => boards().length < MOST_BOARDS && !draft.hand().game.double_board;
  const pick = (title, held, used, otherButton) =>
    pickCards(title, held, { used, game: draft.hand().game, otherButton });

  const usedBesides = (name) => [
    ...draft.hand().players.flatMap((player) => (player.name === name ? [] : holeCards(player.name))),
    ...boards().flat(),
  ];

  const ask = (title, start, turn, isEditing) =>
    askAction(title, start, { hand: draft.hand(), turn, holeCards, usedBesides, isEditing });

  /** Resolves to the picker's answer. */
  async function pickBoard(title, index, from, to, otherButton) {
    const whole = padded(boards()[index], BOARD_CARDS.river);
    const held = whole.slice(from, to);
    const used = usedBesides(null).filter((code) => !held.includes(code));
    const { answer, picked } = await pick(title, held, used, otherButton);
    const codes = whole.toSpliced(from, to - from, ...picked);
    const isRemoved = index > 0 && answer === "done" && codes.every((code) => code === UNKNOWN);
    if (answer && (isRemoved || !isSame(codes, whole))) change((hand) => changeBoard(hand, ruling(), index, codes));
    return answer;
  }

  /** The actions from `index` on may have figures that followed from what is changed. */
  const changeActions = (index, removed, ...added) =>
    change((hand) => {
      loosenChips(hand, ruling(), index + removed - 1);
      if (removed && added.some(({ action }) => ["check", "call", "fold"].includes(action)))
        loosenAnswers(hand, ruling(), index);
      hand.actions.splice(index, removed, ...added);
    });

  const play = (...actions) =>
    change((hand) => {
      forgetEnding(hand);
      hand.actions.push(...actions);
    });
  const setMode = (mode) => change((hand) => (hand.on_violation = mode));

  const asking = resumable(draft, {
    async compose(start) {
      const { action } = await ask("What happened next?", start, turn());
      if (action) play(action);
    },

    async reportError() {
      const context = { hand: draft.hand(), next: ruling()?.next };
      const { action } = await askError("What did the dealer get wrong?", { action: "irregularity" }, context);
      if (action) play(action);
    },

    async editAction(index) {
      const [title, recorded] = [`Action ${index + 1}`, draft.hand().actions[index]];
      const rule = ruling()?.violations.find(({ action }) => action === index)?.rule;
      const { answer, action } = await (plainWord(recorded.action) === "irregularity"
        ? askError(title, recorded, { hand: draft.hand(), isEditing: true })
        : ask(title, recorded, { ...ruling()?.actions[index], rule }, true));
      if (answer === "done" && !isSame(action, recorded)) changeActions(index, 1, action);
      if (answer === "delete") changeActions(index, 1);
      if (answer === "insert") asking.insertAction(index);
    },

    async insertAction(index) {
      const { player = draft.hand().players[0].name } = draft.hand().actions[index];
      const { action } = await ask(`Before action ${index + 1}`, { player });
      if (action) changeActions(index, 0, action);
    },

    async editCards(name) {
      const held = holeCards(name);
      const { answer, picked } = await pick(`${name}'s cards`, held, usedBesides(name));
      if (answer && !isSame(picked, held)) change((hand) => changeHoleCards(hand, ruling(), name, held, picked));
    },

    async editBoard(index) {
      const count = boards().length;
      const another = canRunAgain() && closer("another", "Add a board");
      const title = count > 1 ? `Board ${index + 1}` : "The board";
      if ((await pickBoard(title, index, 0, BOARD_CARDS.river, another)) === "another") asking.addBoard();
    },

    async addBoard() {
      const from = ([street, first]) =>
        closer(street, `From the ${street}`, first === cardsBetOn(ruling()) && "primary");
      const street = await keptSheet(
        "Run it again",
        el("p.muted", "The cards before that street are the same on each board."),
        el("div.fields.thirds", Object.entries(FIRST_CARD).map(from)),
        el("div.dialog-buttons", closer("", "Cancel")),
      );
      if (!street) return;
      await change((hand) => runAgain(hand, ruling(), FIRST_CARD[street]));
      asking.finishBoard(boards().length - 1, FIRST_CARD[street]);
    },

    finishBoard: (index, from) => pickBoard(`Board ${index + 1}`, index, from, BOARD_CARDS.river),

    /** On the first board that lacks the street. */
    deal(street) {
      const [from, to] = [FIRST_CARD[street], BOARD_CARDS[street]];
      const lacking = boards().findIndex((board) => padded(board, to).slice(from, to).includes(UNKNOWN));
      const index = Math.max(lacking, 0);
      return pickBoard(`The ${street}${boards().length > 1 ? ` of board ${index + 1}` : ""}`, index, from, to);
    },

    async chooseMode() {
      const title = "What happened after a mistake?";
      const entry = entryOf(title, { mode: modeOf(draft.hand()) });
      const choice = modeChoice(entry.mode, (mode) => (entry.mode = mode));
      if (await keptSheet(title, choice, sheetButtons("Done"))) setMode(entry.mode);
    },

    /** It takes the place of the whole claim, whose final stacks went with the old payout. */
    async editClaim() {
      const title = "What was paid?";
      const { players, claimed } = draft.hand();
      const recorded = new Map(Object.entries(claimed?.won ?? {}));
      const paid = entryOf(
        title,
        players.map(({ name }) => ({ name, amount: recorded.get(name) })),
      );
      const entry = (each) =>
        field(
          each.name,
          amountInput(each.amount, (amount) => (each.amount = amount), { placeholder: "Nothing" }),
        );
      const about = el("p.muted", "What each player was given from the pots, leaving out a bet that nobody called.");
      const answer = await keptSheet(title, about, el("div.fields", paid.map(entry)), sheetButtons("Check it"));
      if (!answer || paid.every(({ name, amount }) => amount === recorded.get(name))) return;
      const won = paid.filter(({ amount }) => amount !== undefined).map(({ name, amount }) => [name, amount]);
      const claim = { won: Object.fromEntries(won), tolerance: claimed?.tolerance };
      change((hand) => {
        forgetEnding(hand);
        hand.claimed = won.length ? claim : undefined;
      });
    },

    async nextHand() {
      const { answer, seated } = await askNextHand(draft.hand(), ruling());
      if (seated) change((hand) => replaceWith(hand, seated));
      if (answer !== "another") return;
      draft.change(anotherTable);
      setUp();
    },
  });

  return {
    ...asking,
    play,
    setMode,
    boards,
    canRunAgain,
    setRuns: (runs) => change((hand) => (hand.runs = runs)),
    chooseForFloor: (index, choice) => change((hand) => (hand.actions[index].floor = choice)),
    runAgain: (street) =>
      change((hand) => runAgain(hand, ruling(), Math.max(FIRST_CARD[street], cardsBetOn(ruling())))),
  };
}
