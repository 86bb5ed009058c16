"""Cuts the charges in the index into windows of bounded size, at places that do not depend on the batches."""

import sqlite3
from collections.abc import Iterator
from itertools import groupby
from operator import itemgetter

from holdem_referee.audit.comparing import Pack
from holdem_referee.audit.rake.checking import Window

# A month with this many hands is fitted alone, so that a change of cap shows. Thinner months are taken together.
ENOUGH_HANDS = 2000
MOST_HANDS = 20_000

_MONTHS = "SELECT stake, sum(hands) FROM charges GROUP BY stake, month ORDER BY stake, month"
_PACKS = """
SELECT charges.hands, first, pack, copied.hands FROM charges LEFT JOIN copied USING (first) ORDER BY stake, month, first
"""


def tasks_of_rake(database: sqlite3.Connection) -> Iterator[list[Window]]:
    task: list[Window] = []
    hands = 0
    for window in _windows(database):
        task.append(window)
        hands += window.stop - window.start
        if hands >= ENOUGH_HANDS:
            yield task
            task, hands = [], 0
    if task:
        yield task


def _windows(database: sqlite3.Connection) -> Iterator[Window]:
    stored = database.execute(_PACKS)
    packs: list[Pack] = []
    left = last = 0  # of the last pack's rows: those that no window has yet, and all
    for stake, months in groupby(database.execute(_MONTHS), itemgetter(0)):
        for size in window_sizes([hands for _, hands in months]):
            packs, start = (packs[-1:], last - left) if left else ([], 0)
            while left < size:
                last, first, pack, copies = next(stored)
                packs.append((first, pack, copies))
                left += last
            left -= size
            yield Window(stake, packs, start, start + size)


def window_sizes(months: list[int]) -> Iterator[int]:
    """Whole months until there are enough hands. Too many are divided evenly."""
    hands, to_come = 0, sum(months)
    for month in months:
        hands, to_come = hands + month, to_come - month
        if not to_come or min(hands, to_come) >= ENOUGH_HANDS:
            parts = -(-hands // MOST_HANDS)
            yield from [(hands + part) // parts for part in range(parts)]
            hands = 0
