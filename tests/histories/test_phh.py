"""Poker Hand History. Unless a test says otherwise p1 and p2 post 1 and 2, and all have 200."""

from random import Random

import pytest

from holdem_referee.histories.formats.phh.tables import parse_plain, parse_toml
from tests.histories.reading import audit, clean, edited, legal, only, outcomes, phh_text

DEALT = "d dh p1 QsQh, d dh p2 KsKh, d dh p3 AsAh"
STEAL = "p3 cbr 6, p1 f, p2 f"
BOARD = "d db 2c7d9h, d db Js, d db 3c"
ALL_IN = "p3 cbr 200, p1 f, p2 cc"
FOUR = {"antes": [0] * 4, "starting_stacks": [200] * 4}
HAND = phh_text(STEAL, finishing_stacks=[199, 198, 203])


def test_a_hand_is_translated_in_full():
    fields = {"hand": 7, "table": "'T'", "year": 2026, "month": 1, "day": 2, "time": "03:04:05", "seats": [5, 9, 2]}
    text = phh_text(f"d dh p3 AsAh, {STEAL}", players=["Bob", "Cy", "Ann"], finishing_stacks=[199, 198, 203], **fields)
    assert clean(text).document == {
        "id": "7",
        "metadata": {"table": "T", "time": "2026-01-02T03:04:05"},
        "rules": {"profile": "online"},
        "game": {"betting": "no_limit", "small_blind": 1, "big_blind": 2},
        "button": 2,
        "players": [
            {"name": "Bob", "stack": 200, "seat": 5},
            {"name": "Cy", "stack": 200, "seat": 9},
            {"name": "Ann", "stack": 200, "seat": 2, "cards": ["As", "Ah"]},
        ],
        "actions": [
            {"player": "Ann", "action": "bet_or_raise", "amount": 6, "street": "preflop"},
            {"player": "Bob", "action": "fold", "street": "preflop"},
            {"player": "Cy", "action": "fold", "street": "preflop"},
        ],
        "claimed": {"final_stacks": {"Bob": 199, "Cy": 198, "Ann": 203}},
    }


def test_commentary_spaces_and_no_ops():
    actions = ["  p3   cbr 6 # a steal", "", "# the dealer coughs", "p1 f #", "p2 f "]
    assert legal(phh_text("", actions=actions)).document == legal(phh_text(STEAL)).document


@pytest.mark.parametrize("form", ["[{}]\n", '["hand {}"]  # a comment\n', "[[hands]]\n", "# joined file {}\n"])
def test_many_hands_in_a_file(form):
    hands = audit("".join(form.format(number) + HAND for number in range(3)))
    assert [hand.outcome for hand in hands] == ["clean"] * 3
    assert hands[2].record.line - hands[1].record.line == 8


def test_joined_files_whose_first_field_is_not_the_variant():
    assert outcomes(f"author = 'A'\n{HAND}\n" * 2) == ["clean", "clean"]


def test_broken_toml_spoils_one_hand_and_names_its_line():
    hands = audit(f"[1]\n{HAND}[2]\n{edited(HAND, 'min_bet = 2', 'min_bet = = 2')}[3]\n{HAND}")
    assert [hand.outcome for hand in hands] == ["clean", "unreadable", "clean"]
    assert hands[1].error.startswith("line 13: not valid TOML")


@pytest.mark.parametrize(
    ("fields", "error"),
    [
        ({"min_bet": None}, "line 1: the hand has no min_bet"),
        ({"antes": [0, 0]}, "line 1: antes has 2 entries for 3 players"),
        ({"starting_stacks": [200, -1, 200]}, "line 1: each of starting_stacks must be an amount"),
        ({"starting_stacks": "[200, nan, 200]"}, "line 1: each of starting_stacks must be an amount"),
        ({"actions": ["p4 f"]}, "line 6: cannot read the action 'p4 f': there are only 3 players"),
        ({"actions": ["p3 sd"]}, "line 6: cannot read the action 'p3 sd': it is not one of a game with a flop"),
        ({"actions": ["p3 cbr"]}, "line 6: cannot read the action 'p3 cbr': it is not one of a game with a flop"),
        ({"actions": ["d db 2c7d9"]}, "line 6: cannot read the action 'd db 2c7d9': '9' is not a card"),
    ],
)
def test_what_cannot_be_read_is_named(fields, error):
    assert only(phh_text(STEAL, **fields)).error.startswith(error)


