"""What several reports say in the same words."""

from holdem_referee.conformance.results import Example, Problem, Results, RuleResult
from holdem_referee.documents.jsonio import dump_json
from holdem_referee.reporting.words import counted, listed

_KINDS = {"crash": "A crash", "timeout": "A time-out", "noise": "Noise", "bad_answer": "An unreadable answer"}
_MOST_REASONS = 5


def house_rules(results: Results) -> str:
    changes = [f"{name} = {one_line(value)}" for name, value in results.house.overrides.items()]
    return f"profile {results.house.profile}" + (f" with {listed(changes)}" if changes else "")


def totals(results: Results) -> str:
    passed, failed, other = (len(results.having(status)) for status in ("passed", "failed", "not_covered"))
    known = f" ({len(results.known)} known)" if results.known else ""
    unexplained = sum(problem.kind == "difference" for problem in results.problems)
    others = {"unexplained difference": unexplained, "error": len(results.problems) - unexplained}
    also = "".join(f", {counted(number, word)}" for word, number in others.items() if number)
    hands = counted(results.hands, "hand")
    return f"{counted(passed, 'rule')} passed, {failed} failed{known}, {other} not covered{also}, in {hands}"


def heading(problem: Problem) -> str:
    turning = f", in a hand that turns on {listed(problem.rules)}" if problem.rules else ""
    return _KINDS.get(problem.kind, "A difference that no failed rule explains") + turning


def setting_advice(rule: RuleResult) -> list[str]:
    if not rule.excused_by:
        return []
    settings, hands, tried = rule.excused_by
    changes = listed([f"{name} = {one_line(value)}" for name, value in settings.items()])
    return [
        f"A house file with {changes} would excuse {'this' if hands == tried else f'only {hands} of {tried} hands'}."
    ]


def remarks(results: Results) -> list[str]:
    """Why hands were not played."""
    lines = [results.stopped] if results.stopped else []
    declined = results.unsupported.most_common(_MOST_REASONS)
    lines += [f"The engine declined {counted(hands, 'hand')}: {reason}" for reason, hands in declined]
    if others := results.unsupported.total() - sum(hands for _, hands in declined):
        lines.append(f"The engine declined {counted(others, 'hand')} for other reasons.")
    return lines


def uncovered(results: Results) -> dict[str, list[str]]:
    """The ids of the rules that are not covered, by reason."""
    by_reason: dict[str, list[str]] = {}
    for rule in results.having("not_covered"):
        by_reason.setdefault(rule.reason or "", []).append(rule.id)
    return by_reason


def example_lines(example: Example) -> list[str]:
    """What went wrong, as a scenario and as the lines that the adapter read and wrote."""
    lines = [*example.message.split("\n"), "", *example.gherkin.splitlines(), ""]
    lines.append(f"Sent:     {one_line(example.question.hand)}")
    lines.append(f"Expected: {one_line(example.question.expected)}")
    return lines + ([] if example.answer is None else [f"Answered: {one_line(example.answer)}"])


def one_line(value: object) -> str:
    return dump_json(value).decode()
