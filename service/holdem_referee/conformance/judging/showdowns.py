"""The rules of ranking that a showdown turns on."""

from collections import Counter
from collections.abc import Iterator
from itertools import combinations

from holdem_referee.cards import ranking
from holdem_referee.cards.notation import RANKS
from holdem_referee.cards.variants import Variant
from holdem_referee.conformance.generator.deals import Cards, is_plain
from holdem_referee.conformance.referee import Ruling

_LOW_ACE = [set("A2345"), set("JQKA2"), set("QKA23"), set("KA234")]


def card_rules(ruling: Ruling) -> tuple[set[str], set[str]]:
    """Those that decide a pot, and those that an engine could also get wrong with these cards."""
    variant, deciding, background = ruling.hand.game.variant, set[str](), set[str]()
    for board, *holes in _rivals(ruling):
        best, other = (variant.strength(hole, board) for hole in holes)
        terms = {"hand.suits": best == other, "hand.omaha": variant.two_must_play}
        terms |= dict.fromkeys(("hand.low", "pot.hi-lo"), variant.has_low)
        rule = _deciding(variant, board, holes)
        background.update([rule] * (best == other))
        if not is_plain(board):
            misread = any((one > two) - (one < two) != (best > other) for one, two in _misread(board, holes))
            has_a_choice = any(_has_a_choice(hole + board) for hole in holes)
            own = {
                "hand.omaha": variant.two_must_play and misread,
                "hand.best-five": not variant.two_must_play and has_a_choice,
                "hand.board": not variant.two_must_play and variant.strength([], board) in (best, other),
                "hand.wheel": any(run <= {card[0] for card in hole + board} for hole in holes for run in _LOW_ACE),
            }
            deciding.update([rule], (one for one, holds in own.items() if holds))
            terms |= {
                "hand.best-five": not variant.two_must_play and misread,
                "hand.ranking": has_a_choice or variant.short_deck,
                "hand.short-deck": variant.short_deck,
            }
        background.update(rule for rule, holds in terms.items() if holds)
    # Plain cards make no low and no second board, so shrinking cannot tell whether these cards matter.
    if any(low for hand in ruling.showdown or () for low in hand.lows):
        return {"pot.hi-lo", "hand.low"}, deciding | background
    return (set() if ruling.boards[1:] else deciding), deciding | background


def _rivals(ruling: Ruling) -> Iterator[tuple[Cards, Cards, Cards]]:
    """Each board, with the cards of a winner of each pot and of each other contender."""
    for pot in ruling.pots:
        for board in ruling.boards if len(pot.eligible) > 1 else ():
            best = max(pot.eligible, key=lambda player: ruling.hand.game.variant.strength(player.cards, board))
            yield from ((board, best.cards, other.cards) for other in pot.eligible if other is not best)


def _deciding(variant: Variant, board: Cards, holes: list[Cards]) -> str:
    first, second = (variant.strength(hole, board) for hole in holes)
    if ranking.unpack(first)[0] != ranking.unpack(second)[0]:
        return "hand.short-deck" if variant.short_deck else "hand.ranking"
    twins = len({tuple(sorted(card[0] for card in hole)) for hole in holes}) == 1
    return "hand.suits" if twins and first == second else "hand.kicker"


def _misread(board: Cards, holes: list[Cards]) -> Iterator[list[int]]:
    """The hands' strengths by each way of choosing five cards: exactly two hole cards, any, and any but the river."""
    threes = list(combinations(board, 3))
    yield [max(ranking.strength(two + three) for two in combinations(one, 2) for three in threes) for one in holes]
    for cards in (board, board[:4]):
        yield [max(map(ranking.strength, combinations(one + cards, 5))) for one in holes]


def _has_a_choice(cards: Cards) -> bool:
    """More than five of the cards make a hand."""
    ranks, suited = Counter(card[0] for card in cards), max(Counter(card[1] for card in cards).values())
    run = max(map(len, "".join(rank if rank in ranks else " " for rank in RANKS).split()))
    return sum(count for count in ranks.values() if count > 1) > 5 or max(suited, run) > 5 or min(suited, run) == 5
