"""Names each way in which a site's profile departs from the standard rules, on the hands that rely on it."""

from collections.abc import Callable
from copy import copy
from typing import Final, NamedTuple

from holdem_referee.audit.reconciling.attempt import Attempt, is_clean
from holdem_referee.histories.records import Assumption
from holdem_referee.rules.hand import PREFLOP
from holdem_referee.rules.profiles import DEFAULT_PROFILE, PROFILES, SITE_PROFILES, Settings
from holdem_referee.rules.replay import replay
from holdem_referee.rules.ruling import Ruling


class Departure(NamedTuple):
    """`may_matter` is a quick test that spares most hands a second replay."""

    setting: str
    assumption: Assumption
    may_matter: Callable[[Ruling], bool]


def _has_short_all_in(ruling: Ruling) -> bool:
    return not ruling.rules_applied_silently.isdisjoint(("raise.reopen", "wager.covering"))


def _has_odd_chip(ruling: Ruling) -> bool:
    return ruling.showdown is not None and any(len({one.amount for one in pot.awards}) > 1 for pot in ruling.pots)


def _has_straddle(ruling: Ruling) -> bool:
    return "straddle" in [post.type for post in ruling.posts]


def _straddles_heads_up(ruling: Ruling) -> bool:
    return len(ruling.ring) == 2 and _has_straddle(ruling)


def _straddles_out_of_place(ruling: Ruling) -> bool:
    place = 0
    for post in ruling.posts:
        if post.type == "straddle" and post.player.place != (place + 1) % len(ruling.ring):
            return True
        if post.type in ("big_blind", "straddle"):
            place = post.player.place
    return False


def _raises_straddle_by_less(ruling: Ruling) -> bool:
    straddle = max([post.amount for post in ruling.posts if post.type == "straddle"], default=0)
    # A blind that counts towards a straddle is a post of its own.
    double = 2 * (straddle + ruling.hand.game.big_blind)
    raises = [action for action in ruling.actions if action.word == "raise" and action.street == PREFLOP]
    return straddle > 0 and bool(raises) and (len(raises) > 1 or (raises[0].amount or 0) < double)


_DEPARTURES: Final = (
    Departure(
        "raise_from_full_bet",
        Assumption("raise-from-full-bet", "Over a short all-in, the site measures a raise from the last full bet."),
        _has_short_all_in,
    ),
    Departure(
        "heads_up_straddle",
        Assumption("heads-up-straddle", "The site allows a straddle with only two players."),
        _straddles_heads_up,
    ),
    Departure(
        "straddle_from",
        Assumption("straddle-anywhere", "The site allows a straddle from any seat."),
        _straddles_out_of_place,
    ),
    Departure(
        "straddle_raise",
        Assumption("straddle-raise", "A raise over a straddle need add only what the straddle added, not all of it."),
        _raises_straddle_by_less,
    ),
    Departure(
        "complete_short_open",
        Assumption("short-open", "The site lets anybody raise an opening all-in of under a big blind to a full bet."),
        _has_short_all_in,
    ),
    Departure(
        "odd_chip",
        Assumption("odd-chip", "The site may give an odd chip to any tied winner, not only the button's left."),
        _has_odd_chip,
    ),
)
_USUAL: Final = PROFILES[DEFAULT_PROFILE]
_OF_SITE: Final = {
    site: [one for one in _DEPARTURES if getattr(settings, one.setting) != getattr(_USUAL, one.setting)]
    for site, settings in (SITE_PROFILES | {"online": PROFILES["online"]}).items()
}


def note_departures(attempt: Attempt) -> None:
    """A hand relies on a departure if it is clean with it, and would not be without it."""
    ruling = attempt.ruling
    if not (_has_short_all_in(ruling) or _has_odd_chip(ruling) or _has_straddle(ruling)):
        return
    for departure in _OF_SITE.get(ruling.hand.profile, []):
        if departure.may_matter(ruling) and is_clean(ruling):
            hand = copy(ruling.hand)
            hand.settings = Settings(
                **hand.settings._asdict() | {departure.setting: getattr(_USUAL, departure.setting)}
            )
            if not is_clean(replay(hand)):
                attempt.assumed.append(departure.assumption)
