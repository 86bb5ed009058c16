"""Cuts iPoker's XML into games. A file may be a fragment or several documents, so each game is parsed alone."""

import re
from collections.abc import Iterator
from xml.etree import ElementTree
from xml.parsers.expat import ErrorString

from holdem_referee.histories.detection import strays
from holdem_referee.histories.input.scanning import SHORTEST_HAND, Piece, Scanner
from holdem_referee.histories.records import UnreadableFile, UnreadableHandError

_LONGEST_HEADER = 10_000
_DEEPEST = 8

_START = re.compile(r"<(?:session|root|game)[\s>]")
_GAME = re.compile(r"<game[\s>]")
_DECLARATION = re.compile(r"<!(?:DOCTYPE|ENTITY)", re.IGNORECASE)
# The client does not escape the one in "Sit & Go".
_BARE_AMPERSAND = re.compile(r"&(?![#\w]{1,20};)")


def cut(scanner: Scanner) -> Iterator[Piece]:
    """Each game follows its session's header, which is folded onto its first line."""
    header = ""
    while scanner.fill():
        piece = scanner.take_until(_next_start)
        if _DECLARATION.search(piece.text):
            raise UnreadableFile("The XML has a DOCTYPE or declares entities, which no iPoker history does.")
        if _GAME.match(piece.text):
            if len(piece.text) < SHORTEST_HAND:
                # With the header before it, a scrap would pass for a hand and cost as much.
                yield piece._replace(error="the game stops before its players")
            else:
                yield piece._replace(text=header + piece.text)
        elif _START.match(piece.text) or not header:
            header = _header(piece.text)
        yield from strays(piece, "ipoker")


def _header(text: str) -> str:
    fields, end, _ = text.partition("<general>")[2].partition("</general>")
    return " ".join(f"<general>{fields}{end}".split()) if end and len(fields) <= _LONGEST_HEADER else ""


def _next_start(text: str, position: int) -> int:
    found = _START.search(text, position + 1)
    return found.start() if found else -1


def part(text: str) -> tuple[str, str]:
    """The header and the game of what `cut` gave."""
    game = _GAME.search(text)
    if game is None or not game.start():
        raise UnreadableHandError("the game has no session header, which names the game and the stakes")
    return text[: game.start()], text[game.start() :]


def parse(xml: str) -> ElementTree.Element:
    """The text starts with an element, so it has no place to declare entities in."""
    try:
        element = ElementTree.fromstring(_BARE_AMPERSAND.sub("&amp;", xml))
    except ElementTree.ParseError as error:
        raise UnreadableHandError(f"the XML is broken: {ErrorString(error.code)}", error.position[0] - 1) from None
    if element.find("/".join("*" * _DEEPEST)) is not None:
        raise UnreadableHandError(f"the XML is nested more than {_DEEPEST} deep")
    return element
