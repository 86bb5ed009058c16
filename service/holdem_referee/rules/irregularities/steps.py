"""Which step the books give for each irregularity. A step is a key of `wording.STEPS`."""

from holdem_referee.rules.betting.dead_hands import can_be_killed
from holdem_referee.rules.hand import FLOP, RIVER, STREETS, ContradictionError, Irregularity
from holdem_referee.rules.irregularities.substantial import acted_on, played
from holdem_referee.rules.player import Player
from holdem_referee.rules.table import Table


def step_for(table: Table, entry: Irregularity, player: Player, substantial: bool) -> str:
    kind = entry.kind
    if kind == "voided" or table.void:
        return "voided"
    if kind == "fouled_deck":
        return "fouled"
    if kind == "exposed_card":
        return _exposed_card(table, entry, player, substantial)
    if kind == "boxed_card":
        boxed = len(entry.cards or "?") + sum(len(one.cards or "?") for one in table.decisions if one.kind == kind)
        return "misdeal" if boxed > 1 and not substantial else "scrap"
    if kind == "wrong_card_count":
        return _wrong_card_count(table, entry, player, substantial)
    if kind == "foreign_card":
        return _foreign_card(table, player, substantial)
    if kind in ("misplaced_button", "wrong_seat"):
        return "stands" if substantial else "misdeal/button" if kind == "misplaced_button" else "misdeal"
    return _on_the_board(table, entry, entry.street or FLOP)


def burn_step(table: Table, street: int, burned_none: bool, exposed: bool) -> str:
    restores = table.settings.restore_deck_order
    if acted_on(table, street):
        return "stands/board" if street == RIVER else "stands/restore" if restores else "stands/burn-one"
    if street == FLOP and burned_none and not restores:
        return "mix-three"
    return "reshuffle/burn" if street == FLOP and exposed else "restore"


def _exposed_card(table: Table, entry: Irregularity, player: Player, substantial: bool) -> str:
    each = table.game.variant.hole_cards
    if (entry.card or 0) > max(each, len(player.cards)):
        raise _contradiction(table, "card", f"A player has {each} cards.")
    if substantial:
        return "already-out" if player.folded else "keeps-card"
    if len(entry.cards or "") > 1 or any(one.kind == entry.kind for one in table.decisions):
        return "misdeal"
    if entry.card is None and (player.place < 2 or table.hand.deck):
        raise _contradiction(
            table, "card", f"Say which of {player.name}'s cards it was, from 1: the ruling turns on it."
        )
    if entry.card == 1 and player.place < 2:
        return "misdeal"
    return "already-out" if player.folded else "replace-exposed"


def _wrong_card_count(table: Table, entry: Irregularity, player: Player, substantial: bool) -> str:
    each = table.game.variant.hole_cards
    if entry.count == each:
        raise _contradiction(table, "count", f"{each} is the right number of cards.")
    count = len(entry.cards or player.cards) if entry.count is None else entry.count
    # The top card is the last player's own, so they can still be given it. Early on, that is taken to be the error.
    is_short = count == each - 1 or (count == each and not substantial)
    in_time = not substantial or table.settings.late_button_card
    if player is table.ring[-1] and is_short and in_time and not (player.folded or _has_acted(table, player)):
        return "button-card"
    return _dead_hand(table, player) if substantial else "misdeal"


def _foreign_card(table: Table, player: Player, substantial: bool) -> str:
    if table.settings.foreign_card == "fouled":
        return "fouled"
    if table.settings.foreign_card == "misdeal":
        return "scrap" if substantial else "misdeal"
    if not player.name:
        return "scrap"
    return _dead_hand(table, player) if player.folded or _has_acted(table, player) else "replace-foreign"


def _on_the_board(table: Table, entry: Irregularity, street: int) -> str:
    if table.hands_in == 1 and not acted_on(table, street):
        return "no-more-cards"
    if entry.kind == "early_card":
        finished = table.betting_over or table.street >= street
        return "stands/board" if acted_on(table, street) else "early/finished" if finished else "early"
    if street > table.street and not table.betting_over:
        detail = f"Play is in the {STREETS[table.street]} round. A {STREETS[street]} dealt now is an `early_card`."
        raise _contradiction(table, "street", detail)
    if entry.kind != "extra_board_card":
        return burn_step(table, street, entry.kind == "no_burn", bool(entry.cards))
    if street != FLOP:
        return f"extra-{STREETS[street]}"
    if acted_on(table, street + 1):
        return "stands/board"
    return "reshuffle" if (entry.count or len(entry.cards or "")) > 4 else "mix-four"


def _dead_hand(table: Table, player: Player) -> str:
    if player.folded or player.mucked is not None:
        return "already-out"
    return "dead" if can_be_killed(table, player) else "last-hand"


def _has_acted(table: Table, player: Player) -> bool:
    return any(row.player is player for row in played(table))


def _contradiction(table: Table, field: str, detail: str) -> ContradictionError:
    return ContradictionError(("actions", table.index or 0, field), detail)
