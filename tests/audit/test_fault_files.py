"""Small made-up files that were once misjudged: each row of the expected.jsonl in each folder of tests/faults.

A row has the `file` and the `kind` of fault. It may have `command` (in place of `audit`), `args` and `baseline` (a file
whose report is the baseline). It states any of `exit` (the statuses allowed), `expect` (each hand's outcome, with `|`
between choices), `won` (the first hand's winners, as keys) and `across_hands` (the kinds of finding).
"""

import json
import resource
import subprocess
from pathlib import Path

import pytest

from tests.audit.samples import COMMAND, run

ROWS = [
    pytest.param(path.parent, row, id=" ".join([f"{path.parent.name}/{row['file']}", *row.get("args", ())]))
    for path in sorted((Path(__file__).parents[1] / "faults").glob("*/expected.jsonl"))
    for row in map(json.loads, path.read_text(encoding="utf-8").splitlines())
]
MOST_MEMORY = 500 * 2**20
MOST_CPU_SECONDS = 60  # only to end a hang


def in_this_process(*arguments):
    result = run(*arguments)
    return result.exit_code, result.stdout


def within_limits(*arguments):
    """For files that could take the tests down with them."""

    def limit():
        resource.setrlimit(resource.RLIMIT_DATA, (MOST_MEMORY, MOST_MEMORY))
        resource.setrlimit(resource.RLIMIT_CPU, (MOST_CPU_SECONDS, MOST_CPU_SECONDS))

    done = subprocess.run([*COMMAND, *arguments], capture_output=True, encoding="utf-8", preexec_fn=limit)
    assert "Traceback" not in done.stderr
    assert "MemoryError" not in done.stdout + done.stderr
    return done.returncode, done.stdout


@pytest.mark.parametrize(("folder", "row"), ROWS)
def test_fault_file(folder, row, tmp_path, monkeypatch):
    monkeypatch.chdir(folder)
    arguments = [row["command"]] if "command" in row else ["audit", "--detail", "all"]
    arguments += [row["file"], *row.get("args", ()), "--report", "json"]
    if "baseline" in row:
        run("audit", row["baseline"], "--report", "json", "--output", tmp_path / "baseline.json")
        arguments += ["--baseline", tmp_path / "baseline.json"]

    status, output = (within_limits if folder.name == "crashes" else in_this_process)(*arguments)

    assert status in row.get("exit", [0, 1, 2]), row["kind"]
    report = json.loads(output or "{}")
    if "expect" in row:
        for hand, allowed in zip(report.get("hands", []), row["expect"], strict=True):
            assert hand["outcome"] in allowed.split("|"), row["kind"]
    if "won" in row:
        assert set(report["hands"][0]["adjudication"]["winners"]) == set(row["won"]), row["kind"]
    if "across_hands" in row:
        assert [finding["kind"] for finding in report["across_hands"]] == row["across_hands"], row["kind"]
