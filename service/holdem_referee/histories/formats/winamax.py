"""Winamax. It returns no uncalled bet: that is in `collected` and in `Total pot`, which is after rake."""

import re
from collections.abc import Mapping
from functools import lru_cache
from typing import Final

from holdem_referee.histories.localised import MONEY, money
from holdem_referee.histories.records import Assumption, Record
from holdem_referee.histories.text.cutting import Cutter
from holdem_referee.histories.text.phrases import CARDS, COUNT, NAME, PLAIN_AMOUNT, TIME, Phrases, nothing
from holdem_referee.histories.text.reader import LineReader, adds, posts
from holdem_referee.histories.transcript import Seat, Uncalled
from holdem_referee.rules.hand import PREFLOP

DEAD_IN_RAISE: Final = Assumption(
    "dead-in-raise", "Winamax counts a dead small blind in the total of its poster's raise, as the raise's size shows."
)

_LAST_YEAR_OF_RAISES_AS_BETS: Final = 2011
_ALL_IN: Final = r"( and is all-in|)"
_POSTED: Final = rf"{MONEY}(?: and is all-in|)"
_HEADER: Final = (
    r"Winamax Poker - (.{1,300}) - HandId: #([\d-]{1,60}) - (.{1,40}?) ((?:no|pot|fixed) limit)[^(]{0,20}"
    rf"\((?:{MONEY}/)?{MONEY}/{MONEY}\)(?: - {TIME})?.*"
)
_LEVEL: Final = re.compile(r" level: (\d{1,4})")
_REBUYS: Final = re.compile(r"(?i)re-?buy|recave")
_TOURNAMENT_TABLE: Final = re.compile(r"\((\d{1,20})\)#\d+$")
_WON: Final = re.compile(rf"\bwon {MONEY}(?: |$)")
_SHOWED: Final = re.compile(rf"\bshowed {CARDS}")
_WHOLE_LINE: Final = re.compile(r"(?:No rake|€|\] and .* with .*)$")


class Winamax(LineReader):
    plain_seat = re.compile(rf"Seat {COUNT}: (.{{1,100}}) \({PLAIN_AMOUNT}€?(?:, {PLAIN_AMOUNT}€ bounty|)\)")
    has_dead_post = False
    summed_up: Mapping[Seat, int] = {}  # in hi-lo, where each half has a line of its own

    def header(
        self, kind: str, number: str, game: str, limit: str, ante: int | None, small: int, big: int, time: str | None
    ) -> None:
        self.record.id, self.hand.stakes.ante = number, ante or 0
        self.set_game(game, limit)
        self.set_blinds(small, big)
        self.set_time(time or "")
        if kind.startswith("Tournament"):
            level, rebuys = _level_and_rebuys(kind)
            self.in_tournament(None, level).rebuys = rebuys
        else:
            self.record.fast_fold = kind != "CashGame"

    def names_table(self, name: str, stakes: str, button: int) -> None:
        self.record.table, self.hand.button = name, button
        self.record.currency = "€" if "real money" in stakes else None
        if self.record.tournament and (numbered := _TOURNAMENT_TABLE.search(name)):
            self.record.tournament.id = numbered[1]

    def seats(self, number: int, name: str, stack: int, bounty: int | None) -> None:
        if self.summing_up:
            return
        self.lists_seat(number, name, stack)
        if bounty is not None and self.record.tournament:
            self.record.tournament.heads[name] = bounty

    def bets(self, player: Seat, added: int, all_in: str) -> None:
        own = ("big_blind", "live") if (self.hand.year or 0) <= _LAST_YEAR_OF_RAISES_AS_BETS else ()
        self.bets_over_own(player, added, own).all_in = bool(all_in)

    def posts_dead(self, player: Seat, size: int) -> None:
        """Both missed blinds may be written as the small one, and then a big one of 0."""
        big_blind = self.hand.stakes.big_blind
        posts("dead")(self, player, size - big_blind if size > big_blind else size)
        if size > big_blind:
            self.post(player, "live", big_blind)
        self.has_dead_post = True

    def raises(self, player: Seat, by: str | None, total: int, all_in: str) -> None:
        if self.has_dead_post and self.street == PREFLOP and by and by[0] != "-":
            hand = self.hand
            dead = sum([post.amount for post in hand.posts if post.player is player and post.kind == "dead"])
            bet = max([hand.stakes.big_blind, *[action.amount or 0 for action in hand.actions]])
            if dead and total - dead == bet + money(by):
                total -= dead
                self.assume(DEAD_IN_RAISE)
        self.raises_to(player, total, all_in)

    def states_pot(self, total: int, rounded: str | None, rake: int | None) -> None:
        """A total such as `3.37k` is too rough to be held against the payouts."""
        self.hand.result.rake = rake or 0
        self.hand.result.total_pot = None if rounded else total + (rake or 0)

    def sums_up_seat(self, text: str) -> None:
        player, said = self.owner(text)
        if player and (won := _WON.search(said)):
            if self.hand.variant.has_low:
                self.summed_up = {**self.summed_up, player: self.summed_up.get(player, 0) + money(won[1])}
            else:
                self.restate_winnings(player, money(won[1]))
        if player and "[" in said and (showed := _SHOWED.search(said)):
            self.holds(player, showed[1])

    def settle(self) -> None:
        for player, won in self.summed_up.items():
            # The end of a file may have cut off the line for the low.
            if self.record.followed or won > self.hand.result.won.get(player, 0):
                self.restate_winnings(player, won)
        super().settle()

    def is_whole(self, last_line: str, lines: list[str]) -> bool:
        return _WHOLE_LINE.search(last_line) is not None

    def has_ended(self) -> bool:
        return self.hand.result.rake is not None

    def uncalled(self) -> tuple[Uncalled, ...]:
        return (Uncalled.PAID,)


