"""JSON responses, and the one shape of every error (RFC 9457)."""

from http import HTTPStatus
from typing import Any

from flask import Response, request
from werkzeug.exceptions import HTTPException, InternalServerError, MethodNotAllowed

from holdem_referee.documents import InvalidDocument, UnknownViewer
from holdem_referee.documents.jsonio import MalformedJson, dump_json

PROBLEM_JSON = "application/problem+json"
FAULT_OF_OURS = "The service failed on this request. Please report it, with the X-Request-Id header."
# Flask reports any other, by its log and its signal, and hands it on as an InternalServerError.
EXPECTED_ERRORS = (HTTPException, InvalidDocument, MalformedJson, UnknownViewer)

# Python's own phrases for these two change with its version.
_TITLES = {413: "Content Too Large", 422: "Unprocessable Content"}


def json_response(value: Any) -> Response:
    return Response(dump_json(value), content_type="application/json")


def problem(status: int, detail: str, **members: Any) -> dict[str, Any]:
    title = _TITLES.get(status) or HTTPStatus(status).phrase
    return {"type": "about:blank", "title": title, "status": status, "detail": detail, **members}


def handle_error(error: Exception) -> Response:
    """A route raises one of werkzeug's HTTP errors, or lets one of the documents layer's through."""
    body = _problem_for(error)
    headers = error.get_headers() if isinstance(error, HTTPException) else None
    return Response(dump_json(body), body["status"], headers, content_type=PROBLEM_JSON)


def _problem_for(error: Exception) -> dict[str, Any]:
    if isinstance(error, InvalidDocument):
        return problem(422, _summary(error), errors=[{"pointer": f.pointer, "detail": f.detail} for f in error.faults])
    if isinstance(error, HTTPException):
        return problem(error.code or 500, _detail(error))
    return problem(400, str(error))


def _summary(error: InvalidDocument) -> str:
    first, *others = error.faults
    where = f"{first.pointer}: " if first.pointer else ""
    return f"{where}{first.detail}" + (f" ({len(others)} more in `errors`.)" if others else "")


def _detail(error: HTTPException) -> str:
    if isinstance(error, InternalServerError):
        return FAULT_OF_OURS
    if isinstance(error, MethodNotAllowed):
        return f"This route takes {', '.join(sorted(error.valid_methods or ()))}, not {request.method[:20]}."
    if error is request.routing_exception:
        return f"There is nothing at {request.path[:200]!r}. The routes are listed at /docs."
    return error.description or error.name
