"""Replaying and settling a hand: the core beside PokerKit and pokerfast, each given the hand already parsed."""

import io
import time
from collections.abc import Callable
from typing import Any

from pokerfast import FastHand
from pokerkit import Automation, Card, Mode, NoLimitTexasHoldem

from benchmarks.hands import pluribus_text, source
from holdem_referee.audit.hands import examine
from holdem_referee.documents import adjudicate
from holdem_referee.documents.house import House
from holdem_referee.documents.reading import read_hand
from holdem_referee.histories import split
from holdem_referee.rules.hand import Hand
from holdem_referee.rules.replay import replay

HANDS, BATCH, ROUNDS = 2000, 100, 3
_BY_HAND = (Automation.HOLE_DEALING, Automation.CARD_BURNING, Automation.BOARD_DEALING)
_AUTOMATIONS = tuple(one for one in Automation if one not in _BY_HAND)

Engine = Callable[[], Any]


def referee(hand: Hand) -> Engine:
    return lambda: [player.stack + player.won for player in replay(hand).players]


def pokerkit(hand: Hand) -> Engine:
    game = hand.game
    table = NoLimitTexasHoldem(
        _AUTOMATIONS, True, 0, (game.small_blind, game.big_blind), game.min_bet, mode=Mode.TOURNAMENT
    )
    stacks = [player.stack for player in hand.players]
    holes = [tuple(Card.parse("".join(player.cards or ()))) for player in hand.players]
    board = tuple(Card.parse("".join(hand.boards[0])))
    burn = tuple(Card.parse("??"))
    moves = _betting(hand)

    def play() -> Any:
        state = table(stacks, len(stacks))
        for cards in holes:
            state.deal_hole(cards)
        streets = iter((board[:3], board[3:4], board[4:]))
        for word, amount in moves:
            if word == "fold":
                state.fold()
            elif amount:
                state.complete_bet_or_raise_to(amount)
            else:
                state.check_or_call()
            while state.card_burning_status:
                state.burn_card(burn)
                state.deal_board(next(streets))
        return state.stacks

    return play


def pokerfast(hand: Hand) -> Engine:
    stacks = [player.stack for player in hand.players]
    holes = ["".join(player.cards or ()) for player in hand.players]
    moves = _betting(hand)

    def play() -> Any:
        table = FastHand.for_cards(stacks, holes, hand.boards[0], hand.game.small_blind, hand.game.big_blind)
        for word, amount in moves:
            if word == "fold":
                table.fold()
            elif amount:
                table.bet_or_raise(amount - table.state.bets[table.state.turn_index])
            else:
                table.call()
        return [stack + payoff for stack, payoff in zip(stacks, table.state.payoffs, strict=True)]

    return play


def _betting(hand: Hand) -> list[tuple[str, int | None]]:
    return [(action.word, action.amount) for action in hand.actions if action.word not in ("show", "muck")]


def documents() -> list[Any]:
    hands = examine(list(split(io.BytesIO(pluribus_text(HANDS).encode()))), House())
    # The other engines compare no claimed result with their own.
    return [hand.document() | {"claimed": None} for hand in hands]


def microseconds(engines: dict[str, list[Engine]]) -> dict[str, float]:
    """CPU time a hand. The engines take turns batch by batch, and each batch counts at its best of a few rounds."""
    totals = dict.fromkeys(engines, 0.0)
    for start in range(0, HANDS, BATCH):
        for name, hands in engines.items():
            totals[name] += min(_seconds(hands[start : start + BATCH]) for _ in range(ROUNDS))
    return {name: seconds / HANDS * 1e6 for name, seconds in totals.items()}


def _seconds(hands: list[Engine]) -> float:
    start = time.process_time()
    for play in hands:
        play()
    return time.process_time() - start


def main() -> None:
    read = documents()
    hands = [read_hand(document) for document in read]
    engines = {engine.__name__: [engine(hand) for hand in hands] for engine in (referee, pokerkit, pokerfast)}
    for other in ("pokerkit", "pokerfast"):
        agreed = sum(ours() == list(theirs()) for ours, theirs in zip(engines["referee"], engines[other], strict=True))
        print(f"{other} ends with the referee's stacks in {agreed} of {HANDS} {source()}")
    engines["adjudicate"] = [lambda document=document: adjudicate(document) for document in read]
    cost = microseconds(engines)
    print(", ".join(f"{name} {value:.0f} µs" for name, value in cost.items()), "a hand")
    print(f"core: {cost['pokerkit'] / cost['referee']:.1f} times as fast as PokerKit (target 20)")
    print(f"core: {cost['pokerfast'] / cost['referee']:.2f} times as fast as pokerfast (target 1)")


if __name__ == "__main__":
    main()
