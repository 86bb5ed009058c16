"""The dealer's errors, each at the moment when it is noticed."""

from holdem_referee.scenarios.language.forms import choice, when
from holdem_referee.scenarios.play import Play

IRREGULARITIES = {
    "an exposed card": "exposed_card",
    "a boxed card": "boxed_card",
    "a wrong card count": "wrong_card_count",
    "a misplaced button": "misplaced_button",
    "a wrong seat": "wrong_seat",
    "a foreign card": "foreign_card",
    "a fouled deck": "fouled_deck",
    "an extra board card": "extra_board_card",
    "no burn": "no_burn",
    "an extra burn": "extra_burn",
    "an early card": "early_card",
}

choice("irregularity", IRREGULARITIES)


@when(
    "the dealer reports {irregularity} [for {who}] [{street}] [with {count} cards] [with {cards}]",
    example="the dealer reports an early card on the turn with 3s",
)
def reports(
    play: Play,
    irregularity: str,
    who: str | None = None,
    street: str | None = None,
    count: int | None = None,
    cards: list[str] | None = None,
) -> None:
    """The cards are those that the whole table saw."""
    _add(play, kind=irregularity, player=who, street=street, count=count, cards=cards)


@when("the dealer exposes {who}'s {ordinal} card [with {cards}]", example="the dealer exposes Bob's 2nd card")
def exposes(play: Play, who: str, ordinal: int, cards: list[str] | None = None) -> None:
    _add(play, kind="exposed_card", player=who, card=ordinal + 1, cards=cards)


@when("the house voids the hand because {reason:text}", example='the house voids the hand because "server fault"')
def voids(play: Play, reason: str) -> None:
    _add(play, kind="voided", reason=reason)


def _add(play: Play, **fields: object) -> None:
    stated = {field: value for field, value in fields.items() if value is not None}
    play.hand["actions"] = [*play.actions, {"action": "irregularity", **stated}]
