"""A hand that dies outside its turn: the house kills it, or its owner throws it away."""

from holdem_referee.rules.player import NOT_ACTED, Player
from holdem_referee.rules.ruling import RuledAction
from holdem_referee.rules.table import Table


def kill(table: Table, player: Player, reason: str) -> RuledAction:
    table.note("fold.forced", table.index, player, reason=reason)
    return declare_dead(table, player, refund=True)


def can_be_killed(table: Table, player: Player) -> bool:
    live = [other for other in table.ring if not other.folded and other.mucked is None]
    return player in live and len(live) > 1


def declare_dead(table: Table, player: Player, refund: bool) -> RuledAction:
    """Its posts stay in the pot. With no `refund`, so does a wager that nobody has called."""
    posted = sum(post.amount for post in table.posts if post.player is player) - player.dead
    player.forfeit = posted if refund else player.staked
    return discard(table, player, refund)


def discard(table: Table, player: Player, refund: bool = True) -> RuledAction:
    table.fold(player)
    table.turns.killed(player)
    # If the betting ends here, what nobody matched comes back as it does from any hand.
    goes_on = not (table.betting_over or table.nothing_to_decide())
    returned = _withdraw_wager(table, player) if refund and goes_on and player is table.aggressor else 0
    row = RuledAction(player, table.street, "fold", table.pot)
    if returned:
        row.handled().returned = returned
    return row


def _withdraw_wager(table: Table, player: Player) -> int:
    """Give back what nobody has called of the last wager. The bet falls to what it was, or to an all-in for less."""
    limit, turns = table.limit, table.turns
    caller = max((other for other in table.ring if other is not player), key=lambda other: other.bet)
    if table.before_wager is None or caller.bet >= player.bet:
        return 0
    before, table.aggressor = table.before_wager
    table.before_wager = None
    limit.restore(before)
    if caller.bet > limit.bet:
        limit.wager(caller.bet, False, len(table.with_chips))
    returned = player.bet - limit.bet
    table.take_back(player, returned)
    turns.queue = [other for other in turns.queue if other.bet < limit.bet or other.faced == NOT_ACTED]
    for missed in turns.missed.values():
        missed.gone = True
    table.note("pot.uncalled", table.index, player, returned=returned, bet=limit.bet)
    return returned
