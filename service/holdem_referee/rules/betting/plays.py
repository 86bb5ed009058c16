"""Plays an action of a player who has a turn, and passes the turn on."""

from collections.abc import Callable
from typing import Final

from holdem_referee.rules.betting import calls, chips, wagers
from holdem_referee.rules.hand import WAGERS, Action
from holdem_referee.rules.player import Player
from holdem_referee.rules.ruling import RuledAction
from holdem_referee.rules.table import Table

# Each returns the word as ruled, or None if the action is void.
_PLAYS: Final[dict[str, Callable[[Table, Player, Action], str | None]]] = {
    "fold": calls.fold,
    "muck": calls.fold,
    "check": calls.check,
    "call": calls.call,
    "check_or_call": calls.call,
    "bet": wagers.wager,
    "raise": wagers.wager,
    "bet_or_raise": wagers.wager,
    "all_in": wagers.wager,
    "chips": chips.in_silence,
}


def take_turn(table: Table, player: Player, action: Action, with_options: bool) -> RuledAction:
    """`table.after_void` then says whether it was void."""
    options = table.options(player) if with_options else None
    bet, limit, turns, word = player.bet, table.limit, table.turns, action.word
    price = limit.bet
    # Two actions in three are a fold to a bet or a check with nothing to call, and neither can be wrong.
    if word == "fold" and bet < price and action.chips is None and len(table.with_chips) > 1:
        table.fold(player)
    elif word != "check" or bet < price or action.chips is not None:
        ruled = _PLAYS[word](table, player, action) if action.chips is None else _push(table, player, action)
        if ruled is None and table.must_wager is player:
            table.after_void = False
            return RuledAction(player, table.street, "raise" if price else "bet", table.pot, 0, options)
        if ruled is None:
            return void(table, player, action, player.bet - bet)
        word = ruled
    table.after_void = False
    player.faced = limit.bet
    if limit.bars:
        limit.acted(player)
    if turns.queue and turns.queue[0] is player:
        del turns.queue[0]
    else:
        turns.acted(player)
    if limit.bet > price:
        turns.wagered(player, table.with_chips)
    row = RuledAction(player, table.street, word, table.pot, player.bet - bet, options)
    if action.chips is not None:
        row.handled().change = max(put_forward(action, bet) - row.added, 0)
    return row


def void(table: Table, player: Player, action: Action, forfeited: int = 0) -> RuledAction:
    """An action that takes no turn."""
    table.after_void = True
    if action.amount is not None:
        table.overruled_totals[player] = action.amount
    row = RuledAction(player, table.street_of(action), action.word, table.pot, forfeited, table.violations[-1].options)
    if action.chips is not None:
        row.handled().change = put_forward(action, player.bet - forfeited) - forfeited
    return row


def put_forward(action: Action, bet: int) -> int:
    """The chips that the record has a player add to the `bet` in front of them, if it says."""
    return action.added if action.added is not None else max((action.amount or 0) - bet, 0)


def _push(table: Table, player: Player, action: Action) -> str | None:
    chips.check_they_have_them(table, player, action)
    if action.word == "chips" and table.must_wager is player:  # the word came first, and binds
        spoken = Action(action.player, "raise" if table.limit.bet else "bet", action.amount)
        spoken.added, spoken.chips = action.added, action.chips
        action = spoken
    if action.word == "chips" or not action.chips:
        return _PLAYS[action.word](table, player, action)
    total, broken = player.bet + sum(action.chips), len(table.violations)
    word = _PLAYS[action.word](table, player, chips.as_declared(table, player, action, action.chips))
    if word in WAGERS and len(action.chips) == 1 and action.word != "all_in" and len(table.violations) == broken:
        ruled = table.settlement(player, word or "", total)
        table.note("chips.single/declared", table.index, player, chip=action.chips[0], ruled=ruled)
    return word
