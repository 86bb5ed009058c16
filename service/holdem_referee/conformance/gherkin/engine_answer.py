"""An engine's answer to one hand of a scenario. Where it agrees with the referee, conventions aside, it is the same."""

from collections.abc import Callable
from decimal import Decimal
from functools import cached_property
from typing import Any, cast

from holdem_referee import money
from holdem_referee.conformance.comparison import Aspect, Comparison, call_in, compare, may_check, wager_in
from holdem_referee.conformance.draft import Draft
from holdem_referee.conformance.protocol import Json
from holdem_referee.conformance.question import Question
from holdem_referee.documents.adjudication import Adjudication, NextDict, Number, OptionsDict, PotDict, ShowdownHandDict
from holdem_referee.scenarios.answer import Answer, Fact, Result, Violation
from holdem_referee.scenarios.errors import StepError, UnanswerableError

STOPS_AT_A_MISTAKE = "an engine stops at the first illegal action"
_OPTIONS = {
    Fact.CHECK: Aspect.CHECK,
    Fact.CALL: Aspect.PRICE,
    Fact.WAGER: Aspect.WAGER,
    Fact.MIN: Aspect.MIN,
    Fact.MAX: Aspect.MAX,
}
_PROGRESS = (Aspect.TURN, Aspect.STACKS, Aspect.POTS, Aspect.ORDER)  # any of these tells whether the hand is over


class OneRefusal(Answer):
    """The referee's answer, had this action been the only illegal one, or had none."""

    def __init__(self, ruling: Adjudication, refused: int | None = None) -> None:
        super().__init__(ruling)
        self._refused = refused

    def is_legal(self) -> bool:
        return self._refused is None

    def verdicts(self) -> list[str]:
        count = len(self._ruling["actions"])
        legal = count if self._refused is None else self._refused
        return (["legal"] * legal + ["illegal"] + ["not_judged"] * count)[:count]

    def violations(self) -> list[Violation]:
        if self._refused is None or not self._ruling["actions"]:
            return []
        player = self._ruling["actions"][self._refused]["player"]
        return [Violation(self._refused, player, None, None, "the engine refused it")]


