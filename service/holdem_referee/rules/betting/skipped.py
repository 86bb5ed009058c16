"""A table that played on past a player: the early actions stand, unless that player goes back to their own turn."""

from holdem_referee.rules.betting.calls import call_due, stated_total
from holdem_referee.rules.betting.plays import take_turn
from holdem_referee.rules.hand import WAGERS, Action
from holdem_referee.rules.player import Player
from holdem_referee.rules.rounds.early import EarlyAction, MissedTurn, is_substantial
from holdem_referee.rules.rounds.limits import AFTER_SKIP, SKIPPED_CHOICES, LimitState
from holdem_referee.rules.ruling import FREED, VOID, Options, RuledAction
from holdem_referee.rules.table import Table
from holdem_referee.rules.wording import BINDS_UNLESS, REMEDIES


def play_behind(table: Table, player: Player, action: Action, with_options: bool) -> RuledAction:
    """An action that passes players over, or comes while some are still passed over."""
    turns, limit, faced = table.turns, table.limit, player.faced
    for passed in turns.queue[: turns.queue.index(player)]:
        turns.missed[passed] = MissedTurn(limit.state(), table.aggressor, passed is turns.due)
    row = take_turn(table, player, action, with_options)
    if not table.after_void:
        early = EarlyAction(len(table.actions), player, row.added, faced)
        for skipped in turns.skipped:
            missed = turns.missed[skipped]
            missed.behind.append(early)
            if _binds(missed):
                bar_skipped(table, skipped, missed.was_due, binds=True)
    return row


def bar_skipped(table: Table, player: Player, was_due: bool, binds: bool) -> None:
    """After substantial action behind them. `binds` is false if another's raise can still free the early actions."""
    barred = table.settings.skip_bars_raise
    if player not in table.limit.bars and (barred == "all" or (barred == "due" and was_due)):
        table.limit.bar(player, AFTER_SKIP)
        for violation in [one for one in table.violations if one.rule == "turn.order"][-1:]:
            if binds and violation.player:
                violation.remedy = violation.remedy.replace(BINDS_UNLESS.format(name=violation.player.name), "")
            violation.remedy += " " + REMEDIES["substantial" if binds else "substantial/open"].format(name=player.name)
            violation.choices = SKIPPED_CHOICES


def catch_up(table: Table, player: Player, action: Action, with_options: bool) -> RuledAction:
    """The action of a player who was passed over."""
    missed = table.turns.missed[player]
    if not missed.gone and _is_in_own_turn(table, player, action, missed):
        row = _go_back(table, player, action, missed, with_options)
    else:
        row = take_turn(table, player, action, with_options)
    for other in table.turns.skipped:
        if player.bet > table.turns.missed[other].bet:
            table.turns.missed[other].gone = True
    return row


def both_options(table: Table, player: Player) -> tuple[Options | None, Options | None]:
    """What a skipped player may do now; and in their own turn, while an early wager makes that another choice."""
    missed, now = table.turns.missed[player], table.options(player)
    if missed.gone:
        return now, None
    later, undone = table.limit.state(), _undo(table, missed)
    own = table.options(player)
    _redo(table, undone, later)
    if missed.bet == table.limit.bet:
        return now if _binds(missed) else own, None  # early calls that a raise would free are no part of the pot
    if own and _binds(missed):
        own = Options(own.bet_in, own.call, None)
    return now, None if own == now else own


def _binds(missed: MissedTurn) -> bool:
    return is_substantial([early.chips > 0 for early in missed.behind])


def _is_in_own_turn(table: Table, player: Player, action: Action, missed: MissedTurn) -> bool:
    """Whether the action answers the bet that was theirs to call, and not the later one that the table played on to."""
    word = action.word
    if word in ("fold", "muck", "check"):
        return word == "check"
    total, later_call = stated_total(table, player, action), call_due(table, player)
    if word not in WAGERS:
        return missed.bet <= (total or 0) < later_call if action.chips else total == missed.bet
    if word == "chips" and total in (missed.bet, later_call):
        return total != later_call
    if _binds(missed) or min(player.bet + player.stack, table.cover(player)) <= missed.bet:
        return False
    later, undone = table.limit.state(), _undo(table, missed)
    largest = table.limit.span(player, table.pot)[1]
    _redo(table, undone, later)
    # Only the early wager gives them anything to raise, or lets them make it this much.
    raises_it = (word == "raise" and not missed.bet) or (not action.chips and (total or 0) > largest)
    return not (raises_it and table.limit.bet > missed.bet)


def _go_back(table: Table, player: Player, action: Action, missed: MissedTurn, with_options: bool) -> RuledAction:
    """Play it with the early actions undone. They are freed if it changes the bet, and bind if it does not."""
    limit, later, aggressor = table.limit, table.limit.state(), table.aggressor
    also_skipped = table.turns.skipped[table.turns.skipped.index(player) + 1 :]
    undone = _undo(table, missed)
    table.aggressor = missed.aggressor
    row = take_turn(table, player, action, with_options)
    if limit.bet > missed.bet:
        table.turns.resume(player, also_skipped, table.with_chips)
        for early in undone:
            if early.chips:
                _free(table, early, player)
        return row
    _redo(table, undone, later)
    table.aggressor, row.pot = aggressor, table.pot
    if aggressor and not table.after_void and player in table.with_chips and player.bet < limit.bet:
        table.turns.owes_again(player, aggressor, table.ring)
    return row


def _undo(table: Table, missed: MissedTurn) -> list[EarlyAction]:
    """Put the bet back to what it was, and take back the early actions that do not yet bind."""
    undone = [] if _binds(missed) else [early for early in missed.behind if not early.player.folded]
    for early in undone:
        table.take_back(early.player, early.chips)
        early.player.faced = early.faced_before
    table.limit.restore(missed.limit)
    return undone


def _redo(table: Table, undone: list[EarlyAction], later: LimitState) -> None:
    for early in undone:
        table.put_in(early.player, early.chips)
        early.player.faced = early.faced_after
    table.limit.restore(later)


def _free(table: Table, early: EarlyAction, by: Player) -> None:
    """The ruling goes on as if the early action had not been played."""
    row, player = table.actions[early.index], early.player
    table.overruled_totals[player] = row.amount
    row.amount, row.added, row.left = player.bet, 0, player.stack
    row.handled().held, row.handled().returned = FREED, early.chips
    for later in table.actions[early.index :]:
        later.pot -= early.chips
    table.set_effect("turn.order", early.index, VOID)
    table.note("turn.order/freed", early.index, player, act=row.word, by=by.name, chips=early.chips)
