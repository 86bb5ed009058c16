"""Tells the blinds proper from other posts. Sites use the same few words for all, so order and size decide."""

from collections import Counter
from typing import Final

from holdem_referee.histories.records import Assumption, UnsupportedHandError
from holdem_referee.histories.transcript import ParsedPost, Seat, Transcript
from holdem_referee.rules.hand import PREFLOP

NO_BLINDS_UNSUPPORTED: Final = "A hand with no blinds is judged only as a bomb pot, with no bets before the flop"

NO_BLINDS: Final = Assumption("no-blinds", "A level with antes and blinds of zero is judged as a bomb pot.")
ANTE_FIRST: Final = Assumption(
    "ante-first", "A big blind who cannot cover both paid the table's ante before the blind."
)


def name_posts(hand: Transcript) -> None:
    """Gives each post its type, and the hand what the posts show: its antes, a dead small blind, a bomb pot."""
    stakes = hand.stakes
    if not stakes.ante and _are_plain_blinds(hand.posts):
        return
    antes = [post for post in hand.posts if post.kind == "ante" and post.amount]
    blinds = [post for post in hand.posts if post.kind != "ante"]
    plain = _are_plain_blinds(blinds)
    if stakes.button_blind or (hand.variant.short_deck and antes and _is_button_blind(hand, blinds)):
        stakes.button_blind, stakes.small_blind = True, 0
    if not plain:
        blinds = _name_blinds(hand, blinds)
    big = next(iter([post for post in blinds if post.kind == "big_blind"]), None)
    _size_antes(hand, antes, big.player if big else None)
    hand.posts = antes + blinds
    if antes and not blinds and not stakes.big_blind:
        _play_without_blinds(hand)
        return
    if stakes.big_blind_ante and big and big.amount < stakes.big_blind:
        hand.settings += (("big_blind_ante_first", True),)
        hand.assumed.append(ANTE_FIRST)
    if not (plain or stakes.button_blind) and all(post.kind != "small_blind" for post in blinds):
        _explain_no_small_blind(hand, antes, big)
    if stakes.bomb_pot:
        _find_double_board(hand)


def played_preflop(hand: Transcript) -> bool:
    return any(action.street == PREFLOP for action in hand.actions)


def _are_plain_blinds(posts: list[ParsedPost]) -> bool:
    if len(posts) != 2:
        return False
    small, big = posts[0], posts[1]
    return small.kind == "small_blind" and big.kind == "big_blind" and small.amount > 0 and big.amount > 0


def _is_button_blind(hand: Transcript, blinds: list[ParsedPost]) -> bool:
    """A format that has no word for it calls it a big blind."""
    return len(blinds) == 1 and blinds[0].kind == "big_blind" and blinds[0].player.number == hand.button


def _name_blinds(hand: Transcript, posts: list[ParsedPost]) -> list[ParsedPost]:
    size, ring = hand.stakes.big_blind, hand.from_button(hand.players)
    named: list[ParsedPost] = []
    small: Seat | None = None
    big: Seat | None = None
    for post in posts:
        player, kind, amount = post.player, post.kind, post.amount
        if kind == "both_blinds":
            if amount > size:
                named.append(ParsedPost(player, "dead", amount - size))
            kind, amount = "big_blind", min(amount, size)
        if kind == "small_blind":
            if small is None and (big is None or ring.index(player) < ring.index(big) or len(ring) == 2):
                small = player
            else:
                kind = "dead"
        elif kind == "big_blind" and big is None:
            big = player
        elif kind == "big_blind":
            kind = "straddle" if amount >= 2 * size else "live"
        elif kind == "straddle" and named and named[-1].player is player and named[-1].kind == kind:
            # GGPoker writes a straddle that its player then enlarged twice, each time with the total.
            named.pop()
        if amount:
            named.append(ParsedPost(player, kind, amount))
    return named


def _size_antes(hand: Transcript, antes: list[ParsedPost], big_blind: Seat | None) -> None:
    """Where the record does not state the ante, it is what most players paid. One ante alone is for the table."""
    stakes = hand.stakes
    if len(antes) == 1 and antes[0].player is big_blind:
        stated, stakes.ante = stakes.ante, 0
        # Some writers state each player's share of it.
        as_posted = not stated or antes[0].amount == stated * len(hand.players)
        stakes.big_blind_ante = antes[0].amount if as_posted else stated
    elif len(antes) == 1 and big_blind and not stakes.ante and len(hand.seats) > 2:
        antes[0].kind = "dead"
    elif antes and not stakes.ante:
        in_full = [post.amount for post in antes if post.amount != post.player.stack]
        counts = Counter(in_full or [max([post.amount for post in antes])])
        stakes.ante = max([(count, amount) for amount, count in counts.items()])[1]
    elif not antes and stakes.ante:
        hand.contradict("the record states an ante that nobody posts")


def _explain_no_small_blind(hand: Transcript, antes: list[ParsedPost], big: ParsedPost | None) -> None:
    ring, anted = hand.from_button(hand.players), {post.player: post.amount for post in antes}
    can_post = [seat for seat in ring[:2] if anted.get(seat, 0) != seat.stack]
    if big:
        hand.dead_small_blind = big.player is ring[0] and (len(ring) > 2 or len(can_post) == 2)
    elif antes and hand.boards and not played_preflop(hand):
        hand.stakes.bomb_pot = True
    elif can_post and hand.actions:
        hand.contradict("the record has no blinds, and is not that of a bomb pot")


def _play_without_blinds(hand: Transcript) -> None:
    """A hand needs a big blind. In a bomb pot it is only the smallest bet, for which the ante stands."""
    stakes = hand.stakes
    if not stakes.ante or played_preflop(hand):
        raise UnsupportedHandError(NO_BLINDS_UNSUPPORTED)
    antes = {post.player: post.amount for post in hand.posts}
    if all(antes.get(seat) == seat.stack for seat in hand.players):
        # In a flip-out everybody antes all that they have, whatever the header says.
        stakes.ante = max(antes.values())
    stakes.big_blind, stakes.bomb_pot = stakes.ante, True
    hand.assumed.append(NO_BLINDS)
    _find_double_board(hand)


def _find_double_board(hand: Transcript) -> None:
    """Sites write a bomb pot's second board as they do a second run. Only the betting on it tells them apart."""
    two_flops = len(hand.boards) == 2 and hand.boards[0][:3] != hand.boards[1][:3]
    if two_flops and any(action.word in ("check", "bet") for action in hand.actions):
        hand.stakes.double_board = True
