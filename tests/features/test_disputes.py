"""Any hand that the referee can read becomes a scenario that states its ruling, and that `verify` passes."""

import json

import pytest

from holdem_referee.conformance.gherkin import referees
from holdem_referee.scenarios.disputes import feature_heading, ruling_scenario
from holdem_referee.scenarios.library import FEATURES
from holdem_referee.scenarios.reader import read_feature, read_features
from holdem_referee.scenarios.runner import run
from tests.core.samples import SCALE

HAND = {
    "game": {"small_blind": 1, "big_blind": 2, "rake": {"percent": 5, "cap": 3}},
    "button": "Ann",
    "players": [
        {"name": "Ann", "stack": 200, "cards": "As Ad"},
        {"name": "Bob", "stack": 50, "cards": ["Ks", "Kd"]},
        {"name": "Cy"},
    ],
    "board": "2c 7d 9h Js 3s",
    "actions": [
        {"player": "Ann", "action": "raise", "added": 100},
        {"player": "Bob", "action": "All-In"},
        {"player": "Cy", "action": "fold"},
    ],
}


def written(hand, title="A hand"):
    return feature_heading(title) + ruling_scenario(hand, title)


def assert_same_ruling(hand, title="A hand"):
    """The scenario passes, and the hand that it states gets the whole of the same ruling."""
    rulings = []

    def referee(stated, viewer):
        rulings.append(referees.built_in(stated, viewer))
        return rulings[-1]

    [scenario] = read_feature(text := written(hand, title), "-")
    assert run(scenario, referee)[1:4] == ("passed", None, None), text
    assert rulings[-1] == referees.built_in(hand, None) | {"id": None, "metadata": None}, text


def test_a_hand_reads_as_a_scenario():
    assert written(HAND) == (
        "Feature: A hand\n\n"
        "  Scenario: A hand\n"
        "    Given a no-limit game with blinds of 1/2\n"
        "    And the rake is 5% up to 3\n"
        "    And the table is:\n"
        "      | name | stack | cards |\n"
        "      | Ann  | 200   | As Ad |\n"
        "      | Bob  | 50    | Ks Kd |\n"
        "      | Cy   |       |       |\n"
        "    And Ann has the button\n"
        "    And the board is 2c 7d 9h Js 3s\n"
        "    When Ann raises to 100, Bob goes all-in, Cy folds\n"
        "    Then the hand is legal\n"
        "    And the hand is complete\n"
        "    And Ann gets 50 back\n"
        "    And the pots are 102 for Bob and Ann\n"
        "    And the house takes 3\n"
        "    And Ann wins 99\n"
        "    And the final stacks are Ann 249, Bob 0\n"
    )


def test_an_illegal_hand_is_tagged_with_what_it_breaks():
    text = written(HAND | {"actions": [{"player": "Ann", "action": "raise", "amount": 3}]})
    assert "@raise.minimum\n" in text
    assert "| raise.minimum | 1st    | Ann    | stands |" in text


@pytest.mark.parametrize(
    "name",
    [
        *(
            "Big Al",
            " Al ",
            "and",
            "button",
            "A",
            "As",
            "7",
            "-",
            "a|b",
            "back\\n",
            '"Al"',
            '"""',
            "```",
            "it's",
            "J.R.",
        ),
        *(
            "<x>",
            "# no",
            "@tag",
            "two\nlines",
            "\u2028",
            "\ufeff",
            "Zoë",
            "玩家",
            "ann",
            "Ann.",
            "Player 1",
            "\x00" * 100,
        ),
        *("İ", "€1.500", "“Al”", "Al, and then", "UTG+1", "not be", "x²"),
    ],
    ids=ascii,
)
def test_a_player_may_have_any_name(name):
    hand = json.loads(json.dumps(HAND).replace('"Bob"', json.dumps(name)))
    assert_same_ruling(hand | {"button": name}, title=name + "!")
    assert_same_ruling(hand | {"actions": [{"player": name, "action": "chips", "added": 5}]})
    assert_same_ruling(hand | {"claimed": {"won": {name: 99}, "final_stacks": {name: 1}, "rake": 3}})


def test_the_longest_names_at_the_fullest_table():
    players = [{"name": f"{seat:-<100}", "stack": 10 + seat} for seat in range(22)]
    assert_same_ruling(
        {
            "game": {"big_blind": 2},
            "button": 20,
            "players": players,
            "actions": [{"player": p["name"], "action": "fold"} for p in [*players[22:], *players[:21]]],
        }
    )


def test_the_hands_of_our_own_scenarios_keep_their_rulings():
    hands = []

    def referee(hand, viewer):
        ruling = referees.built_in(hand, viewer)
        hands.append(json.loads(json.dumps(hand, default=str)))
        return ruling

    for scenario in read_features([FEATURES])[:: max(1, 10 // SCALE)]:
        run(scenario, referee)
    assert len(hands) > 50
    for hand in hands:
        assert_same_ruling(hand)
