"""Seeded hands that the properties share, since dealing one costs more than checking it.

`PROPERTY_SCALE=20` runs every property on twenty times as many.
"""

import inspect
import os
from functools import cache
from random import Random

from holdem_referee import InvalidDocument, adjudicate
from tests.core.dealer import deal, game_for, spoil

SCALE = int(os.environ.get("PROPERTY_SCALE", "1"))


@cache
def legal_hand(seed):
    return deal(Random(seed), game_for(seed))


@cache
def any_hand(seed):
    """Legal, or with up to three edits."""
    rng = Random(-seed)
    while True:
        hand = legal_hand(seed)
        try:
            for _ in range(rng.randint(0, 3)):
                hand = spoil(rng, hand)
            adjudicate(hand)
        except (InvalidDocument, KeyError, IndexError):
            continue  # an edit left nothing for the next one to change, or no hand
        return hand


def for_each(sample, count):
    """Makes a test of a property, which takes a hand that it must not change, and an `rng` if it wants one."""

    def decorate(holds):
        wants_rng = "rng" in inspect.signature(holds).parameters

        def test():
            for seed in range(count * SCALE):
                try:
                    holds(sample(seed), *[Random(seed)] * wants_rng)
                except AssertionError as failure:
                    failure.add_note(f"{sample.__name__}({seed}) = {sample(seed)}")
                    raise

        return test

    return decorate
