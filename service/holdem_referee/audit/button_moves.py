"""Whether the button and the blinds moved from one hand to the next as the site moves them."""

from typing import Final

from holdem_referee.audit.findings import Break
from holdem_referee.audit.seating import Seating
from holdem_referee.histories.records import Assumption
from holdem_referee.rules.hand import Positions
from holdem_referee.rules.profiles import SITE_BUTTONS, Settings, SiteButton
from holdem_referee.rules.set_up.button import between, follows, moved, next_seat

_MOVING: Final = Settings(button_rule="moving")
_DEAD: Final = Settings(button_rule="dead")
_UNKNOWN_SITE: Final = SiteButton()

_DEAD_BUTTON: Final = Assumption("dead-button", "The site moves the big blind on, and the button waits for it.")
_BLIND_GOES_BACK: Final = Assumption(
    "big-blind-goes-back", "When the big blind goes out and leaves two players, the site moves that blind back, not on."
)
_BLIND_TWICE: Final = Assumption(
    "big-blind-twice", "The site moves the button on as a table goes heads-up, even if that repeats the big blind."
)
_BLIND_PASSES: Final = Assumption(
    "big-blind-passes", "The site moves the button on as somebody joins, even if the big blind then passes a player."
)


def is_one_step(before: Seating, after: Seating, stayed: list[int]) -> bool:
    """The usual move, which every rule allows."""
    old, new = before.positions, after.positions
    if new.small_blind != old.big_blind or new.big_blind != next_seat(stayed, old.big_blind):
        return False
    return new.button == old.small_blind or len(after.players) == 2


def _has_button_blind(positions: Positions) -> bool:
    return positions.small_blind is None and positions.big_blind == positions.button


class ButtonMove:
    """`stayed` has the seats, in order, of the two or more players who were in both hands."""

    def __init__(self, before: Seating, after: Seating, stayed: list[int]) -> None:
        self.before, self.after, self.stayed = before, after, stayed
        self.old, self.new = before.positions, after.positions

    def button_moved(self) -> bool:
        """Forward, without passing a player who was in both hands. Houses differ on newcomers."""
        due = self._next(self.old.button)
        return self.new.button == due or between(self.old.button, self.new.button, due)

    def big_blind_moved(self) -> bool:
        """Likewise, as it does under a dead button."""
        due = moved(self.old, self.stayed, _DEAD).big_blind
        return self.new.big_blind == due or between(self.old.big_blind, self.new.big_blind, due)

    def judge(self) -> Break | Assumption | None:
        """A fault, or the site's own way that the move relies on, or None for a move by the rules."""
        profile, rule, advances, may_buy, restarted = self.after.button_settings
        if restarted:
            return None
        if _has_button_blind(self.old) or _has_button_blind(self.new):
            # Only the button moves. Where the game changes, the house may draw for it again.
            is_same_game = _has_button_blind(self.old) == _has_button_blind(self.new)
            return self._fault(False) if is_same_game and not self.button_moved() else None
        site = SITE_BUTTONS.get(profile, _UNKNOWN_SITE)
        known = "dead" if rule == "dead" else site.tournament if self.after.stage else site.cash
        button, big_blind = self.button_moved(), self.big_blind_moved()
        if len(self.after.players) == 2:
            return None if big_blind else self._heads_up(site, button)
        seats = sorted([player[0] for player in self.after.players.values()])
        settings = Settings(button_rule=known or rule, button_advances=advances, allow_buy_button=may_buy)
        if known == "moving":
            fits = button or follows(self.old, self.new, seats, settings)
        else:
            fits = big_blind or (button and known is None) or follows(self.old, self.new, seats, settings)
        if fits:
            standard = button or profile not in SITE_BUTTONS or follows(self.old, self.new, seats, _MOVING)
            return None if standard else _DEAD_BUTTON
        if button and site.moves_on_join and len(seats) > len(self.stayed):
            return _BLIND_PASSES
        return self._fault(button)

    def _heads_up(self, site: SiteButton, button: bool) -> Break | Assumption | None:
        """The big blind has not moved on, as the rules have it do for two players."""
        left = [player for player in self.before.players.values() if player[0] not in self.stayed]
        if site.back_going_heads_up and self.old.big_blind not in self.stayed:
            return _BLIND_GOES_BACK
        was_heads_up = not left and self.old.button == self.old.small_blind
        if button and not was_heads_up and site.moves_going_heads_up:
            return _BLIND_TWICE if self.after.button_settings[0] in SITE_BUTTONS else None
        # As players get up from a cash table it may be down to one for a moment, and draw for the button again.
        if self.after.stage is None and any(player[3] != 0 for player in left):
            return None
        return self._fault(button)

    def _fault(self, button: bool) -> Break | None:
        # A table that was down to one player with chips draws for the button again.
        if sum(player[3] != 0 for player in self.before.players.values()) < 2:
            return None
        marker, was, now = "button", self.old.button, self.new.button
        if button:
            marker, was, now = "big blind", self.old.big_blind, self.new.big_blind
        went = "stayed on" if now == was else f"went from seat {was} to"
        return Break("button", None, f"The {marker} {went} seat {now}; the next player is in seat {self._next(was)}.")

    def _next(self, seat: int) -> int:
        return next_seat(self.stayed, seat)
