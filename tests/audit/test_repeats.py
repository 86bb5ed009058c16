import pytest

from holdem_referee.audit.reports import REPORTS
from tests.audit.samples import audit, hand, lines, report_of, stars

CARDS = ("As Qs", "4d 8c", "Kd Kh")


def kinds(*files):
    return [found["kind"] for found in audit(*files)["across_hands"]]


def seen_by(name, cards, **fields):
    return stars(**fields).replace("*** HOLE CARDS ***\n", f"*** HOLE CARDS ***\nDealt to {name} [{cards}]\n")


def test_two_downloads_of_a_game_are_no_finding_and_are_owed_once():
    files = seen_by("Ann", "As Qs", won="19.38"), seen_by("Bob", "4d 8c", won="19.38")
    report = audit(*files)
    assert (report["across_hands"], report["copies"]) == ([], 1)
    assert [(one["amount"], len(one["hands"])) for one in report["owed"]] == [(0.1, 1)]
    assert all(report_of(*files, report=name) for name in REPORTS)


@pytest.mark.parametrize(
    "other",
    [
        seen_by("Ann", "As Ks"),
        stars(won="19.38", rake="1.12"),
        stars().replace("Jh", "Th"),
        stars().replace("Bob", "Di"),
        stars().replace("Bob ($100", "Bob ($90"),
        stars().replace("$5", "$6"),
        stars() + stars(),
    ],
)
def test_copies_that_disagree_or_share_a_file_are_a_repeated_id(other):
    assert kinds(seen_by("Ann", "As Qs"), other) == ["repeated_id"]


def test_a_copy_with_another_clock_does_not_stand_between_two_hands():
    assert kinds(stars(500), stars(500, minute=2)) == []
    moved = stars(501, minute=1)
    assert kinds(stars(500) + moved, stars(500, minute=2) + stars(501, minute=3)) == kinds(stars(500) + moved)


def dealt(id, known=3, **fields):
    names = ("Ann", "Bob", "Cy")
    players = [
        {"name": name, "stack": 200} | ({"cards": CARDS[n]} if n < known else {}) for n, name in enumerate(names)
    ]
    actions = [{"player": name, "action": "all_in"} for name in names]
    return hand(id=id, players=players, actions=actions, board="Js 7s 2d 3c 9h", **fields)


@pytest.mark.parametrize(("known", "times", "found"), [(3, 2, True), (2, 2, False), (2, 3, True), (1, 5, False)])
def test_a_deal_repeats_only_where_chance_cannot_explain_it(known, times, found):
    assert kinds(lines(*(dealt(id, known) for id in range(times)))) == ["repeated_deal"] * found


def test_copies_of_one_hand_are_not_a_repeated_deal():
    assert kinds(lines(dealt(1), dealt(1))) == ["repeated_id"]
    assert kinds(lines(dealt(1)), lines(dealt(1))) == []
    assert kinds(lines(dealt(None)), lines(dealt(None))) == []
    when = {"table": "Larch", "time": "2024-03-01T10:00:00Z"}
    assert "repeated_deal" not in kinds(lines(dealt(1, metadata=when)), lines(dealt(77, metadata=when)))
