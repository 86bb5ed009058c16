"""Reading a hand document: what is accepted, and how each fault is pointed at."""

from decimal import Decimal
from random import Random

import pytest

from holdem_referee import Hand, InvalidDocument, adjudicate
from holdem_referee.documents import faults as faults_module
from holdem_referee.documents import values
from holdem_referee.documents.jsonio import MalformedJson, dump_json, parse_json
from tests.core.mangle import mangled_body
from tests.core.samples import legal_hand

ANN, BOB = {"name": "Ann", "stack": 200}, {"name": "Bob", "stack": 200}
FOLD = {"player": "Ann", "action": "fold"}


def hand(game=None, **fields):
    return {"game": {"big_blind": 2, **(game or {})}, "button": "Ann", "players": [ANN, BOB], **fields}


def raising(**fields):
    return [{"player": "Ann", "action": "raise", **fields}]


def pushing(**fields):
    return raising(**{"action": "chips"} | fields)


def faults(document):
    with pytest.raises(InvalidDocument) as refusal:
        adjudicate(document)
    return refusal.value.faults


@pytest.mark.parametrize(
    ("document", "pointer", "cause"),
    [
        ([], "", "object"),
        (hand(button=None), "/button", "required"),
        (hand(button=True), "/button", "seat"),
        (hand(button="Anne"), "/button", "Did you mean 'Ann'"),
        (hand(bord="As"), "/bord", "Did you mean 'board'"),
        (hand(**{"a/b~": None}), "/a~1b~0", "Unknown field"),
        (hand(_schema=1), "/_schema", "Unknown field"),
        (hand(id=1.5), "/id", "whole number"),
        (hand(metadata=[]), "/metadata", "object"),
        (hand({"big_blind": 0}), "/game/big_blind", "zero"),
        (hand({"big_blind": True}), "/game/big_blind", "Not an amount"),
        (hand({"big_blind": "1_0"}), "/game/big_blind", "Not an amount"),
        (hand({"big_blind": float("inf")}), "/game/big_blind", "Not an amount"),
        (hand({"big_blind": Decimal("1e400000")}), "/game/big_blind", "Too large"),
        (hand({"ante": Decimal("1e-400000")}), "/game/ante", "8 decimal places"),
        (hand({"ante": 0.1 + 0.2}), "/game/ante", "8 decimal places"),
        (hand({"ante": 10**13}), "/game/ante", "Too large"),
        (hand({"ante": 10**11, "small_blind": "0.5"}), "/game/ante", "Too large"),
        (hand({"small_blind": 3}), "/game/small_blind", "more than the big blind"),
        (hand({"big_blind": 5, "chip": 1}), "/game/small_blind", "Give the small blind"),
        (hand({"big_blind": "0.00000001"}), "/game/small_blind", "Give the small blind"),
        (hand({"betting": "no limt"}), "/game/betting", "Did you mean 'no_limit'"),
        (hand({"rake": {}}), "/game/rake", "either"),
        (hand({"rake": {"percent": 5, "amount": 1}}), "/game/rake", "either"),
        (hand({"rake": {"percent": 101}}), "/game/rake/percent", "at most 100"),
        (hand({"rake": {"amount": 3}}, actions=[FOLD]), "/game/rake/amount", "does not fit the pots (2)"),
        (hand({"rake": {"amount": [1, 0]}}, actions=[FOLD]), "/game/rake/amount", "does not fit"),
        (hand(rules={"profile": "tda"}), "/rules/profile", "tda-2024"),
        (hand(rules={"max_raises": 1.9}), "/rules/max_raises", "whole number"),
        (hand(rules={"auto_show": "false"}), "/rules/auto_show", "true or false"),
        (hand(players=[ANN, None]), "/players/1", "required"),
        (hand(players=[ANN, ANN]), "/players/1/name", "Another player"),
        (hand(players=[ANN, {"name": "x" * 101}]), "/players/1/name", "100"),
        (hand(players=[ANN, BOB | {"stack": 0}]), "/players/1/stack", "zero"),
        (hand(players=[ANN | {"seat": 1}, BOB]), "/players/1/seat", "every player"),
        (hand(players=[ANN | {"seat": 1}, BOB | {"seat": 1}]), "/players/1/seat", "Another player"),
        (hand(players=[{}] * 23), "/players", "2 to 22"),
        (hand(board="As Kx"), "/board", "'Kx' is not a card"),
        (hand(board=["AsKs"]), "/board", "not a card"),
        (hand(board="As", boards=["", ""]), "/boards", "not both"),
        (hand(boards=["As Ks Qs Js Ts"]), "/boards", "2 to 4"),
        (hand(actions=[{}] * 1001), "/actions", "at most 1000"),
        (hand(actions=raising()), "/actions/0/amount", "needs"),
        (hand(actions=raising(added=0)), "/actions/0/added", "zero"),
        (hand(actions=raising(amount=6, added=6)), "/actions/0/added", "makes 7, and amount says 6"),
        (hand(actions=[FOLD | {"shown_to": ["Bob", "Cy"]}]), "/actions/0/shown_to/1", "not one of the players"),
        (hand(players=[{"name": "Ann"}, BOB], actions=raising(action="all_in")), "/actions/0/amount", "unknown stack"),
        (hand(players=[{"name": "Ann"}, BOB], actions=raising(action="all_in", amount=1)), "/actions/0", "nothing"),
        (hand(actions=pushing()), "/actions/0/chips", "Give the `chips`"),
        (hand(actions=pushing(chips=[])), "/actions/0/chips", "1 to 500"),
        (hand(actions=pushing(chips=5)), "/actions/0/chips", "a list"),
        (hand(actions=pushing(chips=[5, 0])), "/actions/0/chips/1", "zero"),
        (hand(actions=pushing(chips=[5, "red"], added=5)), "/actions/0/chips/1", "Not an amount"),
        (hand(actions=pushing(amount=0)), "/actions/0/amount", "zero"),
        (hand(actions=pushing(chips=[100, 100])), "/actions/0/chips", "come to 200, and Ann has only 199"),
        (hand(actions=pushing(chips=[500], player="Bob"), on_violation="remedy"), "/actions/0/chips", "only 198"),
        (hand(actions=pushing(chips=[500], player="Bob")), "/actions/0/chips", "only 198"),
        (hand(actions=pushing(chips=[5], amount=5)), "/actions/0/chips", "makes 6, and amount says 5"),
        (hand(actions=raising(chips=[5, 5], amount=8)), "/actions/0/chips", "makes 11, and amount says 8"),
        (hand(actions=pushing(chips=[5], added=6)), "/actions/0/chips", "come to 5, and `added` says 6"),
        (hand({"chip": 1}, actions=pushing(chips=[0.5, 0.5])), "/actions/0/chips", "not a multiple of the chip"),
        (hand(posts=[{"player": "Cy", "type": "live"}]), "/posts/0/player", "not one of the players"),
        (hand(claimed={"won": {"Cy": 1}}), "/claimed/won/Cy", "not one of the players"),
        (hand(claimed={"won": {"Ann": -1}}), "/claimed/won/Ann", "negative"),
        (hand(claimed={"rake": "123456789.12345678"}), "/claimed/rake", "15 digits"),
    ],
)
def test_one_fault_is_pointed_at_once_with_its_cause(document, pointer, cause):
    ((found, detail),) = faults(document)
    assert found == pointer
    assert cause in detail


