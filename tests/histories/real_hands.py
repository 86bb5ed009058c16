"""The long run on the corpus: each clean hand is tampered with, cut off, and written as PHH and as Gherkin.

python -m tests.histories.real_hands [FORMAT...]
"""

import sys
from collections import Counter

from pokerkit import HandHistory

from holdem_referee.audit.phh_writer import CannotHoldError, write
from holdem_referee.histories import FORMATS, UnreadableFile
from tests.features.test_disputes import assert_same_ruling
from tests.histories.cutting_off import wrong_verdicts
from tests.histories.reading import CORPUS, excerpts, judged, only
from tests.histories.tampering import KINDS, tampered
from tests.histories.test_phh_writer import stacks

# The hands of a long file are much alike.
TAMPERED_IN_A_FILE = 100
CUTS = range(1, 3000, 3)


def tamper(excerpt):
    for kind, hand in tampered(excerpt):
        yield "edits reported" if hand.outcome in KINDS[kind] else f"{kind}: {hand.outcome}"


def cut(data):
    places = [place for place in CUTS if place < len(data)]
    wrong = [f"cut: {outcome}" for outcome, _ in wrong_verdicts(data, places)]
    return ["cuts with no wrong verdict"] * (len(places) - len(wrong)) + wrong


def through_phh(hand):
    try:
        text = write(hand.audited.ruling, hand.record)
    except CannotHoldError:
        return "refused by PHH"
    HandHistory.loads(text)
    again = only(text)
    same = (again.outcome, stacks(again)) == ("clean", stacks(hand))
    return "same stacks through PHH" if same else "another result through PHH"


def trials(data):
    try:
        hands = [(excerpt, judged(excerpt)) for excerpt in excerpts(data)]
    except UnreadableFile:
        return
    clean = [(excerpt, hand) for excerpt, hand in hands if hand.outcome == "clean" and hand.ruling]
    for _, hand in clean:
        assert_same_ruling(hand.document)
        yield from ("same ruling through Gherkin", through_phh(hand))
    for excerpt, _ in clean[:TAMPERED_IN_A_FILE]:
        yield from tamper(excerpt)
    if clean == hands:
        yield from cut(data)


if __name__ == "__main__":
    for format in sys.argv[1:] or (*FORMATS, "games"):
        files = sorted(path for path in CORPUS.glob(f"{format}/*/**/*") if path.is_file())
        print(format, dict(Counter(result for file in files for result in trials(file.read_bytes()))), flush=True)
