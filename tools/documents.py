"""Writes the modules that are made from the schemas: `python -m tools.documents`.

They are the TypedDicts, which a type checker must find as source, and the quick reader of hands, which must not wait
for marshmallow to be imported.
"""

import keyword
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from marshmallow import Schema

from holdem_referee.documents import values
from holdem_referee.documents.schemas.adjudication import AdjudicationSchema, RuledPositionsSchema, ViewsSchema
from holdem_referee.documents.schemas.base import Request
from holdem_referee.documents.schemas.fields import Amount, ByName, Cards, Count, Many, Name, One, Word
from holdem_referee.documents.schemas.hand import HandSchema
from holdem_referee.documents.schemas.seating import SeatingRequestSchema, SeatingSchema
from holdem_referee.documents.schemas.showdown import RankingRequestSchema, RankingSchema

FOLDER = Path(__file__).parents[1] / "service" / "holdem_referee" / "documents"
REQUESTS = (HandSchema, RankingRequestSchema, SeatingRequestSchema)
RESPONSES = (AdjudicationSchema, RankingSchema, SeatingSchema, ViewsSchema)
IMPORTS = """
from collections.abc import Mapping, Sequence
from decimal import Decimal
from typing import Any, Literal, NotRequired, Required, TypedDict

from holdem_referee.documents import quick, values
"""


def _parts(*schemas: type[Schema]) -> list[type[Schema]]:
    """The schemas and all that they hold, each after its own parts."""
    found = []
    for schema in schemas:
        for field in schema().fields.values():
            inner: Any = field
            while isinstance(inner, Many | ByName):
                inner = inner.inner if isinstance(inner, Many) else inner.value_field
            if isinstance(inner, One) and (issubclass(schema, Request) or inner.typed == "Any"):
                found += _parts(type(inner.schema))
        found.append(schema)
    return list(dict.fromkeys(found))


def _name(schema: type[Schema]) -> str:
    return schema.__name__.removesuffix("Schema") + ("" if schema in (*REQUESTS, *RESPONSES) else "Dict")


def _type(field: Any, in_request: bool) -> str:
    if field.typed != "Any":
        return str(field.typed)
    if isinstance(field, Many):
        # Where an item has several types, only a Sequence takes a list of one of them.
        return f"{'Sequence' if isinstance(field.inner, Amount | Cards) else 'list'}[{_type(field.inner, in_request)}]"
    if isinstance(field, ByName):
        return f"{'Mapping' if in_request else 'dict'}[str, {_type(field.value_field, in_request)}]"
    return _name(type(field.schema))


def _typed_dict(schema: type[Schema]) -> str:
    in_request, hints = issubclass(schema, Request), {}
    for name, field in schema().fields.items():
        if in_request:
            hint = f"Required[{_type(field, True)}]" if field.required else _type(field, True)
        else:
            hint = ("str" if isinstance(field, Word) else _type(field, False)) + " | None" * field.allow_none
            hint = hint if field.required else f"NotRequired[{hint}]"
        hints[field.data_key or name] = hint
    name, total = _name(schema), ", total=False" * in_request
    if any(map(keyword.iskeyword, hints)):
        return f"{name} = TypedDict({name!r}, {{{', '.join(f'{key!r}: {hints[key]}' for key in hints)}}}{total})"
    return f"class {name}(TypedDict{total}):" + "".join(f"\n    {key}: {hint}" for key, hint in hints.items())


def _requests() -> Iterator[str]:
    yield "Money = int | float | Decimal | str"
    yield from map(_typed_dict, _parts(RuledPositionsSchema, *REQUESTS))


def _responses() -> Iterator[str]:
    of_requests = _parts(RuledPositionsSchema, *REQUESTS)
    yield f"from holdem_referee.documents.hand import {', '.join(map(_name, of_requests))}"
    yield "Number = int | float  # a float prints as the exact amount"
    yield from (_typed_dict(schema) for schema in _parts(*RESPONSES) if schema not in of_requests)


def _constant(schema: type[Schema]) -> str:
    return schema.__name__.removesuffix("Schema").upper()


def _reader(field: Any) -> str:
    if field.validators:
        raise ValueError(f"The quick reader would skip the `validate` of {field.name}. Check it in a reader of values.")
    match field:
        case One():
            return f"{_constant(type(field.schema))}.one"
        case Many(inner=One() as item):
            return f"{_constant(type(item.schema))}.many({field.fewest}, {field.most!r})"
        case Many():
            return f"quick.many({_reader(field.inner)}, {field.fewest}, {field.most!r})"
        case ByName(of_players=True):
            return f"quick.by_player({_reader(field.value_field)})"
        case Word():
            return f"quick.word({', '.join(map(repr, field.words))})"
        case Name():
            return "quick.name"
        case Count():
            return f"values.whole_number({field.json_schema['minimum']}, {field.json_schema['maximum']})"
    [name] = [name for name, reader in vars(values).items() if reader is field.read]
    return f"values.{name}"


def _quick_reader() -> Iterator[str]:
    for schema in _parts(HandSchema):
        fields = schema().fields
        readers = ", ".join(f"{name}={_reader(field)}" for name, field in fields.items())
        yield f"{_constant(schema)} = quick.Form({[name for name in fields if fields[name].required]}, {readers})"


MODULES = {
    "hand.py": ("The types of requests", _requests),
    "adjudication.py": ("The types of responses", _responses),
    "quick_hand.py": ("The quick reader of hands", _quick_reader),
}


def module(name: str) -> str:
    """The module as it should be."""
    title, blocks = MODULES[name]
    text = "\n".join([f'"""{title}. Do not edit: `make generate` writes this from `schemas/`."""', IMPORTS, *blocks()])
    for command in (["check", "--fix-only", "--select=F401,I"], ["format"]):
        ruff = [sys.executable, "-m", "ruff", *command, "--quiet", f"--stdin-filename={FOLDER / name}"]
        text = subprocess.run(ruff, input=text, stdout=subprocess.PIPE, encoding="utf-8", check=True).stdout
    return text


if __name__ == "__main__":
    for name in MODULES:
        (FOLDER / name).write_text(module(name), encoding="utf-8")
