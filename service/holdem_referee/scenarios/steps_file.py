"""A team's steps file. Each line gives a Cucumber expression, and the phrase that it stands for."""

import re
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import NamedTuple
from unicodedata import normalize

from cucumber_expressions.errors import CucumberExpressionError
from cucumber_expressions.expression import CucumberExpression
from cucumber_expressions.parameter_type import ParameterType
from cucumber_expressions.parameter_type_registry import ParameterTypeRegistry

from holdem_referee.scenarios.errors import UnknownPhraseError, UnreadableFeatureError
from holdem_referee.scenarios.language.tokens import CARD, NUMBER

LARGEST_FILE = 2**20
MOST_MAPPINGS = 2000
LONGEST_LINE = 1000
LONGEST_MAPPED_STEP = 500
MOST_WILDCARDS = 3  # the time to match grows with the step's length to this power

ARROW = "=>"
UNCONFIRMED = "?"
NOTHING = "nothing"
PARAMETERS = {"amount": NUMBER, "cards": rf"{CARD}(?:[ ,]*{CARD})*"}

_VALUE = re.compile(r"\{(\d{1,3})\}")
_IGNORING = re.compile(r"\s*\(ignoring [{}\d, and]+\)$")
_KEYWORD = re.compile(r"(?:Given|When|Then|And|But|\*)\s")
_CELL = re.compile(r"\|([^|]*)\|")


class _Mapping(NamedTuple):
    where: str
    expression: CucumberExpression
    phrase: str


class StepsFile:
    """What any number of steps files say. With none, every step stands for itself."""

    def __init__(self, files: Iterable[Path] = (), decode: Callable[[bytes], str] = bytes.decode) -> None:
        self._mappings: list[_Mapping] = []
        self._cells: dict[str, str] = {}
        self._found: dict[str, list[tuple[str, str]]] = {}
        self._types = ParameterTypeRegistry()
        for name, pattern in PARAMETERS.items():
            self._types.define_parameter_type(ParameterType(name, pattern, str))
        for file in files:
            with file.open("rb") as stream:
                data = stream.read(LARGEST_FILE + 1)
            if len(data) > LARGEST_FILE:
                raise UnreadableFeatureError(f"{file}: a steps file may have at most {LARGEST_FILE // 2**20} MiB")
            for number, line in enumerate(re.split(r"\r*\n|\r", decode(data)), start=1):
                try:
                    self._add(f"{file}:{number}", _tidy(line))
                except (ValueError, CucumberExpressionError, RecursionError) as error:
                    raise UnreadableFeatureError(f"{file}:{number}: {_explained(error)}") from None

    def _add(self, where: str, line: str) -> None:
        if not line or line.startswith("#"):
            return
        if len(line) > LONGEST_LINE:
            raise ValueError(f"a line may have at most {LONGEST_LINE:,} characters")
        if len(self._mappings) + len(self._cells) >= MOST_MAPPINGS:
            raise ValueError(f"there may be at most {MOST_MAPPINGS:,} mappings")
        theirs, _, ours = map(str.strip, line.rpartition(ARROW))
        if not theirs or not ours:
            raise ValueError(f'a line is an expression, "{ARROW}" and a phrase, such as: {{word}} bails => {{1}} folds')
        if (cell := _CELL.fullmatch(theirs)) and (meant := _CELL.fullmatch(ours)):
            if self._cells.setdefault(cell[1].strip(), meant[1].strip()) != meant[1].strip():
                raise ValueError(f"an earlier line gives {theirs} another meaning")
            return
        if _KEYWORD.match(theirs) or _KEYWORD.match(ours):
            raise ValueError("leave out Given, When, Then, And and But: a step keeps its own keyword")
        if "}{" in theirs or theirs.count("{}") > MOST_WILDCARDS:
            raise ValueError(f"an expression may have at most {MOST_WILDCARDS} of {{}}, and needs text between values")
        expression = CucumberExpression(theirs, self._types)
        if not ours.startswith(UNCONFIRMED):
            _check_values(ours, len(expression.parameter_types))
        self._mappings.append(_Mapping(where, expression, _IGNORING.sub("", ours)))

    def matches(self, text: str) -> list[tuple[str, str]]:
        """For each line that fits a step: where it is, and its phrase with the step's values."""
        if text not in self._found:
            step, found = _tidy(text), self._found.setdefault(text, [])
            for where, expression, phrase in self._mappings if len(step) <= LONGEST_MAPPED_STEP else ():
                if (arguments := expression.match(step)) is not None:
                    found.append((where, _filled(phrase, [argument.group.value or "" for argument in arguments])))
        return self._found[text]

    def phrase(self, text: str) -> tuple[str, str] | None:
        """The one confirmed line that fits a step, if any does."""
        confirmed = [match for match in self.matches(text) if not match[1].startswith(UNCONFIRMED)]
        if other := next((where for where, phrase in confirmed if phrase != confirmed[0][1]), None):
            raise UnknownPhraseError(f"this step fits both {confirmed[0][0]} and {other}")
        return confirmed[0] if confirmed else None

    def table(self, rows: list[list[str]]) -> list[list[str]]:
        return [[self._cells.get(_tidy(cell), cell) for cell in row] for row in rows]


def _tidy(text: str) -> str:
    """Without what an editor does to a line: odd spaces, curly quotes, and accents as separate characters."""
    return " ".join(
        normalize("NFC", text).translate(str.maketrans("\u201c\u201d\u2018\u2019\ufeff", "\"\"'' ")).split()
    )


def _filled(phrase: str, values: list[str]) -> str:
    return phrase if phrase.startswith(UNCONFIRMED) else _VALUE.sub(lambda found: values[int(found[1]) - 1], phrase)


def _check_values(phrase: str, count: int) -> None:
    """A value that is dropped by mistake would let a step pass whatever it said."""
    used, given = set(map(int, _VALUE.findall(phrase))), set(range(1, count + 1))
    if stray := re.search(r"\{[^}]*\}", _VALUE.sub("", phrase)):
        raise ValueError(f"a phrase takes the step's values as {{1}}, {{2}} and so on, not as {stray[0]}")
    if used - given:
        raise ValueError(f"the expression has no value for {{{min(used - given)}}}")
    if unused := given - used:
        value = f"{{{min(unused)}}}"
        raise ValueError(f'the phrase does not use {value}; if it does not matter, end with "(ignoring {value})"')


def _explained(error: Exception) -> str:
    if isinstance(error, RecursionError):
        return "the expression has too many brackets"
    # Cucumber's message draws the expression and a pointer before it names the problem.
    problem = " ".join(str(error).split("^\n")[-1].split())
    if unknown := re.match(r"Undefined parameter type '.*?'", problem):
        return f"{unknown[0]}. The types are int, float, word, string, {', '.join(PARAMETERS)} and {{}}."
    return problem
