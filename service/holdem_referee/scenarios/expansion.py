"""A parsed feature to scenarios that are ready to run: backgrounds included, a scenario for each row of examples.

Gherkin's own compiler takes a column's heading for a regular expression, and has no limits.
"""

from collections.abc import Iterator
from typing import Any, NamedTuple, NoReturn

from holdem_referee.documents.house import House
from holdem_referee.rules.catalogue import CATALOGUE
from holdem_referee.scenarios.errors import UnreadableFeatureError
from holdem_referee.scenarios.language.forms import Keyword
from holdem_referee.scenarios.play import Block
from holdem_referee.scenarios.steps_file import StepsFile

MOST_STEPS = 5000
MOST_COLUMNS = 100
MOST_REPEATED = 500_000  # steps, table cells and tags
MOST_CHARACTERS = 128 * 2**20

_KEYWORDS: dict[str, Keyword] = {"Context": "Given", "Action": "When", "Outcome": "Then"}


class Step(NamedTuple):
    keyword: str
    text: str
    line: int
    block: Block | None
    stands_for: Keyword | None
    """The keyword in English, with `And` and `But` resolved. None for `*`."""


class Feature(NamedTuple):
    file: str
    line: int
    name: str


class Scenario(NamedTuple):
    file: str
    line: int
    """Of the row of examples, for an outline."""
    name: str
    tags: tuple[str, ...]
    steps: tuple[Step, ...]
    feature: Feature
    lines: tuple[int, ...]
    """Those that pick it in `file:line`: its headings', its own steps' and its row's."""
    house: House | None = None
    steps_file: StepsFile = StepsFile()

    @property
    def rules(self) -> list[str]:
        return [tag for tag in self.tags if tag in CATALOGUE]


class Written(NamedTuple):
    """A scenario or an outline as Gherkin's parser gives it, with the tags and the backgrounds that apply to it."""

    tags: list[str]
    backgrounds: list[Any]
    node: Any
    parents: list[Any]
    """Its feature, and its rule if it has one."""


def written_in(parents: list[Any], backgrounds: list[Any]) -> Iterator[Written]:
    parent, tags = parents[-1], [tag for each in parents for tag in _tags(each)]
    for child in parent["children"]:
        if "background" in child:
            backgrounds = [*backgrounds, child["background"]]
        elif "rule" in child:
            yield from written_in([*parents, child["rule"]], backgrounds)
        else:
            yield Written(tags + _tags(child["scenario"]), backgrounds, child["scenario"], parents)


class Expansion:
    """Of one file, which the limits are counted over."""

    def __init__(self, file: str) -> None:
        self._file = file
        self._line = 0
        self._repeated = 0
        self._characters = 0

    def scenarios(self, written: Written) -> Iterator[Scenario]:
        tags, backgrounds, node, parents = written
        feature = Feature(self._file, _line(parents[0]), parents[0]["name"])
        lines = tuple(map(_line, (*parents, node, *node["steps"])))
        self._line = _line(node)
        shared = [step for background in backgrounds for step in background["steps"]]
        if len(shared) + len(node["steps"]) > MOST_STEPS:
            self._refuse(f"a scenario may have at most {MOST_STEPS:,} steps; split it")
        steps = list(self._steps(shared + node["steps"]))
        before, own = steps[: len(shared)], steps[len(shared) :]
        tables = [examples for examples in node["examples"] if examples["tableBody"]]
        if node["examples"] and not tables:
            self._refuse("this outline's examples have no rows")
        self._repeat(_size(before) + len(tags) - len(node["tags"]))
        if not tables:
            yield Scenario(
                self._file,
                self._line,
                node["name"],
                tuple(dict.fromkeys(tags)),
                tuple(steps if own else ()),
                feature,
                lines,
            )
        for examples in tables:
            all_tags = tags + _tags(examples)
            self._repeat(len(examples["tableBody"]) * (_size(steps) + len(all_tags)))
            headings = self._headings(examples["tableHeader"])
            for row in examples["tableBody"]:
                values = dict(zip(headings, _cells(row), strict=True))
                filled = (*before, *(self._filled_step(step, values) for step in own)) if own else ()
                name = self._filled(node["name"], values)
                own_lines = (*lines, _line(examples), _line(row))
                yield Scenario(self._file, _line(row), name, tuple(dict.fromkeys(all_tags)), filled, feature, own_lines)

    def _steps(self, nodes: list[Any]) -> Iterator[Step]:
        stands_for = None
        for node in nodes:
            if node["keywordType"] != "Conjunction":
                stands_for = _KEYWORDS.get(node["keywordType"])
            block: Block | None = node["docString"]["content"] if "docString" in node else None
            if "dataTable" in node:
                if block is not None:
                    self._refuse("a step may have a table or a doc string, but not both")
                block = [_cells(row) for row in node["dataTable"]["rows"]]
            yield Step(node["keyword"].strip(), node["text"].strip(), _line(node), block, stands_for)

    def _headings(self, header: Any) -> list[str]:
        headings = [f"<{cell}>" for cell in _cells(header)]
        if len(headings) > MOST_COLUMNS:
            self._refuse(f"examples may have at most {MOST_COLUMNS} columns")
        for heading in headings:
            if heading != "<>" and headings.count(heading) > 1:
                self._refuse(f"this outline's examples have the column {heading[1:-1][:200]!r} twice")
        return headings

    def _filled_step(self, step: Step, values: dict[str, str]) -> Step:
        block = step.block
        if isinstance(block, str):
            block = self._filled(block, values)
        elif block:
            block = [[self._filled(cell, values) for cell in row] for row in block]
        return step._replace(text=self._filled(step.text, values).strip(), block=block)

    def _filled(self, text: str, values: dict[str, str]) -> str:
        """Column by column, as Cucumber does, so a value may name a later column. It is measured before it is made."""
        self._write(len(text))
        for placeholder, value in values.items() if "<" in text else ():
            if count := text.count(placeholder):
                self._write(count * len(value))
                text = text.replace(placeholder, value)
        return text

    def _repeat(self, size: int) -> None:
        self._repeated += size
        if self._repeated > MOST_REPEATED:
            self._refuse(f"a file may repeat at most {MOST_REPEATED:,} steps, table cells and tags; split it")

    def _write(self, characters: int) -> None:
        self._characters += characters
        if self._characters > MOST_CHARACTERS:
            self._refuse(f"a file's outlines may fill in at most {MOST_CHARACTERS // 2**20} MiB; split it")

    def _refuse(self, problem: str) -> NoReturn:
        raise UnreadableFeatureError(f"{self._file}:{self._line}: {problem}")


def _size(steps: list[Step]) -> int:
    return len(steps) + sum(len(row) for step in steps if isinstance(step.block, list) for row in step.block)


def _line(node: Any) -> int:
    return int(node["location"]["line"])


def _tags(node: Any) -> list[str]:
    return [tag["name"].removeprefix("@") for tag in node["tags"]]


def _cells(row: Any) -> list[str]:
    return [cell["value"] for cell in row["cells"]]
