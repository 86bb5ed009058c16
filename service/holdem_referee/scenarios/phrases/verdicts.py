"""The checks of what was legal."""

from collections.abc import Collection

from holdem_referee.scenarios import words
from holdem_referee.scenarios.errors import RefusalError, StepError, UnanswerableError, expect
from holdem_referee.scenarios.language.forms import ambiguous, choice, then
from holdem_referee.scenarios.phrases import moves
from holdem_referee.scenarios.phrases.action_refs import ActionRef
from holdem_referee.scenarios.phrases.decisions import Decision
from holdem_referee.scenarios.play import Play
from holdem_referee.scenarios.words import Amount, write_amount

choice("effect", {"stands": "stands", "is corrected": "corrected", "is void": "void"})
choice("verdict", {"is legal": "legal", "is illegal": "illegal", "is not judged": "not_judged"})
choice("fault", {"out of turn": ("turn.order",), "over the stack": ("wager.stack",)})
choice("fault", {"facing a bet": ("check.facing-bet",)})
choice("fault", {"too small|(below|under|less than) the minimum [raise|bet]": ("raise.minimum", "bet.minimum")})


def _violations(play: Play, *, since: int | None = None) -> str:
    found = [
        f"{one.rule or 'a refusal'} at {_place(one.action)} ({one.effect or 'void'}: {one.message})"
        for one in play.answer.violations()
        if since is None or (one.action is not None and one.action >= since)
    ]
    return words.join(found) or "none"


def _place(index: int | None) -> str:
    return "the set-up" if index is None else f"the {words.write_ordinal(index)} action"


def _legal_since(play: Play, start: int) -> None:
    expect("violations", "none", _violations(play, since=start))
    for index, verdict in enumerate(play.answer.verdicts()[start:], start):
        expect(_place(index), "legal", verdict)


@then("the hand is legal", "no (rule|rules) is broken", example="the hand is legal")
def legal(play: Play) -> None:
    """No violation, in the set-up or the play."""
    expect("violations", "none", _violations(play))
    _legal_since(play, 0)
    expect("legal", True, play.answer.is_legal())


@then("the hand is illegal", example="the hand is not legal")
def illegal(play: Play) -> None:
    expect("legal", False, play.answer.is_legal())


@then("(every action|[all] the actions) is legal", example="every action is legal")
def actions_legal(play: Play) -> None:
    _legal_since(play, 0)


@then("{action} is the first illegal one", example="the 3rd action is the first illegal one")
def first_illegal(play: Play, action: ActionRef) -> None:
    found = [_place(index) for index, verdict in enumerate(action.play.answer.verdicts()) if verdict == "illegal"]
    expect("the first illegal action", _place(action.place), found[0] if found else "none")


@then("{action} {verdict}", example="the raise is rejected")
def verdict(play: Play, action: ActionRef, verdict: str) -> None:
    expect(f"the verdict on {_place(action.place)}", verdict, action.verdict)


ambiguous("Then", "{action} stands", readings=("{action} is legal", '{action} breaks "..." and stands'))


@then(
    "({action}|the set-up) (breaks|is illegal (under|by|with|for|because of)) [the rule] {rule:text} [and {effect}]",
    example='the 2nd action breaks "turn.order" and stands',
)
def breaks(play: Play, rule: str, action: ActionRef | None = None, effect: str | None = None) -> None:
    _breaks_one_of([rule], action.play if action else play, action, effect)


@then(
    "{action} (is|is illegal [because it is|for [being]]) {fault}",
    example="the raise is rejected because it is too small",
)
def has_fault(play: Play, action: ActionRef, fault: Collection[str]) -> None:
    _breaks_one_of(fault, action.play, action, None)


def _breaks_one_of(rules: Collection[str], play: Play, action: ActionRef | None, effect: str | None) -> None:
    index = action.place if action else None
    found = [one for one in play.answer.violations() if one.action == index and one.rule in (None, *rules)]
    if not found:
        raise StepError(f"expected {words.join(rules, 'or')} at {_place(index)}, got {_violations(play)}")
    if found[0].rule is None:
        raise UnanswerableError("the engine refuses what the referee allows, and does not say by which rule")
    expect("legal", False, play.answer.is_legal())
    if effect is not None:
        expect("the effect", effect, found[0].effect)
    if action:
        expect("the verdict", "illegal", action.verdict)
        expect("the offender", action.player, found[0].player)


