"""The checks across hands, where a table plays other games than hold'em."""

import pytest

from tests.audit.samples import audit, lines
from tests.audit.test_across_hands import NAMES, findings, walk
from tests.histories.reading import edited
from tests.histories.test_other_games import OMAHA

STACKS = dict.fromkeys(range(1, 5), 100)


def button_blind_walk(number, button):
    document = walk(number, button, STACKS)[0]
    folders = sorted(set(STACKS) - {button}, key=lambda seat: (seat < button, seat))
    return document | {
        "game": {"variant": "short_deck", "big_blind": 2, "button_blind": True},
        "actions": [{"player": NAMES[seat - 1], "action": "fold"} for seat in folders],
        "claimed": {"won": {}},
    }


@pytest.mark.parametrize(("button", "found"), [(2, []), (1, [("button", None)]), (3, [("button", None)])])
def test_a_button_blind_moves_with_the_button(button, found):
    assert findings(lines(button_blind_walk(0, 1), button_blind_walk(1, button))) == found


def test_each_game_has_its_own_rake():
    five = edited(OMAHA, "#7001:  Omaha", "#7002:  5 Card Omaha", "9d]", "9d 4d]", "6s]", "6s 4s]")
    rake = audit(OMAHA, five)["rake"]
    assert sorted((one["variant"], one["hole_cards"], one["hands"]) for one in rake) == [
        ("omaha", 4, 1),
        ("omaha", 5, 1),
    ]


def test_two_omaha_hands_and_a_board_do_not_come_twice_by_chance():
    again = edited(OMAHA, "#7001", "#7002", "Marigold", "Aster")
    assert findings(OMAHA, again) == [("repeated_deal", None)]
