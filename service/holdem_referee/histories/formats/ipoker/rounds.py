"""The rounds of an iPoker game: its posts, actions and cards."""

from xml.etree.ElementTree import Element

from holdem_referee.histories.builder import TranscriptBuilder
from holdem_referee.histories.localised import cards, money
from holdem_referee.histories.records import UnreadableHandError, quoted
from holdem_referee.histories.values import few_cards, seen
from holdem_referee.rules.hand import FLOP, PREFLOP, RIVER, TURN

_STREETS = {"0": PREFLOP, "1": PREFLOP, "2": FLOP, "3": TURN, "4": RIVER}
_POSTS = {"1": "small_blind", "2": "big_blind", "15": "ante"}
_ADDS = {"3": "call", "5": "bet", "6": "raise", "7": "all_in"}
_FREE = {"0": "fold", "4": "check"}
_RAISE_TO = "23"
SITS_OUT = ("8", "9")


def read_rounds(game: Element, builder: TranscriptBuilder) -> None:
    rounds = [(each.get("no", ""), each) for each in game.iterfind("round")]
    if unknown := [number for number, _ in rounds if number not in _STREETS]:
        raise UnreadableHandError(f"a game with a flop has no round {quoted(unknown[0])}")
    actions = []
    for number, each in sorted(rounds, key=lambda pair: pair[0]):
        actions += [(_number(action), number, action) for action in each.iterfind("action")]
        for dealt in each.iterfind("cards"):
            _deal(builder, dealt)
    # The client lists each player's actions together.
    for _, number, action in sorted(actions, key=lambda each: each[0]):
        _act(builder, number, action)


def _number(action: Element) -> int:
    number = action.get("no", "")
    if not (number.isdecimal() and len(number) < 6):
        raise UnreadableHandError(f"{quoted(number)} is not the number of an action")
    return int(number)


def _deal(builder: TranscriptBuilder, dealt: Element) -> None:
    hand, held = builder.hand, cards(dealt.text or "")
    if dealt.get("type", "").lower() != "pocket":
        hand.boards = [few_cards((hand.boards[0] if hand.boards else []) + held)]
    elif known := seen(held):
        builder.seat_of(dealt.get("player", "")).cards = few_cards(known)


def _act(builder: TranscriptBuilder, number: str, action: Element) -> None:
    kind, builder.street = action.get("type", ""), _STREETS[number]
    if kind in SITS_OUT:
        return
    player = builder.seat_of(action.get("player", ""))
    if kind in _FREE:
        builder.act(player, _FREE[kind])
        return
    size = money(action.get("sum", ""))
    if kind in _POSTS:
        builder.post(player, _POSTS[kind], size)
    elif kind in _ADDS and number == "0":
        builder.post(player, "all_in", size)
    elif kind in _ADDS:
        builder.act(player, _ADDS[kind], None, size)
    elif kind == _RAISE_TO:
        builder.act(player, "raise", size)
    else:
        raise UnreadableHandError(f"an action of type {quoted(kind)} is not known, and may move chips")
