"""What a player does. An amount is the player's total for the street, unless the words say that it is added."""

import re
from collections.abc import Callable
from decimal import Decimal
from math import inf

from holdem_referee.documents.adjudication import OptionsDict
from holdem_referee.scenarios.errors import StepError
from holdem_referee.scenarios.language.forms import ambiguous, choice, part
from holdem_referee.scenarios.phrases.loose_words import Turn, require
from holdem_referee.scenarios.play import Json, Play
from holdem_referee.scenarios.words import Amount, as_amount, exact

Decision = Json | Callable[[Play], Json]
"""An action without its player; or, where its size depends on the betting so far, a way to work it out."""

VERBS = {"calls": "call", "bets": "bet", "raises": "raise", "goes all-in": "all_in"}
TWO_WAY_VERBS = {"checks or calls": "check_or_call", "bets or raises": "bet_or_raise"}

_CALL = {"action": "call"}

choice("raises", {"raises": True})
choice("verb", VERBS)
choice("two_way_verb", TWO_WAY_VERBS)
choice("wager", {"bets": "bet", "raises": "raise"})


def action_of(play: Play, name: str, decision: Decision) -> Json:
    return {"player": name} | (decision(play) if callable(decision) else decision)


@part(
    "decision",
    "(folds|folded) [the hand|the cards|to the (bet|raise|all-in)] [because {reason:text}]",
    example="Ann folds",
)
def fold(play: Play, reason: str | None = None) -> Decision:
    """With a reason, the house kills the hand."""
    return {"action": "fold"} | ({} if reason is None else {"reason": reason})


@part("decision", "checks [back|behind|the option]", example="Ann checks")
def check(play: Play) -> Decision:
    return {"action": "check"}


@part("decision", "{verb} [adding {added:amount}]", example="Ann goes all-in")
def plain(play: Play, verb: str, added: Amount | None = None) -> Decision:
    """A bet or a raise needs no amount in fixed limit. An all-in needs one if the stack is unknown."""
    return {"action": verb} | ({} if added is None else {"added": added})


@part("decision", "calls [the bet of|for] {amount} [adding {added:amount}|[in] total]", example="Ann calls 30")
def call(play: Play, amount: Amount, added: Amount | None = None) -> Decision:
    return _sized("call", amount, added)


@part("decision", "calls {added:amount} more", example="Ann calls 4 more")
def call_more(play: Play, added: Amount) -> Decision:
    return {"action": "call", "added": added}


def _if(what: str, test: Callable[[Turn], object], action: Json) -> Decision:
    def checked(play: Play) -> Json:
        require(play, what, test)
        return action

    return checked


@part("decision", "limps", "calls the big blind", example="Ann limps")
def limp(play: Play) -> Decision:
    """Before the flop, with no raise."""
    return _if("a limp", lambda turn: turn.is_preflop and not turn.raisers, _CALL)


@part("decision", "calls [for] (all-in [for less]|less)", example="Ann calls all-in")
def call_all_in(play: Play) -> Decision:
    """It takes their last chip; or, with "the all-in", somebody is all-in."""
    if re.search(r"\bthe all", play.text):
        return _if("a call of an all-in", lambda turn: turn.faces_all_in, _CALL)
    is_told = not re.search(r"\b(?:can|cannot|may|able|allowed|if|tr\w+|attempt\w*)\b", play.text)
    return _if(
        "an all-in call", lambda turn: (turn.all_in or inf) <= turn.bet or (is_told and turn.faces_all_in), _CALL
    )


@part(
    "decision",
    "calls the [{who}'s] (bet|{raises})",
    "calls ({who}'s all-in|{who:name})",
    "makes the call",
    example="Ann calls Bob's raise",
)
def call_a_wager(play: Play, who: str | None = None, raises: bool = False) -> Decision:
    if who is not None:
        play.player(who)
    return (
        _if("a call of that", lambda turn: turn.bets > raises and who in (None, *turn.raisers), _CALL)
        if who or raises
        else _CALL
    )


@part("decision", "calls the (raise (of|to|for)|all-in of|big blind of) {amount}", example="Ann calls the raise to 6")
def call_of(play: Play, amount: Amount) -> Decision:
    return _sized("call", amount)


@part("decision", "({verb}|all-in) with (amount|value|size) [of] {amount}", example="Ann raises with amount 6")
def as_logged(play: Play, amount: Amount, verb: str = "all_in") -> Decision:
    """A raise is to that amount. For a call or an all-in, it may also be the chips that are added."""

    def sized(play: Play) -> Json:
        step = play.upcoming()
        call = step["options"]["call"] if step and step["options"] else None
        stacks = [each["stack"] for each in play.so_far()["players"] if step and each["name"] == step["player"]]
        added = stacks if verb == "all_in" else [call["added"]] if call and verb == "call" else []
        is_added = any(each is not None and exact(each) == exact(amount) for each in added)
        return {"action": verb, "added": amount} if is_added else _sized(verb, amount)

    return sized


@part("decision", "(bets [out]|[makes|places] a bet of) {amount} [adding {added:amount}]", example="Ann bets 10")
def bet(play: Play, amount: Amount, added: Amount | None = None) -> Decision:
    return _sized("bet", amount, added)


