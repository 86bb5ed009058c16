"""What holds whatever the dealer does wrong, and whenever it is noticed."""

import json
import re
from collections import Counter
from functools import cache
from random import Random

import pytest
from click.testing import CliRunner

from holdem_referee import InvalidDocument, adjudicate, seat, views
from holdem_referee.cards.notation import DECK
from holdem_referee.cli import main
from holdem_referee.conformance.gherkin import referees
from holdem_referee.documents import judge
from holdem_referee.documents.schemas import FLOOR_CHOICES
from holdem_referee.reporting.story import story_text
from holdem_referee.rules.irregularities.wording import STEPS
from holdem_referee.scenarios.disputes import feature_heading, ruling_scenario
from holdem_referee.scenarios.reader import read_feature
from holdem_referee.scenarios.runner import run
from tests.core.careless import irregularity
from tests.core.dealer import from_a_deck
from tests.core.samples import any_hand, for_each, legal_hand
from tests.core.test_remedy import careless_hand
from tests.core.test_viewer import any_viewer, assert_blind_to_unseen_cards, cards_in

TABLE = {
    "game": {"big_blind": 2},
    "button": "Ann",
    "players": [{"name": n, "stack": 200} for n in ("Ann", "Bob", "Cy")],
}


@cache
def irregular_hand(seed):
    rng = Random(seed)
    while True:
        hand = careless_hand(seed % 250) if seed % 3 == 0 else legal_hand(seed)
        actions = [dict(action) for action in hand["actions"][: rng.choice([2, 6, 99, 99])]]
        for action in actions:
            if rng.random() < (0.5 if action["action"] == "chips" else 0.02):
                action["floor"] = rng.choice(FLOOR_CHOICES)
            if action["action"] in ("bet", "raise") and "chips" not in action and rng.random() < 0.1:
                action["amount"] = "pot"
        for _ in range(rng.choice([1, 1, 2, 3])):
            actions.insert(rng.randint(0, len(actions)), irregularity(rng, hand))
        hand = from_a_deck(hand) if rng.random() < 0.5 else hand
        hand = hand | {"actions": actions, "on_violation": rng.choice(["continue", "remedy", "remedy", "stop"])}
        hand |= {"rules": hand["rules"] | {"ask_runs": rng.random() < 0.3}}
        hand |= {"runs": 2} if "boards" not in hand and rng.random() < 0.1 else {}
        try:
            adjudicate(hand)
        except InvalidDocument:
            continue  # as for a burn on a street that was not reached
        return hand


