"""Ignition, Bovada and Bodog, which name players by their position and give away everyone's cards.

The pot is before rake, which has not been written since 2012.
"""

import re
from itertools import pairwise
from typing import Final

from holdem_referee.histories import blinds
from holdem_referee.histories.localised import MONEY, cards, money
from holdem_referee.histories.records import Assumption, Bounty, Record, UnreadableHandError
from holdem_referee.histories.text.cutting import Cutter
from holdem_referee.histories.text.phrases import CARDS, COUNT, PLAIN_AMOUNT, TIME, Phrases, nothing
from holdem_referee.histories.text.reader import LineReader, adds, posts, without_colours
from holdem_referee.histories.transcript import SITTING_OUT, ParsedAction, Seat
from holdem_referee.money import ONE
from holdem_referee.rules.hand import FLOP, RIVER, TURN

REPEATED_LINE: Final = Assumption(
    "repeated-line", "In 2014 and 2015 Ignition repeats lines. One that moves no chips is read once."
)

_YEARS_OF_REPEATS: Final = (2014, 2015)
# Until then the rake was written, and the streets might not be.
_LAST_YEAR_OF_FIRST_LAYOUT: Final = 2012
_POSITION: Final = r"(?:Small Blind|Big Blind|Dealer|UTG(?:\+\d)?)"
_WHY: Final = r"(?: chip info)?(?: ?\([A-Za-z -]{1,30}\))?"
_NOTICES: Final = (
    r"(?:Enter|Leave)\(Auto\)|Table (?:enter|leave) user|Seat (?:sit down|sit out|stand|re-join)|Sit ?out.*|Re-join"
    rf"|Stand|Table deposit {MONEY}|Draw for dealer \[..\]|Prize .*"
)
_SET_DEALER: Final = rf"Set dealer(?:/Bring in spot)?(?: \[{COUNT}\])?"

_GAME: Final = re.compile(r"HOLDEM(?=ZonePoker|\b)|OMAHA(?: ?HiLo|_HL)?|7CARD(?: HiLo|_HL)?")
_LIMIT: Final = re.compile(r"(?:No|Pot|Fixed) Limit")
_TABLE_NUMBER: Final = re.compile(r"(?:TBL|ID)#([\w-]{1,30})")
_TOURNAMENT: Final = re.compile(r"Tournament #([\w-]{1,30})")
_LEVEL: Final = re.compile(rf"Level (\d{{1,4}}) \({MONEY}/{MONEY}\)")
_RESULT: Final = re.compile(rf"(?: +(?:HI +)?{MONEY})?(?:[^\[]*\[(\S\S(?: \S\S){{1,5}})-)?")
_LOW: Final = re.compile(rf" LOW? {MONEY}")


