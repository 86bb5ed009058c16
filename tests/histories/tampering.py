"""Every way of making one of six edits to a hand's text."""

from importlib import import_module

from holdem_referee.histories.registry import REGISTRY
from tests.histories.reading import judged

LOW_MISPAID = "low to the wrong player"
# Each edit, and the outcomes that report it.
KINDS = {
    "raise cut": {"illegal", "mismatched"},
    "actions swapped": {"illegal"},
    "call dropped": {"illegal", "mismatched"},
    "pot to the loser": {"mismatched"},
    LOW_MISPAID: {"mismatched"},
    "chip skimmed": {"mismatched"},
}


def tampered(excerpt, kind=None):
    """Each edit of a hand, or each of one kind, judged."""
    edits = import_module(f"tests.histories.edits.{REGISTRY[excerpt.format].module or excerpt.format}").edits
    made = [(each, text) for each, text in edits(excerpt.text) if kind in (None, each)]
    hands = [(each, judged(excerpt._replace(text=text))) for each, text in made]
    lows = _winners_of_only_a_low(judged(excerpt))
    return [(LOW_MISPAID if each == "pot to the loser" and lows & _short(hand) else each, hand) for each, hand in hands]


def _winners_of_only_a_low(hand):
    awards = [award for pot in hand.ruling["pots"] for award in pot["awards"]] if hand.ruling else []
    return {one["player"] for one in awards} - {one["player"] for one in awards if one["side"] == "high"}


def _short(hand):
    found = hand.ruling["discrepancies"] if hand.ruling else []
    return {one["player"] for one in found if one["claimed"] < one["actual"]}
