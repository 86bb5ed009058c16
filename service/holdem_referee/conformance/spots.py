"""A hand, an action at a time: what the referee knows at each point where somebody is to act."""

from dataclasses import replace
from typing import NamedTuple

from holdem_referee.conformance.referee import (
    NOT_ACTED,
    PREFLOP,
    Action,
    Hand,
    Player,
    judge_actions,
    post_forced_bets,
    seat_players,
)


class Spot(NamedTuple):
    """One player's turn. Amounts are street totals."""

    player: Player  # only the name and the place stay as they were
    street: int
    bet_in: int
    bet: int  # a short big blind counts in full
    call: int | None
    wager: tuple[int, int] | None  # the smallest and the largest that they may make
    full: tuple[int, int]  # the same, if they had the chips and the right
    barred: str | None  # the rule that keeps them from raising
    all_in: int
    cover: int  # the most that an opponent can reach
    faced: int | None  # the bet as they last left it in this round
    opens: bool  # nobody has acted in this round
    wagers: int  # the bets and raises so far in this round
    short_all_ins: int  # those of them that were less than full

    @property
    def acted(self) -> bool:
        return self.faced is not None

    @property
    def size(self) -> int:
        """What the smallest full wager adds to the bet."""
        return self.full[0] - self.bet

    @property
    def has_option(self) -> bool:
        return self.street == PREFLOP and self.call is None

    @property
    def overcall(self) -> int | None:
        """The call of a short big blind in full, where the last player with chips owes less."""
        in_full = min(self.bet, self.all_in)
        return in_full if in_full > (self.call or self.bet_in) else None


class Replay:
    """The table after the forced bets, to be played on by `act`."""

    def __init__(self, hand: Hand) -> None:
        self.table = seat_players(replace(hand, stop_at_violation=False))
        post_forced_bets(self.table)
        self._wagers = self._short_all_ins = 0
        self.spot = self.look()

    def act(self, action: Action) -> None:
        table, spot = self.table, self.spot
        judge_actions(table, [action], False)
        if spot is None or table.street != spot.street:
            self._wagers = self._short_all_ins = 0
        elif table.limit.bet > spot.bet:
            self._wagers += 1
            self._short_all_ins += table.limit.bet < spot.full[0]
        self.spot = self.look()

    def look(self) -> Spot | None:
        """The turn that is due, or None once the betting is over."""
        table = self.table
        options = None if table.betting_over else table.options(player := table.turns.due)
        if options is None:
            return None
        return Spot(
            player=player,
            street=table.street,
            bet_in=player.bet,
            bet=table.limit.bet,
            call=options.call,
            wager=(options.minimum, options.maximum or player.bet + player.stack) if options.wager else None,
            full=table.limit.span(player, table.pot),
            barred=table.limit.barred(player),
            all_in=player.bet + player.stack,
            cover=table.cover(player),
            faced=None if player.faced == NOT_ACTED else player.faced,
            opens=all(other.faced == NOT_ACTED for other in table.ring),
            wagers=self._wagers,
            short_all_ins=self._short_all_ins,
        )
