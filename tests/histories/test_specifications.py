"""The corners of the PHH and Open Hand History specifications."""

import json

import pytest

from tests.histories.reading import audit, clean, legal, ohh_text, only, phh_text

CHECKS = "p2 cc, p3 cc"
DEALT = "d dh p1 ????, d dh p2 AsAd, d dh p3 KsKd"
TO_SHOWDOWN = f"{DEALT}, p3 cc, p1 f, p2 cc, d db 2c7d9h, {CHECKS}, d db Js, {CHECKS}, d db 3s, {CHECKS}"
POSTS = "Preflop: Bob Post SB 1, Cy Post BB 2"


def test_letter_case_does_not_matter_in_phh():
    assert legal(phh_text("P3 F, p1 F", variant="'nt'")).ruling == legal(phh_text("p3 f, p1 f")).ruling
    assert only(phh_text("p3 f", variant="'po'")).document["game"]["variant"] == "omaha"


@pytest.mark.parametrize(("shown", "winner"), [("????", "p3"), ("As??", "p3"), ("-", "p2")])
def test_a_hand_that_is_not_shown_cannot_win_though_it_is_known(shown, winner):
    hand = legal(phh_text(f"{TO_SHOWDOWN}, p2 sm {shown}, p3 sm KsKd"))
    assert (hand.won, hand.habits) == ({winner: 5}, ["unshown-mucked"] if winner == "p3" else [])


@pytest.mark.parametrize(
    "play",
    [
        f"p3 cc, p1 f, p2 cc, d db 2c7d9h, d db 4c5d6h, {CHECKS}, d db Js, d db Qs, {CHECKS}, d db 3s, d db 4s",
        "p3 cc, p1 f, p2 cc, d db 2c7d9h4c5d6h, p2 cbr 2, p3 f",
        "p3 cbr 200, p1 f, p2 cc, d db 2c7d9h, d db 4c5d6h, d db Js, d db Qs, d db 3s, d db 4s",
    ],
)
def test_two_boards_side_by_side_are_a_double_board(play):
    hand = only(phh_text(play))
    assert (hand.outcome, hand.document["game"]["double_board"]) == ("incomplete", True)
    assert [board[:3] for board in hand.document["boards"]] == [["2c", "7d", "9h"], ["4c", "5d", "6h"]]


def test_a_second_board_after_the_betting_on_the_first_is_not_judged():
    assert only(phh_text(f"{TO_SHOWDOWN}, d db 4c5d6hQs4s")).outcome == "unsupported"


def test_a_sixth_card_is_still_a_fault():
    assert only(phh_text(f"{TO_SHOWDOWN}, d db 4c")).outcome == "illegal"


@pytest.mark.parametrize(
    ("blinds", "play", "won"),
    [
        ([2, 3, 5, 0], "p4 cbr 10, p1 f, p2 f, p3 f", {"p4": 15}),
        ([1, 2, 2, 0], "p4 f, p1 f, p2 f", {"p3": 5}),
        ([1, 2, 0, 2], "p3 f, p4 cbr 4, p1 f, p2 f", {"p4": 5}),
        ([1, 2, 8, 4], "p4 f, p1 f, p2 f", {"p3": 11}),
    ],
)
def test_forced_bets_of_any_size_and_order(blinds, play, won):
    text = phh_text(play, blinds_or_straddles=blinds, antes=[0] * 4, starting_stacks=[200] * 4, min_bet=max(blinds))
    assert legal(text).won == won


@pytest.mark.parametrize("blinds", [[1, 0, 2], [2, 1, 0]])
def test_blinds_in_other_seats_are_no_fault(blinds):
    assert only(phh_text("p1 f, p2 f", blinds_or_straddles=blinds)).outcome == "unsupported"


@pytest.mark.parametrize(("last", "rules"), [("p1 f", []), ("p1 cbr 12", ["limit.cap"])])
def test_fixed_limit_allows_four_raises(last, rules):
    play = f"p3 cbr 4, p1 cbr 6, p2 cbr 8, p3 cbr 10, {last}"
    assert only(phh_text(play, variant="'FT'", min_bet=None, small_bet=2, big_bet=4)).rules == rules


@pytest.mark.parametrize("table", ["", "[1]\n"])
@pytest.mark.parametrize(
    "value", ['"""\n[Table]\nvariant = x\n"""', "'''\n[2]\nvariant = '[\n'''", "[\n[1]\n]", '[ # one\n["a"]\n]', "'['"]
)
@pytest.mark.parametrize("first", [True, False])
def test_a_value_of_several_lines_starts_no_hand(table, value, first):
    hand, note = phh_text("p3 f, p1 f"), f"_raw = {value}\n"
    text = table + (note + hand if first else hand + note)
    assert [each.outcome for each in audit(text * 2)] == ["incomplete"] * 2


