"""Requests a second for examples/hand.json, against a Flask route that echoes it. Two gunicorn workers each.

The referee runs with its defaults, logs and metrics on. The echo runs on gunicorn's sync workers and on its threaded
ones, and the faster is the yardstick. The servers take turns, so that a busy spell falls on all of them alike.
The load comes from wrk if it is installed. A Python client takes more of the machine, which narrows the gap.
A second referee has a token, and is asked as a live table would ask it, with the token and a `viewer`.
Exits with 1 if the referee misses a floor.
"""

import re
import shutil
import subprocess
import sys
from contextlib import ExitStack
from pathlib import Path
from statistics import median, quantiles
from time import perf_counter
from typing import NamedTuple

from tests.support.load import HAND, post, sustain
from tests.support.server import Daemon, free_port, referee

CONNECTIONS = 16
ROUNDS = 6
SECONDS = 1
LEAST_OF_ECHO = 0.55
MOST_TIMES_MEDIAN = 5
WRK = shutil.which("wrk")


class Load(NamedTuple):
    server: Daemon
    path: str = "/v1/adjudications"
    headers: tuple[str, ...] = ()


class Result(NamedTuple):
    rate: float
    median_ms: float
    p99_ms: float


def echo_server(threads: int) -> Daemon:
    port = free_port()
    options = ["--workers", 2, "--threads", threads, "--bind", f"127.0.0.1:{port}", "--no-control-socket"]
    return Daemon([sys.executable, "-m", "gunicorn", *options, "--chdir", Path(__file__).parent, "echo:app"], port)


def by_wrk(load: Load, seconds: int) -> Result:
    script = Path(load.server.folder.name, "post.lua")
    script.write_text(
        f'wrk.method = "POST"\nwrk.headers["Content-Type"] = "application/json"\nwrk.body = [=[{HAND.decode()}]=]\n'
        'done = function(_, times) print("microseconds", times:percentile(50), times:percentile(99)) end\n'
    )
    headers = [word for header in load.headers for word in ("-H", header)]
    command = ["wrk", "-t1", f"-c{CONNECTIONS}", f"-d{seconds}s", "-s", script, *headers, load.server.url + load.path]
    report = subprocess.run(command, capture_output=True, text=True, check=True).stdout
    rate = re.search(r"Requests/sec: *([0-9.]+)", report)
    if not rate or "Non-2xx" in report or "Socket errors" in report:
        raise SystemExit(f"Not every request was answered with a 200:\n{report}")
    middle, p99 = report.partition("microseconds")[2].split()
    return Result(float(rate[1]), float(middle) / 1000, float(p99) / 1000)


def by_python(load: Load, seconds: int) -> Result:
    started = perf_counter()
    request = post(load.path, HAND, *load.headers)
    times: list[float] = []
    counts = sustain(load.server.port, request, CONNECTIONS, lambda: perf_counter() < started + seconds, times=times)
    if set(counts) != {200}:
        raise SystemExit(f"Not every request was answered with a 200: {dict(counts)}")
    return Result(counts[200] / (perf_counter() - started), median(times) * 1000, quantiles(times, n=100)[-1] * 1000)


def main() -> None:
    measure, client = (by_wrk, "wrk") if WRK else (by_python, "a Python client")
    guarded = referee(workers=2, env={"HOLDEM_TOKENS": "sesame"})
    loads = {
        "echo, sync": Load(echo_server(1)),
        "echo, 4 threads": Load(echo_server(4)),
        "referee": Load(referee(workers=2)),
        "token and viewer": Load(guarded, "/v1/adjudications?viewer=Ann", ("Authorization: Bearer sesame",)),
    }
    with ExitStack() as stack:
        for load in loads.values():
            stack.enter_context(load.server)
            measure(load, 1)
        rounds = [{name: measure(load, SECONDS) for name, load in loads.items()} for _ in range(ROUNDS)]
    print(f"Requests a second from {client} on {CONNECTIONS} connections, median of {ROUNDS} rounds of {SECONDS} s")
    print(f"  {'':<18}{'rate':>8}{'median ms':>11}{'99% ms':>9}")
    results = {name: Result(*map(median, zip(*(taken[name] for taken in rounds), strict=True))) for name in loads}
    for name, result in results.items():
        print(f"  {name:<18}{result.rate:>8,.0f}{result.median_ms:>11.2f}{result.p99_ms:>9.2f}")
    plain, live = results.pop("referee"), results.pop("token and viewer")
    of_echo, tail = plain.rate / max(echo.rate for echo in results.values()), plain.p99_ms / plain.median_ms
    print(f"  referee / the faster echo: {of_echo:.2f} (floor: {LEAST_OF_ECHO} or more)")
    print(f"  the referee's 99% / its median: {tail:.2f} (floor: under {MOST_TIMES_MEDIAN})")
    print(f"  token and viewer / referee: {live.rate / plain.rate:.2f}")
    if of_echo < LEAST_OF_ECHO or tail >= MOST_TIMES_MEDIAN:
        raise SystemExit("Missed a floor.")


if __name__ == "__main__":
    main()
