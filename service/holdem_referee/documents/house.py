"""What a venue states once for all its hands. Amounts are in money units."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import NamedTuple, Self, TypedDict, TypeVar

from holdem_referee.rules.profiles import DEFAULT_PROFILE, PROFILES, Settings

Span = tuple[int, int]  # from and to, both included


class RowStakes(NamedTuple):
    """The hands that a row is for. None fits any."""

    big_blind: Span | None = None
    players: Span | None = None
    betting: str | None = None
    variant: str | None = None

    def fit(self, big_blind: int, players: int, betting: str, variant: str) -> bool:
        return (
            (self.big_blind is None or self.big_blind[0] <= big_blind <= self.big_blind[1])
            and (self.players is None or self.players[0] <= players <= self.players[1])
            and self.betting in (None, betting)
            and self.variant in (None, variant)
        )


class RakeRow(NamedTuple):
    """The terms are those of a hand document's `game.rake`, with None for one that is left out."""

    stakes: RowStakes
    percent: int
    cap: int | None = None
    no_flop_no_drop: bool | None = None
    rounding: str | None = None


class JackpotRow(NamedTuple):
    stakes: RowStakes
    amount: int
    min_pot: int = 0
    no_flop_no_drop: bool = True


class Level(NamedTuple):
    small_blind: int
    big_blind: int
    ante: int | None = None  # each player's, or the big blind's for the table; None is not checked


class Cover(TypedDict, total=False):
    operator: str
    product: str
    version: str
    tester: str
    period: str


Row = TypeVar("Row", RakeRow, JackpotRow)


@dataclass(frozen=True)
class House:
    """`rules` is a hand document's `rules`, with the profile if one is named. `sha256` is the house file's."""

    rules: Mapping[str, object] = field(default_factory=dict)
    chip: int | None = None
    rake: tuple[RakeRow, ...] = ()
    jackpot: tuple[JackpotRow, ...] = ()
    levels: tuple[Level, ...] = ()
    cover: Cover = field(default_factory=Cover)
    sha256: str | None = None
    profile_asked_for: bool = False  # by an option, and not by the file

    @property
    def profile(self) -> str | None:
        return str(self.rules["profile"]) if "profile" in self.rules else None

    @property
    def overrides(self) -> dict[str, object]:
        """The settings that it lays over its profile."""
        return {name: value for name, value in self.rules.items() if name != "profile"}

    @property
    def rules_for_histories(self) -> Mapping[str, object]:
        """In a house file, `online` stands for the rules of whichever site a history is from."""
        return self.overrides if self.profile == "online" and not self.profile_asked_for else self.rules

    @property
    def settings(self) -> Settings:
        return PROFILES[self.profile or DEFAULT_PROFILE]._replace(**self.overrides)  # type: ignore[arg-type]

    def with_profile(self, profile: str | None) -> Self:
        """A profile that is asked for wins over the house's own."""
        return replace(self, rules={**self.rules, "profile": profile}, profile_asked_for=True) if profile else self


def first_fit(rows: tuple[Row, ...], big_blind: int, players: int, betting: str, variant: str) -> Row | None:
    for row in rows:
        if row.stakes.fit(big_blind, players, betting, variant):
            return row
    return None