def test_an_array_that_is_never_closed_spoils_no_other_hand():
    hand = "[1]\n" + phh_text("p3 f, p1 f")
    assert [each.outcome for each in audit(hand + "_x = [1,\n" + hand)] == ["unreadable", "incomplete"]


@pytest.mark.parametrize("venue", [None, "'Home'"])
@pytest.mark.parametrize(
    ("shares", "outcome"), [([100 + 1 / 3] * 3, "clean"), ([100.334, 100.33333333, 100.33266667], "mismatched")]
)
@pytest.mark.parametrize("earlier", [0, 1 / 3])
def test_a_pot_split_into_exact_thirds(venue, shares, outcome, earlier):
    checks = "p2 cc, p3 cc, p4 cc"
    play = (
        f"p3 cc, p4 cc, p1 f, p2 cc, d db AsKsQs, {checks}, d db Js, {checks}, d db Ts, {checks},"
        "p2 sm 2c3d, p3 sm 4c5d, p4 sm 6c7d"
    )
    table = {"antes": [0] * 4, "blinds_or_straddles": [1, 2, 0, 0], "starting_stacks": [100, *[100 + earlier] * 3]}
    hand = only(phh_text(play, finishing_stacks=[99, *(share + earlier for share in shares)], venue=venue, **table))
    assert (hand.outcome, hand.habits) == (outcome, ["exact-shares"] if outcome == "clean" else [])


@pytest.mark.parametrize(("call", "outcome"), [(4.3000002, "clean"), (4.29999, "clean"), (4.299, "illegal")])
def test_the_noise_of_floats_is_rounded_away(call, outcome):
    rounds = [f"{POSTS}, Ann Raise 6.3, Bob Fold, Cy Call {call}", "Flop 2c 7d 9h: Cy Bet 2, Ann Fold"]
    hand = only(ohh_text(rounds, [(13.600001, 0, {"Cy": 13.599999})]))
    assert (hand.outcome, hand.habits) == (outcome, ["float-noise"])


def test_float_noise_in_phh():
    hand = clean(phh_text("p3 cbr 6.3000002, p1 f, p2 f", finishing_stacks=[199, 198, 202.99998]))
    assert (hand.won, hand.habits) == ({"p3": 5}, ["float-noise"])


def test_stacks_that_really_are_that_fine_are_left_alone():
    hand = clean(ohh_text([f"{POSTS}, Ann Fold, Bob Fold"], [(2, 0, {"Cy": 2})], stacks=(200.00001, 200, 200)))
    assert (hand.ruling["players"][0]["final_stack"], hand.habits) == (200.00001, [])


@pytest.mark.parametrize(("antes", "pot"), [("Ann Post Ante 1", 3), ("Cy Post Ante 2", 4)])
def test_the_stated_ante_is_the_one_due(antes, pot):
    rounds = [f"Preflop: {antes}, Bob Post SB 1, Cy Post BB 2, Ann Fold, Bob Fold"]
    assert only(ohh_text(rounds, [(pot, 0, {"Cy": pot})], ante_amount=1)).outcome == "illegal"


@pytest.mark.parametrize(("amount", "habits"), [(3, []), (4, ["street-totals"])])
def test_a_straddle_from_the_small_blind_adds_to_it(amount, habits):
    rounds = [f"{POSTS}, Bob Straddle {amount}, Cy Fold, Ann Call 4, Bob Check", "Flop 2c 7d 9h: Bob Bet 9, Ann Fold"]
    hand = clean(ohh_text(rounds, [(10, 0, {"Bob": 10})]))
    assert (hand.document["posts"][-1]["amount"], hand.habits) == (4, [*habits, "straddle-anywhere"])


def test_rounds_go_by_their_ids():
    text = ohh_text(
        [f"{POSTS}, Ann Call 2, Bob Fold, Cy Check", "Flop 2c 7d 9h: Cy Bet 2, Ann Fold"], [(5, 0, {"Cy": 5})]
    )
    hand = json.loads(text)
    hand["ohh"]["rounds"] = [{"id": id, **round} for id, round in enumerate(hand["ohh"]["rounds"], 9)][::-1]
    assert clean(json.dumps(hand)).ruling == clean(text).ruling


@pytest.mark.parametrize(
    ("sizes", "wrong"),
    [((60, 360), []), ((420,), []), ((400, 20), [("pots", None)] * 2), ((61, 359), [("pots", None)] * 2)],
)
def test_the_size_of_each_pot_is_checked(sizes, wrong):
    rounds = [
        f"{POSTS}, Ann Raise 200, Bob Call 19, Cy Call 198",
        *("Flop 2c 7d 9h:", "Turn Js:", "River 3s:"),
        "Showdown: Ann Shows Cards As Ad, Bob Shows Cards Ks Kd, Cy Shows Cards Qs Qd",
    ]
    text = ohh_text(rounds, [(size, 0, {"Ann": size}) for size in sizes], stacks=(200, 20, 200))
    assert only(text).discrepancies == wrong
