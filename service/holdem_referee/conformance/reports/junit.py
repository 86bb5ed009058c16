"""For CI: a test case for each rule, and for each problem. A rule that is not covered is skipped."""

from holdem_referee.conformance.reports.wording import example_lines, heading, setting_advice
from holdem_referee.conformance.results import Example, Results, RuleResult
from holdem_referee.reporting.junit import JunitCase, suite_xml


def write(results: Results) -> bytes:
    properties = {"engine": results.hello.name, "seed": str(results.seed), "profile": results.house.profile or ""}
    properties |= {"stopped": results.stopped} if results.stopped else {}
    properties |= {"gone": ", ".join(listed.subject for listed in results.gone)} if results.gone else {}
    problems = [_failure(heading(one), one.kind, one.example, one.known, []) for one in results.problems]
    return suite_xml("conformance", [*map(_case, results.rules), *problems], properties=properties)


def _failure(name: str, kind: str, example: Example, known: bool, advice: list[str]) -> JunitCase:
    summary, details = example.message.partition("\n")[0], "\n".join([*advice, *example_lines(example)])
    if known:
        return JunitCase("conformance", name, "skipped", f"known: {summary}", details)
    return JunitCase("conformance", name, "failure", summary, details, kind)


def _case(rule: RuleResult) -> JunitCase:
    if rule.example:
        return _failure(rule.id, rule.id, rule.example, rule.known, setting_advice(rule))
    if rule.reason:
        return JunitCase("conformance", rule.id, "skipped", f"Not covered: {rule.reason}")
    return JunitCase("conformance", rule.id)
