import json
import re
from functools import cache
from pathlib import Path

import pytest
from click.testing import CliRunner
from jsonschema_rs import Draft202012Validator, ValidationError
from openapi_spec_validator import OpenAPIV31SpecValidator

from holdem_referee.cli import main
from holdem_referee.web import create_app
from holdem_referee.web.config import Config
from holdem_referee.web.openapi import examples
from holdem_referee.web.openapi.document import openapi_document
from tests.support.load import HAND

ROOT = Path(__file__).parents[2]
CASES = ROOT / "tests" / "cases"
DOCUMENT = openapi_document(create_app(Config()))
OPERATIONS = {(path, method): entry for path, item in DOCUMENT["paths"].items() for method, entry in item.items()}
EXAMPLES = [
    pytest.param(path, media_type, example["value"], id=f"{entry['operationId']}-{name}")
    for (path, _), entry in OPERATIONS.items()
    for media_type, content in entry.get("requestBody", {}).get("content", {}).items()
    for name, example in content.get("examples", {}).items()
]
# The document lets a response gain fields. Here, a field that it lacks is a fault.
CLOSED = {
    "schemas": {
        name: {"additionalProperties": False} | schema if "properties" in schema else schema
        for name, schema in DOCUMENT["components"]["schemas"].items()
    }
}


@cache
def validator(schema):
    return Draft202012Validator({**json.loads(schema), "components": CLOSED})


def validate(value, schema):
    validator(json.dumps(schema)).validate(value)


def check(response, path, method="post"):
    content = OPERATIONS[path, method]["responses"][str(response.status_code)]["content"][response.mimetype]
    validate(response.json if response.is_json else response.text, content["schema"])


def check_every_view(client, hand):
    """Each prefix of a hand, as the floor and as each player."""
    path = "/v1/adjudications"
    for length in range(len(hand["actions"]) + 1):
        prefix = hand | {"actions": hand["actions"][:length]}
        for viewer in (None, hand["players"][0]["name"]):
            response = client.post(path, json=prefix, query_string={"include": "options", "viewer": viewer})
            assert response.status_code == 200
            check(response, path)


def test_the_committed_document_is_what_is_served_and_printed(client):
    committed = (ROOT / "openapi" / "openapi.json").read_bytes()
    is_current = client.get("/openapi.json").data == CliRunner().invoke(main, ["openapi"]).stdout_bytes == committed
    assert is_current, "Run: holdem-referee openapi --output openapi/openapi.json"


def test_a_field_that_the_document_lacks_is_noticed():
    with pytest.raises(ValidationError, match="extra"):
        validate(json.loads(HAND) | {"game": {"big_blind": 2, "extra": 1}}, {"$ref": "#/components/schemas/Hand"})


def test_it_is_valid_openapi_3_1():
    OpenAPIV31SpecValidator(DOCUMENT).validate()


def test_every_route_of_the_api_is_in_it(client):
    routes = {re.sub("<(.*?)>", r"{\1}", route.rule) for route in client.application.url_map.iter_rules()}
    assert {route for route in routes if route.startswith("/v1/")} <= DOCUMENT["paths"].keys()


def test_everything_is_described():
    schemas = DOCUMENT["components"]["schemas"]
    parts = {
        **schemas,
        **{f"{name}.{key}": field for name, s in schemas.items() for key, field in s.get("properties", {}).items()},
        **{entry["operationId"]: entry for entry in OPERATIONS.values()},
        **{f"{path}?{p['name']}": p for (path, _), entry in OPERATIONS.items() for p in entry.get("parameters", [])},
    }
    assert [name for name, part in parts.items() if not part.get("description")] == []


def test_every_choice_of_types_and_every_list_of_words_has_a_name():
    def is_nameless(field):
        choices = [choice for choice in field.get("anyOf", []) if choice != {"type": "null"}]
        parts = [field[key] for key in ("items", "additionalProperties") if isinstance(field.get(key), dict)]
        return "enum" in field or any("$ref" not in choice for choice in choices) or any(map(is_nameless, parts))

    schemas = DOCUMENT["components"]["schemas"]
    fields = {f"{name}.{key}": field for name, s in schemas.items() for key, field in s.get("properties", {}).items()}
    assert [name for name, field in fields.items() if is_nameless(field)] == []
    for field, name in {
        "Action.added": "Amount",
        "Action.amount": "AmountOrPot",
        "Action.action": "ActionWord",
        "Action.street": "StreetName",
        "Next.street": "StreetName",
        "Player.cards": "Cards",
        "RuledPlayer.cards": "Card",
        "Pot.amount": "Money",
    }.items():
        assert f'"#/components/schemas/{name}"' in json.dumps(fields[field])


