"""The lines before partypoker's seats. They give the blinds, a buy-in or a level, in any of several orders."""

import calendar
import re

from holdem_referee.histories.sites.dealer import Dealer
from holdem_referee.histories.sites.localised import MONEY, money
from holdem_referee.histories.sites.phrases import Meaning, nothing
from holdem_referee.histories.sites.reader import SiteReader

_ID_OF_EVERY_EXPORT = "1111111111"
_GAMES = r"(?:Double )?Hold'?em|Omaha(?: Hi(?:[-/]Lo)?)?|7 Card Stud(?: Hi[-/]Lo)?|Short Deck"
_FIGURE = rf"{MONEY} ?([KM]?)"
_LEVEL_STAKES = rf"(Blinds|Stakes)(?:-Antes)? ?\( ?{_FIGURE} ?/ ?{_FIGURE}(?: ?- ?{_FIGURE})? ?\)"
_NUMBER_AND_LEVEL = r"Trny: ?(\d{1,20})(?: +Level: ?(\d{1,4}))?"

_GAME = re.compile(_GAMES)
_LIMIT = re.compile(r"\b(?:[NPF]L|(?:No|Pot)[- ]Limit)\b")
_STAKES = re.compile(rf"{_FIGURE}/{_FIGURE}")
_LEVEL = re.compile(_LEVEL_STAKES)
_TOURNAMENT = re.compile(rf"{_NUMBER_AND_LEVEL}|Tournament #(\d{{1,20}})")
_SIGN_OF_TOURNAMENT = re.compile(r"Trny|Tourney|Tournament|Buy-in")
_TIME = re.compile(r"\w+[, ]+([A-Z][a-z]{2})[a-z]* +(\d\d?),? +(\d\d?):(\d\d):(\d\d)\D.*?(\d{4})")
_MONTHS = {name: number for number, name in enumerate(calendar.month_abbr)}
_TIMES = {"": 1, "K": 10**3, "M": 10**6}


class Header(SiteReader):
    exported = converted = False
    # Whether the two figures of a limit game are its blinds, and not its bets.
    states_blinds = False

    def number(self, number: str, source: str | None) -> None:
        self.record.id = None if number == _ID_OF_EVERY_EXPORT else number
        self.exported = source is not None

    def count_players(self, table_size: str | None) -> None:
        """Converters from other networks leave out the size of the table."""
        self.converted = table_size is None

    def may_misplace_button(self) -> bool:
        return self.converted or super().may_misplace_button()

    def game(self, words: str, time: str) -> None:
        if self.hand.seats or not (game := _GAME.search(words)):
            self.read_unknown(words, None, words)
            return
        limit = _LIMIT.search(words)
        self.set_game(game[0], limit[0] if limit else "Limit")
        self.fast_fold = "fastforward" in words.lower()
        self.note_currency(words)
        if (when := _TIME.match(time)) and when[1] in _MONTHS:
            self.set_time(when[6], _MONTHS[when[1]], *when.group(2, 3, 4, 5))
        if _SIGN_OF_TOURNAMENT.search(words):
            numbers = _TOURNAMENT.search(words)
            self.in_tournament(*((numbers[1] or numbers[3], numbers[2]) if numbers else ()))
        if level := _LEVEL.search(words):
            self.level(*level.groups())
        elif stakes := _STAKES.match(words):
            self.level("", *stakes.groups())

    def level(self, word: str, small: str, small_times: str, big: str, big_times: str, *_: str | None) -> None:
        """Just after a change of level the header has the old one, and the line after the seats the one in play."""
        if self.dealt:
            return
        self.hand.game["small_blind"] = money(small) * _TIMES[small_times]
        self.hand.game["big_blind"] = money(big) * _TIMES[big_times]
        self.states_blinds = word == "Blinds"

    def tournament_level(self, number: str, level: str | None) -> None:
        self.in_tournament(number, None if self.dealt else level)

    def table(self, name: str, money_kind: str, button: str | None) -> None:
        self.record.table = name.strip() or None
        if money_kind != "Real":
            self.hand.splits_to_the_cent, self.record.currency = False, None
        if self.hand.tournament and "rebuy" in name.lower():
            self.hand.tournament.rebuys = True
        if button:
            self.set_button(button)


PHRASES: dict[str, Meaning] = {
    r"Seat (\d{1,2}) is the button\.?": Dealer.set_button,
    r"Total +number +of +players *: *\d+(?: */ *(\d+))?": Header.count_players,
    r"#Game No *: *\w+|Game #\w+ starts\.?": nothing,
    r"\*{5} Hand History [Ff]or Game (\w{1,40}) \*{5}(?: \((.{1,40})\))?": Header.number,
    r"Table ++(.*)\( ?(Real|Play) +Money ?\)(?: +(?:-- *)?Seat (\d{1,2}) is the button)?": Header.table,
    _NUMBER_AND_LEVEL: Header.tournament_level,
    _LEVEL_STAKES: Header.level,
    rf"(?=.*+(?<=\d{{4}}))((?=.*(?:{_GAMES})).*\S) ++- +(\D.*\d{{4}})": Header.game,
}
