"""The checks across hands, where a table plays other games than hold'em."""

import pytest

from tests.audit.samples import audit, lines, run, write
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


@pytest.mark.parametrize(("variant", "status"), [("omaha", 0), ("holdem", 1)])
def test_a_row_of_the_rake_table_may_be_for_one_game(variant, status):
    house = write("house.toml", f"[[rake]]\nvariant = '{variant}'\npercent = 5\n\n[[rake]]\npercent = 3\n")
    assert run("audit", "-", "--house", house, input=OMAHA).exit_code == status


@pytest.mark.parametrize(("rejoin", "found"), [(True, []), (False, [("button", None)])])
def test_pokernow_draws_for_the_button_when_all_join_a_stopped_game_anew(rejoin, found):
    def entries(number, stacks):
        return [
            f'-- starting hand #{number}  (Pot Limit Omaha Hi) (dealer: "A @ a") --',
            'Player stacks: #1 "A @ a" (50) | #2 "B @ b" ({}) | #3 "C @ c" ({})'.format(*stacks),
            *('"B @ b" posts a small blind of 1', '"C @ c" posts a big blind of 2', '"A @ a" folds', '"B @ b" folds'),
            *('Uncalled bet of 1 returned to "C @ c"', '"C @ c" collected 2 from pot', f"-- ending hand #{number} --"),
        ]

    joins = [f'The player "{name} @ {name.lower()}" joined the game with a stack of 50.' for name in "ABC" * rejoin]
    rows = [row.replace('"', '""') for row in entries(1, (50, 50)) + joins + entries(2, (49, 51))]
    log = "".join(f'"{row}",2026-01-02T03:04:05.000Z,{99 - n}\n' for n, row in enumerate(rows[::-1]))
    assert findings("entry,at,order\n" + log) == found
