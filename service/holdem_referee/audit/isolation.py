"""Keeps an unexpected error in one hand from ending the work on the others."""

import traceback
from collections.abc import Callable
from pathlib import Path
from typing import TypeVar

from holdem_referee.histories import Excerpt

Result = TypeVar("Result")

INTERNAL_ERROR = "an error in Holdem Referee itself left this hand unchecked"


def isolating_errors(work: Callable[[list[Excerpt]], Result], excerpts: list[Excerpt]) -> Result:
    """`work(excerpts)`, with each hand on which it raises made `unreadable`. `work` must be safe to repeat."""
    try:
        return work(excerpts)
    except Exception:  # any bug at all: the hands are tried one by one to find whose it is
        return work([_tried_alone(work, excerpt) for excerpt in excerpts])


def _tried_alone(work: Callable[[list[Excerpt]], object], excerpt: Excerpt) -> Excerpt:
    try:
        work([excerpt])
    except Exception as error:
        # The error's own message may be of any size, or hold a path of the server's.
        frame = traceback.extract_tb(error.__traceback__)[-1]
        cause = f"{type(error).__name__} at {Path(frame.filename).name}:{frame.lineno}"
        return excerpt._replace(outcome="unreadable", error=f"{INTERNAL_ERROR} ({cause}). Please report it")
    return excerpt
