"""One hand of a PokerNow log."""

import re

from holdem_referee.histories import blinds
from holdem_referee.histories.formats.pokernow.log import CONTEXT, NUMBERED
from holdem_referee.histories.formats.pokernow.play import EntryReader
from holdem_referee.histories.posts import name_posts
from holdem_referee.histories.records import Record, UnreadableHandError, UnsupportedHandError, quoted
from holdem_referee.histories.transcript import Transcript
from holdem_referee.histories.values import english_amount

_HEADER = re.compile(
    r"-- starting hand #(?P<number>\d{1,12}+) *+(?:\(id: \w++\))? *+\(?(?P<game>[^()]*+)\)? *+"
    r'\((?:dealer: "(?P<dealer>.+)"|dead button)\) --'
)
_BETTING = {"no limit texas hold'em": "no_limit", "pot limit texas hold'em": "pot_limit"}


def read(text: str, record: Record) -> Transcript:
    context, entries = CONTEXT.match(text), NUMBERED.findall(text.partition("\n")[2])
    header = _HEADER.fullmatch(entries[0][1]) if entries else None
    if context is None or header is None:
        raise UnreadableHandError("cannot read the entry that starts the hand")
    # A log does not name its table, and its numbers start again from 1.
    record.table, record.time = f"PokerNow {context['log']}", context["at"][:19] or None
    record.id = header["number"]
    reader = EntryReader(record)
    hand = reader.hand
    hand.stakes.betting, hand.result.rake = _betting(header["game"].strip()), 0
    if context["kind"] == "tournament":
        reader.in_tournament(record.table).writes_rebuys = True
    for offset, entry in entries[1:]:
        reader.offset = int(offset)
        try:
            reader.read(entry)
        except UnreadableHandError as error:
            raise UnreadableHandError(str(error), reader.offset) from None
    if not (hand.result.ended or hand.actions):
        # The posts that follow are lost, not missing.
        hand.posts.clear()
    _set_blinds(hand, {f"{kind}_blind": english_amount(context[kind]) for kind in ("small", "big") if context[kind]})
    if header["dealer"]:
        reader.set_button(reader.seat_by_id(header["dealer"]).number)
    else:
        blinds.place_dead_button(hand)
    reader.seat_players()
    name_posts(hand)
    return reader.finish()


def _betting(game: str) -> str:
    if game.lower() in _BETTING:
        return _BETTING[game.lower()]
    if not game:
        raise UnreadableHandError("the record does not name the game")
    raise UnsupportedHandError(f"{quoted(game)} is not hold'em")


def _set_blinds(hand: Transcript, sizes: dict[str, int]) -> None:
    """A hand does not state its blinds. They are as posted, or the last known `sizes` if a post is all in."""
    for post in hand.posts:
        if post.kind in ("small_blind", "big_blind"):
            all_in = hand.posted_by(post.player) == post.player.stack
            sizes[post.kind] = max(post.amount, sizes.get(post.kind, 0)) if all_in else post.amount
    big = max(sizes.values() or [post.amount for post in hand.posts], default=0)
    if not big:
        raise UnreadableHandError("the record stops before the blinds")
    hand.stakes.small_blind, hand.stakes.big_blind = sizes.get("small_blind", 0), big
