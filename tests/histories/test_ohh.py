"""Open Hand History. Ann has the button, and Bob and Cy post 1 and 2."""

import json

import pytest

from tests.histories.reading import audit, clean, edited, ohh_text, only, outcomes

BLINDS = "Preflop: Bob Post SB 1, Cy Post BB 2"
STEAL = [f"{BLINDS}, Ann Raise 6, Bob Fold, Cy Fold"]
HAND = ohh_text(STEAL, [(5, 0, {"Ann": 5})])
ALL_IN = f"{BLINDS}, Ann Raise 200, Bob Fold, Cy Call 198"
BOARD = ["Flop 2c 7d 9h:", "Turn Js:", "River 3c:"]
SHOWDOWN = "Showdown: Ann Shows Cards As Ah, Cy Shows Cards Ks Kh"


def changed(text, change):
    hand = json.loads(text)
    change(hand["ohh"])
    return json.dumps(hand)


@pytest.mark.parametrize(
    "layout",
    [
        f"{HAND}\n{HAND}\n",
        f"{HAND}{HAND}",
        f"[{HAND}, {HAND}]",
        f'{{"hands": [{HAND}, {HAND}]}}',
        (json.dumps(json.loads(HAND), indent=2) + "\n\n") * 2,
        (json.dumps(json.loads(HAND)["ohh"]) + "\n") * 2,
    ],
    ids=["lines", "in a row", "array", "wrapped", "indented", "bare"],
)
def test_layouts(layout):
    assert outcomes(layout) == ["clean", "clean"]


def test_a_broken_object_spoils_no_other():
    pretty = json.dumps(json.loads(HAND), indent=2) + "\n"
    assert outcomes(pretty + pretty[:300] + "\n" + pretty + pretty[:300]) == ["clean", "unreadable"] * 2


def test_amounts_are_the_chips_added():
    hand = clean(ohh_text([f"{BLINDS}, Ann Raise 6, Bob Raise 19, Cy Fold, Ann Fold"], [(14, 0, {"Bob": 14})]))
    assert hand.ruling["actions"][1]["amount"] == 20


@pytest.mark.parametrize(("call", "opening"), [(14, "Bet"), (20, "Raise")])
def test_street_totals_are_read_where_nothing_else_adds_up(call, opening):
    rounds = [
        f"{BLINDS}, Ann Raise 6, Bob Raise 20, Cy Fold, Ann Call {call}",
        f"Flop 2c 7d 9h: Bob {opening} 9, Ann Fold",
    ]
    assert clean(ohh_text(rounds, [(42, 0, {"Bob": 42})])).ruling["actions"][1]["amount"] == 20


def test_a_short_call_is_not_explained_away():
    rounds = [f"{BLINDS}, Ann Raise 6, Bob Fold, Cy Call 3", "Flop 2c 7d 9h: Cy Bet 9, Ann Fold"]
    assert only(ohh_text(rounds, [(12, 0, {"Cy": 12})])).rules == ["call.amount"]


def test_an_uncalled_bet_left_in_the_pot():
    assert clean(ohh_text(STEAL, [(9, 1, {"Ann": 8})])).won == {"Ann": 4}


def test_float_noise_and_numbers_in_strings():
    text = edited(HAND, '"amount": 6.0', '"amount": 6.000000000000001', '"dealer_seat": 1', '"dealer_seat": "1"')
    assert clean(text.replace('"cards": []', '"cards": ""')).document == clean(HAND).document


def test_ids_written_as_floats():
    assert clean(edited(HAND, '"id": 1,', '"id": 1.0,')).document == clean(HAND).document


def test_a_small_blind_that_only_its_post_states():
    assert clean(edited(HAND, '"small_blind_amount": 1, ', "")).document == clean(HAND).document


def test_seats_from_zero():
    def renumber(hand):
        hand["dealer_seat"] = 0
        for player in hand["players"]:
            player["seat"] -= 1

    assert clean(changed(HAND, renumber)).document == clean(HAND).document


def test_a_player_sitting_out_is_not_dealt_in():
    absent = {"id": 9, "seat": 4, "name": "Dee", "starting_stack": 50, "is_sitting_out": True}
    assert len(clean(changed(HAND, lambda hand: hand["players"].append(absent))).ruling["players"]) == 3


def test_masked_names_that_collide():
    assert clean(edited(HAND, '"Bob"', '"Ann"')).document["players"][1]["name"] == "Ann (seat 2)"


@pytest.mark.parametrize(
    ("play", "pot", "posts"),
    [
        ("Ann Straddle 4, Bob Fold, Cy Fold", 5, [("Ann", "straddle", 4)]),
        (
            "Ann Post Dead 1, Ann Post Extra Blind 2, Ann Raise 4, Bob Fold, Cy Fold",
            6,
            [("Ann", "dead", 1), ("Ann", "live", 2)],
        ),
        ("House Add to Pot 10, Ann Raise 6, Bob Fold, Cy Fold", 15, []),
        ("Ann Added Chips 50, Ann Raise 6, Bob Fold, Bob Stands Up, Cy Fold", 5, []),
    ],
)
def test_posts_and_other_chips(play, pot, posts):
    assert clean(ohh_text([f"{BLINDS}, {play}"], [(pot, 0, {"Ann": pot})])).posts[2:] == posts


def test_a_bomb_pot():
    rounds = [
        "Preflop: Ann Post Ante 5, Bob Post Ante 5, Cy Post Ante 5",
        "Flop 2c 7d 9h: Bob Bet 4, Cy Fold, Ann Fold",
    ]
    assert clean(ohh_text(rounds, [(15, 0, {"Bob": 15})], flags=["Bomb_Pot"])).document["game"]["bomb_pot"] is True


