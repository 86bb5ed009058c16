"""PokerStars and GGPoker text: headers, names, amounts, and lines that are not play."""

import pytest

from tests.histories.reading import (
    CASH,
    GGPOKER,
    STEAL,
    TOURNAMENT,
    audit,
    clean,
    edited,
    excerpts,
    only,
    outcomes,
    site_text,
)

HAND = site_text(STEAL)
WHEN = "2026/01/02 3:04:05 ET"


@pytest.mark.parametrize(
    "header",
    [
        f"PokerStars Game #1:  Hold'em No Limit ($1/$2) - {WHEN}",
        f"PokerStars Zoom Hand #1:  Hold'em No Limit ($1/$2) - {WHEN} [2026/01/02 9:04:05 CET]",
        f"PokerStars Home Game Hand #1: {{Omaha Stud Club (5/10)}}  Hold'em No Limit ($1/$2 USD) - {WHEN}",
        f"PokerStars Hand #1:  Mixed NLH/PLO (Hold'em No Limit, $1/$2 USD) - {WHEN}",
        f"PokerStars Hand #1: Tournament #9, 10FPP Hold'em No Limit - Match Round II, Level IV (1/2) - {WHEN}",
        f"PokerStars Hand #1: Zoom Tournament #9, Freeroll  Hold'em No Limit - Level XL (1/2) - {WHEN}",
        "POKERSTARS GAME #1: HOLD'EM NO LIMIT ($1/$2) - 2026/01/02 - 03:04:05 (ET)",
        f"Another App Hand #1:  Hold'em No Limit ($1/$2) - {WHEN}",
        "Poker Hand #1: Tournament #9, Omaha Lovers' $5 Special Hold'em No Limit - Level1(1/2) - 2026/01/02 03:04:05",
        "Poker Hand #1: Tournament #9, Spin&Gold #3 Hold'em No Limit - Level1(1/2(0)) - 2026/01/02 03:04:05",
        "Poker Hand #1: NLH ($1/$2) - 2026/01/02 03:04:05",
    ],
)
def test_headers(header):
    hand = clean(site_text(STEAL, header=header))
    assert (hand.record.id, hand.record.table, hand.record.time) == ("1", "Test", "2026-01-02T03:04:05")
    assert hand.document["game"].items() >= {"betting": "no_limit", "small_blind": 1, "big_blind": 2}.items()
    site = {"pokerstars": "pokerstars", "poker": "ggpoker"}.get(header.split()[0].strip('"').lower(), "online")
    assert hand.ruling["rules"]["profile"] == site


def test_the_header_tells_the_two_sites_apart():
    formats = [excerpts(site_text(STEAL, header=header))[0].format for header in (CASH, GGPOKER)]
    assert formats == ["pokerstars", "ggpoker"]


@pytest.mark.parametrize(
    ("game", "named"),
    [
        ("Split Hold'em No Limit", "Split Hold'em"),
        ("HORSE (Razz Limit,", "Razz"),
        ("7 Card Stud Limit", "7 Card Stud"),
        ("Triple Draw 2-7 Lowball Limit", "Triple Draw"),
        ("Pineapple No Limit", "Pineapple"),
    ],
)
def test_other_games_are_named_and_spoil_no_neighbour(game, named):
    other, holdem = audit(edited(HAND, "Hold'em No Limit", game) + HAND)
    assert (other.outcome, holdem.outcome) == ("unsupported", "clean")
    assert named in other.error


@pytest.mark.parametrize(
    "name",
    [
        "a b",
        "a: b",
        "Bob: folds",
        "Bob Jr",
        "x (12)",
        "x ($5 in chips)",
        "[Ah Kd]",
        "李雷",
        "12345",
        "Big Blind",
        "Seat 2",
        "Dealt to Bob",
        "won ($9)",
        "has timed out",
        "*** me ***",
        ">me<",
        "ends:",
    ],
)
def test_odd_names(name):
    summary = "Seat 1: Ann (button) collected ($5)\nSeat 2: Bob (small blind) folded before Flop\n"
    text = edited(HAND, "*** HOLE CARDS ***", "*** HOLE CARDS ***\nDealt to Ann [As Ks]") + summary
    hand = clean(text.replace("Ann", name))
    assert hand.won == {name: 5}
    assert hand.document["players"][0]["cards"] == ["As", "Ks"]


