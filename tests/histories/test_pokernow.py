"""PokerNow's log, and what a spreadsheet makes of it."""

import csv
import io

import pytest

from holdem_referee.histories.formats.pokernow import log as cutting
from tests.histories.reading import audit, clean, example, only, outcomes, refusal

ANN, BOB, CY = '"Ann @ a1"', '"Bob @ b2"', '"Cy @ c3"'
START = f"-- starting hand #1  (No Limit Texas Hold'em) (dealer: {ANN}) --"
STACKS = f"Player stacks: #1 {ANN} (100) | #2 {BOB} (100) | #3 {CY} (100)"
BLINDS = [f"{BOB} posts a small blind of 1", f"{CY} posts a big blind of 2"]
WALK = [f"{ANN} folds", f"{BOB} folds", f"Uncalled bet of 1 returned to {CY}", f"{CY} collected 2 from pot"]
END = "-- ending hand #1 --"
HEADING, *ROWS = csv.reader(io.StringIO(example("pokernow")))


def saved(rows, **dialect):
    text = io.StringIO()
    csv.writer(text, **dialect).writerows(rows)
    return text.getvalue()


def log(*entries):
    rows = [(entry, f"2026-03-14T20:00:{second:02}.000Z", second) for second, entry in enumerate(entries)]
    return saved([HEADING, *reversed(rows)])


def results(text):
    return [(hand.record.id, hand.outcome, hand.won) for hand in audit(text)]


@pytest.mark.parametrize(
    "text",
    [
        saved([HEADING, *ROWS], delimiter=";"),
        saved([HEADING, *ROWS], delimiter="\t"),
        saved([HEADING, *reversed(ROWS)], delimiter=";"),
        saved([HEADING, *sorted(ROWS, key=lambda row: row[1])]),
        saved([HEADING, *([entry, at, "1,77352E+14"] for entry, at, _ in reversed(ROWS))], delimiter=";"),
        saved([["Friday's game", "", ""], [], [name.title() for name in HEADING], *ROWS, ["", "", ""]]),
        saved(ROWS),
        saved(row[::-1] for row in [HEADING, *ROWS]),
    ],
    ids=["semicolons", "tabs", "oldest first", "by time", "rounded", "title on top", "no heading", "columns moved"],
)
def test_a_log_that_went_through_a_spreadsheet_reads_the_same(text):
    assert results(text) == results(example("pokernow"))
    assert [hand[:2] for hand in results(text)] == [("1", "clean"), ("2", "clean")]


def test_a_log_whose_order_is_lost_is_refused_with_the_cause():
    rows = ([entry, at, "1.77352E+14"] for entry, at, _ in sorted(ROWS, key=lambda row: row[1]))
    assert "sorted by `at`" in refusal(saved([HEADING, *rows]))


def test_entries_that_became_formulas_are_named():
    rows = (["#NAME?" if entry.startswith("--") else entry, *rest] for entry, *rest in ROWS)
    assert "formulas" in refusal(saved([HEADING, *rows]))


def test_a_log_past_the_limit_is_refused(monkeypatch):
    monkeypatch.setattr(cutting, "LONGEST_LOG", 1000)
    assert "1,000 characters" in refusal(example("pokernow"))


def test_joined_logs_are_different_tables():
    hands = audit(example("pokernow") + log(START, STACKS, *BLINDS, *WALK, END))
    assert [hand.outcome for hand in hands] == ["clean"] * 3
    assert hands[0].record.table == hands[1].record.table != hands[2].record.table


def test_a_hand_whose_start_is_lost_is_counted():
    assert outcomes(log(*WALK, END, START, STACKS, *BLINDS, *WALK, END)) == ["clean", "unreadable"]


@pytest.mark.parametrize(
    "start",
    [
        f"-- starting hand #1 (id: abc123)  (No Limit Texas Hold'em) (dealer: {ANN}) --",
        f"-- starting hand #1 (id: abc123)  No Limit Texas Hold'em (dealer: {ANN}) --",
        "-- starting hand #1  (No Limit Texas Hold'em) (dead button) --",
    ],
)
def test_each_way_to_start_a_hand(start):
    assert clean(log(start, STACKS, *BLINDS, *WALK, END)).won == {"Cy @ c3": 2}


def test_an_entry_may_span_lines_and_a_player_may_log_in_during_a_hand():
    login = 'The player "Ann @ z9" changed the ID from a1 to z9 because authenticated login.'
    clean(log(START, STACKS, *BLINDS, "Game Config Changes\n* Rabbit: on", login, '"Ann @ z9" folds', *WALK[1:], END))


