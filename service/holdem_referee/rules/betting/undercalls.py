"""Silent chips that fall short of the call, and what the floor may do about them."""

from holdem_referee.rules import wording
from holdem_referee.rules.betting.calls import call_due, match
from holdem_referee.rules.hand import IRREGULARITY, PREFLOP
from holdem_referee.rules.player import Player
from holdem_referee.rules.ruling import CORRECTED, STANDS, VOID
from holdem_referee.rules.table import Table


def undercall(table: Table, player: Player, did: str, total: int) -> str | None:
    """It is made good, unless the floor had a choice and chose otherwise. Returns None if the turn is still theirs.

    The choice is the action's `floor`, or else a fold by the same player as the next action.
    """
    due, choice = call_due(table, player), table.settings.undercall_choice
    bets = [table.game.big_blind] if table.street == PREFLOP else []
    bets += [
        row.amount for row in table.actions if row.street == table.street and row.word in ("bet", "raise") and row.added
    ]
    # They meant to call an earlier bet if the chips cover one, as 500 does a bet of 400 that was raised to 1200.
    meant = max([bet for bet in bets if player.bet < bet <= total], default=max(total, player.bet))
    if len(bets) < 2 and not (choice == "forfeit" and _follows_undercall(table)):
        choice = "opening"
    elif choice == "forfeit" and table.hands_in == 2:
        choice = "heads-up"
    elif choice == "withdraw" and _another_acts_next(table):
        choice = "acted-on"
    key = f"call.amount/{choice}"
    table.breach(key, CORRECTED, player, did=did, due=due, difference=due - total, forfeit=meant)
    chosen = table.chosen()
    if chosen == "call":
        table.reword("call.amount/call", player, due=due, difference=due - total)
    if chosen == "call" or not (chosen or (key in wording.CHOICES and _folds_next(table))):
        table.overruled_totals[player] = total
        return match(table, player, due)
    table.violations[-1].effect = STANDS if choice == "forfeit" else VOID
    if choice == "forfeit":
        table.put_in(player, meant - player.bet)
    back = wording.gets_back(player.name, total - meant, table.hand.chip)
    table.reword("call.amount/again" if chosen == "withdraw" else key, player, forfeit=meant, back=back)
    if chosen != "fold":
        return None
    table.fold(player)
    return "fold"


def _follows_undercall(table: Table) -> bool:
    """Of undercalls in a row only the first must be made good. The rest, misled by it, are left to the floor."""
    last = table.violations[-1] if table.violations else None
    if last is None or last.rule != "call.amount" or last.action is None or last.action + 1 != table.index:
        return False
    return table.hand.actions[last.action].word == "chips" and table.actions[last.action].street == table.street


def _another_acts_next(table: Table) -> bool:
    """Chips can be taken back only until somebody acts behind them."""
    index, actions = table.index or 0, table.hand.actions
    if actions[index].floor == "withdraw" or index + 1 == len(actions):
        return False
    return actions[index + 1].word != IRREGULARITY and actions[index + 1].player != actions[index].player


def _folds_next(table: Table) -> bool:
    index, actions = len(table.actions), table.hand.actions
    if table.index != index or index + 1 == len(actions):
        return False  # it was held until its turn, or it is the last in the record
    then = actions[index + 1]
    folds = then.word == "fold" and not then.reason and table.street_of(then) == table.street
    return folds and then.player == actions[index].player
