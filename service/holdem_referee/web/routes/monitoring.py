"""The routes for probes and for Prometheus."""

from flask import Blueprint, Response

from holdem_referee.documents.schemas import base
from holdem_referee.documents.schemas.fields import Text, Word
from holdem_referee.version import __version__
from holdem_referee.web import metrics
from holdem_referee.web.openapi.operations import Operation, json_content
from holdem_referee.web.responses import json_response

blueprint = Blueprint("monitoring", __name__)


class HealthSchema(base.Response):
    """The service is up."""

    status = Word(["ok"], "Always `ok`.", named="HealthStatus")
    version = Text("The release that is running.")


@blueprint.get("/healthz")
@Operation(tag="Monitoring", summary="Check health", returns="The service is up.", content=json_content(HealthSchema))
def get_health() -> Response:
    """The service depends on nothing else, so it is ready whenever it is alive. No token is needed."""
    return json_response({"status": "ok", "version": __version__})


@blueprint.get("/metrics")
@Operation(
    tag="Monitoring",
    summary="Read the metrics",
    returns="Prometheus text.",
    content={"text/plain": {"schema": {"type": "string"}}},
)
def get_metrics() -> Response:
    """Requests, latency and violations by rule, summed over this server's workers."""
    return Response(metrics.exposition(), content_type=metrics.CONTENT_TYPE)
