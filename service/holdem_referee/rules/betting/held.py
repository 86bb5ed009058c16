"""A floor that puts an action out of turn right at once: it is held, and binds if the bet is unchanged at its turn."""

from itertools import takewhile

from holdem_referee.rules import wording
from holdem_referee.rules.betting.chips import check_they_have_them
from holdem_referee.rules.betting.plays import put_forward, take_turn
from holdem_referee.rules.betting.skipped import bar_skipped
from holdem_referee.rules.hand import WAGERS, Action
from holdem_referee.rules.player import Player
from holdem_referee.rules.rounds.early import HeldAction, is_substantial
from holdem_referee.rules.rounds.turn_order import clockwise
from holdem_referee.rules.ruling import BOUND, FREED, STANDS, VOID, WAITING, RuledAction
from holdem_referee.rules.table import Table


def follows_on(table: Table, player: Player) -> bool:
    """Whether the player would be next if the last action, which is held or void, had counted. That is no mistake."""
    held, due = table.turns.held, table.turns.due
    if held:
        last = list(held)[-1]
    elif table.after_void and table.actions[-1].player is due:
        last = due
    else:
        return False
    has_turn = table.turns.has_turn(player) or any(one.action.word in WAGERS for one in held.values())
    return has_turn and player not in held and player is clockwise(table.with_chips, last.place)[0]


def hold(table: Table, player: Player, action: Action, with_options: bool) -> RuledAction:
    check_they_have_them(table, player, action)
    turns = table.turns
    turns.held[player] = HeldAction(len(table.actions), action, table.limit.bet)
    table.after_void = False
    if action.word in WAGERS and (chips := put_forward(action, player.bet)):
        table.overruled_bets.add(player.bet + chips)  # a player who calls it too soon has made no mistake of their own
    if is_substantial([_has_chips(table, one.action) for one in turns.held.values()]):
        skipped = list(takewhile(lambda other: other not in turns.held, turns.queue))
        passed = [
            other for other in takewhile(lambda other: other is not player, turns.queue) if other not in turns.held
        ]
        all_barred = passed == (skipped if table.settings.skip_bars_raise == "all" else skipped[:1])
        for other in skipped:
            bar_skipped(table, other, other is turns.due, binds=all_barred)
    row = RuledAction(player, table.street, action.word, table.pot, 0, table.options(player) if with_options else None)
    row.handled().held = WAITING
    return row


def _has_chips(table: Table, action: Action) -> bool:
    return action.word in WAGERS or (action.word in ("call", "check_or_call") and table.limit.bet > 0)


def play_held(table: Table, with_options: bool) -> None:
    """After any action: free the held actions that it overtook, and play each whose turn has come."""
    held, after = table.turns.held, len(table.actions) - 1
    while held:
        for player, one in list(held.items()):
            if player.folded or (one.bet != table.limit.bet and not one.folds):
                _free(table, player)
        last_hand_left = table.hands_in - sum(one.folds for one in held.values()) == 1
        if last_hand_left or not table.turns.queue or table.nothing_to_decide():
            bind_folds(table, after)
            for player in list(held):
                _free(table, player)
        elif _folds_leave_one_with_chips(table):
            bind_folds(table, after)
        elif table.turns.due in held:
            after = _bind(table, table.turns.due, after, with_options)
        else:
            break


def _folds_leave_one_with_chips(table: Table) -> bool:
    """That player owes only what an all-in opponent put in, which may be less than the big blind."""
    folding = sum(one.folds for one in table.turns.held.values())
    return folding > 0 and len(table.with_chips) - folding == 1 and table.turns.due not in table.turns.held


def bind_folds(table: Table, after: int) -> None:
    """A fold always binds, even if its turn never comes."""
    for player, one in list(table.turns.held.items()):
        if one.folds:
            del table.turns.held[player]
            table.fold(player)
            table.turns.killed(player)
            row = RuledAction(player, table.street, "fold", table.pot, 0, table.actions[one.index].options)
            after = _mark_bound(table, one, row, after)


def _release(table: Table, player: Player) -> HeldAction:
    one = table.turns.held.pop(player)
    if one.action.word in WAGERS:
        table.overruled_bets.discard(player.bet + put_forward(one.action, player.bet))
    return one


def _bind(table: Table, player: Player, after: int, with_options: bool) -> int:
    one = _release(table, player)
    table.index = one.index
    row = take_turn(table, player, one.action, with_options)
    if table.after_void:
        table.actions[one.index] = row
        row.handled().held = FREED
        table.set_effect("turn.order", one.index, VOID)
        return after
    # Those who acted after it answered it, so it does not change their action.
    for other in table.turns.held.values():
        if other.index > one.index:
            other.bet = table.limit.bet
    if row.word != "fold":  # which an undercall becomes, if the floor chooses
        table.note("turn.order/binds", one.index, player, ruled=table.settlement(player, row.word, player.bet))
    return _mark_bound(table, one, row, after)


def _mark_bound(table: Table, one: HeldAction, row: RuledAction, after: int) -> int:
    row.handled().held, row.handled().bound_after = BOUND, after if after != one.index else None
    table.actions[one.index] = row
    table.set_effect("turn.order", one.index, STANDS)
    return one.index


def _free(table: Table, player: Player) -> None:
    one = _release(table, player)
    handling = table.actions[one.index].handled()
    handling.held = FREED
    if one.action.word in WAGERS or one.action.word in ("call", "check_or_call"):
        handling.returned = put_forward(one.action, player.bet) or None
    table.set_effect("turn.order", one.index, VOID)
    overtaken = one.bet != table.limit.bet and table.turns.has_turn(player)
    key = "turn.order/overtaken" if overtaken else "turn.order/lapsed"
    back = wording.gets_back(player.name, handling.returned or 0, table.hand.chip)
    table.note(key, one.index, player, act=wording.named(one.action.word), bet=table.limit.bet, back=back)
