// Explains the referee's awards: which hand came second in each pot, and which card parted it from the winner.

import { request } from "../api.js";
import { rankOf } from "../cards.js";

// How many of the best five make a hand of each category. The rest are kickers.
const MAKING = { high_card: 1, pair: 2, two_pair: 4, three_of_a_kind: 3, four_of_a_kind: 4 };
const making = ({ category }) => MAKING[category] ?? 5;

/** Makes the function that asks the referee to rank showdown hands on a board, in this hand's game and by its rules. */
export const ranker =
  ({ rules }, { variant }) =>
  (board, hands) => {
    const players = hands.map(({ player, cards }) => ({ name: player, cards }));
    return request("v1/rankings", { body: JSON.stringify({ variant, rules, board, players }) });
  };

/** The hands that were live at the end, and can be ranked. */
export function contenders(board, { showdown, players }) {
  const mucked = new Set(players.filter((player) => player.status === "mucked").map((player) => player.name));
  return showdown.hands.filter((hand) => hand.board === board && hand.best_five && !mucked.has(hand.player));
}

/**
 * Each contested pot, or half of one, that was paid on this board: its index `pot`, its `side`, and the hands `paid`.
 */
export function sharesOn(board, { pots, showdown }) {
  return pots.flatMap(({ eligible, awards }, pot) =>
    ["high", "low"].flatMap((side) => {
      const isPaid = (hand) =>
        awards.some((won) => won.board === board && won.side === side && won.player === hand.player);
      const paid = showdown.hands.filter((hand) => hand.board === board && isPaid(hand));
      return eligible.length > 1 && paid.length
        ? [{ pot, side, paid, eligible, isHalf: awards.some((won) => won.board === board && won.side === "low") }]
        : [];
    }),
  );
}

/**
 * A share's `winners`, and the `runnerUp` if a live hand lost, by the referee's `ranking` of the `live` hands. Between
 * high hands of one category, `place` is the first of the best five where they differ.
 */
export function decide({ side, paid, eligible }, live, ranking) {
  const [winner] = paid;
  if (!live.includes(winner)) return { winners: paid };
  const rank = (hand) => ranking.hands[live.indexOf(hand)][side === "low" ? "low_rank" : "rank"];
  const rivals = live.filter((hand) => eligible.includes(hand.player) && rank(hand));
  // A pot of one chip pays only one of two equal hands.
  const winners = [...new Set([...paid, ...rivals.filter((hand) => rank(hand) === rank(winner))])];
  const [runnerUp] = rivals.filter((hand) => rank(hand) > rank(winner)).sort((a, b) => rank(a) - rank(b));
  if (side === "low" || runnerUp?.category !== winner.category) return { winners, runnerUp };
  const place = winner.best_five.findIndex((code, index) => rankOf(code) !== rankOf(runnerUp.best_five[index]));
  return { winners, runnerUp, place, byKicker: place >= making(winner) };
}

/** The hole cards that make the hand, kickers aside. */
export const makingCards = (hand) => hand.best_five.slice(0, making(hand)).filter((code) => hand.cards.includes(code));

/** Resolves to the turn or river `card` that put the winner ahead for good, or to null if they led from the flop. */
export async function turningPoint(rank, board, winner, runnerUp) {
  for (const [street, before] of [
    ["river", 4],
    ["turn", 3],
  ]) {
    const { winners } = await rank(board.slice(0, before), [winner, runnerUp]);
    if (winners.includes(runnerUp.player)) return { street, card: board[before], wasLevel: winners.length > 1 };
  }
  return null;
}
