"""Plants each fault in the toy engine in turn. `python -m tests.conformance.planted 1 2 3` is the long run, by seed."""

import argparse
import sys
from collections import Counter
from random import Random
from unittest.mock import patch

from holdem_referee.conformance import run as runs
from holdem_referee.conformance.engine import Engine
from holdem_referee.conformance.generator.hands import PLAINEST, HandGenerator
from holdem_referee.conformance.protocol import Hello
from holdem_referee.documents.house import House
from tests.conformance.toy.adapter import FIELDS, Toy
from tests.conformance.toy.quirks import FAULTS

SOME_RANDOM = 500
"""A count of hands that is quick, and goes well past the aimed ones."""
_HANDS = {}


class SharingGenerator(HandGenerator):
    """Runs with the same plan share their hands, which are most of the cost."""

    def hand(self, case, variation):
        key = case, variation, variation and self._seed, self._hello[1:], self._settings
        if key not in _HANDS:
            _HANDS[key] = super().hand(case, variation)
        return _HANDS[key]


class Direct:
    """An engine with no JSON in between."""

    def __init__(self, toy):
        self.ask = toy.answer
        self.hello = Hello(**{key: told if key == "name" else tuple(told) for key, told in toy.hello.items()})


def plainest(rules=()):
    """A plan of the plainest aimed hands alone."""
    generator = SharingGenerator(None, Direct(Toy()).hello, House({"profile": "standard"}))
    return {"rules": rules, "hands": sum(bool(generator.hand(case, PLAINEST)) for case in generator.cases(rules))}


def conform(toy, through_json=False, **plan):
    with patch.object(runs, "HandGenerator", SharingGenerator), Engine(toy) as engine:
        return runs.run(engine if through_json else Direct(toy), runs.Plan(**plan))


def ids(results, status):
    return {rule.id for rule in results.having(status)}


def outcome(faults, fields=FIELDS, **plan):
    """How a run with these faults went, in a word or two, and the rules that it failed."""
    results = conform(Toy(*faults, fields=fields), **plan)
    failed, broken = ids(results, "failed"), {FAULTS[fault] for fault in faults}
    if broken & ids(results, "passed"):
        return "passed wrongly", failed
    if failed != broken:
        return "accused wrongly" if failed - broken else "not covered", failed
    return "also unexplained" if results.problems else "right", failed


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("seeds", nargs="+", type=int)
    parser.add_argument("--fields", nargs="+", choices=FIELDS, default=FIELDS)
    parser.add_argument("--faults", nargs="+", choices=FAULTS, default=FAULTS, metavar="FAULT")
    parser.add_argument("--pairs", type=int, help="plant this many random pairs of faults instead")
    parser.add_argument("--count", type=int, default=runs.DEFAULT_COUNT, help="hands in each run")
    parser.add_argument("--rotate", action="store_true", help="give each planting one of the seeds, in turn")
    arguments = parser.parse_args()
    outcomes = Counter()
    for turn, seed in enumerate(arguments.seeds):
        rng, faults = Random(seed), list(arguments.faults)
        plantings = [rng.sample(faults, 2) for _ in range(arguments.pairs)] if arguments.pairs else zip(faults)
        for planted in list(plantings)[turn :: len(arguments.seeds)] if arguments.rotate else plantings:
            how, failed = outcome(planted, arguments.fields, seed=seed, hands=arguments.count)
            outcomes[how] += 1
            if how != "right":
                told = " + ".join(f"{fault} ({FAULTS[fault]})" for fault in planted)
                print(f"seed {seed}, {told}: {how}; failed:", *sorted(failed), flush=True)
    print(dict(outcomes))
    return set(outcomes) != {"right"}


if __name__ == "__main__":
    sys.exit(main())
