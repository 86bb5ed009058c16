"""What a baseline knows an audit's findings by: never their place in a file, and seldom their wording.

The findings of this run go through the same functions as those of the old report, so the two cannot drift apart.
"""

import hashlib
import re
from collections.abc import Iterator
from decimal import Decimal
from pathlib import PureWindowsPath

from holdem_referee.audit.reconciling.bounds import RAKED_TOURNAMENT
from holdem_referee.reporting.baseline import Listed, Lister, NotABaselineError
from holdem_referee.reporting.words import amount

SUMMARY_KEY = "mismatched"

_LONGEST_SUBJECT = 3000  # characters: room for the names of a full table
_MOST_DIGITS = 100
_FIGURE = re.compile(r"[0-9]++(?:[.,][0-9]++)*+")
_LINE = re.compile(r"\b[Ll]ine \d+:? ?")


def of_hand(hand: object) -> list[Listed]:
    if not isinstance(hand, dict):
        raise NotABaselineError
    outcome, error, adjudication = hand.get("outcome"), hand.get("error") or "", hand.get("adjudication")
    if not (isinstance(outcome, str) and isinstance(error, str) and "id" in hand):
        raise NotABaselineError
    subject = _subject(hand["id"], adjudication)
    # Many sites number the hands of each session from 1.
    if table := hand.get("table"):
        subject = _short(f"{subject} at table {_scalar(table)}")
    elif time := hand.get("time"):
        subject = _short(f"{subject} at {_scalar(time)}")
    match adjudication:
        case None:
            faults = []
        case {"violations": list(violations), "discrepancies": list(discrepancies)}:
            faults = [Listed(subject, *_fault(fault)) for fault in violations + _without_echoes(discrepancies)]
        case _:
            raise NotABaselineError
    if error.startswith(RAKED_TOURNAMENT):
        # As a report of release 1.1 has it, among the findings across hands.
        faults.append(Listed(_subject(hand["id"]), "rake", _figures(error)))
    elif error and outcome in ("illegal", "mismatched"):
        faults.append(Listed(subject, "mismatched", _figures(error)))
    if not faults and outcome != "clean":
        faults = [Listed(subject, outcome, _LINE.sub("", error) if hand["id"] is None and not adjudication else "")]
    return [*faults, Listed(subject, "unchecked")] if hand.get("warning") else faults


def _without_echoes(discrepancies: list[object]) -> list[object]:
    """A stack that is wrong by just as much as its player's winnings is the same fault, whether it is listed or not."""
    wins, kept = set(), []
    for one in discrepancies:
        match one:
            case {"field": field, "player": str(player), "claimed": claimed, "actual": actual}:
                _fault(one)  # refuses figures that are no amounts
                error = player, Decimal(str(claimed)) - Decimal(str(actual))
                if field == "won":
                    wins.add(error)
                elif error in wins:
                    continue
        kept.append(one)
    return kept


def _figures(sentence: str) -> str:
    """Its amounts, which outlast a change of wording."""
    return _short(", ".join(_FIGURE.findall(sentence)))


def _subject(id: object, adjudication: object = None) -> str:
    """A hand with no id is told from others by its players and its pot."""
    match id, adjudication:
        case None, {"players": list(players), "pot": int() | float() | Decimal() as pot}:
            names = (_scalar(player.get("name")) for player in players if isinstance(player, dict))
            return _short(f"The hand of {', '.join(names)} for {_amount(pot)}")
    return "A hand with no id" if id is None else _short(f"Hand {_scalar(id)}")


def _scalar(value: object) -> str:
    if isinstance(value, list | dict):
        raise NotABaselineError
    return str(value)


def _short(subject: str) -> str:
    """It is stored with each of the hand's faults."""
    if len(subject) <= _LONGEST_SUBJECT:
        return subject
    return f"{subject[:100]}… {hashlib.sha256(subject.encode()).hexdigest()}"


def _amount(value: int | float | Decimal) -> str:
    """An exponent such as 1e99999999 is valid JSON, and would be written out in full."""
    if abs(Decimal(value).adjusted()) >= _MOST_DIGITS:
        raise NotABaselineError(f"An amount has more than {_MOST_DIGITS} digits.")
    return amount(value)


def _fault(fault: object) -> tuple[str, str]:
    match fault:
        case {"rule": str(rule), "player": str() | None as player}:
            return rule, player or ""
        case {
            "field": str(field),
            "player": str() | None as player,
            "claimed": int() | float() | Decimal() as claimed,
            "actual": int() | float() | Decimal() as actual,
        }:
            return "mismatched", f"{player or ''} {field} {_amount(claimed)}, not {_amount(actual)}".lstrip()
    raise NotABaselineError


def of_finding(finding: object) -> Iterator[Listed]:
    match finding:
        case {"kind": str(kind), "player": str() | None as player, "message": str(message), "hands": [*_, {"id": id}]}:
            yield Listed(_subject(id), kind, f"{player or ''} {_figures(message)}".strip())
        case _:
            raise NotABaselineError


def of_file(file: object) -> Iterator[Listed]:
    match file:
        case {"at_fault": False}:
            return
        case {"file": str() | None as name, "error": str(error)}:
            # This kind of path takes either slash.
            yield Listed(f"File {PureWindowsPath(name or '').name}", "skipped", error)
        case _:
            raise NotABaselineError


LISTERS: dict[str, Lister] = {"hands": of_hand, "across_hands": of_finding, "skipped_files": of_file}
