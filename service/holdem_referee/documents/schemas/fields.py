"""marshmallow fields for poker's values. Each takes its description first."""

from collections.abc import Iterable
from typing import Any

from marshmallow import Schema, ValidationError, fields

from holdem_referee.documents import limits, values
from holdem_referee.documents.schemas.base import flattened

_STRING, _DECIMAL = {"type": "string"}, {"type": "string", "pattern": r"^[0-9]+(\.[0-9]+)?$"}


class Field(fields.Field[Any]):
    """`null` and `optional` are for responses. `typed` replaces the field's usual type in its TypedDict."""

    default_error_messages = {"required": "This field is required.", "null": "A value is required here, not null."}
    typed = "Any"
    json_schema: dict[str, Any] = {}  # what OpenAPI says beyond what apispec can tell
    component = ""  # OpenAPI's name for the type, which the class's docstring describes

    def __init__(
        self,
        description: str = "",
        *args: Any,
        null: bool = False,
        optional: bool = False,
        typed: str = "",
        **rest: Any,
    ) -> None:
        metadata = {"optional": optional, **({"description": description} if description else {})}
        super().__init__(*args, allow_none=null, metadata=metadata, **rest)
        self.typed = typed or self.typed


class Value(Field):
    """A field that is read by a function of `values`, which the quick reader of hands calls too."""

    read: values.Reader

    def _deserialize(self, value: Any, *_: Any, **__: Any) -> Any:
        try:
            return self.read(value)
        except values.BAD_VALUE as error:
            raise ValidationError(str(error)) from None


class Text(Field, fields.String):
    typed = "str"


class Integer(Value):
    read, typed, json_schema = staticmethod(values.integer), "int", {"type": "integer"}


class Count(Value):
    typed = "int"

    def __init__(self, description: str = "", lowest: int = 0, highest: int = limits.MAX_SEAT, **rest: Any) -> None:
        super().__init__(description, **rest)
        self.read = values.whole_number(lowest, highest)
        self.json_schema = {"type": "integer", "minimum": lowest, "maximum": highest}


class Flag(Value):
    read, typed, json_schema = staticmethod(values.flag), "bool", {"type": "boolean"}


class Name(Value):
    """A player's name."""

    read, typed, component = staticmethod(values.name), "str", "PlayerName"
    json_schema = {**_STRING, "minLength": 1, "maxLength": limits.MAX_NAME}


class Reason(Value):
    read, typed = staticmethod(values.reason), "str"
    json_schema = {**_STRING, "minLength": 1, "maxLength": limits.MAX_REASON}


class Time(Value):
    read, typed = staticmethod(values.time), "str"
    json_schema = {**_STRING, "minLength": 1, "maxLength": limits.MAX_TIME}


class SeatOrName(Value):
    """A seat's number, or a player's name."""

    read, typed, component = staticmethod(values.seat_or_name), "int | str", "SeatOrName"
    json_schema = {"anyOf": [Count().json_schema, Name.json_schema]}


class HandId(Value):
    """The caller's own name or number for a hand."""

    read, typed, component = staticmethod(values.identifier), "str | int", "HandId"
    json_schema = {"anyOf": [_STRING, Integer.json_schema]}


class Anything(Value):
    read, typed = staticmethod(values.an_object), "dict[str, Any]"
    json_schema = {"type": "object", "additionalProperties": True}


class Amount(Value):
    """An exact decimal, as a JSON number or a string."""

    read, typed, component = staticmethod(values.amount), "Money", "Amount"
    json_schema = {"anyOf": [{"type": "number", "minimum": 0}, _DECIMAL]}


class PositiveAmount(Amount):
    """An amount above zero."""

    read, component = staticmethod(values.positive_amount), "PositiveAmount"
    json_schema = {"anyOf": [{"type": "number", "exclusiveMinimum": 0}, _DECIMAL]}


class AmountOrPot(Amount):
    """An amount, or the word `pot`."""

    read, component = staticmethod(values.amount_or_pot), "AmountOrPot"
    json_schema = {"anyOf": [*Amount.json_schema["anyOf"], {"type": "string", "enum": ["pot"]}]}


