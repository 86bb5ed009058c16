"""A hand in the phrases: the steps that state it and play it, and a scenario round them."""

import re
from collections.abc import Callable, Iterable, Iterator, Mapping
from itertools import groupby
from typing import Any

from holdem_referee.documents import judge
from holdem_referee.documents.jsonio import dump_json
from holdem_referee.scenarios import data_tables, words
from holdem_referee.scenarios.language.steps import LONGEST_STEP
from holdem_referee.scenarios.phrases.deal import POSTS
from holdem_referee.scenarios.phrases.decisions import TWO_WAY_VERBS, VERBS
from holdem_referee.scenarios.phrases.game import BETTING, ROUNDING, STAKES, VARIANTS
from holdem_referee.scenarios.phrases.irregularities import IRREGULARITIES
from holdem_referee.scenarios.phrases.values import STREETS
from holdem_referee.scenarios.words import write_amount, write_cards, write_name, write_stacks

Fields = Mapping[str, Any]

_ACTIONS_A_LINE = 4
_SAID = {
    value: text
    for values in (BETTING, POSTS, ROUNDING, VARIANTS, VERBS, TWO_WAY_VERBS)
    for text, value in values.items()
}
_SAID |= {kind: text for text, kind in IRREGULARITIES.items()}
_FLAGS = {
    "bomb_pot": "the hand is a bomb pot",
    "button_blind": "there is a button blind",
    "double_board": "there is a double board",
}
_BEFORE_A_TOTAL = {"raise": "to ", "bet_or_raise": "to ", "all_in": "for "}
_CELLS: dict[str, Callable[[Any], str]] = {"name": write_name, "seat": write_amount, "stack": write_amount}
_CELLS["cards"] = write_cards


class _UnsayableError(Exception):
    """No phrase states this field as it stands."""


def scenario(title: str, tags: Iterable[str], hand: Fields, checks: Iterable[str]) -> str:
    """For a hand that the referee can read. Its `id` and `metadata` bear on no ruling, and are left out."""
    fields = {field: value for field, value in _present(hand).items() if field not in ("id", "metadata")}
    said: dict[str, list[str]] = {}
    for field, write in _WRITERS.items():
        try:
            steps = list(write(fields[field])) if field in fields else []
        except _UnsayableError:
            continue
        if all(len(step.partition("\n")[0]) <= LONGEST_STEP for step in steps):
            said[field] = steps
    given = [step for field, steps in said.items() if field != "actions" for step in steps]
    if rest := {field: value for field, value in fields.items() if field not in said}:
        given.insert(0, f"the hand document has:\n```\n{_printable_json(rest)}\n```")
    lines = ["", *([f"  {marks}"] if (marks := " ".join(f"@{tag}" for tag in tags)) else [])]
    lines.append(f"  Scenario: {one_line(title)}")
    for keyword, steps in (("Given", given), ("When", said.get("actions", [])), ("Then", list(checks))):
        for index, step in enumerate(steps):
            lines.append(f"    {'And' if index else keyword} " + step.replace("\n", "\n      "))
    return "\n".join(lines) + "\n"


def one_line(text: str) -> str:
    return " ".join("".join(letter if letter.isprintable() else " " for letter in text).split())


def with_table(step: str, rows: list[list[str]]) -> str:
    escaped = [[cell.replace("\\", "\\\\").replace("|", "\\|") for cell in row] for row in rows]
    return "\n".join([step, *data_tables.align(escaped)])


def _printable_json(value: object) -> str:
    text = dump_json(value).decode()
    return "".join(letter if letter.isprintable() else words.quote(letter)[1:-1] for letter in text)


def _present(fields: Fields, *sayable: str) -> dict[str, Any]:
    found = {field: value for field, value in fields.items() if value is not None}
    if sayable and found.keys() - sayable:
        raise _UnsayableError
    return found


def _word(text: str) -> str:
    """A document may have `All-in` for `all_in`."""
    return re.sub("[ -]", "_", text.strip().lower())


def _game(game: Fields) -> Iterator[str]:
    game = _present(
        game, "betting", "small_blind", "big_blind", "rake", "variant", "hole_cards", *_FLAGS, *STAKES.values()
    )
    betting, big_blind = _SAID[_word(game.get("betting", "no_limit"))], write_amount(game["big_blind"])
    if (variant := _word(game.get("variant", "holdem"))) != "holdem":
        count = int(game.get("hole_cards", 0))
        betting += f" {count}-card {_SAID[variant]}" if count > 4 else f" {_SAID[variant]}"
    if "small_blind" in game:
        yield f"a {betting} game with blinds of {write_amount(game['small_blind'])}/{big_blind}"
    else:
        yield f"a {betting} game with a big blind of {big_blind}"
    yield from (f"the {word} is {write_amount(game[field])}" for word, field in STAKES.items() if field in game)
    yield from (step for field, step in _FLAGS.items() if game.get(field))
    if "rake" in game:
        yield from _rake(_present(game["rake"], "amount", "percent", "cap", "rounding", "no_flop_no_drop"))


