"""A conformance run: the aimed hands, then random ones, and from the engine's answers a status for each rule."""

from collections import Counter, defaultdict
from collections.abc import Callable, Collection, Iterator
from itertools import islice
from typing import NamedTuple

from holdem_referee.conformance.boundaries import BOUNDARIES, Case
from holdem_referee.conformance.engine import Engine
from holdem_referee.conformance.generator.hands import PLAINEST, GeneratedHand, HandGenerator
from holdem_referee.conformance.judging.blame import Finding, blame, culprit
from holdem_referee.conformance.judging.checker import EngineChecker
from holdem_referee.conformance.judging.coverage import Coverage
from holdem_referee.conformance.judging.settings import excuse
from holdem_referee.conformance.judging.shrinker import Shrinker, size
from holdem_referee.conformance.referee import CATALOGUE, DEFAULT_PROFILE
from holdem_referee.conformance.results import Example, Results, RuleResult, problems
from holdem_referee.documents.house import House
from holdem_referee.reporting.words import counted

DEFAULT_COUNT = 1200
_DETOURS = range(-1, -9, -1)  # variations that no run comes to by itself
_ERRORS_IN_A_ROW = 10
_HANGS_IN_A_ROW = 2
_MOST_ERRORS = 150
_NOT_TESTABLE = "an engine cannot be tested on it through an adapter"


class Plan(NamedTuple):
    seed: int = 1
    hands: int = DEFAULT_COUNT
    rules: Collection[str] = ()  # all of them, if none is named
    house: House = House()


Progress = Callable[[int, str], None]


def run(engine: Engine, plan: Plan, progress: Progress = lambda done, remark: None) -> Results:
    """`engine` has said hello. `progress` is told how many hands have been played, and what is going on."""
    return _Run(engine, plan, progress).results()


