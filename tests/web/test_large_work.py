"""Large audits and long lists of cases: their slots, their processes and their temporary files."""

import http.client
import json
import os
import pickle
import shutil
import signal
import socket
import subprocess
import sys
import tempfile
from contextlib import contextmanager, suppress
from functools import partial
from pathlib import Path

import pytest
import requests

from holdem_referee.web import create_app, large_work
from holdem_referee.web.config import Config
from tests.audit.samples import lines, many_phh, phh, zipped
from tests.support.load import HAND, connect, post, receive
from tests.support.server import COMMAND, referee, wait_until

LARGE = many_phh(400)
SHORTEST = {"game": {"big_blind": 2}, "button": "A", "players": [{"name": "A"}, {"name": "B"}]}
CASES = "/v1/conformance/cases"

linux_only = pytest.mark.skipif(sys.platform != "linux", reason="it reads /proc")


@pytest.fixture(scope="module")
def server():
    with referee(workers=2, env={"HOLDEM_MAX_LARGE_AUDITS": "1"}) as running:
        wait_until(lambda: len(running.worker_ids()) == 2)
        yield running


def children(pid):
    found = []
    for file in Path(f"/proc/{pid}/task").glob("*/children"):
        with suppress(OSError):
            found += map(int, file.read_text().split())
    return found


@contextmanager
def frozen_work(server, request):
    """Yields the connection, the worker and its child, which is stopped so that it cannot end by itself."""
    with connect(server.port, request) as connection:
        wait_until(lambda: any(map(children, server.worker_ids())))
        [(worker, child)] = [(worker, child) for worker in server.worker_ids() for child in children(worker)]
        wait_until(lambda: os.getpriority(os.PRIO_PROCESS, child) == min(19, os.nice(0) + large_work.NICENESS))
        os.kill(child, signal.SIGSTOP)
        yield connection, worker, child
    wait_until(lambda: not children(worker))


def test_with_no_slot_left_large_work_is_refused_and_small_work_goes_through():
    app = create_app(Config(max_large_audits=1))
    client = app.test_client()
    with app.extensions[large_work.SLOTS].hold():
        bodies = (
            LARGE,
            zipped({"a.phhs": LARGE}),
            lines(SHORTEST) * 400,
        )
        for refused in (*(client.post("/v1/audits", data=body) for body in bodies), client.get(f"{CASES}?count=101")):
            assert (refused.status_code, refused.headers["Retry-After"]) == (503, "5")
        assert client.post("/v1/audits", data=phh()).status_code == 200
        few = client.get(CASES).json["cases"]
    assert client.get(f"{CASES}?count=101").json["cases"][:100] == few


@linux_only
def test_large_work_is_niced_and_counts_for_every_worker(server):
    with frozen_work(server, post("/v1/audits", LARGE.encode())) as (_, worker, _):
        assert requests.post(f"{server.url}/v1/adjudications", HAND).json()["legal"]
        os.kill(worker, signal.SIGSTOP)
        try:
            assert requests.post(f"{server.url}/v1/audits", LARGE).status_code == 503
        finally:
            os.kill(worker, signal.SIGCONT)


@linux_only
def test_hanging_up_stops_the_work_and_frees_its_slot_but_having_finished_sending_does_not(server):
    with frozen_work(server, f"GET {CASES}?count=1000 HTTP/1.1\r\nHost: localhost\r\n\r\n".encode()):
        pass
    wait_until(lambda: f'"path":"{CASES}"' in server.log())
    with connect(server.port, post("/v1/audits", LARGE.encode())) as connection:
        connection.shutdown(socket.SHUT_WR)
        response = http.client.HTTPResponse(connection)
        response.begin()
        assert (response.status, json.load(response)["summary"]["hands"]) == (200, 400)


@linux_only
def test_work_that_is_killed_is_a_503(server):
    with frozen_work(server, post("/v1/audits", LARGE.encode())) as (connection, _, child):
        os.kill(child, signal.SIGKILL)
        assert receive(connection)[0] == 503


def test_a_child_that_could_never_finish_ends_when_its_server_does():
    program = Path(large_work.__file__).with_name("child.py")
    work = pickle.dumps(partial(signal.pause))
    child = subprocess.run([sys.executable, "-P", program], input=work, capture_output=True, timeout=60)
    assert (child.returncode, child.stdout, child.stderr) == (1, b"", b"")


@linux_only
@pytest.mark.parametrize("body", [phh(), LARGE], ids=["small", "large"])
def test_a_report_that_finds_no_room_is_a_503(client, monkeypatch, tmp_path, body):
    files = iter([tmp_path / "upload", Path("/dev/full")])
    monkeypatch.setattr(tempfile, "TemporaryFile", lambda *arguments, **options: next(files).open("w+b"))
    response = client.post("/v1/conversions", data=body)
    assert (response.status_code, response.headers["Retry-After"]) == (503, "5")
    assert "No space left" in response.json["detail"]


def answers_all_but_uploads(server):
    assert requests.post(f"{server.url}/v1/adjudications?viewer=Ann", HAND).json()["winners"] == ["Ann"]
    assert requests.get(f"{server.url}/v1/rules").status_code == 200
    assert requests.post(f"{server.url}/v1/audits", phh()).status_code == 503
    assert 'route="/v1/audits",status="503"} 1.0' in requests.get(f"{server.url}/metrics").text
    assert len(server.worker_ids()) == 1


def test_a_server_outlives_its_temporary_folder(tmp_path):
    folder = tmp_path / "temporary"
    folder.mkdir()
    with referee(workers=1, env={"TMPDIR": str(folder)}) as server:
        shutil.rmtree(folder)
        answers_all_but_uploads(server)
        folder.mkdir()
        assert requests.post(f"{server.url}/v1/audits", phh()).status_code == 200


def test_a_server_outlives_a_full_temporary_folder(tmp_path):
    small_disk = ["unshare", "-rm", "sh", "-c", 'mount -t tmpfs -o size=64k none "$0" && exec "$@"', tmp_path]
    if not shutil.which("unshare") or subprocess.run([*small_disk, "true"], capture_output=True).returncode:
        pytest.skip("this user cannot mount a small disk")
    with referee(workers=1, env={"TMPDIR": str(tmp_path)}, command=[*small_disk, *COMMAND]) as server:
        with pytest.raises(OSError, match="No space"):
            Path(f"/proc/{server.process.pid}/root{tmp_path}/filler").write_bytes(bytes(1 << 17))
        answers_all_but_uploads(server)
