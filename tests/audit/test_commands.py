import hashlib
import json
import os
import signal
import subprocess
import sys
from pathlib import Path

import pytest

from holdem_referee.audit.reports import REPORTS
from holdem_referee.cli import main
from holdem_referee.documents import adjudicate
from tests.audit.samples import COMMAND, hand, lines, many_phh, phh, run, stars, write, zipped

pytestmark = pytest.mark.usefixtures("in_empty_folder")


@pytest.mark.parametrize(
    ("document", "status", "last_line"),
    [
        (hand(), 0, "Legal. The hand is complete."),
        (hand(actions=[]), 0, "Legal. The hand is in progress."),
        (hand(raise_to=3), 1, "Illegal: 1 violation (raise.minimum). The hand is complete."),
        (hand(claimed={"rake": 1}), 1, "Legal, but the claimed result is wrong. The hand is complete."),
    ],
)
def test_adjudicate_ends_with_its_verdict(document, status, last_line):
    result = run("adjudicate", "-", input=json.dumps(document))
    assert (result.exit_code, result.stdout.splitlines()[-1]) == (status, last_line)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_adjudicate_prints_json(encoding):
    result = run("adjudicate", "--json", "--include", "options", write("a.json", json.dumps(hand()).encode(encoding)))
    assert json.loads(result.stdout) == adjudicate(hand(), include_options=True)


def test_adjudicate_goes_on_after_a_bad_file_and_points_at_each_fault():
    bad = write("bad.json", json.dumps(hand(raise_to=-1, buton=1)))
    result = run("adjudicate", "--json", bad, "gone.json", write("a.json", json.dumps(hand(raise_to=3))))
    assert result.exit_code == 2
    assert [json.loads(line)["legal"] for line in result.stdout.splitlines()] == [False]
    for expected in ("bad.json: ", "\n  /actions/0/amount: ", "\n  /buton: ", "gone.json: No such file"):
        assert expected in result.stderr


@pytest.mark.parametrize(
    "content", [stars(), zipped({"a": phh()}), lines(hand(), hand()), json.dumps([hand()]), lines({"hands": [hand()]})]
)
def test_adjudicate_sends_a_history_to_audit(content):
    result = run("adjudicate", "-", input=content)
    assert result.exit_code == 2
    assert "holdem-referee audit" in result.stderr


@pytest.mark.parametrize("content", ["", json.dumps(hand(), indent=2)[:-2] + ",}", json.dumps(hand())[:-30]])
def test_adjudicate_places_a_slip_in_one_document(content):
    result = run("adjudicate", "-", input=content)
    assert result.exit_code == 2
    assert "at line" in result.stderr
    assert "audit" not in result.stderr


@pytest.mark.parametrize(
    ("content", "status", "strict_status"),
    [
        (phh(), 0, 0),
        (phh(raise_to=3), 1, 1),
        (lines(hand(claimed={"rake": 1})), 1, 1),
        (lines(hand(button="Nobody")), 1, 1),
        (lines(hand(actions=[])), 0, 1),
        (phh(1) + phh(2, variant="FR"), 0, 1),
        (phh(variant="FR"), 2, 2),
        ("Dear diary", 2, 2),
        ("", 2, 2),
    ],
)
def test_audit_exit_status(content, status, strict_status):
    assert run("audit", "-", input=content).exit_code == status
    assert run("audit", "--strict", "-", input=content).exit_code == strict_status


def test_a_folder_is_read_to_its_depths_past_what_holds_no_hands():
    write("logs/b/deep.txt", stars())
    write("logs/a.zip", zipped({"day.phhs": phh()}))
    write("logs/a-note.md", "Ask about the rake.")
    write("logs/.hidden/x.phhs", phh(raise_to=3))
    Path("logs/loop").symlink_to(".")
    os.mkfifo("logs/pipe")
    result = run("audit", "logs", "--report", "json", "--detail", "all")
    report = json.loads(result.stdout)
    assert [one["file"] for one in report["hands"]] == ["logs/a.zip/day.phhs", "logs/b/deep.txt"]
    assert [file["file"] for file in report["skipped_files"]] == ["logs/a-note.md"]
    assert (result.exit_code, run("audit", "logs", "--strict").exit_code) == (0, 0)
    assert report["evidence"]["files"] == 2


