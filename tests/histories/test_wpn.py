from decimal import Decimal
from functools import partial

import pytest

from tests.histories.reading import clean, only
from tests.histories.site_examples import hand_of, with_play

cash, tournament, old = (partial(hand_of, "wpn", index) for index in range(3))


def test_the_jackpot_fee_is_part_of_the_rake():
    hand = clean(cash())
    assert (hand.document["claimed"]["rake"], hand.record.jackpot) == (Decimal("0.32"), 10_000_000)


def test_a_fee_that_is_not_written_is_missing_money():
    assert only(old("6.18", "5.93")).outcome == "mismatched"


def test_a_walk_has_no_uncalled_line():
    play = "Anna folds; Big Ben folds; *** SUMMARY ***; Total pot $1.50; Seat 3: Cleo did not show and won $1.50"
    assert clean(with_play(cash(), "Anna raises", play)).won == {"Cleo": 1}


def test_any_other_uncalled_bet_needs_its_line():
    assert only(cash("Uncalled bet ($4.00) returned to Anna\n", "")).discrepancies == [("final_stacks", "Anna")]


def test_a_dead_post_is_one_sum():
    hand = clean(cash("*** HOLE", "Dev posts dead $1.50\n*** HOLE", "6.18", "7.68"))
    assert {("Dev", "dead", 0.5), ("Dev", "live", 1)} <= set(hand.posts)


def test_a_button_on_the_small_blind_and_a_seat_with_no_stack():
    waiting = "Seat 5: Dev will be allowed to play after the button\nAnna posts"
    assert "button-from-blinds" in clean(tournament("Seat #1", "Seat #2", "Anna posts", waiting)).habits


def test_a_cap_and_two_run_outs():
    play = """Anna caps $27.00; Cleo calls $27.00; *** RUN IT TWICE ***
        *** TURN 1 *** [Qs 7d 2c] [3d]; *** RIVER 1 *** [Qs 7d 2c 3d] [9s]; Cleo shows [Kd Kc]; Anna shows [Ah Qh]
        Cleo collected $30.25 from main pot 1; *** TURN 2 *** [Qs 7d 2c] [Ad]; *** RIVER 2 *** [Qs 7d 2c Ad] [9c]
        Cleo shows [Kd Kc]; Anna shows [Ah Qh]; Anna collected $30.25 from main pot 2; *** SUMMARY ***
        Total pot $60.50; Board 1 [Qs 7d 2c 3d 9s]"""
    hand = clean(with_play(cash(), "Anna bets", play))
    assert (hand.document["game"]["cap"], hand.won) == (30, {"Anna": 30.25, "Cleo": 30.25})


@pytest.mark.parametrize(
    ("stakes", "betting", "outcome"), [("0.50/1", "no_limit", "clean"), ("1/2", "fixed_limit", "illegal")]
)
def test_the_old_layout_names_no_betting(stakes, betting, outcome):
    hand = only(old("0.50/1", stakes))
    assert (hand.document["game"]["betting"], hand.outcome, "unnamed-betting" in hand.habits) == (
        betting,
        outcome,
        True,
    )


def test_a_short_blind_is_all_in():
    text = old("Cleo (100)", "Cleo (0.75)", "has big blind (1)", "allin (0.75)")
    play = """Player Anna folds; Player Big Ben folds; Uncalled bet (0.25) returned to Cleo; ------ Summary ------
        Pot: 1. Rake 0; *Player Cleo mucks (does not show cards). Bets: 0.50. Collects: 1. Wins: 0.50."""
    assert ("Cleo", "big_blind", 0.75) in clean(with_play(text, "Player Anna raises", play)).posts


def test_a_player_with_no_name_is_refused():
    assert "its player has no seat" in only(old("Player Big Ben folds", "Player  folds")).error


def test_the_old_layout_in_utf_16_with_a_stray_byte():
    assert clean(old().encode("utf-16") + b"\n").document["players"][0]["cards"] == ["Th", "Qh"]


def test_a_player_who_both_shows_and_mucks_is_refused():
    shows = "Player Anna shows: One pair [10h Qh]. Bets: 3. Collects: 0. Loses: 3.\n*Player Anna mucks"
    assert "both shows and mucks" in only(old("*Player Anna mucks", shows)).error
