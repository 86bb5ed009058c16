"""Reads one hand of a site's text, line by line. A site's subclass supplies its phrases and its ways."""

import re
from typing import Final

from holdem_referee.histories import blinds
from holdem_referee.histories.builder import TranscriptBuilder
from holdem_referee.histories.games import game_named
from holdem_referee.histories.layouts import COLOUR
from holdem_referee.histories.localised import ENGLISH, SIGN, cards, money
from holdem_referee.histories.posts import name_posts
from holdem_referee.histories.records import (
    Assumption,
    Record,
    Refusal,
    UnreadableHandError,
    UnsupportedHandError,
    quoted,
)
from holdem_referee.histories.text.phrases import Meaning, Phrases
from holdem_referee.histories.transcript import ParsedAction, Seat, Uncalled
from holdem_referee.histories.values import seen
from holdem_referee.rules.hand import PREFLOP, STREETS

SILENT_SEAT: Final = Assumption(
    "silent-seat", "A seated player who neither posts, acts nor holds cards was not dealt in."
)
PAID_MUCK: Final = Assumption(
    "paid-muck", "A hand that the record calls mucked, yet gives the cards of and pays, was shown."
)
IDLE_BOARD: Final = Assumption(
    "idle-board", "With no showdown, a summary's board that is not the one dealt is passed over."
)
RAISE_AS_BET: Final = Assumption(
    "raise-as-bet", "The site calls it a bet when a player raises their own blind or straddle, which nobody has raised."
)

CHAT: Final = ' said, "'

_LONGEST_LINE: Final = 1000
_MOST_LINES: Final = 3000
_BETTING: Final = {"n": "no_limit", "p": "pot_limit", "f": "fixed_limit", "l": "fixed_limit"}
_CURRENCY: Final = re.compile(SIGN)
_COLOUR: Final = re.compile(COLOUR)
_DIGIT: Final = re.compile(r"\d")
_CHIP_WORDS: Final = re.compile(
    r"(?i)\*\*|[$€£] ?\d|\d ?[$€£]|\[ *(?:\d|[TJQKA][cdhs]\b)"
    r"|\b(?:folds?|checks?|calls?|bets?|raises?|all.?in|posts?|straddles?|antes?"
    r"|shows?|mucks?|collect(?:s|ed)|wins?|won|pots?|pays?|paid|rake|returned|refund(?:s|ed)?|dealt|seat \d+:)(?!\w)"
)


