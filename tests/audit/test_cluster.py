"""`audit --cluster` with a real Dask scheduler and two workers, all on loopback."""

import json
import os
import socket
import subprocess
import sys
import time
from contextlib import ExitStack, contextmanager
from types import SimpleNamespace

import psutil
import pytest

from tests.audit.samples import COMMAND, many_phh, phh, run, stars, write, zipped

distributed = pytest.importorskip("distributed")
pytestmark = pytest.mark.usefixtures("in_empty_folder")

LOOPBACK = "127.0.0.1"
# Each has an HTTP port even with no dashboard, and by default opens it to every network.
PRIVATE = ("--host", LOOPBACK, "--no-dashboard", "--dashboard-address", f"{LOOPBACK}:0")


@contextmanager
def dask(folder, *arguments):
    command = [sys.executable, "-m", "dask", *map(str, arguments), *PRIVATE]
    # The scheduler would go on asking a killed worker for its results for half a minute.
    environment = os.environ | {"DASK_DISTRIBUTED__COMM__TIMEOUTS__CONNECT": "3s"}
    with subprocess.Popen(command, cwd=folder, env=environment, stderr=subprocess.DEVNULL) as process:
        try:
            yield process
        finally:
            process.kill()


@pytest.fixture
def cluster(tmp_path_factory):
    """It runs in another folder than the audit does."""
    folder = tmp_path_factory.mktemp("cluster")
    file = folder / "scheduler.json"
    with ExitStack() as stack:
        scheduler = stack.enter_context(dask(folder, "scheduler", "--port", 0, "--scheduler-file", file))
        options = ("--scheduler-file", file, "--nthreads", 1, "--no-nanny", "--local-directory", folder)
        workers = [stack.enter_context(dask(folder, "worker", *options)) for _ in range(2)]
        deadline = time.monotonic() + 60
        while not (file.exists() and file.stat().st_size):
            assert time.monotonic() < deadline, "The scheduler did not start."
            time.sleep(0.1)
        with distributed.Client(scheduler_file=str(file), set_as_default=False) as client:
            client.wait_for_workers(2, timeout=60)
        yield SimpleNamespace(address=json.loads(file.read_text())["address"], scheduler=scheduler, workers=workers)


def listening(process):
    return {one.laddr.ip for one in psutil.Process(process.pid).net_connections() if one.status == psutil.CONN_LISTEN}


def test_the_report_is_the_same_though_a_worker_is_killed_half_way(cluster):
    write("logs/a.phhs", many_phh(2500))
    write("logs/b.zip", zipped({"day.phhs": phh(), "note": "Dear diary"}))
    for day in range(24):
        # Long hands make many tasks of few hands.
        write(f"logs/day-{day:02}", "".join(stars(50 * day + id, id) + "\n" * 6000 for id in range(50)))
    arguments = ["audit", "logs", "--report", "csv", "--detail", "all"]
    assert run(*arguments, "--cluster", cluster.address).stdout == run(*arguments, "--jobs", 1).stdout

    arguments = ["audit", "logs", "--report", "ndjson", "--detail", "all"]
    expected = run(*arguments, "--jobs", 1)
    with subprocess.Popen([*COMMAND, *arguments, "--cluster", cluster.address], stdout=subprocess.PIPE) as audit:
        # The audit can get no further ahead than the pipe and its few pending tasks allow.
        first = audit.stdout.read(len(expected.stdout_bytes) // 2)
        assert [listening(one) for one in (cluster.scheduler, *cluster.workers)] == [{LOOPBACK}] * 3
        assert not listening(audit)
        cluster.workers[0].kill()
        rest = audit.stdout.read()
    assert (audit.returncode, first + rest) == (expected.exit_code, expected.stdout_bytes)

    command = [*COMMAND, "audit", "logs/b.zip", "--cluster", cluster.address]
    other_limits = subprocess.run(command, capture_output=True, text=True, env=os.environ | {"HOLDEM_MAX_ACTIONS": "9"})
    assert (other_limits.returncode, "MAX_ACTIONS=9," in other_limits.stderr) == (2, True)

    with subprocess.Popen(
        [*COMMAND, *arguments, "--cluster", cluster.address], stdout=subprocess.PIPE, stderr=subprocess.PIPE
    ) as audit:
        audit.stdout.readline()
        cluster.scheduler.kill()
        _, errors = audit.communicate(timeout=120)
    assert (audit.returncode, b"was lost" in errors, b"Traceback" in errors) == (2, True, False)


def test_a_scheduler_that_does_not_answer_is_named(monkeypatch):
    monkeypatch.setattr("holdem_referee.audit.cluster._SECONDS_TO_CONNECT", 0.2)
    with socket.socket() as closed:
        closed.bind((LOOPBACK, 0))
        address = f"tcp://{LOOPBACK}:{closed.getsockname()[1]}"
        result = run("audit", write("a", phh()), "--cluster", address)
    assert (result.exit_code, f"can be reached at {address}" in result.stderr) == (2, True)


@pytest.mark.parametrize("address", ["", "odd://127.0.0.1:1", "tcp://127.0.0.1:port"])
def test_a_bad_address_is_refused(address):
    assert run("audit", write("a", phh()), "--cluster", address).exit_code == 2


def test_without_dask_it_says_what_to_install(monkeypatch):
    monkeypatch.setitem(sys.modules, "distributed", None)
    result = run("audit", write("a", phh()), "--cluster", f"tcp://{LOOPBACK}:1")
    assert (result.exit_code, ".[cluster]" in result.stderr) == (2, True)
