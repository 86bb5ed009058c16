"""PHH gives antes and blinds as one figure a player, from the button's left. Heads-up they are reversed."""

from typing import Final

from holdem_referee.histories.posts import NO_BLINDS_UNSUPPORTED, played_preflop
from holdem_referee.histories.records import Assumption, UnsupportedHandError
from holdem_referee.histories.transcript import ParsedPost, Seat, Transcript

SHORT_BLIND: Final = Assumption(
    "short-blind", "A big blind of all its player's chips, and under the minimum bet, is a short one."
)
THIRD_BLIND: Final = Assumption(
    "third-blind", "A forced bet after the big blind, and of under twice the last, is a third blind."
)
DEAD_POST: Final = Assumption("dead-post", "A post of another size than the big blind is dead, in whole or in part.")


def state_forced_bets(
    hand: Transcript, antes: list[int], blinds: list[int], smallest_bet: int, *, trimmed: bool
) -> None:
    """`blinds` has the straddles too, and posts, which are negative. `trimmed` is the `ante_trimming_status`."""
    stakes, anted = hand.stakes, any(antes)
    if anted:
        # Unless antes are trimmed, a player who is short of one can win them in full: the rest is dead money.
        stakes.ante = min(antes + [player.stack for player in hand.players if player.stack and not trimmed])
    if 0 < blinds[0] <= blinds[1] >= smallest_bet and not any(blinds[2:]):
        stakes.small_blind, stakes.big_blind, big = blinds[0], blinds[1], 1
    else:
        big = _state_unusual_blinds(hand, blinds, smallest_bet)
    if anted:
        _state_extra_antes(hand, antes, blinds, big)


def has_odd_posts(hand: Transcript) -> bool:
    """Converters write a missed small blind, or both missed blinds, as one negative figure."""
    return any(post.kind == "live" and post.amount != hand.stakes.big_blind for post in hand.posts)


def make_odd_posts_dead(hand: Transcript) -> None:
    """As sites play them: only a whole big blind is live."""
    big_blind, posts = hand.stakes.big_blind, []
    for post in hand.posts:
        live = post.amount if post.kind != "live" else big_blind if post.amount >= big_blind else 0
        parts = [ParsedPost(post.player, "dead", post.amount - live), ParsedPost(post.player, post.kind, live)]
        posts += [part for part in parts if part.amount]
    hand.posts = posts
    hand.assumed.append(DEAD_POST)


def _state_unusual_blinds(hand: Transcript, blinds: list[int], smallest_bet: int) -> int:
    """Returns the big blind's place in the array."""
    stakes, forced = hand.stakes, [place for place, size in enumerate(blinds) if size > 0]
    if not forced:
        if not hand.boards or played_preflop(hand):
            raise UnsupportedHandError(NO_BLINDS_UNSUPPORTED)
        stakes.big_blind, stakes.bomb_pot = smallest_bet, True
        return 1
    if [_player(hand, place) for place in forced] == hand.players[-1:]:
        stakes.big_blind, stakes.button_blind = blinds[forced[0]], True
        _state_other_posts(hand, blinds, [place for place, size in enumerate(blinds) if size < 0])
        return forced[0]
    # Converters write what a short big blind really posted, in place of the size of the blind.
    short = [place for place in forced if blinds[place] < smallest_bet and _behind(hand, place) == blinds[place]]
    small: int | None = forced[0] if len(forced) > 1 else None
    big = forced[:2][-1]
    if small is not None and blinds[small] > blinds[big] and big not in short:
        small, big = big, small
    if big in short:
        hand.assumed.append(SHORT_BLIND)
    stakes.big_blind = smallest_bet if big in short else blinds[big]
    stakes.small_blind = 0 if small is None else min(blinds[small], stakes.big_blind)
    if small is None and big == 0 and len(blinds) > 2:
        hand.dead_small_blind = True
    elif big != 1 or small not in (0, None):
        # PHH states what the game asks for, so blinds in other seats are no fault of the hand's.
        raise UnsupportedHandError("A game whose blinds are not the two seats after the button cannot be judged")
    _state_other_posts(hand, blinds, [place for place, size in enumerate(blinds) if size and place not in (small, big)])
    return big


def _state_other_posts(hand: Transcript, blinds: list[int], places: list[int]) -> None:
    """Play starts after the largest forced bet. One that only equals the big blind may be a post to come in."""
    last = big_blind = hand.stakes.big_blind
    opener = next(iter([action.player for action in hand.actions if action.street is not None]), None)
    for place in sorted(places, key=lambda place: max(blinds[place], big_blind)):
        size = blinds[place]
        if size < big_blind or (size == big_blind and opener is not _player(hand, (place + 1) % len(blinds))):
            _post(hand, place, "live", abs(size))
            continue
        if size < 2 * last and THIRD_BLIND not in hand.assumed:
            hand.settings += (("short_straddle", True),)
            hand.assumed.append(THIRD_BLIND)
        _post(hand, place, "straddle", size)
        last = size


def _state_extra_antes(hand: Transcript, antes: list[int], blinds: list[int], big: int) -> None:
    """What the big blind alone pays on top of the common ante is theirs for the table. Any other is dead money."""
    each = hand.stakes.ante
    extra = {place: size - each for place, size in enumerate(antes) if size > each}
    if list(extra) == [big]:
        hand.stakes.big_blind_ante = extra[big]
        # In PHH every ante goes in before the blinds, which shows when the big blind cannot cover both.
        if (behind := _behind(hand, big)) is not None and behind < extra[big] + blinds[big]:
            hand.settings += (("big_blind_ante_first", True),)
        return
    for place, size in extra.items():
        _post(hand, place, "dead", size, after=abs(blinds[place]))


def _player(hand: Transcript, place: int) -> Seat:
    return hand.players[1 - place if len(hand.players) == 2 else place]


def _behind(hand: Transcript, place: int) -> int | None:
    """A player's chips after the common ante, if they are known."""
    stack = _player(hand, place).stack
    return None if stack is None else stack - hand.stakes.ante


def _post(hand: Transcript, place: int, kind: str, size: int, after: int = 0) -> None:
    """PHH states what is due, and a transcript what was paid."""
    behind = _behind(hand, place)
    if (paid := size if behind is None else min(size, behind - after)) > 0:
        hand.posts.append(ParsedPost(_player(hand, place), kind, paid))
