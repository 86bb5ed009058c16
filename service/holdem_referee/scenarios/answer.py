"""What a check may ask of whoever is being tested. It gets a typed value, or `UnanswerableError`."""

from collections.abc import Callable
from enum import Enum, auto
from typing import Any, NamedTuple, Protocol, runtime_checkable

from holdem_referee.documents.adjudication import (
    Adjudication,
    NextDict,
    Number,
    OptionsDict,
    PotDict,
    Ranking,
    ShowdownHandDict,
)
from holdem_referee.documents.seatings import Seating
from holdem_referee.scenarios.errors import StepError

Json = dict[str, Any]
"""A hand, or a piece of one. It is no `Hand`, since a scenario may leave it unfinished or spoil it on purpose."""
Referee = Callable[[Json, str | None], Adjudication]
"""Takes a hand document and a viewer; gives the adjudication, or raises `RefusalError`."""


@runtime_checkable
class FullReferee(Protocol):
    """One that also seats the next hand and compares cards alone, as an engine does not."""

    def seat(self, request: Json) -> Seating: ...

    def rank(self, request: Json) -> Ranking: ...


@runtime_checkable
class Respondent(Protocol):
    """Something that tells less than a referee does."""

    def answer(self, hand: Json, viewer: str | None) -> "Answer": ...


class Fact(Enum):
    """What a check needs, where an engine may tell one part and not another."""

    PLAYER = auto()  # of the next turn, as are the two below
    STREET = auto()
    WAIT = auto()
    CHECK = auto()  # of the options, as are the four below
    CALL = auto()
    WAGER = auto()
    MIN = auto()
    MAX = auto()
    ACTIONS = auto()  # how each was played
    BET = auto()  # to match
    CHIPS = auto()  # posts, stacks, the pot so far, rake and returns


class Violation(NamedTuple):
    action: int | None
    player: str | None
    rule: str | None
    """None, like the effect, where an engine has refused what the referee allows."""
    effect: str | None
    message: str


class Result(NamedTuple):
    won: Any
    net: Any
    final_stack: Any


class Answer:
    """A referee's, which tells everything."""

    def __init__(self, ruling: Adjudication | None) -> None:
        self._adjudication = ruling

    @property
    def _ruling(self) -> Adjudication:
        if self._adjudication is None:
            raise StepError("these cards are only compared; to check this, deal hole cards and a board in a game")
        return self._adjudication

    def whole(self, wanted: str) -> Adjudication:
        """For what only a referee tells."""
        return self._ruling

    def confirming(self, fact: Fact) -> Adjudication:
        """For what an engine does not state, but bears out by the rest of its answer. Read only that fact."""
        return self._ruling

    def is_legal(self) -> bool:
        return self._ruling["legal"]

    def verdicts(self) -> list[str]:
        return [action["verdict"] for action in self._ruling["actions"]]

    def violations(self) -> list[Violation]:
        found = self._ruling["violations"]
        return [Violation(one["action"], one["player"], one["rule"], one["effect"], one["message"]) for one in found]

    def status(self) -> str:
        return self._ruling["status"]

    def next(self, *facts: Fact) -> NextDict | None:
        """Its `options` say only whether it is a turn to bet."""
        return self._ruling["next"]

    def options(self, *facts: Fact) -> OptionsDict | None:
        return self._ruling["next"]["options"] if self._ruling["next"] else None

    def pot_sizes(self) -> list[Number]:
        return [pot["amount"] for pot in self._ruling["pots"]]

    def eligible(self) -> list[list[str]]:
        return [pot["eligible"] for pot in self._ruling["pots"]]

    def paid_pots(self) -> list[PotDict]:
        """For their awards."""
        return self._ruling["pots"]

    def results(self) -> dict[str, Result]:
        return {one["name"]: Result(one["won"], one["net"], one["final_stack"]) for one in self._ruling["players"]}

    def winners(self) -> list[str]:
        return self._ruling["winners"]

    def is_showdown(self) -> bool:
        return self._ruling["showdown"] is not None

    def order(self) -> list[str]:
        return self._ruling["showdown"]["order"] if self._ruling["showdown"] else []

    def hands(self, *fields: str) -> list[ShowdownHandDict]:
        """Read only those fields, and whose hand it is."""
        return self._ruling["showdown"]["hands"] if self._ruling["showdown"] else []


class RankingAnswer(Answer):
    """A referee's on cards alone. The best of them share a pot with nothing in it."""

    def __init__(self, ranking: Ranking) -> None:
        super().__init__(None)
        self._ranking = ranking

    def status(self) -> str:
        return "complete"

    def is_showdown(self) -> bool:
        return True

    def winners(self) -> list[str]:
        return list(dict.fromkeys([*self._ranking["winners"], *self._ranking.get("low_winners", ())]))

    def hands(self, *fields: str) -> list[ShowdownHandDict]:
        return list(self._ranking["hands"])

    def paid_pots(self) -> list[PotDict]:
        sides = {"high": self._ranking["winners"], "low": self._ranking.get("low_winners", [])}
        awards: Any = [{"player": one, "amount": 0, "board": 0, "side": side} for side in sides for one in sides[side]]
        eligible = [hand["player"] for hand in self._ranking["hands"]]
        return [{"amount": 0, "rake": 0, "contributions": {}, "eligible": eligible, "awards": awards}]
