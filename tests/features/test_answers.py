"""A deployed service's malformed answer fails the scenario with its cause, and a bug of ours is not taken for one."""

import json

import pytest

from holdem_referee.conformance.gherkin import referees
from holdem_referee.scenarios.reader import read_feature
from holdem_referee.scenarios.runner import run
from tests.features.verifying import feature

[SCENARIO] = read_feature(feature("When Ann calls", "Then the pot is 5", "And it is Bob's turn"), "-")


def against(tamper, status=200):
    def post(path, body):
        return status, json.dumps(tamper(referees.built_in(json.loads(body), None))).encode()

    outcome = run(SCENARIO, referees.over_http(post))
    return outcome.status, outcome.reason


def without(key):
    return lambda ruling: {name: value for name, value in ruling.items() if name != key}


@pytest.mark.parametrize(
    ("tamper", "cause"),
    [
        (without("pot"), "it has nothing at /pot"),
        (lambda ruling: ruling | {"pot": "five"}, "/pot cannot be 'five'"),
        (lambda ruling: ruling | {"pot": None}, "/pot cannot be null"),
        (lambda ruling: ruling | {"pot": 1e300}, "/pot cannot be '1E+300'"),
        (lambda ruling: ruling | {"next": []}, "/next cannot be '[]'"),
        (lambda ruling: ruling | {"next": {"player": "Bob"}}, "it has nothing at /next/options"),
        (lambda ruling: ruling | {"players": [{"name": 3}]}, "/players/0/name cannot be '3'"),
        (lambda ruling: ruling | {"actions": []}, "it does not have one entry for each action that was sent"),
    ],
)
def test_a_malformed_answer_is_named(tamper, cause):
    assert against(tamper) == ("failed", f"the service's answer is malformed: {cause}")


def test_a_refusal_with_no_faults_is_malformed():
    assert against(lambda ruling: {}, 422) == ("failed", "the service's answer is malformed: it has nothing at /errors")


def test_another_release_may_have_other_fields():
    assert against(lambda ruling: without("next_hand")(ruling) | {"mood": [1]}) == ("passed", None)


def test_a_bug_of_ours_is_not_a_failed_scenario():
    with pytest.raises(KeyError):
        run(SCENARIO, lambda hand, viewer: {}["ours"])
