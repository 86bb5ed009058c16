"""Sends hands to an engine, and finds where its answers differ from the referee's."""

from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from typing import NamedTuple

from holdem_referee.conformance.comparison import Aspect, Comparison, agrees, call_in, compare, may_check
from holdem_referee.conformance.draft import UnplayableError
from holdem_referee.conformance.engine import Engine
from holdem_referee.conformance.generator.probes import OF_THE_HAND, PROBES, probe
from holdem_referee.conformance.judging import in_play
from holdem_referee.conformance.judging.in_play import RulesInPlay
from holdem_referee.conformance.protocol import EngineError, Json
from holdem_referee.conformance.question import Question

_REPLIES_KEPT = 10_000
_HANG_COSTS = 10  # crashes


class Reply(NamedTuple):
    answer: Json
    comparison: Comparison
    error: EngineError | None = None


class Difference(NamedTuple):
    """One thing that an engine got wrong."""

    question: Question
    reply: Reply
    aspect: Aspect
    in_play: RulesInPlay
    stops: bool = True  # the engine has lost its place, so the rest of the hand shows nothing
    probe: str | None = None  # the word that made the question's last action

    @property
    def kind(self) -> str:
        """`difference`, or the kind of an `EngineError`."""
        return self.reply.error.kind if self.reply.error else "difference"

    @property
    def lax(self) -> bool:
        """The engine took an illegal action."""
        return bool(self.question.violation) and self.reply.answer.get("first_illegal_action") is None

    @property
    def message(self) -> str:
        return str(self.reply.error or self.reply.comparison[self.aspect])


