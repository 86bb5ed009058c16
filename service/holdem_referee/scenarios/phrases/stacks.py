"""The chips that each player starts with, and the checks of what they have afterwards."""

from decimal import Decimal
from typing import Any

from holdem_referee.scenarios.answer import Fact
from holdem_referee.scenarios.errors import StepError, expect
from holdem_referee.scenarios.language.forms import choice, given, part, then
from holdem_referee.scenarios.phrases.people import Group, by_name
from holdem_referee.scenarios.phrases.turns import must_be_complete
from holdem_referee.scenarios.play import DETAILS, STACKS, Play
from holdem_referee.scenarios.words import Amount, exact, write_amount


@given(
    "{amount} (each|deep|effective|[starting|effective] stacks [each])",
    "[starting|effective] stacks (of|is) {amount} [each|deep]",
    "(each|every|all) [starting] stacks (is|of) {amount}",
    example="stacks of 100 big blinds",
    stage=STACKS,
)
def usual_stack(play: Play, amount: Amount | None) -> None:
    """For each player who is given no stack of their own."""
    for player in play.listed("players"):
        if str(player.get("name")) not in play.table.own_stacks:
            player["stack"] = amount


@given("unknown stacks", example="unknown stacks", stage=STACKS)
def unknown_stacks(play: Play) -> None:
    """As when no stack is stated: they are deep enough for any bet."""
    usual_stack(play, None)


@part("stack", "{who} {amount}")
def player_and_amount(play: Play, who: str, amount: Amount) -> tuple[str, Amount]:
    return who, amount


@given("{who} has {amount}, {stack...}", example="Ann has 50, Bob 120", stage=DETAILS, seats=True, only_given=True)
def stacks_in_short(play: Play, who: str, amount: Amount, stack: list[tuple[str, Amount]]) -> None:
    stacks(play, [(who, amount), *stack])


@given("the stacks is {stack...}", example="the stacks are Ann 50, Bob 120", stage=DETAILS, seats=True)
def stacks(play: Play, stack: list[tuple[str, Amount]]) -> None:
    """Before any post. Other players keep theirs."""
    for name, amount in by_name(stack).items():
        play.player(name)["stack"] = amount
        play.table.own_stacks.add(name)


@given(
    "[the] [starting] stacks (of|is) {first:amount}, {rest:amount...}",
    example="the stacks are 50, 100 and 200",
    stage=DETAILS,
)
def stacks_in_order(play: Play, first: Amount, rest: list[Amount]) -> None:
    """One for each player, in the order in which they are listed."""
    if len(play.names) != 1 + len(rest):
        raise StepError(f"these are {1 + len(rest)} stacks, for {len(play.names)} players")
    stacks(play, list(zip(play.names, [first, *rest], strict=True)))


@given(
    "{players} [each] (starts [the hand] with|starts for|sits [down] with) [a stack of] {amount} [each]",
    "{who}'s starting stack is {amount}",
    "{players} is {amount} deep",
    "{who} with {amount}",
    example="Ann starts with 100 big blinds",
    stage=DETAILS,
    seats=True,
)
@given(
    "{players} [each] has [only] [a [starting] stack of] {amount} [each|[in] stack|left|behind|remaining]",
    "{who}'s stack is {amount}",
    example="Ann has 5,000 chips and Bob has 450",
    stage=DETAILS,
    seats=True,
    only_given=True,
)
def starting_stack(play: Play, amount: Amount, players: list[str] | None = None, who: str = "") -> None:
    """Before any post."""
    if isinstance(players, Group) and players.others:
        usual_stack(play, amount)
    else:
        stacks(play, [(name, amount) for name in players or [who]])


choice("change", {"is up [by]|nets|profits|makes a [net] profit of": 1, "is down [by]|loses": -1})


@then("{players} [each] {change} {amount} [each]", example="Cy loses 2")
def net(play: Play, players: list[str], change: int, amount: Amount) -> None:
    """What they won, less what they put in."""
    must_be_complete(play)
    for name in players:
        expect(f"{name}'s net", write_amount(change * exact(amount) + 0), write_amount(play.result(name).net))


@given("{players} (has|starts with) [stacks of] {first:amount}, {rest:amount...} [respectively]",
       example="Ann and Bob have 50 and 200", stage=DETAILS, seats=True, only_given=True)  # fmt: skip
def stacks_respectively(play: Play, players: list[str], first: Amount, rest: list[Amount]) -> None:
    if len(players) != 1 + len(rest):
        raise StepError(f"these are {1 + len(rest)} stacks, for {len(players)} players")
    stacks(play, list(zip(players, [first, *rest], strict=True)))


@then("{players} breaks even", example="Ann breaks even")
def breaks_even(play: Play, players: list[str]) -> None:
    net(play, players, 1, 0)


@then("the final stacks is {stack...}", example="the final stacks are Ann 273, Bob 199")
def final_stacks(play: Play, stack: list[tuple[str, Amount]]) -> None:
    """Of the players named."""
    for name, amount in by_name(stack).items():
        expect(f"{name}'s final stack", write_amount(amount), write_amount(play.result(name).final_stack))


@then(
    "{players} [each] ends [the hand] with [a stack of] {amount} [each]",
    "{who}'s final stack is {amount}",
    example="Ann ends with 273",
)
def ends_with(play: Play, amount: Amount, players: list[str] | None = None, who: str = "") -> None:
    must_be_complete(play)
    final_stacks(play, [(name, amount) for name in players or [who]])


@then(
    "{players} [each] has [only] [a stack of] ({amount}|no|nothing) [each|left|behind|remaining|in the stack]",
    "{who}'s stack is {amount}",
    "{players} (is out of chips|loses (everything|all))",
    example="Ann has 194 left",
)
def stack_now(play: Play, amount: Amount = 0, players: list[str] | None = None, who: str = "") -> None:
    """The chips behind; or the final stack, once the hand is complete."""
    for name in players or [who]:
        expect(f"{name}'s stack", write_amount(amount), write_amount(_stack(play, name)))


def _stack(play: Play, name: str) -> Any:
    return play.result(name).final_stack if play.answer.status() == "complete" else play.ruled(name)["stack"]


@then("the stacks total {amount}", example="the stacks total 591")
def stacks_total(play: Play, amount: Amount) -> None:
    """Without what is in the pot, until the hand is complete."""
    expect("the stacks' total", write_amount(amount), write_amount(_all_stacks(play)))


@then("the stacks and the pot total {amount}", example="the stacks and the pot total 600")
def chips_in_play(play: Play, amount: Amount) -> None:
    """All the chips in play. Rake leaves the table."""
    in_pot = 0 if play.answer.status() == "complete" else exact(play.answer.confirming(Fact.CHIPS)["pot"])
    expect("the chips in play", write_amount(amount), write_amount(_all_stacks(play) + in_pot))


def _all_stacks(play: Play) -> Decimal:
    stacks = [_stack(play, name) for name in play.names]
    if None in stacks:
        raise StepError("this needs every player's stack, and the scenario does not state them all")
    return sum(map(exact, stacks), Decimal())


@then("{who}'s bet is {amount}", "{who} has {amount} in front [of him]", example="Ann's bet is 6")
def street_bet(play: Play, who: str, amount: Amount) -> None:
    """Their total in the round of betting that is open."""
    expect(f"{who}'s bet", write_amount(amount), write_amount(play.ruled(who)["bet"]))
