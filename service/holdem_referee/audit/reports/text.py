"""For a terminal: each problem hand in table language as it is found, and the totals last."""

from collections.abc import Iterator

from holdem_referee.audit.hands import AuditedHand
from holdem_referee.audit.job import Job
from holdem_referee.audit.results import Results
from holdem_referee.audit.wording import (
    evidence_lines,
    gone_lines,
    habit_lines,
    owed_lines,
    rake_lines,
    reasons,
    totals_line,
    whereabouts,
)
from holdem_referee.histories.detection import READABLE
from holdem_referee.reporting.safe import printable
from holdem_referee.reporting.story import story_text
from holdem_referee.reporting.words import counted

MEDIA_TYPE = None
_MOST_LISTED = 20


def entry(hand: AuditedHand, job: Job) -> bytes:
    heading = printable(f"== {hand.place.title}: {hand.outcome}{', known' if hand.known else ''} ({whereabouts(hand)})")
    if hand.known or hand.outcome == "unsupported" or (hand.outcome == "clean" and job.detail != "all"):
        return f"{heading}: {printable(' '.join(reasons(hand)))}\n".encode()
    text = f"\x1b[1;7m{heading}\x1b[0m\n" if job.colour else f"{heading}\n"
    assumed = f"Assumed in reading: {', '.join(hand.habits)}" if hand.habits else None
    text += "".join(f"{printable(line)}\n" for line in (hand.error, hand.warning, assumed) if line)
    if hand.ruling:
        text += story_text(hand.ruling, colour=job.colour)
    return f"{text}\n".encode()


def write(audit: Results) -> Iterator[bytes]:
    last = b""
    for entries in audit.entries:
        last = entries or last
        yield entries
    if last and not last.endswith(b"\n\n"):
        yield b"\n"
    for line in _totals(audit):
        yield f"{printable(line)}\n".encode()


def _totals(audit: Results) -> Iterator[str]:
    skipped = [file.sentence for file in audit.index.skipped_files(_MOST_LISTED)]
    yield from _section("Files skipped", skipped, audit.intake.skipped_files)
    if audit.intake.files_at_fault:
        yield from (READABLE, "")
    findings = [finding.sentence for finding in audit.index.findings(_MOST_LISTED)]
    remark = "" if audit.job.fail_across_hands else " (these change no outcome)"
    yield from _section(f"Across hands{remark}", findings, audit.finding_count)
    yield from _section("Owed", list(owed_lines(audit, _MOST_LISTED)), audit.owed_count)
    rake = list(rake_lines(audit, _MOST_LISTED))
    thin, _ = audit.index.too_few_for_rake()
    yield from _section("Rake that the hands follow", rake, audit.index.count("rake_periods") - thin + bool(thin))
    in_all = [total.sentence for total in audit.index.rake_totals()]
    yield from _section("Rake in all", in_all[:_MOST_LISTED], len(in_all))
    if audit.baseline:
        yield from _section(
            "Gone since the baseline", list(gone_lines(audit, _MOST_LISTED)), audit.baseline.count_gone()
        )
    broken = [f"{rule}: {counted(count, 'violation')}" for rule, count in audit.tally.by_rule.most_common()]
    yield from _section("Rules broken", broken, len(broken))
    yield from _section("Assumed in reading", habit_lines(audit.tally), len(audit.tally.habits))
    evidence = [f"{name}: {value}" for name, value in evidence_lines(audit).items()]
    yield from _section("Evidence", evidence, len(evidence))
    yield f"{totals_line(audit)} {counted(len(audit.tally.exercised), 'rule')} came into play."


def _section(heading: str, lines: list[str], total: int) -> Iterator[str]:
    if lines:
        yield heading
        yield from (f"  {line}" for line in lines)
        if total > len(lines):
            yield f"  and {total - len(lines):,} more, which --report json lists"
        yield ""