@pytest.mark.parametrize("sign", ["€", "£", "¥", "₹", "₮", "C$", "$ ", "", "â\u201a¬"])
def test_currencies(sign):
    assert clean(HAND.replace("$", sign)).won == {"Ann": 5}


@pytest.mark.parametrize(
    ("written", "stack"), [("$1,234,567.5", 1234567.5), ("₹1,23,456", 123456), ("$184.0", 184), ("200€", 200)]
)
def test_amounts(written, stack):
    hand = clean(edited(HAND, "Bob ($200", f"Bob ({written}"))
    assert hand.ruling["players"][1]["final_stack"] == stack - 1


@pytest.mark.parametrize("written", ["$6,5", "$6,50", "$6 000", "$-6", "six"])
def test_an_amount_that_could_be_misread_is_refused_with_its_line(written):
    hand = only(edited(HAND, "to $6", f"to {written}"))
    assert (hand.outcome, hand.error) == ("unreadable", f"line 9: cannot read 'Ann: raises $4 to {written}'")


@pytest.mark.parametrize(
    "line",
    [
        'Bob said, "Cy: raises $5 to $9"',
        'Zed [observer] said, "PokerStars Hand #2: was rigged"',
        "Zed joins the table at seat #5",
        "Zed: sits out",
        "Zed will be allowed to play after the button",
        "Zed was removed from the table for failing to post",
        "Bob has timed out while being disconnected",
        "Bob is connected",
        "Bob re-buys and receives 1500 chips for $5.00",
        "Ann wins $1.25 for eliminating Zed and their own bounty increases by $1.25 to $3.75",
        "Ann wins a '$1.00 Step Ticket' ticket",
        "Zed finished the tournament in 3rd place and received $4.50.",
        "The dealer waves hello",
    ],
)
def test_noise_is_passed_over(line):
    assert clean(edited(HAND, "Bob: folds", f"{line}\nBob: folds")).document == clean(HAND).document


@pytest.mark.parametrize("line", ["Bob: tips the dealer", "Bob pays $3", "Zed: calls $6", "*** FOURTH STREET ***"])
def test_an_unknown_line_that_could_move_chips_makes_the_hand_unreadable(line):
    first, second = audit(HAND + edited(HAND, "Bob: folds", f"{line}\nBob: folds"))
    assert (first.outcome, second.outcome, second.record.line) == ("clean", "unreadable", 16)
    assert second.error.startswith(f"line 25: cannot read {line!r}")


def test_a_bounty_is_no_part_of_the_stack():
    text = site_text(STEAL, header=edited(TOURNAMENT, "10/20", "1/2")).replace("in chips)", "in chips, $7.50 bounty)")
    hand = clean(text)
    assert (hand.document["players"][0]["stack"], hand.document["metadata"]["tournament"]) == (200, "9")


def test_an_e_mailed_transcript():
    banner = "*********** # {} **************\n"
    mail = "From: support@example.com\nSubject: Hand History\n\nTranscript for your last 2 games\n\n"
    text = (
        mail
        + banner.format(1)
        + HAND
        + banner.format(2)
        + HAND
        + "Seat 1: Ann collected ($5)\n\nQuestions? Call 555 0100.\n"
    )
    assert outcomes(text) == ["clean", "clean"]
    assert outcomes("".join(f"> {line}\n" for line in text.splitlines())) == ["clean", "clean"]


def test_indented_hands():
    assert outcomes("".join(f"  {line}\n" for line in (HAND * 2).splitlines())) == ["clean", "clean"]


def test_a_hand_cut_off_anywhere_before_its_pot_is_never_clean_or_wrong():
    ends = range(HAND.index("Hold'em"), HAND.index("Total pot $") + 1)
    assert {only(HAND[:end]).outcome for end in ends} == {"unreadable", "incomplete"}


def test_a_hand_cut_off_by_the_next_header_in_mid_line():
    assert outcomes(HAND[: HAND.index("aises $4")] + HAND) == ["incomplete", "clean"]


def test_a_hand_that_has_lost_its_header_is_not_dropped():
    headless = HAND.partition("\n")[2]
    assert outcomes(headless + HAND + headless) == ["unreadable", "clean", "unreadable"]


def test_a_hand_from_another_site_is_named():
    hands = audit(HAND + "Winamax Poker - CashGame - HandId: #1-2-3 - Holdem no limit (1€/2€)\n" + HAND)
    assert [hand.outcome for hand in hands] == ["clean", "unreadable", "clean"]
    assert "Winamax" in hands[1].error
