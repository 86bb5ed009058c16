"""What a deployed service sends is held to the types of our own answers before a step reads it."""

from decimal import Decimal
from functools import cache
from types import NoneType, UnionType
from typing import Any, Literal, NoReturn, TypeVar, Union, cast, get_args, get_origin, get_type_hints, is_typeddict

from holdem_referee.documents.faults import quoted
from holdem_referee.scenarios.errors import StepError

Answer = TypeVar("Answer")

_hints = cache(get_type_hints)


class MalformedAnswerError(StepError):
    def __init__(self, problem: str) -> None:
        super().__init__(f"the service's answer is malformed: {problem}")


class _Fields(dict[str, Any]):
    """Another release may have other fields, so a missing one fails only the step that reads it."""

    pointer = ""

    def __missing__(self, key: str) -> NoReturn:
        raise MalformedAnswerError(f"it has nothing at {self.pointer}/{key}")


def as_answer(kind: type[Answer], value: object) -> Answer:
    return cast(Answer, _checked(value, kind, ""))


def _checked(value: Any, hint: Any, pointer: str) -> Any:
    choices = get_args(hint) if get_origin(hint) in (Union, UnionType) else (hint,)
    fitting = next((choice for choice in choices if _fits(value, choice)), None)
    if fitting is None:
        raise MalformedAnswerError(f"{pointer} cannot be {'null' if value is None else quoted(value)}")
    if fitting is Any:
        return value
    if isinstance(value, list):
        return [_checked(item, get_args(fitting)[0], f"{pointer}/{index}") for index, item in enumerate(value)]
    if not isinstance(value, dict):
        return value
    hints = _hints(fitting) if is_typeddict(fitting) else dict.fromkeys(value, get_args(fitting)[-1])
    fields = _Fields({key: _checked(item, hints.get(key, Any), f"{pointer}/{key}") for key, item in value.items()})
    fields.pointer = pointer
    return fields


def _fits(value: object, hint: Any) -> bool:
    if hint in (NoneType, bool, int, str):
        return type(value) is hint
    if hint is float:
        # An exponent such as 1e999999 is valid JSON, and would be written out in full.
        return isinstance(value, Decimal) and abs(value.adjusted()) < 100
    if get_origin(hint) is Literal:
        return isinstance(value, str)
    return hint is Any or isinstance(value, dict if is_typeddict(hint) else get_origin(hint) or hint)
