"""A hand in canonical form, written an action at a time. The generator and the shrinker both play through it."""

from holdem_referee.conformance.canonical import write_action
from holdem_referee.conformance.protocol import Json
from holdem_referee.conformance.question import Question
from holdem_referee.conformance.referee import Action
from holdem_referee.conformance.spots import Replay, Spot
from holdem_referee.documents.reading import read_hand


class UnplayableError(Exception):
    """The hand has not come to a point where this can be done. The caller tries another."""


def require(condition: object) -> None:
    if not condition:
        raise UnplayableError


class Draft:
    def __init__(self, table: Json) -> None:
        """`table` is a hand whose actions, if it has any, are left out."""
        self.hand: Json = table | {"players": [dict(player) for player in table["players"]], "actions": []}
        self._replay = Replay(read_hand(self.hand))
        self.table = self._replay.table

    @classmethod
    def after(cls, question: Question) -> "Draft":
        """A legal hand, to be played on."""
        draft = cls(question.hand)
        draft.hand["actions"] = list(question.actions)
        for action in question.ruling.hand.actions:
            draft._replay.act(action)
        return draft

    @property
    def over(self) -> bool:
        return self._replay.spot is None

    @property
    def spot(self) -> Spot:
        if self._replay.spot is None:
            raise UnplayableError
        return self._replay.spot

    def fold(self) -> None:
        self._play("fold")

    def give_up(self) -> None:
        self._play("fold" if self.spot.call else "check")

    def stay(self) -> None:
        """Check or call."""
        self._play("call" if self.spot.call else "check", self.spot.call)

    def wager(self, to: int) -> None:
        smallest, largest = self.span()
        require(smallest <= to <= largest)
        self._play("raise" if self.spot.bet else "bet", to)

    def cut(self, to: int) -> None:
        """Cut the starting stack of the player in turn, so that this street total would be all of it."""
        spot = self.spot
        require(spot.bet_in < to <= spot.all_in)
        self.hand["players"][self.table.players.index(spot.player)]["stack"] -= spot.all_in - to
        spot.player.stack -= spot.all_in - to
        self._replay.spot = self._replay.look()

    def all_in(self, to: int) -> None:
        self.cut(to)
        if to > self.spot.bet:
            self.wager(to)
        else:
            self.stay()

    def span(self) -> tuple[int, int]:
        if self.spot.wager is None:
            raise UnplayableError
        return self.spot.wager

    def _play(self, word: str, to: int | None = None) -> None:
        action = Action(self.table.players.index(self.spot.player), word, to)
        self.hand["actions"].append(write_action(self.table, action))
        self._replay.act(action)
