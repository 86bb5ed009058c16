// The games, with as much of each as it takes to name it and lay out its cards. A document names one in `game.variant`.

import { RANKS } from "./cards.js";

export const VARIANTS = {
  holdem: { name: "hold'em", holeCards: [2], ranks: RANKS },
  omaha: { name: "Omaha", holeCards: [4, 5, 6], ranks: RANKS },
  omaha_hi_lo: { name: "Omaha hi-lo", holeCards: [4, 5, 6], ranks: RANKS, hasLow: true },
  short_deck: { name: "short deck", holeCards: [2], ranks: RANKS.slice(RANKS.indexOf("6")) },
};
