"""What an adapter says: its hello, and its answer to a hand."""

import json
import re
from collections.abc import Callable, Iterator
from decimal import Decimal, InvalidOperation
from typing import Any, Literal, NamedTuple

from marshmallow import EXCLUDE, Schema, ValidationError, fields, validate

from holdem_referee.cards.variants import HOLDEM, VARIANTS, Variant, variant_named
from holdem_referee.documents.jsonio import MalformedJson, dump_json, parse_json
from holdem_referee.documents.schemas import BETTING
from holdem_referee.reporting.words import listed

Json = dict[str, Any]
FEATURES = (
    *("ante", "big_blind_ante", "straddle", "posts", "dead_small_blind", "rake", "boards"),
    *("button_blind", "double_board"),
    # Only scenarios have these.
    *("cap", "bomb_pot", "house_chips", "min_bet", "stated_rake", "shows", "forced_folds"),
    *("house_rules", "wording", "set_up"),
)
# What an engine cannot play, each with the test that a hand keeps within it.
LIMITS: dict[str, Callable[[Json], bool]] = {
    "big_blind_twice_small": lambda hand: hand["game"]["big_blind"] == 2 * hand["game"]["small_blind"],
    "equal_stacks": lambda hand: len({player["stack"] for player in hand["players"]}) == 1,
    "stacks_cover_blinds": lambda hand: (
        min(player["stack"] for player in hand["players"])
        > sum(hand["game"].get(post, 0) for post in ("big_blind", "ante", "big_blind_ante"))
    ),
}
LONGEST_ANSWER = 2**20  # bytes
_MOST_DIGITS = 20
_SOME = validate.Length(min=1, error="It is empty.")


class EngineError(Exception):
    """The engine gave no usable answer. The message says what it did instead."""

    def __init__(self, kind: Literal["crash", "timeout", "noise", "bad_answer"], message: str) -> None:
        super().__init__(message)
        self.kind = kind


class Hello(NamedTuple):
    """What an engine can play. The defaults are for the fields that it leaves out."""

    name: str = "unnamed engine"
    betting: tuple[str, ...] = ("no_limit",)
    players: tuple[int, int] = (2, 9)
    features: tuple[str, ...] = ()
    limits: tuple[str, ...] = ()
    games: tuple[str, ...] = (HOLDEM.name,)
    hole_cards: tuple[int, ...] = (4,)  # where a game has a choice

    @property
    def variants(self) -> list[Variant]:
        """The most usual first."""
        declared = [variant for name, variant in VARIANTS.items() if name in self.games]
        sizes = ((one, size) for one in declared for size in one.hole_card_choices)
        return [
            variant_named(one.name, size) for one, size in sizes if size in self.hole_cards or not one.two_must_play
        ]

    def misfit(self, hand: Json) -> str | None:
        """Why a hand in canonical form must not be sent to this engine, or None if it may be."""
        fewest, most = self.players
        variant = variant_named(hand["game"].get("variant") or HOLDEM.name, hand["game"].get("hole_cards"))
        if variant not in self.variants:
            return f"the adapter could declare {variant.full_title} in `games` and `hole_cards`, if the engine plays it"
        if hand["game"]["betting"] not in self.betting:
            return f"the adapter could declare `{hand['game']['betting']}`, if the engine plays it"
        if not fewest <= len(hand["players"]) <= most:
            return f"the engine seats {fewest} to {most} players, not {len(hand['players'])}"
        if beyond := [limit for limit in self.limits if not LIMITS[limit](hand)]:
            return f"the engine has the limit `{beyond[0]}`"
        missing = [f"`{feature}`" for feature in features_of(hand) if feature not in self.features]
        return f"the adapter could declare {listed(missing)}" if missing else None


def features_of(hand: Json) -> list[str]:
    used = {key for part in (hand, hand["game"]) for key, stated in part.items() if stated and key != "posts"}
    used.update("straddle" if post["type"] == "straddle" else "posts" for post in hand.get("posts", ()))
    if "amount" in (hand["game"].get("rake") or ()):
        used ^= {"rake", "stated_rake"}
    used -= {"boards"} if "double_board" in used else set()
    for action in hand["actions"]:
        used.add("forced_folds" if "reason" in action else "shows" if action["action"] in ("show", "muck") else "")
    return [feature for feature in FEATURES if feature in used]


class _Chips(fields.Field[int | Decimal]):
    """A fraction is read, since paying one out is a fault of the engine's poker and not of its adapter."""

    def _deserialize(self, value: Any, attr: str | None, data: Any, **kwargs: Any) -> int | Decimal:
        try:
            number = Decimal(value) if type(value) in (int, str, Decimal) else Decimal("NaN")
        except InvalidOperation:
            number = Decimal("NaN")
        if not number.is_finite() or abs(number.adjusted()) > _MOST_DIGITS:
            raise ValidationError("Not an amount.")
        return int(number) if number == int(number) else number


class _Open(Schema):
    class Meta:
        unknown = EXCLUDE


def _object(*, null: bool = True, **members: fields.Field[Any]) -> fields.Nested:
    return fields.Nested(_Open.from_dict(dict(members)), allow_none=null)