class ClaimedAmount(Amount):
    read = staticmethod(values.claimed_amount)


class Percent(Amount):
    read = staticmethod(values.percent)


class AmountOrList(Value):
    """One amount, or a list of them."""

    read, typed, component = staticmethod(values.amount_or_list), "Money | Sequence[Money]", "AmountOrList"
    json_schema = {"anyOf": [*Amount.json_schema["anyOf"], {"type": "array", "items": Amount.json_schema}]}


class Money(Field, fields.Float):
    """An amount in a response. Its digits are exact."""

    typed, component = "Number", "Money"


class Cards(Value):
    """A list of cards, or one string such as "As Kd"."""

    read, typed, component = staticmethod(values.cards), "str | Sequence[str]", "Cards"
    json_schema = {"anyOf": [_STRING, {"type": "array", "items": _STRING, "maxItems": limits.MAX_CARDS}]}


class Card(Value):
    """A rank and a suit, as in `As`, or `??` for an unknown card."""

    read, typed, component = staticmethod(values.card), "str", "Card"
    json_schema = {**_STRING, "pattern": r"^([2-9TJQKA][cdhs]|\?\?)$", "examples": ["As"]}


class Word(Value):
    """One of a few words. In OpenAPI their type has the field's name, unless it is `named` otherwise."""

    def __init__(self, words: Iterable[str], description: str = "", *, named: str = "", **rest: Any) -> None:
        self.words, self.component = list(words), named
        self.read, self.typed = values.word(*self.words), f"Literal{self.words}"
        self.json_schema = {**_STRING, "enum": self.words}
        super().__init__(description, **rest)


class One(Field, fields.Nested):
    def __init__(self, schema: type[Schema], description: str = "", **rest: Any) -> None:
        super().__init__(description, schema, **rest)


class Many(Field, fields.List[Any]):
    """`most` is a number, or the name of a limit in `limits`, since an operator can set some of those."""

    def __init__(
        self, item: type[Schema] | Field, description: str = "", fewest: int = 0, most: int | str = 0, **rest: Any
    ) -> None:
        super().__init__(description, item if isinstance(item, Field) else One(item), **rest)
        self.fewest, self.most = fewest, most

    def _deserialize(self, value: Any, *_: Any, **__: Any) -> list[Any]:
        """Unlike marshmallow's, it stops once it has all the faults that are listed, and no item loses its place."""
        try:
            items = values.sized_list(value, self.fewest, values.limit(self.most))
        except values.BAD_VALUE as error:
            raise ValidationError(str(error)) from None
        read, errors, faults = [], {}, 0
        for index, item in enumerate(items):
            try:
                read.append(self.inner.deserialize(item))
            except ValidationError as error:
                read.append(error.valid_data or {})
                errors[index] = error.messages
                if (faults := faults + len(list(flattened(error.messages, item)))) >= limits.MAX_FAULTS:
                    break
        if errors:
            raise ValidationError(errors, valid_data=read if isinstance(self.inner, One) else None)
        return read


class ByName(Field, fields.Dict):
    """An object whose keys are free. With `of_players` it has room for one table's."""

    def __init__(self, value: Field, description: str, *, of_players: bool = False, **rest: Any) -> None:
        super().__init__(description, None, value, **rest)
        self.of_players = of_players

    def _deserialize(self, value: Any, *args: Any, **kwargs: Any) -> Any:
        try:
            if self.of_players:
                value = {name: one for name, one in values.by_player(value).items() if one is not None}
            return super()._deserialize(value, *args, **kwargs)  # type: ignore[no-untyped-call]
        except values.BAD_VALUE as error:
            raise ValidationError(str(error)) from None
        except ValidationError as error:
            if isinstance(error.messages, dict):  # marshmallow adds a level, which is no part of the document
                error.messages = {key: inner["value"] for key, inner in error.messages.items()}
            raise
