"""The rounds of an Open Hand History hand: its cards, posts and actions."""

from holdem_referee.histories.builder import TranscriptBuilder
from holdem_referee.histories.json_fields import Fields
from holdem_referee.histories.records import UnreadableHandError, quoted
from holdem_referee.histories.transcript import SITTING_OUT, Seat
from holdem_referee.histories.values import few_cards, label, seen
from holdem_referee.rules.hand import BOARD_SIZES, STREETS

_POSTS = {
    "post ante": "ante",
    "post sb": "small_blind",
    "post bb": "big_blind",
    "straddle": "straddle",
    "post dead": "dead",
    "post extra blind": "live",
}
_OUTSIDE_THE_POT = frozenset({"added chips", "sits down", "stands up", "payout", "player adjustment"})
_BETTING = frozenset({"fold", "check", "call", "bet", "raise"})
_SHOWS = ("shows cards", "shows hand")
_HOUSE_MONEY = ("add to pot", "added to pot")


class Rounds:
    """Tells a builder of each round. `players` has the seats by their players' ids."""

    def __init__(self, builder: TranscriptBuilder, players: dict[str, Seat]) -> None:
        self._builder, self._players = builder, players
        self._excuses = {seat: SITTING_OUT for seat in players.values() if seat.absent}

    def read(self, round: Fields) -> None:
        street = round.word("street").replace("-", "")
        if street in STREETS:
            self._builder.street = number = STREETS.index(street)
            if number:
                self._deal(round.cards(), BOARD_SIZES[number - 1])
        elif street != "showdown":
            raise UnreadableHandError(f"{round.path}/street is {quoted(street)}, which is no street")
        last_number = 0
        for action in round.parts("actions"):
            self._act(action)
            if action.word("action") in _BETTING and type(place := action.get("action_number")) is int:
                if place < last_number:
                    self._builder.contradict(f"{action.path}/action_number is lower than that of the action before")
                last_number = place

    def player(self, fields: Fields) -> Seat:
        player = label(fields.get("player_id"))
        if player not in self._players:
            raise UnreadableHandError(f"{fields.path}/player_id is {quoted(player)}, the id of no player")
        return self._players[player]

    def _deal(self, cards: list[str], before: int) -> None:
        """A street that comes round again starts another run. Some writers repeat the earlier cards."""
        boards = self._builder.hand.boards
        if not cards:
            return
        if not boards:
            boards.append([])
        run = next((board for board in boards if len(board) == before), boards[-1])
        if len(run) > max(before, 2):
            run = boards[0][:before]
            boards.append(run)
        run += cards[before:] if before and cards[:before] == run else cards
        few_cards(run)

    def _act(self, action: Fields) -> None:
        builder, word = self._builder, action.word("action")
        if word in _HOUSE_MONEY and label(action.get("player_id")) not in self._players:
            builder.add_house_chips(action.amount("amount"))
        elif word in _OUTSIDE_THE_POT:
            if word == "stands up" and (leaver := self._players.get(str(action.get("player_id")))):
                self._excuses[leaver] = "left the table"
        elif word in _POSTS or word in _HOUSE_MONEY:
            builder.post(self.player(action), _POSTS.get(word, "dead"), action.amount("amount"))
        elif word in ("call", "bet", "raise"):
            player = self.player(action)
            # PokerNow also sets the flag on a bet that only covers the opponents, so a known stack overrules it.
            all_in = action.get("is_allin") is True and player.stack is None
            builder.act(player, word, None, action.amount("amount")).all_in = all_in
        elif word in ("fold", "check"):
            player = self.player(action)
            builder.act(player, word).excuse = self._excuses.get(player) if word == "fold" else None
        elif word in _SHOWS or word in ("dealt cards", "dealt card", "mucks cards"):
            self._reveal(self.player(action), word, action.cards())
        else:
            raise UnreadableHandError(f"{action.path}/action is {quoted(action.get('action'))}, which is not known")

    def _reveal(self, player: Seat, word: str, cards: list[str]) -> None:
        if word in _SHOWS:
            if seen(cards) or not cards:
                self._builder.show(player, seen(cards))
            return
        if len(seen(cards)) > len(seen(player.cards)):
            player.cards = cards
        if word == "mucks cards":
            self._builder.muck(player)
