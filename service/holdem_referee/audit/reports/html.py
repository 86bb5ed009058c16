"""One self-contained page to hand to an auditor: a summary that can be filed alone, and then the details."""

from collections import Counter
from collections.abc import Iterator
from datetime import UTC, datetime
from functools import cache, partial
from typing import IO, Any

from markupsafe import Markup

from holdem_referee.audit.causes import CAUSES, FINDING_TITLES, cause_of
from holdem_referee.audit.hands import AuditedHand
from holdem_referee.audit.job import Job
from holdem_referee.audit.owed import by_currency
from holdem_referee.audit.results import Results
from holdem_referee.audit.wording import evidence_lines, gone_lines, hands_behind, outcome_counts, reasons, whereabouts
from holdem_referee.histories.detection import READABLE
from holdem_referee.money import to_text
from holdem_referee.reporting.page import stream_page, templates
from holdem_referee.rules.catalogue import CATALOGUE

MEDIA_TYPE = "text/html"
_PACKAGE = "holdem_referee.audit"
_MOST_LISTED = 200
# Each outcome's tone, in the order in which the hands are listed.
_TONES = {
    "illegal": "bad",
    "mismatched": "bad",
    "unreadable": "bad",
    "incomplete": "warn",
    "unsupported": "",
    "clean": "good",
}


def entry(hand: AuditedHand, job: Job) -> bytes:
    """A card on one line, after its cause, so that `write` can group the cards without holding them."""
    card = str(_macros().card(hand, whereabouts(hand), reasons(hand)))
    return " ".join([cause_of(hand), *card.split("\n")]).encode() + b"\n"


def write(audit: Results) -> Iterator[bytes]:
    entries = audit.spool_entries()
    hands = Counter(line.partition(b" ")[0].decode() for line in entries)
    outcomes = list(_TONES)
    causes = sorted(hands, key=lambda cause: (outcomes.index(CAUSES[cause].outcome), -hands[cause]))
    return stream_page(
        _PACKAGE,
        "audit.html",
        audit=audit,
        today=datetime.now(UTC).date(),
        tally=audit.tally,
        counts=outcome_counts(audit.tally),
        evidence=audit.evidence(),
        evidence_lines=evidence_lines(audit),
        causes=[(cause, CAUSES[cause], hands[cause]) for cause in causes],
        finding_titles=FINDING_TITLES,
        cards=partial(_cards, entries),
        house=audit.job.house,
        gone=gone_lines(audit, _MOST_LISTED),
        hands_behind=hands_behind,
        balances=by_currency(owed.total for owed in audit.index.owed()),
        money=to_text,
        catalogue=CATALOGUE,
        tones=_TONES,
        readable=READABLE,
        most_listed=_MOST_LISTED,
    )


def _cards(entries: IO[bytes], cause: str, opened: int) -> Iterator[Markup]:
    """They were escaped as `entry` wrote them. The first few show their play, and only those print it."""
    start = f"{cause} ".encode()
    entries.seek(0)
    for number, line in enumerate(line for line in entries if line.startswith(start)):
        card = line.removeprefix(start).decode()
        yield Markup(card.replace("<details>", "<details open>") if number < opened else card)


@cache
def _macros() -> Any:
    return templates(_PACKAGE).get_template("hand.html").module
