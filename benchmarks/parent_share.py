"""The parent's share of the CPU time of `holdem-referee audit --jobs 2`, which bounds what more cores can gain.

It is measured on many files, and on one large file. Arguments are folders of histories; without any, the files are
made from each site's hands. The parent's share includes its start-up.
"""

import subprocess
import sys
import tempfile
from pathlib import Path

from benchmarks.audit_speed import as_installed
from benchmarks.site_hands import source, write_hands

SITES = ("pokerstars", "ggpoker", "partypoker", "888", "winamax", "wpn", "ignition")
FILES, HANDS_IN_A_FILE = 1700, 62
TARGET = 0.03

_AUDIT = """
import os, resource, sys
from holdem_referee.cli import main
try:
    main(["audit", *sys.argv[1:], "--jobs", "2", "--output", os.devnull])
finally:
    print(*(sum(resource.getrusage(who)[:2]) for who in (resource.RUSAGE_SELF, resource.RUSAGE_CHILDREN)))
"""


def measure(label: str, paths: list[str], scratch: Path) -> None:
    result = subprocess.run(
        [sys.executable, "-c", _AUDIT, *paths], capture_output=True, text=True, env=as_installed(scratch)
    )
    if result.returncode not in (0, 1):
        raise SystemExit(result.stderr)
    parent, workers = map(float, result.stdout.split())
    if label:
        hands, share = result.stderr.splitlines()[-1].partition(":")[0], parent / (parent + workers)
        print(f"{label}, {hands}: the parent takes {parent:.2f} s and the workers {workers:.1f} s, ", end="")
        print(f"a share of {share:.1%} (target on many files {TARGET:.0%})")


def write_files(folder: Path) -> None:
    """Each site's hands are repeated, so the parent has to tell that nearly every hand is a copy."""
    folder.mkdir()
    for site in SITES:
        write_hands(folder / site, site, HANDS_IN_A_FILE)
        data = (folder / site).read_bytes()
        for number in range(1, FILES // len(SITES)):
            (folder / f"{site}-{number}").write_bytes(data)


def main(*folders: str) -> None:
    with tempfile.TemporaryDirectory() as name:
        scratch = Path(name)
        measure("", [str(Path(__file__).parents[1] / "examples" / "histories")], scratch)  # to cache the byte code
        if folders:
            measure("many files", list(folders), scratch)
            return
        write_files(scratch / "many")
        measure(f"many files of {source()}", [str(scratch / "many")], scratch)
        write_hands(scratch / "large", "pokerstars", FILES * HANDS_IN_A_FILE)
        measure(f"one file of {source()}", [str(scratch / "large")], scratch)


if __name__ == "__main__":
    main(*sys.argv[1:])
