"""The words of a case's script. Each is played by whoever is next, and an all-in cuts the stack to fit it."""

from collections.abc import Callable
from random import Random

from holdem_referee.conformance.draft import Draft, require
from holdem_referee.conformance.protocol import Json
from holdem_referee.conformance.referee import FLOP, PREFLOP, RIVER, STREETS
from holdem_referee.conformance.spots import Spot


class ScriptPlayer(Draft):
    """A draft in which the players outside `playing` fold at their first turn."""

    def __init__(self, rng: Random, table: Json, playing: set[str]) -> None:
        super().__init__(table)
        self.rng = rng
        self._playing = playing
        self._full_raise_to = 0  # over the last bet or raise that was not an all-in

    def play(self, script: str) -> None:
        self._clear_the_way()
        for word in script.split():
            if not (self.over and word in ("down", "round", "folds")):
                self._dispatch(word)
            self._clear_the_way()

    def _clear_the_way(self) -> None:
        while not self.over and self.spot.player.name not in self._playing and self.spot.call:
            self.fold()

    def _dispatch(self, word: str) -> None:
        spot, rng = self.spot, self.rng
        match word:
            case "any":
                self._reach(rng.choice([PREFLOP, PREFLOP, FLOP, rng.randint(FLOP, RIVER)]))
            case "later":
                self._reach(rng.choice([FLOP, rng.randint(FLOP, RIVER)]))
            case "flop" | "turn" | "river":
                self._reach(STREETS.index(word))
            case "call":
                self.stay()
            case "fold" | "open-fold":
                require(bool(spot.call) == (word == "fold"))
                self.fold()
            case "give-up":
                self.give_up()
            case "min" | "raise" | "big":
                to = self._size(word)
                self._full_raise_to = 2 * to - spot.bet
                self.wager(to)
            case "at-random":
                self._at_random()
            case "cap" | "below-cap":
                allowed = self.table.settings.max_raises + (spot.street > PREFLOP) - (word == "below-cap")
                self._repeat("min", lambda now: now.wagers < allowed)
            case "folds":
                self._repeat("give-up", lambda now: True)
            case "down":
                if spot.street == PREFLOP and not spot.wagers and spot.wager and rng.random() > 0.5:
                    self.play("min")
                self._repeat("call", lambda now: True)
            case "round":
                self._repeat("call", lambda now: now.street == spot.street)
            case _ if word.startswith("to-"):
                self._repeat("call", lambda now: now.street == spot.street and not self._is(word, now))
                require(self.spot.street == spot.street)
            case "poor" | "too-short" | "nearly-broke" | "covered":
                self.cut(self._total(word, spot))
            case _:
                self.all_in(self._total(word, spot))

    def _repeat(self, word: str, condition: Callable[[Spot], bool]) -> None:
        while not self.over and condition(self.spot):
            self.play(word)

    def _is(self, word: str, spot: Spot) -> bool:
        hand, name = self.hand, spot.player.name
        answers: dict[str, bool] = {
            "to-acted": spot.acted,
            "to-option": spot.has_option,
            "to-blind": spot.bet_in > 0,
            "to-big-blind": spot.bet_in == hand["game"]["big_blind"],
            "to-poster": any(post["player"] == name for post in hand.get("posts", ())),
        }
        return answers[word]

    def _reach(self, street: int) -> None:
        """By rounds that are limped or checked, and rounds with a wager that is called."""
        while self.spot.street < street:
            if self.rng.random() > 0.5 or self.spot.player.name not in self._playing:
                self.play("min")
            self.play("round")

    def _size(self, word: str) -> int:
        smallest, largest = self.span()
        size = self.spot.size
        extra = {"min": 0, "raise": self.rng.randint(0, size), "big": self.rng.randint(size // 2 + 1, 2 * size)}[word]
        return min(smallest + extra, largest)

    def _total(self, word: str, spot: Spot) -> int:
        """The street total of an all-in."""
        rng, size = self.rng, spot.size
        if word in ("less", "poor"):
            require(spot.bet - spot.bet_in > 1)
            return rng.randint(spot.bet_in + 1, spot.bet - 1)
        if word in ("shove", "big-all-in", "nearly-broke"):
            return self._size("big" if word == "big-all-in" else "raise")
        if word == "exact":
            return spot.bet
        if word == "covered":
            return min(spot.all_in, spot.cover)
        last_full = self._full_raise_to - spot.bet
        short = dict.fromkeys(("short", "too-short"), rng.randint(1, max(size - 1, 1)))
        above = {"chip": 1, "nearly": size - 1, "full": size, "half": (size + 1) // 2, "under-half": (size - 1) // 2}
        total = spot.bet + (short | above | {"top-up": last_full, "almost": last_full - 1})[word]
        require(total > spot.bet and (word == "full" or total < spot.full[0]))
        return total

    def _at_random(self) -> None:
        """Any legal actions to the end of the hand. Some tables are wilder than others."""
        rng = self.rng
        wildness = rng.choice([0.1, 0.3, 0.5])
        while not self.over:
            spot = self.spot
            if spot.wager and rng.random() < wildness:
                smallest, largest = spot.wager
                near = rng.randint(smallest, min(largest, smallest + 2 * spot.size))
                # Many engines offer no more than an opponent can call, and the hand would end there.
                self.wager(rng.choice([smallest, near, near, largest, max(min(largest, spot.cover), smallest)]))
            elif rng.random() < (0.2 if spot.call else 0.005):
                self.fold()
            else:
                self.stay()
