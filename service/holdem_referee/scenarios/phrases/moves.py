"""The phrases that play actions."""

from typing import NamedTuple

from holdem_referee.scenarios.errors import StepError
from holdem_referee.scenarios.language.forms import given, part, when
from holdem_referee.scenarios.phrases import deal, no_betting, turns
from holdem_referee.scenarios.phrases.decisions import Decision, action_of, smallest_wager
from holdem_referee.scenarios.phrases.people import Group, everyone, next_player
from holdem_referee.scenarios.phrases.table import seat_the_actor
from holdem_referee.scenarios.play import DETAILS, Attempt, Json, Play
from holdem_referee.scenarios.words import as_amount

_CALL = {"action": "call"}


class Move(NamedTuple):
    players: list[str]
    decision: Decision
    street: str | None = None


@part(
    "move",
    "[{street} [,]] {players} [each|,] ({decision}|{decision:two_way})",
    "{players} [each|,] {decision} ({street}|out of turn)",
)
def move(play: Play, players: list[str], decision: Decision, street: str | None = None) -> Move:
    """A street holds for the rest of the step. Without one, an action belongs to the round in play."""
    return Move(players, decision, street)


@when("{move}", example="on the flop Bob and Cy check, Ann bets 10")
def act(play: Play, move: Move) -> None:
    play.street = move.street or play.street
    if isinstance(move.players, Group):
        _in_turn(play, move.players, move.decision)
    else:
        for name in move.players:
            seat_the_actor(play, name)
            _add(play, action_of(play, name, move.decision))


@given("{who} shows {cards}", example="Ann shows As Qs", stage=DETAILS, seats=True, only_given=True)
def shows(play: Play, who: str, cards: list[str]) -> None:
    """With no blinds and no actions, it says what they hold."""
    if play.has_blinds or play.actions:
        act(play, Move([who], {"action": "show", "cards": cards}))
    else:
        deal.hole_cards(play, who, cards)


@when("everyone {decision} except {who...}", example="everyone folds except the big blind")
def all_but(play: Play, decision: Decision, who: list[str]) -> None:
    act(play, Move(everyone(play, who), decision))


@when("the (next|other) {count} [players] {decision}", example="the next two players fold")
def so_many(play: Play, count: int, decision: Decision) -> None:
    for _ in range(count):
        _in_turn(play, Group([next_player(play)]), decision)


def _add(play: Play, action: Json) -> None:
    play.hand["actions"] = [*play.actions, action | ({"street": play.street} if play.street else {})]


def _in_turn(play: Play, group: Group, decision: Decision) -> None:
    ruled, upcoming = play.so_far(), play.upcoming()
    if decision in ({"action": "show"}, {"action": "muck"}):
        shown = {action["player"] for action in ruled["actions"] if action["action"] in ("show", "muck")}
        order = ruled["showdown"]["order"] if ruled["showdown"] else []
        act(play, Move([name for name in order if name in group and name not in shown], decision))
        return
    waiting, start = set(group), len(play.actions)
    street = upcoming and upcoming["street"]
    if group.others and ruled["actions"]:
        waiting.discard(ruled["actions"][-1]["player"])
        street = play.street or ruled["actions"][-1]["street"]
    while upcoming and upcoming["street"] == street and (name := upcoming["player"]) in waiting:
        waiting.remove(name)
        # When everyone calls, the big blind has nothing to call.
        is_free = street == "preflop" and upcoming["options"] and upcoming["options"]["check"]
        action = action_of(play, name, decision)
        _add_legally(play, action | {"action": "check"} if is_free and action == {"player": name} | _CALL else action)
        upcoming = play.upcoming()
    if len(play.actions) == start:
        raise StepError("none of these players is to act in this round of betting")


def _add_legally(play: Play, action: Json) -> None:
    """An action that the step does not spell out must not bring in a mistake unseen."""
    _add(play, action)
    for violation in play.so_far()["violations"]:
        if violation["action"] == len(play.actions) - 1:
            raise StepError(f"this cannot be played: {violation['message']}")


@when(
    "[{street} [,]] [it|the action|the hand|the table|{players}] [is] (folds|folded) [around] to {who}",
    example="it folds to the button",
)
def fold_to(play: Play, who: str, players: list[str] | None = None, street: str | None = None) -> None:
    _until(play, who, "fold", players, street)


@when("[{street} [,]] (it|the action|{players}) [is] checks [around] to {who}", example="it is checked to Ann")
def check_to(play: Play, who: str, players: list[str] | None = None, street: str | None = None) -> None:
    _until(play, who, "check", players, street)


