"""Starting and stopping the real server."""

import contextlib
import os
import select
import signal
import socket
import subprocess
from pathlib import Path

import pytest
import requests
from click.testing import CliRunner

from holdem_referee.cli.serve import command as serve
from holdem_referee.web.server import launch
from tests.support.load import ADJUDICATION, HAND, connect, post, receive, stalled
from tests.support.server import COMMAND, referee, wait_until

# With these, whatever waits for a stalled client outlasts the test.
PATIENT = {"HOLDEM_CLIENT_TIMEOUT": "600", "HOLDEM_SHUTDOWN_TIMEOUT": "600"}


def failure_to_start(*arguments, **env):
    result = CliRunner().invoke(serve, arguments, env=env)
    assert result.exit_code == 2
    return result.stderr


def is_refused(port):
    try:
        connect(port).close()
    except ConnectionError as error:
        return isinstance(error, ConnectionRefusedError)
    return False


def test_a_bad_setting_is_named():
    assert "HOLDEM_MAX_HAND_BYTES" in failure_to_start(HOLDEM_MAX_HAND_BYTES="lots")
    assert "--workers" in failure_to_start("--workers", "none")
    assert "HOLDEM_BIND must be" in failure_to_start(HOLDEM_BIND="8000")
    assert "must be HOST:PORT" in failure_to_start("--bind", "localhost:99999")


def test_a_bad_limit_on_documents_is_named():
    env = os.environ | {"HOLDEM_MAX_ACTIONS": "lots"}
    result = subprocess.run([*COMMAND, "serve", "--bind", "127.0.0.1:0"], env=env, capture_output=True, timeout=60)
    assert result.returncode == 2
    assert b"HOLDEM_MAX_ACTIONS" in result.stderr
    assert b"Traceback" not in result.stderr


def test_a_port_in_use_is_named(monkeypatch):
    monkeypatch.setattr(launch, "PORT_WAIT_SECONDS", 0)
    with socket.create_server(("127.0.0.1", 0)) as taken:
        address = f"127.0.0.1:{taken.getsockname()[1]}"
        assert f"Cannot listen on {address}: Address already in use" in failure_to_start("--bind", address)


def test_sigterm_refuses_new_clients_finishes_its_requests_and_leaves_nothing_behind():
    sent = [ADJUDICATION, post("/v1/adjudications", HAND.ljust(100_000))]
    with referee(workers=1, env=PATIENT) as server, contextlib.ExitStack() as stack:
        connections = [stack.enter_context(connect(server.port, request[:-50])) for request in sent]
        idle = stack.enter_context(connect(server.port, ADJUDICATION))
        assert receive(idle)[0] == 200
        server.process.terminate()
        wait_until(lambda: is_refused(server.port))
        for connection, request in zip(connections, sent, strict=True):
            connection.sendall(request[-50:])
            assert receive(connection)[0] == 200
        assert server.process.wait(60) == 0
        assert list(Path(server.folder.name).iterdir()) == [server.log_file]


@pytest.mark.parametrize(
    ("sent", "env"),
    [(signal.SIGINT, {}), (signal.SIGTERM, {"HOLDEM_SHUTDOWN_TIMEOUT": "1"})],
    ids=["Ctrl-C", "SIGTERM"],
)
def test_a_stalled_client_cannot_keep_the_server_from_stopping(sent, env):
    with referee(workers=1, env=PATIENT | env) as server, stalled(server.port, 1, "upload"):
        assert server.answers()
        server.process.send_signal(sent)
        assert server.process.wait(60) == 0


def test_a_worker_is_replaced_when_it_dies_and_on_sighup():
    with referee(workers=1) as server:
        with connect(server.port, ADJUDICATION) as connection:
            receive(connection)
        os.kill(server.worker_ids()[0], signal.SIGKILL)
        wait_until(server.answers)
        server.process.send_signal(signal.SIGHUP)
        wait_until(lambda: len(server.worker_ids()) == 3)
        with connect(server.port, ADJUDICATION) as connection:
            receive(connection)
        counted = 'holdem_http_requests_total{method="POST",route="/v1/adjudications",status="200"} 2.0'
        assert counted in requests.get(f"{server.url}/metrics").text


def test_workers_free_the_port_when_their_master_is_killed():
    with referee(workers=1, env=PATIENT) as server, stalled(server.port, 1, "body"):
        assert server.answers()
        server.process.kill()
        wait_until(lambda: is_refused(server.port))


def test_more_clients_than_file_descriptors_wait_their_turn():
    limited = ["sh", "-c", 'ulimit -n 100 && exec "$@"', "sh", *COMMAND]
    with referee(workers=1, env=PATIENT, command=limited) as server, contextlib.ExitStack() as stack:
        waiting = [stack.enter_context(connect(server.port, ADJUDICATION)) for _ in range(200)]
        while waiting:
            ready, _, _ = select.select(waiting, [], [], 60)
            assert receive(ready[0])[0] == 200
            waiting.remove(ready[0])
            ready[0].close()
        assert len(server.worker_ids()) == 1
