"""`holdem-referee openapi`: the service's contract."""

import click

from holdem_referee.cli.output import clean_endings, report_output


@click.command("openapi")
@click.option("--output", "-o", metavar="FILE", help="Write to this file, not standard output.")
def command(output: str | None) -> None:
    """Print the OpenAPI document."""
    from holdem_referee.web import create_app
    from holdem_referee.web.config import Config
    from holdem_referee.web.openapi.document import openapi_json

    with clean_endings(), report_output(output) as destination:
        destination.stream.write(openapi_json(create_app(Config())))
