from functools import partial

import pytest

from tests.histories.reading import clean, only
from tests.histories.site_examples import hand_of, with_play

cash, tournament = (partial(hand_of, "888", index) for index in range(2))

WALK = "Dev folds; Anna folds; Ben folds; ** Summary **; Cleo collected [ ${} ]"


def test_numbers_and_cards_in_the_users_language():
    text = tournament("9,000", "9.000 $", "2,800", "2 800", "Js, Jd", "\u0412s, \u0412d", "Ac, As", "\u0422c, \u0422s")
    text = text.replace("Kh, Qh", "\u041ah, \u0414h")
    for encoding in ("utf-8", "cp1251"):
        assert clean(text.encode(encoding)).won == {"Ben": 3075, "Anna": 4000}


def test_an_uncalled_bet_is_winnings_only_in_2012():
    assert only(cash("6.18", "10.18")).outcome == "mismatched"
    for paid in ("6.18", "10.18"):
        hand = clean(cash("6.18", paid, "11 2023", "11 2012"))
        assert (hand.won, "two-readings" in hand.habits) == ({"Anna": 6.18}, True)


@pytest.mark.parametrize(("paid", "outcome"), [("1", "clean"), ("1.50", "clean"), ("1.25", "mismatched")])
def test_a_walk_is_paid_either_way(paid, outcome):
    assert only(with_play(cash(), "Dev folds", WALK.format(paid))).outcome == outcome


def test_a_last_payout_that_may_be_cut_off_is_no_accusation():
    text = tournament("Anna collected [ 4,000 ]\n", "")
    assert (only(text).outcome, only(text.rstrip()).outcome) == ("mismatched", "incomplete")
    assert only(text.rstrip().replace("3,075", "3,000")).outcome == "mismatched"


def test_a_dead_blind_has_two_parts():
    hand = clean(cash("** Dealing down", "Dev posts dead blind [$0.50 + $1]\n** Dealing down", "6.18", "7.68"))
    assert {("Dev", "dead", 0.5), ("Dev", "live", 1)} <= set(hand.posts)


def test_a_fold_before_the_deal_refuses_a_post():
    changes = "Dev folds\n", "", "Cleo posts big", "Dev folds\nCleo posts big"
    assert len(clean(cash(*changes, "Seat 7:", "Seat 3:")).ruling["players"]) == 3
    assert len(clean(cash(*changes)).ruling["players"]) == 4


@pytest.mark.parametrize("deal", ["", "** Dealing down cards **; Dev folds; Anna folds;"])
def test_a_hand_with_no_big_blind_was_cancelled(deal):
    hand = only(with_play(cash(), "Cleo posts", f"Cleo folds; {deal} ** Summary **; Ben collected [ $0.50 ]"))
    assert (hand.outcome, hand.error) == ("clean", "The hand was cancelled, and everybody got their chips back.")


def test_a_mucked_hand_that_is_paid_was_shown():
    assert "paid-muck" in clean(tournament("Anna shows", "Anna mucks")).habits
    assert only(tournament("Cleo shows", "Cleo mucks", "Anna collected", "Cleo collected")).outcome == "mismatched"


def test_a_tournaments_button_may_lag_behind_a_newcomer():
    text = tournament("Seat 1 is", "Seat 9 is", "Seat 1: Anna", "Seat 10: Anna")
    assert "button-from-blinds" in clean(text).habits
    assert "blinds.position" in only(cash("Seat 1 is", "Seat 7 is")).rules


def test_a_blast_ends_with_every_stack_as_an_ante():
    play = """Anna posts ante [9,000]; Ben posts ante [1,025]; Cleo posts ante [3,025]; ** Dealing down cards **
        ** Dealing flop ** [ 8c, 4d, 4s ]; ** Dealing turn ** [ 2h ]; ** Dealing river ** [ 9d ]; ** Summary **
        Ben shows [ Ac, As ]; Cleo shows [ Kh, Qh ]; Anna shows [ Js, Jd ]
        Ben collected [ 3,075 ]; Anna collected [ 4,000 ]"""
    text = with_play(tournament("100/200", "900/0"), "Anna posts ante", play)
    assert clean(text).won == {"Ben": 3075, "Anna": 4000}


@pytest.mark.parametrize(("posted", "outcome"), [("0.10", "clean"), ("0.12", "clean"), ("0.09", "illegal")])
def test_the_header_halves_an_odd_big_blind(posted, outcome):
    text = cash("$0.50/$1", "$0.12/$0.25", "[$0.50]", f"[${posted}]", "[$1]", "[$0.25]")
    assert only(with_play(text, "Dev folds", WALK.format(2 * float(posted)))).outcome == outcome


@pytest.mark.parametrize(("bet", "outcome"), [("0.25", "clean"), ("0.24", "clean"), ("0.26", "illegal")])
def test_a_big_bet_may_be_rounded(bet, outcome):
    text = cash("$0.50/$1 Blinds No", "$0.06/$0.12 Blinds Fix", "[$0.50]", "[$0.06]", "[$1]", "[$0.12]")
    play = f"""Dev folds; Anna folds; Ben calls [$0.06]; Cleo checks; ** Dealing flop ** [ Qs, 7d, 2c ]; Ben checks
        Cleo checks; ** Dealing turn ** [ 3c ]; Ben bets [${bet}]; Cleo folds; ** Summary **; Ben collected [ $0.24 ]"""
    assert only(with_play(text, "Dev folds", play)).outcome == outcome


def test_two_run_outs():
    play = """** First runout **
        ** Dealing flop ** [ 8c, 4d, 4s ]; ** Dealing turn ** [ 2h ]; ** Dealing river ** [ 9d ]
        ** Second runout **; ** Dealing flop ** [ Jc, 5d, 5s ]; ** Dealing turn ** [ 2d ]; ** Dealing river ** [ 9c ]
        ** Summary **; Ben shows [ Ac, As ]; Cleo shows [ Kh, Qh ]; Anna shows [ Js, Jd ]
        First runout Ben collected [ 1,538 ]; First runout Anna collected [ 2,000 ]
        Second runout Anna collected [ 3,537 ]"""
    assert clean(with_play(tournament(), "** Dealing flop", play)).won == {"Ben": 1538, "Anna": 5537}
