"""A hand that is put to an engine, with the referee's view of it."""

from functools import cached_property
from itertools import groupby

from holdem_referee.conformance.protocol import Json
from holdem_referee.conformance.referee import COMPLETE, Award
from holdem_referee.conformance.spots import Replay, Spot
from holdem_referee.documents import judge, write_ruling


class Question:
    def __init__(self, hand: Json) -> None:
        self.hand = hand
        self.ruling = judge(hand)
        self.violation = self.ruling.violations[0] if self.ruling.violations else None
        self.legal_actions = (self.violation.action or 0) if self.violation else len(self.ruling.actions)
        replay = Replay(self.ruling.hand)
        self.table = replay.table  # after the legal actions
        self.spots: list[Spot | None] = [replay.spot]  # before each legal action, and after the last
        for action in self.ruling.hand.actions[: self.legal_actions]:
            replay.act(action)
            self.spots.append(replay.spot)

    @property
    def actions(self) -> list[Json]:
        actions: list[Json] = self.hand["actions"]
        return actions

    @property
    def betting(self) -> str:
        return self.ruling.hand.game.betting

    @property
    def ties(self) -> list[list[Award]]:
        """The awards of each part of a pot that equal hands share, those of the main pot first."""
        parts = (groupby(pot.awards, lambda award: (award.board, award.side)) for pot in self.ruling.pots)
        return [awards for part in parts for _, group in part if len(awards := list(group)) > 1]

    @cached_property
    def key(self) -> str:
        """The same for the same hand."""
        return repr(sorted(self.hand.items()))

    @property
    def spot(self) -> Spot | None:
        """The turn that is due after the legal actions."""
        return self.spots[-1]

    def up_to(self, count: int, *more: Json) -> "Question":
        """The same hand with only its first actions, and then `more`."""
        if count == len(self.actions) and not more:
            return self
        hand = self.hand | {"actions": [*self.actions[:count], *more]}
        # A board is run again only once the betting is over.
        if "boards" in hand and not self.table.game.double_board:
            hand["board"] = hand.pop("boards")[0]
        return Question(hand)

    @cached_property
    def adjudication(self) -> Json:
        return dict(write_ruling(self.ruling))

    @cached_property
    def expected(self) -> Json:
        """The answer of an engine that keeps every rule. One that refuses a set-up refuses its first action."""
        if self.violation:
            return {"first_illegal_action": self.legal_actions}
        ruled = self.adjudication
        if self.ruling.status != COMPLETE:
            return {"first_illegal_action": None, "next": {key: ruled["next"][key] for key in ("player", "options")}}
        return {
            "first_illegal_action": None,
            "next": None,
            "pots": [{"amount": pot["amount"], "eligible": pot["eligible"]} for pot in ruled["pots"]],
            **({"showdown_order": ruled["showdown"]["order"]} if ruled["showdown"] else {}),
            "final_stacks": {player["name"]: player["final_stack"] for player in ruled["players"]},
        }
