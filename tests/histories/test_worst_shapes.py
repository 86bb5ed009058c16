"""Each format's costliest shapes take ten times the work and memory at 250 KB that they take at 25 KB, and no more.

Work is the number of Python lines run. That misses what a pattern does, but one that backtracks over these shapes
takes from minutes to days.
"""

import sys
import tracemalloc

import pytest

from holdem_referee.audit.isolation import INTERNAL_ERROR
from tests.audit.samples import audit
from tests.histories.reading import example

SMALL, LARGE = 25_000, 250_000
# Linear growth is 10, and quadratic 100. The slack is for a list that has just doubled.
MOST_GROWTH = 15
MOST_BYTES = 500 * LARGE


def run_after(format, mark, unit, end=""):
    """The format's example, with a run of `unit` after `mark`. A `§` in the unit counts up."""

    def shape(size):
        before, found, after = example(format).partition(mark) if mark else ("", "", example(format))
        assert found == mark
        run = "".join(unit.replace("§", f"{number:05}") for number in range(size // len(unit.replace("§", "00000"))))
        return before + found + run + end + after

    return pytest.param(shape, id=f"{format}: {unit[:30]!r} after {mark[:20]!r}")


def two_runs(format, mark, first, between, second, end=""):
    """For a list that grows, and is then looked through again and again."""

    def shape(size):
        runs = first * (size // 2 // len(first)) + between + second * (size // 2 // len(second))
        assert mark in example(format)
        return example(format).replace(mark, mark + runs + end, 1)

    return pytest.param(shape, id=f"{format}: {first[:20]!r} then {second[:20]!r}")


def row(entry):
    return '"' + entry.replace('"', '""') + '",2026-03-14T20:01:26.877Z,1\n'


NOW_END, NOW_ANN = "177351848687701\n", '"Ann @ a1B2c3D4e5"'
OHH_ACTIONS = '"cards": [], "actions": ['
SHAPES = [
    run_after("json", '"name": "Ann', "x"),
    run_after("json", '"actions": [', '{"player": "Ann", "action": "fold"}, '),
    run_after("json", "}}}\n", '{"button": 1, "players": ["and so on", "and so on", "and so on", \n'),
    run_after("json", "}}}\n", ' {"button"\\"' * 50 + ' {"button"\\"' + "x" * 60 + '"button": "'),
    run_after("json", '"actions": ', "["),
    run_after("ohh", OHH_ACTIONS, '{"player_id": 1, "action": "Post BB", "amount": 1},'),
    run_after("ohh", OHH_ACTIONS, '{"player_id": 1, "action": "Call", "amount": 1.0000001},'),
    two_runs("ohh", '"cards": ["Ac", ', '"As",', '"As"]},', '{"player_id":0,"action":"Dealt Cards"},', '{"cards":['),
    run_after("phh", "hand = 4001\n", "k§" + ".a" * 990 + " = 1\n"),
    run_after("phh", "hand = 4001\n", "'a'.", "a = 1\n"),
    run_after("phh", "hand = 4001\n", "k§.a.a.a.a.a.a.a = 1\n"),
    run_after("phh", "hand = 4001\n", "{=[{}"),
    run_after("phh", "hand = 4001\n", '{"}"=["\n'),
    run_after("phh", "hand = 4001\n", "[§]\n# a comment that makes this as long as a hand can be\n{=[{}\n"),
    run_after("phh", "hand = 4001\n", "k§ = 0x" + "f" * 99 + "\n"),
    run_after("phh", "actions = [", "'d dh p1 AsAsAsAsAsAsAsAs', 'p1 sm -', "),
    run_after("phh", "actions = [", "'d db 2c', "),
    run_after("pokerstars", "*** HOLE CARDS ***\n", "*** TURN *** [2c] [" + "As " * 19 + "Ks]\n"),
    run_after("pokerstars", "big blind $0.50\n", "Ann: posts small & big blinds $0.75 and is all-in" + " " * 50 + "\n"),
    run_after("pokerstars", "*** HOLE CARDS ***\n", "Table 'Poker Poker Poker Poker Poker Poker\n"),
    two_runs(
        "pokerstars",
        "*** HOLE CARDS ***\n",
        "Ann: checks".ljust(90) + "\n",
        "*** SUMMARY ***\n",
        "Seat 1: Ann mucked".ljust(90) + "\n",
    ),
    run_after("ggpoker", "*** HOLE CARDS ***\n", "Hero" + " wins $1 for eliminating x" * 110 + "\n"),
    run_after("ipoker", '<session sessioncode="7100000001">\n', "<general>"),
    run_after("ipoker", "</game>\n", "<game>"),
    run_after("ipoker", "</game>\n", f"<root><general><gametype>§{'/' * 280} x</gametype></general><game {'x' * 60}>"),
    run_after("ipoker", '<round no="0">\n', '<action no="1" player="Bob" type="7" sum="1"/>'),
    run_after("ipoker", '<round no="0">\n', "<cards>SA SA SA SA</cards>"),
    run_after("ipoker", "<players>\n", '<player seat="1" name="§" chips="1"/>'),
    run_after("ipoker", "<players>\n", "<a>"),
    run_after("pokernow", "order\n", row("-- starting hand #1" + " " * 1900 + "x")),
    run_after("pokernow", NOW_END, row(f"{NOW_ANN} posts a big blind of 10")),
    run_after("pokernow", NOW_END, row(f"{NOW_ANN} posts a missed big blind of 10")),
    run_after("pokernow", NOW_END, row("Player stacks: " + '#1 "' * 490)),
    run_after("pokernow", NOW_END, row('Player stacks: #1 "Di @ §" (5)')),
    run_after("partypoker", "*****\n", "Holdem" + " - " * 330 + "\n"),
    run_after("partypoker", "*****\n", "Table" + " " * 990 + "x\n"),
    run_after("partypoker", "*****\n", "Seat 1: " + " " * 990 + "x\n"),
    run_after("partypoker", "*****\n", "> wins " + "1" * 490 + " " + "x" * 490 + "\n"),
    run_after("888", "** Dealing down cards **\n", "First runout " * 70 + "** Summary **\n"),
    run_after("888", "** Dealing down cards **\n", "** Dealing turn ** [" + "As " * 19 + "Ks]\n"),
    run_after("888", "** Dealing down cards **\n", "\nDealt to "),
    run_after("winamax", "*** PRE-FLOP ***", "\nTable: " + "' " * 490),
    run_after("winamax", "*** PRE-FLOP ***", "\n*** TURN *** [" + "As " * 320 + "]"),
    run_after("wpn", "*** HOLE CARDS ***\n", "*** TURN *** [" + "As " * 320 + "]\n"),
    run_after(
        "wpn", "*** HOLE CARDS ***\n", "\n\nStage #1: a hand of another site, and long enough to be taken for one"
    ),
    run_after("ignition", "*** HOLE CARDS ***", " "),
    run_after("ignition", "*** HOLE CARDS ***\n", "x Hand #1" + " " * 980 + "x\n"),
]


def lines_run(text):
    count = 0

    def trace(*_):
        nonlocal count
        count += 1
        return trace

    before = sys.gettrace()
    sys.settrace(trace)
    try:
        audit(text)
    finally:
        sys.settrace(before)
    return count


def peak_memory(text):
    tracemalloc.start()
    try:
        audit(text)
        return tracemalloc.get_traced_memory()[1]
    finally:
        tracemalloc.stop()


@pytest.mark.parametrize("shape", SHAPES)
def test_cost_grows_no_faster_than_the_file(shape):
    small, large = shape(SMALL), shape(LARGE)
    for hand in audit(shape(SMALL // 2))["hands"]:  # another text, so that no cache holds the two that are counted
        assert hand["adjudication"] or hand["error"]
        assert INTERNAL_ERROR not in (hand["error"] or "")
    assert lines_run(large) < MOST_GROWTH * lines_run(small)
    assert peak_memory(large) < min(MOST_GROWTH * peak_memory(small), MOST_BYTES)


@pytest.mark.parametrize(
    ("format", "old", "new", "error"),
    [
        ("phh", "hand = 4001", "hand = 0x" + "f" * 4000, "too long a number"),
        ("phh", "'p3 cbr 300'", "0b" + "1" * 20_000, "too long a number"),
        ("phh", "hand = 4001", "a" + " . 'a'" * 8 + " = 1", "more than 8 parts"),
        ("pokernow", "River:", "R\u0131ver:", "no street"),
    ],
    ids=["hexadecimal", "binary", "dotted key", "dotless i"],
)
def test_an_oddity_costs_its_hand_alone(format, old, new, error):
    hands = audit(example(format).replace(old, new, 1))["hands"]
    (spoilt,) = [hand for hand in hands if hand["outcome"] != "clean"]
    assert (spoilt["outcome"], error in spoilt["error"]) == ("unreadable", True)


def test_dots_and_digits_in_a_string_or_a_comment_are_text():
    odd = "a." * 20 + " 0x" + "f" * 200
    text = example("phh").replace("hand = 4002", f'hand = 4002 # {odd}\nvenue = "{odd}"')
    assert audit(text)["summary"]["clean"] == 3


def test_bytes_that_windows_1252_lacks_keep_names_apart():
    data = example("pokerstars").encode().replace(b"Ann", b"Zo\xeb\x81").replace(b"Bob", b"Zo\xeb\x8f")
    assert {hand["outcome"] for hand in audit(data, encoding="windows-1252")["hands"]} == {"clean"}
