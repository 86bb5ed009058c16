"""Winamax. It returns no uncalled bet: that is in `collected` and in `Total pot`, which is after rake."""

import re
from collections.abc import Sequence

from holdem_referee.histories.records import Habit
from holdem_referee.histories.sites.cutting import cutter
from holdem_referee.histories.sites.dealer import Dealer, adds, posts
from holdem_referee.histories.sites.localised import MONEY, money
from holdem_referee.histories.sites.phrases import CARDS, NAME, Phrases, nothing
from holdem_referee.histories.sites.reader import SiteReader
from holdem_referee.histories.sites.unwritten import Uncalled

RAISE_AS_BET = Habit("raise-as-bet", "Up to 2011 Winamax calls a raise of an unraised blind by its poster a bet.")

_LAST_YEAR_OF_RAISES_AS_BETS = 2011
_ALL_IN = r"( and is all-in)?"
_HEADER = (
    r"Winamax Poker - (.{1,300}?) - HandId: #([\d-]{1,60}) - (.{1,40}?) ((?:no|pot|fixed) limit)[^(]{0,20}"
    rf"\((?:{MONEY}/)?{MONEY}/{MONEY}\)(?: - (\d{{4}})/(\d\d?)/(\d\d?) (\d\d?):(\d\d):(\d\d))?.*"
)
_LEVEL = re.compile(r" level: (\d{1,4})")
_REBUYS = re.compile(r"(?i)re-?buy|recave")
_TOURNAMENT_TABLE = re.compile(r"\((\d{1,20})\)#\d+$")
_WON = re.compile(rf"\bwon {MONEY}(?: |$)")
_SHOWED = re.compile(rf"\bshowed {CARDS}")


class Winamax(SiteReader):
    moves_odd_chips = True

    def header(self, kind: str, number: str, game: str, limit: str, ante: str | None, *figures: str) -> None:
        small, big, *time = figures
        self.record.id = number
        self.set_game(game, limit)
        self.set_stakes(small, big)
        if ante and money(ante):
            self.hand.game["ante"] = money(ante)
        if time[0]:
            self.set_time(*time)
        if kind.startswith("Tournament"):
            level = _LEVEL.search(kind)
            self.in_tournament(level=level[1] if level else None).rebuys = bool(_REBUYS.search(kind)) or None
        else:
            self.fast_fold = kind != "CashGame"

    def table(self, name: str, stakes: str, button: str) -> None:
        self.record.table = name
        self.record.currency = "€" if "real money" in stakes else None
        self.set_button(button)
        if self.hand.tournament and (numbered := _TOURNAMENT_TABLE.search(name)):
            self.in_tournament(numbered[1])

    def seat_with_bounty(self, number: str, name: str, stack: str, bounty: str | None) -> None:
        if self.summing_up:
            return
        self.seat(number, name, stack)
        if bounty and self.hand.tournament:
            self.hand.tournament.heads[name] = money(bounty)

    def bet(self, player: str, added: str, all_in: str | None) -> None:
        hand = self.hand
        miscalled = (
            self.street == "preflop"
            and (self.year or 0) <= _LAST_YEAR_OF_RAISES_AS_BETS
            and any(post.player == player and post.kind in ("big", "extra") for post in hand.posts)
            and all(move.word != "raise" for move in hand.moves)
        )
        if miscalled:
            hand.assume(RAISE_AS_BET)
        adds("raise" if miscalled else "bet")(self, player, added, all_in)

    def house_money(self, total: str) -> None:
        self.hand.game["house_chips"] = self.hand.game.get("house_chips", 0) + money(total)

    def pot(self, total: str, rounded: str | None, rake: str | None) -> None:
        """A total such as `3.37k` is too rough to be held against the payouts."""
        self.hand.rake = money(rake or "0")
        self.hand.total_pot = None if rounded else money(total) + self.hand.rake

    def sum_up(self, text: str) -> None:
        player, said = self.owner(text)
        if player and (won := _WON.search(said)):
            self.check_winnings(player, won[1])
        if player and (showed := _SHOWED.search(said)):
            self.learn_cards(player, showed[1])

    def has_ended(self) -> bool:
        return self.hand.rake is not None

    def uncalled(self) -> Sequence[Uncalled]:
        return [Uncalled.PAID]

    WHOLE_LINE = re.compile(r"(?:No rake|€|\] and .* with .*)$")
    PLAYERS = Phrases(
        {
            "folds": Dealer.fold,
            "checks": Dealer.check,
            rf"calls {MONEY}{_ALL_IN}": adds("call"),
            rf"bets {MONEY}{_ALL_IN}": bet,
            rf"raises (?:-?\S+ )?()to {MONEY}{_ALL_IN}": Dealer.raise_to,
            rf"posts ante {MONEY}(?: and is all-in)?": posts("ante"),
            rf"posts small blind {MONEY}(?: and is all-in)?": posts("small"),
            rf"posts big blind {MONEY}(?: and is all-in)?": posts("big"),
            rf"posts small blind {MONEY}(?: and is all-in)? out of position(?: and is all-in)?": posts("dead"),
            rf"posts big blind {MONEY}(?: and is all-in)? out of position(?: and is all-in)?": posts("extra"),
            rf"(?:posts straddle|straddles) {MONEY}(?: and is all-in)?": posts("straddle"),
            rf"collected {MONEY} from (?:main |side )?pot(?: \d{{1,2}})?": Dealer.pay,
            rf"shows {CARDS}(?: \(.*\))?": Dealer.show,
            rf"mucks(?: {CARDS})?": Dealer.muck,
            r"denies (?:small |big )?(?:blind|ante)": nothing,
        }
    )
    TABLE = Phrases(
        {
            rf"Seat (\d{{1,2}}): (.{{1,100}}) \({MONEY}(?:, {MONEY} bounty)?\)": seat_with_bounty,
            r"Seat \d{1,2}: (.+ (?:won|showed|folded|mucked)\b.*)": sum_up,
            r"\*\*\* (?:ANTE/BLINDS|SHOW DOWN) \*\*\*": nothing,
            r"\*\*\* PRE-FLOP \*\*\*": Dealer.start_deal,
            r"\*\*\* (FLOP|TURN|RIVER) \*\*\*:? (\[.*\])": Dealer.deal_street,
            r"\*\*\* SUMMARY \*\*\*": Dealer.start_summary,
            rf"Dealt to {NAME} {CARDS}": Dealer.learn_cards,
            rf"Total pot {MONEY}([kM])? \| (?:No rake|Rake {MONEY})": pot,
            rf"Board: {CARDS}": Dealer.restate_board,
            _HEADER: header,
            r"Table:? '(.*)' (.{0,100}?)Seat #?0*(\d{1,2}) is the button": table,
            rf"(?i:Hold-up|Escape) to Pot: total {MONEY}": house_money,
        }
    )


cut, read = cutter("winamax"), Winamax.read
