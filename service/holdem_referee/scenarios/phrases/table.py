"""Who is at the table."""

from functools import partial
from typing import Any

from holdem_referee.documents.limits import MAX_PLAYERS
from holdem_referee.scenarios import data_tables
from holdem_referee.scenarios.errors import AmbiguousError, StepError
from holdem_referee.scenarios.language.forms import given, part
from holdem_referee.scenarios.language.steps import read_part
from holdem_referee.scenarios.phrases.people import rename, seat_in, spelt_as_seated
from holdem_referee.scenarios.phrases.places import place
from holdem_referee.scenarios.phrases.stacks import stacks, stacks_in_order, usual_stack
from holdem_referee.scenarios.play import DETAILS, NAMES, PLACES, STACKS, Block, Json, Play, TablePlan
from holdem_referee.scenarios.words import Amount

COLUMNS = ("name", "seat", "stack", "cards", "position")
OTHER_HEADINGS = {"player": "name", "chips": "stack", "starting stack": "stack", "hole cards": "cards", "hand": "cards"}


def close(play: Play) -> None:
    """Starts a list of the players. What was said of an earlier list does not carry over."""
    if play.table.closed:
        play.settle()
    play.table = TablePlan(closed=True)


def counted(play: Play, count: int) -> None:
    if not 2 <= count <= MAX_PLAYERS:
        raise StepError(f"a table has from 2 to {MAX_PLAYERS} players")
    if count != len(play.names):
        names = [f"Player {seat}" for seat in range(1, count + 1)]
        play.table, play.hand["players"] = TablePlan(unnamed=names), [{"name": name} for name in names]


def give_a_seat(play: Play, name: str) -> None:
    """Unless the players were listed, they sit clockwise in the order in which the set-up first names them."""
    name, taken = spelt_as_seated(play, name), len(play.names)
    if play.table.closed or name in play.names or (name == "Villain" and taken == 2 and "Hero" in play.names):
        return
    if (seat := seat_in(name)) and play.table.unnamed is None:
        play.hand["players"] = [*play.listed("players"), *({"name": f"Player {n + 1}"} for n in range(taken, seat))]
    elif seat:
        return
    elif play.table.unnamed:
        rename(play, play.table.unnamed[0], name)
    elif play.table.unnamed is None:
        play.hand["players"] = [*play.listed("players"), {"name": name}]
    else:
        raise StepError(f"there is no seat left for {name}")


def seat_us(play: Play) -> None:
    for name in ("I", "Villain") if len(play.names) < 2 else ():
        give_a_seat(play, name)


def seat_the_actor(play: Play, name: str) -> None:
    """At a counted table, a name that first appears in an action is the player to act, if that seat is untouched."""
    is_new = name.istitle() and name not in play.names  # and not a position that we do not know, such as EP
    if play.table.unnamed and is_new and (upcoming := play.upcoming()):
        seat, touched = upcoming["player"], [each.get("player") for each in play.listed("posts") + play.actions]
        if seat in play.table.unnamed and seat not in touched:
            rename(play, seat, name)


@given(
    "({name}|he) (is a player|sits [down]|is seated|is playing|is)",
    example="Ann is a player",
    seats=True,
    only_given=True,
)
def one_player(play: Play, name: str = "") -> None:
    """Players who are not listed sit clockwise in the order in which they are first named."""


@given(
    "the players [at the table] is {name...} [[,] in [that] order] [with {amount}]",
    "[there is] [{count}] players [named|called|,] {name...} [[is] seated] [with {amount}]",
    "{first:name}, {name...} "
    "([is] seated [down|at the table]|[is] playing|is [at the table]|is dealt in) [with {amount}]",
    example="the players are Ann, Bob and Cy",
)
def players(
    play: Play, name: list[str], count: int | None = None, amount: Amount | None = None, first: str = ""
) -> None:
    """Clockwise, in seats 1, 2, 3 and so on. The first has the button unless a step says otherwise."""
    name = [first, *name] if first else name
    if count not in (None, len(name)):
        raise StepError(f"this names {len(name)} players, not {count}")
    close(play)
    play.hand["players"] = [{"name": each} for each in name]
    if amount is not None:
        play.defer(STACKS, partial(usual_stack, play, amount))


