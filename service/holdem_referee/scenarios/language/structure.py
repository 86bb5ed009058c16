"""Says a step more plainly, so that the grammar needs only one form for each thing that can be said.

Quotes come off, and `rewrites.txt` takes the sentence's structure apart. A clause that is still no phrase is looked up
in `meanings.txt` by the words that carry its meaning, in any order.
"""

import re
from collections.abc import Callable, Collection, Iterator, Sequence
from functools import cache, partial
from typing import NamedTuple

from holdem_referee.scenarios.language.forms import Keyword
from holdem_referee.scenarios.language.patterns import as_line, as_words, compiled, filled, in_known_words, rules_in
from holdem_referee.scenarios.language.tokens import Word, split

_MOST_DOUBTFUL_NAMES = 4
_MOST_JOINTS = 12
_JOINTS = (",", "and", "then", "but", "with")
_JOINTS_IN_SET_UP = (*_JOINTS, "in", "at", "on", "for")

Words = tuple[Word, ...]


class _Meaning(NamedTuple):
    needed: list[re.Pattern[str]]
    optional: list[re.Pattern[str]]
    phrase: str


def restated(
    words: Sequence[Word],
    keyword: Keyword | None,
    players: Collection[str],
    is_read: Callable[[Words], object],
    guess: bool,
) -> Words | None:
    """The step in words that `is_read` takes, if there are any. With `guess`, Max, Jack or A may be a name."""
    words = words[1:] if len(words) > 2 and words[0].text.lower() == "that" and words[1].text != "is" else words
    tried = set()
    for unquote in (lambda text: True, is_value, lambda text: False):
        bare = [each for word in words for each in _opened(word, players, unquote(word.text))]
        known = {place for place, word in enumerate(bare) if word.text in players or (place and word.text == "A")}
        for names in _guesses_at_names(bare, known) if guess else [known]:
            values: list[Word] = []
            if (line := " " + as_line(bare, values, names)) not in tried:
                tried.add(line)
                for said in _plainer(line, keyword, values, is_read):
                    if is_read(found := as_words(said, values)):
                        return found
    return None


def is_value(quotation: str) -> bool:
    """Whether it holds an amount, cards or words of the vocabulary, and so is unlikely to be a name."""
    inner = [each for word in split(quotation[1:-1]) for each in in_known_words(word)]
    return bool(inner) and all(word.spelling not in ("NAME", "TEXT") for word in inner)


def _opened(word: Word, players: Collection[str], unquote: bool) -> list[Word]:
    inner = word.text[1:-1] if word.spelling == "TEXT" else word.text
    if inner in players or (word.spelling == "TEXT" and (not unquote or "\\" in inner)):
        return [word]
    opened = split(inner) if word.spelling == "TEXT" else [word]
    return [each for one in opened for each in ([one] if one.text in players else in_known_words(one))]


def _guesses_at_names(words: list[Word], known: set[int]) -> Iterator[set[int]]:
    doubtful = [place for place, word in enumerate(words) if word.text == word.spelling and word.text.istitle()]
    yield from (known | {place} for place in doubtful[:_MOST_DOUBTFUL_NAMES])
    yield from [known.union(doubtful)] if len(doubtful) > 1 else ()
    # Before the players are known, the subject may be one whose name has no capital.
    subject = next((place for place, word in enumerate(words) if word.text not in ("the", "player")), 0)
    if words and words[subject].spelling == "NAME" and words[subject - 1].text != "the":
        yield known | {subject}


def _plainer(
    line: str, keyword: Keyword | None, values: list[Word], is_read: Callable[[Words], object]
) -> Iterator[str]:
    def rewritten(left_out: re.Pattern[str] | None, used: list[re.Pattern[str]]) -> str:
        now = line
        for pattern, result in _rewrites():
            if pattern is not left_out and pattern.search(now):
                now = pattern.sub(partial(_replaced, result, values), now)
                used.append(pattern)
        return now

    fitting: list[re.Pattern[str]] = []
    yield (plainest := rewritten(None, fitting))
    # One rewrite may spoil what another mends.
    yield from (rewritten(pattern, []) for pattern in fitting)
    yield line
    yield _by_meaning(plainest.split(), keyword, values, is_read) or ""


def _replaced(result: str, values: list[Word], found: re.Match[str]) -> str:
    return filled(result, found.groupdict(), values)


def _by_meaning(
    line: list[str], keyword: Keyword | None, values: list[Word], is_read: Callable[[Words], object]
) -> str | None:
    """Each clause as it stands or as the phrase that it means, the longest first."""
    words = _JOINTS_IN_SET_UP if keyword == "Given" else _JOINTS
    joints = [at for at, token in enumerate(line[:-1]) if token in words]

    @cache
    def rest(start: int) -> str | None:
        # A later clause may leave its subject unsaid, and one after "with" most likely has.
        subjects = ["", "same ", "he "] if start else [""]
        if start and line[start] == "with" and any(token.startswith("N~") for token in line[:start]):
            subjects = ["same ", "he ", ""]
        for end in [len(line), *reversed([at for at in joints if at > start])]:
            clause = "".join(f"{token} " for token in line[start:end])
            meant = (*(one for he in subjects for one in _meanings_of(he + clause, keyword, values)), clause)
            said = next((one for one in meant for he in subjects if is_read(as_words(he + one, values))), None)
            if said and end == len(line):
                return said
            if said and (later := rest(end + (line[end] != "with")) or rest(end + 1)):
                return f"{said}and {later}"
        return None

    return rest(0) if len(joints) <= _MOST_JOINTS else None


def _meanings_of(clause: str, keyword: Keyword | None, values: list[Word]) -> Iterator[str]:
    for section in ["Then"] if keyword == "Then" else ["Given", "When", "Then"]:
        heading, *meanings = _meanings()[section]
        [says_nothing] = heading.needed
        for needed, optional, phrase in meanings:
            left, parts = " " + clause, dict[str, str]()
            for pattern in (*needed, *optional):
                if found := pattern.search(left):
                    parts |= {label: text for label, text in found.groupdict().items() if text}
                    # "By 50" is a difference, so the gap that an amount leaves is told from any other.
                    gap = "__ " if "NUMBER" in found[0][:6] else "_ "
                    left = pattern.sub(gap, left, count=bool(pattern.groupindex) or pattern in needed)
                elif pattern in needed:
                    break
            else:
                if not says_nothing.sub("", left).strip(" _"):
                    yield filled(phrase, parts, values)


@cache
def _rewrites() -> list[tuple[re.Pattern[str], str]]:
    return [(compiled(pattern, result), result) for pattern, result in rules_in("rewrites.txt")]


@cache
def _meanings() -> dict[str, list[_Meaning]]:
    """By keyword. The first of each holds the words that say nothing."""
    found: dict[str, list[_Meaning]] = {}
    section: list[_Meaning] = []
    for pattern, phrase in rules_in("meanings.txt"):
        section = found.setdefault(phrase, []) if phrase in ("Given", "When", "Then") else section
        pieces = pattern.split(" + ")
        needed = [compiled(piece, phrase) for piece in pieces if not piece.endswith("?")]
        optional = [compiled(piece[:-1], phrase) for piece in pieces if piece.endswith("?")]
        section.append(_Meaning(needed, optional, phrase))
    return found
