"""A viewer learns nothing of the cards that they have not seen."""

import json
import re
from contextlib import suppress
from copy import deepcopy

import pytest

from holdem_referee import InvalidDocument, UnknownViewer, adjudicate
from holdem_referee.documents import judge
from holdem_referee.reporting.story import story_text
from holdem_referee.rules.hand import STREETS
from tests.core.dealer import from_a_deck, variant_of
from tests.core.samples import any_hand, for_each, legal_hand


def live_table(hand, rng):
    """A hand that is cut off anywhere, with some cards flashed to one player or shown singly."""
    hand = deepcopy(hand)
    hand["rules"] |= {"auto_show": rng.random() < 0.2, "show_one_show_all": rng.random() < 0.5}
    if rng.random() < 0.5:
        del hand["actions"][rng.randint(0, len(hand["actions"])) :]
    for _ in range(rng.randint(0, 3)):
        player, other = rng.choice(hand["players"]), rng.choice(hand["players"])
        show = rng.choice([{"cards": player["cards"][:1]}, {"shown_to": [other["name"]]}, {}, {"action": "muck"}])
        hand["actions"].append({"player": player["name"], "action": "show", **show})
    return hand


def with_mistakes(hand, rng, mode):
    """The hand up to some legal action, and the same with one to three refused actions after it."""
    names = [player["name"] for player in hand["players"]]
    for _ in range(200):
        cut = rng.choice([rng.randint(0, len(hand["actions"])), max(len(hand["actions"]) - rng.randint(0, 3), 0)])
        before = hand | {"on_violation": mode, "actions": hand["actions"][:cut]}
        due = (adjudicate(before)["next"] or {}).get("player")
        tried = [_wild_action(rng, due if due and rng.random() < 0.7 else rng.choice(names), names)]
        tried += [_wild_action(rng, rng.choice(names), names) for _ in range(rng.choice([0, 0, 1, 2]))]
        after = before | {"actions": before["actions"] + tried}
        with suppress(InvalidDocument):
            ruling = adjudicate(after)
            # A legal action that makes the runs differ too early is no mistake, though it stops the hand.
            sound = all(violation["action"] is not None for violation in ruling["violations"])
            if sound and all(action["verdict"] != "legal" for action in ruling["actions"][cut:]):
                return before, after
    raise AssertionError("Every action tried was legal.")


def _wild_action(rng, name, names):
    actions = [
        *({"action": word} for word in ("fold", "check", "call", "all_in", "show", "muck")),
        *({"action": word, "amount": rng.choice([1, 3, 5000])} for word in ("call", "call", "raise", "all_in")),
        {"action": "chips", "chips": [1]},
        {"action": rng.choice(["check", "all_in"]), "street": rng.choice(STREETS)},
        {"action": "show", "shown_to": [rng.choice(names)]},
    ]
    return {"player": name, **rng.choice(actions)}


def cards_in(output):
    return set(re.findall(r"\b[2-9TJQKA][cdhs]\b", json.dumps(output)))


def most_seen_by(hand, viewer):
    """Worked out from the record and the whole ruling: no card outside these may be in the view."""
    ruling = adjudicate(hand)
    rules, dealt = ruling["rules"], {player["name"]: player["cards"] for player in ruling["players"]}
    seen = {*dealt.get(viewer, ()), *(card for board in ruling["boards"] for card in board)}
    for action, ruled in zip(hand["actions"], ruling["actions"], strict=True):
        in_sight = rules["show_one_show_all"] or viewer in action.get("shown_to", [viewer])
        everyone = {*action.get("shown_to", dealt), action["player"]} == set(dealt)
        if action["action"] == "show" and ruled["verdict"] != "not_judged" and (in_sight or everyone):
            seen.update(action.get("cards", dealt[action["player"]]))
    for shown in ruling["showdown"]["hands"] if ruling["showdown"] else []:
        if shown["shown"] and not shown["may_muck"]:
            seen.update(shown["cards"])
    return seen


def redealt(rng, hand, seen):
    unseen = [card for card in variant_of(hand["game"]).deck if card not in seen]
    swap = dict(zip(unseen, rng.sample(unseen, len(unseen)), strict=True))
    return json.loads(re.sub(r'(?<=")\w\w(?=")', lambda card: swap.get(card[0], card[0]), json.dumps(hand)))


def told(hand, viewer):
    """All that the viewer is given: the adjudication, and the story that the command prints."""
    who = {"viewer": viewer, "spectator": viewer is None}
    return adjudicate(hand, include_options=True, **who), story_text(judge(hand, **who))


def any_viewer(hand, rng):
    return rng.choice([None, *(player["name"] for player in hand["players"])])


def assert_blind_to_unseen_cards(hand, viewer, rng):
    view = told(hand, viewer)
    other = redealt(rng, hand, cards_in(view))
    # A hand that stays down at a showdown is known to be beaten, and no more.
    if outcome(other) == outcome(hand):
        assert told(other, viewer) == view


def outcome(hand):
    """Under `auto_show`, which of the hands have to be turned over."""
    ruling = adjudicate(hand)
    if not (ruling["showdown"] and ruling["rules"]["auto_show"]):
        return None
    return [one["may_muck"] for one in ruling["showdown"]["hands"]], ruling["pots"]


