"""Takes from a judged hand what carries over to the next: the players, their seats and stacks, and the button."""

from typing import Final

from holdem_referee.audit.hands import AuditedHand
from holdem_referee.audit.returns import Attendance
from holdem_referee.audit.seating import Stage
from holdem_referee.histories import Tournament
from holdem_referee.histories.registry import REGISTRY
from holdem_referee.rules.profiles import SITE_PROFILES
from holdem_referee.rules.ruling import COMPLETE, VOID, Ruling
from holdem_referee.rules.set_up.button import next_hand

_MOST_HANDS_IN_A_SESSION: Final = 100_000


def players_of(hand: AuditedHand, ruling: Ruling) -> dict[str, str]:
    """From each name to what follows its player from hand to hand. It is empty if nothing does."""
    if stated := hand.record.identities:
        return {player.name: stated.get(player.name, player.name) for player in ruling.players}
    return {} if hand.record.anonymous else {player.name: player.name for player in ruling.players}


def _places_are_final(said: Tournament) -> bool:
    """A site that writes every purchase would have written a re-entry."""
    return said.re_entry is False or (said.re_entry is None and said.writes_rebuys)


def attendance_of(said: Tournament, players: dict[str, str], number: int | None, time: str | None) -> Attendance:
    placed = _placed(said, players) if _places_are_final(said) else {}
    names = {player: name for name, player in players.items()}
    return Attendance(number, time, names, placed, _bought(said, players))


def _placed(said: Tournament, players: dict[str, str]) -> dict[str, int]:
    return {players.get(name, name): place for name, place in said.places.items()} if said.places else {}


def _bought(said: Tournament, players: dict[str, str]) -> list[str]:
    return [players.get(name, name) for name in said.bought] if said.bought else []


def seating_of(
    hand: AuditedHand, ruling: Ruling, players: dict[str, str], format: str, number: int | None
) -> tuple[object, ...]:
    """The fields of a `Seating`, in plain tuples."""
    ends, units, game = _final_stacks(hand, ruling, format), ruling.hand.chip.units, ruling.hand.game
    seats = {}
    for index, one in enumerate(ruling.hand.players):
        seats[players[one.name]] = one.seat, one.name, None if one.stack is None else one.stack * units, ends.get(index)
    stage = None
    if said := hand.record.tournament:
        blinds = game.small_blind * units, game.big_blind * units
        kind = game.variant.name, game.betting
        unseen = False if said.rebuys is False else None if said.writes_rebuys else True
        placed = {} if said.re_entry or (said.id and _places_are_final(said)) else _placed(said, players)
        stage = Stage(said.id, said.round, said.level, kind, blinds, _bought(said, players), unseen, placed)
    profile, settings, restarted = ruling.hand.profile, ruling.hand.settings, hand.record.restarted
    redeal = None
    if ruling.status == VOID:
        again = next_hand(ruling)
        # A button that was the mistake has been ruled on already. Sites differ on moving it after they cancel a hand.
        restarted = restarted or again != ruling.positions
        redeal = again.button if again and format == "json" and profile not in SITE_PROFILES else 0
    button = profile, settings.button_rule, settings.button_advances, settings.allow_buy_button, restarted
    renumbered = hand.record.seats_renumbered
    counts = not REGISTRY[format].ids_unique and (number or 0) < _MOST_HANDS_IN_A_SESSION
    positions, antes = tuple(ruling.positions), game.ante > 0
    time = hand.record.time
    return number, counts, time, antes, positions, button, seats, renumbered, stage and tuple(stage), redeal


def _final_stacks(hand: AuditedHand, ruling: Ruling, format: str) -> dict[int, int]:
    """By index into the players, and only where the record leaves no doubt."""
    claim, units = ruling.hand.claimed, ruling.hand.chip.units
    if hand.ends_early or not ruling.betting_over:
        return {}
    paid = claim is not None and bool(claim.won)
    # A record with a place for winnings, and none in it, stops before the pot is pushed.
    ends = dict(claim.final_stacks) if claim and (paid or claim.won is None) else {}
    if (
        len(ends) < len(ruling.players)
        and ruling.status in (COMPLETE, VOID)
        and hand.outcome in ("clean", "incomplete")
    ):
        # A site's record with no result hides the rake, which comes out of the winner's stack.
        rake_known = paid or format == "json"
        for index, player in enumerate(ruling.players):
            if player.behind is not None and (rake_known or not player.won):
                ends.setdefault(index, (player.behind + player.won) * units)
    # These players' chips may change between hands, though it still tells that they had none.
    if names := hand.record.cashed_out | hand.record.newcomers | hand.record.restacked:
        ends = {index: stack for index, stack in ends.items() if not stack or ruling.players[index].name not in names}
    return ends
