"""Cuts an audit's files into hands. All of this can run in a worker, which opens the files for itself."""

import hashlib
import io
import pickle
import zlib
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext
from functools import partial
from typing import BinaryIO, NamedTuple

from holdem_referee.audit.job import Job
from holdem_referee.audit.pool import WorkerError
from holdem_referee.audit.sources import Source, open_path
from holdem_referee.histories import Excerpt, UnreadableFile, split
from holdem_referee.histories.internal_errors import CuttingError
from holdem_referee.histories.parts import TextKind, cut_part, kind_of


class Skip(NamedTuple):
    """A file that could not be read. It is `at_fault` if it should have been readable."""

    name: str | None
    reason: str
    at_fault: bool
    in_zip: bool = False


class ByteRange(NamedTuple):
    """Some or all of a file. By the checksum a worker knows that it has the bytes which the evidence is about."""

    path: str
    offset: int
    size: int
    checksum: int


class SharedFile(NamedTuple):
    """A source as a worker gets it, with all its `content` if it is small and else the start."""

    content: ByteRange
    name: str | None
    named: bool
    alone: bool


class FileOutcome(NamedTuple):
    """`sha256` is None if the file was skipped. A zip that was read may have skipped members."""

    sha256: str | None
    skips: list[Skip]


class PackedPart(NamedTuple):
    """A part of a large file. The parent only passes its excerpts on, so they stay pickled."""

    excerpts: bytes
    hands: int
    lines: int
    size: int
    first: str | None  # the text of the hand that starts on its first line
    following: str | None


Batch = tuple[list[Excerpt], list[FileOutcome]]


def byte_range(path: str, offset: int, data: bytes) -> ByteRange:
    return ByteRange(path, offset, len(data), zlib.adler32(data))


def cut_source(source: Source, job: Job, skips: list[Skip]) -> Iterator[Excerpt]:
    """The hands of a file or a zip. What cannot be read is added to `skips`."""
    # Two zips may have members of the same name.
    folder = "" if source.alone else f"{source.name}/"

    def passed_over(member: str, reason: str, holds_hands: bool) -> None:
        skips.append(Skip(folder + member, reason, holds_hands, in_zip=True))

    options = {"name": source.name, "format": job.format, "encoding": job.encoding}
    try:
        with source.open() as stream:
            for excerpt in split(stream, max_bytes=job.max_bytes, passed_over=passed_over, **options):
                yield excerpt._replace(file=f"{folder}{excerpt.file}") if excerpt.file != source.name else excerpt
    except UnreadableFile as error:
        # Folders hold notes and tournament summaries too. Hands that go unchecked are another matter.
        skips.append(Skip(source.name, str(error), source.named or error.holds_hands))
    except CuttingError as error:
        skips.append(Skip(source.name, str(error), at_fault=True))
    except OSError as error:
        skips.append(Skip(source.name, error.strerror or str(error), at_fault=True))


def was_read(skips: list[Skip]) -> bool:
    """Whether `cut_source` came to the end of its file."""
    return all(skip.in_zip for skip in skips)


def read_small_files(files: list[SharedFile], job: Job) -> Batch:
    excerpts: list[Excerpt] = []
    outcomes = []
    for file in files:
        skips: list[Skip] = []
        with _opened(file.content) as (data, _):
            excerpts += cut_source(Source(file.name, partial(io.BytesIO, data), file.named, file.alone), job, skips)
        outcomes.append(FileOutcome(hashlib.sha256(data).hexdigest() if was_read(skips) else None, skips))
    return excerpts, outcomes


def look_at(job: Job, file: SharedFile) -> TextKind | list[Skip] | None:
    """How to cut a large file in parts, or why it has no hand at all. None if it must be cut in one go."""
    with _opened(file.content) as (_, stream):
        stream.seek(0)
        try:
            return kind_of(stream, job.format, job.encoding)
        except Exception:  # a refusal or a bug: `cut_source` meets it again, and words it
            stream.seek(0)
        skips: list[Skip] = []
        source = Source(file.name, lambda: nullcontext(stream), file.named, file.alone)
        return None if any(cut_source(source, job, skips)) else skips


def pack_part(name: str | None, kind: TextKind, content: ByteRange) -> PackedPart | None:
    """None if the part cannot be cut alone."""
    with _opened(content) as (data, rest):
        try:
            part = cut_part(data, rest, name, kind)
        except (UnreadableFile, CuttingError):
            return None
    if part is None:
        return None
    excerpts, lines, following = part
    first = excerpts[0].text if excerpts[0].line == 1 else None
    return PackedPart(pickle.dumps(list(map(tuple, excerpts))), len(excerpts), lines, len(data), first, following)


def unpack_part(excerpts: bytes, hands_before: int, lines_before: int) -> Batch:
    """A part's hands, numbered as in the whole file."""
    return [
        Excerpt(file, format, index + hands_before, line + lines_before, *rest)
        for file, format, index, line, *rest in pickle.loads(excerpts)
    ], []


def already_cut(excerpts: list[Excerpt]) -> Batch:
    return excerpts, []


@contextmanager
def _opened(content: ByteRange) -> Iterator[tuple[bytes, BinaryIO]]:
    """The bytes, and the file just after them."""
    try:
        with open_path(content.path) as stream:
            stream.seek(content.offset)
            data = stream.read(content.size)
            if byte_range(content.path, content.offset, data) != content:
                raise WorkerError(f"{content.path} changed while it was read, or a worker has another file there.")
            yield data, stream
    except OSError as error:
        raise WorkerError(f"A worker cannot read {content.path}: {error.strerror or error}.") from None
