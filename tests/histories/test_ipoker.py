"""iPoker's XML."""

import re

import pytest

from tests.histories.reading import audit, clean, example, only, outcomes, refusal

SESSION = example("ipoker")
FIRST = SESSION[: SESSION.index("</game>")] + "</game></session>"
OLD_CLIENT = FIRST.replace("<client_version>24.1.1.5</client_version>", "")


def test_actions_are_taken_in_the_order_of_their_numbers():
    assert [action["action"] for action in clean(FIRST).document["actions"]][-3:] == ["check", "bet", "fold"]


def test_the_client_says_whether_a_win_holds_the_uncalled_bet():
    with_uncalled = OLD_CLIENT.replace("€6.18", "€10.18")
    assert clean(FIRST).won == clean(with_uncalled).won == {"Ann": 6.18}
    assert "uncalled-in-payout" in clean(with_uncalled).habits
    assert outcomes(OLD_CLIENT + FIRST.replace("€6.18", "€10.18")) == ["mismatched", "mismatched"]


@pytest.mark.parametrize(("win", "outcome"), [("5.84", "clean"), ("5.83", "mismatched"), ("6.51", "mismatched")])
def test_the_rake_is_at_most_a_tenth_and_a_cent(win, outcome):
    assert only(FIRST.replace("6.18", win)).outcome == outcome


def test_a_tournament_has_no_rake():
    tournament = FIRST.replace("<mode>", "<tournamentcode>77</tournamentcode><mode>")
    assert only(tournament).outcome == "mismatched"
    assert clean(tournament.replace("6.18", "6.50")).record.tournament.id == "77"


@pytest.mark.parametrize("spelling", [r"\1,\2€", r"\1,\2 €", r"RSD\1.\2"])
def test_amounts_in_the_users_language(spelling):
    assert clean(re.sub(r"€(\d+)\.(\d+)", spelling, FIRST)).won == {"Ann": 6.18}


@pytest.mark.parametrize("game", ["Holdem SL", "Holdem \u0411\u041b", "HOLDEM NL"])
def test_the_game_in_the_users_language(game):
    assert clean(FIRST.replace("Holdem NL", game)).document["game"]["betting"] == "no_limit"


@pytest.mark.parametrize("date", ["2026/03/14 20:00:05", "14-Mar-2026 20:00:05", "14/03/2026 20:00:05"])
def test_each_spelling_of_a_date(date):
    assert clean(FIRST.replace("2026-03-14 20:00:05", date)).record.time == "2026-03-14T20:00:05"


def test_a_session_of_another_game_spoils_no_other():
    assert outcomes(FIRST.replace("Holdem NL", "7 Card Stud L") + SESSION) == ["unsupported", "clean", "clean"]


def test_a_file_on_one_line_with_a_bare_ampersand():
    hands = audit(SESSION.replace("\n", "").replace("Marlow", "Sit & Go"))
    assert [(hand.outcome, hand.record.table) for hand in hands] == [("clean", "Sit & Go, 510000001")] * 2


def test_a_game_with_no_dealer_has_a_dead_button():
    assert "dead-button-seat" in clean(FIRST.replace('dealer="1"', 'dealer="0"')).habits


def test_a_game_that_lacks_only_its_closing_tag_is_whole():
    assert clean(FIRST.removesuffix("</game></session>")).won == {"Ann": 6.18}


def test_a_showdown_with_no_cards_cannot_be_checked():
    assert outcomes(re.sub(r">(DA DK|H10 C10)<", ">X X<", SESSION)) == ["clean", "incomplete"]


def test_a_total_bet_that_the_actions_do_not_add_up_to():
    assert "'Cy' is said to bet 9" in only(FIRST.replace('bet="€3"', 'bet="€9"')).error


def test_entities_are_refused():
    assert "entities" in refusal(FIRST.replace("<session", '<!DOCTYPE s [<!ENTITY a "b">]>\n<session', 1))


def test_deep_nesting_is_refused():
    assert "nested" in only(FIRST.replace("<players>", "<a>" * 5000 + "</a>" * 5000 + "<players>")).error


@pytest.mark.parametrize("saved_as", ["cp1251", "utf-8"])
def test_the_declared_encoding_counts_unless_the_text_is_utf_8(saved_as):
    text = FIRST.replace('"utf-8"', '"windows-1251"').replace("Holdem NL", "Holdem \u0411\u041b")
    assert clean(text.replace("Ann", "\u042f\u043d").encode(saved_as)).won == {"\u042f\u043d": 6.18}


def test_a_first_game_that_lost_its_tag_is_reported():
    assert outcomes(re.sub("<game [^>]*>", "", SESSION, count=1))[:2] == ["unreadable", "clean"]


@pytest.mark.parametrize("bet", ["€6", "€8"])
def test_a_total_that_no_habit_explains_is_unreadable(bet):
    assert only(FIRST.replace('bet="€7"', f'bet="{bet}"')).outcome == "unreadable"
