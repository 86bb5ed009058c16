"""Each form reads its own words and no other form does, and a step that cannot be read gets help."""

import random
import re

import pytest

from holdem_referee.conformance.gherkin import referees
from holdem_referee.scenarios.errors import UnknownPhraseError
from holdem_referee.scenarios.language.forms import FORMS
from holdem_referee.scenarios.language.grammar import BLANK
from holdem_referee.scenarios.language.steps import read
from holdem_referee.scenarios.reader import read_feature
from holdem_referee.scenarios.runner import run
from tests.core.samples import SCALE
from tests.features.verifying import feature, outcome, outcomes, verify

PHRASES = [form for form in FORMS if form.part in ("Given", "When", "Then") and not form.readings]
SAMPLES = {
    "NAME": "Ann",
    "NOUN": "online",
    "TEXT": '"Big Al"',
    "NUMBER": "7",
    "ORDINAL": "2nd",
    "CARD": "Ks",
    "RANK": "aces",
    "JSON": "4",
}


def name_of(form):
    return form.meaning.__name__


def some_wording(template, dice):
    if template in SAMPLES:
        return SAMPLES[template]
    template = f"({template})"
    while group := re.search(r"\(([^][()]*)\)|\[([^][()]*)\]", template):
        choices = (group[1] or group[2]).split("|")
        chosen = "" if group[2] and dice.random() < 0.5 else dice.choice(choices)
        template = template[: group.start()] + chosen + template[group.end() :]

    def filled(blank):
        forms = [form for form in FORMS if form.part == blank["part"] and not form.readings]
        items = [dice.choice(dice.choice(forms).templates) for _ in range(2 if blank["many"] == "..." else 1)]
        return " and ".join(some_wording(item, dice) for item in items)

    return BLANK.sub(filled, template)


@pytest.mark.parametrize("form", [form for form in FORMS if form in PHRASES or form.part == "decision"], ids=name_of)
def test_an_example_is_read_by_its_own_form(form):
    if not form.readings:
        assert form in [node.form for clause in read(form.example, form.part) for node in clause.node.nodes]


def test_no_wording_of_a_form_has_another_meaning():
    dice, wrong = random.Random(1), []
    for form in PHRASES * SCALE:
        text = " ".join(some_wording(dice.choice(form.templates), dice).split())
        if text.startswith("the next player is") and name_of(form) == "position_of":
            continue  # it also says whose turn it is, and is rightly refused as ambiguous
        if "big blinds an ante" in text:
            continue  # which is rightly taken for a big blind ante
        if re.search("7 of (club|diamond|heart|spade)", text):
            continue  # and this for a card
        try:
            meanings = [clause.node.form for clause in read(text, form.part)]
        except UnknownPhraseError as error:
            wrong.append(f"{name_of(form)}: {text}: {error}"[:260].split("\n")[0])
        else:
            wrong += [f"{name_of(form)}: {text}: {[*map(name_of, meanings)]}"] * (meanings != [form])
    assert not wrong, "\n".join(wrong)


@pytest.mark.parametrize(
    ("step", "readings"),
    [
        ("When Ann raises 6", '"raises to 6" or "raises by 6"'),
        ("Then the minimum raise is $4", '"the minimum raise is to $4" or "the minimum raise is by $4"'),
        ("Then Ann and Bob win 10", '"... win 10 each" or "... split a pot of 10"'),
        ("Then the raise stands", '"raise is legal" or'),
        ("When Ann raises to €1.500", '"€1500" or "1.500"'),
    ],
)
def test_an_ambiguous_step_offers_its_readings(step, readings):
    status, reason = outcome(step)
    assert status == "failed"
    assert reason.startswith(f"this is ambiguous; write {readings}")


@pytest.mark.parametrize(
    ("step", "nearest"),
    [
        ("When Ann riases to 6", "Ann raises to 6"),
        ("When Dave checks quietly", "Ann checks"),
        ("Given the blinds climb to 5/10", "the blinds are 50/100"),
        ("Given Ann was handed Ah Kd", "Ann holds As Qs"),
        ("Then the pot swells to 9", "the pot is 13"),
        ("Then the hand is leagal", "the hand is legal"),
        ("Then Cy pockets the odd chip", "Cy gets the odd chip"),
    ],
)
def test_an_unknown_phrase_gets_the_nearest(step, nearest):
    status, reason = outcome(step)
    assert status == "failed"
    assert nearest in reason.removeprefix("unknown phrase; the nearest is: ").split("\nor: ")


def test_the_clause_that_is_unknown_is_named():
    assert outcome("When Ann calls, Bob dances and Cy checks")[1].startswith('unknown phrase from "Bob dances and')


def test_one_run_reports_every_unknown_step():
    text = feature("When Ann dances", "Then the pot is 99", "And Bob sings", "Scenario: More", "When Cy raises 6")
    assert [[step["line"] for step in each["unknown_steps"]] for each in outcomes(text)] == [[7, 9], [11]]
    assert re.findall(r"line (\d+)", verify("-", input=text).stdout) == ["7", "9", "11"]


