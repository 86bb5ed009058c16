"""An Ignition hand. Its pot is before rake, which it has not written since 2012."""

import re
from decimal import Decimal

from holdem_referee.histories.formats.ignition.seating import number_seats, place_button
from holdem_referee.histories.records import Bounty, Document, Habit, Record, UnreadableHandError
from holdem_referee.histories.sites import blinds
from holdem_referee.histories.sites.dealer import Dealer, adds, posts
from holdem_referee.histories.sites.localised import MONEY, cards, money
from holdem_referee.histories.sites.phrases import CARDS, Phrases, nothing
from holdem_referee.histories.sites.reader import SiteReader
from holdem_referee.histories.sites.streets import mark_streets
from holdem_referee.histories.transcript.stakes import settle_level, settle_limit_stakes
from holdem_referee.histories.transcript.telling import SITTING_OUT, Move
from holdem_referee.histories.values import DEALT_BEFORE

REPEATED_LINE = Habit("repeated-line", "In 2014 and 2015 Ignition repeats lines. One that moves no chips is read once.")

_YEARS_OF_REPEATS = (2014, 2015)
# Until then the rake was written, and the streets might not be.
_LAST_YEAR_OF_FIRST_LAYOUT = 2012
_POSITION = r"(?:Small Blind|Big Blind|Dealer|UTG(?:\+\d)?)"
_WHY = r"(?: chip info)?(?: ?\([A-Za-z -]{1,30}\))?"
_HEADER = r"\w[\w. ]{0,20} Hand #(\w{1,30}):? ++(.*?) - (\d{4})-(\d\d)-(\d\d) (\d\d):(\d\d):(\d\d)(?: \w+)?"
_NOTICES = (
    r"(?:Enter|Leave)\(Auto\)|Table (?:enter|leave) user|Seat (?:sit down|sit out|stand|re-join)|Sit ?out.*|Re-join"
    rf"|Stand|Table deposit {MONEY}|Draw for dealer \[..\]|Prize .*"
)
_SET_DEALER = r"Set dealer(?:/Bring in spot)?(?: \[(\d{1,2})\])?"

_ME = re.compile(r"(?<! ) ++\[ME\]")
_GAME = re.compile(r"HOLDEM(?=ZonePoker|\b)|OMAHA(?: HiLo|_HL)?|7CARD(?: HiLo|_HL)?")
_LIMIT = re.compile(r"(?:No|Pot|Fixed) Limit")
_TABLE = re.compile(r"(?:TBL|ID)#([\w-]{1,30})")
_TOURNAMENT = re.compile(r"Tournament #([\w-]{1,30})")
_LEVEL = re.compile(rf"Level (\d{{1,4}}) \({MONEY}/{MONEY}\)")
_RESULT = re.compile(rf"(?: +{MONEY})?(?:[^\[]*\[(\S\S \S\S)-)?")
_STREET_AFTER = {before: street for street, before in DEALT_BEFORE.items()}


