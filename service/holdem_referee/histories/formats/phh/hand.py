"""One PHH hand's fields."""

import datetime
from itertools import pairwise
from typing import Final, cast

from holdem_referee.cards.variants import VARIANTS, Variant
from holdem_referee.histories.formats.phh import forced_bets
from holdem_referee.histories.formats.phh.actions import PLAYERS, ActionReader
from holdem_referee.histories.formats.phh.fields import (
    amounts,
    array,
    blinds_or_straddles,
    refuse_misspelt_result,
    required_amount,
    stacks,
)
from holdem_referee.histories.formats.phh.tables import Fields, parse
from holdem_referee.histories.games import other_game
from holdem_referee.histories.noise import read_through_noise
from holdem_referee.histories.records import Record, UnreadableHandError, quoted
from holdem_referee.histories.transcript import Transcript, Uncalled
from holdem_referee.histories.values import MAX_PLAYERS, label
from holdem_referee.money import ONE

# A variant's code is a letter for the betting, and then the game. The specification has only some of these.
_BETTING: Final = {"N": "no_limit", "F": "fixed_limit", "P": "pot_limit"}
_GAMES: Final = {"T": "holdem", "S": "short_deck", "O": "omaha", "O/8": "omaha_hi_lo"}
CODES: Final = {
    letter + game: (betting, VARIANTS[name]) for letter, betting in _BETTING.items() for game, name in _GAMES.items()
}
_OTHER_GAMES: Final = {
    "F7S": "Seven card stud",
    "F7S/8": "Seven card stud Hi/Lo",
    "FR": "Razz",
    "N2L1D": "2-7 single draw",
    "F2L3D": "2-7 triple draw",
    "FB": "Badugi",
}
_RAISES_AT_THE_WSOP: Final = 4  # whose rules the specification follows
# Only a hand with one of these is taken to be from a game that may have had a rake.
_SIGNS_OF_RAKE: Final = frozenset({"winnings", "currency", "currency_symbol", "venue"})
_PAYS_UNCALLED_BETS_AS_WINNINGS: Final = "partypoker"


def read(text: str, record: Record) -> Transcript:
    return read_through_noise(_read, text, record)


def _read(text: str, record: Record) -> Transcript:
    fields = parse(text)
    hand = _transcript(fields, text, record)
    if hand.posts and forced_bets.has_odd_posts(hand) and (hand.result.states_winnings or hand.result.final_stacks):
        forced_bets.make_odd_posts_dead(hand)
        hand.other_reading = _transcript(fields, text, record)
    return hand


def _transcript(fields: Fields, text: str, record: Record) -> Transcript:
    record.id, record.table, record.time = label(fields.get("hand")), label(fields.get("table")), _time(fields)
    record.time_zone = label(fields.get("time_zone_abbreviation") or fields.get("time_zone"))
    reader = ActionReader(record)
    hand = reader.hand
    (hand.stakes.betting, hand.variant), hand.states_amounts = _game(fields), False
    _seat_players(reader, fields)
    reader.follow(array(fields, "actions"), text)
    if type(level := fields.get("level")) is int:
        reader.in_tournament(label(fields.get("event")), level)
    else:
        record.currency = label(fields.get("currency_symbol") or fields.get("currency"))
    _set_stakes(hand, fields)
    _read_result(hand, fields)
    return reader.finish()


def _game(fields: Fields) -> tuple[str, Variant]:
    variant = fields.get("variant")
    if not isinstance(variant, str):
        raise UnreadableHandError("the hand has no variant")
    code = variant.strip().upper()
    if code not in CODES:
        raise other_game(_OTHER_GAMES.get(code, f"The variant {quoted(variant)}"))
    return CODES[code]


def _time(fields: Fields) -> str | None:
    if "day" not in fields:
        return None
    try:
        day = datetime.date(*cast(list[int], [fields["year"], fields["month"], fields["day"]]))
    except (KeyError, TypeError, ValueError, OverflowError):
        return None
    time = fields.get("time")
    return (datetime.datetime.combine(day, time) if isinstance(time, datetime.time) else day).isoformat()


def _seat_players(reader: ActionReader, fields: Fields) -> None:
    starting = stacks(fields, "starting_stacks")
    count = len(starting)
    if not 2 <= count <= MAX_PLAYERS:
        raise UnreadableHandError(f"a hand has 2 to {MAX_PLAYERS} players, and starting_stacks has {count}")
    names = _names(array(fields, "players", count)) if "players" in fields else PLAYERS
    numbers = _seat_numbers(fields.get("seats"), count)
    for place in range(count):
        reader.add_seat(numbers[place], names[place], starting[place])
        if starting[place] == 0:
            raise UnreadableHandError(f"{quoted(names[place])} plays with no chips")
    reader.set_button(numbers[-1])
    reader.seat_players()


def _names(written: list[object]) -> list[str]:
    """One that is missing or repeated is told by the player's place."""
    names = [name for name in written if isinstance(name, str) and name]
    if len(set(names)) == len(written):
        return names
    return [
        f"p{place}" if not label(name) else str(name) if written.count(name) == 1 else f"{name} (p{place})"
        for place, name in enumerate(written, 1)
    ]


def _seat_numbers(seats: object, count: int) -> list[int]:
    """The order of the players is what counts in PHH, so seat numbers are used only where they agree with it."""
    if isinstance(seats, list) and len(seats) == count:
        numbers = [seat for seat in seats if type(seat) is int and 0 < seat < 100]
        if len(numbers) == count and sum([one >= next_one for one, next_one in pairwise(numbers + numbers[:1])]) == 1:
            return numbers
    return list(range(1, count + 1))


def _set_stakes(hand: Transcript, fields: Fields) -> None:
    stakes, count = hand.stakes, len(hand.players)
    if stakes.betting == "fixed_limit":
        stakes.small_bet, stakes.big_bet = required_amount(fields, "small_bet"), required_amount(fields, "big_bet")
        hand.settings += (("max_raises", _RAISES_AT_THE_WSOP),)
    else:
        stakes.min_bet = required_amount(fields, "min_bet")
    if not (stakes.min_bet or (stakes.small_bet and stakes.big_bet)):
        raise UnreadableHandError("the size of a bet cannot be 0")
    antes, blinds = amounts(fields, "antes", count), blinds_or_straddles(fields, count)
    trimmed = fields.get("ante_trimming_status") is True
    forced_bets.state_forced_bets(hand, antes, blinds, stakes.min_bet or stakes.small_bet, trimmed=trimmed)


def _read_result(hand: Transcript, fields: Fields) -> None:
    """PHH has no field for the rake, or for an uncalled bet."""
    result, players = hand.result, hand.players
    refuse_misspelt_result(fields)
    if "finishing_stacks" in fields:
        for place, stack in enumerate(stacks(fields, "finishing_stacks", len(players))):
            if stack is not None and players[place].stack is not None:
                result.final_stacks[players[place]] = stack
    if "winnings" in fields:
        result.won = {players[place]: won for place, won in enumerate(amounts(fields, "winnings", len(players))) if won}
    # Converters write winnings of all zeros where the source had no result.
    result.ended, result.states_winnings = True, bool(result.won)
    if not _SIGNS_OF_RAKE.isdisjoint(fields):
        result.unwritten_rake = 25
        if str(fields.get("venue")).lower() == _PAYS_UNCALLED_BETS_AS_WINNINGS:
            result.uncalled = (Uncalled.PAID,)
    if type(year := fields.get("year")) is int:
        hand.year, hand.splits_to_the_cent = year, any((player.stack or 0) % ONE for player in players)
