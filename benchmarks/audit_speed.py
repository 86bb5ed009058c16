"""`holdem-referee audit`, start-up included: on the sites' text beside an earlier commit, and on PHH beside PokerKit.

    python -m benchmarks.audit_speed [--compiled FOLDER] [--only sites|phh] [HISTORIES ...]

HISTORIES are folders of real hands, one for each site. Without any, each site's hands are repeated. The earlier commit
is taken from git, and is pure Python. `--compiled` names a folder in which the compiled build is installed, and
PHH is timed on that build if there is one.

Each figure is the best of a few rounds, taken in turn. It is CPU time, but for two jobs against one.
"""

import argparse
import io
import json
import os
import resource
import subprocess
import sys
import tempfile
import zipfile
from pathlib import Path
from time import perf_counter, process_time
from typing import NamedTuple

from benchmarks import site_hands
from benchmarks.hands import pluribus_text, source

ROUNDS = 3
BEFORE = "c0a4cff"
SITES = ("pokerstars", "ggpoker", "winamax", "wpn", "ignition", "partypoker", "pokernow")
HANDS_OF_A_SITE = 10_000
TARGETS = {"pure Python": 2, "compiled": 4}
PHH_HANDS = 100_000
# PokerKit takes the same time for each hand, so a part of the file stands for the whole.
POKERKIT_HANDS = 2000
# Enough to start the workers, so that their byte code is cached too.
WARM_UP_HANDS = 1000
CHECKOUT = site_hands.ROOT / "service"


class Run(NamedTuple):
    cpu_seconds: float
    seconds: float
    hands: int


def audit_command(file: Path, *options: object) -> list[str]:
    return [sys.executable, "-m", "holdem_referee", "audit", str(file), *map(str, options)]


def as_installed(folder: Path) -> dict[str, str]:
    """An environment with a cache for byte code, which an installed package has and a checkout may not."""
    environment = {name: value for name, value in os.environ.items() if name != "PYTHONDONTWRITEBYTECODE"}
    return environment | {"PYTHONPYCACHEPREFIX": str(folder / "bytecode")}


def audit(path: Path, code: Path, scratch: Path, jobs: int = 1) -> Run:
    """`code` is the folder to import the referee from."""
    command = audit_command(path, "--jobs", jobs, "--report", "json")
    used, started = _children_cpu(), perf_counter()
    result = subprocess.run(command, capture_output=True, env=as_installed(scratch) | {"PYTHONPATH": str(code)})
    cpu_seconds, seconds = _children_cpu() - used, perf_counter() - started
    if result.returncode not in (0, 1):
        raise SystemExit(result.stderr.decode())
    summary = json.loads(result.stdout)["summary"]
    if 2 * summary["clean"] < summary["hands"]:
        raise SystemExit(f"Under half of the hands in {path} are clean, so this is not the usual work.")
    return Run(cpu_seconds, seconds, summary["hands"])


def _children_cpu() -> float:
    return sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2])


def unpack_commit(folder: Path) -> Path:
    command = ["git", "archive", "--format=zip", BEFORE, "service", "features"]
    zipfile.ZipFile(io.BytesIO(subprocess.check_output(command, cwd=site_hands.ROOT))).extractall(folder)
    return folder / "service"


def compare_sites(paths: list[Path], builds: dict[str, Path], scratch: Path, rounds: int) -> None:
    if not paths:
        print(f"With no folders given, these are {site_hands.source()}, repeated.")
        paths = [scratch / site for site in SITES]
        for path in paths:
            site_hands.write_hands(path, path.name, HANDS_OF_A_SITE)
    builds = {BEFORE: unpack_commit(scratch / "before"), **builds}
    for code in builds.values():
        audit(site_hands.ROOT / "examples" / "histories", code, scratch)  # to cache the byte code
    totals, hands = dict.fromkeys(builds, 0.0), 0
    for path in paths:
        taken = [[audit(path, code, scratch) for code in builds.values()] for _ in range(rounds)]
        best = dict(zip(builds, map(min, zip(*taken, strict=True)), strict=True))
        ratios = [
            f"{name} {best[BEFORE].cpu_seconds / best[name].cpu_seconds:.2f}" for name in builds if name != BEFORE
        ]
        print(f"{path}, {best['pure Python'].hands:,} hands, against {BEFORE}: {', '.join(ratios)}")
        hands += best["pure Python"].hands
        totals = {name: seconds + best[name].cpu_seconds for name, seconds in totals.items()}
    before = totals.pop(BEFORE)
    for name, seconds in totals.items():
        rate, ratio = hands / seconds, before / seconds
        print(f"audit of {hands:,} hands of these sites, {name}: {rate:,.0f} a second, ", end="")
        print(f"{ratio:.2f} times as fast as {BEFORE} (target {TARGETS[name]})")


def pokerkit_seconds_a_hand(count: int) -> float:
    """Its start-up and its reading of the file are not counted."""
    from pokerkit import HandHistory

    text = pluribus_text(count)
    started = process_time()
    for history in HandHistory.loads_all(text):
        *_, state = history
        if state.status:
            raise SystemExit("PokerKit did not finish a hand.")
    return (process_time() - started) / count


def compare_phh(build: str, code: Path, scratch: Path, rounds: int) -> None:
    file = scratch / "hands.phhs"
    file.write_text(pluribus_text(WARM_UP_HANDS), encoding="utf-8")
    audit(file, code, scratch, jobs=2)
    file.write_text(pluribus_text(PHH_HANDS), encoding="utf-8")
    taken = []
    for _ in range(rounds):
        one, two = audit(file, code, scratch), audit(file, code, scratch, jobs=2)
        taken.append((pokerkit_seconds_a_hand(POKERKIT_HANDS) * PHH_HANDS, one.cpu_seconds, one.seconds, two.seconds))
    pokerkit, ours, one_job, two_jobs = map(min, zip(*taken, strict=True))
    print(f"{PHH_HANDS:,} {source()} a second: PokerKit {PHH_HANDS / pokerkit:,.0f}, {build} {PHH_HANDS / ours:,.0f}")
    print(f"audit of PHH, {build}: one job is {pokerkit / ours:.1f} times as fast as PokerKit (target 12.4, compiled)")
    print(f"audit of PHH, {build}: two jobs are {one_job / two_jobs:.2f} times as fast as one (target 1.7)")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("histories", nargs="*", type=Path)
    parser.add_argument("--compiled", type=Path)
    parser.add_argument("--only", choices=("sites", "phh"))
    parser.add_argument("--rounds", type=int, default=ROUNDS)
    options = parser.parse_args()
    builds = {"pure Python": CHECKOUT} | ({"compiled": options.compiled} if options.compiled else {})
    with tempfile.TemporaryDirectory() as folder:
        if options.only != "phh":
            compare_sites(options.histories, builds, Path(folder), options.rounds)
        if options.only != "sites":
            compare_phh(*[*builds.items()][-1], Path(folder), options.rounds)


if __name__ == "__main__":
    main()
