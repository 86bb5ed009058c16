"""Whether the word and the size of a bet or raise were right, and what it does to the chips."""

from holdem_referee.rules.betting.calls import call_due, match, stated_total
from holdem_referee.rules.hand import IRREGULARITY, Action, ContradictionError
from holdem_referee.rules.player import Player
from holdem_referee.rules.rounds.limits import AFTER_SKIP, SKIPPED_CHOICES
from holdem_referee.rules.ruling import CORRECTED, STANDS
from holdem_referee.rules.table import Table
from holdem_referee.rules.wording import spoken


def wager(table: Table, player: Player, action: Action) -> str | None:
    """Returns the word as ruled, or None if the player has still to size it."""
    limit, word, price = table.limit, action.word, table.price(player)
    stated = action.amount if action.added is None else stated_total(table, player, action)
    table.must_wager = None
    if action.declared and (stated := _size_declared(table, player, action)) is None:
        return None
    if word == "all_in" and stated is not None and player.reserve is None:
        _reveal_stack(table, player, stated)
    all_in = player.bet + player.stack
    if stated is None:
        stated = all_in if word == "all_in" else min(limit.span(player, table.pot)[0], all_in)
    if stated > all_in or (word == "all_in" and stated != all_in):
        return _not_their_stack(table, player, word, stated)
    if word == "all_in" and stated <= limit.bet:
        return match(table, player, stated)
    if stated <= price:
        return _no_raise(table, player, word, stated)
    if not table.answerable(player):
        table.note("raise.unanswerable", table.index, player, amount=stated, call=price)
        return match(table, player, call_due(table, player) if table.hand.remedy else stated)
    if _breaks_limit(table, player, stated):
        return _mend(table, player, stated) if table.hand.remedy else lift(table, player, stated, illegal=True)
    if word == "bet" and limit.bet:
        table.breach("bet.facing-bet", CORRECTED, player, amount=stated, bet=limit.bet)
    elif word == "raise" and not limit.bet:
        table.breach("raise.no-bet", CORRECTED, player, amount=stated)
    return lift(table, player, stated, illegal=False)


def _size_declared(table: Table, player: Player, action: Action) -> int | None:
    """ "Pot" is the largest wager, except in no limit. There, and with no size at all, it is at least the smallest."""
    smallest, largest = table.limit.span(player, table.pot)
    all_in, options = player.bet + player.stack, table.options(player)
    if action.declared == "pot" and table.game.betting != "no_limit":
        return min(largest, all_in)
    if not (options and options.wager):
        return min(smallest, all_in)
    sized_later = options.minimum != options.maximum and _sizes_it_next(table, player)
    table.must_wager = player
    if action.declared == "pot":
        table.breach("wager.declared", CORRECTED, player, wager=options.wager, due=options.minimum)
    else:
        table.note("wager.declared", table.index, player, wager=options.wager, due=options.minimum)
    if sized_later:
        return None
    table.must_wager = None
    return options.minimum


def _sizes_it_next(table: Table, player: Player) -> bool:
    """Whether the table waits for the size: the record ends here, or goes on with the same player."""
    index, actions = len(table.actions), table.hand.actions
    if table.index != index or table.turns.skipped or table.turns.due is not player:
        return False
    if index + 1 == len(actions):
        return True
    then = actions[index + 1]
    bets_on = then.word not in ("show", IRREGULARITY) and not then.reason and not then.floor
    return then.player == actions[index].player and bets_on and table.street_of(then) == table.street


def hold_to_word(table: Table, player: Player, action: Action) -> Action:
    """A player who has declared a wager and then checks, calls or folds has made the smallest."""
    word, least = "raise" if table.limit.bet else "bet", table.limit.span(player, table.pot)[0]
    table.breach("wager.declared/bound", CORRECTED, player, wager=word, act=spoken(action.word), due=least)
    return Action(action.player, word, least)


def lift(table: Table, player: Player, to: int, illegal: bool) -> str:
    limit = table.limit
    word = "raise" if limit.bet else "bet"
    table.before_wager = limit.state(), table.aggressor
    limit.wager(to, illegal, len(table.with_chips))
    table.put_in(player, to - player.bet)
    table.aggressor = player
    if table.overruled_bets:
        table.overruled_bets = set()  # it is this wager that the others answer
    return word


