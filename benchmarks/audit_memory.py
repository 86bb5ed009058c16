"""`holdem-referee audit` on a million hands beside 100,000: the memory of its largest process, and its rate.

Every hand has an id of its own to be remembered. The hands are audited three ways: as they are; at named tables, where
each is at odds with the one before, so that the checks across hands have the most to do; and with every hand listed.
Then one in a hundred is paid wrongly, and they are audited with and without a house file and a baseline, at the same
time and with one job each. An argument sets the larger number of hands.
"""

import os
import re
import subprocess
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from time import perf_counter

from benchmarks.audit_speed import WARM_UP_HANDS, as_installed, audit_command
from benchmarks.hands import pluribus_text, source

HANDS = 1_000_000
TARGET_MB, TARGET_SHARE = 150, 0.9

# Whether the hands are at tables, and the options.
WAYS = {
    "as they are": (False, ()),
    "at tables": (True, ("--report", "json")),
    "all listed": (False, ("--report", "ndjson", "--detail", "all")),
}

_BLOCK, _HANDS_AT_A_TABLE = 10_000, 1000
_ONE_WRONG_IN = 100
_FINISH = re.compile(r"(?<=^finishing_stacks = \[)", re.MULTILINE)
# The hands are not raked, and they try each row before the last fits.
_HOUSE = """
profile = "online"
rules = {max_raises = 4}
cover = {operator = "The benchmark"}
jackpot = {big_blind = [1, 10], amount = 1}
rake = [
    {big_blind = [1, 10], percent = 5, cap = 30},
    {big_blind = [11, 1000], players = [2, 3], percent = 4, cap = 100},
    {big_blind = [11, 1000], percent = 0},
]
"""
_NAMES = re.compile(r"^players = .*\n", re.MULTILINE)
_FINDINGS = re.compile(r"([\d,]+) findings across hands")
_HEADER = re.compile(r"^\[\d+\]\nhand = \d+\n", re.MULTILINE)
# A process starts with the peak of the one that spawned it, so a small one does the spawning.
_PEAK = """
import resource, subprocess, sys
subprocess.run(sys.argv[1:])
print(resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss * (1 if sys.platform == "darwin" else 1024))
"""


def write_hands(file: Path, count: int, at_tables: bool, some_wrong: bool = False) -> None:
    """Without their names, the same players keep their seats, while the button stays and the stacks start afresh."""
    text = pluribus_text(min(count, _BLOCK))
    bodies = _HEADER.split(_NAMES.sub("", text) if at_tables else text)[1:]
    with file.open("w", encoding="utf-8") as output:
        for number in range(count):
            table = f"table = {number // _HANDS_AT_A_TABLE}\n" if at_tables else ""
            body = bodies[number % len(bodies)]
            if some_wrong and not number % _ONE_WRONG_IN:
                body = _FINISH.sub("1", body)
            output.write(f"[{number}]\nhand = {number}\n{table}{body}")


def run(file: Path, hands: int, *options: object) -> tuple[float, float, str]:
    """The peak resident megabytes of any one process, hands a second, and the totals."""
    command = [sys.executable, "-c", _PEAK, *audit_command(file, "--output", os.devnull, *options)]
    started = perf_counter()
    result = subprocess.run(command, capture_output=True, text=True, env=as_installed(file.parent), check=True)
    return int(result.stdout) / 1e6, hands / (perf_counter() - started), result.stderr


def _findings(totals: str) -> int:
    found = _FINDINGS.search(totals)
    return int(found[1].replace(",", "")) if found else 0


def measure(file: Path, hands: int, at_tables: bool = False, options: tuple[str, ...] = ()) -> tuple[float, float]:
    write_hands(file, hands, at_tables)
    megabytes, rate, totals = run(file, hands, *options)
    if f"{hands:,} clean" not in totals:
        raise SystemExit(f"The audit did not find {hands:,} clean hands: {totals}")
    # The same deals come round again, which is a finding for each deal. At tables there is one for nearly each hand.
    if at_tables != (2 * _findings(totals) > hands):
        raise SystemExit(f"The findings across hands are not as planned: {totals}")
    return megabytes, rate


def nightly(file: Path, hands: int) -> tuple[float, float]:
    """With a house file and a baseline: the megabytes, and the rate as a share of that without them."""
    house, baseline = file.with_name("house.toml"), file.with_name("baseline.json")
    house.write_text(_HOUSE, encoding="utf-8")
    write_hands(file, hands, at_tables=False, some_wrong=True)
    wrong = len(range(0, hands, _ONE_WRONG_IN))
    run(file, hands, "--report", "json", "--output", baseline)
    alone = (file, hands, "--report", "json", "--jobs", 1)
    # A run takes minutes, and in that time the machine's speed drifts by more than the cost that is measured.
    with ThreadPoolExecutor() as side_by_side:
        plain = side_by_side.submit(run, *alone)
        megabytes, rate, totals = run(*alone, "--house", house, "--baseline", baseline)
    if f" {wrong + _findings(totals):,} known, 0 gone" not in totals or "rake table" in totals:
        raise SystemExit(f"The baseline did not know just the {wrong:,} wrong hands and the findings: {totals}")
    return megabytes, rate / plain.result()[1]


def main(hands: int = HANDS) -> None:
    tenth = hands // 10
    with tempfile.TemporaryDirectory() as folder:
        file = Path(folder, "hands.phhs")
        measure(file, WARM_UP_HANDS)
        for way, how in WAYS.items():
            (small, small_rate), (large, large_rate) = measure(file, tenth, *how), measure(file, hands, *how)
            print(f"{source()}, {way}: {tenth:,} take {small:.0f} MB at {small_rate:,.0f} a second; ", end="")
            print(f"{hands:,} take {large:.0f} MB at {large_rate:,.0f}")
            print(f"audit, {way}: {large:.0f} MB in a process (target under {TARGET_MB}), ", end="")
            print(f"at {large_rate / small_rate:.2f} times the rate of a tenth of the hands (target 1)")
        (small, _), (large, share) = nightly(file, tenth), nightly(file, hands)
        print(
            f"audit with a house file and a baseline: {small:.0f} MB for {tenth:,}, {large:.0f} MB for {hands:,}, ",
            end="",
        )
        print(f"at {share:.2f} times the rate without them (target {TARGET_SHARE})")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:2]))
