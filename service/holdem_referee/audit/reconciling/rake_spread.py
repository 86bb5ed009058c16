"""Which pots paid a rake that the record states only in total."""

from itertools import permutations
from typing import Final

from holdem_referee.audit.reconciling.attempt import Attempt

_MOST_TRIES: Final = 120


def find_spread(attempt: Attempt, rake: int, pots: list[int]) -> list[int] | None:
    """Starts with all the rake on the main pot, and moves ever smaller parts of it while the payouts get closer."""
    chip = attempt.hand.chip.units
    shares: list[int] = []
    for pot in pots:
        shares.append(min(pot, rake - sum(shares)))
    if sum(shares) != rake:
        return None
    gap, tries = _gap(attempt, shares), 0
    for step in _steps(rake // chip):
        for source, target in permutations(range(len(pots)), 2):
            while gap and tries < _MOST_TRIES:
                moved = shares.copy()
                moved[source] -= step * chip
                moved[target] += step * chip
                if moved[source] < 0 or moved[target] > pots[target]:
                    break
                tries += 1
                if (closer := _gap(attempt, moved)) >= gap:
                    break
                shares, gap = moved, closer
    return None if gap else shares


def _steps(chips: int) -> list[int]:
    # In a split pot one chip more may go to the wrong player, and two or three to the right ones.
    return [1 << power for power in range(chips.bit_length() - 1, 1, -1)] + [3, 2, 1, 2, 3, 1]


def _gap(attempt: Attempt, shares: list[int]) -> int:
    """How far, in all, the record's figures are from the referee's with the rake taken in these shares."""
    return sum([abs(each.claimed - each.actual) for each in attempt.charged_with(shares).discrepancies])
