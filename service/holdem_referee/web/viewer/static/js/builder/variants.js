// The games that the set-up offers, with as much of each as it takes to lay out its cards.

import { RANKS } from "../cards.js";
import { plainWord } from "../words.js";

export const VARIANTS = {
  holdem: { label: "Hold'em", holeCards: [2], ranks: RANKS },
  omaha: { label: "Omaha", holeCards: [4, 5, 6], ranks: RANKS },
  omaha_hi_lo: { label: "Omaha hi-lo", holeCards: [4, 5, 6], ranks: RANKS },
  short_deck: { label: "Short deck", holeCards: [2], ranks: RANKS.slice(RANKS.indexOf("6")) },
};

export const variantOf = (game) => VARIANTS[plainWord(game.variant ?? "holdem")] ?? VARIANTS.holdem;

export const holeCardCount = (game) => game.hole_cards ?? variantOf(game).holeCards[0];
