"""What can be wrong across hands, though each is played and paid by the rules."""

from typing import Literal, NamedTuple, TypedDict

from holdem_referee.audit.places import Place, PlaceJson

FindingKind = Literal[
    "repeated_id",
    "repeated_deal",
    "overcharged",
    "button",
    "stack_shrank",
    "chips_from_nowhere",
    "return_from_the_dead",
    "places",
    "bounties",
    "levels",
    "rake",
]
_EARLIER = {
    "repeated_id": "First seen at",
    "repeated_deal": "First dealt at",
    "return_from_the_dead": "The place was given at",
}


class Break(NamedTuple):
    """A finding, before it has its hands."""

    kind: FindingKind
    player: str | None
    message: str


class FindingJson(TypedDict):
    kind: FindingKind
    player: str | None
    message: str
    hands: list[PlaceJson]
    known: bool


class Finding(NamedTuple):
    """For a repeat the hands are the first and the last. Where one hand shows it, that is both."""

    kind: FindingKind
    player: str | None
    message: str
    earlier: Place
    later: Place
    known: bool = False

    def as_json(self) -> FindingJson:
        hands = [self.earlier.as_json(), self.later.as_json()]
        return {"kind": self.kind, "player": self.player, "message": self.message, "hands": hands, "known": self.known}

    @property
    def sentence(self) -> str:
        text = f"{self.later.title}, {self.later.address}{' (known)' if self.known else ''}: {self.message}"
        if self.earlier == self.later:
            return text
        return f"{text} {_EARLIER.get(self.kind, 'The hand before is at')} {self.earlier.address}."
