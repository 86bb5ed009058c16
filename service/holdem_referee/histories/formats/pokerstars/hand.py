"""The lines of one hand of PokerStars or GGPoker text."""

import re
from functools import lru_cache
from typing import Final

from holdem_referee.histories import blinds
from holdem_referee.histories.formats.pokerstars import absences, ggpoker, surcharge, tournament
from holdem_referee.histories.formats.pokerstars.amounts import MONEY, NUMBER
from holdem_referee.histories.formats.pokerstars.header import read_header
from holdem_referee.histories.localised import cards
from holdem_referee.histories.records import Record, UnreadableHandError, UnsupportedHandError, quoted
from holdem_referee.histories.text.phrases import CARDS, COUNT, PLAIN_AMOUNT, Meaning, Phrases, nothing
from holdem_referee.histories.text.reader import CHAT, LineReader, adds, posts
from holdem_referee.histories.transcript import SITTING_OUT, ParsedAction, Seat, Uncalled
from holdem_referee.histories.values import english_amount

_LAST_YEAR_OF_UNWRITTEN_RETURNS: Final = 2011
_RUNS: Final = ("FIRST", "SECOND", "THIRD", "FOURTH")
_RUN: Final = f"(?:({'|'.join(_RUNS)}) |)"
_CAPPED: Final = r"(?: and has reached the .{1,30} cap|)"
_ALL_IN_WORDS: Final = r",? and (?:is|go(?:es)?) all[- ]in| \(all[- ]in\)|"
_WAGER: Final = rf"{MONEY}({_ALL_IN_WORDS}){_CAPPED}"
_POSTED: Final = rf"(?: of)? {MONEY}(?:{_ALL_IN_WORDS}){_CAPPED}"
_POSTS: Final = r"posts (?:an? |the |)"
_BOARD: Final = r"(?: *+\[[^\[\]]{0,60}\])*"
_RAKE_SO_FAR: Final = r"(?: \{Rake: [^{}]{1,30}\}|)"  # PPPoker's converters add it to a street
_DEALT_TO: Final = "Dealt to "  # GGPoker says so of every player, which is news only of one who seemed absent
_ONLY_FOLDED: Final = (
    "(didn't bet)",
    "folded before Flop",
    *[f"folded on the {one}" for one in ("Flop", "Turn", "River")],
)
_WHY: Final = r" {1,2}\((disconnect|time)[a-z -]{0,20}\)"

_FIGURE: Final = re.compile(rf"[ |.]*+([A-Za-z][A-Za-z ]{{0,29}}?(?:-\d{{1,2}})?):? {MONEY}")
_HELD: Final = re.compile(rf"(?:showed|mucked) {CARDS}")
_WON: Final = re.compile(rf"(?:won|collected)(?<!\wwon) \(?{MONEY}")
_CASHED: Final = re.compile(rf"EV Cashout \({MONEY}\)$")
_MUCKED: Final = re.compile(r"(?:\([a-z ]{1,20}\) ){0,3}mucked")
_BUTTON: Final = re.compile(r"(?i)Seat #(\d{1,2}) is the button")
_POTS: Final = ("main pot", "side pot")
# Onlookers have no seat, so these are known by how they end and not by who they start with.
_CHATTER: Final = re.compile(
    r" (?:is sitting out|sits out|sits down|stands up|has returned|leaves the table|has timed out"
    r"|has timed out while (?:being )?disconnected|(?:is|has|has been) (?:dis|re)?connected"
    r"|joins the table(?: at seat #\d{1,2})?|will be allowed to play after the button)$"
    r"| (?:was removed from the table|re-buys and receives|takes the add-on|finished the tournament|Table deposit"
    r"|wins the tournament|wins an? |has \d{1,3} seconds|has requested TIME|Chooses to EV Cashout)"
    r"| (?:wins|split) .{1,60} for (?:eliminating|splitting the elimination)"
    r"|^(?:Betting is capped|Hand was run \w{1,10}(?: times)?|\*{5,20} # \d{1,9} \*{5,20})$"
)
_CHIP_WORDS: Final = re.compile(
    r"(?i)\d|\*\*\*|\[[TJQKA][cdhs]\b"
    r"|\b(?:folds?|checks?|calls?|bets?|raises?|all.in|posts?|straddles?|blinds?|antes?|shows?|mucks?"
    r"|collect(?:s|ed)|wins?|won|pots?|chips|pays?|rake|returned|refund(?:s|ed)?)\b"
)


