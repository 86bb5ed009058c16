"""`holdem-referee verify` against the built-in referee and a deployed one."""

import json
import os
import re
import subprocess
import sys
import zipfile
from xml.etree import ElementTree

import pytest

from holdem_referee.rules.catalogue import CATALOGUE
from holdem_referee.scenarios import reader
from holdem_referee.scenarios.library import FEATURES
from tests.features.verifying import TABLE, feature, outcomes, verify
from tests.support.server import free_port, running_server
from tools.reference import DOCS

GOOD = feature("When Ann raises to 6", "Then the pot is 9", tags="@raise.minimum @smoke")
MIXED = (
    GOOD
    + """
  @pot.side
  Scenario Outline: A <wrong> pot
    Then the pot is <pot>

    Examples:
      | pot |
      | 3   |
      | 4   |

  Scenario: No check
    When Ann folds
"""
)
OWN_REFEREE = """
import pytest
from holdem_referee.conformance.gherkin import referees

@pytest.fixture
def referee():
    return referees.built_in
"""


def test_our_own_features_pass_and_cover_every_rule():
    result = verify("--report", "json")
    report = json.loads(result.stdout)
    assert result.exit_code == 0
    assert [(rule["id"], rule["status"]) for rule in report["rules"]] == [(rule, "passed") for rule in CATALOGUE]
    assert report["summary"]["passed"] == report["summary"]["scenarios"]


def test_the_text_report_gives_each_rule_and_the_place_of_each_failure(tmp_path):
    file = tmp_path / "ours.feature"
    file.write_text(MIXED)
    result = verify(file)
    assert result.exit_code == 1
    assert result.stdout == (
        "rule                    status     passed   failed  skipped\n"
        "raise.minimum           passed          1        0        0\n"
        "pot.side                failed          1        1        0\n"
        "(no rule id)            skipped         0        0        1\n\n"
        "Skipped:\n     1  it checks nothing\n\n"
        f"FAILED pot.side: A <wrong> pot ({file}:17)\n"
        "  line 12: Then the pot is 4\n"
        "  the pot: expected 4, got 3\n\n"
        "4 scenarios against the built-in referee: 2 passed, 1 failed, 1 skipped\n"
    )


def test_the_junit_report_is_by_feature_and_keeps_text_as_text(tmp_path):
    result = verify("-", "--report", "junit", "-o", tmp_path / "report.xml", input=MIXED.replace("A <", "A \x1b<"))
    assert result.stderr == "4 scenarios against the built-in referee: 2 passed, 1 failed, 1 skipped\n"
    suite = ElementTree.parse(tmp_path / "report.xml").find("testsuite")
    assert [suite.get(total) for total in ("tests", "failures", "skipped")] == ["4", "1", "1"]
    [failed] = [case for case in suite.iter("testcase") if case.find("failure") is not None]
    assert failed.attrib == {"classname": "Our tables", "name": r"A \x1b<wrong> pot (-:17) @pot.side"}


@pytest.mark.parametrize(
    ("options", "count"),
    [(["--rule", "pot.side"], 2), (["--tag", "@smoke"], 1), (["--rule", "pot.side,raise.minimum"], 3)],
)
def test_scenarios_are_picked_by_tag(options, count):
    assert len(outcomes(MIXED, *options)) == count


def test_a_folder_is_searched_and_a_file_named_twice_runs_once(tmp_path):
    (tmp_path / "deep").mkdir()
    for name in ("a.feature", "deep/b.feature", "notes.txt"):
        (tmp_path / name).write_text(GOOD)
    assert "2 scenarios" in verify(tmp_path, tmp_path / "a.feature").stdout


@pytest.mark.parametrize("named", ["ours.feature", "."])
def test_a_report_never_replaces_a_feature(named, tmp_path):
    file = tmp_path / "ours.feature"
    file.write_text(GOOD)
    result = verify(tmp_path / named, "-o", file)
    assert (result.exit_code, file.read_text()) == (2, GOOD)
    assert "is both an input and the output" in result.stderr


def test_a_baseline_fails_only_what_is_new_and_lists_what_is_gone(tmp_path):
    baseline = tmp_path / "baseline.json"
    verify("-", "--report", "json", "-o", baseline, input=MIXED)
    moved = verify("-", "--baseline", baseline, input="\n\n" + MIXED)
    assert (moved.exit_code, "KNOWN pot.side: A <wrong> pot" in moved.stdout) == (0, True)
    assert 'message="known: ' in verify("-", "--baseline", baseline, "--report", "junit", input=MIXED).stdout
    assert verify("-", "--baseline", baseline, "--tag", "smoke", input=MIXED).stdout.endswith("known, 0 gone\n")
    changed = verify("-", "--baseline", baseline, "--report", "json", input=MIXED.replace("| 4 ", "| 5 "))
    gone = {"subject": "A <wrong> pot", "finding": "the pot is 4", "detail": "the pot: expected 4, got 3"}
    assert (changed.exit_code, json.loads(changed.stdout)["baseline"]) == (1, {"known": 0, "gone": [gone]})


