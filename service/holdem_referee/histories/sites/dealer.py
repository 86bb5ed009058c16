"""What the lines of every site can say, entered into a transcript."""

from datetime import datetime

from holdem_referee.histories.records import Amount, Habit, Record, Tournament, UnreadableHandError, quoted
from holdem_referee.histories.sites.localised import ENGLISH, cards, money
from holdem_referee.histories.sites.phrases import Meaning
from holdem_referee.histories.sites.unwritten import Payment
from holdem_referee.histories.transcript import dealing
from holdem_referee.histories.transcript.telling import Move, Seat, Transcript
from holdem_referee.histories.values import seen

IDLE_BOARD = Habit("idle-board", "With no showdown, a summary's board that is not the one dealt is passed over.")

_BETTING = {"n": "no_limit", "p": "pot_limit", "f": "fixed_limit", "l": "fixed_limit"}


class Dealer:
    """Its methods are the meanings of phrases, and so take text as the site wrote it."""

    # Whether the seat list may name players who are not dealt in.
    lists_onlookers = True

    def __init__(self, record: Record) -> None:
        self.record = record
        self.hand = Transcript({}, records_mucks=True, splits_to_the_cent=True)
        self.offset = 0
        self.street = "preflop"
        self.spelling = ENGLISH
        self.payments: list[Payment] = []
        self.refusers: list[str] = []
        self.year: int | None = None
        self.other_game: str | None = None
        self.dealt = self.summing_up = self.fast_fold = False

    def set_time(self, *parts: str | int) -> None:
        """From the year down to the second."""
        year, month, day, hour, minute, second = map(int, parts)
        try:
            self.record.time = datetime(year, month, day, hour, minute, second).isoformat()
        except ValueError:
            return
        self.year = year

    def set_game(self, game: str, limit: str) -> None:
        """`limit` is known by its first letter: `No Limit`, `PL`, `fixed limit`."""
        if game.lower().replace("'", "").removeprefix("texas").strip() != "holdem":
            self.other_game = game
        self.hand.game["betting"] = _BETTING[limit[0].lower()]

    def set_stakes(self, small: str, big: str) -> None:
        self.hand.game.update(small_blind=money(small), big_blind=money(big))

    def in_tournament(self, number: str | None = None, level: str | None = None) -> Tournament:
        tournament = self.hand.tournament = self.hand.tournament or Tournament()
        tournament.id = number or tournament.id
        tournament.level = int(level) if level else tournament.level
        self.hand.splits_to_the_cent = False
        return tournament

    def set_button(self, seat: str) -> None:
        self.hand.button = int(seat)

    def seat(self, number: str, name: str, stack: str) -> None:
        if self.dealt or self.summing_up:
            raise UnreadableHandError("a seat is listed after the deal")
        dealing.take_seat(self.hand, Seat(int(number), name, money(stack), self.lists_onlookers))

    def start_deal(self) -> None:
        self.dealt = True

    def start_summary(self) -> None:
        self.summing_up = True

    def deal_street(self, street: str, text: str, run: int = 0) -> None:
        self.street = street.lower()
        dealing.deal_street(self.hand, self.street, [cards(text, self.spelling)], self.offset, run)

    def restate_board(self, text: str, run: int = 0) -> None:
        hand, told = self.hand, cards(text, self.spelling)
        if hand.boards[run : run + 1] == [told]:
            return
        if hand.boards and not self.had_showdown():
            hand.assume(IDLE_BOARD)
        else:
            dealing.restate_board(hand, told, self.offset, run)

    def had_showdown(self) -> bool:
        folds = sum(move.word == "fold" for move in self.hand.moves)
        return len(self.hand.dealt_in()) - folds > 1

    def learn_cards(self, player: str, text: str) -> None:
        if player not in self.hand.seats:
            raise UnreadableHandError(f"{quoted(player)} is dealt cards, but has no seat")
        dealing.learn_cards(self.hand, player, cards(text, self.spelling), self.offset)

    def post(self, player: str, kind: str, size: Amount) -> None:
        if self.hand.moves:
            self.hand.contradict("a forced bet is posted after the betting has begun", self.offset)
        self.hand.post(player, kind, size)

    def fold(self, player: str, excuse: str | None = None) -> None:
        """Before the deal, it is a refusal to post."""
        if self.dealt:
            self.hand.moves.append(Move(player, "fold", self.street, excuse=excuse))
        else:
            self.refusers.append(player)

    def check(self, player: str) -> None:
        self.hand.moves.append(Move(player, "check", self.street))

    def raise_to(self, player: str, added: str | None, total: str, all_in: str | None = None) -> None:
        move = Move(player, "raise", self.street, money(total), money(added) if added else None, bool(all_in))
        self.hand.moves.append(move)

    def go_all_in(self, player: str, added: str) -> None:
        """Before the deal, it is all that the player had for an ante or a blind."""
        if self.dealt:
            self.hand.moves.append(Move(player, "all_in", self.street, added=money(added)))
        else:
            self.post(player, "all_in", money(added))

    def show(self, player: str, text: str) -> None:
        if shown := seen(cards(text, self.spelling)):
            self.hand.moves.append(Move(player, "show", self.street, cards=shown))

    def muck(self, player: str, text: str | None = None) -> None:
        if text:
            self.learn_cards(player, text)
        self.hand.moves.append(Move(player, "muck", self.street))

    def give_back(self, player: str, text: str) -> None:
        if player not in self.hand.seats:
            raise UnreadableHandError(f"a bet is returned to {quoted(player)}, who has no seat")
        self.hand.returned[player] = self.hand.returned.get(player, 0) + money(text)

    def pay(self, player: str, text: str) -> None:
        if won := money(text):
            self.hand.won[player] = self.hand.won.get(player, 0) + won
            self.payments.append(Payment(player, won))

    def check_winnings(self, player: str, text: str) -> None:
        """A summary says again what each player won."""
        if (stated := money(text)) != (paid := self.hand.won.get(player, 0)):
            self.hand.contradict(f"the summary says that {player} won {stated}, but they collected {paid}", self.offset)


def posts(kind: str) -> Meaning:
    def post(dealer: Dealer, player: str, size: str) -> None:
        dealer.post(player, kind, money(size))

    return post


def adds(word: str) -> Meaning:
    """For a call, a bet or a raise whose figure is the chips added."""

    def add(dealer: Dealer, player: str, added: str, all_in: str | None = None) -> None:
        dealer.hand.moves.append(Move(player, word, dealer.street, None, money(added), bool(all_in)))

    return add
