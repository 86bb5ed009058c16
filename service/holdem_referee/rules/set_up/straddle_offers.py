"""Who may post a hand's first straddle. Each is tried by the rules that would judge it."""

from dataclasses import replace

from holdem_referee.rules.hand import Hand, Post
from holdem_referee.rules.set_up.forced_bets import post_forced_bets
from holdem_referee.rules.set_up.seating import seat_players


def straddle_offers(hand: Hand) -> dict[str, int]:
    """By name, the street total of the usual straddle. One that would not lift the price is not offered."""
    offers = {}
    for index in range(len(hand.players) if hand.settings.allow_straddle else 0):
        table = seat_players(replace(hand, posts=[*hand.posts, Post(index, "straddle", None)]))
        post_forced_bets(table)
        player = table.players[index]
        if not table.violations and player.bet > hand.game.big_blind:
            offers[player.name] = player.bet
    return offers
