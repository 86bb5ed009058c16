"""What one hand's record says of its tournament, set against the play: places, bounties and the level."""

from collections.abc import Iterator
from itertools import combinations

from holdem_referee.audit.findings import Break
from holdem_referee.documents.house import Level
from holdem_referee.histories import Bounty, Tournament
from holdem_referee.money import CENT, to_text
from holdem_referee.reporting.words import counted, listed, ordinal
from holdem_referee.rules.knockouts import Knockout, knockouts
from holdem_referee.rules.ruling import Ruling


def tournament_breaks(said: Tournament, ruling: Ruling, levels: tuple[Level, ...], *, clean: bool) -> Iterator[Break]:
    """Who is out is certain only in a clean hand."""
    if levels:
        yield from _level(said.level, ruling, levels)
    if clean and (said.places or said.bounties):
        out = {knockout.player.name: knockout for knockout in knockouts(ruling)}
        alive = [player.name for player in ruling.ring if player.name not in out and player.behind is not None]
        yield from _places(said.places, out, alive)
        yield from _bounties(said, out, alive)


def _level(number: int | None, ruling: Ruling, levels: tuple[Level, ...]) -> Iterator[Break]:
    game, units = ruling.hand.game, ruling.hand.chip.units
    small, big, ante = game.small_blind * units, game.big_blind * units, (game.ante or game.big_blind_ante) * units
    if not 0 < number <= len(levels) if number else big > levels[-1].big_blind:
        blinds = _stakes(Level(small, big, ante))
        yield Break("levels", None, f"The blinds are {blinds}, past the house's last level, so they were not checked.")
        return
    due = [levels[number - 1]] if number else levels
    if not any(level in ((small, big, ante), (small, big, None)) for level in due):
        wanted = f"the house's level {number} is {_stakes(due[0])}" if number else "the house has no such level"
        yield Break("levels", None, f"The blinds are {_stakes(Level(small, big, ante))}; {wanted}.")


def _stakes(level: Level) -> str:
    ante = f" with an ante of {to_text(level.ante)}" if level.ante else ""
    return f"{to_text(level.small_blind)}/{to_text(level.big_blind)}{ante}"


def _places(places: dict[str, int], out: dict[str, Knockout], alive: list[str]) -> Iterator[Break]:
    told = {name: f"{name} is given {ordinal(place)} place" for name, place in places.items()}
    # When a tournament ends early, as a satellite does, all who have chips are placed, above those who have none.
    ends = all(name in places for name in alive)
    for name in alive:
        if places.get(name, 1) > 1 and not ends:
            yield Break("places", name, f"{told[name]}, but has chips left.")
    placed_out = [name for name in out if name in places]
    for name in placed_out:
        if places[name] <= len(alive):
            yield Break(
                "places", name, f"{told[name]}, but {counted(len(alive), 'player')} at the table had chips left."
            )
    for higher, lower in combinations(placed_out, 2):
        level = out[higher].rank == out[lower].rank
        if places[higher] != places[lower] if level else places[higher] >= places[lower]:
            order = f"{told[higher]} and {lower} {ordinal(places[lower])}"
            truth = "they began the hand with equal stacks" if level else f"{higher} began the hand with more chips"
            yield Break("places", higher, f"{order}, but {truth}.")


def _bounties(said: Tournament, out: dict[str, Knockout], alive: list[str]) -> Iterator[Break]:
    for bounty in said.bounties:
        yield from _earned(bounty, out, alive)
    for victim, head in said.heads.items():
        if paid := [bounty for bounty in said.bounties if bounty.knocked_out == victim]:
            total = sum(bounty.cash + bounty.to_own_head for bounty in paid)
            # Shares are rounded to the cent.
            slack = (sum(len(bounty.winners) for bounty in paid) - 1) * CENT
            if abs(total - head) > slack:
                message = f"The bounty on {victim} was {to_text(head)}, but {to_text(total)} is paid for it."
                yield Break("bounties", paid[0].winners[0], message)


def _earned(bounty: Bounty, out: dict[str, Knockout], alive: list[str]) -> Iterator[Break]:
    victim = bounty.knocked_out
    if victim is not None and victim not in out and victim not in alive:
        return
    earned = [player.name for name, knockout in out.items() if victim in (name, None) for player in knockout.by]
    truth = f"the knockout went to {listed(list(dict.fromkeys(earned)))}" if earned else "there was no such knockout"
    for winner in bounty.winners:
        # The champion collects the bounty on their own head.
        if winner not in earned and not (alive == [winner] and victim in (winner, None)):
            yield Break(
                "bounties", winner, f"{winner} is paid a bounty{f' for {victim}' if victim else ''}, but {truth}."
            )
