"""The bet in a round, and how far each betting structure lets a player take it.

Both the options that are offered and the verdict on a wager come from `barred` and `span`.
"""

from typing import Final

from holdem_referee.rules.player import DEEP, NOT_ACTED, Player
from holdem_referee.rules.profiles import Settings

AFTER_CHECK: Final = "raise.barred/check"
AFTER_SKIP: Final = "raise.barred/skipped"
AFTER_EARLY_CHECK: Final = "raise.barred/early-check"
SKIPPED_CHOICES: Final = ("call", "fold")  # the floor holds a skipped hand to a check or a call, or rules it dead

LimitState = tuple[int, int, int, int, bool]  # the bet, then all else that a wager changes


class NoLimit:
    __slots__ = ("bars", "bet", "completes", "from_full_bet", "full_bet", "reopened_at", "size")

    def __init__(self, bet: int, size: int) -> None:
        self.bet = bet  # the street total to match
        self.size = size  # what a full bet or raise adds
        self.full_bet = bet  # the bet, leaving out short all-ins since the last full wager
        self.from_full_bet = False  # the next raise is measured from there
        self.reopened_at = 0  # whoever last acted below this bet may raise again
        self.completes = False  # an opening all-in for less than a bet may be made up to one
        self.bars: dict[Player, str] = {}  # those whose own mistake keeps them from raising

    def bar(self, player: Player, why: str) -> None:
        self.bars.setdefault(player, why)

    def acted(self, player: Player) -> None:
        """A bar lasts for one turn, but after a check out of turn for the round."""
        if self.bars.get(player) != AFTER_EARLY_CHECK:
            self.bars.pop(player, None)

    def state(self) -> LimitState:
        return self.bet, self.size, self.reopened_at, self.full_bet, False

    def restore(self, state: LimitState) -> None:
        self.bet, self.size, self.reopened_at, self.full_bet = state[0], state[1], state[2], state[3]

    def barred(self, player: Player) -> str | None:
        """The rule that keeps this player from raising, if any."""
        if player in self.bars:
            return self.bars[player]
        if player.faced < self.reopened_at or self.bet - player.faced >= self.size or self._may_complete():
            return None
        return "raise.reopen"

    def span(self, player: Player, pot: int) -> tuple[int, int]:
        """The smallest and largest full wager, as street totals, whatever the player's stack."""
        return self._smallest(), DEEP

    def _smallest(self) -> int:
        if self.from_full_bet:
            return self.full_bet + self.size
        return self.size if self._may_complete() else self.bet + self.size

    def _may_complete(self) -> bool:
        return self.completes and self.bet < self.size

    def size_rule(self, too_large: bool) -> str:
        if too_large:
            return "limit.pot"
        return "raise.minimum" if self.bet else "bet.minimum"

    def wager(self, to: int, illegal: bool, with_chips: int) -> None:
        # A short all-in lifts the price to call but not the raise size: at 1/2, after a
        # raise to 6 and an all-in for 7, the next raise is to at least 11.
        if to - self.bet >= self.size:
            self.size, self.full_bet = to - self.bet, to
        elif illegal or to >= self._smallest():
            self.reopened_at = self.full_bet = to
        self.bet = to


class PotLimit(NoLimit):
    __slots__ = ("blinds", "rounded_until", "uncounted")

    def __init__(
        self,
        bet: int,
        size: int,
        blinds: list[tuple[Player | None, int]],
        uncounted: int,
        rounded_until: Player | None = None,
    ) -> None:
        super().__init__(bet, size)
        self.blinds = blinds  # each poster (None if the blind is dead), and what their blind counts as
        self.uncounted = uncounted
        self.rounded_until = rounded_until  # the big blind, if the small one counts as more only until it has acted

    def span(self, player: Player, pot: int) -> tuple[int, int]:
        pot += self.bet - player.bet - self.uncounted
        big = self.rounded_until
        # A big blind who is all-in never acts, but the action has passed them once anybody has a second turn.
        passed = big is not None and (big.faced != NOT_ACTED or player.faced != NOT_ACTED)
        for poster, counts_as in self.blinds:
            if poster is not player and (poster is big or not passed):
                pot += max(counts_as - (poster.bet if poster else 0), 0)
        return self._smallest(), self.bet + max(pot, self.size)


class FixedLimit(NoLimit):
    """`reopened_at` is the last full wager, which the next one goes on top of."""

    __slots__ = ("lifted", "settings", "wagers_left")

    def __init__(self, bet: int, size: int, settings: Settings, with_chips: int) -> None:
        super().__init__(bet, size)
        self.reopened_at = bet
        self.settings = settings
        self.wagers_left = settings.max_raises + (0 if bet else 1)
        self.lifted = settings.cap_lifted != "never" and with_chips == 2

    def state(self) -> LimitState:
        return self.bet, self.size, self.reopened_at, self.wagers_left, self.lifted

    def restore(self, state: LimitState) -> None:
        self.bet, self.size, self.reopened_at, self.wagers_left, self.lifted = state

    def barred(self, player: Player) -> str | None:
        if player in self.bars:
            return self.bars[player]
        if player.faced >= self.reopened_at:
            return "raise.reopen"
        return None if self.wagers_left > 0 or self.lifted else "limit.cap"

    def span(self, player: Player, pot: int) -> tuple[int, int]:
        return self.reopened_at + self.size, self.reopened_at + self.size

    def size_rule(self, too_large: bool) -> str:
        return "limit.fixed"

    def wager(self, to: int, illegal: bool, with_chips: int) -> None:
        if illegal or 2 * (to - self.reopened_at) >= self.size:
            if self.wagers_left > 0 and with_chips == 2 and self.settings.cap_lifted == "heads_up":
                self.lifted = True
            self.wagers_left -= 1
            self.reopened_at = to
        self.bet = to
