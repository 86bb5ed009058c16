"""The checks of who wins what. Each of them also needs the hand to be complete."""

import re
from collections.abc import Iterable
from decimal import Decimal

from holdem_referee.documents.adjudication import AwardDict, PotDict
from holdem_referee.scenarios import data_tables
from holdem_referee.scenarios.answer import Fact
from holdem_referee.scenarios.errors import StepError, UnanswerableError, expect
from holdem_referee.scenarios.language.forms import ambiguous, part, then
from holdem_referee.scenarios.phrases import pots
from holdem_referee.scenarios.phrases.no_betting import at_showdown
from holdem_referee.scenarios.phrases.people import by_name
from holdem_referee.scenarios.phrases.turns import must_be_complete
from holdem_referee.scenarios.play import Play
from holdem_referee.scenarios.words import Amount, exact, write_amount, write_names, write_stacks


def expect_names(what: str, expected: Iterable[str], actual: Iterable[str]) -> None:
    expect(what, write_names(sorted(set(expected))), write_names(sorted(set(actual))))


@then(
    "{who} wins [a total of] {amount} [from the pot|in total]",
    "{players} (each wins {amount}|wins {amount} each)",
    "{amount} (goes to|is awarded to) {who}",
    example="Ann wins 150 and Bob wins 300",
)
def wins(play: Play, amount: Amount, who: str = "", players: list[str] | None = None) -> None:
    """From the pots, after rake. Nobody wins anything but those whom the checks name as winners."""
    must_be_complete(play)
    at_showdown(play).results()  # cards that are only compared have none
    for name in by_name((name, amount) for name in players or [who]):
        expect(f"{name} wins", write_amount(amount), write_amount(play.result(name).won))
        if exact(amount):
            play.winners.add(name)
    play.winnings_step = play.step


ambiguous(
    "Then",
    "{first:who}, {players} win {amount}",
    readings=("... win {amount} each", "... split a pot of {amount}"),
)


def nobody_else_wins(play: Play) -> None:
    """Winners may be named over several steps, so this waits until the checks end."""
    step, named = play.winnings_step, play.winners
    play.winnings_step, play.winners = None, set()
    if step is not None:
        current, play.step = play.step, step
        if others := {name: one.won for name, one in play.answer.results().items() if one.won and name not in named}:
            raise StepError(f"won: expected nobody else to win, got {write_stacks(others)}")
        expect_names("the winners", named, play.answer.winners())
        play.step = current


@part(
    "whole_pot",
    "the [whole|entire] pot [of {amount}]",
    "the {amount} pot",
    "the hand",
    "all the pots",
    "both pots",
)
def whole_pot(play: Play, amount: Amount | None = None) -> list[PotDict]:
    must_be_complete(play)
    if amount is not None:
        pots.total(play, amount)
    found = at_showdown(play).paid_pots()
    if re.search(r"\bboth pots", play.text):
        expect("the number of pots", 2, len(found))
    return found


@part("prize", "{whole_pot}")
def everything(play: Play, whole_pot: list[PotDict]) -> list[PotDict]:
    return whole_pot


@part("sized_pot", "{pot} [(of|worth|for) {amount}]", "the {amount} {pot}")
def sized_pot(play: Play, pot: int, amount: Amount | None = None) -> PotDict:
    """An amount is the pot's size before rake."""
    must_be_complete(play)
    if amount is not None:
        try:
            pots.size(play, pot, amount)
        except UnanswerableError as reason:
            play.cannot_tell(str(reason))  # the stacks may still show who was paid
    return pots.at(whole_pot(play), pot)


@part("prize", "{sized_pot...}")
def some_pots(play: Play, sized_pot: list[PotDict]) -> list[PotDict]:
    return sized_pot


@then(
    "{who} wins [{prize}|everything|it all]",
    "{who} is the [only] winner",
    "the [only] winner is {who}",
    "{prize} (goes to|is awarded to|is won by) {who}",
    example="Ann wins the main pot of 150",
)
def wins_pots(play: Play, who: str, prize: list[PotDict] | None = None) -> None:
    """Alone."""
    _shared_by(play, [who], prize)


@then(
    "{who:players} (split {prize} [evenly|equally|{count} ways]|split|tie [for {prize}])",
    "{prize} is split [evenly|equally] (between|by|among) {who:players}",
    example="Ann and Cy split the pot",
)
def split(play: Play, who: list[str], prize: list[PotDict] | None = None, count: int | None = None) -> None:
    """They, and nobody else, each have a share of every pot that is meant."""
    if len(set(who)) < 2:
        raise StepError("it takes two players to split a pot")
    expect("the ways", len(who) if count is None else count, len(who))
    _shared_by(play, who, prize)
    _even_if_said(play, prize)


def _even_if_said(play: Play, prize: list[PotDict] | None) -> None:
    """An odd chip makes the shares unequal, as may a low or a second board."""
    for pot in prize or whole_pot(play) if re.search(r"\b(evenly|equally)\b", play.text, re.IGNORECASE) else ():
        shares: dict[str, Decimal] = {}
        for award in pot["awards"]:
            shares[award["player"]] = shares.get(award["player"], Decimal()) + exact(award["amount"])
        if len(set(shares.values())) > 1:
            raise StepError(f"the shares are not equal: {write_stacks(shares)}")


def _expect_part(play: Play, pot: PotDict, name: str, ways: int) -> None:
    """The player has one part in so many of the pot, give or take an odd chip from each of its halves."""
    whole = sum([exact(award["amount"]) for award in pot["awards"]], Decimal())
    own = sum([exact(award["amount"]) for award in pot["awards"] if award["player"] == name], Decimal())
    if len(halves := _halves(pot)) > 1 and abs(own * ways - whole) >= len(halves) * ways * exact(play.so_far()["chip"]):
        raise StepError(f"{name} has {write_amount(own)} of a pot of {write_amount(whole)}")


