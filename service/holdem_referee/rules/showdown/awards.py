"""Who is paid from each pot."""

from itertools import combinations

from holdem_referee.rules.player import Player
from holdem_referee.rules.ruling import Award, Pot, ShowdownHand
from holdem_referee.rules.table import Table


def award_pots(table: Table, pots: list[Pot], hands: list[ShowdownHand] | None) -> None:
    if hands is None:
        for pot in pots:
            _pay(pot, pot.eligible[0], pot.amount - pot.rake, 0)
        return
    strengths = {hand.player: hand.strengths for hand in hands}
    mucked_winners: dict[Player, None] = {}
    for pot in pots:
        contenders = contenders_for(pot)
        for board, part in enumerate(_divide(pot.amount - pot.rake, len(table.hand.boards))):
            winners, best = _best(contenders, strengths, board)
            for number, share in enumerate(_divide(part, len(winners))):
                _pay(pot, winners[number], share, board)
            for player in pot.eligible if len(contenders) < len(pot.eligible) else ():
                if best and player not in contenders and (strengths[player][board] or 0) >= best:
                    mucked_winners[player] = None
    if table.settings.odd_chip == "any" and table.hand.claimed and table.hand.claimed.won:
        _move_odd_chips(table, pots, table.hand.claimed.won)
    for player in mucked_winners:
        table.note("showdown.muck", player.mucked, player)
    for player in table.found_behind:
        if not (player.won or player.stack):
            _forfeit_chip(table, player, pots)


def _forfeit_chip(table: Table, loser: Player, pots: list[Pot]) -> None:
    """A chip found behind a lost all-in does not save its owner. It goes to the first winner of their last pot."""
    paid = [pot for pot in pots if loser in pot.contributions and pot.awards]
    if not paid:
        return
    pot, chips = paid[-1], loser.reserve or 0
    award = pot.awards[0]
    loser.reserve = 0
    loser.dead += chips
    table.pot += chips
    pot.amount += chips
    pot.contributions[loser] += chips
    award.amount += chips
    award.player.won += chips
    table.note("floor.choice/forfeit", None, loser, behind=chips, winner=award.player.name)


def _move_odd_chips(table: Table, pots: list[Pot], claimed: dict[int, int]) -> None:
    """From a tied winner who has more than the record gives them, to one who has less."""

    def surplus(award: Award) -> int:
        return award.player.won * table.hand.chip.units - claimed.get(table.players.index(award.player), 0)

    for pot in pots:
        for giver, taker in combinations(pot.awards, 2):
            if giver.board == taker.board and giver.amount > taker.amount and surplus(giver) > 0 > surplus(taker):
                giver.amount, taker.amount = taker.amount, giver.amount
                giver.player.won -= 1
                taker.player.won += 1


def contenders_for(pot: Pot) -> list[Player]:
    # The last hand in a pot has won it before it is thrown away.
    live = [player for player in pot.eligible if player.mucked is None]
    return live or [max(pot.eligible, key=_when_mucked)]


def _when_mucked(player: Player) -> int:
    return player.mucked or 0


def _best(players: list[Player], strengths: dict[Player, list[int | None]], board: int) -> tuple[list[Player], int]:
    winners, best = [], 0
    for player in players:
        strength = strengths[player][board] or 0
        if strength > best:
            winners, best = [player], strength
        elif strength == best:
            winners.append(player)
    return winners, best


def _divide(chips: int, ways: int) -> list[int]:
    """Equal parts, with the odd chips going one each to the first."""
    if ways == 1:
        return [chips]
    share, odd = divmod(chips, ways)
    return [share + 1] * odd + [share] * (ways - odd)


def _pay(pot: Pot, player: Player, chips: int, board: int) -> None:
    if chips:
        player.won += chips
        pot.awards.append(Award(player, chips, board))
