"""A crash is never taken for a verdict."""

import os
import subprocess
from importlib import import_module
from pathlib import Path

import pytest

from holdem_referee.cli import COMMANDS
from tests.audit.samples import COMMAND, phh, run, write

pytestmark = pytest.mark.usefixtures("in_empty_folder")


def failing(error):
    def fail(*arguments, **options):
        raise error

    return fail


@pytest.mark.parametrize("name", COMMANDS)
@pytest.mark.parametrize(
    ("error", "status", "says"),
    [
        (TypeError("odd\x1b"), 70, r"crashed, so there is no verdict: TypeError('odd\x1b')"),
        (EOFError(), 70, "EOFError"),
        (KeyboardInterrupt(), 130, "Interrupted."),
    ],
)
def test_every_command_has_a_status_for_a_crash(name, error, status, says, monkeypatch):
    monkeypatch.setattr(import_module(f"holdem_referee.cli.{name}").command, "callback", failing(error))
    result = run(name, *["-"] * (name in ("adjudicate", "audit", "convert")))
    assert (result.exit_code, says in result.stderr) == (status, True)


def test_a_crash_leaves_the_old_report(monkeypatch):
    monkeypatch.setattr("holdem_referee.cli.audit.write_audit", failing(MemoryError()))
    assert run("audit", write("a.phhs", phh()), "-o", write("old", "Yesterday's.")).exit_code == 70
    assert {file.name: file.read_text() for file in Path().iterdir()} == {"a.phhs": phh(), "old": "Yesterday's."}


@pytest.mark.parametrize(("arguments", "dev_mode"), [(["audit", "a.phhs"], ""), (["--help"], "1")])
def test_a_broken_library_is_a_crash(arguments, dev_mode):
    write("a.phhs", phh())
    write("broken/orjson.py", "raise ImportError('too old')")
    environment = os.environ | {"PYTHONPATH": "broken", "PYTHONDEVMODE": dev_mode}
    result = subprocess.run([*COMMAND, *arguments], env=environment, capture_output=True, text=True)
    assert (result.returncode, "too old" in result.stderr, "Traceback" in result.stderr) == (70, True, bool(dev_mode))
