import json
from copy import deepcopy
from decimal import Decimal

import pytest

from holdem_referee import InvalidDocument, adjudicate, seat
from holdem_referee.web.openapi.examples import SEATINGS
from tests.support.load import HAND

TABLE = SEATINGS["cash_table"]["value"]
ANN, BOB = {"name": "Ann", "seat": 1, "stack": 100}, {"name": "Bob", "seat": 2, "stack": 100}


def test_the_route_gives_the_librarys_answer_and_the_request_is_left_alone(client):
    request = deepcopy(TABLE)
    answer = seat(request)
    assert client.post("/v1/seatings", json=TABLE).json == answer
    answer["hand"]["game"]["big_blind"] = 20
    assert request == TABLE


@pytest.mark.parametrize(
    ("changes", "pointer"),
    [
        ({"previous": None}, "/previous"),
        ({"button": 1}, "/button"),
        ({"previous": None, "button": "Ann"}, "/button"),
        ({"previous": {"button": 1, "small_blind": 2, "big_blind": 2}}, "/previous/big_blind"),
        ({"previous": {"button": 1}}, "/previous/big_blind"),
        ({"game": {}}, "/game/big_blind"),
        ({"rules": {"profile": "tda"}}, "/rules/profile"),
        ({"rules": {"max_players": 3}}, "/players"),
        ({"players": [ANN, BOB | {"seat": 1}]}, "/players/1/seat"),
        ({"players": [ANN, BOB | {"seat": None}]}, "/players/1/seat"),
        ({"players": [ANN, BOB | {"name": "Ann"}]}, "/players/1/name"),
        ({"players": [ANN, BOB | {"stack": -1}]}, "/players/1/stack"),
        ({"players": [ANN, BOB | {"stack": 2.5}], "game": {"big_blind": 2, "chip": 1}}, "/players/1/stack"),
        ({"players": [ANN, BOB | {"owes": ["ante"]}]}, "/players/1/owes/0"),
        ({"players": [ANN, BOB | {"owes": "big_blind"}]}, "/players/1/owes"),
        ({"players": [ANN, BOB | {"entry": "now"}]}, "/players/1/entry"),
        ({"players": [ANN, BOB | {"siting_out": True}]}, "/players/1/siting_out"),
        ({"players": [ANN, "Bob"]}, "/players/1"),
    ],
)
def test_a_bad_request_points_at_its_field(client, changes, pointer):
    response = client.post("/v1/seatings", json=TABLE | changes)
    assert (response.status_code, [fault["pointer"] for fault in response.json["errors"]]) == (422, [pointer])


def test_a_repeat_is_listed_beside_a_bad_field():
    with pytest.raises(InvalidDocument) as refusal:
        seat(TABLE | {"players": [ANN | {"entry": "now"}, BOB | {"seat": 1}]})
    assert [fault.pointer for fault in refusal.value.faults] == ["/players/0/entry", "/players/1/seat"]


def test_what_is_no_table_is_refused():
    with pytest.raises(InvalidDocument):
        seat([])


def test_an_empty_table_has_no_game():
    assert seat(TABLE | {"players": []}) == {"positions": None, "hand": None, "players": []}


def test_money_is_exact_and_a_stack_may_be_unknown(client):
    players = [ANN | {"stack": "0.27", "owes": ["Big Blind", "small-blind"], "entry": "post"}]
    players += [{"name": name, "seat": number} for number, name in enumerate(["Bob", "Cy", "Di"], 2)]
    request = TABLE | {"game": {"small_blind": 0.1, "big_blind": 0.2}, "players": players}
    hand = json.loads(client.post("/v1/seatings", json=request).text, parse_float=Decimal)["hand"]
    assert [post["amount"] for post in hand["posts"]] == [Decimal("0.2"), Decimal("0.07")]
    assert (adjudicate(hand)["legal"], adjudicate(hand)["pot"]) == (True, 0.57)


@pytest.mark.parametrize(
    ("seats", "button", "positions"),
    [([1, 2, 5], 5, [5, 1, 2]), ([1, 2, 5], 3, [3, 5, 1]), ([1, 2], 2, [2, 2, 1]), ([1, 4], 2, [1, 1, 4])],
)
def test_a_first_hand_starts_from_the_button_that_is_given(seats, button, positions):
    players = [{"name": str(number), "seat": number} for number in seats]
    answer = seat({"game": {"big_blind": 2}, "button": button, "players": players})
    assert list(answer["positions"].values()) == [*positions, None]


def test_a_spectator_sees_only_cards_that_are_face_up(client):
    hand = json.loads(HAND) | {"rules": {"auto_show": False, "show_one_show_all": False}}
    hand["actions"] += [{"player": "Ann", "action": "show"}, {"player": "Cy", "action": "show", "shown_to": ["Bob"]}]
    response = client.post("/v1/adjudications?spectator=true", json=hand)
    assert [player["cards"] for player in response.json["players"]] == [["As", "Qs"], ["??", "??"], ["??", "??"]]
    assert "Kd" not in response.text
    assert response.json == adjudicate(hand, spectator=True)


@pytest.mark.parametrize("query", ["spectator=", "spectator=perhaps", "spectator=true&viewer=Ann"])
def test_an_unclear_wish_to_watch_shows_nothing(client, query):
    assert client.post(f"/v1/adjudications?{query}", data=HAND).status_code == 400
