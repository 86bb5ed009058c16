"""The house settings under which an engine would have been right."""

from collections.abc import Set
from itertools import product
from typing import NamedTuple

from holdem_referee.conformance.comparison import Aspect, compare
from holdem_referee.conformance.judging.blame import Finding
from holdem_referee.conformance.judging.in_play import extras
from holdem_referee.conformance.protocol import Json
from holdem_referee.conformance.question import Question
from holdem_referee.conformance.referee import CATALOGUE, PROFILES, Settings
from holdem_referee.documents import InvalidDocument

_HANDS_TRIED = 30
_NUMBERS = {"max_raises": range(2, 7), "max_players": range(6, 13)}


class Excuse(NamedTuple):
    settings: Json
    hands: int  # that they put right
    of: int  # the hands that were tried


def excuse(rule: str, findings: list[Finding], settings: Settings, failed: Set[str]) -> Excuse | None:
    """The fewest changes to the rule's own settings that put the most of its hands right."""
    names, tried = CATALOGUE[rule].settings, list({one.number: one for one in findings}.values())[:_HANDS_TRIED]
    changes = [
        {name: value for name, value in zip(names, values, strict=True) if value != getattr(settings, name)}
        for values in product(*map(_values, names))
    ]
    scored = [
        (sum(_is_right(one, change, failed) for one in tried), change) for change in sorted(changes, key=len) if change
    ]
    hands, best = max(scored, key=lambda pair: pair[0], default=(0, {}))
    return Excuse(best, hands, len(tried)) if hands else None


def _values(name: str) -> list[object]:
    used = sorted({getattr(profile, name) for profile in PROFILES.values()})
    return [False, True] if isinstance(used[0], bool) else [*_NUMBERS.get(name, used)]


def _is_right(finding: Finding, change: Json, failed: Set[str]) -> bool:
    """Or is wrong only for another failed rule, which the change brings into play."""
    try:
        question = Question(finding.hand | {"rules": finding.hand["rules"] | change})
    except InvalidDocument:  # other blinds no longer fit the amounts
        return False
    comparison = compare(question, finding.answer)
    wrong = any(comparison.get(aspect) for aspect in (finding.shrunk.aspect, Aspect.LEGALITY, Aspect.TURN))
    return not wrong or bool((extras(question) - extras(Question(finding.hand))) & failed)
