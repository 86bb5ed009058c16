"""For a terminal: each failed rule with its example, and the totals last."""

from collections.abc import Iterator
from textwrap import wrap

from holdem_referee.conformance.reports import wording
from holdem_referee.conformance.results import Results
from holdem_referee.reporting.safe import printable
from holdem_referee.reporting.words import counted

_WIDTH = 100


def write(results: Results) -> bytes:
    return "".join(f"{printable(line).rstrip()}\n" for line in _lines(results)).encode()


def _lines(results: Results) -> Iterator[str]:
    yield f"{results.hello.name}: {wording.house_rules(results)}, seed {results.seed}"
    failed = results.having("failed")
    for rule in failed:
        hands = f"{rule.failures} of {counted(rule.hands, 'hand')}"
        yield from ("", f"== {'KNOWN' if rule.known else 'FAILED'} {rule.id}: {rule.title} ({hands})")
        lines = wording.example_lines(rule.example) if rule.example else []
        yield from (f"  {line}" for line in [*wording.setting_advice(rule), *lines])
    for problem in results.problems:
        hands = counted(problem.hands, "hand")
        yield from ("", f"== {'KNOWN' if problem.known else 'FAILED'}: {wording.heading(problem)} ({hands})")
        yield from (f"  {line}" for line in wording.example_lines(problem.example))
    if passed := results.having("passed"):
        yield from ("", "Passed, with the hands that showed each side")
    for rule in passed:
        for heading, side in zip((rule.id, ""), rule.sides, strict=True):
            yield f"  {heading:<20}{side.hands:>4}  {side.statement}"
    for reason, ids in wording.uncovered(results).items():
        yield from _section(f"Not covered: {reason}", ids)
    yield from _section("Failed (hands)", [f"{rule.id}\xa0({rule.failures})" for rule in failed])
    yield from _section("Failed in the baseline, and passed now", [listed.subject for listed in results.gone or ()])
    for remark in wording.remarks(results):
        yield from ("", remark)
    yield from ("", f"{wording.totals(results)}.")


def _section(heading: str, items: list[str]) -> Iterator[str]:
    """A line is not broken at a no-break space in an item."""
    if items:
        yield from ("", heading)
        for line in wrap(", ".join(items), _WIDTH, break_on_hyphens=False):
            yield "  " + line.replace("\xa0", " ")
