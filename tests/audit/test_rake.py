from random import Random

import pytest

from holdem_referee.audit.rake import windows
from holdem_referee.audit.rake.charges import Charge, Stake
from holdem_referee.audit.rake.checking import check
from holdem_referee.audit.reports import REPORTS
from holdem_referee.money import CENT
from holdem_referee.web.openapi.schemas.audit import AuditReportSchema
from tests.audit.samples import as_read, audit, lines, report_of, run, write


def five_percent(pot, players=6):
    return min(pot // 20, 300 if players > 3 else 100)


def charges(rake=five_percent, hands=600, day="2024-03-01", first=0, table="Larch", drop=lambda pot: 0):
    """Amounts are cents. A third of the hands end before the flop, and are free."""
    rng, made = Random(first), []
    for hand in range(first, first + hands):
        pot, players, flop = int(200 * 1.05 ** rng.uniform(0, 90)), rng.choice([2, 6]), hand % 3 > 0
        taken, dropped = (rake(pot, players), drop(pot)) if flop else (0, 0)
        made.append(Charge(day, hand, table, pot * CENT, taken * CENT, dropped * CENT, players, flop, 1))
    return made


def skimmed(hands, *serials, cents=5):
    return [one._replace(taken=one.taken + cents * CENT) if one.hand in serials else one for one in hands]


def checked(hands, format="888"):
    found = check(sorted(hands), Stake(format, "USD", "no_limit", 100 * CENT, False))
    return [period for period, _ in found], sorted(one.hand for _, over in found for one in over)


@pytest.mark.parametrize(
    ("rake", "terms"),
    [
        (five_percent, "5%, rounded down to 0.01; capped at 1 with 2 players, 3 with 6 players; no flop, no drop."),
        (lambda pot, _: pot // 16, "6.25%, rounded down to 0.01; no cap seen"),
        (lambda pot, _: pot // 18, "5.5556%, rounded down"),
        (lambda pot, _: (pot * 45 + 500) // 1000, "4.5%, rounded half up"),
        (lambda pot, _: round(pot / 20), "5%, rounded half to even"),
        (lambda pot, _: -(-pot // 25), "4%, rounded up"),
        (lambda pot, _: pot // 100 * 5, "5%, rounded down to 0.05"),
        (lambda pot, _: pot // 20 + 50 * (pot >= 4000), "a drop of 0.50 beside the rake"),
        (lambda pot, _: 0, "No rake."),
    ],
)
def test_a_schedule_is_worked_out_and_a_skim_of_five_cents_shows(rake, terms):
    (period,), accused = checked(skimmed(charges(rake), 100, 300))
    assert terms in period.terms
    assert accused == [100, 300]
    assert period.taken - period.due == period.excess == 10 * CENT


def test_ggpoker_rounds_in_its_own_way():
    (period,), _ = checked(charges(lambda pot, _: (pot + 1) // 20), "ggpoker")
    assert period.terms.startswith("5%, rounded down (up from over nine tenths)")


def test_a_stated_drop_may_be_taken_before_the_rake():
    def drop(pot):
        return 70 * (pot >= 1500)

    (period,), accused = checked(charges(lambda pot, _: (pot - drop(pot)) // 20 + drop(pot), drop=drop))
    assert ("a drop of 0.70 before the rake" in period.terms, accused) == (True, [])


def test_a_cent_of_rounding_is_no_finding():
    assert checked(skimmed(charges(), 100, cents=1))[1] == []


@pytest.mark.parametrize("other", [{"day": "2024-03-02"}, {"day": "2019-01-01"}, {"table": "Oak"}])
def test_another_day_or_table_may_have_a_schedule_of_its_own(other):
    dearer = charges(lambda pot, _: pot // 16, hands=200, first=1000, **other)
    periods, accused = checked(skimmed(charges() + dearer, 100, 1100))
    assert (sorted(period.terms[:5] for period in periods), accused) == (["5%, r", "6.25%"], [100, 1100])


@pytest.mark.parametrize("other", [{"day": "2024-03-02", "hands": 1}, {"table": "Oak", "hands": 5}, {"hands": 6}])
def test_a_few_hands_that_may_have_other_terms_are_not_accused(other):
    periods, accused = checked(charges() + charges(lambda pot, _: pot // 10, first=1000, **other))
    assert (periods[-1].schedule, accused) == (None, [])


def test_a_game_that_rakes_only_its_largest_pots_is_not_accused():
    assert checked(charges(lambda pot, _: 100 * (pot > 14_000)))[1] == []


def test_where_no_schedule_fits_nobody_is_accused():
    rng = Random(1)
    (period,), accused = checked(charges(lambda pot, _: rng.randrange(pot // 10)))
    assert (period.terms.startswith("No schedule fits"), accused) == (True, [])


def test_only_a_site_known_for_it_may_charge_some_winners_more():
    hands = [one._replace(pot=2000 * CENT, taken=125 * CENT) if one.hand == 100 else one for one in charges()]
    assert (checked(hands, "pokerstars")[1], checked(hands)[1]) == ([], [100])


def limped(number, skim=0, month=3, percent=5):
    """Ann takes the pot on the flop."""
    bet = 4 + number * 7 % 53
    rake = 2 * bet * percent + skim
    play = [
        ("Ann", "raise", bet),
        ("Bob", "call", None),
        ("Bob", "check", None),
        ("Ann", "bet", 9),
        ("Bob", "fold", None),
    ]
    return {
        "id": f"{month}-{number}",
        "game": {"small_blind": 1, "big_blind": 2, "chip": 0.01, "rake": {"amount": rake / 100}},
        "button": 1,
        "players": [{"name": name, "stack": 200} for name in ("Ann", "Bob")],
        "board": "2c 7d Jh",
        "actions": [{"player": who, "action": word} | ({"amount": to} if to else {}) for who, word, to in play],
        "claimed": {"won": {"Ann": (200 * bet - rake) / 100}},
        "metadata": {"time": f"2024-{month:02}-01T10:00:00Z"},
    }


SKIMMED = lines(*(limped(number, skim=5 * (number == 20)) for number in range(60)))


def test_an_overcharged_hand_is_a_finding_and_the_report_has_the_totals():
    report = audit(SKIMMED)
    (found,), (period,) = report["across_hands"], report["rake"]
    assert (found["kind"], found["hands"][1]["id"]) == ("overcharged", "3-20")
    assert found["message"] == "The house took 3.85 from a pot of 76; the rake that the other hands follow is 3.80."
    assert (period["hands"], period["schedule"]["percent"], period["excess"]) == (60, 5, 0.05)
    assert period["taken"] == pytest.approx(period["due"] + 0.05)
    assert AuditReportSchema().validate(report) == {}


@pytest.mark.parametrize("report", REPORTS)
def test_every_report_states_the_schedule(report):
    assert "5%, rounded down" in as_read(report, report_of(SKIMMED, report=report))


def test_a_houses_own_table_wins():
    report = audit(SKIMMED, rake={"percent": 5})
    assert (report["rake"], report["across_hands"], report["summary"]["mismatched"]) == ([], [], 1)


def test_a_copy_is_charged_once():
    once, twice = audit(SKIMMED), audit(SKIMMED, SKIMMED)
    assert (twice["rake"], twice["across_hands"]) == (once["rake"], once["across_hands"])


def test_windows_lose_no_hand_and_equal_schedules_are_joined(monkeypatch):
    monkeypatch.setattr(windows, "ENOUGH_HANDS", 50)
    monkeypatch.setattr(windows, "MOST_HANDS", 70)
    files = [lines(*(limped(n, month=month, percent=5 + month // 3) for n in range(130))) for month in (3, 1, 2)]
    periods = [(one["last_day"], one["hands"], one["schedule"]["percent"]) for one in audit(*files)["rake"]]
    assert periods == [("2024-02-01", 260, 5), ("2024-03-01", 130, 6)]


def test_the_report_is_the_same_for_any_number_of_jobs(in_empty_folder):
    write("hands.jsonl", lines(*(limped(n, 5 * (n % 500 == 9), month) for month in (1, 2) for n in range(2100))))
    one, two = (run("audit", "hands.jsonl", "--report", "json", "--jobs", jobs).stdout for jobs in (1, 2))
    assert (one == two, one.count('"kind":"overcharged"')) == (True, 10)
