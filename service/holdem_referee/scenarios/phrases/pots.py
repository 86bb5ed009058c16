"""The checks of the pots, and of what is taken out of them before they are won."""

from typing import TypeVar

from holdem_referee.documents.adjudication import UncalledDict
from holdem_referee.reporting.words import counted
from holdem_referee.scenarios.answer import Fact
from holdem_referee.scenarios.errors import AmbiguousError, StepError, expect
from holdem_referee.scenarios.language.forms import given, part, then
from holdem_referee.scenarios.phrases import no_betting
from holdem_referee.scenarios.phrases.turns import must_be_complete
from holdem_referee.scenarios.play import DETAILS, Json, Play
from holdem_referee.scenarios.words import (
    Amount,
    exact,
    write_amount,
    write_names,
    write_ordinal,
    write_pots,
    write_stacks,
)

Value = TypeVar("Value")


def at(values: list[Value], pot: int) -> Value:
    """`values` has one for each pot."""
    if not 0 <= pot < len(values):
        raise StepError(f"there is no such pot: {counted(len(values), 'pot')} so far")
    return values[pot]


@part("pot", "the main pot")
def main_pot(play: Play) -> int:
    return 0


@part("pot", "the [{ordinal}] side pot")
def side_pot(play: Play, ordinal: int | None = None) -> int:
    if ordinal is None and (count := len(play.so_far()["pots"]) - 1) > 1:
        raise AmbiguousError(f"the {write_ordinal(index)} side pot" for index in range(count))
    return 1 + (ordinal or 0)


@part("pot", "side pot {count}")
def numbered_side_pot(play: Play, count: int) -> int:
    return count or -1


@given("the pot (is|of|has|contains) {amount}", example="the pot is 900", stage=DETAILS + 1, only_given=True)
def stated_pot(play: Play, amount: Amount) -> None:
    """With no blinds and no actions, the hand starts on the flop with this pot. Otherwise it is a check."""
    if play.has_blinds or play.actions:
        play.has_checked = True
        total(play, amount)
    else:
        no_betting.start_with_a_pot(play, amount)


@then(
    "the [total] pot [size|total] (is|has|contains) {amount}",
    "the pot (totals {amount}|has {amount} in it|is worth {amount})",
    "there is {amount} in the pot",
    example="the pot is 13",
)
def total(play: Play, amount: Amount) -> None:
    """All the chips put in and not returned, before rake."""
    expect("the pot", write_amount(amount), write_amount(play.answer.confirming(Fact.CHIPS)["pot"]))


@then(
    "({pot} (is [worth]|has|contains)|there is {pot} of) {amount} [(for|between) [only] {who...}]",
    "{pot} of {amount} [is (made|created)]",
    example="the side pot is 100",
)
def size(play: Play, pot: int, amount: Amount, who: list[str] | None = None) -> None:
    """Before rake. While a round of betting is open, the pots hold only the finished rounds."""
    expect("the pot", write_amount(amount), write_amount(at(play.answer.pot_sizes(), pot)))
    if who is not None:
        contested(play, pot, who)


@then(
    "only {who...} (is eligible for|can win) {pot}",
    "{pot} is (between|contested by) [only] {who...}",
    example="only Bob and Cy can win the side pot",
)
def contested(play: Play, pot: int, who: list[str]) -> None:
    expect("eligible", write_names(sorted(who)), write_names(sorted(at(play.answer.eligible(), pot))))


@then(
    "{players} (is [{negated}] eligible for|can win|{negated:cannot} win) {pot}", example="Ann cannot win the side pot"
)
def eligible(play: Play, players: list[str], pot: int, negated: bool = False) -> None:
    for name in players:
        play.player(name)
        expect(f"{name} is eligible", not negated, name in at(play.answer.eligible(), pot))


@part("cannot", "cannot")
def cannot(play: Play) -> bool:
    return True


@part("pot_for", "{amount} for ({who...}|nobody)")
def pot_for(play: Play, amount: Amount, who: list[str] | None = None) -> Json:
    return {"amount": amount, "eligible": sorted(who or ())}


@then("the pots is {pot_for...}", example="the pots are 150 for Ann, Bob and Cy, then 300 for Bob and Cy")
def pots(play: Play, pot_for: list[Json]) -> None:
    """Main pot first, before rake. The names may come in any order."""
    both = zip(play.answer.pot_sizes(), play.answer.eligible(), strict=True)
    found = [{"amount": size, "eligible": sorted(names)} for size, names in both]
    expect("the pots", write_pots(pot_for), write_pots(found) or "none")


@then("the pots is {amount...}", example="the pots are 150 and 300")
def sizes(play: Play, amount: list[Amount]) -> None:
    expect("the pots", ", ".join(map(write_amount, amount)), ", ".join(map(write_amount, play.answer.pot_sizes())))


