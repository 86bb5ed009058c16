"""Turns a card room's own CSV of events into hand documents, one a line. Copy it, and change it to fit your log.

Each hand's rows are together and in order. An amount is the chips that the event moves, and a win leaves out any
uncalled bet. Amounts stay text, so that nothing is rounded.
"""

import csv
import json
import sys
from decimal import Decimal
from itertools import groupby
from operator import itemgetter
from pathlib import Path
from typing import Any

# The table's stakes, and not what was posted, so that a wrong blind is found.
GAME = {"small_blind": "1", "big_blind": "2", "chip": "0.01"}


def to_document(rows: list[dict[str, str]]) -> dict[str, Any]:
    hand: dict[str, Any] = {"id": rows[0]["hand"], "game": dict(GAME), "players": [], "posts": [], "actions": []}
    hand["metadata"] = {"table": rows[0]["table"], "time": rows[0]["time"], "currency": "USD"}
    for row in rows:
        player, amount, cards = row["player"], row["amount"] or None, row["cards"] or None
        match row["event"]:
            case "seat":
                hand["players"].append({"name": player, "seat": int(row["seat"]), "stack": amount, "cards": cards})
            case "button":
                hand["button"] = int(row["seat"])
            case "small_blind" | "big_blind" as post:
                hand["posts"].append({"player": player, "type": post, "amount": amount})
            case "board":
                hand.setdefault("board", []).extend(row["cards"].split())
            case "rake":
                hand["game"]["rake"] = {"amount": amount}
            case "win":
                won = hand.setdefault("claimed", {"won": {}})["won"]
                won[player] = str(Decimal(won.get(player, 0)) + Decimal(row["amount"]))
            case action:
                # The referee refuses a word that it does not know, so no event is passed over.
                hand["actions"].append({"player": player, "action": action, "added": amount, "time": row["time"]})
    return hand


if __name__ == "__main__":
    with Path(sys.argv[1]).open(newline="", encoding="utf-8-sig") as file:
        for _, events in groupby(csv.DictReader(file), itemgetter("hand")):
            print(json.dumps(to_document(list(events))))
