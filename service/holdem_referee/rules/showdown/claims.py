"""Somebody else's result, set against ours."""

from itertools import zip_longest
from typing import Final

from holdem_referee.rules.hand import Claim
from holdem_referee.rules.ruling import Discrepancy, Pot, ShowdownHand
from holdem_referee.rules.showdown.awards import contenders_for, divide
from holdem_referee.rules.showdown.contest import best_low, can_win_high
from holdem_referee.rules.showdown.rake import total_rake
from holdem_referee.rules.table import Table

_AT_MOST: Final = "That is the most that it can be, however the showdown ends."
_AT_LEAST: Final = "That is the least that it can be, however the showdown ends."


def discrepancies(table: Table, claim: Claim, pots: list[Pot]) -> list[Discrepancy]:
    units, players, tolerance = table.hand.chip.units, table.players, claim.tolerance
    found = []
    if claim.won is not None:
        for index, player in enumerate(players):
            claimed, actual = claim.won.get(index, 0), player.won * units
            if claimed != actual and abs(claimed - actual) > tolerance:
                found.append(Discrepancy("won", player, claimed, actual))
    for index, claimed in claim.final_stacks.items():
        player = players[index]
        if player.reserve is not None:
            actual = (player.stack + player.reserve + player.won) * units
            if claimed != actual and abs(claimed - actual) > tolerance:
                found.append(Discrepancy("final_stacks", player, claimed, actual))
    if found:
        found.sort(key=_wins_first)
    found += _wrong_totals(table, claim, pots, sum([pot.rake for pot in pots]))
    for one in found:
        one.hint = _hint(table, one, found)
    return found


def not_refunded(table: Table, claim: Claim) -> list[Discrepancy]:
    """In a void hand nobody wins, nothing is raked, and every stack is as it began."""
    found = [one for one in discrepancies(table, claim, []) if one.field not in ("total_pot", "pots")]
    for one in found:
        one.hint = "The hand is void, so every chip goes back to its owner."
    return found


def _wins_first(one: Discrepancy) -> tuple[bool, int]:
    return one.field != "won", one.player.place if one.player else 0


def impossible_payouts(table: Table, claim: Claim, pots: list[Pot], hands: list[ShowdownHand]) -> list[Discrepancy]:
    """While the showdown waits: the claims that no cards could make true, each with the nearest figure that can be."""
    units, won, tolerance = table.hand.chip.units, claim.won or {}, claim.tolerance
    to_share = (table.pot - total_rake(table)) * units
    # The rake comes off the total alone, since a house may take it from any of the pots.
    most = {hand.player: min(_most_won(hand, hands, pots) * units, to_share) for hand in hands}
    wins, stacks = [], []
    for player in table.ring:
        index, limit = table.players.index(player), most.get(player, 0)
        if won.get(index, 0) > limit + tolerance:
            wins.append(Discrepancy("won", player, won[index], limit, _AT_MOST if limit else None))
        if index in claim.final_stacks and player.behind is not None:
            claimed, least = claim.final_stacks[index], player.behind * units
            if claimed > least + limit + tolerance:
                stacks.append(Discrepancy("final_stacks", player, claimed, least + limit, _AT_MOST if limit else None))
            elif claimed < least - tolerance:
                stacks.append(Discrepancy("final_stacks", player, claimed, least, _AT_LEAST if limit else None))
    if not wins and (paid := _paid_in_all(table, claim, stacks_fit=not stacks)) is not None:
        slack = tolerance * (len(table.players) if claim.won is None or paid < to_share else len(won))
        if abs(paid - to_share) > slack:
            wins.append(Discrepancy("won", None, paid, to_share))
    return wins + stacks + _wrong_totals(table, claim, pots, total_rake(table))


def _paid_in_all(table: Table, claim: Claim, *, stacks_fit: bool) -> int | None:
    """As the claim's winnings have it, or else its stacks, if it has them all."""
    if claim.won is not None:
        return sum(claim.won.values())
    behind = [player.behind for player in table.players if player.behind is not None]
    if stacks_fit and len(claim.final_stacks) == len(behind) == len(table.players):
        return sum(claim.final_stacks.values()) - sum(behind) * table.hand.chip.units
    return None


def _wrong_totals(table: Table, claim: Claim, pots: list[Pot], rake: int) -> list[Discrepancy]:
    """The figures that do not depend on who wins."""
    units, found = table.hand.chip.units, []
    if claim.rake is not None and claim.rake != rake * units:
        found.append(Discrepancy("rake", None, claim.rake, rake * units))
    if claim.total_pot is not None and claim.total_pot != table.pot * units:
        found.append(Discrepancy("total_pot", None, claim.total_pot, table.pot * units))
    if claim.pots is not None:
        sizes = zip_longest(claim.pots, [pot.amount * units for pot in pots], fillvalue=0)
        found += [Discrepancy("pots", None, claimed, actual) for claimed, actual in sizes if claimed != actual]
    return found


def _most_won(hand: ShowdownHand, hands: list[ShowdownHand], pots: list[Pot]) -> int:
    rivals, runs = [other for other in hands if other.shown], len(hand.strengths)
    most = 0
    for pot in pots:
        if hand.player in contenders_for(pot):
            # The largest parts go with the best chances, since rake may move an odd chip to another board.
            chances = sorted([_open_halves(hand, rivals, pot, board) for board in range(runs)], reverse=True)
            for halves, part in zip(chances, divide(pot.amount, runs), strict=True):
                most += (part * halves + 1) // 2
    return most


def _open_halves(hand: ShowdownHand, rivals: list[ShowdownHand], pot: Pot, board: int) -> int:
    """How many halves of a board's part the hand may yet win. While no low is shown, the high may take both."""
    own, best = hand.lows[board], best_low(rivals, pot, board)
    if not can_win_high(hand, rivals, pot, board):
        return int(0 < own >= best)
    return 2 if hand.strengths[board] is None or own >= best else 1


def _hint(table: Table, one: Discrepancy, found: list[Discrepancy]) -> str | None:
    """What the hand may have left out, where that alone would explain the difference."""
    chip = table.hand.chip
    alike = [other.claimed - other.actual for other in found if other.field == one.field]
    is_payout = one.field in ("won", "final_stacks")
    if table.game.rake is None and (
        one.field == "rake" or (is_payout and _could_be_rake(alike, table.pot * chip.units))
    ):
        return "The hand states no rake. If the house took one, give `game.rake`."
    if one.claimed % chip.units and abs(one.claimed - one.actual) < chip.units * len(table.ring):
        return f"The pots were split in chips of {chip.text(1)}. If the house has smaller ones, give `game.chip`."
    return None


def _could_be_rake(differences: list[int], pot: int) -> bool:
    """Nobody has too much, and no house takes over a fifth."""
    return max(differences) < 0 and -5 * sum(differences) <= pot
