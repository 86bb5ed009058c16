"""Who is to act in a betting round."""

from holdem_referee.rules.player import Player
from holdem_referee.rules.rounds.early import HeldAction, MissedTurn


class TurnOrder:
    __slots__ = ("held", "missed", "queue", "skipped")

    def __init__(self, queue: list[Player]) -> None:
        self.queue = queue  # those with a turn to come, the next one first, apart from the skipped
        self.skipped: list[Player] = []  # passed over by an action out of turn: each may act at any time
        self.missed: dict[Player, MissedTurn] = {}  # for each of those
        self.held: dict[Player, HeldAction] = {}  # in the order of the record

    @property
    def due(self) -> Player:
        """The player whom the dealer would ask, while the round is open."""
        return (self.skipped or self.queue)[0]

    def in_turn(self, player: Player) -> bool:
        return player in self.queue[:1] or player in self.skipped

    def has_turn(self, player: Player) -> bool:
        return player in self.queue or player in self.skipped

    def acted(self, player: Player) -> None:
        """The turn moves on to the player's left, unless they were only catching up."""
        if player in self.skipped:
            self.skipped.remove(player)
        else:
            passed = self.queue.index(player)
            self.skipped += self.queue[:passed]
            del self.queue[: passed + 1]

    def wagered(self, player: Player, with_chips: list[Player]) -> None:
        """After a bet or raise, every other player with chips is to act, from the left."""
        if player.stack:
            own = with_chips.index(player)
            self.queue = with_chips[own + 1 :] + with_chips[:own]
        else:
            self.queue = clockwise(with_chips, player.place)
        for skipped in self.skipped:
            self.queue.remove(skipped)

    def resume(self, player: Player, also_skipped: list[Player], with_chips: list[Player]) -> None:
        """A skipped player's wager has freed the early action, so those between the two are skipped no longer."""
        self.skipped = [other for other in self.skipped if other not in also_skipped]
        self.wagered(player, with_chips)

    def owes_again(self, player: Player, aggressor: Player, ring: list[Player]) -> None:
        """A skipped player has had their own turn, and has another to come against the early wager."""
        self.queue = [other for other in clockwise(ring, aggressor.place) if other is player or other in self.queue]

    def killed(self, player: Player) -> None:
        """The player has no turn any more, and nobody is passed over."""
        for waiting in (self.queue, self.skipped):
            if player in waiting:
                waiting.remove(player)


def clockwise(players: list[Player], after: int) -> list[Player]:
    """`players`, which are in order of place, starting left of the place `after`."""
    first = 0
    for player in players:
        if player.place > after:
            break
        first += 1
    return players[first:] + players[:first]
