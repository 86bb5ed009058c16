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
_OF_A_GAME = re.compile(r"<(?:players?|round|action|cards)[\s>]|</game>")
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
                yield from _lost_games(piece, piece.text.find("</game>"))
        else:
            if _START.match(piece.text) or not header:
                header = _header(piece.text)
            yield from [piece] if piece.error else _lost_games(piece, 0)
        yield from strays(piece, "ipoker")


def _lost_games(piece: Piece, start: int) -> Iterator[Piece]:
    """From `start` on, the text is in no game. It is -1 if there is no such text."""
    if start < 0:
        return
    if found := _OF_A_GAME.search(piece.text, start + 1):
        line = piece.line + piece.text.count("\n", 0, found.start())
        yield Piece(line, piece.text[found.start() :], "this is part of a game that has no <game> tag to open it")
    elif start and (place := piece.text.find("<gametype>", start)) >= 0:
        line = piece.line + piece.text.count("\n", 0, place)
        yield Piece(line, piece.text[place:], "this is the header of a session that has no <session> tag to open it")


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
