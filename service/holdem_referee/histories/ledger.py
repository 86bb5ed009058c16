"""The record's own sums: what it says each player put in. They are added up here, and judged by the referee."""

from holdem_referee.histories.transcript import ParsedAction, Seat, Transcript
from holdem_referee.rules.hand import PREFLOP


class Ledger:
    """Starts with the posts. By a player's index, `put_in` is all that they paid and `bets` the current street's."""

    def __init__(self, hand: Transcript) -> None:
        self._hand = hand
        self._street: int | None = PREFLOP
        self.put_in = [0] * len(hand.players)
        self.bets = self.put_in.copy()
        self._dead = self.put_in.copy()
        self.leader = hand.players[0]  # who bet the most
        self.uncalled = 0  # by how much they are ahead of all the others
        self.total = 0
        self.pot = 0  # the total, less what is uncalled
        for post in hand.posts:
            index, kind, size = post.player.index, post.kind, post.amount
            if kind == "ante":
                if hand.stakes.big_blind_ante:
                    self._dead[index] += size
            elif kind == "dead":
                self._dead[index] += size
            else:
                if kind == "straddle":
                    size -= self.bets[index]
                self.bets[index] += size
            self.put_in[index] += size

    def enter(self, action: ParsedAction) -> int:
        """The chips that it adds."""
        if action.street != self._street and action.street is not None:
            self._street = action.street
            self.bets = [0] * len(self.bets)
        index = action.player.index
        added = (action.added or 0) if action.amount is None else action.amount - self.bets[index]
        self.bets[index] += added
        self.put_in[index] += added
        return added

    def is_all_in(self, player: Seat) -> bool:
        paid = self.put_in[player.index]
        return (player.stack is not None and paid >= player.stack) or 0 < self._hand.stakes.cap <= paid

    def close(self) -> None:
        """After the last action, works out the totals."""
        staked = self.put_in
        if any(self._dead):
            staked = [paid - dead for paid, dead in zip(self.put_in, self._dead, strict=True)]
        ordered = sorted(staked)
        self.leader, self.uncalled = self._hand.players[staked.index(ordered[-1])], ordered[-1] - ordered[-2]
        self.total = sum(self.put_in) + self._hand.stakes.house_chips
        self.pot = self.total - self.uncalled
