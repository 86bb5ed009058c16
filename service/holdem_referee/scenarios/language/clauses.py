"""A step as clauses: where one ends and the next begins, and which of its words are players' names."""

import re
from collections.abc import Collection, Iterator
from functools import lru_cache, partial
from itertools import combinations
from typing import Any, NamedTuple

from holdem_referee.scenarios.language.forms import Keyword
from holdem_referee.scenarios.language.grammar import Node, grammar
from holdem_referee.scenarios.language.tokens import BARE_WORD, KINDS, Token, Word, tokens
from holdem_referee.scenarios.language.vocabulary import FILLERS

_MOST_JOINTS_IN_A_CLAUSE = 12
"""A longer list is read only at the end of a step."""
_MOST_GUESSES_AT_NAMES = 1500
_MOST_WORDS_TRIED = 100_000
"""Over all the ways to divide one step into clauses."""
MOST_CLAUSES = 300

_JOINTS = {",", ";", ".", "and", "&", "then", "but", "with"}
_NEVER_NAMES = {"and", "it", "nobody", "the"}
# After Then, "Bob should call" or "Bob is all-in" claims something, and must not be played as an action.
_CLAIMING = re.compile(r"is|are|was|were|should|will|would|shall|must|has|have|went|made|\w+ed", re.IGNORECASE)
_PREFERENCE: dict[Keyword | None, tuple[Keyword, ...]] = {"Then": ("Then", "When")}

Spellings = tuple[str, ...]


class Clause(NamedTuple):
    node: Node
    tokens: tuple[Token, ...]
    words: tuple[Word, ...] = ()

    def text(self, node: Node) -> str:
        words = self.words[self.tokens[node.first].first : self.tokens[node.last].last + 1]
        return " ".join(word.text for word in words)

    def value(self, play: Any, block: object = None) -> Any:
        """What its form's function gives, with the value of each of its parts."""
        arguments: dict[str, Any] = {
            label: self.at(inner).value(play) if isinstance(inner, Node) else [self.at(n).value(play) for n in inner]
            for label, inner in self.node.parts
        }
        form = self.node.form
        if "text" in form.parameters:
            arguments["text"] = self.text(self.node)
        if "block" in form.parameters:
            arguments["block"] = block
        return form.meaning(play, **arguments)

    def at(self, node: Node) -> "Clause":
        return Clause(node, self.tokens, self.words)


Readings = list[Clause]


def could_be_names(spellings: Spellings) -> list[int]:
    """The words that the vocabulary or a card has claimed: a player may be May, Jack, A or JC."""
    return [
        place
        for place, (before, spelling) in enumerate(zip(("", *spellings), spellings, strict=False))
        if spelling == "CARD" or (spelling not in KINDS and re.fullmatch(BARE_WORD, spelling))
        if spelling not in _NEVER_NAMES and before not in ("the", "The")
    ]


def _guesses_at_names(spellings: Spellings) -> Iterator[Collection[int]]:
    """The likeliest first: a few words with capitals, then the members of a list, then any word at all."""
    doubtful = could_be_names(spellings)
    capitals = [place for place in doubtful if spellings[place][0].isupper()]
    for size in (1, 2, 3):
        yield from combinations(capitals[:8], size)
    joints = {place for place, spelling in enumerate(spellings) if spelling in (",", "and")}
    yield [place for place in doubtful if joints & {place - 1, place + 1}]
    yield [place for place in doubtful if spellings[place + 1 : place + 2] == ("NUMBER",)]
    yield capitals
    yield from combinations([place for place in doubtful if place not in capitals][:12], 1)


@lru_cache(maxsize=2**14)
def clauses_in(spellings: Spellings, keyword: Keyword | None, guess: bool) -> tuple[list[Readings], int | None]:
    """The readings of each clause, or none; and the furthest word at which a clause was looked for.

    That word is None if the step has too many clauses to work out. With `guess`, any word may be taken for a name.
    """
    search = _Search(spellings, keyword, _MOST_GUESSES_AT_NAMES if guess else 0)
    try:
        return search.rest(0), search.reached
    except _TooLongError:
        return [], None


