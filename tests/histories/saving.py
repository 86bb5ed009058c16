"""The ways in which the same history gets saved."""

import gzip

from tests.histories.reading import audit, zipped

SAVED_AS = {
    "UTF-16": lambda text: text.encode("utf-16"),
    "byte order mark": lambda text: text.encode("utf-8-sig"),
    "CRLF": lambda text: text.replace("\n", "\r\n").encode(),
    "trailing spaces": lambda text: text.replace("\n", "  \n").encode(),
    "gzipped": lambda text: gzip.compress(text.encode()),
    "zipped": lambda text: zipped({"hands": text}),
    "UTF-16 big-endian, unmarked": lambda text: text.encode("utf-16-be"),
    "Windows-1252": lambda text: text.encode("cp1252"),
    "CR": lambda text: text.replace("\n", "\r").encode(),
}


def findings(data, **options):
    return [(hand.record.line, hand.outcome, hand.error, hand.ruling) for hand in audit(data, **options)]
