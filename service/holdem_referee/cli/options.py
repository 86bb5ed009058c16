"""Options that several commands take."""

from collections.abc import Iterator, Mapping
from contextlib import closing
from functools import partial
from pathlib import Path

import click

from holdem_referee.audit.house_options import load_house
from holdem_referee.cli.output import CouldNotRun, clean_endings
from holdem_referee.documents import Fault, InvalidDocument
from holdem_referee.documents.house import House
from holdem_referee.documents.house_file import MAX_HOUSE_BYTES
from holdem_referee.histories import text_encoding
from holdem_referee.histories.input.decoding import decode
from holdem_referee.reporting.baseline import Baseline, Lister, NotABaselineError

_PIECE_BYTES = 256 * 1024
_FILE = click.Path(exists=True, dir_okay=False, path_type=Path)


def _known_encoding(context: click.Context, option: click.Parameter, name: str | None) -> str | None:
    try:
        return None if name is None else text_encoding(name)
    except ValueError as error:
        raise click.BadParameter(str(error)) from None


encoding_option = click.option(
    "--encoding",
    metavar="NAME",
    callback=_known_encoding,
    help="The encoding of the files, such as cp1251, where it cannot be told from the content.",
)
house_option = click.option(
    "--house", "house_file", type=_FILE, help="A TOML file of the venue's rules. Other options win over it."
)
baseline_option = click.option(
    "--baseline",
    "baseline_file",
    type=_FILE,
    help="An earlier JSON report. What it lists is shown as known, and does not fail the run.",
)


def read_house(file: Path | None) -> House:
    """Without a file, a house that states nothing."""
    if file is None:
        return House()
    try:
        with clean_endings(), file.open("rb") as stream:
            return load_house(stream.read(MAX_HOUSE_BYTES + 1))
    except InvalidDocument as error:
        raise CouldNotRun(f"{file}: {' '.join(map(_in_toml_terms, error.faults))}") from None


def _in_toml_terms(fault: Fault) -> str:
    """As in "rake, row 1, percnt: Unknown field"."""
    steps = fault.pointer.split("/")[1:]
    if len(steps) > 1 and steps[0] in ("rake", "jackpot", "levels"):
        steps[1] = f"row {int(steps[1]) + 1}"
    return f"{', '.join(steps)}: {fault.detail}" if steps else fault.detail


def read_baseline(file: Path | None, summary_key: str, listers: Mapping[str, Lister]) -> Baseline | None:
    """It is closed when the command ends. `Baseline.read` explains the other arguments."""
    if file is None:
        return None
    baseline = click.get_current_context().with_resource(closing(Baseline()))

    def text() -> Iterator[str]:
        with file.open("rb") as stream:
            yield from decode(iter(partial(stream.read, _PIECE_BYTES), b""))

    try:
        with clean_endings():
            baseline.read(text, summary_key, listers)
    except NotABaselineError as error:
        raise CouldNotRun(f"{file} cannot be a baseline. {error} Give one written with --report json.") from None
    return baseline
