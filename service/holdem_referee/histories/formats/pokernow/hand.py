"""One hand of a PokerNow log, as a hand document."""

import re

from holdem_referee.histories.formats.pokernow.log import CONTEXT, NUMBERED
from holdem_referee.histories.formats.pokernow.play import EntryReader, money
from holdem_referee.histories.records import (
    Amount,
    Document,
    Record,
    Tournament,
    UnreadableHandError,
    UnsupportedHandError,
    quoted,
)
from holdem_referee.histories.sites.dead_button import place_dead_button
from holdem_referee.histories.transcript.assembly import play_out, set_table
from holdem_referee.histories.transcript.telling import Transcript
from holdem_referee.histories.values import new_document

_HEADER = re.compile(
    r"-- starting hand #(?P<number>\d{1,12}+) *+(?:\(id: \w++\))? *+\(?(?P<game>[^()]*+)\)? *+"
    r'\((?:dealer: "(?P<dealer>.+)"|dead button)\) --'
)
_BETTING = {"no limit texas hold'em": "no_limit", "pot limit texas hold'em": "pot_limit"}


def read(text: str, record: Record) -> Document:
    context, entries = CONTEXT.match(text), NUMBERED.findall(text.partition("\n")[2])
    header = _HEADER.fullmatch(entries[0][1]) if entries else None
    if context is None or header is None:
        raise UnreadableHandError("cannot read the entry that starts the hand")
    # A log does not name its table, and its numbers start again from 1.
    record.table, record.time = f"PokerNow {context['log']}", context["at"][:19] or None
    record.id = header["number"]
    hand = Transcript({"betting": _betting(header["game"].strip())}, rake=0)
    hand.tournament = Tournament(record.table, writes_rebuys=True) if context["kind"] == "tournament" else None
    play = EntryReader(hand)
    for offset, entry in entries[1:]:
        try:
            play.read(entry)
        except UnreadableHandError as error:
            raise UnreadableHandError(str(error), int(offset)) from None
    if not (hand.whole or hand.moves):
        # The posts that follow are lost, not missing.
        hand.posts.clear()
    _set_blinds(hand, {kind: money(context[kind]) for kind in ("small", "big") if context[kind]})
    if header["dealer"]:
        hand.button = play.seat(header["dealer"]).number
    else:
        place_dead_button(hand)
    document = new_document(record, restacked=sorted(play.restacked))
    document["rules"]["button_rule"] = "dead"
    play_out(document, hand, set_table(document, hand), record)
    return document


def _betting(game: str) -> str:
    if game.lower() in _BETTING:
        return _BETTING[game.lower()]
    if not game:
        raise UnreadableHandError("the record does not name the game")
    raise UnsupportedHandError(f"{quoted(game)} is not hold'em")


def _set_blinds(hand: Transcript, sizes: dict[str, Amount]) -> None:
    """A hand does not state its blinds. They are as posted, or the last known `sizes` if a post is all in."""
    for post in hand.posts:
        if post.kind in ("small", "big"):
            paid = sum(other.amount for other in hand.posts if other.player == post.player)
            all_in = paid == hand.seats[post.player].stack
            sizes[post.kind] = max(post.amount, sizes.get(post.kind, 0)) if all_in else post.amount
    big = max(sizes.values(), default=max((post.amount for post in hand.posts), default=0))
    if not big:
        raise UnreadableHandError("the record stops before the blinds")
    hand.game.update(small_blind=sizes.get("small", 0), big_blind=big)
