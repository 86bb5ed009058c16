"""`holdem-referee verify --engine`."""

import json
from pathlib import Path

import pytest

from holdem_referee.conformance import engine as engines
from holdem_referee.conformance.canonical import canonical
from holdem_referee.conformance.gherkin.engines import PATIENCE
from holdem_referee.conformance.process import Process
from holdem_referee.conformance.question import Question
from holdem_referee.scenarios.library import FEATURES
from holdem_referee.scenarios.writer import scenario_for
from tests.conformance.commands import ADAPTERS, python
from tests.features.engine import RefereeAdapter
from tests.features.verifying import TABLE, outcome, outcomes, verify

SHOWDOWN = (
    "Given Ann holds As Ad, Bob holds Ks Kd\nAnd the board is 2c 7d 9h Js 3s\nAnd the stacks are Bob 50\n"
    "And the rake is 1%\nWhen Ann raises to 100, Bob calls, Cy folds\n"
)
CHECKED_DOWN = "When Ann folds, Bob calls, Cy checks\nAnd Bob and Cy check the flop, turn and river\n"
FOURTH_RAISE = (
    "Given a fixed-limit game with blinds of 1/2\nWhen Ann, Bob and Cy raise\n{}Then if Ann raises, that is legal"
)
TDA = 'Given the profile is "tda-2024"\n'


@pytest.fixture(autouse=True)
def in_process(monkeypatch):
    """A command of the form `referee:FAULT` starts no process."""

    def start(command):
        return RefereeAdapter(command.removeprefix("referee:")) if command.startswith("referee:") else Process(command)

    monkeypatch.setattr(engines, "Process", start)


def engine(fault=""):
    return "--engine", f"referee:{fault}"


def ours(*names):
    return [FEATURES / f"{name}.feature" for name in names]


def results(scenarios, *options):
    text = TABLE + "".join(f"Scenario: {number}\n{steps}\n" for number, steps in enumerate(scenarios))
    return [(scenario["status"], scenario["reason"]) for scenario in outcomes(text, *options)]


def statuses(scenarios, *options):
    return [status for status, _ in results(scenarios, *options)]


def rules_by_status(*options):
    result = verify("--report", "json", *options)
    rules = json.loads(result.stdout)["rules"]
    kinds = ("passed", "failed", "skipped")
    return result.exit_code, {kind: {rule["id"] for rule in rules if rule["status"] == kind} for kind in kinds}


def test_most_of_our_scenarios_run_against_the_referees_adapter_and_none_fails():
    result = verify("--report", "json", "--engine", python(str(ADAPTERS / "referee_adapter.py")))
    report = json.loads(result.stdout)
    assert (result.exit_code, report["summary"]["failed"]) == (0, 0)
    assert report["summary"]["passed"] >= 826
    assert sum(rule["status"] == "passed" for rule in report["rules"]) >= 55


def test_an_engine_that_declares_less_fails_nothing():
    status, rules = rules_by_status(
        *ours("deck", "button", "fixed-limit", "pot-limit"), *engine("ignores-house-rules"), "--profile", "standard"
    )
    assert (status, rules["failed"]) == (0, set())
    assert {"limit.cap", "limit.fixed", "limit.half-bet", "limit.pot"} <= rules["passed"]
    assert {"deal.burn", "button.moves"} <= rules["skipped"]


def test_a_fault_fails_its_rule():
    status, rules = rules_by_status(
        *ours("raising"), *engine("takes-short-raises"), "--rule", "raise.minimum", "--rule", "bet.minimum"
    )
    assert (status, rules["failed"]) == (1, {"raise.minimum"})


@pytest.mark.parametrize("fault", ["says-nothing", "declines"])
def test_an_engine_that_tells_nothing_passes_nothing(fault):
    status, rules = rules_by_status(*ours("raising", "pots"), *engine(fault))
    assert (status, rules["passed"], rules["failed"]) == (2, set(), set())


def test_the_engine_is_held_to_the_scenario_and_not_to_the_referee():
    true_and_false = [
        ("When Ann raises to {}\nThen the hand is legal", 4, 3),
        ('When Ann raises to {}\nThen the last action breaks "raise.minimum"', 3, 4),
        ("When Ann raises to {}, Bob checks\nThen the 1st action is legal", 4, 3),
        ("When Ann raises to {}, Bob folds\nThen the 1st action is the first illegal one", 3, 4),
        ("Then if Ann raises to {}, that is legal", 4, 3),
        ('Then if Ann raises to {}, that breaks "raise.minimum"', 3, 4),
        ("Then it is {}'s turn", "Ann", "Bob"),
        ("When Ann folds, Bob {}\nThen nobody is to act", "folds", "calls"),
        ("When Ann folds\nThen Bob may fold, call {} or raise to between 4 and 200", "2.0", 3),
        ("Then Ann may fold, call 2 or raise to between {} and 200", 4, 5),
        (SHOWDOWN + "Then the pots are {} for Ann and Bob", 102, 110),
        (SHOWDOWN + "Then Ann wins {}", 101, 102),
        (SHOWDOWN + "Then the final stacks are Ann {}", 251, 252),
        (CHECKED_DOWN + "Then the showdown order is {}", "Bob and Cy", "Cy and Bob"),
    ]
    scenarios = [steps.format(value) for steps, *values in true_and_false for value in values]
    assert statuses(scenarios, *engine()) == ["passed", "failed"] * len(true_and_false)


