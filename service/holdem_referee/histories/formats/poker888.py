"""888poker and its other names. A raise gives the chips added, and no rake, pot or uncalled bet is written."""

import re
from typing import Final

from holdem_referee.histories import blinds
from holdem_referee.histories.localised import MONEY, spelling_of
from holdem_referee.histories.records import Assumption, Record
from holdem_referee.histories.text.cutting import Cutter
from holdem_referee.histories.text.phrases import CARDS, COUNT, NAME, Phrases, nothing
from holdem_referee.histories.text.reader import LineReader, adds, posts, without_colours
from holdem_referee.histories.transcript import Seat, Uncalled
from holdem_referee.money import CENT

HALVED_BLIND: Final = Assumption(
    "halved-blind",
    "888poker heads a table with half of an odd big blind. The small blind is the one posted, from two fifths of it.",
)
ROUND_BIG_BET: Final = Assumption(
    "round-big-bet", "A big bet is a cent over two big blinds, where that is round and is played."
)

_YEAR_OF_UNCALLED_WINNINGS: Final = 2012
_LAST_YEAR_OF_PAID_WALKS: Final = 2022
_SUM: Final = rf"\[ ?{MONEY} ?\]"
_RUNS: Final = ("First", "Second", "Third")
_RUN: Final = f"({'|'.join(_RUNS)}) runout"
_STAKES: Final = (
    rf"({MONEY} ?/ ?{MONEY}) Blinds ((?:No|Pot|Fix|Fixed) Limit|Limit) (.{{1,40}}?)(?: Jackpot table)? - \*\*\*"
    r"(?: (\d\d) (\d\d) (\d{4}) (\d\d?:\d\d:\d\d))?.*"
)
_CARD_LISTS: Final = re.compile(rf"(?:\*\*|\nDealt to [^\n]{{1,100}}?| shows| mucks) {CARDS}")
_GARBLED_GROUP: Final = re.compile(r"Â(?<=\dÂ)\s(?=\d{3})")  # a no-break space in an amount, decoded twice
_TABLE_NUMBER: Final = re.compile(r" - \w+ #(\d+)")


class Poker888(LineReader):
    lists_onlookers = False
    run = 0
    button_on_seat_zero = False

    def header(self, site: str, number: str) -> None:
        self.record.id, self.record.fast_fold = number, "snap" in site.lower()

    def states_stakes(self, written: str, small: int, big: int, limit: str, game: str, *when: str | None) -> None:
        self.set_game(game, limit)
        self.set_blinds(small, big)
        self.note_currency(written)
        day, month, year, clock = when
        self.set_time(f"{year}-{month}-{day} {clock}")

    def names_table(self, name: str) -> None:
        self.record.table = name

    def names_tournament(self, number: str, rest: str) -> None:
        self.in_tournament(number)
        if table := _TABLE_NUMBER.search(rest):
            self.record.table = f"{number} {table[1]}"

    def names_button(self, number: int) -> None:
        self.hand.button, self.button_on_seat_zero = number, not number

    def posts_both(self, player: Seat, dead: int, live: int) -> None:
        posts("dead")(self, player, dead)
        self.post(player, "live", live)

    def starts_run(self, run: str) -> None:
        self.run = _RUNS.index(run)

    def deals_run(self, street: str, board: str) -> None:
        self.deals(street, board, self.run)

    def says_of_run(self, _: str, line: str) -> None:
        self.read_lines([line], self.offset)

    def is_whole(self, last_line: str, lines: list[str]) -> bool:
        return last_line.endswith("]")

    def has_ended(self) -> bool:
        return bool(self.hand.result.payments) or (self.summing_up and not self.dealt)

    def uncalled(self) -> tuple[Uncalled, ...]:
        year, both = self.hand.year or 0, (Uncalled.LEFT_OUT, Uncalled.PAID)
        if self.hand.is_walk():
            return both if year > _LAST_YEAR_OF_PAID_WALKS else both[::-1]
        return both if year == _YEAR_OF_UNCALLED_WINNINGS else both[:1]

    def settle(self) -> None:
        if self.button_on_seat_zero:
            blinds.place_unstated_button(self.hand)
        super().settle()

    def size_blinds(self) -> None:
        hand, stakes = self.hand, self.hand.stakes
        if not stakes.big_blind:
            # When a BLAST runs out of time, everyone's stack goes in as an ante.
            blinds.size_from_posts(hand)
        elif self.record.tournament:
            blinds.use_level_before(hand)
        elif stakes.big_blind % (2 * CENT) and stakes.big_blind - 2 * stakes.small_blind == CENT:
            small = blinds.first_post(hand, "small_blind")
            if small and 2 * stakes.big_blind <= 5 * small.amount < 5 * stakes.small_blind:
                stakes.small_blind = small.amount
                self.assume(HALVED_BLIND)
        big_bet = 2 * stakes.big_blind + CENT
        is_round = stakes.betting == "fixed_limit" and not big_bet % (5 * CENT)
        if is_round and any(action.word == "bet" and action.added == big_bet for action in hand.actions):
            stakes.big_bet = big_bet
            self.assume(ROUND_BIG_BET)


