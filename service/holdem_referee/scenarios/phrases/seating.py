"""From one hand to the next: the seats of the button and blinds, who is dealt in, and who is knocked out."""

import re
from collections.abc import Mapping
from typing import Any

from holdem_referee.documents.seatings import Seating
from holdem_referee.scenarios.answer import Fact, FullReferee
from holdem_referee.scenarios.errors import StepError, UnanswerableError, expect
from holdem_referee.scenarios.language.forms import choice, given, part, then, when
from holdem_referee.scenarios.phrases.people import holder
from holdem_referee.scenarios.phrases.turns import must_be_complete
from holdem_referee.scenarios.play import DETAILS, Json, Play, TablePlan
from holdem_referee.scenarios.words import as_amount, exact, join, write_names, write_seats

choice("debt", {"the small blind": ["small_blind"], "the big blind": ["big_blind"], "nothing": []})
choice("debt", {"both blinds": ["small_blind", "big_blind"]})
choice("entry", {"will wait": "wait", "will post": "post", "will buy the button": "buy_button"})


@part(
    "seats",
    "button {button:count}, small blind ({small_blind:count}|dead [on seat {fell_on:count}]), "
    "big blind {big_blind:count}",
)
def seats(play: Play, button: int, big_blind: int, small_blind: int | None = None, fell_on: int | None = None) -> Json:
    found = {"button": button, "small_blind": small_blind, "big_blind": big_blind}
    return found if fell_on is None else found | {"dead_small_blind_seat": fell_on}


@given("the seats last hand were {seats}", example="the seats last hand were button 3, small blind 1, big blind 2")
def previous(play: Play, seats: Json) -> None:
    play.hand["previous"] = seats


def _returning(play: Play, players: list[str], **facts: object) -> None:
    for name in players:
        play.player(name)
        play.table.returning.setdefault(name, {}).update(facts)


@given("{players} [is] sits out", example="Di sits out", stage=DETAILS)
def sits_out(play: Play, players: list[str]) -> None:
    """For the seating of the next hand, as are the two below."""
    _returning(play, players, sitting_out=True)


@given("{players} owes {debt}", example="Di owes the big blind", stage=DETAILS, only_given=True)
def comes_owing(play: Play, players: list[str], debt: list[str]) -> None:
    _returning(play, players, owes=debt)


@given("{players} {entry}", example="Di will post", stage=DETAILS)
def entry(play: Play, players: list[str], entry: str) -> None:
    _returning(play, players, entry=entry)


@when("the next hand is seated", example="the next hand is seated")
def seat(play: Play) -> None:
    """From the seats last hand, or else the button. The hand that it gives becomes the scenario's hand."""
    if not isinstance(play.referee, FullReferee):
        raise UnanswerableError("an engine is asked about single hands, and not to seat a table")
    hand = play.document
    players = [
        {"name": player.get("name"), "seat": player.get("seat", place), "stack": player.get("stack")}
        | play.table.returning.get(str(player.get("name")), {})
        for place, player in enumerate(play.listed("players"), start=1)
    ]
    button = next((player["seat"] for player in players if player["name"] == hand["button"]), hand["button"])
    start = {"previous": hand["previous"]} if hand.get("previous") else {"button": button}
    play.seating = play.referee.seat({"game": hand.get("game"), "rules": hand.get("rules"), "players": players} | start)
    play.hand, play.table = dict(play.seating["hand"] or {}), TablePlan(closed=True)


@given("(a [new]|the next) hand starts", example="the next hand starts")
def next_hand_starts(play: Play) -> None:
    """After a hand that is complete, the button moves on and the stacks carry over. A first hand needs no start."""
    if not play.actions and not re.search(r"(?i)\bnext\b", play.text):
        return
    play.settle()
    ruling = play.so_far()
    if play.actions and ruling["status"] != "complete":
        raise StepError("the hand before it is not complete")
    stacks = {each["name"]: each["final_stack"] for each in ruling["players"] if each["final_stack"] is not None}
    for player in play.listed("players"):
        player |= {"stack": as_amount(exact(stacks[player["name"]]))} if player["name"] in stacks else {}
    play.hand["previous"], play.attempts = ruling["positions"], []
    seat(play)


