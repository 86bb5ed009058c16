"""Finds the bracket, quote or comma at fault in text that is not JSON.

A parser stops where it can go no further, which for a missing bracket is often the last line. Lark says where that is
and what could have come there, and the counts of the brackets and their indents lead back to the cause.
"""

import re
from collections import Counter
from functools import cache
from typing import NamedTuple

from lark import Lark, Token, UnexpectedToken

_GRAMMAR = r"""
start: value
value: object | array | STRING | NUMBER | LITERAL
object: "{" [STRING ":" value ("," STRING ":" value)*] "}"
array: "[" [value ("," value)*] "]"
STRING.1: /"(?:[^"\\\n]|\\.)*+"/
NUMBER.1: /-?(?:0|[1-9][0-9]*+)(?:\.[0-9]++)?+(?:[eE][+-]?[0-9]++)?+(?![\w.])/
LITERAL.1: /(?:true|false|null)(?!\w)/
SPACE.1: /[ \t\r\n]++/
STRAY.-1: /[\w.+$-]++|"[^\n]*+|./s
%ignore SPACE
%ignore STRAY
"""
_MOST_CHARACTERS = 32 * 1024
_CLOSER_OF = {"{": "}", "[": "]"}
_OPENER_OF = {"}": "{", "]": "["}
_CURLY_QUOTES = "\u2018\u2019\u201a\u201c\u201d\u201e\u00ab\u00bb"
_CURLY_QUOTE = re.compile(f"[{_CURLY_QUOTES}]")
_PLAIN_QUOTE = 'JSON takes only the straight double quote, "'
# A string that has lost its closing quote runs on to the next one, over the punctuation between.
_RUNS_ON = re.compile(r'[:,][\s{\[]*+"\Z|:\s*+[\d{\[].*,\s*+"\Z')


class JsonFault(NamedTuple):
    """`line` and `column` count from 1."""

    cause: str
    line: int
    column: int


def find_fault(text: str) -> JsonFault | None:
    """The first fault. None for a text that is far longer than a hand, or a fault in a string, such as a bad escape."""
    if len(text) > _MOST_CHARACTERS:
        return None
    tokens = [token for token in _json().lex(text, dont_ignore=True) if token.type != "SPACE"]
    parser = _json().parse_interactive()
    for place, token in enumerate(tokens):
        try:
            parser.feed_token(token)
        except UnexpectedToken as error:
            return (
                _quote_fault(tokens, place)
                or _stray(token)
                or _bracket_fault(tokens, place)
                or _punctuation_fault(tokens, place, error.expected)
            )
    return _bracket_fault(tokens, len(tokens))


@cache
def _json() -> Lark:
    return Lark(_GRAMMAR, parser="lalr", lexer="basic")


def _at(token: Token, cause: str, offset: int = 0) -> JsonFault:
    return JsonFault(cause, token.line or 1, (token.column or 1) + offset)


def _quote_fault(tokens: list[Token], place: int) -> JsonFault | None:
    """A wrong quote turns the rest of its line inside out, so the parser may stop some way after it."""
    stop, following = tokens[place], "".join(tokens[place + 1 : place + 2])
    if stop in ("'", "`"):
        return _at(stop, f"the quote {stop} is a single one. {_PLAIN_QUOTE}")
    if _CURLY_QUOTE.match(stop):
        return _at(stop, f"the quote {stop} is a curly one. {_PLAIN_QUOTE}")
    if stop.type != "STRAY" and (stop.type != "NUMBER" or '"' not in following):
        return None
    before = tokens[place - 1] if place and tokens[place - 1].end_pos == stop.start_pos else None
    if stop.startswith('"'):
        unclosed = stop
    elif before and before.type == "STRING" and _RUNS_ON.search(before):
        unclosed = before
    elif stop[0].isalnum() and following.startswith('"') and tokens[place + 1].start_pos == stop.end_pos:
        return _at(stop, f'the quote " is missing before {stop[:40]}')
    else:
        return None
    if curly := _CURLY_QUOTE.search(unclosed):
        return _at(unclosed, f"the quote {curly[0]} is a curly one. {_PLAIN_QUOTE}", curly.start())
    return _at(unclosed, 'the quote " is never closed')


def _stray(token: Token) -> JsonFault | None:
    if token.type != "STRAY":
        return None
    if token in ("/", "#"):
        return _at(token, "JSON has no comments")
    if token[0].isalpha():
        return _at(token, f"the word {token[:40]} needs double quotes, or else to be true, false or null")
    if len(token) > 1:
        return _at(token, f"{token[:40]} is not a number as JSON writes them, such as 0.5 or 1200")
    return _at(token, f"the character {str(token)!r} does not belong")


def _bracket_fault(tokens: list[Token], place: int) -> JsonFault | None:
    """None if each kind of bracket is closed as often as it is opened."""
    counts = Counter(map(str, tokens))
    surplus = {opener: counts[opener] - counts[closer] for opener, closer in _CLOSER_OF.items()}
    if not any(surplus.values()):
        return None
    if surplus["{"] < 0 and tokens[place : place + 1] == [":"] and tokens[place - 1].type == "STRING":
        return _at(tokens[place - 1], "the bracket { is missing before this name")
    indents = {token.line: token.column or 1 for token in reversed(tokens)}
    opened: list[Token] = []
    for number, token in enumerate(tokens):
        if opened:
            inner, starts_line = opened[-1], token.line != tokens[number - 1].line
            # What a bracket holds is indented further than its line, and its closer as far.
            outdent = indents[inner.line] - indents[token.line] + (token not in _OPENER_OF)
            is_left = starts_line and outdent > 0 and len(opened) > 1
            is_stuck = number == place or (token in _OPENER_OF and token != _CLOSER_OF[inner])
            if surplus[inner] > 0 and (is_left or is_stuck):
                return _at(inner, f"the bracket {inner} is never closed")
        if token in _CLOSER_OF:
            opened.append(token)
        elif token in _OPENER_OF:
            opener = opened.pop() if opened else None
            is_early = opener is None or opener != _OPENER_OF[token] or indents[opener.line] < indents[token.line]
            if surplus[_OPENER_OF[token]] < 0 and is_early:
                return _at(token, f"the bracket {token} has no {_OPENER_OF[token]} to close")
    if not opened:
        return None
    # With no indents to go by, the brackets after the missing one have each closed the one before their own.
    doubt = ", or one inside it," if tokens[-1] in _OPENER_OF and len(opened) == 1 else ""
    return _at(opened[-1], f"the bracket {opened[-1]}{doubt} is never closed")


def _punctuation_fault(tokens: list[Token], place: int, expected: set[str]) -> JsonFault:
    stop, before = tokens[place], tokens[place - 1]
    if place and before == "," and (stop == "," or stop in _OPENER_OF):
        return _at(stop if stop == "," else before, "there is a comma too many")
    if "COLON" in expected:
        return _at(stop, "a colon is missing")
    if "COMMA" in expected and stop not in (":", *_OPENER_OF):
        return _at(before, "a comma is missing after this", len(before) - 1)
    if "$END" in expected:
        return _at(stop, "more follows the end of the document")
    if "NUMBER" in expected and stop in (",", *_OPENER_OF):
        return _at(stop, "a value is missing")
    return _at(stop, "a name in double quotes is missing" if expected == {"STRING"} else f"{stop[:40]} does not belong")
