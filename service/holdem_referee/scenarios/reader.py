"""Feature files to scenarios. A file is refused if a step in it would not be run."""

import re
import sys
from collections.abc import Callable, Iterable, Iterator
from contextlib import nullcontext
from pathlib import Path
from typing import Any

from gherkin.errors import CompositeParserException, ParserError
from gherkin.parser import Parser

from holdem_referee.scenarios.errors import UnreadableFeatureError
from holdem_referee.scenarios.expansion import Expansion, Scenario, Step, Written, written_in
from holdem_referee.scenarios.lost_steps import LostSteps

__all__ = ["Scenario", "Step", "UnreadableFeatureError", "feature_files", "read_feature", "read_features"]

LARGEST_FILE = 64 * 2**20
LONGEST_ROW = 10_000
WIDEST_GAP = 100
MOST_TAGS = 1000

_GAP_IN_A_CELL = re.compile(rf"(?:[^\s|]|\\\|)\s{{{WIDEST_GAP + 1},}}+[^\s|]")
_ADVICE = 'A step starts with Given, When, Then, And or But, under a heading such as "Feature:" and "Scenario:".'


def feature_files(paths: Iterable[Path]) -> list[Path]:
    """Those named, and the `.feature` files anywhere under folders, each once. `-` is standard input."""
    files: dict[Path, Path] = {}
    for path in paths:
        found = sorted(filter(_is_a_feature, path.rglob("*"))) if path.is_dir() else [path]
        if not found:
            raise UnreadableFeatureError(f"{path}: there is no .feature file in this folder")
        files |= {file.resolve(): file for file in found}
    return list(files.values())


def _is_a_feature(path: Path) -> bool:
    return path.name.lower().endswith(".feature") and path.is_file()


def read_features(paths: Iterable[Path], decode: Callable[[bytes], str] = bytes.decode) -> list[Scenario]:
    return [scenario for file in feature_files(paths) for scenario in read_feature(decode(_bytes(file)), str(file))]


def _bytes(file: Path) -> bytes:
    try:
        with nullcontext(sys.stdin.buffer) if str(file) == "-" else file.open("rb") as stream:
            data = stream.read(LARGEST_FILE + 1)
    except OSError as error:
        raise UnreadableFeatureError(f"{file}: {error.strerror}") from None
    if len(data) > LARGEST_FILE:
        raise UnreadableFeatureError(f"{file}: a feature file may have at most {LARGEST_FILE // 2**20} MiB; split it")
    return data


def read_feature(text: str, file: str) -> list[Scenario]:
    expansion = Expansion(file)
    return [scenario for written in parse_feature(text, file) for scenario in expansion.scenarios(written)]


def parse_feature(text: str, file: str) -> Iterator[Written]:
    lines = re.split(r"\r{0,2}\n|\r", text)
    _refuse_long_lines(file, lines)
    # Text pasted from a web page may have a no-break space after a keyword, where Gherkin knows only a plain one.
    lines = [re.sub(r"^(\s*+(?:\w++|\*))\xa0", r"\1 ", line) if "\xa0" in line else line for line in lines]
    try:
        document: Any = Parser().parse("\n".join(lines))
    except ParserError as error:
        first = error.errors[0] if isinstance(error, CompositeParserException) else error
        raise UnreadableFeatureError(_explained(file, str(first))) from None
    if feature := document.get("feature"):
        _refuse_lost_steps(file, lines, feature)
        yield from written_in([feature], [])


def _refuse_long_lines(file: str, lines: list[str]) -> None:
    """Gherkin's time grows with the square of a gap in a cell, and of a run of lines with tags."""
    tags = 0
    for number, line in enumerate(map(str.strip, lines), start=1):
        if line.startswith("|") and len(line) > LONGEST_ROW:
            raise UnreadableFeatureError(f"{file}:{number}: a table's row may have at most {LONGEST_ROW:,} characters")
        if line.startswith("|") and _GAP_IN_A_CELL.search(line):
            raise UnreadableFeatureError(f"{file}:{number}: a cell may have at most {WIDEST_GAP} spaces between words")
        if line and not line.startswith("#"):
            tags = tags + line.count("@") if line.startswith("@") else 0
        if tags > MOST_TAGS:
            raise UnreadableFeatureError(f"{file}:{number}: a heading may have at most {MOST_TAGS:,} tags")


def _explained(file: str, complaint: str) -> str:
    """The parser's complaint, without its list of token names."""
    place = re.fullmatch(r"\((\d+):\d+\): (.*)", complaint, re.DOTALL)
    where, problem = (f"{file}:{place[1]}", place[2]) if place else (file, complaint)
    if stray := re.match(r"expected: .*?, got (.*)", problem, re.DOTALL):
        return f"{where}: {stray[1][:200]} is not Gherkin, or is out of place. {_ADVICE}"
    if problem.startswith("unexpected end of file"):
        return f"{where}: the file ends in a doc string, or after a tag"
    return f"{where}: {problem[:200]}"


def _refuse_lost_steps(file: str, lines: list[str], feature: Any) -> None:
    lost_steps = LostSteps(feature["language"])
    for node in _described(feature):
        if lost := lost_steps.first_in(node.get("description", ""), has_steps="steps" in node):
            heading = node["location"]["line"]
            number = next((at + 1 for at in range(heading, len(lines)) if lines[at].strip() == lost), heading)
            raise UnreadableFeatureError(f"{file}:{number}: {lost[:200]!r} would not be run. {_ADVICE}")


def _described(node: Any) -> Iterator[Any]:
    """A feature, and all within it that can have a description."""
    yield node
    yield from node.get("examples", ())
    for child in node.get("children", ()):
        for inner in child.values():
            yield from _described(inner)