@pytest.mark.parametrize(("variant", "named"), [("FR", "Razz"), ("FB", "Badugi"), ("XYZ", "The variant 'XYZ'")])
def test_other_variants(variant, named):
    hand = only(phh_text(STEAL, variant=repr(variant)))
    assert (hand.outcome, hand.error) == ("unsupported", f"{named} is not a game that is refereed")


def test_heads_up_the_blinds_and_antes_are_reversed():
    hand = legal(phh_text("p2 f", antes=[0, 3], blinds_or_straddles=[1, 2], starting_stacks=[200, 200]))
    assert hand.posts == [("p2", "small_blind", 1), ("p1", "big_blind", 2), ("p1", "ante", 3)]


def test_fixed_limit():
    stakes = {"variant": "'FT'", "min_bet": None, "small_bet": 2, "big_bet": 4}
    assert legal(phh_text("p3 cbr 4, p1 f, p2 f", **stakes)).won == {"p3": 5}
    assert only(phh_text(STEAL, **stakes)).rules == ["limit.fixed"]


@pytest.mark.parametrize(
    ("blinds", "actions", "last_post"),
    [
        ([1, 2, 4, 0], "p4 f, p1 f, p2 f", ("p3", "straddle", 4)),
        ([1, 2, 4, 8], "p1 f, p2 f, p3 f", ("p4", "straddle", 8)),
        ([1, 2, 0, 4], "p1 f, p2 f, p3 f", ("p4", "straddle", 4)),
        ([1, 2, 0, -2], "p3 f, p4 cbr 6, p1 f, p2 f", ("p4", "live", 2)),
        ([2, 0, 0, 0], "p2 f, p3 f, p4 f", ("p1", "big_blind", 2)),
    ],
)
def test_straddles_posts_and_a_lone_big_blind(blinds, actions, last_post):
    assert legal(phh_text(actions, blinds_or_straddles=blinds, **FOUR)).posts[-1] == last_post


def test_a_button_ante_is_dead_money():
    assert clean(phh_text(STEAL, antes=[0, 0, 5], finishing_stacks=[199, 198, 203])).posts[-1] == ("p3", "dead", 5)


@pytest.mark.parametrize(("trimmed", "finishing"), [("true", [195, 202, 3]), ("false", [195, 194, 11])])
def test_what_a_player_short_of_the_ante_can_win(trimmed, finishing):
    fields = {"antes": [5, 5, 5], "starting_stacks": [201, 198, 1], "ante_trimming_status": trimmed}
    assert clean(phh_text(f"{DEALT}, p1 f, {BOARD}", finishing_stacks=finishing, **fields)).won["p3"] == finishing[2]


def test_a_short_big_blind_pays_the_ante_first():
    fields = {"antes": [0, 2, 0], "starting_stacks": [200, 3, 200], "finishing_stacks": [199, 0, 204]}
    assert ("p2", "big_blind", 1) in clean(phh_text(f"{DEALT}, p3 cc, p1 f, {BOARD}", **fields)).posts


def test_a_straddle_is_cut_to_what_the_ante_left():
    fields = {"antes": [1, 1, 1], "blinds_or_straddles": [1, 2, 4], "starting_stacks": [200, 200, 4]}
    assert legal(phh_text("p1 f, p2 f", **fields)).posts[-1] == ("p3", "straddle", 3)


