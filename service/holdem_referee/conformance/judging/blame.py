"""From shrunk differences to failed rules: the fewest that explain them all."""

from collections import Counter
from collections.abc import Collection, Mapping
from typing import NamedTuple

from holdem_referee.conformance.judging.checker import Difference
from holdem_referee.conformance.protocol import Json
from holdem_referee.conformance.referee import CATALOGUE


class Finding(NamedTuple):
    """A difference in one hand of a run."""

    shrunk: Difference
    number: int  # of the hand
    aim: str | None  # the rule that the hand aims at, if it went wrong at that rule's edge
    hand: Json  # as it was found
    answer: Json

    @property
    def suspect(self) -> str | None:
        """The rule that it was a test of, or else the only one that it turns on. A crash accuses none."""
        in_play = self.shrunk.in_play
        if self.shrunk.reply.error:
            return None
        return self.aim if self.aim in in_play.all else min(in_play.rules) if len(in_play.rules) == 1 else None


def blame(findings: Collection[Finding]) -> dict[str, bool]:
    """The rules that fail, each with whether the engine's only fault in it is to take illegal actions."""
    failed: dict[str, bool] = {}
    while suspects := {one.suspect for one in findings if one.suspect}:
        lax = {rule: all(one.shrunk.lax for one in findings if one.suspect == rule) for rule in suspects}
        explained = Counter(rule for one in findings for rule in _explaining(one, lax))
        # Of two that explain as much, it is the one that more of its own hands turn on.
        aimed = Counter(one.aim for one in findings if one.aim in one.shrunk.in_play.rules)
        rule = max((rule for rule in CATALOGUE if rule in suspects), key=lambda rule: (explained[rule], aimed[rule]))
        failed[rule] = lax[rule]
        findings = [one for one in findings if not culprit(one, failed)]
    return failed


def culprit(finding: Finding, failed: Mapping[str, bool]) -> str | None:
    """The failed rule that explains it."""
    rules = _explaining(finding, failed)
    return finding.suspect if finding.suspect in rules else min(rules, default=None)


def _explaining(finding: Finding, failed: Mapping[str, bool]) -> list[str]:
    # A wrong idea of the hand explains an illegal action that is taken, but not the other way round.
    shrunk = finding.shrunk
    possible = () if shrunk.reply.error else shrunk.in_play.all & failed.keys()
    return [rule for rule in possible if shrunk.lax or not failed[rule] or rule == finding.suspect]
