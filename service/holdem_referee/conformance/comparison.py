"""An engine's answer beside the referee's. Conventions are forgiven: they are neither faults nor evidence."""

from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from enum import StrEnum

from holdem_referee.conformance.protocol import Json
from holdem_referee.conformance.question import Question
from holdem_referee.conformance.referee import NOT_ACTED, someone_all_in
from holdem_referee.conformance.spots import Spot
from holdem_referee.documents import InvalidDocument
from holdem_referee.reporting.words import listed


class Aspect(StrEnum):
    """What an answer can tell, each named by the field that tells it."""

    LEGALITY = "`first_illegal_action`"
    TURN = "`next.player`"
    CHECK = "`next.options.check`"
    PRICE = "`next.options.call`"
    WAGER = "`next.options.raise`"
    MIN = "`next.options.raise.min`"
    MAX = "`next.options.raise.max`"
    POTS = "`pots`"
    ELIGIBLE = "`pots[].eligible`"
    ORDER = "`showdown_order`"
    STACKS = "`final_stacks`"


Comparison = dict[Aspect, str | None]
"""For each aspect that the answer tells, how it differs from the referee's, or None if it agrees."""
_Told = Iterator[tuple[Aspect, str | None]]


def compare(question: Question, answer: Json) -> Comparison:
    return dict(_aspects(question, answer))


def agrees(comparison: Comparison, *aspects: Aspect) -> bool:
    """In any one of them."""
    return any(aspect in comparison and comparison[aspect] is None for aspect in aspects)


def call_in(options: Json) -> Json | None:
    """The call on offer. A call of nothing is some engines' word for a check."""
    call: Json | None = options.get("call")
    return call if call and call.get("added") != 0 else None


def wager_in(options: Json) -> Json | None:
    """The bet or raise on offer: empty if its size is not told."""
    return next((options[word] for word in ("raise", "bet") if options.get(word) is not None), None)


def may_check(options: Json) -> bool | None:
    if options.get("call") and not call_in(options):
        return True
    if options.get("check") is not None:
        return bool(options["check"])
    return options["call"] is None if "call" in options else None


def _aspects(question: Question, answer: Json) -> _Told:
    expected = question.expected
    refused, due = answer.get("first_illegal_action"), expected["first_illegal_action"]
    if refused is not None and refused != due and _may_be_refused(question, refused):
        return
    if refused is None and _legal_by_its_amount(question):
        return
    if "first_illegal_action" in answer:
        yield Aspect.LEGALITY, None if refused == due else _legality(question, due, refused)
    # Where a hand goes after a refusal is each engine's own business.
    if question.violation or refused is not None:
        return
    if "next" in answer:
        theirs = answer["next"] or {}
        told = dict(_next(question, theirs))
        stopped = "first_illegal_action" not in answer and _stopped_by_convention(question, theirs)
        if _waits_for_nothing(question, theirs) or (stopped and any(told.values())):
            return
        yield from told.items()
    if expected.get("pots") is not None and answer.get("pots"):
        yield from _pots(question, expected["pots"], answer["pots"])
    if expected.get("showdown_order") and answer.get("showdown_order"):
        yield from _order(question, expected["showdown_order"], answer["showdown_order"])
    if expected.get("final_stacks") and answer.get("final_stacks"):
        yield from _stacks(question, expected["final_stacks"], answer["final_stacks"])


def _may_be_refused(question: Question, index: int) -> bool:
    """Open folds, unanswerable raises, covering wagers and needless actions are legal, but need not be offered."""
    if index >= question.legal_actions:
        return False
    spot, action = question.spots[index], question.actions[index]
    if action["action"] in ("show", "muck") or "reason" in action:
        return False
    if spot is None:
        return True
    if action["action"] in ("bet", "raise"):
        return spot.wager is None or action["amount"] < spot.wager[0] or action["amount"] > spot.cover
    return spot.call is None if action["action"] == "fold" else spot.overcall is not None


def _legal_by_its_amount(question: Question) -> bool:
    """An engine that takes only an amount plays a raise to the bet as a call, and a call of enough as a raise."""
    spot, violation = question.spot, question.violation
    if not spot or not violation or violation.rule not in ("raise.minimum", "call.amount", "limit.fixed"):
        return False
    to = question.actions[question.legal_actions]["amount"]
    return to == (spot.call or spot.bet_in) or (spot.wager is not None and spot.wager[0] <= to <= spot.wager[1])


