from decimal import Decimal

import pytest

from holdem_referee.histories.localised import cards, money, spelling_of
from holdem_referee.histories.records import UnreadableHandError


@pytest.mark.parametrize(
    ("text", "value"),
    [
        ("25", "25"),
        ("$1,234.50", "1234.5"),
        ("1.234,50 €", "1234.5"),
        ("1 001,24€", "1001.24"),
        ("1\xa0123\xa0698", "1123698"),
        ("1.183.764 $", "1183764"),
        ("1'250.5", "1250.5"),
        ("₹1,23,456", "123456"),
        ("1.500", "1500"),
        ("1,500", "1500"),
        ("0,05€", "0.05"),
        ("0.125", "0.125"),
        ("2500.125", "2500.125"),
        ("2500.00", "2500"),
        ("RSD16", "16"),
    ],
)
def test_amounts(text, value):
    assert money(text) == Decimal(value) * 10**8


@pytest.mark.parametrize("text", ["", "$", "-5", "1,2,3", "1e9", "9" * 40, "٣"])
def test_what_is_no_amount(text):
    with pytest.raises(UnreadableHandError, match="amount"):
        money(text)


@pytest.mark.parametrize(
    ("text", "read"),
    [
        ("Ah, 10d", "Ah Td"),
        ("[Ah] [Td]", "Ah Td"),
        ("A♥ 10♦", "Ah Td"),
        ("HA D10 X", "Ah Td ??"),
        ("8Pik, QHerz, DKaro, BKreuz", "8s Qh Qd Jc"),
        ("\u0422c, \u0414h, \u0412s, \u041ad, Ts", "Ac Qh Js Kd Ts"),
        ("Òc, Äh, Âs, Êd", "Ac Qh Js Kd"),
        ("Hs, Vd, Bc", "Ks Qd Jc"),
        ("Kns, Dh, Ec", "Js Qh Ac"),
        ("De, Ac, 5o, 2p", "Ts Ah 5d 2c"),
        ("Dt, Ac, 5d, 2p", "Tc Ah 5d 2s"),
    ],
)
def test_cards(text, read):
    assert cards(text, spelling_of([text])) == read.split()


def test_a_rank_that_two_languages_differ_on_is_unknown():
    assert cards("Dd, 5d", spelling_of(["Dd, 5d"])) == ["??", "5d"]


def test_the_language_may_change_between_lists_but_not_within_one():
    assert cards("QHerz Qs", spelling_of(["QHerz", "Qs, 7d"])) == ["Qh", "Qs"]
    assert cards("2c 7p", spelling_of(["7p, Dt", "2c, Qs"])) == ["??", "7s"]
    with pytest.raises(UnreadableHandError, match="'7p' is not a card"):
        cards("7p", spelling_of(["Qs, 7p"]))


def test_what_is_no_card():
    with pytest.raises(UnreadableHandError, match="'1x' is not a card"):
        cards("Ah 1x", spelling_of(["Ah 1x"]))
