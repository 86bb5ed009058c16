"""How long one adjudication takes on two workers while two 16 MiB audits run. Idle is sampled before and after."""

import json
from concurrent.futures import ThreadPoolExecutor

from benchmarks.latency import MOST_TIMES_IDLE, check_against_idle, for_a_while, latencies
from tests.support.load import HAND, connect, post, receive
from tests.support.server import referee

AUDIT_BYTES = 16 * 1024 * 1024


def large_audit() -> bytes:
    """Each hand has an id of its own, so that none is a repeat, and a payout, so that none is listed."""
    hand = json.loads(HAND) | {"claimed": {"won": {"Ann": 145}}}

    def line(number: int) -> bytes:
        return json.dumps({"id": f"{number:06}", **hand}).encode() + b"\n"

    return post("/v1/audits", b"".join(map(line, range(AUDIT_BYTES // len(line(0))))))


def hands_audited(port: int, request: bytes) -> int:
    with connect(port, request) as connection:
        connection.settimeout(600)
        status, _, body = receive(connection)
    if status != 200:
        raise SystemExit(f"An audit was answered with a {status}: {body.decode()}")
    return int(json.loads(body)["summary"]["clean"])


def beside_two_audits(port: int) -> tuple[list[float], int]:
    """Samples only while both audits are running. Also returns the number of hands in each."""
    request = large_audit()
    with ThreadPoolExecutor(2) as pool:
        audits = [pool.submit(hands_audited, port, request) for _ in range(2)]
        samples = latencies(port, lambda: not any(running.done() for running in audits))
        return samples, min(finished.result() for finished in audits)


def main() -> None:
    with referee(workers=2) as server:
        for_a_while(server.port)  # to warm up
        idle = for_a_while(server.port)
        busy, hands = beside_two_audits(server.port)
        idle += for_a_while(server.port)
    print(f"One adjudication beside two audits of {hands:,} hands each (floor: under {MOST_TIMES_IDLE} times idle)")
    check_against_idle(idle, {"beside two 16 MiB audits": busy})


if __name__ == "__main__":
    main()
