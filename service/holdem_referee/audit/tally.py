"""The counts of an audit. Each batch has its own, and they add up."""

from collections import Counter
from collections.abc import Sequence
from typing import TypedDict

from holdem_referee.audit.hands import NO_PAYOUT, AuditedHand
from holdem_referee.histories.records import Assumption
from holdem_referee.rules.exercised import exercised
from holdem_referee.rules.profiles import Settings

OUTCOMES = ("clean", "illegal", "mismatched", "incomplete", "unsupported", "unreadable")
FAILING = ("illegal", "mismatched", "unreadable")


class Summary(TypedDict):
    hands: int
    clean: int
    illegal: int
    mismatched: int
    incomplete: int
    unsupported: int
    unreadable: int
    by_rule: dict[str, int]
    exercised: dict[str, int]
    habits: dict[str, int]
    no_rake_row: int


class Tally:
    def __init__(self) -> None:
        self.outcomes = Counter[str]()
        self.by_rule = Counter[str]()
        # Most hands bring one of a few sets of rules into play, and a set is counted as quickly as a rule.
        self._in_play = Counter[frozenset[str]]()
        self.exercised = Counter[str]()
        self.rules = Counter[tuple[str, Settings]]()
        self.habits = Counter[Assumption]()
        self.no_rake_row = Counter[str]()  # by outcome
        self.without_result = 0

    def count(self, hands: Sequence[AuditedHand]) -> None:
        rulings = [hand.ruling for hand in hands if hand.ruling]
        self.outcomes.update([hand.outcome for hand in hands])
        self.by_rule.update([violation.rule for ruling in rulings for violation in ruling.violations])
        self._in_play.update([frozenset(exercised(ruling)) for ruling in rulings])
        self.rules.update([(ruling.hand.profile, ruling.hand.settings) for ruling in rulings])
        self.habits.update([habit for hand in hands for habit in hand.assumed])
        self.no_rake_row.update([hand.outcome for hand in hands if hand.warning])
        self.without_result += len([hand for hand in hands if hand.error == NO_PAYOUT])

    def count_exercised(self) -> None:
        """Brings `exercised` up to date, after the last `count`."""
        by_hands: dict[int, list[str]] = {}
        for rules, hands in self._in_play.items():
            by_hands.setdefault(hands, []).extend(rules)
        for hands, all_rules in by_hands.items():
            for rule, sets in Counter(all_rules).items():
                self.exercised[rule] += sets * hands
        self._in_play.clear()

    def add(self, other: "Tally") -> None:
        """Takes in a batch's counts."""
        self.outcomes.update(other.outcomes)
        self.by_rule.update(other.by_rule)
        self.exercised.update(other.exercised)
        self.rules.update(other.rules)
        self.habits.update(other.habits)
        self.no_rake_row.update(other.no_rake_row)
        self.without_result += other.without_result

    @property
    def hands(self) -> int:
        return self.outcomes.total()

    def summary(self) -> Summary:
        outcomes = self.outcomes
        return {
            "hands": self.hands,
            "clean": outcomes["clean"],
            "illegal": outcomes["illegal"],
            "mismatched": outcomes["mismatched"],
            "incomplete": outcomes["incomplete"],
            "unsupported": outcomes["unsupported"],
            "unreadable": outcomes["unreadable"],
            "by_rule": dict(sorted(self.by_rule.items())),
            "exercised": dict(sorted(self.exercised.items())),
            "habits": {habit.id: hands for habit, hands in sorted(self.habits.items())},
            "no_rake_row": self.no_rake_row.total(),
        }

    def usual_rules(self) -> tuple[tuple[str, Settings] | None, int]:
        """The profile and settings that most hands were judged by, and how many hands were judged by others."""
        for rules, hands in self.rules.most_common(1):
            return rules, self.rules.total() - hands
        return None, 0
