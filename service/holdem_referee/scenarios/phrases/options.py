"""The checks of what the player to act may do."""

from collections.abc import Mapping
from typing import Any, Literal

from holdem_referee.documents.adjudication import OptionsDict
from holdem_referee.scenarios.answer import Fact
from holdem_referee.scenarios.errors import StepError, expect
from holdem_referee.scenarios.language.forms import ambiguous, choice, part, then
from holdem_referee.scenarios.phrases import moves, turns, verdicts
from holdem_referee.scenarios.phrases.action_refs import ActionRef
from holdem_referee.scenarios.phrases.decisions import Decision
from holdem_referee.scenarios.phrases.loose_words import MisnamedError, require_as_worded
from holdem_referee.scenarios.play import Json, Play
from holdem_referee.scenarios.words import Amount, as_amount, exact, join, write_amount, write_options

_WORDS = ("fold", "check", "call", "bet", "raise")

_FACTS = dict.fromkeys(("bet", "raise"), Fact.WAGER) | {"check": Fact.CHECK, "call": Fact.CALL}
_FACTS |= {"min": Fact.MIN, "max": Fact.MAX}

End = Literal["min", "max"]

choice("refused", {"is illegal": True})
choice("end", {"minimum": "min", "maximum": "max"})
choice("option", {word: {word: {}} for word in _WORDS})


def _offered(play: Play, who: str | None, *facts: Fact) -> OptionsDict:
    """A player who is not to act can do nothing, and to pass "cannot raise" for that reason would prove nothing."""
    if who is not None:
        turns.turn(play, who)
    if (options := play.answer.options(*facts)) is None:
        raise StepError("nobody is to act")
    return options


@part("option", "call {amount} [adding {added:amount}]")
def call_option(play: Play, amount: Amount, added: Amount | None = None) -> Json:
    return {"call": {"amount": amount} | ({} if added is None else {"added": added})}


@part("option", "(raise to|{wager:bet}) {size}")
def wager_option(play: Play, size: Json, wager: str = "raise") -> Json:
    return {wager: size}


choice("bet", {"bet": "bet"})


@part("range", "between {least:amount} and {most:amount}", "{least:amount} or more")
def span(play: Play, least: Amount, most: Amount | None = None) -> Json:
    return {"min": least, "max": most}


@part("size", "{range}", "{amount}")
def size(play: Play, range: Json | None = None, amount: Amount | None = None) -> Json:
    return range or {"min": amount, "max": amount}


@part("further_option", "(,|or|/) {option}")
def further_option(play: Play, option: Json) -> Json:
    return option


@then(
    "{who} (may [only]|can only) {option} [{more:further_option+}]",
    "{who} must {option} {more:further_option+}",
    "{who}'s [only] options is [to] {option} [{more:further_option+}]",
    example="Bob may fold, call 6 or raise to between 10 and 200",
)
def may(play: Play, who: str, option: Json, more: list[Json] | None = None, text: str = "") -> None:
    """It is their turn, and these are all of their options. Alone, "may call", "bet" or "raise" means "can"."""
    stated = {word: figures for each in [option, *(more or ())] for word, figures in each.items()}
    if stated in ({"call": {}}, {"bet": {}}, {"raise": {}}) and "only" not in text.lower().split():
        return can(play, who, {"action": next(iter(stated))})
    ends = [_FACTS[field] for figures in stated.values() for field in figures if field in _FACTS]
    offered: Mapping[str, Any] = _offered(play, who, Fact.CHECK, Fact.CALL, Fact.WAGER, *ends)
    require_as_worded(play)
    if [word for word in _WORDS if offered[word]] != [word for word in _WORDS if word in stated]:
        problem = f"expected only {join([word for word in _WORDS if word in stated], 'or')}"
        raise StepError(f'the options: {problem}, got {write_options(offered)}; to check just one, say "can"')
    for word, figures in stated.items():
        for field, amount in figures.items():
            expect(f"the {field} of the {word}", write_amount(amount), write_amount(offered[word][field]))
    return None


@part("further_decision", "(,|or) {decision}")
def further_decision(play: Play, decision: Decision) -> Decision:
    return decision


@then("{who} can {decision} [{more:further_decision+}]", example="Bob can raise to 10")
def can(play: Play, who: str, decision: Decision, more: list[Decision] | None = None) -> None:
    """It is their turn, and each of these would be legal."""
    for each in [decision, *(more or ())]:
        _expect_allowed(play, who, each, True)
    require_as_worded(play)


@then("{who} may go all-in", example="Bob may go all-in")
def may_go_all_in(play: Play, who: str) -> None:
    can(play, who, {"action": "all_in"})


@then("{who} cannot {decision} [{more:further_decision+}]", example="Bob cannot check or raise")
def cannot(play: Play, who: str, decision: Decision, more: list[Decision] | None = None) -> None:
    """It is their turn, and each of these would be illegal."""
    for each in [decision, *(more or ())]:
        _expect_allowed(play, who, each, False)


@then(
    "{who} can {decision} [{more:further_decision+}] but not {refused:decision}", example="Bob can call but not raise"
)
def can_but_not(
    play: Play, who: str, decision: Decision, refused: Decision, more: list[Decision] | None = None
) -> None:
    can(play, who, decision, more)
    cannot(play, who, refused)


