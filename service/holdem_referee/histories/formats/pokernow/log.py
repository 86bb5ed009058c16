"""Cuts a PokerNow log into hands.

A hand's text is a line of `CONTEXT`, which is what the rest of the log says of it, then its entries in the order of
play. Each is `NUMBERED` with its line in the file, counted from the hand's first.
"""

import re
from collections.abc import Iterator
from datetime import UTC, datetime

from holdem_referee.histories.detection import strays
from holdem_referee.histories.formats.pokernow.rows import STACKS, START, Row, logs
from holdem_referee.histories.input.scanning import MAX_HAND, Piece, Scanner

LONGEST_LOG = 64 * 2**20

_BLIND = re.compile(
    r"""The game's (small|big) blind was changed from \S+ to ([\d.,]+)\.|".*" posts a (small|big) blind of ([\d.,]+)"""
)
_PLAYER_ID = re.compile(r' @ ([\w-]+)"')
_MOVES = (" stand up with ", " quits the game ", " joined the game ")
_TOURNAMENT = (" is in the tournament with a stack of ", " will start to play in this table with a stack of ")

CONTEXT = re.compile(
    r"(?P<kind>cash|tournament) log of (?P<log>.*), at (?P<at>.*), last blinds (?P<small>[\d.,]*)/(?P<big>[\d.,]*)"
    r"(?P<restarted> after a stop)?"
)
NUMBERED = re.compile(r"(-?\d{1,9}) (.*)")


def cut(scanner: Scanner) -> Iterator[Piece]:
    file = scanner.take_rest(LONGEST_LOG)
    for rows in logs(file):
        before, *hands = _hands(rows)
        seatings = [row.entry for row in rows if " with a stack of " in row.entry]
        kind = "tournament" if any(mark in entry for entry in seatings for mark in _TOURNAMENT) else "cash"
        blinds = {"small": "", "big": ""}
        _follow_blinds(blinds, before)
        name, stopped = _moment(hands[0][0].at) if hands else "", False
        for hand in hands:
            line, at = hand[0].line, hand[0].at
            context = f"{kind} log of {name}, at {_moment(at)}, last blinds {blinds['small']}/{blinds['big']}"
            context += " after a stop" if stopped else ""
            text = "\n".join([context, *[f"{row.line - line} {row.entry}" for row in hand]])
            error = f"the hand is longer than {MAX_HAND:,} characters" if len(text) > MAX_HAND else None
            yield Piece(line, text, error, ends_a_log=hand is hands[-1])
            _follow_blinds(blinds, hand)
            stopped = _stops_the_game(hand)
        if played := [row for row in before if _is_play(row.entry)]:
            yield Piece(played[0].line, played[0].entry, "the log begins in the middle of this hand")
    yield from strays(file, "pokernow")


def _hands(rows: list[Row]) -> list[list[Row]]:
    """The rows before the first hand, then each hand's. A change of stack or blinds goes with the hand before."""
    hands: list[list[Row]] = [[]]
    dealt = True
    for row in rows:
        if row.entry.startswith(START):
            hands.append([row])
            dealt = False
        elif row.entry:
            dealt = dealt or not row.entry.startswith(("The ", "WARNING"))
            hands[-1 if dealt else -2].append(row)
    return hands


def _is_play(entry: str) -> bool:
    return entry.startswith(('"', *STACKS)) and not any(aside in entry for aside in (" shows a ", " will be playing "))


def _moment(at: str) -> str:
    """A time as PokerNow spells it, whichever program has saved the log since."""
    try:
        time = datetime.fromisoformat(at)
        return time.astimezone(UTC).isoformat(timespec="milliseconds")[:23] + "Z" if time.tzinfo else at
    except (ValueError, OverflowError):
        return at


def _stops_the_game(hand: list[Row]) -> bool:
    """Whether fewer than two of its players stay for the next hand. When the admin stops a game, all join it anew."""
    moves = [row.entry for row in hand if row.entry.startswith("The ") and any(way in row.entry for way in _MOVES)]
    if not moves:
        return False
    seated = "".join(row.entry for row in hand if row.entry.startswith(STACKS))
    return len(set(_PLAYER_ID.findall(seated)) - set(_PLAYER_ID.findall("".join(moves)))) < 2


def _follow_blinds(blinds: dict[str, str], rows: list[Row]) -> None:
    for row in rows:
        if " blind " in row.entry and (found := _BLIND.fullmatch(row.entry)):
            blinds[found[1] or found[3]] = found[2] or found[4]
