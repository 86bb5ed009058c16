"""What an earlier JSON report lists, so that a run can tell a known finding from a new one."""

import sqlite3
from collections.abc import Callable, Iterable, Iterator, Mapping
from typing import NamedTuple

from holdem_referee.reporting.json_stream import JsonStream, UnreadableJsonError

_SCHEMA = """
PRAGMA journal_mode = OFF;
CREATE TABLE listed (part, subject, finding, detail, met);
CREATE INDEX unmet ON listed (subject, finding, detail, met);
"""
_MEET = """
UPDATE listed SET met = 1
WHERE rowid = (SELECT rowid FROM listed WHERE subject = ? AND finding = ? AND detail = ? AND met = 0 LIMIT 1)
"""


class NotABaselineError(ValueError):
    """The file is not a JSON report of the command that it was given to."""

    def __init__(self, reason: str = "It is not a report of this command.") -> None:
        super().__init__(reason)


class Listed(NamedTuple):
    """One finding: of what (a hand, a rule, a scenario), which, and whatever else tells it from its like."""

    subject: str
    finding: str
    detail: str = ""


# From one item of a report's array to its findings. It raises NotABaselineError for an item of the wrong shape.
Lister = Callable[[object], Iterable[Listed]]


class Baseline:
    """Kept in a temporary database, since an audit's may list a million findings."""

    def __init__(self) -> None:
        self._database = sqlite3.connect("")
        self._database.executescript(_SCHEMA)

    def close(self) -> None:
        self._database.close()

    def read(self, text: Callable[[], Iterable[str]], summary_key: str, listers: Mapping[str, Lister]) -> None:
        """Takes in the arrays that `listers` names, from a report that has `summary_key` in its summary."""
        try:
            findings = _listed_in(JsonStream(text()), summary_key, listers)
            self._database.executemany("INSERT INTO listed VALUES (?, ?, ?, ?, 0)", findings)
        except UnreadableJsonError as error:
            raise NotABaselineError(str(error)) from None
        except UnicodeError:
            raise NotABaselineError("It holds something that is no character.") from None

    def knows(self, *findings: Listed) -> bool:
        """Whether it lists them all. Each is crossed off, so one that is listed once is known once."""
        return self._database.executemany(_MEET, findings).rowcount == len(findings)

    def gone(self, limit: int = -1) -> Iterator[Listed]:
        """What it lists and the run has not met, in the order of the listers and then of the report."""
        query = "SELECT subject, finding, detail FROM listed WHERE met = 0 ORDER BY part, rowid LIMIT ?"
        return map(Listed._make, self._database.execute(query, [limit]))

    def count_gone(self) -> int:
        return int(self._database.execute("SELECT count(*) FROM listed WHERE met = 0").fetchone()[0])


def _listed_in(
    report: JsonStream, summary_key: str, listers: Mapping[str, Lister]
) -> Iterator[tuple[int, str, str, str]]:
    """Each finding, after the place of its lister."""
    if report.peek() == "[":
        raise NotABaselineError
    has_summary = False
    for key in report.members():
        if key == "summary" and report.peek() == "{":
            for name in report.members():
                has_summary |= name == summary_key
                report.skip()
        elif isinstance(key, str) and key in listers and report.peek() == "[":
            part = list(listers).index(key)
            for _ in report.items():
                yield from ((part, *listed) for listed in listers[key](report.value()))
        else:
            report.skip()
    report.end()
    if not has_summary:
        raise NotABaselineError
