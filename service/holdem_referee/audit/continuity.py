"""Checks one hand against the one before it at the same table.

A history does not say whether hands are missing between two that it holds. Unless their numbers run on, each check
is therefore made only where the rest of the record shows that there is no gap.
"""

from collections.abc import Iterator
from datetime import timedelta
from typing import NamedTuple

from holdem_referee.audit.button_moves import ButtonMove, is_one_step
from holdem_referee.audit.findings import Break
from holdem_referee.audit.returns import plays_on
from holdem_referee.audit.seating import Seating, Stage, pause
from holdem_referee.histories.records import Assumption
from holdem_referee.money import ONE, to_text

# After a longer pause the table may have broken up and drawn for the button again.
_LONGEST_PAUSE = timedelta(minutes=10)
# Add-ons are sold in a break, when no hand is being written down.
_SHORTEST_BREAK = timedelta(minutes=3)
# Winamax's break is no longer than many a hand, so there the add-on must show by its size or by the level.
_SHORTEST_BREAK_ON_WINAMAX = timedelta(minutes=1)
_BIG_BLINDS_IN_AN_ADD_ON = 10
_CHIPS_ARE_SOLD_BY = 50 * ONE
_MOST_STACKS_SOLD = 10


class _Carry(NamedTuple):
    player: str
    name: str
    left_with: int
    came_with: int

    @property
    def change(self) -> str:
        ended, started = to_text(self.left_with), to_text(self.came_with)
        return f"{self.name} ended the hand before with {ended} and started this one with {started}"


class _Pair:
    """Two hands that are neighbours in the record, and those who were in both."""

    def __init__(self, before: Seating, after: Seating) -> None:
        self.before, self.after = before, after
        self.stayed: list[int] = []
        self.kept = 0
        self.shrunk: list[_Carry] = []
        self.grown: list[_Carry] = []
        self.seats_hold = True
        for player, (seat, name, came_with, _) in after.players.items():
            if (was := before.players.get(player)) and (was[0] == seat or after.renumbered):
                self.stayed.append(seat)
                self.seats_hold &= was[0] == seat
                if (left_with := was[3]) is None or came_with is None:
                    continue
                if came_with == left_with:
                    self.kept += 1
                else:
                    carry = _Carry(player, name, left_with, came_with)
                    (self.shrunk if came_with < left_with else self.grown).append(carry)
        self.stayed.sort()
        self.seats_hold &= not after.renumbered or len(self.stayed) == len(before.players) == len(after.players)

    def consecutive(self) -> bool:
        """Whether the record shows that no hand is missing between the two."""
        before, after, kept = self.before, self.after, self.kept
        if pause(before.time, after.time) > _LONGEST_PAUSE:
            return False
        if before.number is not None and after.number is not None:
            if after.number == before.number + 1:
                return True
            if after.counts_the_table:
                return False
        # A hand in between would have changed some stack, and with antes every stack.
        most_kept = kept > len(self.stayed) / 2
        if kept == len(self.stayed) or (most_kept and before.antes):
            return True
        # A hand in between would have had a winner, or two losers if the rake ate a split pot.
        same_players = kept + len(self.shrunk) + len(self.grown) == len(before.players) == len(after.players)
        if same_players and kept == len(self.stayed) - 1 and self.shrunk:
            return True
        if before.redeal is not None:
            return most_kept and after.positions.button == before.positions.button
        # Under a moving button a knockout may carry the big blind past a player. So may a missing hand, with a
        # winner and a loser.
        busted = sum(player[3] == 0 for player in before.players.values())
        only_knockouts = busted > 0 and len(self.stayed) == len(after.players) == len(before.players) - busted
        unexplained = only_knockouts and not (self.shrunk and self.grown)
        move = ButtonMove(before, after, self.stayed)
        # Between two players, it is the big blind that moves on.
        stepped = move.button_moved() if len(self.stayed) > 2 else move.big_blind_moved()
        if not (self.seats_hold and stepped and (unexplained or move.big_blind_moved())):
            return False
        # With both markers one step on, a gap would be a whole round, in which everybody would have paid the blinds.
        no_loser = after.stage is not None and kept > 0 and not self.shrunk
        no_winner = not self.grown and (after.stage is not None or len(self.shrunk) < 2)
        return most_kept or (same_players and (no_loser or no_winner))


