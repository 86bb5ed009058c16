"""The HTTP service."""

from typing import TYPE_CHECKING

from holdem_referee import limits

if TYPE_CHECKING:
    from flask import Flask

    from holdem_referee.web.config import Config


def create_app(config: "Config | None" = None) -> "Flask":
    """The app, for any WSGI server. The settings come from the environment unless given."""
    limits.read_environment()
    # Not before: the schemas take their limits, and prometheus-client its folder, when they are imported.
    from holdem_referee.web.app import build_app
    from holdem_referee.web.config import Config

    return build_app(config or Config.from_environment())
