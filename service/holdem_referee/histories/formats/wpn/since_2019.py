"""`Hand #`: much like PokerStars, without the colons. With no showdown, only the summary says who won."""

import re
from typing import Final

from holdem_referee.histories.formats.wpn.network import Network
from holdem_referee.histories.ledger import Ledger
from holdem_referee.histories.localised import MONEY, money
from holdem_referee.histories.records import Assumption, Record
from holdem_referee.histories.text.phrases import CARDS, COUNT, NAME, PLAIN_AMOUNT, TIME, Phrases, nothing
from holdem_referee.histories.text.reader import LineReader, adds, posts
from holdem_referee.histories.transcript import Seat, Transcript
from holdem_referee.rules.hand import PREFLOP

SIDE_POT_RETURNED: Final = Assumption(
    "side-pot-returned",
    "WPN returns a side pot that nobody contests with the uncalled bet, and sums up only the others' chips in it.",
)

_ALL_IN: Final = r"( and is all-in|)"
_POSTED: Final = rf"{MONEY}(?: and is all-in|)"
_HEADER: Final = (
    r"(?:Game )?Hand #(\d{1,20}) - (?:.{0,200}?Tournament #(\d{1,20}) - )?([^()]{1,40}?) ?\(([^()]{1,30})\) - "
    rf"(?:Level {COUNT} )?\(?({MONEY}/{MONEY})[^-]{{0,40}}- {TIME}.*"
)
_RESULT: Final = re.compile(
    rf"(?:\([a-z ]+\) )*(?:did not show|(?:showed|mucked) {CARDS})(?: and (?:won|collected) {MONEY})?"
)
_WHOLE_LINE: Final = re.compile(r"Seat .* won \S*\d\.\d\d$")


class Since2019(Network):
    plain_seat = re.compile(rf"Seat {COUNT}: (.{{1,100}}) \(\$?{PLAIN_AMOUNT}\)")

    def __init__(self, text: str, record: Record) -> None:
        super().__init__(text, record, _PLAYERS, _TABLE)
        self.collected = False
        self.reshuffles = False
        self.won_uncollected: tuple[Seat, int] | None = None  # the summary's figure for the owner of an uncalled bet

    def header(
        self,
        number: str,
        event: str | None,
        game: str,
        limit: str,
        level: int | None,
        stakes: str,
        small: int,
        big: int,
        time: str,
    ) -> None:
        self.record.id = number
        self.reshuffles = game.endswith(" Reshuffle")
        # All-in or Fold is no limit with fewer choices.
        self.set_game(game.removesuffix(" Reshuffle"), limit if limit.startswith(("Pot", "Fix")) else "No Limit")
        self.set_blinds(small, big)
        self.note_currency(stakes)
        self.set_time(time)
        if event:
            self.in_tournament(event, level)

    def names_table(self, name: str, button: int) -> None:
        record, name = self.record, name.removeprefix("Table ").strip("'")
        record.table = f"{record.tournament.id} {name}" if record.tournament else name
        record.fast_fold, self.hand.button = name.startswith("Blitz"), button

    def deals_run(self, street: str, run: str | None, board: str) -> None:
        self.deals(street, board, int(run or 1) - 1)

    def restates_run(self, run: str | None, board: str) -> None:
        self.restates_board(board, int(run or 1) - 1)

    def collects(self, player: Seat, won: int) -> None:
        self.collected = True
        self.pay(player, won)

    def sums_up_seat(self, text: str) -> None:
        player, said = self.owner(text)
        if not (self.summing_up and player):
            self.read_unknown(f"Seat: {text}", None, text)
        elif result := _RESULT.match(said):
            held, won = result.groups()
            if held:
                self.holds(player, held)
            if won and not self.collected:
                self.pay(player, money(won))
            elif won and player in self.hand.result.returned and len(self.hand.boards) == 1:
                self.sums_up_last_bettor(player, money(won))
            elif won and len(self.hand.boards) < 2:
                # Over several boards the summary's figures are not the sums collected.
                self.restate_winnings(player, money(won))

    def sums_up_last_bettor(self, player: Seat, won: int) -> None:
        if won > self.hand.result.won.get(player, 0) and not self.won_uncollected:
            self.won_uncollected = player, won
        else:
            self.restate_winnings(player, won)

    def finish(self) -> Transcript:
        hand = super().finish()
        for action in hand.actions if self.reshuffles else []:
            if action.word == "fold" and action.street == PREFLOP:
                # These cards go back into the deck, and may be dealt again.
                action.player.cards = []
        if self.won_uncollected and hand.result.ended and not hand.cancelled:
            self._part_side_pot_from_return(*self.won_uncollected)
        return hand

    def _part_side_pot_from_return(self, player: Seat, won: int) -> None:
        """The player is paid the same either way, and the referee still checks each figure."""
        result, ledger = self.hand.result, Ledger(self.hand)
        for action in self.hand.actions:
            ledger.enter(action)
        ledger.close()
        side_pot, from_others = result.returned[player] - ledger.uncalled, won - result.won.get(player, 0)
        if player is ledger.leader and from_others < side_pot <= 2 * from_others:
            result.returned[player] = ledger.uncalled
            result.total_pot = (result.total_pot or 0) + side_pot - from_others
            self.pay(player, side_pot)
            self.assume(SIDE_POT_RETURNED)
        else:
            self.restate_winnings(player, won)

    def is_whole(self, last_line: str, lines: list[str]) -> bool:
        return _WHOLE_LINE.match(last_line) is not None

    def has_ended(self) -> bool:
        result = self.hand.result
        return result.total_pot is not None and (bool(result.payments) or not result.total_pot)


