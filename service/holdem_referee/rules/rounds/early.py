"""What is kept about actions out of turn, until the players whom they passed over have acted."""

from holdem_referee.rules.hand import Action
from holdem_referee.rules.player import Player
from holdem_referee.rules.rounds.limits import LimitState


class EarlyAction:
    """One that was played while somebody was still passed over."""

    def __init__(self, index: int, player: Player, chips: int, faced_before: int) -> None:
        self.index = index
        self.player = player
        self.chips = chips
        self.faced_before = faced_before
        self.faced_after = player.faced


class MissedTurn:
    """The turn as it was when a player was passed over, and what has been played behind them."""

    def __init__(self, limit: LimitState, aggressor: Player | None, was_due: bool) -> None:
        self.limit = limit
        self.bet = limit[0]
        self.aggressor = aggressor
        self.was_due = was_due
        self.behind: list[EarlyAction] = []
        self.gone = False  # the table can no longer go back to it


class HeldAction:
    """One that the floor has put aside until its turn comes."""

    def __init__(self, index: int, action: Action, bet: int) -> None:
        self.index = index
        self.action = action
        self.bet = bet  # it binds if this is still the bet
        self.folds = action.word in ("fold", "muck")


def is_substantial(with_chips: list[bool]) -> bool:
    """Substantial action is two actions with chips in at least one, or any three."""
    return len(with_chips) >= (2 if any(with_chips) else 3)
