"""The rounds of an Open Hand History hand: its cards, posts and actions."""

from holdem_referee.histories.formats.ohh.fields import Fields
from holdem_referee.histories.records import UnreadableHandError, quoted
from holdem_referee.histories.transcript.telling import SITTING_OUT, Move, Transcript
from holdem_referee.histories.values import DEALT_BEFORE, label, seen

_POSTS = {
    "post ante": "ante",
    "post sb": "small",
    "post bb": "big",
    "straddle": "straddle",
    "post dead": "dead",
    "post extra blind": "extra",
}
_OUTSIDE_THE_POT = frozenset({"added chips", "sits down", "stands up", "payout", "player adjustment"})
_BETTING = frozenset({"fold", "check", "call", "bet", "raise"})
_HOUSE_MONEY = ("add to pot", "added to pot")


class Rounds:
    """Reads rounds into a transcript. `names` maps the ids of its players to their names."""

    def __init__(self, hand: Transcript, names: dict[str, str]) -> None:
        self._hand, self._names = hand, names
        self._street = "preflop"
        self._excuses = {name: SITTING_OUT for name, seat in hand.seats.items() if seat.absent}

    def read(self, round: Fields) -> None:
        street = round.word("street").replace("-", "")
        if street in DEALT_BEFORE:
            self._street = street
            self._deal(round.cards(), DEALT_BEFORE[street])
        elif street == "preflop":
            self._street = street
        elif street != "showdown":
            raise UnreadableHandError(f"{round.path}/street is {quoted(street)}, which is no street of hold'em")
        last_number = 0
        for action in round.parts("actions"):
            self._act(action)
            if action.word("action") in _BETTING and type(number := action.get("action_number")) is int:
                if number < last_number:
                    self._hand.contradict(f"{action.path}/action_number is lower than that of the action before")
                last_number = number

    def name(self, fields: Fields) -> str:
        player = label(fields.get("player_id"))
        if player not in self._names:
            raise UnreadableHandError(f"{fields.path}/player_id is {quoted(player)}, the id of no player")
        return self._names[player]

    def _deal(self, cards: list[str], before: int) -> None:
        """A street that comes round again starts another run. Some writers repeat the earlier cards."""
        boards = self._hand.boards
        if not cards:
            return
        if not boards:
            boards.append([])
        run = next((board for board in boards if len(board) == before), boards[-1])
        if len(run) > max(before, 2):
            run = boards[0][:before]
            boards.append(run)
        run += cards[before:] if before and cards[:before] == run else cards

    def _act(self, action: Fields) -> None:
        hand, word = self._hand, action.word("action")
        if word in _HOUSE_MONEY and label(action.get("player_id")) not in self._names:
            hand.game["house_chips"] = hand.game.get("house_chips", 0) + action.amount("amount")
        elif word in _OUTSIDE_THE_POT:
            if word == "stands up" and (player := self._names.get(str(action.get("player_id")))):
                self._excuses[player] = "left the table"
        elif word in _POSTS or word in _HOUSE_MONEY:
            hand.post(self.name(action), _POSTS.get(word, "dead"), action.amount("amount"))
        elif word in ("call", "bet", "raise"):
            player = self.name(action)
            # PokerNow also sets the flag on a bet that only covers the opponents, so a known stack overrules it.
            all_in = action.get("is_allin") is True and hand.seats[player].stack is None
            hand.moves.append(Move(player, word, self._street, None, action.amount("amount"), all_in))
        elif word in ("fold", "check"):
            player = self.name(action)
            hand.moves.append(
                Move(player, word, self._street, excuse=self._excuses.get(player) if word == "fold" else None)
            )
        elif word in ("dealt cards", "dealt card", "shows cards", "mucks cards"):
            self._reveal(self.name(action), word, action.cards())
        else:
            raise UnreadableHandError(f"{action.path}/action is {quoted(action.get('action'))}, which is not known")

    def _reveal(self, player: str, word: str, cards: list[str]) -> None:
        seat = self._hand.seats[player]
        if word == "shows cards":
            if seen(cards) or not cards:
                self._hand.moves.append(Move(player, "show", self._street, cards=seen(cards)))
            return
        if len(seen(cards)) > len(seen(seat.cards)):
            seat.cards = cards
        if word == "mucks cards":
            self._hand.moves.append(Move(player, "muck", self._street))
