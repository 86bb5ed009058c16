"""The hands of a run: those that aim at a case, and random ones."""

from collections.abc import Collection, Iterator
from contextlib import suppress
from itertools import chain, count, zip_longest
from random import Random
from typing import NamedTuple

from holdem_referee.cards.variants import Variant
from holdem_referee.conformance.boundaries import BOUNDARIES, Case
from holdem_referee.conformance.canonical import write_variant
from holdem_referee.conformance.draft import UnplayableError, require
from holdem_referee.conformance.generator.deals import deal
from holdem_referee.conformance.generator.probes import probe
from holdem_referee.conformance.generator.scripts import ScriptPlayer
from holdem_referee.conformance.generator.tables import random_set_up, set_table, table_sizes
from holdem_referee.conformance.protocol import Hello, Json
from holdem_referee.conformance.question import Question
from holdem_referee.documents.house import House

PLAINEST = 0
"""The variation of a case that has nothing else in play. It is the same for every seed."""
_ATTEMPTS = 100
_RUNS = {"boards": 2, "double-board": 2, "three-boards": 3}
_RANDOM_CARDS = ("random", "few ranks", "few ranks", "any order", "two tie", "any ties", "any ties")


class GeneratedHand(NamedTuple):
    case: Case  # a random hand's has no rule
    variation: int
    position: Question  # the hand where the script ends
    probes: dict[str, Question]


class _MostlyFirst(Random):
    """Makes the first choice but for a share of the time. Every choice in this package lists its plainest first."""

    def __init__(self, seed: str, share: float) -> None:
        super().__init__(seed)
        self._share = share

    def random(self) -> float:
        return super().random() if super().random() < self._share else 0

    def getrandbits(self, bits: int) -> int:
        return super().getrandbits(bits) if super().random() < self._share else 0


class HandGenerator:
    """The hands that one engine can be sent, under one set of house rules."""

    def __init__(self, seed: int | None, hello: Hello, house: House) -> None:
        self._seed, self._hello, self._settings = seed, hello, house.settings
        # No show is sent, so a house that waits for one would never pay.
        self._rules = {name: value for name, value in house.rules.items() if name != "auto_show"}

    def cases(self, rules: Collection[str] = ()) -> list[Case]:
        """For all the rules or only some. The rules take turns, so that even a short run meets every one."""
        by_rule = (
            [case for case in boundary.cases if (case.rule in rules if rules else not case.on_request)]
            for boundary in BOUNDARIES.values()
        )
        turns = zip_longest(*sorted((list(filter(self._fits, cases)) for cases in by_rule), key=len))
        return [case for turn in turns for case in turn if case]

    def variations(self, cases: list[Case]) -> Iterator[GeneratedHand]:
        """One of each case, and then another. The cases that the house rules make impossible drop out."""
        for number in count(PLAINEST + 1):
            if not cases:
                return
            playable = []
            for hand in filter(None, (self.hand(case, number) for case in cases)):
                playable.append(hand.case)
                yield hand
            cases = playable

    def mixed(self, cases: list[Case]) -> Iterator[GeneratedHand]:
        """Three random hands to each variation of a case. Only the variations have illegal actions to refuse."""
        variations = self.variations(Random(f"{self._seed}").sample(cases, len(cases)))
        return chain.from_iterable(zip(variations, *[self.random_hands()] * 3, strict=False))

    def random_hands(self) -> Iterator[GeneratedHand]:
        """Whole and legal, at any table that the engine offers."""
        for number in count(PLAINEST + 1):
            rng = Random(f"{number} {self._seed}")
            case = Case("", "a random hand", "", "at-random", cards=rng.choice(_RANDOM_CARDS))
            for word in random_set_up(rng):
                wider = case._replace(set_up=f"{case.set_up} {word}", players=max(case.players, 2 + (word != "ante")))
                case = wider if self._fits(wider) else case
            if not self._fits(case):
                return
            yield from filter(None, [self.hand(case, number)])

    def hand(self, case: Case, variation: int) -> GeneratedHand | None:
        for attempt in range(_ATTEMPTS):
            name = f"{case.rule} {case.title} {attempt}"
            plain = variation == PLAINEST
            rng = _MostlyFirst(name, attempt / (attempt + 20)) if plain else Random(f"{name} {variation} {self._seed}")
            with suppress(UnplayableError):
                position = self._play(rng, case, self._variants(case)[: 1 if plain else None])
                return GeneratedHand(case, variation, position, {word: probe(position, word) for word in case.sides})
        return None

    def _variants(self, case: Case) -> list[Variant]:
        dealable = (one for one in self._hello.variants if one.hole_cards * self._hello.players[0] + 5 <= len(one.deck))
        return [variant for variant in dealable if variant.name in case.games.split()]

    def _fits(self, case: Case) -> bool:
        played = set(case.betting.split()) & set(self._hello.betting) and self._variants(case)
        return bool(played and table_sizes(case, self._hello, self._settings))

    def _play(self, rng: Random, case: Case, variants: list[Variant]) -> Question:
        # No limit has a double share, as the most played, and small tables are the likelier, as the easier to read.
        structures = ("no_limit", *case.betting.split())
        betting = rng.choice([one for one in structures if one in self._hello.betting and one in case.betting])
        sizes = table_sizes(case, self._hello, self._settings)
        players = rng.choice(sizes[: rng.choice([1, 2, 3, len(sizes)])])
        table, playing = set_table(rng, case, betting, players, self._hello)
        # The first game has at least half of the hands.
        table["game"] |= write_variant(rng.choice(variants[: rng.choice([1, len(variants)])]))
        draft = ScriptPlayer(rng, table | {"rules": self._rules}, playing)
        draft.play(case.script)
        runs = max((_RUNS.get(word, 1) for word in case.set_up.split()), default=1)
        boards, holes = deal(rng, draft.table, case, runs)
        actions = draft.hand.pop("actions")
        hand: Json = draft.hand | ({"boards": boards} if boards[1:] else {"board": boards[0]}) | {"actions": actions}
        for player in hand["players"]:
            player["cards"] = holes[player["name"]]
        require(not self._hello.misfit(hand))
        position = Question(hand)
        require(not position.violation or ("wrong-set-up" in case.probes and position.violation.rule == case.rule))
        require(not case.awards or (position.spot is None and case.awards == _awards(position)))
        return position


def _awards(position: Question) -> str:
    awards = position.ruling.pots[0].awards
    letters = dict(zip(dict.fromkeys(award.player for award in awards), "abcdef", strict=False))
    least = min(award.amount for award in awards)
    return " ".join(letters[award.player] + "+" * (award.amount == least + 1) for award in awards)
