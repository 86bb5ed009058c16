import pytest

from holdem_referee.conformance.gherkin import referees


def pytest_configure(config):
    # A conftest below the root may not use `pytest_plugins`.
    config.pluginmanager.import_plugin("holdem_referee.conformance.gherkin.plugin")


@pytest.fixture
def referee(client):
    def post(path, body):
        response = client.post(path, data=body, content_type="application/json")
        return response.status_code, response.data

    return referees.over_http(post)
