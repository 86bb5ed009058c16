"""One player's chips and cards while a hand is replayed."""

from typing import Final

from holdem_referee.cards.notation import UNKNOWN
from holdem_referee.rules.hand import Entrant

DEEP: Final = 1 << 60  # an unknown stack: more than any record can put in, and still a machine word when compiled
NOT_ACTED: Final = -1


class Player:
    __slots__ = (
        "bet",
        "cards",
        "dead",
        "exposed",
        "face_down",
        "faced",
        "folded",
        "forfeit",
        "mucked",
        "name",
        "place",
        "reserve",
        "seat",
        "showed",
        "stack",
        "staked",
        "tabled",
        "won",
    )

    def __init__(self, entrant: Entrant, cap: int | None, hole_cards: int) -> None:
        self.name = entrant.name
        self.seat = entrant.seat
        self.place = 0  # clockwise from the button's left
        stack = entrant.stack
        self.stack = DEEP if stack is None else stack  # what can still go in
        self.reserve = None if stack is None else 0  # the chips above a cap; None if the stack is unknown
        if cap is not None and self.stack > cap:
            self.reserve = None if stack is None else self.stack - cap
            self.stack = cap
        self.bet = 0  # in the round in play
        self.staked = 0  # antes and bets, which opponents have to match
        self.dead = 0
        self.forfeit = 0  # the blinds and ante of a killed hand, which stay in the pot even if nobody matches them
        self.faced = NOT_ACTED  # the bet as it stood after their last action in this round
        self.won = 0
        self.folded = False
        self.cards = entrant.cards or [UNKNOWN] * hole_cards
        self.exposed: tuple[str, ...] = ()  # the cards that the whole table has seen, or has a right to
        self.tabled = False  # a whole hand is exposed
        self.face_down = False  # in a view: a hand that plays by `auto_show`, but did not have to be turned over
        self.showed = False  # took their turn to show, whatever the record knows of the cards
        self.mucked: int | None = None  # the index of the action

    @property
    def behind(self) -> int | None:
        """The stack as reported: None where unknown, and with the chips above a cap."""
        return None if self.reserve is None else self.stack + self.reserve

    @property
    def known(self) -> bool:
        return UNKNOWN not in self.cards