@pytest.mark.parametrize(("path", "media_type", "example"), EXAMPLES)
def test_each_example_runs(client, path, media_type, example):
    validate(example, OPERATIONS[path, "post"]["requestBody"]["content"][media_type]["schema"])
    body = example if isinstance(example, str) else json.dumps(example)
    response = client.post(path, data=body, content_type=media_type)
    assert response.status_code == 200
    check(response, path)


def test_each_example_shows_what_its_summary_says(client):
    ruled = {name: client.post("/v1/adjudications", json=hand["value"]).json for name, hand in examples.HANDS.items()}
    assert examples.HANDS["showdown"]["value"] == json.loads(HAND)
    assert ruled["in_progress"]["next"]["player"] == "Bob"
    assert [violation["rule"] for violation in ruled["short_raise"]["violations"]] == ["raise.minimum"]
    assert [pot["amount"] for pot in ruled["side_pot"]["pots"]] == [37.5, 55]
    assert ruled["side_pot"]["discrepancies"]


@pytest.mark.parametrize("name", examples.HANDS)
def test_adjudications_match_the_document(client, name):
    check_every_view(client, examples.HANDS[name]["value"])


@pytest.mark.parametrize(
    "changes",
    [
        {"id": 7, "metadata": {"table": [1, {"a": None}]}},
        {
            "on_violation": "stop",
            "actions": [{"player": "Cy", "action": "check"}, {"player": "Ann", "action": "all_in"}],
        },
        {"players": [{"name": "Ann"}, {"name": "Bob"}, {"name": "Cy"}], "board": None},
        {"rules": {"profile": "tda-2024", "auto_show": False}},
        {"posts": [{"player": "Ann", "type": "dead"}], "game": {"big_blind": 2, "ante": 0.5, "rake": {"percent": 5}}},
        {"actions": [{"player": "Ann", "action": "fold", "reason": "left"}], "dead_small_blind": True},
    ],
    ids=lambda changes: next(iter(changes)),
)
def test_unusual_adjudications_match_it(client, changes):
    check_every_view(client, json.loads(HAND) | changes)


def test_the_worked_cases_match_it(client):
    for file in sorted(CASES.glob("*.jsonl")):
        for case in map(json.loads, file.read_text().splitlines()):
            response = client.post("/v1/adjudications?include=options", json=case["hand"])
            check(response, "/v1/adjudications")
            # The input cases spell words loosely, and the document lists only the plain spellings.
            if response.status_code == 200 and file.stem != "input":
                validate(case["hand"], {"$ref": "#/components/schemas/Hand"})


@pytest.mark.parametrize("path", [path for path, method in OPERATIONS if method == "get"])
def test_each_get_matches_it(client, path):
    response = client.get(path.format(id="pot.side"))
    assert response.status_code == 200
    check(response, path, "get")


@pytest.mark.parametrize("path", [path for path, method in OPERATIONS if method == "post"])
def test_errors_match_it(path):
    client = create_app(Config(tokens=("t",), max_hand_bytes=10, max_file_bytes=10)).test_client()
    token = {"Authorization": "Bearer t"}
    responses = [
        client.post(path),
        client.post(path, data="[1]", headers=token),
        client.post(path, data=HAND, headers=token),
    ]
    assert {401, 413} <= {response.status_code for response in responses}
    for response in responses:
        check(response, path)


def test_the_docs_page_loads_only_what_this_server_has(client):
    page = client.get("/docs")
    links = re.findall(r'(?:src|href)="(.*?)"', page.text)
    assert "default-src 'self'" in page.headers["Content-Security-Policy"]
    assert len(links) == 4
    assert all(link.startswith("docs/") and client.get(f"/{link}").status_code == 200 for link in links)
