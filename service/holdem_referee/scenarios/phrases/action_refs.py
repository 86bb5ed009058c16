"""Which action a check is about: "the 3rd action", "Bob's raise", "it"."""

from collections.abc import Callable
from typing import NamedTuple

from holdem_referee.documents.adjudication import RuledActionDict
from holdem_referee.scenarios.answer import Fact
from holdem_referee.scenarios.errors import StepError
from holdem_referee.scenarios.language.forms import choice, part
from holdem_referee.scenarios.phrases import moves
from holdem_referee.scenarios.phrases.people import next_player
from holdem_referee.scenarios.play import Json, Play
from holdem_referee.scenarios.words import Amount, exact, write_amount

# The words that a step may have sent for each kind of action.
_SENT_AS = {
    "check": ("check", "check_or_call"),
    "call": ("call", "check_or_call"),
    "bet": ("bet", "bet_or_raise", "all_in", "chips"),
    "raise": ("raise", "bet_or_raise", "all_in", "chips"),
}

choice("kind", {word: word for word in ("fold", "check", "call", "bet", "raise", "show", "muck")})
choice("kind", {"all-in": "all_in"})
choice("bet_or_call", {"bet": "bet", "call": "call"})


class ActionRef(NamedTuple):
    """An action, and a hand that has it. For one that was only tried, that is not the scenario's own hand."""

    play: Play
    place: int

    @property
    def ruled(self) -> RuledActionDict:
        return self.play.answer.confirming(Fact.ACTIONS)["actions"][self.place]

    @property
    def verdict(self) -> str:
        return self.play.answer.verdicts()[self.place]

    @property
    def player(self) -> object:
        return self.play.actions[self.place].get("player")


def latest(play: Play, fits: Callable[[Json], bool]) -> ActionRef | None:
    """Among the actions and the attempts."""
    actions = play.actions
    for count in range(len(actions), -1, -1):
        for after, action in reversed(play.attempts):
            if after == count and fits(action):
                return ActionRef(play.with_actions([*actions[:count], action]), count)
        if count and fits(actions[count - 1]):
            return ActionRef(play, count - 1)
    return None


@part("action", "the {ordinal} action")
def counted_action(play: Play, ordinal: int) -> ActionRef:
    if ordinal >= len(play.actions):
        raise StepError(f"there is no such action: the hand has {len(play.actions)}")
    return ActionRef(play, ordinal)


@part("action", "it", "[{who}'s|that] [last] (action|move|attempt|{kind} [attempt])")
def last_action(play: Play, who: str | None = None, kind: str | None = None) -> ActionRef:
    """The latest that fits, whether it was played or only tried."""
    found = latest(play, lambda action: _fits(action, who, kind))
    if (found := found or latest(play, lambda action: kind == "bet" and _fits(action, who, "raise"))) is None:
        raise StepError("there is no such action")
    return found


@part("action", "[{who}'s] (raise to|{kind:bet_or_call} [of]) {amount}")
def sized_action(play: Play, amount: Amount, who: str | None = None, kind: str = "raise") -> ActionRef:
    """If nobody has made or tried it, the player to act tries it."""
    found = latest(play, lambda action: _fits(action, who, kind) and _is_for(action, amount))
    decision = {"action": kind, "amount": amount}
    return found or ActionRef(moves.tried(play, who or next_player(play), decision), len(play.actions))


def _fits(action: Json, who: str | None, kind: str | None) -> bool:
    is_that_kind = kind is None or action.get("action") in _SENT_AS.get(kind, (kind,))
    return is_that_kind and who in (None, action.get("player"))


def _is_for(action: Json, amount: Amount) -> bool:
    return str(action.get("amount")) in (str(amount), write_amount(amount), f"{exact(amount):.2f}")