def _until(play: Play, who: str, word: str, players: list[str] | None, street: str | None) -> None:
    if players is None or isinstance(players, Group):
        players = Group(name for name in players or play.names if name != who)
    act(play, Move(players, {"action": word}, street))
    upcoming = play.upcoming()
    # When all fold to the last player, the hand ends before their turn.
    left = [player["name"] for player in play.so_far()["players"] if player["status"] != "folded"]
    if left != [who] and (upcoming is None or upcoming["player"] != who):
        raise StepError(f"the action does not come to {who}")


@when("(it|the action) [is] (folds|folded) around", "everyone (folds|folded) around", example="it folds around")
def fold_around(play: Play) -> None:
    act(play, Move(everyone(play), {"action": "fold"}))


@when(
    "(it|the action) [is] checks (around|through)",
    "everyone checks (around|through)",
    example="it checks around",
)
def check_around(play: Play) -> None:
    """For one round of betting."""
    act(play, Move(everyone(play), {"action": "check"}))


@when(
    "{players} checks [through] the {streets:dealt_street...}",
    "{players} checks on the {first:dealt_street}, {streets:dealt_street...}",
    "the {streets:dealt_street...} (is|goes) checks [around|through|down]",
    "the {streets:dealt_street...} checks (around|through)",
    example="Bob and Cy check the flop, turn and river",
)
def check_streets(play: Play, streets: list[str], players: list[str] | None = None, first: str = "") -> None:
    """Each of them checks, in that order, on each of those streets."""
    for street in filter(None, [first, *streets]):
        act(play, Move(players or everyone(play), {"action": "check"}, street))
    play.street = None


@part(
    "to_the_end",
    "down [to the (showdown|river)]",
    "[through] to the (showdown|river|end)",
    "all the way [down]",
    "[on] (every|all) (street|streets)",
)
def to_the_end(play: Play) -> None:
    pass


@when(
    "(the hand|the rest [of the hand]|it|the board|the action) [is|gets] checks {to_the_end}",
    "the hand is checks through",
    "[all] the remaining streets is checks [down|through]",
    "{players} checks [it|the hand] {to_the_end}",
    example="the hand is checked down",
)
def check_down(play: Play, to_the_end: None = None, players: list[str] | None = None) -> None:
    """Whoever is to act checks, until the betting is over."""
    while upcoming := play.upcoming():
        if players is not None and upcoming["player"] not in players:
            raise StepError(f"{upcoming['player']} is still in the hand, too")
        _add_legally(play, {"player": upcoming["player"], "action": "check"})


@when(
    "[{street} [,]] {who} [,] tries [to] {decision}",
    "{who} [,] tries [to] {decision} ({street}|out of turn)",
    example="Ann tries to raise to 3",
)
def attempt(play: Play, who: str, decision: Decision, street: str | None = None) -> None:
    """It is played if it is legal, and taken back if not. A bet or raise with no amount is the smallest."""
    seat_the_actor(play, who)
    trial = tried(play, who, decision, street or play.street)
    if trial.so_far()["actions"][-1]["verdict"] == "legal":
        play.hand["actions"] = trial.actions
    else:
        play.attempts.append(Attempt(len(play.actions), trial.actions[-1]))


@when(
    "(the hand|it|we) ((goes|is played) to|reaches) showdown",
    "the showdown (happens|is reached)",
    "the board (is dealt|[is] comes) [out]",
    example="the hand goes to showdown",
)
def run_out(play: Play) -> None:
    """What is left of the betting is checked through. With no betting at all, the checks must hold whatever it was."""
    if no_betting.only_compares(play):
        return
    if play.actions and (step := play.upcoming()) and step["options"] and not step["options"]["check"]:
        raise StepError(f"{step['player']} is still to act")
    no_betting.play_to(play, None)


@when("the hand (moves [on] to|reaches) the {street:dealt_street}", "the street is the {street:dealt_street}",
      example="the hand reaches the flop")  # fmt: skip
def start_on(play: Play, street: str) -> None:
    """If nobody has acted, they all call and check until then. Otherwise it is a check."""
    if play.actions:
        play.has_checked = True
        turns.street_in_play(play, street)
    no_betting.play_to(play, street)


def tried(play: Play, name: str, decision: Decision, street: str | None = None) -> Play:
    """The hand with this action as its last."""
    play.player(name)
    action = action_of(play, name, decision) | ({"street": street} if street else {})
    if action["action"] in ("bet", "raise") and not action.keys() & {"amount", "added", "chips"}:
        action["amount"] = as_amount(smallest_wager(play))
    return play.with_actions([*play.actions, action])
