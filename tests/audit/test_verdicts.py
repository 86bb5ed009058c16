"""What keeps a wrong record from passing, with no option given."""

import json
import subprocess
import sys
import tomllib
from pathlib import Path
from xml.etree import ElementTree

import pytest

from holdem_referee.audit.reconciling.cancelled import Refunds
from holdem_referee.histories.builder import TranscriptBuilder
from holdem_referee.histories.records import Record
from tests.audit.samples import audit, hand, lines, outcomes, phh, report_of, run, stars, write
from tests.audit.tournaments import walk

EXAMPLES = Path(__file__).parents[2] / "examples"
NO_ROW = "[[rake]]\nbig_blind = 50\npercent = 5"
DROP = "[[jackpot]]\namount = 1"

pytestmark = pytest.mark.usefixtures("in_empty_folder")


def unshown(rake=0, **claimed):
    """A pot of 401, between two hands that nobody saw."""
    actions = [{"player": "Ann", "action": "all_in"}, {"player": "Bob", "action": "fold"}]
    actions.append({"player": "Cy", "action": "call"})
    game = {"big_blind": 2, "rake": {"amount": rake}}
    return lines(hand(game=game, actions=actions, board="2c 7d Jh 9s 3s", claimed=claimed))


@pytest.mark.parametrize(
    ("claimed", "outcome"),
    [
        ({"won": {"Ann": 401}, "total_pot": 401, "rake": 0}, "incomplete"),
        ({"won": {"Ann": 400}}, "mismatched"),
        ({"won": {"Ann": 401}, "total_pot": 400}, "mismatched"),
        ({"won": {"Ann": 401}, "rake": 1}, "mismatched"),
        ({"final_stacks": {"Ann": 401, "Bob": 199, "Cy": 0}}, "incomplete"),
        ({"final_stacks": {"Ann": 300, "Bob": 199, "Cy": 0}}, "mismatched"),
        ({"final_stacks": {"Ann": 401, "Bob": 199, "Cy": 401}}, "mismatched"),
    ],
)
def test_what_needs_no_cards_is_checked_without_them(claimed, outcome):
    assert outcomes(unshown(**claimed)) == [outcome]


def test_so_is_the_rake():
    assert outcomes(unshown(42, won={"Ann": 359}), unshown(43, won={"Ann": 358})) == ["incomplete", "mismatched"]
    hands = unshown(3, won={"Ann": 398}), unshown(4, won={"Ann": 397})
    assert outcomes(*hands, rake={"percent": 5, "cap": 3}) == ["incomplete", "mismatched"]


def test_a_debt_that_the_cards_leave_open_is_a_bound():
    (owed,) = audit(unshown(won={"Ann": 500}))["owed"]
    assert (owed["amount"], owed["bound"]) == (-99, "at least")
    assert "Ann was overpaid at least 99 " in report_of(unshown(won={"Ann": 500}), report="text")
    assert "Bob was overpaid 401 " in report_of(unshown(won={"Bob": 401}), report="text")


def test_with_no_schedule_the_rake_is_at_most_a_tenth_and_a_big_blind():
    assert outcomes(stars(won="17.45", rake="3.05"), stars(won="17.44", rake="3.06")) == ["clean", "mismatched"]
    assert outcomes(stars(won="16.40", rake="4.10"), rake={"percent": 20}) == ["clean"]


def test_a_tournament_pot_has_no_rake():
    assert outcomes(walk(rake=1)) == ["mismatched"]


@pytest.mark.parametrize(
    ("ending", "followed"),
    [
        ("Ann collected $19.48 from pot\n", "incomplete"),
        ("Ann collected $2 from pot\n", "mismatched"),
        ("", "mismatched"),
    ],
)
def test_a_finished_hand_with_another_after_it_was_not_cut_off(ending, followed):
    text = stars().partition("Ann collected")[0] + ending
    assert outcomes(text) == ["incomplete"]
    assert outcomes(text + "\n\n" + stars(501)) == [followed, "clean"]


def test_one_whose_betting_is_unfinished_was():
    assert outcomes(stars().partition("Cy: checks")[0] + "\n\n" + stars(501)) == ["incomplete", "clean"]


@pytest.mark.parametrize(("refund", "moves"), [(0, False), (10, False), (9, True), (11, True)])
def test_a_cancelled_hand_gives_back_what_was_put_in(refund, moves):
    builder = TranscriptBuilder(Record(None, 0, 1))
    player = builder.add_seat(1, "Ann", 100)
    builder.post(player, "small_blind", 10)
    builder.cancel()
    builder.pay(player, refund)
    builder.seat_players()
    assert bool(Refunds(builder.finish()).fault) == moves


