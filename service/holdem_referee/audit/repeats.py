"""What tells a copy of a hand from another hand with its id, and one deal from another."""

import zlib
from functools import lru_cache
from math import comb, factorial
from typing import Final

from holdem_referee.audit.hands import AuditedHand
from holdem_referee.cards.variants import VARIANTS
from holdem_referee.histories.registry import REGISTRY
from holdem_referee.histories.values import seen
from holdem_referee.rules.ruling import VOID, Ruling

# Among a million hands, two share one deal of so many by chance in under one audit in 1,000. In hold'em that takes 11
# cards. Three share one of the smaller number, which takes 9, far more seldom.
_DEALS_FOR_TWICE: Final = 5 * 10**14
_DEALS_FOR_THRICE: Final = 10**12
_LONGEST_SESSION_NUMBER: Final = 5
_UNKNOWN: Final = "??"
_FLOP: Final = 3


def identity_of(hand: AuditedHand, format: str) -> str | None:
    """What two hands share if one repeats the other's id."""
    record = hand.record
    if hand.ruling and hand.ruling.status == VOID:
        return None  # it may be dealt again under the same id
    if record.site_id:
        return f"{format} {record.site_id}"
    if record.id is None:
        return None
    # What converts a club's logs to Open Hand History may keep the numbers that the hands had in their session.
    by_session = format == "ohh" and len(record.id) <= _LONGEST_SESSION_NUMBER
    if REGISTRY[format].ids_unique and not by_session:
        return f"{format} {record.id}"
    if record.table:
        return f"{format} {record.id} {record.table}"
    if hand.ruling is None:
        return None
    # Hands are numbered within a session that is not named, so the number alone repeats innocently.
    # Each player's download has other cards, so those are used only for want of a time.
    players = hand.ruling.players
    if record.time:
        return f"{record.id} {_crc(''.join([player.name for player in players]))} {record.time}"
    return f"{record.id} {_crc(''.join([player.name + player.cards[0] for player in players if player.cards]))}"


def known_cards(ruling: Ruling) -> list[str]:
    """The hole cards of each player, or "" unless all are known."""
    known = []
    for player in ruling.players:
        cards = player.cards
        known.append("".join(sorted(cards)) if _UNKNOWN not in cards else "")
    return known


def version_of(hand: AuditedHand, cards: list[str]) -> str:
    """Eight hexadecimal digits each for its file, its place there and its play, then the hole cards."""
    play = _play(hand, hand.ruling) if hand.ruling else _crc(hand.outcome)
    packed = _crc_of_file(hand.record.file or "") << 64 | hand.record.index << 32 | play
    return packed.to_bytes(12, "big").hex() + ",".join(cards)


def deal_of(hand: AuditedHand, ruling: Ruling, cards: list[str], format: str) -> tuple[str, int, str, str] | None:
    """The cards; how often they must come to rule out chance; and two labels, of which copies share at least one."""
    board = seen(ruling.boards[0]) if ruling.boards else []
    variant = ruling.hand.game.variant
    times = _times_beyond_chance(variant.name, variant.hole_cards, len(cards) - cards.count(""), len(board))
    if not times or ruling.status == VOID:
        return None
    # A hand that was converted is in two formats, and its id and time may not have survived.
    deal = " ".join([format, *sorted([held for held in cards if held]), *sorted(board[:_FLOP]), *board[_FLOP:]])
    record = hand.record
    name = identity_of(hand, format) or str(_play(hand, ruling))
    occasion = f"{record.time} {record.table}" if record.time else name
    return deal, times, str(_crc(name)), str(_crc(occasion))


@lru_cache(maxsize=256)
def _times_beyond_chance(game: str, hole_cards: int, holdings: int, board: int) -> int:
    """How often a deal with so much of it known must come, or 0 if too little is known."""
    deals, left = 1, len(VARIANTS[game].deck)
    for size in [hole_cards] * holdings + [min(board, _FLOP)] + [1] * (board - _FLOP):
        deals, left = deals * comb(left, size), max(left - size, 0)
    deals //= factorial(holdings)
    return 2 if deals >= _DEALS_FOR_TWICE else 3 if deals >= _DEALS_FOR_THRICE else 0


def cards_agree(versions: str) -> bool:
    """Whether no player has different cards in two of these lists of hole cards, which ";" parts."""
    lists = [version.split(",") for version in versions.split(";")]
    return all(len(set(held) - {""}) <= 1 for held in zip(*lists, strict=False))


def _play(hand: AuditedHand, ruling: Ruling) -> int:
    """A checksum of what every player at the table saw. Only whole numbers hash alike in every process."""
    played, claim = ruling.hand, ruling.hand.claimed
    numbers = [played.chip.units, played.game.big_blind, played.button, ruling.pot]
    words = []
    for player in played.players:
        numbers.append(player.seat)
        numbers.append(player.stack or 0)
        words.append(player.name)
    for action in ruling.actions:
        word = action.word
        if action.street is not None and word != "show" and word != "muck":
            numbers.append(action.player.seat)
            numbers.append(action.added)
            numbers.append(len(word))
    if claim:
        numbers += (claim.rake or 0, _checksum(claim.won or {}), _checksum(claim.final_stacks))
    # Such sites give each player's download its own names.
    if hand.record.anonymous or "Hero" in words:
        words = []
    for board in ruling.boards:
        words += board
    numbers.append(_crc(" ".join(words)))
    return hash(tuple(numbers)) & 0xFFFFFFFF


def _checksum(amounts: dict[int, int]) -> int:
    """Neither their order nor an amount of nothing changes it."""
    total = 0
    for index, amount in amounts.items():
        if amount:
            total ^= hash((index, amount))
    return total


def _crc(text: str) -> int:
    return zlib.crc32(text.encode("utf-8", "surrogatepass"))


_crc_of_file: Final = lru_cache(maxsize=16)(_crc)