def test_every_fault_is_found_at_once():
    actions = [7, {"player": "Cy", "action": "fold"}, *raising(amount=2.5), {"player": "Bob", "action": "cal"}]
    document = hand({"chip": 1}, board="Zz", actions=actions)
    pointers = {"/board", "/actions/0", "/actions/1/player", "/actions/2/amount", "/actions/3/action"}
    assert {fault.pointer for fault in faults(document)} == pointers


def test_only_the_first_fifty_faults_are_listed():
    assert [fault.pointer for fault in faults(hand(actions=[1] * 99))] == [f"/actions/{n}" for n in range(50)]


@pytest.mark.parametrize(
    "cards", ["As Td", "as td", "ASTD", "A♠ 10♦", "A♠\ufe0f10♦\ufe0f", "As,10d", "[As Td]", ["as", "10D"], " As\tTd\n"]
)
def test_cards_read_however_they_are_written(cards):
    assert adjudicate(hand(players=[ANN | {"cards": cards}, BOB]))["players"][0]["cards"] == ["As", "Td"]


@pytest.mark.parametrize(
    ("game", "chip"),
    [
        ({}, 1),
        ({"big_blind": Decimal("2.00")}, 1),
        ({"big_blind": 1}, 0.01),
        ({"big_blind": "0.05"}, 0.001),
        ({"ante": 0.1}, 0.01),
        ({"rake": {"percent": 5.5}}, 1),
        ({"rake": {"percent": 5, "cap": 0.5}}, 0.01),
        ({"chip": 0.5}, 0.5),
    ],
)
def test_the_chip_is_the_one_that_the_amounts_need(game, chip):
    assert adjudicate(hand(game, claimed={"rake": "0.00001"}))["chip"] == chip