class PokerStars(LineReader):
    after_name = ": "
    lists_onlookers = False
    plain_seat = re.compile(rf"Seat {COUNT}: (\S.{{0,99}}) \((?<!  \()\$?{PLAIN_AMOUNT} in chips\)")

    def __init__(self, text: str, record: Record) -> None:
        super().__init__(text, record, "online", _PLAYERS, _TABLE)
        self.absences: list[absences.Absence] = []
        self.summary_start = 0
        self.summed_up_mucks: tuple[Seat, ...] = ()
        self.collected = False  # whether lines before the summary say who won

    def read_opening(self) -> None:
        lines = self.lines
        if len(lines) == 1:
            raise UnreadableHandError(f"the hand stops within its first line, {quoted(lines[0])}")
        try:
            read_header(self, lines[0])
        except UnsupportedHandError as error:
            self.unsupported, self.lines = str(error), lines[:2]
        self.lines_read = 1
        self.read_up_to(2)

    def read_seats(self) -> None:
        super().read_seats()
        if self.hand.profile == "ggpoker" and not self.summing_up:
            for name in self.hand.seats:
                self.idle_lines.add(_DEALT_TO + name)

    def is_whole(self, last_line: str, lines: list[str]) -> bool:
        return len(lines) == 1 or any(map(_states_pot, lines))

    def owner(self, line: str, after_name: str = " ") -> tuple[Seat | None, str]:
        """A colon, a space or a bracket may follow the name, or nothing at all."""
        owner = ""
        for name in self.hand.seats:
            if name in line and len(name) > len(owner) and line.startswith(name) and line[len(name) :][:1] in ": (":
                owner = name
        return (self.hand.seats[owner], line[len(owner) :].lstrip(": ")) if owner else (None, line)

    def read_unknown(self, line: str, player: Seat | None, said: str) -> None:
        """Whatever follows a player's name and a colon is something that they did."""
        if CHAT in line:
            return
        if _CHATTER.search(line):
            self._note(line, None if self.summing_up else player, said)
        elif player is None and self.summing_up and self._seats_summed_up():
            return  # a banner, or the footer of an e-mail
        elif (player and line.startswith(player.name + ":")) or _CHIP_WORDS.search(said):
            self.refuse(line, player)

    def settle(self) -> None:
        hand, result, event = self.hand, self.hand.result, self.record.tournament
        if not hand.button:
            raise UnreadableHandError("the record does not say which seat has the button")
        if _states_pot(self.lines[-1]):
            result.may_be_cut = True
            if self.record.cashed_out:
                # A pot whose fees may be cut off counts as unstated, since no payout can be held against it.
                result.total_pot = result.rake = None
        elif self.summing_up and not self.collected:
            result.may_be_cut = bool(self.lines[-1]) or self._seats_summed_up() < len(hand.dealt_in())
        result.ended = result.total_pot is not None
        if not (self.dealt or hand.actions or result.ended):
            # The posts that follow are lost, not missing.
            hand.posts.clear()
        if hand.stakes.betting == "fixed_limit":
            blinds.size_from_limit_bets(hand)
        elif hand.profile == "ggpoker" and event and (event.level or 0) > 1:
            blinds.use_level_before(hand)
        if len(hand.posts) > 2 and hand.profile != "ggpoker" and self.record.time_zone is None:
            blinds.find_live_small_blinds(hand)
        if self.absences:
            absences.excuse_folds(hand.actions, self.absences)
        if hand.profile == "ggpoker":
            ggpoker.settle(hand, self.record)
        elif len(result.won) == 2 and hand.profile == "pokerstars" and not event:
            result.tax = result.tax or surcharge.on_one_winner(hand)
        if not result.returned and self._writes_returns():
            result.uncalled = (Uncalled.PAID,)

    def _writes_returns(self) -> bool:
        """Whether an uncalled bet with no line of its own is lost, unless it is paid with the pot.

        Converters that pass for PokerStars leave out the time zone.
        """
        hand = self.hand
        if hand.profile == "pokerstars":
            return self.record.time_zone is not None and (hand.year or 0) > _LAST_YEAR_OF_UNWRITTEN_RETURNS
        return hand.profile == "ggpoker"

    def _seats_summed_up(self) -> int:
        summary = self.lines[self.summary_start : self.offset + 1]
        return len([line for line in summary[: 2 * len(self.hand.seats) + 20] if line.startswith("Seat ")])

    def _note(self, line: str, player: Seat | None, said: str) -> None:
        """Takes from chatter a tournament's news, and who is away."""
        actions, event = self.hand.actions, self.record.tournament
        if event:
            tournament.note_news(event, line, self.hand.seats)
        if player is None or (excuse := absences.excuse_in(said)) is None:
            return
        self.absences.append(absences.Absence(len(actions), player, excuse))
        if excuse == absences.LEFT and actions and self.lines[self.offset - 1].startswith(f"{player.name}: folds"):
            actions[-1].excuse = excuse
        if excuse in absences.LASTING and not (self.dealt or event):
            player.absent = True
            self.idle_lines.discard(_DEALT_TO + player.name)

    def names_table(self, name: str | None, rest: str) -> None:
        self.record.table = name or self.record.table
        if not self.hand.button and (button := _BUTTON.search(rest)):
            self.hand.button = int(button[1])

    def seats(self, number: int, name: str, stack: int, after_chips: str = "", remark: str = "") -> None:
        if self.dealt:
            raise UnreadableHandError("a seat is listed after the deal")
        seat, event = self.add_seat(number, name, stack, "out of hand" in remark), self.record.tournament
        if "sitting out" in remark:
            self.absences.append(absences.Absence(0, seat, SITTING_OUT))
            seat.absent = seat.absent or not event
        if after_chips and event:
            tournament.note_head(event, name, after_chips)

    def deals_in(self, name: str, held: str | None = None) -> None:
        if (player := self.hand.seats.get(name)) is None:
            self.read_by_owner(self.lines[self.offset])
        elif held:
            self.holds(player, held)
        else:
            player.absent = False

    def deals_run(self, run: str | None, street: str, board: str) -> None:
        self.dealt = True
        self.deals(street, board, _RUNS.index(run.upper()) if run else 0)

    def folds_at_any_time(self, player: Seat) -> None:
        """Converters may leave out the line for the deal."""
        self.hand.actions.append(ParsedAction(player, "fold", self.street))

    def folds_with(self, player: Seat, held: str | None, why: str | None) -> None:
        self.holds(player, held or "")
        excuse = absences.TIMED_OUT if (why or "").lower() == "time" else absences.DISCONNECTED
        self.act(player, "fold").excuse = excuse if why else None

    def starts_summary(self) -> None:
        self.summing_up, self.summary_start, self.collected = True, self.offset, bool(self.hand.result.won)
        self.players, self.table, self.idle_endings = _NOTHING, _SUMMARY, _ONLY_FOLDED
        self.idle_lines = {""}

    def states_pot(self, line: str) -> None:
        result = self.hand.result
        if result.total_pot is not None:
            raise UnreadableHandError("the summary states the pot twice")
        result.total_pot, result.rake, self.record.jackpot, result.tax, net_pots = _figures(line)
        result.net_pots = list(net_pots)

    def restates_run(self, run: str | None, board: str) -> None:
        """GGPoker may name the run on the line before."""
        run = run or self.lines[self.offset - 1]
        self.restate_board(cards(board), _RUNS.index(run) if run in _RUNS else 0)

    def sums_up_seat(self, text: str) -> None:
        player, said = self.owner(text)
        if player is None:
            if _HELD.search(text):
                self.refuse(self.lines[self.offset], None)
            return
        held, cashed_out, paid, won = _seat_result(said)
        if held is not None:
            self.holds(player, held)
        if cashed_out:
            self.cash_out(player, paid)
        if won:
            if not self.collected or "pot not awarded" in said:
                self.hand.result.won[player] = won
            self.restate_winnings(player, won)
        if "mucked" in said and _MUCKED.match(said) and player not in self.summed_up_mucks:
            self.summed_up_mucks += (player,)
            if player not in self.hand.folded():
                self.muck(player)