def breaks(
    before: Seating, after: Seating, *, sells_chips: bool, departures: list[Assumption] | None = None
) -> list[Break]:
    """What went wrong between two hands. `sells_chips` if some hand of their tournament shows that it does.

    If the button's move is right only by the site's own way, that way is added to `departures`.
    """
    old, new = before.stage, after.stage
    if (old and old[:2]) != (new and new[:2]):
        return []
    pair = _Pair(before, after)
    levels = []
    if old and new and _blinds_went_down(pair, old, new):
        was, now = ("/".join(map(to_text, stage.blinds)) for stage in (old, new))
        levels.append(Break("levels", None, f"The blinds went down from {was} to {now}."))
    if len(pair.stayed) < 2 or 2 * len(pair.stayed) < max(len(before.players), len(after.players)):
        return levels
    found = [Break("stack_shrank", carry.name, f"{carry.change}.") for carry in pair.shrunk]
    if before.redeal is not None:
        same_seats = pair.seats_hold and len(pair.stayed) == len(before.players) == len(after.players)
        if same_seats and before.redeal not in (0, after.positions.button):
            moved = f"The button is on seat {after.positions.button}; after a void hand it is on seat {before.redeal}."
            found.insert(0, Break("button", None, moved))
    elif pair.seats_hold and not is_one_step(before, after, pair.stayed):
        move = ButtonMove(before, after, pair.stayed).judge()
        if isinstance(move, Break):
            found.insert(0, move)
        elif move is not None and departures is not None and pair.consecutive():
            departures.append(move)
    if old and new and (pair.grown or old.placed):
        found += _tournament_breaks(pair, old, new, sells_chips)
    return levels + found if found and pair.consecutive() else levels


def _blinds_went_down(pair: _Pair, old: Stage, new: Stage) -> bool:
    """No gap excuses it, so long as the hands are in order. Mixed games have blinds of their own."""
    if old.game != new.game or (new.blinds[1], new.blinds[0]) >= (old.blinds[1], old.blinds[0]):
        return False
    before, after = pair.before, pair.after
    # Times run backwards when the clocks change, and numbers do not.
    if before.number is not None and after.number is not None and after.number <= before.number:
        return False
    # Some sites turn the level back as the final table forms.
    turned_back = old.level is not None and new.level is not None and new.level < old.level
    return not (turned_back and len(pair.stayed) < len(after.players))


def _tournament_breaks(pair: _Pair, old: Stage, new: Stage, sells_chips: bool) -> Iterator[Break]:
    bought = {*old.bought, *new.bought}
    for player, place in old.placed.items():
        now = pair.after.players.get(player)
        if now and now[0] in pair.stayed and player not in bought:
            yield plays_on(now[1], place)
    for carry in pair.grown:
        # Whoever comes back from no chips has bought in again, or is a return from the dead.
        if carry.left_with and carry.player not in bought and not _may_have_bought(pair, carry, new, sells_chips):
            yield Break("chips_from_nowhere", carry.name, f"{carry.change}, with no re-buy or add-on.")


def _may_have_bought(pair: _Pair, carry: _Carry, stage: Stage, sells_chips: bool) -> bool:
    """Whether a gain that the record does not explain looks like a purchase that it would not have shown."""
    gain = carry.came_with - carry.left_with
    largest = max(player[2] or 0 for player in pair.before.players.values())
    if gain % _CHIPS_ARE_SOLD_BY or gain > _MOST_STACKS_SOLD * largest or stage.may_buy_unseen is False:
        return False
    paused, old = pause(pair.before.time, pair.after.time), pair.before.stage
    if sells_chips or paused >= _SHORTEST_BREAK:
        return True
    if pair.after.button_settings[0] == "winamax" and paused >= _SHORTEST_BREAK_ON_WINAMAX:
        new_level = old is not None and old.blinds != stage.blinds
        if new_level or gain >= _BIG_BLINDS_IN_AN_ADD_ON * stage.blinds[1]:
            return True
    # A re-buy is one or two starting stacks, sold to a player who has no more than one.
    return bool(stage.may_buy_unseen) and carry.left_with <= gain <= 2 * largest