def test_a_baseline_must_be_a_report_of_verify(tmp_path):
    (tmp_path / "other.json").write_text('{"summary": {"scenarios": 1}, "scenarios": [3]}')
    result = verify("-", "--baseline", tmp_path / "other.json", input=GOOD)
    assert (result.exit_code, "cannot be a baseline" in result.stderr) == (2, True)


@pytest.mark.parametrize(
    ("stated", "profile", "rake"),
    [("", "online", "0.3"), ('Given the profile is "standard"', "standard", "0.3"), ("Given no rake", "online", "0")],
)
def test_a_house_file_gives_what_a_scenario_leaves_out(stated, profile, rake, tmp_path):
    house = tmp_path / "house.toml"
    house.write_text('profile = "online"\nchip = "0.01"\n[[rake]]\nbig_blind = [1, 2]\npercent = 5\ncap = 3\n')
    played = "When everyone calls\nAnd Bob bets 2 and everyone else folds"
    text = feature(stated, played, f"Then the rake is {rake}", f'And the ruling at "/rules/profile" is "{profile}"')
    assert [(each["status"], each["reason"]) for each in outcomes(text, "--house", house)] == [("passed", None)]


def test_a_file_over_the_limit_is_refused(monkeypatch):
    monkeypatch.setattr(reader, "LARGEST_FILE", len(GOOD) - 1)
    assert "a feature file may have at most" in verify("-", input=GOOD).stderr


def test_two_scenarios_with_one_title_both_run():
    assert [each["status"] for each in outcomes(GOOD + "Scenario: Ours\nThen the pot is 4")] == ["passed", "failed"]


def test_a_description_may_be_in_the_words_of_the_phrases():
    prose = "The pot is split\nWhen everyone folds, the big blind wins.\n  Background:"
    assert [each["status"] for each in outcomes(GOOD.replace("  Background:", prose))] == ["passed"]


def test_a_misspelt_rule_id_gets_a_warning():
    result = verify("-", input=GOOD.replace("minimum", "minimun"))
    assert result.stderr == "Warning: @raise.minimun is not a rule id. Did you mean @raise.minimum?\n"


@pytest.mark.parametrize(
    "data",
    [
        GOOD.encode("utf-8-sig"),
        GOOD.encode("utf-16"),
        GOOD.encode("utf-16-le"),
        GOOD.replace("Ann", "Zoe\N{COMBINING ACUTE ACCENT}").encode(),
        GOOD.replace("Ann", "Zoé").encode("cp1252"),
        GOOD.replace("\n", "\r\n").encode(),
        GOOD.replace("\n", "\r").encode(),
        GOOD.replace(" ", "\N{NO-BREAK SPACE}").encode(),
        GOOD.replace("  ", "\t").replace("\n", " \n").encode(),
    ],
)
def test_a_file_reads_however_it_was_saved(data):
    assert [(each["status"], each["line"]) for each in outcomes(data)] == [("passed", 6)]


