"""The state of a hand during its replay: the chips, the round in play, and the findings so far."""

from holdem_referee.rules import wording
from holdem_referee.rules.hand import PREFLOP, RIVER, TURN, Action, Hand
from holdem_referee.rules.player import DEEP, NOT_ACTED, Player
from holdem_referee.rules.rounds.limits import FixedLimit, LimitState, NoLimit, PotLimit
from holdem_referee.rules.rounds.turn_order import TurnOrder
from holdem_referee.rules.ruling import VOID, Decision, Note, Options, Posted, RuledAction, Street, Violation


class StopError(Exception):
    """The hand cannot be judged any further."""


class Show:
    __slots__ = ("cards", "player", "public_from", "to")

    def __init__(self, player: Player, cards: list[str], to: list[int], public_from: int | None) -> None:
        self.player = player
        self.cards = cards
        self.to = to  # those who see them at once
        self.public_from = public_from  # the street when everyone does, unless the betting ends first; None for never


class Table:
    __slots__ = (
        "actions",
        "after_void",
        "aggressor",
        "before_wager",
        "betting_over",
        "decisions",
        "deck",
        "found_behind",
        "game",
        "hand",
        "hands_in",
        "index",
        "limit",
        "must_wager",
        "notes",
        "overruled_bets",
        "overruled_totals",
        "payable",
        "players",
        "posts",
        "pot",
        "ring",
        "rules_applied_silently",
        "settings",
        "shows",
        "street",
        "streets",
        "turns",
        "unheeded",
        "violations",
        "void",
        "with_chips",
    )

    turns: TurnOrder
    limit: NoLimit

    def __init__(self, hand: Hand, players: list[Player], ring: list[Player]) -> None:
        self.hand = hand
        self.game = hand.game
        self.settings = hand.settings
        self.players = players
        self.ring = ring
        self.pot = hand.game.house_chips
        self.hands_in = len(ring)  # not folded; a mucked hand still counts
        self.with_chips = ring.copy()  # neither folded nor all-in
        self.street = PREFLOP
        self.streets: list[Street] = []
        self.aggressor: Player | None = None
        self.before_wager: tuple[LimitState, Player | None] | None = None  # the limit and the aggressor
        self.betting_over = False
        self.payable = True
        self.index: int | None = None  # of the action being judged
        self.after_void = False
        self.overruled_totals: dict[Player, int] = {}
        self.overruled_bets: set[int] = set()
        self.shows: list[Show] = []
        self.posts: list[Posted] = []
        self.actions: list[RuledAction] = []
        self.violations: list[Violation] = []
        self.notes: list[Note] = []
        self.rules_applied_silently: set[str] = set()
        self.deck = hand.deck  # in the order in which its cards played, which a dealer's error can change
        self.void = False
        self.decisions: list[Decision] = []
        self.unheeded: list[int] = []  # the actions with a choice of the floor's that has not been applied
        self.must_wager: Player | None = None  # has declared a wager, and not yet sized it
        self.found_behind: list[Player] = []  # all-in, with a chip that the floor left out of the action

    def put_in(self, player: Player, chips: int) -> None:
        player.bet += chips
        player.staked += chips
        player.stack -= chips
        self.pot += chips
        if chips and not player.stack:
            self.with_chips.remove(player)

    def take_back(self, player: Player, chips: int) -> None:
        if chips and not player.stack and not player.folded:
            self.with_chips = [other for other in self.ring if other is player or other in self.with_chips]
        player.bet -= chips
        player.staked -= chips
        player.stack += chips
        self.pot -= chips

    def post(self, player: Player, kind: str, chips: int) -> int:
        """Take a forced bet, or all that is left, and return what was taken. Antes and dead posts are no bet."""
        if chips > player.stack:
            chips = player.stack
        if chips > 0:
            if kind not in ("ante", "dead"):
                player.bet += chips
            player.staked += chips
            player.stack -= chips
            self.pot += chips
            if not player.stack:
                self.with_chips.remove(player)
            self.posts.append(Posted(player, kind, chips))
        return chips

    def fold(self, player: Player) -> None:
        player.folded = True
        self.hands_in -= 1
        if player.stack:
            self.with_chips.remove(player)

    def open_round(self, queue: list[Player], limit: NoLimit) -> None:
        limit.from_full_bet = self.settings.raise_from_full_bet
        self.limit = limit
        self.turns = TurnOrder(queue)
        self.betting_over = len(queue) < 2 and self.nothing_to_decide()
        self.streets.append(Street(None if self.betting_over else queue[0], self.pot))

    def next_round(self) -> None:
        self.streets[-1].pot = self.pot
        self.street += 1
        self.aggressor = None
        if self.violations:
            self.overruled_totals, self.overruled_bets = {}, set()
        for player in self.ring:
            player.bet = 0
            player.faced = NOT_ACTED
        game = self.game
        if game.betting == "no_limit":
            limit = NoLimit(0, game.min_bet)
        elif game.betting == "pot_limit":
            limit = PotLimit(0, game.min_bet, [], 0)
        else:
            size = game.big_bet if self.street >= TURN else game.small_bet
            limit = FixedLimit(0, size, self.settings, len(self.with_chips))
        limit.completes = self.settings.complete_short_open
        self.open_round(self.with_chips.copy(), limit)

    def move_on(self) -> None:
        """After an action: end the betting, or the round, if it is time."""
        if self.nothing_to_decide():
            self.betting_over = True
        elif not self.turns.queue and not self.turns.skipped:
            if self.street == RIVER:
                self.betting_over = True
            else:
                self.next_round()

    def nothing_to_decide(self) -> bool:
        """Whether at most one player has chips, and they owe nothing."""
        if len(self.with_chips) > 1:
            return False
        if self.hands_in == 1 or not self.with_chips:
            return True
        last = self.with_chips[0]
        return last.bet >= self.price(last)

    def street_of(self, action: Action) -> int:
        return self.street if action.street is None else action.street

    def price(self, player: Player) -> int:
        """The street total to match. The last player with chips owes only what an opponent really put in."""
        if len(self.with_chips) > 1 or player not in self.with_chips:
            return self.limit.bet
        return min(self.limit.bet, self.cover(player))

    def answerable(self, player: Player) -> bool:
        """Whether any opponent has the chips to go above the bet."""
        for other in self.with_chips:  # noqa: SIM110 (a generator costs more than the search)
            if other is not player and other.bet + other.stack > self.limit.bet:
                return True
        return False

    def cover(self, player: Player) -> int:
        """The highest street total that any opponent can reach."""
        most = 0
        for other in self.ring:
            if not other.folded and other is not player and other.bet + other.stack > most:
                most = other.bet + other.stack
        return most

    def options(self, player: Player) -> Options | None:
        """What the player may do in turn, or None if they have no turn to come."""
        if self.betting_over or not self.turns.has_turn(player):
            return None
        limit, price, all_in = self.limit, self.price(player), player.bet + player.stack
        call = min(price, all_in) if price > player.bet else None
        if all_in <= limit.bet or not self.answerable(player) or limit.barred(player):
            return Options(player.bet, call, None)
        smallest, largest = limit.span(player, self.pot)
        largest = min(largest, all_in)
        wager = "raise" if limit.bet else "bet"
        maximum = None if largest > DEEP // 2 else largest
        return Options(player.bet, call, wager, min(smallest, all_in), maximum, self.must_wager is player)

    def breach(self, key: str, effect: str, player: Player | None, **facts: int | str) -> None:
        """Report a violation by the action being judged, or by the set-up. Call it before moving any chips."""
        stop = self.hand.stop_at_violation and self.index is not None
        words = self._words(player, facts)
        message, remedy = wording.VIOLATIONS[key]
        options = self.options(player) if player and self.index is not None else None
        self.violations.append(
            Violation(
                key.partition("/")[0],
                self.index,
                player,
                VOID if stop else effect,
                message.format_map(words),
                (remedy.replace(wording.AS_RULED, "") if stop else remedy).format_map(words),
                options,
                wording.TOO_LATE[remedy].format_map(words) if remedy in wording.TOO_LATE else None,
                wording.CHOICES.get(key, ()),
            )
        )
        if stop:
            raise StopError

    def reword(self, key: str, player: Player, **facts: int | str) -> None:
        """Give the violation just reported the remedy that the floor has applied."""
        self.violations[-1].remedy = wording.REMEDIES[key].format_map(self._words(player, facts))
        self.violations[-1].late_remedy = None

    def add_to_remedy(self, key: str, player: Player, **facts: int | str) -> None:
        self.violations[-1].remedy += " " + wording.REMEDIES[key].format_map(self._words(player, facts))

    def chosen(self) -> str | None:
        """Which of the floor's choices, in the violation just reported, its action carries."""
        index, choices = self.violations[-1].action, self.violations[-1].choices
        if index is None or index not in self.unheeded or self.hand.actions[index].floor not in choices:
            return None
        self.unheeded.remove(index)
        return self.hand.actions[index].floor

    def tell_remedy(self, player: Player, word: str, recorded: int) -> None:
        """For a wager that has just been played at another size than the street total `recorded`."""
        self.reword("resized", player, ruled=self.settlement(player, word, recorded))
        if self.limit.bet and recorded != self.limit.bet:
            self.add_to_remedy("calls", player, amount=recorded, bet=self.limit.bet)

    def set_effect(self, rule: str, index: int, effect: str) -> None:
        for violation in self.violations:
            if violation.action == index and violation.rule == rule:
                violation.effect = effect

    def note(self, key: str, index: int | None, player: Player, **facts: int | str) -> None:
        message = wording.NOTES[key].format_map(self._words(player, facts))
        self.notes.append(Note(key.partition("/")[0], index, player, message))

    def settlement(self, player: Player, word: str, recorded: int) -> str:
        """Says what the action just played was ruled, and what that does to the street total `recorded`."""
        return wording.settlement(player, word, recorded, self.hand.chip)

    def _words(self, player: Player | None, facts: dict[str, int | str]) -> dict[str, str]:
        words = {key: self.hand.chip.text(fact) if isinstance(fact, int) else fact for key, fact in facts.items()}
        return words | {"name": player.name} if player else words
