"""Sends each recorded action to the rules that judge it, and writes down the verdict."""

from holdem_referee.rules.betting import dead_hands, floor, held, skipped, turns, wagers
from holdem_referee.rules.betting.calls import stated_total
from holdem_referee.rules.betting.plays import take_turn, void
from holdem_referee.rules.hand import IRREGULARITY, NOBODY, PREFLOP, RIVER, WAGERS, Action, Irregularity
from holdem_referee.rules.irregularities.deciding import nobody, report
from holdem_referee.rules.player import NOT_ACTED, Player
from holdem_referee.rules.ruling import NOT_JUDGED, VOID, RuledAction
from holdem_referee.rules.showdown import showing
from holdem_referee.rules.table import StopError, Table
from holdem_referee.rules.wording import spoken


def judge_actions(table: Table, actions: list[Action], with_options: bool) -> bool:
    """Judge the actions in order, after any that were judged before. False if the hand had to be stopped."""
    players, ruled, remedy = table.players, table.actions, table.hand.remedy
    for action in actions:
        table.index = len(ruled)
        player = players[action.player]
        order = table.turns
        try:
            if (action.floor or action.word == IRREGULARITY) and (decided := _for_the_floor(table, action)):
                row = decided
            elif table.betting_over:
                row = _after_betting(table, player, action)
            elif action.word == "show" or (action.reason and action.word == "fold" and not player.folded):
                row = _aside(table, player, action, with_options)
            elif table.must_wager is player and action.word not in WAGERS:
                row = take_turn(table, player, wagers.hold_to_word(table, player, action), with_options)
            elif (
                not order.skipped
                and player is order.queue[0]
                and (action.street is None or action.street == table.street)
            ):
                row = take_turn(table, player, action, with_options)
            else:
                row = _out_of_order(table, player, action, with_options)
        except StopError:
            reported = table.violations and table.violations[-1].action == table.index
            row = void(table, player, action) if reported else not_judged(player, action)
            if not remedy:
                ruled.append(row)
                return False
        ruled.append(row)
        if table.unheeded:
            floor.on_early_action(table)
        if remedy and order.held and not table.void:
            held.play_held(table, with_options)
        if (not table.turns.queue or len(table.with_chips) < 2) and not table.betting_over:
            table.move_on()
    if remedy and not table.void:
        held.bind_folds(table, len(ruled) - 1)
    return True


def _for_the_floor(table: Table, action: Action) -> RuledAction | None:
    """An irregularity, or an action with a choice of the floor's. None if it is still to be played."""
    if isinstance(action, Irregularity):
        return report(table, actor(table, action), action)
    return floor.on_own_action(table, table.players[action.player], action)


def actor(table: Table, action: Action) -> Player:
    return nobody() if action.player == NOBODY else table.players[action.player]


def not_judged(player: Player, action: Action) -> RuledAction:
    row = RuledAction(player, action.street, action.word, 0)
    row.verdict = NOT_JUDGED
    return row


def _out_of_order(table: Table, player: Player, action: Action, with_options: bool) -> RuledAction:
    follows_on = table.hand.remedy and held.follows_on(table, player)
    if not turns.may_act(table, player, action):
        return void(table, player, action)
    if not follows_on and (player in table.turns.held or not table.turns.has_turn(player)):
        table.after_void = False
        return dead_hands.discard(table, player)  # only a fold can stand with no turn to come
    if table.hand.remedy:
        return held.hold(table, player, action, with_options)
    if player in table.turns.skipped:
        return skipped.catch_up(table, player, action, with_options)
    return skipped.play_behind(table, player, action, with_options)


def _aside(table: Table, player: Player, action: Action, with_options: bool) -> RuledAction:
    """A show, or a fold that the house imposed: neither waits for the player's turn."""
    options = table.options(player) if with_options else None
    if action.word == "show":
        showing.show(table, player, action)
        return RuledAction(player, table.street, action.word, table.pot, 0, options)
    row = dead_hands.kill(table, player, action.reason or "")
    row.options = options
    return row


def _after_betting(table: Table, player: Player, action: Action) -> RuledAction:
    word = action.word
    contested = table.hands_in > 1 and not player.folded
    if table.void:
        return _after_void(table, player, action)
    if word == "show":
        showing.show(table, player, action)
    elif word == "fold" and action.reason and contested and dead_hands.can_be_killed(table, player):
        return dead_hands.kill(table, player, action.reason)
    elif word == "fold" and contested and not table.settings.showdown_fold_binds:
        word = showing.say_fold(table, player)
    elif word == "muck" or (word == "fold" and contested and table.street == RIVER):
        showing.muck(table, player)
        if not (table.violations and table.violations[-1].action == table.index and player.mucked is None):
            word = "muck"
    elif any(violation.rule == "hand.over" for violation in table.violations):
        return not_judged(player, action)
    else:
        bet = player.bet
        if contested and _last_player_acts(table, player, action):
            word = "call" if player.bet > bet else "check"
        else:
            table.breach("hand.over", VOID, player, act=spoken(word))
        return RuledAction(player, table.street_of(action), word, table.pot, player.bet - bet)
    return RuledAction(player, table.street, word, table.pot)


def _after_void(table: Table, player: Player, action: Action) -> RuledAction:
    """To show or throw away the cards of a void hand does nothing. To bet on is a mistake, reported once."""
    if any(violation.rule == "hand.void" for violation in table.violations):
        return not_judged(player, action)
    if action.word not in ("show", "muck"):
        table.breach("hand.void", VOID, player, act=spoken(action.word))
    return RuledAction(player, table.street, action.word, table.pot)


def _last_player_acts(table: Table, player: Player, action: Action) -> bool:
    """The only player with chips may check for nothing, or complete a short big blind that they already cover."""
    if table.with_chips != [player]:
        return False
    if action.word in ("call", "check_or_call", "chips"):
        stated = stated_total(table, player, action)
        in_full = min(table.limit.bet, player.bet + player.stack)
        covers = stated == in_full or (bool(action.chips) and (stated or 0) > in_full)
        means_call = covers or (stated is None and action.word == "call")
        if means_call and in_full > player.bet and table.street == PREFLOP and player.faced == NOT_ACTED:
            table.put_in(player, in_full - player.bet)
            return True
        return action.word != "call" and (stated or 0) <= player.bet
    return action.word == "check"