def test_what_an_engine_cannot_answer_is_skipped_with_what_the_adapter_could_add():
    reasons = {
        "Then there are no notes\nAnd it is Ann's turn": "only a referee tells `notes`",
        "When Ann raises to 3\nThen it is Bob's turn": "stops at the first illegal action",
        "When Ann raises to 3\nThen if Bob calls, that is legal": "stops at the first illegal action",
        'When Ann raises to 3, Bob checks\nThen the last action breaks "check.facing-bet"': "stops at the first",
        'Then if Ann bets 6, that breaks "bet.facing-bet"': "could declare `wording`",
        'When Ann goes all-in for 9\nThen the last action breaks "wager.stack"': "is in the record",
        "Given a pot-limit game with blinds of 1/2\nThen it is Ann's turn": "could declare `pot_limit`",
        "Given the ante is 1\nThen it is Ann's turn": "could declare `ante`",
        'Given Ann holds As As\nThen the set-up breaks "deck.unique"': "could declare `set_up`",
        SHOWDOWN + "Then Ann has a pair": "could answer `showdown_hands[].category`",
        CHECKED_DOWN + "Then Bob wins 4": "never waits",
    }
    for (status, said), reason in zip(results(reasons, *engine("narrow")), reasons.values(), strict=True):
        assert (status, reason in said) == ("skipped", True), (reason, said)


def test_chips_that_no_answer_states_are_read_from_the_stacks():
    checks = [SHOWDOWN + "Then the house takes 1\nAnd Ann gets 50 back", "When Ann calls\nThen the pot is 5"]
    assert statuses([*checks, SHOWDOWN + "Then the house takes 2"], *engine()) == ["passed", "passed", "failed"]
    assert statuses(checks, *engine("pockets-a-chip")) == ["failed", "failed"]


def test_an_engine_that_differs_from_the_referee_passes_a_scenario_that_says_so():
    assert statuses(["When Ann raises to 3\nThen the hand is legal"], *engine("takes-short-raises")) == ["passed"]
    stacks = [SHOWDOWN + f"Then Ann wins {won}" for won in (100, 101)]
    assert statuses(stacks, *engine("pockets-a-chip")) == ["passed", "failed"]


def test_what_follows_a_mistake_is_left_to_the_referee_once_the_engine_has_refused_it():
    steps = 'When Ann raises to 3\nThen the last action breaks "raise.minimum"\nAnd it is Bob\'s turn'
    assert statuses([steps], *engine()) + statuses([steps], *engine("takes-short-raises")) == ["passed", "failed"]


def test_stacks_that_are_left_out_are_deep():
    steps = "Given a $0.50/$1 game with 3 players\nWhen the button raises to $3\nThen it is the {} blind's turn"
    text = "Feature: Ours\n" + "".join(f"Scenario: {blind}\n{steps.format(blind)}\n" for blind in ("small", "big"))
    assert [scenario["status"] for scenario in outcomes(text, *engine())] == ["passed", "failed"]


def test_options_that_are_told_in_part_can_fail_a_check_but_not_pass_it():
    steps = [
        "Then Ann may fold, call 2 or raise to between 4 and 200",
        "Then Ann may check or raise to between 4 and 200",
    ]
    assert statuses(steps, *engine("only-checks")) == ["failed", "skipped"]


def test_cents_are_sent_as_whole_chips():
    steps = (
        "Given a no-limit game with blinds of 0.05/0.10\nThen Ann may fold, call {} or raise to between 0.20 and 200"
    )
    assert statuses([steps.format("0.10"), steps.format("0.11")], *engine()) == ["passed", "failed"]


def test_a_failure_outranks_a_skip():
    assert outcome("Then there are no notes", "And it is Bob's turn", options=engine())[0] == "failed"


@pytest.mark.parametrize(
    ("options", "expected"),
    [
        ((), ["passed", "failed"]),
        (("--profile", "standard"), ["skipped", "failed"]),
        (("--profile", "tda-2024"), ["passed", "skipped"]),
    ],
)
def test_a_profile_skips_the_scenarios_that_need_other_house_rules(options, expected):
    assert statuses([FOURTH_RAISE.format(TDA), FOURTH_RAISE.format("")], *engine(), *options) == expected


