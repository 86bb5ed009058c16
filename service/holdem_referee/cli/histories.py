"""What `audit` and `convert` share: their options, and the frame that a run over many files needs."""

import os
from collections.abc import Callable, Iterable, Iterator
from contextlib import closing, contextmanager
from importlib.util import find_spec
from pathlib import Path
from typing import Any, NamedTuple, TypeVar

import click

from holdem_referee.audit.hand_index import disk_errors
from holdem_referee.audit.house_options import BadHouseOptionError, with_options
from holdem_referee.audit.intake import NoHandsError, Progress, holds_hands
from holdem_referee.audit.places import FileRead
from holdem_referee.audit.pool import WorkerError, Workers, tune_gc, usable_cores
from holdem_referee.audit.sources import STANDARD_INPUT, Source, find_sources, total_size
from holdem_referee.cli.options import encoding_option, house_option, read_house
from holdem_referee.cli.output import CouldNotRun, Output, clean_endings, report_output, written_file
from holdem_referee.documents.house import House
from holdem_referee.histories import FORMATS
from holdem_referee.reporting.progress import progress_bar
from holdem_referee.reporting.safe import printable
from holdem_referee.reporting.words import counted
from holdem_referee.rules.profiles import PROFILES

Command = TypeVar("Command", bound=Callable[..., Any])

NOTHING_REFEREED = "No hand of hold'em, Omaha or short deck was found that could be judged."

_OPTIONS = (
    click.argument("paths", nargs=-1, required=True, metavar="PATH..."),
    click.option("--format", type=click.Choice(FORMATS), help="The format, where it cannot be told from the content."),
    encoding_option,
    house_option,
    click.option("--profile", type=click.Choice(list(PROFILES)), help="The house rules. Default: each site's own."),
    click.option("--rules", metavar="JSON", help="""Settings to override, as in '{"max_raises": 4}'."""),
    click.option("--rake", metavar="JSON", help="""The schedule to meet, as in '{"percent": 5, "cap": 3}'."""),
    click.option(
        "--jobs",
        "-j",
        type=click.IntRange(1, 256),
        metavar="N",
        default=lambda: min(usable_cores(), 256),
        help="How many processes to use. The default is one for each core.",
    ),
    click.option("--output", "-o", metavar="FILE", help="Write to this file, not to standard output."),
)


class Run(NamedTuple):
    sources: Iterator[Source]
    output: Output
    progress: Progress
    workers: Workers


def history_options(command: Command) -> Command:
    for option in reversed(_OPTIONS):
        command = option(command)
    return command


def house_from(file: Path | None, profile: str | None, rules: str | None, rake: str | None) -> House:
    try:
        return with_options(read_house(file), profile, rules, rake)
    except BadHouseOptionError as error:
        raise CouldNotRun(f"--{error.option}: {error}") from None


@contextmanager
def running(
    label: str,
    paths: tuple[str, ...],
    output: str | None,
    *other_inputs: Path | None,
    jobs: int,
    cluster: str | None = None,
    conversion: str | None = None,
) -> Iterator[Run]:
    """Checks the paths first, shows progress, and turns whatever stops the run into an exit status."""
    tune_gc()
    with clean_endings(), disk_errors():
        _check_paths(paths)
        if written := written_file(output):
            _spare_histories(paths, written)
        try:
            with (
                report_output(output, [*paths, *other_inputs], conversion) as destination,
                progress_bar(label, lambda: total_size(paths)) as update,
                closing(Workers(jobs) if cluster is None else _connect(cluster)) as workers,
            ):
                # The house file and the baseline may lie among the hands too.
                ours = [written, *(file.stat() for file in other_inputs if file)]
                sources = (
                    source for source in find_sources(paths) if source.named or not any(map(source.is_file, ours))
                )
                yield Run(sources, destination, lambda size, hands: update(size, counted(hands, "hand")), workers)
        except (NoHandsError, WorkerError) as error:
            raise CouldNotRun(str(error)) from None


def tell_skipped(files: Iterable[FileRead]) -> None:
    for file in files:
        click.echo(printable(f"Skipped {file.sentence}"), err=True)


def _connect(address: str) -> Workers:
    # With no address, Dask would start a cluster of its own.
    if not address.strip():
        raise CouldNotRun("--cluster needs a scheduler's address, such as tcp://scheduler:8786.")
    if find_spec("distributed") is None:
        raise CouldNotRun("--cluster needs Dask: in the project's folder, run pip install '.[cluster]'")
    from holdem_referee.audit.cluster import Cluster

    return Cluster(address)


def _check_paths(paths: tuple[str, ...]) -> None:
    if paths.count(STANDARD_INPUT) > 1:
        raise CouldNotRun("Standard input can be read only once.")
    if "" in paths:
        raise CouldNotRun("A path is empty.")
    for path in paths:
        if path != STANDARD_INPUT:
            Path(path).stat()


def _spare_histories(paths: tuple[str, ...], written: os.stat_result) -> None:
    """The output may lie in a folder that is read, and replace an old report there, but not a history."""
    for source in find_sources(paths):
        if source.is_file(written) and holds_hands(source):
            raise CouldNotRun(f"{source.name} is both an input and the output.")
