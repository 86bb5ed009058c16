"""The rules of the grammar, and the decorators that add one.

A template is written as a step would be, with these marks:

    {who}          a part, which the function gets as the argument `who`
    {cap:amount}   the same, as the argument `cap`
    {who...}       one or more, with commas or "and" between them; the function gets a list
    {card+}        one or more in a row
    [to]  (a|b)    words that may be left out, and a choice
    ,              a comma, "and" or "then"

Articles, tenses and synonyms need no mention, since a template is read with the same vocabulary as a step.
"""

import inspect
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import cached_property, partial
from typing import Any, Literal, TypeVar

from holdem_referee.scenarios.errors import AmbiguousError

Keyword = Literal["Given", "When", "Then"]
Meaning = TypeVar("Meaning", bound=Callable[..., Any])


@dataclass(frozen=True, eq=False)
class Form:
    part: str
    """What it is a form of: a part such as `amount`, or the keyword of a whole clause."""
    templates: tuple[str, ...]
    meaning: Callable[..., Any]
    """Takes the `Play` and the parts by name. It may also ask for its own `text`, or the step's `block`."""
    example: str = ""
    stage: int | None = None
    """For set-up that needs other set-up: it waits until the hand is next used, and the lowest stage goes first."""
    seats: bool = False
    """For set-up that gives the names in it a seat, where the players were not listed."""
    only_given: bool = False
    """For set-up whose words are a check after any other keyword."""
    readings: tuple[str, ...] = ()
    """For words that are ambiguous: the ways to say each thing that they could mean."""
    table_test: Callable[[list[list[str]], str], bool] | None = None
    """For a form with a table: whether a table is in its own columns. Any other is read as sentences."""

    def takes(self, table: list[list[str]], text: str) -> bool:
        return self.table_test(table, text) if self.table_test else "block" in self.parameters

    @cached_property
    def parameters(self) -> frozenset[str]:
        return frozenset(inspect.signature(self.meaning).parameters)


FORMS: list[Form] = []


def part(name: str, *templates: str, **details: Any) -> Callable[[Meaning], Meaning]:
    def add(meaning: Meaning) -> Meaning:
        FORMS.append(Form(name, templates, meaning, **details))
        return meaning

    return add


given, when, then = partial(part, "Given"), partial(part, "When"), partial(part, "Then")


def choice(name: str, values: Mapping[str, object]) -> None:
    """A part that is one of a few templates, each with a fixed value."""
    for template, value in values.items():
        part(name, template)(lambda play, value=value: value)


def ambiguous(name: str, *templates: str, readings: tuple[str, ...]) -> None:
    def refuse(play: object, **parts: object) -> None:
        raise AmbiguousError(readings)

    part(name, *templates, readings=readings)(refuse)
