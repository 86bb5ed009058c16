// A record spells out figures that follow from others: a call's amount, the final stacks, the cards at a show. After a
// change they would be stale, and so false violations. Each function alters the hand that it is given.

import { UNKNOWN } from "../cards.js";
import { BOARD_CARDS, isBetting } from "../hand/steps.js";
import { exactly, sum } from "../money.js";
import { toastAtLength } from "../toast.js";
import { holeCardCount, plainWord, variantOf } from "../words.js";
import { boardsOf, cardsIn, cardsText, playerIn, setBoards } from "./edits.js";

const DUE_POSTS = ["small_blind", "big_blind", "ante"];

/**
 * Before a change to the chips: leaves to the referee each figure that was right by `ruling`, the hand's last. One that
 * was wrong is what happened, and stays. The change is at the action `from`, or else in the set-up.
 */
export function loosenChips(hand, ruling, from = -1) {
  if (ruling?.actions.length !== hand.actions.length) return;
  for (const ruled of ruling.actions.slice(from + 1)) loosenAction(hand, ruled, ruling);
  if (from < 0 && !ruling.violations.some(({ action }) => action === null))
    for (const post of hand.posts ?? []) if (DUE_POSTS.includes(plainWord(post.type))) delete post.amount;
  loosenClaim(hand, ruling);
  forgetEnding(hand);
}

function loosenAction(hand, ruled, { violations }) {
  const action = hand.actions[ruled.index];
  const isWrong = violations.some((violation) => violation.action === ruled.index);
  const isSized = action.amount !== undefined || action.added !== undefined;
  if (ruled.verdict !== "legal" || isWrong || !isSized || action.chips) return;
  const word = plainWord(action.action);
  const hasStack = playerIn(hand, action.player).stack !== undefined;
  if (word === "chips" || action.amount === "pot" || (word === "all_in" && !hasStack)) return;
  const isCall = ["call", "check_or_call"].includes(word);
  const isAllIn = !isCall && ruled.all_in && hasStack;
  const isImplied = isCall || isAllIn || plainWord(hand.game.betting ?? "") === "fixed_limit";
  if (isAllIn && plainWord(hand.game.betting ?? "no_limit") === "no_limit") action.action = "all_in";
  else if (isAllIn && word !== "all_in") return;
  Object.assign(action, { added: undefined, amount: isImplied ? undefined : (action.amount ?? ruled.amount) });
}

/** Before the wager at `index` becomes a check or a call: those who answered it may now have nothing to answer. */
export function loosenAnswers(hand, ruling, index) {
  const wager = ruling?.actions[index];
  if (!["bet", "raise"].includes(wager?.action)) return;
  for (const { index: at, street, verdict } of ruling.actions.slice(index + 1)) {
    const loose = { call: "check_or_call", raise: "bet_or_raise" }[plainWord(hand.actions[at].action)];
    if (loose && street === wager.street && verdict === "legal") hand.actions[at].action = loose;
  }
}

/**
 * A converted history notes its cash-outs and jackpot drop, and whether it broke off. They are about the old ending.
 */
export function forgetEnding(hand) {
  const { record, ends_early: endsEarly, ...rest } = JSON.parse(hand.metadata ?? "{}") ?? {};
  if (endsEarly || record?.cash_outs || record?.jackpot_drop) hand.metadata = JSON.stringify(rest);
}

/** A payout that was in dispute is kept, since the change may be what settles it. */
function loosenClaim(hand, { discrepancies }) {
  const { claimed, game } = hand;
  if (Array.isArray(game.rake?.amount)) game.rake.amount = exactly(sum(game.rake.amount));
  if (!claimed) return;
  if (claimed.won && discrepancies.some(({ field }) => field === "won")) {
    hand.claimed = { won: claimed.won, tolerance: claimed.tolerance };
    return;
  }
  delete hand.claimed;
  if (game.rake?.amount !== undefined) delete game.rake;
  toastAtLength("The payout on record was for the hand as it stood, so it is cleared.");
}