def test_a_zips_members_carry_its_name_where_there_are_others():
    names = [write(name, zipped({"day.phhs": phh(raise_to=3)})) for name in ("a.zip", "b.zip")]
    for paths, files in ((names, ["a.zip/day.phhs", "b.zip/day.phhs"]), (names[:1], ["day.phhs"])):
        assert [one["file"] for one in json.loads(run("audit", *paths, "--report=json").stdout)["hands"]] == files


def test_a_damaged_file_fails_the_audit_and_spoils_no_other():
    write("logs/a.zip", zipped({"day.phhs": phh()})[:60])
    Path("logs/b.txt").symlink_to("gone")
    write(os.fsdecode(b"logs/caf\xe9.txt"), stars())
    result = run("audit", "logs", "--detail", "all")
    assert result.exit_code == 1
    for expected in ("logs/a.zip: ", "logs/b.txt: No such file", r"logs/caf\xe9.txt", "1 clean. 2 files could not"):
        assert expected in result.stdout
    assert "Skipped logs/b.txt: No such file" in run("audit", "logs", "--report", "csv").stderr


@pytest.mark.parametrize("command", ["adjudicate", "audit", "convert"])
@pytest.mark.parametrize(
    ("stream", "says"), [("stdin", "Standard input is closed"), ("stdout", "Standard output is closed")]
)
def test_a_closed_stream_is_an_error(command, stream, says, monkeypatch, capsys):
    """Python has None for a stream that the shell closed."""
    with monkeypatch.context() as patched:
        patched.setattr(sys, stream, None)
        with pytest.raises(SystemExit, match="2"):
            main([command, "-"])
    assert says in capsys.readouterr().err


@pytest.mark.parametrize("content", [many_phh(1100).encode(), zipped({"a.phhs": phh()})], ids=["text", "zip"])
def test_a_pipe_gives_the_evidence_of_its_file(content):
    result = subprocess.run([*COMMAND, "audit", "-", "--report", "json"], input=content, capture_output=True)
    piped, from_file = json.loads(result.stdout), json.loads(run("audit", write("a", content), "--report=json").stdout)
    assert piped["evidence"]["sha256"] == hashlib.sha256(content).hexdigest()
    assert (piped["summary"], piped["evidence"]) == (from_file["summary"], from_file["evidence"])


def test_a_pipe_is_refused_without_waiting_for_its_end():
    with subprocess.Popen(["yes"], stdout=subprocess.PIPE) as endless:
        result = subprocess.run([*COMMAND, "audit", "-"], stdin=endless.stdout, capture_output=True, timeout=60)
    assert (result.returncode, b"no known format" in result.stderr) == (2, True)


@pytest.mark.parametrize("command", ["audit", "convert"])
@pytest.mark.parametrize(
    ("arguments", "says"),
    [
        (["a.phhs", "gone.txt"], "gone.txt: No such file"),
        (["empty"], "no file"),
        (["a.phhs", "--output", "nowhere/report"], "Cannot write to nowhere/report"),
        (["a.phhs", "--output", "empty"], "Cannot write to empty"),
        (["a.phhs", "--output", "a.phhs"], "both an input and the output"),
        (["a.phhs", "--output", ""], "A path is empty"),
        (["-", "-"], "only once"),
        (["a.phhs", "--rules", '{"max_raise": 1}'], "--rules: "),
        (["a.phhs", "--format", "ohh"], "a.phhs: "),
    ],
)
def test_what_cannot_run_says_why_and_writes_nothing(command, arguments, says):
    write("a.phhs", phh())
    Path("empty").mkdir()
    result = run(command, *arguments)
    assert (result.exit_code, result.stdout) == (2, "")
    assert says in result.stderr
    assert Path("a.phhs").read_text() == phh()


