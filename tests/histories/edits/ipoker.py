"""Edits to an iPoker game."""

import copy
from decimal import Decimal
from itertools import pairwise
from xml.etree import ElementTree

from holdem_referee.histories.formats.ipoker.sessions import parse, part
from holdem_referee.histories.localised import money

BETTING = ("0", "3", "4", "5", "6", "7", "23")


def edits(text):
    header, xml = part(text)
    game = parse(xml.partition("</game>")[0] + "</game>")

    def edited(*changes):
        """Each change is an element, and its new attributes."""
        twin = copy.deepcopy(game)
        twins = dict(zip(game.iter(), twin.iter(), strict=True))
        for element, attributes in changes:
            twins[element].attrib.update(attributes)
        return header + ElementTree.tostring(twin, encoding="unicode")

    for betting_round in game.iterfind("round"):
        actions = [action for action in betting_round.iterfind("action") if action.get("type") in BETTING]
        actions.sort(key=lambda action: int(action.get("no")))
        for first, second in pairwise(actions):
            yield "actions swapped", edited((first, {"no": second.get("no")}), (second, {"no": first.get("no")}))
        for action in actions:
            if action.get("type") == "3":
                yield "call dropped", edited((action, {"type": "9"}))
            if action.get("type") == "23":
                yield "raise cut", edited((action, {"sum": "1"}))
    players = {player.get("name"): player for player in game.iter("player")}
    acting = [players[action.get("player")] for action in game.iter("action") if action.get("type") in BETTING]
    losers = [player for player in acting if not money(player.get("win"))]
    for winner in players.values():
        if (won := money(winner.get("win"))) and losers:
            yield "pot to the loser", edited((winner, {"win": "0"}), (losers[-1], {"win": winner.get("win")}))
            # A tenth of the pot can hide in the rake.
            yield "chip skimmed", edited((winner, {"win": f"{won * Decimal('0.8e-8'):.2f}"}))
