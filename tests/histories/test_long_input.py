"""Runs of one thing, long enough that reading them in quadratic time would stand out. Set LONG_RUN for longer."""

import contextlib
import os

import pytest

from holdem_referee.histories import FORMATS, UnreadableFile
from tests.histories.reading import audit, example

_LENGTH = int(os.environ.get("LONG_RUN", "30000"))
_RUNS = [" ", "\n", "1", "1,", "a: ", "(", "[", '"', "\\", "#\n", '{"a":[', "Poker", "Seat 1: ", "[As] ", "wins "]
_RUNS += ["=[{", '\\"']
# Every format is tried at the start and in the middle of its example, and some where they are weakest too.
_AFTER = {
    "json": ['"name": "', '"actions": ['],
    "phh": ["min_bet", "'p3 cbr"],
    "ohh": ['"name": "', '"actions": ['],
    "pokerstars": ["#1001: ", "Seat 1: ", "HOLE CARDS ***\n", "Total pot "],
}


@pytest.mark.parametrize(
    ("format", "after"), [(format, after) for format in FORMATS for after in ["", None, *_AFTER.get(format, ())]]
)
def test_a_long_run_is_read_or_refused(format, after):
    text = example(format)
    place = len(text) // 2 if after is None else text.index(after) + len(after)
    for run in _RUNS:
        with contextlib.suppress(UnreadableFile):
            assert all(
                hand.ruling or hand.error for hand in audit(text[:place] + run * (_LENGTH // len(run)) + text[place:])
            )
