"""Whether a betting action came from the right player, on the right street."""

from typing import Final

from holdem_referee.rules.betting.held import follows_on
from holdem_referee.rules.hand import IRREGULARITY, PREFLOP, STREETS, WAGERS, Action
from holdem_referee.rules.player import Player
from holdem_referee.rules.rounds.limits import AFTER_EARLY_CHECK
from holdem_referee.rules.ruling import CORRECTED, STANDS, VOID
from holdem_referee.rules.table import StopError, Table
from holdem_referee.rules.wording import spoken

_STREET_RULES: Final = ("round.street", "turn.option")


def may_act(table: Table, player: Player, action: Action) -> bool:
    """Judge the turn of an action that is not plainly the next one. False if the action is void.

    An action that stands on a later street closes the rounds before it.
    """
    street, act, current = table.street_of(action), spoken(action.word), STREETS[table.street]
    if player.folded:
        return _breach(table, "turn.folded", VOID, player, act=act)
    if not player.stack:
        return _breach(table, "turn.all-in", VOID, player, act=act, staked=player.staked + player.dead)
    due_now = street == table.street and player in table.turns.queue[:1]
    if action.word in WAGERS and not due_now and (amount := _just_put_in(table, player, street)):
        return _breach(table, "wager.string", VOID, player, amount=amount)
    if street < table.street:
        return _breach(table, "round.street/earlier", VOID, player, act=act, street=STREETS[street], current=current)
    already_reported = street > table.street and _move_to(table, player, street)
    if already_reported or table.turns.in_turn(player) or (table.hand.remedy and follows_on(table, player)):
        return True
    return _out_of_turn(table, player, action)


def _out_of_turn(table: Table, player: Player, action: Action) -> bool:
    remedy, due, folds = table.hand.remedy, table.turns.due.name, action.word in ("fold", "muck")
    has_turn = table.turns.has_turn(player) and player not in table.turns.held
    if folds and (has_turn or remedy or table.settings.any_fold_binds):
        return _breach(table, "turn.order/fold", STANDS, player, due=due)
    if not has_turn:
        return _breach(table, "turn.order/again", VOID, player, due=due)
    _breach(table, "turn.order", CORRECTED if remedy else STANDS, player, due=due)
    checks = action.word not in WAGERS and table.price(player) <= player.bet
    if checks and table.hands_in == 2 and table.settings.early_check_bars_raise:
        table.limit.bar(player, AFTER_EARLY_CHECK)
        table.reword("turn.order/heads-up", player, due=due)
        table.violations[-1].options = table.options(player)
    return True


def _breach(table: Table, key: str, effect: str, player: Player, **facts: int | str) -> bool:
    if table.after_void and _is_echo(table, key):
        raise StopError
    table.breach(key, effect, player, **facts)
    return effect != VOID


def _is_echo(table: Table, key: str) -> bool:
    """A table that played on took the void action to count. One that was put right can only be a street adrift."""
    return not table.hand.remedy or (key.startswith(_STREET_RULES) and table.violations[-1].rule in _STREET_RULES)


def _just_put_in(table: Table, player: Player, street: int) -> int:
    """The player's street total if the last betting action was their call, bet or raise on that street, else 0."""
    for last in reversed(table.actions):
        if last.word not in ("show", IRREGULARITY):
            own = last.player is player and last.street == street and last.word in ("call", "bet", "raise")
            return last.amount if own else 0
    return 0


def _move_to(table: Table, player: Player, street: int) -> bool:
    """Close the rounds before `street`. True if that broke a rule. A floor at hand has the cards taken back instead."""
    named = STREETS[street]
    for other in table.ring:
        owed = min(table.price(other) - other.bet, other.stack)
        if owed > 0 and not other.folded:
            facts = {"street": named, "current": STREETS[table.street], "due": other.name}
            _breach(table, "round.street/owing", VOID, player, owed=owed, **facts)
            raise StopError
    if not table.turns.queue:
        # Only skipped players are left, and passing them over has been reported once already.
        table.next_round()
        if table.street == street:
            return False
    key = "turn.option" if table.street == PREFLOP else "round.street/later"
    due, effect = table.turns.queue[0].name, VOID if table.hand.remedy else STANDS
    if not _breach(table, key, effect, player, street=named, current=STREETS[table.street], due=due):
        raise StopError
    while table.street < street:
        table.next_round()
    return True
