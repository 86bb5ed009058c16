"""A feature file is run whole, or refused: by `verify` and by the pytest plugin alike."""

import subprocess
import sys

import pytest

from holdem_referee.scenarios.reader import UnreadableFeatureError, feature_files, read_feature
from tests.features.verifying import TABLE, feature, outcome, outcomes, verify

SOUND = "Scenario: Sound\nGiven a 1/2 game with 3 players\n"
FRENCH = "# language: fr\nFonctionnalité: F\n"


def outline(steps, headings, *rows):
    table = "".join(f"| {' | '.join(row)} |\n" for row in (headings, *rows))
    return f"{TABLE}Scenario Outline: O\n{steps}\nExamples:\n{table}"


CHAIN = outline("Given <a0>", [f"a{n}" for n in range(9)], [f"<a{n + 1}>" * 10 for n in range(9)])
REFUSED = {
    "bullets": (f"Feature: F\nScenaro: Lost\n* Ann has 1\n{SOUND}", ":3: '* Ann has 1' would not be run"),
    "no colon": (f"Feature: F\nScenario Lost\n* Ann has 1\n{SOUND}", "would not be run"),
    "no heading": (f"Feature: F\n* Ann raises to 6\n* Ann has 1\n{SOUND}", "would not be run"),
    "full stop": (f"Feature: F\nScenaro: Lost\nThen the pot is 3.\n{SOUND}", "would not be run"),
    "own steps": (f"Feature: F\nBackgrund:\nGiven the lobby is open\n{SOUND}", "would not be run"),
    "under a rule": (f"Feature: F\nRule: R\nscenario: Lost\n* our own step\n{SOUND}", "would not be run"),
    "French": (f"{FRENCH}Scénaro: Perdu\nAlors the pot is 9\nScénario: S\n* Ann folds", ":4: 'Alors the pot is 9'"),
    "French keyword": (f"{FRENCH}Scénario: S\nQand Ann folds\nAlors the pot is 3", "would not be run"),
    "English in French": (f"{FRENCH}Scénario: S\nWhen Ann folds\nAlors the pot is 3", "would not be run"),
    "Japanese": (
        "# language: ja\n機能: F\nシナリ: x\nならばthe pot is 9\nシナリオ: S\n* Ann folds",
        "would not be run",
    ),
    "placeholder": (outline("Wen Ann raises to <n>\nThen the pot is 3", ["n"], ["6"]), "would not be run"),
    "no keyword": (feature("Ann raises to 6", "Then the pot is 3"), ":7: 'Ann raises to 6' would not be run"),
    "no space": (feature("*Ann raises to 6", "Then the pot is 3"), "would not be run"),
    "two blocks": (feature("Then the pots are:", "| amount |", '"""', '"""'), "-:"),
    "column twice": (outline("Then the pot is <n>", ["n", "n"], ["3", "4"]), "the column 'n' twice"),
    "chain": (CHAIN, "fill in at most 128 MiB"),
    "rows": (outline("Then the pot is <n>\n" * 1000, ["n"], *[["3"]] * 1000), "repeat at most 500,000"),
    "background": (TABLE + "And Ann folds\n" * 1000 + "Scenario: S\n* Bob folds\n" * 1000, "repeat at most 500,000"),
    "steps": (feature(*["Then the pot is 3"] * 5000), "at most 5,000 steps"),
    "columns": (outline("Then the pot is 3", [*map(str, range(101))], ["1"] * 101), "at most 100 columns"),
    "row": (feature("Then the pots are:", f"| a{' ' * 10_000}b |"), ":8: a table's row may have at most 10,000"),
    "gap": (feature("Then the pots are:", f"| a{' ' * 101}b |"), "at most 100 spaces"),
    "tags": (feature("Then the pot is 3", tags="@a\n" * 1001), "at most 1,000 tags"),
}


@pytest.mark.parametrize("name", REFUSED)
@pytest.mark.parametrize("ending", ["\n", "\r\n", "\r"])
def test_a_file_that_cannot_be_run_whole_is_refused(name, ending):
    text, message = REFUSED[name]
    with pytest.raises(UnreadableFeatureError) as refusal:
        read_feature(text.replace("\n", ending), "-")
    assert message in str(refusal.value)


def test_a_refused_file_exits_2():
    assert verify("-", input=REFUSED["bullets"][0]).exit_code == 2


@pytest.mark.parametrize(
    "prose",
    [
        "* covers our cash tables\n* owned by the card room",
        "Scenarios to add:\n* straddles",
        "When everyone folds, the big blind wins.",
        "As a dealer\nI want <rules> kept\nAnd no disputes",
    ],
)
def test_a_description_may_be_prose(prose):
    assert len(read_feature(f"Feature: F\n{prose}\n{SOUND}", "-")) == 1


@pytest.mark.parametrize("heading", ["pot (chips)", "pot [bb", "pot $", "a+b", "pot > 0", "*"])
def test_a_heading_of_examples_is_plain_text(heading):
    text = outline(f"Then the pot is <{heading}>", [heading], ["3"], ["4"])
    assert [each["status"] for each in outcomes(text)] == ["passed", "failed"]


def test_an_outline_fills_in_tables_and_doc_strings():
    [scenario] = read_feature(outline('* a\n| <n> |\n* b\n"""\n<n> <m>\n"""', ["n"], [r"\1"]), "-")
    assert [step.block for step in scenario.steps[2:]] == [[[r"\1"]], r"\1 <m>"]


def test_a_folder_gives_its_features_in_any_letter_case(tmp_path):
    (tmp_path / "OURS.FEATURE").touch()
    assert feature_files([tmp_path]) == [tmp_path / "OURS.FEATURE"]


def test_a_step_of_too_many_clauses_is_refused():
    assert outcome("When Ann " + "bet," * 490 + "bet") == (
        "failed",
        "this step has too many clauses to work out; split it",
    )


def test_a_step_of_many_clauses_is_read():
    assert outcome("Then " + " and ".join(["the pot is 3"] * 60)) == ("passed", None)


def test_the_plugin_agrees_with_verify(tmp_path):
    french = f"{FRENCH}Scénario: S\nSoit the players are Ann and Bob\nEt a 1/2 game\nAlors Ann has 1\n"
    files = {
        "lost": REFUSED["bullets"][0],
        "twice": f"Feature: F\n{SOUND}{SOUND}",
        "french": french,
        "unchecked": f"Feature: F\n{SOUND}",
        "sound": outline("Then the pot is <pot (chips)>", ["pot (chips)"], ["3"]),
    }
    for name, text in files.items():
        (tmp_path / f"{name}.feature").write_text(text, encoding="utf-8")
        (tmp_path / f"test_{name}.py").write_text(f"from pytest_bdd import scenarios\nscenarios('{name}.feature')\n")
    plugin = "holdem_referee.conformance.gherkin.plugin"
    command = [sys.executable, "-m", "pytest", "-p", plugin, "--continue-on-collection-errors"]
    printed = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, check=False).stdout
    assert "lost.feature:3: '* Ann has 1' would not be run" in printed
    assert "twice.feature:4: an earlier scenario has this title" in printed
    assert "1 failed, 1 passed, 1 skipped" in printed
    assert "2 errors" in printed
