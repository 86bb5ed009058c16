"""A run against a baseline. A failure is known by its scenario's name, its step and its reason, not by its line."""

from collections.abc import Iterable, Iterator

from holdem_referee.reporting.baseline import Baseline, Listed, NotABaselineError
from holdem_referee.scenarios.reader import Scenario
from holdem_referee.scenarios.reports.summary import Report, safe
from holdem_referee.scenarios.runner import Outcome


def failures_in(item: object) -> Iterator[Listed]:
    """For one of the `scenarios` of a JSON report."""
    match item:
        case {"status": "failed", "name": str(name), "step": {"text": str(text)}, "reason": str(reason)}:
            yield _listed(name, text, reason)
        case {"status": "failed", "name": str(name), "step": None, "reason": str(reason)}:
            yield _listed(name, "", reason)
        case {"status": "passed" | "skipped"}:
            pass
        case _:
            raise NotABaselineError


def _listed(name: str, text: str, reason: str) -> Listed:
    return Listed(name, text, reason.partition("\n")[0])


def against_baseline(report: Report, baseline: Baseline, written: Iterable[Scenario]) -> Report:
    """A scenario that is still `written`, but was left out or skipped, has not shown that its failure is gone."""

    def marked(outcome: Outcome) -> Outcome:
        if outcome.status != "failed":
            return outcome
        failure = _listed(outcome.scenario.name, outcome.step.text if outcome.step else "", safe(outcome.reason or ""))
        return outcome._replace(known=baseline.knows(failure))

    outcomes = [marked(outcome) for outcome in report.outcomes]
    tried = {outcome.scenario.name for outcome in outcomes if outcome.status != "skipped"}
    untried = {scenario.name for scenario in written} - tried
    return Report(report.subject, outcomes, [each for each in baseline.gone() if each.subject not in untried])
