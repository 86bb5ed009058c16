"""The parts of the quick reader. They load what their marshmallow fields load, and stop at the first fault."""

from functools import lru_cache
from operator import itemgetter
from typing import Any

from holdem_referee.documents import values
from holdem_referee.documents.faults import BadValueError
from holdem_referee.documents.values import Members, Reader


class Form:
    """The fields that one kind of object may have, and the reader of each."""

    def __init__(self, required: list[str], /, **readers: Reader) -> None:
        self.get_required: Reader = itemgetter(*required) if required else len
        self.readers = readers

    def one(self, data: object) -> Members:
        return self.each((data,))[0]

    def many(self, fewest: int, most: int | str) -> Reader:
        longest = values.limit(most)
        return lambda data: self.each(values.sized_list(data, fewest, longest))

    def each(self, items: Any) -> list[Members]:
        read, readers, get_required = [], self.readers, self.get_required
        try:
            for data in items:
                members = {}
                for key, value in (data if type(data) is dict else values.an_object(data)).items():
                    if value is not None:
                        members[key] = readers[key](value)
                    elif key not in readers:
                        raise KeyError(key)
                get_required(members)
                read.append(members)
        except (KeyError, TypeError):  # the second is from looking up a list or an object as a word or a name
            raise BadValueError("A field is unknown, missing or of the wrong type.") from None
        return read


name = lru_cache(maxsize=256)(values.name)  # a hand names its few players again and again


class _Words(dict[Any, Any]):
    def __missing__(self, spelt: object) -> Any:
        return values.word(*self)(spelt)


def word(*words: str) -> Reader:
    """A word that is spelt as listed costs only a look-up."""
    return _Words({one: one for one in words}).__getitem__


def many(reader: Reader, fewest: int, most: int | str) -> Reader:
    longest = values.limit(most)
    return lambda data: [reader(item) for item in values.sized_list(data, fewest, longest)]


def by_player(reader: Reader) -> Reader:
    return lambda data: {name: reader(one) for name, one in values.by_player(data).items() if one is not None}
