"""Times single adjudications of examples/hand.json, each on a new connection so that every worker is sampled."""

from collections.abc import Callable
from statistics import median, quantiles
from time import perf_counter, sleep

from tests.support.load import ADJUDICATION, connect, receive

SECONDS = 3.0
PAUSE = 0.005
MOST_TIMES_IDLE = 2


def latencies(port: int, going_on: Callable[[], bool]) -> list[float]:
    samples = []
    while going_on():
        started = perf_counter()
        with connect(port, ADJUDICATION) as connection:
            status, _, _ = receive(connection)
            samples.append(perf_counter() - started)
        if status != 200:
            raise SystemExit(f"An adjudication was answered with a {status}.")
        sleep(PAUSE)
    return samples


def for_a_while(port: int) -> list[float]:
    deadline = perf_counter() + SECONDS
    return latencies(port, lambda: perf_counter() < deadline)


def check_against_idle(idle: list[float], busy: dict[str, list[float]]) -> None:
    """Prints the times, and exits with 1 if a median is past the floor."""
    print(f"  {'ms':<30}{'median':>8}{'99%':>8}{'worst':>8}{'samples':>9}{'median / idle':>15}")
    for name, samples in {"idle": idle, **busy}.items():
        times = median(samples), quantiles(samples, n=100, method="inclusive")[-1], max(samples)
        columns = "".join(f"{seconds * 1000:>8.2f}" for seconds in times)
        print(f"  {name:<30}{columns}{len(samples):>9,}{median(samples) / median(idle):>15.2f}")
    if slow := [name for name, samples in busy.items() if median(samples) >= MOST_TIMES_IDLE * median(idle)]:
        raise SystemExit(f"Missed the floor: {', '.join(slow)}.")
