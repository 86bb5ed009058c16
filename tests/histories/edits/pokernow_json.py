"""Edits to a hand of PokerNow's JSON export."""

import json

from tests.histories.edits import replaced, swapped

_CHECK, _CALL, _RAISE, _BOARD, _WIN, _FOLD = 0, 7, 8, 9, 10, 11


def edits(text):
    hand = json.loads(text)
    events = [event["payload"] for event in hand["events"]]

    def written(payloads):
        return json.dumps({**hand, "events": [{"payload": payload} for payload in payloads]})

    def changed(index, **fields):
        return written(replaced(events, index, {**events[index], **fields}))

    actors = [event["seat"] if event["type"] in (_CHECK, _CALL, _RAISE, _FOLD) else None for event in events]
    bet = hand["bigBlind"]
    for index, event in enumerate(events):
        if actors[index] and actors[index + 1 : index + 2] not in ([], [None], [actors[index]]):
            yield "actions swapped", written(swapped(events, index))
        if event["type"] == _BOARD:
            bet = 0
        elif event["type"] == _CALL:
            yield "call dropped", written(replaced(events, index))
        elif event["type"] == _RAISE:
            yield "raise cut", changed(index, value=bet + 1)
            bet = event["value"]
        elif event["type"] == _WIN:
            loser = next(seat for seat in reversed(actors) if seat not in (None, event["seat"]))
            yield (
                "pot to the loser",
                written(replaced(events, index, {"type": _WIN, "seat": loser, "value": event["value"]})),
            )
            yield "chip skimmed", changed(index, value=event["value"] - 1)
