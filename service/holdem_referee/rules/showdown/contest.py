"""The showdown: who shows when, what each hand is worth, who may muck, and what is still awaited."""

from bisect import bisect

from holdem_referee.cards.notation import UNKNOWN
from holdem_referee.cards.variants import Variant
from holdem_referee.rules.hand import BOARD_SIZES, RIVER
from holdem_referee.rules.player import Player
from holdem_referee.rules.ruling import Next, Pot, ShowdownHand
from holdem_referee.rules.table import Table


def is_showdown(table: Table) -> bool:
    return table.betting_over and table.hands_in > 1 and not table.void


def someone_all_in(table: Table) -> bool:
    return len(table.with_chips) < table.hands_in


def must_table(table: Table) -> bool:
    return table.settings.all_in_hands_shown and table.hands_in > 1 and someone_all_in(table)


def is_face_up(table: Table, player: Player) -> bool:
    """Whether the hand is on the table at the showdown, by a recorded show or because no show is awaited."""
    if player.tabled:
        return True
    live = not player.folded and player.mucked is None and not player.face_down
    return live and is_showdown(table) and (table.settings.auto_show or must_table(table))


def clockwise_order(table: Table) -> list[Player]:
    """From the last player to bet or raise in the last round played, or else from the button's left."""
    first = table.aggressor.place if table.aggressor and not table.aggressor.folded else 0
    return [player for player in table.ring[first:] + table.ring[:first] if not player.folded]


def showdown_hands(table: Table, pots: list[Pot], boards: list[list[str]]) -> list[ShowdownHand]:
    order = clockwise_order(table)
    if table.settings.side_pot_shows_first and len(pots) > 1:
        order = _side_pots_first(order, pots)
    hands: list[ShowdownHand] = []
    may_hide = not must_table(table)
    for player in order:
        hand = _ranked(table.game.variant, player, player.known and is_face_up(table, player), boards)
        hand.may_muck = may_hide and bool(hands) and _is_beaten(hand, hands, pots)
        hands.append(hand)
    return hands


def _side_pots_first(order: list[Player], pots: list[Pot]) -> list[Player]:
    return sorted(order, key=lambda player: -sum([player in pot.eligible for pot in pots]))


def awaited(table: Table, hands: list[ShowdownHand], pots: list[Pot], boards: list[list[str]]) -> Next | None:
    """What the contested pots wait for, or None if they can be paid."""
    live = [hand for hand in hands if hand.player.mucked is None]
    if len(live) < 2 or not pots:
        return None
    if missing := [board.index(UNKNOWN) for board in boards if UNKNOWN in board]:
        return Next("board", bisect(BOARD_SIZES, min(missing)))
    for hand in live:
        if not hand.shown and not hand.player.face_down:
            player = hand.player
            turned_over = is_face_up(table, player) or (player.showed and not player.exposed)
            return Next("hole_cards" if turned_over else "show", RIVER, player)
    return None


def _ranked(variant: Variant, player: Player, shown: bool, boards: list[list[str]]) -> ShowdownHand:
    hand, cards = ShowdownHand(player, shown, [], []), player.cards
    for board in boards:
        known = variant.can_rank(cards, board)
        hand.strengths.append(variant.strength(cards, board) if known else None)
        hand.lows.append(variant.low(cards, board) if known and variant.has_low else 0)
    return hand


def _is_beaten(hand: ShowdownHand, earlier: list[ShowdownHand], pots: list[Pot]) -> bool:
    """Beaten by an earlier hand that was not mucked, in every contested pot that it is in and on every board."""
    rivals = [other for other in earlier if other.player.mucked is None]
    for pot in pots:
        for board in range(len(hand.strengths)):
            if len(pot.eligible) > 1 and can_win(hand, rivals, pot, board):
                return False
    return True


def can_win(hand: ShowdownHand, rivals: list[ShowdownHand], pot: Pot, board: int) -> bool:
    """Whether the hand is in the pot, and is not known to lose all of it on this board to `rivals`."""
    if hand.player not in pot.eligible:
        return False
    return can_win_high(hand, rivals, pot, board) or 0 < hand.lows[board] >= best_low(rivals, pot, board)


def can_win_high(hand: ShowdownHand, rivals: list[ShowdownHand], pot: Pot, board: int) -> bool:
    own = hand.strengths[board]
    if own is not None:
        for rival in rivals:
            if (rival.strengths[board] or 0) > own and rival.player in pot.eligible:
                return False
    return True


def best_low(hands: list[ShowdownHand], pot: Pot, board: int) -> int:
    return max([hand.lows[board] for hand in hands if hand.player in pot.eligible], default=0)
