"""Generated test cases."""

from collections.abc import Collection
from typing import Any

from marshmallow import Schema, fields, validate

from holdem_referee.cards.variants import VARIANTS
from holdem_referee.documents.schemas import BETTING
from holdem_referee.documents.schemas.base import Response
from holdem_referee.documents.schemas.fields import Anything, Many, One, Text
from holdem_referee.documents.schemas.hand import HandSchema
from holdem_referee.rules.catalogue import CATALOGUE
from holdem_referee.rules.profiles import DEFAULT_PROFILE, PROFILES

MOST_CASES = 1000


def _one_of(words: Collection[str], description: str, **options: Any) -> fields.String:
    return fields.String(validate=validate.OneOf(list(words)), metadata={"description": description}, **options)


class CaseQuery(Schema):
    seed = fields.Integer(load_default=1, metadata={"description": "Another seed gives other hands."})
    count = fields.Integer(
        load_default=100, validate=validate.Range(1, MOST_CASES), metadata={"description": "How many cases."}
    )
    rule = _one_of(CATALOGUE, "Only hands that aim at this rule. Mistakes of wording and of set-up need it.")
    profile = _one_of(PROFILES, "The house rules.", load_default=DEFAULT_PROFILE)
    betting = _one_of(BETTING, "Only this betting structure.")
    variant = _one_of(VARIANTS, "Only this game. Default hold'em, unless `rule` is of another game.")


class CaseSchema(Response):
    """A hand, and what the referee rules on it."""

    name = Text("Its number in the list, and the edge that it aims at.")
    rules = Many(Text(), "The rule that it aims at, and then the rule that it breaks if that is another.")
    hand = One(HandSchema, "In the canonical form that adapters read.")
    expect = Anything(
        "Part of the hand's adjudication. An object matches if the keys that it has match, and a list item by item.",
    )


class CaseListSchema(Response):
    """Generated test cases."""

    cases = Many(CaseSchema, "A smaller `count` gives the first of the same cases.")