def _not_their_stack(table: Table, player: Player, word: str, stated: int) -> str:
    all_in = player.bet + player.stack
    found_behind = word == "all_in" and player.bet < stated < all_in and not player.reserve
    key = "wager.stack/behind" if found_behind else "wager.stack/all-in" if word == "all_in" else "wager.stack"
    table.breach(key, CORRECTED, player, amount=stated, most=all_in, due=all_in, behind=all_in - stated)
    if found_behind and (chosen := table.chosen()):
        table.reword(f"wager.stack/{chosen}", player, due=all_in, behind=all_in - stated)
        if chosen == "chip_out":
            table.violations[-1].effect = STANDS
            player.stack, player.reserve = stated - player.bet, all_in - stated
            table.found_behind.append(player)
            return wager(table, player, Action(0, word, stated)) or word
    if table.hand.remedy:
        violation = table.violations[-1]
        as_reported = violation.remedy, violation.choices
        ruled = _mend(table, player, stated, meant=all_in)
        if found_behind and not player.stack:
            violation.remedy, violation.choices = as_reported  # no limit or bar cut it, so the last chip is in question
        return ruled
    lifts = all_in > table.limit.bet and table.answerable(player)
    ruled = lift(table, player, all_in, illegal=False) if lifts else match(table, player, all_in)
    _overrule(table, player, stated)
    return ruled


def _no_raise(table: Table, player: Player, word: str, stated: int) -> str:
    """A wager that is not above the bet."""
    due = call_due(table, player)
    ruled = "call" if due > player.bet else "check"
    table.breach(
        "raise.minimum/no-raise", CORRECTED, player, amount=stated, bet=table.price(player), ruled=ruled, due=due
    )
    if table.hand.remedy and word != "bet":
        return _mend(table, player, stated)  # to say "raise" binds the player to one
    _overrule(table, player, stated)
    return match(table, player, due)


def _breaks_limit(table: Table, player: Player, to: int) -> bool:
    limit, effect = table.limit, CORRECTED if table.hand.remedy else STANDS
    smallest, largest = limit.span(player, table.pot)
    if key := limit.barred(player):
        table.breach(key, effect, player, amount=to, faced=player.faced, call=limit.bet)
        if key == AFTER_SKIP:
            table.violations[-1].choices = SKIPPED_CHOICES
    elif to > largest:
        table.breach(limit.size_rule(too_large=True), effect, player, amount=to, due=largest)
    elif to >= smallest:
        return False
    elif to == player.bet + player.stack:
        table.rules_applied_silently.add("raise.reopen")
        return False
    elif to >= table.cover(player):
        table.rules_applied_silently.add("wager.covering")
        return False
    else:
        due = min(smallest, player.bet + player.stack)
        table.breach(limit.size_rule(too_large=False), effect, player, amount=to, due=due)
    return True


def _mend(table: Table, player: Player, stated: int, meant: int | None = None) -> str:
    """Play the legal wager that is nearest to the one meant, or a call if the player may not raise."""
    options, skipped = table.options(player), table.limit.barred(player) == AFTER_SKIP
    if options and options.wager:
        size = max(meant or stated, options.minimum)
        word = lift(table, player, min(size, options.maximum or size), illegal=False)
    else:
        word = match(table, player, call_due(table, player))
    _overrule(table, player, stated)
    table.tell_remedy(player, word, min(stated, meant or stated))
    if skipped:
        table.add_to_remedy("dead hand", player)
    table.violations[-1].choices = SKIPPED_CHOICES if skipped else ()
    return word


def _overrule(table: Table, player: Player, stated: int) -> None:
    table.overruled_totals[player] = stated
    table.overruled_bets.add(stated)


def _reveal_stack(table: Table, player: Player, all_in: int) -> None:
    if all_in <= player.bet:
        text = table.hand.chip.text
        raise ContradictionError(
            ("actions", table.index or 0),
            f"{player.name} already had {text(player.bet)} in on this street, so an all-in for {text(all_in)}"
            " adds nothing. Give their stack instead.",
        )
    # An all-in that reaches a cap says nothing of the chips above it.
    if all_in < player.bet + player.stack:
        player.stack = all_in - player.bet
        player.reserve = 0