@for_each(legal_hand, 400)
def test_changing_unseen_cards_leaves_the_response_the_same(hand, rng):
    hand = live_table(hand, rng)
    hand = from_a_deck(hand) if rng.random() < 0.5 else hand
    viewer = any_viewer(hand, rng)
    assert cards_in(told(hand, viewer)) <= most_seen_by(hand, viewer)
    assert_blind_to_unseen_cards(hand, viewer, rng)


@pytest.mark.parametrize("deck", [False, True])
@pytest.mark.parametrize("mode", ["continue", "stop", "remedy"])
def test_a_hand_that_ends_in_a_mistake_shows_nothing_new(mode, deck):
    def holds(hand, rng):
        before, after = with_mistakes(from_a_deck(hand) if deck else hand, rng, mode)
        viewer = any_viewer(hand, rng)
        earlier, (view, story) = told(before, viewer)[0], told(after, viewer)
        assert cards_in([view, story]) == cards_in(earlier)
        assert (view["boards"], len(view["streets"])) == (earlier["boards"], len(earlier["streets"]))
        assert view["showdown"] == earlier["showdown"]
        for field in ("winners", "eliminated", "next_hand"):
            assert not view[field] or view[field] == earlier[field]
        assert (view["legal"], view["actions"]) == (False, adjudicate(after, include_options=True)["actions"])
        if earlier["status"] != "complete":
            assert not any(pot["awards"] for pot in view["pots"])
            assert {player["final_stack"] for player in view["players"]} == {None}
            assert told(redealt(rng, after, cards_in(earlier)), viewer) == (view, story)

    for_each(legal_hand, 150)(holds)()


@for_each(any_hand, 400)
def test_a_viewer_gets_the_same_ruling_on_the_chips_after_a_legal_action(hand, rng):
    whole, view = adjudicate(hand), told(hand, any_viewer(hand, rng))[0]
    if not whole["actions"] or whole["actions"][-1]["verdict"] == "legal":
        for field in ("status", "legal", "pots", "winners", "next", "next_hand", "boards"):
            assert view[field] == whole[field]


@for_each(legal_hand, 300)
def test_a_viewer_sees_every_hand_that_beat_a_rival(hand, rng):
    view = told(hand, any_viewer(hand, rng))[0]
    live = {player["name"]: player["cards"] for player in view["players"] if player["status"] != "mucked"}
    for pot in view["pots"]:
        if len(live.keys() & pot["eligible"]) > 1:
            assert all("??" not in live[award["player"]] for award in pot["awards"])


HEADS_UP = {
    "game": {"big_blind": 2},
    "button": "Ann",
    "rules": {"auto_show": False},
    "players": [{"name": "Ann", "stack": 50, "cards": "2c 3d"}, {"name": "Bob", "stack": 50, "cards": "Kh Qh"}],
}


@pytest.mark.parametrize(
    ("rule", "change"),
    [
        ("deck.unique", {"players": [HEADS_UP["players"][0], {"name": "Bob", "cards": "Kh Kh"}]}),
        ("deal.order", {"deck": "Kh 2c Js 3d"}),
        (
            "deal.burn",
            {
                "deck": "Kh 2c Qh 3d 4s Js 5s 6s",
                "board": "7d 8d 9d",
                "actions": [{"player": "Ann", "action": "call"}, {"player": "Bob", "action": "check"}],
            },
        ),
        (
            "showdown.cards-match",
            {"actions": [{"player": "Ann", "action": "fold"}, {"player": "Bob", "action": "show", "cards": "9s 9c"}]},
        ),
    ],
)
def test_a_fault_in_the_cards_is_reported_without_naming_them(rule, change):
    view = adjudicate(HEADS_UP | change, viewer="Ann")
    assert [violation["rule"] for violation in view["violations"]] == [rule]
    assert [card for card in ("Kh", "Qh", "Js") if card in json.dumps(view)] == []


def test_a_remedied_call_is_not_offered_again_and_counts_once_sent_as_ruled():
    raised = {"player": "Ann", "action": "raise", "amount": 6}
    hand = HEADS_UP | {"on_violation": "remedy", "board": "7d 8d 9d"}
    view = adjudicate(hand | {"actions": [raised, {"player": "Bob", "action": "call", "amount": 3}]}, viewer="Bob")
    assert (view["status"], view["next"], view["boards"]) == ("stopped", None, [[]])
    as_ruled = {key: view["actions"][1][key] for key in ("player", "action", "amount")}
    assert adjudicate(hand | {"actions": [raised, as_ruled]}, viewer="Bob")["boards"] == [["7d", "8d", "9d"]]


def test_a_refused_call_does_not_tell_of_a_fault_in_the_cards_to_come():
    actions = [{"player": "Ann", "action": "all_in"}, {"player": "Bob", "action": "call", "amount": 3}]
    view = adjudicate(HEADS_UP | {"board": "7d 8d 9d Kh 4s", "actions": actions}, viewer="Bob")
    assert [violation["rule"] for violation in view["violations"]] == ["call.amount"]


def test_an_unknown_viewer_is_refused_with_the_nearest_name():
    with pytest.raises(UnknownViewer, match="Did you mean 'Ann'"):
        adjudicate(HEADS_UP, viewer="ann")
