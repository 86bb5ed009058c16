"""A hand has one verdict wherever it goes, and the page never looks passed when the command would fail."""

import csv
import io
import json
import subprocess
from xml.etree import ElementTree

import pytest
from playwright.sync_api import expect

from tests.audit.samples import zipped
from tests.viewer import hands
from tests.viewer.driver import HISTORIES, cells

HOUSE = (HISTORIES.parent / "house.toml").read_bytes()
WPN = (HISTORIES / "wpn.txt").read_bytes()
PAID = {**hands.WALK, "claimed": {"won": {"Cy": 2}}}
WRONG_DROP = "Legal, but raked wrongly The record drops 0.10 for the jackpot; by the house's terms it is 0."


def tampered_tournament():
    """Bob, who should start the second hand with 199, has 137 chips more."""
    seats = [("Bob", 336), ("Cy", 201), ("Ann", 200)]
    second = hands.hand(seats, ("Bob", "fold"), ("Cy", "fold"), claimed={"won": {"Ann": 2}})
    pair = [json.loads(json.dumps(hand)) for hand in (PAID, second)]
    for number, hand in enumerate(pair, 1):
        hand |= {"id": number, "metadata": {"table": "T", "tournament": "7", "time": f"2026-03-01T20:0{number}:00"}}
        for player in hand["players"]:
            player["seat"] = 1 + hands.NAMES.index(player["name"])
    return hands.lines(pair).encode()


def raked(number, rake=None):
    """A flop that Bob takes down, raked at 5% unless `rake` is given."""
    raise_to = 4 + number % 17
    rake = raise_to / 10 if rake is None else rake
    moves = [("Ann", "raise", raise_to), ("Bob", "call"), ("Bob", "bet", 5), ("Ann", "fold")]
    game = {"small_blind": 1, "big_blind": 2, "chip": 0.01, "rake": {"amount": rake}}
    won = {"Bob": round(2 * raise_to - rake, 2)}
    return hands.hand(hands.THREE[:2], *moves, game=game, id=number, board="2c 7d Jh", claimed={"won": won})


def failures(junit):
    return [case.get("message") for case in ElementTree.fromstring(junit).iter() if case.tag in ("failure", "error")]


def test_a_hand_keeps_its_verdict_in_a_report_a_command_a_reload_and_a_link(visit):
    def check(viewer):
        expect(viewer.region("Verdict")).to_have_text(WRONG_DROP)
        expect(viewer.page.locator(".page-head")).to_contain_text("wpn rules")
        expect(viewer.page.locator(".venue")).to_contain_text("the house file house.toml")
        expect(viewer.page.locator(".venue pre")).to_contain_text("[[jackpot]]")
        [hand] = json.loads(viewer.download("JSON")[1])["hands"]
        assert hand["outcome"] == "mismatched"

    viewer = visit()
    viewer.choose("Choose files", {"wpn.txt": WPN, "house.toml": HOUSE})
    viewer.link("Hand 1900000101").click()
    check(viewer)
    answer = subprocess.run(["bash", "-c", viewer.copy("curl")], capture_output=True, check=True, timeout=60)
    assert json.loads(answer.stdout)["hands"][0]["outcome"] == "mismatched"
    link = viewer.copy("Link")
    viewer.page.reload()
    check(viewer)
    other = visit(link)
    check(other)
    other.link("Edit or replace").click()
    other.button("Judge").click()
    expect(other.region("Verdict")).to_have_text(WRONG_DROP)
    other.page.goto(link[: link.index("&hand=")])
    expect(other.alert).to_contain_text("damaged or cut short")


def test_a_hand_keeps_what_its_reader_assumed(viewer, client):
    [hand] = [one for one in client.post("/v1/audits?detail=all", data=WPN).json["hands"] if one["habits"]]
    viewer.upload("wpn.txt", WPN)
    viewer.link(f"Hand {hand['id']}").click()
    expect(viewer.region("Verdict")).to_be_visible()
    assert json.loads(viewer.download("JSON")[1])["hands"][0]["habits"] == hand["habits"]
    viewer.page.reload()
    expect(viewer.region("What the reader assumed")).to_contain_text("does not name the betting")


