"""The most that a house can take from a hand, or pay for it, where the rules give no exact figure."""

from collections.abc import Sequence
from typing import Final

from holdem_referee.money import to_text
from holdem_referee.rules.hand import RakeSchedule
from holdem_referee.rules.ruling import COMPLETE, Ruling
from holdem_referee.rules.showdown.rake import rake_due

RAKED_TOURNAMENT: Final = "A tournament pot is raked"


def most_rake(pot: int, big_blind: int, *, cash: bool) -> int:
    """With every other fee, where no schedule is known. No site's terms come to more."""
    return pot // 10 + big_blind if cash else 0


def rake_taken(ruling: Ruling) -> int:
    """In money units. It is known once the betting is over, even if the cards that decide the hand are not."""
    rake = ruling.hand.game.rake
    if rake is None or not ruling.betting_over:
        return 0
    if ruling.status == COMPLETE:
        chips = sum([pot.rake for pot in ruling.pots])
    elif isinstance(rake, RakeSchedule):
        chips = rake_due(rake, ruling.pot)
    else:
        chips = rake if isinstance(rake, int) else sum(rake)
    return chips * ruling.hand.chip.units


def excess_rake(ruling: Ruling, *, cash: bool, drop: int = 0) -> str | None:
    """For a hand that the house gives no schedule for. `drop` is what its terms take for a jackpot."""
    game, units = ruling.hand.game, ruling.hand.chip.units
    if game.rake is None or (cash and isinstance(game.rake, RakeSchedule)):
        return None
    rake, pot = rake_taken(ruling), ruling.pot * units
    if rake <= (most := most_rake(pot, game.big_blind * units, cash=cash) + drop):
        return None
    if not cash:
        return f"{RAKED_TOURNAMENT}: {to_text(rake)} chips left the game."
    return (
        f"The house takes {to_text(rake)} from a pot of {to_text(pot)}. With no schedule, rake and fees are at most "
        f"{to_text(most)}: a tenth of the pot and one big blind."
    )


def excess_cash_out(cash_outs: Sequence[tuple[str, int]], ruling: Ruling) -> str | None:
    """A cash-out buys a player's chance of the pots that they are in, so it is never worth more than those."""
    for name, paid in cash_outs if ruling.betting_over else ():
        chips = sum([pot.amount for pot in ruling.pots if name in [player.name for player in pot.eligible]])
        if ruling.uncalled and ruling.uncalled[0].name == name:
            chips += ruling.uncalled[1]
        if paid > (most := chips * ruling.hand.chip.units):
            return f"{name} cashed out for {to_text(paid)}, but could have won at most {to_text(most)}."
    return None
