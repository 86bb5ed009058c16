"""PokerStars and GGPoker text: showdowns, rake, side pots, several boards and cash-outs."""

import pytest

from tests.histories.reading import BLINDS, CASH, GGPOKER, RUN_OUT, STEAL, clean, edited, only, site_text

ALL_IN = f"{BLINDS}; Ann: raises $198 to $200 and is all-in; Bob: folds; Cy: calls $198 and is all-in"
SHOWN = "Cy: shows [Ks Kh] (a pair of Kings); Ann: shows [As Ah] (a pair of Aces)"
SUMMARY = "*** SUMMARY ***; Total pot $401 | Rake $3"
ANN_WINS = f"{ALL_IN}; {RUN_OUT}; {SHOWN}; Ann collected $398 from pot; {SUMMARY}"
SHORT_CY = {"Ann": "$200", "Bob": "$200", "Cy": "$50"}


def tie(ann, cy, header=CASH):
    play = f"{ALL_IN}; {RUN_OUT}; Cy: shows [Ad Ac]; Ann: shows [As Ah]; Cy collected ${cy} from pot;"
    summary = f"Ann collected ${ann} from pot; *** SUMMARY ***; Total pot $401 | Rake ${401 - ann - cy:.2f}"
    return site_text(play + summary, header=header)


def side_pots(main, side, total):
    play = (
        f"{BLINDS}; Ann: raises $198 to $200 and is all-in; Bob: calls $199 and is all-in; Cy: calls $48 and is all-in;"
        f"{RUN_OUT}; Bob: shows [Qs Qh]; Ann: shows [Ks Kh]; Cy: shows [As Ah]; Ann collected ${side} from pot;"
        f"Cy collected ${main} from pot; *** SUMMARY ***; {total}"
    )
    return site_text(play, stacks=SHORT_CY)


def test_the_result_is_claimed_as_the_record_states_it():
    assert clean(site_text(ANN_WINS)).document["claimed"] == {
        "won": {"Ann": 398},
        "rake": 3,
        "total_pot": 401,
        "final_stacks": {"Ann": 398, "Bob": 199, "Cy": 0},
    }


def test_every_fee_counts_as_rake():
    fees = "Rake $1 | Jackpot $1 | Bingo $0.5 | Fortune $0.25 | Tax $0.25"
    assert clean(site_text(edited(ANN_WINS, "Rake $3", fees), header=GGPOKER)).ruling["rake"] == 3


def test_the_odd_cent_goes_to_the_left_of_the_button():
    assert clean(tie(ann=199, cy=199.01)).ruling["chip"] == 0.01
    assert only(tie(ann=199.01, cy=199)).outcome == "mismatched"


@pytest.mark.parametrize("header", [CASH, GGPOKER])
@pytest.mark.parametrize("cy", [199.04, 199.05, 200])
def test_a_tie_that_is_paid_unevenly_stays_mismatched(header, cy):
    assert only(tie(ann=199, cy=cy, header=header)).outcome == "mismatched"


def test_old_tables_had_no_chip_under_five_cents():
    assert clean(tie(ann=199, cy=199.05, header=edited(CASH, "2026", "2008"))).ruling["chip"] == 0.05


def test_each_pot_pays_the_rake_that_the_summary_implies():
    total = "Total pot $450 Main pot $148. Side pot $299. | Rake $3"
    assert [pot["rake"] for pot in clean(side_pots(148, 299, total)).ruling["pots"]] == [2, 1]
    assert only(side_pots(147, 300, total)).outcome == "mismatched"


@pytest.mark.parametrize(("main", "side", "rakes"), [(147, 300, [3, 0]), (149.37, 297.63, [0.63, 2.37])])
def test_a_total_rake_is_spread_as_fits_the_payouts(main, side, rakes):
    hand = clean(side_pots(main, side, "Total pot $450 | Rake $3"))
    assert [pot["rake"] for pot in hand.ruling["pots"]] == rakes


def test_no_spread_of_the_rake_pays_a_player_more_than_their_pot():
    assert only(side_pots(151, 296, "Total pot $450 | Rake $3")).outcome == "mismatched"


def test_a_wrong_uncalled_bet_shows_in_the_final_stacks():
    assert only(edited(site_text(STEAL), "bet ($4)", "bet ($3)")).discrepancies == [("final_stacks", "Ann")]


def test_a_record_with_no_line_for_the_uncalled_bet():
    text = edited(site_text(STEAL), "Uncalled bet ($4) returned to Ann\n", "")
    for converted_or_old in (edited(text, " ET", ""), edited(text, "2026", "2011")):
        assert clean(converted_or_old).won == clean(converted_or_old.replace("$5", "$9")).won == {"Ann": 5}
        assert only(converted_or_old.replace("$5", "$8")).outcome == "mismatched"


@pytest.mark.parametrize("header", [{}, {"header": GGPOKER}])
def test_the_sites_themselves_write_each_uncalled_bet(header):
    text = edited(site_text(STEAL, **header), "Uncalled bet ($4) returned to Ann\n", "")
    assert ("final_stacks", "Ann") in only(text).discrepancies


def test_house_money_in_the_pot():
    text = site_text(f"Cash Drop to Pot : total $20; {STEAL}".replace("$5", "$25"), header=GGPOKER)
    assert clean(text).document["game"]["house_chips"] == 20


