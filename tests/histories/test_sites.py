"""What the readers of partypoker, 888poker, Winamax, WPN and Ignition share."""

import json
from itertools import groupby

import pytest

from tests.histories.reading import CORPUS, JOINED_HANDS, audit, clean, example, only, outcomes
from tests.histories.site_examples import hand_of

SITES = ("partypoker", "888", "winamax", "wpn", "ignition")


@pytest.mark.parametrize("site", SITES)
def test_the_same_hand_reads_alike_from_every_site(site):
    hand = clean(hand_of(site, 0))
    assert sorted(player["final_stack"] for player in hand.ruling["players"]) == [80, 94.5, 97, 123.68]
    assert (list(hand.won.values()), hand.ruling["uncalled"]["amount"]) == ([6.18], 4)
    assert hand.record.time.endswith("T20:15:00")
    assert (hand.record.currency, hand.record.tournament) == ("€" if site == "winamax" else "$", None)


@pytest.mark.parametrize(
    ("site", "index", "number", "level"),
    [
        ("partypoker", 2, "300000001", None),
        ("888", 1, "250000001", None),
        ("winamax", 1, "700000001", 3),
        ("wpn", 1, "29000001", 3),
        ("ignition", 1, "50000001", 3),
    ],
)
def test_a_tournament_is_known(site, index, number, level):
    record = clean(hand_of(site, index)).record
    assert (record.tournament.id, record.tournament.level, record.currency) == (number, level, None)
    assert number in record.table


@pytest.mark.parametrize(
    ("site", "paid", "least", "too_little", "too_much"),
    [
        ("partypoker", "10.18", "9.84", "9.83", "10.51"),
        ("888", "6.18", "5.84", "5.83", "6.51"),
        ("ignition", "6.18", "6.17", "6.16", "6.51"),
    ],
)
def test_an_unwritten_rake_has_bounds(site, paid, least, too_little, too_much):
    assert "unwritten-rake" in clean(hand_of(site, 0, paid, least)).habits
    assert [only(hand_of(site, 0, paid, wrong)).outcome for wrong in (too_little, too_much)] == ["mismatched"] * 2


@pytest.mark.parametrize("site", SITES)
def test_a_hand_of_another_game_spoils_no_other(site):
    game = {"partypoker": "Texas Hold'em", "ignition": "HOLDEM"}.get(site, "Holdem")
    other = hand_of(site, 0, game, "7CARD" if site == "ignition" else "7 Card Stud")
    first, *rest = audit(other + example(site))
    assert (first.outcome, first.error[0], "is not a game" in first.error) == ("unsupported", "7", True)
    assert first.record.table == rest[0].record.table
    assert {hand.outcome for hand in rest} == {"clean"}


@pytest.mark.parametrize("site", SITES)
@pytest.mark.parametrize("line", ["{} tips the dealer 2", "Somebody bets $5", "Jackpot of $1 taken"])
def test_an_unknown_line_that_could_move_chips_is_refused(site, line):
    check = "Big Blind : Checks" if site == "ignition" else "Cleo checks"
    line = line.format(check.rpartition(" ")[0])
    hand = only(text := hand_of(site, 0, check, f"{line}\n{check}"))
    assert hand.outcome == "unreadable"
    assert hand.error.startswith(f"line {text.splitlines().index(line) + 1}: cannot read {line!r}")


@pytest.mark.parametrize("site", SITES)
def test_a_hand_that_is_cut_off_spoils_no_other(site):
    text = hand_of(site, 0)
    assert outcomes(text[: text.lower().index("checks") + 3] + text) == ["incomplete", "clean"]
    assert outcomes(text[text.lower().index("checks") :] + text) == ["unreadable", "clean"]


@pytest.mark.parametrize("site", SITES)
def test_another_sites_hand_is_reported_and_spoils_no_other(site):
    stranger = hand_of("pokerstars", 0)
    assert outcomes(hand_of(site, 0) + stranger + hand_of(site, 1)) == ["clean", "unreadable", "clean"]


@pytest.mark.parametrize("site", SITES)
def test_a_hand_quoted_in_an_email(site):
    clean("".join(f"> {line}\n" for line in hand_of(site, 0).splitlines()))


def test_a_name_may_start_with_another():
    assert clean(hand_of("winamax", 0, "Big Ben", "Cleo calls")).won == {"Anna": 6.18}


@pytest.mark.parametrize(
    ("lines", "cause"),
    [("x" * 1001, "longer than 1,000"), ("x\n" * 3001, "more than 3,000"), ("Dev posts ante [$1]\n" * 99, "100 posts")],
)
def test_limits(lines, cause):
    assert cause in only(hand_of("888", 0, "Dev folds", f"Dev folds\n{lines}")).error


@pytest.mark.skipif(not CORPUS.is_dir(), reason="there is no corpus beside the repository")
@pytest.mark.parametrize("site", SITES)
def test_the_corpus(site):
    rows = map(json.loads, (CORPUS / site / "expected.jsonl").read_text(encoding="utf-8").splitlines())
    reported = [
        row["id"]
        for file, stated in groupby(rows, key=lambda row: row["file"])
        for row, outcome in zip(stated, outcomes((CORPUS / file).read_bytes()), strict=file != JOINED_HANDS)
        if outcome not in ("clean", "clean" if row["holdem"] else "unsupported")
        and {"self-inconsistent", "truncated", "unseated-actor"}.isdisjoint(row["flags"])
    ]
    # A raise of more than one fixed bet, over a short all-in.
    assert reported == (["2596795140"] if site == "ignition" else [])
