"""What the schemas share, and marshmallow's errors as JSON pointers."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from functools import cache
from typing import Any

from marshmallow import EXCLUDE, Schema, ValidationError, fields, pre_load
from marshmallow.exceptions import SCHEMA

from holdem_referee.documents import limits
from holdem_referee.documents.faults import Faults, InvalidDocument, Path, quoted, suggestion
from holdem_referee.documents.values import Members


class Request(Schema):
    """Null is the same as leaving a field out, and an unknown field is refused with the nearest known one."""

    error_messages = {"type": "Give an object."}

    def on_bind_field(self, field_name: str, field_obj: fields.Field[Any]) -> None:
        field_obj.allow_none = not field_obj.required

    @pre_load
    def drop_nulls(self, data: Any, **_: Any) -> Any:
        if not isinstance(data, Mapping):
            return data
        unlisted = set([key for key in data if key not in self.fields][limits.MAX_FAULTS :])
        return {
            key: data[key] for key in data if (data[key] is not None if key in self.fields else key not in unlisted)
        }

    def handle_error(self, error: ValidationError, data: Any, **_: Any) -> None:
        for key, messages in error.messages_dict.items():
            if messages == [self.error_messages["unknown"]]:
                messages[0] = f"Unknown field {quoted(key)}.{suggestion(key, self.fields)}"


class Response(Schema):
    """A field is always present unless it is `optional`. A response may gain fields, so others are not refused."""

    class Meta:
        unknown = EXCLUDE

    def on_bind_field(self, field_name: str, field_obj: fields.Field[Any]) -> None:
        field_obj.required = not field_obj.metadata.get("optional")


@cache
def _instance(schema: type[Request]) -> Request:
    return schema()


def load(schema: type[Request], document: object) -> Members:
    """Raises InvalidDocument."""
    faults = Faults()
    members = load_valid_part(schema, document, faults)
    faults.raise_any()
    return members


def load_valid_part(schema: type[Request], document: Any, faults: Faults) -> Members:
    """The fields that could be read. What is wrong with the rest is added to `faults`."""
    try:
        members: Members = _instance(schema).load(document)
    except ValidationError as error:
        for path, detail in flattened(error.messages, document):
            faults.add(path, detail)
        return error.valid_data if isinstance(error.valid_data, dict) else {}
    return members


def flattened(messages: Any, data: Any, path: Path = ()) -> Iterator[tuple[Path, str]]:
    """Each of marshmallow's nested messages about `data` with its place, in the order of the document."""
    if not isinstance(messages, dict):
        yield from ((path, message) for message in messages)
        return
    given = data if isinstance(data, Mapping) else dict(enumerate(data)) if isinstance(data, list | tuple) else {}
    for key in dict.fromkeys([*(key for key in given if key in messages), *messages]):
        of_the_whole = key == SCHEMA and key not in given
        yield from flattened(messages[key], given.get(key), path if of_the_whole else (*path, key))


@contextmanager
def checking() -> Iterator[Faults]:
    """In a `validates_schema` method: the faults that are added inside it are raised as marshmallow's error."""
    faults = Faults()
    with suppress(InvalidDocument):
        yield faults
    if faults.found:
        raise ValidationError(_nested(faults.found))


def _nested(found: list[tuple[Path, str]]) -> Any:
    if not any(path for path, _ in found):
        return [detail for _, detail in found]
    by_key: dict[str | int, list[tuple[Path, str]]] = {}
    for path, detail in found:
        by_key.setdefault(path[0] if path else SCHEMA, []).append((path[1:], detail))
    return {key: _nested(inner) for key, inner in by_key.items()}
