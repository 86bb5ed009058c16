"""A request to seat the next hand, and its answer."""

from typing import Any

from marshmallow import validates_schema

from holdem_referee.documents.building import check_game, find_repeats
from holdem_referee.documents.schemas import BLINDS
from holdem_referee.documents.schemas.adjudication import RuledPositionsSchema
from holdem_referee.documents.schemas.base import Request, Response, checking
from holdem_referee.documents.schemas.fields import (
    Amount,
    Count,
    Flag,
    Many,
    Money,
    Name,
    One,
    Text,
    Word,
)
from holdem_referee.documents.schemas.hand import GameSchema, HandSchema, PreviousSchema
from holdem_referee.documents.schemas.house_rules import RulesSchema
from holdem_referee.documents.values import Members


class OccupantSchema(Request):
    """A player who has a seat at the table."""

    name = Name("Unique at the table.", required=True)
    seat = Count("Seats rise clockwise.", required=True)
    stack = Amount("A player with 0 is not dealt in. Absent: unknown, and deep enough.")
    sitting_out = Flag("Dealt out, unless the setting `absent_dealt_in` is on, as in a tournament.")
    owes = Many(
        Word(BLINDS, named="Blind"),
        "The blinds that the last seating said they owe. A newcomer who must post owes the big.",
        0,
        2,
    )
    entry = Word(
        ["wait", "post", "buy_button"],
        "How one who owes comes in. Default `wait`, for the big blind. `buy_button` is `post` from any seat but"
        " one between the button and the small blind.",
    )


class SeatingRequestSchema(Request):
    """A table between two hands."""

    game = One(GameSchema, "The stakes of the next hand.", required=True)
    rules = One(RulesSchema, "The house rules. Default the `standard` profile.")
    previous = One(PreviousSchema, "The last hand's `positions`.", typed="PreviousDict | RuledPositionsDict")
    button = Count("For a table's first hand, in place of `previous`: the button's seat.")
    players = Many(OccupantSchema, "Everyone with a seat.", 0, "MAX_PLAYERS", required=True)

    @validates_schema(skip_on_field_errors=False)
    def check_repeats(self, table: Members, **_: Any) -> None:
        with checking() as faults:
            for key in ("name", "seat"):
                find_repeats([player.get(key) for player in table.get("players", ())], key, faults)

    @validates_schema
    def check_as_a_whole(self, table: Members, **_: Any) -> None:
        with checking() as faults:
            check_game(table["game"], faults)
            previous = table.get("previous")
            if "button" in table and previous:
                faults.add(("button",), "Give `previous`, or `button` for a table's first hand, but not both.")
            elif "button" not in table and not previous:
                faults.add(("previous",), "Give the last hand's `positions`, or `button` for a table's first hand.")
            elif previous and previous["big_blind"] == previous.get("small_blind"):
                faults.add(("previous", "big_blind"), "One seat cannot have had both blinds.")


class SeatedPlayerSchema(Response):
    """What becomes of one player."""

    name = Text("Their name.")
    dealt_in = Flag("Whether they are in the hand.")
    owes = Many(Word(BLINDS, named="Blind"), "The blinds that they owe from now on. Send these with the next seating.")
    rule = Text("The id of the rule by which they are left out or must post, if there is one.", null=True)
    message = Text("The same, in words.", null=True)
    may_straddle = Flag("Whether they may post the hand's first straddle. Add it to the hand's `posts`.")
    straddle = Money("Their total with the usual straddle, which is a post's default; null if they may not.", null=True)


class SeatingSchema(Response):
    """The next hand at a table."""

    positions = One(RuledPositionsSchema, "Null if fewer than two can play.", null=True)
    hand = One(HandSchema, "Ready for its cards and actions. Null if fewer than two can play.", null=True)
    players = Many(SeatedPlayerSchema, "In the order of the request.")
