"""Who is away from the table, and when. It matters because the house may fold for them."""

from typing import Final, NamedTuple

from holdem_referee.histories.transcript import SITTING_OUT, ParsedAction, Seat

LEFT: Final = "left the table"
TIMED_OUT: Final = "timed out"
DISCONNECTED: Final = "disconnected"
BACK: Final = ""
# A time-out or a lost connection explains only a fold that follows at once.
LASTING: Final = (SITTING_OUT, LEFT)

_NOTICES: Final = {
    "has timed out": TIMED_OUT,
    "is disconnected": DISCONNECTED,
    "is sitting out": SITTING_OUT,
    "sits out": SITTING_OUT,
    "will be allowed": SITTING_OUT,
    "leaves the table": LEFT,
    "was removed": LEFT,
    "has returned": BACK,
    "is connected": BACK,
}


class Absence(NamedTuple):
    """A notice about a player, which came before the action with this index."""

    before: int
    player: Seat
    excuse: str


def excuse_in(said: str) -> str | None:
    for words, excuse in _NOTICES.items():
        if said.startswith(words):
            return excuse
    return None


def excuse_folds(actions: list[ParsedAction], absences: list[Absence]) -> None:
    """Gives each fold the excuse that its player had at the time."""
    away: dict[Seat, str] = {}
    waiting = absences[::-1]
    for index, action in enumerate(actions):
        while waiting and waiting[-1].before <= index:
            absence = waiting.pop()
            away[absence.player] = absence.excuse
        if away and action.street is not None:
            if action.word == "fold":
                action.excuse = action.excuse or away.get(action.player) or None
            away = {other: why for other, why in away.items() if other is not action.player and why in LASTING}
