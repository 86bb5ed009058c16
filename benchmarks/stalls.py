"""How long one adjudication takes while other clients have stalled. One worker, so that it holds all of them."""

import select

from benchmarks.latency import MOST_TIMES_IDLE, check_against_idle, for_a_while
from tests.support.load import stalled
from tests.support.server import referee

STALLS = {
    "200 stalled in the headers": (200, "headers"),
    "200 stalled in a large body": (200, "upload"),
    "200 stalled in the body": (200, "body"),
}


def beside_stalled(port: int, count: int, where: str) -> list[float]:
    with stalled(port, count, where) as connections:
        samples = for_a_while(port)
        if select.select(connections, [], [], 0)[0]:
            raise SystemExit("A stalled connection timed out before the measurement ended.")
    return samples


def main() -> None:
    with referee(workers=1) as server:
        for_a_while(server.port)  # to warm up
        idle = for_a_while(server.port)
        busy = {name: beside_stalled(server.port, *stall) for name, stall in STALLS.items()}
        idle += for_a_while(server.port)
    print(f"One adjudication beside stalled connections (floor: a median under {MOST_TIMES_IDLE} times idle)")
    check_against_idle(idle, busy)


if __name__ == "__main__":
    main()
