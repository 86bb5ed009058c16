"""What a conformance run found."""

from collections import Counter
from dataclasses import dataclass, replace
from typing import Literal, NamedTuple

from holdem_referee.conformance.judging.blame import Finding
from holdem_referee.conformance.judging.checker import Difference
from holdem_referee.conformance.judging.coverage import Side
from holdem_referee.conformance.judging.settings import Excuse
from holdem_referee.conformance.judging.shrinker import size
from holdem_referee.conformance.protocol import Hello, Json
from holdem_referee.conformance.question import Question
from holdem_referee.conformance.referee import CATALOGUE
from holdem_referee.documents.house import House
from holdem_referee.reporting.baseline import Baseline, Listed
from holdem_referee.scenarios.writer import scenario_for

Status = Literal["passed", "failed", "not_covered"]
ANY_RULES = "*"
"""In a baseline, the rules of an error that lists none."""


class Example(NamedTuple):
    question: Question
    message: str
    answer: Json | None  # None if the engine gave none
    gherkin: str

    @classmethod
    def of(cls, difference: Difference, rule: str | None = None) -> "Example":
        question, reply = difference.question, difference.reply
        title = CATALOGUE[rule].title if rule else "A hand that the engine got wrong"
        gherkin = scenario_for(title, rule or "conform", question.hand, question.expected)
        return cls(question, difference.message, None if reply.error else reply.answer, gherkin)


class RuleResult(NamedTuple):
    id: str
    title: str
    status: Status
    hands: int  # whose answers showed a side of it, or showed it broken
    sides: list[Side]
    failures: int = 0
    example: Example | None = None
    excused_by: Excuse | None = None
    reason: str | None = None  # why it is not covered
    known: bool = False  # the baseline lists its failure


class Problem(NamedTuple):
    """Hands that fail the run but no rule: they got no answer, or a wrong one that no failed rule explains."""

    kind: str  # `difference`, or that of an `EngineError`
    hands: int
    rules: list[str]  # that they all turn on
    example: Example
    known: bool = False


class _Sort(NamedTuple):
    """What tells one problem from another."""

    kind: str
    rules: frozenset[str]
    message: str

    def includes(self, other: "_Sort") -> bool:
        """A hand that only has more rules in play is taken for the same problem, and so is the same standard error."""
        same_rules = self.rules in (other.rules, {ANY_RULES}) or frozenset() < self.rules < other.rules
        return self.kind == other.kind and (same_rules or (self.message == other.message and "\n" in self.message))


def problems(findings: list[Finding]) -> list[Problem]:
    groups: dict[_Sort, list[Finding]] = {}
    for one in sorted(findings, key=lambda one: (len(one.shrunk.in_play.rules), size(one.shrunk.question))):
        own = _Sort(one.shrunk.kind, one.shrunk.in_play.rules, one.shrunk.message)
        groups.setdefault(next((sort for sort in groups if sort.includes(own)), own), []).append(one)
    return [
        Problem(sort.kind, len({one.number for one in group}), sorted(sort.rules), Example.of(group[0].shrunk))
        for sort, group in groups.items()
    ]


@dataclass(frozen=True)
class Results:
    hello: Hello
    seed: int
    house: House
    hands: int
    random_hands: int  # of those
    unsupported: Counter[str]  # by the engine's reason
    problems: list[Problem]
    stopped: str | None  # why the run ended early
    rules: list[RuleResult]
    gone: list[Listed] | None = None  # failures in the baseline whose rules pass; None without a baseline

    def having(self, status: Status) -> list[RuleResult]:
        return [rule for rule in self.rules if rule.status == status]

    @property
    def known(self) -> list[RuleResult]:
        return [rule for rule in self.rules if rule.known]

    @property
    def fails(self) -> bool:
        return self.having("failed") != self.known or not all(problem.known for problem in self.problems)

    def against(self, baseline: Baseline) -> "Results":
        """A failure is gone only when its rule has passed, and not when the run has left the rule out."""
        listed = list(baseline.gone())
        failed = {one.subject for one in listed if one.finding == "failed"}
        earlier = [_Sort(one.finding, frozenset(one.subject.split()), one.detail) for one in listed]
        earlier += [_Sort("difference", frozenset([rule]), "") for rule in failed]
        rules = [rule._replace(known=rule.status == "failed" and rule.id in failed) for rule in self.rules]
        sorts = ((one, _Sort(one.kind, frozenset(one.rules), one.example.message)) for one in self.problems)
        problems = [one._replace(known=any(sort.includes(own) for sort in earlier)) for one, own in sorts]
        gone = [Listed(rule.id, "failed") for rule in self.having("passed") if rule.id in failed]
        return replace(self, rules=rules, problems=problems, gone=gone)
