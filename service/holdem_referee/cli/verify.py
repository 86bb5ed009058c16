"""`holdem-referee verify`."""

import sys
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext
from functools import partial
from pathlib import Path

import click

from holdem_referee.cli.options import baseline_option, encoding_option, house_option, read_baseline, read_house
from holdem_referee.cli.output import CouldNotRun, clean_endings, report_output
from holdem_referee.conformance.engine import Engine
from holdem_referee.conformance.gherkin import referees
from holdem_referee.conformance.gherkin.engines import EngineUnderTest
from holdem_referee.conformance.process import command_words
from holdem_referee.conformance.protocol import EngineError
from holdem_referee.documents.faults import nearest, quoted, suggestion
from holdem_referee.documents.house import House
from holdem_referee.histories.input.decoding import decode_whole
from holdem_referee.histories.records import UnreadableFile
from holdem_referee.reporting.progress import progress_bar
from holdem_referee.reporting.safe import printable
from holdem_referee.rules.catalogue import CATALOGUE
from holdem_referee.rules.profiles import DEFAULT_PROFILE, PROFILES
from holdem_referee.scenarios.baseline import against_baseline, failures_in
from holdem_referee.scenarios.library import FEATURES
from holdem_referee.scenarios.play import Json
from holdem_referee.scenarios.reader import Scenario, UnreadableFeatureError, feature_files, read_features
from holdem_referee.scenarios.reports import REPORTS
from holdem_referee.scenarios.reports.summary import Report, tally, totals
from holdem_referee.scenarios.runner import Outcome, dry_run, run, strictly
from holdem_referee.scenarios.selection import TagTest, at_lines, split_lines, tag_test
from holdem_referee.scenarios.snippets import snippets
from holdem_referee.scenarios.steps_file import StepsFile

Subject = tuple[str, Callable[[Scenario], Outcome]]
"""What is being tested: its name, and a way to run a scenario against it."""


@click.command()
@click.argument("features", nargs=-1, type=click.Path(path_type=Path))
@click.option("--url", metavar="URL", help="Test the referee deployed at this base URL.")
@click.option("--token", metavar="TOKEN", envvar="HOLDEM_TOKEN", show_envvar=True, help="A bearer token for --url.")
@click.option("--engine", metavar="COMMAND", help="Test an engine, through its adapter: a command, or a URL.")
@click.option(
    "--profile",
    type=click.Choice(list(PROFILES)),
    help="The house rules that the engine plays by; scenarios that need others are skipped. "
    f"[default: {DEFAULT_PROFILE} for the referee's features; yours are sent as they are]",
)
@click.option("--rule", "rules", metavar="ID", multiple=True, help="Only scenarios tagged with this rule. May repeat.")
@click.option("--tag", "tags", metavar="TAG", multiple=True, help="Only scenarios with this tag of yours. May repeat.")
@click.option(
    "--tags",
    "-t",
    "expressions",
    metavar="EXPRESSION",
    multiple=True,
    help='Such as "@smoke and not @wip". May repeat.',
)
@click.option(
    "--steps",
    "steps_files",
    type=click.Path(exists=True, dir_okay=False, path_type=Path),
    multiple=True,
    help="A steps file, which maps your own wordings to phrases. May repeat.",
)
@click.option("--snippets", "wants_snippets", is_flag=True, help="Run nothing; write a steps file for unknown steps.")
@click.option("--dry-run", "only_reads", is_flag=True, help="Read every step, and run none.")
@click.option("--strict", is_flag=True, help="Fail a scenario that would be skipped.")
@click.option(
    "--timeout",
    type=click.FloatRange(0, 3600, min_open=True),
    default=10,
    show_default=True,
    metavar="SECONDS",
    help="How long to wait for each answer.",
)
@house_option
@baseline_option
@encoding_option
@click.option("--report", type=click.Choice(list(REPORTS)), default="text", show_default=True)
@click.option("--output", "-o", metavar="FILE", help="Write the report here, not to standard output.")
def command(
    features: tuple[Path, ...],
    url: str | None,
    token: str | None,
    engine: str | None,
    profile: str | None,
    rules: tuple[str, ...],
    tags: tuple[str, ...],
    expressions: tuple[str, ...],
    steps_files: tuple[Path, ...],
    wants_snippets: bool,
    only_reads: bool,
    strict: bool,
    timeout: float,
    house_file: Path | None,
    baseline_file: Path | None,
    encoding: str | None,
    report: str,
    output: str | None,
) -> None:
    """Run Gherkin scenarios and report by rule id.

    FEATURES are files, folders or FILE:LINE; without any, the referee's own are run. They test the built-in referee
    unless --url or --engine is given.

    Exits 0 if no scenario failed but those in the baseline, 1 if one did, and 2 if none could run.
    """
    if url is not None and engine is not None:
        raise click.UsageError("Give --url or --engine, not both.")
    if profile and engine is None:
        raise click.UsageError("--profile is for --engine. A referee is told the profile by each scenario.")
    rules = tuple(rule.strip() for value in rules for rule in value.split(","))
    house = read_house(house_file).with_profile(profile)
    plays_by = dict(house.rules) or (None if features else DEFAULT_PROFILE)
    if house_file and not features and engine is None:
        click.echo("Note: the referee's own features state their rules, so --house changes nothing here.", err=True)
    baseline = read_baseline(baseline_file, "scenarios", {"scenarios": failures_in})
    places, tests = [split_lines(path) for path in features], _tag_tests(rules, tags, expressions)
    subject: AbstractContextManager[Subject] = nullcontext(("nothing, in a dry run", dry_run))
    if not only_reads:
        subject = _referee(url, token, timeout) if engine is None else _engine(engine, plays_by, timeout)
    try:
        files = feature_files([path for path, _ in places] or [FEATURES])
        inputs = [*files, *steps_files, *command_words(engine or ""), house_file, baseline_file]
        with clean_endings(), report_output(output, inputs) as destination:
            written = _yours(files, steps_files, encoding, house if house_file else None) if features else _ours()
            scenarios = _select(at_lines(written, places) if features else written, tests)
            _warn_of_misspelt_rules(scenarios)
            if wants_snippets:
                if not destination.stream.write(snippets(scenarios)):
                    destination.checked_nothing = True
                    click.echo("Every step is known, or has a line in a steps file.", err=True)
                return
            with subject as (name, run_one):
                outcomes = _run_all(scenarios, run_one)
            found = Report(name, [*map(strictly, outcomes)] if strict and not only_reads else outcomes)
            found = against_baseline(found, baseline, written) if baseline else found
            destination.stream.write(REPORTS[report](found))
            counts = tally(found.outcomes)
            destination.checked_nothing = not (only_reads or counts["passed"] or counts["failed"])
    except (UnreadableFeatureError, UnreadableFile, referees.UnreachableError) as error:
        raise CouldNotRun(str(error)) from None
    except EngineError as error:
        raise CouldNotRun(" ".join(f"The engine did not say hello. {error}".split())) from None
    if output not in (None, "-"):
        click.echo(totals(found), err=True)
    if counts["failed"] > found.known:
        sys.exit(1)
    if destination.checked_nothing:
        raise CouldNotRun("Every scenario was skipped, so nothing was verified.")


