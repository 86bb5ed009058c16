"""The `holdem-referee` command. Each subcommand is the `command` of the module with its name."""

from importlib import import_module
from typing import Any

import click

from holdem_referee import limits
from holdem_referee.cli.crashes import crash_status
from holdem_referee.version import __version__

COMMANDS = ("serve", "adjudicate", "audit", "convert", "conform", "verify", "openapi")


class LazyGroup(click.Group):
    """Imports only the subcommand that runs, so that an audit does not wait for Flask to load."""

    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in COMMANDS:
            return None
        try:
            limits.read_environment()
        except ValueError as error:
            raise click.UsageError(str(error)) from None
        command: click.Command = import_module(f"{__name__}.{cmd_name}").command
        return command

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        # Click forgets their order, which shows whether an output's name came from a wildcard.
        ctx.meta["arguments"] = tuple(args)
        with crash_status():
            return super().parse_args(ctx, args)

    def invoke(self, ctx: click.Context) -> Any:
        with crash_status():
            return super().invoke(ctx)


@click.group(cls=LazyGroup, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(__version__, prog_name="holdem-referee")
def main() -> None:
    """Rule on Texas Hold'em hands."""
