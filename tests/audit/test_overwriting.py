"""What `--output` replaces and what it leaves, in every command."""

import os
import signal
import subprocess
import time
from pathlib import Path

import pytest

from holdem_referee.audit.reports import REPORTS as AUDIT_REPORTS
from holdem_referee.conformance.reports import REPORTS as CONFORM_REPORTS
from holdem_referee.histories.registry import REGISTRY
from holdem_referee.scenarios.reports import REPORTS as VERIFY_REPORTS
from tests.audit.samples import COMMAND, hand, lines, many_phh, phh, run, stars, write, zipped
from tests.conformance.commands import ROOT, python, toy

pytestmark = pytest.mark.usefixtures("in_empty_folder")

FEATURE = (ROOT / "tests" / "features" / "own-steps.feature").read_text()
HOUSE = (ROOT / "examples" / "house.toml").read_text()
HISTORIES = ROOT / "examples" / "histories"
CONFORM = ["conform", "--rule", "raise.minimum", "--count", "10", "--engine"]
COMMANDS = {
    "audit": ["audit", HISTORIES / "problems.txt"],
    "convert": ["convert", HISTORIES / "problems.txt"],
    "verify": ["verify", "--rule", "raise.minimum"],
    "conform": [*CONFORM, toy()],
    "openapi": ["openapi"],
}
CONVERSIONS = ["--to=json", "--to=phh", "--to=gherkin", "--ndjson"]
USERS_FILES = {
    **{name: (HISTORIES / format.example).read_bytes() for name, format in REGISTRY.items()},
    "zip": zipped({"a": phh()}),
    "damaged zip": zipped({"a": phh()})[:60],
    "foreign history": b"Room 7\nAnn raises 6\nBob folds\n",
    "history in UTF-16": stars().encode("utf-16"),
    "feature": FEATURE.encode(),
    "feature in UTF-16": FEATURE.encode("utf-16"),
    "feature in French": "# language: fr\nFonctionnalité: Relances\n".encode(),
    "house": HOUSE.encode(),
    "house of one line": b"rules.max_raises = 4",
    "house with a slip": b"\xef\xbb\xbf[[rake]]\r\npercent = 5%\r\n",
}


def files():
    return {str(file): file.read_bytes() for file in Path().rglob("*") if file.is_file()}


def assert_refused(*arguments):
    before = files()
    result = run(*arguments)
    assert (result.exit_code, "Will not replace" in result.stderr) == (2, True)
    assert files() == before


@pytest.mark.parametrize("command", COMMANDS)
@pytest.mark.parametrize("kind", USERS_FILES)
def test_no_command_replaces_a_history_a_feature_or_a_house_file(command, kind):
    assert_refused(*COMMANDS[command], "-o", write("report.html", USERS_FILES[kind]))


@pytest.mark.parametrize("link", [os.link, os.symlink])
def test_nor_through_a_link(link):
    link(write("a.txt", stars()), "report")
    assert_refused(*COMMANDS["audit"], "-o", "report")


@pytest.mark.parametrize("command", [["audit"], ["verify"], *(["convert", to] for to in CONVERSIONS)])
@pytest.mark.parametrize("first", [stars(), phh(), lines(hand()), FEATURE, "Ask about the rake."])
def test_a_forgotten_name_costs_no_file(command, first):
    assert_refused(*command, "-o", write("h/a.txt", first), write("h/B.txt", stars()))


@pytest.mark.parametrize("to", CONVERSIONS)
def test_convert_replaces_its_own_output_but_for_a_forgotten_name(to):
    for id in (7001, 7002):
        assert run("convert", to, "-o", "all.out", write("day.txt", stars(id))).exit_code == 0
        assert str(id) in Path("all.out").read_text()
    assert_refused("convert", to, "-o", "all.out", write("other.out", stars()))
    assert_refused("audit", "day.txt", "-o", "all.out")


@pytest.mark.parametrize(
    "arguments",
    [
        *([*COMMANDS["audit"], "--include=documents", "--report", report] for report in AUDIT_REPORTS),
        *(["audit", HISTORIES / "pokerstars.txt", "--report", report] for report in AUDIT_REPORTS),
        *([*COMMANDS["verify"], "--report", report] for report in VERIFY_REPORTS),
        *([*COMMANDS["conform"], "--report", report] for report in CONFORM_REPORTS),
        COMMANDS["openapi"],
    ],
)
def test_every_report_may_be_replaced_even_where_a_wildcard_would_put_it(arguments):
    run(*arguments, "-o", "a.txt")
    old = Path("a.txt").read_text()
    assert run("audit", "-o", "a.txt", write("b.txt", stars())).exit_code == 0
    assert Path("a.txt").read_text() != old


@pytest.mark.parametrize("old", ["", "Yesterday's."])
def test_a_file_of_another_kind_is_replaced_when_it_is_named(old):
    assert run("audit", write("b.txt", stars()), "-o", write("a.txt", old)).exit_code == 0
    assert "1 clean" in Path("a.txt").read_text()


UNSUPPORTED = """
import sys
for line in sys.stdin:
    print('{"name": "Idle"}' if "hello" in line else '{"unsupported": "No."}', flush=True)
"""


@pytest.mark.parametrize(
    "arguments",
    [
        ["audit", "razz.phhs"],
        ["convert", "razz.phhs"],
        [*COMMANDS["verify"], "--engine", python("-c", UNSUPPORTED)],
        [*CONFORM, python("-c", UNSUPPORTED)],
    ],
    ids=lambda arguments: arguments[0],
)
def test_a_run_that_checked_nothing_leaves_the_old_report(arguments):
    write("razz.phhs", phh(variant="FR"))
    write("old", "Yesterday's.")
    before = files()
    result = run(*arguments, "-o", "old")
    assert (result.exit_code, "old is left as it was" in result.stderr, files()) == (2, True, before)
    assert run(*arguments, "-o", "new").exit_code == 2
    assert Path("new").read_text()


def start_audit(*launcher):
    """It has begun its report, with workers, and waits for more hands."""
    arguments = [*launcher, *COMMAND, "audit", "-", "--jobs=2", "--detail=all", "-o", write("old", "Yesterday's.")]
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    process = subprocess.Popen(arguments, process_group=0, **pipes)
    process.stdin.write(many_phh(6000).encode())
    process.stdin.flush()
    for _ in range(3000):
        if any(file.stat().st_size for file in Path().glob(".holdem*")):
            return process
        time.sleep(0.02)
    process.kill()
    pytest.fail("The audit did not begin its report. It may need more hands to fill its first batches.")


@pytest.mark.parametrize(("number", "send"), [(signal.SIGTERM, os.kill), (signal.SIGHUP, os.killpg)])
def test_a_signal_leaves_the_old_report_and_no_temporary_file(number, send):
    with start_audit("env", "--default-signal=HUP") as process:
        send(process.pid, number)
        _, errors = process.communicate(timeout=60)
    assert (process.returncode, errors, files()) == (-number, b"", {"old": b"Yesterday's."})


def test_an_audit_under_nohup_outlives_the_terminal():
    with start_audit("nohup") as process:
        os.killpg(process.pid, signal.SIGHUP)
        process.communicate(timeout=60)
    assert (process.returncode, "6,000 hands" in Path("old").read_text()) == (1, True)
