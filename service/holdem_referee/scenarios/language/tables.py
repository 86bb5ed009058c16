"""A step with a data table, as the sentences that it stands for. The headings say what kind of table it is."""

import json
import re
from collections.abc import Iterator

from holdem_referee.scenarios.errors import UnknownPhraseError
from holdem_referee.scenarios.language.forms import Keyword
from holdem_referee.scenarios.language.tokens import NUMBER, QUOTED, is_name, split
from holdem_referee.scenarios.language.vocabulary import ORDINALS

MOST_CELLS = 2000

Row = dict[str, str]

_HEADINGS = {
    "name": r"(?:player|user)s?(?: ?(?:name|id))?|(?:nick|screen )?name|who|actor|winner",
    "seat": r"seat(?: (?:number|no\.?|#))?",
    "stack": r"(?:current |remaining )?(?:stack(?: size)?|balance|bankroll)|chip (?:count|stack)|chips (?:left|behind)",
    "starting stack": r"(?:starting|initial) (?:stack|chips|balance)|buy ?in|stack before",
    "final stack": r"(?:final|end|ending) (?:stack|chips|balance)|(?:stack|chips) after",
    "cards": r"(?:hole|pocket|private) ?(?:cards)?|(?:hole )?cards?(?: ?\d)?|hand|holding",
    "best hand": r"(?:best |winning )hand|(?:hand )?(?:rank|ranking|type|category|name)|combination",
    "winnings": r"(?:amount |chips )?won|wins|winnings|payout|paid|prize|receives|award(?:ed)?",
    "action": r"action(?: type)?|move|decision|does",
    "street": r"street|(?:betting )?round|phase|stage",
    "eligible": r"eligible(?: players)?|contenders|contested by",
    "amount": r"(?:bet |action )?amount|chips|size|value|total",
}
# What the step may say of its table. Any other word could change what the table means.
_TOPICS = {
    "final stack": r"final|end(?:s|ing)?|finish(?:es)?",
    "winnings": r"winnings|payouts?|paid|receives?|awards?|awarded|distribut(?:ed|ion)",
    "winners": r"winners?",
    "net": r"net|profits?",
    "contribution": r"contribut(?:ed|ions)",
    "post": r"posted|posts?",
    "bet": r"bets",
    "stack": r"stacks?|chips?|balances?",
    "side pots": r"side",
    "pots": r"pots?",
}
_SAY_NOTHING = """
a acts? actions? added all an and are as at attempted be been below betting blinds cards config(ured|uration) counts?
created current dealt details do does down each evaluated exists? expected (pre-?)?flop follow(s|ing) formed front
game given goes hands? happens? has have holds? hole i in info(rmation)? is join(s|ed)? like lineup list looks? made
must new now occurs? of on order parameters performed place play(s|ed)? players? poker positions? proceeds ranked
registered result(s|ing)? river round s seat(s|ed|ing)? sequence set settings setup shall should showdown sit(s|ting)?
sizes? stakes start(s|ing)? states? status(es)? structure table take[ns]? that the their then there these this to turn
up users? values we will with
"""
_TOPICS[""] = "|".join(_SAY_NOTHING.split())
_POT = re.compile(r"(?i)(main|side)[ _-]?(?:pot)?[ _#-]*(\d{0,2})")
_YES, _NO = ("yes", "true", "y", "x"), ("no", "false", "n")


