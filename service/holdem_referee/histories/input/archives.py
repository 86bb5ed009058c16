"""What a zip or a gzip file holds, read without trusting the sizes that it states."""

import gzip
import io
import shutil
import tempfile
import zipfile
import zlib
from collections.abc import Iterator
from contextlib import ExitStack
from typing import IO, TYPE_CHECKING

from holdem_referee.histories.records import DamagedMemberError, TooLarge, UnreadableFile

if TYPE_CHECKING:
    from _typeshed import WriteableBuffer

_BLOCK = 256 * 1024
_ENCRYPTED = 0x1
_LONGEST_NAME = 255
# zipfile lets the errors of its helpers through when headers are damaged.
_DAMAGE = (zipfile.BadZipFile, zlib.error, EOFError, NotImplementedError, OSError, OverflowError, ValueError)


class Allowance:
    """Counts what one file unpacks to, at every depth."""

    def __init__(self, max_bytes: int | None) -> None:
        self._max_bytes = max_bytes
        self.used = 0

    def use(self, size: int) -> None:
        self.refuse_if_over(size)
        self.used += size

    def refuse_if_over(self, size: int) -> None:
        if self._max_bytes is not None and self.used + size > self._max_bytes:
            raise TooLarge(f"The file unpacks to more than {self._max_bytes:,} bytes.")


class _BlockStream(io.RawIOBase):
    def __init__(self, blocks: Iterator[bytes]) -> None:
        self._blocks, self._rest = blocks, io.BytesIO()

    def readable(self) -> bool:
        return True

    def readinto(self, buffer: "WriteableBuffer") -> int:
        if size := self._rest.readinto(buffer):
            return size
        self._rest = io.BytesIO(next(self._blocks, b""))
        return self._rest.readinto(buffer)


def gunzip(blocks: Iterator[bytes], allowance: Allowance) -> Iterator[bytes]:
    try:
        with gzip.GzipFile(fileobj=io.BufferedReader(_BlockStream(blocks))) as stream:
            while block := stream.read(_BLOCK):
                allowance.use(len(block))
                yield block
    except (gzip.BadGzipFile, zlib.error, EOFError) as error:
        raise UnreadableFile(f"The file looks like gzip, but is damaged or cut short ({error}).") from None


class Archive:
    """A zip that is open for reading. `start` is what has been read of `stream` already."""

    def __init__(self, stream: IO[bytes], start: bytes, allowance: Allowance) -> None:
        self._stream, self._start, self._allowance = stream, start, allowance

    def members(self) -> Iterator[tuple[str, Iterator[bytes]]]:
        """Each file's name and blocks, but for the hidden files that systems leave in folders."""
        with ExitStack() as stack:
            stream = self._stream
            if not stream.seekable():
                stream = stack.enter_context(tempfile.TemporaryFile())
                stream.write(self._start)
                shutil.copyfileobj(self._stream, stream)
            try:
                archive = stack.enter_context(zipfile.ZipFile(stream))
            except _DAMAGE as error:
                raise UnreadableFile(f"The file looks like a zip, but is damaged or cut short ({error}).") from None
            members = [member for member in archive.infolist() if not _is_clutter(member.filename)]
            self._allowance.refuse_if_over(sum(member.file_size for member in members))
            for member in members:
                yield _shortened(member.filename), self._blocks(archive, member)

    def _blocks(self, archive: zipfile.ZipFile, member: zipfile.ZipInfo) -> Iterator[bytes]:
        if member.flag_bits & _ENCRYPTED:
            raise DamagedMemberError("The file is encrypted: zip it without a password.")
        # The other methods cannot be unpacked a block at a time.
        if member.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
            raise DamagedMemberError("The file is neither stored nor deflated: zip it with the default method.")
        for block in _unpack(archive, member):
            self._allowance.use(len(block))
            yield block


def _unpack(archive: zipfile.ZipFile, member: zipfile.ZipInfo) -> Iterator[bytes]:
    try:
        with archive.open(member) as stream:
            while block := stream.read(_BLOCK):
                yield block
    except _DAMAGE as error:
        raise DamagedMemberError(f"The file is damaged in its zip ({error}).") from None


def _shortened(name: str) -> str:
    """A report repeats the name for each hand. Its two ends tell it from the others."""
    half = _LONGEST_NAME // 2
    return name if len(name) <= _LONGEST_NAME else f"{name[:half]}…{name[-half:]}"


def _is_clutter(name: str) -> bool:
    return name.endswith("/") or name.startswith("__MACOSX/") or name.rpartition("/")[2].startswith(".")
