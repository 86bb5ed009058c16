"""The phrases as pytest-bdd steps. Load it with `pytest_plugins = ["holdem_referee.conformance.gherkin.plugin"]`.

Override the `referee` fixture to rule somewhere else, for instance with `referees.deployed(url)`.
"""

from collections.abc import Generator
from pathlib import Path
from typing import Any

try:
    import pytest
    from pytest_bdd import parsers, step
    from pytest_bdd.feature import features
    from pytest_bdd.scenario import get_step_function
except ImportError as error:
    raise ImportError("Running features under pytest needs the qa extra: pip install '.[qa]'") from error

from holdem_referee.conformance.gherkin import referees
from holdem_referee.conformance.referee import CATALOGUE
from holdem_referee.histories.input.decoding import decode_whole
from holdem_referee.scenarios.answer import Referee
from holdem_referee.scenarios.errors import UnanswerableError, UnknownPhraseError, UnreadableFeatureError
from holdem_referee.scenarios.expansion import Expansion
from holdem_referee.scenarios.language import steps
from holdem_referee.scenarios.language.forms import Keyword
from holdem_referee.scenarios.play import Block, Play
from holdem_referee.scenarios.reader import parse_feature
from holdem_referee.scenarios.step_runner import NO_CHECK, StepRunner, read_step
from holdem_referee.scenarios.steps_file import StepsFile

_STEP = pytest.StashKey[Any]()
_RUNNER = pytest.StashKey[StepRunner]()
_STEPS_FILE = pytest.StashKey[StepsFile]()
_FILE = pytest.StashKey[str]()
_HAS_OWN_STEP = pytest.StashKey[bool]()
_KEYWORDS = pytest.StashKey[dict[str, dict[int, Keyword | None]]]()
"""By file and line: what each step's keyword stands for, as `verify` reads it."""


class _AnyPhrase(parsers.StepParser):
    also: frozenset[str] = frozenset()
    """The running scenario's steps that are read with their table or through the steps file."""

    def is_matching(self, name: str) -> bool:
        return name in self.also or steps.is_known(name)

    def parse_arguments(self, name: str) -> dict[str, Any]:
        return {}


_ANY_PHRASE = _AnyPhrase("a phrase of Holdem Referee")


def pytest_addoption(parser: pytest.Parser) -> None:
    parser.addini("holdem_steps", "Steps files, which map your own wordings to phrases.", type="paths")
    parser.addoption("--holdem-steps", action="append", default=[], type=Path, help="A steps file. May repeat.")
    parser.addoption("--holdem-strict", action="store_true", help="Fail a scenario that would be skipped.")


def pytest_configure(config: pytest.Config) -> None:
    files = [*config.getini("holdem_steps"), *config.getoption("holdem_steps", [])]
    try:
        config.stash[_STEPS_FILE] = StepsFile(files, decode_whole)
    except (UnreadableFeatureError, OSError) as error:
        raise pytest.UsageError(str(error)) from None
    for entry in CATALOGUE.values():
        config.addinivalue_line("markers", f"{entry.id}: {entry.title}")


@pytest.hookimpl(wrapper=True)
def pytest_make_collect_report(
    collector: pytest.Collector,
) -> Generator[None, pytest.CollectReport, pytest.CollectReport]:
    """A feature that `verify` would refuse is an error of the module that loads it."""
    report = yield
    if report.failed and "First step in a scenario or background must start" in str(report.longrepr):
        report.longrepr = f"{report.longrepr}\nThat is pytest-bdd's rule: `holdem-referee verify` takes * or And there."
    for feature in list(features.values()):
        try:
            _keywords(collector.config, feature.filename)
        except UnreadableFeatureError as error:
            report.outcome, report.longrepr = "failed", str(error)
    return report


def _keywords(config: pytest.Config, file: str) -> dict[int, Keyword | None]:
    by_file = config.stash.setdefault(_KEYWORDS, {})
    if file not in by_file:
        by_file[file] = {}
        expansion, titles = Expansion(file), set()
        for written in parse_feature(Path(file).read_text(encoding="utf-8-sig", errors="replace"), file):
            if written.node["name"] in titles:
                problem = "an earlier scenario has this title, and pytest-bdd would not run it; rename one"
                raise UnreadableFeatureError(f"{file}:{written.node['location']['line']}: {problem}")
            titles.add(written.node["name"])
            by_file[file] |= {each.line: each.stands_for for one in expansion.scenarios(written) for each in one.steps}
    return by_file[file]


def _keyword(request: pytest.FixtureRequest, step: Any) -> Keyword | None:
    return _keywords(request.config, request.node.stash[_FILE]).get(step.line_number, step.type.capitalize())


def pytest_bdd_before_scenario(request: pytest.FixtureRequest, feature: Any, scenario: Any) -> None:
    request.node.stash[_FILE] = feature.filename
    if all(each.line_number < scenario.line_number for each in scenario.steps):
        _skip(request, NO_CHECK)
    mapped = request.config.stash[_STEPS_FILE].matches
    _ANY_PHRASE.also = frozenset(each.name for each in scenario.steps if each.datatable or mapped(each.name))


def _block(step: Any) -> Block | None:
    block: Block | None = step.docstring if step.datatable is None else step.datatable.raw()
    return block


def pytest_bdd_step_func_lookup_error(request: pytest.FixtureRequest, scenario: Any, exception: Exception) -> None:
    for each in scenario.steps:
        if get_step_function(request, each) is None:
            try:
                read_step(each.name, _keyword(request, each), _block(each), request.config.stash[_STEPS_FILE])
            except UnknownPhraseError as advice:
                exception.add_note(f"line {each.line_number}: {each.keyword} {each.name}\n{advice}")


def pytest_bdd_before_step_call(request: pytest.FixtureRequest, step: Any, step_func: Any) -> None:
    request.node.stash[_STEP] = step
    if step_func is not _perform:
        request.node.stash[_HAS_OWN_STEP] = True
    # A team's own step finds the whole of the hand so far.
    if step_func is not _perform and _RUNNER in request.node.stash:
        request.node.stash[_RUNNER].hand_over()


def pytest_bdd_after_step(request: pytest.FixtureRequest, scenario: Any, step: Any) -> None:
    if step is scenario.steps[-1] and _RUNNER in request.node.stash:
        request.node.stash[_RUNNER].play.has_checked |= _HAS_OWN_STEP in request.node.stash
        try:
            request.node.stash[_RUNNER].finish()
        except UnanswerableError as reason:
            _skip(request, str(reason))


def _skip(request: pytest.FixtureRequest, reason: str) -> None:
    if request.config.getoption("holdem_strict", False):
        pytest.fail(f"not checked: {reason}")
    pytest.skip(reason)


@pytest.fixture
def referee() -> Referee:
    return referees.built_in


@pytest.fixture
def play(referee: Referee) -> Play:
    return Play(referee)


@pytest.fixture
def holdem_steps(request: pytest.FixtureRequest, play: Play) -> StepRunner:
    return request.node.stash.setdefault(_RUNNER, StepRunner(play, request.config.stash[_STEPS_FILE]))  # type: ignore[no-any-return]


@step(_ANY_PHRASE)
def _perform(request: pytest.FixtureRequest, holdem_steps: StepRunner) -> None:
    current = request.node.stash[_STEP]
    holdem_steps.perform(current, current.name, _keyword(request, current), _block(current))
