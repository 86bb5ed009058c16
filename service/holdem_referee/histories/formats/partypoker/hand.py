"""A partypoker hand. Its winnings hold any uncalled bet; only the layout with a summary writes the rake."""

import re
from collections.abc import Sequence

from holdem_referee.histories.formats.partypoker import header
from holdem_referee.histories.records import Document, UnreadableHandError
from holdem_referee.histories.sites import blinds
from holdem_referee.histories.sites.dealer import Dealer, adds, posts
from holdem_referee.histories.sites.localised import MONEY, money
from holdem_referee.histories.sites.phrases import CARDS, NAME, Phrases, could_move_chips, nothing
from holdem_referee.histories.sites.unwritten import A_TENTH, Uncalled
from holdem_referee.histories.transcript.habits import UNSHOWN_MUCKED
from holdem_referee.histories.transcript.stakes import settle_limit_stakes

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
_ANONYMOUS = re.compile(r"Player\d+")
# These are known by their wording alone, since the player may have no seat yet, or none any more.
_NOTICE = re.compile(
    r" (?:has (?:joined|left) the table|is sitting out|has been (?:moved|reconnected|eliminated)|is disconnected)"
    r"| (?:did|could) not respond in time| time bank\b| \d+ seconds\b| finished in \d"
    r"|^(?:>|Your time bank |You have |You are |Congratulations |Due to |Creating (?:Main|Side) Pot |Table Closed)"
)
_PLAY = re.compile(
    r" (?:posts|folds|checks|calls|bets|raises|is all-In|shows)\b| wins (?=\S*\d)\S++ (?:[A-Z]{3}$|.*pot|chips)"
)
_PRIZE = re.compile(r"(?i)\b(?:bounty|knock(?:ed|ing) ?out|tournament|ticket)\b")
_PURCHASE = re.compile(r"(?i)\b(?:re-?buys?|re-?bought|add-?on|added on)\b")
_CHAT = re.compile(r"([^\s:]{1,30}):(?: .*)?")