def test_a_report_in_the_audited_folder_is_not_read_back_and_outlives_a_failed_run():
    write("logs/a.phhs", phh())
    for _ in range(2):
        result = run("audit", "logs", "--strict", "--report", "json", "--output", "logs/report.json")
        assert (result.exit_code, result.stdout, result.stderr) == (0, "", "1 hand: 1 clean.\n")
    assert run("audit", "-", "--output", "logs/report.json", input="Dear diary").exit_code == 2
    assert json.loads(Path("logs/report.json").read_text())["summary"]["clean"] == 1


@pytest.mark.parametrize("report", REPORTS)
@pytest.mark.parametrize("content", [phh(raise_to=3), stars(1) + stars(2)], ids=["a hand listed", "findings alone"])
def test_an_old_report_in_the_folder_fails_no_later_audit(report, content):
    run(
        "audit",
        write("logs/a.phhs", content),
        "--rules",
        '{"button_rule": "dead"}',
        "--report",
        report,
        "--output",
        "logs/old-report",
    )
    write("logs/a.phhs", phh())
    result = run("audit", "logs", "--strict", "--report", "json")
    assert result.exit_code == 0
    assert [file["file"] for file in json.loads(result.stdout)["skipped_files"]] == ["logs/old-report"]


def test_the_output_may_be_a_pipe():
    arguments = [*COMMAND, "audit", write("a.phhs", phh()), "--report", "json", "--output", "/dev/stdout"]
    assert json.loads(subprocess.run(arguments, capture_output=True).stdout)["summary"]["clean"] == 1


def test_convert_gives_documents_and_says_what_it_skipped():
    text = many_phh(300) + phh(301, variant="FR")
    result = run("convert", "-", "--jobs", 1, input=text)
    converted = json.loads(result.stdout)
    assert (result.exit_code, len(converted["hands"])) == (0, 300)
    assert [(one["index"], one["id"], one["outcome"]) for one in converted["skipped"]] == [(300, "301", "unsupported")]
    one_a_line = run("convert", "-", "--ndjson", "--jobs", 1, input=text).stdout
    assert list(map(json.loads, one_a_line.splitlines())) == converted["hands"]
    assert run("convert", "-", input=lines(hand(button="Nobody"))).exit_code == 1


def test_workers_give_the_report_of_one_process():
    arguments = ["audit", write("a.phhs", many_phh(2500)), write("b.phhs", many_phh(2)), "--report", "json"]
    on_workers = subprocess.run([*COMMAND, *arguments, "--jobs", "3"], capture_output=True, text=True)
    assert (on_workers.returncode, on_workers.stderr) == (1, "")
    assert on_workers.stdout == run(*arguments, "--jobs", 1).stdout
    report = json.loads(on_workers.stdout)
    assert (report["summary"]["illegal"], report["copies"]) == (25, 2)


@pytest.mark.parametrize(
    ("stop", "status", "says"),
    [
        (lambda process: process.stdout.close(), 141, b""),
        (lambda process: os.killpg(process.pid, signal.SIGINT), 130, b"Interrupted.\n"),
        (lambda process: process.kill(), -signal.SIGKILL, b""),
    ],
    ids=["closed pipe", "Ctrl-C", "killed"],
)
def test_a_stopped_audit_ends_with_its_workers_and_no_traceback(stop, status, says):
    arguments = [*COMMAND, "audit", write("a.phhs", many_phh(3000)), "--detail", "all", "--jobs", "2"]
    # Tests that run as a shell's background job ignore Ctrl-C, and the audit would inherit that.
    before = signal.signal(signal.SIGINT, signal.default_int_handler)
    with subprocess.Popen(arguments, stdout=subprocess.PIPE, stderr=subprocess.PIPE, process_group=0) as process:
        signal.signal(signal.SIGINT, before)
        process.stdout.readline()
        stop(process)
        # The pipes reach their end only when every worker has let go of them.
        _, errors = process.communicate(timeout=60)
    assert (process.returncode, errors) == (status, says)


