"""Rules on an irregularity, and carries the ruling out."""

from typing import Final

from holdem_referee.cards.notation import UNKNOWN
from holdem_referee.rules.betting import dead_hands, held
from holdem_referee.rules.hand import IRREGULARITY, NOBODY, STREETS, Entrant, Irregularity
from holdem_referee.rules.irregularities.steps import step_for
from holdem_referee.rules.irregularities.substantial import substantial_action
from holdem_referee.rules.irregularities.wording import BUT_UNCALLED, GOES_ON, KINDS, STEPS, SUBSTANTIAL, WON
from holdem_referee.rules.player import Player
from holdem_referee.rules.ruling import DEAD_HAND, VOID, Decision, RuledAction, Violation
from holdem_referee.rules.showdown.pots import uncalled_chips
from holdem_referee.rules.table import Show, Table

# The faults that the referee finds by itself, each with the irregularity that it is.
_FOUND: Final = {
    "deck.unique": "fouled_deck",
    "button.moves": "misplaced_button",
    "deal.order": "wrong_seat",
    "deal.hole-cards": "wrong_card_count",
    "deck.short": "foreign_card",
}
IN_ONE_HAND: Final = ("deal.hole-cards", "deck.short")  # faults that end with the hand that has them
_FACE_DOWN: Final = frozenset(
    ("wrong_card_count", "wrong_seat", "misplaced_button", "foreign_card", "fouled_deck", "voided")
)


def report(table: Table, player: Player, entry: Irregularity) -> RuledAction:
    """An irregularity that the record has. It takes nobody's turn."""
    stack = player.stack
    decision = _decide(table, entry, player)
    row = RuledAction(player, table.street, IRREGULARITY, table.pot)
    if decision.outcome == DEAD_HAND and player.stack > stack:
        row.handled().returned = player.stack - stack
    return row


def drop_reported(table: Table) -> None:
    """A fault in the cards or the button is no violation where the record itself reports it."""
    reported = [one for one in table.decisions if one.action is not None]

    def is_reported(violation: Violation) -> bool:
        kind = _FOUND.get(violation.rule)
        if kind == "foreign_card" and not (table.void or (violation.player and violation.player.folded)):
            return False  # it was to be taken out, and is still in play
        return any(
            one.kind == kind and (kind != "wrong_card_count" or one.player is violation.player) for one in reported
        )

    table.violations = [violation for violation in table.violations if not is_reported(violation)]


def decide_found(table: Table, rules: tuple[str, ...]) -> None:
    """Rule on the faults of these rules as if they had been noticed after the last action."""
    for violation in [one for rule in rules for one in table.violations if one.rule == rule]:
        violation.late_remedy = None
        if table.void:
            violation.remedy = next(one.remedy for one in table.decisions if one.outcome == VOID)
            continue
        concerned = violation.player if violation.rule in IN_ONE_HAND else None
        entry = Irregularity(NOBODY, _FOUND[violation.rule])
        violation.remedy = _decide(table, entry, concerned or nobody()).remedy
        if concerned and not (concerned.folded or table.void):
            foreign = table.game.variant.foreign(concerned.cards)
            concerned.cards = [UNKNOWN if card in foreign else card for card in concerned.cards]
        if table.turns.held and not table.void:
            held.play_held(table, False)
            table.index = None
        if not table.betting_over:
            table.move_on()


def nobody() -> Player:
    """Stands in where an irregularity concerns no player. It has no name, and no place in the hand."""
    return Player(Entrant("", 0), None, 0)


def _decide(table: Table, entry: Irregularity, player: Player) -> Decision:
    substantial = substantial_action(table)
    step = step_for(table, entry, player, substantial)
    (rule, happened), (outcome, remedy) = KINDS[entry.kind], STEPS[step]
    words = {"name": player.name, "street": STREETS[entry.street or 0], "but": ""}
    reason = f": {entry.reason.rstrip('.')}" if entry.reason else ""
    seen = [] if entry.kind in _FACE_DOWN else entry.cards or []
    if step == "keeps-card":
        seen = seen or (player.cards[entry.card - 1 : entry.card] if entry.card else [])
        table.shows.append(Show(player, [card for card in seen if card in player.cards and card != UNKNOWN], [], 0))
    elif step == "button-card":
        player.cards = [*player.cards, UNKNOWN][: table.game.variant.hole_cards]
    elif outcome == VOID:
        _void(table)
    elif outcome == DEAD_HAND and (returned := _kill(table, player)):
        words["but"] = BUT_UNCALLED.format(chips=table.hand.chip.text(returned))
    live = [one.name for one in table.ring if not one.folded and one.mucked is None]
    if len(live) == 1:
        remedy, words["winner"] = remedy.replace(GOES_ON, WON), live[0]
    decision = Decision(
        rule,
        entry.kind,
        table.index,
        player if player.name else None,
        entry.street,
        substantial,
        step,
        outcome,
        [card for card in seen if card != UNKNOWN],
        f"{happened.format_map(words)}{reason}. {SUBSTANTIAL[substantial]}",
        remedy.format_map(words),
    )
    table.decisions.append(decision)
    return decision


def _kill(table: Table, player: Player) -> int:
    """Returns the chips that go back to the dead hand: at once, or because the betting ends with it."""
    stack = player.stack
    dead_hands.declare_dead(table, player, table.settings.dead_hand_refund)
    top, excess = uncalled_chips(table)
    ends = table.betting_over or table.nothing_to_decide()
    return player.stack - stack + (excess if ends and top is player else 0)


def _void(table: Table) -> None:
    table.void = table.betting_over = True
    table.pot = 0
    for player in table.ring:
        player.stack += player.staked + player.dead
        player.bet = player.staked = player.dead = player.forfeit = 0
