"""What a word claims beyond the action that it names: a limp is a call, but only of the big blind."""

import re
from collections.abc import Callable
from decimal import Decimal
from typing import NamedTuple

from holdem_referee.scenarios.errors import StepError
from holdem_referee.scenarios.play import Play
from holdem_referee.scenarios.words import exact


class MisnamedError(StepError):
    """The action is not what the step calls it."""


class Turn(NamedTuple):
    """The betting as the player to act finds it, by our own ruling."""

    is_preflop: bool
    bet: Decimal
    all_in: Decimal | None
    """Their total for the street with every chip in, if their stack is known."""
    raisers: list[str]
    """Those who have bet or raised on this street, in order."""
    has_checked: bool
    faces_all_in: bool

    @property
    def bets(self) -> int:
        return len(self.raisers) + self.is_preflop


def require(play: Play, what: str, test: Callable[[Turn], object]) -> None:
    ruling, step = play.so_far(), play.upcoming()
    if step is None:
        return  # the referee refuses any action now
    player = next(each for each in ruling["players"] if each["name"] == step["player"])
    actions = [each for each in ruling["actions"] if each["street"] == step["street"]]
    turn = Turn(
        step["street"] == "preflop",
        exact(ruling["current_bet"]),
        None if player["stack"] is None else exact(player["bet"]) + exact(player["stack"]),
        [str(each["player"]) for each in actions if each["action"] in ("bet", "raise")],
        any(each["player"] == player["name"] and each["action"] == "check" for each in actions),
        any(each["status"] == "all_in" and each["bet"] for each in ruling["players"]),
    )
    if not test(turn):
        raise MisnamedError(f"that would not be {what}")


# The vocabulary reads each of these as a plain bet or raise.
_WAGERS: dict[str, tuple[str, Callable[[Turn], object]]] = {
    r"check[- _]?rais": ("a check-raise", lambda turn: turn.has_checked),
    r"re[- _]?rais|squeez": ("a re-raise", lambda turn: turn.raisers),
    r"(?:3-?|three[- ])bet(?!s\b.*\bcap)": ("a 3-bet", lambda turn: turn.bets == 2),
    r"(?:4-?|four[- ])bet": ("a 4-bet", lambda turn: turn.bets == 3),
    r"5-?bet": ("a 5-bet", lambda turn: turn.bets == 4),
    r"opens?\b|leads?\b": ("an opening bet", lambda turn: not turn.raisers),
    r"(?:c-?|continuation |donk[- ])bet": ("a bet after the flop", lambda turn: not turn.is_preflop),
}


def require_as_worded(play: Play) -> None:
    """For a check that the player to act may do something. In telling a hand, people use these words loosely."""
    for word, (what, test) in _WAGERS.items():
        if re.search(rf"(?<![\w-])(?:{word})", re.split(r"(?i)cannot|\bnot\b|n't", play.text)[0], re.IGNORECASE):
            require(play, what, test)