class LineReader(TranscriptBuilder):
    """`players` has the phrases that follow a player's name and `after_name`, and `table` every other line.

    `read_together` takes it through its `text`. Then it has either a finished `hand` or a `refusal`.
    """

    after_name = " "
    lists_onlookers = True  # whether the seat list may name players who are not dealt in
    # These only save time: the seat list seldom repeats a line, and this reads it without the phrases.
    # The groups are the seat's number, the name, the stack and perhaps the bounty on the player.
    plain_seat = re.compile("(?!)")
    lines_before_seats = 2

    def __init__(self, text: str, record: Record, profile: str, players: Phrases, table: Phrases) -> None:
        super().__init__(record, profile)
        self.text = text
        self.refusal: Refusal | None = None
        self.hand.records_mucks = self.hand.splits_to_the_cent = True
        self.players = players
        self.table = table
        # Lines that need not be read at all, whole or by how they end.
        self.idle_lines = {""}
        self.idle_endings: tuple[str, ...] = ()
        self.lines: list[str] = []
        self.lines_read = 0
        self.spelling = ENGLISH
        self.refusers: list[Seat] = []
        self.unsupported: str | None = None  # why, if it is another game
        self.dealt = False
        self.summing_up = False

    def read_opening(self) -> None:
        self.read_up_to(self.lines_before_seats)

    def read_seats(self) -> None:
        if self.dealt or self.summing_up:
            return
        for line in self.lines[self.lines_read :]:
            if not (found := self.plain_seat.fullmatch(line)):
                break
            self.offset, fields = self.lines_read, found.groups()
            self.add_seat(int(fields[0]), fields[1], money(fields[2]), self.lists_onlookers)
            if found.lastindex == 4 and self.record.tournament:
                self.record.tournament.heads[fields[1]] = money(fields[3])
            self.lines_read += 1

    def read_up_to(self, end: int) -> None:
        if end > (start := self.lines_read):
            self.lines_read = end
            self.read_lines(self.lines[start:end], start)

    def conclude(self) -> None:
        if self.unsupported:
            raise UnsupportedHandError(self.unsupported)
        if not self.hand.stakes.betting:
            raise UnreadableHandError("the record has no header that names its game")
        if not self.hand.cancelled:
            self.settle()
        self.seat_players()
        if not self.hand.cancelled:
            name_posts(self.hand)
        elif self.hand.began:
            self.size_blinds()
            name_posts(self.hand)
        self.finish()

    def split(self, text: str) -> list[str]:
        lines = list(map(str.strip, without_colours(text).replace("\xa0", " ").replace("\x00", "").split("\n")))
        lines[0] = lines[0].lstrip('"> \t')
        if len(lines) > 1 and lines[1].startswith(">"):
            # A hand that is quoted in an e-mail.
            quote = lines[1].removesuffix(lines[1].lstrip("> ")).rstrip()
            lines = [line.removeprefix(quote).lstrip() for line in lines]
        if lines[-1] and not self.is_whole(lines[-1][-_LONGEST_LINE:], lines):
            lines[-1] = ""
        if len(lines) > _MOST_LINES and len(lines) - lines.count("") > _MOST_LINES:
            raise UnreadableHandError(f"the hand has more than {_MOST_LINES:,} lines")
        if len(text) <= _LONGEST_LINE or max(map(len, lines)) <= _LONGEST_LINE:
            return lines
        for offset, line in enumerate(lines):
            # Only chat may run on, and nothing is lost by cutting it.
            if len(line) > _LONGEST_LINE and CHAT not in line[:200]:
                self.offset = offset
                raise UnreadableHandError(f"the line is longer than {_LONGEST_LINE:,} characters")
        return [line[:_LONGEST_LINE] for line in lines]

    def read_lines(self, lines: list[str], offset: int = 0) -> None:
        seats, after_name = self.hand.seats, self.after_name
        for self.offset, line in enumerate(lines, offset):
            name, _, said = line.partition(after_name)
            if name in seats and (found := self.players.known.get(said) or self.players.find(said)):
                meaning, arguments = found
                if arguments:
                    meaning(self, seats[name], *arguments)
                else:
                    meaning(self, seats[name])
            elif line in self.idle_lines or line.endswith(self.idle_endings):
                continue
            elif found := self.table.known.get(line) or self.table.find(line):
                meaning, arguments = found
                if arguments:
                    meaning(self, *arguments)
                else:
                    meaning(self)
            else:
                self.read_by_owner(line)

    def read_by_owner(self, line: str) -> None:
        """A line that does not part plainly into a name and a phrase."""
        player, said = self.owner(line, self.after_name)
        said = " ".join(said.split())
        if player and (found := self.players.known.get(said) or self.players.find(said)):
            found[0](self, player, *found[1])
        else:
            self.read_unknown(line, player, said)

    def owner(self, line: str, after_name: str = " ") -> tuple[Seat | None, str]:
        """The seated player whom a line starts with, and the rest of it. Names hold spaces, and each other."""
        owner = ""
        for name in self.hand.seats:
            if name in line and line.startswith(name + after_name) and len(name) > len(owner):
                owner = name
        return (self.hand.seats[owner], line[len(owner) + len(after_name) :]) if owner else (None, line)

    def read_unknown(self, line: str, player: Seat | None, said: str) -> None:
        """Passes over a line that has no phrase, unless it could move chips. After a name, any figure might."""
        if has_chip_words(said) or (player and _DIGIT.search(said)):
            self.refuse(line, player)

    def refuse(self, line: str, player: Seat | None) -> None:
        gaps = [] if player else list(re.finditer(self.after_name, line[:110]))
        acts = any(self.players.find(line[gap.end() :]) for gap in gaps)
        raise UnreadableHandError(f"cannot read {quoted(line)}{': its player has no seat' if acts else ''}")

    # What a site may do differently.

    def is_whole(self, last_line: str, lines: list[str]) -> bool:
        """Whether a last line with no line end can be trusted. It may have been cut anywhere, even in an amount."""
        return False

    def has_ended(self) -> bool:
        """Whether the record reaches its result."""
        return self.hand.result.total_pot is not None

    def uncalled(self) -> tuple[Uncalled, ...]:
        """The site's ways with a bet that no line returns. Those that have such a line leave it out of a walk."""
        return (Uncalled.PAID,) if self.hand.is_walk() else ()

    def may_misplace_button(self) -> bool:
        return self.record.tournament is not None

    def size_blinds(self) -> None:
        """Makes the header's figures the blinds, where they are not."""
        if self.hand.stakes.betting == "fixed_limit":
            blinds.size_from_limit_bets(self.hand)

    def settle(self) -> None:
        """Works out what only the whole text shows."""
        hand, result = self.hand, self.hand.result
        result.ended = self.has_ended()
        if result.ended and self._was_cancelled():
            self.cancel()
            return
        if not hand.button:
            raise UnreadableHandError("the record does not say which seat has the button")
        blinds.name_all_in_posts(hand)
        if self.refusers:
            blinds.pass_over(hand, self.refusers)
        self.size_blinds()
        if not result.ended:
            self._leave_open()
        if self.may_misplace_button():
            blinds.move_button_to_blinds(hand)
        if len(result.won) > 1:
            self._show_paid_hands()
        if self.record.tournament:
            self.record.currency, result.unwritten_rake = None, 0
        result.uncalled = self.uncalled()
        playing = hand.dealt_in()
        for seat in playing:
            seat.absent = False
        if len(playing) < len(hand.seats):
            self.assume(SILENT_SEAT)

    def _was_cancelled(self) -> bool:
        """When nobody posts the big blind, the small one is handed back."""
        hand = self.hand
        if hand.boards or (len(hand.posts) > 1 and self.dealt):
            return False
        small = [(post.player, post.amount) for post in hand.posts if post.kind == "small_blind"]
        return hand.is_walk() and (not self.dealt or (bool(small) and small == list(hand.result.won.items())))

    def _leave_open(self) -> None:
        """Of a record that is cut off, claims no result, and takes nobody for absent whose turn had not come."""
        hand = self.hand
        hand.result.won.clear()
        hand.result.final_stacks.clear()
        hand.result.total_pot = hand.result.rake = None
        if not (hand.actions or hand.boards):
            # The posts that follow are lost, not missing.
            hand.posts.clear()
            hand.stakes.ante = 0
        acted = {action.player for action in hand.actions}
        if hand.boards or acted.intersection([post.player for post in hand.posts if post.kind != "ante"][:2]):
            return
        for seat in reversed(hand.from_button(list(hand.seats.values()))):
            if seat in acted:
                break
            seat.absent = False

    def _show_paid_hands(self) -> None:
        """A site may say "mucks" of a hand that lost the main pot and won a side pot."""
        for action in self.hand.actions:
            if action.word == "muck" and action.player in self.hand.result.won and action.player.cards:
                action.word, action.cards = "show", action.player.cards
                self.assume(PAID_MUCK)

    # The meanings of phrases that several sites have.

    def set_game(self, game: str, limit: str) -> None:
        """`limit` is known by its first letter: `No Limit`, `PL`, `fixed limit`."""
        try:
            self.hand.variant = game_named(game)
        except UnsupportedHandError as error:
            # The next line may name the table.
            self.unsupported = str(error)
        self.hand.stakes.betting = _BETTING[limit[0].lower()]

    def note_currency(self, text: str) -> None:
        if sign := _CURRENCY.search(text):
            self.record.currency = sign[0]

    def lists_seat(self, number: int, name: str, stack: int) -> Seat:
        if self.dealt or self.summing_up:
            raise UnreadableHandError("a seat is listed after the deal")
        return self.add_seat(number, name, stack, self.lists_onlookers)

    def starts_deal(self) -> None:
        self.dealt = True

    def starts_summary(self) -> None:
        self.summing_up = True

    def deals_to(self, name: str, held: str) -> None:
        self.learn_cards(self.seat_of(name), cards(held, self.spelling))

    def deals(self, street: str, board: str, run: int = 0) -> None:
        self.deal_street(STREETS.index(street.lower()), cards(board, self.spelling), run)

    def restates_board(self, board: str, run: int = 0) -> None:
        hand, told = self.hand, cards(board, self.spelling)
        if hand.boards[run : run + 1] == [told]:
            return
        if hand.boards and len(hand.dealt_in()) - len(hand.folded()) < 2:
            self.assume(IDLE_BOARD)
        else:
            self.restate_board(told, run)

    def returns_to(self, size: int, name: str) -> None:
        self.give_back(self.seat_of(name), size)

    def posts_button_blind(self, player: Seat, size: int) -> None:
        self.hand.stakes.button_blind = True
        posts("big_blind")(self, player, size)

    def folds(self, player: Seat) -> None:
        """Before the deal, it is a refusal to post. The line for the deal may be missing."""
        if self.dealt or self.hand.actions:
            self.hand.actions.append(ParsedAction(player, "fold", self.street))
        else:
            self.refusers.append(player)

    def checks(self, player: Seat) -> None:
        self.hand.actions.append(ParsedAction(player, "check", self.street))

    def bets_over_own(self, player: Seat, added: int, kinds: tuple[str, ...]) -> ParsedAction:
        """A bet, unless the player raises a post of their own, of one of these kinds, before anybody else has."""
        hand = self.hand
        miscalled = (
            self.street == PREFLOP
            and any(post.player is player and post.kind in kinds for post in hand.posts)
            and all(action.word != "raise" for action in hand.actions)
        )
        if miscalled:
            self.assume(RAISE_AS_BET)
        return self.act(player, "raise" if miscalled else "bet", None, added)

    def raises_to(self, player: Seat, total: int, all_in: str | None = None) -> None:
        self.act(player, "raise", total).all_in = bool(all_in)

    def raises_by_and_to(self, player: Seat, added: int, total: int, all_in: str | None = None) -> None:
        self.act(player, "raise", total, added).all_in = bool(all_in)

    def goes_all_in(self, player: Seat, added: int) -> None:
        """Before the deal, it is all that the player had for an ante or a blind."""
        if self.dealt:
            self.act(player, "all_in", None, added)
        else:
            self.post(player, "all_in", added)

    def holds(self, player: Seat, held: str) -> None:
        self.learn_cards(player, cards(held, self.spelling))

    def shows(self, player: Seat, held: str) -> None:
        if shown := seen(cards(held, self.spelling)):
            self.show(player, shown)

    def mucks(self, player: Seat, held: str | None = None) -> None:
        if held:
            self.holds(player, held)
        self.muck(player)


def without_colours(text: str) -> str:
    return _COLOUR.sub("", text) if "\x1b" in text else text


def has_chip_words(text: str) -> bool:
    return _CHIP_WORDS.search(text) is not None


def posts(kind: str) -> Meaning:
    """The meaning of a phrase for a forced bet."""

    def post(reader: LineReader, player: Seat, size: int) -> None:
        if reader.hand.actions:
            reader.contradict("a forced bet is posted after the betting has begun")
        reader.post(player, kind, size)

    return post


def adds(word: str) -> Meaning:
    """The meaning of a phrase for a call, a bet or a raise whose figure is the chips added."""

    def add(reader: LineReader, player: Seat, added: int, all_in: str | None = None) -> None:
        action = ParsedAction(player, word, reader.street, None, added)
        reader.hand.actions.append(action)
        if all_in:
            action.all_in = True

    return add
