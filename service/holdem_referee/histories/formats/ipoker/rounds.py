"""The rounds of an iPoker game: its posts, actions and cards."""

from xml.etree.ElementTree import Element

from holdem_referee.histories.records import Amount, UnreadableHandError, UnsupportedHandError, quoted
from holdem_referee.histories.sites.localised import cards, money
from holdem_referee.histories.transcript.telling import Move, Seat, Transcript
from holdem_referee.histories.values import few_cards, seen

_STREETS = {"0": "preflop", "1": "preflop", "2": "flop", "3": "turn", "4": "river"}
_POSTS = {"1": "small", "2": "big", "15": "ante"}
_ADDS = {"3": "call", "5": "bet", "6": "raise", "7": "all_in"}
_FREE = {"0": "fold", "4": "check"}
_RAISE_TO = "23"
_SITS_OUT = ("8", "9")


def read_rounds(game: Element, hand: Transcript) -> None:
    rounds = [(each.get("no", ""), each) for each in game.iterfind("round")]
    if unknown := [number for number, _ in rounds if number not in _STREETS]:
        raise UnreadableHandError(f"hold'em has no round {quoted(unknown[0])}")
    pockets = [len((dealt.text or "").split()) for dealt in game.iterfind("round/cards[@type='Pocket']")]
    if min(pockets, default=0) > 2:
        raise UnsupportedHandError(f"A game in which everybody is dealt {min(pockets)} cards is not hold'em")
    actions = []
    for number, each in sorted(rounds, key=lambda pair: pair[0]):
        actions += [(_number(action), number, action) for action in each.iterfind("action")]
        for dealt in each.iterfind("cards"):
            _deal(hand, dealt)
    # The client lists each player's actions together.
    for _, number, action in sorted(actions, key=lambda each: each[0]):
        _act(hand, number, action)


def _number(action: Element) -> int:
    number = action.get("no", "")
    if not (number.isdecimal() and len(number) < 6):
        raise UnreadableHandError(f"{quoted(number)} is not the number of an action")
    return int(number)


def _seat(hand: Transcript, element: Element) -> Seat:
    name = element.get("player", "")
    if name not in hand.seats:
        raise UnreadableHandError(f"{quoted(name)} has no seat")
    return hand.seats[name]


def _deal(hand: Transcript, dealt: Element) -> None:
    held = cards(dealt.text or "")
    if dealt.get("type", "").lower() != "pocket":
        hand.boards = [few_cards((hand.boards[0] if hand.boards else []) + held)]
    elif known := seen(held):
        _seat(hand, dealt).cards = known


def _act(hand: Transcript, number: str, action: Element) -> None:
    kind, street = action.get("type", ""), _STREETS[number]
    if kind in _SITS_OUT:
        return
    player = _seat(hand, action).name
    if kind in _FREE:
        hand.moves.append(Move(player, _FREE[kind], street))
        return
    size: Amount = money(action.get("sum", ""))
    if kind in _POSTS:
        hand.post(player, _POSTS[kind], size)
    elif kind in _ADDS and number == "0":
        hand.post(player, "all_in", size)
    elif kind in _ADDS:
        hand.moves.append(Move(player, _ADDS[kind], street, added=size))
    elif kind == _RAISE_TO:
        hand.moves.append(Move(player, "raise", street, amount=size))
    else:
        raise UnreadableHandError(f"an action of type {quoted(kind)} is not known, and may move chips")
