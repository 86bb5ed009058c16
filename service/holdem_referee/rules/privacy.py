"""The hand as one player, or a spectator, has seen it."""

from holdem_referee.cards.notation import UNKNOWN
from holdem_referee.rules.player import Player
from holdem_referee.rules.ruling import LEGAL, Pot
from holdem_referee.rules.showdown.contest import can_win, is_face_up, is_showdown, must_table, showdown_hands
from holdem_referee.rules.table import Show, Table
from holdem_referee.rules.wording import VEILED

SPECTATOR = -1  # in place of a player's index


def accepted_actions(table: Table) -> int:
    """How many actions there are up to the last legal one. Those after it may have been only tried."""
    return max([count for count, action in enumerate(table.actions, 1) if action.verdict == LEGAL], default=0)


def progress(table: Table) -> object:
    """While this stays the same, no card comes into sight and no pot changes hands."""
    return table.street, table.betting_over, table.void, len(table.shows), [player.mucked for player in table.ring]


def keep_face_down(table: Table, pots: list[Pot], boards: list[list[str]], awaits_runs: bool) -> None:
    """`auto_show` lets every known hand play. Of those, mark the ones that nobody would have had to turn over.

    Nobody has to before the choice of runs, even where all-in hands are tabled.
    """
    if awaits_runs:
        for player in table.ring:
            player.face_down = not player.tabled
        return
    if not (is_showdown(table) and table.settings.auto_show) or must_table(table):
        return
    live = [hand for hand in showdown_hands(table, pots, boards) if hand.player.mucked is None]
    contested = [pot for pot in pots if sum(hand.player in pot.eligible for hand in live) > 1]
    face_up = [hand for hand in live if hand.player.tabled]
    waiting = any(UNKNOWN in board for board in boards)  # for a card that may yet beat the hands that follow
    for hand in live:
        if hand not in face_up:
            hand.player.face_down = waiting or not any(
                can_win(hand, face_up, pot, board) for pot in contested for board in range(len(boards))
            )
            if not hand.player.face_down:
                face_up.append(hand)
        waiting = waiting or None in hand.strengths


def hide_unseen_cards(table: Table, viewer: int) -> None:
    """Forget the cards that the viewer has not seen, before the showdown is worked out from them.

    No award changes: a hand that is still hidden when the pots are paid is beaten, or has no rival.
    """
    own = None if viewer == SPECTATOR else table.players[viewer]
    count = table.game.variant.hole_cards
    for player in table.ring:
        if player is own or (is_face_up(table, player) and not player.tabled):
            continue
        seen = _seen(table, player, viewer)
        if sorted(seen) != sorted(player.cards):
            player.cards = (seen + [UNKNOWN] * count)[:count]
    for violation in table.violations:
        if violation.rule in VEILED:
            violation.message = VEILED[violation.rule]
            if violation.action is None:
                violation.player = None


def _seen(table: Table, player: Player, viewer: int) -> list[str]:
    if table.void or not table.shows:
        return []
    shows = [show for show in table.shows if show.player is player and (viewer in show.to or _is_public(table, show))]
    return list(dict.fromkeys(card for show in shows for card in show.cards))


def _is_public(table: Table, show: Show) -> bool:
    return show.public_from is not None and (table.betting_over or table.street >= show.public_from)
