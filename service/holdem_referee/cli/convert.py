"""`holdem-referee convert`: hand histories as hand documents, PHH or Gherkin."""

import sys
from pathlib import Path

import click

from holdem_referee.audit.convert import CANNOT_HOLD, CONVERTED, TARGETS, Skipped, write_conversion
from holdem_referee.audit.job import Job
from holdem_referee.audit.places import FileRead
from holdem_referee.cli.histories import NOTHING_REFEREED, history_options, house_from, running, tell_skipped
from holdem_referee.cli.output import CouldNotRun
from holdem_referee.reporting.words import counted

_MOST_NAMED = 20


@click.command()
@history_options
@click.option("--to", type=click.Choice(TARGETS), default="json", show_default=True, help="What to write.")
@click.option("--ndjson", is_flag=True, help="Write only the hand documents, one a line.")
def command(
    paths: tuple[str, ...],
    format: str | None,
    encoding: str | None,
    house_file: Path | None,
    profile: str | None,
    rules: str | None,
    rake: str | None,
    jobs: int,
    output: str | None,
    to: str,
    ndjson: bool,
) -> None:
    """Translate hand histories into hand documents, {"hands": [...], "skipped": [...]}, or into PHH or Gherkin.

    Each PATH is a file of hand histories, a zip, a .gz, a folder, or - for standard input.

    Exits 0 if every supported hand was converted, 1 if a hand or a file was unreadable or PHH cannot hold a hand, and 2
    if the conversion could not run or every hand was unsupported.
    """
    if ndjson and to != "json":
        raise click.UsageError(f"--ndjson writes hand documents, so it does not go with --to {to}.")
    job = Job(house_from(house_file, profile, rules, rake), format, "ndjson" if ndjson else to, encoding=encoding)
    skipped_files: list[FileRead] = []
    not_held: list[Skipped] = []

    def note_file(file: FileRead) -> None:
        if file.error:
            skipped_files.append(file)

    def note_hand(skipped: Skipped) -> None:
        if skipped.outcome == CANNOT_HOLD and len(not_held) < _MOST_NAMED:
            not_held.append(skipped)

    with running("Converting", paths, output, house_file, jobs=jobs, conversion=job.report) as run:
        counts = write_conversion(
            run.sources,
            job,
            run.output.stream,
            workers=run.workers,
            progress=run.progress,
            on_file=note_file,
            on_skip=note_hand,
        )
        run.output.checked_nothing = counts["unsupported"] == counts.total()
    tell_skipped(skipped_files)
    for hand in not_held:
        click.echo(f"Skipped {hand.sentence}", err=True)
    if run.output.checked_nothing:
        raise CouldNotRun(NOTHING_REFEREED)
    if counts[CONVERTED] < counts.total():
        skipped = f"{counts['unsupported']:,} unsupported and {counts['unreadable']:,} unreadable"
        if not_held:
            skipped += f", and {counts[CANNOT_HOLD]:,} that PHH cannot hold. A comment in the output names each"
        click.echo(f"Converted {counted(counts[CONVERTED], 'hand')}; skipped {skipped}.", err=True)
    sys.exit(1 if counts["unreadable"] or not_held or any(file.at_fault for file in skipped_files) else 0)