def test_run_twice():
    play = (
        f"{ALL_IN}; *** FIRST FLOP *** [2c 7d 9h]; *** FIRST TURN *** [2c 7d 9h] [Js];"
        "*** FIRST RIVER *** [2c 7d 9h Js] [3c]; *** SECOND FLOP *** [Kc 4d 8h]; *** SECOND TURN *** [Kc 4d 8h] [2s];"
        f"*** SECOND RIVER *** [Kc 4d 8h 2s] [6c]; *** FIRST SHOW DOWN ***; {SHOWN}; Ann collected $199 from pot;"
        f"*** SECOND SHOW DOWN ***; {SHOWN}; Cy collected $199 from pot; {SUMMARY}; Hand was run twice;"
        "FIRST Board [2c 7d 9h Js 3c]; SECOND Board [Kc 4d 8h 2s 6c]"
    )
    hand = clean(site_text(play))
    assert (hand.won, hand.document["boards"][1]) == ({"Ann": 199, "Cy": 199}, ["Kc", "4d", "8h", "2s", "6c"])


def test_ggpoker_runs_the_river_three_times_and_labels_the_shared_streets_first():
    play = (
        f"{BLINDS}; Ann: calls $2; Bob: folds; Cy: checks; *** FIRST FLOP *** [2c 7d 9h]; Cy: checks; Ann: checks;"
        f"*** FIRST TURN *** [2c 7d 9h] [Js]; Cy: bets $198 and is all-in; Ann: calls $198 and is all-in; {SHOWN};"
        "*** FIRST RIVER *** [2c 7d 9h Js] [3c]; *** SECOND RIVER *** [2c 7d 9h Js] [Kc];"
        "*** THIRD RIVER *** [2c 7d 9h Js] [4d]; *** FIRST SHOWDOWN ***; Ann collected $133 from pot;"
        "*** SECOND SHOWDOWN ***; Cy collected $133 from pot; *** THIRD SHOWDOWN ***; Ann collected $133 from pot;"
        "*** SUMMARY ***; Total pot $401 | Rake $2; FIRST Board [2c 7d 9h Js 3c]; SECOND Board [Kc]; THIRD Board [4d]"
    )
    assert clean(site_text(play, header=GGPOKER)).won == {"Ann": 266, "Cy": 133}


@pytest.mark.parametrize(
    "summary",
    [
        "Seat 1: Ann showed [As Ah] and won ($398) with a pair of Aces (pot not awarded as player cashed out)",
        "Seat 1: Ann showed [As Ah] and won with a pair of Aces (cashed out)",
    ],
)
def test_a_cashed_out_winner_is_judged_as_if_paid(summary):
    cash_out = "Ann cashed out the hand for $320 | Cash Out Fee $3.20"
    hand = clean(site_text(f"{ALL_IN}; {RUN_OUT}; {SHOWN}; {cash_out}; {SUMMARY}; {summary}"))
    assert (hand.won, hand.document["metadata"]["cashed_out"]) == ({"Ann": 398}, ["Ann"])


@pytest.mark.parametrize(
    "lines",
    [
        "Ann: Chooses to EV Cashout; Ann: Pays Cashout Risk ($80)",
        "Cy: Chooses to EV Cashout; Cy: Receives Cashout ($70)",
        "Ann: pay premium of all-in insurance ($4)",
    ],
)
def test_ggpoker_cash_outs_and_insurance_leave_the_pot_alone(lines):
    text = site_text(edited(ANN_WINS, "; *** FLOP", f"; {lines}; *** FLOP"), header=GGPOKER)
    assert clean(text).won == {"Ann": 398}
    assert only(edited(text, "collected $398", "collected $397")).outcome == "mismatched"


@pytest.mark.parametrize("end", ["", " | Rake $1"])
def test_a_cashed_out_share_is_not_worked_out_from_a_rake_that_was_cut_off(end):
    play = f"{ALL_IN}; {RUN_OUT}; {SHOWN}; Ann cashed out the hand for $320; *** SUMMARY ***; Total pot $401{end}"
    assert only(site_text(play).rstrip()).outcome == "incomplete"


def test_a_cash_out_does_not_excuse_paying_the_loser():
    play = f"{ALL_IN}; {RUN_OUT}; {SHOWN}; Ann cashed out the hand for $320; Cy collected $398 from pot; {SUMMARY}"
    assert only(site_text(play)).outcome == "mismatched"


def test_mucked_cards_are_taken_from_the_summary():
    play = edited(ANN_WINS, "Cy: shows [Ks Kh] (a pair of Kings)", "Cy: mucks hand") + "; Seat 3: Cy mucked [Ks Kh]"
    assert clean(site_text(play)).document["players"][2]["cards"] == ["Ks", "Kh"]


def test_cards_shown_in_folding_or_one_at_a_time():
    text = edited(site_text(STEAL), "Bob: folds", "Bob: folds [2c 7D]", "from pot\n", "from pot\nAnn: shows [As]\n")
    assert [player["cards"] for player in clean(text).ruling["players"][:2]] == [["As", "??"], ["2c", "7d"]]


def test_shown_cards_that_are_not_those_dealt():
    text = site_text(edited(ANN_WINS, "CARDS ***", "CARDS ***; Dealt to Ann [Qs Qh]"))
    assert only(text).rules == ["showdown.cards-match"]


@pytest.mark.parametrize(
    ("line", "error"),
    [
        ("Board [2c 7d 9h Js 4c]", "line 21: the summary's board is not the one that was dealt"),
        ("Seat 1: Ann showed [As Ah] and won ($300)", "line 21: the summary says that Ann won 300, but they collected"),
        ("Total pot $401 | Rake $3", "line 21: the summary states the pot twice"),
    ],
)
def test_a_summary_at_odds_with_the_play(line, error):
    hand = only(site_text(f"{ANN_WINS}; {line}"))
    assert hand.outcome == "unreadable"
    assert hand.error.startswith(error)


def test_a_payout_while_the_betting_is_unfinished():
    assert only(edited(site_text(STEAL), "Cy: folds\n", "")).outcome == "mismatched"
