"""A partypoker hand. Its winnings hold any uncalled bet; only the layout with a summary writes the rake."""

import re

from holdem_referee.histories import blinds
from holdem_referee.histories.formats.partypoker import header
from holdem_referee.histories.localised import MONEY, money
from holdem_referee.histories.records import UNSHOWN_MUCKED, Assumption, Record, UnreadableHandError
from holdem_referee.histories.text.phrases import CARDS, COUNT, NAME, Phrases, nothing
from holdem_referee.histories.text.reader import LineReader, adds, has_chip_words, posts
from holdem_referee.histories.transcript import Seat, Uncalled
from holdem_referee.money import ONE

FOLDS_REVERSED = Assumption(
    "folds-reversed", "In partypoker's older tournaments, folds by neighbours may be written last first."
)

_MONEY = rf"{MONEY}(?: +(?:[A-Z]{{3}}|chips))?"
_SUM = rf"[\[(]? ?{_MONEY} ?[\])]?\.?"
_SENTENCE_END = r"[^.\[]*\.?"
_BALANCE = (
    rf"(Cashed out +)?balance {_MONEY}, (?:sits out|didn't bet|lost {_MONEY}|bet {_MONEY}, collected {_MONEY}, "
    rf"(?:net|lost) [-+]?[^\[(]*)(?: \([a-z ]+\))? ?(?:{CARDS}.*)?"
)
_FIGURE = re.compile(
    rf" *(Main Pot|Side Pot(?: #?\d+)?|Rake|[A-Za-z ]{{0,20}}(?:Jackpot|Fee)[A-Za-z ]{{0,20}}): {_MONEY}"
)
_SHOWN = re.compile(r" balance [^\[]{1,200}\[")
_ANONYMOUS = re.compile(r"Player\d+")
# These are known by their wording alone, since the player may have no seat yet, or none any more.
_NOTICE = re.compile(
    r" (?:has (?:joined|left) the table|is sitting out|has been (?:moved|reconnected|eliminated)|is disconnected)"
    r"| (?:did|could) not respond in time| time bank\b| \d+ seconds\b| finished in \d"
    r"|^(?:>|Your time bank |You have |You are |Congratulations |Due to |Creating (?:Main|Side) Pot |Table Closed)"
    r"|^Chat (?:has been|is|will be) (?:dis|en)abled"
)
_PLAY = re.compile(
    r" (?:posts|folds|checks|calls|bets|raises|is all-In|shows)\b| wins (?=\S*\d)\S++ (?:[A-Z]{3}$|.*pot|chips)"
)
_PRIZE = re.compile(r"(?i)\b(?:bounty|knock(?:ed|ing) ?out|tournament|ticket)\b")
_PURCHASE = re.compile(r"(?i)\b(?:re-?buys?|re-?bought|add-?on|added on)\b")
_CHAT = re.compile(r"([^\s:]{1,30}):(?: .*)?")
_WHOLE_LINE = re.compile(
    r"(?:\d (?:[A-Z]{3}|chips)|pot|(?:[a-z)]|with [A2-8,]{9})\.|\]|\(folded\)|sits out|(?:net|, lost) [-+]?\S*\d)$"
)


