"""The checks of where the hand stands and whose turn it is."""

from holdem_referee.documents.adjudication import NextDict
from holdem_referee.scenarios.answer import Fact
from holdem_referee.scenarios.errors import StepError, expect
from holdem_referee.scenarios.language.forms import choice, then
from holdem_referee.scenarios.phrases.no_betting import at_showdown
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
choice("any_street", {street: street for street in STREETS})
choice("state", {"is all-in": "all_in", "[is] folded|is out of the hand": "folded"})


@then("the hand {status}", example="the hand is complete")
def status(play: Play, status: str) -> None:
    if status == "complete" and play.answer.status() == "in_progress":
        raise StepError(f"the status: expected complete, got in_progress; {_waiting(play)}")
    expect("the status", status, play.answer.status())
    expect("there is a next step", status == "in_progress", play.answer.next() is not None)


def must_be_complete(play: Play) -> None:
    if at_showdown(play).status() != "complete":
        status(play, "complete")


def _waiting(play: Play) -> str:
    step = upcoming(play)
    awaited = next((text for text, wait in WAITS.items() if wait == step["waiting_for"]), step["waiting_for"])
    return f"the hand waits for {awaited}" + (f" from {step['player']}" if step["player"] and step["options"] else "")


def upcoming(play: Play, *facts: Fact) -> NextDict:
    if (step := play.answer.next(*facts)) is None:
        raise StepError("the hand is over")
    return step


@then("the hand [is] waits for {wait} [from {who}] [{street}]", example="the hand waits for a show from Bob")
def waits(play: Play, wait: str, who: str | None = None, street: str | None = None) -> None:
    status(play, "in_progress")
    expect("the hand waits for", wait, upcoming(play, Fact.WAIT)["waiting_for"])
    if who is not None:
        expect("the player", who, upcoming(play, Fact.PLAYER)["player"])
    if street is not None:
        expect("the street", street, upcoming(play, Fact.STREET)["street"])


def to_act(play: Play) -> str:
    step = play.answer.next(Fact.PLAYER)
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
        expect("the street", street, upcoming(play, Fact.STREET)["street"])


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
    step = play.answer.next(Fact.STREET)
    # A street whose cards are missing is not listed until somebody acts on it.
    played = {action.get("street") for action in play.so_far()["actions"]}
    if step and step["options"] and street in (None, step["street"]) and step["street"] not in played:
        return turn(play, who)
    starters = {each["street"]: each["first_to_act"] for each in play.answer.confirming(Fact.ACTIONS)["streets"]}
    return expect("the first to act", who, starters.get(street or [*starters, ""][len(starters) - 1]) or "nobody")


def street_reached(play: Play) -> str:
    step = play.answer.next(Fact.STREET)
    return (
        step["street"]
        if step
        else ["preflop", *(each["street"] for each in play.answer.confirming(Fact.ACTIONS)["streets"])][-1]
    )


@then(
    "the {street:dealt_street} is dealt",
    "(the (hand|action|game)|play|we) (is on|(moves|goes) [on] to|reaches) the {street:dealt_street}",
    "the [current] street is the {street:any_street}",
    example="the hand moves to the flop",
)
def street_in_play(play: Play, street: str) -> None:
    expect("the street", street, street_reached(play))


@then(
    "the [{street:any_street}] (betting [round]|round [of betting]|action) (is [{negated}] (complete|closed)|ends)",
    example="the betting round is over",
)
def round_over(play: Play, street: str | None = None, negated: bool = False) -> None:
    """Nobody is to act on the street of the last action."""
    step, last = play.answer.next(Fact.STREET), ["preflop", *(each["street"] for each in play.so_far()["actions"])][-1]
    expect("the street of the last action", street or last, last)
    is_open = step is not None and bool(step["options"]) and step["street"] == last
    if step and is_open and not negated:
        raise StepError(f"{step['player']} is still to act {STREETS.get(step['street'], '')}")
    expect("the round is over", not negated, not is_open)


@then("{players} {state}", example="Bob is all-in")
def state(play: Play, players: list[str], state: str) -> None:
    for name in players:
        expect(f"{name}'s status", state, play.ruled(name)["status"])


@then("nobody is all-in", example="nobody is all-in")
def nobody_all_in(play: Play) -> None:
    all_in = [
        player["name"] for player in play.answer.confirming(Fact.CHIPS)["players"] if player["status"] == "all_in"
    ]
    expect("all in", "nobody", write_names(all_in))


@then("{who} is all-in for {amount}", example="Bob is all-in for 450")
def all_in_for(play: Play, who: str, amount: Amount) -> None:
    """Their total for the street on which they went all-in."""
    state(play, [who], "all_in")
    actions = play.answer.confirming(Fact.ACTIONS)["actions"]
    wagers = [each["amount"] for each in actions if each["player"] == who and each["added"]]
    expect("the all-in", write_amount(amount), write_amount(wagers[-1] if wagers else play.ruled(who)["contributed"]))


@then("{who} [has] put (in {amount} [(in|to) the pot]|{amount} in the pot)", example="Ann has put in 6")
def contributed(play: Play, who: str, amount: Amount) -> None:
    """In the whole hand, less any chips that were returned."""
    expect(f"{who} has put in", write_amount(amount), write_amount(play.ruled(who)["contributed"]))


@then("[only] {count} players is (left|in the hand)", example="2 players are left")
def players_left(play: Play, count: int) -> None:
    expect(
        "players left",
        count,
        sum(player["status"] != "folded" for player in play.answer.confirming(Fact.CHIPS)["players"]),
    )


@then("only {who...} is (left|in the hand)", example="only Ann is left")
def only_left(play: Play, who: list[str]) -> None:
    in_the_hand(play, who)
    players_left(play, len(set(who)))


@then("no flop is dealt", "there is no flop", "the hand (is over|ends) before the flop", example="no flop is dealt")
def no_flop(play: Play) -> None:
    must_be_complete(play)
    street_in_play(play, "preflop")


@then("{players} is not all-in", example="Bob is not all-in")
def not_all_in(play: Play, players: list[str]) -> None:
    for name in players:
        if play.ruled(name)["status"] == "all_in":
            raise StepError(f"{name} is all-in")


@then("{players} is (in [the hand]|not folded)", example="Bob is still in the hand")
def in_the_hand(play: Play, players: list[str]) -> None:
    for name in players:
        if (found := play.ruled(name)["status"]) in ("folded", "mucked"):
            raise StepError(f"{name} has {found}")
