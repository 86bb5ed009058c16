"""Which game a record's words name, and what only the cards can tell of it."""

import re
from functools import lru_cache
from typing import Final

from holdem_referee.cards.variants import HOLDEM, Variant, variant_named
from holdem_referee.histories.records import Assumption, UnsupportedHandError
from holdem_referee.histories.transcript import Transcript

CARDS_FROM_DEAL: Final = Assumption(
    "cards-from-deal", "The record does not say how many cards this Omaha deals, so it is as many as most players hold."
)

# These are for a title in lower case, with its letters and digits alone.
_HOLDEM: Final = r"(?:texas)?hold.{0,3}em|(?:nl|pl|fl|l)he?"
_GAME: Final = re.compile(
    rf"(?P<holdem>{_HOLDEM})|(?P<short>(?:6|sixplus|shortdeck)(?:{_HOLDEM})|shortdeck|(?:{_HOLDEM})(?:6|sixplus))"
    r"|(?:(?P<before>[456])cards?)?(?:omaha|[pnf]lo)(?P<after>[456])?"
    r"(?:hi(?:gh)?|(?P<low>(?:hi(?:gh)?low?|hl|8)(?:8?orbetter|8)?))?(?P<last>[456])?"
)


@lru_cache(maxsize=2**6)
def game_named(title: str) -> Variant:
    """Such as `Hold'em`, `6+ Hold'em`, `PLO-5`, `OmahaHL` or `5 Card Omaha Hi/Lo`. Any other game is refused."""
    found = _GAME.fullmatch("".join([letter for letter in title.lower() if letter.isalnum()]))
    if found is None:
        raise other_game(title)
    if found["holdem"]:
        return HOLDEM
    if found["short"]:
        return variant_named("short_deck")
    count = found["before"] or found["after"] or found["last"]
    return variant_named("omaha_hi_lo" if found["low"] else "omaha", int(count) if count else None)


def other_game(title: str) -> UnsupportedHandError:
    return UnsupportedHandError(f"{title if len(title) <= 80 else title[:79] + '…'} is not a game that is refereed")


def count_hole_cards(hand: Transcript, holdings: list[int]) -> None:
    """For a format that has one name for Omaha with four, five or six cards. `holdings` are the players' counts."""
    choices = hand.variant.hole_card_choices
    if len(choices) > 1 and (count := max(choices, key=holdings.count)) > hand.variant.hole_cards:
        hand.variant = variant_named(hand.variant.name, count)
        hand.assumed.append(CARDS_FROM_DEAL)


def holdings_of(hand: Transcript) -> list[int]:
    """How many cards each player was dealt or, where that is not written, showed. A show may be of only some."""
    dealt = [len(seat.cards) for seat in hand.seats.values() if len(seat.cards) >= hand.variant.hole_cards]
    return dealt or [len(action.cards) for action in hand.actions if action.cards]


def refuse_if_low_matters(hand: Transcript) -> None:
    """For Omaha that may or may not be hi-lo. Unless a low can win, the two are ruled alike."""
    folded = hand.folded()
    left = [seat for seat in hand.players if seat not in folded]
    if len(left) > 1 and any(len({card[0] for card in board} & set("A2345678")) > 2 for board in hand.boards):
        raise UnsupportedHandError("The record does not say whether this Omaha is hi-lo, and the board allows a low")
