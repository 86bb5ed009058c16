from pathlib import Path
from xml.etree import ElementTree

import pytest

from tests.audit.samples import audit, hand, lines, report_of, run
from tests.audit.tournaments import BOUNTIES, LEFT, PLACES, START, found, knockout, walk

TAMPERED = Path(__file__).resolve().parents[1] / "faults" / "tournaments"
REBUY = "{} re-buys and receives 1500 chips for $10.00\n"
FIRST = walk(0, "Ann", START)
AFTER_FIRST = START | {"Bob": 990, "Cy": 510}


@pytest.mark.parametrize(
    ("hands", "kind", "player", "message"),
    [
        (
            knockout() + walk(stacks=LEFT | {"Di": 2500}),
            "chips_from_nowhere",
            "Di",
            "Di ended the hand before with 1500 and started this one with 2500, with no re-buy or add-on.",
        ),
        (
            knockout() + walk(30, "Bob", LEFT | {"Bob": 1500}, table=2),
            "return_from_the_dead",
            "Bob",
            "Bob finished in 4th place, and plays on.",
        ),
        (
            knockout(places=PLACES.replace("4th", "6th")),
            "places",
            "Bob",
            "Bob is given 6th place and Cy 5th, but Bob began the hand with more chips.",
        ),
        (
            knockout(places=PLACES.replace("4th", "3rd")),
            "places",
            "Bob",
            "Bob is given 3rd place, but 3 players at the table had chips left.",
        ),
        (knockout(places=PLACES.replace("Bob", "Di")), "places", "Di", "Di is given 4th place, but has chips left."),
        (
            knockout(bounties=BOUNTIES.replace("Ann", "Di", 1)),
            "bounties",
            "Di",
            "Di is paid a bounty for Bob, but the knockout went to Ann.",
        ),
        (
            knockout(bounties=BOUNTIES.replace("Bob", "Ed")),
            "bounties",
            "Ann",
            "Ann is paid a bounty for Ed, but there was no such knockout.",
        ),
        (
            knockout(bounties=BOUNTIES.replace("$5", "$4.99", 1)),
            "bounties",
            "Ann",
            "The bounty on Bob was 5, but 4.99 is paid for it.",
        ),
        (knockout() + walk(40, small=5), "levels", None, "The blinds went down from 10/20 to 5/10."),
    ],
    ids=range(9),
)
def test_each_fault_is_one_finding(hands, kind, player, message):
    (finding,) = audit(hands)["across_hands"]
    assert (finding["kind"], finding["player"], finding["message"]) == (kind, player, message)


@pytest.mark.parametrize(
    "hands",
    [
        pytest.param(knockout() + walk(), id="as played"),
        pytest.param(walk() + knockout(), id="newest first"),
        pytest.param(knockout() + walk(small=15, level="II"), id="the next level"),
        pytest.param(FIRST + walk(3, "Di", START | {"Bob": 900, "Ed": 1600}), id="a gap"),
        pytest.param(
            walk(0, "Ann", START, note=REBUY.format("Di")) + walk(1, "Bob", AFTER_FIRST | {"Di": 3000}), id="a re-buy"
        ),
        pytest.param(
            FIRST + walk(1, "Bob", AFTER_FIRST | {"Di": 3000}, note=REBUY.format("Ed")),
            id="a re-buy between hands, in an event that has them",
        ),
        pytest.param(FIRST + walk(6, "Bob", AFTER_FIRST | {"Di": 3500}), id="an add-on in the break"),
        pytest.param(knockout() + walk(1, "Ann", START, table=2).replace("05/01", "05/02"), id="the next day's flight"),
        pytest.param(knockout(places="") + walk(1, "Bob", LEFT | {"Bob": 1500}), id="a re-entry"),
        pytest.param(FIRST + walk(1, "Bob", AFTER_FIRST | {"Di": 9137}, table=2), id="another table"),
        pytest.param(knockout() + walk(1, "Ann", START, small=5, event=556), id="another tournament"),
        pytest.param(walk(0, small=20, level="II") + walk(1, "Ed", START), id="a final table turned back"),
        pytest.param(
            knockout(places=PLACES + "".join(f"{name} finished the tournament in 1st place\n" for name in LEFT)),
            id="a satellite's end",
        ),
        pytest.param(
            knockout(bounties="Ann wins $2.50 for eliminating Bob and their own bounty increases by $2.50 to $7.50\n"),
            id="a progressive bounty",
        ),
    ],
)
def test_an_honest_tournament_raises_no_alarm(hands):
    assert found(hands) == []


