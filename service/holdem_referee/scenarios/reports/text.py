"""The report for a terminal."""

from collections import Counter
from collections.abc import Iterator

from holdem_referee.reporting.safe import printable
from holdem_referee.scenarios.reports.summary import NO_RULE, STATUSES, Report, by_rule, explain, totals, where


def _text_lines(report: Report) -> Iterator[str]:
    outcomes = report.outcomes
    yield f"{'rule':<24}{'status':<8}" + "".join(f"{status:>9}" for status in STATUSES)
    for row in by_rule(outcomes):
        yield f"{row['id'] or NO_RULE:<24}{row['status']:<8}" + "".join(f"{row[status]:>9}" for status in STATUSES)
    if reasons := Counter(outcome.reason for outcome in outcomes if outcome.status == "skipped"):
        yield from ("", "Skipped:")
        yield from (f"{count:>6}  {reason}" for reason, count in reasons.most_common())
    for outcome in outcomes:
        if outcome.status == "failed":
            mark, rules = "KNOWN" if outcome.known else "FAILED", ", ".join(outcome.scenario.rules) or NO_RULE
            yield ""
            yield f"{mark} {rules}: {outcome.scenario.name} ({where(outcome)})"
            yield from (f"  {line}" for line in explain(outcome))
    if any(outcome.unknown for outcome in outcomes):
        yield from ("", "To map your own wordings to phrases, start a steps file with --snippets.")
    if report.gone:
        yield from ("", "In the baseline, and gone:")
        yield from (f"  {each.subject}: {each.finding}" for each in report.gone)
    yield from ("", totals(report))


def as_text(report: Report) -> bytes:
    return "".join(f"{printable(line)}\n" for line in _text_lines(report)).encode()
