"""The cards, dealt once the betting is known so that they decide what the case is about."""

import re
from collections.abc import Callable
from functools import partial
from random import Random

from holdem_referee.cards.notation import DECK, RANKS, SUITS
from holdem_referee.cards.ranking import strength
from holdem_referee.conformance.draft import require
from holdem_referee.conformance.referee import BOARD_SIZES, Player, Table

Cards = list[str]
Deal = tuple[Cards, dict[str, Cards]]  # the board, and the hole cards that matter, by name

# On this board, hands that nobody could misjudge, the best first. Up to three players can share each of the first five.
_PLAIN_BOARD = ["Jc", "9s", "7h", "4d", "2c"]
_LADDER = ("JA", "9K", "7Q", "4T", "28", "A6", "K6", "Q6", "T6", "53")


def deal(rng: Random, table: Table, kind: str, runs: int) -> tuple[list[Cards], dict[str, Cards]]:
    """The boards, and everybody's hole cards."""
    board, holes = _DEALS.get(kind, partial(_showdown, kind))(rng, table)
    suits = dict(zip(SUITS, _shuffled(rng, list(SUITS)), strict=True))
    board, *pairs = ([card[0] + suits[card[1]] for card in cards] for cards in (board, *holes.values()))
    holes = {name: _shuffled(rng, pair) for name, pair in zip(holes, pairs, strict=True)}
    rest = _shuffled(rng, [card for card in DECK[::3] + DECK[1::3] + DECK[2::3] if card not in sum(pairs, board)])
    board = board or [rest.pop() for _ in range(5)]
    for player in (player for player in table.ring if player.name not in holes):
        # A folded hand is a poor one, so that an engine which lets it win is not at fault in every case.
        starts = range(0, len(rest) - 1, 2) if player.folded else [0]
        start = min(starts, key=lambda start: strength(rest[start : start + 2] + board))
        holes[player.name] = [rest.pop(start), rest.pop(start)]
    if kind == "repeat":
        holes[table.ring[0].name][0] = rng.choice(board + holes[table.ring[1].name])
    shared = 0 if kind == "unshared" else BOARD_SIZES[table.street]
    require(runs == 1 or shared < len(board))
    boards = [board, *(board[:shared] + [rest.pop() for _ in board[shared:]] for _ in range(runs - 1))]
    return boards, holes


def _shuffled(rng: Random, cards: list[str]) -> list[str]:
    return sorted(cards, key=lambda _: rng.random())


def _live(rng: Random, table: Table) -> list[Player]:
    return sorted((player for player in table.ring if not player.folded), key=lambda _: rng.random())


def plain_deal(groups: list[list[str]]) -> Deal:
    """Plain cards that rank the groups of players in this order. Those in one group tie."""
    left = [card for card in DECK if card not in _PLAIN_BOARD]
    holes: dict[str, Cards] = {}
    require(len(groups) <= len(_LADDER))
    for ranks, name in ((ranks, name) for ranks, group in zip(_LADDER, groups, strict=False) for name in group):
        holes[name] = [card for rank in ranks for card in [one for one in left if one[0] == rank][:1]]
        require(len(holes[name]) == len(ranks))
        left = [card for card in left if card not in holes[name]]
    return list(_PLAIN_BOARD), holes


def is_plain(board: Cards) -> bool:
    return [card[0] for card in board] == [card[0] for card in _PLAIN_BOARD]


def _ranked(players: list[Player], ties: int = 1) -> Deal:
    """In this order, with the first few equal."""
    require(len(players) >= ties)
    names = [player.name for player in players]
    return plain_deal([names[:ties], *([name] for name in names[ties:])][: len(_LADDER)])


def _any_ties(rng: Random, table: Table) -> Deal:
    levels = {player.name: rng.randrange(max(table.hands_in - 1, 1)) for player in _live(rng, table)}
    return plain_deal([[name for name in levels if levels[name] == level] for level in sorted(set(levels.values()))])


def _by_stake(rng: Random, table: Table, *, reverse: bool) -> Deal:
    return _ranked(sorted(_live(rng, table), key=lambda player: (player.staked, player.stack), reverse=reverse))


def _losers_tie(rng: Random, table: Table) -> Deal:
    """The shortest stack ties with the deepest, and both lose to those between."""
    short, *between, deep = (player.name for player in sorted(_live(rng, table), key=lambda player: player.staked))
    return plain_deal([*([name] for name in between), [short, deep]])


def _folded_best(rng: Random, table: Table) -> Deal:
    return _ranked(sorted(table.ring, key=lambda player: (not player.folded, -player.staked, rng.random())))


def _few_ranks(rng: Random, table: Table) -> Deal:
    """From a few ranks, often in a row, so that the hands are strong and alike."""
    wanted = max(rng.randint(4, 7), (2 * table.hands_in + 8) // 4)
    start = rng.randrange(len(RANKS))
    ranks = rng.choice([rng.sample(RANKS, wanted), [*(RANKS * 2)[start : start + wanted]]])
    cards = _shuffled(rng, [card for card in DECK if card[0] in ranks])
    return cards[:5], {player.name: [cards.pop(), cards.pop()] for player in _live(rng, table)}


def _showdown(text: str, rng: Random, table: Table) -> Deal:
    require(table.hands_in == 2)
    board, *holes = (part.split() for part in re.split("[:>=]", text))
    return board, {player.name: hole for player, hole in zip(_live(rng, table), holes, strict=True)}


_DEALS: dict[str, Callable[[Random, Table], Deal]] = {
    **dict.fromkeys(("random", "repeat", "unshared"), lambda rng, table: ([], {})),
    "any order": lambda rng, table: _ranked(_live(rng, table)),
    "short wins": partial(_by_stake, reverse=False),
    "short loses": partial(_by_stake, reverse=True),
    "losers tie": _losers_tie,
    "folded best": _folded_best,
    "two tie": lambda rng, table: _ranked(_live(rng, table), 2),
    "three tie": lambda rng, table: _ranked(_live(rng, table), 3),
    "few ranks": _few_ranks,
    "any ties": _any_ties,
}