def _halves(pot: PotDict) -> dict[tuple[int, str], list[AwardDict]]:
    """The awards, by board and side. A service of an earlier release gives no side."""
    halves: dict[tuple[int, str], list[AwardDict]] = {}
    for award in pot["awards"]:
        halves.setdefault((award["board"], award.get("side", "high")), []).append(award)
    return halves


@then("{who} (splits [{prize}]|ties) with {others:who...}", example="Ann splits the pot with Cy")
def split_with(play: Play, who: str, others: list[str], prize: list[PotDict] | None = None) -> None:
    split(play, [who, *others], prize)


@then("{who:players} split {amount}", example="Ann and Cy split 100")
def split_amount(play: Play, who: list[str], amount: Amount) -> None:
    split(play, who, whole_pot(play, amount))


@then("{players} [each] wins half [of] [{prize}]", example="Ann wins half the pot")
def wins_half(play: Play, players: list[str], prize: list[PotDict] | None = None) -> None:
    """It is split two ways, or they have a half of it for high, for low or for a board."""
    for pot in prize or whole_pot(play):
        is_split(play, [pot], count=2 if len(_halves(pot)) < 2 else None)
        for name in players:
            _expect_part(play, pot, name, 2)
        paid = {award["player"] for award in pot["awards"]}
        expect_names("it is split between", paid.union(players), paid)
    play.winners.update(players)


def _called(pot: PotDict) -> str:
    return f"the pot of {write_amount(pot['amount'])}" if pot["amount"] else "the showdown"


def _shared_by(play: Play, names: list[str], prize: list[PotDict] | None) -> None:
    for pot in prize or whole_pot(play):
        expect_names(f"{_called(pot)} goes to", names, (a["player"] for a in pot["awards"]))
    play.winners.update(names)


@then(
    "{prize} is [{negated}] split [evenly|equally]",
    "{prize} is split {count} ways",
    "(it|there) is a (split [pot]|tie)",
    example="the pot is split",
)
def is_split(play: Play, prize: list[PotDict] | None = None, negated: bool = False, count: int | None = None) -> None:
    for pot in prize or whole_pot(play):
        winners = {award["player"] for award in pot["awards"]}
        if (len(winners) > 1) == negated or count not in (None, len(winners)):
            raise StepError(f"{_called(pot)} goes to {write_names(sorted(winners))}")
    _even_if_said(play, prize)


@then("the winners is {first:who}, {who...}", example="the winners are Ann and Bob")
def winners(play: Play, first: str, who: list[str]) -> None:
    """Of any pot."""
    must_be_complete(play)
    expect_names("the winners", [first, *who], at_showdown(play).winners())
    play.winners.update([first, *who])


@part("share", "{amount} (from|in|of) {pot}")
def share(play: Play, amount: Amount, pot: int) -> tuple[Amount, PotDict]:
    return amount, pots.at(whole_pot(play), pot)


@then("{who} wins {share...}", example="Ann wins 75 from the main pot")
def wins_shares(play: Play, who: str, share: list[tuple[Amount, PotDict]]) -> None:
    must_be_complete(play)
    play.player(who)
    for amount, pot in share:
        found = sum(exact(award["amount"]) for award in pot["awards"] if award["player"] == who)
        expect(f"{who}'s share", write_amount(amount), write_amount(found))
        play.winners.update([who] if found else [])


@then(
    "{players} (wins nothing|loses|does not win [anything]|is not the winner)",
    "{players} (loses|does not win|wins nothing from) {prize}",
    example="Cy wins nothing",
)
def wins_nothing(play: Play, players: list[str], prize: list[PotDict] | None = None) -> None:
    paid = {award["player"] for pot in prize or whole_pot(play) for award in pot["awards"]}
    for name in players:
        play.player(name)
        if name in paid:
            raise StepError(f"{name} wins a share")


@then("nobody is paid", example="nobody is paid")
def no_payout(play: Play) -> None:
    """This one holds of a hand that is not complete."""
    expect("the winners", "nobody", write_names(play.answer.winners()))
    expect("awards", [], data_tables.entries(ruling := play.answer.confirming(Fact.CHIPS), "awards"))
    expect("the rake", "0", write_amount(ruling["rake"]))


@then(
    "{players} [each] gets the (odd|extra) [cent]",
    "the (odd|extra) [cent] (goes to|is awarded to) {players}",
    example="Cy gets the odd chip",
)
def odd_chip(play: Play, players: list[str]) -> None:
    """Their share of a split pot is larger than another's."""
    favoured = _odd_chips(play)
    if not favoured.issuperset(players):
        expect_names("the odd chip goes to", players, favoured)


@then("there is no odd", "nobody gets the (odd|extra)", example="there is no odd chip")
def no_odd_chip(play: Play) -> None:
    expect_names("the odd chip goes to", [], _odd_chips(play))


@then("{who} does not get the (odd|extra)", example="Ann does not get the odd chip")
def not_odd_chip(play: Play, who: str) -> None:
    play.player(who)
    if who in _odd_chips(play):
        raise StepError(f"{who} gets the odd chip")


def _odd_chips(play: Play) -> set[str]:
    favoured = set()
    for pot in whole_pot(play):
        halves = _halves(pot)
        for (board, side), awards in halves.items():
            shares = {award["player"]: exact(award["amount"]) for award in awards}
            larger = {name for name, amount in shares.items() if amount > min(shares.values())}
            low = sum([exact(award["amount"]) for award in halves.get((board, "low"), ())], Decimal())
            favoured |= larger or (set(shares) if side == "high" and 0 < low < sum(shares.values()) else set())
    return favoured
