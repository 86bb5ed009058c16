"""What Cucumber's users expect of `verify`: a steps file and snippets, tags and lines, a dry run, and its reports."""

import json
import re
import subprocess
import sys
from pathlib import Path
from xml.etree import ElementTree

import pytest

from tests.features.verifying import TABLE, feature, outcome, outcomes, verify
from tools.reference import DOCS

PICKED = f"""{TABLE}
  @smoke
  Scenario: A
    Then the pot is 3

  Rule: R
    @smoke @wip
    Scenario: B
      Then the pot is 4

    Scenario Outline: C<pot>
      Then the pot is <pot>
      Examples:
        | pot |
        | 3   |
        | 5   |
"""


@pytest.fixture
def steps(tmp_path):
    def written(text):
        file = tmp_path / "ours.steps"
        file.write_bytes(text if isinstance(text, bytes) else text.encode())
        return "--steps", file

    return written


def names(*arguments, input=None):
    return [
        each["name"] for each in json.loads(verify(*arguments, "--report", "json", input=input).stdout)["scenarios"]
    ]


def test_a_steps_file_maps_wordings_cells_and_set_up_of_no_concern(steps):
    options = steps(
        "# ours\n{string} bumps/hikes it( up) {amount} => {1} raises to {2}\n"
        "the lobby {word} is up => nothing (ignoring {1})\n"
        "the kitty reads {int} => the pot is {1}\n| Guthaben | => | stack |\n{word} raises {int} => {1} raises by {2}"
    )
    played = "Given the lobby main is up", 'When "Ann" hikes it up $6', "And Bob raises 10"
    table = "And the stacks are:", "| name | Guthaben |", "| Ann | 194 |"
    assert outcome(*played, "Then the kitty reads 24", *table, options=options) == ("passed", None)
    assert outcome(*played, "Then the kitty reads 25", options=options) == ("failed", "the pot: expected 25, got 24")


@pytest.mark.parametrize(
    ("lines", "status", "reason"),
    [
        ("all is well => nothing", "skipped", "passes over one of its checks"),
        ("all is well => ? the pot is 3", "failed", "ours.steps:1 has a guess at this step"),
        ("all is well => the pot purrs", "failed", 'ours.steps:1 makes this "the pot purrs": unknown phrase'),
        ("all is well => Ann holds As Ks", "failed", "checks nothing"),
        ("all is well => the pot is 3\nall is {word} => {1} wins", "failed", "fits both"),
    ],
)
def test_a_mapping_cannot_turn_a_check_into_a_pass(lines, status, reason, steps):
    found = outcome("Then the pot is 3", "And all is well", options=steps(lines))
    assert (found[0], reason in found[1]) == (status, True)


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("Ann bails", 'a line is an expression, "=>" and a phrase'),
        ("{word} bets {int} => {1} bets 5", "does not use {2}"),
        ("{word} bails => {2} folds", "no value for {2}"),
        ("{word} bails => {word} folds", "not as {word}"),
        ("{player} bails => {1} folds", "Undefined parameter type 'player'. The types are int,"),
        ("(Ann bails => Ann folds", "does not have a matching ')'"),
        ("When Ann bails => Ann folds", "leave out Given"),
        ("{} {} {} {} => {1} {2} {3} {4}", "at most 3 of {}"),
        ("{int}{int} => {1} {2}", "text between values"),
        ("a" * 1000 + " => b", "at most 1,000 characters"),
        ("(" * 900 + " => b", ""),
    ],
    ids=lambda text: text[:20],
)
def test_a_wrong_line_is_refused_by_its_number(line, message, steps):
    result = verify("-", *steps(f"# ours\n\n{line}"), input=feature("Then the pot is 3"))
    assert (result.exit_code, "ours.steps:3: " in result.stderr, message in result.stderr) == (2, True, True)


@pytest.mark.parametrize(
    ("text", "message"), [("#" * 2**20 + "#", "1 MiB"), ("a => b\n" * 2001, ":2001: ")], ids=["size", "lines"]
)
def test_a_steps_file_has_limits(text, message, steps):
    assert message in verify("-", *steps(text), input=feature("Then the pot is 3")).stderr


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_a_steps_file_reads_however_it_was_saved(encoding, steps):
    text = "# notre fichier\r\n\tla  cagnotte déborde de {int}\xa0=> the pot is {1} \r\n"
    assert outcome("Then la cagnotte déborde de 3", options=steps(text.encode(encoding))) == ("passed", None)