def _yours(files: list[Path], steps: tuple[Path, ...], encoding: str | None, house: House | None) -> list[Scenario]:
    text = partial(decode_whole, encoding=encoding)
    steps_file = StepsFile(steps, text)
    return [scenario._replace(house=house, steps_file=steps_file) for scenario in read_features(files, text)]


def _ours() -> list[Scenario]:
    return [scenario._replace(file=f"features/{Path(scenario.file).name}") for scenario in read_features([FEATURES])]


def _tag_tests(rules: tuple[str, ...], tags: tuple[str, ...], expressions: tuple[str, ...]) -> list[list[TagTest]]:
    """A scenario must pass one test in each list."""
    for rule in rules:
        if rule not in CATALOGUE:
            raise CouldNotRun(f"There is no rule {quoted(rule)}.{suggestion(rule, CATALOGUE)}")

    def tag_or_expression(text: str) -> TagTest:
        return tag_test(text) if " " in text else lambda tags: text.removeprefix("@") in tags

    try:
        tests = [[*map(tag_or_expression, rules)], [*map(tag_or_expression, tags)]]
        return [*filter(None, tests), *([tag_test(expression)] for expression in expressions)]
    except ValueError as error:
        raise CouldNotRun(f"Cannot read the tag expression. {error}") from None


def _select(scenarios: list[Scenario], tests: list[list[TagTest]]) -> list[Scenario]:
    scenarios = [each for each in scenarios if all(any(test(each.tags) for test in either) for either in tests)]
    if not scenarios:
        raise CouldNotRun("No scenario has those tags." if tests else "There is no scenario to run.")
    return scenarios


def _warn_of_misspelt_rules(scenarios: list[Scenario]) -> None:
    for tag in dict.fromkeys(tag for scenario in scenarios for tag in scenario.tags if tag not in CATALOGUE):
        if near := nearest(tag, CATALOGUE, cutoff=0.8):
            click.echo(printable(f"Warning: @{tag} is not a rule id. Did you mean @{near}?"), err=True)


@contextmanager
def _referee(url: str | None, token: str | None, timeout: float) -> Iterator[Subject]:
    if url is None:
        yield "the built-in referee", partial(run, referee=referees.built_in)
    else:
        yield url, partial(run, referee=referees.deployed(url, timeout, token))


@contextmanager
def _engine(adapter: str, rules: str | Json | None, timeout: float) -> Iterator[Subject]:
    connect = Engine.from_url if adapter.startswith(("http://", "https://")) else Engine.from_command
    with connect(adapter, timeout) as engine:
        yield engine.hello.name, EngineUnderTest(engine, rules).run


def _run_all(scenarios: list[Scenario], run_one: Callable[[Scenario], Outcome]) -> list[Outcome]:
    outcomes = []
    with progress_bar("Verifying", len(scenarios)) as update:
        for scenario in scenarios:
            outcomes.append(run_one(scenario))
            update(len(outcomes), "")
    return outcomes
