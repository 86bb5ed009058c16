"""Features in teams' own words: most run untouched, all run with a steps file, and nothing false passes."""

import json
import re
from pathlib import Path

import pytest

from holdem_referee.conformance.gherkin import referees
from holdem_referee.scenarios.language.patterns import compiled, rules_in
from holdem_referee.scenarios.reader import read_feature
from holdem_referee.scenarios.runner import run
from tests.features.verifying import outcome, outcomes, verify

TEAMS = Path(__file__).with_name("teams")
STEPS = ("--steps", TEAMS / "ours.steps")
EITHER = re.compile(r"\{([^{|]*)\|([^}]*)\}")


def scenarios(name, *options):
    return json.loads(verify(TEAMS / f"{name}.feature", "--report", "json", *options).stdout)["scenarios"]


def alone(steps):
    [scenario] = outcomes(f"Feature: F\nScenario: S\n{steps}")
    return scenario["status"], scenario["reason"]


@pytest.mark.parametrize(("name", "untouched"), [("six-teams", 36), ("one-team", 27)])
def test_most_pass_untouched_and_all_with_a_steps_file(name, untouched):
    assert sum(each["status"] == "passed" for each in scenarios(name)) >= untouched
    assert {each["status"] for each in scenarios(name, *STEPS)} == {"passed"}


@pytest.mark.parametrize("name", ["six-teams-false", "loose-words"])
def test_a_false_statement_is_read_and_fails(name):
    assert {each["status"] for each in scenarios(name)} == {"failed"}
    assert {(each["status"], len(each["unknown_steps"])) for each in scenarios(name, *STEPS)} == {("failed", 0)}


@pytest.mark.parametrize("file", sorted(TEAMS.glob("*.twins")), ids=lambda file: file.stem)
def test_a_wording_holds_only_when_it_is_true(file):
    true, false = (read_feature(EITHER.sub(side, file.read_text("utf-8")), "-") for side in (r"\1", r"\2"))
    found = [run(scenario, referees.built_in) for scenario in true if "unread" not in scenario.tags]
    assert [(each.scenario.name, each.reason) for each in found if each.status != "passed"] == []
    assert [scenario.name for scenario in false if run(scenario, referees.built_in).status != "failed"] == []


@pytest.mark.parametrize(
    "check",
    [
        "the pot should not be 9",
        "the pot should never be 9",
        "the pot should be more than 9",
        "the pot should be less than 9",
        "the pot should be over 9",
        "the pot should increase by 9",
        "the pot was 9 before the raise",
        "the pot should be 9 on the flop",
        "the pot should hold 9 players",
        "the pot should be roughly twice 9",
        "player Ann should not have 194 chips",
        "Ann's stack should decrease by 194",
        "the stack of Ann should be under 194",
        "Ann should have 194 in the pot",
        "player Bob has acted",
        "Bob has had his turn",
        "the tournament is over",
        "6 is paid by Cy",
        "player Bob should act last",
        "player Bob should act second",
        "it should no longer be player Bob's turn",
        "player Bob's turn should be over",
        "player Bob should be skipped",
        "the system should not accept the raise",
        "the system should accept Bob's raise",
        "the raise should be accepted as a call",
        "Bob should never be offered a raise",
        "player Bob should be forced to raise",
        "player Bob should fold",
        "the amount to call for Cy should be 5",
        "Ann should be the last active player",
    ],
)
def test_no_word_that_makes_a_step_false_is_passed_over(check):
    assert outcome("When Ann raises to 6", "Then the pot is 9", f"And {check}")[0] == "failed"


def test_no_pattern_fits_where_there_are_no_words():
    pieces = [(pattern, result) for pattern, result in rules_in("rewrites.txt")]
    pieces += [(one.rstrip("?"), result) for line, result in rules_in("meanings.txt") for one in line.split(" + ")]
    assert [pattern for pattern, result in pieces if compiled(pattern, result).search(" ")] == []


@pytest.mark.parametrize(
    "cards",
    ["the Ace of Spades and the ten of hearts", "A-S, 10-H", "♠A ♥10", "A♤ T♡", "SA HT", "'As' and 'Th'", '"as th"'],
)
def test_cards_in_any_usual_spelling(cards):
    assert outcome(f"Given Ann holds {cards}", 'Then the ruling at "/players/0/cards" is ["As", "Th"]')[0] == "passed"


CARDS = "Given Ann holds As Ad and Bob holds Ks Kd\nAnd the board is 2c 7d 9h Js 3s\n"


@pytest.mark.parametrize(
    ("steps", "unsaid"),
    [
        ("Given the players are Ann and Bob\nThen the pot is 3", "the blinds"),
        (f"{CARDS}Then Ann wins 4", "the blinds"),
        (f"{CARDS}And the blinds are 1/2\nWhen the hand goes to showdown\nThen Ann wins 4", "the betting"),
        (
            "Given Ann has pocket threes\nAnd the board is 2s 7s 9s Js Kd\nThen Ann has a pair",
            "the suits of Ann's pair",
        ),
    ],
)
def test_a_check_cannot_rest_on_what_is_not_stated(steps, unsaid):
    assert alone(steps) == ("failed", f"this depends on {unsaid}, which the scenario does not state")


def test_a_stated_pot_is_won_on_top_of_the_stacks():
    steps = f"{CARDS}And everyone has 50\nAnd the pot is 101\nThen Ann wins 101 and Ann has {{}} and Bob has 50"
    assert [alone(steps.format(stack))[0] for stack in (151, 150)] == ["passed", "failed"]


def test_the_stakes_of_a_limit_game_need_its_blinds():
    steps = "Given a 10/20 limit game {}\nAnd 3 players\nThen the minimum raise is to 20"
    assert alone(steps.format("with blinds of 5/10")) == ("passed", None)
    assert alone(steps.format(""))[1].startswith('this is ambiguous; write "a fixed-limit game with blinds of 10/20"')


def test_cards_that_are_only_compared_win_no_chips():
    status, reason = alone("Given Ann holds As Ad 2c 7d 9h and Bob holds Ks Kd 2d 7h 9s\nThen Ann wins 0")
    assert (status, "only compared" in reason) == ("failed", True)


def test_a_hint_has_a_telling_word_in_common():
    assert outcome("When I juggle")[1] == "unknown phrase; no phrase is like it"


@pytest.mark.parametrize(
    "step",
    [
        "the following actions occur:\n| player | action |\n| Bob | folds |",
        "the following players receive:\n| player | amount |\n| Ann | 194 |",
        "the results are:\n| player | amount |\n| Ann | 194 |",
        "the stacks are not:\n| player | stack |\n| Ann | 194 |",
        "the starting stacks are:\n| player | stack |\n| Ann | 194 |",
        "the stacks on the flop are:\n| player | stack |\n| Ann | 194 |",
        "the stacks are:\n| player | stack | mood |\n| Ann | 194 | calm |",
        "the winners are:\n| player | stack |\n| Ann | 194 |",
    ],
    ids=lambda step: step.partition(":")[0],
)
def test_no_word_or_column_of_a_table_is_passed_over(step):
    assert outcome("When Ann raises to 6", "Then the pot is 9", f"And {step}")[0] == "failed"
