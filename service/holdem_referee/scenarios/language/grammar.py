"""The forms as one grammar for Lark's Earley parser, which finds every reading of a clause."""

import re
from collections import defaultdict
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from functools import cache, cached_property, lru_cache
from itertools import count, product
from typing import Any, get_args

import lark
from lark.lexer import Lexer

from holdem_referee.scenarios.language.forms import FORMS, Form, Keyword
from holdem_referee.scenarios.language.tokens import KINDS, split, tokens

BLANK = re.compile(r"\{(?:(?P<label>\w+):)?(?P<part>\w+)(?P<many>\.\.\.|\+)?\}")
_MARKS = {"[": "(", "]": ")?", "(": "(", ")": ")", "|": "|", ",": "_comma"}
_PIECE = re.compile(r"\{.*?\}|[][()|,]|[^][(){|,]+")
_INNERMOST_GROUP = re.compile(r"\(([^()]*)\)(\?)?")

Shape = tuple[str, ...]
"""The kinds of a clause's tokens."""


@dataclass(frozen=True)
class Node:
    form: Form
    parts: tuple[tuple[str, "Node | tuple[Node, ...]"], ...]
    first: int
    last: int
    """The places of its first and last token."""

    def listed_parts(self) -> Iterator[tuple[str, "Node"]]:
        for label, inner in self.parts:
            yield from ((label, node) for node in ([inner] if isinstance(inner, Node) else inner))

    @cached_property
    def nodes(self) -> tuple["Node", ...]:
        """Itself and all within it, in the order of the words."""
        return self, *(each for _, node in self.listed_parts() for each in node.nodes)


class _Terminals(Lexer):
    """The text that Lark gets is already the names of its terminals."""

    def __init__(self, settings: object) -> None:
        pass

    def lex(self, text: str) -> Iterator[lark.Token]:  # type: ignore[override]
        return (lark.Token(terminal, place) for place, terminal in enumerate(text.split()))


class Grammar:
    """Earley is slow, so a clause is tried only as the few forms that its words could fill."""

    def __init__(self) -> None:
        numbers = count()
        self._terminals: dict[str, str] = defaultdict(lambda: f"T{next(numbers)}")
        self._groups: dict[str, str] = defaultdict(lambda: f"_group_{next(numbers)}")
        self._rules: dict[str, list[str]] = defaultdict(list)
        self._rules["_comma"] = [self._terminals[kind] for kind in (",", "then", "and")]
        self._starts: dict[str, list[str]] = defaultdict(list)
        for number, form in enumerate(FORMS):
            self._rules[f"form_{number}"] = [*map(self._translated, form.templates)]
            if form.part not in get_args(Keyword):
                self._rules[form.part].append(f"form_{number}")
            self._starts["clause" if form.part in get_args(Keyword) else form.part].append(f"form_{number}")
        source = [f"{name}: {' | '.join(bodies)}" for name, bodies in self._rules.items()]
        source.append(f"%declare {' '.join(self._terminals.values())}")
        starts = [start for names in self._starts.values() for start in names]
        self._lark = lark.Lark("\n".join(source), start=starts, lexer=_Terminals, ambiguity="explicit")
        self._choices = {name: [body.split() for body in bodies] for name, bodies in self._rules.items()}
        self._uses = cache(self._terminals_under)
        self.readings = lru_cache(maxsize=2**14)(self._readings)

    def _translated(self, template: str) -> str:
        if template in KINDS:
            return self._terminals[template]
        body = " ".join(map(self._symbols, _PIECE.findall(f"({template})" if "|" in template else template)))
        # Lark multiplies out the groups of a rule, so each gets a rule of its own.
        while group := _INNERMOST_GROUP.search(body):
            rule = self._groups[group[0]]
            self._rules[rule] = (group[1] + "|" * bool(group[2])).split("|")
            body = body.replace(group[0], rule, 1)
        return body

    def _symbols(self, piece: str) -> str:
        if blank := BLANK.fullmatch(piece):
            part, many = blank["part"], blank["many"]
            rule = f"{blank['label'] or part}__{part}__{'list' if many == '...' else 'run' if many else 'one'}"
            self._rules[rule] = [f"_{'list' if many == '...' else 'run'}_{part}" if many else part]
            if many:
                [more] = self._rules[rule]
                self._rules[more] = [part, f"{more} {'_comma ' * (many == '...')}{part}"]
            return rule
        return _MARKS.get(piece) or " ".join(self._terminals[kind] for kind in kinds_in(piece))

    def _terminals_under(self, symbol: str) -> frozenset[str]:
        inner = {each for choice in self._choices.get(symbol, ()) for each in choice if each != symbol}
        return frozenset().union(*map(self._uses, inner)) if symbol in self._choices else frozenset([symbol])

    def _readings(self, shape: Shape, part: str) -> list[Node]:
        if not shape or not self._terminals.keys() >= set(shape):
            return []
        terminals = [self._terminals[kind] for kind in shape]
        present = frozenset(terminals)

        @cache
        def can_fill(symbol: str) -> bool:
            choices = (choice for choice in self._choices.get(symbol, ()) if symbol not in choice)
            return symbol in present or any(all(map(can_fill, choice)) for choice in choices)

        found: list[Node] = []
        for start in self._starts[part]:
            if present <= self._uses(start) and can_fill(start):
                with suppress(lark.UnexpectedInput):
                    found += _nodes(self._lark.parse(" ".join(terminals), start))
        return list(dict.fromkeys(found))


grammar = cache(Grammar)


def kinds_in(words: str) -> list[str]:
    """For the fixed words of a template."""
    kinds = [token.kind for token in tokens([word.spelling for word in split(words)])]
    if {*KINDS, "unknown word"}.intersection(kinds):
        raise LookupError(f"a word of {words!r} is missing from the vocabulary")
    return kinds


def _nodes(tree: Any) -> list[Any]:
    """The readings of a form, as nodes; or of a blank, as pairs of its label and what fills it."""
    if tree.data == "_ambig" or not re.match(r"form_|\w+__", tree.data):
        return [node for reading in tree.children for node in _nodes(reading)]
    fillings = product(*(_nodes(child) for child in tree.children if isinstance(child, lark.Tree)))
    if tree.data.startswith("form_"):
        form = FORMS[int(tree.data.removeprefix("form_"))]
        places = [token.value for token in tree.scan_values(lambda value: True)]
        return [Node(form, parts, min(places), max(places)) for parts in fillings]
    label, _, many = tree.data.split("__")
    return [(label, nodes[0] if many == "one" else nodes) for nodes in fillings]
