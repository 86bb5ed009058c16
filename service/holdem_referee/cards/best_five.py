"""The five cards behind a strength, and their name at the table."""

from collections.abc import Sequence
from functools import cache
from typing import Final

from holdem_referee.cards import ranking
from holdem_referee.cards.notation import RANKS

_SPOKEN: Final = "two three four five six seven eight nine ten jack queen king ace"
_NAMES: Final = dict(zip(RANKS, _SPOKEN.split(), strict=True))
_PLURALS: Final = {rank: name + ("es" if rank == "6" else "s") for rank, name in _NAMES.items()}
_COPIES: Final = {
    ranking.PAIR: (2, 1),
    ranking.TWO_PAIR: (2, 1),
    ranking.THREE_OF_A_KIND: (3, 1),
    ranking.FULL_HOUSE: (3, 2),
    ranking.FOUR_OF_A_KIND: (4, 1),
}


@cache
def category(strength: int) -> str:
    return ranking.CATEGORIES[ranking.unpack(strength)[0]]


@cache
def ranks(strength: int) -> str:
    """The ranks of the best five, the most significant first, such as "KKJJ7"."""
    kind, made, others = ranking.unpack(strength)
    if kind in (ranking.STRAIGHT, ranking.STRAIGHT_FLUSH):
        top = made.bit_length() - 1
        last = "A" if others else RANKS[top - 4]  # the wheel's index of -1 is the ace too
        return "".join(RANKS[top - step] for step in range(4)) + last
    return "".join(
        RANKS[rank] * copies
        for mask, copies in zip((made, others), _COPIES.get(kind, (1, 1)), strict=True)
        for rank in reversed(range(13))
        if mask >> rank & 1
    )


def best_five(strength: int, hole_cards: Sequence[str], board: Sequence[str]) -> list[str]:
    """The cards that play, the most significant first. A board card is preferred to an equal hole card."""
    cards = [*board, *hole_cards]
    if category(strength) in ("flush", "straight_flush"):
        suit = sorted(card[1] for card in cards)[len(cards) // 2]  # five or more of seven cover the middle
        return [rank + suit for rank in ranks(strength)]
    held, five, at, last = "".join(cards)[::2], [], 0, ""
    for rank in ranks(strength):
        at = held.index(rank, at + 1 if rank == last else 0)
        five.append(cards[at])
        last = rank
    return five


@cache
def description(strength: int) -> str:
    """Such as "Two pair, kings and jacks, seven kicker"."""
    five = ranks(strength)
    high, highs = _NAMES[five[0]], _PLURALS[five[0]]
    match ranking.unpack(strength)[0]:
        case ranking.STRAIGHT_FLUSH:
            return f"Straight flush, {high} high" + (" (a royal flush)" if five[0] == "A" else "")
        case ranking.FOUR_OF_A_KIND:
            return f"Four of a kind, {highs}, {_kickers(five[4:])}"
        case ranking.FULL_HOUSE:
            return f"Full house, {highs} full of {_PLURALS[five[3]]}"
        case ranking.FLUSH:
            return f"Flush, {high} high, with {_listed(five[1:])}"
        case ranking.STRAIGHT:
            return f"Straight, {high} high"
        case ranking.THREE_OF_A_KIND:
            return f"Three of a kind, {highs}, {_kickers(five[3:])}"
        case ranking.TWO_PAIR:
            return f"Two pair, {highs} and {_PLURALS[five[2]]}, {_kickers(five[4:])}"
        case ranking.PAIR:
            return f"Pair of {highs}, {_kickers(five[2:])}"
        case _:
            return f"High card, {high}, {_kickers(five[1:])}"


def _listed(ranks: str) -> str:
    return "-".join(_NAMES[rank] for rank in ranks)


def _kickers(ranks: str) -> str:
    return f"{_listed(ranks)} kicker" + ("s" if len(ranks) > 1 else "")
