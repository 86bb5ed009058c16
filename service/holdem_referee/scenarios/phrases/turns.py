"""The checks of where the hand stands and whose turn it is."""

from holdem_referee.documents.adjudication import NextDict
from holdem_referee.scenarios.errors import StepError, expect
from holdem_referee.scenarios.language.forms import choice, then
from holdem_referee.scenarios.phrases.people import last_mentioned
from holdem_referee.scenarios.phrases.values import STREETS
from holdem_referee.scenarios.play import Play
from holdem_referee.scenarios.words import Amount, write_amount, write_name, write_names

WAITS = {
    "an action": "action",
    "the board": "board",
    "hole cards": "hole_cards",
    "a show": "show",
    "the choice of runs": "runs",
}

choice("status", {"is complete|ends|is ended": "complete", "is stopped": "stopped", "is void": "void"})
choice("status", {"is in progress|is not complete|does not end|continues|goes on": "in_progress"})
choice("wait", WAITS)
choice("state", {"is all-in": "all_in", "[is] folded|is out of the hand": "folded"})


@then("the hand {status}", example="the hand is complete")
def status(play: Play, status: str) -> None:
    if status == "complete" and play.ruling["status"] == "in_progress":
        raise StepError(f"the status: expected complete, got in_progress; {_waiting(play)}")
    expect("the status", status, play.ruling["status"])
    expect("there is a next step", status == "in_progress", play.ruling["next"] is not None)


def must_be_complete(play: Play) -> None:
    if play.ruling["status"] != "complete":
        status(play, "complete")


def _waiting(play: Play) -> str:
    step = upcoming(play)
    awaited = next((text for text, wait in WAITS.items() if wait == step["waiting_for"]), step["waiting_for"])
    return f"the hand waits for {awaited}" + (f" from {step['player']}" if step["player"] and step["options"] else "")


def upcoming(play: Play) -> NextDict:
    if (step := play.ruling["next"]) is None:
        raise StepError("the hand is over")
    return step


@then("the hand [is] waits for {wait} [from {who}] [{street}]", example="the hand waits for a show from Bob")
def waits(play: Play, wait: str, who: str | None = None, street: str | None = None) -> None:
    status(play, "in_progress")
    expect("the hand waits for", wait, upcoming(play)["waiting_for"])
    if who is not None:
        expect("the player", who, upcoming(play)["player"])
    if street is not None:
        expect("the street", street, upcoming(play)["street"])


def to_act(play: Play) -> str:
    step = play.ruling["next"]
    return write_names([step["player"]] if step and step["options"] and step["player"] else [])


@then(
    "it is {who}'s (turn|action|move) [to act] [{street}]",
    "it is the turn of {who}",
    "{who} (is [next [player]] to act|acts next|is [up] next|must act|has the (action|option)) [{street}]",
    "(the action|it) (is [back] (on|with|to)|(moves|goes|comes) [back] to|returns to) {who} [{street}]",
    "(the turn stays with|the (turn|action) passes to) {who}",
    "the (next [player] [to act]|player to act) is {who}",
    example="it is Bob's turn on the flop",
)
def turn(play: Play, who: str, street: str | None = None) -> None:
    expect("the player to act", write_name(who), to_act(play))
    if street is not None:
        expect("the street", street, upcoming(play)["street"])


@then("it is her turn", example="it is still her turn")
def their_turn(play: Play) -> None:
    turn(play, last_mentioned(play))


@then("it is not {who}'s turn", "{who} (cannot|is not to) act", example="it is not Bob's turn")
def not_turn(play: Play, who: str) -> None:
    play.player(who)
    if to_act(play) == write_name(who):
        raise StepError(f"it is {who}'s turn")


@then(
    "nobody (is [left] to act|can act)",
    "there is no more (action|betting)",
    example="nobody is to act",
)
def nobody_to_act(play: Play) -> None:
    expect("the player to act", "nobody", to_act(play))


