"""What the network's two layouts share: fees beside a pot that is after rake, and tables with a cap."""

from holdem_referee.histories.records import Habit
from holdem_referee.histories.sites.localised import money
from holdem_referee.histories.sites.reader import SiteReader
from holdem_referee.histories.transcript.telling import Move

UNWRITTEN_CAP = Habit("unwritten-cap", "The table's cap is not stated, so it is all that the first to reach it put in.")


class Network(SiteReader):
    def pot(self, total: str, rake: str | None, jackpot: str | None) -> None:
        hand = self.hand
        hand.jackpot = money(jackpot) if jackpot else None
        hand.rake = money(rake or "0") + (hand.jackpot or 0)
        hand.total_pot = money(total) + hand.rake

    def reach_cap(self, player: str, added: str) -> None:
        hand = self.hand
        hand.moves.append(Move(player, "all_in", self.street, added=money(added)))
        if "cap" in hand.game:
            return
        paid = sum(post.amount for post in hand.posts if post.player == player)
        paid += sum(move.added or 0 for move in hand.moves if move.player == player)
        if paid < (hand.seats[player].stack or 0):
            hand.game["cap"] = paid
            hand.assume(UNWRITTEN_CAP)

    def return_to(self, size: str, player: str) -> None:
        self.give_back(player, size)
