"""Replays a hand from the seating to the payout."""

from dataclasses import replace
from typing import Final

from holdem_referee.cards.notation import UNKNOWN
from holdem_referee.rules import privacy
from holdem_referee.rules.actions import judge_actions, not_judged
from holdem_referee.rules.hand import PREFLOP, RIVER, Action, Hand, Positions
from holdem_referee.rules.ruling import (
    COMPLETE,
    ILLEGAL,
    IN_PROGRESS,
    STOPPED,
    Next,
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
from holdem_referee.rules.table import Table
from holdem_referee.rules.wording import VIOLATIONS

_RULES: Final = [key.partition("/")[0] for key in VIOLATIONS]


def replay(hand: Hand, *, with_options: bool = False, viewer: int | None = None) -> Ruling:
    """Rule on a hand. A broken rule is a value in the ruling; only a record that contradicts itself raises.

    `with_options` keeps what each player could have done. `viewer` leaves out the cards that one has not seen.
    """
    table, positions, boards = _judge(hand, with_options)
    if viewer is not None:
        table, boards = _before_last_mistakes(table, boards)
    ruling = Ruling(hand, table.players, table.ring, positions, boards)
    _gather_pots(table, ruling)
    if viewer is not None:
        privacy.keep_face_down(table, ruling.pots, boards)
        privacy.hide_unseen_cards(table, viewer)
    _settle(table, ruling)
    if hand.claimed and ruling.status == COMPLETE:
        ruling.discrepancies = claims.discrepancies(table, hand.claimed, ruling.pots)
    elif hand.claimed and ruling.next and ruling.showdown and viewer is None:  # a claim would give the winner away
        ruling.discrepancies = claims.impossible_payouts(table, hand.claimed, ruling.pots, ruling.showdown)
    _write_down(table, ruling)
    return ruling


def _judge(hand: Hand, with_options: bool) -> tuple[Table, Positions, list[list[str]]]:
    table, positions, boards = _play(hand, hand.actions, with_options)
    if hand.stop_at_violation and table.violations and table.violations[0].action is None:
        # A fault in the cards shows only once it is known which streets were reached.
        set_up = [violation for violation in table.violations if violation.action is None]
        table, positions, boards = _play(hand, [], with_options)
        table.violations, table.payable = set_up, False
    for action in hand.actions[len(table.actions) :]:
        table.actions.append(not_judged(table.players[action.player], action))
    return table, positions, boards


def _before_last_mistakes(table: Table, boards: list[list[str]]) -> tuple[Table, list[list[str]]]:
    """A refused move may be dropped and made again. If it would reveal anything, go back, and keep only its verdict."""
    hand, accepted = table.hand, privacy.accepted_actions(table)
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


def _play(hand: Hand, actions: list[Action], with_options: bool) -> tuple[Table, Positions, list[list[str]]]:
    table = seat_players(hand)
    if hand.previous:
        button.check_button(table, hand.previous)
    positions = post_forced_bets(table)
    deal.deal_hole_cards(table)
    if not judge_actions(table, actions, with_options):
        table.payable = False
    table.index = None
    if table.violations and any(len(player.cards) != 2 and not player.folded for player in table.ring):
        table.payable = False
    boards = deal.deal_boards(table, RIVER if showdown.is_showdown(table) else table.street)
    if table.violations:
        table.violations.sort(key=_occurrence)
        for violation in table.violations:
            if violation.action is not None:
                table.actions[violation.action].verdict = ILLEGAL
    return table, positions, boards


def _occurrence(violation: Violation) -> tuple[int, int]:
    return (-1, _RULES.index(violation.rule)) if violation.action is None else (violation.action, 0)


def _gather_pots(table: Table, ruling: Ruling) -> None:
    ruling.uncalled, ruling.showdown, ruling.next, ruling.discrepancies = None, None, None, []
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

    if not table.payable:
        ruling.status = STOPPED
        return
    if not table.betting_over:
        ruling.next = _next_action(table, ruling.boards[0])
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
    ruling.violations, ruling.notes = table.violations, table.notes
    ruling.rules_applied_silently = table.rules_applied_silently


def _next_action(table: Table, board: list[str]) -> Next:
    player = table.turns.due
    untouched = table.street > PREFLOP and not table.turns.held and all(other.faced < 0 for other in table.ring)
    waiting_for = "board" if untouched and UNKNOWN in deal.street_cards(board, table.street) else "action"
    return Next(waiting_for, table.street, player, table.options(player))
