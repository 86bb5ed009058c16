"""What the network's two layouts share: fees beside a pot that is after rake, and tables with a cap."""

from typing import Final

from holdem_referee.cards.notation import UNKNOWN
from holdem_referee.histories import blinds
from holdem_referee.histories.localised import ENGLISH
from holdem_referee.histories.records import Assumption, Record
from holdem_referee.histories.text.phrases import Phrases
from holdem_referee.histories.text.reader import LineReader
from holdem_referee.histories.transcript import Seat

UNWRITTEN_CAP: Final = Assumption(
    "unwritten-cap", "The table's cap is not stated, so it is all that the first to reach it put in."
)
BLIND_PASSED_TO_BUTTON: Final = Assumption(
    "blind-passed-to-button",
    "On WPN, if those who are asked for a blind sit out, the button posts the big one, though only two are left.",
)

# A dash stands for the card that a player keeps back when showing the other.
_SPELLING: Final = ENGLISH | {"-": UNKNOWN}


class Network(LineReader):
    def __init__(self, text: str, record: Record, players: Phrases, table: Phrases) -> None:
        super().__init__(text, record, "wpn", players, table)
        self.spelling = _SPELLING
        self.blind_refused = False

    def sits_out(self, _: Seat) -> None:
        self.blind_refused |= len(self.hand.posts) < 2

    def settle(self) -> None:
        super().settle()
        hand = self.hand
        big = blinds.first_post(hand, "big_blind") if self.blind_refused else None
        if big and big.player.number == hand.button and len(hand.dealt_in()) == 2 < len(hand.seats):
            hand.settings += (("button_big_blind_heads_up", True),)
            self.assume(BLIND_PASSED_TO_BUTTON)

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