def _side_pots(play: Play) -> int:
    """With those of the open round: there is one as soon as two players have bet more than a third has."""
    count, ruling = len(play.answer.pot_sizes()[1:]), play.so_far()
    bets = [exact(player["bet"]) for player in ruling["players"]] if play.upcoming() else []
    in_last_pot = ruling["pots"][-1]["eligible"] if ruling["pots"] else []
    all_in = [each for each in ruling["players"] if each["status"] == "all_in"]
    levels = {exact(each["bet"]) for each in all_in if each["bet"] or each["name"] in in_last_pot}
    return count + sum(sum(bet > level for bet in bets) > 1 for level in levels)


@then("there is [only] ({count}|a single) (pot|pots)", "{count} pots is (made|created)", example="there are 2 pots")
def pot_count(play: Play, count: int = 1) -> None:
    expect("the pots", counted(count, "pot"), counted(1 + _side_pots(play), "pot"))


@then(
    "there is ([only] {count}|no) side (pot|pots)",
    "([only] {count}|no) side (pot|pots) is (made|created)",
    example="there is no side pot",
)
def side_pot_count(play: Play, count: int = 0) -> None:
    expect("the pots", counted(count, "side pot"), counted(_side_pots(play), "side pot"))


@then("there is a side pot", "a side pot is (made|created)", example="there is a side pot")
def has_side_pot(play: Play) -> None:
    if not _side_pots(play):
        raise StepError("there is no side pot")


@part("uncalled", "[the (uncalled|extra) [bet|raise] [of]] {amount}", "{amount} uncalled")
def uncalled_amount(play: Play, amount: Amount) -> Amount:
    return amount


@then(
    "{who} (gets {amount:uncalled} (back|returned)|has {amount:uncalled} returned)",
    "{who} (gets back|is returned) {amount:uncalled}",
    "{amount:uncalled} ([is] returned|goes back) to {who}",
    "{who}'s {amount:uncalled} is returned [to [him]]",
    example="100 is returned to Cy",
)
def returned(play: Play, who: str, amount: Amount) -> None:
    expect("returned", write_stacks({who: amount}), _returned(play))


@then("{amount:uncalled} is returned", example="100 is returned")
def returned_amount(play: Play, amount: Amount) -> None:
    found = _uncalled(play)
    expect("returned", write_amount(amount), write_amount(found["amount"] if found else 0))


@then(
    "the uncalled (bet|raise) is returned to {who}",
    "{who}'s uncalled (bet|raise) is returned",
    example="the uncalled bet is returned to Cy",
)
def returned_to(play: Play, who: str) -> None:
    found = _uncalled(play)
    expect("chips are returned to", who, found["player"] if found else "nobody")


@then("nothing is returned to {who}", "{who} gets nothing back", example="nothing is returned to Ann")
def nothing_returned_to(play: Play, who: str) -> None:
    must_be_complete(play)
    play.player(who)
    if (found := _uncalled(play)) and found["player"] == who:
        raise StepError(f"returned: {_returned(play)}")


@then("(nothing|no [uncalled] [bet]) is returned", "there is no uncalled bet", example="nothing is returned")
def nothing_returned(play: Play) -> None:
    expect("returned", "nothing", _returned(play))


def _uncalled(play: Play) -> UncalledDict | None:
    return play.answer.confirming(Fact.CHIPS)["uncalled"]


def _returned(play: Play) -> str:
    found = _uncalled(play)
    return write_stacks({found["player"]: found["amount"]} if found else {})


@then("the house takes {amount}", example="the house takes 3")
def house_takes(play: Play, amount: Amount) -> None:
    expect("the rake", write_amount(amount), write_amount(play.answer.confirming(Fact.CHIPS)["rake"]))


@then(
    "the [total] rake [taken] (is [capped at]|comes to) {amount}",
    "the house (takes a rake of {amount}|takes {amount} [in|for] rake|rakes {amount})",
    "(a rake of {amount}|{amount} [in|of] rake) is taken",
    "{amount} (is raked|is taken (in|for) rake)",
    example="the rake is 3",
)
def rake(play: Play, amount: Amount) -> None:
    """The hand is complete, too."""
    must_be_complete(play)
    if "capped" in play.text:
        expect("the cap", write_amount(amount), write_amount((play.document["game"].get("rake") or {}).get("cap")))
    house_takes(play, amount)


@then("rake is taken", "the pot is raked", example="rake is taken")
def some_rake(play: Play) -> None:
    if not play.answer.confirming(Fact.CHIPS)["rake"]:
        raise StepError("no rake is taken")


@then(
    "no rake [is taken]",
    "there is no rake [taken]",
    "the rake is nothing",
    "the house takes (nothing|no rake)",
    "(the (pot|hand) is not|nothing is) raked",
    example="no rake is taken",
)
def no_rake(play: Play) -> None:
    rake(play, 0)
