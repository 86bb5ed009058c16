"""`holdem-referee audit`: a report on files of hand histories."""

import sys
from pathlib import Path

import click

from holdem_referee.audit import known
from holdem_referee.audit.hand_index import disk_errors
from holdem_referee.audit.job import ACROSS_HANDS, DETAILS, EXTRAS, FAIL_ON, Job
from holdem_referee.audit.reports import REPORTS
from holdem_referee.audit.results import Results
from holdem_referee.audit.run import write_audit
from holdem_referee.audit.wording import totals_line
from holdem_referee.cli.histories import NOTHING_REFEREED, history_options, house_from, running, tell_skipped
from holdem_referee.cli.options import baseline_option, read_baseline
from holdem_referee.cli.output import CouldNotRun, clean_endings, wants_colour


@click.command()
@history_options
@click.option("--report", type=click.Choice(REPORTS), default="text", show_default=True, help="The kind of report.")
@click.option(
    "--detail", type=click.Choice(DETAILS), default="problems", show_default=True, help="Which hands to list."
)
@click.option(
    "--include",
    type=click.Choice(EXTRAS),
    multiple=True,
    help="In JSON and NDJSON, add each hand's document, or each action's options. May be repeated.",
)
@click.option("--strict", is_flag=True, help="Exit 1 unless every hand is clean.")
@click.option(
    "--fail-on",
    type=click.Choice(FAIL_ON),
    default=ACROSS_HANDS,
    show_default=True,
    help="With `hands`, neither a finding across hands nor an unchecked rake fails the run.",
)
@baseline_option
@click.option("--cluster", metavar="ADDRESS", help="Use this Dask scheduler's workers, which must see the same paths.")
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
    report: str,
    detail: str,
    include: tuple[str, ...],
    strict: bool,
    fail_on: str,
    baseline_file: Path | None,
    cluster: str | None,
) -> None:
    """Find the hands that broke a rule or were paid wrongly.

    Each PATH is a file of hand histories, a zip, a .gz, a folder, or - for standard input.

    Exits 1 for a hand that is illegal, mismatched or unreadable, a finding across hands, or a check that the house
    file asks for and that could not be made. Exits 2 if the audit could not run or every hand was unsupported.
    """
    house = house_from(house_file, profile, rules, rake)
    job = Job(
        house,
        format,
        report,
        detail,
        frozenset(include),
        strict,
        wants_colour(output),
        encoding=encoding,
        fail_across_hands=fail_on == ACROSS_HANDS,
    )
    with clean_endings(), disk_errors():
        baseline = read_baseline(baseline_file, known.SUMMARY_KEY, known.LISTERS)
    with Results(job, baseline) as audit:
        with running("Auditing", paths, output, house_file, baseline_file, jobs=jobs, cluster=cluster) as run:
            write_audit(run.sources, audit, run.output.stream, workers=run.workers, progress=run.progress)
            run.output.checked_nothing = audit.tally.outcomes["unsupported"] == audit.tally.hands
        to_file = output not in (None, "-")
        if to_file or report != "text":
            tell_skipped(file for file in audit.index.skipped_files() if file.at_fault)
        if to_file:
            click.echo(totals_line(audit), err=True)
    if run.output.checked_nothing:
        raise CouldNotRun(NOTHING_REFEREED)
    sys.exit(0 if audit.passed else 1)
