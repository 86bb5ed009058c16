"""Runs a scenario and says how it went."""

from collections.abc import Iterator
from contextlib import suppress
from typing import Literal, NamedTuple

from holdem_referee.scenarios.answer import Referee, Respondent
from holdem_referee.scenarios.errors import StepError, UnanswerableError, UnknownPhraseError
from holdem_referee.scenarios.phrases.no_betting import only_compares
from holdem_referee.scenarios.play import Play
from holdem_referee.scenarios.reader import Scenario, Step
from holdem_referee.scenarios.step_runner import StepRunner, read_step

DRY_RUN = "it was only read"


class UnknownStep(NamedTuple):
    step: Step
    reason: str


class Outcome(NamedTuple):
    scenario: Scenario
    status: Literal["passed", "failed", "skipped"]
    step: Step | None = None
    reason: str | None = None
    unknown: tuple[UnknownStep, ...] = ()
    """Every step that could not be read. The first is also `step`."""
    known: bool = False
    """It failed in a way that the baseline lists."""


def dry_run(scenario: Scenario) -> Outcome:
    if unknown := tuple(unknown_steps(scenario)):
        return Outcome(scenario, "failed", *unknown[0], unknown)
    return Outcome(scenario, "skipped", None, DRY_RUN)


def run(scenario: Scenario, referee: Referee | Respondent) -> Outcome:
    """A scenario passes only if it has a check and every check was answered. A failure outranks a skip."""
    if (read := dry_run(scenario)).unknown:
        return read
    play = Play(referee, scenario.house)
    steps = StepRunner(play, scenario.steps_file)
    try:
        for step in scenario.steps:
            steps.perform(step, step.text, step.stands_for, step.block)
        steps.finish()
    except UnanswerableError as reason:
        return Outcome(scenario, "skipped", play.step, str(reason))
    except StepError as reason:
        return Outcome(scenario, "failed", play.step, str(reason) + _unmentioned_mistake(play, str(reason)))
    return Outcome(scenario, "passed")


def strictly(outcome: Outcome) -> Outcome:
    if outcome.status != "skipped":
        return outcome
    return outcome._replace(status="failed", reason=f"not checked: {outcome.reason}")


def _unmentioned_mistake(play: Play, reason: str) -> str:
    """A step may play an illegal action. When that was a slip, such as a fold left out, it explains the failure."""
    if "the blinds" in play.assumed and "does not state" not in reason:
        return "\nnote: the scenario states no blinds, so 1/2 were tried"
    with suppress(StepError):
        for violation in [] if only_compares(play) else play.so_far()["violations"][:1]:
            if violation["rule"] not in reason:
                return f"\nnote: the hand breaks {violation['rule']}: {violation['message']}"
    return ""


def unknown_steps(scenario: Scenario) -> Iterator[UnknownStep]:
    for step in scenario.steps:
        try:
            read_step(step.text, step.stands_for, step.block, scenario.steps_file)
        except UnknownPhraseError as reason:
            yield UnknownStep(step, str(reason))
