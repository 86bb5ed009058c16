"""Straddles: who may post one, how large, and what it does to the first round."""

from holdem_referee.rules.player import Player
from holdem_referee.rules.ruling import CORRECTED, STANDS
from holdem_referee.rules.set_up.blinds import post_as_stated
from holdem_referee.rules.table import Table


class LastBlind:
    """The big blind, or the last straddle over it. The action starts on its left."""

    __slots__ = ("amount", "player", "raise_size")

    def __init__(self, player: Player, amount: int, raise_size: int) -> None:
        self.player = player
        self.amount = amount
        self.raise_size = raise_size


def post_live(table: Table, player: Player, stated: int | None, last: LastBlind) -> None:
    """A live post that lifts the price is a straddle by another name. A small blind beside it does not make it one."""
    chips = table.game.big_blind if stated is None else stated
    small_blind = sum(post.amount for post in table.posts if post.player is player and post.type == "small_blind")
    if player.bet - small_blind + min(chips, player.stack) > last.amount:
        post_straddle(table, player, player.bet + chips, last)
    else:
        post_as_stated(table, player, "live", stated, chips)


def post_straddle(table: Table, player: Player, stated: int | None, last: LastBlind) -> None:
    """A straddle's amount is the player's whole bet, so a blind that they posted counts towards it."""
    if not player.stack:
        return
    full, all_in = 2 * last.amount, player.bet + player.stack
    amount = min(full if stated is None else stated, all_in)
    least = last.amount if table.settings.short_straddle else full
    left = table.ring[(last.player.place + 1) % len(table.ring)]
    needs_position = table.settings.straddle_from != "any" and player is not left
    on_button = player.seat == table.hand.button
    if not table.settings.allow_straddle or table.game.bomb_pot:
        table.breach("straddle.allowed", STANDS, player, amount=amount)
    elif len(table.ring) == 2 and not table.settings.heads_up_straddle:
        table.breach("straddle.allowed/heads-up", STANDS, player, amount=amount)
    elif needs_position and not on_button and not _may_restraddle(table, player, last):
        table.breach("straddle.position", STANDS, player, amount=amount, due=left.name)
    elif needs_position and on_button and not _button_may_straddle(table):
        table.breach("straddle.position/limit", STANDS, player, amount=amount)
    elif amount < min(least, all_in):
        table.breach("straddle.amount", STANDS, player, amount=amount, due=least)
    elif stated is not None and stated > all_in:
        table.breach("wager.stack/post", CORRECTED, player, amount=stated, due=all_in)
    table.post(player, "straddle", amount - player.bet)
    if amount >= full:
        added = amount if table.settings.straddle_raise == "double" else amount - last.amount
        last.raise_size = max(last.raise_size, added)
    last.player = player
    last.amount = max(last.amount, amount)


def _may_restraddle(table: Table, player: Player, last: LastBlind) -> bool:
    straddled = any(post.type == "straddle" for post in table.posts)
    return table.settings.restraddle_anywhere and straddled and player is not last.player


def _button_may_straddle(table: Table) -> bool:
    return table.settings.button_straddle_in_limit or table.game.betting != "fixed_limit"
