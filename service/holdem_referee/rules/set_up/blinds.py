"""The blinds as a record has them, checked against those that were due."""

from holdem_referee.rules.hand import Game, Post
from holdem_referee.rules.player import Player
from holdem_referee.rules.ruling import CORRECTED, STANDS
from holdem_referee.rules.table import Table


def posters(table: Table, posts: list[Post], small: Player | None, big: Player) -> tuple[Player | None, Player]:
    """Who really posted. A blind that is missing from the record stays with the player who owed it."""
    smalls = [table.players[post.player] for post in posts if post.type == "small_blind"]
    bigs = [table.players[post.player] for post in posts if post.type == "big_blind"]
    if bigs and big not in bigs:
        big = bigs[0]
    if smalls and small not in smalls:
        small = smalls[0]
    return None if small is big else small, big


def post_recorded_blinds(table: Table, posts: list[Post], small: Player | None, big: Player) -> None:
    """`small` and `big` are the players who were due to post."""
    game = table.game
    sizes = {"small_blind": game.small_blind, "big_blind": game.big_blind}
    if game.bomb_pot:
        sizes = dict.fromkeys(sizes, 0)
    due = [(kind, player) for kind, player in zip(sizes, (small, big), strict=True) if player]
    actual = [(post.type, table.players[post.player]) for post in posts]
    missing = any(blind not in actual and sizes[blind[0]] and blind[1].stack for blind in due)
    if missing or len(set(actual)) < len(actual) or any(blind not in due for blind in actual):
        rule = position_rule(game, len(table.ring))
        offender = next((player for kind, player in actual if (kind, player) not in due), None)
        table.breach(rule, STANDS, offender, due=_told(due), actual=_told(actual))
    for post, (kind, player) in zip(posts, actual, strict=True):
        owed = min(sizes[kind], player.stack)
        if post.amount is not None and min(post.amount, player.stack) != owed:
            table.breach("blinds.amount", STANDS, player, blind=_spoken(kind), amount=post.amount, due=owed)
            table.post(player, kind, post.amount)
        else:
            post_as_stated(table, player, kind, post.amount, owed)


def position_rule(game: Game, players: int) -> str:
    """The rule that says who posts."""
    if game.button_blind:
        return "blinds.button"
    return "blinds.heads-up" if players == 2 else "blinds.position"


def are_as_due(table: Table, posts: list[Post], small: Player | None, big: Player) -> bool:
    """Whether the record is the two blinds in order and in full, as most are."""
    game, players = table.game, table.players
    if len(posts) != 2 or game.bomb_pot:
        return False
    first, second = posts[0], posts[1]
    return (
        first.type == "small_blind"
        and first.amount == game.small_blind
        and players[first.player] is small
        and second.type == "big_blind"
        and second.amount == game.big_blind
        and players[second.player] is big
    )


def post_as_stated(table: Table, player: Player, kind: str, stated: int | None, default: int) -> int:
    """Take a recorded post, and return what was paid. Only a default may be more than the player has."""
    if stated is None:
        return table.post(player, kind, default)
    if stated > player.stack:
        table.breach("wager.stack/post", CORRECTED, player, amount=stated, due=player.stack)
    return table.post(player, kind, stated)


def _told(blinds: list[tuple[str, Player]]) -> str:
    return " and ".join(f"{player.name} ({_spoken(kind)})" for kind, player in blinds)


def _spoken(kind: str) -> str:
    return kind.replace("_", " ")