@pytest.mark.parametrize(("places", "findings"), [(PLACES, [("places", "Bob")]), (PLACES.replace("5th", "4th"), [])])
def test_equal_stacks_share_a_place(places, findings):
    text = knockout(places=places)
    changes = {"Cy (500": "Cy (1000", "calls 480": "calls 980", "Ann collected 1000 from side pot\n": ""}
    changes |= {"1500 from main pot": "3000 from pot", "2500 Main pot 1500. Side pot 1000.": "3000"}
    for old, new in changes.items():
        text = text.replace(old, new)
    assert found(text) == findings


def test_a_copied_knockout_is_no_return():
    assert found(knockout(), knockout()) == []


@pytest.mark.parametrize(("minute", "note"), [(1, REBUY.format("Ed")), (6, "")])
def test_chips_are_not_sold_in_odd_amounts(minute, note):
    second = walk(minute, "Bob", AFTER_FIRST | {"Di": 1537}, note=note)
    assert found(FIRST + second) == [("chips_from_nowhere", "Di")]


def test_a_stack_that_grew_is_found_heads_up():
    hands = walk(0, "Ann", {"Ann": 1000, "Bob": 1000}) + walk(1, "Bob", {"Ann": 990, "Bob": 1110})
    assert found(hands) == [("chips_from_nowhere", "Bob")]


LEVELS = "levels = [{big_blind = 20}, {small_blind = 15, big_blind = 30, ante = 0}, {big_blind = 50, ante = 5}]"


@pytest.mark.parametrize(
    ("level", "small", "message"),
    [
        ("II", 15, None),
        ("IV", 400, "The blinds are 400/800, past the house's last level, so they were not checked."),
        ("I", 15, "The blinds are 15/30; the house's level 1 is 10/20."),
        ("III", 25, "The blinds are 25/50; the house's level 3 is 25/50 with an ante of 5."),
    ],
)
def test_the_blinds_are_those_of_the_houses_level(level, small, message):
    findings = audit(walk(small=small, level=level), house=LEVELS)["across_hands"]
    assert [finding["message"] for finding in findings] == ([message] if message else [])


@pytest.mark.parametrize(("level", "findings"), [(None, [("levels", None)]), (-5, [("levels", None)])])
def test_a_hand_with_no_level_must_have_the_blinds_of_some_level(level, findings):
    assert found(lines(hand(metadata={"tournament": 1, "level": level})), house=LEVELS) == findings


def test_a_finding_fails_the_run_unless_only_hands_are_asked_for():
    hands = knockout() + walk(small=5)
    statuses = [run("audit", "-", *flags, input=hands).exit_code for flags in ([], ["--fail-on", "hands"])]
    assert [*statuses, run("audit", "-", "--fail-on", "across-hands", input=hands).exit_code] == [1, 0, 1]
    assert run("audit", "-", "--fail-on", "across-hands", input=knockout() + walk()).exit_code == 0
    suite = ElementTree.fromstring(report_of(hands, report="junit")).find("testsuite")
    assert (suite.get("failures"), [failure.get("type") for failure in suite.iter("failure")]) == ("1", ["levels"])
    assert "The blinds went down" in report_of(hands, report="csv")
    assert "Problems found." in report_of(hands, report="html")


@pytest.mark.parametrize(
    ("name", "kinds"),
    {
        "sound": set(),
        "bounty-to-folded-player": {"bounties"},
        "busted-player-returns": {"return_from_the_dead"},
        "button-stuck": {"button"},
        "level-goes-down": {"levels"},
        "places-swapped": {"places"},
        "stack-grew": {"chips_from_nowhere"},
    }.items(),
)
def test_the_tampered_tournaments(name, kinds):
    assert {kind for kind, _ in found((TAMPERED / f"{name}.txt").read_bytes())} == kinds
