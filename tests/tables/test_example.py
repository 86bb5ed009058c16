import json
from pathlib import Path
from random import Random

import pytest

from examples import run_table
from holdem_referee.rules.profiles import GENERAL_PROFILES
from tests.tables.long_run import in_process, run


@pytest.mark.parametrize("profile", GENERAL_PROFILES)
def test_a_table_with_comings_and_goings_breaks_no_rule_and_audits_clean(profile):
    seen = run(profile, 120)
    assert min(seen["joins"], seen["busts"], seen["with posts"]) > 5
    assert bool(seen["straddles"]) == GENERAL_PROFILES[profile].allow_straddle
    assert bool(seen["run twice"]) == GENERAL_PROFILES[profile].allow_run_twice


def test_over_http_it_plays_the_same_hands_and_names_a_winner(server_url, capsys):
    run_table.main(server_url, "online", "20", "7")
    printed = capsys.readouterr()
    expected = [hand for hand, _ in run_table.cash_game(in_process, Random("7"), "online", 20)]
    assert [json.loads(line) for line in printed.out.splitlines()[:20]] == expected
    assert printed.err.startswith("1. Player")


def test_it_is_under_150_lines():
    assert len(Path(run_table.__file__).read_text().splitlines()) < 150
