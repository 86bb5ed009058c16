"""Cuts JSON into its top-level objects without parsing them, so that a broken one spoils no other."""

import re
from collections.abc import Callable, Iterator

from holdem_referee.documents.jsonio import MalformedJson, parse_json
from holdem_referee.histories.input.scanning import MAX_HAND, Finder, Piece, Scanner
from holdem_referee.histories.records import UnreadableHandError, quoted

_DEEPEST = 34
# A backslash outside a string ends the search, which from within a string could else run on through every later hand.
_FLAT = r'[^"{}\[\]\\]++|"(?>(?:[^"\\\n]++|\\.)*)"'


def _balanced(depth: int) -> str:
    nested = rf"|[{{\[]{_balanced(depth - 1)}[}}\]]" if depth else ""
    return f"(?>(?:{_FLAT}{nested})*)"


_OBJECT = re.compile(rf"\{{{_balanced(_DEEPEST)}\}}")
# What follows an object that one bracket too many has closed early.
_GOES_ON = re.compile(r'\s{0,200}+(?:\}|,?\s{0,200}+"\w{1,40}"\s{0,200}+:)')
_BETWEEN = re.compile(r"[\s,\[\]\x00\x1e]*")
# Between hands: a comment, or the fence that is left from a paste.
_ASIDE = re.compile(r"(?://|```)[^\n]*")
# An object that only wraps an array of hands. Members that come before the array are small, or absent.
_MEMBER = r'"\w{1,40}"\s*+:\s*+(?:"[^"\n]{0,200}"|[\w.-]{1,40}+|\[\s*+\])\s*+,\s*+'
_WRAPPER = re.compile(rf'\{{\s*+(?:{_MEMBER}){{0,10}}?"(?:hands|ohh)"\s*+:\s*+(?=\[)')
_WRAPPER_END = re.compile(r'"\w{1,40}"\s*+:|\}')
_FIRST_KEY = re.compile(r'\{\s{0,200}("\w{1,40}")')
_STRAY_END = re.compile(r"[\n{]")
_PLACE = re.compile(r"line (\d+), (?=column)")


def cut(scanner: Scanner, on_wrapper: Callable[[str], None] | None = None) -> Iterator[Piece]:
    """The objects of a file: one, many in a row, an array of them, or the `hands` of an object that wraps them.

    `on_wrapper` is given the text of such an object, as far as its array.
    """
    open_arrays, wrapped, damaged, indent = 0, False, False, ""
    while scanner.fill():
        between = _BETWEEN.match(scanner.text, scanner.start)
        if between and between[0]:
            gap = scanner.take(between.end()).text
            open_arrays += gap.count("[") - gap.count("]")
            indent = gap.rpartition("\n")[2][:200]
        elif aside := _ASIDE.match(scanner.text, scanner.start):
            scanner.take(aside.end())
        elif wrapper := _WRAPPER.match(scanner.text, scanner.start):
            scanner.take(wrapper.end())
            wrapped = True
            if on_wrapper:
                on_wrapper(wrapper[0])
        elif wrapped and not open_arrays and _WRAPPER_END.match(scanner.text, scanner.start):
            _leave_wrapper(scanner)
            wrapped = False
        elif (whole := _OBJECT.match(scanner.text, scanner.start, scanner.start + MAX_HAND)) and not _GOES_ON.match(
            scanner.text, whole.end()
        ):
            yield scanner.take(whole.end())
        else:
            damaged = True
            yield scanner.take_until(_end_of_damage(scanner.text, scanner.start, indent))
    if open_arrays > 0 and not damaged:
        yield Piece(scanner.line, "", "the file ends before its array is closed")


def _leave_wrapper(scanner: Scanner) -> None:
    if scanner.text[scanner.start] == "}":
        scanner.take(scanner.start + 1)
    else:
        scanner.take_until(lambda text, start: _place(_WRAPPER.search(text, start)))


def _end_of_damage(text: str, start: int, indent: str) -> Finder:
    """The next hand starts as the broken one did: on a line with the same indent, or with the same first key."""
    if text[start] != "{":
        return lambda text, start: _place(_STRAY_END.search(text, start + 1))
    starts = [] if indent.strip() else [rf"\n{re.escape(indent)}\{{"]
    if first_key := _FIRST_KEY.match(text, start):
        starts.append(rf"(?<=[,}} ])(?<!: )\{{\s{{0,200}}{first_key[1]}")
    pattern = re.compile("|".join(starts) or r"\n")
    return lambda text, start: _place(pattern.search(text, start + 1))


def _place(found: re.Match[str] | None) -> int:
    return found.start() if found else -1


def parse_object(text: str) -> dict[str, object]:
    if not text.startswith("{"):
        raise UnreadableHandError(f"a hand must be a JSON object, not {quoted(text.strip().rstrip(',]'))}")
    try:
        value: dict[str, object] = parse_json(text.rstrip())
    except MalformedJson as error:
        place = _PLACE.search(str(error))
        raise UnreadableHandError(_PLACE.sub("", str(error), 1), int(place[1]) - 1 if place else 0) from None
    return value
