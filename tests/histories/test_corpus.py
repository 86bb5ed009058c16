"""Real hands from the sites. The corpus is no part of the repository, and without it these are skipped.

not-clean.tsv names each hand that is not `clean`, but for those of games that are not refereed: its file, its index
there and its outcome. `python -m tests.histories.test_corpus` writes it again; read the difference.
"""

import json
from itertools import groupby
from pathlib import Path

import pytest

from holdem_referee.audit.hands import examine
from holdem_referee.audit.house import House
from tests.histories.reading import CORPUS, JOINED_HANDS, excerpts

pytestmark = pytest.mark.skipif(not CORPUS.is_dir(), reason="there is no corpus beside the repository")

NOT_CLEAN = Path(__file__).with_name("not-clean.tsv")
FORMATS = [
    "888",
    "games",
    "ggpoker",
    "ignition",
    "ipoker",
    "ohh",
    "partypoker",
    "phh",
    "pokernow",
    "pokerstars",
    "winamax",
    "wpn",
]


def not_clean(format):
    if format == "games":
        yield from not_clean_of_other_games()
        return
    rows = map(json.loads, (CORPUS / format / "expected.jsonl").read_text(encoding="utf-8").splitlines())
    for file, stated in groupby(rows, key=lambda row: row["file"]):
        for row, excerpt in zip(stated, excerpts((CORPUS / file).read_bytes()), strict=file != JOINED_HANDS):
            outcome = examine([excerpt], House())[0].outcome
            if outcome != "clean" and (row["holdem"] or outcome != "unsupported"):
                yield f"{file}\t{row['index']}\t{outcome}"


def not_clean_of_other_games():
    for row in map(json.loads, (CORPUS / "games" / "hands.jsonl").read_text(encoding="utf-8").splitlines()):
        if row["file"].startswith("games/"):
            hands = examine(excerpts((CORPUS / row["file"]).read_bytes()), House())
            yield from (
                f"{row['file']}\t{hand.record.index}\t{hand.outcome}" for hand in hands if hand.outcome != "clean"
            )


@pytest.mark.parametrize("format", FORMATS)
def test_only_the_named_hands_are_not_clean(format):
    named = NOT_CLEAN.read_text(encoding="utf-8").splitlines()
    assert set(not_clean(format)) == {line for line in named if line.startswith(f"{format}/")}


if __name__ == "__main__":
    NOT_CLEAN.write_text("".join(f"{line}\n" for format in FORMATS for line in not_clean(format)), encoding="utf-8")
