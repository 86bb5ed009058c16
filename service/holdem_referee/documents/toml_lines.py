"""Which line of a TOML file holds each key. A parser keeps no places, and a faulty file may not parse at all."""

import re
from collections import Counter
from collections.abc import Iterator
from functools import cached_property
from typing import NamedTuple

from holdem_referee.documents.faults import Fault, Path

_NAME = r"""((?:[\w."'-]|(?<=\w) (?=\w))++)"""
_HEADER = re.compile(rf"[ \t]*+\[(\[)?[ \t]*+(?=[A-Za-z\"']){_NAME}")
_KEY = re.compile(rf"[ \t]*+{_NAME}[ \t]*+[=:]")
_COMMENT = re.compile(r"#.*")


class Statement(NamedTuple):
    """A table's header, or a key with its value, from its first `line`. `end` is the line after all that it holds."""

    path: Path
    line: int
    end: int
    is_header: bool


class TomlLines:
    """Lines count from 1."""

    def __init__(self, text: str) -> None:
        self.lines = text.split("\n")
        self.statements: list[Statement] = []
        end = end_of_table = len(self.lines) + 1
        for path, line, is_header in reversed(list(self._starts())):
            self.statements.append(Statement(path, line, end_of_table if is_header else end, is_header))
            end, end_of_table = line, line if is_header else end_of_table
        self.statements.reverse()

    def line_of(self, pointer: str) -> int | None:
        """The line of a key or, if it is missing, of what should have held it."""
        while pointer and pointer not in self._line_of:
            pointer = pointer.rpartition("/")[0]
        return self._line_of.get(pointer)

    def statement_at(self, line: int) -> Statement | None:
        return next((statement for statement in reversed(self.statements) if statement.line <= line), None)

    def text_of(self, statement: Statement) -> str:
        return "\n".join(self.lines[statement.line - 1 : statement.end - 1])

    @cached_property
    def _line_of(self) -> dict[str, int]:
        places = [place for statement in self.statements for place in self._places(statement)]
        return {Fault.at(path, "").pointer: line for path, line in reversed(places)}

    def _starts(self) -> Iterator[tuple[Path, int, bool]]:
        table: Path = ()
        rows = Counter[Path]()
        for number, line in enumerate(self.lines, 1):
            if header := _HEADER.match(line):
                table = _path(header[2])
                if header[1]:
                    rows[table] += 1
                    table = (*table, rows[table] - 1)
                yield table, number, True
            elif key := _KEY.match(line):
                yield table + _path(key[1]), number, False

    def _places(self, statement: Statement) -> Iterator[tuple[Path, int]]:
        """Each `{` in a value starts a row, as in `levels = [{…}, {…}]`."""
        yield statement.path, statement.line
        row = 0
        for number in () if statement.is_header else range(statement.line, statement.end):
            for _ in range(_COMMENT.sub("", self.lines[number - 1]).count("{")):
                yield (*statement.path, row), number
                row += 1


def _path(name: str) -> Path:
    return tuple(part.strip("\"'") for part in name.split(".", 3))
