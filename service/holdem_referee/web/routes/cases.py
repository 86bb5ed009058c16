"""The route that serves the conformance kit's hands, for suites that want to play them themselves."""

from functools import partial
from typing import Any

from flask import Blueprint, Response

from holdem_referee.conformance.generator import EVERYTHING, USUAL, generate
from holdem_referee.documents.jsonio import dump_json
from holdem_referee.web.large_work import run_in_child, small_work
from holdem_referee.web.openapi.operations import Operation, json_content
from holdem_referee.web.openapi.schemas.cases import CaseListSchema, CaseQuery
from holdem_referee.web.routes.query import read_query

blueprint = Blueprint("cases", __name__)
_QUERY = CaseQuery()
_FEW_CASES = 100  # These take less time to make than a process takes to start.


@blueprint.get("/v1/conformance/cases")
@Operation(
    tag="Conformance",
    summary="Generate test cases",
    query=_QUERY,
    returns="The cases. There are none if no hand suits the rule, the profile and the betting together.",
    content=json_content(CaseListSchema),
    errors={
        400: "A query parameter is unknown, repeated or invalid.",
        503: f"`count` is over {_FEW_CASES}, and too much large work is running.",
    },
)
def list_cases() -> Response:
    """Hands that aim at the edges of the rules, each with the ruling that it must get. Every other one ends in a
    single mistake. The same query gives the same cases within one release."""
    query = read_query(_QUERY)
    if query["count"] > _FEW_CASES:
        body = run_in_child(partial(_cases, query))
    else:
        with small_work():
            body = _cases(query)
    return Response(body, content_type="application/json")


def _cases(query: dict[str, Any]) -> bytes:
    rules = [query["rule"]] if "rule" in query else []
    # The other games come only when they are asked for, by name or by one of their rules.
    hello = USUAL if not rules or any(generate(query["seed"], 1, USUAL, rules, query["profile"])) else EVERYTHING
    hello = hello._replace(games=(query["variant"],)) if "variant" in query else hello
    hello = hello._replace(betting=(query["betting"],)) if "betting" in query else hello
    cases = generate(query["seed"], query["count"], hello, rules, query["profile"])
    return dump_json({"cases": [case.written(number) for number, case in enumerate(cases, 1)]})
