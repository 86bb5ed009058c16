"""Hands as the sites write them: real ones where the corpus is at hand, or else the examples."""

import os
from functools import cache
from itertools import cycle
from pathlib import Path

from holdem_referee.audit.hands import examine
from holdem_referee.documents.house import House
from holdem_referee.histories import split
from holdem_referee.histories.registry import REGISTRY

ROOT = Path(__file__).parents[1]
CORPUS = Path(os.environ.get("CORPUS_DIR") or ROOT.parent / "shared" / "corpus")

# Their hands do not stand alone, so whole files are joined.
_IN_WHOLE_FILES = ("ipoker", "pokernow")
_FEWEST_IN_A_FILE = 10
_NOT_WHOLE = ("incomplete", "unsupported", "unreadable")


def source() -> str:
    return "real hands" if CORPUS.is_dir() else "example hands"


def write_hands(file: Path, site: str, count: int) -> int:
    """Writes at least `count` hands, repeated as needed, and returns how many."""
    written = 0
    with file.open("w", encoding="utf-8") as output:
        for text, hands in cycle(_runs(site)):
            output.write(text)
            if (written := written + hands) >= count:
                break
    return written


@cache
def _runs(site: str) -> list[tuple[str, int]]:
    """Pieces of text that may follow one another, each with its number of hands."""
    real = sorted(path for path in CORPUS.glob(f"{site}/*/**/*") if path.is_file())
    runs = []
    for path in real or [ROOT / "examples" / "histories" / REGISTRY[site].example]:
        with path.open("rb") as file:
            hands = list(split(file))
        whole = [hand.text for hand in hands if examine([hand], House())[0].outcome not in _NOT_WHOLE]
        if site not in _IN_WHOLE_FILES:
            runs += [(text.rstrip() + "\n\n\n", 1) for text in whole]
        elif not real or len(whole) >= max(_FEWEST_IN_A_FILE, 0.95 * len(hands)):
            runs.append((path.read_text(encoding="utf-8-sig", errors="replace").rstrip() + "\n", len(hands)))
    return runs