def sentences(text: str, keyword: Keyword | None, table: list[list[str]]) -> list[str]:
    """One that starts with "Then " is a check, whatever the step's keyword."""
    if sum(map(len, table)) > MOST_CELLS:
        raise UnknownPhraseError(f"a table like this may have at most {MOST_CELLS:,} cells; split it")
    text = text.rstrip(": ")
    written = [" ".join(re.sub(r"(?<=[a-z])(?=[A-Z])|[_-]", " ", cell).lower().split()) for cell in table[0]]
    if cards := _cards(written, table):
        return [f"{text} {cards}"]
    headings = [next((ours for ours, way in _HEADINGS.items() if re.fullmatch(way, one)), one) for one in written]
    is_options = headings[0] == "action" and "name" not in headings and "position" not in headings
    if is_options or (len(written) == 1 and (headings[0] != "name" or len(table) == 1)):
        return [_as_a_list(text, table)]
    if lead := re.fullmatch(r"(?i)(.*\b(?:game|table)\b.*) (?:with|and) ((?:these|the following) [\w ]+)", text):
        return [lead[1], *sentences(lead[2], keyword, table)]
    topic = _topic(text)
    if len(table) == 1 and len(written) != 2:
        raise UnknownPhraseError("this table has headings and no rows")
    is_numbered = "pots" in topic and written[0] in ("#", "no", "number", "index")
    if is_numbered or any(_POT.fullmatch(row[0]) for row in table[1:]):
        rest = ["eligible" if one == "players" else ours for one, ours in zip(written, headings, strict=True)]
        return list(_pots(_rows(["pot", *rest[1:]], table), first=int(topic == "side pots")))
    if "pots" in topic and ("pot" in headings or "name" not in headings):
        return list(_pots(_rows(headings, table), first=int(topic == "side pots")))
    street = re.search(r"(?i)pre-?flop|flop|turn|river", text)
    if {"name", "action"} <= set(headings):
        rows = [({"street": street[0]} if street else {}) | row for row in _rows(headings, table)]
        return [said for row in rows for said in _action(row, keyword)]
    if street or (keyword == "Then" and re.search(r"(?i)showdown|order|dealt|start", text)):
        raise UnknownPhraseError("unknown phrase; say when or in what order in a step of its own, above the table")
    if written[0] == "hand" and "cards" in headings[1:]:
        headings[0], table = "name", [[f"{row[0]} hand", *row[1:]] if row[0] in ORDINALS else row for row in table]
    if "name" not in headings and headings[0] != "position":
        return _facts(table, topic, keyword, are_blinds="blinds" in text.lower())
    if keyword == "Then" and "amount" in headings and not topic and "chips" not in written:
        raise UnknownPhraseError('unknown phrase; say what the amounts are, as in "the stacks" or "the winnings"')
    return list(_players(_rows(headings, table), topic, keyword, "winner" in written))


def _as_a_list(text: str, table: list[list[str]]) -> str:
    """The rows end the step's sentence."""
    text = re.sub(r"(?i) ha(?:s|ve) (?:the following|these) (?:options|actions|choices)$", " can only", text)
    text = re.sub(r"(?i)^(?:the )?following players(?: are| have)?(?: seated| playing| joined)?$", "players are", text)
    if not re.search(r"(?i)\b(?:is|are|be|can|may|to|only)$", text):
        raise UnknownPhraseError("this step takes no table of one column")
    rows = table[table[0][0].lower() in ("action", "actions", "option") :]
    return f"{text} {', '.join(map(' '.join, rows))}"


def _facts(table: list[list[str]], topic: str, keyword: Keyword | None, are_blinds: bool) -> list[str]:
    """One in each column, or in each row."""
    is_across = len(table) == 2 and not any(map(_is_figure, table[0])) and _is_figure(table[1][0])
    if len(table[0]) != 2 or is_across:
        facts = [(key, value) for cells in table[1:] for key, value in zip(table[0], cells, strict=True)]
    else:
        facts = [(key, value) for key, value in table[table[0][1].lower() in ("value", "expected") :]]
    if topic and all(is_name(key) or re.fullmatch(r"(?i)player ?\d+", key) for key, _ in facts):
        return list(_players([{"name": key, "amount": value} for key, value in facts], topic, keyword, False))
    blinds = ("small", "big") if are_blinds else ()
    return [f"{key}{' blind' * (key.lower() in blinds)} is {value}" for key, value in facts if value]


def _is_figure(cell: str) -> bool:
    return bool(re.search(r"\d", cell))


def _cards(headings: list[str], table: list[list[str]]) -> str | None:
    """If the table is only a list of cards."""
    if len(headings) == 2 and "suit" in headings:
        at = headings.index("suit")
        cells = [row[1 - at] + " of " * (len(row[at]) > 1) + row[at] for row in table[1:]]
    else:
        is_headed = all(re.fullmatch(r"cards?(?: ?\d)?", heading) for heading in headings)
        cells = [cell for row in table[is_headed or headings == ["flop", "turn", "river"] :] for cell in row]
    words = [word for cell in cells for word in split(cell) if word.text != ","]
    return " ".join(word.text for word in words) if all(word.spelling == "CARD" for word in words) else None


def _topic(text: str) -> str:
    topics = set()
    for word in re.findall(r"[\w-]+", text):
        if (topic := next((one for one, way in _TOPICS.items() if re.fullmatch(way, word, re.I)), None)) is None:
            raise UnknownPhraseError(f'unknown phrase; "{word[:80]}" is not a word that introduces a table')
        topics.add(topic)
    return next(topic for topic in _TOPICS if topic in topics or not topic)


