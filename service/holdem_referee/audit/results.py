"""What a report is written from."""

import tempfile
from collections import Counter
from collections.abc import Iterator
from contextlib import ExitStack, closing
from typing import IO, Self, TypedDict

from holdem_referee.audit import known
from holdem_referee.audit.hand_document import Document
from holdem_referee.audit.hand_index import HandIndex
from holdem_referee.audit.house import written
from holdem_referee.audit.intake import Intake
from holdem_referee.audit.job import Job
from holdem_referee.audit.places import FileRead
from holdem_referee.audit.pool import Workers
from holdem_referee.audit.tally import FAILING, Tally
from holdem_referee.documents.house import RowStakes
from holdem_referee.histories.internal_errors import OUR_ERROR
from holdem_referee.reporting.baseline import Baseline
from holdem_referee.version import __version__

PIECE_BYTES = 256 * 1024


class Evidence(TypedDict):
    """What someone needs in order to repeat the audit."""

    version: str
    rules: dict[str, object]
    hands_under_other_rules: int
    hands_without_result: int
    rake: Document | None
    house: str | None
    files: int
    sha256: str


class Results:
    """A context manager. `entries` gives the listed hands as they are judged; the rest is whole once that is used up.

    Nothing here grows with the input: entries go to the report or to a spool, and the rest to the index.
    """

    def __init__(self, job: Job, baseline: Baseline | None = None) -> None:
        self.job = job
        self.baseline = baseline
        self.tally = Tally()
        self.finding_count = self.owed_count = self.known_findings = self.known_files = 0
        self.known_hands = Counter[str]()  # by outcome
        self.known_unchecked = Counter[str]()  # those of them that have a warning
        self.entries: Iterator[bytes] = iter(())
        self._resources = ExitStack()
        self.index = self._resources.enter_context(closing(HandIndex()))
        self.intake = Intake(job, self._add_file)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *error: object) -> None:
        self._resources.close()

    def spool_entries(self) -> IO[bytes]:
        """Runs the audit to its end, for a report that starts with the totals."""
        spool = self._resources.enter_context(tempfile.SpooledTemporaryFile(1024 * 1024))  # noqa: SIM115
        for entries in self.entries:
            spool.write(entries)
        spool.seek(0)
        return spool

    def _add_file(self, file: FileRead) -> None:
        # No baseline excuses a file that the referee failed on.
        if self.baseline and file.error and OUR_ERROR not in file.error:
            # Notes too, since a report of release 1.0 does not say which files were at fault.
            file = file._replace(known=self.baseline.knows(*known.of_file({"file": file.name, "error": file.error})))
            self.known_files += file.known and file.at_fault
        self.index.add_file(file)

    def compare_hands(self, workers: Workers) -> None:
        self.index.compare_hands(workers)
        self.tally.habits.update(self.index.departures)
        if baseline := self.baseline:
            self.index.mark_findings(lambda finding: baseline.knows(*known.of_finding(finding.as_json())))
        self.finding_count, self.known_findings = self.index.count("findings"), self.index.count("known_findings")
        self.owed_count = self.index.count("totals")

    @property
    def known(self) -> int:
        """The hands, findings and files that the baseline lists too."""
        return self.known_hands.total() + self.known_findings + self.known_files

    @property
    def unchecked(self) -> Counter[str]:
        """By outcome, the hands that fail the run because a check that the house asks for could not be made."""
        return self.tally.no_rake_row - self.known_unchecked if self.job.fail_across_hands else Counter()

    @property
    def passed(self) -> bool:
        new = self.tally.outcomes - self.known_hands
        hands = new.total() - new["clean"] if self.job.strict else sum(new[outcome] for outcome in FAILING)
        findings = self.job.fail_across_hands and self.finding_count > self.known_findings
        return not (hands or findings or self.unchecked or self.intake.files_at_fault > self.known_files)

    def evidence(self) -> Evidence:
        (usual, others), rake = self.tally.usual_rules(), self.job.house.rake
        return {
            "version": __version__,
            "rules": {"profile": usual[0], **usual[1]._asdict()} if usual else {},
            "hands_under_other_rules": others,
            "hands_without_result": self.tally.without_result,
            "rake": written(rake[0]) if rake and rake[0].stakes == RowStakes() else None,
            "house": self.job.house.sha256,
            "files": self.intake.files,
            "sha256": self.intake.digest.hexdigest(),
        }