@pytest.mark.parametrize(
    ("data", "message"),
    [
        (b"", "There is no scenario to run"),
        (b"\xff\x00\x81", "is not Gherkin"),
        (b'{"game": {}}', "-:1: '{\"game\": {}}' is not Gherkin"),
        (feature("When Ann folds", "Than the pot is 3"), "-:8: 'Than the pot is 3' is not Gherkin"),
        (feature("Wen Ann folds", "Then the pot is 3"), "-:7: 'Wen Ann folds' would not be run"),
        ("Feature: Ours\n  Scenario Ours\n    Then the pot is 3", "-:3: 'Then the pot is 3' would not be run"),
        (feature("Then the pots are:", "| amount |", "| 1 | 2 |"), "-:9: inconsistent cell count"),
        (feature("Given the hand document has:", '"""'), "the file ends in a doc string"),
        (TABLE + "Scenario Outline: O\nThen the pot is <p>\nExamples:\n| p |", "-:5: this outline's examples have no"),
        (feature("When Ann folds"), "Every scenario was skipped"),
    ],
)
def test_a_file_that_verifies_nothing_says_why(data, message):
    result = verify("-", input=data)
    assert result.exit_code == 2
    assert message in result.stderr


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["missing.feature"], "missing.feature: No such file"),
        (["."], "no .feature file in this folder"),
        (["--rule", "pot.sid"], "Did you mean 'pot.side'?"),
        (["--tag", "slow"], "No scenario has those tags"),
        (["--url", "localhost"], "a URL starts with http://"),
        (["--url", "http://127.0.0.1:{port}"], "cannot reach http://127.0.0.1:"),
        (["--url", "http://127.0.0.1:{port}", "--engine", "true"], "not both"),
        (["--url", "http://127.0.0.1:{port}", "--token", "a\nb"], "cannot go in an HTTP header"),
        (["--profile", "online"], "--profile is for --engine"),
        (["--output", "missing/report.xml"], "Cannot write to"),
    ],
)
def test_a_run_that_cannot_start_says_why(arguments, message, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    result = verify("-", *(argument.format(port=free_port()) for argument in arguments), input=GOOD)
    assert result.exit_code == 2
    assert message in result.stderr


def test_a_deployed_referee_is_reached_with_its_token():
    with running_server(workers=1, env={"HOLDEM_TOKENS": "a-token-for-this-test"}) as url:
        refused = verify("-", "--url", url, input=GOOD)
        misplaced = verify("-", "--url", f"{url}/docs", "--token", "a-token-for-this-test", input=GOOD)
        rules = [FEATURES / "dealing.feature", FEATURES / "rake.feature", "--rule", "deal.hole-cards,pot.rake"]
        allowed = verify("--url", f"{url}/", *rules, env={"HOLDEM_TOKEN": "a-token-for-this-test"})
    assert (refused.exit_code, misplaced.exit_code, allowed.exit_code) == (2, 2, 0)
    assert "HTTP 401" in refused.stderr
    assert "cannot get a ruling from" in misplaced.stderr
    assert allowed.stdout.replace(f"{url}/", "the built-in referee") == verify(*rules).stdout


def test_the_wheel_has_the_features_and_needs_no_pytest(tmp_path):
    build = [sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", tmp_path]
    subprocess.run(build, cwd=DOCS.parent, check=True)
    with zipfile.ZipFile(next(tmp_path.glob("*.whl"))) as wheel:
        wheel.extractall(tmp_path / "site")
    (tmp_path / "site/pytest.py").write_text("raise ImportError")
    command = [sys.executable, "-m", "holdem_referee", "verify", "--rule", "pot.side"]
    env = os.environ | {"PYTHONPATH": str(tmp_path / "site")}
    done = subprocess.run(command, cwd=tmp_path, env=env, capture_output=True, text=True)
    assert (done.returncode, done.stdout) == (0, verify("--rule", "pot.side").stdout)


def test_the_docs_show_the_report_that_their_feature_gets():
    page = (DOCS / "gherkin.md").read_text("utf-8")
    written, report = re.search(r"<<'END'\n(.*?)END\n.*?```text\n(.*?)```", page, re.S).groups()
    assert verify("-", input=written).stdout == report


def test_the_page_to_copy_from_passes():
    [written] = re.findall(r"```gherkin\n(.*?)```", (DOCS / "phrases.md").read_text("utf-8"), re.S)
    assert {(each["status"], each["reason"]) for each in outcomes(written)} == {("passed", None)}


def test_the_plugin_runs_a_teams_feature_under_pytest(tmp_path):
    wrong = (
        "Scenario: Unknown\nWhen Ann riases to 6\nAnd Bob sings\nScenario: No check\nThen the stacks are Ann 5, Bob 7\n"
    )
    wrong += "Scenario: A winner left out\nWhen everyone folds\nThen Ann wins 0\n"
    (tmp_path / "ours.feature").write_text(GOOD.replace(" @smoke", "") + wrong)
    (tmp_path / "test_ours.py").write_text("from pytest_bdd import scenarios\nscenarios('ours.feature')\n")
    (tmp_path / "conftest.py").write_text(OWN_REFEREE)
    plugins = ["-p", "pytest_bdd.plugin", "-p", "holdem_referee.conformance.gherkin.plugin"]
    command = [sys.executable, "-m", "pytest", "--disable-plugin-autoload", "--strict-markers", "--tb=short", *plugins]
    said = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True).stdout
    assert "3 failed, 1 passed" in said
    assert "the nearest is: Ann raises to 6" in said
    assert "And Bob sings" in said.partition("the nearest is")[2]
    assert "the nearest check is: the final stacks are" in said
