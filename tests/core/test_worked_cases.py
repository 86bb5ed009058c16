"""The model-labelled worked cases: every line of every file in tests/cases.

A case has a `name`, a `hand` to post and what to `expect`; also `http` if the status is not 200, and `route` if it goes
elsewhere than /v1/adjudications. An expected object need not have every key.
"""

import json
from decimal import Decimal
from pathlib import Path

import pytest

from holdem_referee import InvalidDocument, adjudicate

CASES = [
    pytest.param(line, id=f"{path.stem}: {json.loads(line)['name']}")
    for path in sorted((Path(__file__).parents[1] / "cases").glob("*.jsonl"))
    for line in path.read_text(encoding="utf-8").splitlines()
]


def cut_to(expected, actual, key=None):
    """`actual`, with only the keys that `expected` has."""
    if key == "best_five" and expected and actual and sorted(expected) == sorted(actual):
        return expected if [card[0] for card in expected] == [card[0] for card in actual] else actual
    if isinstance(expected, dict) and isinstance(actual, dict) and key != "contributions":
        return {key: cut_to(value, actual[key], key) for key, value in expected.items() if key in actual}
    if isinstance(expected, list) and isinstance(actual, list) and len(expected) == len(actual):
        return [cut_to(*pair) for pair in zip(expected, actual, strict=True)]
    return actual


@pytest.mark.parametrize("line", CASES)
def test_over_http(line, client):
    case = json.loads(line, parse_float=Decimal)
    response = client.post(case.get("route", "/v1/adjudications"), json=json.loads(line)["hand"])
    assert response.status_code == case.get("http", 200), response.text
    assert cut_to(case["expect"], json.loads(response.text, parse_float=Decimal)) == case["expect"]


@pytest.mark.parametrize("line", [case for case in CASES if "route" not in json.loads(case.values[0])])
def test_in_the_library(line):
    case = json.loads(line)
    try:
        answer = adjudicate(case["hand"])
    except InvalidDocument as error:
        answer = {"status": 422, "errors": [fault._asdict() for fault in error.faults]}
    assert cut_to(case["expect"], answer) == case["expect"]
