import pytest

ROUTE = "/v1/conformance/cases"


def matches(expected, actual):
    if isinstance(expected, dict):
        return all(matches(value, actual[key]) for key, value in expected.items())
    if isinstance(expected, list):
        return len(expected) == len(actual) and all(map(matches, expected, actual))
    return expected == actual


def test_each_case_gets_the_ruling_that_it_expects(client):
    cases = client.get(f"{ROUTE}?seed=3&count=60").json["cases"]
    assert len({case["name"] for case in cases}) == 60
    assert [case["expect"]["legal"] for case in cases] == [True, False] * 30
    for case in cases:
        assert matches(case["expect"], client.post("/v1/adjudications", json=case["hand"]).json), case["name"]


def test_the_same_query_gives_the_same_cases(client):
    first, again, other = (client.get(f"{ROUTE}?count=10&seed={seed}").data for seed in (5, 5, 6))
    assert first == again != other


def test_the_query_narrows_the_cases(client):
    cases = client.get(f"{ROUTE}?count=20&rule=raise.minimum&betting=pot_limit&profile=online").json["cases"]
    told = {(case["rules"][0], case["hand"]["game"]["betting"], case["hand"]["rules"]["profile"]) for case in cases}
    assert told == {("raise.minimum", "pot_limit", "online")}


@pytest.mark.parametrize(
    ("query", "games"),
    [("", {None}), ("rule=pot.side", {None}), ("variant=omaha", {"omaha"}), ("rule=hand.low", {"omaha_hi_lo"})],
)
def test_another_game_comes_only_when_it_is_asked_for(client, query, games):
    cases = client.get(f"{ROUTE}?count=30&{query}").json["cases"]
    assert {case["hand"]["game"].get("variant") for case in cases} == games
    assert not any(case["hand"]["game"].keys() & {"button_blind", "double_board"} for case in cases)


def test_a_query_that_no_hand_suits_gives_none(client):
    assert client.get(f"{ROUTE}?rule=limit.cap&betting=no_limit").json == {"cases": []}


@pytest.mark.parametrize("query", ["count=0", "count=1001", "seed=x", "rule=raise", "profile=x", "betting=x", "sed=1"])
def test_a_bad_query_names_its_parameter(client, query):
    response = client.get(f"{ROUTE}?{query}")
    assert response.status_code == 400
    assert query.partition("=")[0] in response.json["detail"]
