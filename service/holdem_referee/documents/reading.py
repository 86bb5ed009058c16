"""Reads a hand document: by the quick reader, and by marshmallow only to say what is wrong with one."""

from holdem_referee.documents.building import build_hand, settings_of
from holdem_referee.documents.faults import Faults
from holdem_referee.documents.quick_hand import HAND
from holdem_referee.documents.values import BAD_VALUE
from holdem_referee.rules.hand import Hand

__all__ = ["read_hand", "settings_of"]


def read_hand(document: object) -> Hand:
    """Raises InvalidDocument with every fault found."""
    faults = Faults()
    try:
        members = HAND.one(document)
    except BAD_VALUE:
        from holdem_referee.documents.schemas.base import load_valid_part  # it would slow the start of every command
        from holdem_referee.documents.schemas.hand import HandSchema

        members = load_valid_part(HandSchema, document, faults)
    return build_hand(members, faults)
