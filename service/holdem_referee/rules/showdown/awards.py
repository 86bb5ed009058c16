"""Who is paid from each pot."""

from itertools import combinations

from holdem_referee.cards.variants import HIGH, LOW
from holdem_referee.rules.player import Player
from holdem_referee.rules.ruling import Award, Pot, ShowdownHand
from holdem_referee.rules.table import Table


def award_pots(table: Table, pots: list[Pot], hands: list[ShowdownHand] | None) -> None:
    if hands is None:
        for pot in pots:
            _pay(pot, pot.eligible[0], pot.amount - pot.rake, 0, HIGH)
        return
    held = {hand.player: hand for hand in hands}
    mucked_winners: dict[Player, None] = {}
    for pot in pots:
        contenders = [held[player] for player in contenders_for(pot)]
        for board, part in enumerate(divide(pot.amount - pot.rake, len(table.hand.boards))):
            high, low = _award_part(table, pot, contenders, board, part)
            for player in pot.eligible if high and len(contenders) < len(pot.eligible) else ():
                hand = held[player]
                if hand not in contenders and ((hand.strengths[board] or 0) >= high or 0 < hand.lows[board] >= low):
                    mucked_winners[player] = None
    if table.settings.odd_chip == "any" and table.hand.claimed and table.hand.claimed.won:
        _move_odd_chips(table, pots, table.hand.claimed.won)
    for player in mucked_winners:
        table.note("showdown.muck", player.mucked, player)
    for player in table.found_behind:
        if not (player.won or player.stack):
            _forfeit_chip(table, player, pots)


def _award_part(table: Table, pot: Pot, contenders: list[ShowdownHand], board: int, chips: int) -> tuple[int, int]:
    """Pay out one board's part of a pot. Returns the best high and the best low, each 0 if none is known."""
    highs, high = _best(contenders, board, HIGH)
    lows, low = _best(contenders, board, LOW) if table.game.variant.has_low else (highs, 0)
    # A hand with no rival need not be shown, so its award must not tell whether it has a low.
    for_low = chips // 2 if low and len(contenders) > 1 else 0
    high_shares = divide(chips - for_low, len(highs))
    for number, share in enumerate(high_shares):
        _pay(pot, highs[number], share, board, HIGH)
    if for_low:
        low_shares = divide(for_low, len(lows))
        if table.settings.hi_lo_ties_even and lows == highs:
            low_shares = [whole - share for whole, share in zip(divide(chips, len(lows)), high_shares, strict=True)]
        for number, share in enumerate(low_shares):
            _pay(pot, lows[number], share, board, LOW)
    return high, low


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
            tied = giver.board == taker.board and giver.side == taker.side
            if tied and giver.amount > taker.amount and surplus(giver) > 0 > surplus(taker):
                giver.amount, taker.amount = taker.amount, giver.amount
                giver.player.won -= 1
                taker.player.won += 1


def contenders_for(pot: Pot) -> list[Player]:
    # The last hand in a pot has won it before it is thrown away.
    live = [player for player in pot.eligible if player.mucked is None]
    return live or [max(pot.eligible, key=_when_mucked)]


def _when_mucked(player: Player) -> int:
    return player.mucked or 0


def _best(hands: list[ShowdownHand], board: int, side: str) -> tuple[list[Player], int]:
    winners, best = [], 0
    for hand in hands:
        strength = (hand.strengths[board] or 0) if side == HIGH else hand.lows[board]
        if strength > best:
            winners, best = [hand.player], strength
        elif strength == best:
            winners.append(hand.player)
    return winners, best


def divide(chips: int, ways: int) -> list[int]:
    """Equal parts, with the odd chips going one each to the first."""
    if ways == 1:
        return [chips]
    share, odd = divmod(chips, ways)
    return [share + 1] * odd + [share] * (ways - odd)


def _pay(pot: Pot, player: Player, chips: int, board: int, side: str) -> None:
    if chips:
        player.won += chips
        pot.awards.append(Award(player, chips, board, side))
