"""The rules of ranking that a showdown turns on."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from itertools import combinations

from holdem_referee.cards import ranking
from holdem_referee.cards.notation import RANKS
from holdem_referee.conformance.generator.deals import Cards, is_plain
from holdem_referee.conformance.referee import Ruling

# Wrong ways to choose the five cards: each gives the sets that it would choose from.
_MISREADINGS: tuple[Callable[[Cards, Cards], Iterable[Iterable[str]]], ...] = (
    lambda hole, board: ((*two, *three) for two in combinations(hole, 2) for three in combinations(board, 3)),
    lambda hole, board: combinations(hole + board[:4], 5),
)
_LOW_ACE = [set("A2345"), set("JQKA2"), set("QKA23"), set("KA234")]


def card_rules(ruling: Ruling) -> tuple[set[str], set[str]]:
    """Those that decide a pot, and those that an engine could also get wrong with these cards."""
    deciding: set[str] = set()
    background: set[str] = set()
    for board, first, second in _rivals(ruling):
        best, other = (ranking.strength(hole + board) for hole in (first, second))
        twins = sorted(card[0] for card in first) == sorted(card[0] for card in second)
        alike = ranking.unpack(best)[0] == ranking.unpack(other)[0]
        background.update(["hand.suits"] * (best == other))
        if is_plain(board):
            continue
        deciding.add("hand.suits" if twins and best == other else "hand.kicker" if alike else "hand.ranking")
        misread = any(_result(choices, board, first, second) != (best > other) for choices in _MISREADINGS)
        held = [hole + board for hole in (first, second)]
        terms = {
            "hand.best-five": misread or any(map(_has_a_choice, held)),
            "hand.ranking": any(map(_has_a_choice, held)),
            "hand.board": ranking.strength(board) in (best, other),
            "hand.wheel": any(run <= {card[0] for card in cards} for cards in held for run in _LOW_ACE),
        }
        background.update(rule for rule, holds in terms.items() if holds)
    # A second board cannot be given plain cards, so shrinking cannot tell whether its cards matter.
    return (set(), deciding | background) if ruling.boards[1:] else (deciding, background)


def _rivals(ruling: Ruling) -> Iterator[tuple[Cards, Cards, Cards]]:
    """Each board, with the cards of a winner of each pot and of each other contender."""
    for pot in ruling.pots:
        for board in ruling.boards if len(pot.eligible) > 1 else ():
            best = max(pot.eligible, key=lambda player: ranking.strength(player.cards + board))
            yield from ((board, best.cards, other.cards) for other in pot.eligible if other is not best)


def _result(choices: Callable[[Cards, Cards], Iterable[Iterable[str]]], board: Cards, *holes: Cards) -> int:
    first, second = (max(map(ranking.strength, choices(hole, board))) for hole in holes)
    return (first > second) - (first < second)


def _has_a_choice(cards: Cards) -> bool:
    """More than five of the cards make a hand."""
    ranks, suited = Counter(card[0] for card in cards), max(Counter(card[1] for card in cards).values())
    run = max(map(len, "".join(rank if rank in ranks else " " for rank in RANKS).split()))
    return sum(count for count in ranks.values() if count > 1) > 5 or max(suited, run) > 5 or min(suited, run) == 5
