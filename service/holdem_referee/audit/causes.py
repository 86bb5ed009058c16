"""Why a hand is not clean, in a few words that many hands share, so that a report can group them."""

from typing import NamedTuple

from holdem_referee.audit.findings import FindingKind
from holdem_referee.audit.hands import NO_PAYOUT, AuditedHand
from holdem_referee.audit.reconciling.cancelled import NO_REFUNDS
from holdem_referee.rules.catalogue import CATALOGUE


class Cause(NamedTuple):
    title: str
    outcome: str
    rule: str | None = None


# Worst first.
CAUSES = {
    **{rule.id: Cause(rule.title, "illegal", rule.id) for rule in CATALOGUE.values()},
    "wrong-rake": Cause("The rake or a fee is wrong", "mismatched"),
    "wrong-payout": Cause("The payout is wrong", "mismatched"),
    "unreadable": Cause("The record could not be understood", "unreadable"),
    "no-payout": Cause("The record states no payout", "incomplete"),
    "unfinished": Cause("The record ends early, or lacks the cards that decide it", "incomplete"),
    "unsupported": Cause("The game is not one that the referee knows", "unsupported"),
    "unchecked-rake": Cause("Clean, but the house's rake or drop could not be checked", "clean"),
    "clean": Cause("Clean", "clean"),
}
FINDING_TITLES: dict[FindingKind, str] = {
    "overcharged": "More rake was taken than the other hands paid",
    "stack_shrank": "A stack shrank between hands",
    "button": "The button did not move properly",
    "repeated_id": "A hand's id is used twice",
    "repeated_deal": "The same cards are dealt twice",
    "chips_from_nowhere": "Tournament chips came from nowhere",
    "return_from_the_dead": "A player who was knocked out plays on",
    "places": "A finishing place is wrong",
    "bounties": "A bounty is wrong",
    "levels": "The blinds are not those of the level",
    "rake": "A tournament pot is raked",
}


def cause_of(hand: AuditedHand) -> str:
    """A key of `CAUSES`. The first rule broken stands for the hand, since later faults often follow from it."""
    if hand.outcome == "illegal":
        return hand.rules_broken[0]
    if hand.outcome == "mismatched":
        fields = [one.field for one in hand.ruling.discrepancies] if hand.ruling else []
        return "wrong-rake" if hand.wrong_rake or "rake" in fields else "wrong-payout"
    if hand.outcome == "incomplete":
        return "no-payout" if hand.error in (NO_PAYOUT, NO_REFUNDS) else "unfinished"
    return "unchecked-rake" if hand.outcome == "clean" and hand.warning else hand.outcome
