"""Reads histories as an audit does, and writes small ones."""

import io
import json
import zipfile
from pathlib import Path
from typing import NamedTuple

import pytest

from holdem_referee.audit.hands import NO_PAYOUT, AuditedHand, examine
from holdem_referee.documents.house import House
from holdem_referee.histories import UnreadableFile, split
from holdem_referee.histories.registry import REGISTRY

ROOT = Path(__file__).resolve().parents[2]
EXAMPLES = ROOT / "examples" / "histories"
CORPUS = ROOT.parent / "shared" / "corpus"
# The corpus lists one hand for this file, in which the second half of another follows it.
JOINED_HANDS = "ignition/fpdb/cash/NLHE-USD-5-10-201511.concatenated.partial.txt"


class Hand(NamedTuple):
    outcome: str
    error: str | None
    audited: AuditedHand
    ruling: dict | None

    @property
    def record(self):
        return self.audited.record

    @property
    def document(self):
        return self.audited.document()

    @property
    def rules(self):
        return [violation["rule"] for violation in self.ruling["violations"]]

    @property
    def won(self):
        return {player["name"]: player["won"] for player in self.ruling["players"] if player["won"]}

    @property
    def discrepancies(self):
        return [(each["field"], each["player"]) for each in self.ruling["discrepancies"]]

    @property
    def habits(self):
        return self.audited.habits

    @property
    def posts(self):
        return [(post["player"], post["type"], post["amount"]) for post in self.ruling["posts"]]


def example(name):
    return (EXAMPLES / (REGISTRY[name].example if name in REGISTRY else name)).read_text(encoding="utf-8")


def excerpts(data, **options):
    return list(split(io.BytesIO(data.encode() if isinstance(data, str) else data), **options))


def judged(excerpt):
    (hand,) = examine([excerpt], House())
    return Hand(hand.outcome, hand.error, hand, hand.adjudication())


def audit(data, **options):
    return [judged(excerpt) for excerpt in excerpts(data, **options)]


def outcomes(data, **options):
    return [hand.outcome for hand in examine(excerpts(data, **options), House())]


def only(data):
    (hand,) = audit(data)
    return hand


def legal(text):
    """A hand that is played by the rules to its end, and states no payout."""
    hand = only(text)
    assert (hand.outcome, hand.error) == ("incomplete", NO_PAYOUT)
    return hand


def clean(data):
    hand = only(data)
    assert hand.outcome == "clean", hand.error or hand.ruling["violations"] or hand.ruling["discrepancies"]
    return hand


def refusal(data, **options):
    with pytest.raises(UnreadableFile) as refused:
        excerpts(data, **options)
    return str(refused.value)


def edited(text, *changes):
    """`changes` are pairs of a piece that is in the text and its replacement."""
    for old, new in zip(changes[::2], changes[1::2], strict=True):
        assert old in text, old
        text = text.replace(old, new)
    return text


def zipped(members, method=zipfile.ZIP_DEFLATED):
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w", method) as archive:
        for name, content in members.items():
            archive.writestr(name, content)
    return buffer.getvalue()


CASH = "PokerStars Hand #1:  Hold'em No Limit ($1/$2 USD) - 2026/01/02 3:04:05 ET"
TOURNAMENT = "PokerStars Hand #1: Tournament #9, $1+$1 USD Hold'em No Limit - Level I (10/20) - 2026/01/02 3:04:05 ET"
GGPOKER = "Poker Hand #HD1: Hold'em No Limit ($1/$2) - 2026/01/02 03:04:05"

BLINDS = "Bob: posts small blind $1; Cy: posts big blind $2; *** HOLE CARDS ***"
STEAL = (
    f"{BLINDS}; Ann: raises $4 to $6; Bob: folds; Cy: folds; Uncalled bet ($4) returned to Ann;"
    "Ann collected $5 from pot; *** SUMMARY ***; Total pot $5 | Rake $0"
)
RUN_OUT = "*** FLOP *** [2c 7d 9h]; *** TURN *** [2c 7d 9h] [Js]; *** RIVER *** [2c 7d 9h Js] [3c]; *** SHOW DOWN ***"


def site_text(play, *, header=CASH, stacks=None, button=1):
    """A hand in PokerStars layout. `play` has its lines from the posts on, parted by semicolons."""
    stacks = stacks or {"Ann": "$200", "Bob": "$200", "Cy": "$200"}
    lines = [header, f"Table 'Test' 6-max Seat #{button} is the button"]
    for seat, (name, stack) in enumerate(stacks.items(), 1):
        size, _, remark = stack.partition(" ")
        lines.append(f"Seat {seat}: {name} ({size} in chips) {remark}")
    return "\n".join(lines + [line.strip() for line in play.split(";")]) + "\n"


def phh_text(actions, /, **fields):
    """A three-handed PHH hand at 1/2. `actions` are parted by commas; a string field is written as it stands."""
    fields = {
        "variant": "'NT'",
        "antes": [0, 0, 0],
        "blinds_or_straddles": [1, 2, 0],
        "min_bet": 2,
        "starting_stacks": [200, 200, 200],
        "actions": [action.strip() for action in actions.split(",")],
        **fields,
    }
    return "".join(f"{key} = {value}\n" for key, value in fields.items() if value is not None)


def ohh_text(rounds, pots, *, stacks=(200, 200, 200), **fields):
    """A hand at 1/2 of Ann (the button), Bob and Cy.

    A round is "Flop 2c 3d 4h: Bob Bet 5, Cy Fold", and a pot is (amount, rake, {name: win}).
    """
    names = ["Ann", "Bob", "Cy"]

    def action(text):
        name, *words = text.split()
        cards = [word for word in words if len(word) == 2 and word[1] in "cdhs" and word != "to"]
        sizes = [float(word) for word in words if word not in cards and word[0].isdigit()]
        verb = " ".join(word for word in words if word not in cards and not word[0].isdigit())
        player = {"player_id": names.index(name)} if name in names else {}
        return {**player, "action": verb, "amount": sum(sizes), "cards": cards}

    def round_(text):
        street, *cards = text.partition(":")[0].split()
        actions = [action(each) for each in text.partition(":")[2].split(",") if each.strip()]
        return {"street": street, "cards": cards, "actions": actions}

    def pot(amount, rake, wins):
        player_wins = [{"player_id": names.index(name), "win_amount": won} for name, won in wins.items()]
        return {"amount": amount, "rake": rake, "player_wins": player_wins}

    hand = {
        "spec_version": "1.4.6",
        "game_number": "1",
        "game_type": "Holdem",
        "bet_limit": {"bet_type": "NL"},
        "dealer_seat": 1,
        "small_blind_amount": 1,
        "big_blind_amount": 2,
        "players": [
            {"id": index, "seat": index + 1, "name": name, "starting_stack": stack}
            for index, (name, stack) in enumerate(zip(names, stacks, strict=True))
        ],
        "rounds": [round_(text) for text in rounds],
        "pots": [{"number": number, **pot(*each)} for number, each in enumerate(pots)],
    }
    return json.dumps({"ohh": {**hand, **fields}})
