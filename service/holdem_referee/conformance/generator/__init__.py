"""Seeded hands that aim at the edges of the rules, as worked cases. Every other one ends in a single mistake."""

from collections.abc import Collection, Iterator
from itertools import chain, islice, zip_longest
from typing import NamedTuple

from holdem_referee.cards.variants import HOLDEM, VARIANTS
from holdem_referee.conformance.boundaries import ANY_BETTING, Case
from holdem_referee.conformance.generator.hands import HandGenerator
from holdem_referee.conformance.generator.probes import PROBES
from holdem_referee.conformance.protocol import FEATURES, Hello, Json
from holdem_referee.conformance.question import Question
from holdem_referee.conformance.referee import DEFAULT_PROFILE
from holdem_referee.documents.house import House

EVERYTHING = Hello("any engine", ANY_BETTING, (2, 11), FEATURES, games=tuple(VARIANTS), hole_cards=(4, 5, 6))
USUAL = EVERYTHING._replace(games=(HOLDEM.name,), features=tuple(set(FEATURES) - {"button_blind", "double_board"}))
"""Hold'em, with two blinds and one board."""


class WorkedCase(NamedTuple):
    name: str
    rules: tuple[str, ...]  # the rule that it aims at, then the one that it breaks if that is another
    question: Question

    @classmethod
    def of(cls, case: Case, question: Question, mistake: str | None = None) -> "WorkedCase":
        broken = [question.violation.rule] if question.violation else []
        name = f"{case.rule}: {case.title}" + (f", and {mistake}" if mistake else "")
        return cls(name, tuple(dict.fromkeys([case.rule, *broken])), question)

    def written(self, number: int) -> Json:
        """As a worked case, whose `expect` is part of the adjudication."""
        ruled = self.question.adjudication
        expect = {"legal": ruled["legal"], "violations": _only(ruled["violations"], "rule", "action", "effect")}
        if ruled["legal"]:
            expect |= {"status": ruled["status"], "next": ruled["next"]}
        if ruled["legal"] and not ruled["next"]:
            expect |= {key: ruled[key] for key in ("uncalled", "winners", "rake")}
            expect["pots"] = _only(ruled["pots"], "amount", "eligible", "awards")
            expect["showdown"] = ruled["showdown"] and {"order": ruled["showdown"]["order"]}
            expect["players"] = _only(ruled["players"], "name", "won", "final_stack")
        return {"name": f"{number}. {self.name}", "rules": self.rules, "hand": self.question.hand, "expect": expect}


def generate(
    seed: int, count: int, hello: Hello = USUAL, rules: Collection[str] = (), profile: str = DEFAULT_PROFILE
) -> Iterator[WorkedCase]:
    """Hands that the engine can play, for all the rules or only some. There are none if no case suits both."""
    generator = HandGenerator(seed, hello, House({"profile": profile}))
    cases = generator.cases(rules)
    sound = [case for case in cases if "wrong-set-up" not in case.sides]
    flawed = [case for case in cases if any(PROBES[word].mistake for word in case.sides)]
    legal = (WorkedCase.of(hand.case, hand.position) for hand in generator.variations(sound))
    mistaken = (
        WorkedCase.of(hand.case, question, PROBES[word].mistake)
        for hand in generator.variations(flawed)
        for word, question in hand.probes.items()
        if question.violation
    )
    return islice(filter(None, chain.from_iterable(zip_longest(legal, mistaken))), count)


def _only(items: list[Json], *keys: str) -> list[Json]:
    return [{key: item[key] for key in keys} for item in items]