@pytest.mark.parametrize(("bet_type", "rules"), [("NL", []), ("No Limit", []), ("PL", []), ("FL", ["limit.fixed"])])
def test_betting_structures(bet_type, rules):
    assert only(edited(HAND, '"NL"', f'"{bet_type}"')).rules == rules


def test_a_cap():
    rounds = [f"{BLINDS}, Ann Raise 40, Bob Fold, Cy Call 38", *BOARD, SHOWDOWN]
    text = ohh_text(rounds, [(81, 0, {"Ann": 81})], bet_limit={"bet_type": "NL", "bet_cap": 40})
    assert clean(text).document["game"]["cap"] == 40


def test_rake_and_jackpot_pot_by_pot():
    rounds = [f"{BLINDS}, Ann Raise 50, Bob Raise 199, Cy Call 198", *BOARD, f"{SHOWDOWN}, Bob Shows Cards Qs Qh"]
    text = ohh_text(rounds, [(150, 1, {"Ann": 148}), (300, 2, {"Cy": 298})], stacks=(50, 200, 200))
    hand = clean(changed(text, lambda hand: hand["pots"][0].update(jackpot=1)))
    assert [pot["rake"] for pot in hand.ruling["pots"]] == [2, 2]


def test_a_showdown_before_the_flop_and_a_second_run():
    rounds = [ALL_IN, SHOWDOWN, *BOARD, "Flop Kc 4d 8h:", "Turn 2s:", "River 6c:"]
    assert clean(ohh_text(rounds, [(401, 1, {"Ann": 200, "Cy": 200})])).document["boards"][1][0] == "Kc"


def test_rounds_that_repeat_the_earlier_cards():
    rounds = [ALL_IN, "Flop 2c 7d 9h:", "Turn 2c 7d 9h Js:", "River 2c 7d 9h Js 3c:", SHOWDOWN]
    assert clean(ohh_text(rounds, [(401, 0, {"Ann": 401})])).document["board"] == ["2c", "7d", "9h", "Js", "3c"]


def test_a_loser_whose_cards_are_not_recorded_has_mucked():
    rounds = [ALL_IN, *BOARD, "Showdown: Ann Shows Cards As Ah"]
    assert clean(ohh_text(rounds, [(401, 0, {"Ann": 401})])).document["actions"][-1] == {
        "player": "Cy",
        "action": "muck",
    }


def test_a_cashed_out_winner_is_judged_as_if_paid():
    text = ohh_text([ALL_IN, *BOARD, SHOWDOWN], [(401, 3, {"Ann": 0})])
    assert clean(edited(text, '"win_amount": 0', '"win_amount": 0, "cashout_amount": 320')).won == {"Ann": 398}


def test_a_hand_with_no_pots_is_incomplete():
    assert only(ohh_text(STEAL, [])).outcome == "incomplete"


def test_action_numbers_that_contradict_the_order():
    def misnumber(hand):
        for action, number in zip(hand["rounds"][0]["actions"], [1, 2, 3, 5, 4], strict=True):
            action["action_number"] = number

    assert "/ohh/rounds/0/actions/4/action_number is lower" in only(changed(HAND, misnumber)).error


@pytest.mark.parametrize(
    ("old", "new", "outcome", "error"),
    [
        ('"Holdem"', '"Stud"', "unsupported", "Stud is not a game that is refereed"),
        ('"Raise"', '"Shove"', "unreadable", "line 1: /ohh/rounds/0/actions/2/action is 'Shove', which is not known"),
        ('"id": 0', '"id": 7', "unreadable", "line 1: /ohh/rounds/0/actions/2/player_id is '0', the id of no player"),
        ('"dealer_seat": 1, ', "", "unreadable", "line 1: /ohh/dealer_seat is missing"),
    ],
)
def test_what_cannot_be_judged_is_named(old, new, outcome, error):
    hand, neighbour = audit(f"{edited(HAND, old, new)}\n{HAND}")
    assert (hand.outcome, hand.error, neighbour.outcome) == (outcome, error, "clean")


@pytest.mark.parametrize(
    ("labels", "outcome"),
    [
        ({"site_name": "Poker Now"}, "clean"),
        (
            {"site_name": "PokerStars", "game_number": "1773518412411", "start_date_utc": "2026-03-14T20:00:12Z"},
            "clean",
        ),
        ({"site_name": "PokerStars", "game_number": "1773518412411"}, "illegal"),
    ],
)
def test_pokernows_wordings_are_read_only_in_what_came_from_it(labels, outcome):
    rounds = [
        "Preflop: Bob Post SB 1, Cy Post BB 2, Ann Call 2, Bob Fold, Cy Call 0",
        "Flop 2c 3d 4h: Cy Bet 2, Ann Fold",
    ]
    assert only(ohh_text(rounds, [(5, 0, {"Cy": 5})], **labels)).outcome == outcome


def test_a_converters_stale_button_is_moved_to_the_blinds():
    walk = ["Preflop: Cy Post SB 1, Ann Post BB 2, Bob Fold, Cy Fold"], [(2, 0, {"Ann": 2})]
    converted = only(ohh_text(*walk, site_name="PokerStars", table_name="pglExampleGame0123456789a"))
    assert (converted.outcome, set(converted.habits)) == ("clean", {"from-pokernow", "button-from-blinds"})
    assert only(ohh_text(*walk, site_name="PokerStars", table_name="Aludra")).outcome == "illegal"