def test_a_crash_fails_one_scenario_and_the_engine_is_restarted():
    heads_up = "Given the players are Ann and Bob with 9 each\nThen it is Ann's turn"
    (crashed, reason), after = results([heads_up, "Then it is Ann's turn"], *engine("crashes-heads-up"))
    assert (crashed, after) == ("failed", ("passed", None))
    assert "the dealer dropped the deck" in reason


@pytest.mark.parametrize(("fault", "reason"), [("crashes", "exited with status 1"), ("chatters", "not JSON")])
def test_an_engine_that_never_answers_is_given_up(fault, reason):
    found = results(["Then it is Ann's turn"] * (PATIENCE + 1), *engine(fault))
    assert [status for status, _ in found] == ["failed"] * PATIENCE + ["skipped"]
    assert reason in found[0][1]


def test_an_engine_that_hangs_is_timed_out():
    hangs = "--engine", "read hello; echo {}; sleep 60", "--timeout", "0.2"
    status, reason = outcome("Then it is Ann's turn", options=hangs)
    assert status == "failed"
    assert "no answer in 0.2 s" in reason


@pytest.mark.parametrize(("command", "reason"), [("no-such-adapter", "not found"), ("read x; echo hi", "not JSON")])
def test_an_engine_that_does_not_start_exits_2(command, reason):
    result = verify("--engine", command)
    assert result.exit_code == 2
    assert reason in result.stderr


@pytest.mark.parametrize("actions", [[], ["raise 3"], ["raise 200", "call 200", "fold"]])
def test_a_written_scenario_passes_against_the_referee_and_an_engine(actions):
    names = ["Big | Al", "and", 'Cy "C"']
    hand, _ = canonical(
        {
            "game": {"big_blind": 2, "rake": {"percent": 5, "cap": 3}},
            "button": 1,
            "players": [{"name": name, "stack": 200} for name in names],
            "actions": [
                dict(zip(("player", "action", "amount"), (name, *action.split()), strict=False))
                for name, action in zip(names, actions, strict=False)
            ],
        }
    )
    text = scenario_for("A hand", "raise.minimum", hand, Question(hand).expected)
    assert [each["status"] for options in ((), engine()) for each in outcomes(text, *options)] == ["passed"] * 2


def test_a_mistake_in_the_set_up_is_written_as_one():
    hand = {
        "game": {"big_blind": 2},
        "button": 1,
        "players": [{"name": "Ann"}, {"name": "Bob"}],
        "posts": [{"player": "Ann", "type": "straddle"}],
    }
    text = scenario_for("A hand", "straddle.allowed", hand, {"first_illegal_action": 0})
    assert 'Then the set-up breaks "straddle.allowed"' in text
    assert outcomes(text)[0]["status"] == "passed"


@pytest.mark.parametrize(("fault", "status"), [("only-stacks", 0), ("only-stacks-to-bob", 1)])
@pytest.mark.parametrize("name", ["wheel", "uncalled"])
def test_the_final_stacks_show_who_was_paid(name, fault, status):
    result = verify(Path(__file__).with_name("teams") / f"{name}.feature", *engine(fault))
    assert (result.exit_code, "0 skipped" in result.stdout) == (status, True)


def test_a_part_that_is_not_told_hides_no_wrong_payout():
    checks = ["Ann wins the main pot of 102", "Ann has a pair and Ann wins the pot", "the winner is Ann"]
    steps = [f"{SHOWDOWN}Then {check}" for check in checks]
    assert statuses(steps, *engine("only-stacks")) == ["skipped", "skipped", "passed"]
    assert statuses(steps, *engine("only-stacks-to-bob")) == ["failed"] * 3


def test_strict_fails_a_skip():
    status, reason = outcome(SHOWDOWN + "Then the main pot is 102", options=(*engine("only-stacks"), "--strict"))
    assert (status, reason.startswith("not checked: the adapter could answer `pots`")) == ("failed", True)


def test_a_showdown_with_no_game_is_played_for_an_engine_if_it_can_be():
    dealt = "Given Ann holds As Ad, Bob holds Ks Kd\nAnd the board is 2c 7d 9h Js 3s\nThen Ann wins"
    compared = "Given Ann holds As Ad 2c 7d 9h, Bob holds Ks Kd 2d 7h 9s\nThen Ann wins"
    text = f"Feature: F\nScenario: Dealt\n{dealt}\nScenario: Compared\n{compared}"
    assert [each["status"] for each in outcomes(text, *engine())] == ["passed", "skipped"]
    assert [each["status"] for each in outcomes(text, *engine("only-stacks-to-bob"))] == ["failed", "skipped"]
