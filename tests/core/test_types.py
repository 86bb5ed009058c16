"""The exported types: they catch a misspelt key, and say what the OpenAPI document says."""

import subprocess
import sys
from collections.abc import Mapping
from decimal import Decimal
from pathlib import Path
from types import NoneType, UnionType
from typing import Any, Literal, Union, get_args, get_origin, get_type_hints, is_typeddict

import pytest

import holdem_referee
from holdem_referee.rules.profiles import Settings

TYPES = [name for name in holdem_referee.__all__ if is_typeddict(getattr(holdem_referee, name))]
JSON_TYPES = {str: "string", bool: "boolean", int: "integer", float: "number", Decimal: "number", NoneType: "null"}
USERS_CODE = """\
from holdem_referee import Adjudication, Hand, adjudicate

hand: Hand = {"game": {"big_blind": 2}, "button": "Ann", "players": [{"name": "Ann"}, {"name": "Bob", "stack": "9.5"}]}
ruling: Adjudication = adjudicate(hand)
winners: list[str] = ruling["winners"]
hand["previous"] = ruling["positions"]
hand["actions"] = [{"player": "Ann", "action": "raise", "amount": 6}]
misspelt: Hand = {"game": {"big_blnd": 2}, "button": 1, "players": []}
adjudicate(hand)["winers"]
"""


def test_mypy_refuses_misspelt_keys_and_nothing_else(tmp_path):
    (tmp_path / "users.py").write_text(USERS_CODE)
    cache = Path(__file__).parents[2] / ".mypy_cache" / "users"
    command = [sys.executable, "-m", "mypy", "--strict", "--no-error-summary", f"--cache-dir={cache}", "users.py"]
    lines = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True).stdout.splitlines()
    errors = [line for line in lines if ": error:" in line]
    assert {line.split(":")[1] for line in errors} == {"8", "9"}
    assert any('"big_blnd"' in line for line in errors)
    assert any('"winers"' in line for line in errors)


@pytest.fixture(scope="module")
def schemas(client):
    return client.get("/openapi.json").json["components"]["schemas"]


def typed_as(hint):
    """The JSON values that a type allows, in a form that can be compared."""
    origin, parts = get_origin(hint), get_args(hint)
    if origin in (Union, UnionType):
        return frozenset().union(*map(typed_as, parts))
    if origin is Literal:
        return frozenset({"string"})
    if is_typeddict(hint):
        return frozenset({hint.__name__.removesuffix("Dict")})
    if origin:
        return frozenset({"object" if origin in (dict, Mapping) else ("array", typed_as(parts[0]))})
    return frozenset() if hint is Any else frozenset({JSON_TYPES[hint]})


def described_as(schema, schemas):
    if "$ref" in schema:
        name = schema["$ref"].rpartition("/")[2]
        return frozenset({name}) if "properties" in schemas[name] else described_as(schemas[name], schemas)
    if choices := schema.get("anyOf") or schema.get("allOf"):
        return frozenset().union(*(described_as(choice, schemas) for choice in choices))
    kinds = schema["type"] if isinstance(schema["type"], list) else [schema["type"]]
    kinds += ["integer"] * ("number" in kinds)
    return frozenset(("array", described_as(schema["items"], schemas)) if one == "array" else one for one in kinds)


@pytest.mark.parametrize("name", TYPES)
def test_a_type_has_the_fields_of_its_schema(schemas, name):
    document, schema = getattr(holdem_referee, name), schemas[name.removesuffix("Dict")]
    hints = get_type_hints(document)
    assert hints.keys() == schema["properties"].keys()
    assert document.__required_keys__ == set(schema.get("required", ()))
    in_request = schema.get("additionalProperties") is False
    for key, hint in hints.items():
        typed, described = typed_as(hint), described_as(schema["properties"][key], schemas)
        if in_request:  # null is the same as leaving a field out, and `previous` takes a ruling's positions
            typed, described = typed - {"null", "RuledPositions"}, described - {"null"}
        assert typed == ({"Rules"} if described == {"RulesInForce"} else described), key


def test_every_part_of_an_exported_type_is_exported():
    def parts(hint):
        yield from [hint.__name__] if is_typeddict(hint) else (one for part in get_args(hint) for one in parts(part))

    hints = [hint for name in TYPES for hint in get_type_hints(getattr(holdem_referee, name)).values()]
    roots = {"Hand", "Adjudication", "RankingRequest", "Ranking", "SeatingRequest", "Seating", "Views"}
    assert {name for hint in hints for name in parts(hint)} | roots == set(TYPES)


def test_every_setting_can_be_overridden_and_is_reported(schemas):
    names = {"profile", *Settings._fields}
    assert holdem_referee.RulesDict.__annotations__.keys() == names == schemas["RulesInForce"]["properties"].keys()


def test_a_ruling_needs_no_marshmallow():
    code = "import sys; from holdem_referee import adjudicate; sys.exit('marshmallow' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code]).returncode == 0