@then(
    "({action}|the set-up) alone breaks {rule:text} [and {effect}]",
    example='the set-up alone breaks "blinds.amount" and stands',
)
def alone_breaks(play: Play, rule: str, action: ActionRef | None = None, effect: str | None = None) -> None:
    """It is the hand's only violation."""
    breaks(play, rule, action, effect)
    play = action.play if action else play
    if len(play.answer.violations()) > 1:
        raise StepError(f"expected one violation, got {_violations(play)}")


def _supposing(play: Play, supposed: list[moves.Move]) -> Play:
    trial = play.with_actions(play.actions)
    for move in supposed:
        moves.act(trial, move)
    return trial


@then("if {move...} [,] that is legal", example="if Bob raises to 10, that is legal")
def would_be_legal(play: Play, move: list[moves.Move]) -> None:
    """Tries the actions and takes them back."""
    _legal_since(_supposing(play, move), len(play.actions))


@then("if {move...} [,] that is illegal", example="if Bob raises to 9, it is rejected")
def would_be_illegal(play: Play, move: list[moves.Move]) -> None:
    """Likewise. The last of them is illegal, and no other."""
    trial = _supposing(play, move)
    verdicts = trial.answer.verdicts()[len(play.actions) :]
    expect("the verdicts", words.join(["legal"] * (len(verdicts) - 1) + ["illegal"]), words.join(verdicts))


@then(
    "if {move...} [,] that breaks [the rule] {rule:text} [and {effect}]",
    example='if Bob raises to 9, that breaks "raise.minimum" and stands',
)
def would_break(play: Play, move: list[moves.Move], rule: str, effect: str | None = None) -> None:
    """Likewise. The last of them breaks the rule, and they break no other."""
    trial, start = _supposing(play, move), len(play.actions)
    breaks(trial, rule, ActionRef(trial, len(trial.actions) - 1), effect)
    if sum(one.action is not None and one.action >= start for one in trial.answer.violations()) > 1:
        raise StepError(f"expected one violation, got {_violations(trial, since=start)}")


def is_allowed(play: Play, name: str, decision: Decision) -> bool:
    return ActionRef(moves.tried(play, name, decision), len(play.actions)).verdict == "legal"


@then("{action} is ruled {kind} [(for|to|of) {amount}]", example="the last action is ruled a call for 6")
def ruled(play: Play, action: ActionRef, kind: str, amount: Amount | None = None) -> None:
    """The amount is the player's total for the street."""
    if kind == "all_in":
        expect("all-in", True, action.ruled["all_in"])
    else:
        expect("the action", kind, action.ruled["action"])
    if amount is not None:
        expect("its amount", write_amount(amount), write_amount(action.ruled["amount"]))


@then("{action} is noted under {rule:text}", example='the last action is noted under "fold.no-bet"')
def noted(play: Play, action: ActionRef, rule: str) -> None:
    notes = action.play.answer.whole("`notes`")["notes"]
    found = [f"{note['rule']} for {note['player']}" for note in notes if note["action"] == action.place]
    if (wanted := f"{rule} for {action.player}") not in found:
        raise StepError(f"expected a note of {wanted}, got {words.join(found) or 'none'}")


@then("the last violation mentions {wording:text}", example='the last violation mentions "10"')
def mentions(play: Play, wording: str) -> None:
    """In its message or its remedy. Wording may change between releases; names and numbers stay."""
    said = [f"{violation['message']} {violation['remedy']}" for violation in play.ruling["violations"]]
    if not said or wording not in said[-1]:
        raise StepError(f"expected a mention of {wording}, got: {said[-1] if said else 'no violation'}")


@then("the hand is refused at {pointer:text}", example='the hand is refused at "/actions/0/amount"')
def refused(play: Play, pointer: str) -> None:
    """The document cannot be read, and a fault has that JSON pointer."""
    play.assumes_blinds = False
    try:
        status = play.answer.status()
    except RefusalError as refusal:
        if pointer not in refusal.pointers:
            raise
    else:
        raise StepError(f"expected a refusal, got a ruling that is {status}")
