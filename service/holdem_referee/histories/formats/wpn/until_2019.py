"""`Game started at:`. Every figure is the chips added, and the betting structure is not named."""

import re
from typing import Final

from holdem_referee.histories import blinds
from holdem_referee.histories.formats.wpn.network import Network
from holdem_referee.histories.localised import MONEY, money
from holdem_referee.histories.records import Record, UnreadableHandError, quoted
from holdem_referee.histories.text.phrases import CARDS, COUNT, PLAIN_AMOUNT, TIME, Phrases, nothing
from holdem_referee.histories.text.reader import LineReader, adds, posts
from holdem_referee.histories.transcript import Seat

_SUM: Final = rf"\({MONEY}\)"
_RESULT: Final = (
    rf"(?:shows: ?[^\[]*{CARDS}[^\[]*?|(mucks) \(does not show(?: cards|: {CARDS})\)|does(?: not|n't) show cards)\. ?"
    rf"Bets: [^:]{{1,30}}\. Collects: {MONEY}\. (?:Wins|Loses): [^:]{{1,30}}"
)
_NO_RESULT: Final = r"does not show cards\. ?Bets: 0\. Collects: 0\. (?:Wins|Loses): 0\."
_TOURNAMENT_TABLE: Final = re.compile(r", Table \d+$")
_REBUYS: Final = re.compile(r"(?i)\bR/A\b|rebuy|freebuy")


class Until2019(Network):
    plain_seat = re.compile(rf"Seat {COUNT}: (.{{1,100}}) \({PLAIN_AMOUNT}\)\.")
    lines_before_seats = 3

    def __init__(self, text: str, record: Record) -> None:
        super().__init__(text, record, _PLAYERS, _TABLE)
        self.closed = False
        self.showed: dict[Seat, bool] = {}

    def split(self, text: str) -> list[str]:
        """A player's line starts `Player `, or for a winner `*Player `."""
        return [line[7:] if line[:7] == "Player " else line.removeprefix("*Player ") for line in super().split(text)]

    def header(self, number: str, small: str, big: str, table: str, game: str) -> None:
        self.record.id, self.record.table = number, table.strip() or None
        self.set_game(game, "No Limit")
        self.set_blinds(money(small), money(big))
        if _TOURNAMENT_TABLE.search(table):
            self.in_tournament().rebuys = bool(_REBUYS.search(table)) or None

    def receives(self, player: Seat, card: str | None = None) -> None:
        self.dealt, player.absent = True, False
        if card:
            self.holds(player, " ".join([*player.cards, card]))

    def bets(self, player: Seat, added: int) -> None:
        self.bets_over_own(player, added, ("straddle",))

    def says_all_in(self, player: Seat, added: int) -> None:
        """At a table with a cap, it is also the word for reaching that."""
        if self.dealt and "CAP" in (self.record.table or "").upper() and not self.record.tournament:
            self.reaches_cap(player, added)
        else:
            self.goes_all_in(player, added)

    def states_pot(self, total: int, rake: int | None, jackpot: int | None) -> None:
        super().states_pot(total, rake, jackpot)
        if rake is None:
            self.hand.splits_to_the_cent = False

    def sums_up(self, player: Seat, shown: str | None, mucks: str | None, held: str | None, collects: int) -> None:
        if (shown or mucks) and self.showed.setdefault(player, bool(shown)) != bool(shown):
            raise UnreadableHandError(f"the summary says that {quoted(player.name)} both shows and mucks")
        self.pay(player, collects)
        if shown:
            self.shows(player, shown)
        elif mucks and player not in self.hand.result.won:
            self.mucks(player, held)

    def closes(self) -> None:
        self.closed = True

    def is_whole(self, last_line: str, lines: list[str]) -> bool:
        return last_line.startswith("Game ended at")

    def has_ended(self) -> bool:
        """The pot is stated before its winners are."""
        result = self.hand.result
        paid = sum(result.won.values()) + (result.rake or 0)
        return result.total_pot is not None and (self.closed or paid >= result.total_pot)

    def size_blinds(self) -> None:
        """The header of a limit game gives its bets, the smaller of which is the big blind."""
        hand, low = self.hand, self.hand.stakes.small_blind
        small, big = blinds.posted_in_full(hand, "small_blind"), blinds.posted_in_full(hand, "big_blind")
        if hand.stakes.big_blind == 2 * low and (big == low if big else (small or low) < low):
            hand.stakes.betting = "fixed_limit"
            blinds.size_from_limit_bets(hand)
        self.assume(blinds.UNNAMED_BETTING)


_PLAYERS: Final = Phrases(
    {
        r"received (?:a |)card\.": Until2019.receives,
        rf"received (?:a |)card: {CARDS}": Until2019.receives,
        "folds": LineReader.folds,
        "checks": LineReader.checks,
        rf"calls {_SUM}": adds("call"),
        rf"bets {_SUM}": Until2019.bets,
        rf"raises {_SUM}": adds("raise"),
        rf"{_NO_RESULT}|mucks cards|is timed out\.": nothing,
        "sitting out|wait BB": Network.sits_out,
        _RESULT: Until2019.sums_up,
        rf"allin {_SUM}": Until2019.says_all_in,
        rf"caps? {_SUM}": Network.reaches_cap,
        rf"(?:posts )?ante {_SUM}": posts("ante"),
        rf"has small blind {_SUM}": posts("small_blind"),
        rf"has big blind {_SUM}": posts("big_blind"),
        rf"posts {_SUM} as a dead bet": posts("dead"),
        rf"posts {_SUM}": posts("live"),
        rf"straddle {_SUM}": posts("straddle"),
    }
)
_TABLE: Final = Phrases(
    {
        rf"Seat {COUNT}: (.{{1,100}}) {_SUM}\.": LineReader.lists_seat,
        r"\*\*\* (FLOP|TURN|RIVER) \*\*\*: (\[.*\])": LineReader.deals,
        rf"Uncalled bet {_SUM} returned to ?(.*)": LineReader.returns_to,
        r"-+ Summary -+": LineReader.starts_summary,
        rf"Pot: {MONEY}(?:\. Rake:? {MONEY})?(?:\. JP fee:? {MONEY})?\.?": Until2019.states_pot,
        rf"Board: {CARDS}": LineReader.restates_board,
        rf"Seat {COUNT} is the button": LineReader.set_button,
        rf"Game started at: {TIME}": LineReader.set_time,
        r"Game ID: (\d{1,20}) ([\d.,]+)/([\d.,]+) (.*)\(([^()]{1,40})\)(?: \d+-max)?": Until2019.header,
        r"Game ended at.*": Until2019.closes,
        # The summary also lists players who sat down during the hand.
        rf".* {_NO_RESULT}": nothing,
    }
)
