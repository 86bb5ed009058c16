"""The OpenAPI document, made from an app's routes and their schemas."""

import inspect
import re
from copy import deepcopy
from typing import Any

from apispec import APISpec
from apispec.ext.marshmallow import MarshmallowPlugin
from apispec.ext.marshmallow.openapi import OpenAPIConverter
from flask import Flask
from marshmallow import Schema, fields

from holdem_referee.documents.jsonio import dump_json
from holdem_referee.documents.schemas.fields import ByName, Field, Many, Word
from holdem_referee.documents.values import limit
from holdem_referee.version import __version__
from holdem_referee.web.access import GUARDED_PATHS
from holdem_referee.web.openapi.operations import Operation
from holdem_referee.web.openapi.schemas.problem import ProblemSchema
from holdem_referee.web.responses import PROBLEM_JSON

DESCRIPTION = """\
Rules on Texas Hold'em, Omaha and short-deck hands: a verdict on each action, the pots, the showdown order and the
winners.

The service keeps no state. Amounts are exact decimals. In a request, `null` means the same as leaving a field out.
Every error is `application/problem+json` (RFC 9457).

Routes, fields and rule ids keep their meaning. Rule ids, profiles and settings are open sets, a response may gain
fields, and the wording of messages may change.
"""
TAGS = {
    "Hands": "One hand at a time.",
    "Files": "Hand histories, many hands at a time.",
    "Conformance": "Test cases for other poker engines.",
    "Rules": "The rules, and the settings that vary by venue.",
    "Monitoring": "For probes and for Prometheus.",
}
_NULL = {"type": "null"}
ERROR_HEADERS = {
    401: {"WWW-Authenticate": {"description": "`Bearer`, with a realm.", "schema": {"type": "string"}}},
    503: {"Retry-After": {"description": "Seconds to wait.", "schema": {"type": "integer"}}},
}


class Converter(OpenAPIConverter):
    def field2property(self, field: fields.Field[Any]) -> dict[str, Any]:
        shape = super().field2property(field)
        if not isinstance(field, Field):
            return shape
        notes = {"description": shape.pop("description")} if "description" in shape else {}
        shape |= deepcopy(field.json_schema)
        if isinstance(field, Many) and field.most:
            shape |= {"minItems": field.fewest, "maxItems": limit(field.most)}
        if isinstance(field, ByName) and field.of_players:
            shape["maxProperties"] = limit("MAX_PLAYERS")
        if field.component or isinstance(field, Word):
            shape = self.named(field, shape)
        if not field.allow_none:
            return notes | shape
        return (
            notes | shape | {"type": [shape["type"], "null"]} if "type" in shape else notes | {"anyOf": [shape, _NULL]}
        )

    def field2nullable(self, field: fields.Field[Any], ret: dict[str, Any]) -> dict[str, Any]:
        """Null is added last, so that the value can be given a name without it."""
        return {}

    def named(self, field: Field, shape: dict[str, Any]) -> dict[str, Any]:
        """A reference to a kind of value, so that a generated client has one type for each."""
        name = field.component or str(field.name).title().replace("_", "")
        description = f"The words that `{field.name}` can hold." if isinstance(field, Word) else inspect.getdoc(field)
        components = self.spec.components
        if name not in components.schemas:
            components.schema(name, {"description": description, **shape})
        elif components.schemas[name].get("enum") != shape.get("enum"):
            raise ValueError(f"Two types are called {name}. Give the field `{field.name}` another `named`.")
        return {"$ref": f"#/components/schemas/{name}"}

    def schema2jsonschema(self, schema: Schema) -> dict[str, Any]:
        described = {"description": inspect.cleandoc(type(schema).__doc__ or "")}
        return described | super().schema2jsonschema(schema)  # type: ignore[no-untyped-call, no-any-return]


class Plugin(MarshmallowPlugin):
    Converter = Converter


def openapi_json(app: Flask) -> bytes:
    return dump_json(openapi_document(app), indent=True).rstrip() + b"\n"


def openapi_document(app: Flask) -> dict[str, Any]:
    spec = APISpec(
        "Holdem Referee",
        __version__,
        "3.1.0",
        plugins=[Plugin()],
        info={"description": DESCRIPTION, "license": {"name": "MIT", "identifier": "MIT"}},
        servers=[{"url": "/"}],  # `docs.py` serves it with the request's path prefix
        security=[{}, {"bearer": []}],
        tags=[{"name": name, "description": description} for name, description in TAGS.items()],
    )
    spec.components.security_scheme(
        "bearer", {"type": "http", "scheme": "bearer", "description": "Needed only where the operator has set tokens."}
    )
    for route in app.url_map.iter_rules():
        view = app.view_functions[route.endpoint]
        if operation := getattr(view, "operation", None):
            path = re.sub(r"<(?:[^<>]*:)?(\w+)>", r"{\1}", route.rule)
            entry = {"operationId": view.__name__, "description": inspect.getdoc(view), **_entry(path, operation)}
            methods = sorted((route.methods or set()) - {"HEAD", "OPTIONS"})
            spec.path(path, operations={method.lower(): entry for method in methods})
    return spec.to_dict()


def _entry(path: str, operation: Operation) -> dict[str, Any]:
    entry: dict[str, Any] = {"summary": operation.summary, "tags": [operation.tag]}
    places = {"path": operation.path, "query": operation.query}
    if parameters := [{"in": place, "schema": schema} for place, schema in places.items() if schema]:
        entry["parameters"] = parameters
    if operation.body:
        entry["requestBody"] = {"required": True, "content": operation.body}
    errors = {**operation.errors, 500: "A fault in the service. No input should cause one."}
    if path.startswith(GUARDED_PATHS):
        errors[401] = "The operator has set tokens, and the request has none of them."
    else:
        entry["security"] = [{}]
    entry["responses"] = {
        "200": {"description": operation.returns, "content": operation.content},
        **{str(status): _error(status, when) for status, when in sorted(errors.items())},
    }
    return entry


def _error(status: int, when: str) -> dict[str, Any]:
    headers = {"headers": ERROR_HEADERS[status]} if status in ERROR_HEADERS else {}
    return {"description": when, **headers, "content": {PROBLEM_JSON: {"schema": ProblemSchema}}}
