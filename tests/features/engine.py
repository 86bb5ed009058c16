"""An adapter in this process, with the referee as its engine and a named way to misbehave."""

import json

from holdem_referee.conformance.protocol import EngineError
from holdem_referee.conformance.question import Question

HELLO = {
    "name": "test engine",
    "betting": ["no_limit", "pot_limit", "fixed_limit"],
    "players": [2, 10],
    "features": ["ante", "big_blind_ante", "straddle", "posts", "dead_small_blind", "rake", "boards"],
}
_FIXED = {"says-nothing": {}, "declines": {"unsupported": "closed today"}}


class RefereeAdapter:
    def __init__(self, fault):
        self.fault = fault

    def exchange(self, line, seconds):
        message = json.loads(line)
        if "hello" in message:
            return json.dumps({"features": ["rake"]} if self.fault == "narrow" else HELLO).encode()
        return b"shuffling" if self.fault == "chatters" else json.dumps(self.answer(message)).encode()

    def close(self, *, politely=False):
        pass

    def answer(self, hand):
        fault = self.fault
        if fault in _FIXED:
            return _FIXED[fault]
        if fault == "crashes" or (fault == "crashes-heads-up" and len(hand["players"]) == 2):
            raise EngineError("crash", "The engine exited with status 1: the dealer dropped the deck")
        if fault == "ignores-house-rules":
            del hand["rules"]
        question = Question(hand)
        if fault == "takes-short-raises" and question.violation and question.violation.rule == "raise.minimum":
            return {"first_illegal_action": None}
        if fault == "only-checks":
            return {"next": {"player": question.spot.player.name, "options": {"check": True, "call": None}}}
        if fault == "pockets-a-chip" and (stacks := question.expected.get("final_stacks")):
            stacks[max(stacks, key=stacks.get)] -= 1
        if fault.startswith("only-stacks"):
            stacks = question.expected.get("final_stacks")
            if stacks and fault == "only-stacks-to-bob":
                stacks["Ann"], stacks["Bob"] = stacks["Bob"], stacks["Ann"]
            return {key: one for key, one in question.expected.items() if key not in ("pots", "showdown_order")}
        return question.expected
