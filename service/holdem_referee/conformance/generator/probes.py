"""A probe is what a case asks after its script: one more action, legal or as nearly so as can be, or the payout.

An engine may answer in either of two ways: by taking or refusing the action, or in a field that tells the same.
"""

from typing import NamedTuple

from holdem_referee.conformance.canonical import write_action
from holdem_referee.conformance.comparison import Aspect
from holdem_referee.conformance.draft import UnplayableError, require
from holdem_referee.conformance.protocol import Json
from holdem_referee.conformance.question import Question
from holdem_referee.conformance.referee import RIVER, Action, Player
from holdem_referee.conformance.spots import Spot


class Probe(NamedTuple):
    told_by: tuple[Aspect, ...]  # the aspects of an answer, of which any one tells it
    mistake: str | None = None  # what is wrong with the action, if anything is


PROBES = {
    "turn": Probe((Aspect.TURN,)),
    "call": Probe((Aspect.PRICE,)),
    "open": Probe((Aspect.WAGER,)),
    "min": Probe((Aspect.MIN,)),
    "max": Probe((Aspect.MAX,)),
    "pots": Probe((Aspect.POTS, Aspect.STACKS)),
    "stacks": Probe((Aspect.STACKS,)),
    "swapped": Probe((Aspect.STACKS,)),
    "order": Probe((Aspect.ORDER,)),
    "set-up": Probe(()),
    "wrong-set-up": Probe((), "a wrong set-up"),
    "check": Probe((Aspect.CHECK,), "a check facing a bet"),
    "short-call": Probe((Aspect.PRICE,), "a call that is short"),
    "long-call": Probe((Aspect.PRICE,), "a call of a chip too many"),
    "over-call": Probe((Aspect.PRICE,), "a call of more than the stack"),
    "under": Probe((Aspect.MIN,), "a wager a chip short"),
    "tiny": Probe((Aspect.MIN,), "a wager of a single chip"),
    "halved": Probe((Aspect.MIN,), "a wager of half the size"),
    "over": Probe((Aspect.MAX,), "a wager a chip too large"),
    "double": Probe((Aspect.MAX,), "a wager of twice the size"),
    "over-stack": Probe((Aspect.MAX,), "a chip more than the stack"),
    "barred": Probe((Aspect.WAGER,), "a raise that is not open"),
    "barred-large": Probe((Aspect.WAGER,), "a large raise that is not open"),
    "early": Probe((Aspect.TURN,), "an action by the next player"),
    "last": Probe((Aspect.TURN,), "an action by the last player"),
    "skip": Probe((Aspect.TURN,), "the next street too soon"),
    "folded": Probe((Aspect.TURN,), "an action by a folded player"),
    "all-in": Probe((Aspect.TURN,), "an action by an all-in player"),
    "late-bet": Probe((Aspect.TURN,), "a bet when the betting is over"),
    "late-check": Probe((Aspect.TURN,), "a check when the betting is over"),
    "string": Probe((), "a second motion"),
    "empty-call": Probe((), "a call with nothing owed"),
    "other-word": Probe((), "the wrong word"),
    "other-street": Probe((), "the wrong street"),
}
OF_THE_HAND = ("pots", "stacks", "swapped", "order", "set-up", "wrong-set-up")
"""The probes that add no action."""
_OUT_OF_TURN = ("early", "last", "skip", "folded", "all-in", "string")


class _Move(NamedTuple):
    player: Player
    word: str
    to: int | None = None
    street: int | None = None


def probe(position: Question, word: str) -> Question:
    """The hand that asks it. Raises UnplayableError unless just the intended mistake is in it, or none."""
    if word in OF_THE_HAND:
        require(word.endswith("set-up") or position.spot is None)
        question = _swapped(position) if word == "swapped" else position
        places = [None] if PROBES[word].mistake else []
    else:
        question = position.up_to(len(position.actions), _action(position, word))
        places = [len(position.actions)] if PROBES[word].mistake else []  # type: ignore[list-item]
    require([violation.action for violation in question.ruling.violations] == places)
    return question


def _swapped(position: Question) -> Question:
    """The two best hands of the showdown change seats."""
    hands = sorted(position.ruling.showdown or (), key=lambda hand: -(hand.strengths[0] or 0))
    require(hands[1:])
    first, second = hands[0].player, hands[1].player
    cards = {first.name: second.cards, second.name: first.cards}
    players = [player | {"cards": cards.get(player["name"], player["cards"])} for player in position.hand["players"]]
    return Question(position.hand | {"players": players})