_PLAYERS: Final = Phrases(
    {
        "folds": LineReader.folds,
        "checks": LineReader.checks,
        rf"calls {_SUM}": adds("call"),
        rf"bets {_SUM}": adds("bet"),
        rf"raises {_SUM}": adds("raise"),
        rf"posts (?:the )?ante {_SUM}": posts("ante"),
        rf"posts small blind {_SUM}": posts("small_blind"),
        rf"posts big blind {_SUM}": posts("big_blind"),
        rf"posts dead blind \[ ?{MONEY} \+ {MONEY} ?\]": Poker888.posts_both,
        rf"posts dead blind {_SUM}": posts("dead"),
        rf"(?:posts straddle|straddles) {_SUM}": posts("straddle"),
        rf"collected {_SUM}": LineReader.pay,
        rf"shows {CARDS}": LineReader.shows,
        rf"mucks(?: {CARDS})?": LineReader.mucks,
        r"did not show (?:his|her|their) hand": nothing,
    }
)
_TABLE: Final = Phrases(
    {
        rf"Seat {COUNT}: (.{{1,100}}) \( ?{MONEY} ?\)": LineReader.lists_seat,
        r"\*\* Dealing down cards \*\*": LineReader.starts_deal,
        rf"\*\* Dealing ((?ai:flop|turn|river)) \*\* {CARDS}": Poker888.deals_run,
        r"\*\* Summary \*\*": LineReader.starts_summary,
        rf"Dealt to {NAME} {CARDS}": LineReader.deals_to,
        rf"Seat {COUNT} is the button": Poker888.names_button,
        r"Total number of players : \d+|#Game No : \d+|\((?:Hi|Lo): .*\)": nothing,
        r"\*{5} (.{1,40}) Hand History for Game (\w{1,30}) \*{5}": Poker888.header,
        _STAKES: Poker888.states_stakes,
        r"Table (.+?)(?: \d{1,2} Max)? \([^()]+\)": Poker888.names_table,
        r"Tournament #(\d{1,20})\b(.*)": Poker888.names_tournament,
        rf"\*\* {_RUN} \*\*": Poker888.starts_run,
        rf"{_RUN} (.+)": Poker888.says_of_run,
    }
)

cut = Cutter("888", usual_endings=("** Summary",)).cut


def read(text: str, record: Record) -> LineReader:
    if not text.isascii():
        text = _GARBLED_GROUP.sub(" ", text)
    reader = Poker888(text, record, "888", _PLAYERS, _TABLE)
    reader.spelling = spelling_of(_CARD_LISTS.findall(without_colours(text)))
    reader.hand.result.unwritten_rake = 10
    reader.hand.result.may_lack_payments = "#Game No" not in text and not text.rstrip(" ").endswith("\n\n")
    return reader
