import pytest

from holdem_referee import adjudicate

# Ann and Cy tie for a pot of 5.
TIE = {
    "button": "Ann",
    "players": [{"name": "Ann", "stack": 2, "cards": "Ac Kd"}, {"name": "Bob"}, {"name": "Cy", "cards": "Ad Kc"}],
    "board": "2c 7d 9h Js 3s",
    "actions": [
        {"player": "Ann", "action": "call"},
        {"player": "Bob", "action": "fold"},
        {"player": "Cy", "action": "check"},
    ],
}


def discrepancies(claimed, **game):
    return adjudicate(TIE | {"game": {"big_blind": 2, **game}, "claimed": claimed})["discrepancies"]


@pytest.mark.parametrize(
    ("claimed", "lacking", "mended"),
    [
        ({"won": {"Ann": 2.5, "Cy": 2.5}}, "game.chip", {"chip": 0.5}),
        ({"final_stacks": {"Ann": 2.5}}, "game.chip", {"chip": 0.5}),
        ({"rake": 1}, "game.rake", {"rake": {"amount": 1}}),
        ({"won": {"Ann": 2, "Cy": 2}}, "game.rake", {"rake": {"amount": 1}}),
    ],
)
def test_a_hint_names_the_field_that_mends_the_claim(claimed, lacking, mended):
    hints = [one["hint"] for one in discrepancies(claimed)]
    assert hints
    assert all(lacking in hint for hint in hints)
    assert discrepancies(claimed, **mended) == []


@pytest.mark.parametrize(
    ("claimed", "game"),
    [
        ({"won": {"Bob": 5}}, {}),
        ({"won": {"Cy": 3}}, {}),
        ({"won": {"Ann": 40.5, "Cy": 3}}, {}),
        ({"rake": 2}, {"rake": {"amount": 1}}),
        ({"total_pot": 4}, {}),
    ],
)
def test_a_claim_that_is_simply_wrong_gets_none(claimed, game):
    assert {one["hint"] for one in discrepancies(claimed, **game)} == {None}


@pytest.mark.parametrize("claimed", [{"won": {"Ann": 2.5, "Cy": 2.5}}, {"final_stacks": {"Ann": 2.5}}])
def test_a_claim_may_differ_by_its_tolerance_and_no_more(claimed):
    assert discrepancies(claimed | {"tolerance": "0.5"}) == []
    assert discrepancies(claimed | {"tolerance": "0.49"})


def test_claimed_pots_are_compared_one_by_one():
    assert discrepancies({"pots": [5]}) == []
    assert [(one["claimed"], one["actual"]) for one in discrepancies({"pots": [4, 1]})] == [(4, 5), (1, 0)]