def test_a_bomb_pot():
    hand = legal(phh_text("d db 2c7d9h, p1 cbr 4, p2 f, p3 f", antes=[5, 5, 5], blinds_or_straddles=[0, 0, 0]))
    assert hand.won == {"p1": 15}


def test_unknown_stacks_and_names():
    hand = legal(phh_text(STEAL, starting_stacks="[inf, inf, 200]", players=["", "Jo", "Jo"], winnings=[0, 0, 0]))
    assert hand.document["players"] == [
        {"name": "p1", "seat": 1},
        {"name": "Jo (p2)", "seat": 2},
        {"name": "Jo (p3)", "seat": 3, "stack": 200},
    ]
    assert "claimed" not in hand.document


@pytest.mark.parametrize(
    ("actions", "winner"),
    [
        (f"{DEALT}, {ALL_IN}, p3 sm -, p2 sm -, {BOARD}", "p3"),
        (f"{DEALT}, {ALL_IN}, {BOARD}, p3 sm, p2 sm KsKh", "p2"),
        (f"d dh p2 ????, d dh p3 ????, {ALL_IN}, p3 sm ????, p2 sm ????, {BOARD}, p3 sm AsAh, p2 sm KsKh", "p3"),
        (f"d dh p2 ????, d dh p3 ????, {ALL_IN}, {BOARD}, p3 sm ??As, p2 sm KsKh", "p2"),
    ],
)
def test_showing_and_mucking(actions, winner):
    assert legal(phh_text(actions)).won == {winner: 401}


def test_run_twice():
    hand = legal(phh_text(f"{DEALT}, {ALL_IN}, {BOARD}, d db Kc4d8h, d db 2s, d db 6c"))
    assert hand.won == {"p2": 200, "p3": 201}


def test_a_chip_split_in_half():
    actions = f"d dh p2 AdAc, d dh p3 AsAh, {ALL_IN}, {BOARD}"
    assert clean(phh_text(actions, finishing_stacks=[199, 200.5, 200.5])).ruling["chip"] == 0.5


def test_a_partial_history_is_incomplete():
    assert only(phh_text("p3 cbr 6", finishing_stacks=[199, 198, 194])).outcome == "incomplete"


@pytest.mark.parametrize(
    ("result", "outcome"),
    [
        ({"finishing_stacks": [199, 198, 202]}, "mismatched"),
        ({"finishing_stacks": [199, 198, 202], "currency": "'USD'"}, "clean"),
        ({"winnings": [0, 0, 4]}, "clean"),
        ({"winnings": [0, 0, 3]}, "mismatched"),
        ({"winnings": [0, 0, 6]}, "mismatched"),
        ({"winnings": [0, 0, 4], "finishing_stacks": [199, 198, 203]}, "mismatched"),
        ({"winnings": [0, 5, 0]}, "mismatched"),
    ],
)
def test_missing_chips_are_rake_only_in_a_cash_game_and_up_to_a_quarter_of_the_pot(result, outcome):
    assert only(phh_text(STEAL, **result)).outcome == outcome


def test_winnings_that_hold_the_uncalled_bet():
    assert clean(phh_text(STEAL, winnings=[0, 0, 9])).won == {"p3": 5}
    assert clean(phh_text(STEAL, winnings=[0, 0, 8.75], venue="'PartyPoker'")).ruling["rake"] == 0.25
    assert only(phh_text(STEAL, winnings=[0, 0, 8.75])).outcome == "mismatched"


_PIECES = ["1", "0", "01", "-", ".", ".5", "e3", "'", "'a'", "[", "]", ",", " ", "true", "null", "}", "#", "\n", "b = "]


def test_the_short_cut_reads_nothing_otherwise_than_toml_does():
    chance = Random(0)
    for _ in range(5000):
        text = f"a = {''.join(chance.choices(_PIECES, k=chance.randint(0, 6)))}\n"
        assert (fields := parse_plain(text)) is None or fields == parse_toml(text)
