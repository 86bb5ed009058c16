"""`holdem-referee conform`: test somebody else's engine against the rules."""

import sys
from pathlib import Path

import click

from holdem_referee.cli.options import baseline_option, house_option, read_baseline, read_house
from holdem_referee.cli.output import CouldNotRun, clean_endings, report_output
from holdem_referee.conformance.engine import DEFAULT_TIMEOUT, Engine
from holdem_referee.conformance.process import command_words
from holdem_referee.conformance.protocol import EngineError
from holdem_referee.conformance.reports import REPORTS
from holdem_referee.conformance.reports.json import failures_listed, problems_listed
from holdem_referee.conformance.reports.wording import totals
from holdem_referee.conformance.results import Results
from holdem_referee.conformance.run import DEFAULT_COUNT, Plan, run
from holdem_referee.documents.faults import quoted, suggestion
from holdem_referee.reporting.progress import progress_bar
from holdem_referee.rules.catalogue import CATALOGUE
from holdem_referee.rules.profiles import DEFAULT_PROFILE, PROFILES

_MOST_HANDS = 50_000  # those that go wrong are kept to the end of the run


def _known_rules(context: click.Context, option: click.Parameter, values: tuple[str, ...]) -> tuple[str, ...]:
    rules = tuple(rule.strip() for value in values for rule in value.split(","))
    for rule in rules:
        if rule not in CATALOGUE:
            raise click.BadParameter(f"There is no rule {quoted(rule)}.{suggestion(rule, CATALOGUE)}")
    return rules


@click.command()
@click.option("--engine", metavar="COMMAND", help="The shell command that starts the engine's adapter.")
@click.option("--url", metavar="URL", help="An adapter that takes each line as a POST.")
@click.option("--seed", type=int, default=1, show_default=True, help="Another seed gives other random hands.")
@click.option(
    "--count", type=click.IntRange(1, _MOST_HANDS), default=DEFAULT_COUNT, show_default=True, help="Hands to play."
)
@click.option(
    "--rule", "rules", metavar="ID", multiple=True, callback=_known_rules, help="Only hands for this rule. May repeat."
)
@click.option(
    "--profile",
    type=click.Choice(list(PROFILES)),
    help=f"The house rules that the engine is held to.  [default: {DEFAULT_PROFILE}]",
)
@house_option
@baseline_option
@click.option(
    "--timeout",
    type=click.FloatRange(0, 3600, min_open=True),
    default=DEFAULT_TIMEOUT,
    show_default=True,
    metavar="SECONDS",
    help="How long to wait for each answer. The hello gets four times as long.",
)
@click.option("--report", type=click.Choice(list(REPORTS)), default="text", show_default=True)
@click.option("--output", "-o", metavar="FILE", help="Write the report here, not to standard output.")
def command(
    engine: str | None,
    url: str | None,
    seed: int,
    count: int,
    rules: tuple[str, ...],
    profile: str | None,
    house_file: Path | None,
    baseline_file: Path | None,
    timeout: float,
    report: str,
    output: str | None,
) -> None:
    """Play generated hands against a poker engine, and report by rule.

    Exits 1 for a failed rule, an unexplained difference or an engine's crash that the baseline does not list, 2 if the
    engine could not be reached or no rule was covered, and otherwise 0.
    """
    if (engine is None) == (url is None):
        raise click.UsageError("Give one of --engine and --url.")
    subject = Engine.from_url(url, timeout) if url is not None else Engine.from_command(engine or "", timeout)
    house = read_house(house_file).with_profile(profile)
    listers = {"rules": failures_listed, "errors": problems_listed, "unexplained": problems_listed}
    baseline = read_baseline(baseline_file, "not_covered", listers)
    inputs = [*command_words(engine or ""), house_file, baseline_file]
    with clean_endings(), report_output(output, inputs) as destination:
        results = _run(subject, Plan(seed, count, rules, house))
        results = results.against(baseline) if baseline else results
        destination.stream.write(REPORTS[report](results))
        destination.checked_nothing = not (results.having("passed") or results.having("failed") or results.problems)
    if output not in (None, "-"):
        click.echo(f"{totals(results)}.", err=True)
    if results.fails:
        sys.exit(1)
    if destination.checked_nothing:
        raise CouldNotRun("No rule was covered. The report says why.")


def _run(engine: Engine, plan: Plan) -> Results:
    try:
        with engine, progress_bar("Playing", plan.hands) as update:
            return run(engine, plan, update)
    except EngineError as error:
        raise CouldNotRun(" ".join(f'No answer to {{"hello": 1}}. {error}'.splitlines())) from None
