"""A step as a line of tokens, and the patterns over it that `rewrites.txt` and `meanings.txt` are written in.

In a line, a value is `NUMBER#3`, and a word outside the vocabulary is `~stem#3`, or `N~stem#3` if it looks like a
name. The figure is its place in a list of words. Each token has a space after it.
"""

import re
from collections.abc import Collection, Iterator, Mapping, Sequence
from functools import cache
from pathlib import Path

from holdem_referee.scenarios.language.tokens import KINDS, VOCABULARY, Word, is_vocabulary, split, tokens
from holdem_referee.scenarios.language.vocabulary import FILLERS

_POSITION = r"(?:button|small blind|big blind|UTG\S*|cutoff|hijack|lojack|middle position) "
_NAMED = r"(?:N~\S+ |he |(?:player|seat) NUMBER\S+ |ORDINAL\S+ (?:player|hand) )"
_WHO = rf"(?:{_NAMED}|{_POSITION})"
_PLAYERS = rf"(?:everyone else |everyone |they |we |same |{_WHO}(?:(?:,|and) {_WHO})*)"
_AMOUNT = r"(?<!seat )(?<!player )(?<!table )"
_AMOUNT += r"NUMBER\S+ (?!player|card|hand|game|around|seat|pots|x |percent|high|way|handed)(?:big blind |cent )?"
_VERB = r"(?:fold|check|call|bet|raise|goes all-in|all-in|limp|open|show|muck) "
_MADE = (
    r"(?:(?:two )?pair|(?:three|four) of a kind|straight|flush|full|house|high|high card|royal|wheel|kicker|RANK\S+) "
)
_PARTS = {
    "name": _NAMED,
    "word": r"N?~\S+ ",
    "who": _WHO,
    "players": _PLAYERS,
    "actors": rf"(?<!to )(?<!at )(?<!on )(?<!of )(?<!for )(?<!with )(?<!and ){_PLAYERS}",
    "position": _POSITION,
    "number": r"NUMBER\S+ ",
    "ordinal": r"(?:ORDINAL\S+|last) (?!card)",
    "amount": _AMOUNT,
    "cards": r"CARD\S+ (?:(?:, |and )?CARD\S+ )*",
    "five": r"(?:CARD\S+ ){5,7}",
    "verb": _VERB,
    "verbs": rf"{_VERB}(?:(?:to )?{_AMOUNT})?(?:(?:,|and|or) (?:to )?{_VERB}(?:(?:to )?{_AMOUNT})?)*",
    "street": r"(?:preflop|flop|turn|river) ",
    "pot": r"(?:main pot |ORDINAL\S+ side pot |side pot (?:NUMBER\S+ (?=is |has |of |to |go |$))?)",
    "holding": rf"(?:NUMBER\S+ (?=high))?{_MADE}"
    rf"(?:card |(?:(?:of|and|,|complete|with) )?(?:NUMBER\S+ (?=high|kicker))?{_MADE})*",
    "terms": r"(?:(?:no-limit|pot-limit|fixed-limit|heads-up|"
    r"NUMBER\S+ (?:player|handed|way|maximum|seat|[/-] NUMBER\S+)) )+",
    "house": r"(?:table|game|button|house|floor|referee|N?~(?:system|engin|server|servic|app|softwar|platform)#\d+) ",
    "next": r"(?!and |, |then )\S+ ",
}
_MARKS = {"[": "(?:", "]": ")?", "(": "(?:", ")": ")", "|": "|", "<": "(?P<kept>", ">": ")"}
_MARKS |= {"^": "(?:(?<=^ )|(?<= , )|(?<= and )|(?<= then )|(?<= but ))", "$": "(?=$|, |and |then |but |with )"}
_PIECE = re.compile(r"\{(?:(?P<label>\w+):)?(?P<part>\w+)\}|<>|[][()|<>^$]|[^][(){|<>^$]+")


