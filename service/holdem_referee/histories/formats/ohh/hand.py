"""One Open Hand History object."""

import re
from datetime import UTC, datetime

from holdem_referee.histories import blinds
from holdem_referee.histories.builder import TranscriptBuilder
from holdem_referee.histories.formats.ohh.amounts import interpret_amounts
from holdem_referee.histories.formats.ohh.rounds import Rounds
from holdem_referee.histories.formats.ohh.tournament import read_tournament
from holdem_referee.histories.formats.pokernow.wordings import leave_out_waiting, reword
from holdem_referee.histories.games import count_hole_cards, game_named, holdings_of
from holdem_referee.histories.input.json_objects import parse_object
from holdem_referee.histories.json_fields import Fields, letters
from holdem_referee.histories.noise import read_through_noise
from holdem_referee.histories.posts import name_posts
from holdem_referee.histories.records import Assumption, Record, UnreadableHandError
from holdem_referee.histories.transcript import Seat, Stakes, Transcript
from holdem_referee.histories.values import label

_BETTING = {"nl": "no_limit", "pl": "pot_limit", "fl": "fixed_limit"}
_BETTING |= {"nolimit": "no_limit", "potlimit": "pot_limit", "fixedlimit": "fixed_limit", "limit": "fixed_limit"}
_LONGEST_LIST = 100
_POKERNOW_GAME = re.compile(r"(?a)[\w-]{25}(?![\w-])")
_MILLISECOND = re.compile(r"([0-9]{10})[0-9]{3}")

FROM_POKERNOW = Assumption(
    "from-pokernow", "The record names another site, but its table or its number is PokerNow's, whose rules apply."
)


def read(text: str, record: Record) -> Transcript:
    return read_through_noise(_read, text, record)


def _read(text: str, record: Record) -> Transcript:
    outer = parse_object(text)
    fields = Fields(outer["ohh"], "/ohh") if "ohh" in outer else Fields(outer, "")
    record.id = label(fields.get("game_number")) or label(outer.get("id"))
    record.table, record.time = label(fields.get("table_name")), label(fields.get("start_date_utc"))
    builder = TranscriptBuilder(record)
    hand = builder.hand
    if not (game_type := label(fields.get("game_type"))):
        raise UnreadableHandError(f"{fields.path}/game_type is missing")
    hand.variant = game_named(game_type)
    _read_stakes(fields, hand.stakes)
    if _names_pokernow(fields):
        hand.profile = "pokernow"
    elif _has_pokernow_labels(fields, record):
        hand.profile = "pokernow"
        builder.assume(FROM_POKERNOW)
    players = _seat_players(builder, fields.number("dealer_seat"), _few(fields, "players"))
    rounds = Rounds(builder, players)
    for round in _in_order(_few(fields, "rounds")):
        rounds.read(round)
    if hand.variant.two_must_play:
        count_hole_cards(hand, holdings_of(hand))
    _read_pots(builder, _few(fields, "pots"), rounds)
    if fields.get("small_blind_amount") is None and (small := blinds.first_post(hand, "small_blind")):
        hand.stakes.small_blind = small.amount

    record.tournament, flags = read_tournament(fields, players), fields.flags()
    record.currency = None if record.tournament else label(fields.get("currency"))
    record.anonymous, record.fast_fold = "anonymous" in flags, "fast" in flags
    if hand.profile == "pokernow":
        leave_out_waiting(hand)
        if FROM_POKERNOW in hand.assumed and blinds.first_post(hand, "small_blind"):
            # Where the log says "dead button", the converter repeats the seat of the hand before.
            blinds.move_button_to_blinds(hand)
    builder.seat_players()
    name_posts(hand)
    interpret_amounts(hand, fields.word("site_name"))
    if hand.profile == "pokernow":
        reword(hand)
    return builder.finish()


def _names_pokernow(fields: Fields) -> bool:
    return any(letters(fields.word(name)).startswith("pokernow") for name in ("site_name", "network_name"))


def _has_pokernow_labels(fields: Fields, record: Record) -> bool:
    """Converters name PokerStars, which trackers know. They keep the game's id, or number a hand by its millisecond."""
    if fields.word("site_name") != "pokerstars":
        return False
    if _POKERNOW_GAME.match(record.table or ""):
        return True
    if (number := _MILLISECOND.fullmatch(record.id or "")) is None:
        return False
    return (record.time or "").startswith(datetime.fromtimestamp(int(number[1]), UTC).isoformat()[:19])


def _few(fields: Fields, name: str) -> list[Fields]:
    parts = fields.parts(name)
    if len(parts) > _LONGEST_LIST:
        raise UnreadableHandError(f"{fields.path}/{name} has more than {_LONGEST_LIST} entries")
    return parts


def _in_order(rounds: list[Fields]) -> list[Fields]:
    """A round's `id` gives its order, if each has one of its own."""
    ids = [label(round.get("id")) or "" for round in rounds]
    numbered = all(id.isdecimal() for id in ids) and len(set(ids)) == len(ids)
    return sorted(rounds, key=lambda round: round.number("id")) if numbered else rounds


def _read_stakes(fields: Fields, stakes: Stakes) -> None:
    limit = fields.part("bet_limit")
    betting = _BETTING.get(letters(limit.word("bet_type")))
    if betting is None:
        raise UnreadableHandError(f"{limit.path}/bet_type must be NL, PL or FL")
    stakes.betting, stakes.ante = betting, fields.amount("ante_amount", 0)
    stakes.small_blind, stakes.big_blind = fields.amount("small_blind_amount", 0), fields.amount("big_blind_amount")
    stakes.cap = 0 if betting == "fixed_limit" else limit.amount("bet_cap", 0)


def _seat_players(builder: TranscriptBuilder, button: int, players: list[Fields]) -> dict[str, Seat]:
    """Returns the seats by their players' ids."""
    numbers = [player.number("seat") for player in players]
    # Seats count from 1 in a hand document.
    shift = 1 if 0 in numbers or not button else 0
    builder.set_button(button + shift)
    seats: dict[str, Seat] = {}
    for player, number in zip(players, numbers, strict=True):
        player_id = label(player.get("id"))
        if player_id is None or player_id in seats:
            raise UnreadableHandError(f"{player.path}/id is missing, or is that of another player")
        name = label(player.get("name")) or f"Seat {number}"
        # Sites that mask names can give two players the same one.
        name = f"{name} (seat {number})" if name in builder.hand.seats else name
        stack = None if player.get("starting_stack") is None else player.amount("starting_stack")
        seats[player_id] = builder.add_seat(number + shift, name, stack, player.get("is_sitting_out") is True)
        seats[player_id].cards = player.cards()
    return seats


def _read_pots(builder: TranscriptBuilder, pots: list[Fields], rounds: Rounds) -> None:
    if not pots:
        return
    result = builder.hand.result
    for pot in sorted(pots, key=lambda pot: pot.amount("number", 0)):
        result.pots.append(pot.amount("amount"))
        result.net_pots.append(result.pots[-1] - pot.amount("rake", 0) - pot.amount("jackpot", 0))
        for win in pot.parts("player_wins"):
            builder.pay(rounds.player(win), win.amount("win_amount", 0))
            if win.amount("cashout_amount", 0):
                builder.cash_out(rounds.player(win))
    result.ended, result.total_pot, result.rake = True, sum(result.pots), sum(result.pots) - sum(result.net_pots)
    builder.record.jackpot = sum([pot.amount("jackpot", 0) for pot in pots]) or None