class EngineAnswer(Answer):
    def __init__(self, ruling: Adjudication, question: Question, sent: list[int], ask: Callable[[Json], Json]) -> None:
        """`ruling` is the referee's, on the hand as stated. `sent` is the index there of each action that is sent."""
        super().__init__(ruling)
        self.question, self._ask = question, ask
        self._told = ask(question.hand)
        self._comparison = compare(question, self._told)
        later_mistake = len({violation["action"] for violation in ruling["violations"]}) > 1
        self._legality = Answer(ruling)
        if self._comparison.get(Aspect.LEGALITY):
            if later_mistake:
                raise UnanswerableError(STOPS_AT_A_MISTAKE)
            refused = self._told.get("first_illegal_action")
            self._legality = OneRefusal(ruling, sent[refused] if sent and refused is not None else refused)
        self.gap = STOPS_AT_A_MISTAKE if later_mistake else None
        """Why a scenario cannot pass, though it may still fail."""
        self.was_used = False
        self.read_past_a_mistake = False

    def whole(self, wanted: str) -> Adjudication:
        if self._played():
            raise UnanswerableError(f"only a referee tells {wanted}")
        return self._ruling

    def confirming(self, fact: Fact) -> Adjudication:
        if not self._played():
            return self._ruling
        if fact is Fact.ACTIONS:  # an adapter refuses an action that its engine would alter
            _require(self._comparison, Aspect.LEGALITY)
        elif fact is Fact.BET:
            _agree(self._comparison, Aspect.PRICE if self.question.spot else Aspect.TURN)
        else:  # the final stacks would be wrong if these were
            _agree(self._played_out[1], Aspect.STACKS)
        return self._ruling

    def is_legal(self) -> bool:
        return self._judged().is_legal()

    def verdicts(self) -> list[str]:
        return self._judged().verdicts()

    def violations(self) -> list[Violation]:
        return self._judged().violations()

    def status(self) -> str:
        step = self.next(Fact.WAIT)
        return super().status() if bool(step) == bool(super().next()) else "in_progress" if step else "complete"

    def next(self, *facts: Fact) -> NextDict | None:
        step, differs = super().next(), self._differs(*_PROGRESS)
        if not self._played():
            return step
        if step and step["waiting_for"] != "action" and {Fact.WAIT, Fact.STREET}.intersection(facts):
            raise UnanswerableError("an engine is given every card, and never waits for one")
        if Aspect.TURN in differs:
            player = (self._told.get("next") or {}).get("player")
            turn = {"waiting_for": "action", "street": None, "player": player, "options": {"fold": True}}
            return cast(NextDict, turn) if player else None
        if step and {Fact.PLAYER, Fact.STREET}.intersection(facts):
            _require(self._comparison, Aspect.TURN)
        # Only by taking an action on that street does an engine show that it is there.
        if step and Fact.STREET in facts and (refusal := self._played_out[1].get(Aspect.LEGALITY)):
            raise StepError(refusal)
        return step

    def options(self, *facts: Fact) -> OptionsDict | None:
        ours, spot, comparison = super().options(), self.question.spot, self._comparison
        if not self._played():
            return ours
        if not self.next(Fact.PLAYER) or ours is None or spot is None:
            return None
        if difference := comparison.get(Aspect.TURN):
            raise StepError(difference)
        for aspect in (_OPTIONS[fact] for fact in facts if _OPTIONS[fact] not in comparison):
            # With no wager on offer there is no size to tell.
            if aspect not in (Aspect.MIN, Aspect.MAX) or ours["bet"] or ours["raise"]:
                self.gap = _untold(aspect)  # the check may still fail on an option that the engine did tell
        options: Json = dict(ours)
        theirs, word = (self._told.get("next") or {}).get("options") or {}, "raise" if spot.bet else "bet"
        if comparison.get(Aspect.CHECK) or comparison.get(Aspect.PRICE):
            checks, call = may_check(theirs), call_in(theirs) or {}
            total = call.get("amount") or (call.get("added") and spot.bet_in + call["added"])
            added = total and self._money(call.get("added") or total - spot.bet_in)
            options |= {"check": checks, "fold": not checks and theirs.get("fold") is not False}
            options["call"] = total and {"amount": self._money(total), "added": added}
        if comparison.get(Aspect.WAGER):
            options[word] = None if wager_in(theirs) is None else {"min": None, "max": None}
        for end, aspect in (("min", Aspect.MIN), ("max", Aspect.MAX)):
            if options[word] and (comparison.get(aspect) or comparison.get(Aspect.WAGER)):
                options[word] = options[word] | {end: self._money((wager_in(theirs) or {}).get(end))}
        return cast(OptionsDict, options)

    def pot_sizes(self) -> list[Number]:
        pots = self._own_pots(Aspect.POTS)
        return super().pot_sizes() if pots is None else [self._money(pot["amount"]) for pot in pots]

    def eligible(self) -> list[list[str]]:
        pots = self._own_pots(Aspect.ELIGIBLE)
        return super().eligible() if pots is None else [pot.get("eligible") or [] for pot in pots]

    def paid_pots(self) -> list[PotDict]:
        """An answer has no awards, but with one pot they show in the final stacks."""
        pots = super().paid_pots()
        if Aspect.STACKS not in self._differs(Aspect.STACKS):
            return pots
        if len(pots) > 1 or any(award["board"] or award.get("side") == "low" for award in pots[0]["awards"]):
            raise StepError(self._comparison[Aspect.STACKS])
        won = {name: result.won for name, result in self.results().items() if result.won > 0}
        awards: Any = [{"player": name, "amount": won[name], "board": 0, "side": "high"} for name in won]
        return [{**pots[0], "awards": awards}]

    def results(self) -> dict[str, Result]:
        results = super().results()
        if Aspect.STACKS in self._differs(Aspect.STACKS) and super().status() == "complete":
            ours, theirs = self.question.expected["final_stacks"], self._told["final_stacks"]
            for name in (name for name in ours if theirs.get(name) is not None):
                more = self._money(theirs[name] - ours[name])
                results[name] = Result(*(one if one is None else Decimal(str(one)) + more for one in results[name]))
        return results

    def winners(self) -> list[str]:
        if Aspect.STACKS not in self._differs(Aspect.STACKS):
            return super().winners()
        return [name for name, result in self.results().items() if result.won and result.won > 0]

    def is_showdown(self) -> bool:
        return Aspect.TURN not in self._differs(*_PROGRESS) and super().is_showdown()

    def order(self) -> list[str]:
        differs = self.is_showdown() and Aspect.ORDER in self._differs(Aspect.ORDER)
        return list(self._told["showdown_order"]) if differs else super().order()

    def hands(self, *fields: str) -> list[ShowdownHandDict]:
        if not self.is_showdown() or not self._played():
            return super().hands() if self.is_showdown() else []
        told = {(hand["player"], hand["board"]): hand for hand in self._told.get("showdown_hands") or ()}
        hands = [(hand, told.get((hand["player"], hand["board"]), {})) for hand in super().hands()]
        for field in fields:
            if field not in ("category", "best_five", "may_muck"):
                self.whole(f"`showdown.hands.{field}`")
            if any(field not in theirs for _, theirs in hands):
                raise UnanswerableError(f"the adapter could answer `showdown_hands[].{field}`")
        return [cast(ShowdownHandDict, {**hand, **theirs}) for hand, theirs in hands]

    def _judged(self) -> Answer:
        _require(self._comparison, Aspect.LEGALITY)
        self.was_used = True
        unsent = len(self._ruling["actions"]) > len(self.question.actions)
        self.read_past_a_mistake |= bool(self.question.violation) and unsent
        return self._legality

    def _played(self) -> bool:
        """False after a mistake that the engine rightly refused: what the floor does next is the referee's business."""
        self.was_used = True
        if self.question.violation:
            _require(self._comparison, Aspect.LEGALITY)
            if self._comparison[Aspect.LEGALITY]:
                raise UnanswerableError(STOPS_AT_A_MISTAKE)
            self.read_past_a_mistake = True
        elif refusal := self._comparison.get(Aspect.LEGALITY):
            raise StepError(refusal)
        return not self.question.violation

    def _differs(self, *aspects: Aspect) -> set[Aspect]:
        """Those in which the engine differs from the referee. It must have told one of them."""
        if not self._played():
            return set()
        _require(self._comparison, *aspects)
        return {aspect for aspect in aspects if self._comparison.get(aspect)}

    def _own_pots(self, aspect: Aspect) -> list[Json] | None:
        """The engine's, if they are not the referee's."""
        if self._played() and self.question.spot:
            ended, comparison = self._played_out
            ours = [{key: pot[key] for key in ("amount", "eligible")} for pot in self.question.adjudication["pots"]]
            if ended.expected.get("pots") != ours:
                raise UnanswerableError("an engine tells the pots only once the betting is over")
            _agree(comparison, aspect)
        elif self._differs(aspect):
            return [pot for pot in self._told["pots"] if pot["amount"]]
        return None

    def _money(self, chips: int | Decimal | None) -> Any:
        return None if chips is None else chips * Decimal(money.to_text(money.to_units(self._ruling["chip"])))

    @cached_property
    def _played_out(self) -> tuple[Question, Comparison]:
        """The same hand, with everybody giving up from here on."""
        if self.question.spot is None:
            return self.question, self._comparison
        builder = Draft.after(self.question)
        while not builder.over:
            builder.give_up()
        ended = Question(builder.hand)
        return ended, compare(ended, self._ask(ended.hand))


def _require(comparison: Comparison, *aspects: Aspect) -> None:
    if comparison.keys().isdisjoint(aspects):
        raise UnanswerableError(_untold(aspects[0]))


def _untold(aspect: Aspect) -> str:
    return f"the adapter could answer {aspect}, or its answer differs only by a convention"


def _agree(comparison: Comparison, aspect: Aspect) -> None:
    if difference := comparison.get(Aspect.LEGALITY) or comparison.get(Aspect.TURN) or comparison.get(aspect):
        raise StepError(difference)
    _require(comparison, aspect)
