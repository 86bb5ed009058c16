"""Receives files of hands, as the raw body or as a form's parts, and spools them."""

from collections.abc import Iterable, Iterator
from typing import IO

from flask import request
from werkzeug.datastructures import Headers
from werkzeug.exceptions import BadRequest, RequestEntityTooLarge
from werkzeug.sansio.multipart import Data, Epilogue, Event, Field, File, MultipartDecoder, NeedData

from holdem_referee.audit.house_options import load_house
from holdem_referee.audit.uploads import UploadedFile
from holdem_referee.documents import Fault, InvalidDocument
from holdem_referee.documents.faults import quoted
from holdem_referee.documents.house import House
from holdem_referee.documents.house_file import MAX_HOUSE_BYTES
from holdem_referee.web.config import KIB
from holdem_referee.web.routes.body import PIECE_BYTES, body_pieces, spool_body, too_large

MAX_FILES = 1000

_FORM_OVERHEAD = MAX_HOUSE_BYTES + MAX_FILES * KIB
_PARTS = "The form takes at least one part of hands, named `file`, and at most one named `house`."


class _Decoder(MultipartDecoder):
    def _parse_headers(self, data: bytes | bytearray) -> Headers:
        """Windows clients send a file's name in their own code page, and werkzeug takes only UTF-8."""
        return super()._parse_headers(data.decode(errors="replace").encode())


def spool_upload(spool: IO[bytes], limit: int) -> tuple[list[UploadedFile], House]:
    """Copies the files to `spool`, end to end. The house states nothing unless the form has one."""
    if request.mimetype != "multipart/form-data":
        return [UploadedFile(None, 0, spool_body(spool, limit))], House()
    parts: list[Field | File] = []
    starts: list[int] = []
    house, in_house, left_blank = None, False, False
    for event in _form_events(limit):
        if isinstance(event, Field | File):
            in_house = event.name == "house"
            if in_house and house is not None:
                raise BadRequest(_PARTS)
            if in_house:
                # A browser sends a part with an empty name and no bytes for a file that was not chosen.
                house, left_blank = bytearray(), isinstance(event, File) and not event.filename
            elif len(parts) == MAX_FILES:
                raise RequestEntityTooLarge(f"The form has over {MAX_FILES:,} files.")
            else:
                parts.append(event)
                starts.append(spool.tell())
        elif isinstance(event, Data) and in_house and house is not None:
            house += event.data[: MAX_HOUSE_BYTES + 1 - len(house)]
        elif isinstance(event, Data):
            spool.write(event.data)
            if spool.tell() > limit:
                raise too_large(limit)
    _check_parts(parts)
    spool.flush()
    spans = zip(parts, starts, [*starts[1:], spool.tell()], strict=True)
    files = [UploadedFile(_name(part), start, end - start) for part, start, end in spans]
    return files, House() if house is None or (left_blank and not house) else _house(house)


def _check_parts(parts: list[Field | File]) -> None:
    if not parts:
        raise BadRequest(_PARTS)
    for part in parts if len(parts) > 1 else ():
        if part.name != "file":
            raise BadRequest(f"Unknown part {quoted(part.name)}. {_PARTS} Options go in the query string.")


def _name(part: Field | File) -> str | None:
    return part.filename[:255] or None if isinstance(part, File) else None


def _house(data: bytearray) -> House:
    try:
        return load_house(bytes(data))
    except InvalidDocument as error:
        raise InvalidDocument(Fault(f"/house{pointer}", detail) for pointer, detail in error.faults) from None


def _form_events(limit: int) -> Iterator[Event]:
    """werkzeug's own form parser would read the body past the limits and time-outs of `body_pieces`."""
    boundary = request.mimetype_params.get("boundary")
    if not boundary or not boundary.isascii():
        raise BadRequest("The Content-Type is multipart/form-data, but it has no valid boundary.")
    decoder = _Decoder(boundary.encode(), max_form_memory_size=2 * PIECE_BYTES)
    try:
        for piece in _with_whole_boundaries(body_pieces(limit + _FORM_OVERHEAD)):
            decoder.receive_data(piece)
            while not isinstance(event := decoder.next_event(), NeedData | Epilogue):
                yield event
    except RequestEntityTooLarge:
        raise too_large(limit) from None
    except (ValueError, LookupError):
        raise BadRequest("The multipart/form-data body is malformed or cut short.") from None


def _with_whole_boundaries(pieces: Iterable[bytes]) -> Iterator[bytes | None]:
    """The same bytes, then None. Given a piece that ends inside a boundary's line, werkzeug may add "\\r" to a file."""
    held = b""
    for piece in pieces:
        data = held + piece
        cut = data.rfind(b"\r\n--", -KIB)
        cut = cut if cut >= 0 else -len(b"\r\n-")
        held = data[cut:]
        yield data[:cut]
    yield from (held, None)
