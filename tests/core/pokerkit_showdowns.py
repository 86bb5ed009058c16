"""Seeded showdowns in every game, ranked here and by PokerKit.

`python -m tests.core.pokerkit_showdowns 20000` is the long run.
"""

import sys
from collections import Counter
from itertools import pairwise
from random import Random

from pokerkit import (
    Label,
    OmahaEightOrBetterLowHand,
    OmahaHoldemHand,
    ShortDeckHoldemHand,
    ShortDeckHoldemLookup,
    StandardHighHand,
)

from holdem_referee.cards.variants import variant_named


class TripsFirstLookup(ShortDeckHoldemLookup):
    """PokerKit has no such game, so this lists its categories in the other order."""

    def _add_entries(self):
        self._add_multisets(Counter({1: 5}), (False,), Label.HIGH_CARD)
        self._add_multisets(Counter({2: 1, 1: 3}), (False,), Label.ONE_PAIR)
        self._add_multisets(Counter({2: 2, 1: 1}), (False,), Label.TWO_PAIR)
        self._add_straights(5, (False,), Label.STRAIGHT)
        self._add_multisets(Counter({3: 1, 1: 2}), (False,), Label.THREE_OF_A_KIND)
        self._add_multisets(Counter({3: 1, 2: 1}), (False,), Label.FULL_HOUSE)
        self._add_multisets(Counter({1: 5}), (True,), Label.FLUSH)
        self._add_multisets(Counter({4: 1, 1: 1}), (False,), Label.FOUR_OF_A_KIND)
        self._add_straights(5, (True,), Label.STRAIGHT_FLUSH)


class TripsFirstHand(ShortDeckHoldemHand):
    lookup = TripsFirstLookup()


GAMES = {
    "hold'em": (variant_named("holdem"), StandardHighHand),
    "short deck": (variant_named("short_deck"), ShortDeckHoldemHand),
    "short deck, trips first": (variant_named("short_deck", None, True), TripsFirstHand),
} | {
    variant.full_title: (variant, OmahaHoldemHand)
    for name in ("omaha", "omaha_hi_lo")
    for variant in (variant_named(name, count) for count in (4, 5, 6))
}


def differences(game, showdowns):
    """The hands that PokerKit puts in another order, among all those of so many showdowns of two players."""
    variant, high_hand = GAMES[game]
    rng, count, highs, lows = Random(game), variant.hole_cards, [], []
    for _ in range(showdowns):
        cards = rng.sample(variant.deck, 5 + 2 * count)
        board = cards[:5]
        for hole in (cards[5:-count], cards[-count:]):
            written = "".join(hole), "".join(board)
            highs.append((variant.strength(hole, board), high_hand.from_game(*written).entry.index, written))
            if variant.has_low:
                low = OmahaEightOrBetterLowHand.from_game_or_none(*written)
                lows.append((variant.low(hole, board), 1000 - low.entry.index if low else 0, written))
    no_low = [one for one in lows if bool(one[0]) != bool(one[1])]
    return _out_of_order(highs) + _out_of_order(lows) + no_low


def _out_of_order(hands):
    """If each hand ties or beats the one before it for both of us alike, every comparison of any two agrees."""
    return [(a, b) for a, b in pairwise(sorted(hands)) if a[1] > b[1] or (a[0] == b[0]) != (a[1] == b[1])]


if __name__ == "__main__":
    wrong = 0
    for game in GAMES:
        found = differences(game, int(sys.argv[1]))
        print(f"{game}: {sys.argv[1]} showdowns, {len(found)} differences", *found[:3], flush=True)
        wrong += len(found)
    sys.exit(bool(wrong))
