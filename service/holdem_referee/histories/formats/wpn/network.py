"""What the network's two layouts share: fees beside a pot that is after rake, and tables with a cap."""

from typing import Final

from holdem_referee.cards.notation import UNKNOWN
from holdem_referee.histories.localised import ENGLISH
from holdem_referee.histories.records import Assumption, Record
from holdem_referee.histories.text.phrases import Phrases
from holdem_referee.histories.text.reader import LineReader
from holdem_referee.histories.transcript import Seat

UNWRITTEN_CAP: Final = Assumption(
    "unwritten-cap", "The table's cap is not stated, so it is all that the first to reach it put in."
)

# A dash stands for the card that a player keeps back when showing the other.
_SPELLING: Final = ENGLISH | {"-": UNKNOWN}


class Network(LineReader):
    def __init__(self, text: str, record: Record, players: Phrases, table: Phrases) -> None:
        super().__init__(text, record, "wpn", players, table)
        self.spelling = _SPELLING

    def states_pot(self, total: int, rake: int | None, jackpot: int | None) -> None:
        fees = (rake or 0) + (jackpot or 0)
        self.record.jackpot, self.hand.result.rake, self.hand.result.total_pot = jackpot, fees, total + fees

    def reaches_cap(self, player: Seat, added: int) -> None:
        hand = self.hand
        self.act(player, "all_in", None, added)
        if hand.stakes.cap:
            return
        paid = hand.posted_by(player) + sum([action.added or 0 for action in hand.actions if action.player is player])
        if paid < (player.stack or 0):
            hand.stakes.cap = paid
            self.assume(UNWRITTEN_CAP)
