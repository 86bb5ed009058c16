"""Reading a query string with the schema that documents it."""

from typing import Any
from urllib.parse import parse_qs

from flask import request
from marshmallow import Schema, ValidationError, missing
from werkzeug.exceptions import BadRequest

from holdem_referee.documents.faults import quoted, suggestion

_NO_PARAMETERS = Schema()


def read_query(schema: Schema) -> dict[str, Any]:
    """Raises a 400 for a parameter that is unknown, repeated or invalid: a misspelt `viewer` must not show cards."""
    text = request.query_string.decode(errors="replace")
    given = parse_qs(text, keep_blank_values=True)
    known = schema.load_fields
    for name, values in given.items():
        if name not in known:
            advice = suggestion(name, known) or f" This route takes: {', '.join(known) or 'none'}."
            raise BadRequest(f"Unknown query parameter {quoted(name)}.{advice}")
        if len(values) > 1:
            raise BadRequest(f"The query parameter {name!r} is given more than once.")
    query, faults = {}, []
    # Field by field, because `schema.load` would add a tenth to the time of a ruling.
    for name, field in known.items():
        try:
            if (value := field.deserialize(given[name][0] if name in given else missing)) is not missing:
                query[name] = value
        except ValidationError as error:
            faults.append(f"Query parameter {name!r}: {' '.join(map(str, error.messages))}")
    if faults:
        raise BadRequest(" ".join(faults))
    return query


def refuse_query() -> None:
    """For a route that takes no parameter, so that none seems to have had an effect."""
    if request.query_string:
        read_query(_NO_PARAMETERS)