_PLAYERS: Final = Phrases(
    {
        "folds": LineReader.folds,
        "checks": LineReader.checks,
        rf"calls {MONEY}{_ALL_IN}": adds("call"),
        rf"bets {MONEY}{_ALL_IN}": adds("bet"),
        rf"raises {MONEY} to {MONEY}{_ALL_IN}": LineReader.raises_by_and_to,
        rf"posts (?:the )?ante {_POSTED}": posts("ante"),
        rf"posts the small blind {_POSTED}": posts("small_blind"),
        rf"posts the big blind {_POSTED}": posts("big_blind"),
        rf"posts dead {_POSTED}": posts("both_blinds"),
        rf"posts {_POSTED}": posts("live"),
        rf"(?:posts (?:the )?straddle|straddles?) {_POSTED}": posts("straddle"),
        rf"caps? {_POSTED}": Network.reaches_cap,
        rf"collected {MONEY} from (?:main |side )?pot[-\d ]*": Since2019.collects,
        rf"shows {CARDS}(?: \(.*\))?": LineReader.shows,
        rf"mucks(?: hand)?(?: {CARDS})?": LineReader.mucks,
        "does not show": nothing,
        "sits out|waits for big blind": Network.sits_out,
    }
)
_TABLE: Final = Phrases(
    {
        rf"Seat {COUNT}: (.{{1,100}}) \({MONEY}\)(?: is sitting out)?": LineReader.lists_seat,
        r"Seat \d{1,2}: .+ folded on the [\w-]+(?: and did not bet)?": nothing,
        r"Seat \d{1,2}: .+ will be allowed to play after the button": nothing,
        r"Seat \d{1,2}: (.+)": Since2019.sums_up_seat,
        rf"(?:Main|Side) pot ?(?:\(\d+\))?(?: \d)? {MONEY}(?: \| .*)?": nothing,
        r"\*\*\* HOLE CARDS \*\*\*": LineReader.starts_deal,
        r"\*\*\* (FLOP|TURN|RIVER)(?: ([1-4]))? \*\*\* (\[.*\])": Since2019.deals_run,
        r"\*\*\* (?:SHOW DOWN(?: \d)?|RUN IT \w+(?: TIMES)?) \*\*\*": nothing,
        r"\*\*\* SUMMARY \*\*\*": LineReader.starts_summary,
        rf"Dealt to {NAME} {CARDS}": LineReader.deals_to,
        rf"Uncalled bet \({MONEY}\) returned to (.+)": LineReader.returns_to,
        rf"Total pot {MONEY}(?: \| Rake {MONEY})?(?: \| JP Fee {MONEY})?": Network.states_pot,
        rf"Board(?: ([1-4]))? {CARDS}": Since2019.restates_run,
        _HEADER: Since2019.header,
        rf"(.+?) \d{{1,2}}-max (?:\(Play Money\) )?Seat #{COUNT} is the button": Since2019.names_table,
    }
)
