"""`python -m tools.fuzz SECONDS [TARGET ...]` fuzzes each target, or all of them, for that long.

Each keeps its corpus, and any input that fails, in build/fuzz/TARGET. To see a failure again, put it in the corpus.
"""

import multiprocessing
import os
import sys
from pathlib import Path

import atheris

_BUILD = Path(__file__).resolve().parents[2] / "build" / "fuzz"
_OPTIONS = ["-max_len=8192", "-timeout=10", "-rss_limit_mb=1000", "-verbosity=0", "-print_final_stats=1"]


def survives(name: str, target, seconds: int) -> bool:
    corpus = _BUILD / name / "corpus"
    corpus.mkdir(parents=True, exist_ok=True)
    os.chdir(corpus.parent)
    for number, seed in enumerate(target.seeds()):
        (corpus / f"seed-{number}").write_bytes(seed)
        # This imports what the target needs, which is slow to instrument and must not count as a stall.
        target.check(seed)

    def fuzz() -> None:
        atheris.Setup([name, str(corpus), f"-max_total_time={seconds}", *_OPTIONS], target.check)
        atheris.Fuzz()

    print(f"== {name}", flush=True)
    # libFuzzer ends the process that it runs in.
    process = multiprocessing.get_context("fork").Process(target=fuzz)
    process.start()
    process.join()
    return process.exitcode == 0


def main(seconds: str, *names: str) -> int | str:
    with atheris.instrument_imports(include=["holdem_referee"]):
        from tools.fuzz.targets import TARGETS

        if not seconds.isdecimal() or not TARGETS.keys() >= set(names):
            return f"Give a number of seconds, then any of: {', '.join(TARGETS)}."
        failed = [name for name in names or TARGETS if not survives(name, TARGETS[name], int(seconds))]
    return f"Failed: {', '.join(failed)}. See {_BUILD}." if failed else 0


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]) if sys.argv[1:] else __doc__)