@lru_cache(maxsize=2**6)
def _level_and_rebuys(title: str) -> tuple[int | None, bool | None]:
    level = _LEVEL.search(title)
    return int(level[1]) if level else None, bool(_REBUYS.search(title)) or None


_PLAYERS: Final = Phrases(
    {
        "folds": LineReader.folds,
        "checks": LineReader.checks,
        rf"calls {MONEY}{_ALL_IN}": adds("call"),
        rf"bets {MONEY}{_ALL_IN}": Winamax.bets,
        rf"raises (?:(\S+) )?to {MONEY}{_ALL_IN}": Winamax.raises,
        rf"collected {MONEY} from (?:main |side )?pot(?: \d{{1,2}})?(?: ?\((?:HI|LO)\))?": LineReader.pay,
        rf"posts ante {_POSTED}": posts("ante"),
        rf"posts small blind {_POSTED}": posts("small_blind"),
        rf"posts big blind {_POSTED}": posts("big_blind"),
        rf"posts small blind {_POSTED} out of position(?: and is all-in)?": Winamax.posts_dead,
        rf"posts big blind {_POSTED} out of position(?: and is all-in)?": posts("live"),
        rf"(?:posts straddle|straddles) {_POSTED}": posts("straddle"),
        rf"shows {CARDS}(?: \(.*\))?": LineReader.shows,
        rf"mucks(?: {CARDS})?": LineReader.mucks,
        r"denies (?:small |big )?(?:blind|ante)": nothing,
    }
)
_TABLE: Final = Phrases(
    {
        rf"Seat {COUNT}: (.{{1,100}}) \({MONEY}(?:, {MONEY} bounty|)\)": Winamax.seats,
        r"Seat \d{1,2}: (.+ (?:won|showed|folded|mucked)\b.*)": Winamax.sums_up_seat,
        r"\*\*\* (?:ANTE/BLINDS|SHOW DOWN) \*\*\*": nothing,
        r"\*\*\* PRE-FLOP \*\*\*": LineReader.starts_deal,
        r"\*\*\* (FLOP|TURN|RIVER) \*\*\*:? (\[.*\])": LineReader.deals,
        r"\*\*\* SUMMARY \*\*\*": LineReader.starts_summary,
        rf"Dealt to {NAME} {CARDS}": LineReader.deals_to,
        rf"Total pot {MONEY}([kM])? \| (?:No rake|Rake {MONEY})": Winamax.states_pot,
        rf"Board: {CARDS}": LineReader.restates_board,
        _HEADER: Winamax.header,
        rf"Table:? '(.*)' (.{{0,100}}?)Seat #?0*{COUNT} is the button": Winamax.names_table,
        rf"(?i:Hold-up|Escape) to Pot: total {MONEY}": LineReader.add_house_chips,
    }
)

cut = Cutter("winamax").cut


def read(text: str, record: Record) -> LineReader:
    return Winamax(text, record, "winamax", _PLAYERS, _TABLE)