class PartyPoker(header.Header):
    most_rake = A_TENTH
    has_small_blind = True
    balances = 0

    def small_blind(self, player: str, size: str) -> None:
        """A second one is a newcomer's, and is live."""
        second = any(post.kind == "small" for post in self.hand.posts)
        self.post(player, "extra" if second else "small", money(size))

    def no_small_blind(self) -> None:
        self.has_small_blind = False

    def join(self, player: str) -> None:
        """The seats are listed before a newcomer's chips arrive."""
        seat = self.hand.seats[player]
        if seat.stack == 0 and not self.dealt:
            seat.stack = None

    def is_all_in(self, player: str) -> None:
        moves = self.hand.moves
        if moves and moves[-1].player == player and moves[-1].added:
            moves[-1].all_in = True

    def finish(self, player: str, place: str) -> None:
        if self.hand.tournament and player in self.hand.seats:
            self.hand.tournament.places[player] = int(money(place))

    def pots(self, line: str) -> None:
        hand, place = self.hand, 0
        hand.rake = hand.rake or 0
        while found := _FIGURE.match(line, place):
            place, figure = found.end(), money(found[2])
            if "Pot" in found[1].split():
                hand.net_pots.append(figure)
            else:
                hand.rake += figure
        if line[place:].strip(" |"):
            raise UnreadableHandError("cannot read the pots")
        hand.total_pot = sum(hand.net_pots) + hand.rake

    def balance(self, player: str, cashed_out: str | None, stack: str, *figures: str | None) -> None:
        """A player who cashed out is paid by the house, outside the pot."""
        _lost, _bet, collected, shown = figures
        self.balances += 1
        if cashed_out:
            self.hand.cashed_out.add(player)
        else:
            self.hand.final_stacks[player] = money(stack)
            self.pay(player, collected or "0")
        if shown:
            self.show(player, shown)

    def read_unknown(self, line: str, owner: str | None, said: str) -> None:
        chat = _CHAT.fullmatch(line)
        if self.owner(line, ": ")[0] or (chat and not could_move_chips(chat[1], by_player=False)):
            return
        if self._read_run_together(owner, said):
            return
        if _PLAY.search(line) or not (_NOTICE.search(line) or self._is_tournament_news(line)):
            super().read_unknown(line, owner, said)

    def _is_tournament_news(self, line: str) -> bool:
        if self.hand.tournament and _PURCHASE.search(line):
            self.hand.tournament.bought.update(name for name in self.hand.seats if name in line)
            return True
        return bool(self.hand.tournament and _PRIZE.search(line))

    def _read_run_together(self, owner: str | None, said: str) -> bool:
        """The client for the Mac loses some line ends."""
        for name in self.hand.seats if owner else ():
            place = said.find(name + " ", 1)
            if place > 0 and said[place - 1] != " " and (known := self.PLAYERS.find(said[:place])):
                known[0](self, owner, *known[1])
                self.read_line(said[place:])
                return True
        return False

    def has_ended(self) -> bool:
        hand = self.hand
        if not self.summing_up:
            return bool(self.payments)
        return hand.total_pot is not None and (
            self.balances >= len(hand.seats) or all(seat.name in hand.final_stacks for seat in hand.dealt_in())
        )

    def may_lack_payments(self, text: str) -> bool:
        return not (self.summing_up or "\nGame #" in text or text.rstrip(" \x00").endswith("\n\n"))

    def uncalled(self) -> Sequence[Uncalled]:
        return [Uncalled.PAID]

    def settle_stakes(self) -> None:
        hand = self.hand
        if "big_blind" not in hand.game:
            blinds.size_from_posts(hand)
        elif hand.game["betting"] == "fixed_limit" and not self.states_blinds:
            settle_limit_stakes(hand)
        if hand.tournament and self.dealt and all(post.kind == "ante" for post in hand.posts):
            if not self.has_ended() and len(hand.dealt_in()) < len(hand.seats):
                raise UnreadableHandError("the record writes no blinds, and stops before it shows who was dealt in")
            blinds.post_unwritten(hand, small_blind=self.has_small_blind)

    def document(self) -> Document:
        hand = self.hand
        for player in hand.won:
            hand.seats[player].absent = False
        self.record.anonymous = self.summing_up and any(map(_ANONYMOUS.fullmatch, hand.seats))
        if self.exported:
            self._muck_the_unrecorded()
        return super().document()

    def _muck_the_unrecorded(self) -> None:
        """An export may have no showdown at all. If it gives the winner's cards, the unknown hands are mucked."""
        hand = self.hand
        if any(move.word == "show" for move in hand.moves) or not all(hand.seats[name].cards for name in hand.won):
            return
        folded = {move.player for move in hand.moves if move.word == "fold"}
        for seat in hand.dealt_in() if hand.won else ():
            if not (seat.cards or seat.name in folded):
                self.muck(seat.name)
                hand.assume(UNSHOWN_MUCKED)

    WHOLE_LINE = re.compile(r"(?:\d (?:[A-Z]{3}|chips)|pot|[a-z)]\.|\]|\(folded\)|sits out|(?:net|, lost) [-+]?\S*\d)$")
    PLAYERS = Phrases(
        {
            r"folds\.?": Dealer.fold,
            r"checks\.?": Dealer.check,
            rf"calls {_SUM}": adds("call"),
            rf"bets {_SUM}": adds("bet"),
            rf"raises {_SUM}": adds("raise"),
            rf"raises \(?{_MONEY}\)? to {_MONEY}\.?": Dealer.raise_to,
            rf"posts ante (?:of )?{_SUM}": posts("ante"),
            rf"posts small blind {_SUM}": small_blind,
            rf"posts big blind {_SUM}": posts("big"),
            rf"posts big blind \+ dead {_SUM}": posts("both"),
            rf"(?:posts straddle|straddles) {_SUM}": posts("straddle"),
            rf"is all-[Ii]n +{_SUM}": Dealer.go_all_in,
            r"is all-[Ii]n\.?": is_all_in,
            rf"wins {_MONEY}(?: from +(?:the )?(?:main|side) pot{_SENTENCE_END}|\.)?": Dealer.pay,
            rf"shows {CARDS}{_SENTENCE_END}": Dealer.show,
            rf"doesn't show {CARDS}{_SENTENCE_END}": Dealer.muck,
            _BALANCE: balance,
            r"has joined the table\.?": join,
            r"does not show cards\.?|is sitting out\.?|Forward Folds|opted for cash-out": nothing,
            r"(?:Cash-out Premium %|probabil\w+|Cashout Amount) is \S+": nothing,
        }
    )
    TABLE = Phrases(
        {
            rf"[Ss]eat ?(\d{{1,2}}): (.{{1,100}}?)(?<! ) ++\( *{_MONEY} *\)(?: - .*)?": Dealer.seat,
            r"\*\* Dealing down cards \*\*": Dealer.start_deal,
            rf"\*\* Dealing ((?i:flop|turn|river)) \*\*[ :]*{CARDS}": Dealer.deal_street,
            rf"Dealt to {NAME}(?<! ) ++{CARDS}": Dealer.learn_cards,
            r"\*\* Summary \*\*": Dealer.start_summary,
            r"((?:Main Pot|Side Pot(?: #?\d+)?|Rake): .*)": pots,
            rf"Board: {CARDS}": Dealer.restate_board,
            rf"Player {NAME} finished in (\d[\d ,.]{{0,8}}\d|\d)\b.*": finish,
            r"There is no Small Blind in this hand.*": no_small_blind,
            **header.PHRASES,
        }
    )
