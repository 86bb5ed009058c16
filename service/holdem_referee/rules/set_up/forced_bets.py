"""Everything that goes in before the cards, in order, and the first round that it sets up."""

from holdem_referee.rules.hand import Positions, Post
from holdem_referee.rules.player import Player
from holdem_referee.rules.rounds.limits import FixedLimit, NoLimit, PotLimit
from holdem_referee.rules.rounds.turn_order import clockwise
from holdem_referee.rules.set_up import antes, blinds
from holdem_referee.rules.set_up.button import placed
from holdem_referee.rules.set_up.seating import blinds_due
from holdem_referee.rules.set_up.straddles import LastBlind, post_live, post_straddle
from holdem_referee.rules.table import Table


def post_forced_bets(table: Table) -> Positions:
    """Post the antes, blinds and extra posts, and open the first round. Returns the positions as posted."""
    hand, game = table.hand, table.game
    recorded_antes, recorded_blinds, extra_posts = [], [], []
    for post in hand.posts:
        if post.type == "ante":
            recorded_antes.append(post)
        elif post.type in ("small_blind", "big_blind"):
            recorded_blinds.append(post)
        else:
            extra_posts.append(post)
    small_due, big_due = small, big = blinds_due(table)
    as_due = blinds.are_as_due(table, recorded_blinds, small, big)
    if recorded_blinds and not as_due:
        small, big = blinds.posters(table, recorded_blinds, small, big)

    table_ante = game.big_blind_ante and not recorded_antes
    if recorded_antes:
        antes.post_recorded_antes(table, recorded_antes, big)
    elif game.ante:
        antes.post_antes(table)
    if table_ante and table.settings.big_blind_ante_first:
        antes.post_big_blind_ante(table, big)
    # An ante may have left a player too little for the blind that the record gives them.
    if recorded_blinds and not (as_due and small and small.stack >= game.small_blind and big.stack >= game.big_blind):
        blinds.post_recorded_blinds(table, recorded_blinds, small_due, big_due)
    elif not game.bomb_pot:
        if small:
            table.post(small, "small_blind", game.small_blind)
        table.post(big, "big_blind", game.big_blind)
    if table_ante and not table.settings.big_blind_ante_first:
        antes.post_big_blind_ante(table, big)

    last, raise_size = big, max(game.big_blind, game.min_bet)
    if extra_posts:
        last, raise_size = _post_extras(table, extra_posts, LastBlind(big, game.big_blind, raise_size))

    if game.bomb_pot:
        _skip_first_round(table)
    else:
        table.open_round(clockwise(table.with_chips, last.place), _first_limit(table, small, big, raise_size))
    return placed(table, small, big)


def _post_extras(table: Table, posts: list[Post], last: LastBlind) -> tuple[Player, int]:
    """Straddles, and live and dead posts. Returns who has the last blind, and what a full raise then adds."""
    for post in posts:
        player = table.players[post.player]
        if post.type == "straddle":
            post_straddle(table, player, post.amount, last)
        elif post.type == "live":
            post_live(table, player, post.amount, last)
        elif post.type == "dead":
            antes.make_dead(player, blinds.post_as_stated(table, player, "dead", post.amount, table.game.small_blind))
    return last.player, last.raise_size


def _first_limit(table: Table, small: Player | None, big: Player, raise_size: int) -> NoLimit:
    game, settings = table.game, table.settings
    price = game.big_blind  # a short big blind does not lower it
    for post in table.posts:
        if post.player.bet > price:
            price = post.player.bet
    if game.betting == "no_limit":
        return NoLimit(price, raise_size)
    if game.betting == "fixed_limit":
        return FixedLimit(price, game.small_bet, settings, len(table.with_chips))
    counted: list[tuple[Player | None, int]] = []
    if settings.pot_limit_blinds != "posted":
        rounded_up = settings.pot_limit_blinds == "big" and game.small_blind
        counted = [(small, game.big_blind if rounded_up else game.small_blind), (big, game.big_blind)]
    uncounted = 0 if settings.pot_limit_antes else sum(post.amount for post in table.posts if post.type == "ante")
    return PotLimit(price, raise_size, counted, uncounted, big if settings.pot_limit_blinds == "big" else None)


def _skip_first_round(table: Table) -> None:
    # With no round to play them in, blinds that were posted all the same are dead money.
    for player in table.ring:
        antes.make_dead(player, player.bet)
        player.bet = 0
    table.open_round(table.with_chips.copy(), NoLimit(0, table.game.min_bet))
    table.streets[0].first_to_act = None
    if not table.betting_over:
        table.next_round()
