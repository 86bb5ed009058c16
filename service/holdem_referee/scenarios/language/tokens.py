"""A step's text as words, and its words as the tokens that the grammar reads."""

import re
from collections.abc import Collection, Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from holdem_referee.scenarios.language.cards import with_short_cards
from holdem_referee.scenarios.language.vocabulary import FILLERS, NUMBERS, ORDINALS, OTHER_WORDS, RANKS, SYNONYMS

QUOTED = r'"(?:[^"\\\x00-\x1f]|\\["\\/bfnrt]|\\u[0-9a-fA-F]{4})*"'
CARD = r"(?:(?:10|[2-9TJQKAtjqka])[cdhsCDHS♣♦♥♠]|\?\?)"
BARE_WORD = r"[^\W\d][\w\u0300-\u036f+.-]*"  # an accent may be a character of its own
NUMBER = (
    r"(?:€\d{1,30},\d\d?(?!\d)|\d{1,30},\d\d?€"
    r"|[$€£]?(?:[1-9]\d{0,2}(?:,\d{3}){1,9}(?:\.\d{1,30})?|\d{1,30}(?:\.\d{1,30})?|(?<!\w)\.\d{1,30})"
    r"(?!\d)(?:[kK]\b|[$€£])?)"
)

# What the writer of a step chooses freely. A word of one of these kinds has the kind as its spelling.
_PATTERNS = {
    "TEXT": QUOTED,
    "CARD": rf"{CARD}(?:-?{CARD})*(?![\w+]|[.-]\w)",
    "ORDINAL": r"[1-9]\d{0,3}(?:st|nd|rd|th)\b",
    "word": rf"[3-5]-?bets?\b|'s\b|{BARE_WORD}",
    "NUMBER": NUMBER,
    "skipped": r"[][():!]|(?<=\d)-(?=[^\W\d])|\ufe0f",
    "sign": r"\S",
}
KINDS = ("NAME", "NOUN", "TEXT", "CARD", "ORDINAL", "NUMBER", "RANK", "JSON")
_WORD = re.compile("|".join(f"(?P<{kind}>{pattern})" for kind, pattern in _PATTERNS.items()))
_BEFORE_JSON = re.compile(
    rf"(?:the\s+)?(?:setting|ruling\s+at)\s+(?:{QUOTED}|\w+)\s+(?:is|should\s+be)\s+", re.IGNORECASE
)
_RESPELT = {
    r"\bcan't\b": "cannot",
    r"\bwon't\s+be\b|\bnot\s+be\b|n't\s+be\b": " be not",
    r"\bwon't\b|n't\b": " not",
    r"\bit's\b": "it is",
    r"(?<=\w)'(?:m|re)\b": " is",
    r"(?<=\w)'ve\b": " have",
    r"\b(?:my|your|the)\s+(?:opponent|villain)\b|(?-i:\b(?:opponent|villain)\b)": "Villain",
    r"\bthe\s+hero\b|(?-i:\b(?:me|myself|you|yourself)\b)": "I",
    r"(?-i:\b(?:[Mm]y|your)(?=\s))": "I's",
    r"\bno\s+longer\s+be\b": "be not",
    r"\bchips?[ _](?:count|total|stack|balance)s?\b": "stack",
    r"(?-i:\ba\s+chip\b(?=$|\s+back))": "1",
    r"(?:(?<=cap of )|(?<=capped at ))three(?= bets)": "3",  # and no three-bet
    r"(?:(?<=cap of )|(?<=capped at ))four(?= bets)": "4",
    r"(?-i:^(?:[Tt]he|[Aa]) player(?='s | (?:has|holds|is dealt|should|wins)\b))": "I",
    r"(?-i:\b[Tt]he user\b(?! +[\"A-Z\d]))": "I",
    r"\bpaid(?=\s+by\b)": "posted",
    r"(?-i:(?:(?<=revealed)|(?<=shown)|(?<=out))\s+as\b)": "",
    r"(?<=^the )game(?=\s+(?:(?:is|has|should(?: be)?)\s+)?(?:over|end|finish|complete))": "hand",  # no tournament
    r"(?-i:^both(?= (?:have|start|call|check|fold)\b))": "they",
    r"\b52[- ]cards?\b": "cards",
    r"\bas\s+follows\b": "following",
    r"\bhold\s?'?em\b": "holdem",
    r"\s+(?:as\s+well|any\s+more)\b|(?<=\s)too$": "",
    r"(?-i:\bas(?=\s+(?:rake|too|out|below)\b))": "for",
    r"(?-i:\bas(?=\s+(?!and\b|[tjqka][cdhs]\b|\d+[cdhs]\b)[\w\"$€£]))": "",  # and not the ace of spades
    r"(?-i:(?:(?<=flop is dealt)|(?<=turn is dealt)|(?<=iver is dealt)|(?<=oard is dealt))\s+as(?=\s\d))": "",
    r"(?:(?<=\bis)|(?<=\bare))\s+then\b": "",
    r"(?<=\bpot)\s*\((?=[$€£]?\d)": " of ",
    r"\bUTG\s*\+\s*": "UTG+",
    r"(?-i:,?\s+and\s+then\b)": " and",
    r"(?-i:,\s+(?=(?:and|then|but|or|with)\b))": " ",
    r"(?-i:,\s+which\b)": " and it",
    r"(?<=\w)'(?=\s)": "'s",
}
_RESPELLING = re.compile("|".join(f"({pattern})" for pattern in [QUOTED, *_RESPELT]), re.IGNORECASE)
_SINGLE_QUOTES = re.compile(rf"({QUOTED})|(?<![\w\"])['\u2018]([^'\"\\]+)'(?!\w)|`([^`\"\\]+)`")
_PARTICIPLE = re.compile(r"\w+ed|bet|been|won|gone|lost|taken|shown|split|made")


