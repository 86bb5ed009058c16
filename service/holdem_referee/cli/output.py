"""Where a command's result goes, and how a command ends when it cannot finish."""

import errno
import os
import shutil
import signal
import stat
import sys
import tempfile
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from typing import IO

import click

from holdem_referee.cli.crashes import PIPE_CLOSED
from holdem_referee.reporting.safe import printable

# Windows has only the first.
_STOP_SIGNALS = [getattr(signal, name) for name in ("SIGTERM", "SIGHUP", "SIGQUIT") if hasattr(signal, name)]


@dataclass
class Output:
    """A command sets `checked_nothing` if it is going to exit 2. Its report then replaces no earlier one."""

    stream: IO[bytes]
    checked_nothing: bool = False


class CouldNotRun(click.ClickException):
    exit_code = 2

    def format_message(self) -> str:
        return printable(self.message)


@contextmanager
def clean_endings() -> Iterator[None]:
    """Turns a closed pipe and a failing disk into an exit status, with no traceback."""
    if sys.stdout is None:
        raise CouldNotRun("Standard output is closed.")
    try:
        yield
        sys.stdout.flush()
    except OSError as error:
        # Python would try what is left in the buffer again as it exits, and complain.
        if sys.__stdout__ and sys.__stdout__ is sys.stdout:
            os.dup2(os.open(os.devnull, os.O_WRONLY), sys.__stdout__.fileno())
        if _is_closed_pipe(error):
            sys.exit(PIPE_CLOSED)
        raise CouldNotRun(_describe(error)) from None


def _is_closed_pipe(error: OSError) -> bool:
    """Windows calls a write to one an invalid argument."""
    on_windows = sys.platform == "win32" and error.errno == errno.EINVAL and not error.filename
    return on_windows or isinstance(error, BrokenPipeError)


def _describe(error: OSError) -> str:
    reason = error.strerror or str(error)
    return f"{error.filename}: {reason}" if error.filename else reason


def wants_colour(path: str | None = None) -> bool:
    to_terminal = path in (None, "-") and sys.stdout is not None and sys.stdout.isatty()
    return to_terminal and not os.environ.get("NO_COLOR") and os.environ.get("TERM") != "dumb"


def written_file(path: str | None) -> os.stat_result | None:
    """The existing file that a result goes to, through a shell's `>` too."""
    return _regular_file(path or "-", sys.stdout)


def _regular_file(path: str | Path, standard_stream: IO[str] | None) -> os.stat_result | None:
    try:
        status = os.fstat(standard_stream.fileno()) if path == "-" and standard_stream else Path(path).stat()
    except OSError:
        return None
    return status if stat.S_ISREG(status.st_mode) else None


def refuse_overwriting(path: str | None, inputs: Iterable[str | Path | None]) -> None:
    """`inputs` are the files that the command reads, with `-` for standard input. Other names for them count too."""
    if written := written_file(path):
        for name in filter(None, inputs):
            if (read := _regular_file(name, sys.stdin)) and os.path.samestat(read, written):
                raise CouldNotRun(f"{'Standard input' if name == '-' else name} is both an input and the output.")


@contextmanager
def report_output(
    path: str | None, inputs: Iterable[str | Path | None] = (), conversion: str | None = None
) -> Iterator[Output]:
    """The file at `path`, or standard output. It must be none of `inputs`, and have no `reason_to_keep`."""
    if path == "":
        raise CouldNotRun("A path is empty.")
    refuse_overwriting(path, inputs)
    if path is None or path == "-" or _is_standard_output(path):
        with _standard_output() as stream:
            yield Output(stream)
    elif (file := Path(path)).is_fifo() or file.is_char_device():
        with file.open("wb") as stream:
            yield Output(stream)
    else:
        from holdem_referee.cli.overwriting import reason_to_keep

        if reason := reason_to_keep(file, conversion):
            raise CouldNotRun(f"Will not replace {file}: {reason}. Give --output another name, or remove that file.")
        with _written_aside(file) as output:
            yield output


def _is_standard_output(path: str) -> bool:
    """As with `/dev/stdout`, whose file the shell holds open, so that it cannot be replaced."""
    written, standard = written_file(path), written_file(None)
    return bool(written and standard and os.path.samestat(written, standard))


@contextmanager
def _standard_output() -> Iterator[IO[bytes]]:
    """A terminal is written last, when the progress bar is gone."""
    if not sys.stdout.isatty():
        yield sys.stdout.buffer
        return
    with tempfile.TemporaryFile() as spool:
        yield spool
        spool.seek(0)
        shutil.copyfileobj(spool, sys.stdout.buffer)


@contextmanager
def _written_aside(file: Path) -> Iterator[Output]:
    """Opened first and renamed last, so that a long run is not wasted and a failed one leaves the old file."""
    target = Path(os.path.realpath(file))
    # Hidden, so that an audit of its folder passes over it.
    aside = target.with_name(f".holdem-referee-{os.urandom(8).hex()}")
    with _removed_if_stopped(aside):
        try:
            with suppress(FileNotFoundError):
                target.open("r+b").close()
            output = Output(aside.open("xb"))
        except OSError as error:
            raise CouldNotRun(f"Cannot write to {file}: {error.strerror}") from None
        try:
            # Windows renames no file that is open.
            with output.stream as stream:
                if target.exists():
                    shutil.copymode(target, aside)
                yield output
                stream.flush()
                os.fsync(stream.fileno())
            if output.checked_nothing and target.exists() and target.stat().st_size:
                click.echo(
                    printable(f"{file} is left as it was. Without --output, this run's result is printed."), err=True
                )
            else:
                aside.replace(target)
        finally:
            aside.unlink(missing_ok=True)


@contextmanager
def _removed_if_stopped(file: Path) -> Iterator[None]:
    """The signal still ends the process at once. An exception would wait for workers, which may have had it too."""
    owner = os.getpid()

    def stop(number: int, frame: object) -> None:
        if os.getpid() == owner:  # a forked worker has this handler too
            with suppress(OSError):
                file.unlink()
        signal.signal(number, signal.SIG_DFL)
        signal.raise_signal(number)
        os._exit(128 + number)  # the first process of a container outlives its own signal

    # One that is ignored, as under nohup, stays so.
    caught = [number for number in _STOP_SIGNALS if signal.getsignal(number) == signal.SIG_DFL]
    for number in caught:
        signal.signal(number, stop)
    try:
        yield
    finally:
        for number in caught:
            signal.signal(number, signal.SIG_DFL)