def _stopped_by_convention(question: Question, theirs: Json) -> bool:
    """An engine that does not say what it refuses may be showing the turn at which it stopped."""
    stops = (spot for index, spot in enumerate(question.spots[:-1]) if _may_be_refused(question, index))
    return any(not spot or theirs.get("player") in (None, spot.player.name) for spot in stops)


def _waits_for_nothing(question: Question, theirs: Json) -> bool:
    """An engine may give a blind who is the last player with chips their turn, though it can have no effect."""
    table = question.table
    if table.betting_over and question.ruling.next:
        return True  # the house waits for a show, which is no turn
    if not table.betting_over or table.hands_in < 2 or len(table.with_chips) != 1:
        return False
    last = table.with_chips[0]
    return theirs.get("player") == last.name and last.faced == NOT_ACTED


def _legality(question: Question, due: int | None, refused: int | None) -> str:
    if refused is not None and (due is None or refused < due):
        return f"The engine refused {_action_told(question, refused)}, which is legal."
    why = f" {question.violation.message}" if question.violation else ""
    if question.violation and question.violation.action is None:
        return f"The engine played a hand that is set up wrongly.{why}"
    return f"The engine accepted {_action_told(question, due or 0)}.{why}"


def _action_told(question: Question, index: int) -> str:
    if index >= len(question.actions):
        return "the hand"
    action = question.actions[index]
    size = {"call": " of {}", "bet": " of {}", "raise": " to {}"}.get(action["action"], "").format(action["amount"])
    return f"{action['player']}'s {action['action']}{size} (action {index})"


def _next(question: Question, theirs: Json) -> _Told:
    spot = question.spot
    due, named = spot and spot.player.name, theirs.get("player")
    if "player" in theirs or not theirs:
        yield (
            Aspect.TURN,
            None if named == due else f"{due or 'Nobody'} is to act; the engine says {named or 'nobody'}.",
        )
        if named != due:
            return
    if spot and (options := theirs.get("options")):
        for aspect, same in (*_price(spot, options), *_wagers(spot, options)):
            yield aspect, None if same else _offers(spot, question.expected["next"]["options"], options)


def _price(spot: Spot, theirs: Json) -> Iterator[tuple[Aspect, bool]]:
    checks, call = may_check(theirs), call_in(theirs) or {}
    if checks is not None:
        yield Aspect.CHECK, checks == (spot.call is None)
    due = spot.call or spot.bet_in
    totals = {call.get("amount"), call.get("added") and spot.bet_in + call["added"]} - {None}
    if totals and totals != {spot.overcall}:
        yield Aspect.PRICE, totals == {due} and not (spot.call and theirs.get("fold") is False)
    elif "call" in theirs and theirs["call"] is None and spot.call:
        yield Aspect.PRICE, False
    elif checks and not spot.call:
        yield Aspect.PRICE, True


def _wagers(spot: Spot, theirs: Json) -> Iterator[tuple[Aspect, bool]]:
    offered = wager_in(theirs)
    unanswerable = offered is not None and spot.cover <= spot.bet < spot.all_in
    if unanswerable or ("bet" not in theirs and "raise" not in theirs):
        return
    yield Aspect.WAGER, (offered is None) == (spot.wager is None)
    if offered and spot.wager:
        for aspect, ours, end in zip(
            (Aspect.MIN, Aspect.MAX), spot.wager, (offered.get("min"), offered.get("max")), strict=True
        ):
            # Either end of a wager's range may be lowered to what covers every opponent.
            if end is not None:
                yield aspect, end == ours or spot.cover <= end < ours


def _offers(spot: Spot, ours: Json, theirs: Json) -> str:
    return f"{spot.player.name} may {_spoken(spot, ours)}; the engine offers: {_spoken(spot, theirs)}."


