"""The service is an ordinary Flask app: it takes hooks and signals, and runs under a prefix and on other servers."""

import json
import re
import shutil
import sys
import sysconfig
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from urllib.parse import urljoin

import pytest
import requests
from flask import got_request_exception, request, request_started

import holdem_referee
from holdem_referee.web import create_app
from holdem_referee.web.config import Config
from holdem_referee.web.routes import hands
from tests.audit.samples import many_phh
from tests.support.load import HAND
from tests.support.server import Daemon, free_port

FACTORY = "holdem_referee.web:create_app()"
PATH_VALUES = {"id": "raise.minimum", "name": "swagger-ui.css", "filename": "logo.svg"}


def test_hooks_and_signals_fire_on_every_route():
    app, seen = create_app(Config()), []

    def note(kind):
        return lambda *arguments: seen.append((kind, request.endpoint))

    for name in app.blueprints:
        app.before_request_funcs.setdefault(name, []).append(note("blueprint hook"))
    app.teardown_request(note("teardown"))
    with request_started.connected_to(note("signal"), app):
        for rule in app.url_map.iter_rules():
            seen.clear()
            _, path = rule.build({name: PATH_VALUES[name] for name in rule.arguments})
            app.test_client().open(path, method="POST" if "POST" in rule.methods else "GET", data=HAND).close()
            assert seen == [(kind, rule.endpoint) for kind in ("signal", "blueprint hook", "teardown")]


def test_error_reporting_hears_of_our_faults_and_not_of_a_clients(client, monkeypatch):
    heard = []
    monkeypatch.setattr(hands, "rank", lambda document: 1 / 0)
    with got_request_exception.connected_to(lambda app, exception: heard.append(type(exception)), client.application):
        statuses = [client.post(f"/v1/{route}", data=b"{}").status_code for route in ("rankings", "adjudications")]
    assert (statuses, heard) == ([500, 422], [ZeroDivisionError])


@pytest.mark.parametrize("page", ["/docs", "/docs/"])
def test_the_docs_stay_under_a_prefix_that_a_proxy_strips(client, page):
    links = re.findall(r'(?:href|src)="(.+?)"', client.get(page).text)
    paths = [urljoin(f"/poker{page}", link) for link in links]
    assert len(paths) == 4
    assert all(
        path.startswith("/poker/") and client.get(path.removeprefix("/poker")).status_code == 200 for path in paths
    )


@pytest.mark.parametrize(("proxies", "address"), [(0, "127.0.0.1"), (1, "192.0.2.2"), (2, "192.0.2.1")])
def test_only_trusted_proxies_name_the_client_and_the_prefix(capfd, proxies, address):
    headers = {"X-Forwarded-For": "192.0.2.0, 192.0.2.1, 192.0.2.2", "X-Forwarded-Prefix": "/poker"}
    document = create_app(Config(trusted_proxies=proxies)).test_client().get("/openapi.json", headers=headers).json
    assert (document.get("servers") == [{"url": "/poker"}]) == bool(proxies)
    assert json.loads(capfd.readouterr().err)["client"] == address


def gunicorn(address):
    return [sys.executable, "-m", "gunicorn", "--preload", "-w", 2, "-b", address, "--no-control-socket", FACTORY]


def uwsgi(address):
    """Debian's, which has a Python of its own and borrows our packages."""
    if not (program := shutil.which(f"uwsgi_python{sys.version_info.major}{sys.version_info.minor}")):
        pytest.skip("uWSGI is not installed for this version of Python")
    paths = [
        f"--pythonpath={path}" for path in (sysconfig.get_path("purelib"), Path(holdem_referee.__path__[0]).parent)
    ]
    return [program, "--http-socket", address, "--master", "--processes", 2, "--need-app", *paths, "--module", FACTORY]


@pytest.mark.parametrize("command", [gunicorn, uwsgi])
def test_another_server_audits_a_large_file_and_counts_every_request(command, tmp_path):
    port = free_port()
    with Daemon(command(f"127.0.0.1:{port}"), port, {"PROMETHEUS_MULTIPROC_DIR": str(tmp_path)}) as server:
        assert requests.post(f"{server.url}/v1/audits", many_phh(400)).json()["summary"]["hands"] == 400
        with ThreadPoolExecutor(4) as pool:
            list(pool.map(lambda _: requests.post(f"{server.url}/v1/adjudications", HAND), range(60)))
        assert 'route="/v1/adjudications",status="200"} 60.0' in requests.get(f"{server.url}/metrics").text
