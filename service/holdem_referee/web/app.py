"""The Flask app factory."""

from flask import Flask, Request, request
from flask.typing import ResponseReturnValue
from werkzeug.routing import MapAdapter

from holdem_referee.web import viewer
from holdem_referee.web.access import CrossOrigin, require_token
from holdem_referee.web.config import Config, current_config
from holdem_referee.web.large_work import SLOTS
from holdem_referee.web.large_work.slots import Slots
from holdem_referee.web.observer import Observer
from holdem_referee.web.openapi import docs
from holdem_referee.web.responses import handle_error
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

    def preprocess_request(self) -> ResponseReturnValue | None:
        require_token(current_config().tokens, request.path, request.environ)
        return super().preprocess_request()


def create_app(config: Config | None = None) -> Flask:
    """The settings come from the environment unless given."""
    config = config or Config.from_environment()
    app = App(__name__, static_folder=None)
    app.config["HOLDEM"] = config
    # Else a doubled slash is answered by a redirect in HTML.
    app.url_map.merge_slashes = False
    app.register_error_handler(Exception, handle_error)
    for blueprint in BLUEPRINTS:
        app.register_blueprint(blueprint)
    app.extensions[SLOTS] = Slots(config.max_large_audits)
    answering = app.wsgi_app
    shared = CrossOrigin(answering, config.cors_origins) if config.cors_origins else answering
    app.wsgi_app = Observer(shared, config)  # type: ignore[method-assign]
    return app