class PartyPoker(header.Header):
    has_small_blind = True
    balances = 0

    def posts_small_blind(self, player: Seat, size: int) -> None:
        """A second one is a newcomer's, and is live."""
        posts("live" if blinds.first_post(self.hand, "small_blind") else "small_blind")(self, player, size)

    def has_no_small_blind(self) -> None:
        self.has_small_blind = False

    def joins(self, player: Seat) -> None:
        """The seats are listed before a newcomer's chips arrive."""
        if player.stack == 0 and not self.dealt:
            player.stack = None

    def is_all_in(self, player: Seat) -> None:
        actions = self.hand.actions
        if actions and actions[-1].player is player and actions[-1].added:
            actions[-1].all_in = True

    def finishes(self, name: str, place: str) -> None:
        if self.record.tournament and name in self.hand.seats:
            self.record.tournament.places[name] = money(place) // ONE

    def states_pots(self, line: str) -> None:
        result, rake, place = self.hand.result, self.hand.result.rake or 0, 0
        while found := _FIGURE.match(line, place):
            place, figure = found.end(), money(found[2])
            if "Pot" in found[1].split():
                result.net_pots.append(figure)
            else:
                rake += figure
        if line[place:].strip(" |"):
            raise UnreadableHandError("cannot read the pots")
        result.rake, result.total_pot = rake, sum(result.net_pots) + rake

    def states_balance(
        self,
        player: Seat,
        cashed_out: str | None,
        stack: int,
        _lost: object,
        _bet: object,
        won: int | None,
        shown: str | None,
    ) -> None:
        """A player who cashed out is paid by the house, outside the pot."""
        self.balances += 1
        if cashed_out:
            self.cash_out(player, won)
        else:
            self.hand.result.final_stacks[player] = stack
            self.pay(player, won or 0)
        if shown:
            self.shows(player, shown)

    def read_unknown(self, line: str, player: Seat | None, said: str) -> None:
        chat = _CHAT.fullmatch(line)
        if self.owner(line, ": ")[0] or (chat and not has_chip_words(chat[1])):
            return
        if player and self._read_run_together(player, said):
            return
        if _PLAY.search(line) or not (_NOTICE.search(line) or self._is_tournament_news(line)):
            super().read_unknown(line, player, said)

    def _is_tournament_news(self, line: str) -> bool:
        tournament = self.record.tournament
        if tournament and _PURCHASE.search(line):
            tournament.bought.update([name for name in self.hand.seats if name in line])
            return True
        return bool(tournament and _PRIZE.search(line))

    def _read_run_together(self, player: Seat, said: str) -> bool:
        """The client for the Mac loses some line ends."""
        for name in self.hand.seats:
            place = said.find(name + " ", 1)
            if place > 0 and said[place - 1] != " " and (found := self.players.find(said[:place])):
                found[0](self, player, *found[1])
                self.read_lines([said[place:]], self.offset)
                return True
        return False

    def is_whole(self, last_line: str, lines: list[str]) -> bool:
        # At a showdown, a winner's cards follow their net gain.
        lacks_cards = last_line[-1].isdigit() and " net " in last_line and any(map(_SHOWN.search, lines[:-1]))
        return _WHOLE_LINE.search(last_line) is not None and not lacks_cards

    def has_ended(self) -> bool:
        hand, result = self.hand, self.hand.result
        if not self.summing_up:
            return bool(result.payments)
        return result.total_pot is not None and (
            self.balances >= len(hand.seats) or all(seat in result.final_stacks for seat in hand.dealt_in())
        )

    def uncalled(self) -> tuple[Uncalled, ...]:
        return (Uncalled.PAID,)

    def size_blinds(self) -> None:
        hand = self.hand
        # The header of a game with a button blind counts the button's ante in it.
        if not hand.stakes.states_blinds or hand.stakes.button_blind:
            blinds.size_from_posts(hand)
        elif hand.stakes.betting == "fixed_limit" and not self.states_blinds:
            blinds.size_from_limit_bets(hand)
        if self.record.tournament and self.dealt and all(post.kind == "ante" for post in hand.posts):
            if not self.has_ended() and len(hand.dealt_in()) < len(hand.seats):
                raise UnreadableHandError("the record writes no blinds, and stops before it shows who was dealt in")
            blinds.post_unwritten(hand, small_blind=self.has_small_blind)

    def settle(self) -> None:
        hand = self.hand
        for player in hand.result.won:
            player.absent = False
        self.record.anonymous = self.summing_up and any(map(_ANONYMOUS.fullmatch, hand.seats))
        hand.result.may_lack_payments = hand.result.may_lack_payments and not self.summing_up
        if self.exported or self.converted:
            hand.profile = "online"
        if self.exported:
            self._muck_the_unrecorded()
        super().settle()
        if self.record.tournament and not self.summing_up and hand.profile == "partypoker":
            self._order_folds()

    def _order_folds(self) -> None:
        """Turns round each unbroken run of folds that goes against the clock, from neighbour to neighbour."""
        actions, live = self.hand.actions, self.hand.from_button(self.hand.dealt_in())
        run: list[int] = []
        for place, action in enumerate(actions):
            if action.word != "fold" or action.player not in live:
                continue
            before = live[live.index(action.player) - 1]
            live.remove(action.player)
            run.append(place)
            following = actions[place + 1] if place + 1 < len(actions) else action
            if len(live) > 1 and (following.player, following.word, following.street) == (
                before,
                "fold",
                action.street,
            ):
                continue
            if len(run) > 1:
                actions[run[0] : place + 1] = actions[run[0] : place + 1][::-1]
                self.assume(FOLDS_REVERSED)
            run = []

    def _muck_the_unrecorded(self) -> None:
        """An export may have no showdown at all. If it gives the winner's cards, the unknown hands are mucked."""
        hand, winners = self.hand, self.hand.result.won
        if (
            not winners
            or any(action.word == "show" for action in hand.actions)
            or not all(seat.cards for seat in winners)
        ):
            return
        folded = hand.folded()
        for seat in hand.dealt_in():
            if not (seat.cards or seat in folded):
                self.muck(seat)
                self.assume(UNSHOWN_MUCKED)


