"""A listed hand, as the JSON report has it."""

from typing import TypedDict

from holdem_referee.audit.hand_document import Document
from holdem_referee.audit.hands import AuditedHand
from holdem_referee.audit.places import PlaceJson
from holdem_referee.documents.adjudication import Adjudication


class FaultJson(TypedDict):
    pointer: str
    detail: str


class HandJson(PlaceJson):
    table: str | None
    time: str | None
    outcome: str
    known: bool
    habits: list[str]
    adjudication: Adjudication | None
    error: str | None
    errors: list[FaultJson]
    warning: str | None


class HandWithDocumentJson(HandJson):
    document: Document | None


def hand_json(hand: AuditedHand, include: frozenset[str] = frozenset()) -> HandJson:
    fields: HandJson = {
        **hand.place.as_json(),
        "table": hand.record.table,
        "time": hand.record.time,
        "outcome": hand.outcome,
        "known": hand.known,
        "habits": hand.habits,
        "adjudication": hand.adjudication(include_options="options" in include),
        "error": hand.error,
        "errors": [{"pointer": fault.pointer, "detail": fault.detail} for fault in hand.faults],
        "warning": hand.warning,
    }
    return HandWithDocumentJson(**fields, document=hand.document()) if "documents" in include else fields
