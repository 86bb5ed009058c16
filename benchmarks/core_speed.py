"""Replaying and settling a hand: the core beside PokerKit and pokerfast, each given the hand already parsed.

The hold'em hands are those of `benchmarks.hands`. The Omaha hands are made up, and each goes to a showdown.
"""

import io
import time
from collections.abc import Callable
from random import Random
from typing import Any

from pokerfast import FastHand
from pokerkit import Automation, Card, Mode, NoLimitTexasHoldem, PotLimitOmahaHoldem

from benchmarks.hands import pluribus_text, source
from holdem_referee.audit.hands import examine
from holdem_referee.cards.notation import DECK
from holdem_referee.documents import adjudicate
from holdem_referee.documents.house import House
from holdem_referee.documents.reading import read_hand
from holdem_referee.histories import split
from holdem_referee.rules.hand import Hand
from holdem_referee.rules.replay import replay

HANDS, OMAHA_HANDS, BATCH, ROUNDS = 2000, 300, 100, 3
_BY_HAND = (Automation.HOLE_DEALING, Automation.CARD_BURNING, Automation.BOARD_DEALING)
_AUTOMATIONS = tuple(one for one in Automation if one not in _BY_HAND)

Engine = Callable[[], Any]


def referee(hand: Hand) -> Engine:
    return lambda: [player.stack + player.won for player in replay(hand).players]


def pokerkit(hand: Hand) -> Engine:
    game = hand.game
    table = (PotLimitOmahaHoldem if game.variant.two_must_play else NoLimitTexasHoldem)(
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


def omaha_showdown(rng: Random) -> Any:
    """Six players at pot limit. One raises, one to three call, and they bet and call or check down to the river."""
    cards, names = rng.sample(DECK, 29), [f"P{seat}" for seat in range(1, 7)]
    order = names[2:] + names[:2]
    stay = rng.sample(names, rng.randint(2, 4))
    raiser = next(name for name in order if name in stay)
    actions: list[Any] = [{"player": name, "action": "call" if name in stay else "fold"} for name in order]
    actions[order.index(raiser)] = {"player": raiser, "action": "raise", "amount": 48}
    first, *others = sorted(stay)
    for _ in range(3):
        bets = rng.random() < 0.5
        actions.append(
            {"player": first, "action": "bet", "amount": 48} if bets else {"player": first, "action": "check"}
        )
        actions += [{"player": name, "action": "call" if bets else "check"} for name in others]
    return {
        "game": {"variant": "omaha", "betting": "pot_limit", "small_blind": 12, "big_blind": 24},
        "button": 6,
        "players": [{"name": name, "stack": 2400, "cards": cards[at:24:6]} for at, name in enumerate(names)],
        "board": cards[24:],
        "actions": actions,
    }


def microseconds(engines: dict[str, list[Engine]]) -> dict[str, float]:
    """CPU time a hand. The engines take turns batch by batch, and each batch counts at its best of a few rounds."""
    totals, count = dict.fromkeys(engines, 0.0), len(engines["referee"])
    for start in range(0, count, BATCH):
        for name, hands in engines.items():
            totals[name] += min(_seconds(hands[start : start + BATCH]) for _ in range(ROUNDS))
    return {name: seconds / count * 1e6 for name, seconds in totals.items()}


def _seconds(hands: list[Engine]) -> float:
    start = time.process_time()
    for play in hands:
        play()
    return time.process_time() - start


def omaha() -> None:
    rng = Random(1)
    hands = [read_hand(omaha_showdown(rng)) for _ in range(OMAHA_HANDS)]
    engines = {engine.__name__: [engine(hand) for hand in hands] for engine in (referee, pokerkit)}
    agreed = sum(ours() == list(theirs()) for ours, theirs in zip(*engines.values(), strict=True))
    print(f"pokerkit ends with the referee's stacks in {agreed} of {OMAHA_HANDS} Omaha showdowns")
    cost = microseconds(engines)
    print(", ".join(f"{name} {value:.0f} µs" for name, value in cost.items()), "a hand")
    print(f"Omaha: {cost['pokerkit'] / cost['referee']:.1f} times as fast as PokerKit (target 10)")


def holdem() -> None:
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
    holdem()
    omaha()
