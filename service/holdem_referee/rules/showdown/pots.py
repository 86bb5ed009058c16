"""The uncalled bet, the main pot and the side pots."""

from holdem_referee.rules.player import Player
from holdem_referee.rules.ruling import Pot
from holdem_referee.rules.table import Table


def uncalled_chips(table: Table) -> tuple[Player, int]:
    """Who has the highest stake, and the part of it that nobody has matched and that is not forfeit."""
    top, matched = table.ring[0], 0
    for player in table.ring[1:]:
        if player.staked > top.staked:
            top, matched = player, top.staked
        elif player.staked > matched:
            matched = player.staked
    if top.forfeit > matched:
        matched = top.forfeit
    return top, top.staked - matched


def return_uncalled(table: Table) -> tuple[Player, int] | None:
    """Give the uncalled chips back, once the betting is over."""
    top, excess = uncalled_chips(table)
    if not excess:
        return None
    top.staked -= excess
    top.stack += excess
    table.pot -= excess
    return top, excess


def build_pots(table: Table) -> list[Pot]:
    """The pots, main pot first. The bets of a round that is still open are in none of them."""
    amount, contributions, eligible = table.game.house_chips, {}, []
    for player in table.ring:
        if chips := player.staked - player.bet + player.dead:
            contributions[player] = chips
            amount += chips
        if not player.folded:
            eligible.append(player)
    whole = Pot(amount, contributions, eligible)
    if len(table.with_chips) == len(eligible):
        return [whole] if amount else []
    return [pot for pot in _close_at_all_ins(table, whole) if pot.amount]


def _close_at_all_ins(table: Table, rest: Pot) -> list[Pot]:
    """Take a pot out of `rest` for each stake at which a player is all-in. Dead money goes in the first."""
    stakes = {player: player.staked - player.bet for player in table.ring}
    highest = max([stakes[player] for player in rest.eligible])
    # Folded chips above the highest live stake have no pot of their own to go to, and stay in the last.
    levels = sorted({stakes[player] for player in rest.eligible if stakes[player] < highest and not player.stack})
    pots = []
    for level in levels:
        above = {player: stake - level for player, stake in stakes.items() if stake > level}
        below = {player: chips - above.get(player, 0) for player, chips in rest.contributions.items()}
        side = Pot(sum(above.values()), above, [player for player in rest.eligible if player in above])
        paid_in = {player: chips for player, chips in below.items() if chips}
        pots.append(Pot(rest.amount - side.amount, paid_in, rest.eligible))
        rest = side
    return [*pots, rest]
