"""Reading a request's body: bounded whether or not it is chunked, and refused rather than cut short."""

from collections.abc import Iterator
from typing import IO, Any

from flask import request
from werkzeug.exceptions import BadRequest, RequestEntityTooLarge, UnsupportedMediaType

from holdem_referee.documents.jsonio import parse_json
from holdem_referee.web.config import KIB, MIB, current_config

PIECE_BYTES = 256 * KIB


def read_document() -> Any:
    """The body as JSON, whatever its Content-Type says."""
    return parse_json(b"".join(body_pieces(current_config().max_hand_bytes)))


def spool_body(file: IO[bytes], limit: int) -> int:
    """Copies the body to `file`, rewinds that, and returns the size."""
    size = sum(map(file.write, body_pieces(limit)))
    file.seek(0)
    return size


def body_pieces(limit: int) -> Iterator[bytes]:
    """Raises a 413 past `limit` bytes, a 408 if the client stalls, and a 400 if the body breaks off."""
    if request.environ.get("HTTP_CONTENT_ENCODING", "identity").lower() in ("gzip", "x-gzip", "deflate", "br", "zstd"):
        raise UnsupportedMediaType("The body is compressed (Content-Encoding). Send it as it is.")
    declared = request.content_length
    if declared is not None and declared > limit:
        raise too_large(limit)
    stream, size = request.stream, 0
    while size != declared and (piece := stream.read(min(PIECE_BYTES, limit + 1 - size))):
        size += len(piece)
        if size > limit:
            raise too_large(limit)
        yield piece
    if declared is not None and size < declared:
        raise BadRequest(f"The body ended after {size:,} of the {declared:,} bytes that Content-Length promised.")


def too_large(limit: int) -> RequestEntityTooLarge:
    return RequestEntityTooLarge(f"The body is over the limit of {describe_size(limit)}.")


def describe_size(size: int) -> str:
    for unit, name in ((MIB, "MiB"), (KIB, "KiB")):
        if size % unit == 0:
            return f"{size // unit} {name}"
    return f"{size:,} bytes"