def test_a_tampered_tournament_fails_on_the_page_and_in_every_report(viewer):
    viewer.upload("final.jsonl", tampered_tournament())
    expect(viewer.region("Result")).to_have_text("Failed 1 finding across hands.")
    viewer.page.get_by_label("Problem").select_option("Chips from nowhere")
    for place in ("the list", "the hand"):
        assert "336" in failures(viewer.download("JUnit")[1])[0], place
        assert "336" in viewer.download("CSV")[1], place
        assert "336" in viewer.download("HTML")[1], place
        viewer.page.goto(f"{viewer.home}#hands/2")
        expect(viewer.region("Verdict")).to_contain_text("Legal, but part of a fault across hands")
    viewer.page.reload()
    expect(viewer.region("Verdict")).to_contain_text("Legal, but part of a fault across hands")
    expect(viewer.page.get_by_role("note").first).to_contain_text("336")
    expect(viewer.page.locator(".menu")).to_have_count(0)


@pytest.mark.parametrize(
    ("files", "result"),
    [
        ({}, "Passed"),
        ({"b.json": json.dumps(hands.SHORT_RAISE)}, "Failed 1 illegal hand"),
        ({"b.json": json.dumps({**PAID, "board": "Zz"})}, "Failed 1 unreadable hand"),
        ({"b.txt": "Full Tilt Poker Game #1: Table"}, "Failed 1 file that could not be read"),
        ({"b.txt": "[[rake]]\nbig_blind = 50\npercent = 5"}, "Failed 2 hands whose rake could not be checked"),
        ({"b.txt": "Buy milk."}, "No fault found Skipped 1 file"),
        ({"b.json": json.dumps(hands.WALK)}, "No fault found Not fully checked: 1 incomplete hand"),
        ({"b.json": json.dumps({**PAID, "id": 1})}, "Passed Every hand was played and paid by the rules. 1 hand also"),
    ],
)
def test_the_result_fails_just_when_the_reports_do(viewer, files, result):
    viewer.upload("night.zip", zipped({"a.jsonl": hands.lines([{**PAID, "id": 1}, {**PAID, "id": 2}]), **files}))
    expect(viewer.region("Result")).to_contain_text(result)
    assert bool(failures(viewer.download("JUnit")[1])) == result.startswith("Failed")
    if "file" in result.partition(".")[0]:
        assert [row["file"] for row in csv.DictReader(io.StringIO(viewer.download("CSV")[1]))] == ["b.txt"]


def test_a_worked_out_rake_is_shown_with_the_hand_that_paid_more(viewer):
    viewer.upload("cash.jsonl", hands.lines([*map(raked, range(1, 60)), raked(68, 0.9)]).encode())
    expect(viewer.region("Result")).to_contain_text("Failed")
    expect(viewer.region("Across hands")).to_contain_text("Too much rake")
    expect(viewer.region("Rake")).to_contain_text("5%")
    expect(viewer.region("Rake")).to_contain_text("1 hand overcharged by 0.50")
    assert cells(viewer.region("Rake"))[0][-1] == "+0.50"


def test_a_wrong_rake_is_called_that_and_a_wrong_payout_names_its_players(viewer):
    files = {"a.jsonl": hands.lines([raked(6, 1.5), {**raked(23), "claimed": {"won": {"Ann": 19}}}]).encode()}
    viewer.choose("Choose files", files | {"terms": b"[[rake]]\npercent = 5"})
    expect(viewer.page.locator("td.finding")).to_have_text(
        [
            "The house took 1.50 where 1 was due. Bob was underpaid 0.50.",
            "Bob was underpaid 19 and Ann was overpaid 19.",
        ]
    )
    viewer.page.get_by_label("Problem").select_option("Wrong rake")
    viewer.region("Hands").get_by_role("link").click()
    expect(viewer.region("Verdict")).to_contain_text("Legal, but raked wrongly The house took 1.50")


def test_a_sum_that_unknown_cards_leave_open_says_so(viewer):
    seats = [("Ann", 10), ("Bob", 50), ("Cy", 50)]
    moves = [("Ann", "all_in"), ("Bob", "all_in"), ("Cy", "call")]
    scooped = hands.hand(seats, *moves, board="2c 7d Jh 9s 3c", claimed={"won": {"Ann": 110}})
    viewer.judge(hands.lines([scooped, PAID]))
    expect(viewer.region("Owed")).to_contain_text("at least 80 too much")
    expect(viewer.region("Hands")).to_contain_text("Ann was overpaid at least 80")
