"""Reads a step, or says why it cannot be read."""

import re
from collections.abc import Collection, Iterator
from functools import lru_cache

from holdem_referee.scenarios.errors import AmbiguousError, UnknownPhraseError
from holdem_referee.scenarios.language import advice
from holdem_referee.scenarios.language.clauses import Clause, Spellings, clauses_in, could_be_names
from holdem_referee.scenarios.language.forms import Keyword
from holdem_referee.scenarios.language.grammar import Node, grammar
from holdem_referee.scenarios.language.tokens import Word, is_name, split, tokens

LONGEST_STEP = 2000


def read(text: str, keyword: Keyword | None, players: Collection[str] | None = None) -> list[Clause]:
    """`keyword` is what an `And` stands for. A word that names one of the `players` is first tried as that name.

    Without `players`, any word that could be a name may be taken for one.
    """
    clauses = _read(text, keyword, frozenset(name for name in players or () if name in text and not is_name(name)))
    for clause in clauses if players is not None else ():
        if set(_guessed_in_lower_case(clause)).difference(players or ()):
            raise UnknownPhraseError(f"unknown phrase; the nearest is: {advice.nearest_phrases(clause.words, keyword)}")
    return clauses


def _guessed_in_lower_case(clause: Clause) -> Iterator[str]:
    """Outside a list of players, "rake" or "not" is a name only if a player has it."""
    if not any(not isinstance(inner, Node) and len(inner) > 1 for label, inner in clause.node.parts if label == "name"):
        words = (clause.words[token.first] for token in clause.tokens if token.kind == "NAME")
        yield from (word.text for word in words if word.spelling != "NAME" and word.text.islower())


@lru_cache(maxsize=4096)
def _read(text: str, keyword: Keyword | None, players: frozenset[str]) -> list[Clause]:
    words = _words(text)
    spellings = tuple(word.spelling for word in words)
    names = [place for place in could_be_names(spellings) if words[place].text in players] if players else []
    as_named = tuple("NAME" if place in names else spelling for place, spelling in enumerate(spellings))
    found = (names and clauses_in(as_named, keyword)[0]) or clauses_in(spellings, keyword)[0]
    if not found:
        raise UnknownPhraseError(_why_not(words, spellings, keyword))
    clauses = [[reading._replace(words=words) for reading in readings] for readings in found]
    for readings in clauses:
        _refuse_ambiguity(readings)
    return [readings[0] for readings in clauses]


def is_known(text: str) -> bool:
    """Whether it is in the phrases' words, though it may be ambiguous or after the wrong keyword."""
    return len(text) <= LONGEST_STEP and bool(clauses_in(tuple(word.spelling for word in split(text)), "Given")[0])


def read_part(part: str, text: str) -> Clause | None:
    """For a table's cell."""
    words = tuple(split(text[:LONGEST_STEP]))
    found = tuple(tokens([word.spelling for word in words]))
    nodes = grammar().readings(tuple(token.kind for token in found), part)
    _refuse_doubtful_numbers(words)
    return Clause(nodes[0], found, words) if nodes else None


def _words(text: str) -> tuple[Word, ...]:
    if len(text) > LONGEST_STEP:
        raise UnknownPhraseError(f"a step may have at most {LONGEST_STEP} characters; split this one")
    words = tuple(split(text))
    _refuse_doubtful_numbers(words)
    return words[1:] if words and words[0].text in ("and", "then") else words


def _refuse_doubtful_numbers(words: tuple[Word, ...]) -> None:
    for text, spelling in words:
        if spelling == "NUMBER" and "€" in text and re.fullmatch(r"€?[1-9]\d{0,2}\.\d{3}€?", text):
            raise AmbiguousError([text.replace(".", ""), text.replace("€", "")])


def _refuse_ambiguity(readings: list[Clause]) -> None:
    if len(readings) > 1:
        raise AmbiguousError(advice.as_written(reading.node, reading.text) for reading in readings)
    clause = readings[0]
    for node in clause.node.nodes:
        if node.form.readings:
            parts = {label: clause.text(inner) for label, inner in node.listed_parts()}
            raise AmbiguousError(reading.format_map(parts) for reading in node.form.readings)


def _why_not(words: tuple[Word, ...], spellings: Spellings, keyword: Keyword | None) -> str:
    if misplaced := keyword == "Then" and clauses_in(spellings, "Given")[0]:
        states = any(readings[0].node.form.part == "Given" for readings in misplaced)
        deed, place = ("states the hand", "Given") if states else ("plays an action", "When")
        problem = f"this phrase {deed} and checks nothing, so it belongs after {place}"
        return f"{problem}; the nearest check is: {advice.nearest_phrases(words, keyword)}"
    reached = clauses_in(spellings, keyword)[1]
    if reached is None:
        return "this step has too many clauses to work out; split it"
    where = f' from "{" ".join(word.text for word in words[reached:])[:80]}"' if reached else ""
    return f"unknown phrase{where}; the nearest is: {advice.nearest_phrases(words[reached:], keyword)}"
