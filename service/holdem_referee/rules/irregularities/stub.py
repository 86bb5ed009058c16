"""What the dealer's errors, and their remedies, do to the order of a recorded deck."""

from typing import Final

from holdem_referee.cards.notation import UNKNOWN
from holdem_referee.rules.hand import BOARD_SIZES, FLOP, TURN, Irregularity
from holdem_referee.rules.ruling import Decision
from holdem_referee.rules.table import Table

_OUT_OF_ORDER: Final = ("wrong_card_count", "wrong_seat", "foreign_card")


def as_played(table: Table) -> tuple[list[str], dict[int, list[str]]]:
    """The deck that a faultless deal would have needed to give the cards that played, with "??" where chance chose.

    Also, by action, each exposed card that the deck alone names.
    """
    reported = [one for one in table.decisions if one.action is not None]
    if any(_loses_the_order(one) for one in reported):
        return [], {}
    game = table.game
    scraps = {card for one in reported if one.kind == "boxed_card" for card in one.cards}
    if any(one.kind == "foreign_card" for one in reported):
        scraps.update(game.variant.foreign(table.hand.deck))
    deck = [card for card in table.hand.deck if card not in scraps]
    count, exposed = len(table.ring), {}
    top = game.variant.hole_cards * count
    deck += [UNKNOWN] * (top + 10 - len(deck))
    for one in reported:
        entry = table.hand.actions[one.action or 0]
        if one.step == "replace-exposed" and one.player and isinstance(entry, Irregularity):
            place = one.player.place + ((entry.card or 1) - 1) * count
            deck[place], deck[top] = deck[top], deck[place]
            exposed[one.action or 0] = [] if deck[top] == UNKNOWN else [deck[top]]
            if not game.burns_before_flop:
                del deck[top]
    for one in sorted(reported, key=lambda one: one.street or 0):
        if one.street and not game.double_board:
            _rearrange(deck, one, one.street, top)
        elif one.street and one.step != "restore":  # the record does not say which board went wrong
            burns = max(one.street - (FLOP if game.burns_before_flop else TURN), 0)
            del deck[top + 2 * BOARD_SIZES[one.street - 1] + burns :]
    return deck, exposed


def _loses_the_order(one: Decision) -> bool:
    """A card too many or too few in the deal moves every card after it, and the record does not say from where."""
    in_the_stub = one.kind == "foreign_card" and one.player is None
    return one.kind in _OUT_OF_ORDER and one.step != "button-card" and not in_the_stub


def _rearrange(deck: list[str], one: Decision, street: int, dealt: int) -> None:
    burn = dealt + BOARD_SIZES[street - 1] + street - FLOP
    end = burn + 1 + BOARD_SIZES[street] - BOARD_SIZES[street - 1]  # where the next street's burn is
    if one.step in ("early", "early/finished", "reshuffle"):
        _forget(deck, burn + 1, len(deck))
    elif one.step == "reshuffle/burn":
        _forget(deck, burn, len(deck))
    elif one.step == "mix-three":
        _forget(deck, burn, end)
    elif one.step == "mix-four":
        _forget(deck, burn + 1, end + 1)
    elif one.kind == "extra_board_card" and street <= TURN:
        _forget(deck, end if street == TURN else burn + 1, len(deck))
    elif one.step.startswith("stands") and one.kind == "no_burn":
        deck.insert(burn, deck.pop(end - 1) if one.step == "stands/restore" else UNKNOWN)
    elif one.step.startswith("stands") and one.kind == "extra_burn":
        second_burn = deck.pop(burn + 1)
        deck.insert(end if one.step == "stands/restore" else len(deck), second_burn)


def _forget(deck: list[str], start: int, end: int) -> None:
    deck[start:end] = [UNKNOWN] * (end - start)
