"""The routes that say what the rules are."""

from functools import cache
from typing import Any

from flask import Blueprint, Response
from marshmallow import Schema, fields, validate
from werkzeug.exceptions import NotFound

from holdem_referee.documents.faults import quoted, suggestion
from holdem_referee.rules.profiles import PROFILES
from holdem_referee.scenarios.library import rule_reference
from holdem_referee.web.openapi.operations import Operation, json_content
from holdem_referee.web.openapi.schemas.reference import ProfileListSchema, RuleListSchema, RuleSchema
from holdem_referee.web.responses import json_response
from holdem_referee.web.routes.query import read_query, refuse_query
from holdem_referee.web.rule_search import RuleIndex

blueprint = Blueprint("reference", __name__)

ERRORS = {400: "There is a query parameter, and this route takes none."}


class RulePath(Schema):
    id = fields.String(required=True, metadata={"description": "A rule's id.", "examples": ["raise.minimum"]})


class RulesQuery(Schema):
    search = fields.String(
        validate=validate.Length(max=200),
        metadata={"description": "A question or a few words, such as `who shows first`. The table's slang is known."},
    )


RULES_QUERY = RulesQuery()


@blueprint.get("/v1/rules")
@Operation(
    tag="Rules",
    summary="List or search the rules",
    query=RULES_QUERY,
    returns="Every rule or, with `search`, up to ten, the best match first.",
    content=json_content(RuleListSchema),
    errors={400: "A query parameter is wrong."},
)
def list_rules() -> Response:
    """Each rule that a violation or a note can name, with its sources and the scenarios that test it."""
    query = read_query(RULES_QUERY)
    ids = _index().search(query["search"]) if "search" in query else _rules()
    return json_response({"rules": [_rules()[id] for id in ids]})


@blueprint.get("/v1/rules/<id>")
@Operation(
    tag="Rules",
    summary="Look up a rule",
    path=RulePath(),
    returns="The rule.",
    content=json_content(RuleSchema),
    errors={**ERRORS, 404: "No rule has this id."},
)
def get_rule(id: str) -> Response:
    """One entry of the list, by the id that a violation or a note gave."""
    refuse_query()
    if id not in _rules():
        raise NotFound(f"No rule has the id {quoted(id)}.{suggestion(id, _rules()) or ' /v1/rules lists them.'}")
    return json_response(_rules()[id])


@blueprint.get("/v1/profiles")
@Operation(
    tag="Rules",
    summary="List the profiles",
    returns="Every profile.",
    content=json_content(ProfileListSchema),
    errors=ERRORS,
)
def list_profiles() -> Response:
    """A profile is a venue's choice for each setting. A hand names one in `rules`, and may override any setting."""
    refuse_query()
    return json_response({"profiles": {name: settings._asdict() for name, settings in PROFILES.items()}})


@cache
def _rules() -> dict[str, dict[str, Any]]:
    return {rule["id"]: rule for rule in rule_reference()}


@cache
def _index() -> RuleIndex:
    return RuleIndex(_rules().values())