def test_a_terminal_gets_a_progress_bar():
    screen, terminal = os.openpty()
    arguments = [*COMMAND, "audit", write("a.phhs", phh())]
    result = subprocess.run(arguments, stdout=subprocess.PIPE, stderr=terminal, env=os.environ | {"TERM": "xterm"})
    shown = os.read(screen, 65536)
    os.close(screen)
    os.close(terminal)
    assert b"Auditing" in shown
    assert b"1 hand: 1 clean" in result.stdout
    assert b"\x1b" not in result.stdout


@pytest.mark.parametrize("command", ["adjudicate", "audit", "convert"])
def test_the_user_may_name_the_encoding(command):
    file = write("a.json", json.dumps(hand(raise_to=3, raiser="Жора"), ensure_ascii=False).encode("koi8-r"))
    assert "Жора" in run(command, file, "--encoding", "KOI8-R").stdout
    refused = run(command, file, "--encoding", "rot13")
    assert (refused.exit_code, "--encoding" in refused.stderr) == (2, True)


def test_a_file_that_is_plainly_not_hands_is_given_up_on():
    content = lines(hand()) + "{}\n" * 99_000
    for file in (write("a.json", content), write("a.zip", zipped({"a.json": content}))):
        result = run("audit", file, "--report", "json", "--jobs", 1)
        summary = json.loads(result.stdout)["summary"]
        assert (result.exit_code, summary["clean"]) == (1, 1)
        assert summary["hands"] < 200


def test_unchecked_hands_fail_the_audit_wherever_they_lie():
    files = {"a.phhs": phh(), "foreign.txt": "Room 7\nAnn raises 6\nBob folds\n", "note.txt": "Ask about the rake."}
    for name, content in files.items():
        write(f"night/{name}", content)
    for path in ("night", write("night.zip", zipped(files))):
        result = run("audit", path, "--report=json")
        report = json.loads(result.stdout)
        assert (result.exit_code, run("convert", path).exit_code, report["summary"]["hands"]) == (1, 1, 1)
        assert [file["at_fault"] for file in report["skipped_files"]] == [True, False]


def test_convert_to_phh_gives_hands_that_audit_alike_and_names_those_that_it_cannot_hold():
    bomb = hand(id="bomb", game={"big_blind": 2, "house_chips": 5})
    result = run("convert", write("a.txt", stars(1) + stars(9)), write("b.json", lines(bomb)), "--to", "phh")
    assert result.exit_code == 1
    assert "Skipped Hand bomb (b.json:1), not held: " in result.stderr
    assert "\n# Skipped Hand bomb" in result.stdout
    assert "2 hands: 2 clean." in run("audit", "-", input=result.stdout).stdout


def test_convert_to_gherkin_gives_a_feature_that_passes():
    text = lines(hand(id=7), hand(id=7, raise_to=3), hand(button="Nobody"))
    assert run("convert", "-", "--to", "gherkin", "-o", "a.feature", input=text).exit_code == 1
    assert json.loads(run("verify", "a.feature", "--report=json").stdout)["summary"]["passed"] == 2
    assert run("convert", "-", "--to", "gherkin", "--ndjson", input=text).exit_code == 2


@pytest.mark.parametrize(
    ("options", "seen"), [([], ["As", "Ks"]), (["--viewer", "Bob"], ["Ks"]), (["--spectator"], [])]
)
@pytest.mark.parametrize("form", [[], ["--json"]])
def test_adjudicate_hides_the_cards_that_were_not_seen(options, seen, form):
    players = [{"name": "Ann", "cards": "As Ah"}, {"name": "Bob", "cards": "Ks Kh"}, {"name": "Cy"}]
    told = run("adjudicate", "-", *options, *form, input=json.dumps(hand(players=players))).stdout
    assert [card for card in ("As", "Ks") if card in told] == seen