class Word(NamedTuple):
    text: str
    spelling: str
    """The text, for a word of the vocabulary or a sign. Otherwise one of `KINDS`."""


class Token(NamedTuple):
    kind: str
    """The first of a line of synonyms, or one of `KINDS`."""
    first: int
    last: int
    """The places of the words that it was made from."""


def _atoms(spelling: str) -> list[str]:
    return re.sub(r"(?<=\d)-", "", spelling.lower()).replace("-", " ").split() or ["-"]


_STANDS_FOR = {word: word for word in OTHER_WORDS} | {
    _atoms(word)[0]: line[0] for line in SYNONYMS for word in line if len(_atoms(word)) == 1
}
_IDIOMS = {
    tuple(_STANDS_FOR.get(atom, atom) for atom in _atoms(idiom) if atom not in FILLERS): line[0]
    for line in SYNONYMS
    for idiom in line
    if len(_atoms(idiom)) > 1
}
_LONGEST_IDIOM = max(map(len, _IDIOMS))
_VALUES = dict.fromkeys(NUMBERS, "NUMBER") | dict.fromkeys(ORDINALS, "ORDINAL") | dict.fromkeys(RANKS, "RANK")
_TOKEN_KINDS = {*_STANDS_FOR.values(), *_IDIOMS.values(), *KINDS}
VOCABULARY = {*_STANDS_FOR, *_VALUES, *FILLERS, *(a for line in SYNONYMS for word in line for a in _atoms(word))}


@lru_cache(maxsize=4096)
def is_vocabulary(word: str) -> bool:
    return all(atom in VOCABULARY for atom in _atoms(word))


@lru_cache(maxsize=4096)
def is_name(text: str) -> bool:
    """Whether the text is a name wherever it stands, with no quotes."""
    return split(text) == [Word(text, "NAME")] and not text.endswith(".")


def split(text: str) -> list[Word]:
    """Puts aside what an editor or a typist does to a line: curly quotes, spaces, contractions and a full stop."""
    if '"' not in text:
        text = re.sub("[\N{LEFT DOUBLE QUOTATION MARK}\N{RIGHT DOUBLE QUOTATION MARK}]", '"', text)
    text = text.strip().removesuffix(".")
    if opening := _BEFORE_JSON.match(text):
        return [*_words(opening[0]), Word(text[opening.end() :], "JSON")]
    text = re.sub(f"({QUOTED})|\N{RIGHT SINGLE QUOTATION MARK}", lambda found: found[1] or "'", text)
    text = _SINGLE_QUOTES.sub(lambda found: found[1] or f'"{found[2] or found[3]}"', text)
    return list(_words(_RESPELLING.sub(_respelt, with_short_cards(text))))


def _respelt(found: re.Match[str]) -> str:
    return found[1] or list(_RESPELT.values())[(found.lastindex or 0) - 2]


def _words(text: str) -> Iterator[Word]:
    for found in _WORD.finditer(text):
        word, kind = found[0], str(found.lastgroup)
        if kind == "CARD" and is_vocabulary(word):
            yield Word(word, word)  # "acts" is not the ace of clubs and the ten of spades
        elif kind in KINDS:
            yield Word(word, kind)
        elif kind == "sign" or (kind == "word" and is_vocabulary(word)):
            yield Word(word, word)
        elif kind == "word" and word.endswith(".") and is_vocabulary(word[:-1]):
            yield from (Word(word[:-1], word[:-1]), Word(".", "."))
        elif kind == "word":
            yield Word(word, "NAME")


def tokens(spellings: Sequence[str], names: Collection[int] = ()) -> list[Token]:
    """`names` are the places of words to take for names, though they are in the vocabulary."""
    atoms: list[Token] = []
    for place, spelling in enumerate(spellings):
        for atom in ["NAME"] if place in names else [spelling] if spelling in KINDS else _atoms(spelling):
            if atoms and atoms[-1].kind == "has" and _PARTICIPLE.fullmatch(atom):
                atoms.pop()
            if atom == "NAME" and place and spellings[place - 1] == "the":
                atom = "NOUN"  # "the buton" is a slip, and nobody's name
            if atom not in FILLERS:
                atoms.append(Token(_STANDS_FOR.get(atom, atom), place, place))
    return list(_with_idioms(atoms))


def _with_idioms(atoms: list[Token]) -> Iterator[Token]:
    kinds = tuple(atom.kind for atom in atoms)
    start = 0
    while start < len(atoms):
        ends = range(min(start + _LONGEST_IDIOM, len(atoms)), start, -1)
        end = next((end for end in ends if kinds[start:end] in _IDIOMS), start + 1)
        kind = _IDIOMS.get(kinds[start:end]) or _VALUES.get(kinds[start], kinds[start])
        yield Token(kind if kind in _TOKEN_KINDS else "unknown word", atoms[start].first, atoms[end - 1].last)
        start = end
