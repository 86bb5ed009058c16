"""Who may call: bearer tokens and CORS origins."""

import re
from hmac import compare_digest

from flask import Flask, request
from flask_cors import CORS
from werkzeug.datastructures import WWWAuthenticate
from werkzeug.exceptions import Unauthorized

GUARDED_PATHS = ("/v1/", "/metrics")
REALM = "Holdem Referee"


def require_token(tokens: tuple[str, ...]) -> None:
    """Raises a 401 with the challenge of RFC 6750. A browser's preflight never carries a token."""
    if request.method == "OPTIONS" or not request.path.startswith(GUARDED_PATHS):
        return
    scheme, _, offered = request.headers.get("Authorization", "").partition(" ")
    if scheme.lower() != "bearer":
        raise _challenge("This service needs a token. Send the header 'Authorization: Bearer TOKEN'.")
    if not any(compare_digest(offered.strip().encode(), token.encode()) for token in tokens):
        raise _challenge("The bearer token is not one that this service accepts.", ', error="invalid_token"')


def _challenge(detail: str, error: str = "") -> Unauthorized:
    # Given as parameters, `error` would lose the quotes that RFC 6750 shows.
    return Unauthorized(detail, www_authenticate=WWWAuthenticate("bearer", token=f'realm="{REALM}"{error}'))


def allow_origins(app: Flask, origins: tuple[str, ...]) -> None:
    """Lets pages from these origins read every answer."""
    everyone = "*" in origins
    CORS(
        app,
        # Given as text, an origin with brackets, as an IPv6 address has, would be taken for a pattern.
        origins="*" if everyone else [re.compile(rf"{re.escape(origin)}\Z") for origin in origins],
        send_wildcard=everyone,
        always_send=everyone,
        methods=["GET", "POST"],
        allow_headers=["Authorization", "Content-Type", "X-Request-Id"],
        expose_headers=["Content-Disposition", "Retry-After", "WWW-Authenticate", "X-Request-Id"],
        max_age=3600,
    )
