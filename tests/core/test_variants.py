from collections import Counter
from itertools import combinations
from random import Random

import pytest

from holdem_referee.cards.best_five import category
from holdem_referee.cards.notation import DECK
from holdem_referee.cards.ranking import strength
from holdem_referee.cards.variants import variant_named
from tests.core.pokerkit_showdowns import GAMES, differences

OMAHA, HI_LO, SHORT = variant_named("omaha"), variant_named("omaha_hi_lo"), variant_named("short_deck")
TRIPS_FIRST = variant_named("short_deck", None, True)
# Small decks make the rare hands common: quads and full houses, flushes and straight flushes, lows.
DECKS = [DECK, DECK[:12] + DECK[-4:], [card for card in DECK if card[1] in "hs" and card[0] in "A2345678"]]


@pytest.mark.parametrize("game", GAMES)
def test_showdowns_agree_with_pokerkit(game):
    assert differences(game, 40 if GAMES[game][0].two_must_play else 200) == []


def test_all_short_deck_hands_fall_into_the_known_counts_in_order():
    classes = Counter(SHORT.strength(list(five), []) for five in combinations(SHORT.deck, 5))
    counts = Counter()
    for one in sorted(classes, reverse=True):
        counts[category(one)] += classes[one]
    assert list(counts.items()) == [
        ("straight_flush", 24),
        ("four_of_a_kind", 288),
        ("flush", 480),
        ("full_house", 1728),
        ("straight", 6120),
        ("three_of_a_kind", 16128),
        ("two_pair", 36288),
        ("pair", 193536),
        ("high_card", 122400),
    ]


@pytest.mark.parametrize("variant", [SHORT, TRIPS_FIRST])
def test_a_short_deck_hand_is_the_best_of_its_fives(variant):
    rng = Random(1)
    for deck in (variant.deck, [card for card in variant.deck if card[0] in "A6789"]) * 400:
        cards = rng.sample(deck, 7)
        own = variant.strength(cards[:2], cards[2:])
        five = variant.best_five(own, cards[:2], cards[2:])
        assert own == max(variant.strength(list(one), []) for one in combinations(cards, 5))
        assert set(five) <= set(cards)
        assert variant.strength(five, []) == own


@pytest.mark.parametrize("deck", DECKS)
def test_an_omaha_hand_is_the_best_of_two_hole_cards_and_three_of_the_board(deck):
    rng = Random(2)
    for _ in range(400):
        count = rng.randint(4, 6)
        cards = rng.sample(deck, count + rng.randint(3, 5))
        hole, board = cards[:count], cards[count:]
        fives = [two + three for two in combinations(hole, 2) for three in combinations(board, 3)]
        high, low = HI_LO.strength(hole, board), HI_LO.low(hole, board)
        five = HI_LO.best_five(high, hole, board)
        assert high == max(map(strength, fives)) == strength(five)
        assert set(five) in map(set, fives)
        lows = [ranks for one in fives if len(ranks := low_ranks(one)) == 5]
        assert bool(low) == bool(lows)
        if low:
            five = HI_LO.low_five(low, hole, board)
            assert low_ranks(five) == min(lows)
            assert set(five) in map(set, fives)


def low_ranks(cards):
    return sorted({"A2345678".find(card[0]) for card in cards} - {-1}, reverse=True)


@pytest.mark.parametrize(
    ("variant", "hole", "board", "five", "description"),
    [
        (OMAHA, "Td 6c 2d Kh", "5c 6d 7h 8s 9c", "Td 9c 8s 7h 6c", "Straight, ten high, using Td and 6c"),
        (
            OMAHA,
            "3c 3d 5h 6h",
            "8c 8d 8h Ks 2c",
            "8c 8d 8h 3c 3d",
            "Full house, eights full of threes, using 3c and 3d",
        ),
        (
            OMAHA,
            "Jh 3c 4d 5s",
            "Ah Kh Qh 7h 9c",
            "Ah Kh Qh Jh 5s",
            "High card, ace, king-queen-jack-five kickers, using Jh and 5s",
        ),
        (SHORT, "Ac 9d", "6c 7d 8h Ks Qd", "9d 8h 7d 6c Ac", "Straight, nine high"),
        (SHORT, "Ah 9h", "6h 7h 8h Ts Qd", "9h 8h 7h 6h Ah", "Straight flush, nine high"),
        (SHORT, "9c 9d", "6c 7d 8h 9s Td", "Td 9s 8h 7d 6c", "Straight, ten high"),
        (TRIPS_FIRST, "9c 9d", "6c 7d 8h 9s Td", "9s 9c 9d Td 8h", "Three of a kind, nines, ten-eight kickers"),
    ],
)
def test_a_hand_is_named_with_the_cards_that_play(variant, hole, board, five, description):
    hole, board = hole.split(), board.split()
    own = variant.strength(hole, board)
    assert variant.best_five(own, hole, board) == five.split()
    assert variant.description(own, hole, five.split()) == description


def test_a_counterfeited_low_is_named_with_the_cards_that_play():
    hole, board = ["Ac", "2d", "6s", "Kh"], ["2c", "4d", "7h", "Ks", "Kd"]
    low = HI_LO.low(hole, board)
    assert HI_LO.low_description(low, hole, HI_LO.low_five(low, hole, board)) == "7-6-4-2-A low, using 6s and Ac"
    assert not OMAHA.low(hole, board)
