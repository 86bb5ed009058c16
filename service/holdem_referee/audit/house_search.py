"""Finds the house files among other files, and in zips, by what they hold."""

import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from typing import BinaryIO, NamedTuple

from holdem_referee.audit.sources import Source
from holdem_referee.documents.house_file import MAX_HOUSE_BYTES, is_house_file
from holdem_referee.histories import UnreadableFile
from holdem_referee.histories.input.archives import Allowance, Archive
from holdem_referee.histories.layouts import first_layout
from holdem_referee.histories.records import DamagedMemberError

_ZIP_MARK = b"PK\x03\x04"
_HOUSE_NAME = re.compile(r"(?i)house[^/]*\.toml$")


class FoundHouse(NamedTuple):
    """`name` is as an audit's `skipped_files` has it."""

    name: str | None
    content: bytes


def find_houses(sources: Iterable[Source], max_bytes: int | None) -> Iterator[FoundHouse]:
    """What is damaged is left for the audit to report. Raises TooLarge if a zip unpacks to more than `max_bytes`."""
    for source in sources:
        with source.open() as stream, suppress(UnreadableFile):
            for name, blocks in _files(source, stream, max_bytes):
                with suppress(DamagedMemberError):
                    content = next(blocks, b"")
                    if len(content) <= MAX_HOUSE_BYTES and _is_a_house(name or "", content):
                        yield FoundHouse(name, content)


def _files(source: Source, stream: BinaryIO, max_bytes: int | None) -> Iterator[tuple[str | None, Iterator[bytes]]]:
    start = stream.read(MAX_HOUSE_BYTES + 1)
    if not start.startswith(_ZIP_MARK):
        yield source.name, iter([start])
        return
    folder = "" if source.alone else f"{source.name}/"
    for member, blocks in Archive(stream, start, Allowance(max_bytes)).members():
        yield folder + member, blocks


def _is_a_house(name: str, content: bytes) -> bool:
    """The keys are ASCII, and so can be seen in any usual encoding. PHH is TOML too."""
    text = content.replace(b"\0", b"").decode("ascii", "ignore").replace("\r", "\n")
    return bool(_HOUSE_NAME.search(name) or is_house_file(text)) and not first_layout(text)