def _rake(rake: Fields) -> Iterator[str]:
    stated = rake.get("amount")
    if rake.keys() == {"amount"} and stated != []:
        by_pot = isinstance(stated, list | tuple) and f"{words.join(map(write_amount, stated))}, pot by pot"
        yield f"the rake is {by_pot or f'{write_amount(stated)} in all'}"
    elif "percent" in rake and stated is None:
        cap = f" up to {write_amount(rake['cap'])}" if "cap" in rake else ""
        rounding = f", rounded {_SAID[_word(rake['rounding'])]}" if "rounding" in rake else ""
        yield f"the rake is {write_amount(rake['percent'])}%{cap}{rounding}"
        if rake.get("no_flop_no_drop") is False:
            yield "the rake is taken even without a flop"
    else:
        raise _UnsayableError


def _rules(rules: Fields) -> Iterator[str]:
    for name, value in _present(rules).items():
        subject = "profile" if name == "profile" else f"setting {words.quote(name)}"
        yield f"the {subject} is {_printable_json(value)}"


def _on_violation(mode: str) -> Iterator[str]:
    if _word(mode) == "stop":
        yield "the referee stops at the first violation"
    elif _word(mode) == "remedy":
        yield "the floor puts each mistake right at once"


def _players(players: list[Fields]) -> Iterator[str]:
    players = [_present(player, *_CELLS) for player in players]
    columns = [column for column in _CELLS if any(column in player for player in players)]
    rows = [[_CELLS[column](player[column]) if column in player else "" for column in columns] for player in players]
    yield with_table("the table is:", [columns, *rows])


def _button(button: object) -> Iterator[str]:
    is_name = isinstance(button, str)
    yield f"{write_name(str(button))} has the button" if is_name else f"the button is on seat {write_amount(button)}"


def _posts(posts: list[Fields]) -> Iterator[str]:
    for post in (_present(post, "player", "type", "amount") for post in posts):
        amount = f" of {write_amount(post['amount'])}" if "amount" in post else ""
        yield f"{write_name(post['player'])} posts {_SAID[_word(post['type'])]}{amount}"


def _cards(opening: str, runs: Iterable[str | list[str]]) -> Iterator[str]:
    written = [write_cards(run) for run in runs]
    if not all(written) and len(written) > 1:
        raise _UnsayableError
    yield from [f"{opening} {words.join(written)}"] if all(written) else []


def _claimed(claimed: Fields) -> Iterator[str]:
    for field, claim in _present(claimed, "won", "final_stacks", "rake", "total_pot").items():
        amounts = list(claim.values()) if isinstance(claim, Mapping) else [claim]
        if not amounts or None in amounts or any(words.exact(amount) < 0 for amount in amounts):
            raise _UnsayableError
        if field == "won":
            said = words.join(f"{write_name(name)} wins {write_amount(amount)}" for name, amount in claim.items())
        elif field == "final_stacks":
            said = f"the final stacks are {write_stacks(claim)}"
        else:
            said = f"the {field.replace('_', ' ')} is {write_amount(claim)}"
        yield f"the record says that {said}"


def _actions(actions: list[Fields]) -> Iterator[str]:
    """An irregularity, and a choice of the floor's, each have a step of their own."""
    plays: list[Fields] = []
    for action in actions:
        if _word(action["action"]) == "irregularity":
            own_step = _irregularity(action)
        else:
            plays.append({**action, "floor": None})
            own_step = f"the floor chooses {words.quote(_word(action['floor']))}" if action.get("floor") else ""
        if own_step:
            yield from (*_plays(plays), own_step)
            plays = []
    yield from _plays(plays)


def _irregularity(entry: Fields) -> str:
    kind = _word(entry["kind"])
    if kind == "voided":
        return f"the house voids the hand because {words.quote(_present(entry, 'action', 'kind', 'reason')['reason'])}"
    seen = write_cards(entry.get("cards") or "")
    cards = f" with {seen}" if seen else ""
    if entry.get("card") is not None:
        entry = _present(entry, "action", "kind", "player", "card", "cards")
        which = words.write_ordinal(int(entry["card"]) - 1)
        return f"the dealer exposes {write_name(entry['player'])}'s {which} card{cards}"
    entry = _present(entry, "action", "kind", "player", "street", "count", "cards")
    whose = f" for {write_name(entry['player'])}" if "player" in entry else ""
    street = f" {STREETS[_word(entry['street'])]}" if "street" in entry else ""
    count = f" with {int(entry['count'])} cards" if "count" in entry else ""
    return f"the dealer reports {_SAID[kind]}{whose}{street}{count}{cards}"


