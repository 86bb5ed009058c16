"""Reading a query string with the schema that documents it."""

from typing import Any
from urllib.parse import parse_qs

from flask import request
from marshmallow import Schema, ValidationError
from werkzeug.exceptions import BadRequest

from holdem_referee.documents.faults import quoted, suggestion

_NO_PARAMETERS = Schema()


def read_query(schema: Schema) -> dict[str, Any]:
    """Raises a 400 for a parameter that is unknown, repeated or invalid: a misspelt `viewer` must not show cards."""
    # `request.args` raises on bytes that are not UTF-8.
    given = parse_qs(request.query_string.decode(errors="replace"), keep_blank_values=True)
    known = schema.load_fields
    for name, values in given.items():
        if name not in known:
            advice = suggestion(name, known) or f" This route takes: {', '.join(known) or 'none'}."
            raise BadRequest(f"Unknown query parameter {quoted(name)}.{advice}")
        if len(values) > 1:
            raise BadRequest(f"The query parameter {name!r} is given more than once.")
    try:
        query: dict[str, Any] = schema.load({name: value for name, [value] in given.items()})
    except ValidationError as error:
        faults = (f"Query parameter {name!r}: {' '.join(causes)}" for name, causes in error.messages_dict.items())
        raise BadRequest(" ".join(faults)) from None
    return query


def refuse_query() -> None:
    """For a route that takes no parameter, so that none seems to have had an effect."""
    if request.query_string:
        read_query(_NO_PARAMETERS)
