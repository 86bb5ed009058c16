"""Chips pushed in silence, and what the floor does about a mistake."""

from collections.abc import Mapping
from typing import Any

from holdem_referee.scenarios.errors import StepError, expect
from holdem_referee.scenarios.language.forms import choice, given, part, then, when
from holdem_referee.scenarios.phrases.action_refs import ActionRef
from holdem_referee.scenarios.phrases.decisions import Decision
from holdem_referee.scenarios.play import Play
from holdem_referee.scenarios.words import Amount, write_amount

_MOST_OF_ONE_CHIP = 100

choice("held", {"is held": "waiting", "binds": "bound", "is freed": "freed"})


@part("same_chips", "[single] {amount}", "{count} {amount}", example="1000, two 500 chips")
def same_chips(play: Play, amount: Amount, count: int = 1) -> list[Amount]:
    if not 0 < count <= _MOST_OF_ONE_CHIP:
        raise StepError(f"push from 1 to {_MOST_OF_ONE_CHIP} chips of one value")
    return [amount] * count


@part(
    "decision",
    "pushes {same_chips...} (in silence|and says nothing)",
    "silently pushes {same_chips...}",
    example="Bob pushes 1000 and 500 in silence",
)
def silent_chips(play: Play, same_chips: list[list[Amount]]) -> Decision:
    return word_and_chips(play, "chips", same_chips)


@part(
    "decision",
    "({verb:spoken} with|{verb} pushing|says {verb} and pushes) {same_chips...}",
    example="Bob raises with 1000",
)
def word_and_chips(play: Play, verb: str, same_chips: list[list[Amount]]) -> Decision:
    """The chips that were added, one by one."""
    return {"action": verb, "chips": [chip for chips in same_chips for chip in chips]}


choice("spoken", {"calls": "call", "bets": "bet", "raises": "raise"})


@part("decision", "says [only] {amount}", example="Bob says 1400")
def bare_amount(play: Play, amount: Amount) -> Decision:
    return {"action": "chips", "amount": amount}


@part("decision", "{wager} by saying pot", example="Bob raises by saying pot")
def saying_pot(play: Play, wager: str) -> Decision:
    """The word is sent, for the referee to size."""
    return {"action": wager, "amount": "pot"}


@when("the floor chooses {choice:text}", example='the floor chooses "fold"')
def floor_chooses(play: Play, choice: str) -> None:
    """For the last action, from its violation's `choices`."""
    if not play.actions:
        raise StepError("there is no action for the floor to rule on")
    *before, last = play.actions
    play.hand["actions"] = [*before, last | {"floor": choice}]


@given("the floor puts each mistake right at once", example="the floor puts each mistake right at once")
def remedy(play: Play) -> None:
    play.hand["on_violation"] = "remedy"


@then("{who} gets ({amount} [back] [in]|no) change", example="Bob gets 200 in change")
def change(play: Play, who: str, amount: Amount = 0) -> None:
    """From the last chips that they pushed."""
    pushed = [each for each in play.ruling["actions"] if each["player"] == who and "change" in each]
    if not pushed:
        raise StepError(f"{who} has pushed no chips")
    last: Mapping[str, Any] = pushed[-1]
    expect("the change", write_amount(amount), write_amount(last["change"]))


@then("{action} {held}", example="the 5th action is held")
def held(play: Play, action: ActionRef, held: str) -> None:
    """An action out of turn is held until its turn comes. Then it binds, or is freed."""
    expect("the early action", held, action.play.ruling["actions"][action.place].get("held") or "not held")


@then("the last note mentions {wording:text}", example='the last note mentions "200"')
def note_mentions(play: Play, wording: str) -> None:
    said = [note["message"] for note in play.answer.whole("`notes`")["notes"]]
    if not said or wording not in said[-1]:
        raise StepError(f"expected a mention of {wording}, got: {said[-1] if said else 'no note'}")
