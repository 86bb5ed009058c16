"""Who lost their last chip in a hand, in what order they finish, and who knocked them out."""

from dataclasses import dataclass

from holdem_referee.cards.variants import HIGH
from holdem_referee.rules.player import Player
from holdem_referee.rules.ruling import COMPLETE, Ruling


@dataclass(slots=True)
class Knockout:
    player: Player
    rank: int  # among those knocked out in this hand; 1 finishes highest
    by: list[Player]


def is_busted(player: Player) -> bool:
    """Chips above a cap are still theirs, and an unknown stack is never empty."""
    return not (player.stack or player.won) and player.reserve == 0


def knockouts(ruling: Ruling) -> list[Knockout]:
    """By rank, and then clockwise from the button's left. There are none until the hand is complete."""
    busted = [player for player in ruling.ring if is_busted(player)]
    if not busted or ruling.status != COMPLETE:
        return []
    chips = {player: _chips_that_count(ruling, player) for player in busted}
    return [
        Knockout(player, 1 + sum(other > chips[player] for other in chips.values()), _takers(ruling, player))
        for player in sorted(busted, key=lambda player: -chips[player])
    ]


def _chips_that_count(ruling: Ruling, player: Player) -> int:
    """A player who busts has put in all that they began with."""
    chips = player.staked + player.dead
    if ruling.hand.settings.places_after_ante and ruling.hand.game.big_blind_ante:
        chips -= sum(post.amount for post in ruling.posts if post.player is player and post.type == "ante")
    return chips


def _takers(ruling: Ruling, player: Player) -> list[Player]:
    """The winners of the high. A low knocks nobody out, since a player who loses only that half still has chips."""
    last_pot = [pot for pot in ruling.pots if player in pot.contributions][-1]
    winners = [award.player for award in last_pot.awards if award.side == HIGH]
    return [other for other in ruling.ring if other in winners]
