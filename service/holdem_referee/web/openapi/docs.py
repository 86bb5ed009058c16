"""The OpenAPI document, and Swagger UI to browse it with nothing from another host."""

from importlib.resources import files

import orjson
from flask import Blueprint, Response, current_app, render_template_string, request, send_from_directory

from holdem_referee.web.openapi.document import openapi_json

blueprint = Blueprint("docs", __name__)

SWAGGER_UI = str(files("flask_swagger_ui") / "dist")
POLICY = "default-src 'self'; img-src 'self' data:; style-src 'self' 'unsafe-inline'; frame-ancestors 'none'"
# Every URL is relative, so that the page works under any path that a proxy gives it.
PAGE = """<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>Holdem Referee API</title>
<link rel="icon" href="{{ root }}docs/favicon-32x32.png">
<link rel="stylesheet" href="{{ root }}docs/swagger-ui.css">
<div id="api"></div>
<script src="{{ root }}docs/swagger-ui-bundle.js"></script>
<script src="{{ root }}docs/start.js"></script>
</html>
"""
SCRIPT = """const root = new URL("..", document.currentScript.src).href;
fetch(`${root}openapi.json`).then((response) => response.json()).then((spec) => SwaggerUIBundle({
  spec: {...spec, servers: [{url: root.slice(0, -1)}]}, dom_id: "#api", deepLinking: true, validatorUrl: null,
}));
"""


@blueprint.get("/openapi.json")
def document() -> Response:
    if "openapi" not in current_app.extensions:
        current_app.extensions["openapi"] = openapi_json(current_app)
    text = current_app.extensions["openapi"]
    if request.script_root:
        text = orjson.dumps(orjson.loads(text) | {"servers": [{"url": request.script_root}]})
    return Response(text, content_type="application/json")


@blueprint.get("/docs", strict_slashes=False)
def page() -> Response:
    text = render_template_string(PAGE, root="../" if request.path.endswith("/") else "")
    return Response(text, headers={"Content-Security-Policy": POLICY}, mimetype="text/html")


@blueprint.get("/docs/start.js")
def script() -> Response:
    return Response(SCRIPT, mimetype="text/javascript")


@blueprint.get("/docs/<any('swagger-ui-bundle.js', 'swagger-ui.css', 'favicon-32x32.png'):name>")
def swagger_ui(name: str) -> Response:
    return send_from_directory(SWAGGER_UI, name)