@then(
    "{who} acts first [{street}]",
    "{street} [,] {who} acts first",
    "the first to act [{street}] is {who}",
    example="Bob acts first on the flop",
)
def first_to_act(play: Play, who: str, street: str | None = None) -> None:
    """On that street, or on the latest."""
    step = play.ruling["next"]
    # A street whose cards are missing is not listed until somebody acts on it.
    played = {action.get("street") for action in play.so_far()["actions"]}
    if step and step["options"] and street in (None, step["street"]) and step["street"] not in played:
        return turn(play, who)
    starters = {each["street"]: each["first_to_act"] for each in play.ruling["streets"]}
    return expect("the first to act", who, starters.get(street or [*starters, ""][len(starters) - 1]) or "nobody")


def _street_reached(play: Play) -> str:
    step = play.ruling["next"]
    return step["street"] if step else ["preflop", *(each["street"] for each in play.ruling["streets"])][-1]


@then(
    "the {street:dealt_street} is dealt",
    "(the (hand|action|game)|play|we) (is on|(moves|goes) [on] to|reaches) the {street:dealt_street}",
    "the [current] street is the {street:dealt_street}",
    example="the hand moves to the flop",
)
def street_in_play(play: Play, street: str) -> None:
    expect("the street", street, _street_reached(play))


@then(
    "the (betting [round]|round [of betting]|action) (is (complete|closed)|ends)", example="the betting round is over"
)
def round_over(play: Play) -> None:
    """Nobody is to act on the street of the last action."""
    step, actions = play.ruling["next"], play.so_far()["actions"]
    if step and step["options"] and step["street"] == (actions[-1]["street"] if actions else "preflop"):
        raise StepError(f"{step['player']} is still to act {STREETS.get(step['street'], '')}")


@then("{players} {state}", example="Bob is all-in")
def state(play: Play, players: list[str], state: str) -> None:
    for name in players:
        expect(f"{name}'s status", state, play.ruled(name)["status"])


@then("nobody is all-in", example="nobody is all-in")
def nobody_all_in(play: Play) -> None:
    all_in = [player["name"] for player in play.ruling["players"] if player["status"] == "all_in"]
    expect("all in", "nobody", write_names(all_in))


@then("{who} is all-in for {amount}", example="Bob is all-in for 450")
def all_in_for(play: Play, who: str, amount: Amount) -> None:
    """Their total for the street on which they went all-in."""
    state(play, [who], "all_in")
    wagers = [each["amount"] for each in play.ruling["actions"] if each["player"] == who and each["added"]]
    expect("the all-in", write_amount(amount), write_amount(wagers[-1] if wagers else play.ruled(who)["contributed"]))


@then("{who} has put (in {amount}|{amount} in the pot)", example="Ann has put in 6")
def contributed(play: Play, who: str, amount: Amount) -> None:
    """In the whole hand, less any chips that were returned."""
    expect(f"{who} has put in", write_amount(amount), write_amount(play.ruled(who)["contributed"]))


@then("[only] {count} players is (left|in the hand)", example="2 players are left")
def players_left(play: Play, count: int) -> None:
    expect("players left", count, sum(player["status"] != "folded" for player in play.ruling["players"]))


@then("no flop is dealt", "there is no flop", "the hand (is over|ends) before the flop", example="no flop is dealt")
def no_flop(play: Play) -> None:
    must_be_complete(play)
    street_in_play(play, "preflop")


@then("{players} is not all-in", example="Bob is not all-in")
def not_all_in(play: Play, players: list[str]) -> None:
    for name in players:
        if play.ruled(name)["status"] == "all_in":
            raise StepError(f"{name} is all-in")


@then("{players} is in [the hand]", example="Bob is still in the hand")
def in_the_hand(play: Play, players: list[str]) -> None:
    for name in players:
        if (found := play.ruled(name)["status"]) in ("folded", "mucked"):
            raise StepError(f"{name} has {found}")