_PLAYERS = Phrases(
    {
        r"folds\.?": LineReader.folds,
        r"checks\.?": LineReader.checks,
        rf"calls {_SUM}": adds("call"),
        rf"bets {_SUM}": adds("bet"),
        rf"raises {_SUM}": adds("raise"),
        rf"raises \(?{_MONEY}\)? to {_MONEY}\.?": LineReader.raises_by_and_to,
        rf"posts ante (?:of )?{_SUM}": posts("ante"),
        rf"posts small blind {_SUM}": PartyPoker.posts_small_blind,
        rf"posts big blind {_SUM}": posts("big_blind"),
        rf"posts button blind +{_SUM}": LineReader.posts_button_blind,
        rf"posts big blind \+ dead {_SUM}": posts("both_blinds"),
        rf"(?:posts straddle|straddles) {_SUM}": posts("straddle"),
        rf"is all-[Ii]n +{_SUM}": LineReader.goes_all_in,
        r"is all-[Ii]n\.?": PartyPoker.is_all_in,
        rf"wins {_MONEY}(?: from +(?:the )?(?:main|side) pot{_SENTENCE_END}|\.)?": LineReader.pay,
        rf"wins Lo \({_MONEY}\)(?: from +(?:the )?(?:main|side) pot{_SENTENCE_END}|\.)?": LineReader.pay,
        r"shows ?[A2-8,]{9} +for low\.?": nothing,
        rf"shows {CARDS}{_SENTENCE_END}": LineReader.shows,
        rf"doesn't show {CARDS}{_SENTENCE_END}": LineReader.mucks,
        _BALANCE: PartyPoker.states_balance,
        r"has joined the table\.?": PartyPoker.joins,
        r"does not show cards\.?|is sitting out\.?|Forward Folds|opted for cash-out": nothing,
        rf"Cashout Amount is {_MONEY}": LineReader.cash_out,
        r"(?:Cash-out Premium %|probabil\w+) is \S+": nothing,
    }
)
_TABLE = Phrases(
    {
        rf"[Ss]eat ?{COUNT}: (.{{1,100}}?)(?<! ) ++\( *{_MONEY} *\)(?: - .*)?": LineReader.lists_seat,
        r"\*\* Dealing down cards \*\*": LineReader.starts_deal,
        rf"\*\* Dealing ((?ai:flop|turn|river)) \*\*[ :]*{CARDS}": LineReader.deals,
        rf"Dealt to {NAME}(?<! ) ++{CARDS}": LineReader.deals_to,
        r"\*\* Summary \*\*": LineReader.starts_summary,
        r"((?:Main Pot|Side Pot(?: #?\d+)?|Rake): .*)": PartyPoker.states_pots,
        rf"Board: {CARDS}": LineReader.restates_board,
        rf"Player {NAME} finished in (\d[\d ,.]{{0,8}}\d|\d)\b.*": PartyPoker.finishes,
        r"There is no Small Blind in this hand.*": PartyPoker.has_no_small_blind,
        **header.PHRASES,
    }
)


def read(text: str, record: Record) -> LineReader:
    reader = PartyPoker(text, record, "partypoker", _PLAYERS, _TABLE)
    reader.hand.result.unwritten_rake = 10
    reader.hand.result.may_lack_payments = not ("\nGame #" in text or text.rstrip(" \x00").endswith("\n\n"))
    return reader