def test_pushed_chips_choose_the_chip_and_come_back_exactly():
    ruling = adjudicate(hand(actions=pushing(action=" Chips ", chips=["1.25"])))
    assert (ruling["chip"], ruling["actions"][0]["amount"], ruling["actions"][0]["change"]) == (0.01, 2, 0.25)


def test_the_largest_amounts_come_back_exactly():
    stack = "99999.99999999"
    players = [{"name": f"P{n}", "stack": stack} for n in range(22)]
    actions = [{"player": f"P{n % 22}", "action": "all_in"} for n in range(3, 25)]
    ruling = parse_json(dump_json(adjudicate(hand(players=players, button=1, actions=actions))))
    assert ruling["pot"] == 22 * Decimal(stack)


def test_id_and_metadata_come_back_equal_in_value():
    echoed = parse_json('{"id": 123456789012345678901234567890, "metadata": {"a": [0.10000000000000000001, 1e400]}}')
    ruling = parse_json(dump_json(adjudicate(hand(**echoed))))
    assert {key: ruling[key] for key in echoed} == echoed


def test_null_is_the_same_as_leaving_a_field_out():
    nulls = dict.fromkeys(Hand.__annotations__) | hand({"ante": None, "rake": None}, actions=[FOLD | {"street": None}])
    assert adjudicate(nulls) == adjudicate(hand(actions=[FOLD]))


@pytest.mark.parametrize("bug", [KeyError, TypeError, AttributeError, ValueError])
@pytest.mark.skipif(not values.__file__.endswith(".py"), reason="a compiled module cannot be patched")
def test_a_bug_of_ours_is_not_called_the_users_fault(monkeypatch, bug):
    def broken(value):
        raise bug

    monkeypatch.setattr(values, "read_cards", broken)
    with pytest.raises(bug) as raised:
        adjudicate(hand(board="as"))
    assert type(raised.value) is bug


def test_unknown_fields_are_listed_in_the_order_of_the_document():
    assert [fault.pointer for fault in faults(hand(zebra=1, apple=1, mango=1))] == ["/zebra", "/apple", "/mango"]


def test_the_search_for_a_close_match_is_bounded(monkeypatch):
    searched = []
    monkeypatch.setattr(faults_module, "get_close_matches", lambda *words, **_: searched.append(words))
    players = [{"name": "a" * 98 + f"{n:02}"} for n in range(11)] + [{"name": f"{n:02}" + "a" * 98} for n in range(11)]
    faults(hand(players=players, button=1, actions=[{"player": "aaab" * 25, "action": "cal" * 99}] * 1000))
    assert 0 < len(searched) <= 51
    assert all(len(known) <= 3 and max(map(len, (word, *known))) <= 24 for word, known in searched)


def test_a_damaged_document_is_ruled_on_or_refused():
    rng, endings = Random(4), set()
    for seed in range(100):
        legal = legal_hand(seed)
        for _ in range(25):
            try:
                endings.add(parse_json(dump_json(adjudicate(parse_json(mangled_body(rng, legal)))))["status"])
            except (MalformedJson, InvalidDocument) as refusal:
                endings.add(type(refusal))
    assert endings == {"complete", "in_progress", "stopped", MalformedJson, InvalidDocument}


@pytest.mark.parametrize(
    ("body", "cause"),
    [
        (b"", "nothing to read"),
        (b'{\n  "a": }', "line 2, column 8"),
        (b'{"a": 1, "a": 2}', "'a' is repeated"),
        (b"[NaN]", "NaN"),
        (b"[-Infinity]", "Infinity"),
        (b'{"\\ud800": 1}', "surrogate"),
        (b'["\xed\xa0\x80"]', "UTF-8"),
        (b"[" * 33 + b"]" * 33, "32 levels"),
        (b'["]]]",' * 33 + b"1" + b"]" * 33, "32 levels"),
        (b"[" * 100_000, "32 levels"),
        (b"1" * 5000, "digits"),
        (b"1e99999999999999999999", "exponent"),
    ],
)
def test_what_is_not_json_is_refused_with_the_cause(body, cause):
    with pytest.raises(MalformedJson, match=cause):
        parse_json(body)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "utf-32"])
def test_json_reads_in_every_unicode_encoding(encoding):
    text = "[" * 31 + '["é \\ud83d\\ude00 \\" ' + "[" * 40 + '", 0.10]' + "]" * 31
    value = parse_json(text.encode(encoding))
    for _ in range(31):
        (value,) = value
    assert value == ['é 😀 " ' + "[" * 40, Decimal("0.10")]
