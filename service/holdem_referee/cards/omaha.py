"""Omaha's hands, high and low: exactly two hole cards and three of the board.

A low is a number too, larger for a better low, and `NO_LOW` if the cards make none.
"""

from collections.abc import Sequence
from functools import cache
from itertools import combinations
from typing import Final

from holdem_referee.cards import best_five, ranking
from holdem_referee.cards.notation import DECK, RANKS, SUITS

NO_LOW: Final = 0

_LOW_RANKS: Final = "A2345678"
_ALL_LOW: Final = (1 << len(_LOW_RANKS)) - 1
_LOW_BITS: Final = {card: 1 << _LOW_RANKS.index(card[0]) for card in DECK if card[0] in _LOW_RANKS}
# Added up, these count the cards of each rank, in three bits a rank.
_COUNTERS: Final = {card: 1 << 3 * RANKS.index(card[0]) for card in DECK}


def strength(hole_cards: Sequence[str], board: Sequence[str]) -> int:
    """The best high hand, on a board of three to five cards."""
    pairs = {a + b for a, b in combinations([_COUNTERS[card] for card in hole_cards], 2)}
    triples = {a + b + c for a, b, c in combinations([_COUNTERS[card] for card in board], 3)}
    best = max([_unsuited(pair + triple) for pair in pairs for triple in triples])
    suit = _flush_suit(board)
    for two in combinations(_of_suit(suit, hole_cards), 2):
        for three in combinations(_of_suit(suit, board), 3):
            best = max(best, ranking.strength(two + three))
    return best


def low(hole_cards: Sequence[str], board: Sequence[str]) -> int:
    """The best five different ranks of eight or under. Straights and flushes do not count against them."""
    on_board, best = {_LOW_BITS[card] for card in board if card in _LOW_BITS}, NO_LOW
    for a, b in combinations({_LOW_BITS[card] for card in hole_cards if card in _LOW_BITS}, 2):
        three = sorted(on_board - {a, b})[:3]
        if len(three) == 3:
            best = max(best, _ALL_LOW - a - b - sum(three))  # the smaller mask has the lower top card
    return best


def low_ranks(low: int) -> str:
    """From the top card down, such as "7432A"."""
    return "".join([rank for bit, rank in enumerate(_LOW_RANKS) if not low >> bit & 1])[::-1]


def high_five(strength: int, hole_cards: Sequence[str], board: Sequence[str]) -> list[str]:
    """The cards that play for high, the most significant first."""
    if ranking.unpack(strength)[0] in (ranking.FLUSH, ranking.STRAIGHT_FLUSH):
        suit = _flush_suit(board)
        hole_cards, board = _of_suit(suit, hole_cards), _of_suit(suit, board)
    return _two_and_three(best_five.ranks(strength), hole_cards, board)


def low_five(low: int, hole_cards: Sequence[str], board: Sequence[str]) -> list[str]:
    """The cards that play for low, from the top card down."""
    return _two_and_three(low_ranks(low), hole_cards, board)


@cache
def _unsuited(counts: int) -> int:
    """The strength of five cards of these ranks, if they are no flush. There are 6,175 such sets."""
    ranks = "".join([rank * (counts >> 3 * index & 7) for index, rank in enumerate(RANKS)])
    return ranking.strength([rank + SUITS[index % 4] for index, rank in enumerate(ranks)])


def _flush_suit(board: Sequence[str]) -> str:
    """The suit of which the board has three or more, or ""."""
    suits = "".join(board)[1::2]
    for suit in suits[:3]:
        if suits.count(suit) >= 3:
            return suit
    return ""


def _of_suit(suit: str, cards: Sequence[str]) -> list[str]:
    return [card for card in cards if card[1] == suit]


def _two_and_three(ranks: str, hole_cards: Sequence[str], board: Sequence[str]) -> list[str]:
    """Cards of these five ranks, in their order."""
    for two in combinations([card for card in hole_cards if card[0] in ranks], 2):
        left, five = [*two, *board], []
        for rank in ranks:
            if matching := [card for card in left if card[0] == rank]:
                five.append(matching[0])
                left.remove(matching[0])
        if len(five) == 5 and two[0] in five and two[1] in five:
            return five
    raise ValueError(f"No two of {hole_cards} and three of {board} make {ranks}.")
