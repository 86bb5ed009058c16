"""Runs a cash table, and then a sit-and-go to its end, against a referee. It knows no rule of poker.

python examples/run_table.py http://127.0.0.1:8000 [PROFILE [HANDS [SEED]]] > hands.jsonl
"""

import http.client
import json
import sys
from collections.abc import Callable, Iterator
from itertools import count
from random import Random
from typing import Any
from urllib.parse import urlsplit

Json = dict[str, Any]
Ask = Callable[[str, Json], Json]  # a route and a request, to the answer

SEATS = range(1, 10)
DECK = [rank + suit for rank in "23456789TJQKA" for suit in "cdhs"]


def over_http(url: str) -> Ask:
    connection = http.client.HTTPConnection(urlsplit(url).netloc, timeout=30)

    def ask(route: str, request: Json) -> Json:
        connection.request("POST", f"/v1/{route}", json.dumps(request).encode())
        response = connection.getresponse()
        answer: Json = json.load(response)
        if response.status != 200:
            raise SystemExit(answer["detail"])
        return answer

    return ask


class Table:
    """All that has to be kept between hands: the players, and where the button was."""

    def __init__(self, ask: Ask, rng: Random, profile: str, metadata: Json) -> None:
        self.ask, self.rng, self.profile, self.metadata = ask, rng, profile, metadata
        self.players: dict[str, Json] = {}
        self.start: Json = {"button": SEATS[0]}
        self.numbers = count(1)

    def play(self, game: Json) -> tuple[Json, Json] | None:
        """Plays one hand, if there is a game. Returns its record and its ruling."""
        rules = {"profile": self.profile, "auto_show": False, "ask_runs": True}
        request = {"game": game, "rules": rules, "players": list(self.players.values())}
        seating = self.ask("seatings", request | self.start)
        for player in seating["players"]:
            self.players[player["name"]]["owes"] = player["owes"]
        if seating["hand"] is None:
            return None
        label = {"id": f"{self.metadata['table']} #{next(self.numbers)}", "metadata": self.metadata}
        hand = seating["hand"] | label | {"deck": self.rng.sample(DECK, len(DECK)), "actions": []}
        straddlers = [player["name"] for player in seating["players"] if player["may_straddle"]]
        if straddlers and self.rng.random() < 0.1:
            hand["posts"].append({"player": self.rng.choice(straddlers), "type": "straddle"})
        while (views := self.ask("views", hand))["house"]["next"]:
            if (waiting := views["house"]["next"])["waiting_for"] == "runs":
                hand["runs"] = self.rng.choice([1, 2])
            else:  # a real table sends every player their own view, and onlookers the spectator's
                hand["actions"].append(self.decide(views["players"][waiting["player"]]["next"]))
        ruling = views["house"]
        stacks = {player["name"]: player["final_stack"] for player in ruling["players"]}
        for name, stack in stacks.items():
            self.players[name]["stack"] = stack
        hand["claimed"] = {"final_stacks": stacks}  # what was paid, for an audit to check
        self.start = {"previous": ruling["positions"]}
        return hand, ruling

    def decide(self, waiting: Json) -> Json:
        """A real table would offer the options to the player, and start a clock."""
        name, options = waiting["player"], waiting["options"]
        if self.players[name].get("sitting_out") or self.rng.random() < 0.02:
            return {"player": name, "action": waiting["on_timeout"]}
        if waiting["waiting_for"] == "show":
            return {"player": name, "action": "show"}
        weights = {"fold": 6, "check": 6, "call": 3, "bet": 1, "raise": 1}
        [word] = self.rng.choices(list(weights), [weight * bool(options[word]) for word, weight in weights.items()])
        if word in ("bet", "raise"):
            return {"player": name, "action": word, "amount": options[word][self.rng.choice(["min", "min", "max"])]}
        return {"player": name, "action": word}


def cash_game(ask: Ask, rng: Random, profile: str, hands: int) -> Iterator[tuple[Json, Json]]:
    table = Table(ask, rng, profile, {"table": f"Cash, {profile}"})
    names = (f"Guest {number}" for number in count(1))
    while hands:
        taken = {player["seat"] for player in table.players.values()}
        for name, player in list(table.players.items()):
            if player["stack"] == 0 or rng.random() < 0.02:
                del table.players[name]
            elif rng.random() < (0.2 if player["sitting_out"] else 0.03):
                player["sitting_out"] = not player["sitting_out"]
        for seat in SEATS:
            if seat not in taken and rng.random() < 0.08:
                name, entry = next(names), rng.choice(["wait", "post", "buy_button"])
                newcomer = {"name": name, "seat": seat, "stack": rng.randint(40, 200), "sitting_out": False}
                table.players[name] = newcomer | {"owes": ["big_blind"], "entry": entry}
        if played := table.play({"small_blind": 1, "big_blind": 2}):
            hands -= 1
            yield played


def sit_and_go(ask: Ask, rng: Random, profile: str, places: dict[str, int]) -> Iterator[tuple[Json, Json]]:
    """Fills in `places` as the players are knocked out."""
    table = Table(ask, rng, profile, {"table": f"Sit-and-go, {profile}", "tournament": f"Sit-and-go, {profile}"})
    table.players = {f"Player {seat}": {"name": f"Player {seat}", "seat": seat, "stack": 1500} for seat in SEATS}
    for number in count():
        if not (played := table.play({"big_blind": 20 * 2 ** (number // 10)})):
            break
        knockouts = played[1]["eliminated"]
        for knockout in knockouts:
            del table.players[knockout["player"]]
        places |= {knockout["player"]: len(table.players) + knockout["rank"] for knockout in knockouts}
        yield played
    places |= dict.fromkeys(table.players, 1)


def main(url: str, profile: str = "wsop-cash-2026", hands: str = "200", seed: str = "1") -> None:
    ask, rng = over_http(url), Random(seed)
    places: dict[str, int] = {}
    for played in cash_game(ask, rng, profile, int(hands)), sit_and_go(ask, rng, "tda-2024", places):
        for hand, _ in played:
            print(json.dumps(hand))
    for name, place in sorted(places.items(), key=lambda finish: finish[1]):
        print(f"{place}. {name}", file=sys.stderr)


if __name__ == "__main__":
    main(*sys.argv[1:]) if 1 < len(sys.argv) < 6 else sys.exit(__doc__)
