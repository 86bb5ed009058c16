"""One action in table language: as it happened and, where the floor makes something else of it, as it was ruled."""

from holdem_referee.money import Chip
from holdem_referee.reporting.words import listed
from holdem_referee.rules.hand import Action, Irregularity
from holdem_referee.rules.ruling import (
    BOUND,
    CORRECTED,
    FREED,
    NOT_JUDGED,
    STANDS,
    VOID,
    WAITING,
    Handling,
    RuledAction,
    Ruling,
)

_VERBS = {"all_in": "goes all-in", "check_or_call": "checks or calls", "bet_or_raise": "bets or raises"}
_EFFECTS = {STANDS: "", CORRECTED: " (as corrected)", VOID: " (void)"}
_SIZED = ("call", "bet", "raise")


def tell_action(ruling: Ruling, index: int, effect: str) -> str:
    """`effect` is that of its last violation."""
    sent, ruled, chip = ruling.hand.actions[index], ruling.actions[index], ruling.hand.chip
    handling, name = ruled.handling or Handling(), ruled.player.name
    if isinstance(sent, Irregularity):
        seen = [card for decision in ruling.decisions if decision.action == index for card in decision.cards]
        whose, cards = f" for {name}" if name else "", f" [{' '.join(seen)}]" if seen else ""
        return f"Irregularity: {sent.kind.replace('_', ' ')}{whose}{cards}{_goes_back(handling, chip)}"
    if sent.declared and ruled.verdict != NOT_JUDGED and effect != VOID and not handling.held:
        said = '"pot"' if sent.declared == "pot" else f'"{ruled.word}"'
        return f"{name} says {said}" + (f" and {_as_ruled(ruled, chip)}" if ruled.added else ", with the size to come")
    applied = effect != VOID and ruled.verdict != NOT_JUDGED
    mended = ruling.hand.remedy and applied and (effect == CORRECTED or _resized(sent, ruled))
    if sent.chips is None and not handling.held and not mended:
        told = _as_ruled(ruled, chip) if applied else _verb(ruled.word)
        return f"{name} {told}{_EFFECTS[effect]}{_goes_back(handling, chip)}"
    happened = f"{name} {_as_sent(sent, chip)}"
    if handling.held == WAITING:
        return f"{happened}; it is held until their turn"
    if handling.held == FREED:
        return f"{happened}; it does not bind{_goes_back(handling, chip)}"
    if not applied:
        return f"{happened}{_EFFECTS[effect]}"
    lead = f"it binds after action {handling.bound_after}:" if handling.held == BOUND else "as ruled,"
    return f"{happened}; {lead} {name} {_as_ruled(ruled, chip)}{_goes_back(handling, chip)}"


def all_in(is_all_in: bool) -> str:
    return " and is all-in" if is_all_in else ""


def _verb(word: str) -> str:
    return _VERBS.get(word, f"{word}s")


def _resized(sent: Action, ruled: RuledAction) -> bool:
    """As a call is, when the wager that it calls has been made up or cut."""
    return ruled.word in _SIZED and (sent.amount not in (None, ruled.amount) or sent.added not in (None, ruled.added))


def _as_sent(sent: Action, chip: Chip) -> str:
    if sent.chips:
        pushed = listed([chip.text(one) for one in sent.chips])
        return f"pushes {pushed} in silence" if sent.word == "chips" else f"{_verb(sent.word)} with {pushed}"
    size = sent.added if sent.amount is None else sent.amount
    if sent.word == "chips":
        return f"{'adds' if sent.amount is None else 'says'} {chip.text(size or 0)} and no more"
    if size is None or sent.word not in (*_SIZED, *_VERBS):
        return _verb(sent.word)
    link = " with" if sent.amount is None else {"bet": "", "call": " a bet of"}.get(sent.word, " to")
    return f"{_verb(sent.word)}{link} {chip.text(size)}"


def _as_ruled(ruled: RuledAction, chip: Chip) -> str:
    if ruled.word not in _SIZED:
        return _verb(ruled.word)
    size = f"to {chip.text(ruled.amount)}" if ruled.word == "raise" else chip.text(ruled.added)
    return f"{_verb(ruled.word)} {size}{all_in(not ruled.left)}"


def _goes_back(handling: Handling, chip: Chip) -> str:
    back = handling.returned or handling.change
    return f", and {chip.text(back)} goes back" if back else ""
