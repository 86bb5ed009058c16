"""The cards, dealt once the betting is known so that they decide what the case is about."""

import re
from collections.abc import Callable
from functools import cache
from itertools import pairwise
from random import Random

from holdem_referee.cards.notation import DECK, SUITS
from holdem_referee.cards.ranking import unpack
from holdem_referee.cards.variants import HOLDEM, Variant
from holdem_referee.conformance.boundaries import Case
from holdem_referee.conformance.canonical import unused
from holdem_referee.conformance.draft import require
from holdem_referee.conformance.referee import BOARD_SIZES, Player, Table

Cards = list[str]
Deal = tuple[Cards, dict[str, Cards]]  # the board, and the hole cards that matter, by name
Ranking = list[list[Player]]  # the best first; those in one group tie

# A board, and on it hands that nobody could misjudge, the best first. The second has no low, and no card under a six.
_PLAIN = (
    (["Jc", "9s", "7h", "4d", "2c"], ("JA", "9K", "7Q", "4T", "28", "A6", "K6", "Q6", "T6", "53")),
    (["Kc", "Qs", "9h", "7d", "6c"], ("KA", "QJ", "9T", "78", "6J", "AT", "J8")),
)


def deal(rng: Random, table: Table, case: Case, runs: int) -> tuple[list[Cards], dict[str, Cards]]:
    """The boards, and everybody's hole cards."""
    variant, size = table.game.variant, table.game.variant.hole_cards
    require(size * len(table.ring) + 5 * runs <= len(variant.deck))
    board, holes = _cards_that_matter(rng, table, case)
    suits = dict(zip(SUITS, _shuffled(rng, list(SUITS)), strict=True))
    board, *held = ([card[0] + suits[card[1]] for card in cards] for cards in (board, *holes.values()))
    holes = {name: _shuffled(rng, cards) for name, cards in zip(holes, held, strict=True)}
    rest = _shuffled(rng, unused(variant, board, *held))
    board = board or [rest.pop() for _ in range(5)]
    for player in (player for player in table.ring if player.name not in holes):
        # A folded hand is a poor one, so that an engine which lets it win is not at fault in every case.
        starts = range(0, len(rest) - size + 1, size) if player.folded else [0]
        start = min(starts, key=lambda start: variant.strength(rest[start : start + size], board))
        holes[player.name] = [rest.pop(start) for _ in range(size)]
    if case.cards in ("repeat", "foreign"):
        holes[table.ring[0].name][0] = rng.choice(board + holes[table.ring[1].name]) if case.cards == "repeat" else "5c"
    shared = 0 if case.cards == "unshared" or table.game.double_board else BOARD_SIZES[table.street]
    require(runs == 1 or shared < len(board))
    return [board, *(board[:shared] + [rest.pop() for _ in board[shared:]] for _ in range(runs - 1))], holes


def plain_deal(variant: Variant, groups: list[list[str]]) -> Deal:
    """Plain cards that rank the groups of players in this order."""
    board, ladder = _PLAIN[variant.short_deck or variant.has_low]
    holes: dict[str, Cards] = {}
    require(len(groups) <= len(ladder))
    for ranks, name in ((ranks, name) for ranks, group in zip(ladder, groups, strict=False) for name in group):
        left = sorted(unused(variant, board, *holes.values()))
        holes[name] = [card for rank in ranks for card in [one for one in left if one[0] == rank][:1]]
        require(len(holes[name]) == len(ranks))
    _fill(variant, board, list(holes.values()))
    strengths = [{variant.strength(holes[name], board) for name in group} for group in groups]
    require(all(len(one) == 1 for one in strengths) and all(max(one) > max(two) for one, two in pairwise(strengths)))
    return list(board), holes


def is_plain(board: Cards) -> bool:
    return any([card[0] for card in board] == [card[0] for card in plain] for plain, _ in _PLAIN)


