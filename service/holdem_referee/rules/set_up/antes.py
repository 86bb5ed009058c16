"""Antes: one from each player, and the big blind's for the table."""

from holdem_referee.rules.hand import Post
from holdem_referee.rules.player import Player
from holdem_referee.rules.ruling import CORRECTED, STANDS
from holdem_referee.rules.table import Table


def post_antes(table: Table) -> None:
    for player in table.ring:
        table.post(player, "ante", table.game.ante)


def post_big_blind_ante(table: Table, big: Player) -> None:
    make_dead(big, table.post(big, "ante", table.game.big_blind_ante))


def make_dead(player: Player, chips: int) -> None:
    """Nobody has to match these chips, and they all go in the main pot."""
    player.staked -= chips
    player.dead += chips


def post_recorded_antes(table: Table, posts: list[Post], big: Player) -> None:
    """Take the antes as the record has them, and report each player whose ante was not the one due."""
    game = table.game
    if _all_as_due(table, posts):
        post_antes(table)
        return
    recorded: dict[Player, list[int | None]] = {player: [] for player in table.ring}
    for post in posts:
        recorded[table.players[post.player]].append(post.amount)
    wrong = []
    for player, amounts in recorded.items():
        own = min(game.ante, player.stack)
        due = own + (_due_for_table(table, player.stack - own) if player is big else 0)
        if player is big and game.big_blind_ante:
            defaults = [due] if len(amounts) == 1 or not game.ante else [own, due - own]
        else:
            defaults = [min(game.ante or game.big_blind_ante, player.stack)]
        stated = _total(amounts, defaults)
        paid = table.post(player, "ante", stated)
        make_dead(player, max(paid - own, 0))
        if paid != due:
            only_own_missing = paid == due - own
            for_table = game.big_blind_ante and (not game.ante or (player is big and not only_own_missing))
            wrong.append(("ante.big-blind" if for_table else "ante.each", player, paid, due))
        elif stated > paid:
            table.breach("wager.stack/post", CORRECTED, player, amount=stated, due=paid)
    _report(table, wrong)


def _all_as_due(table: Table, posts: list[Post]) -> bool:
    """Whether the record is one plain ante from each player, as most are."""
    ante, players = table.game.ante, table.players
    paid = set()
    for post in posts:
        stack = players[post.player].stack
        if post.amount == (ante if ante < stack else stack):
            paid.add(post.player)
    return len(paid) == len(posts) == len(players) and not table.game.big_blind_ante


def _total(amounts: list[int | None], defaults: list[int]) -> int:
    """A post with no amount takes a default that no other post has stated. The last default may serve again."""
    unused = [default for default in defaults if default not in amounts] or defaults
    blanks = amounts.count(None)
    return sum(amount or 0 for amount in amounts) + sum((unused + unused[-1:] * blanks)[:blanks])


def _due_for_table(table: Table, stack: int) -> int:
    if not (table.settings.big_blind_ante_first or table.game.bomb_pot):
        stack = max(stack - table.game.big_blind, 0)
    return min(table.game.big_blind_ante, stack)


def _report(table: Table, wrong: list[tuple[str, Player, int, int]]) -> None:
    broken = set()
    for rule, player, paid, due in wrong:
        # The table's ante from the wrong seat is one mistake, though two players paid the wrong amount.
        if rule == "ante.each" or rule not in broken:
            table.breach(rule, STANDS, player, amount=paid, due=due)
        broken.add(rule)
    if "ante.each" in broken:
        # Unequal antes would otherwise close side pots and come back as uncalled chips.
        for player in table.ring:
            make_dead(player, player.staked)