def any_sample(seed):
    return (irregular_hand, any_hand, careless_hand)[seed % 3](seed // 3)


def test_the_samples_reach_most_remedies():
    steps = Counter(one.step for seed in range(400) for one in judge(irregular_hand(seed)).decisions)
    assert len(STEPS.keys() - steps.keys()) <= 4, steps


@for_each(irregular_hand, 400)
def test_chips_are_conserved(hand):
    ruling = adjudicate(hand)
    players, began = ruling["players"], [one["stack"] for one in hand["players"]]
    house = (
        0 if any(one["outcome"] == "void" for one in ruling["irregularities"]) else hand["game"].get("house_chips", 0)
    )
    assert [one["stack"] + one["contributed"] for one in players] == began
    assert ruling["pot"] == house + sum(one["contributed"] for one in players)
    assert ruling["pot"] == sum(pot["amount"] for pot in ruling["pots"]) + sum(one["bet"] for one in players)
    if ruling["status"] == "complete":
        assert sum(one["net"] for one in players) == house - ruling["rake"]
    if ruling["status"] == "void":
        assert [one["final_stack"] for one in players] == began
        assert (ruling["winners"], ruling["rake"], ruling["next"], ruling["showdown"]) == ([], 0, None, None)
    dead = {one["player"] for one in ruling["irregularities"] if one["outcome"] == "dead_hand"}
    assert not dead & {*ruling["winners"]}
    assert story_text(judge(hand)).count("Irregularity: ") == sum("kind" in action for action in hand["actions"])


@for_each(any_sample, 450)
def test_the_views_are_those_that_are_asked_for_one_by_one(hand):
    assert views(hand, include_options=True) == {
        "house": adjudicate(hand, include_options=True),
        "players": {one["name"]: adjudicate(hand, include_options=True, viewer=one["name"]) for one in hand["players"]},
        "spectator": adjudicate(hand, include_options=True, spectator=True),
    }


@for_each(irregular_hand, 400)
def test_a_view_has_no_card_that_was_not_face_up(hand):
    answer = views(hand)
    house = answer["house"]
    held = {one["name"]: set(one["cards"]) for one in house["players"]}
    exposed = [one for one in house["irregularities"] if one["kind"] == "exposed_card"]
    assert all(len(one["cards"]) <= 1 for one in exposed)
    public = {card for one in exposed for card in one["cards"]} | {card for board in house["boards"] for card in board}
    if house["status"] != "void":
        tabled = {one["player"] for one in house["actions"] if one["action"] == "show"}
        if house["showdown"] and (house["rules"]["auto_show"] or house["rules"]["all_in_hands_shown"]):
            tabled |= {*house["showdown"]["order"]}
        public |= {card for name in tabled for card in held[name]}
    if house["next"] and house["next"]["waiting_for"] == "runs":
        assert sum(card != "??" for card in house["boards"][0]) < 5
    for name, view in [(None, answer["spectator"]), *answer["players"].items()]:
        assert set(re.findall(r"\b[2-9TJQKA][cdhs]\b", json.dumps(view))) <= public | held.get(name, set())


@for_each(irregular_hand, 200)
def test_a_view_does_not_change_with_the_cards_that_are_not_in_it(hand, rng):
    assert_blind_to_unseen_cards(hand, any_viewer(hand, rng), rng)


def test_no_hand_is_turned_over_before_the_choice_of_runs():
    actions = [{"player": name, "action": "all_in"} for name in ("Ann", "Bob", "Cy")]
    hand = TABLE | {"rules": {"ask_runs": True, "all_in_hands_shown": True}, "deck": list(DECK), "actions": actions}
    assert not cards_in(views(hand)["spectator"])
    assert cards_in(views(hand | {"runs": 1})["spectator"]) >= set(DECK[:6])


@for_each(careless_hand, 300)
def test_all_that_a_skipped_player_is_offered_is_legal(hand):
    for cut in [one["action"] + 1 for one in adjudicate(hand)["violations"] if one["rule"] == "turn.order"][:1]:
        before = hand | {"actions": hand["actions"][:cut], "on_violation": "continue"}
        try:
            waiting = adjudicate(before)["next"]
        except InvalidDocument:
            continue  # a wager with no figure, which only `remedy` takes
        for options in filter(None, [waiting["options"], waiting["own_turn"]] if waiting else []):
            moves = [{"action": word} for word in ("fold", "check") if options[word]]
            moves += [{"action": "call", "amount": options["call"]["amount"]}] if options["call"] else []
            moves += [
                {"action": word, "amount": to} for word in ("bet", "raise") for to in (options[word] or {}).values()
            ]
            for move in moves:
                after = adjudicate(before | {"actions": [*before["actions"], move | {"player": waiting["player"]}]})
                assert after["actions"][-1]["verdict"] == "legal", move


@pytest.mark.parametrize(
    ("profile", "plays", "entry", "words"),
    [
        ("tda-2024", "Ann:all_in Bob:fold", {"player": "Ann"}, "but for the 198 that nobody has called. Cy has the"),
        ("tda-2024", "Ann:call Bob:all_in", {"player": "Bob"}, "but for the 198 that nobody has called. Play goes"),
        ("tda-2024", "Ann:call Bob:call", {"player": "Ann"}, "stay in the pot. Play goes on."),
        ("wsop-cash-2026", "Ann:all_in Bob:fold", {"player": "Ann"}, "stay in the pot. Cy has the only live hand"),
        ("tda-2024", "Ann:call Bob:call", {"street": "flop"}, "Finish the betting."),
        ("tda-2024", "Ann:call Bob:call Cy:check", {"street": "flop"}, "has since been finished"),
        ("tda-2024", "Ann:fold Bob:fold", {"street": "flop"}, "no more cards are needed. Cy has the only live hand"),
    ],
)
def test_a_remedy_says_what_is_left_to_do(profile, plays, entry, words):
    actions = [dict(zip(("player", "action"), play.split(":"), strict=True)) for play in plays.split()]
    kind = "early_card" if "street" in entry else "wrong_card_count"
    actions.append({"action": "irregularity", "kind": kind} | entry)
    [decision] = adjudicate(TABLE | {"rules": {"profile": profile}, "actions": actions})["irregularities"]
    assert words in decision["remedy"]


def test_a_void_hand_leaves_no_earlier_mistake_to_put_right():
    actions = [{"player": "Ann", "action": "raise", "amount": 3}, {"action": "irregularity", "kind": "fouled_deck"}]
    [violation] = adjudicate(TABLE | {"actions": actions})["violations"]
    assert "nothing to put right" in violation["remedy"]


def test_a_stopped_hand_lists_the_choices_and_rules_on_none():
    actions = [{"player": "Ann", "action": "all_in", "amount": 150}]
    [violation] = adjudicate(TABLE | {"actions": actions, "on_violation": "stop"})["violations"]
    assert violation["choices"] == ["chip_plays", "chip_out"]
    assert "as ruled here" not in violation["remedy"]


@for_each(any_sample, 750)
def test_a_remedy_is_decided_and_offers_just_what_is_in_options_or_choices(hand):
    ruling = adjudicate(hand)
    for one in ruling["irregularities"]:
        assert not re.search(r"\b(if|unless|either|may instead)\b", one["remedy"], re.IGNORECASE)
    for one in ruling["violations"]:
        remedy, options, choices = one["remedy"], one["options"], one["choices"]
        name = re.escape(one["player"] or "")
        assert not re.search(r"(if|unless|once) there (is|has been)|if the next card", remedy)
        is_open = re.search("The floor (decides|may instead)", remedy)
        assert bool(choices) == bool(is_open or re.search("The floor (let|holds|has ruled|counts|leaves)", remedy))
        if is_open:
            assert ("fold" in choices) == bool(re.search("may fold|hand dead", remedy))
            assert ("withdraw" in choices) == ("take the chips back" in remedy)
            assert ("chip_out" in choices) == ("left out" in remedy)
        if re.search(f"{name} must call \\S+ or fold|Hold {name} to a (call|check)|{name}, who may only call", remedy):
            assert not options["raise"]
        if re.search(f"{name} must call \\S+ or fold", remedy):
            assert options["call"]
            assert options["fold"]
        if size := re.search(r"^Make it (\d+) for everyone|of at least (\d+)\.", remedy):
            span = options["bet"] or options["raise"]
            assert int(size[1] or size[2]) in (span["min"], span["max"])


@for_each(careless_hand, 250)
def test_the_floor_may_make_each_choice_that_is_listed_and_no_other(hand):
    for one in adjudicate(hand)["violations"]:
        for choice in FLOOR_CHOICES if one["choices"] and one["rule"] != "turn.order" else one["choices"]:
            actions = [
                action | {"floor": choice} if at == one["action"] else action
                for at, action in enumerate(hand["actions"])
            ]
            try:
                ruling = adjudicate(hand | {"actions": actions})
            except InvalidDocument:
                continue  # the choice left somebody too few chips for what the record has them push
            refused = any(other["rule"] == "floor.choice" for other in ruling["violations"])
            assert refused == (choice not in one["choices"]), (one, choice)


@for_each(irregular_hand, 40)
def test_it_is_written_as_a_scenario_that_passes(hand):
    text = feature_heading("A dispute") + ruling_scenario(hand, "A hand")
    [scenario] = read_feature(text, "-")
    assert run(scenario, referees.built_in)[1:3] == ("passed", None), text


def test_there_is_a_limit_to_the_irregularities_in_a_hand():
    boxed = [{"action": "irregularity", "kind": "boxed_card"}]
    assert adjudicate(TABLE | {"actions": boxed * 30})["status"] == "void"
    with pytest.raises(InvalidDocument, match="/actions/30: A hand has at most 30"):
        adjudicate(TABLE | {"actions": boxed * 31})


def test_phh_refuses_it_by_name(tmp_path):
    file = tmp_path / "hand.json"
    file.write_text(json.dumps(TABLE | {"actions": [{"action": "irregularity", "kind": "boxed_card"}]}))
    assert "PHH cannot state a dealer's error" in CliRunner().invoke(main, ["convert", str(file), "--to", "phh"]).output


def test_early_actions_are_not_said_to_bind_while_a_skipped_player_can_still_free_them():
    players = [{"name": name, "stack": 200} for name in "ABCDEF"]
    actions = [{"player": "F", "action": "call"}, {"player": "A", "action": "call"}]
    hand = TABLE | {"players": players, "button": "A", "actions": actions, "on_violation": "remedy"}
    remedies = {
        profile: adjudicate(hand | {"rules": {"profile": profile}})["violations"][0]["remedy"]
        for profile in ("tda-2024", "wsop-cash-2026")
    }
    assert "the early actions bind" in remedies["tda-2024"]
    assert "the early actions bind" not in remedies["wsop-cash-2026"]


@pytest.mark.parametrize(("profile", "words"), [("tda-2024", "Burn one card"), ("wsop-cash-2026", "would have had")])
def test_a_missed_burn_that_the_deck_shows_gets_the_remedy_of_its_own_book(profile, words):
    actions = [{"player": name, "action": "check_or_call"} for name in ("Ann", "Bob", "Cy", "Bob")]
    hand = TABLE | {"rules": {"profile": profile}, "deck": list(DECK), "board": list(DECK[6:9]), "actions": actions}
    [violation] = adjudicate(hand)["violations"]
    assert words in violation["remedy"]


def test_a_void_hand_is_checked_for_its_refunds():
    hand = TABLE | {"actions": [{"action": "irregularity", "kind": "fouled_deck"}]}
    claimed = {"final_stacks": {"Ann": 200, "Bob": 200, "Cy": 198}}
    [wrong] = adjudicate(hand | {"claimed": claimed})["discrepancies"]
    assert (wrong["player"], wrong["actual"]) == ("Cy", 200)


@pytest.mark.parametrize(
    ("entry", "field"),
    [
        ({}, "kind"),
        ({"kind": "earthquake"}, "kind"),
        ({"kind": "exposed_card", "card": 1}, "player"),
        ({"kind": "exposed_card", "card": 1, "player": "Di"}, "player"),
        ({"kind": "exposed_card", "player": "Bob"}, "card"),
        ({"kind": "exposed_card", "player": "Bob", "card": 3}, "card"),
        ({"kind": "boxed_card", "card": 1}, "card"),
        ({"kind": "boxed_card", "amount": 1}, "amount"),
        ({"kind": "wrong_card_count", "player": "Bob", "count": 2}, "count"),
        ({"kind": "voided"}, "reason"),
        ({"kind": "early_card"}, "street"),
        ({"kind": "early_card", "street": "preflop"}, "street"),
        ({"kind": "no_burn", "street": "river"}, "street"),
        ({"kind": "extra_board_card", "street": "flop", "count": 3}, "count"),
        ({"action": "fold"}, "player"),
        ({"action": "fold", "player": "Ann", "kind": "voided"}, "kind"),
        ({"action": "fold", "player": "Ann", "floor": "mercy"}, "floor"),
        ({"action": "call", "player": "Ann", "amount": "pot"}, "amount"),
        ({"action": "raise", "player": "Ann", "amount": "pot", "added": 7}, "amount"),
    ],
)
def test_a_bad_entry_is_refused_at_its_field(entry, field, client):
    response = client.post("/v1/views", json=TABLE | {"actions": [{"action": "irregularity"} | entry]})
    assert response.status_code == 422
    assert [error["pointer"] for error in response.json["errors"]] == [f"/actions/0/{field}"]


@pytest.mark.parametrize(
    ("profile", "betting", "names"),
    [("wsop-cash-2026", "no_limit", "AD"), ("wsop-cash-2026", "fixed_limit", "D"), ("tda-2024", "no_limit", "")],
)
def test_a_seating_says_who_may_straddle(profile, betting, names):
    players = [{"name": name, "seat": number, "stack": 200} for number, name in enumerate("ABCDE", 1)]
    table = {"game": {"big_blind": 2, "betting": betting}, "rules": {"profile": profile}, "button": 1}
    seated = seat(table | {"players": players})["players"]
    assert {one["name"]: one["straddle"] for one in seated if one["may_straddle"]} == dict.fromkeys(names, 4)


def test_the_floor_may_fold_an_early_undercall():
    players = [{"name": name, "stack": 200} for name in "ABCD"]
    actions = [
        {"player": "D", "action": "raise", "amount": 20},
        {"player": "B", "action": "chips", "chips": [5], "floor": "fold"},
        {"player": "A", "action": "call"},
    ]
    hand = {"game": {"big_blind": 2}, "button": "A", "players": players, "actions": actions, "on_violation": "remedy"}
    assert adjudicate(hand)["players"][1]["status"] == "folded"
