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
from holdem_referee.scenarios.errors import UnknownPhraseError, UnreadableFeatureError
from holdem_referee.scenarios.expansion import Expansion
from holdem_referee.scenarios.language import steps
from holdem_referee.scenarios.language.forms import Keyword
from holdem_referee.scenarios.play import Play, Referee
from holdem_referee.scenarios.reader import parse_feature
from holdem_referee.scenarios.script import Script

_STEP = pytest.StashKey[Any]()
_SCRIPT = pytest.StashKey[Script]()
_FILE = pytest.StashKey[str]()
_HAS_OWN_STEP = pytest.StashKey[bool]()
_KEYWORDS = pytest.StashKey[dict[str, dict[int, Keyword | None]]]()
"""By file and line: what each step's keyword stands for, as `verify` reads it."""


class _AnyPhrase(parsers.StepParser):
    def is_matching(self, name: str) -> bool:
        return steps.is_known(name)

    def parse_arguments(self, name: str) -> dict[str, Any]:
        return {}


def pytest_configure(config: pytest.Config) -> None:
    for entry in CATALOGUE.values():
        config.addinivalue_line("markers", f"{entry.id}: {entry.title}")


@pytest.hookimpl(wrapper=True)
def pytest_make_collect_report(
    collector: pytest.Collector,
) -> Generator[None, pytest.CollectReport, pytest.CollectReport]:
    """A feature that `verify` would refuse is an error of the module that loads it."""
    report = yield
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


def pytest_bdd_before_scenario(request: pytest.FixtureRequest, feature: Any) -> None:
    request.node.stash[_FILE] = feature.filename


def pytest_bdd_step_func_lookup_error(request: pytest.FixtureRequest, scenario: Any, exception: Exception) -> None:
    for each in scenario.steps:
        if get_step_function(request, each) is None:
            try:
                steps.read(each.name, _keyword(request, each))
            except UnknownPhraseError as advice:
                exception.add_note(f"line {each.line_number}: {each.keyword} {each.name}\n{advice}")


def pytest_bdd_before_step_call(request: pytest.FixtureRequest, step: Any, step_func: Any) -> None:
    request.node.stash[_STEP] = step
    if step_func is not _perform:
        request.node.stash[_HAS_OWN_STEP] = True
    # A team's own step finds the whole of the hand so far.
    if step_func is not _perform and _SCRIPT in request.node.stash:
        request.node.stash[_SCRIPT].play.settle()


def pytest_bdd_after_step(request: pytest.FixtureRequest, scenario: Any, step: Any) -> None:
    if step is scenario.steps[-1] and _SCRIPT in request.node.stash:
        request.node.stash[_SCRIPT].finish()
        if not request.node.stash[_SCRIPT].play.has_checked and _HAS_OWN_STEP not in request.node.stash:
            pytest.skip("it checks nothing")


@pytest.fixture
def referee() -> Referee:
    return referees.built_in


@pytest.fixture
def play(referee: Referee) -> Play:
    return Play(referee)


@pytest.fixture
def holdem_script(request: pytest.FixtureRequest, play: Play) -> Script:
    return request.node.stash.setdefault(_SCRIPT, Script(play))  # type: ignore[no-any-return]


@step(_AnyPhrase("a phrase of Holdem Referee"))
def _perform(request: pytest.FixtureRequest, holdem_script: Script) -> None:
    current = request.node.stash[_STEP]
    block = current.docstring if current.datatable is None else current.datatable.raw()
    holdem_script.perform(current, current.name, _keyword(request, current), block)