def _spoken(spot: Spot, options: Json) -> str:
    """Like an adjudication's, but any part may be missing."""
    said = [word for word in ("fold", "check") if options.get(word)]
    if (call := options.get("call")) is not None:
        added, total = call.get("added"), call.get("amount")
        said.append("call" + f" {added}" * (added is not None) + f" (to {total})" * (total not in (None, added)))
    if (wager := wager_in(options)) is not None:
        low, high = wager.get("min"), wager.get("max")
        size = (
            f"between {low} and {high}" if None not in (low, high) else f"{low} or more" if low else f"{high} or less"
        )
        size = str(low) if low == high else size
        said.append(("raise" if spot.bet else "bet") + (f"{' to' * bool(spot.bet)} {size}" if low or high else ""))
    return listed(said, "or") or "nothing"


def _pots(question: Question, ours: list[Json], theirs: list[Json]) -> _Told:
    named = all(pot.get("eligible") is not None for pot in theirs)
    forms = list(_pot_forms(question, ours))
    difference = f"The pots are {_pots_told(ours)}; the engine has {_pots_told(theirs)}."
    same_contenders = named and _merged(theirs).keys() == _merged(ours).keys()
    if named and _merged(theirs) in map(_merged, forms):
        yield from ((Aspect.POTS, None), (Aspect.ELIGIBLE, None))
    elif _amounts(theirs) in map(_amounts, forms) and not same_contenders:
        yield Aspect.POTS, None
        # Engines collect the bets at different moments, so only the pots of a showdown can be wrong.
        if named and question.ruling.showdown:
            yield Aspect.ELIGIBLE, difference
    elif question.ruling.showdown and (named or len(theirs) <= len(ours)):
        yield from ((aspect, difference) for aspect in (Aspect.POTS, Aspect.ELIGIBLE)[: 1 + named])


def _pot_forms(question: Question, pots: list[Json]) -> Iterator[list[Json]]:
    """The pots before and after the rake, with uncalled chips returned, in a pot of their own, or in any other."""
    ruling = question.ruling
    raked = [pot | {"amount": pot["amount"] - own.rake} for pot, own in zip(pots, ruling.pots, strict=True)]
    for form in (pots, raked):
        yield form
        if ruling.uncalled:
            player, chips = ruling.uncalled
            yield [*form, {"amount": chips, "eligible": [player.name]}]
            for index, pot in enumerate(form):
                yield [*form[:index], pot | {"amount": pot["amount"] + chips}, *form[index + 1 :]]


def _amounts(pots: list[Json]) -> list[int]:
    return sorted(pot["amount"] for pot in pots if pot["amount"])


def _merged(pots: list[Json]) -> Counter[frozenset[str]]:
    """Pots with the same contenders are one pot, in whatever order they are listed."""
    merged: Counter[frozenset[str]] = Counter()
    for pot in pots:
        merged[frozenset(pot["eligible"])] += pot["amount"]
    return merged


def _pots_told(pots: list[Json]) -> str:
    return listed([f"{pot['amount']} ({', '.join(pot.get('eligible') or ())})" for pot in pots[:12]]) or "none"


def _order(question: Question, ours: list[str], theirs: list[str]) -> _Told:
    if ours == theirs:
        yield Aspect.ORDER, None
    # The rulebooks do not agree on an order once somebody is all-in.
    elif question.table.settings.showdown_order and not someone_all_in(question.table):
        yield Aspect.ORDER, f"The showdown order is {', '.join(ours)}; the engine has {', '.join(theirs[:12])}."


def _only_odd_chips_moved(question: Question, ours: Json, theirs: Json) -> bool:
    """Whether the referee pays the same, once it is told which tied winners got the odd chips."""
    won = {one.name: one.won + theirs.get(one.name, 0) - ours[one.name] for one in question.ruling.ring}
    with suppress(InvalidDocument):
        paid = Question(question.hand | {"claimed": {"won": won}}).ruling.ring
        return all(one.won == won[one.name] for one in paid)
    return False


def _stacks(question: Question, ours: Json, theirs: Json) -> _Told:
    stated = {name: theirs[name] for name in ours if theirs.get(name) is not None}
    if wrong := [name for name, stack in stated.items() if stack != ours[name]]:
        if question.table.settings.odd_chip == "any" and _only_odd_chips_moved(question, ours, stated):
            yield Aspect.STACKS, None
            return
        right, given = (listed([f"{name} {stacks[name]}" for name in wrong]) for stacks in (ours, theirs))
        yield Aspect.STACKS, f"The final stacks are {right}; the engine has {given}."
    elif stated and all(name in stated or not stack for name, stack in ours.items()):
        yield Aspect.STACKS, None
