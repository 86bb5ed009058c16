"""How many skimmed payouts the worked-out rake finds. Arguments are folders of real histories.

One clean cash hand in a hundred pays 2% of its pot more, and at least two cents. The cut is booked as rake, so the
hand still adds up and only the schedule can show it. That is the hardest case: where a record writes its rake, a cut
that leaves the figure alone makes the hand `mismatched`.
"""

import sys
import time
from collections import Counter, defaultdict
from functools import partial
from pathlib import Path
from random import Random

from holdem_referee.audit.hands import examine
from holdem_referee.audit.job import Job
from holdem_referee.audit.rake.charges import Charge, Stake, charge_of, has_unchecked_rake, stake_of
from holdem_referee.audit.rake.checking import check
from holdem_referee.audit.rake.windows import window_sizes
from holdem_referee.audit.reading import cut_source
from holdem_referee.audit.repeats import identity_of
from holdem_referee.audit.sources import Source
from holdem_referee.documents.house import House
from holdem_referee.money import CENT

SEEDS = 5


def read_charges(folders: list[str]) -> dict[Stake, list[Charge]]:
    stakes, seen, job = defaultdict(list), set(), Job(House())
    for path in sorted(path for folder in folders for path in Path(folder).rglob("*") if path.is_file()):
        for excerpt in cut_source(Source(str(path), partial(path.open, "rb")), job, []):
            (hand,) = examine([excerpt], job.house)
            identity = identity_of(hand, excerpt.format) or len(seen)
            if hand.ruling and has_unchecked_rake(hand, hand.ruling) and identity not in seen:
                seen.add(identity)
                stake = Stake(*stake_of(hand, hand.ruling, excerpt.format))
                stakes[stake].append(Charge(*charge_of(hand, hand.ruling, len(seen))))
    return stakes


def accused(charges: list[Charge], stake: Stake) -> set[int]:
    """In the windows that an audit would make."""
    charges = sorted(charges, key=lambda charge: (charge.time[:7], charge.hand))
    found, start = set(), 0
    for size in window_sizes(list(Counter(charge.time[:7] for charge in charges).values())):
        found |= {one.hand for _, over in check(sorted(charges[start : start + size]), stake) for one in over}
        start += size
    return found


def skimmed(charge: Charge) -> Charge:
    return charge._replace(taken=charge.taken + max(2, round(charge.pot / 50 / CENT)) * CENT)


def measure(stakes: dict[Stake, list[Charge]]) -> None:
    hands, started = sum(map(len, stakes.values())), time.process_time()
    wrongly = sum(len(accused(charges, stake)) for stake, charges in stakes.items())
    each = (time.process_time() - started) / hands * 1e6
    print(f"As they are: {wrongly} of {hands:,} hands are accused (target 0), in {each:.1f} µs a hand")
    cuts, found, wrongly = Counter[str](), Counter[str](), 0
    for rng in map(Random, range(SEEDS)):
        for stake, charges in stakes.items():
            cut = {charge.hand for charge in charges if rng.random() < 0.01}
            over = accused([skimmed(charge) if charge.hand in cut else charge for charge in charges], stake)
            cuts[stake.format] += len(cut)
            found[stake.format] += len(over & cut)
            wrongly += len(over - cut)
    for format, count in cuts.most_common():
        print(f"{format}: {found[format]:,} of {count:,}")
    print(f"In {SEEDS} trials {found.total():,} of {cuts.total():,} cuts are found, ", end="")
    print(f"{found.total() / cuts.total():.1%} (target 90%), and {wrongly} sound hands are accused (target 0)")


if __name__ == "__main__":
    measure(read_charges(sys.argv[1:]))
