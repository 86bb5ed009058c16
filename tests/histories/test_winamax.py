from functools import partial

import pytest

from tests.histories.reading import clean, only
from tests.histories.site_examples import hand_of, with_play

cash, tournament = (partial(hand_of, "winamax", index) for index in range(2))


def test_bounties_on_heads():
    assert clean(tournament()).record.tournament.heads["Cleo"] == 675_000_000


def test_the_summary_is_held_against_the_play():
    assert "the summary says that Anna won 10.19" in only(cash("won 10.18", "won 10.19")).error
    assert ("total_pot", None) in only(cash("Total pot 10.18", "Total pot 10.19")).discrepancies
    assert "board is not the one" in only(tournament("Board: [8c", "Board: [7c")).error
    assert "idle-board" in clean(cash("Board: [Qs", "Board: [Ks")).habits


def test_the_uncalled_bet_must_be_paid():
    assert only(cash("10.18", "6.18")).outcome == "mismatched"


def test_a_rounded_total_is_not_claimed():
    assert "total_pot" not in clean(tournament("Total pot 7075", "Total pot 7.08k")).document["claimed"]


def test_posts_out_of_position():
    posts = "Dev posts small blind 0.50€ out of position\nDev posts big blind 1€ out of position\nDealt to"
    assert {("Dev", "dead", 0.5), ("Dev", "live", 1)} <= set(clean(cash("Dealt to", posts, "10.18", "11.68")).posts)


def test_house_money_at_a_fast_table():
    text = cash("CashGame", 'HOLD-UP "Nice"', "*** ANTE", "Hold-up to Pot: total 10€\n*** ANTE", "10.18", "20.18")
    hand = clean(text)
    assert (hand.won, hand.document["metadata"]["fast_fold"]) == ({"Anna": 16.18}, True)


@pytest.mark.parametrize(("year", "outcome"), [("2010/", "clean"), ("2023/", "illegal")])
def test_the_big_blinds_raise_was_once_called_a_bet(year, outcome):
    play = "Anna calls 1€; Big Ben folds; Cleo bets 3€; Anna folds; Cleo collected 5.50€ from pot"
    text = with_play(cash("2023/", year), "Anna raises", f"{play}; *** SUMMARY ***; Total pot 5.50€ | No rake")
    assert only(text).outcome == outcome


@pytest.mark.parametrize(
    ("cleo", "anna", "outcome", "moved"),
    [("3.24", "3.23", "clean", False), ("3.23", "3.24", "clean", True), ("3.22", "3.25", "mismatched", False)],
)
def test_an_odd_chip_may_go_to_either_winner(cleo, anna, outcome, moved):
    play = f"""Anna checks; *** TURN *** [Qs 7d 2c][3d]; Cleo checks; Anna checks; *** RIVER *** [Qs 7d 2c 3d][9s]
        Cleo checks; Anna checks; Cleo shows [Ad Qd]; Anna shows [Ah Qh]; Cleo collected {cleo}€ from pot
        Anna collected {anna}€ from pot; *** SUMMARY ***; Total pot 6.47€ | Rake 0.03€"""
    hand = only(with_play(cash(), "Anna bets", play))
    assert (hand.outcome, "odd-chip" in hand.habits) == (outcome, moved)
