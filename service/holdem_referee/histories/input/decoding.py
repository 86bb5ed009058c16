"""Bytes to text."""

import codecs
import io
import re
from collections.abc import Iterator
from itertools import chain
from typing import cast

from holdem_referee.histories.records import UnreadableFile, quoted

_USUAL = ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "utf-32-le", "utf-32-be", "cp1252")
# Python lists these among its text encodings, but no file is saved in them.
_NOT_FOR_FILES = ("idna", "punycode", "raw-unicode-escape", "undefined", "unicode-escape", "utf-7")
_XML_DECLARATION = re.compile(rb"""\s*+<\?xml[^>]{0,99}?encoding\s*+=\s*+["']([\w.:-]{1,40})["']""")
_AS_WINDOWS_DOES = "holdem-referee-c1"


def _control_character(error: UnicodeError) -> tuple[str, int]:
    """Windows reads the five bytes that its code page lacks as controls. One sign for all would merge two names."""
    fault = cast(UnicodeDecodeError, error)
    return chr(fault.object[fault.start]), fault.start + 1


codecs.register_error(_AS_WINDOWS_DOES, _control_character)


def text_encoding(name: str) -> str:
    """The standard name of an encoding. Raises ValueError if there is none."""
    try:
        standard = codecs.lookup(io.TextIOWrapper(io.BytesIO(), name).encoding).name
    except (LookupError, ValueError):
        standard = None
    if standard is None or standard in _NOT_FOR_FILES:
        raise ValueError(f"{quoted(name)} is not a text encoding, such as utf-8, utf-16-le or windows-1251.")
    return standard


def decode(blocks: Iterator[bytes], encoding: str | None = None) -> Iterator[str]:
    """Text with `\\n` for line ends, and without the marks that joined files have at their starts and ends."""
    line_ends = io.IncrementalNewlineDecoder(None, translate=True)
    try:
        for text in _characters(blocks, encoding):
            yield line_ends.decode(text).replace("\ufeff", "").replace("\x1a", "")
    except UnicodeError as error:
        raise UnreadableFile(f"The file cannot be read as {encoding}: {error}.") from None
    yield line_ends.decode("", final=True)


def decode_whole(data: bytes, encoding: str | None = None) -> str:
    return "".join(decode(iter([data]), encoding))


def encoding_of(blocks: Iterator[bytes]) -> str:
    """The standard name of the encoding that `decode` would choose."""
    for block in blocks:
        if not _is_plain(block):
            return codecs.lookup(_detected(block + next(blocks, b""))).name
    return "utf-8"


def _is_plain(block: bytes) -> bool:
    return block.isascii() and b"\0" not in block


def _characters(blocks: Iterator[bytes], encoding: str | None) -> Iterator[str]:
    start = b""
    for block in blocks:
        start = start or block
        if encoding is None and _is_plain(block):
            # A file's first accent may come after any number of hands, and until then there is nothing to tell.
            yield block.decode()
        else:
            sample = block + next(blocks, b"")
            name = codecs.lookup(encoding or _chosen(start, sample)).name
            decoder = codecs.getincrementaldecoder(name)(_AS_WINDOWS_DOES if name == "cp1252" else "replace")
            yield from map(decoder.decode, chain([sample], blocks))


def _chosen(start: bytes, sample: bytes) -> str:
    """What XML declares counts, unless the text is UTF-8: an editor that converts a file leaves its declaration."""
    detected, declaration = _detected(sample), _XML_DECLARATION.match(start)
    if declaration is None or codecs.lookup(detected).name.startswith("utf-8"):
        return detected
    try:
        declared = text_encoding(declaration[1].decode())
    except ValueError:
        return detected
    # Windows-1252 is what writers mean by the last two, and the sample is known not to be in the others.
    return detected if declared.startswith("utf") or declared in ("ascii", "iso8859-1") else declared


def _is_utf_8(sample: bytes) -> bool:
    """Nearly every file is, and to guess at a small one takes longer than to audit it. The sample may end anywhere."""
    try:
        return b"\0" not in sample and not codecs.getincrementaldecoder("utf-8")().decode(sample).isascii()
    except UnicodeDecodeError:
        return False


def _detected(sample: bytes) -> str:
    if _is_utf_8(sample):
        return "utf-8"
    import chardet

    return chardet.detect(sample, max_bytes=len(sample), include_encodings=_USUAL)["encoding"] or "cp1252"
