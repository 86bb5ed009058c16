"""On every text site, what belongs to no hand is reported by itself, or passed over if it has no play."""

import pytest

from tests.histories.reading import audit, clean, edited, example, excerpts, only, outcomes, refusal
from tests.histories.site_examples import hand_of

SITES = ["pokerstars", "ggpoker", "partypoker", "888", "winamax", "wpn", "ignition"]
HANDS = [(site, index) for site in SITES for index in range(len(excerpts(example(site))))]
SUMMARIES = [
    "PokerStars Tournament #12, No Limit Hold'em\nBuy-In: $1\n  1: folds (Peru), $5\n",
    "Tournament #12, Evening Turbo $8, Hold'em No Limit\nBuy-in: $8\n1st : Hero, $20\n",
    "Winamax Poker - Tournament summary : Le Soir(7)\nBuy-In : 1€ + 0€\nYou won 5€\n",
    "***** Cassava Tournament Summary *****\nTournament ID: 12\nBuy-In: $1 + $0.10\n",
]


def lines_of(site, index):
    """Without the lines that only announce the next hand."""
    lines = hand_of(site, index).splitlines(keepends=True)
    return [line for line in lines if line.strip() and not line.startswith(("#Game No", "Game #"))]


@pytest.mark.parametrize(("site", "index"), HANDS)
@pytest.mark.parametrize("gap", ["", "\n\n"])
def test_a_hand_that_lost_its_first_lines_spoils_no_other(site, index, gap):
    lines = lines_of(site, index)
    whole = "".join(lines) + gap
    for lost in range(1, len(lines) // 2):
        rest = "".join(lines[lost:]) + gap
        assert outcomes(rest + whole + rest + whole) == ["unreadable", "clean", "unreadable", "clean"], lost


@pytest.mark.parametrize("site", SITES)
def test_a_damaged_header_goes_with_its_own_hand(site):
    whole = "".join(lines_of(site, 0))
    first, second = audit(whole + "\n" + whole.replace("a", "@", 2).replace("Hand", "H@nd", 1))
    assert (first.outcome, second.outcome, second.record.line) == ("clean", "unreadable", whole.count("\n") + 2)
    assert "belongs to no hand" in second.error


@pytest.mark.parametrize("site", SITES)
def test_a_title_or_a_mail_header_is_passed_over(site):
    clean("From: a@example.com\nSubject: Bob calls $5\n\nMy best calls of 2026\n\n" + hand_of(site, 0))


@pytest.mark.parametrize("summary", SUMMARIES)
def test_a_tournament_summary_is_known_alone_and_among_hands(summary):
    assert "a tournament summary" in refusal(summary)
    for site in SITES:
        assert outcomes((summary + "\n" + "".join(lines_of(site, 0)) + "\n") * 2) == ["clean", "clean"], site


@pytest.mark.parametrize("site", SITES)
def test_terminal_colours_change_nothing(site):
    text = hand_of(site, 0)
    coloured = "".join(f"\x1b[1;32m{line}\x1b[0m\n" for line in text.splitlines())
    assert [hand.document["players"] for hand in audit(coloured * 2)] == [clean(text).document["players"]] * 2


@pytest.mark.parametrize("site", ["pokerstars", "winamax"])
def test_cards_behind_other_noise_are_not_lost_in_silence(site):
    assert only(hand_of(site, 0, "Dealt to", "\x1bxDealt to")).outcome == "unreadable"


def test_chat_starts_neither_a_result_nor_a_hand():
    text = hand_of("partypoker", 0, "Dev folds", "Dev folds\nCleo: Anna wins 500 chips")
    clean(edited(text, "Game #", "Cleo: Dev folds\nGame #"))
