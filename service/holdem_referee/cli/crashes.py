"""How a command ends when the fault is ours. Python and click would exit 1, which means "problems found"."""

import signal
import sys
import traceback
from collections.abc import Iterator
from contextlib import contextmanager

import click

CRASHED = 70  # EX_SOFTWARE in sysexits.h
# What a shell reports for a command that these signals end. Neither can be taken for a finished run.
INTERRUPTED = 128 + signal.SIGINT
PIPE_CLOSED = 128 + 13


@contextmanager
def crash_status() -> Iterator[None]:
    """Goes round every command, from its imports on. Ctrl-C and a closed pipe get their statuses here too."""
    try:
        yield
    except (click.ClickException, click.exceptions.Exit):
        raise
    except KeyboardInterrupt:
        click.echo("Interrupted.", err=True)
        sys.exit(INTERRUPTED)
    except BrokenPipeError:
        sys.exit(PIPE_CLOSED)
    except Exception as error:
        if sys.flags.dev_mode:
            traceback.print_exc()
        # The repr is one line, with no control character from a user's file.
        click.echo(f"Error: holdem-referee crashed, so there is no verdict: {error!r:.500}", err=True)
        click.echo("This is a bug or a broken installation. Set PYTHONDEVMODE=1 to see where.", err=True)
        sys.exit(CRASHED)
