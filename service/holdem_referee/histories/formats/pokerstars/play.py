"""The lines between a hand's header and its summary."""

import re
from collections.abc import Iterator
from functools import lru_cache

from holdem_referee.histories.formats.pokerstars import chatter, tournament
from holdem_referee.histories.formats.pokerstars.deeds import Deed, deed
from holdem_referee.histories.formats.pokerstars.tokens import CARDS, MONEY, cards, money
from holdem_referee.histories.records import UnreadableHandError, UnsupportedHandError, quoted
from holdem_referee.histories.transcript.dealing import deal_street, learn_cards, take_seat
from holdem_referee.histories.transcript.telling import SITTING_OUT, Move, Seat, Transcript
from holdem_referee.histories.values import DEALT_BEFORE, Amount, seen

RUNS = {"FIRST": 0, "SECOND": 1, "THIRD": 2, "FOURTH": 3}
RUN = f"(?:({'|'.join(RUNS)}) )?"

_TABLE = re.compile(r"(?i)Table (?:ID )?['\"](.*)['\"]")
_BUTTON = re.compile(r"(?i)Seat #(\d{1,2}) is the button")
_SEAT_NUMBERS = {f"Seat {number:{width}}": number for number in range(100) for width in ("", "02")}
_SEAT = re.compile(rf"(.{{1,100}}) \({MONEY} in [Cc]hips[^()]{{0,60}}\)(.*)")
_PLAIN_STACK = re.compile(rf"{MONEY} in chips\)")
_BARE_SEAT = re.compile(rf"(.{{1,100}}) \({MONEY}\)(.*)")
_MARKER = re.compile(rf"(?ai)\*\*\* {RUN}(HOLE CARDS|PRE-?FLOP|FLOP|TURN|RIVER|SHOW ?DOWN) \*\*\*((?: *{CARDS})*)")
_NO_CARDS = frozenset({"*** HOLE CARDS ***", "*** SHOWDOWN ***", "*** SHOW DOWN ***"})
_GROUP = re.compile(CARDS)
_DEALT = re.compile(rf"(?i)Dealt to (.{{1,100}}?)(?: {CARDS})?")
_RETURNED = re.compile(rf"(?i)Uncalled bet (?:of )?\(?{MONEY}\)? returned to (.+)")
_HOUSE_MONEY = re.compile(rf"(?:Cash Drop to Pot ?: total|STP added:) {MONEY}")
_CANCELLED = re.compile(r"(?i)hand (?:was |has been )?cancell?ed")


