"""A house file: what a venue states once for all its hands."""

from datetime import date
from decimal import Decimal
from typing import Any

from marshmallow import validates_schema

from holdem_referee import money
from holdem_referee.cards.variants import VARIANTS
from holdem_referee.documents import limits, values
from holdem_referee.documents.faults import BadValueError
from holdem_referee.documents.house import Cover
from holdem_referee.documents.schemas import BETTING
from holdem_referee.documents.schemas.base import Request, checking
from holdem_referee.documents.schemas.fields import Amount, Flag, Many, One, Percent, PositiveAmount, Value, Word
from holdem_referee.documents.schemas.hand import RakeSchema
from holdem_referee.documents.schemas.house_rules import RulesSchema
from holdem_referee.rules.profiles import PROFILES

_COVER_CHARACTERS = 500


class Span(Value):
    def __init__(self, read_end: values.Reader) -> None:
        super().__init__()
        self.read_end = read_end

    def read(self, value: object) -> tuple[int, int]:
        ends = [self.read_end(end) for end in value] if isinstance(value, list) else [self.read_end(value)] * 2
        if len(ends) != 2 or ends[0] > ends[1]:
            raise BadValueError("Give one value, or [from, to] with the smaller first.")
        return ends[0], ends[1]


class CoverLine(Value):
    def read(self, value: object) -> str:
        if isinstance(value, str | int | Decimal | date) and len(str(value)) <= _COVER_CHARACTERS:
            return str(value)
        raise BadValueError(f"Give a text of at most {_COVER_CHARACTERS} characters.")


class Rows(Many):
    def _deserialize(self, value: Any, *_: Any, **__: Any) -> list[Any]:
        """One row may be written as `[rake]`."""
        return super()._deserialize(value if isinstance(value, list) else [value])


class ScheduleSchema(RakeSchema):
    class Meta:
        exclude = ("amount",)

    percent = Percent(required=True)


class RowStakesSchema(Request):
    big_blind = Span(values.amount)
    players = Span(values.whole_number(2, limits.MAX_PLAYERS))
    betting = Word(BETTING)
    variant = Word(VARIANTS)


class RakeRowSchema(ScheduleSchema, RowStakesSchema):
    pass


class JackpotRowSchema(RowStakesSchema):
    amount = Amount(required=True)
    min_pot = Amount()
    no_flop_no_drop = Flag()


class LevelSchema(Request):
    small_blind = Amount()
    big_blind = PositiveAmount(required=True)
    ante = Amount()


class HouseSchema(Request):
    profile = Word(PROFILES)
    chip = PositiveAmount()
    rules = One(RulesSchema)
    cover = One(Request.from_dict({name: CoverLine() for name in Cover.__annotations__}))
    rake = Rows(RakeRowSchema)
    jackpot = Rows(JackpotRowSchema)
    levels = Rows(LevelSchema)

    @validates_schema(skip_on_field_errors=False)
    def check_as_a_whole(self, house: values.Members, **_: Any) -> None:
        with checking() as faults:
            if "profile" in house and house.get("rules", {}).get("profile") not in (None, house["profile"]):
                faults.add(("rules", "profile"), "Another profile is named above. Give only one.")
            for name, key in (("rake", "cap"), ("jackpot", "amount")):
                for number, row in enumerate(house.get(name, ())):
                    if "chip" in house and row.get(key, 0) % house["chip"]:
                        amount, chip = money.to_text(row[key]), money.to_text(house["chip"])
                        faults.add((name, number, key), f"{amount} is not a multiple of the chip, {chip}.")