class _TooLongError(Exception):
    pass


class _Search:
    def __init__(self, spellings: Spellings, keyword: Keyword | None, guesses: int) -> None:
        self._spellings = spellings
        self._keyword = keyword
        self._guesses = iter(range(guesses))
        # "Ann is the dealer in a heads-up game" states two things.
        joints = _JOINTS | {"in", "at"} if keyword == "Given" and {"game", "table"} & {*spellings} else _JOINTS
        self._joints = [place for place, spelling in enumerate(spellings) if spelling.lower() in joints]
        self._dead_ends: set[int] = set()
        self._words_left = _MOST_WORDS_TRIED // 2 if guesses else _MOST_WORDS_TRIED
        self.reached = 0

    def rest(self, start: int, clause: int = 1) -> list[Readings]:
        if clause > MOST_CLAUSES:
            raise _TooLongError
        self.reached = max(self.reached, start)
        for end, readings in () if start in self._dead_ends else self._candidates(start):
            if readings and end == len(self._spellings):
                return [readings]
            if readings and (later := self.rest(end + 1, clause + 1)):
                return [readings, *later]
        self._dead_ends.add(start)
        return []

    def _read(self, start: int, end: int, names: Collection[int]) -> Readings:
        self._words_left -= end - start
        if self._words_left < 0:
            raise _TooLongError
        return _readings(self._spellings, self._keyword, start, end, names)

    def _candidates(self, start: int) -> Iterator[tuple[int, Readings]]:
        """The longest first, so that "Bob may fold, call 6" is one list of options. But a comma ends an action."""
        read_to = partial(self._read, start)
        joints = [joint for joint in self._joints if joint > start][:_MOST_JOINTS_IN_A_CLAUSE]
        if self._keyword != "Then" and (comma := next((j for j in joints if self._spellings[j] == ","), None)):
            yield comma, [reading for reading in read_to(comma, ()) if reading.node.form.part == "When"]
        ends = [len(self._spellings), *reversed(joints)]
        for end in ends:
            yield end, read_to(end, ())
        for end in ends:
            guesses = zip(self._guesses, _guesses_at_names(self._spellings[start:end]), strict=False)
            yield end, next(filter(None, (read_to(end, names) for _, names in guesses)), [])


def _readings(spellings: Spellings, keyword: Keyword | None, start: int, end: int, names: Collection[int]) -> Readings:
    own = spellings[start:end]
    found = [Token(kind, first + start, last + start) for kind, first, last in tokens(own, names)]
    claims = keyword == "Then" and any(_CLAIMING.fullmatch(s) for place, s in enumerate(own) if place not in names)
    for understood in _understood(spellings[:start], own):
        whole = (*(Token(kind, start, start - 1) for kind in understood), *found)
        nodes = grammar().readings(tuple(token.kind for token in whole), "clause")
        for kind in _PREFERENCE.get(keyword, ("Given", "When", "Then")):
            fitting = [n for n in nodes if n.form.part == kind and (keyword == "Given" or not n.form.only_given)]
            if fitting and not (claims and kind == "When"):
                # "Ann and Bob sit down with 200" lists the players, as well as giving them stacks.
                return [Clause(node, whole) for node in [n for n in fitting if not n.form.seats] or fitting]
    return []


def _understood(before: Spellings, clause: Spellings) -> list[tuple[str, ...]]:
    """What a clause may leave unsaid: "Bob checks and (he) calls", "Ann wins with (she has) a flush"."""
    joint = before[-1].lower() if before else ""
    # "Ann is the dealer with a stack of 50" says nothing of the other stacks.
    if joint == "with" and "stack" in clause and {"NAME", "TEXT"}.intersection(before):
        return [("same", "has"), ()]
    if clause and (joint == "with" or (joint == "and" and clause[0] == "CARD")):
        return [(), ("same", "has"), ("he", "has")]
    # In "B calls, A folds", the A is no article.
    if not joint or not clause or (clause[0].lower() in FILLERS and (clause[0] == "a" or clause[0][0].isupper())):
        return [()]
    return [(), ("same",), ("he",), ("it",)]