def test_missed_blinds_and_a_straddle():
    posts = [f"{ANN} posts a missing small blind of 1", f"{BOB} posts a missed big blind of 2"]
    play = [f"{BOB} folds", f"{CY} folds", f"Uncalled bet of 2 returned to {ANN}", f"{ANN} collected 7 from pot"]
    hand = clean(log(START, STACKS, *BLINDS, *posts, f"{ANN} posts a straddle of 4", *play, END))
    assert {("Ann @ a1", "dead", 1), ("Bob @ b2", "live", 1), ("Ann @ a1", "straddle", 4)} < set(hand.posts)


BOMB = [f"{BOB} posts a bet of 5 (bomb pot bet)", f"{CY} calls 5 (bomb pot bet)", f"{ANN} calls 5 (bomb pot bet)"]


def test_a_bomb_pot():
    play = [f"{BOB} bets 10", f"{CY} folds", f"{ANN} folds", f"Uncalled bet of 10 returned to {BOB}"]
    hand = clean(log(START, STACKS, *BOMB, "Flop:  [2♣, 7♦, 10♥]", *play, f"{BOB} collected 15 from pot", END))
    assert hand.document["game"]["bomb_pot"]


def test_other_games_are_unsupported():
    pineapple = START.replace("Texas Hold'em", "Pineapple")
    assert outcomes(log(pineapple, STACKS, END)) == ["unsupported"]


def test_a_short_big_blind_is_of_the_size_last_announced():
    stacks, announced = STACKS.replace(f"{CY} (100)", f"{CY} (1)"), "The game's big blind was changed from 2 to 3."
    hand = only(
        log(announced, START, stacks, BLINDS[0], f"{CY} posts a big blind of 1 and go all in ", f"{ANN} calls 3")
    )
    assert (hand.outcome, hand.document["game"]["big_blind"]) == ("incomplete", 3)


def test_a_bounty_is_paid_outside_the_pot():
    bounty = [f"{ANN} paid 10 for the 7-2 bounty to {CY}", f"{CY} collected 10 from the 7-2 bounty"]
    hand = clean(log(START, STACKS, *BLINDS, *WALK, *bounty, END))
    assert hand.document["metadata"]["restacked"] == ["Ann @ a1", "Cy @ c3"]


def test_there_is_no_rake_to_hide_a_chip_in():
    assert only(log(START, STACKS, *BLINDS, *WALK[:3], f"{CY} collected 1 from pot", END)).outcome == "mismatched"


def test_an_unknown_deed_with_an_amount_is_unreadable_at_its_line():
    hand = only(log(START, STACKS, *BLINDS, f"{ANN} wagers 7", *WALK, END))
    assert (hand.outcome, hand.error[:7]) == ("unreadable", "line 7:")


def test_a_raise_to_the_bet_is_illegal_while_somebody_could_put_in_more():
    assert only(log(START, STACKS, *BLINDS, f"{ANN} raises to 6", f"{BOB} raises to 6")).outcome == "illegal"


def test_a_call_that_adds_nothing_to_a_raise_is_no_check():
    hand = only(log(START, STACKS, *BLINDS, f"{ANN} raises to 6", f"{BOB} folds", f"{CY} calls 2"))
    assert (hand.outcome, hand.habits) == ("illegal", [])


def test_a_silent_player_is_left_out_only_between_the_button_and_the_blinds():
    stacks = f'Player stacks: #1 {ANN} (100) | #{{}} "Di @ d4" (100) | #3 {BOB} (100) | #4 {CY} (100)'
    assert "waiting-seat" in clean(log(START, stacks.format(2), *BLINDS, *WALK, END)).habits
    assert only(log(START, stacks.format(5), *BLINDS, *WALK, END)).outcome == "illegal"


def test_a_game_restarts_when_fewer_than_two_players_stay():
    hand = [START, STACKS, *BLINDS, *WALK, END]
    leaves = [f"The player {name} stand up with the stack of 100." for name in (ANN, BOB)]
    assert [each.record.restarted for each in audit(log(*hand, leaves[0], *hand, *leaves, *hand))] == [0, 0, 1]


def test_a_time_that_another_program_spelt_names_the_same_table():
    respelt = saved([HEADING, *([entry, at.replace("T", " ").replace("Z", "000+00:00"), n] for entry, at, n in ROWS)])
    assert audit(respelt)[0].record.table == audit(example("pokernow"))[0].record.table


def test_logs_of_the_same_hour_that_are_joined_without_a_heading_stay_apart():
    other = [[entry, at, str(int(order) + 50)] for entry, at, order in ROWS]
    assert outcomes(saved([HEADING, *ROWS, *other])) == ["clean"] * 4


def test_a_row_whose_order_is_damaged_keeps_its_place():
    rows = [[entry, at, "00" if " calls 30" in entry else order] for entry, at, order in ROWS]
    assert results(saved([HEADING, *rows])) == results(example("pokernow"))


def test_a_move_to_another_table_before_the_first_hand_is_no_lost_hand():
    assert outcomes(log(f"{ANN} will be playing on table #2 (ID: x).", START, STACKS, *BLINDS, *WALK, END)) == ["clean"]
