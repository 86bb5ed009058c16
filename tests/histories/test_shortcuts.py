"""What is done only to save time changes no result."""

from random import Random

import pytest

from holdem_referee.audit.hands import examine
from holdem_referee.documents.house import House
from holdem_referee.histories.registry import REGISTRY
from tests.histories.reading import clean, example, excerpts, only
from tests.histories.site_examples import hand_of


def result(hand):
    return hand.outcome, hand.error, hand.habits, hand.adjudication()


def damaged(excerpt, rng):
    lines = excerpt.text.split("\n")
    place = rng.randrange(len(lines))
    lines[place : place + 1] = rng.choice([[], [lines[place]] * 2, [lines[place].replace("0", "7")]])
    return excerpt._replace(text="\n".join(lines))


def test_hands_are_judged_together_as_each_is_alone():
    rng = Random(1)
    sound = [excerpt for format in REGISTRY for excerpt in excerpts(example(format))]
    mixed = sound + [damaged(excerpt, rng) for excerpt in sound * 6]
    rng.shuffle(mixed)
    together = [result(hand) for hand in examine(mixed, House())]
    assert together == [result(examine([excerpt], House())[0]) for excerpt in mixed]
    assert {"clean", "illegal", "mismatched", "unreadable"} <= {outcome for outcome, *_ in together}


@pytest.mark.parametrize("format", ["pokerstars", "ggpoker", "winamax", "wpn", "ignition"])
def test_a_seat_list_is_read_alike_by_the_phrases(format):
    """An empty line before the list keeps it from the shortcut."""
    text = hand_of(format, 0)
    assert clean(text.replace("\nSeat 1:", "\n\n\nSeat 1:", 1)).document == clean(text).document


def test_an_error_in_the_seat_list_names_its_line():
    lines = hand_of("pokerstars", 0).split("\n")
    hand = only("\n".join([*lines[:3], lines[2], *lines[3:]]))
    assert hand.error.startswith("line 4: ")
    assert hand.error.endswith("has two seats")