def _seating(play: Play) -> Seating:
    if not isinstance(play.referee, FullReferee):
        raise UnanswerableError("an engine is asked about single hands, and not to seat a table")
    if play.seating is None:
        raise StepError('first say "When the next hand is seated"')
    return play.seating


def _seated(play: Play, name: str) -> Mapping[str, Any]:
    for player in _seating(play)["players"]:
        if player["name"] == name:
            return player
    raise StepError(f"{name} has no seat")


@then("{who...} is dealt in", example="Ann, Bob and Cy are dealt in")
def dealt_in(play: Play, who: list[str]) -> None:
    """And nobody else."""
    found = [player["name"] for player in _seating(play)["players"] if player["dealt_in"]]
    expect("dealt in", write_names(sorted(who)), write_names(sorted(found)))


@then("{who} is left out [under {rule:text}]", example='Di is left out under "seating.between"')
def left_out(play: Play, who: str, rule: str | None = None) -> None:
    expect(f"{who} is dealt in", False, _seated(play, who)["dealt_in"])
    if rule is not None:
        expect("the rule", rule, _seated(play, who)["rule"])


@then("{players} owes {debt}", example="Di owes both blinds")
def owes(play: Play, players: list[str], debt: list[str]) -> None:
    """After the seating."""
    for name in players:
        expect(f"{name} owes", join(sorted(debt)) or "nothing", join(sorted(_seated(play, name)["owes"])) or "nothing")


@then("there is no game", example="there is no game")
def no_game(play: Play) -> None:
    """Fewer than two could be dealt in."""
    expect("the seats", "none", write_seats(_seating(play)["positions"]))


def _expect_seats(expected: Json | None, found: Mapping[str, Any] | None) -> None:
    """The seat on which a dead small blind fell counts only if the step gives it."""
    compared = found and {field: found[field] for field in expected or ("button", "small_blind", "big_blind")}
    expect("the seats", write_seats(expected), write_seats(compared))


@then("the seats is {seats}", example="the seats are button 1, small blind 2, big blind 3")
def positions(play: Play, seats: Json) -> None:
    _expect_seats(seats, play.answer.confirming(Fact.CHIPS)["positions"])


@then(
    "{who} (is [on|in] {position}|has the button)",
    "{position} is [on|at|with] {who:name}",
    example="Bob is the big blind",
)
def position_of(play: Play, who: str, position: str = "BTN") -> None:
    seat = play.ruled(who)["seat"]
    seats: Mapping[str, Any] = play.answer.confirming(Fact.CHIPS)["positions"]
    if field := {"BTN": "button", "SB": "small_blind", "BB": "big_blind"}.get(position):
        expect(f"the seat of the {position}", seat, seats[field])
    else:
        expect(position, who, holder(play, position))


@then("the button is (on|in|at) seat {count}", example="the button is on seat 1")
def button_seat(play: Play, count: int) -> None:
    expect("the button's seat", count, play.answer.confirming(Fact.CHIPS)["positions"]["button"])


@then("the seats next hand is {seats}", example="the seats next hand are button 2, small blind dead, big blind 4")
def next_hand(play: Play, seats: Json | None) -> None:
    _expect_seats(seats, play.ruling["next_hand"])


@then("the button (moves|goes) to {who}", example="the button moves to Bob")
def button_moves(play: Play, who: str) -> None:
    if play.seating and not play.actions:
        return position_of(play, who)
    seats = play.ruling["next_hand"]
    return expect("the button's next seat", play.ruled(who)["seat"], seats["button"] if seats else "none")


@then("there is no next hand", example="there is no next hand")
def no_next_hand(play: Play) -> None:
    next_hand(play, None)


@then(
    "{players} [is] knocked out [of the game] [by {who...}]",
    "{players} is out [of the game]",
    example="Cy is knocked out by Ann",
)
def knocked_out(play: Play, players: list[str], who: list[str] | None = None) -> None:
    must_be_complete(play)
    found = {each["player"]: each["by"] for each in play.ruling["eliminated"]}
    for name in players:
        if name not in found:
            raise StepError(f"{name} is not knocked out")
        if who is not None:
            expect("knocked out by", write_names(sorted(who)), write_names(sorted(found[name])))


@then("nobody is knocked out", example="nobody is knocked out")
def nobody_knocked_out(play: Play) -> None:
    expect("knocked out", "nobody", write_names(each["player"] for each in play.ruling["eliminated"]))
