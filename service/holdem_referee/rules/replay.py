"""Replays a hand from the seating to the payout."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Final

from holdem_referee.cards.notation import UNKNOWN
from holdem_referee.rules import privacy
from holdem_referee.rules.actions import actor, judge_actions, not_judged
from holdem_referee.rules.betting import floor, skipped
from holdem_referee.rules.hand import BOARD_SIZES, PREFLOP, RIVER, Action, Hand, Positions
from holdem_referee.rules.irregularities import deciding, stub
from holdem_referee.rules.irregularities.substantial import settle_remedies
from holdem_referee.rules.ruling import (
    COMPLETE,
    ILLEGAL,
    IN_PROGRESS,
    STOPPED,
    VOID,
    Next,
    RuledAction,
    Ruling,
    Street,
    Violation,
)
from holdem_referee.rules.set_up import button, deal
from holdem_referee.rules.set_up.forced_bets import post_forced_bets
from holdem_referee.rules.set_up.seating import seat_players
from holdem_referee.rules.showdown import claims, pots
from holdem_referee.rules.showdown import contest as showdown
from holdem_referee.rules.showdown.awards import award_pots
from holdem_referee.rules.showdown.rake import take_rake
from holdem_referee.rules.showdown.unsettled import Unsettled
from holdem_referee.rules.table import Table
from holdem_referee.rules.wording import REMEDIES, VIOLATIONS

_RULES: Final = [key.partition("/")[0] for key in VIOLATIONS]


def replay(hand: Hand, *, with_options: bool = False, viewer: int | None = None) -> Ruling:
    """Rule on a hand. A broken rule is a value in the ruling; only a record that contradicts itself raises.

    `with_options` keeps what each player could have done. `viewer` leaves out the cards that one has not seen.
    """
    table, positions, boards = _judge(hand, with_options)
    if viewer is not None:
        table, boards = _before_last_mistakes(hand, table, boards)
    return _rule(hand, table, positions, boards, viewer)


def replay_together(hands: list[Hand]) -> list[Ruling]:
    """`replay` of each. A few dozen are quicker together, as each stage's code stays in the processor's cache."""
    tables = [_seat(hand, hand.deck) for hand in hands]
    positions = [post_forced_bets(table) for table in tables]
    for table in tables:
        _bet(table, table.hand.actions, False)
    boards = [_close(table) for table in tables]
    return [
        # With a deck or a mistake, one play of the hand may not be enough.
        replay(hand) if hand.deck or table.violations or not table.payable else _rule(hand, table, placed, dealt, None)
        for hand, table, placed, dealt in zip(hands, tables, positions, boards, strict=True)
    ]


def replay_views(hand: Hand, *, with_options: bool = False) -> Iterator[Ruling]:
    """The house's ruling, the spectator's and then each player's, from one replay.

    They share their players, so each must be used before the next is asked for.
    """
    table, positions, boards = _judge(hand, with_options)
    unsettled = Unsettled(table)
    yield _rule(hand, table, positions, boards, None)
    unsettled.restore()
    table, boards = _before_last_mistakes(hand, table, boards)
    unsettled = Unsettled(table)
    for viewer in range(privacy.SPECTATOR, len(hand.players)):
        yield _rule(hand, table, positions, boards, viewer)
        unsettled.restore()


def _rule(hand: Hand, table: Table, positions: Positions, boards: list[list[str]], viewer: int | None) -> Ruling:
    if len(boards) > len(hand.boards):  # `runs` added some
        hand = replace(hand, boards=table.hand.boards)
    ruling = Ruling(hand, table.players, table.ring, positions, boards)
    _gather_pots(table, ruling)
    if viewer is not None:
        privacy.keep_face_down(table, ruling.pots, boards, _awaits_runs(table))
        privacy.hide_unseen_cards(table, viewer)
    _settle(table, ruling)
    if hand.claimed and ruling.status == COMPLETE:
        ruling.discrepancies = claims.discrepancies(table, hand.claimed, ruling.pots)
    elif hand.claimed and ruling.status == VOID:
        ruling.discrepancies = claims.not_refunded(table, hand.claimed)
    elif hand.claimed and ruling.next and ruling.showdown and viewer is None:  # a claim would give the winner away
        ruling.discrepancies = claims.impossible_payouts(table, hand.claimed, ruling.pots, ruling.showdown)
    _write_down(table, ruling)
    return ruling


def _judge(hand: Hand, with_options: bool) -> tuple[Table, Positions, list[list[str]]]:
    table, positions, boards = _play(hand, hand.actions, with_options, hand.deck)
    if table.decisions and hand.deck:
        # What an error does to the deck is known only once it has been ruled on.
        deck, exposed = stub.as_played(table)
        table, positions, boards = _play(hand, hand.actions, with_options, deck)
        for decision in table.decisions:
            if decision.action is not None and not decision.cards:
                decision.cards = exposed.get(decision.action, [])
    if hand.stop_at_violation and table.violations and table.violations[0].action is None:
        # A fault in the cards shows only once it is known which streets were reached.
        set_up = [violation for violation in table.violations if violation.action is None]
        table, positions, boards = _play(hand, [], with_options, table.deck)
        table.violations, table.payable = set_up, False
    elif hand.stop_at_violation and table.violations and table.violations[0].rule == "floor.choice":
        # That a choice was not offered shows only once its action has been played.
        refused, index = table.violations[0], table.violations[0].action or 0
        table, positions, boards = _play(hand, hand.actions[:index], with_options, table.deck)
        refused.effect, refused.player = VOID, actor(table, hand.actions[index])
        table.actions.append(RuledAction(refused.player, table.street, hand.actions[index].word, table.pot))
        table.violations, table.payable, table.actions[index].verdict = [refused], False, ILLEGAL
    for action in hand.actions[len(table.actions) :]:
        table.actions.append(not_judged(actor(table, action), action))
    return table, positions, boards


def _before_last_mistakes(hand: Hand, table: Table, boards: list[list[str]]) -> tuple[Table, list[list[str]]]:
    """A refused move may be dropped and made again. If it would reveal anything, go back, and keep only its verdict."""
    accepted = privacy.accepted_actions(table)
    if accepted == len(hand.actions) or hand.stop_at_violation:  # there, a mistake is void
        return table, boards
    before, _, boards_before = _judge(replace(hand, actions=hand.actions[:accepted]), False)
    if privacy.progress(before) == privacy.progress(table):
        return table, boards
    set_up = [violation for violation in before.violations if violation.action is None]
    before.violations = set_up + [violation for violation in table.violations if violation.action is not None]
    before.actions, before.notes = table.actions, table.notes
    if hand.remedy and not before.betting_over:
        before.payable = False  # the floor has moved on, so that turn must not be offered again
    return before, boards_before


def _play(
    hand: Hand, actions: list[Action], with_options: bool, deck: list[str]
) -> tuple[Table, Positions, list[list[str]]]:
    table = _seat(hand, deck)
    positions = post_forced_bets(table)
    _bet(table, actions, with_options)
    return table, positions, _close(table)


def _seat(hand: Hand, deck: list[str]) -> Table:
    table = seat_players(hand)
    table.deck = deck
    if hand.previous:
        button.check_button(table, hand.previous)
    return table


def _bet(table: Table, actions: list[Action], with_options: bool) -> None:
    deal.deal_hole_cards(table)
    if not judge_actions(table, actions, with_options):
        table.payable = False
    table.index = None


def _close(table: Table) -> list[list[str]]:
    """Deals the boards, and puts the findings in order."""
    if table.unheeded:
        floor.refuse_unheeded(table)
    if table.game.variant.short_deck:
        deal.find_foreign_cards(
            table, RIVER if showdown.is_showdown(table) and not _awaits_runs(table) else table.street
        )
    if table.violations:
        _decide_faults(table, ("button.moves", "deal.order", *deciding.IN_ONE_HAND))
        if any(one.rule in deciding.IN_ONE_HAND and one.player and not one.player.folded for one in table.violations):
            table.payable = table.payable and table.hand.remedy
    boards = _run_out(table) if showdown.is_showdown(table) else deal.deal_boards(table, table.street)
    if table.decisions and not table.void:
        deal.check_seen_in_the_stub(table)
    if table.violations:
        _decide_faults(table, ("deck.unique",))
        if table.void:
            boards = [board[: BOARD_SIZES[table.street]] for board in boards[: 2 if table.game.double_board else 1]]
        settle_remedies(table)
        table.violations.sort(key=_occurrence)
        for violation in table.violations:
            if violation.action is not None:
                table.actions[violation.action].verdict = ILLEGAL
    return boards


def _decide_faults(table: Table, rules: tuple[str, ...]) -> None:
    if table.decisions:
        deciding.drop_reported(table)
    if table.hand.remedy:
        deciding.decide_found(table, rules)


def _run_out(table: Table) -> list[list[str]]:
    hand = table.hand
    if _awaits_runs(table):
        [board] = deal.deal_boards(table, table.street)
        return [board + [UNKNOWN] * (BOARD_SIZES[RIVER] - len(board))]
    if hand.runs and len(hand.boards) < hand.runs and table.street < RIVER:
        table.hand = replace(hand, boards=[*hand.boards, *([] for _ in range(hand.runs - 1))])
    return deal.deal_boards(table, RIVER)


def _awaits_runs(table: Table) -> bool:
    """Whether a showdown has cards to come, and its players have still to say how many times they are dealt."""
    hand, settings = table.hand, table.settings
    if not (settings.ask_runs and settings.allow_run_twice) or hand.runs or len(hand.boards) > 1:
        return False
    return table.street < RIVER and sum(not player.folded and player.mucked is None for player in table.ring) > 1


def _occurrence(violation: Violation) -> tuple[int, int]:
    return (-1, _RULES.index(violation.rule)) if violation.action is None else (violation.action, 0)


def _gather_pots(table: Table, ruling: Ruling) -> None:
    ruling.uncalled, ruling.showdown, ruling.next, ruling.discrepancies = None, None, None, []
    if table.void:
        ruling.pots = []
        return
    if table.betting_over:
        ruling.uncalled = pots.return_uncalled(table)
        for player in table.ring:
            player.bet = 0
    table.streets[-1].pot = table.pot
    ruling.pots = pots.build_pots(table)


def _settle(table: Table, ruling: Ruling) -> None:
    if showdown.is_showdown(table):
        for _ in range(table.street, RIVER):
            table.streets.append(Street(None, table.pot))
        ruling.showdown = showdown.showdown_hands(table, ruling.pots, ruling.boards)

    if table.void and not (table.hand.stop_at_violation and table.violations):
        ruling.status = VOID
        return
    if not table.payable or table.void:
        ruling.status = STOPPED
        return
    if not table.betting_over:
        ruling.next = _next_action(table, ruling.boards)
    elif ruling.showdown and _awaits_runs(table):
        ruling.next = Next("runs", table.street + 1)
    elif ruling.showdown:
        ruling.next = showdown.awaited(table, ruling.showdown, ruling.pots, ruling.boards)
    ruling.status = IN_PROGRESS if ruling.next else COMPLETE
    if not ruling.next:
        take_rake(table, ruling.pots)
        award_pots(table, ruling.pots, ruling.showdown)


def _write_down(table: Table, ruling: Ruling) -> None:
    ruling.posts, ruling.actions, ruling.streets = table.posts, table.actions, table.streets
    ruling.pot, ruling.betting_over = table.pot, table.betting_over
    ruling.current_bet = 0 if table.betting_over else table.limit.bet
    ruling.violations, ruling.notes, ruling.decisions = table.violations, table.notes, table.decisions
    ruling.rules_applied_silently = table.rules_applied_silently
    if ruling.status == VOID:
        ruling.violations = [_in_a_void_hand(table, violation) for violation in table.violations]


def _in_a_void_hand(table: Table, violation: Violation) -> Violation:
    """A copy, since a view that goes back before a last mistake may not know that the hand is void."""
    if violation.rule == "hand.void" or any(one.remedy == violation.remedy for one in table.decisions):
        return violation
    return replace(violation, remedy=REMEDIES["void"], choices=())


def _next_action(table: Table, boards: list[list[str]]) -> Next:
    player = table.turns.due
    untouched = table.street > PREFLOP and not table.turns.held and all(other.faced < 0 for other in table.ring)
    undealt = untouched and any(UNKNOWN in deal.street_cards(board, table.street) for board in boards)
    waiting_for = "board" if undealt else "action"
    options, own_turn = skipped.both_options(table, player) if table.turns.skipped else (table.options(player), None)
    return Next(waiting_for, table.street, player, options, own_turn)
