"""Carries out a scenario's steps, so that its set-up may come in any order and a clause may lean on the one before."""

from collections.abc import Callable, Collection, Iterator
from functools import cache, partial
from itertools import islice, product
from typing import NamedTuple

from holdem_referee.scenarios.errors import StepError, UnanswerableError, UnknownPhraseError
from holdem_referee.scenarios.language.clauses import Clause
from holdem_referee.scenarios.language.forms import Keyword
from holdem_referee.scenarios.language.steps import read
from holdem_referee.scenarios.language.tables import sentences
from holdem_referee.scenarios.phrases import payouts, table
from holdem_referee.scenarios.play import NAMES, Block, Play
from holdem_referee.scenarios.steps_file import NOTHING, StepsFile

NO_CHECK = "it checks nothing"
_MOST_REPLAYS = 500

Mention = Callable[[], list[str]]
"""Players, worked out when they are needed: while the set-up is being stated, "the button" is nobody yet."""


class Sentence(NamedTuple):
    text: str
    keyword: Keyword | None
    block: Block | None = None


def read_step(text: str, keyword: Keyword | None, block: Block | None, steps_file: StepsFile) -> list[Sentence]:
    """The sentences that a step stands for, each of which can be read. Raises UnknownPhraseError."""
    where, phrase = steps_file.phrase(text) or ("", text)
    if where and phrase == NOTHING:
        return []
    try:
        return _sentences(phrase, keyword, steps_file.table(block) if isinstance(block, list) else block)
    except UnknownPhraseError as error:
        if where:
            raise UnknownPhraseError(f'{where} makes this "{phrase}": {error}') from None
        for guess, _ in steps_file.matches(text):
            raise UnknownPhraseError(f'{guess} has a guess at this step; put it right, and remove its "?"') from None
        raise


def _sentences(text: str, keyword: Keyword | None, block: Block | None) -> list[Sentence]:
    try:
        clauses = read(text, keyword)
    except UnknownPhraseError:
        if not isinstance(block, list):
            raise
        clauses = []
    if not isinstance(block, list) or any(clause.node.form.takes(block, text) for clause in clauses):
        return [Sentence(text, keyword, block)]
    found = [
        Sentence(said.removeprefix("Then "), "Then" if said.startswith("Then ") else keyword)
        for said in sentences(text, keyword, block)
    ]
    for sentence in found:
        try:
            read(sentence.text, sentence.keyword)
        except UnknownPhraseError as error:
            raise UnknownPhraseError(f'with its table, this says "{sentence.text[:200]}": {error}') from None
    return found


class StepRunner:
    def __init__(self, play: Play, steps_file: StepsFile) -> None:
        self.play = play
        self._steps_file = steps_file
        self._performed: list[tuple[object, str, Keyword | None, Block | None]] | None = []
        self._is_stuck = False
        self._subject: Mention = list
        self._checked_on: list[Mention] = []

    def perform(self, step: object, text: str, keyword: Keyword | None, block: Block | None) -> None:
        """`step` is what `play.step` will be if this one fails, now or later."""
        play = self.play
        play.step = step
        if self._performed is not None:
            self._performed.append((step, text, keyword, block))
        found = read_step(text, keyword, block, self._steps_file)
        if not found and keyword == "Then":
            play.cannot_tell("the steps file passes over one of its checks")
        for sentence in found:
            play.text, play.street = sentence.text, None
            clauses = read(sentence.text, sentence.keyword, play.names)
            takes_block = any("block" in clause.node.form.parameters for clause in clauses)
            if takes_block != (sentence.block is not None):
                needs = "needs a table or a doc string under it" if takes_block else "takes no table or doc string"
                raise StepError(f"this step {needs}")
            for place, clause in enumerate(clauses):
                try:
                    if not self._is_stuck:
                        self._perform(clause, clauses[place + 1 :], sentence.block)
                except UnanswerableError as reason:
                    play.cannot_tell(str(reason))
                    # The later checks would be about a hand that was never played.
                    self._is_stuck = clause.node.form.part != "Then"

    def hand_over(self) -> None:
        """Before a team's own step, which finds the whole hand so far and cannot be played a second time."""
        self.play.settle()
        self._performed = None

    def finish(self) -> None:
        """Raises UnanswerableError if nothing failed, but something was not checked."""
        play = self.play
        if not self._is_stuck:
            play.settle()
            payouts.nobody_else_wins(play)
        if play.untold or not play.has_checked:
            play.step, reason = play.untold or (None, NO_CHECK)
            raise UnanswerableError(reason)
        if play.assumed and not play.choices:
            self._replay_with_other_assumptions(play.assumed)

    def _replay_with_other_assumptions(self, assumed: dict[str, int]) -> None:
        """A check holds only if it does so whatever the scenario has left unsaid."""
        others = list(islice(product(*map(range, assumed.values())), 1, _MOST_REPLAYS + 2))
        if self._performed is None or len(others) > _MOST_REPLAYS:
            raise StepError(f"state {' and '.join(assumed)}")
        for choices in others:
            other = StepRunner(self.play.anew(dict(zip(assumed, choices, strict=True))), self._steps_file)
            try:
                for step in self._performed:
                    other.perform(*step)
                other.finish()
            except StepError:
                self.play.step = other.play.step
                unsaid = " and ".join(what for what, choice in other.play.choices.items() if choice)
                raise StepError(f"this depends on {unsaid}, which the scenario does not state") from None

    def _perform(self, clause: Clause, later: list[Clause], block: Block | None) -> None:
        play, form = self.play, clause.node.form
        if form.part != "Then":
            payouts.nobody_else_wins(play)
            self._checked_on = []
        work = partial(self._carry_out, clause, block, self._subject, list(self._checked_on), later)
        if subject := next(self._mentions(clause, ("who", "players", "name")), None):
            self._subject = subject
        for place, node in enumerate(clause.node.nodes if form.seats else ()):
            if node.form.part == "name":
                play.defer(NAMES, partial(table.give_a_seat, play, clause.at(node).value(play)))
            elif clause.tokens[node.first].kind == "we" and place:
                play.defer(NAMES, partial(table.seat_us, play))
        if form.stage is not None:
            play.defer(form.stage, work)
            return
        if form.part != "Given":
            play.settle()
            if subject:
                subject()  # before the clause moves "the next player" on
                self._checked_on += [subject] if form.part == "Then" else []
        work()

    def _carry_out(
        self, clause: Clause, block: Block | None, subject: Mention, checked_on: list[Mention], later: list[Clause]
    ) -> None:
        def others_than() -> list[str]:
            mentions = [*checked_on, *(mention for each in later for mention in self._mentions(each, ("who",)))]
            return [name for mention in mentions for name in mention()]

        self.play.subject, self.play.others_than = subject, others_than
        self.play.has_checked |= clause.node.form.part == "Then"
        clause.value(self.play, block)

    def _mentions(self, clause: Clause, parts: Collection[str]) -> Iterator[Mention]:
        for node in clause.node.nodes:
            if node.form.part in parts and clause.tokens[node.first].kind not in ("he", "they", "each", "same"):
                yield cache(partial(self._names, clause.at(node)))
            elif node.form.part in parts:
                return

    def _names(self, mention: Clause) -> list[str]:
        found = mention.value(self.play)
        return [found] if isinstance(found, str) else list(found)
