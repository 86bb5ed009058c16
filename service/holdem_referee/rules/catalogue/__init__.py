"""The one list of rules. The entries are data, a TOML file a topic, beside this module."""

import tomllib
from collections.abc import Iterator
from importlib.resources import files
from typing import NamedTuple

_TOPICS = ("set-up", "dealer", "turns", "wagers", "chips", "pots", "showdown", "games", "tables")


class Entry(NamedTuple):
    id: str
    title: str
    statement: str
    sources: tuple[str, ...]
    settings: tuple[str, ...]
    topic: str
    when_broken: str | None
    """What a violation does to the hand; None for a rule that the referee applies and no record can break."""


def _entries() -> Iterator[Entry]:
    for name in _TOPICS:
        page = tomllib.loads(files(__name__).joinpath(f"{name}.toml").read_text(encoding="utf-8"))
        for rule in page["rule"]:
            yield Entry(
                id=rule["id"],
                title=rule["title"],
                statement=" ".join(rule["statement"].split()),
                sources=tuple(rule["sources"]),
                settings=tuple(rule.get("settings", ())),
                topic=page["topic"],
                when_broken=" ".join(rule.get("when_broken", "").split()) or None,
            )


CATALOGUE: dict[str, Entry] = {entry.id: entry for entry in _entries()}
