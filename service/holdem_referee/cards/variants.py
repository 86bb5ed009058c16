"""The games with a flop. Each is one value: its deck, its hole cards, its ranking, and whether a low takes half."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cache
from typing import Final

from holdem_referee.cards import best_five, omaha, ranking
from holdem_referee.cards.notation import DECK

HIGH: Final = "high"
LOW: Final = "low"

_SHORT_DECK: Final = DECK[DECK.index("6c") :]
_IN_DECK: Final = frozenset(DECK)
_IN_SHORT_DECK: Final = frozenset(_SHORT_DECK)


@dataclass(frozen=True, slots=True)
class Variant:
    """Get one from `variant_named`. The methods that rank take only cards that `can_rank`."""

    name: str
    title: str  # as said in a sentence
    hole_cards: int = 2
    hole_card_choices: tuple[int, ...] = (2,)
    two_must_play: bool = False  # with three of the board; otherwise any five cards do
    short_deck: bool = False
    trips_beat_straight: bool = False
    has_low: bool = False

    @property
    def deck(self) -> tuple[str, ...]:
        return _SHORT_DECK if self.short_deck else DECK

    @property
    def full_title(self) -> str:
        """With the number of hole cards, if it is not the usual one."""
        return {5: "five-card ", 6: "six-card "}.get(self.hole_cards, "") + self.title

    def foreign(self, cards: list[str]) -> list[str]:
        """Those of the cards that this game's deck does not have."""
        return [card for card in cards if card in _IN_DECK and card not in _IN_SHORT_DECK] if self.short_deck else []

    def can_rank(self, hole_cards: list[str], board: list[str]) -> bool:
        """Whether these are a full hand and a full board, of different cards that are known and in the deck."""
        cards = (_IN_SHORT_DECK if self.short_deck else _IN_DECK).intersection(hole_cards + board)
        return len(hole_cards) == self.hole_cards and len(cards) == self.hole_cards + 5

    def strength(self, hole_cards: list[str], board: list[str]) -> int:
        """The best high hand. Strengths compare only within one game."""
        if self.two_must_play:
            return omaha.strength(hole_cards, board)
        if self.short_deck:
            return ranking.short_deck_strength(hole_cards + board, self.trips_beat_straight)
        return ranking.strength(hole_cards + board)

    def low(self, hole_cards: list[str], board: list[str]) -> int:
        """The best low, larger for a better one. It is 0 if there is none, or if the game has no lows."""
        return omaha.low(hole_cards, board) if self.has_low else omaha.NO_LOW

    def best_five(self, strength: int, hole_cards: list[str], board: list[str]) -> list[str]:
        """The cards that play for high, the most significant first."""
        if self.two_must_play:
            return omaha.high_five(strength, hole_cards, board)
        return best_five.best_five(strength, hole_cards, board)

    def description(self, strength: int, hole_cards: list[str], five: list[str]) -> str:
        """Such as "Straight, ten high", and in Omaha ", using Td and 6c"."""
        words = best_five.description(strength)
        return words + _using(hole_cards, five) if self.two_must_play else words

    def low_five(self, low: int, hole_cards: list[str], board: list[str]) -> list[str]:
        """The cards that play for low, from the top card down."""
        return omaha.low_five(low, hole_cards, board)

    def low_description(self, low: int, hole_cards: list[str], five: list[str]) -> str:
        """Such as "7-4-3-2-A low, using 3d and Ac"."""
        return "-".join(omaha.low_ranks(low)) + " low" + _using(hole_cards, five)


HOLDEM: Final = Variant("holdem", "hold'em")
VARIANTS: Final = {
    one.name: one
    for one in (
        HOLDEM,
        Variant("short_deck", "short deck", short_deck=True),
        Variant("omaha", "Omaha", 4, (4, 5, 6), two_must_play=True),
        Variant("omaha_hi_lo", "Omaha hi-lo", 4, (4, 5, 6), two_must_play=True, has_low=True),
    )
}


@cache
def variant_named(name: str, hole_cards: int | None = None, trips_beat_straight: bool = False) -> Variant:
    """A key of `VARIANTS`, with one of its `hole_card_choices`. Only short deck heeds `trips_beat_straight`."""
    usual = VARIANTS[name]
    return replace(
        usual, hole_cards=hole_cards or usual.hole_cards, trips_beat_straight=trips_beat_straight and usual.short_deck
    )


def _using(hole_cards: Sequence[str], five: Sequence[str]) -> str:
    return ", using " + " and ".join([card for card in five if card in hole_cards])
