"""Each site's own way with the button is no finding there, is counted, and is a finding where it is not the way."""

import pytest

from tests.audit.samples import audit, lines
from tests.audit.test_across_hands import walk


def two_hands(profile, seats, button, then_seats, then_button, **metadata):
    """The kinds of finding, and the habits."""
    first, stacks = walk(0, button, dict.fromkeys(seats, 100), **metadata)
    second, _ = walk(1, then_button, {seat: stacks.get(seat, 100) for seat in then_seats}, **metadata)
    hands = [first | {"id": 1}, second | {"id": 2}]
    report = audit(lines(*[hand | {"rules": {"profile": profile}} for hand in hands]))
    return [found["kind"] for found in report["across_hands"]], report["summary"]["habits"]


@pytest.mark.parametrize(
    ("profile", "move", "habit"),
    [
        ("winamax", ([1, 2, 3], 1, [1, 2], 1), "big-blind-goes-back"),
        ("winamax", ([3, 4, 5, 6], 3, [4, 6], 6), "big-blind-goes-back"),
        ("pokernow", ([1, 2, 3], 1, [2, 3], 2), "big-blind-twice"),
        ("888", ([1, 2, 3, 4, 5], 1, [1, 3, 4, 5], 1), "dead-button"),
    ],
)
def test_a_sites_own_move_is_counted_there_and_is_a_finding_on_pokerstars(profile, move, habit):
    assert two_hands(profile, *move, tournament="1") == ([], {habit: 1})
    assert two_hands("pokerstars", *move, tournament="1") == (["button"], {})


def test_on_pokernow_the_big_blind_may_pass_a_player_only_as_somebody_joins():
    assert two_hands("pokernow", [1, 5], 1, [1, 3, 5], 5) == ([], {"big-blind-passes": 1})
    assert two_hands("pokernow", [1, 2, 3, 4], 1, [1, 3, 4], 3) == (["button"], {})


@pytest.mark.parametrize("profile", ["pokerstars", "winamax", "pokernow", "ipoker", "888"])
@pytest.mark.parametrize("seats", [[1, 2], [1, 2, 3], [1, 2, 3, 4, 5]])
def test_a_plain_move_relies_on_nothing_and_a_button_that_stays_is_found(profile, seats):
    assert two_hands(profile, seats, 1, seats, 2, tournament="1") == ([], {})
    assert two_hands(profile, seats, 1, seats, 1, tournament="1") == (["button"], {})


def test_a_cash_table_that_players_leave_may_draw_for_the_button_again():
    move = [1, 2, 3, 4], 1, [2, 4], 4
    assert two_hands("pokerstars", *move) == ([], {})
    assert two_hands("pokerstars", *move, tournament="1") == (["button"], {})


@pytest.mark.parametrize(
    ("profile", "minute", "gain", "found"),
    [("winamax", 1, 50, False), ("winamax", 1, 51, True), ("pokerstars", 1, 50, True)],
)
def test_winamax_sells_add_ons_in_a_short_break(profile, minute, gain, found):
    first, stacks = walk(0, 1, dict.fromkeys(range(1, 7), 100), tournament="1")
    second, _ = walk(1, 2, stacks | {5: 100 + gain}, tournament="1", minute=minute)
    report = audit(lines(*[hand | {"rules": {"profile": profile}} for hand in (first, second)]))
    assert [one["kind"] for one in report["across_hands"]] == ["chips_from_nowhere"] * found


def test_the_stacks_at_which_a_hand_stops_are_not_its_last():
    first, stacks = walk(0, 1, dict.fromkeys(range(1, 5), 100))
    first |= {"id": 1, "actions": [], "claimed": {"final_stacks": {"Ann": 100, "Bob": 99, "Cy": 98, "Di": 100}}}
    second = walk(1, 2, stacks | {1: 90, 3: 111})[0] | {"id": 2}
    assert audit(lines(first, second))["across_hands"] == []