class Ignition(LineReader):
    after_name = " : "
    plain_seat = re.compile(rf"Seat {COUNT}: ({_POSITION}) \(\$?{PLAIN_AMOUNT} in chips\)")

    def __init__(self, text: str, record: Record) -> None:
        super().__init__(text, record, "ignition", _PLAYERS, _TABLE)
        self.hand.result.unwritten_rake, self.hand.result.odd_low_to_high = 5, True
        self.marks_streets = False
        self.best_fives: list[tuple[ParsedAction, list[str]]] = []

    def read_opening(self) -> None:
        self.read_up_to(1)
        if self.hand.year in _YEARS_OF_REPEATS:
            self.lines = self._without_repeats(self.lines)

    def _without_repeats(self, lines: list[str]) -> list[str]:
        kept, before = [], ""
        for offset, line in enumerate(lines):
            repeated, before = line == before and " : " in line and "Side" not in line, line or before
            if repeated and line.partition(" : ")[2].startswith(("Fold", "Check", "Card", "Show", "Muck", "Does")):
                self.assume(REPEATED_LINE)
                line = ""
            elif repeated and line[-1].isdigit() and "Ranking" not in line and "deposit" not in line:
                self.offset = offset
                raise UnreadableHandError("the line moves chips and repeats the one before it, a fault of this client")
            kept.append(line)
        return kept

    def header(self, number: str, words: str, time: str) -> None:
        record = self.record
        game, limit, table = _GAME.search(words), _LIMIT.search(words), _TABLE_NUMBER.search(words)
        record.id, record.table, record.anonymous = number, table[1] if table else None, True
        record.currency, record.fast_fold = "$", "Zone" in words
        self.set_time(time)
        self.set_game(game[0] if game else words, limit[0] if limit else "No Limit")
        if not limit:
            self.assume(blinds.UNNAMED_BETTING)
        if tournament := _TOURNAMENT.search(words):
            level = _LEVEL.search(words)
            self.in_tournament(tournament[1], int(level[1]) if level else None)
            record.table = f"{tournament[1]} {record.table}"
            if level:
                self.set_blinds(money(level[2]), money(level[3]))

    def sets_dealer(self, number: int | None) -> None:
        self.hand.button = number or 0

    def takes_button(self, _: Seat, number: int | None) -> None:
        self.sets_dealer(number)

    def raises_all_in(self, player: Seat, figure: int, total: int | None) -> None:
        """The site also says this of an opening bet."""
        self.act(player, "all_in", figure if total is None else total, None if total is None else figure)

    def folds_with(self, player: Seat, why: str | None, shown: str | None) -> None:
        """The house folds for a player who is away, but only when their turn comes, or they are all in."""
        self.folds(player)
        if why and self.dealt:
            self.hand.actions[-1].excuse = SITTING_OUT
        if shown:
            self.holds(player, shown)

    def deals_named(self, street: str, board: str) -> None:
        self.marks_streets = True
        self.deals(street, board)

    def deals_next(self, board: str) -> None:
        self.marks_streets = True
        dealt = len(self.hand.boards[0]) if self.hand.boards else 0
        self.deal_street({0: FLOP, 3: TURN}.get(dealt, RIVER), cards(board))

    def shows_down(self, player: Seat, best_five: str) -> None:
        """The line has the best five cards. The hole cards are on another, which may come later."""
        self.best_fives.append((self.show(player, []), cards(best_five)))

    def leaves(self, player: Seat) -> None:
        self.record.newcomers |= {player.name}

    def finishes(self, player: Seat, place: int) -> None:
        self.in_tournament().places[player.name] = place // ONE

    def wins_bounty(self, player: Seat, cash: int) -> None:
        self.in_tournament().bounties.append(Bounty((player.name,), None, cash))

    def buys(self, player: Seat) -> None:
        self.in_tournament().bought.add(player.name)

    def states_pot(self, total: int, rake: int | None) -> None:
        self.hand.result.total_pot, self.hand.result.rake = total, rake

    def sums_up_seat(self, name: str, said: str) -> None:
        if not (self.summing_up and (result := _RESULT.match(said))):
            raise UnreadableHandError("a seat's result is outside the summary")
        player = self.seat_of(name)
        won = money(result[1]) if result[1] else 0
        if self.hand.variant.has_low and (low := _LOW.search(said)):
            won += money(low[1])
        if won:
            self.restate_winnings(player, won)
        if result[2]:
            self.holds(player, result[2])

    def is_whole(self, last_line: str, lines: list[str]) -> bool:
        return last_line.endswith("***")

    def has_ended(self) -> bool:
        """Zone Poker may leave its summary empty."""
        paid = self.summing_up and bool(self.hand.result.payments)
        return super().has_ended() or (paid and not self._is_first_layout())

    def may_misplace_button(self) -> bool:
        return False

    def size_blinds(self) -> None:
        if not self.hand.stakes.states_blinds:
            blinds.size_from_posts(self.hand)
        elif self.hand.stakes.betting == "fixed_limit":
            blinds.size_from_limit_bets(self.hand)
        else:
            blinds.use_level_before(self.hand)

    def settle(self) -> None:
        hand, record = self.hand, self.record
        kind = "entry" if record.tournament else "seat"
        record.identities = {name: f"{kind} {seat.number}" for name, seat in hand.seats.items()}
        hand.marks_streets = self.marks_streets or not self._is_first_layout()
        self._number_seats()
        if dealer := hand.seats.get("Dealer"):
            hand.button = dealer.number
        elif record.tournament or not hand.button:
            # What `Set dealer` states is a place at the table, which a tournament's seats do not give.
            blinds.name_all_in_posts(hand)
            blinds.place_dead_button(hand)
        for action, best_five in self.best_fives:
            action.cards = held = action.player.cards
            if held and hand.boards and not set(best_five) <= set(held + hand.boards[0]):
                hand.contradict(f"{action.player.name} shows down a card that is neither theirs nor the board's")
        if self.best_fives:
            hand.actions = [action for action in hand.actions if action.word != "show" or action.cards]
        super().settle()

    def _is_first_layout(self) -> bool:
        return (self.hand.year or 0) <= _LAST_YEAR_OF_FIRST_LAYOUT

    def _number_seats(self) -> None:
        """The seats are listed clockwise, but in a tournament a "seat" may be its player's entry number."""
        seats = self.hand.seats
        numbers = [seat.number for seat in seats.values()]
        clockwise = sum([one >= following for one, following in pairwise(numbers + numbers[:1])]) == 1
        if clockwise and ("Dealer" in seats or not self.record.tournament):
            return
        first_blind, number = seats.get("Small Blind") or seats.get("Big Blind"), 0
        for seat in seats.values():
            # A dead button needs an empty seat.
            number += 2 if seat is first_blind and "Dealer" not in seats else 1
            seat.number = number
        self.record.seats_renumbered = True