/** Each board as it was entered, with what the ruling adds from a deck or for the runs that were agreed. */
export function boardsAt(hand, ruling) {
  const [entered, ruled] = [boardsOf(hand), ruling?.boards ?? []];
  const length = Math.max(entered.length, ruled.length, hand.game.double_board ? 2 : 1);
  const merged = (own = [], dealt = []) =>
    Array.from({ length: Math.max(own.length, dealt.length) }, (_, at) =>
      (own[at] ?? UNKNOWN) === UNKNOWN ? (dealt[at] ?? UNKNOWN) : own[at],
    );
  return Array.from({ length }, (_, index) => merged(entered[index], ruled[index]));
}

/** The further board starts with the `shared` cards of the first. */
export function runAgain(hand, ruling, shared) {
  const boards = boardsAt(hand, ruling);
  setBoards(hand, [...boards, boards[0].slice(0, shared)]);
}

/** Before a change to the cards: a deck would no longer give them, so what it gave is written out in its place. */
function loosenDeck(hand, ruling) {
  if (!hand.deck) return;
  for (const { name, cards } of ruling?.players ?? []) playerIn(hand, name).cards ??= cardsText(cards);
  setBoards(hand, boardsAt(hand, ruling));
  delete hand.deck;
}

/** `held` are the cards that the player had until now. */
export function changeHoleCards(hand, ruling, name, held, codes) {
  loosenDeck(hand, ruling);
  playerIn(hand, name).cards = codes.some((code) => code !== UNKNOWN) ? codes.join(" ") : undefined;
  for (const action of hand.actions)
    if (action.player === name && action.cards && plainWord(action.action) === "show")
      action.cards = cardsText(cardsIn(action.cards).map((code) => codes[held.indexOf(code)] ?? code));
}

/** How many board cards were out when the last bet was made or checked. */
export const cardsBetOn = (ruling) => BOARD_CARDS[ruling?.actions.findLast(isBetting)?.street] ?? 0;

/** A card that the boards share changes on all of them. A second or later board goes when it is emptied. */
export function changeBoard(hand, ruling, index, codes) {
  loosenDeck(hand, ruling);
  const boards = boardsAt(hand, ruling);
  if (index && !cardsText(codes) && !hand.game.double_board) return setBoards(hand, boards.toSpliced(index, 1));
  const cardAt = (board, at) => board[at] ?? UNKNOWN;
  const isShared = (board, at) =>
    !hand.game.double_board &&
    cardAt(board, at) === cardAt(boards[index], at) &&
    (cardAt(board, at) !== UNKNOWN || at < cardsBetOn(ruling));
  const changed = (board) => codes.map((code, at) => (isShared(board, at) ? code : cardAt(board, at)));
  setBoards(hand, boards.map(changed).with(index, codes));
}

/** Cards that the new game cannot have dealt are cleared. */
export function changeGame(hand, fields) {
  const was = holeCardCount(hand.game);
  Object.assign(hand.game, fields);
  const isResized = holeCardCount(hand.game) !== was;
  const fits = (codes) => codes.every((code) => code === UNKNOWN || variantOf(hand.game).ranks.includes(code[0]));
  const shows = hand.actions.filter(({ action }) => plainWord(action) === "show");
  for (const holder of [...hand.players, ...shows]) if (isResized || !fits(cardsIn(holder.cards))) delete holder.cards;
  if (isResized || !fits(cardsIn(hand.deck))) delete hand.deck;
  if (!fits(boardsOf(hand).flat())) hand.board = hand.boards = undefined;
}

/** The first board stays either way. */
export function setDoubleBoard(hand, isDouble) {
  const [first, second = []] = boardsOf(hand);
  hand.runs = undefined;
  setBoards(hand, isDouble ? [first, second] : [first]);
}
