"""Names each way in which a site's profile departs from the usual rules, on the hands that rely on it."""

from collections.abc import Callable
from copy import copy
from typing import Final, NamedTuple

from holdem_referee.audit.reconciling.attempt import Attempt, is_clean
from holdem_referee.histories.records import Assumption
from holdem_referee.rules.profiles import PROFILES, SITE_PROFILES, Settings
from holdem_referee.rules.replay import replay
from holdem_referee.rules.ruling import Ruling


class Departure(NamedTuple):
    """`may_matter` is a quick test that spares most hands a second replay."""

    setting: str
    assumption: Assumption
    may_matter: Callable[[Ruling], bool]


def _has_short_all_in(ruling: Ruling) -> bool:
    return not ruling.rules_applied_silently.isdisjoint(("raise.reopen", "wager.covering"))


def _has_split_pot(ruling: Ruling) -> bool:
    return ruling.showdown is not None and any(len(pot.awards) > 1 for pot in ruling.pots)


_DEPARTURES: Final = (
    Departure(
        "complete_short_open",
        Assumption("short-open", "The site lets anybody raise an opening all-in of under a big blind to a full bet."),
        _has_short_all_in,
    ),
    Departure(
        "odd_chip",
        Assumption("odd-chip", "The site may give an odd chip to any tied winner, not only the button's left."),
        _has_split_pot,
    ),
)
_USUAL: Final = PROFILES["online"]
_OF_SITE: Final = {
    site: [one for one in _DEPARTURES if getattr(settings, one.setting) != getattr(_USUAL, one.setting)]
    for site, settings in SITE_PROFILES.items()
}


def note_departures(attempt: Attempt) -> None:
    """A hand relies on a departure if it is clean with it, and would not be without it."""
    ruling = attempt.ruling
    for departure in _OF_SITE.get(ruling.hand.profile, []):
        if departure.may_matter(ruling) and is_clean(ruling):
            hand = copy(ruling.hand)
            hand.settings = Settings(
                **hand.settings._asdict() | {departure.setting: getattr(_USUAL, departure.setting)}
            )
            if not is_clean(replay(hand)):
                attempt.assumed.append(departure.assumption)