class LineReader:
    """Reads a hand's lines, one at a time, into its transcript."""

    def __init__(self, hand: Transcript) -> None:
        self.hand = hand
        self.table: str | None = None
        self.offset = 0
        self._street = "preflop"
        self.dealt = False
        self._excuses: dict[str, str] = {}
        self._last_fold = (-1, "")

    def read(self, lines: Iterator[tuple[int, str]]) -> None:
        """Takes numbered lines until the summary begins."""
        seats = self.hand.seats
        for self.offset, line in lines:
            name, _, said = line.partition(": ")
            if name in seats and (done := deed(said)):
                self._act(name, done)
            elif name in _SEAT_NUMBERS and not self.dealt and self._seat(_SEAT_NUMBERS[name], said):
                continue
            elif line[9:] in seats and line.startswith("Dealt to "):
                seats[line[9:]].absent = False
            elif line in _NO_CARDS:
                self.dealt = True
            elif line.upper() == "*** SUMMARY ***":
                return
            elif line and not self._dealer(line):
                self._other(line)

    def _other(self, line: str) -> None:
        owner, said = self.owner(line)
        if owner is not None and (done := deed(said)):
            self._act(owner, done)
        elif chatter.is_chatter(line):
            self.note(line, owner, said)
        elif _CANCELLED.fullmatch(line.rstrip(".")):
            raise UnsupportedHandError("The hand was cancelled")
        elif chatter.could_move_chips(line, owner, said):
            raise UnreadableHandError(f"cannot read {quoted(line)}" + self._hint(line, owner))

    def owner(self, line: str) -> tuple[str | None, str]:
        """The seated player whom a line starts with, and the rest of it. Names hold colons, spaces and each other."""
        owner = ""
        for name in self.hand.seats:
            if name in line and len(name) > len(owner) and line.startswith(name) and line[len(name) :][:1] in ": (":
                owner = name
        return (owner, line[len(owner) :].lstrip(": ")) if owner else (None, line)

    def _hint(self, line: str, owner: str | None) -> str:
        name, _, said = line.rpartition(": ")
        return f": {quoted(name)} has no seat" if name and said and name != owner and deed(said) else ""

    def _act(self, player: str, done: Deed) -> None:
        hand = self.hand
        word, amount, all_in, detail, excuse = done
        if word == "fold":
            if detail:
                learn_cards(hand, player, cards(detail), self.offset)
            move = Move(player, word, self._street, None, None, False, None, excuse or self._excuses.get(player))
            self._last_fold = (self.offset, player)
        elif word == "check":
            move = Move(player, word, self._street)
        elif word == "raise":
            move = Move(player, word, self._street, amount, None, all_in)
        elif word in ("call", "bet"):
            move = Move(player, word, self._street, None, amount, all_in)
        else:
            self._outside_betting(player, word, amount, detail)
            return
        hand.moves.append(move)
        if self._excuses:
            lasting = self._excuses.items()
            self._excuses = {name: why for name, why in lasting if name != player and why in chatter.LASTING}

    def _outside_betting(self, player: str, word: str, amount: Amount, detail: str) -> None:
        hand = self.hand
        if word == "post":
            if hand.moves:
                hand.contradict("a forced bet is posted after the betting has begun", self.offset)
            hand.post(player, detail, amount)
        elif word == "collect":
            hand.won[player] = hand.won.get(player, 0) + amount
        elif word == "show":
            if shown := seen(cards(detail)):
                hand.moves.append(Move(player, word, self._street, cards=shown))
        elif word == "muck":
            learn_cards(hand, player, cards(detail), self.offset)
            hand.moves.append(Move(player, word, self._street))
        elif word == "cash out":
            hand.cashed_out.add(player)

    def note(self, line: str, player: str | None, said: str) -> None:
        """Takes from chatter a tournament's news, and who is away, since the house may fold for them."""
        if self.hand.tournament and chatter.CHAT not in line:
            tournament.note_news(self.hand.tournament, line, self.hand.seats)
        if player is None:
            return
        excuse = chatter.excuse(said)
        if excuse is None:
            if chatter.is_return(said):
                self._excuses.pop(player, None)
            return
        self._excuses[player] = excuse
        if excuse == chatter.LEFT and self._last_fold == (self.offset - 1, player):
            self.hand.moves[-1].excuse = excuse
        if excuse in chatter.LASTING and not (self.dealt or self.hand.tournament):
            self.hand.seats[player].absent = True

    def _dealer(self, line: str) -> bool:
        """Lines that are not a player's."""
        hand = self.hand
        if line[0] == "*" and (found := _MARKER.fullmatch(line)):
            self.dealt = True
            if (street := found[2].lower()) in DEALT_BEFORE:
                self._street, groups = street, [*map(cards, _GROUP.findall(found[3]))]
                deal_street(hand, street, groups, self.offset, RUNS[(found[1] or "FIRST").upper()])
        elif line[0] in "Dd" and (found := _DEALT.fullmatch(line)) and found[1].strip() in hand.seats:
            learn_cards(hand, found[1].strip(), cards(found[2] or ""), self.offset)
        elif line[0] in "Uu" and (found := _RETURNED.fullmatch(line)) and found[2] in hand.seats:
            hand.returned[found[2]] = hand.returned.get(found[2], 0) + money(found[1])
        elif not hand.button and self._table(line):
            pass
        elif found := _HOUSE_MONEY.fullmatch(line):
            hand.game["house_chips"] = hand.game.get("house_chips", 0) + money(found[1])
        else:
            return False
        return True

    def _table(self, line: str) -> bool:
        table, self.hand.button = _table_and_button(line)
        if table is not None:
            self.table = table
        return table is not None or bool(self.hand.button)

    def _seat(self, number: int, said: str) -> bool:
        name, _, chips = said.rpartition(" (")
        if name and (stack := _plain_stack(chips)):
            take_seat(self.hand, Seat(number, name.strip(), stack, False, []))
            return True
        if not (found := _SEAT.fullmatch(said) or _BARE_SEAT.fullmatch(said)):
            return False
        name, chips, remark = found.groups()
        name = name.strip()
        take_seat(self.hand, seat := Seat(number, name, money(chips), "out of hand" in remark, []))
        if "sitting out" in remark:
            self._excuses[name] = SITTING_OUT
            seat.absent |= not self.hand.tournament
        if self.hand.tournament and "bounty" in said:
            tournament.note_head(self.hand.tournament, name, said)
        return True


@lru_cache(maxsize=2**12)
def _plain_stack(chips: str) -> Amount | None:
    """Of a seat line that has no bounty or remark."""
    found = _PLAIN_STACK.fullmatch(chips)
    return money(found[1]) if found else None


@lru_cache(maxsize=2**8)
def _table_and_button(line: str) -> tuple[str | None, int]:
    table, button = _TABLE.match(line), _BUTTON.search(line)
    return table[1] if table else None, int(button[1]) if button else 0