def _plays(actions: list[Fields]) -> Iterator[str]:
    for street, run in groupby(actions, key=lambda action: _word(action.get("street") or "")):
        clauses = [f"{write_name(action['player'])} {_decision(action)}" for action in run]
        opening = f"{STREETS[street]} " if street else ""
        for start in range(0, len(clauses), _ACTIONS_A_LINE):
            yield opening + ", ".join(clauses[start : start + _ACTIONS_A_LINE])


def _decision(action: Fields) -> str:
    word = _word(action["action"])
    extras = {"show": ("cards", "shown_to"), "fold": ("reason",), "check": (), "muck": ()}.get(word, ("chips",))
    action = _present(action, "player", "action", "street", "amount", "added", *extras)
    if _word(str(action.get("amount"))) == "pot":
        if word not in ("bet", "raise"):
            raise _UnsayableError
        return f"{_SAID[word]} by saying pot"
    if "chips" in action and word in TWO_WAY_VERBS.values():
        raise _UnsayableError
    if "chips" in action:
        chips = words.join(map(write_amount, action["chips"]))
        return f"pushes {chips} in silence" if word == "chips" else f"{_SAID[word]} pushing {chips}"
    if word == "chips" and "amount" in action:
        return f"says {write_amount(action['amount'])}"
    if word == "chips" or action.get("shown_to") == []:
        raise _UnsayableError
    if word in _SAID:
        total = f" {_BEFORE_A_TOTAL.get(word, '')}{write_amount(action['amount'])}" if "amount" in action else ""
        return _SAID[word] + total + (f" adding {write_amount(action['added'])}" if "added" in action else "")
    audience = " and ".join(map(write_name, action.get("shown_to", ())))
    reason = "reason" in action and f"because {words.quote(action['reason'])}"
    return " ".join(
        filter(None, [f"{word}s", write_cards(action.get("cards", "")), audience and f"to {audience}", reason or ""])
    )


_WRITERS: dict[str, Callable[[Any], Iterable[str]]] = {
    "game": _game,
    "rules": _rules,
    "on_violation": _on_violation,
    "players": _players,
    "button": _button,
    "dead_small_blind": lambda is_dead: ["the small blind is dead"] if is_dead else [],
    "previous": lambda seats: [f"the seats last hand were {words.write_seats(seats)}"],
    "posts": _posts,
    "deck": lambda deck: _cards("the deck starts", [deck]),
    "board": lambda board: _cards("the board is", [board]),
    "boards": lambda boards: _cards("the boards are", boards),
    "runs": lambda runs: [f"the players agree to {int(runs)} runs"],
    "claimed": _claimed,
    "actions": _actions,
}


def scenario_for(title: str, rule: str, hand: Fields, expect: Fields) -> str:
    """A whole feature, for a hand in canonical form and the answer (any of its fields) that an engine should give."""
    # An adapter reports a mistake in the set-up as an illegal first action, which is not how a referee rules it.
    mistakes = dict.fromkeys(each.rule for each in judge(hand).violations if each.action is None)
    checks = [f"the set-up breaks {words.quote(mistake)}" for mistake in mistakes] or _checks(expect)
    return f"Feature: {one_line(title)}\n{scenario(title, [rule], hand, checks)}"


def _checks(expect: Fields) -> Iterator[str]:
    if expect.get("first_illegal_action") is not None:
        yield f"the {words.write_ordinal(expect['first_illegal_action'])} action is the first illegal one"
    elif "first_illegal_action" in expect:
        yield "every action is legal"
    if "next" in expect:
        yield turn(expect["next"] or {})
    if expect.get("pots") is not None:
        yield f"the pots are {words.write_pots(expect['pots'])}" if expect["pots"] else "there are no pots"
    if "showdown_order" in expect:
        order = expect["showdown_order"]
        yield f"the showdown order is {words.write_names(order)}" if order else "there is no showdown"
    if expect.get("final_stacks"):
        yield f"the final stacks are {write_stacks(expect['final_stacks'])}"


def turn(upcoming: Fields) -> str:
    if upcoming.get("player") is None:
        return "nobody is to act"
    name = write_name(upcoming["player"])
    return (
        f"{name} may {words.write_options(upcoming['options'])}" if upcoming.get("options") else f"it is {name}'s turn"
    )
