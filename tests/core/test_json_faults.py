"""The bracket, quote or comma at fault in text that is not JSON."""

import json

import pytest

from holdem_referee.documents.json_faults import find_fault

HAND = """{
  "game": {"small_blind": 1, "big_blind": 2},
  "button": "Ann",
  "players": [
    {"name": "Ann", "stack": 200},
    {"name": "Bob", "stack": 200, "cards": ["As", "Kd"]}
  ],
  "actions": [{"player": "Ann", "action": "call"}, {"player": "Bob", "action": "check"}]
}"""
SPREAD = json.dumps(json.loads(HAND), indent=2)


@pytest.mark.parametrize(
    ("sound", "damaged", "cause", "line", "column"),
    [
        ("2},", "2,", "the bracket { is never closed", 2, 11),
        ("200},", "200,", "the bracket { is never closed", 5, 5),
        ('"Kd"]', '"Kd"', "the bracket [ is never closed", 6, 44),
        ("\n  ],", ",", "the bracket [ is never closed", 4, 14),
        ('"call"}', '"call"', "the bracket { is never closed", 8, 15),
        ("]\n}", "]", "the bracket {, or one inside it, is never closed", 1, 1),
        ("2},", "2}},", "the bracket } has no { to close", 2, 45),
        ('"Kd"]', '"Kd"]]', "the bracket ] has no [ to close", 6, 56),
        ('{"small', '"small', "the bracket { is missing", 2, 11),
        ('"button"', "'button'", "the quote ' is a single one", 3, 3),
        ('"Ann",\n', "\u201cAnn\u201d,\n", "the quote \u201c is a curly one", 3, 13),
        ('"Ann",\n', '"Ann\u201d,\n', "the quote \u201d is a curly one", 3, 17),
        ('"Ann", "stack"', '"Ann\u201d, "stack"', "the quote \u201d is a curly one", 5, 18),
        ('"Ann",\n', '"Ann,\n', 'the quote " is never closed', 3, 13),
        ('"name": "Ann"', '"name: "Ann"', 'the quote " is never closed', 5, 6),
        ('"name": "Ann"', '"name": Ann"', 'the quote " is missing before Ann', 5, 14),
        ('"button"', "button", "the word button needs double quotes", 3, 3),
        ('"Ann",\n', '"Ann"\n', "a comma is missing", 3, 17),
        ("200},", "200,},", "there is a comma too many", 5, 33),
        ('"button":', '"button"', "a colon is missing", 3, 12),
        (": 1,", ": .5,", ".5 is not a number", 2, 27),
        (": 1,", ": ,", "a value is missing", 2, 27),
        ('"Ann",\n', '"Ann", // dealer\n', "JSON has no comments", 3, 20),
        ('"button": ', '"button":\xa0', "the character '\\xa0' does not belong", 3, 12),
    ],
)
def test_the_cause_is_named_where_it_is(sound, damaged, cause, line, column):
    fault = find_fault(HAND.replace(sound, damaged, 1))
    assert (fault.cause[: len(cause)], fault.line, fault.column) == (cause, line, column)


@pytest.mark.parametrize("text", [HAND, SPREAD], ids=["compact", "spread"])
def test_any_closing_bracket_that_is_left_out_leads_to_its_opener(text):
    opened = []
    for place, character in enumerate(text):
        if character in "{[":
            opened.append(place)
        elif character in "}]":
            lines = text[: opened.pop() + 1].split("\n")
            assert find_fault(text[:place] + text[place + 1 :])[1:] == (len(lines), len(lines[-1]))


def test_any_quote_that_is_left_out_is_found_on_its_line():
    for place in (place for place, character in enumerate(HAND) if character == '"'):
        fault = find_fault(HAND[:place] + HAND[place + 1 :])
        assert ("quote" in fault.cause, fault.line) == (True, 1 + HAND[:place].count("\n")), (place, fault)


def test_a_text_that_is_cut_short_anywhere_has_a_fault():
    assert all(find_fault(HAND[:end]) for end in range(1, len(HAND)))
    assert find_fault(HAND) is None
