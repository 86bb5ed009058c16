"""Takes the sources of an audit through the workers, and keeps the evidence of what was read."""

import hashlib
import io
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from functools import partial
from itertools import groupby
from typing import BinaryIO, TypeVar, cast

from holdem_referee.audit.isolation import isolating_errors
from holdem_referee.audit.job import Job
from holdem_referee.audit.places import FileRead
from holdem_referee.audit.pool import Workers
from holdem_referee.audit.reading import Batch, FileOutcome, Skip, cut_source, was_read
from holdem_referee.audit.sources import Source
from holdem_referee.audit.tasks import Task, batches, file_tasks
from holdem_referee.histories import Excerpt, UnreadableFile, split
from holdem_referee.histories.detection import READABLE
from holdem_referee.histories.internal_errors import CuttingError

_PIECE_BYTES = 256 * 1024
_REFUSALS_NAMED = 50
_NO_HAND_IN_ZIP = "The zip has no hand"

Result = TypeVar("Result")
# Called with the bytes read and the hands done.
Progress = Callable[[int, int], None]


class NoHandsError(ValueError):
    """None of the input could be read as a hand history."""


def holds_hands(source: Source) -> bool:
    """Whether a file is a hand history, even one that cannot be read."""
    try:
        with source.open() as stream:
            return any(split(stream))
    except UnreadableFile as error:
        return error.holds_hands
    except CuttingError:
        return True


class _HashingReader(io.RawIOBase):
    """Hashes a file as it is read, on its own and after the files before it."""

    def __init__(self, source: Source, before: "hashlib._Hash | None") -> None:
        self.own, self.size = hashlib.sha256(), 0
        self.joined = before.copy() if before else self.own
        self._source = source
        self._stream: BinaryIO | None = None

    @contextmanager
    def open(self) -> Iterator[BinaryIO]:
        """A pipe is hashed as it passes. A file is hashed afterwards, since a zip is not read in order."""
        with self._source.open() as stream:
            self._stream, start = stream, stream.tell() if stream.seekable() else None
            yield cast(BinaryIO, self) if start is None else stream
            if start is not None:
                stream.seek(start)
            while self.read():
                pass

    def read(self, size: int = _PIECE_BYTES) -> bytes:
        assert self._stream
        piece = self._stream.read(size)
        self.own.update(piece)
        if self.joined is not self.own:
            self.joined.update(piece)
        self.size += len(piece)
        return piece

    def tell(self) -> int:
        return self._stream.tell() if self._stream and self._stream.seekable() else self.size


class Intake:
    """Reads each source in turn. One that cannot be read is passed to `on_file` with its error, and spoils no other.

    `files` and `digest` cover the files that hands were read from, so a note beside them changes no evidence.
    """

    def __init__(self, job: Job, on_file: Callable[[FileRead], None]) -> None:
        self.files = self.skipped_files = self.files_at_fault = 0
        self.digest = hashlib.sha256()
        self.not_skipped: set[str | None] = set()  # the names of files that hold no hand, but are put to use
        self._job = job
        self._on_file = on_file
        self._bytes_finished = 0
        self._reader: _HashingReader | None = None
        self._refusals = 0
        self._first_refusals: list[str] = []

    @property
    def bytes_read(self) -> int:
        return self._bytes_finished + (self._reader.tell() if self._reader else 0)

    def map(
        self, work: Callable[[list[Excerpt]], Result], sources: Iterable[Source], workers: Workers
    ) -> Iterator[Result]:
        """`work` on each batch of hands, in order. Raises NoHandsError if there is no batch."""
        found = False
        # A pipe is hashed as it is cut, so the tasks of the files before it must be done by then.
        for shared, group in groupby(sources, lambda source: source.path is not None and not workers.in_process):
            tasks = file_tasks(group, self._job, workers) if shared else batches(self._cut_here(group))  # noqa: B031
            for result in self._run(work, tasks, workers):
                found = True
                yield result
        if not found:
            raise NoHandsError(self._why_no_hands())

    def _run(
        self, work: Callable[[list[Excerpt]], Result], tasks: Iterator[Task], workers: Workers
    ) -> Iterator[Result]:
        pending: deque[Task] = deque()

        def handed_out() -> Iterator[Callable[[], Batch]]:
            for task in tasks:
                pending.append(task)
                yield task.read

        for results, outcomes in workers.map(partial(_read_and_work, work), handed_out()):
            self._note_done(pending.popleft(), outcomes)
            yield from results

    def _cut_here(self, sources: Iterable[Source]) -> Iterator[Excerpt]:
        for source in sources:
            skips: list[Skip] = []
            self._reader = reader = _HashingReader(source, self.digest if self.files else None)
            yield from cut_source(source._replace(open=reader.open), self._job, skips)
            self._reader = None
            self._bytes_finished += source.size or 0
            self._note_hashed(source, reader, skips)

    def _note_done(self, task: Task, outcomes: list[FileOutcome]) -> None:
        self._bytes_finished += task.size
        for (name, data), (sha256, skips) in zip(task.small_files, outcomes, strict=True):
            self._note_skips(skips)
            if sha256:
                self.digest.update(data)
                self._note_read(FileRead(name, len(data), sha256))
        if task.ends:
            source, skips = task.ends
            reader = _HashingReader(source, self.digest if self.files else None)
            if was_read(skips):
                with reader.open():
                    pass
            self._note_hashed(source, reader, skips)

    def _note_hashed(self, source: Source, reader: _HashingReader, skips: list[Skip]) -> None:
        self._note_skips(skips)
        if was_read(skips):
            self.digest = reader.joined
            self._note_read(FileRead(source.name, reader.size, reader.own.hexdigest()))

    def _note_read(self, file: FileRead) -> None:
        self.files += 1
        self._on_file(file)

    def _note_skips(self, skips: list[Skip]) -> None:
        for name, reason, at_fault, _ in skips:
            # A zip is refused as a whole only after each of its files, whose causes say more.
            if not reason.startswith(_NO_HAND_IN_ZIP) or not any(skip.in_zip for skip in skips):
                self._refusals += 1
                if self._refusals <= _REFUSALS_NAMED:
                    self._first_refusals.append(f"{name}: {reason}" if name else reason)
            if name in self.not_skipped:
                continue
            self.skipped_files += 1
            self.files_at_fault += at_fault
            self._on_file(FileRead(name, None, None, reason.removesuffix(READABLE).rstrip(), at_fault))

    def _why_no_hands(self) -> str:
        if not self._refusals:
            return "There is no file to read."
        if self._refusals == 1:
            return self._first_refusals[0]
        lines = [f"None of the {self._refusals:,} files can be read."]
        lines += [reason.removesuffix(READABLE).rstrip() for reason in self._first_refusals]
        if self._refusals > _REFUSALS_NAMED:
            lines.append(f"And {self._refusals - _REFUSALS_NAMED:,} more.")
        return "\n".join([*lines, READABLE])


def _read_and_work(
    work: Callable[[list[Excerpt]], Result], read: Callable[[], Batch]
) -> tuple[list[Result], list[FileOutcome]]:
    """A worker's whole task. It has one result, or none if it has no hand."""
    excerpts, outcomes = read()
    return [isolating_errors(work, excerpts)] if excerpts else [], outcomes