def _expect_allowed(play: Play, who: str, decision: Decision, expected: bool) -> None:
    try:
        action = decision(play) if callable(decision) else decision
    except MisnamedError:
        turns.turn(play, who)
        if expected:
            raise
        return
    word = action["action"]
    # A fold is legal even when it is not offered.
    is_settled = len(action) == 1 and word in _WORDS[1:]
    needs = [_FACTS[word]] if is_settled else []
    offered: Mapping[str, Any] = {} if word in ("show", "muck") else _offered(play, who, *needs)
    if (bool(offered[word]) if is_settled else verdicts.is_allowed(play, who, action)) != expected:
        options = f": the options are to {write_options(offered)}" if offered else ""
        raise StepError(f"{who} {'cannot' if expected else 'can'} do that{options}")


@then(
    "the (betting|action) is [{negated}] reopened [(for|to) {who}]",
    "{action} [{negated}] reopens the (betting|action) [(for|to) {who}]",
    "raising (is legal|{negated:refused}) [for {who}]",
    example="the betting is not reopened for Ann",
)
def reopened(play: Play, who: str | None = None, negated: bool = False, action: ActionRef | None = None) -> None:
    """Whether the player to act may raise."""
    if action and action.play is not play:
        raise StepError("there is no such action")
    expect("a raise is allowed", not negated, _offered(play, who, Fact.WAGER)["raise"] is not None)


@then("the (betting|action|pot) is capped", example="the betting is capped")
def capped(play: Play) -> None:
    """A raise by the player to act would break `limit.cap`."""
    trial = moves.tried(play, turns.upcoming(play, Fact.PLAYER)["player"] or "", {"action": "raise"})
    verdicts.breaks(trial, "limit.cap", ActionRef(trial, len(play.actions)))


@then(
    "[{who}'s] {end} [legal] (raise [amount|size|allowed] is to|{wager:bet} [amount|size] is) {amount} "
    "[for {other:who}]",
    "the {end} [legal] (raise for {who} is to|{wager:bet} for {who} is) {amount}",
    "[{who}'s] {end} raise to is {amount}",
    "{who} (must|can) (raise to|{wager:bet}) {end:bound} {amount}",
    "{who} must raise {end:bound} to {amount}",
    "{who} can (raise {end:up_to}|{wager:bet} {end:up_to}) {amount}",
    example="the minimum raise is to 10",
)
def limit(play: Play, end: End, amount: Amount, wager: str = "raise", who: str = "", other: str = "") -> None:
    """For the player to act, as a total for the street."""
    offered: Mapping[str, Any] = _offered(play, who or other or None, Fact.WAGER, _FACTS[end])
    require_as_worded(play)
    if offered[wager] is None:
        raise StepError(f"no {wager} is allowed: the options are to {write_options(offered)}")
    expect(f"the {end}imum {wager}", write_amount(amount), write_amount(offered[wager][end]))


choice("bound", {"at least|a minimum of": "min", "at most|a maximum of|no more than": "max"})
choice("up_to", {"up to": "max"})


@then("[{who}'s] {end} [legal] raise is by {amount}", example="the minimum raise is by 4")
def limit_on_top(play: Play, end: End, amount: Amount, who: str = "") -> None:
    limit(play, end, as_amount(exact(play.so_far()["current_bet"]) + exact(amount)), who=who)


ambiguous(
    "Then",
    "[{who}'s] {end} [legal] raise [amount|size] [for {other:who}] is {amount}",
    readings=("the {end} raise is to {amount}", "the {end} raise is by {amount}"),
)


@then("{who} can (raise [to]|{wager:bet}) {range}", example="Bob can raise to between 10 and 200")
def limits(play: Play, who: str, range: Json, wager: str = "raise") -> None:
    limit(play, "min", range["min"], wager, who)
    if range["max"] is not None:
        limit(play, "max", range["max"], wager, who)


@then(
    "it (costs [{who}]|is) {amount} [more] to call",
    "the [amount|price] [for {who}] to call is {amount}",
    "{who} (owes|has|needs|must (add|pay)) {amount} [more] to call",
    "{who} (must call {amount} (more [to stay in]|to stay in)|owes {amount})",
    example="it costs Bob 4 to call",
)
def price(play: Play, amount: Amount, who: str | None = None) -> None:
    """The chips that a call would add."""
    call = _offered(play, who, Fact.CALL)["call"]
    expect("the price of a call", write_amount(amount), write_amount(call["added"] if call else 0))


ambiguous("Then", "the call [amount] is {amount}", readings=("it costs {amount} to call", "the bet is {amount}"))


@then("{who} must call {amount}", "{who} [is] facing a (bet of|raise to) {amount}", example="Bob must call 6")
def call_total(play: Play, who: str, amount: Amount) -> None:
    """Their total for the street after a call."""
    call = _offered(play, who, Fact.CALL)["call"]
    expect(
        "the total for the street after a call", write_amount(amount), write_amount(call["amount"]) if call else "none"
    )


@then("the (bet to match|current bet|bet) is {amount}", example="the bet to match is 6")
def current_bet(play: Play, amount: Amount) -> None:
    expect("the bet", write_amount(amount), write_amount(play.answer.confirming(Fact.BET)["current_bet"]))
