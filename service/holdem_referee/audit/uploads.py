"""Audits or converts uploaded files, within a server's limits."""

import base64
import hashlib
import io
from collections.abc import Mapping, Sequence
from functools import partial
from itertools import islice
from typing import BinaryIO, Literal, NamedTuple, cast

from holdem_referee.audit.convert import write_conversion
from holdem_referee.audit.hand_index import disk_errors
from holdem_referee.audit.house_options import load_house
from holdem_referee.audit.house_search import FoundHouse, find_houses
from holdem_referee.audit.intake import NoHandsError
from holdem_referee.audit.job import Job, ReportTooLargeError
from holdem_referee.audit.results import Results
from holdem_referee.audit.run import write_audit
from holdem_referee.audit.sources import Source
from holdem_referee.documents import InvalidDocument
from holdem_referee.documents.jsonio import dump_json
from holdem_referee.histories import TooLarge, UnreadableFile, split
from holdem_referee.histories.files import unpacked_size
from holdem_referee.histories.internal_errors import CuttingError

Task = Literal["audit", "convert", "houses"]
_MOST_HOUSES = 10


class UploadedFile(NamedTuple):
    """The files of a request lie end to end in one spool."""

    name: str | None
    start: int
    size: int


class Upload(NamedTuple):
    task: Task
    job: Job
    files: Sequence[UploadedFile]
    max_hands: int


class Refusal(NamedTuple):
    reason: Literal["too_large", "unreadable"]
    detail: str


# The hands of each outcome (none but for an audit), or why there is no report.
Answer = Mapping[str, int] | Refusal


class _Window(io.RawIOBase):
    """One file of the spool."""

    def __init__(self, spool: BinaryIO, file: UploadedFile) -> None:
        self._spool, self._file, self._place = spool, file, 0

    def seekable(self) -> bool:
        return True

    def seek(self, offset: int, whence: int = io.SEEK_SET) -> int:
        self._place = max(0, offset + (0, self._place, self._file.size)[whence])
        return self._place

    def read(self, size: int = -1) -> bytes:
        left = max(0, self._file.size - self._place)
        self._spool.seek(self._file.start + min(self._place, self._file.size))
        piece = self._spool.read(left if size < 0 else min(size, left))
        self._place += len(piece)
        return piece


def _open(spool: BinaryIO, file: UploadedFile) -> BinaryIO:
    return cast(BinaryIO, _Window(spool, file))


def answer(upload: Upload, spool: BinaryIO, report: BinaryIO) -> Answer:
    """Writes to `report`. Raises OSError if the temporary folder cannot be written."""
    alone = len(upload.files) == 1
    sources = [Source(file.name, partial(_open, spool, file), named=alone, alone=alone) for file in upload.files]
    try:
        if refusal := over_the_limits(upload, spool):
            return refusal
        if upload.task == "convert":
            write_conversion(sources, upload.job, report)
            return {}
        houses = islice(find_houses(sources, upload.job.max_bytes), _MOST_HOUSES)
        if upload.task == "houses":
            report.write(dump_json({"houses": [_house_json(house) for house in houses]}))
            return {}
        with disk_errors(), Results(upload.job) as audit:
            if sha256 := upload.job.house.sha256:
                # The house file may lie among the hands too, as in their zip.
                audit.intake.not_skipped = {name for name, data in houses if hashlib.sha256(data).hexdigest() == sha256}
            write_audit(sources, audit, report)
            return audit.tally.outcomes
    except (TooLarge, ReportTooLargeError) as error:
        return Refusal("too_large", str(error))
    except NoHandsError as error:
        return Refusal("unreadable", str(error))


def _house_json(house: FoundHouse) -> dict[str, object]:
    try:
        load_house(house.content)
        faults = []
    except InvalidDocument as error:
        faults = [fault._asdict() for fault in error.faults]
    return {"file": house.name, "content": base64.b64encode(house.content).decode(), "errors": faults}


def _unpack_to_more(files: Sequence[UploadedFile], spool: BinaryIO, most: int) -> bool:
    for file in files:
        most -= unpacked_size(_open(spool, file), most)
        if most < 0:
            return True
    return False


def over_the_limits(upload: Upload, spool: BinaryIO) -> Refusal | None:
    """Cuts the files without parsing a hand, so that a refusal is quick."""
    job, hands = upload.job, 0
    several = len(upload.files) > 1
    if several and job.max_bytes and _unpack_to_more(upload.files, spool, job.max_bytes):
        return Refusal("too_large", f"The files unpack to more than {job.max_bytes:,} bytes.")
    for file in upload.files:
        # The audit goes on past a member that meets a bug, so the count must too.
        excerpts = split(
            _open(spool, file),
            format=job.format,
            encoding=job.encoding,
            max_bytes=job.max_bytes,
            passed_over=lambda *_: None,
        )
        try:
            for _ in islice(excerpts, upload.max_hands + 1 - hands):
                hands += 1
        except (UnreadableFile, CuttingError):
            pass
        except TooLarge as error:
            return Refusal("too_large", str(error))
        if hands > upload.max_hands:
            return Refusal(
                "too_large", f"The {'files have' if several else 'file has'} over {upload.max_hands:,} hands."
            )
    return None