def rules_in(file: str) -> Iterator[tuple[str, str]]:
    """Each pattern, with what follows its `=>`. An indented line goes on from the one above."""
    text = re.sub(r"(?m)^#.*", "", Path(__file__).with_name(file).read_text(encoding="utf-8").replace("\n ", " "))
    for patterns, _, result in (line.partition("=>") for line in text.split("\n") if line):
        yield from ((" ".join(pattern.split()), result.strip()) for pattern in patterns.split(";"))


def compiled(pattern: str, result: str) -> re.Pattern[str]:
    def expression(piece: re.Match[str]) -> str:
        if piece["part"]:
            label = piece["label"] or piece["part"]
            return f"(?{f'P<{label}>' if f'{{{label}}}' in result else ':'}{_PARTS[piece['part']]})"
        fixed = "by _ " if piece[0].strip() == "by _" else re.escape(_fixed(piece[0], []))
        return _MARKS.get(piece[0]) or re.sub(r"\\#\d+", r"#\\d+", re.sub(r"N?\\~", "N?~", fixed))

    return re.compile(f"(?<= )(?:{''.join(map(expression, _PIECE.finditer(pattern)))})")


def filled(result: str, parts: Mapping[str, str | None], values: list[Word]) -> str:
    """`[Words in brackets]` are left out if a part among them is empty."""

    def written(piece: re.Match[str]) -> str:
        return (
            _fixed(piece[0], values)
            if not piece["part"] and piece[0] != "<>"
            else parts.get(piece["part"] or "kept") or ""
        )

    def if_filled(optional: re.Match[str]) -> str:
        wanted = re.findall(r"\{(\w+)\}", optional[1].replace("<>", "{kept}"))
        return optional[1] if all(map(parts.get, wanted)) else ""

    return "".join(map(written, _PIECE.finditer(re.sub(r"\[(.*?)\]", if_filled, result))))


def in_known_words(word: Word) -> list[Word]:
    """For FULL_HOUSE, fullHouse and full-house, and for a word of the vocabulary with another ending."""
    if word.spelling not in ("NAME", word.text):
        return [word]
    parts = re.sub(r"(?<=[a-z])(?=[A-Z])|_|(?<=[^\W\d])-(?=\w)", " ", word.text).split()
    if len(parts) > 1 and all(map(is_vocabulary, parts)):
        return split(" ".join(parts).lower())
    same = word.spelling == "NAME" and word.text.islower() and _by_stem().get(_stem(word.text))
    return [Word(same, same)] if same else [word]


def _stem(word: str) -> str:
    return re.sub(r"(?<=\w{3})(?:e|s|es|ed|ing)$|\W", "", word.lower())


@cache
def _by_stem() -> dict[str, str]:
    return {_stem(word): word for word in sorted(VOCABULARY - {*FILLERS}, key=lambda word: (-len(word), word))}


def _fixed(text: str, values: list[Word]) -> str:
    return as_line([each for word in split(text) for each in in_known_words(word)], values)


def as_line(words: Sequence[Word], values: list[Word], names: Collection[int] = ()) -> str:
    """The words that it refers to are added to `values`. `names` are the places of the players' names."""
    written = []
    for kind, first, _ in tokens([word.spelling for word in words], names):
        text = words[first].text
        if kind not in KINDS and not (kind == "unknown word" and re.search(r"\w", text)):
            written.append(text if kind == "unknown word" else kind)
            continue
        if kind == "TEXT" or first in names:
            written.append(f"N~#{len(values)}")
        elif kind in ("NAME", "NOUN", "unknown word"):
            written.append(f"{'' if text.islower() and text.isalpha() else 'N'}~{_stem(text)}#{len(values)}")
        else:
            written.append(f"{kind}{text.lower() * text.isalpha()}#{len(values)}")
        values.append(Word(text, text if kind == "unknown word" or (kind == "ORDINAL" and text.isalpha()) else kind))
    return "".join(f"{token} " for token in written)


def as_words(line: str, values: list[Word]) -> tuple[Word, ...]:
    return tuple(values[int(one.split("#")[1])] if "#" in one[1:] else Word(one, one) for one in line.split())
