"""For programs."""

from collections.abc import Iterator

from holdem_referee.conformance.protocol import Json
from holdem_referee.conformance.results import ANY_RULES, Example, Problem, Results, RuleResult
from holdem_referee.documents.jsonio import dump_json
from holdem_referee.reporting.baseline import Listed, NotABaselineError
from holdem_referee.version import __version__


def write(results: Results) -> bytes:
    hello, gone = results.hello._asdict(), results.gone
    report = {
        "engine": hello.pop("name"),
        "plays": hello,
        "seed": results.seed,
        "profile": results.house.profile,
        "settings": results.house.overrides,
        "version": __version__,
        "summary": {
            "hands": results.hands,
            "random_hands": results.random_hands,
            "unsupported": results.unsupported.total(),
            **{status: len(results.having(status)) for status in ("passed", "failed", "not_covered")},
        },
        "baseline": None if gone is None else {"known": len(results.known), "gone": [one._asdict() for one in gone]},
        "stopped": results.stopped,
        "errors": [_problem(one) for one in results.problems if one.kind != "difference"],
        "unexplained": [_problem(one) for one in results.problems if one.kind == "difference"],
        "rules": [_rule(rule) for rule in results.rules],
    }
    return dump_json(report, indent=True).rstrip() + b"\n"


def failures_listed(rule: object) -> Iterator[Listed]:
    """Of one item of `rules` in an earlier report."""
    match rule:
        case {"id": str(subject), "status": str(status)}:
            yield from [Listed(subject, status)] if status == "failed" else ()
        case _:
            raise NotABaselineError


def problems_listed(problem: object) -> Iterator[Listed]:
    """Of one item of `errors` or `unexplained` in an earlier report."""
    match problem:
        case {"kind": str(kind), "rules": list(rules), "message": str(message)}:
            yield Listed(" ".join(map(str, rules)), kind, message)
        case {"kind": str(kind)}:
            yield Listed(ANY_RULES, kind)
        case _:
            raise NotABaselineError


def _rule(rule: RuleResult) -> Json:
    written = {"example": rule.example and _example(rule.example), "sides": [side._asdict() for side in rule.sides]}
    return rule._asdict() | written | {"excused_by": rule.excused_by and rule.excused_by._asdict()}


def _problem(problem: Problem) -> Json:
    return {key: value for key, value in problem._asdict().items() if key != "example"} | _example(problem.example)


def _example(example: Example) -> Json:
    return {
        "message": example.message,
        "hand": example.question.hand,
        "expected": example.question.expected,
        "answer": example.answer,
        "gherkin": example.gherkin,
    }