def _action(position: Question, word: str) -> Json:
    spot, table = position.spot, position.table
    if word.startswith("late-"):
        move = _late(position, word)
    elif spot is None:
        raise UnplayableError
    else:
        move = _out_of_turn(position, spot, word) if word in _OUT_OF_TURN else _in_turn(position, spot, word)
    written = write_action(table, Action(table.players.index(move.player), move.word, move.to, move.street))
    require(written["added"] or move.word in ("fold", "check") or word == "empty-call")
    return written


def _in_turn(position: Question, spot: Spot, word: str) -> _Move:
    player, wager, call = spot.player, "raise" if spot.bet else "bet", spot.call or spot.bet_in
    match word:
        case "turn":
            return _Move(player, "fold" if spot.call else "check")
        case "call":
            return _Move(player, "call" if spot.call else "check", call)
        case "check":
            return _Move(player, "check")
        case "empty-call":
            return _Move(player, "call", call)
        case "other-street":
            return _Move(player, "check", street=spot.street - 1)
        case "short-call":
            # Also what a call would be, had a short blind set the price or dead money counted towards it.
            table = position.table
            highest = max(other.bet for other in table.ring)
            return _Move(player, "call", call - max(spot.bet - highest, player.dead, table.game.ante, 1))
        case "long-call" | "over-call":
            require(spot.call and (call == spot.all_in) == (word == "over-call"))
            return _Move(player, "call", call + 1)
        case "barred" | "barred-large":
            require(spot.barred and min(spot.cover, spot.all_in) >= spot.full[0])
            return _Move(
                player, "raise", spot.full[0] if word == "barred" else min(spot.full[1], spot.all_in, spot.cover)
            )
    return _Move(player, ("bet" if spot.bet else "raise") if word == "other-word" else wager, _size(spot, word))


def _size(spot: Spot, word: str) -> int:
    if spot.wager is None:
        raise UnplayableError
    smallest, largest = spot.wager
    to = {
        # Well inside the range, so that a fault at either end of it does not get in the way.
        "open": min(2 * smallest, (smallest + min(largest, spot.cover)) // 2),
        "max": min(largest, spot.cover),
        "under": smallest - 1,
        "tiny": spot.bet + 1,
        "halved": spot.bet + spot.size // 2,
        "over": largest + 1,
        "double": largest + spot.size,
        "over-stack": largest + 1,
    }.get(word, smallest)
    # An engine need not offer more than an opponent can call.
    require(
        to <= spot.cover
        and (to > spot.all_in) == (word == "over-stack")
        and (to >= smallest or word not in ("open", "max"))
    )
    return to


def _out_of_turn(position: Question, spot: Spot, word: str) -> _Move:
    """The offender is never the player in turn, so that an adapter which reads no streets still sees it."""
    table = position.table
    left = spot.player.place + 1
    others = (table.ring[left:] + table.ring[:left])[:-1]
    if word == "skip":
        require(table.with_chips[0] is not spot.player and spot.street < RIVER)
        return _Move(table.with_chips[0], "check", street=spot.street + 1)
    if word == "string":
        last = [player for player in others if position.actions and player.name == position.actions[-1]["player"]]
        require(last)
        return _Move(last[0], "raise", spot.full[0])
    state = {"folded": (True, False), "all-in": (False, False)}.get(word, (False, True))
    offenders = [player for player in others if (player.folded, player in table.with_chips) == state]
    require(offenders)
    # The nearest on the right is the one whom an engine would stop at, had it forgotten them.
    player = offenders[0 if word == "early" else -1]
    if player.bet >= spot.bet:
        return _Move(player, "check")
    return _Move(player, "fold") if player.bet + player.stack < spot.bet else _Move(player, "call", spot.bet)


def _late(position: Question, word: str) -> _Move:
    table = position.table
    require(position.spot is None and table.with_chips)
    game, street = table.game, min(table.street + 1, RIVER)
    require(street > table.street or not table.limit.bet)
    size = game.big_blind * (2 if game.betting == "fixed_limit" and street > 1 else 1)
    return _Move(table.with_chips[0], word.removeprefix("late-"), size, street)
