"""Edits to a PHH hand."""

import json
import re

import tomli

from tests.histories.edits import replaced, swapped


def edits(text):
    fields = tomli.loads(text)
    fields = fields if "variant" in fields else next(iter(fields.values()))
    actions = [action.partition("#")[0].strip() for action in fields["actions"]]
    betting = [action.split() if re.match(r"p\d+ (f|cc|cbr)", action) else None for action in actions]

    def written(**changes):
        simple = {key: value for key, value in {**fields, **changes}.items() if key != "time"}
        return "".join(f"{key} = {json.dumps(value)}\n".replace("Infinity", "inf") for key, value in simple.items())

    price = max(fields["blinds_or_straddles"])
    chip = 1 if isinstance(price, int) and price > 1 else 0.01
    for index, words in enumerate(betting):
        price = 0 if actions[index].startswith("d db") else price
        if not words:
            continue
        if (following := betting[index + 1 : index + 2]) and following[0] and following[0][0] != words[0]:
            yield "actions swapped", written(actions=swapped(actions, index))
        if words[1] == "cc" and price:
            yield "call dropped", written(actions=replaced(actions, index))
        if words[1] == "cbr":
            if price and price + chip < float(words[2]):
                yield "raise cut", written(actions=replaced(actions, index, f"{words[0]} cbr {price + chip}"))
            price = json.loads(words[2])
    if finishing := fields.get("finishing_stacks"):
        gains = [after - before for before, after in zip(fields["starting_stacks"], finishing, strict=True)]
        loser = gains.index(min(gains))
        for winner in [place for place, gain in enumerate(gains) if gain > 0]:
            yield "chip skimmed", written(finishing_stacks=replaced(finishing, winner, finishing[winner] - 1))
            paid = replaced(finishing, winner, finishing[winner] - gains[winner])
            yield "pot to the loser", written(finishing_stacks=replaced(paid, loser, paid[loser] + gains[winner]))