def _fill(variant: Variant, board: Cards, holes: list[Cards]) -> None:
    """Make each hand up to the game's number of hole cards, with those that add the least to it."""
    for hole in reversed(holes):
        while len(hole) < variant.hole_cards:
            worth = {card: _worth(variant, [*hole, card], board) for card in unused(variant, board, *holes)}
            require(worth)
            hole.append(min(worth, key=lambda card: (worth[card], DECK.index(card))))


def _worth(variant: Variant, hole: Cards, board: Cards) -> tuple[int, ...]:
    return variant.low(hole, board), *unpack(variant.strength(hole, board))


def _cards_that_matter(rng: Random, table: Table, case: Case) -> Deal:
    variant = table.game.variant
    live = sorted((player for player in table.ring if not player.folded), key=lambda _: rng.random())
    if case.cards in _RANKINGS:
        groups = [[player.name for player in group] for group in _RANKINGS[case.cards](rng, table, live) if group]
        return plain_deal(variant, groups)
    if case.cards == "few ranks":
        # Often in a row, so that the hands are strong and alike.
        ranks = list(dict.fromkeys(card[0] for card in variant.deck))
        wanted, start = max(rng.randint(4, 7), (variant.hole_cards * len(live) + 8) // 4), rng.randrange(len(ranks))
        ranks = rng.choice([rng.sample(ranks, wanted), (ranks * 2)[start : start + wanted]])
        cards = _shuffled(rng, [card for card in variant.deck if card[0] in ranks])
        return cards[:5], {player.name: [cards.pop() for _ in range(variant.hole_cards)] for player in live}
    if ":" not in case.cards:
        return [], {}
    board, holes = _showdown(case.cards, HOLDEM if HOLDEM.name in case.games else variant, variant)
    require(len(live) == len(holes))
    return board, {player.name: hole for player, hole in zip(live, holes, strict=True)}


@cache
def _showdown(text: str, written_for: Variant, variant: Variant) -> tuple[Cards, list[Cards]]:
    """The board and the hands. There are no hands unless they come out the same in the game that is played."""
    board, *written = (part.split() for part in re.split("[:>=/]", text))
    if variant.foreign(sum(written, board)):
        return board, []
    holes = [list(hole) for hole in written]
    _fill(variant, board, holes)
    same = [_worth(written_for, one, board) for one in written] == [_worth(variant, one, board) for one in holes]
    return board, holes if same else []


def _shuffled(rng: Random, cards: Cards) -> Cards:
    return sorted(cards, key=lambda _: rng.random())


def _in_order(players: list[Player], ties: int = 1) -> Ranking:
    require(len(players) >= ties)
    return [players[:ties], *([player] for player in players[ties:])]


def _by_stake(players: list[Player]) -> list[Player]:
    return sorted(players, key=lambda player: (player.staked, player.stack))


def _losers_tie(rng: Random, table: Table, live: list[Player]) -> Ranking:
    """The shortest stack ties with the deepest, and both lose to those between."""
    short, *between, deep = _by_stake(live)
    return [*_in_order(between), [short, deep]]


def _any_ties(rng: Random, table: Table, live: list[Player]) -> Ranking:
    levels = [rng.randrange(max(len(live) - 1, 1)) for _ in live]
    return [[one for one, own in zip(live, levels, strict=True) if own == level] for level in range(len(live))]


# Each takes the live players, shuffled.
_RANKINGS: dict[str, Callable[[Random, Table, list[Player]], Ranking]] = {
    "any order": lambda rng, table, live: _in_order(live),
    "two tie": lambda rng, table, live: _in_order(live, 2),
    "three tie": lambda rng, table, live: _in_order(live, 3),
    "short wins": lambda rng, table, live: _in_order(_by_stake(live)),
    "short loses": lambda rng, table, live: _in_order(_by_stake(live)[::-1]),
    "folded best": lambda rng, table, live: _in_order([one for one in _by_stake(table.ring) if one.folded][-1:] + live),
    "losers tie": _losers_tie,
    "any ties": _any_ties,
}
