"""Hand values by brute force: the best of the 21 fives."""

from collections import Counter
from functools import cache
from itertools import combinations

from tests.conformance.toy.quirks import FAULTS

_CARD_FAULTS = {fault for fault, rule in FAULTS.items() if rule.startswith("hand.")}
SHAPES = {(1, 1, 1, 1, 1): 0, (2, 1, 1, 1): 1, (2, 2, 1): 2, (3, 1, 1): 3, (3, 2): 6, (4, 1): 7}
SWAPS = {
    "straight beats flush": (4, 5),
    "flush beats full house": (5, 6),
    "trips beat a straight": (3, 4),
    "two pair beat trips": (2, 3),
    "quads beat straight flush": (7, 8),
}
OMAHA = {"any five in omaha": range(5), "at most two in omaha": range(3), "at least two in omaha": range(2, 5)}
# How many ranks are compared, by category.
DEPTHS = {
    "no kickers": {0: 1, 1: 1, 2: 2, 3: 1, 7: 1},
    "flush by top card": {5: 1},
    "flush by four cards": {5: 4},
    "pair has two kickers": {1: 3},
    "two pair has no kicker": {2: 2},
    "quads have no kicker": {7: 1},
    "full house by its three": {6: 1},
}


def rank(card):
    return "23456789TJQKA".index(card[0]) + 2


def value(hole, board, game, quirks):
    return _best(tuple(hole), tuple(board), game, quirks & _CARD_FAULTS)


def low(hole, board, quirks):
    """Larger for a better one, and empty for none."""
    highest = 8 + ("nine qualifies" in quirks) - ("eight does not qualify" in quirks)
    lows = [()]
    for five in combinations(hole + board, 5) if "any five make a low" in quirks else _with(hole, board, 2):
        ranks = sorted({1 if card[0] == "A" else rank(card) for card in five}, reverse=True)
        straight = "straights spoil a low" in quirks and ranks[0] - ranks[-1] == 4
        flush = "flushes spoil a low" in quirks and len({card[1] for card in five}) == 1
        if len(ranks) == 5 and ranks[0] <= highest and not straight and not flush:
            ranks = [14, *ranks[:4]] if ranks[4] == 1 and "ace is high in a low" in quirks else ranks
            lows.append(tuple(-one for one in ranks[:: -1 if "lows compare from the bottom" in quirks else 1]))
    return max(lows)


def _with(hole, board, *counts):
    """The fives that have so many hole cards."""
    return [(*own, *rest) for n in counts for own in combinations(hole, n) for rest in combinations(board, 5 - n)]


@cache
def _best(hole, board, game, quirks):
    seven = hole + (board[:4] if "river ignored" in quirks else board)
    fives = list(combinations(seven, 5))
    if game.startswith("omaha"):
        counts = next((counts for quirk, counts in OMAHA.items() if quirk in quirks), [2])
        fives = _with(hole[:2] if "first two in omaha" in quirks else hole, board, *counts)
    elif "both hole cards" in quirks:
        fives = _with(hole, board, 2)
    quirks |= {game}
    five = max(fives, key=lambda five: _value(five, quirks))
    best = _value(five, quirks)
    counts = sorted(Counter(map(rank, seven)).values())
    any_five = not game.startswith("omaha")
    if "two sets are trips" in quirks and any_five and counts[-2:] == [3, 3]:
        return (3, *best[1:])
    if (
        "straight and flush" in quirks
        and game == "holdem"
        and best[0] == 5
        and any(_value(five, quirks)[0] == 4 for five in fives)
    ):
        return (8, *best[1:])
    if "sixth card" in quirks:
        return (*best, max(rank(card) for card in seven if card not in five))
    if "hole cards break every tie" in quirks:
        return (*best, *sorted(map(rank, hole), reverse=True))
    if "suit breaks ties" in quirks:
        return (*best, max((rank(card), card[1]) for card in hole)[1])
    if "suit of the top card" in quirks:
        return (*best, max((rank(card), card[1]) for card in five)[1])
    if "hole cards break a board tie" in quirks and any_five and best == _value(board, quirks):
        return (*best, max(map(rank, hole)))
    return best


def _value(five, quirks):
    counts = Counter(map(rank, five))
    ranks = sorted(counts, key=lambda one: (counts[one], one), reverse=True)
    category = SHAPES[tuple(counts[one] for one in ranks)]
    flush = len({card[1] for card in five}) == 1
    top = _straight(ranks, flush, quirks) if category == 0 else None
    if top or flush:
        category, ranks = (8 if top and flush else 4 if top else 5), [top] if top else ranks
    if category == 6 and "full house by its higher rank" in quirks:
        ranks = sorted(ranks, reverse=True)
    if "ace is a low kicker" in quirks:
        ranks = ranks[:1] + sorted((one % 14 for one in ranks[1:]), reverse=True) if category == 1 else ranks
    if category == 2 and "two pair by their sum" in quirks:
        ranks = [ranks[0] + ranks[1], ranks[2]]
    for quirk in quirks:
        ranks = ranks[: DEPTHS.get(quirk, {}).get(category)]
        if category in SWAPS.get(quirk, ()):
            category = sum(SWAPS[quirk]) - category
    if "short_deck" in quirks and category in (5, 6) and "full house beats flush in short deck" not in quirks:
        category = 11 - category
    if {"short_deck", "trips beat a straight in short deck"} <= quirks and category in (3, 4):
        category = 7 - category
    return (category, *ranks)


def _straight(ranks, flush, quirks):
    if ranks[0] - ranks[4] == 4:
        return ranks[0]
    if ranks == [14, 9, 8, 7, 6] and "short_deck" in quirks and "no low straight in short deck" not in quirks:
        return 9
    if ranks == [14, 5, 4, 3, 2]:
        if "no wheel" in quirks or (flush and "no steel wheel" in quirks):
            return None
        return 14 if "wheel is ace high" in quirks else 5
    return 4 if "straights wrap" in quirks and ranks in ([14, 13, 12, 3, 2], [14, 13, 4, 3, 2]) else None