@part(
    "decision",
    "([opens] raises [it [up]] to [a total of]|(makes|opens with) a raise to) {amount} [adding {added:amount}]",
    "makes it {amount} [to go]",
    example="Ann raises to 6",
)
def raise_to(play: Play, amount: Amount, added: Amount | None = None) -> Decision:
    return _sized("raise", amount, added)


@part("decision", "raises [it] by {amount}", "raises {amount} more", example="Ann raises by 4")
def raise_by(play: Play, amount: Amount) -> Decision:
    """On top of the bet to match."""
    return lambda play: _sized("raise", as_amount(exact(play.so_far()["current_bet"]) + exact(amount)))


@part("decision", "(raises|opens) to {number} x [the bet]", example="Ann raises to 3x")
def raise_to_multiple(play: Play, number: Amount) -> Decision:
    """Of the bet to match."""
    return lambda play: _sized("raise", as_amount(exact(play.so_far()["current_bet"]) * exact(number)))


ambiguous("decision", "raises [it] {amount}", readings=("raises to {amount}", "raises by {amount}"))


@part("decision", "opens [to|for|with] {amount}", example="Ann opens to 6")
def opens(play: Play, amount: Amount) -> Decision:
    return _sized("bet_or_raise", amount)


@part("two_way", "{verb:two_way_verb} [[to] {amount}] [adding {added:amount}]")
def two_way(play: Play, verb: str, amount: Amount | None = None, added: Amount | None = None) -> Decision:
    """For a log that does not tell them apart."""
    return plain(play, verb, added) if amount is None else _sized(verb, amount, added)


@part(
    "decision",
    "([is|bets|raises|calls] all-in|goes all-in) (for|to|with) [the last] {amount} [adding {added:amount}]",
    "goes all-in {amount}",
    example="Ann goes all-in for 75",
)
def all_in_for(play: Play, amount: Amount, added: Amount | None = None) -> Decision:
    return _sized("all_in", amount, added)


@part("decision", "[is] all-in", example="Ann is all-in")
def all_in(play: Play) -> Decision:
    return {"action": "all_in"}


@part("decision", "(bets|raises) all-in", "goes all-in over the top", example="Ann raises all-in")
def raise_all_in(play: Play) -> Decision:
    """For more than a call."""
    return _if("a raise", lambda turn: turn.all_in is None or turn.all_in > turn.bet, {"action": "all_in"})


@part("decision", "caps [the betting|it]", example="Ann caps the betting")
def caps(play: Play) -> Decision:
    """A raise, in fixed limit, that allows no other."""

    def last_raise(play: Play) -> Json:
        most = play.so_far()["rules"].get("max_raises")
        require(play, "the last raise allowed", lambda turn: turn.bets == most)
        return {"action": "raise"}

    return last_raise


@part("decision", "[makes a] minimum {wager}", "{wager} [to] the minimum [amount]", example="Ann min-raises")
def minimum(play: Play, wager: str) -> Decision:
    return lambda play: _sized(wager, as_amount(smallest_wager(play)))


@part("decision", "{wager} [to] the pot", "makes a pot size {wager}", example="Ann bets the pot")
def pot_sized(play: Play, wager: str) -> Decision:
    """A call, and then as much again as is in the pot."""

    def sized(play: Play) -> Json:
        ruling, options = play.so_far(), _options(play)
        span, call = options["bet"] or options["raise"], options["call"]
        if span and span["max"] is not None and play.part("game").get("betting") == "pot_limit":
            return _sized(wager, as_amount(exact(span["max"])))
        total = exact(ruling["current_bet"]) + exact(ruling["pot"]) + exact(call["added"] if call else 0)
        return _sized(wager, as_amount(total))

    return sized


@part("decision", "bets half [of] the pot", example="Ann bets half the pot")
def half_pot(play: Play) -> Decision:
    """Rounded down to a chip."""

    def sized(play: Play) -> Json:
        chip, pot = exact(play.so_far()["chip"]), exact(play.so_far()["pot"])
        return _sized("bet", as_amount(pot // (2 * chip) * chip))

    return sized


@part("audience", "{who} [{more:also+}]")
def audience(play: Play, who: str, more: list[str] | None = None) -> list[str]:
    return [who, *(more or ())]


@part("also", "and {who}")
def also(play: Play, who: str) -> str:
    return who


@part("decision", "shows [the hand|the cards|{cards}] [to {audience}]", example="Ann shows As Kd")
def show(play: Play, cards: list[str] | None = None, audience: list[str] | None = None) -> Decision:
    """Both cards, or these; to the table, or to some players only."""
    details = {"cards": cards, "shown_to": audience}
    return {"action": "show"} | {field: value for field, value in details.items() if value}


@part("decision", "mucks [the hand|the cards]", example="Ann mucks")
def muck(play: Play) -> Decision:
    return {"action": "muck"}


def _sized(word: str, amount: Amount, added: Amount | None = None) -> Json:
    return {"action": word, "amount": amount} | ({} if added is None else {"added": added})


def _options(play: Play) -> OptionsDict:
    upcoming = play.upcoming()
    if upcoming is None or upcoming["options"] is None:
        raise StepError("nobody is to act")
    return upcoming["options"]


def smallest_wager(play: Play) -> Decimal:
    """If the betting is closed, any raise will do to be refused."""
    options = _options(play)
    span = options["bet"] or options["raise"]
    return exact(span["min"]) if span else 2 * exact(play.so_far()["current_bet"])
