"""The actions that leave the bet as it is: a fold, a check and a call. Each returns the word as ruled."""

from holdem_referee.rules.hand import Action, ContradictionError
from holdem_referee.rules.player import Player
from holdem_referee.rules.rounds.limits import AFTER_CHECK
from holdem_referee.rules.ruling import CORRECTED, VOID
from holdem_referee.rules.table import Table


def fold(table: Table, player: Player, action: Action) -> str:
    if table.price(player) <= player.bet:
        table.note("fold.no-bet", table.index, player)
    table.fold(player)
    return "fold"


def check(table: Table, player: Player, action: Action) -> str | None:
    """None if it is void."""
    price = table.price(player)
    if price <= player.bet:
        return "check"
    bars_raise = table.settings.check_bars_raise
    key = "check.facing-bet/barring" if bars_raise else "check.facing-bet"
    if bars_raise:
        table.limit.bar(player, AFTER_CHECK)  # first, so that the violation's options have no raise
    table.breach(key, VOID, player, bet=price, owed=min(price - player.bet, player.stack))
    return None


def call(table: Table, player: Player, action: Action) -> str:
    stated = action.amount if action.added is None else stated_total(table, player, action)
    all_in, due = player.bet + player.stack, call_due(table, player)
    if stated is not None and stated > all_in:
        table.breach("wager.stack", CORRECTED, player, amount=stated, most=all_in, due=due)
    elif table.overruled_bets and any(stated == min(bet, all_in) for bet in table.overruled_bets):
        pass  # to call a wager as it was made, before it was corrected, is no second mistake
    elif due == player.bet:
        if action.word == "call" or (stated or 0) > due:
            table.breach("call.no-bet", CORRECTED, player)
    elif stated is not None and stated != due:
        if stated == min(table.limit.bet, all_in):
            due = stated  # the last player may call a short big blind in full
        else:
            key = "call.amount" if stated < due else "call.amount/over"
            table.breach(key, CORRECTED, player, amount=stated, due=due, difference=abs(due - stated))
    if stated is not None and stated != due:
        table.overruled_totals[player] = stated
    return match(table, player, due)


def call_due(table: Table, player: Player) -> int:
    """The player's street total after a call, or after a check if they owe nothing."""
    price, all_in = table.price(player), player.bet + player.stack
    if price <= player.bet:
        return player.bet
    return price if price < all_in else all_in


def match(table: Table, player: Player, to: int) -> str:
    if to == player.bet:
        return "check"
    table.put_in(player, to - player.bet)
    return "call"


def stated_total(table: Table, player: Player, action: Action) -> int | None:
    """The street total that the record gives, as `amount` or through `added`."""
    if action.added is None:
        return action.amount
    total = player.bet + action.added
    # A record that was corrected earlier in the round goes on counting from its own figure.
    believed = table.overruled_totals.get(player, player.bet) + action.added
    if action.amount is None:
        return believed if believed == table.limit.bet or believed in table.overruled_bets else total
    if action.amount not in (total, believed):
        text = table.hand.chip.text
        raise ContradictionError(
            ("actions", table.index or 0, "chips" if action.chips else "added"),
            f"{player.name} had {text(player.bet)} in on this street, so adding {text(action.added)}"
            f" makes {text(total)}, and amount says {text(action.amount)}.",
        )
    return action.amount