@pytest.mark.parametrize(
    ("step", "place"),
    [
        ("the stacks are Ann 5, Bob 7", "Given"),
        ("Ann has As Kd", "Given"),
        ("player Ann should call 2", "When"),
        ("Ann should call 2", "When"),
        ("Ann raised to 6", "When"),
        ("the hand is checked down", "When"),
    ],
)
def test_what_checks_nothing_cannot_pass_for_a_check(step, place):
    status, reason = outcome("Then the hand is legal", f"And {step}")
    assert status == "failed"
    assert f"checks nothing, so it belongs after {place}; the nearest check is: " in reason


def test_curly_quotes_and_odd_spaces_are_read_but_a_quoted_name_is_kept():
    assert outcome(
        'Given the players are "Big  Al" and Bob with 200 each',
        'When "Big  Al"  raises\N{NO-BREAK SPACE}to\t3',
        "Then the last action breaks \N{LEFT DOUBLE QUOTATION MARK}raise.minimum\N{RIGHT DOUBLE QUOTATION MARK}",
        "And it is Bob\N{RIGHT SINGLE QUOTATION MARK}s turn",
        'And the ruling at "/players/0/name" is "Big  Al"',
    ) == ("passed", None)


@pytest.mark.parametrize(
    "names",
    [
        ("button", "sb", "bb"),
        ("BB", "Button", "UTG"),
        ("House", "Everyone", "Nobody"),
        ("a", "b", "c"),
        ("Will", "Chip", "A"),
        ("J.R.", "As", "Big-Stack"),
        ("Player", "Max", "He"),
        ("raise", "call", "fold"),
    ],
)
def test_a_player_may_be_named_with_any_word(names):
    steps = (
        "Given the players are {0}, {1} and {2} with 200 each",
        "And the stacks are {0} 100, {2} 50",
        "And {1} has the button",
        "When {1} raises to 6, {2} folds",
        "Then it is {0}'s turn",
        "When {0} folds",
        "Then {1} wins 5",
        "And the final stacks are {0} 98, {1} 203, {2} 49",
    )
    assert outcome(*(step.format(*names) for step in steps)) == ("passed", None)


@pytest.mark.parametrize(
    ("step", "reason"),
    [
        ("Given Di holds As Ad", "Di is not among the players"),
        ("When Di calls", "'Di' is not one of the players"),
        ("Given Ann holds As Ad, Ann holds Ks Kd", "Ann is named twice"),
        ("Given the stacks are Ann 5, Ann 6", "Ann is named twice"),
        ("When rake calls", "unknown phrase"),
        ("When the buton calls", "unknown phrase"),
        ("Given 6 players\nWhen EP folds", "'EP' is not one of the players"),
        ("Given the table is:", "needs a table"),
        ("Given the pot is 3\n| a |", "takes no table"),
        ('Given the hand document has:\n"""\n{\n"""', "is not JSON"),
        ('Given the hand document has:\n"""\n{"players": []}\n"""', "no players are stated yet"),
        ('Given the hand document has:\n"""\n{"players": 3}\n"""', "wrong shape"),
        ("Given the viewer is Di", "Di"),
        ("When " + "Ann folds, " * 200, "at most 2000 characters"),
        ("When " + "Ann folds, " * 150 + "Bob dances", 'unknown phrase from "Bob dances"'),
        ("When the cutoff folds", "at this table of 3, nobody is CO"),
        ("When the hand is checked down", "this cannot be played"),
        ("When Ann raises to 6, Bob calls, Cy calls and everyone else folds", "none of these players is to act"),
        ("When Ann calls and the hand goes to showdown", "Bob is still to act"),
        ("Given Ann is the big blind and Bob is the small blind", "cannot sit as stated"),
        ("Given 2 players\nAnd Di has 5, Ed has 5 and Flo has 5", "there is no seat left for Flo"),
        ("Given the turn is 2c", "state the cards that come before the turn"),
        ("Given 99 players", "a table has from 2 to 22 players"),
        ("Then Bob cannot raise", "the player to act: expected Bob, got Ann"),
        ("Then no rake is taken", "the hand waits for an action from Ann"),
    ],
    ids=lambda text: text[:40],
)
def test_a_step_that_makes_no_sense_says_why(step, reason):
    status, said = outcome(step, "Then the hand is legal")
    assert status == "failed"
    assert reason in said


def test_a_failure_points_out_an_illegal_action_that_may_explain_it():
    reason = outcome("When Bob calls", "Then the pot is 99")[1]
    assert reason.split("\n")[1].startswith("note: the hand breaks turn.order: Bob")


def test_a_step_that_cannot_be_played_skips_the_checks_after_it():
    [scenario] = read_feature(feature("Given Cy sits out", "When the next hand is seated", "Then the pot is 9"), "-")
    found = run(scenario, lambda hand, viewer: referees.built_in(hand, viewer))
    assert (found.status, found.step.line) == ("skipped", 8)


def test_set_up_that_had_to_wait_fails_at_its_own_line():
    [scenario] = outcomes(feature("Given Di has 50", "And the ante is 1", "Then the hand is legal"))
    assert scenario["step"]["line"] == 7