def read(text: str, record: Record) -> LineReader:
    return PokerStars(text, record)


def _states_pot(line: str) -> bool:
    return line[:9].lower() == "total pot"


@lru_cache(maxsize=2**10)
def _seat_result(said: str) -> tuple[str | None, bool, int | None, int]:
    """The cards that a summary gives a player, whether they cashed out, for how much, and what they won."""
    held = _HELD.search(said) if "[" in said else None
    paid = _CASHED.search(said) if "EV Cashout" in said and "cashed out" not in said else None
    won = sum(map(english_amount, _WON.findall(said)))
    return held[1] if held else None, bool(paid) or "cashed out" in said, english_amount(paid[1]) if paid else None, won


@lru_cache(maxsize=2**11)
def _figures(line: str) -> tuple[int, int | None, int | None, int, tuple[int, ...]]:
    """The whole pot, the fees, of those the jackpot and the tax, and each pot that is named."""
    figures, place = [], 0
    while found := _FIGURE.match(line, place):
        figures.append((found[1].lower(), english_amount(found[2])))
        place = found.end()
    if line[place:].strip(" |.") or not figures or figures[0][0] != "total pot":
        raise UnreadableHandError(f"cannot read {quoted(line)}")
    pots = tuple([figure for name, figure in figures if name.startswith(_POTS)])
    fees = [figure for name, figure in figures[1:] if name != "stp" and not name.startswith(_POTS)]
    named = dict(figures)
    return figures[0][1], sum(fees) if fees else None, named.get("jackpot"), named.get("tax", 0), pots


