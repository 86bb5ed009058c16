"""Reads a step, or says why it cannot be read."""

import json
import re
from collections.abc import Collection, Iterator
from functools import lru_cache, partial

from holdem_referee.scenarios.errors import AmbiguousError, UnknownPhraseError
from holdem_referee.scenarios.language import hints
from holdem_referee.scenarios.language.clauses import Clause, Readings, clauses_in, could_be_names
from holdem_referee.scenarios.language.forms import Keyword
from holdem_referee.scenarios.language.grammar import grammar
from holdem_referee.scenarios.language.patterns import in_known_words
from holdem_referee.scenarios.language.structure import is_value, restated
from holdem_referee.scenarios.language.tokens import Word, split, tokens

LONGEST_STEP = 2000
_LONGEST_RESTATED = 80  # words

Words = tuple[Word, ...]


def read(text: str, keyword: Keyword | None, players: Collection[str] | None = None) -> list[Clause]:
    """`keyword` is what an `And` stands for. A word that names one of the `players` is first tried as that name.

    Without `players`, any word that could be a name may be taken for one.
    """
    clauses = _read(text, keyword, frozenset(name for name in players or () if name in text))
    for clause in clauses if players is not None else ():
        if set(_guessed_in_lower_case(clause)).difference(players or ()):
            raise UnknownPhraseError(f"unknown phrase{hints.nearest_phrases(clause.words, keyword)}")
    return clauses


def _guessed_in_lower_case(clause: Clause) -> Iterator[str]:
    """Outside a list of players, "rake" or "not" is a name only if a player has it."""
    if (
        not any(isinstance(inner, tuple) for label, inner in clause.node.parts if label == "name")
        or len(clause.tokens) < 4
    ):
        words = (clause.words[token.first] for token in clause.tokens if token.kind == "NAME")
        yield from (word.text for word in words if word.spelling != "NAME" and word.text.islower())


@lru_cache(maxsize=4096)
def _read(text: str, keyword: Keyword | None, players: frozenset[str]) -> list[Clause]:
    words = _words(text)
    if not (found := _readings(words, keyword, players)):
        raise UnknownPhraseError(_why_not(words, keyword))
    for readings in found:
        _refuse_ambiguity(readings)
    return [readings[0] for readings in found]


def _readings(words: Words, keyword: Keyword | None, players: Collection[str] = ()) -> list[Readings]:
    """As it is written, unless that makes a name of what is hardly one; or else in plainer words."""

    def parsed(said: Words, names: Collection[int] = (), guess: bool = False) -> list[Readings]:
        spellings = tuple("NAME" if place in names else word.spelling for place, word in enumerate(said))
        found = clauses_in(spellings, keyword, guess)[0]
        return [[reading._replace(words=said) for reading in readings] for readings in found]

    doubtful = could_be_names(tuple(word.spelling for word in words))
    names = [place for place in doubtful if words[place].text in players]
    attempts = (parsed(words, known, guess) for guess in (False, True) for known in (names, ()))
    as_written = next(filter(None, attempts), [])
    is_strained = any(_is_hardly_a_name(words, place, players) for place in range(len(words)))
    if as_written and not is_strained and all({*_guessed_in_lower_case(one[0])} <= {*players} for one in as_written):
        return as_written

    def is_read(said: Words, guess: bool) -> bool:
        if any(map(_is_doubtful_number, said)):
            return False
        if not guess and any(word.spelling == "NAME" and _is_hardly_a_name((word,), 0, players) for word in said):
            return False
        # The words that tell a claim from an action are gone by now, so after Then only a check will do.
        clauses = [readings[0] for readings in parsed(said)]
        return bool(clauses) and (keyword != "Then" or all(clause.node.form.part == "Then" for clause in clauses))

    def said_otherwise(guess: bool) -> list[Readings]:
        is_short = len(words) <= _LONGEST_RESTATED
        said = is_short and restated(words, keyword, players, partial(is_read, guess=guess), guess)
        return parsed(said) if said else []

    plainly = said_otherwise(guess=False)
    return plainly or (is_strained and as_written) or said_otherwise(guess=True) or as_written


def _is_hardly_a_name(words: Words, place: int, players: Collection[str]) -> bool:
    text, spelling = words[place]
    if spelling == "NAME":
        return text.isalpha() and text.islower() and text not in players
    if spelling != "TEXT" or json.loads(text) in players:
        return False
    is_alone = place > 0 and not any(word.text in (",", "and") for word in words[place - 1 : place + 2])
    return (is_alone and bool(re.search(",| and ", text))) or is_value(text)


def is_known(text: str, restating: bool = True) -> bool:
    """Whether it is in the phrases' words, though it may be ambiguous or after the wrong keyword."""
    if len(text) > LONGEST_STEP:
        return False
    words = tuple(split(text))
    if restating:
        return bool(_readings(words, "Given"))
    return bool(clauses_in(tuple(word.spelling for word in words), "Given", True)[0])


def read_part(part: str, text: str) -> Clause | None:
    """For a table's cell."""
    words = tuple(split(text[:LONGEST_STEP]))
    _refuse_doubtful_numbers(words)
    for said in (words, tuple(each for word in words for each in in_known_words(word))):
        found = tuple(tokens([word.spelling for word in said]))
        if nodes := grammar().readings(tuple(token.kind for token in found), part):
            return Clause(nodes[0], found, said)
    return None


def _words(text: str) -> Words:
    if len(text) > LONGEST_STEP:
        raise UnknownPhraseError(f"a step may have at most {LONGEST_STEP} characters; split this one")
    words = tuple(split(text))
    _refuse_doubtful_numbers(words)
    return words[1:] if words and words[0].text in ("and", "then") else words


def _is_doubtful_number(word: Word) -> bool:
    return word.spelling == "NUMBER" and "€" in word.text and bool(re.fullmatch(r"€?[1-9]\d{0,2}\.\d{3}€?", word.text))


def _refuse_doubtful_numbers(words: Words) -> None:
    for text, _ in filter(_is_doubtful_number, words):
        raise AmbiguousError([text.replace(".", ""), text.replace("€", "")])


def _refuse_ambiguity(readings: list[Clause]) -> None:
    if len(readings) > 1:
        raise AmbiguousError(hints.as_written(reading.node, reading.text) for reading in readings)
    clause = readings[0]
    for node in clause.node.nodes:
        if node.form.readings:
            parts = {label: clause.text(inner) for label, inner in node.listed_parts()}
            raise AmbiguousError(reading.format_map(parts) for reading in node.form.readings)


def _why_not(words: Words, keyword: Keyword | None) -> str:
    if misplaced := keyword == "Then" and _readings(words, "Given"):
        states = any(readings[0].node.form.part == "Given" for readings in misplaced)
        what, place = ("states the hand", "Given") if states else ("plays an action", "When")
        hint = hints.nearest_phrases(words, keyword).replace("nearest", "nearest check", 1)
        return f"this phrase {what} and checks nothing, so it belongs after {place}{hint}"
    reached = clauses_in(tuple(word.spelling for word in words), keyword, False)[1]
    if reached is None:
        return "this step has too many clauses to work out; split it"
    where = f' from "{" ".join(word.text for word in words[reached:])[:80]}"' if reached else ""
    return f"unknown phrase{where}{hints.nearest_phrases(words[reached:], keyword)}"
