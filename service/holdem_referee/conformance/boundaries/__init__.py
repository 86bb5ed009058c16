"""The rules that an adapter can be asked about: the two sides of each, and the cases that show them.

They are data, a TOML file a topic, beside this module. A field that a rule states holds for all of its cases.
"""

import tomllib
from collections.abc import Iterator
from importlib.resources import files
from typing import Any, NamedTuple

from holdem_referee.cards.variants import VARIANTS

ANY_BETTING = ("no_limit", "pot_limit", "fixed_limit")
_TOPICS = ("forced-bets", "turns", "wagers", "pots", "ranking", "games", "on-request")
# A showdown is also played with the hands exchanged, so that a seat cannot win it.
_SHOWDOWN_PROBES = {"first": "stacks swapped |", "second": "| stacks swapped"}


class Case(NamedTuple):
    """A way to bring a hand to a rule's edge, and what to ask there. Its words are defined in `generator/`."""

    rule: str
    title: str
    probes: str  # words of probes.py: those for the rule's first side, a bar, and those for its second
    script: str = ""  # words of scripts.py
    players: int = 2  # the fewest who have a part
    set_up: str = ""  # words of tables.py
    cards: str = "any order"  # a key of deals.py, or a showdown as in ranking.toml
    awards: str = ""  # the main pot's, in order: a letter for each winner, and a plus for an odd chip
    betting: str = " ".join(ANY_BETTING)
    games: str = " ".join(VARIANTS)
    on_request: bool = False

    @property
    def sides(self) -> dict[str, int]:
        """The side that each probe speaks for."""
        return {word: side for side, words in enumerate(self.probes.split("|")) for word in words.split()}


class Boundary(NamedTuple):
    sides: list[str]  # what holds on each
    cases: list[Case]


def _cases(topic: str, rule: str, entry: dict[str, Any]) -> Iterator[Case]:
    stated: dict[str, Any] = {"on_request": topic == "on-request"} | entry
    shared = {field: stated[field] for field in Case._field_defaults if field in stated}
    for title, own in entry.items():
        if title in _SHOWDOWN_PROBES:
            showdown = Case(rule, "", _SHOWDOWN_PROBES[title], "down", set_up="two")._replace(**shared)
            yield from (showdown._replace(title=name, cards=cards) for name, cards in own.items())
        elif isinstance(own, dict):
            yield Case(rule, title, **shared | own)


BOUNDARIES = {
    rule: Boundary(entry["sides"], list(_cases(topic, rule, entry)))
    for topic in _TOPICS
    for rule, entry in tomllib.loads(files(__name__).joinpath(f"{topic}.toml").read_text(encoding="utf-8")).items()
}
