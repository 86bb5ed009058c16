"""The floor's choices that a record carries: on a skipped hand, and those that no book offers.

The choices on an undercall and on a chip found behind are taken where those mistakes are judged.
"""

from holdem_referee.rules import wording
from holdem_referee.rules.betting import dead_hands
from holdem_referee.rules.hand import Action
from holdem_referee.rules.player import Player
from holdem_referee.rules.rounds.limits import AFTER_SKIP, SKIPPED_CHOICES
from holdem_referee.rules.ruling import CORRECTED, FREED, NOT_JUDGED, WAITING, RuledAction, Violation
from holdem_referee.rules.table import Table


def on_own_action(table: Table, player: Player, action: Action) -> RuledAction | None:
    """Takes the choice that an action carries. Returns the action as ruled if that makes a skipped hand dead."""
    if action.floor not in SKIPPED_CHOICES or player not in _skipped(table):
        table.unheeded.append(len(table.actions))
        return None
    _announce(table, player, action.floor or "")
    return _rule_dead(table, player) if action.floor == "fold" else None


def on_early_action(table: Table) -> None:
    """The choice may instead be on an early action. It then holds for all the skipped."""
    listed = [one.action for one in table.violations if one.rule == "turn.order" and one.choices]
    for index in table.unheeded.copy():
        action, skipped = table.hand.actions[index], _skipped(table)
        # On any but the action that lists it, a choice about silent chips is the one for an undercall.
        follows = skipped and index == len(table.actions) - 1 and action.word != "chips"
        if action.floor in SKIPPED_CHOICES and (index in listed or follows):
            table.unheeded.remove(index)
            for player in skipped:
                _announce(table, player, action.floor or "")
                if action.floor == "fold":
                    _rule_dead(table, player)


def refuse_unheeded(table: Table) -> None:
    """Once all the actions are judged, a choice that nothing has taken up was not the floor's to make."""
    for index in table.unheeded:
        row, choice = table.actions[index], table.hand.actions[index].floor or ""
        if row.verdict == NOT_JUDGED or (row.handling and row.handling.held in (WAITING, FREED)):
            continue
        own = [violation for violation in table.violations if violation.action == index]
        if own and (table.hand.stop_at_violation or choice == row.word == "call"):
            continue  # it was void in any case, or the floor only said what the rules say
        message, remedy = wording.VIOLATIONS["floor.choice"]
        message = message.format(name=row.player.name, choice=choice)
        table.violations.append(Violation("floor.choice", index, row.player, CORRECTED, message, remedy, None))


def _skipped(table: Table) -> list[Player]:
    barred = [player for player, why in table.limit.bars.items() if why == AFTER_SKIP]
    return [player for player in barred if not table.betting_over and dead_hands.can_be_killed(table, player)]


def _announce(table: Table, player: Player, choice: str) -> None:
    """The remedy that left the choice open now says what it was."""
    still_open, made = (wording.REMEDIES[key].format(name=player.name) for key in ("dead hand", f"skipped/{choice}"))
    for violation in table.violations:
        violation.remedy = violation.remedy.replace(still_open, made)


def _rule_dead(table: Table, player: Player) -> RuledAction:
    table.note("floor.choice/dead", table.index, player)
    return dead_hands.declare_dead(table, player, refund=True)
