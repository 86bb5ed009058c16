"""What is fuzzed. A target takes the bytes of a file, as a user's command does, and raises if it is mishandled."""

import io
import json
import zipfile
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import NamedTuple

from click.testing import CliRunner

from holdem_referee.audit.convert import TARGETS as CONVERSIONS
from holdem_referee.audit.convert import write_conversion
from holdem_referee.audit.intake import NoHandsError
from holdem_referee.audit.job import Job
from holdem_referee.audit.results import Results
from holdem_referee.audit.run import write_audit
from holdem_referee.audit.sources import Source
from holdem_referee.cli import main
from holdem_referee.histories import TooLarge, UnreadableFile, split
from holdem_referee.histories.internal_errors import OUR_ERROR
from holdem_referee.histories.registry import REGISTRY

EXAMPLES = Path(__file__).resolve().parents[2] / "examples"
_PROBLEMS = str(EXAMPLES / "histories" / "problems.txt")
_MOST_UNPACKED = 2**20


class Target(NamedTuple):
    """Both are called in an empty folder."""

    check: Callable[[bytes], None]
    seeds: Callable[[], list[bytes]]


def _sources(data: bytes) -> list[Source]:
    return [Source("history", partial(io.BytesIO, data))]


def _audit(format: str | None, data: bytes) -> None:
    # An audit would report a bug in cutting as a file that it skipped.
    with suppress(UnreadableFile, TooLarge):
        list(split(io.BytesIO(data), format=format, max_bytes=_MOST_UNPACKED))
    report = io.BytesIO()
    with suppress(NoHandsError, TooLarge), Results(Job(format=format, detail="all", max_bytes=_MOST_UNPACKED)) as audit:
        write_audit(_sources(data), audit, report)
        for hand in json.loads(report.getvalue())["hands"]:
            assert hand["adjudication"] or hand["error"], hand
            assert OUR_ERROR not in (hand["error"] or ""), hand["error"]


def _convert(data: bytes) -> None:
    skipped = []
    with suppress(NoHandsError, TooLarge):
        for conversion in CONVERSIONS:
            job = Job(report=conversion, max_bytes=_MOST_UNPACKED)
            write_conversion(_sources(data), job, io.BytesIO(), on_skip=skipped.append)
    for hand in skipped:
        assert OUR_ERROR not in (hand.error or ""), hand.error


def _command(arguments: list[str], data: bytes) -> None:
    """The last argument names the file."""
    Path(arguments[-1]).write_bytes(data)
    result = CliRunner().invoke(main, arguments, catch_exceptions=False)
    assert result.exit_code in (0, 1, 2), result.output
    assert OUR_ERROR not in result.output, result.output


def _examples(pattern: str) -> list[bytes]:
    return [path.read_bytes() for path in sorted(EXAMPLES.glob(pattern))]


def _zips() -> list[bytes]:
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w") as archive:
        archive.write(EXAMPLES / "histories" / "hands.jsonl", "é.jsonl")
        archive.write(_PROBLEMS, "folder/problems.txt", zipfile.ZIP_DEFLATED)
    return [data.getvalue()]


def _reports() -> list[bytes]:
    return [CliRunner().invoke(main, ["audit", _PROBLEMS, "--report", "json"]).stdout_bytes]


TARGETS = {
    **{
        name: Target(partial(_audit, name), partial(_examples, f"histories/{format.example}"))
        for name, format in REGISTRY.items()
    },
    "detection": Target(partial(_audit, None), partial(_examples, "histories/*")),
    "zip": Target(partial(_audit, None), _zips),
    "convert": Target(_convert, partial(_examples, "histories/*")),
    "house": Target(partial(_command, ["audit", _PROBLEMS, "--house", "house.toml"]), partial(_examples, "house.toml")),
    "baseline": Target(partial(_command, ["audit", _PROBLEMS, "--baseline", "baseline.json"]), _reports),
    "feature": Target(partial(_command, ["verify", "fuzzed.feature"]), partial(_examples, "../features/a*.feature")),
}
