"""From a dispute to a regression test: a hand as a scenario that states the referee's ruling."""

from collections.abc import Iterator

from holdem_referee.documents import adjudicate
from holdem_referee.documents.adjudication import Adjudication, RuledActionDict
from holdem_referee.documents.hand import ActionDict, Hand
from holdem_referee.scenarios import data_tables, writer
from holdem_referee.scenarios.language.steps import LONGEST_STEP
from holdem_referee.scenarios.phrases.turns import WAITS
from holdem_referee.scenarios.words import exact, write_amount, write_name, write_pots, write_stacks


def feature_heading(title: str) -> str:
    return f"Feature: {writer.one_line(title)}\n"


def ruling_scenario(hand: Hand, title: str) -> str:
    """Tagged with the rules that the hand breaks. Raises InvalidDocument if it is not a hand."""
    ruling = adjudicate(hand)
    broken = dict.fromkeys(violation["rule"] for violation in ruling["violations"])
    stated = hand if broken else {**hand, "actions": [*map(_as_total, hand.get("actions") or (), ruling["actions"])]}
    return writer.scenario(title, broken, stated, [*_verdict(ruling), *_state(ruling)])


def _as_total(action: ActionDict, ruled: RuledActionDict) -> writer.Fields:
    """Sites log the chips that a call adds, but "calls 60" reads better than "calls adding 40"."""
    added = action.get("added")
    if added is None or action["action"] not in ("call", "bet", "raise") or ruled["added"] is None:
        return action
    return {**action, "added": None, "amount": ruled["amount"]} if exact(added) == exact(ruled["added"]) else action


def _listed(ruling: Adjudication, name: str, *columns: str) -> str:
    rows = [[data_tables.cell(column, entry) for column in columns] for entry in data_tables.entries(ruling, name)]
    return writer.with_table(f"the {name} are:", [list(columns), *rows])


def _verdict(ruling: Adjudication) -> Iterator[str]:
    if ruling["violations"]:
        yield _listed(ruling, "violations", "rule", "action", "player", "effect")
    else:
        is_all_judged = all(action["verdict"] == "legal" for action in ruling["actions"])
        yield "the hand is legal" if is_all_judged else "there are no violations"
    if ruling["irregularities"]:
        yield _listed(ruling, "irregularities", "kind", "action", "player", "substantial action", "outcome")
    if any("change" in action or "held" in action for action in ruling["actions"]):
        yield _listed(ruling, "actions", "player", "action", "amount", "change", "held")


def _state(ruling: Adjudication) -> Iterator[str]:
    yield f"the hand is {ruling['status'].replace('_', ' ')}"
    if ruling["status"] in ("complete", "void"):
        yield from _payout(ruling)
        if ruling["discrepancies"]:
            yield _listed(ruling, "discrepancies", *data_tables.COLUMNS["discrepancies"])
        return
    yield f"the pot is {write_amount(ruling['pot'])}"
    if (upcoming := ruling["next"]) and upcoming["options"]:
        yield writer.turn(upcoming)
    elif upcoming:
        awaited = next(text for text, wait in WAITS.items() if wait == upcoming["waiting_for"])
        yield f"the hand waits for {awaited}" + (
            f" from {write_name(upcoming['player'])}" if upcoming["player"] else ""
        )


def _payout(ruling: Adjudication) -> Iterator[str]:
    if uncalled := ruling["uncalled"]:
        yield f"{write_name(uncalled['player'])} gets {write_amount(uncalled['amount'])} back"
    if ruling["pots"]:
        pots = f"the pots are {write_pots(ruling['pots'])}"
        yield pots if len(pots) <= LONGEST_STEP else _listed(ruling, "pots", "amount", "eligible")
    if ruling["rake"]:
        yield f"the house takes {write_amount(ruling['rake'])}"
    yield from (f"{write_name(p['name'])} wins {write_amount(p['won'])}" for p in ruling["players"] if p["won"])
    known = {player["name"]: player["final_stack"] for player in ruling["players"] if player["final_stack"] is not None}
    if known:
        stacks = f"the final stacks are {write_stacks(known)}"
        yield stacks if len(stacks) <= LONGEST_STEP else _listed(ruling, "players", "name", "final stack")