@given(
    "a [new] [{game_terms:game_term+}] (game|table) (between|with|for) {first:name}, {rest:name...}",
    "{first:name}, {rest:name...} ([is] playing|is|[is] seated) [in|at] {game_terms:game_term+} [game|table]",
    example="a heads-up game between Ann and Bob",
)
def game_between(play: Play, first: str, rest: list[str], game_terms: list[Json] | None = None) -> None:
    fields = stated_game(play, game_terms or [])
    players(play, [first, *rest], fields.pop("players", None))
    play.part("game").update(fields)


def stated_game(play: Play, game_terms: list[Json]) -> Json:
    fields = {field: value for each in game_terms for field, value in each.items()}
    if (stakes := fields.pop("stakes", None)) and fields.get("betting") == "fixed_limit":
        play.defer(NAMES, partial(_limit_stakes, play, *stakes))
    elif stakes:
        fields = {"small_blind": stakes[0], "big_blind": stakes[1]} | fields
    return fields


def _limit_stakes(play: Play, small: Amount, big: Amount) -> None:
    """They are the bets, if the blinds are stated too."""
    if not play.has_blinds:
        bets = f"a fixed-limit game with a big blind of {small}"
        raise AmbiguousError([f"a fixed-limit game with blinds of {small}/{big}", bets])
    play.part("game").update(small_bet=small, big_bet=big)


@part("seated", "{name} [with] {amount}")
def name_and_stack(play: Play, name: str, amount: Amount) -> tuple[str, Amount]:
    return name, amount


@given("the players is {first:seated}, {rest:seated...}", example="the players are Ann with 50 and Bob with 200")
def players_with_stacks(play: Play, first: tuple[str, Amount], rest: list[tuple[str, Amount]]) -> None:
    players(play, [name for name, _ in [first, *rest]])
    stacks(play, [first, *rest])


@given(
    "[there is] {count} players [,] ([each] with|who [each] has) {amount}",
    "[there is] {count} players [who] has {amount} each",
    "(each of the {count} players|{count} players each) has {amount}",
    example="3 players with 200 chips",
)
def counted_with_stacks(play: Play, count: int, amount: Amount) -> None:
    counted(play, count)
    play.defer(STACKS, partial(usual_stack, play, amount))


@given("[there is] {count} players with {first:amount}, {rest:amount...}", example="3 players with 50, 100 and 200")
def counted_with_each_stack(play: Play, count: int, first: Amount, rest: list[Amount]) -> None:
    counted(play, count)
    play.defer(DETAILS, partial(stacks_in_order, play, first, rest))


@given("the table is:", "the following (players|stacks):", "the (stacks|seats) is:", example="the table is:",
       table_test=lambda rows, text: data_tables.has_columns(rows, COLUMNS, OTHER_HEADINGS))  # fmt: skip
def table(play: Play, block: Block) -> None:
    """A row a player, with `name` and any of `seat`, `stack`, `cards` and `position`. An empty cell is left out."""
    rows = data_tables.read_rows(block, COLUMNS, OTHER_HEADINGS)
    close(play)
    play.hand["players"] = []
    for row in rows:
        player: dict[str, Any] = {"name": data_tables.read_name(row["name"])} if row.get("name") else {}
        player |= {"cards": row["cards"]} if row.get("cards") else {}
        play.hand["players"].append(player)
        play.defer(NAMES, partial(_fill_in, play, player, row))
        if row.get("position"):
            play.defer(PLACES, partial(_place_by_cell, play, player.get("name", ""), row["position"]))


def _fill_in(play: Play, player: dict[str, Any], row: dict[str, str]) -> None:
    """A cell that is no amount is left for the referee to refuse."""
    for column in ("seat", "stack"):
        if cell := row.get(column):
            amount = read_part("amount", cell)
            player[column] = amount.value(play) if amount else cell
    if "stack" in player:
        play.table.own_stacks.add(player.get("name", ""))


def _place_by_cell(play: Play, name: str, cell: str) -> None:
    if (position := read_part("position", cell)) is None:
        raise StepError(f"{cell!r} is not a position, such as button, small blind or UTG")
    place(play, name, position.value(play))
