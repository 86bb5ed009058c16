"""What `verify` found, and the counts that its reports share."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from holdem_referee.reporting.baseline import Listed
from holdem_referee.reporting.safe import printable
from holdem_referee.reporting.words import counted
from holdem_referee.rules.catalogue import CATALOGUE
from holdem_referee.scenarios.expansion import Feature, Step
from holdem_referee.scenarios.runner import Outcome

NO_RULE = "(no rule id)"
STATUSES = ("passed", "failed", "skipped")


class Report(NamedTuple):
    subject: str
    outcomes: Sequence[Outcome]
    gone: list[Listed] | None = None
    """With a baseline: the failures in it that did not happen again."""

    @property
    def known(self) -> int:
        return sum(outcome.known for outcome in self.outcomes)


def tally(outcomes: Sequence[Outcome]) -> dict[str, int]:
    counts = Counter[str](outcome.status for outcome in outcomes)
    return {status: counts[status] for status in STATUSES}


def totals(report: Report) -> str:
    counts = ", ".join(f"{count} {status}" for status, count in tally(report.outcomes).items())
    known = "" if report.gone is None else f"; {counted(report.known, 'failure')} known, {len(report.gone)} gone"
    return f"{counted(len(report.outcomes), 'scenario')} against {printable(report.subject)}: {counts}{known}"


def by_rule(outcomes: Sequence[Outcome]) -> list[dict[str, object]]:
    """In the catalogue's order. A rule has passed if none of its scenarios failed and at least one ran."""
    groups: dict[str, list[Outcome]] = {rule: [] for rule in [*CATALOGUE, NO_RULE]}
    for outcome in outcomes:
        for rule in outcome.scenario.rules or [NO_RULE]:
            groups[rule].append(outcome)
    rows: list[dict[str, object]] = []
    for rule, group in groups.items():
        counts = tally(group)
        if status := next((status for status in ("failed", "passed", "skipped") if counts[status]), None):
            rows.append({"id": None if rule == NO_RULE else rule, "status": status, **counts})
    return rows


def where(outcome: Outcome) -> str:
    return f"{outcome.scenario.file}:{outcome.scenario.line}"


def explain(outcome: Outcome) -> Iterator[str]:
    for step, reason in outcome.unknown or [(outcome.step, outcome.reason)]:
        if step:
            yield f"line {step.line}: {step.keyword} {step.text}"
        yield from (reason or "").split("\n")


def safe(reason: str) -> str:
    return "\n".join(map(printable, reason.split("\n")))


def by_feature(outcomes: Sequence[Outcome]) -> dict[Feature, list[Outcome]]:
    groups: dict[Feature, list[Outcome]] = {}
    for outcome in outcomes:
        groups.setdefault(outcome.scenario.feature, []).append(outcome)
    return groups


def step_results(outcome: Outcome) -> Iterator[tuple[Step, str, str | None]]:
    """Each step with its status, in Cucumber's words, and its reason. Only a scenario that passed is all green."""
    steps, unknown = outcome.scenario.steps, {step.line: reason for step, reason in outcome.unknown}
    at_fault = outcome.step or (steps[-1] if steps and outcome.status == "failed" else None)
    status = "passed" if outcome.status == "passed" or (at_fault and not unknown) else "skipped"
    for step in steps:
        if step.line in unknown:
            yield step, "undefined", safe(unknown[step.line])
        elif step is at_fault:
            yield step, outcome.status, safe(outcome.reason or "")
            status = "skipped"
        else:
            yield step, status, None
