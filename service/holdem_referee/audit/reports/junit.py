"""For a CI server: a test case for each listed hand, each skipped file and each finding that fails the run."""

from collections import Counter
from collections.abc import Iterator
from functools import partial
from itertools import chain

from holdem_referee.audit.hands import AuditedHand
from holdem_referee.audit.job import Job
from holdem_referee.audit.results import PIECE_BYTES, Results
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
from holdem_referee.reporting.junit import JunitCase, Status, case_xml, stream_suite
from holdem_referee.reporting.story import story_text
from holdem_referee.reporting.words import counted

MEDIA_TYPE = "application/xml"
_STATUSES: dict[str, Status] = {"clean": "passed", "illegal": "failure", "mismatched": "failure", "unreadable": "error"}


def entry(hand: AuditedHand, job: Job) -> bytes:
    place = hand.place
    # Ids repeat, and CI servers merge cases that have one name.
    name = place.title if place.id is None else f"{place.title} (index {place.position})"
    case = JunitCase(place.file or "hands", name)
    status = _status(hand.outcome, job, unchecked=bool(hand.warning))
    if hand.outcome == "clean":
        return case_xml(_excused(case._replace(status=status, message=hand.warning or ""), hand.known))
    kind = " ".join(hand.rules_broken) or hand.outcome
    message = f"{kind}: {' '.join(reasons(hand))}"
    assumed = f"Assumed in reading: {', '.join(hand.habits)}\n" if hand.habits else ""
    details = f"{whereabouts(hand)}\n{assumed}{story_text(hand.ruling) if hand.ruling else ''}"
    case = case._replace(status=status, message=message, details=details, type=kind)
    return case_xml(_excused(case, hand.known))


def write(audit: Results) -> Iterator[bytes]:
    cases = iter(partial(audit.spool_entries().read, PIECE_BYTES), b"")
    unchecked = audit.tally.no_rake_row - audit.known_unchecked
    counts: Counter[Status] = Counter({"skipped": audit.known_hands.total()})
    for outcome, hands in (audit.tally.outcomes - audit.known_hands).items():
        counts[_status(outcome, audit.job, unchecked=False)] += hands - unchecked[outcome]
        counts[_status(outcome, audit.job, unchecked=True)] += unchecked[outcome]
    # One case stands for the clean hands that are not listed, since CI servers fail a report that has no test.
    unlisted = []
    if audit.job.detail != "all" and counts["passed"]:
        unlisted.append(JunitCase("hands", counted(counts["passed"], "clean hand")))
        counts["passed"] = 1
    counts.update(case.status for case in _other_cases(audit))
    output = chain(
        [totals_line(audit)],
        (finding.sentence for finding in audit.index.findings()),
        (f"Owed: {line}" for line in owed_lines(audit)),
        (f"Rake: {line}" for line in rake_lines(audit)),
        (f"Rake in all: {total.sentence}" for total in audit.index.rake_totals()),
        (f"Gone since the baseline: {line}" for line in gone_lines(audit)),
        (f"Assumed in reading: {line}" for line in habit_lines(audit.tally)),
    )
    return stream_suite(
        "holdem-referee audit",
        counts,
        chain(cases, map(case_xml, chain(unlisted, _other_cases(audit)))),
        properties=evidence_lines(audit),
        output=output,
    )


def _status(outcome: str, job: Job, *, unchecked: bool) -> Status:
    if unchecked and job.fail_across_hands:
        return "failure"
    if unchecked and outcome == "clean":
        return "skipped"
    return _STATUSES.get(outcome, "failure" if job.strict else "skipped")


def _excused(case: JunitCase, known: bool) -> JunitCase:
    return case._replace(status="skipped", message=f"known: {case.message}") if known else case


def _other_cases(audit: Results) -> Iterator[JunitCase]:
    for file in audit.index.skipped_files():
        status: Status = "error" if file.at_fault else "skipped"
        case = JunitCase(file.name or "hands", "The file can be read", status, file.error or "", type="unreadable")
        yield _excused(case, file.known and file.at_fault)
    for found in audit.index.findings() if audit.job.fail_across_hands else ():
        name = f"{found.later.title} ({found.later.address}): {found.kind} {found.player or ''}".rstrip()
        case = JunitCase("across hands", name, "failure", f"{found.kind}: {found.message}", found.sentence, found.kind)
        yield _excused(case, found.known)
