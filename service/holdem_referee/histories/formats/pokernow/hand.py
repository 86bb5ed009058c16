"""One hand of a PokerNow log."""

import re

from holdem_referee.histories import blinds
from holdem_referee.histories.formats.pokernow.log import CONTEXT, NUMBERED
from holdem_referee.histories.formats.pokernow.play import EntryReader
from holdem_referee.histories.formats.pokernow.wordings import check_combination, leave_out_waiting, reword
from holdem_referee.histories.games import game_named
from holdem_referee.histories.posts import name_posts
from holdem_referee.histories.records import Record, UnreadableHandError
from holdem_referee.histories.transcript import Transcript
from holdem_referee.histories.values import english_amount

_HEADER = re.compile(
    r"-- starting hand #(?P<number>\d{1,12}+) *+(?:\(id: (?P<id>\w++)\))? *+"
    r"\(?(?P<game>[^()]*+)(?:\(8 or Better\))?\)? *+"
    r'\((?:dealer: "(?P<dealer>.+)"|dead button)\) --'
)
_BETTING = {"no limit ": "no_limit", "pot limit ": "pot_limit"}


def read(text: str, record: Record) -> Transcript:
    context, entries = CONTEXT.match(text), NUMBERED.findall(text.partition("\n")[2])
    header = _HEADER.fullmatch(entries[0][1]) if entries else None
    if context is None or header is None:
        raise UnreadableHandError("cannot read the entry that starts the hand")
    # A log does not name its table, and its numbers start again from 1.
    record.table, record.time = f"PokerNow {context['log']}", context["at"][:19] or None
    record.id, record.restarted = header["number"], context["restarted"] is not None
    record.site_id = header["id"] or (f"{record.id} {context['at']}" if "." in context["at"] else None)
    reader = EntryReader(record)
    hand = reader.hand
    name_game(hand, header["game"].strip())
    hand.result.rake = 0
    if context["kind"] == "tournament":
        reader.in_tournament(record.table).writes_rebuys = True
    for offset, entry in entries[1:]:
        reader.offset = int(offset)
        try:
            reader.read(entry)
        except UnreadableHandError as error:
            raise UnreadableHandError(str(error), reader.offset) from None
    _set_blinds(hand, {f"{kind}_blind": english_amount(context[kind]) for kind in ("small", "big") if context[kind]})
    stops_before_play = not (hand.result.ended or hand.actions)
    if header["dealer"]:
        reader.set_button(reader.seat_by_id(header["dealer"]).number)
    elif hand.posts or not stops_before_play:
        blinds.place_dead_button(hand)
    else:
        # Nothing shows where the dead button is, and nothing is left to judge by it.
        reader.set_button(min([seat.number for seat in hand.seats.values()], default=1))
        reader.assume(blinds.DEAD_BUTTON)
    if stops_before_play:
        # The posts that follow are lost, not missing.
        hand.posts.clear()
    for winner, combination, line in reader.combinations:
        check_combination(hand, winner, combination, line)
    leave_out_waiting(hand)
    reader.seat_players()
    name_posts(hand)
    reword(hand)
    return reader.finish()


def name_game(hand: Transcript, title: str) -> None:
    if not title:
        raise UnreadableHandError("the record does not name the game")
    limit = next((words for words in _BETTING if title.lower().startswith(words)), "")
    hand.variant, hand.stakes.betting = game_named(title[len(limit) :]), _BETTING.get(limit, "no_limit")
    if not limit:
        hand.assumed.append(blinds.UNNAMED_BETTING)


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