class Ignition(SiteReader):
    AFTER_NAME = " : "
    most_rake = Decimal("0.05")
    moves_odd_chips = True

    def __init__(self, record: Record) -> None:
        super().__init__(record)
        self.stated_button = 0
        self.renumbered = self.marks_streets = False
        self.identities: dict[str, str] = {}
        self.best_fives: list[tuple[Move, list[str]]] = []
        self.newcomers: set[str] = set()
        self.previous = ""

    def lines(self, text: str) -> list[str]:
        return super().lines(_ME.sub("", text))

    def read_line(self, line: str) -> None:
        repeated, self.previous = line == self.previous, line
        if repeated and self.year in _YEARS_OF_REPEATS and " : " in line and "Side" not in line:
            if line.partition(" : ")[2].startswith(("Fold", "Check", "Card", "Show", "Muck", "Does")):
                self.hand.assume(REPEATED_LINE)
                return
            if line[-1].isdigit() and "Ranking" not in line and "deposit" not in line:
                raise UnreadableHandError("the line moves chips and repeats the one before it, a fault of this client")
        super().read_line(line)

    def header(self, number: str, words: str, *time: str) -> None:
        game, limit, table = _GAME.search(words), _LIMIT.search(words), _TABLE.search(words)
        self.record.id, self.record.table, self.record.anonymous = number, table[1] if table else None, True
        self.record.currency, self.fast_fold = "$", "Zone" in words
        self.set_time(*time)
        self.set_game(game[0] if game else words, limit[0] if limit else "No Limit")
        if not limit:
            self.hand.assume(blinds.UNNAMED_BETTING)
        if tournament := _TOURNAMENT.search(words):
            level = _LEVEL.search(words)
            self.in_tournament(tournament[1], level[1] if level else None)
            self.record.table = f"{tournament[1]} {self.record.table}"
            if level:
                self.set_stakes(level[2], level[3])

    def set_dealer(self, seat: str | None) -> None:
        self.stated_button = int(seat or 0)

    def dealers_button(self, _: str, seat: str | None) -> None:
        self.set_dealer(seat)

    def raise_total(self, player: str, total: str) -> None:
        """Until August 2012 a raise had one figure."""
        self.raise_to(player, None, total)

    def raise_all_in(self, player: str, figure: str, total: str | None) -> None:
        """The site also says this of an opening bet."""
        added = money(figure) if total else None
        self.hand.moves.append(Move(player, "all_in", self.street, money(total or figure), added))

    def fold_for(self, player: str, why: str | None, shown: str | None) -> None:
        """The house folds for a player who is away, but only when their turn comes, or they are all in."""
        self.fold(player, SITTING_OUT if why else None)
        if shown:
            self.learn_cards(player, shown)

    def table_cards(self, text: str) -> None:
        dealt = len(self.hand.boards[0]) if self.hand.boards else 0
        self.street_line(_STREET_AFTER.get(dealt, "river"), text)

    def show_down(self, player: str, best_five: str) -> None:
        """The line has the best five cards. The hole cards are on another, which may come later."""
        self.hand.moves.append(Move(player, "show", self.street))
        self.best_fives.append((self.hand.moves[-1], cards(best_five)))

    def change_player(self, player: str) -> None:
        self.newcomers.add(player)

    def rank(self, player: str, place: str) -> None:
        self.in_tournament().places[player] = int(money(place))

    def bounty(self, player: str, cash: str) -> None:
        self.in_tournament().bounties.append(Bounty((player,), None, money(cash)))

    def buy(self, player: str) -> None:
        self.in_tournament().bought.add(player)

    def pot(self, total: str, rake: str | None) -> None:
        self.hand.total_pot, self.hand.rake = money(total), money(rake) if rake else None

    def street_line(self, street: str, text: str) -> None:
        self.marks_streets = True
        self.deal_street(street, text)

    def sum_up(self, player: str, said: str) -> None:
        if not (self.summing_up and player in self.hand.seats and (result := _RESULT.match(said))):
            raise UnreadableHandError("a seat's result is outside the summary, or is nobody's")
        if result[1]:
            self.check_winnings(player, result[1])
        if result[2]:
            self.learn_cards(player, result[2])

    def _is_first_layout(self) -> bool:
        return (self.year or 0) <= _LAST_YEAR_OF_FIRST_LAYOUT

    def has_ended(self) -> bool:
        """Zone Poker may leave its summary empty."""
        return super().has_ended() or (self.summing_up and bool(self.payments) and not self._is_first_layout())

    def may_misplace_button(self) -> bool:
        return False

    def settle_stakes(self) -> None:
        hand = self.hand
        if "big_blind" not in hand.game:
            blinds.size_from_posts(hand)
        elif hand.game["betting"] == "fixed_limit":
            settle_limit_stakes(hand)
        else:
            settle_level(hand)
        if self._is_first_layout() and not self.marks_streets:
            mark_streets(hand)

    def metadata(self) -> dict[str, object]:
        return {
            **super().metadata(),
            "identities": self.identities,
            "seats_renumbered": self.renumbered,
            "newcomers": sorted(self.newcomers),
        }

    def document(self) -> Document:
        hand = self.hand
        kind = "entry" if hand.tournament else "seat"
        self.identities = {name: f"{kind} {seat.number}" for name, seat in hand.seats.items()}
        self.renumbered = number_seats(hand)
        place_button(hand, self.stated_button)
        for move, best_five in self.best_fives:
            move.cards = hand.seats[move.player].cards
            if move.cards and hand.boards and not set(best_five) <= {*move.cards, *hand.boards[0]}:
                hand.contradict(f"{move.player} shows down a card that is neither theirs nor the board's")
        hand.moves = [move for move in hand.moves if move.word != "show" or move.cards]
        return super().document()

    WHOLE_LINE = re.compile(r"\*\*\*$")
    PLAYERS = Phrases(
        {
            rf"Card dealt to a spot {CARDS}": Dealer.learn_cards,
            rf"Folds?(?: ?\(([A-Za-z -]{{1,30}})\))?(?: & [Ss]hows {CARDS}.*)?": fold_for,
            rf"Checks?{_WHY}": Dealer.check,
            rf"Calls?{_WHY} {MONEY}": adds("call"),
            rf"[Bb]ets?{_WHY} {MONEY}": adds("bet"),
            rf"[Rr]aises{_WHY} {MONEY} to {MONEY}": Dealer.raise_to,
            rf"Ante chip {MONEY}": posts("ante"),
            rf"(?:Ante/)?Small [Bb]lind {MONEY}": posts("small"),
            rf"Big [Bb]lind(?:/Bring in)? {MONEY}": posts("big"),
            rf"Hand [Rr]esult(?:-Side [Pp]ot)? {MONEY}": Dealer.pay,
            rf"Return uncalled portion of bet {MONEY}": Dealer.give_back,
            rf"Does not show {CARDS}.*": Dealer.learn_cards,
            rf"Showdown {CARDS}.*": show_down,
            rf"Mucks(?: {CARDS})?(?: ?\(.*| Show1.*)?": Dealer.muck,
            _SET_DEALER: dealers_button,
            rf"[Rr]aises{_WHY} {MONEY}": raise_total,
            rf"All-in ?\(raise[a-z-]*\) {MONEY}(?: to {MONEY})?": raise_all_in,
            rf"All-in{_WHY} {MONEY}": Dealer.go_all_in,
            rf"Posts chip {MONEY}": posts("extra"),
            rf"Posts dead chip {MONEY}": posts("both"),
            rf"Ranking {MONEY}": rank,
            rf"BOUNTY PRIZE \[{MONEY}\]": bounty,
            r"(?i:re-?buy|add-?on).*": buy,
            r"Table leave user|Seat stand": change_player,
            rf"{_NOTICES}|(?:Does not show|Showdown)(?: ?\(.*\))?": nothing,
        }
    )
    TABLE = Phrases(
        {
            rf"Seat (\d{{1,4}}): ({_POSITION}) \({MONEY} in chips\)": Dealer.seat,
            rf"Seat[+ ]\d{{1,5}}: ?{_POSITION} (?:Folded|\[Mucked\]) .*": nothing,
            rf"Seat[+ ]\d{{1,5}}: ?({_POSITION})((?: [^(].*)?)": sum_up,
            r"\*\*\* HOLE CARDS \*\*\*": Dealer.start_deal,
            r"\*\*\* (FLOP|TURN|RIVER) \*\*\* (\[.*\])": street_line,
            r"\*\*\* SUMMARY \*\*\*": Dealer.start_summary,
            rf"Total Pot ?\({MONEY}\)(?: \| Rake ?\({MONEY}\))?": pot,
            rf"Board {CARDS}": Dealer.restate_board,
            _HEADER: header,
            rf"Card (?:dealt to|to the) table {CARDS}": table_cards,
            rf"(?:Dealer : )?{_SET_DEALER}": set_dealer,
            rf"{_NOTICES}|(?:Table|Player|Seating) Info: .*": nothing,
        }
    )
