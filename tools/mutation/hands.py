"""The seeded hands that show whether a surviving mutant changes a ruling."""

from collections.abc import Iterator
from contextlib import suppress
from itertools import islice
from random import Random
from typing import Any, NamedTuple

import orjson

from holdem_referee import adjudicate
from holdem_referee.cards.notation import DECK
from holdem_referee.scenarios.answer import Referee
from holdem_referee.scenarios.errors import RefusalError
from tests.core.careless import irregularity, rough_hand, with_a_kill
from tests.core.dealer import deal, from_a_deck, game_for, spoil

Json = dict[str, Any]  # a hand that is being edited, and may be no hand at all


class Probe(NamedTuple):
    hand: Json
    viewer: str | None


def generate(count: int, seed: int) -> list[Probe]:
    return list(islice(_probes(Random(seed)), count))


def fingerprint(referee: Referee, probe: Probe) -> int:
    """Of the whole ruling but its wording, or of where the hand was refused."""
    try:
        ruling = referee(*probe)
    except RefusalError as refusal:
        return hash(tuple(refusal.pointers))
    shown = (ruling["showdown"] or {}).get("hands", ())
    for finding in (
        *ruling["violations"],
        *ruling["notes"],
        *ruling["discrepancies"],
        *ruling["irregularities"],
        *shown,
    ):
        for field in ("message", "remedy", "description", "hint"):
            finding.pop(field, None)
    return hash(orjson.dumps(ruling, default=str))


def _probes(rng: Random) -> Iterator[Probe]:
    """A legal hand, an unfinished part of it, two copies with one edit and one with two; then three rough hands.

    Last come a hand of any game, and that hand with a dealer's error or two.
    """
    while True:
        hand = deal(rng)
        _enrich(rng, hand)
        hands = [hand, hand | {"actions": hand["actions"][: rng.randint(0, len(hand["actions"]))]}]
        for edits in (1, 1, 2):
            # A second edit may find that the first has removed what it needs.
            with suppress(ValueError, LookupError):
                hands.append(spoil(rng, hand if edits == 1 else spoil(rng, hand)))
        rough = [rough_hand(rng, on_violation) for on_violation in ("continue", "remedy")]
        hands += [*rough, with_a_kill(rng, rng.choice([hand, *rough]))]
        other = deal(rng, game_for(rng.randrange(1000)))
        hands += [other, _with_errors(rng, other)]
        for each in hands:
            yield Probe(each, rng.choice(each["players"])["name"] if rng.random() < 0.15 else None)


def _with_errors(rng: Random, hand: Json) -> Json:
    actions = hand["actions"][: rng.choice([2, 6, 99])]
    for _ in range(rng.randint(1, 2)):
        actions.insert(rng.randint(0, len(actions)), irregularity(rng, hand))
    dealt: Json = rng.choice([hand, from_a_deck(hand)])
    return dealt | {"actions": actions, "on_violation": rng.choice(["continue", "remedy"])}


def _enrich(rng: Random, hand: Json) -> None:
    """Adds the parts of a document that the dealer leaves out."""
    ruling = adjudicate(hand)
    for chance, add in ((0.3, _claim), (0.1, _state_rake), (0.15, _previous), (0.15, _deck), (0.3, _reword)):
        if rng.random() < chance:
            add(rng, hand, ruling)
    if ruling["showdown"] and rng.random() < 0.3:
        words = ["show", "show", "muck", "fold"]
        order = ruling["showdown"]["order"] * rng.choice([1, 1, 2])
        hand["actions"] += [{"player": name, "action": rng.choice(words)} for name in order]


def _claim(rng: Random, hand: Json, ruling: Json) -> None:
    def near(amount: int) -> int:
        return amount + (rng.random() < 0.15)

    hand["claimed"] = {
        "won": {player["name"]: near(player["won"]) for player in ruling["players"] if player["won"]},
        "final_stacks": {player["name"]: near(player["final_stack"]) for player in ruling["players"]},
        "rake": near(ruling["rake"]),
        "total_pot": near(ruling["pot"]),
    }


def _state_rake(rng: Random, hand: Json, ruling: Json) -> None:
    shares = [rng.randint(0, pot["amount"]) for pot in ruling["pots"]] or [0]
    schedule = {"percent": 10, "no_flop_no_drop": False}
    hand["game"]["rake"] = rng.choice([{"amount": shares}, {"amount": sum(shares)}, schedule])


def _previous(rng: Random, hand: Json, ruling: Json) -> None:
    seats = sorted(player["seat"] for player in hand["players"])
    at = seats.index(ruling["positions"]["big_blind"])
    big, small, button = (seats[(at - back) % len(seats)] for back in (1, 2, 3))
    hand["previous"] = {"button": button, "small_blind": small if rng.random() < 0.8 else None, "big_blind": big}


def _deck(rng: Random, hand: Json, ruling: Json) -> None:
    ring = sorted(hand["players"], key=lambda player: (player["seat"] <= hand["button"], player["seat"]))
    boards = hand.get("boards") or [hand["board"]]
    deck: list[Any] = [player["cards"][turn] for turn in (0, 1) for player in ring]
    burns = [card for card in DECK if card not in deck and all(card not in board for board in boards)]
    for board in boards:
        for street in (board[:3], board[3:4], board[4:]):
            if street[0] not in deck and burns:
                deck += [burns.pop(), *street]
    hand["deck"] = deck[: rng.choice([52, rng.randint(1, len(deck))])]


def _reword(rng: Random, hand: Json, ruling: Json) -> None:
    """States the actions in the other ways that a log may."""
    for action, ruled in zip(hand["actions"], ruling["actions"], strict=True):
        if ruled["action"] in ("check", "call", "bet", "raise"):
            two_way = "check_or_call" if ruled["action"] in ("check", "call") else "bet_or_raise"
            action["action"] = rng.choice([action["action"], "all_in" if ruled["all_in"] else two_way])
            if ruled["added"]:
                action.pop("amount", None)
                action |= {key: ruled[key] for key in rng.choice([["amount"], ["added"], ["amount", "added"]])}
