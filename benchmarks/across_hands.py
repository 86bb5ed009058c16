"""The checks across hands on real tables: as they are, with hands taken out, and with tournaments tampered with.

Arguments are folders of histories, whose files are each audited alone. The edits are made to a hand once it is read,
so that one edit serves every site.
"""

import copy
import sys
from collections import Counter
from collections.abc import Iterator
from contextlib import closing
from pathlib import Path
from random import Random

from holdem_referee.audit.findings import Finding
from holdem_referee.audit.hand_index import HandIndex
from holdem_referee.audit.hands import AuditedHand, examine
from holdem_referee.audit.index_rows import IndexRows
from holdem_referee.documents import judge
from holdem_referee.documents.house import House
from holdem_referee.histories import Record, UnreadableFile, split
from holdem_referee.rules.ruling import Ruling

SHARES_KEPT = (0.8, 0.5, 0.33, 0.2)
ODD_GAIN, ROUND_GAIN = 137, 1000
NO_HOUSE = House()


def findings(hands: list[AuditedHand], format: str) -> list[Finding]:
    rows = IndexRows()
    rows.add(hands, [format] * len(hands), NO_HOUSE)
    with closing(HandIndex()) as index:
        index.add_hands(rows.packed())
        index.compare_hands()
        return [finding for finding in index.findings() if finding.kind != "repeated_id"]


def clean(record: Record, ruling: Ruling) -> AuditedHand:
    hand = AuditedHand(record)
    hand.outcome, hand.ruling = "clean", ruling
    return hand


def edits(hand: AuditedHand) -> Iterator[tuple[str, AuditedHand]]:
    """Each with its name. The hand is a clean one of a tournament."""
    assert hand.ruling
    assert hand.record.tournament
    safe = [index for index, player in enumerate(hand.ruling.players) if player.stack and player.behind]
    for gain in (ODD_GAIN, ROUND_GAIN) if safe else ():
        document = hand.document() or {}
        document["players"][safe[0]]["stack"] += gain
        document.get("claimed", {}).pop("final_stacks", None)
        yield f"a stack gains {gain}", clean(hand.record, judge(document))
    losers = [player.name for player in hand.ruling.players if player.stack and not player.won]
    for name in ("a place", "a bounty") if losers else ():
        record = copy.deepcopy(hand.record)
        said = record.tournament
        if said and name == "a place" and max(said.places.values(), default=1) > 1:
            said.places[losers[0]] = said.places.pop(max(said.places, key=said.places.__getitem__))
        elif said and name == "a bounty" and said.bounties:
            said.bounties[0] = said.bounties[0]._replace(winners=(losers[0],))
        else:
            continue
        yield f"{name} goes to the wrong player", clean(record, hand.ruling)


def try_file(file: Path, counts: Counter[str], found: Counter[str]) -> None:
    with file.open("rb") as stream:
        excerpts = list(split(stream, name=file.name))
    hands, format, rng = examine(excerpts, NO_HOUSE), excerpts[0].format, Random(file.name)
    as_they_are = findings(hands, format)
    counts["hands as they are"] += len(hands)
    found["hands as they are"] += len(as_they_are)
    for share in SHARES_KEPT if len(hands) > 2 else ():
        kept = [hand for hand in hands if rng.random() < share]
        alarms = [finding for finding in findings(kept, format) if finding not in as_they_are]
        counts["hands left among gaps"] += len(kept)
        found["hands left among gaps"] += len(alarms)
        as_they_are += alarms
    for finding in as_they_are:
        print(finding.sentence)
    for index, hand in enumerate(hands[1:], 1):
        if hand.record.tournament and hand.outcome == "clean":
            for name, edited in edits(hand):
                counts[name] += 1
                found[name] += bool(findings([hands[index - 1], edited, *hands[index + 1 : index + 2]], format))


def main(*folders: str) -> None:
    counts, found = Counter[str](), Counter[str]()
    for file in sorted(path for folder in folders for path in Path(folder).rglob("*") if path.is_file()):
        try:
            try_file(file, counts, found)
        except UnreadableFile:
            continue
    for name, count in counts.items():
        print(f"{name}: {count:,}, with {found[name]:,} found")


if __name__ == "__main__":
    main(*sys.argv[1:])
