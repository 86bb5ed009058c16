"""Where hands come from: files, folders, standard input and uploads."""

import errno
import os
import stat
import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import AbstractContextManager, nullcontext
from functools import partial
from pathlib import Path
from typing import BinaryIO, NamedTuple

STANDARD_INPUT = "-"
# These name other files in each process.
_OWN_FILES = ("/dev/stdin", "/dev/fd/", "/proc/")


class Source(NamedTuple):
    """One input. `named` is false for a file that was only found in a folder, and `alone` if there may be others.

    `path` is absolute, and is set only if another process can open the file by it.
    """

    name: str | None
    open: Callable[[], AbstractContextManager[BinaryIO]]
    named: bool = True
    alone: bool = True
    status: os.stat_result | None = None
    path: str | None = None

    @property
    def size(self) -> int | None:
        return self.status.st_size if self.status else None

    def is_file(self, status: os.stat_result | None) -> bool:
        """Whether it is the file with this status, by any name or link."""
        return bool(status and self.status and os.path.samestat(self.status, status))


def find_sources(paths: Sequence[str]) -> Iterator[Source]:
    """The files at `paths`. A folder gives all that is under it, by name, but for hidden files."""
    for path in paths:
        if path == STANDARD_INPUT:
            yield Source(None, partial(open_path, path))
        elif (file := Path(path)).is_dir():
            yield from _walk(file)
        else:
            status = file.stat() if file.is_file() else None
            shared = str(file.absolute()) if status and not path.startswith(_OWN_FILES) else None
            yield Source(_name(file), partial(open_path, path), alone=len(paths) == 1, status=status, path=shared)


def open_path(path: str | Path) -> AbstractContextManager[BinaryIO]:
    """A file, or standard input, which is left open."""
    if path != STANDARD_INPUT:
        return open(path, "rb")  # noqa: PTH123 - making a Path again costs as much as opening it
    if sys.stdin is None:
        raise OSError(errno.EBADF, "Standard input is closed")
    return nullcontext(sys.stdin.buffer)


def total_size(paths: Sequence[str]) -> int | None:
    """The bytes at `paths`, or None if one of them is a pipe."""
    total = 0
    for source in find_sources(paths):
        if source.size is None and source.named:
            return None
        total += source.size or 0
    return total


def _walk(folder: Path) -> Iterator[Source]:
    """It joins strings, since for a folder of single hands making each `Path` is much of the parent's work."""
    try:
        with os.scandir(folder) as entries:
            names = sorted(entry.name for entry in entries if not entry.name.startswith("."))
    except OSError as error:
        yield _failing(folder, error)
        return
    prefix, absolute = (str(one / "x").removesuffix("x") for one in (folder, folder.absolute()))
    for name in names:
        path = prefix + name
        try:
            status = os.stat(path)  # noqa: PTH116
        except OSError as error:
            yield _failing(path, error)
            continue
        # A link to a folder could make a loop, and a pipe or a device could block for ever.
        if stat.S_ISDIR(status.st_mode) and not Path(path).is_symlink():
            yield from _walk(Path(path))
        elif stat.S_ISREG(status.st_mode):
            opener = partial(open_path, absolute + name)
            yield Source(_name(path), opener, named=False, alone=False, status=status, path=absolute + name)


def _failing(path: str | Path, error: OSError) -> Source:
    def fail() -> BinaryIO:
        raise error

    return Source(_name(path), fail, named=False)


def _name(path: str | Path) -> str:
    """A file's name need not be valid UTF-8, but a report must be."""
    return os.fsencode(path).decode(errors="backslashreplace")
