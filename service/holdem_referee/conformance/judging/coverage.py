"""What the hands that aim at one rule have shown, and whether that is enough to pass it."""

from typing import NamedTuple

from holdem_referee.conformance.boundaries import BOUNDARIES, Case
from holdem_referee.conformance.comparison import Aspect
from holdem_referee.conformance.generator.hands import GeneratedHand
from holdem_referee.conformance.generator.probes import OF_THE_HAND, PROBES
from holdem_referee.conformance.judging.checker import Difference, EngineChecker

_DECLINED = "the engine declined its hands"


class Side(NamedTuple):
    """One side of a rule's boundary, and the hands in which the engine got it right."""

    statement: str
    hands: int


class Coverage:
    def __init__(self, rule: str) -> None:
        self._rule = rule
        self.hands = 0  # that showed a side
        self._by_side = [0, 0]
        self._unshown: dict[Case, list[str]] = {}  # the probes of each case that has been played
        self._obstacles: dict[Case, str] = {}

    @property
    def sides(self) -> list[Side]:
        return [Side(*pair) for pair in zip(BOUNDARIES[self._rule].sides, self._by_side, strict=True)]

    def play(self, checker: EngineChecker, hand: GeneratedHand) -> tuple[list[Difference], list[Difference]]:
        """Returns what the engine got wrong at the rule's edge, and what it got wrong elsewhere in the hand."""
        case, position = hand.case, hand.position
        unshown, reply = self._unshown.setdefault(case, list(case.sides)), checker.reply(position)
        on_the_way = checker.check(position)
        if "unsupported" in reply.answer:
            self._obstacles.setdefault(case, _DECLINED)
            return [], []
        if reply.answer.get("first_illegal_action") is not None and not reply.comparison:
            self._obstacles[case] = (
                "the engine does not offer an action that its hands need, which is only a convention"
            )
        here = [one for one in on_the_way if one.question is position]
        lost = any(one.stops for one in on_the_way)
        probed = {aspect for word in case.sides for aspect in PROBES[word].told_by}
        at_the_edge = [one for one in here if one.stops and (one.aspect in probed or self._rule in one.in_play.rules)]
        sides = set()
        for word, question in () if lost else hand.probes.items():
            if word in OF_THE_HAND:
                wrong = [one for one in checker.check(question) if one.question is question]
            else:
                wrong = checker.check_probe(position, word, question)
                wrong += [one for one in here if one.aspect in PROBES[word].told_by]
            at_the_edge += wrong
            if not wrong and checker.shows(position, word, question):
                self._unshown[case] = unshown = [other for other in unshown if other != word]
                sides.add(case.sides[word])
        if lost or at_the_edge:
            self._obstacles[case] = "another fault keeps some of its hands from showing anything"
        self.hands += bool(sides)
        for side in sides:
            self._by_side[side] += 1
        return at_the_edge, [one for one in on_the_way if one not in at_the_edge]

    def is_blocked(self, case: Case) -> bool:
        """Another variation may come to the same point by a road that the engine can follow."""
        return case in self._obstacles and bool(self._unshown[case])

    def shortfall(self, cases: list[Case]) -> str | None:
        """Why the rule cannot be passed, though it has not failed. `cases` are those that the engine can play."""
        for case in cases:
            if case not in self._unshown:
                return "the run ended before all of its hands were played"
            for word in self._unshown[case] if self._obstacles.get(case) != _DECLINED else ():
                told_by = PROBES[word].told_by
                fields = [*told_by[-1:], *[Aspect.LEGALITY] * (word not in OF_THE_HAND or not told_by)]
                return self._obstacles.get(case, f"no answer showed it: that takes {' or '.join(fields)}")
        if all(self._by_side):
            return None
        declined = _DECLINED in self._obstacles.values()
        return _DECLINED if declined else "its hands need a game or a feature that the engine or the profile lacks"