@pytest.mark.parametrize(
    ("field", "outcome"),
    [
        ("finishing_stack", "unreadable"),
        ("Finishing-Stacks", "unreadable"),
        ("winning", "unreadable"),
        ("_winnings", "incomplete"),
    ],
)
def test_a_misspelt_phh_result_is_not_passed_over(field, outcome):
    assert outcomes(phh().replace("finishing_stacks", field)) == [outcome]


@pytest.mark.parametrize("house", [NO_ROW, DROP])
def test_what_the_house_asks_for_and_cannot_be_checked_fails_the_run(house):
    audit_it = ("audit", write("hands.txt", stars()), "--house", write("house.toml", house))
    assert run(*audit_it, "--report=json", "-o", "baseline.json").exit_code == 1
    assert run(*audit_it, "--fail-on", "hands").exit_code == 0
    for options, status in (((), 1), (("--baseline", "baseline.json"), 0)):
        result = run(*audit_it, "--report=junit", *options)
        suite = ElementTree.fromstring(result.stdout).find("testsuite")
        assert (result.exit_code, int(suite.get("failures")), len(suite.findall(".//failure"))) == (status,) * 3


def test_a_drop_that_was_not_taken_is_found_with_no_rake_table():
    assert outcomes(stars(won="20", rake="0.50"), house=DROP) == ["mismatched"]


@pytest.mark.parametrize(("query", "failures"), [("", "1"), ("&fail_on=across-hands", "1"), ("&fail_on=hands", "0")])
def test_a_finding_fails_over_http(client, query, failures):
    answer = client.post(f"/v1/audits?report=junit{query}", data=lines(hand(id=1), hand(id=1, raise_to=7)))
    assert ElementTree.fromstring(answer.data).find("testsuite").get("failures") == failures


def test_online_in_a_house_file_is_each_sites_own_profile():
    def profile(**options):
        return audit(stars(), house='profile = "online"', **options)["evidence"]["rules"]["profile"]

    assert (profile(), profile(profile="online")) == ("pokerstars", "online")


def test_a_baseline_knows_a_hand_by_its_table_and_a_finding_by_its_amounts():
    def status(old, new):
        run("audit", write("old", old), "--report=json", "-o", "baseline.json")
        return run("audit", write("new", new), "--baseline", "baseline.json").exit_code

    wrong = stars(won="19")
    assert (status(wrong, wrong), status(wrong, wrong.replace("Larch", "Elm"))) == (0, 1)
    skimmed = stars(won="10.50", rake="10")
    assert (status(skimmed, skimmed), status(skimmed, stars(won="9.50", rake="11"))) == (0, 1)
    shrank = stars() + stars(501, minute=1)
    assert (status(shrank, shrank), status(shrank, stars() + stars(501, minute=1).replace("$100", "$95"))) == (0, 1)


def test_a_baseline_of_release_1_1_still_works():
    folder = Path(__file__).parent / "released"
    result = run("audit", folder / "hands.txt", "--baseline", folder / "baseline-1.1.0.json", "--report=json")
    assert (result.exit_code, json.loads(result.stdout)["baseline"]["gone"]) == (0, [])


def test_phh_is_written_with_its_time_zone_and_no_result_of_ours():
    paid, unpaid = (
        tomllib.loads(run("convert", "-", "--to=phh", input=text).stdout)["1"]
        for text in (stars(), lines(hand(claimed=None, metadata={"time": "2026-03-01T23:30:00-02:00"})))
    )
    assert (paid["time_zone"], paid["winnings"]) == ("America/New_York", [0, 0, 19.48])
    assert (unpaid["time_zone"], unpaid["day"], unpaid["time"].hour) == ("UTC", 2, 1)
    assert unpaid.keys().isdisjoint({"finishing_stacks", "winnings"})


@pytest.mark.parametrize(("win", "outcome"), [("78.00", "clean"), ("77.00", "mismatched")])
def test_the_example_turns_events_into_hands(win, outcome):
    events = write("events.csv", (EXAMPLES / "events.csv").read_text().replace("win,Cy,,78.00", f"win,Cy,,{win}"))
    command = [sys.executable, EXAMPLES / "events_to_hands.py", events]
    report = audit(subprocess.run(command, capture_output=True, check=True).stdout, include=frozenset({"documents"}))
    assert [one["outcome"] for one in report["hands"]] == [outcome, "clean"]
    assert report["hands"][0]["document"]["actions"][0]["time"] == "2026-03-14T10:00:06Z"