def test_snippets_are_a_steps_file_once_they_are_confirmed(steps):
    text = feature(
        "When Ann raises 6", "And Bob checks (sulkily) w/ a sigh", "Then the pot swells to $9", "And Cy raises 8"
    )
    written = verify("-", "--snippets", input=text).stdout
    assert [line for line in written.split("\n") if line and line[0] != "#"] == [
        "{word} raises {amount} => ? {1} raises to {2}",
        r"{word} checks \(sulkily) w\/ a sigh => ? {1} checks",
        "the pot swells to {amount} => ? the pot is {1}",
    ]
    assert len(outcomes(text, *steps(written))[0]["unknown_steps"]) == 4
    assert verify("-", "--snippets", *steps(written), input=text).stdout == ""
    assert outcomes(text, *steps(written.replace("=> ?", "=>")))[0]["status"] == "passed"


@pytest.mark.parametrize("name", ["ours.steps", "ours.txt"])
@pytest.mark.parametrize("option", ["--snippets", "--strict"])
def test_a_steps_file_is_never_replaced(name, option, tmp_path):
    (file := tmp_path / name).write_text("# ours\nAnn bails => Ann folds\n")
    result = verify("-", option, "-o", file, input=feature("When Ann dances"))
    assert (result.exit_code, file.read_text()) == (2, "# ours\nAnn bails => Ann folds\n")


@pytest.mark.parametrize("report", ["cucumber", "html", "junit"])
def test_a_report_replaces_an_earlier_one(report, tmp_path):
    text = feature("Then the pot is 3", 'And the ruling at "/id" is "a => b"')
    assert [verify("-", "--report", report, "-o", tmp_path / "out", input=text).exit_code for _ in "12"] == [1, 1]


@pytest.mark.parametrize(
    ("options", "picked"),
    [
        (["--tags", "not @wip"], ["A", "C3", "C5"]),
        (["--tag", "not @wip"], ["A", "C3", "C5"]),
        (["-t", "smoke and not (@wip or @slow)"], ["A"]),
        (["--tags", "@smoke", "--tags", "@wip"], ["B"]),
        (["--tag", "@smoke", "--tag", "@wip"], ["A", "B"]),
    ],
)
def test_tag_expressions(options, picked):
    assert names("-", *options, input=PICKED) == picked


@pytest.mark.parametrize("expression", ["@a and", "(@a", "@a @b", "~@wip", "not " * 300 + "@a"])
def test_a_wrong_tag_expression_is_refused(expression):
    result = verify("-", "--tags", expression, input=PICKED)
    assert (result.exit_code, "Cannot read the tag expression" in result.stderr) == (2, True)


@pytest.mark.parametrize(
    ("lines", "picked"),
    [([":7"], ["A"]), ([":8:20"], ["A", "C5"]), ([":15"], ["C3", "C5"]), ([":10"], ["B", "C3", "C5"]),
     ([":7", ":12"], ["A", "B"]),
     ([":7", ""], ["A", "B", "C3", "C5"])],
)  # fmt: skip
def test_a_line_picks_its_scenarios(lines, picked, tmp_path):
    (file := tmp_path / "ours.feature").write_text(PICKED)
    assert names(*(f"{file}{line}" for line in lines)) == picked
    assert "ours.feature:5: no scenario is at this line" in verify(f"{file}:5").stderr


def test_a_dry_run_reads_every_step_and_asks_nobody():
    assert verify("-", "--dry-run", "--strict", "--engine", "no-such-adapter", input=PICKED).exit_code == 0
    result = verify("-", "--dry-run", input=feature("When Ann dances"))
    assert (result.exit_code, "line 7: When Ann dances" in result.stdout) == (1, True)


def test_strict_fails_a_scenario_with_no_check_unless_it_is_in_the_baseline(tmp_path):
    text, baseline = feature("When Ann folds"), tmp_path / "baseline.json"
    assert verify("-", "--strict", "--report", "json", "-o", baseline, input=text).exit_code == 1
    assert verify("-", "--strict", "--baseline", baseline, input=text).exit_code == 0


