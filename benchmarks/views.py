"""Times all eleven views of a nine-handed hand against one adjudication of it, over one kept-alive connection."""

import http.client
import json
from contextlib import closing
from random import Random
from statistics import median
from time import perf_counter
from typing import Any

from holdem_referee import adjudicate
from holdem_referee.cards.notation import DECK
from tests.support.server import referee

ROUNDS = 400
MOST_ADJUDICATIONS = 4


def checked_down(callers: int, actions: int) -> dict[str, Any]:
    """The first `callers` stay in to the showdown, unless the hand is cut short at `actions`."""
    names = [f"Player {seat}" for seat in range(1, 10)]
    players = [{"name": name, "stack": 200} for name in names]
    hand: dict[str, Any] = {"game": {"big_blind": 2}, "button": 1, "players": players, "actions": []}
    hand["deck"] = Random(1).sample(DECK, len(DECK))
    while len(hand["actions"]) < actions and (waiting := adjudicate(hand)["next"]):
        word = "check_or_call" if waiting["player"] in names[:callers] else "fold"
        hand["actions"].append({"player": waiting["player"], "action": word})
    return hand


def seconds(connection: http.client.HTTPConnection, route: str, body: bytes) -> float:
    started = perf_counter()
    connection.request("POST", route, body)
    response = connection.getresponse()
    response.read()
    if response.status != 200:
        raise SystemExit(f"{route} was answered with a {response.status}.")
    return perf_counter() - started


def main() -> None:
    hands = {
        "on the flop": checked_down(3, 10),
        "three at the showdown": checked_down(3, 99),
        "nine at the showdown": checked_down(9, 99),
    }
    missed = []
    print(f"  {'median ms':<24}{'one':>8}{'views':>8}{'views / one':>14}")
    with referee(workers=1) as server, closing(http.client.HTTPConnection("127.0.0.1", server.port)) as connection:
        for name, hand in hands.items():
            body = json.dumps(hand).encode()
            pairs = [
                [seconds(connection, f"/v1/{to}", body) for to in ("adjudications", "views")] for _ in range(ROUNDS)
            ]
            one, views = map(median, zip(*pairs, strict=True))
            print(f"  {name:<24}{one * 1000:>8.2f}{views * 1000:>8.2f}{views / one:>14.2f}")
            if views > MOST_ADJUDICATIONS * one:
                missed.append(name)
    if missed:
        raise SystemExit(f"Missed the floor: {', '.join(missed)}.")


if __name__ == "__main__":
    main()
