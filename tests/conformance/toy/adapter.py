"""The engine behind the adapter protocol. `python -m tests.conformance.toy.adapter QUIRK...` runs it as a command."""

import json
import sys

from tests.conformance.toy.payout import settle
from tests.conformance.toy.table import Table

HELLO = {
    "name": "Toy",
    "betting": ["no_limit", "pot_limit", "fixed_limit"],
    "players": [2, 10],
    "features": ["ante", "big_blind_ante", "straddle", "posts", "dead_small_blind", "rake", "boards"],
    "games": ["holdem", "short_deck", "omaha", "omaha_hi_lo"],
    "hole_cards": [4, 5],
}
HELLO["features"] += ["button_blind", "double_board"]
FIELDS = ("first_illegal_action", "next", "pots", "showdown_order", "final_stacks")


class Toy:
    def __init__(self, *quirks, fields=FIELDS, **hello):
        self.quirks, self.fields, self.hello = frozenset(quirks), fields, HELLO | hello

    def answer(self, message):
        if "hello" in message:
            return self.hello
        return {field: told for field, told in self._play(message).items() if field in self.fields}

    def exchange(self, line, seconds):
        return json.dumps(self.answer(json.loads(line))).encode()

    def close(self, *, politely=False):
        pass

    def _play(self, hand):
        table = Table(hand, self.quirks)
        for index, action in enumerate(hand["actions"]):
            if not table.act(action):
                return {"first_illegal_action": index, "next": self._next(table)}
        told = {"first_illegal_action": None, "next": self._next(table)}
        return told | settle(table, self.quirks) if table.over else told

    def _next(self, table):
        if table.over:
            return None
        seat = table.queue[0]
        owed, span = table.owed(seat), table.span(seat)
        options = {
            "fold": bool(owed) or "folds offered" in self.quirks,
            "check": not owed,
            "call": {"amount": seat.bet + owed, "added": owed} if owed or "calls of nothing" in self.quirks else None,
            "bet": None,
            "raise": None,
        }
        word = "raise" if table.price or "only raises" in self.quirks else "bet"
        options[word] = bool(span) if "no sizes" in self.quirks else span and {"min": span[0], "max": span[1]}
        return {"player": seat.name} | ({} if "no options" in self.quirks else {"options": options})


if __name__ == "__main__":
    toy = Toy(*sys.argv[1:])
    for line in sys.stdin:
        print(json.dumps(toy.answer(json.loads(line))), flush=True)
