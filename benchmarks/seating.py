"""The processor time of a seating against that of an adjudication, from JSON bytes to JSON bytes, taking turns."""

import json
from collections.abc import Callable
from time import process_time

from holdem_referee import adjudicate, seat
from holdem_referee.documents.jsonio import dump_json, parse_json
from holdem_referee.web.openapi.examples import SEATINGS
from tests.support.load import HAND

CALLS = 500
ROUNDS = 9
TABLE = SEATINGS["cash_table"]["value"]
WAITING = [{"name": f"Guest {seat}", "seat": seat, "stack": 1000, "owes": ["big_blind"]} for seat in (7, 8, 9)]


def microseconds(answer: Callable[[object], object], body: bytes) -> float:
    started = process_time()
    for _ in range(CALLS):
        dump_json(answer(parse_json(body)))
    return (process_time() - started) / CALLS * 1e6


def main() -> None:
    work = {
        "adjudication of examples/hand.json": (adjudicate, HAND),
        "seating of six": (seat, json.dumps(TABLE).encode()),
        "seating of nine, four who owe": (seat, json.dumps(TABLE | {"players": TABLE["players"] + WAITING}).encode()),
    }
    rounds = [[microseconds(*job) for job in work.values()] for _ in range(ROUNDS)]
    times = [min(column) for column in zip(*rounds, strict=True)]
    print(f"Microseconds a call, best of {ROUNDS} rounds")
    for name, time in zip(work, times, strict=True):
        print(f"  {name:<38}{time:>8.1f}{time / times[0]:>8.2f}")


if __name__ == "__main__":
    main()