def _rows(headings: list[str], table: list[list[str]]) -> list[Row]:
    """Without their empty cells. Several columns may give cards."""
    if twice := next((one for one in headings if one != "cards" and headings.count(one) > 1), None):
        raise UnknownPhraseError(f"two columns give the {twice}")
    rows: list[Row] = [{} for _ in table[1:]]
    for row, cells in zip(rows, table[1:], strict=True):
        for heading, cell in zip(headings, cells, strict=True):
            row |= {heading: f"{row.get(heading, '')} {cell}".strip()} if cell else {}
    return rows


def _name(row: Row) -> str:
    name = row.pop("name", None) or row.pop("position", None)
    if name is None:
        raise UnknownPhraseError("a row of this table names no player")
    return name if is_name(name) or re.fullmatch(QUOTED, name) else json.dumps(name, ensure_ascii=False)


def _players(rows: list[Row], topic: str, keyword: Keyword | None, are_winners: bool) -> Iterator[str]:
    names = [_name(row) for row in rows]
    if keyword == "Then" and (are_winners or topic == "winners"):
        yield f"the winner{'s' * (len(names) > 1)} are {', '.join(names)}"
    for name, row in zip(names, rows, strict=True):
        if keyword != "Then" or not (row or are_winners or topic == "winners"):
            yield f"{name} is a player"
        if pot := topic == "winnings" and "amount" in row and _POT.fullmatch(row.get("pot", "")):
            yield f"{name} wins {row.pop('amount')} from {pot[1]} pot {pot[2]}"
            del row["pot"]
        for heading, cell in row.items():
            if heading == "amount" or (heading == "stack" and topic == "final stack"):
                heading = {"winners": "winnings", "pots": "winnings", "": "stack"}.get(topic, topic)
            if cell.lower() in _YES + _NO:
                if keyword == "Then" or cell.lower() in _YES:
                    yield f"{name} is {'not ' * (cell.lower() in _NO)}{heading}"
            elif heading == "post":
                yield f"{name} posts {cell}"
            elif heading == "position" and cell.isdigit():
                yield f"{name} is in seat {cell}"
            elif heading in ("result", "outcome") and not re.search(NUMBER, cell):
                yield f"{name} {cell}"
            elif cell != "-" or keyword == "Then":
                said = {"cards": "hand", "result": "net"}.get(heading, heading)
                yield f"{name}'s {said} is {'0' if cell == '-' else cell}"


def _action(row: Row, keyword: Keyword | None) -> Iterator[str]:
    name, action, street = _name(row), row.pop("action", ""), row.pop("street", None)
    amount = row.pop("amount", None) or row.pop("bet", None) or row.pop("to", None) or "-"
    if amount not in ("-", "0"):
        action += f" {amount}" if re.search(r"(?i)[ _](to|by)$", action) else f" with amount {amount}"
    verdict = row.pop("result", None) or row.pop("expected", None) or row.pop("outcome", None)
    if keyword == "Then" and not verdict:
        raise UnknownPhraseError("this table plays actions and checks nothing, so it belongs after When")
    when = "" if not street else "preflop " if street.lower().startswith("pre") else f"on the {street} "
    yield f"{when}{name} {'tries to ' * bool(verdict)}{action}"
    yield from [f"Then the last action is {verdict}"] * bool(verdict)
    for heading, cell in row.items():
        if heading not in ("#", "step", "order", "no"):
            what = f"{name}'s stack" if heading == "stack" else heading.removesuffix(" after")
            yield f"Then {what} is {cell}"


def _pots(rows: list[Row], first: int) -> Iterator[str]:
    """They are all of the pots, or all of the side pots."""
    pots = set()
    for place, row in enumerate(rows, start=first):
        label = row.pop("pot", None) or row.pop("best hand", None) or row.pop("pot name", None) or ""
        if found := _POT.fullmatch(label):
            place = 0 if found[1].lower() == "main" else int(found[2] or max(place, 1))
        elif label not in ("", str(place), str(place + 1)):
            raise UnknownPhraseError(f'"{label[:80]}" is not a pot, such as main or side 1')
        pot = f"side pot {place}" if place else "the main pot"
        pots.add(pot)
        for heading, cell in row.items():
            if heading in ("name", "winners"):
                yield f"{cell} {'split' if re.search(',| and ', cell) else 'wins'} {pot}"
            else:
                word = {"amount": "", "eligible": "between"}.get(heading, heading)
                yield f"{pot} is {word} {cell}"
    yield f"there are {len(pots)} {'side ' * first}pots"
