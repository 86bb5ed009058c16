"""The strength of five to seven cards, as one integer that orders hands.

A set of ranks is a 13-bit mask, so that comparing two sets of one size compares their highest cards first.
A strength is the category, then the mask of the ranks that make it, then the mask of the remaining ranks.
A game that orders the categories in another way puts each one's place in front of all three.
"""

from collections.abc import Iterable
from typing import Final

from holdem_referee.cards.notation import DECK, RANKS, SUITS

CATEGORIES: Final = (
    "high_card",
    "pair",
    "two_pair",
    "three_of_a_kind",
    "straight",
    "flush",
    "full_house",
    "four_of_a_kind",
    "straight_flush",
)
HIGH_CARD: Final = 0
PAIR: Final = 1
TWO_PAIR: Final = 2
THREE_OF_A_KIND: Final = 3
STRAIGHT: Final = 4
FLUSH: Final = 5
FULL_HOUSE: Final = 6
FOUR_OF_A_KIND: Final = 7
STRAIGHT_FLUSH: Final = 8

_SHORT_DECK_SWAPS: Final = {FLUSH: FULL_HOUSE, FULL_HOUSE: FLUSH}
_TRIPS_FIRST_SWAPS: Final = _SHORT_DECK_SWAPS | {STRAIGHT: THREE_OF_A_KIND, THREE_OF_A_KIND: STRAIGHT}
_SIX: Final = RANKS.index("6")
_NINE_HIGH: Final = 1 << RANKS.index("9")
_ACE: Final = 1 << RANKS.index("A")
_ALL_RANKS: Final = (1 << 13) - 1
_BITS: Final = {card: 1 << (RANKS.index(card[0]) + 13 * SUITS.index(card[1])) for card in DECK}


def strength(cards: Iterable[str], lowest: int = 0, trips_first: bool = False) -> int:
    """The strength of the best five of five to seven different, known cards.

    `lowest` is the index of the deck's lowest rank. With `trips_first`, cards that make both play as three of a kind
    and not as a straight.
    """
    held = 0
    for card in cards:
        held |= _BITS[card]
    suits = c, d, h, s = held & _ALL_RANKS, held >> 13 & _ALL_RANKS, held >> 26 & _ALL_RANKS, held >> 39
    # Seven cards with five of a suit cannot also hold four of a kind or a full house.
    for suit in suits:
        if suit.bit_count() >= 5:
            top = _straight(suit, lowest)
            return _pack(STRAIGHT_FLUSH, top, 0) if top else _pack(FLUSH, _highest(suit, 5), 0)
    ranks = c | d | h | s
    twice = c & d | h & s | (c | d) & (h | s)
    thrice = c & d & (h | s) | h & s & (c | d)
    if quads := c & d & h & s:
        return _pack(FOUR_OF_A_KIND, quads, _highest(ranks ^ quads, 1))
    if thrice and twice.bit_count() > 1:
        trips = _highest(thrice, 1)
        return _pack(FULL_HOUSE, trips, _highest(twice ^ trips, 1))
    if not (trips_first and thrice) and (top := _straight(ranks, lowest)):
        return _pack(STRAIGHT, top, 0)
    if thrice:
        return _pack(THREE_OF_A_KIND, thrice, _highest(ranks ^ thrice, 2))
    if twice.bit_count() > 1:
        pairs = _highest(twice, 2)
        return _pack(TWO_PAIR, pairs, _highest(ranks ^ pairs, 1))
    if twice:
        return _pack(PAIR, twice, _highest(ranks ^ twice, 3))
    return _pack(HIGH_CARD, _highest(ranks, 5), 0)


def short_deck_strength(cards: Iterable[str], trips_first: bool) -> int:
    """With no two to five, a flush beats a full house, and the ace also plays below the six."""
    own = strength(cards, _SIX, trips_first)
    category, made, _ = unpack(own)
    if made == _NINE_HIGH and category in (STRAIGHT, STRAIGHT_FLUSH):
        own |= _ACE  # its last card, which the top one would not tell
    return (_TRIPS_FIRST_SWAPS if trips_first else _SHORT_DECK_SWAPS).get(category, category) << 30 | own


def unpack(strength: int) -> tuple[int, int, int]:
    """The category, the mask of the ranks that make it (a straight's top card), and the mask of the others."""
    return strength >> 26 & 15, strength >> 13 & _ALL_RANKS, strength & _ALL_RANKS


def _pack(category: int, made: int, others: int) -> int:
    return category << 26 | made << 13 | others


def _highest(ranks: int, count: int) -> int:
    for _ in range(ranks.bit_count() - count):
        ranks &= ranks - 1
    return ranks


def _straight(ranks: int, lowest: int) -> int:
    """The top card of the best straight, or 0."""
    ranks = ranks << 1 | ranks >> 12 << lowest  # the ace also sits below the lowest rank
    lowest_cards = ranks & ranks >> 1 & ranks >> 2 & ranks >> 3 & ranks >> 4
    return 4 << lowest_cards.bit_length() if lowest_cards else 0
