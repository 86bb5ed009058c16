"""Divides files into tasks for the workers: many small files in one, or a large file in many."""

import io
from collections.abc import Callable, Iterable, Iterator
from functools import partial
from itertools import islice
from typing import NamedTuple

from holdem_referee.audit.job import Job
from holdem_referee.audit.pool import Workers
from holdem_referee.audit.reading import (
    Batch,
    PackedPart,
    SharedFile,
    Skip,
    already_cut,
    byte_range,
    cut_source,
    look_at,
    pack_part,
    read_small_files,
    unpack_part,
)
from holdem_referee.audit.sources import Source
from holdem_referee.histories import Excerpt
from holdem_referee.histories.files import unpacked_size
from holdem_referee.histories.parts import TextKind, guess_parts

# Smaller tasks cost the parent more to hand out, and larger ones leave a worker idle at the end.
BYTES_PER_TASK = 512 * 1024
# A file that is cut in parts passes through the parent twice more, so one of a usual session is left whole.
LARGEST_WHOLE_FILE = 2 * 1024 * 1024
# The parent holds a dozen parts at a time, which is most of what it needs in memory.
BYTES_PER_PART = 128 * 1024
_FILES_PER_TASK = 500
_BYTES_OF_A_START = 4096
_HANDS_PER_BATCH = 500
_CHARACTERS_PER_BATCH = 512 * 1024


class Task(NamedTuple):
    """Only `read` goes to the worker. The rest is for the parent's evidence, once the task is done."""

    read: Callable[[], Batch]
    size: int = 0  # in bytes, for the progress bar
    small_files: tuple[tuple[str | None, bytes], ...] = ()  # the name and content of each
    ends: tuple[Source, list[Skip]] | None = None  # a large file that has no more tasks


def batches(excerpts: Iterable[Excerpt]) -> Iterator[Task]:
    """For hands that the parent has had to cut itself."""
    batch: list[Excerpt] = []
    characters = 0
    for excerpt in excerpts:
        batch.append(excerpt)
        characters += len(excerpt.text)
        if len(batch) == _HANDS_PER_BATCH or characters > _CHARACTERS_PER_BATCH:
            yield Task(partial(already_cut, batch))
            batch, characters = [], 0
    if batch:
        yield Task(partial(already_cut, batch))


def file_tasks(sources: Iterable[Source], job: Job, workers: Workers) -> Iterator[Task]:
    """For sources that have a path."""
    small: list[tuple[Source, bytes]] = []
    size = 0
    # A task's entries are held in memory, and that of a hand is several times its text.
    largest = BYTES_PER_TASK if job.detail == "all" else LARGEST_WHOLE_FILE
    for source in sources:
        data, unpacked = _if_small(source, largest)
        if small and (data is None or size + unpacked > BYTES_PER_TASK or len(small) == _FILES_PER_TASK):
            yield _small_files(small, job)
            small, size = [], 0
        if data is None:
            yield from _large_file(source, job, workers)
        else:
            small.append((source, data))
            size += unpacked
    if small:
        yield _small_files(small, job)


def _if_small(source: Source, largest: int) -> tuple[bytes | None, int]:
    """A file's content and its unpacked size, if one task can hold it."""
    if (source.size or 0) <= largest:
        try:
            with source.open() as stream:
                data = stream.read((source.size or 0) + 1)
        except OSError:  # `cut_source` meets it again, and reports it
            return None, 0
        if len(data) == source.size and (size := max(len(data), unpacked_size(io.BytesIO(data), largest))) <= largest:
            return data, size
    return None, 0


def _small_files(small: list[tuple[Source, bytes]], job: Job) -> Task:
    files = [SharedFile(byte_range(str(one.path), 0, data), one.name, one.named, one.alone) for one, data in small]
    contents = tuple((source.name, data) for source, data in small)
    return Task(partial(read_small_files, files, job), sum(len(data) for _, data in small), contents)


def _large_file(source: Source, job: Job, workers: Workers) -> Iterator[Task]:
    """The workers cut the parts, which tells each part's first index and line. Then they judge them."""
    hands = lines = size = 0
    following, finished = None, False
    kind = _look_at(source, job, workers)
    skips = kind if isinstance(kind, list) else []
    for part in _parts(source, kind, workers) if isinstance(kind, TextKind) else ():
        if part is None or (hands and part.first != following):
            break
        yield Task(partial(unpack_part, part.excerpts, hands, lines), part.size)
        hands, lines, size, following = hands + part.hands, lines + part.lines, size + part.size, part.following
        if finished := following is None:
            break
    if not finished and not skips:
        yield from batches(islice(cut_source(source, job, skips), hands, None))
    yield Task(partial(already_cut, []), (source.size or 0) - size, ends=(source, skips))


def _look_at(source: Source, job: Job, workers: Workers) -> TextKind | list[Skip] | None:
    try:
        with source.open() as stream:
            start = byte_range(str(source.path), 0, stream.read(_BYTES_OF_A_START))
    except OSError:  # `cut_source` meets it again, and reports it
        return None
    workers.start(workers.count)
    file = SharedFile(start, source.name, source.named, source.alone)
    return next(workers.map(partial(look_at, job), iter([file])))


def _parts(source: Source, kind: TextKind, workers: Workers) -> Iterator[PackedPart | None]:
    try:
        with source.open() as stream:
            parts = guess_parts(stream, kind.format, BYTES_PER_PART)
            ranges = (byte_range(str(source.path), offset, data) for offset, data in parts)
            yield from workers.map(partial(pack_part, source.name, kind), ranges)
    except OSError:  # `cut_source` meets it again, and reports it
        return
