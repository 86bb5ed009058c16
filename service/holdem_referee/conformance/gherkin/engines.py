"""Scenarios against somebody else's engine. It is held to what the steps say, not to what the referee would rule."""

from holdem_referee.conformance.canonical import WORDING_RULES, NoCanonicalForm, canonical
from holdem_referee.conformance.engine import Engine
from holdem_referee.conformance.gherkin import referees
from holdem_referee.conformance.gherkin.engine_answer import STOPS_AT_A_MISTAKE, EngineAnswer, OneRefusal
from holdem_referee.conformance.protocol import EngineError, Json
from holdem_referee.conformance.question import Question
from holdem_referee.conformance.referee import exercised
from holdem_referee.scenarios import runner
from holdem_referee.scenarios.answer import Answer
from holdem_referee.scenarios.errors import StepError, UnanswerableError
from holdem_referee.scenarios.reader import Scenario
from holdem_referee.scenarios.runner import Outcome

PATIENCE = 5
"""Time-outs in a row, or errors of any kind before a first answer, after which an engine is asked no more."""

# An adapter gets one hand, dealt properly, so it keeps these by default unless it takes the feature beside them.
_KEPT_BY_DEFAULT = {
    **dict.fromkeys(("deck.", "deal."), "set_up"),
    **dict.fromkeys(("showdown.early", "showdown.cards-match", "showdown.show-all"), "shows"),
    "button.": None,
}
# A plain hand, put beside these for contrast, says nothing of them.
_SELDOM_SENT = ("fold.forced", "chips.", "raise.barred", "showdown.muck", "showdown.all-in-shown", "tournament.")


class EngineUnderTest:
    def __init__(self, engine: Engine, rules: str | Json | None) -> None:
        """`rules` is a profile or a hand's `rules`, by which alone the engine plays. None sends each scenario's own."""
        self._engine = engine
        self._rules = {"profile": rules} if isinstance(rules, str) else rules
        self._answered = False
        self._silences = 0
        self._answers: list[EngineAnswer] = []

    def run(self, scenario: Scenario) -> Outcome:
        self._answers = []
        outcome = runner.run(scenario, self)
        features = self._engine.hello.features
        reason = outcome.status == "passed" and _why_it_shows_nothing(scenario, self._answers, features)
        return Outcome(scenario, "skipped", None, reason) if reason else outcome

    def answer(self, hand: Json, viewer: str | None) -> Answer:
        ruling = referees.built_in(hand, viewer)
        if viewer is not None:
            raise UnanswerableError("only a referee tells what one player may see")
        self._answers.append(EngineAnswer(ruling, *self._question(hand, dict(ruling)), self._ask))
        return self._answers[-1]

    def _question(self, hand: Json, ruling: Json) -> tuple[Question, list[int]]:
        hello, broken = self._engine.hello, [violation["rule"] for violation in ruling["violations"]]
        if broken and broken[0] in WORDING_RULES and "wording" not in hello.features:
            raise UnanswerableError("the adapter could declare `wording`, if the engine tells a bet from a raise")
        unsized = any(note["rule"] == "wager.declared" for note in ruling["notes"])
        if unsized or ruling["irregularities"] or any(map(_needs_a_floor, hand.get("actions") or ())):
            raise UnanswerableError(
                "only a referee rules on a dealer's error, a floor's choice or a wager with no figure"
            )
        try:
            written, sent = canonical(hand, hello.features)
        except NoCanonicalForm as reason:
            raise UnanswerableError(str(reason)) from None
        if misfit := hello.misfit(written):
            raise UnanswerableError(misfit)
        question = Question(written)
        if self._rules is None or "house_rules" in hello.features or written["rules"] == self._rules:
            return question, sent
        own = Question(written | {"rules": self._rules})
        if own.expected != question.expected or _broken(own) != _broken(question):
            raise UnanswerableError(
                "it needs other house rules: the adapter could read `rules`, and declare `house_rules`"
            )
        return own, sent

    def _ask(self, hand: Json) -> Json:
        if self._silences >= PATIENCE:
            raise UnanswerableError(f"the engine had failed to answer {PATIENCE} times in a row")
        try:
            answer = self._engine.ask(hand)
        except EngineError as error:
            self._silences = self._silences + 1 if error.kind == "timeout" or not self._answered else 0
            raise StepError(str(error)) from None
        self._answered, self._silences = True, 0
        if "unsupported" in answer:
            raise UnanswerableError(f"the engine cannot play it: {answer['unsupported']}")
        return answer


def _needs_a_floor(action: Json) -> bool:
    return bool(action.get("floor")) or action.get("action") == "irregularity" or action.get("amount") == "pot"


def _broken(question: Question) -> str | None:
    return question.violation.rule if question.violation else None


def _why_it_shows_nothing(scenario: Scenario, answers: list[EngineAnswer], features: tuple[str, ...]) -> str | None:
    """A scenario that any engine would pass is no test of this one."""
    used = [answer for answer in answers if answer.was_used]
    if not used:
        return "only a referee tells what it checks"
    if scenario.rules and not any(_speaks_for(one.question, rule, features) for one in used for rule in scenario.rules):
        return "the hand that an adapter is sent leaves out what this rule judges"
    if (
        any(answer.read_past_a_mistake for answer in used)
        and runner.run(scenario, _RefusesNothing()).status == "passed"
    ):
        return STOPS_AT_A_MISTAKE
    return next((answer.gap for answer in used if answer.gap), None)


def _speaks_for(question: Question, rule: str, features: tuple[str, ...]) -> bool:
    for prefix, feature in _KEPT_BY_DEFAULT.items():
        if rule.startswith(prefix):
            return question.violation is not None or feature in features
    return not rule.startswith(_SELDOM_SENT) or rule in exercised(question.ruling)


class _RefusesNothing:
    def answer(self, hand: Json, viewer: str | None) -> Answer:
        return OneRefusal(referees.built_in(hand, viewer))
