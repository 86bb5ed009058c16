"""Every scenario, run by pytest-bdd through the HTTP API. Rule ids are markers, so `-m pot.side` picks a rule's."""

from pytest_bdd import given, scenario, scenarios, then

from holdem_referee.scenarios.library import FEATURES

scenarios(str(FEATURES), "everyday")


@given("the button's stack is counted", target_fixture="counted")
def count_the_stack(play):
    return play.hand["players"][0]["stack"]


@then("the count was 50")
def check_the_count(counted):
    assert counted == 50


@scenario("own-steps.feature", "A team's own step finds the set-up done")
def test_own_steps():
    pass