def _phrases(meanings: dict[str, Meaning]) -> Phrases:
    return Phrases(meanings, NUMBER, english_amount)


_DEEDS: Final[dict[str, Meaning]] = {
    "folds": PokerStars.folds_at_any_time,
    r"checks(?: {1,2}\([a-z -]{1,30}\)|)": LineReader.checks,
    rf"calls {_WAGER}": adds("call"),
    rf"(?:bets|bet & muck) {_WAGER}": adds("bet"),
    # Only the total is to be trusted: exports disagree on what "raises X" counts.
    rf"raises (?:(?:\S{{1,5}} |)\S{{1,30}} (?:[€$] |)|)to {_WAGER}": LineReader.raises_to,
    rf"collected {MONEY} from (?:the |)(?:main |side |)pot(?:[- ]\d{{1,2}}|)": LineReader.pay,
    rf"{_POSTS}small blind{_POSTED}": posts("small_blind"),
    rf"{_POSTS}big blind{_POSTED}": posts("big_blind"),
    rf"{_POSTS}button blind{_POSTED}": LineReader.posts_button_blind,
    rf"{_POSTS}(?:(?:big blind |bomb pot |)ante|bomb pot){_POSTED}": posts("ante"),
    rf"{_POSTS}small & big blinds{_POSTED}": posts("both_blinds"),
    rf"{_POSTS}(?:missed|dead|missing small) blind{_POSTED}": posts("dead"),
    rf"(?:{_POSTS}missed big blind|posts){_POSTED}": posts("live"),
    rf"(?:{_POSTS}straddle|straddles?){_POSTED}": posts("straddle"),
    rf"shows {CARDS}(?: ?\(.*| for .*|)": LineReader.shows,
    rf"(?:mucks(?: hand|)|Bet & Muck folds)(?: {CARDS}|)": LineReader.mucks,
    rf"folds(?: {CARDS}|)(?:{_WHY}|)": PokerStars.folds_with,
    rf"cashed out the hand for {MONEY}(?: \| .*|)": LineReader.cash_out,
    rf"receives cashout \(?{MONEY}\)?": LineReader.cash_out,
    r"cashed out the hand|(?:pays cashout|.{0,30}all-in insurance).*": LineReader.cash_out,
    # PokerStars writes a bare name and colon for a player who is all in at a table that is only watched.
    r"|does(?:n.t| not) show(?: hand|)": nothing,
}
_PLAYERS: Final = _phrases({f"(?ai:{pattern})": meaning for pattern, meaning in _DEEDS.items()})
_NOTHING: Final = _phrases({"(?!)": nothing})
_TABLE: Final = _phrases(
    {
        rf"Seat {COUNT}: (\S.{{0,99}}) \((?<!  \(){MONEY} in chips\)": PokerStars.seats,
        rf"Seat {COUNT}: +(.{{0,99}}\S) +\({MONEY}(?: in [Cc]hips|(?=\)))([^()]{{0,60}})\)(.*)": PokerStars.seats,
        r"(?i:Dealt to) ++(.{1,100}+)(?<!\])": PokerStars.deals_in,
        rf"(?i:Dealt to) ++(.{{1,100}}?)(?: ++{CARDS}|)": PokerStars.deals_in,
        rf"(?ai:\*\*\* {_RUN}(FLOP|TURN|RIVER) \*\*\*({_BOARD}){_RAKE_SO_FAR})": PokerStars.deals_run,
        rf"(?ai:\*\*\* (?:\w+ |)(?:HOLE CARDS|PRE-?FLOP|SHOW ?DOWN) \*\*\*{_BOARD})": LineReader.starts_deal,
        r"(?i:\*\*\* SUMMARY \*\*\*)": PokerStars.starts_summary,
        rf"(?i:Uncalled bet (?:of |)\(?{MONEY}\)? returned to) (.+)": LineReader.returns_to,
        r"(?i:Table (?:ID |))['\"](.*)['\"](.*)": PokerStars.names_table,
        r"(?:Table [^:]{0,100}|)()((?i:Seat #\d{1,2} is the button))": PokerStars.names_table,
        rf"(?:Cash Drop to Pot ?: total|STP added:) {MONEY}": LineReader.add_house_chips,
        r"(?i:hand (?:was |has been |)cancell?ed\.*)": LineReader.cancel,
    }
)
_SUMMARY: Final = _phrases(
    {
        r"Seat \d{1,2}: +(.*)": PokerStars.sums_up_seat,
        r"((?i:total pot).*)": PokerStars.states_pot,
        rf"{_RUN}(?i:Board):? {CARDS}": PokerStars.restates_run,
        "|".join(_RUNS): nothing,
    }
)