class _Run:
    def __init__(self, engine: Engine, plan: Plan, progress: Progress) -> None:
        self._hello, self._plan, self._progress = engine.hello, plan, progress
        self._house = plan.house.with_profile(plan.house.profile or DEFAULT_PROFILE)
        self._checker = EngineChecker(engine)
        self._shrinker = Shrinker(self._checker)
        self._coverage = {rule: Coverage(rule) for rule in BOUNDARIES}
        self._findings: list[Finding] = []
        self._doubted: dict[str, Finding] = {}  # the rules that a wrong hand turns on
        self._unsupported: Counter[str] = Counter()
        self._played = self._random = self._silent = self._hung = 0
        self._stopped: str | None = None

    def results(self) -> Results:
        # Only hands that every seed plays can fail a rule, so that a baseline holds for any seed.
        fixed, seeded = (HandGenerator(seed, self._hello, self._house) for seed in (None, self._plan.seed))
        plainest = list(filter(None, (fixed.hand(case, PLAINEST) for case in fixed.cases(self._plan.rules))))
        cases = [hand.case for hand in plainest]
        self._play(iter(plainest), self._plan.hands)
        self._take_detours(fixed, cases)
        more = HandGenerator.variations if self._plan.rules else HandGenerator.mixed
        self._play(more(fixed, cases), (self._plan.hands - self._played) // 2)
        failed = blame(self._findings)
        self._play(more(seeded, cases), self._plan.hands - self._played)

        filed: dict[str | None, list[Finding]] = defaultdict(list)
        for finding in self._findings:
            filed[culprit(finding, failed)].append(finding)
            for rule in filter(None, [*finding.shrunk.in_play.rules, finding.suspect]):
                self._doubted.setdefault(rule, finding)
        rules = [
            self._failed(rule, filed[rule], failed) if rule in failed else self._not_failed(rule, cases, failed)
            for rule in CATALOGUE
            if rule in (self._plan.rules or CATALOGUE) or rule in failed
        ]
        played = self._played, self._random, self._unsupported
        return Results(self._hello, self._plan.seed, self._house, *played, problems(filed[None]), self._stopped, rules)

    def _take_detours(self, generator: HandGenerator, cases: list[Case]) -> None:
        failed = blame(self._findings).keys() | self._doubted
        for variation in _DETOURS:
            for case in (case for case in cases if case.rule not in failed):
                worth_it = self._coverage[case.rule].is_blocked(case) and self._checker.cost < _MOST_ERRORS // 2
                if worth_it and not self._stopped and (hand := generator.hand(case, variation)):
                    self._progress(self._played, f"another way to {case.rule}")
                    self._check(hand)

    def _play(self, hands: Iterator[GeneratedHand], most: int) -> None:
        checker = self._checker
        for hand in islice(hands, 0 if self._stopped else most):
            answers, hangs = checker.answers, checker.errors["timeout"]
            self._played += 1
            self._random += not hand.case.rule
            self._progress(self._played, counted(self._played, "hand"))
            self._check(hand)
            reply = checker.reply(hand.position)
            if reason := reply.answer.get("unsupported"):
                self._unsupported[reason] += 1
            if checker.answers > answers:
                self._silent = self._hung = 0
            elif reply.error:
                self._silent, self._hung = self._silent + 1, self._hung + (checker.errors["timeout"] > hangs)
            if self._silent >= _ERRORS_IN_A_ROW or self._hung >= _HANGS_IN_A_ROW or checker.cost >= _MOST_ERRORS:
                which = "too many" if checker.cost >= _MOST_ERRORS else f"the last {self._silent}"
                played = f"{counted(self._played, 'hand')} of {self._plan.hands:,}"
                self._stopped = f"Stopped after {played}: {which} got no usable answer."
                return

    def _check(self, hand: GeneratedHand) -> None:
        rule, checker = hand.case.rule, self._checker
        at_the_edge, elsewhere = (
            self._coverage[rule].play(checker, hand) if rule else ([], checker.check_each_turn(hand.position))
        )
        for aim, found in [*((rule, one) for one in at_the_edge), *((None, one) for one in elsewhere)]:
            shrunk = self._shrinker.shrink(found, aim)
            self._findings.append(Finding(shrunk, self._played, aim, found.question.hand, found.reply.answer))
            if aim and hand.variation == PLAINEST:
                self._doubted.setdefault(aim, self._findings[-1])

    def _failed(self, rule: str, findings: list[Finding], failed: dict[str, bool]) -> RuleResult:
        own = [one for one in findings if one.suspect == rule]
        # A hand that aims at the rule shows it best.
        example = min(own, key=lambda one: (one.aim != rule, len(one.shrunk.in_play.rules), size(one.shrunk.question)))
        failures, coverage = len({one.number for one in findings}), self._coverage.get(rule)
        hands, sides = (coverage.hands, coverage.sides) if coverage else (0, [])
        shown = Example.of(example.shrunk, rule), excuse(rule, own, self._house.settings, failed.keys())
        return RuleResult(rule, CATALOGUE[rule].title, "failed", hands + failures, sides, failures, *shown)

    def _not_failed(self, rule: str, cases: list[Case], failed: dict[str, bool]) -> RuleResult:
        title, coverage = CATALOGUE[rule].title, self._coverage.get(rule)
        if coverage is None:
            return RuleResult(rule, title, "not_covered", 0, [], reason=_NOT_TESTABLE)
        if finding := self._doubted.get(rule):
            cause = "the errors" if finding.shrunk.reply.error else culprit(finding, failed) or "what is unexplained"
            reason: str | None = f"a hand that turns on it went wrong: see {cause}"
        elif rule not in self._plan.rules and all(case.on_request for case in BOUNDARIES[rule].cases):
            reason = "its hands are sent only on request, with --rule"
        else:
            reason = coverage.shortfall([case for case in cases if case.rule == rule])
        if reason:
            return RuleResult(rule, title, "not_covered", 0, coverage.sides, reason=reason)
        return RuleResult(rule, title, "passed", coverage.hands, coverage.sides)
