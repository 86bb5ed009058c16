"""Puts the Flask app together."""

import logging
from functools import partial
from typing import Any

from flask import Flask, Request, request
from werkzeug.exceptions import BadRequest
from werkzeug.middleware.proxy_fix import ProxyFix
from werkzeug.routing import MapAdapter

from holdem_referee.web import logs, viewer
from holdem_referee.web.access import allow_origins, require_token
from holdem_referee.web.config import Config
from holdem_referee.web.large_work import SLOTS
from holdem_referee.web.large_work.slots import Slots
from holdem_referee.web.observer import Observer
from holdem_referee.web.openapi import docs
from holdem_referee.web.responses import EXPECTED_ERRORS, handle_error
from holdem_referee.web.routes import audits, cases, hands, monitoring, reference

# In the order of the OpenAPI document.
BLUEPRINTS = (
    hands.blueprint,
    audits.blueprint,
    cases.blueprint,
    reference.blueprint,
    monitoring.blueprint,
    docs.blueprint,
    viewer.blueprint,
)


class App(Flask):
    def create_url_adapter(self, request: Request | None) -> MapAdapter | None:
        """Routes by path and method alone. Flask would refuse some Host and Upgrade headers."""
        if request is None:
            return None
        return self.url_map.bind("localhost", request.root_path, default_method=request.method, path_info=request.path)

    def log_exception(self, exc_info: Any) -> None:
        self.logger.error("Unhandled error", exc_info=exc_info, extra={"request_id": request.environ[logs.REQUEST_ID]})


def build_app(config: Config) -> Flask:
    # Flask's own handler would log an error's text, which may quote a player's cards.
    if not (logger := logging.getLogger(__name__)).hasHandlers():
        logger.addHandler(logs.JsonHandler())
    app = App(__name__, static_folder=None)
    app.config["HOLDEM"] = config
    # Else a doubled slash is answered by a redirect in HTML.
    app.url_map.merge_slashes = False
    for error in EXPECTED_ERRORS:
        app.register_error_handler(error, handle_error)
    app.before_request(_require_host)
    if config.tokens:
        app.before_request(partial(require_token, config.tokens))
    if config.cors_origins:
        allow_origins(app, config.cors_origins)
    for blueprint in BLUEPRINTS:
        app.register_blueprint(blueprint)
    app.extensions[SLOTS] = Slots(config.max_large_audits)
    app.wsgi_app = Observer(app.wsgi_app, config)  # type: ignore[method-assign]
    if config.trusted_proxies:
        app.wsgi_app = ProxyFix(app.wsgi_app, x_for=config.trusted_proxies, x_prefix=1)  # type: ignore[method-assign]
    return app


def _require_host() -> None:
    """RFC 9112, section 3.2."""
    if "HTTP_HOST" not in request.environ and request.environ["SERVER_PROTOCOL"] == "HTTP/1.1":
        raise BadRequest("An HTTP/1.1 request needs a Host header.")