def test_in_cucumbers_json_only_a_scenario_that_passed_is_green():
    text = feature("Then the pot is 3") + (
        "Scenario: False\nThen the pot is 4\nAnd the pot is 3\nScenario: Unknown\nWhen Ann dances\n"
        "Scenario: No check\nWhen Ann folds\nScenario: Empty\n"
    )
    [found] = json.loads(verify("-", "--report", "cucumber", input=text).stdout)
    assert (found["uri"], found["name"], found["elements"][0]["type"]) == ("-", "Our tables", "scenario")
    steps = [[*each["steps"], *each.get("after", ())] for each in found["elements"]]
    assert [[step["result"]["status"] for step in each] for each in steps] == [
        ["passed"] * 3,
        ["passed", "passed", "failed", "skipped"],
        ["skipped", "skipped", "undefined"],
        ["skipped"] * 3,
        ["skipped"],
    ]


def test_junit_has_a_suite_for_each_feature(tmp_path):
    for name in "ab":
        (tmp_path / f"{name}.feature").write_text(PICKED.replace("Our tables", name))
    suites = ElementTree.fromstring(verify(tmp_path, "--report", "junit").stdout)
    assert [(each.get("name"), each.get("tests"), each.get("failures")) for each in (suites, *suites)] == [
        ("holdem-referee verify", "8", "4"),
        ("a", "4", "2"),
        ("b", "4", "2"),
    ]


def test_the_html_report_keeps_text_as_text():
    text = feature("Then the pots are:", "| <script> |", "| <img> |", tags="@<b>").replace("Ours", "<iframe>")
    page = verify("-", "--report", "html", input=text).stdout
    assert "&lt;iframe&gt;" in page
    assert not re.search("<script|<img|<iframe|<b>", page)


def test_the_plugin_and_verify_agree_on_every_scenario(tmp_path):
    teams = Path(__file__).with_name("teams")
    odd = "Scenario: Empty\nScenario: No check\nWhen Ann folds\nScenario: Unknown\nThen Ann sings\n"
    odd += "Scenario: Unsaid\nThen it is fine\n"
    (tmp_path / "odd.feature").write_text(TABLE + odd)
    (tmp_path / "more.steps").write_text("it is fine => nothing")
    files = [teams / "one-team.feature", tmp_path / "odd.feature", teams / "loose-words.feature"]  # by their titles
    maps = [teams / "ours.steps", tmp_path / "more.steps"]
    (tmp_path / "test_all.py").write_text(f"from pytest_bdd import scenarios\nscenarios(*{[*map(str, files)]})\n")
    (tmp_path / "pytest.ini").write_text("[pytest]\nholdem_steps = more.steps\n")
    plugins = ["-p", "pytest_bdd.plugin", "-p", "holdem_referee.conformance.gherkin.plugin"]
    options = ["--disable-plugin-autoload", *plugins, f"--holdem-steps={maps[0]}", "--junitxml=out.xml", "--tb=no"]
    subprocess.run([sys.executable, "-m", "pytest", *options], cwd=tmp_path, capture_output=True, check=False)

    def results(report):
        return [[child.tag for child in case] for case in ElementTree.fromstring(report).iter("testcase")]

    ours = results(verify(*files, "--steps", maps[0], "--steps", maps[1], "--report", "junit").stdout)
    assert ours[-8:-4] == [["skipped"], ["skipped"], ["failure"], ["skipped"]]
    assert results((tmp_path / "out.xml").read_text("utf-8")) == ours


def test_the_steps_file_in_the_docs_runs_their_feature(steps):
    section = (DOCS / "gherkin.md").read_text("utf-8").partition("## Run the features that you have")[2]
    written, lines = re.search(r"<<'END'\n(.*?)END\n.*?```text\n(.*?)```", section, re.S).groups()
    assert [each["status"] for options in ((), steps(lines)) for each in outcomes(written, *options)] == [
        "failed",
        "passed",
    ]


def test_an_accent_matches_however_it_is_written(steps):
    name = "Zoe\N{COMBINING ACUTE ACCENT}"
    played = f"Given the players are {name} and Bob", f"When {name} se couche", "Then Bob wins"
    assert outcome(*played, options=steps("Zoé se couche => Zoé folds")) == ("passed", None)
