"""Every command but `serve`, in a Python that lacks what Windows lacks."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

from tests.audit.samples import hand, lines, many_phh, write

pytestmark = pytest.mark.usefixtures("in_empty_folder")

WITHOUT_UNIX = """
import os, signal, sys

# These choose by the system's name, which stays as it is.
import concurrent.futures.process, psutil

for name in ("fcntl", "resource", "termios", "pwd", "grp", "gunicorn"):
    sys.modules[name] = None
for name in ("fork", "nice", "setpriority", "killpg", "setsid", "getuid", "sched_getaffinity", "mkfifo"):
    delattr(os, name)
for name in ("SIGPIPE", "SIGHUP", "SIGQUIT", "SIGALRM"):
    delattr(signal, name)

from holdem_referee.cli import main

for command in sys.argv[1:]:
    try:
        main(command.split())
    except SystemExit as ending:
        print(f"{command} exits {ending.code}", file=sys.stderr)
"""
EXITS = {
    "--help": 0,
    "openapi -o openapi.json": 0,
    "adjudicate a.json": 1,
    "convert a.json -o hands.json": 0,
    "audit a.json": 1,
    "audit a.json --report json -o old.json": 1,
    "audit a.json --house house.toml --baseline old.json": 0,
    "audit b.phhs --jobs 2 --report html -o report.html": 1,
    "convert a.json --to gherkin -o a.feature": 0,
    "verify a.feature": 0,
    "conform --help": 0,
}


def test_spawned_workers_keep_the_limits_of_the_command():
    arguments = [sys.executable, "-c", WITHOUT_UNIX, f"audit {write('a.json', lines(*[hand()] * 2500))} --jobs 2"]
    result = subprocess.run(arguments, capture_output=True, text=True, env=os.environ | {"HOLDEM_MAX_PLAYERS": "2"})
    assert "2,500 hands: 2,500 unreadable" in result.stdout


def test_the_commands_run_with_spawned_workers_and_a_console_that_is_not_utf8():
    write("a.json", lines(hand(raise_to=3, raiser="Жора")))
    write("house.toml", "[cover]\ntester = 'Жора'")
    write("b.phhs", many_phh(2500))
    environment = os.environ | {"PYTHONIOENCODING": "cp1252"}
    result = subprocess.run([sys.executable, "-c", WITHOUT_UNIX, *EXITS], capture_output=True, env=environment)
    said = result.stderr.decode("cp1252")
    endings = [line for line in said.splitlines() if " exits " in line]
    assert endings == [f"{command} exits {status}" for command, status in EXITS.items()], said
    assert result.stdout.count("Жора raises to 3".encode()) == 2
    assert "2,475 clean, 25 illegal" in Path("report.html").read_text(encoding="utf-8")