_PLAYERS: Final = Phrases(
    {
        rf"Card dealt to a spot {CARDS}": LineReader.holds,
        "Folds": LineReader.folds,
        rf"Folds?(?: ?\(([A-Za-z -]{{1,30}})\))?(?: & [Ss]hows {CARDS}.*)?": Ignition.folds_with,
        rf"Checks?{_WHY}": LineReader.checks,
        rf"Calls?{_WHY} {MONEY}": adds("call"),
        rf"[Bb]ets?{_WHY} {MONEY}": adds("bet"),
        rf"[Rr]aises{_WHY} {MONEY} to {MONEY}": LineReader.raises_by_and_to,
        rf"Ante chip {MONEY}": posts("ante"),
        rf"(?:Ante/)?Small [Bb]lind {MONEY}": posts("small_blind"),
        rf"Big [Bb]lind(?:/Bring in)? {MONEY}": posts("big_blind"),
        rf"Hand [Rr]esult(?:-Side [Pp]ot)? {MONEY}": LineReader.pay,
        rf"Return uncalled portion of bet {MONEY}": LineReader.give_back,
        rf"Does not show {CARDS}.*": LineReader.holds,
        rf"Showdown {CARDS}.*": Ignition.shows_down,
        rf"Mucks(?: {CARDS})?(?: ?\(.*| Show1.*)?": LineReader.mucks,
        _SET_DEALER: Ignition.takes_button,
        # Until August 2012 a raise had one figure.
        rf"[Rr]aises{_WHY} {MONEY}": LineReader.raises_to,
        rf"All-in ?\(raise[a-z-]*\) {MONEY}(?: to {MONEY})?": Ignition.raises_all_in,
        rf"All-in{_WHY} {MONEY}": LineReader.goes_all_in,
        rf"Posts chip {MONEY}": posts("live"),
        rf"Posts dead chip {MONEY}": posts("both_blinds"),
        rf"Ranking {MONEY}": Ignition.finishes,
        rf"BOUNTY PRIZE \[{MONEY}\]": Ignition.wins_bounty,
        r"(?i:(?:single |double |triple |)(?:re-?buy|add-?on)).*": Ignition.buys,
        r"Table leave user|Seat stand": Ignition.leaves,
        rf"{_NOTICES}|(?:Does not show|Showdown)(?: ?\(.*\))?": nothing,
    }
)
_TABLE: Final = Phrases(
    {
        rf"Seat {COUNT}: ({_POSITION}) \({MONEY} in chips\)": LineReader.lists_seat,
        rf"Seat[+ ]\d{{1,5}}: ?{_POSITION} (?:Folded|\[Mucked\]) .*": nothing,
        rf"Seat[+ ]\d{{1,5}}: ?({_POSITION})((?: [^(].*)?)": Ignition.sums_up_seat,
        r"\*\*\* HOLE CARDS \*\*\*": LineReader.starts_deal,
        r"\*\*\* (FLOP|TURN|RIVER) \*\*\* (\[.*\])": Ignition.deals_named,
        r"\*\*\* SUMMARY \*\*\*": LineReader.starts_summary,
        rf"Total Pot ?\({MONEY}\)(?: \| Rake ?\({MONEY}\))?": Ignition.states_pot,
        rf"Board {CARDS}": LineReader.restates_board,
        rf"(?:Ignition|Bovada|Bodog)[\w. ]{{0,10}} Hand #(\w{{1,30}}):? ++(.*?) - {TIME}(?: \w+)?": Ignition.header,
        rf"Card (?:dealt to|to the) table {CARDS}": Ignition.deals_next,
        rf"(?:Dealer : )?{_SET_DEALER}": Ignition.sets_dealer,
        rf"{_NOTICES}|(?:Table|Player|Seating) Info: .*": nothing,
    }
)

cut = Cutter("ignition").cut


def read(text: str, record: Record) -> LineReader:
    """The user's own position is marked `[ME]`, after one space or several."""
    *before, last = without_colours(text).split("[ME]")
    return Ignition("".join([part.rstrip(" ") for part in before]) + last, record)
