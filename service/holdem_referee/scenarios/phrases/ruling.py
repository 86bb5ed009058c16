"""The checks that reach any list or field of a ruling."""

from decimal import Decimal
from itertools import zip_longest
from typing import Any

from holdem_referee.scenarios import data_tables
from holdem_referee.scenarios.answer import Answer, Fact
from holdem_referee.scenarios.errors import StepError
from holdem_referee.scenarios.language.forms import choice, given, then
from holdem_referee.scenarios.phrases import table
from holdem_referee.scenarios.play import Block, Play

choice("list", {name: name for name in data_tables.COLUMNS})


# The columns that an engine bears out. The rest of them are in _typed, or are a referee's alone.
_FACTS = {
    "actions": dict.fromkeys(("index", "player", "street", "action", "amount", "added", "all in"), Fact.ACTIONS)
    | dict.fromkeys(("stack", "pot"), Fact.CHIPS),
    "streets": {"street": Fact.ACTIONS, "first to act": Fact.ACTIONS, "pot": Fact.CHIPS},
    "players": dict.fromkeys(("seat", "position", "status", "bet", "contributed", "stack"), Fact.CHIPS),
    "pots": dict.fromkeys(("rake", "contributions"), Fact.CHIPS),
    **{name: dict.fromkeys(data_tables.COLUMNS[name], Fact.CHIPS) for name in ("posts", "awards")},
}
_CHIP_FIELDS = ("pot", "rake", "uncalled", "posts", "positions")
_OTHER_HEADINGS = {"player": "name", "name": "player"}


def _typed(answer: Answer, name: str, column: str) -> list[Any] | None:
    """A column that an engine may state in its own way."""
    field = column.replace(" ", "_")
    match name, column:
        case "violations", "rule" | "action" | "player" | "effect":
            return [getattr(violation, field) for violation in answer.violations()]
        case "actions", "verdict":
            return answer.verdicts()
        case "players", "won" | "net" | "final stack":
            return [getattr(result, field) for result in answer.results().values()]
        case "pots", "amount" | "eligible":
            return list(answer.pot_sizes() if column == "amount" else answer.eligible())
        case "hands", _:
            return [dict(hand)[field] for hand in answer.hands(*[field] * (field not in ("player", "board")))]
    return None


def _cells(play: Play, name: str, column: str) -> list[str]:
    if (values := _typed(play.answer, name, column)) is not None:
        return [data_tables.cell(column, {column.replace(" ", "_"): value}) for value in values]
    if (name, column) == ("players", "name"):
        ruling = play.so_far()
    elif fact := _FACTS.get(name, {}).get(column):
        ruling = play.answer.confirming(fact)
    else:
        ruling = play.answer.whole(f"`{name}`" if name not in _FACTS else f"`{name}.{column.replace(' ', '_')}`")
    return [data_tables.cell(column, entry) for entry in data_tables.entries(ruling, name)]


def _compare(play: Play, name: str, rows: list[dict[str, str]]) -> None:
    columns = list(rows[0]) if rows else list(data_tables.COLUMNS[name][:1])
    cells = [_cells(play, name, column) for column in columns]
    data_tables.compare(
        name, rows, columns, [dict(zip(columns, row, strict=True)) for row in zip_longest(*cells, fillvalue="?")]
    )


def _has_own_columns(rows: list[list[str]], text: str) -> bool:
    name = next((name for name in data_tables.COLUMNS if name in text.lower()), "")
    return name not in ("pots", "players", "hands", "actions") or data_tables.has_columns(
        rows, data_tables.COLUMNS[name], _OTHER_HEADINGS
    )


@then("the {name:list} is:", example="the violations are:", table_test=_has_own_columns)
def listed(play: Play, name: str, block: Block) -> None:
    """See [Tables](gherkin.md#tables)."""
    _compare(play, name, data_tables.read_rows(block, data_tables.COLUMNS[name], _OTHER_HEADINGS))


def _lists_players(rows: list[list[str]], text: str) -> bool:
    return data_tables.has_columns(rows, (*table.COLUMNS, *data_tables.COLUMNS["players"]), table.OTHER_HEADINGS)


@given("the players is:", example="the players are:", only_given=True, table_test=_lists_players)
def players(play: Play, block: Block) -> None:
    """As "the table is:". Once the players are listed, it is a check."""
    if play.table.closed:
        play.settle()
        play.has_checked = True
        listed(play, "players", block)
    else:
        table.table(play, block)


@then("there is no {name:list}", example="there are no notes")
def unlisted(play: Play, name: str) -> None:
    _compare(play, name, [])


@then("the ruling at {pointer:text} is {value}", example='the ruling at "/rules/max_raises" is 3')
def anywhere(play: Play, pointer: str, value: Any) -> None:
    """Any part of the adjudication, by JSON pointer."""
    name, _, field, *_ = [*pointer.removeprefix("/").split("/"), "", ""]
    fact = Fact.CHIPS if name in _CHIP_FIELDS else _FACTS.get(name, {}).get(field.replace("_", " "))
    found: Any = play.answer.confirming(fact) if fact else play.answer.whole(f"`{pointer[:80]}`")
    for step in pointer.removeprefix("/").split("/"):
        key = step.replace("~1", "/").replace("~0", "~")
        members = {str(index): item for index, item in enumerate(found)} if isinstance(found, list) else found
        if not isinstance(members, dict) or key not in members:
            raise StepError(f"the ruling has nothing at {pointer}")
        found = members[key]
    if _exact(value) != _exact(found):
        raise StepError(f"{pointer}: expected {value}, got {found}")


def _exact(value: Any) -> Any:
    """Equal only where the JSON is: 0.1 is the decimal, and true is not 1."""
    if isinstance(value, dict):
        return {key: _exact(item) for key, item in value.items()}
    if isinstance(value, list):
        return [_exact(item) for item in value]
    if isinstance(value, bool):
        return (value,)
    return Decimal(str(value)) if isinstance(value, float) else value