class EngineChecker:
    def __init__(self, engine: Engine) -> None:
        self._engine = engine
        self._replies: dict[str, Reply] = {}  # hands that are close together share many positions
        self.errors: Counter[str] = Counter()  # by kind
        self.answers = 0

    @property
    def cost(self) -> int:
        """Each error costs a restart, and each hang a time-out as well."""
        return self.errors.total() + (_HANG_COSTS - 1) * self.errors["timeout"]

    def reply(self, question: Question) -> Reply:
        if self._engine.hello.misfit(question.hand):
            return Reply({}, {})
        if question.key not in self._replies:
            if len(self._replies) > _REPLIES_KEPT:
                self._replies.clear()
            try:
                answer = self._engine.ask(question.hand)
                self._replies[question.key] = Reply(answer, compare(question, answer))
                self.answers += 1
            except EngineError as error:
                self._replies[question.key] = Reply({}, {}, error.with_traceback(None))
                self.errors[error.kind] += 1
        return self._replies[question.key]

    def check(self, position: Question) -> list[Difference]:
        """What is wrong at the hand's end. If the engine may have lost its place, what is wrong on the way too."""
        found = list(self._at(position))
        if not found or (agrees(self.reply(position).comparison, Aspect.LEGALITY) and not found[0].stops):
            return found
        return self.check_each_turn(position)

    def check_each_turn(self, position: Question) -> list[Difference]:
        """What is wrong at each turn and in the payout, as far as the first thing that stops the engine."""
        found: list[Difference] = []
        for count, action in enumerate(position.actions):
            here = list(self._at(position.up_to(count)))
            # An engine that does not say what it refuses has stopped at a wager that it misjudged.
            if here and Aspect.LEGALITY not in here[0].reply.comparison and action["action"] in ("bet", "raise"):
                here = [one._replace(stops=True) for one in here]
            found += here
            if any(one.stops for one in here):
                return found
        return [*found, *self._at(position)]

    def check_probe(self, position: Question, word: str, question: Question) -> list[Difference]:
        """What is wrong with the engine's taking or refusing one more action, at a point that it has reached."""
        reply = self.reply(question)
        if not reply.error and not reply.comparison.get(Aspect.LEGALITY):
            return []
        if question.violation and reply.answer.get("first_illegal_action") is None:
            rules = in_play.of_mistake(position, PROBES[word].told_by, question.violation.rule)
            return [Difference(question, reply, Aspect.LEGALITY, rules, probe=word)]
        return [one._replace(probe=word) for one in self._at(question)]

    def shows(self, position: Question, word: str, question: Question) -> bool:
        """Whether the engine gave the right answer to a probe, in either way."""
        if agrees(self.reply(question if word in OF_THE_HAND else position).comparison, *PROBES[word].told_by):
            return True
        if not agrees(self.reply(question).comparison, Aspect.LEGALITY):
            return False
        if word in OF_THE_HAND:
            return not PROBES[word].told_by
        # An engine that is somewhere else in the hand refuses everything, and that shows nothing.
        return not question.violation or position.spot is None or self._takes(position, "call") is True

    def _takes(self, position: Question, word: str) -> bool | None:
        with suppress(UnplayableError):
            comparison = self.reply(probe(position, word)).comparison
            return comparison[Aspect.LEGALITY] is None if Aspect.LEGALITY in comparison else None
        return None

    def _at(self, position: Question) -> Iterator[Difference]:
        reply, spot = self.reply(position), position.spot
        differs = [aspect for aspect, difference in reply.comparison.items() if difference]
        theirs = reply.answer.get("next") or {}
        options = theirs.get("options") or {}

        def found(aspect: Aspect, rules: RulesInPlay, stops: bool = True) -> Difference:
            return Difference(position, reply, aspect, rules, stops)

        if position.violation and (reply.error or differs):
            yield found(Aspect.LEGALITY, RulesInPlay.of([position.violation.rule]))
        elif reply.error:
            yield found(Aspect.LEGALITY, in_play.of_crash(position))
        elif Aspect.LEGALITY in differs:
            yield found(Aspect.LEGALITY, self._of_refusal(position, reply.answer["first_illegal_action"]))
        elif Aspect.TURN in differs:
            yield found(Aspect.TURN, in_play.of_turn(position, Aspect.TURN, theirs))
        elif spot and Aspect.CHECK in differs and may_check(options) and not call_in(options):
            # A player who has acted, and is said to owe nothing, has been met again on the next street.
            yield found(Aspect.CHECK, in_play.of_turn(position, Aspect.TURN if spot.acted else Aspect.PRICE, theirs))
        elif Aspect.PRICE in differs:
            yield found(Aspect.PRICE, in_play.of_turn(position, Aspect.PRICE, theirs))
        elif spot:
            yield from (found(aspect, in_play.of_turn(position, aspect, theirs), False) for aspect in differs)
        else:
            # Wrong pots are reason enough for wrong stacks.
            chips = [aspect for aspect in differs if aspect != Aspect.ORDER][:1]
            for aspect in chips + [Aspect.ORDER] * (Aspect.ORDER in differs):
                by_cards = self._breaks_a_tie_by_cards(position) if aspect == Aspect.STACKS else None
                yield found(
                    aspect, in_play.of_payout(position, aspect, reply.answer, reply.comparison, by_cards), False
                )

    def _breaks_a_tie_by_cards(self, position: Question) -> bool | None:
        """Whether it pays two tied hands otherwise once they have changed seats. None if there are no such two."""
        if not any(len(pot.awards) == 2 and pot.awards in position.ties for pot in position.ruling.pots[:1]):
            return None
        swapped = self.reply(probe(position, "swapped")).answer.get("final_stacks")
        return swapped != self.reply(position).answer["final_stacks"] if swapped else None

    def _of_refusal(self, question: Question, index: int) -> RulesInPlay:
        """A legal action was refused. What else the engine would take there tells which part of it is in dispute."""
        before, word = question.up_to(index), question.actions[index]["action"] if question.actions else "fold"
        if word in ("fold", "check") or self._takes(before, "turn") is False:
            return in_play.of_turn(before, Aspect.TURN)
        if word == "call":
            return in_play.of_turn(before, Aspect.PRICE)
        low, high = (self._takes(before, end) is False for end in ("min", "max"))
        return in_play.of_turn(before, Aspect.WAGER if low and high else Aspect.MAX if high else Aspect.MIN)
