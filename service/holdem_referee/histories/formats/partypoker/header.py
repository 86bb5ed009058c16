"""The lines before partypoker's seats. They give the blinds, a buy-in or a level, in any of several orders."""

import calendar
import re

from holdem_referee.histories.localised import MONEY, money
from holdem_referee.histories.text.phrases import COUNT, Meaning, nothing
from holdem_referee.histories.text.reader import LineReader

_ID_OF_EVERY_EXPORT = "1111111111"
_GAMES = (
    r"(?:Double |Short Deck )?Hold'?em|(?:[56] Card )?Omaha(?: Hi(?:[-/ ]?Lo)?)?|7 Card Stud(?: Hi[-/]Lo)?|Short Deck"
)
_FIGURE = rf"{MONEY} ?([KM]?)"
_LEVEL_STAKES = rf"(Blinds|Stakes)(?:-Antes)? ?\( ?{_FIGURE} ?/ ?{_FIGURE}(?: ?- ?{_FIGURE})? ?\)"
_NUMBER_AND_LEVEL = r"Trny: ?(\d{1,20})(?: +Level: ?(\d{1,4}))?"

_GAME = re.compile(_GAMES)
_LIMIT = re.compile(r"\b(?:[NPF]L|(?:No|Pot)[- ]Limit)\b")
_STAKES = re.compile(rf"(){_FIGURE}/{_FIGURE}")
_LEVEL = re.compile(_LEVEL_STAKES)
_TOURNAMENT = re.compile(rf"{_NUMBER_AND_LEVEL}|Tournament #(\d{{1,20}})")
_SIGN_OF_TOURNAMENT = re.compile(r"Trny|Tourney|Tournament|Buy-in")
_TIME = re.compile(r"\w+[, ]+([A-Z][a-z]{2})[a-z]* +(\d\d?),? +(\d\d?:\d\d:\d\d)\D.*?(\d{4})")
_MONTHS = {name: number for number, name in enumerate(calendar.month_abbr)}
_TIMES = {"": 1, "K": 10**3, "M": 10**6}


class Header(LineReader):
    exported = False
    converted = False
    states_blinds = False  # whether the two figures of a limit game are its blinds, and not its bets

    def numbers_hand(self, number: str, source: str | None) -> None:
        self.record.id = None if number == _ID_OF_EVERY_EXPORT else number
        self.exported = source is not None

    def counts_players(self, table_size: str | None) -> None:
        """Converters from other networks leave out the size of the table."""
        self.converted = table_size is None

    def may_misplace_button(self) -> bool:
        return self.converted or super().may_misplace_button()

    def names_game(self, words: str, time: str) -> None:
        if self.hand.seats or not (game := _GAME.search(words)):
            self.read_unknown(words, None, words)
            return
        limit = _LIMIT.search(words)
        self.set_game(game[0], limit[0] if limit else "Limit")
        self.record.fast_fold = "fastforward" in words.lower()
        self.note_currency(words)
        if (when := _TIME.match(time)) and when[1] in _MONTHS:
            self.set_time(f"{when[4]}-{_MONTHS[when[1]]}-{when[2]} {when[3]}")
        if _SIGN_OF_TOURNAMENT.search(words):
            self.in_tournament()
            if numbers := _TOURNAMENT.search(words):
                self.numbers_tournament(numbers[1] or numbers[3], numbers[2])
        if level := _LEVEL.search(words) or _STAKES.match(words):
            self.states_level(level[1], money(level[2]), level[3], money(level[4]), level[5])

    def states_level(self, word: str, small: int, small_times: str, big: int, big_times: str, *_: object) -> None:
        """Just after a change of level the header has the old one, and the line after the seats the one in play."""
        if not self.dealt:
            self.set_blinds(small * _TIMES[small_times], big * _TIMES[big_times])
            self.states_blinds = word == "Blinds"

    def numbers_tournament(self, number: str, level: str | None) -> None:
        self.in_tournament(number, int(level) if level and not self.dealt else None)

    def names_table(self, name: str, money_kind: str, button: int | None) -> None:
        self.record.table, self.hand.button = name.strip() or None, button or self.hand.button
        if money_kind != "Real":
            self.hand.splits_to_the_cent, self.record.currency = False, None
        if self.record.tournament and "rebuy" in name.lower():
            self.record.tournament.rebuys = True


PHRASES: dict[str, Meaning] = {
    rf"Seat {COUNT} is the button\.?": LineReader.set_button,
    r"Total +number +of +players *: *\d+(?: */ *(\d+))?": Header.counts_players,
    r"#Game No *: *\w+|Game #\w+ starts\.?": nothing,
    r"\*{5} Hand History [Ff]or Game (\w{1,40}) \*{5}(?: \((.{1,40})\))?": Header.numbers_hand,
    rf"Table ++(.*)\( ?(Real|Play) +Money ?\)(?: +(?:-- *)?Seat {COUNT} is the button)?": Header.names_table,
    _NUMBER_AND_LEVEL: Header.numbers_tournament,
    _LEVEL_STAKES: Header.states_level,
    rf"(?=.*+(?<=\d{{4}}))((?=.*(?:{_GAMES})).*\S) ++- +(\D.*\d{{4}})": Header.names_game,
}
