import json
from functools import partial

import pytest
from click.testing import CliRunner

from holdem_referee.cli import main
from holdem_referee.histories import Bounty
from tests.histories.reading import clean, edited, only
from tests.histories.site_examples import hand_of, with_play

cash, tournament = (partial(hand_of, "ignition", index) for index in range(2))

NEXT_HAND = """Ignition Hand #4500000102 TBL#30000001 HOLDEM No Limit - 2023-11-14 20:16:00
Seat 1: UTG [ME] ($123.68 in chips)
Seat 2: Dealer ($94.50 in chips)
Seat 3: Small Blind ($97 in chips)
Seat 5: Big Blind ($80 in chips)
Dealer : Set dealer [2]
Small Blind : Small Blind $0.50
Big Blind : Big blind $1
*** HOLE CARDS ***
UTG [ME] : Folds
Dealer : Folds
Small Blind : Folds
Big Blind : Hand result $1.50
*** SUMMARY ***
Total Pot($1.50)
"""


def findings(text):
    result = CliRunner().invoke(main, ["audit", "-", "--jobs", "1", "--report", "json"], input=text)
    return [(finding["kind"], finding["player"]) for finding in json.loads(result.stdout)["across_hands"]]


def test_players_are_followed_by_seat_as_their_names_change():
    shrunk = edited(NEXT_HAND, "$94.50", "$40")
    assert findings(cash() + NEXT_HAND) == []
    assert findings(cash() + shrunk) == [("stack_shrank", "Dealer")]
    assert findings(cash("*** SUMMARY", "Small Blind : Table leave user\n*** SUMMARY") + shrunk) == []


def test_entry_numbers_are_no_seats():
    hand = clean(tournament())
    assert [player["seat"] for player in hand.document["players"]] == [1, 2, 3]
    assert hand.document["metadata"]["identities"]["Small Blind"] == "entry 112"


def test_places_and_bounties():
    said = clean(tournament("Small Blind : Stand", "Dealer [ME] : BOUNTY PRIZE [$5]")).record.tournament
    assert (said.places, said.bounties) == ({"Small Blind": 57}, [Bounty(("Dealer",), None, 5 * 10**8)])


@pytest.mark.parametrize("hand", [cash, tournament])
def test_with_a_dead_button_nobody_is_the_dealer(hand):
    lines = [line for line in hand().splitlines(keepends=True) if "Set dealer" not in line]
    text = "".join(lines).replace("Dealer", "UTG+1").replace("Seat 1: UTG+1", "Seat 6: UTG+1")
    ruling = clean(text).ruling
    assert ruling["positions"]["button"] not in [player["seat"] for player in ruling["players"]]


def test_a_showdown_lists_the_best_five():
    assert "neither theirs nor the board's" in only(tournament("Showdown [4s 4d Ac Ks", "Showdown [4s 4d Ac Qs")).error
    assert clean(tournament("Small Blind : Card dealt to a spot [Ac Ks]\n", "")).won == {"Dealer": 2275}


def test_zone_poker_may_leave_its_summary_empty():
    text = cash("TBL#30000001 HOLDEM", " Zone Poker ID#9 HOLDEMZonePoker")
    hand = clean(text[: text.index("\nTotal Pot")])
    assert (hand.won, hand.document["metadata"]["fast_fold"]) == ({"Dealer": 6.18}, True)


@pytest.mark.parametrize("flop", ["Card dealt to table [Qs 7d 2c]\n", ""])
def test_the_first_layout(flop):
    changes = "2023-", "2012-", "$3 to $3", "$3", "*** FLOP *** [Qs 7d 2c]\n", flop, "($6.50)", "($6.50) | Rake ($0.32)"
    hand = clean(text := cash(*changes))
    assert [action["street"] for action in hand.document["actions"]] == ["preflop"] * 4 + ["flop"] * 3
    assert ("unmarked-streets" in hand.habits) == (not flop)
    assert only(text[: text.index("Dealer  [ME] : Return")]).outcome == "incomplete"


def test_a_short_big_blind_is_sized_by_the_call():
    play = """Big Blind : All-in $0.15; *** HOLE CARDS ***; UTG : Calls $0.25; Dealer : Raises $0.45 to $0.45; """
    text = with_play(cash("$100 in", "$0.15 in", "Blind $0.50", "Blind $0.10"), "Big Blind : Big", play)
    hand = only(text)
    assert (hand.document["game"]["big_blind"] * 100, hand.rules) == (25, ["raise.minimum"])


def test_a_short_ante_is_all_in():
    text = tournament("1,025 in", "20 in", "Small Blind : Ante chip 25", "Small Blind : All-in 20")
    hand = only(with_play(text, "Small Blind : Small", "Big Blind : Big blind 200; *** HOLE CARDS ***; Dealer : Folds"))
    assert (("Small Blind", "ante", 20) in hand.posts, hand.rules) == (True, [])


def test_repeated_lines():
    def repeating(line, year):
        return only(cash(line, line * 3, "2023-", year))

    assert "repeated-line" in clean(cash("UTG : Folds\n", "UTG : Folds\n" * 3, "2023-", "2014-")).habits
    assert "repeats the one before" in repeating("Big Blind : Calls $2\n", "2014-").error
    assert repeating("UTG : Folds\n", "2023-").outcome == "illegal"


def test_a_time_out_does_not_excuse_a_fold_out_of_turn():
    early = "Small Blind : Folds (timeout)\nUTG : Folds\n"
    assert only(cash("Small Blind : Folds\n", "", "UTG : Folds\n", early)).rules == ["turn.order"]
