"""Chooses a hand's chip, and counts each of its amounts in chips."""

from collections.abc import Iterator
from functools import lru_cache
from math import gcd
from typing import Final

from holdem_referee import money
from holdem_referee.documents.faults import Faults, Path
from holdem_referee.documents.values import Members
from holdem_referee.rules.hand import Action, Entrant, Post

_GAME_AMOUNTS: Final = frozenset(
    ("small_blind", "big_blind", "ante", "big_blind_ante", "min_bet", "small_bet", "big_bet", "house_chips", "cap")
)
_default_chip: Final = lru_cache(maxsize=64)(money.default_chip)


class Amounts:
    """The parts of a hand that hold amounts, which are in money units until `count_in_chips`."""

    def __init__(self, game: Members, players: list[Entrant], posts: list[Post], actions: list[Action]) -> None:
        self.game = game
        self.in_game = _GAME_AMOUNTS.intersection(game)
        self.rake: Members = {}
        if "rake" in game:
            self.rake = game["rake"] = dict(game["rake"])
        self.players = players
        self.posts = posts
        self.actions = actions

    def choose_chip(self, listed: list[int], faults: Faults) -> money.Chip:
        """The game's chip, or else the one that the finest amount needs. `listed` are those outside the game."""
        game = self.game
        for key in self.in_game:
            listed.append(game[key])
        if self.rake:
            listed += [amount for _, amount in self._of_rake()]
        big_blind: int = 0 if "small_blind" in game or game.get("button_blind") else game.get("big_blind", 0)
        divisor = gcd(big_blind // 2, *listed)
        chip: money.Chip = money.chip_of(game["chip"]) if "chip" in game else _default_chip(divisor)
        # If their divisor and the largest fit, every amount does.
        if listed and (divisor % chip.units or max(listed) >= chip.ceiling):
            for path, amount in self._placed(chip.units):
                if amount and (misfit := _misfit(amount, chip)):
                    faults.add(path, misfit)
        if big_blind % (2 * chip.units) == chip.units and not faults.within(("game", "small_blind")):
            faults.add(("game", "small_blind"), "Half the big blind is no whole number of chips. Give the small blind.")
        return chip

    def count_in_chips(self, unit: int) -> None:
        for key in self.in_game:
            self.game[key] //= unit
        for key, value in self.rake.items():
            if key in ("cap", "amount"):
                self.rake[key] = [one // unit for one in value] if isinstance(value, list) else value // unit
        for player in self.players:
            if player.stack:
                player.stack //= unit
        for post in self.posts:
            if post.amount:
                post.amount //= unit
        for action in self.actions:
            if action.amount:
                action.amount //= unit
            if action.added:
                action.added //= unit
                if action.chips:
                    action.chips = [chip // unit for chip in action.chips]

    def _placed(self, unit: int) -> Iterator[tuple[Path, int | None]]:
        for key, value in self.game.items():
            if key in _GAME_AMOUNTS:
                yield ("game", key), value
        yield from self._of_rake()
        for number, player in enumerate(self.players):
            yield ("players", number, "stack"), player.stack
        for number, post in enumerate(self.posts):
            yield ("posts", number, "amount"), post.amount
        for number, action in enumerate(self.actions):
            yield ("actions", number, "amount"), action.amount
            if action.chips:
                yield ("actions", number, "chips"), next((chip for chip in action.chips if chip % unit), action.added)
            else:
                yield ("actions", number, "added"), action.added

    def _of_rake(self) -> list[tuple[Path, int]]:
        taken = self.rake.get("amount")
        if isinstance(taken, list):
            return [(("game", "rake", "amount", pot), amount) for pot, amount in enumerate(taken)]
        return [(("game", "rake", key), self.rake[key]) for key in ("cap", "amount") if key in self.rake]


def _misfit(units: int, chip: money.Chip) -> str | None:
    if units % chip.units:
        return f"{money.to_text(units)} is not a multiple of the chip, {chip.text(1)}."
    if units >= chip.ceiling:
        return f"Too large: with a chip of {chip.text(1)}, amounts stay below {money.to_text(chip.ceiling)}."
    return None
