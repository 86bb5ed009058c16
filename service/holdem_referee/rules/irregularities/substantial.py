"""How far play has gone, which decides whether a mistake can still be put right."""

from holdem_referee.rules.hand import STREETS
from holdem_referee.rules.rounds.early import is_substantial
from holdem_referee.rules.ruling import BOUND, NOT_JUDGED, VOID, RuledAction, Violation
from holdem_referee.rules.table import Table


def played(table: Table, *, since: int = 0, in_turn: bool = False) -> list[RuledAction]:
    """The betting actions that count. A hand that the house killed is none, nor is a wager that is not yet sized."""
    void = {one.action for one in table.violations if one.effect == VOID}
    early = _out_of_turn(table) if in_turn else set()
    rows = []
    for index in range(since, len(table.actions)):
        row = table.actions[index]
        held = row.handling.held if row.handling else None
        if row.verdict == NOT_JUDGED or index in void or (held != BOUND and (held or index in early)):
            continue
        by_choice = row.word == "check" or (row.word == "fold" and not table.hand.actions[index].reason)
        if by_choice or row.added:
            rows.append(row)
    return rows


def _out_of_turn(table: Table) -> set[int | None]:
    """An early action counts as one in turn once everybody whom it passed over has acted."""
    turns = table.turns
    caught_up = {early.index for missed in turns.missed.values() for early in missed.behind}
    caught_up -= {early.index for player in turns.skipped for early in turns.missed[player].behind}
    return {one.action for one in table.violations if one.rule == "turn.order" and one.action not in caught_up}


def substantial_action(table: Table, *, since: int = 0) -> bool:
    return is_substantial([row.added > 0 for row in played(table, since=since, in_turn=True)])


def acted_on(table: Table, street: int) -> bool:
    """Even one check makes a street's cards stand."""
    return any((row.street or 0) >= street for row in played(table))


def settle_remedies(table: Table) -> None:
    """Give each violation the remedy that fits how far the record went."""
    rows = played(table)
    last_street = max([row.street or 0 for row in rows], default=0)
    shown_down = table.betting_over and any(row.word in ("show", "muck") for row in table.actions[-1:])
    by_the_end = substantial_action(table)
    for violation in table.violations:
        if violation.late_remedy and _too_late(
            table, violation, by_the_end, len(STREETS) if shown_down else last_street
        ):
            violation.remedy = violation.late_remedy


def _too_late(table: Table, violation: Violation, by_the_end: bool, reached: int) -> bool:
    if violation.action is None:
        return by_the_end
    if violation.rule in ("turn.option", "round.street"):
        return violation.effect != VOID and substantial_action(table, since=violation.action)
    return violation.effect != VOID and reached > (table.actions[violation.action].street or 0)