def _flag() -> fields.Boolean:
    return fields.Boolean(truthy={True}, falsy={False}, allow_none=True)


class _Option(fields.Nested):
    """`true` offers it without saying for how much, and `false` is as null."""

    def __init__(self, *amounts: str) -> None:
        super().__init__(_Open.from_dict({name: _Chips(allow_none=True) for name in amounts}), allow_none=True)

    def _deserialize(self, value: Any, *arguments: Any, **options: Any) -> Any:
        return (
            ({} if value else None) if isinstance(value, bool) else super()._deserialize(value, *arguments, **options)
        )


class _HelloSchema(_Open):
    name = fields.String(allow_none=True)
    betting = fields.List(fields.String(validate=validate.OneOf(BETTING)), validate=_SOME, allow_none=True)
    players = fields.Tuple((fields.Integer(strict=True), fields.Integer(strict=True)), allow_none=True)
    features = fields.List(fields.String(validate=validate.OneOf(FEATURES)), allow_none=True)
    limits = fields.List(fields.String(validate=validate.OneOf(LIMITS)), allow_none=True)
    games = fields.List(fields.String(validate=validate.OneOf(VARIANTS)), validate=_SOME, allow_none=True)
    hole_cards = fields.List(
        fields.Integer(strict=True, validate=validate.Range(4, 6)), validate=_SOME, allow_none=True
    )


class _AnswerSchema(_Open):
    first_illegal_action = fields.Integer(strict=True, allow_none=True)
    next = _object(
        player=fields.String(allow_none=True),
        options=_object(
            fold=_flag(),
            check=_flag(),
            call=_Option("amount", "added"),
            **{word: _Option("min", "max") for word in ("bet", "raise")},  # type: ignore[arg-type]
        ),
    )
    pots = fields.List(
        _object(null=False, amount=_Chips(required=True), eligible=fields.List(fields.String(), allow_none=True)),
        allow_none=True,
    )
    showdown_order = fields.List(fields.String(), allow_none=True)
    showdown_hands = fields.List(
        _object(
            null=False,
            player=fields.String(required=True),
            board=fields.Integer(strict=True, load_default=0),
            category=fields.String(allow_none=True),
            best_five=fields.List(fields.String(), allow_none=True),
            may_muck=_flag(),
        ),
        allow_none=True,
    )
    final_stacks = fields.Dict(fields.String(), _Chips(allow_none=True), allow_none=True)
    unsupported = fields.Raw(allow_none=True)


_HELLO, _ANSWER = _HelloSchema(), _AnswerSchema()


def read_hello(line: bytes) -> Hello:
    stated = {key: value for key, value in _load(_HELLO, line).items() if value is not None}
    members: Json = {key: value[:100] if key == "name" else tuple(value) for key, value in stated.items()}
    hello = Hello(**members)
    if max(hello.players[0], 2) > hello.players[1]:
        raise EngineError("bad_answer", "The engine's `players` is not [fewest, most], with room for two.")
    return hello


def read_answer(line: bytes, hand: Json) -> Json:
    """The fields of the protocol that the line has, with amounts as int or Decimal."""
    answer = _load(_ANSWER, line)
    index, count = answer.get("first_illegal_action"), len(hand["actions"])
    if index is not None and not 0 <= index < max(count, 1):
        raise EngineError(
            "bad_answer", f"`first_illegal_action` is {str(index)[:20]}, in a hand of {count}. It counts from 0."
        )
    if reason := answer.pop("unsupported", None):
        return {"unsupported": reason[:200] if isinstance(reason, str) else "no reason given"}
    return answer


def ascii_line(hand: Json) -> bytes:
    """With escapes for other letters, which an adapter on Windows would read in its own code page."""
    return re.sub(r"[^\x00-\x7f]+", lambda letters: json.dumps(letters[0])[1:-1], dump_json(hand).decode()).encode()


def excerpt(line: bytes) -> str:
    return repr(line[:120].decode(errors="replace")) + ("..." if len(line) > 120 else "")


def _load(schema: Schema, line: bytes) -> Json:
    try:
        value = parse_json(line)
    except MalformedJson:
        advice = "Only answers go to standard output; logs go to standard error."
        advice += "" if line.isascii() else " Write letters outside ASCII as escapes, such as \\u00e9."
        raise EngineError("noise", f"The engine wrote a line that is not JSON: {excerpt(line)}. {advice}") from None
    if not isinstance(value, dict):
        raise EngineError("bad_answer", f"The engine's answer is not a JSON object: {excerpt(line)}.")
    try:
        loaded: Json = schema.load(value)
    except ValidationError as error:
        path, why = next(_faults(error.messages, ""))
        raise EngineError("bad_answer", f"The engine's answer is wrong at {path[:100]}: {why}") from None
    return loaded


def _faults(messages: Any, path: str) -> Iterator[tuple[str, str]]:
    if isinstance(messages, dict):
        for key, inner in messages.items():
            yield from _faults(inner, path if key in ("_schema", "value") else f"{path}/{key}")
    else:
        yield path, " ".join(map(str, messages))
