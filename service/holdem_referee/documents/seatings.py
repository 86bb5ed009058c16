"""Seats the next hand at a table."""

from copy import deepcopy
from typing import Any, cast

from holdem_referee.documents.adjudication import Number, SeatedPlayerDict, Seating
from holdem_referee.documents.building import game_of, positions_of, settings_of
from holdem_referee.documents.chips import Amounts
from holdem_referee.documents.faults import Fault, Faults, InvalidDocument
from holdem_referee.documents.hand import Hand, PlayerDict, PostDict
from holdem_referee.documents.reading import read_hand
from holdem_referee.documents.schemas import BLINDS
from holdem_referee.documents.schemas.base import load
from holdem_referee.documents.schemas.seating import SeatingRequestSchema
from holdem_referee.documents.values import Members
from holdem_referee.documents.writing import written_positions
from holdem_referee.money import Chip
from holdem_referee.rules.hand import Entrant, Positions
from holdem_referee.rules.set_up.missed_blinds import REASONS, Occupant, seat_next_hand
from holdem_referee.rules.set_up.seating import most_dealt
from holdem_referee.rules.set_up.straddle_offers import straddle_offers

__all__ = ["Seating", "seat"]


def seat(document: object) -> Seating:
    """Say who is dealt in next, where the button and blinds go, and who owes what, as `POST /v1/seatings` does.

    Raises InvalidDocument if the document is not a table.
    """
    table = load(SeatingRequestSchema, document)
    game, occupants = table["game"], [_occupant(player) for player in table["players"]]
    chip = _count_in_chips(game, occupants)
    settings = settings_of(table.get("rules", {}))[1]
    start = positions_of(table["previous"]) if "previous" in table else table["button"]
    stakes = game_of(game, settings)
    positions = seat_next_hand(occupants, start, stakes, settings)
    if (count := sum(one.dealt_in for one in occupants)) > settings.max_players:
        detail = f"{count} players would be dealt in, and `rules.max_players` is {settings.max_players}."
        raise InvalidDocument([Fault.at(("players",), detail)])
    if count > (most := most_dealt(stakes, settings)):
        detail = f"{count} players would be dealt in, and in this game the deck has cards for at most {most}."
        raise InvalidDocument([Fault.at(("players",), detail)])
    hand = _hand(document, positions, occupants, chip, stakes.button_blind) if positions else None
    straddles = _straddles(hand) if hand and settings.allow_straddle else {}
    return {
        "positions": written_positions(positions) if positions else None,
        "hand": hand,
        "players": [_seated(one, straddles.get(one.name)) for one in occupants],
    }


def _occupant(player: Members) -> Occupant:
    sitting_out, owes, entry = player.get("sitting_out", False), player.get("owes", ()), player.get("entry", "wait")
    return Occupant(player["name"], player["seat"], player.get("stack"), sitting_out, set(owes), entry)


def _count_in_chips(game: Members, occupants: list[Occupant]) -> Chip:
    """By the same rules as in a hand, so that the hand which is made from them is not refused."""
    entrants = [Entrant(one.name, one.seat) for one in occupants]
    for entrant, one in zip(entrants, occupants, strict=True):
        entrant.stack = one.stack
    amounts, faults = Amounts(game, entrants, [], []), Faults()
    chip = amounts.choose_chip([one.stack for one in occupants if one.stack], faults)
    faults.raise_any()
    amounts.count_in_chips(chip.units)
    for entrant, one in zip(entrants, occupants, strict=True):
        one.stack = entrant.stack
    return chip


def _hand(sent: Any, positions: Positions, occupants: list[Occupant], chip: Chip, button_blind: bool) -> Hand:
    players: list[PlayerDict] = []
    posts: list[PostDict] = []
    for one in sorted([one for one in occupants if one.dealt_in], key=lambda one: one.seat):
        players.append({"name": one.name, "seat": one.seat})
        if one.stack is not None:
            players[-1]["stack"] = chip.number(one.stack)
        if one.live is not None:
            posts.append({"player": one.name, "type": "live", "amount": chip.number(one.live)})
        if one.dead is not None:
            posts.append({"player": one.name, "type": "dead", "amount": chip.number(one.dead)})
    as_sent = cast(
        Hand, {key: deepcopy(dict(sent[key])) for key in ("game", "rules", "previous") if sent.get(key) is not None}
    )
    return {
        **as_sent,
        "button": positions.button,
        "players": players,
        "dead_small_blind": positions.small_blind is None and not button_blind,
        "posts": posts,
    }


def _straddles(document: Hand) -> dict[str, Number]:
    hand = read_hand(document)
    return {name: hand.chip.number(chips) for name, chips in straddle_offers(hand).items()}


def _seated(one: Occupant, straddle: Number | None) -> SeatedPlayerDict:
    return {
        "name": one.name,
        "dealt_in": one.dealt_in,
        "owes": cast(Any, [blind for blind in BLINDS if blind in one.owes]),
        "rule": one.reason.partition("/")[0] if one.reason else None,
        "message": REASONS[one.reason].format(name=one.name) if one.reason else None,
        "may_straddle": straddle is not None,
        "straddle": straddle,
    }
