"""Keeps an unexpected error in one hand from ending the work on the others."""

from collections.abc import Callable
from typing import TypeVar

from holdem_referee.histories import Excerpt
from holdem_referee.histories.internal_errors import OUR_ERROR, describe

Result = TypeVar("Result")

INTERNAL_ERROR = f"{OUR_ERROR} left this hand unchecked"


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
        return excerpt._replace(outcome="unreadable", error=describe(error, "this hand"))
    return excerpt
