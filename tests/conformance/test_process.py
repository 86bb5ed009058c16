"""An adapter as a child process, with nothing that Windows lacks."""

import os
import select
import selectors
import signal
from contextlib import suppress

import psutil
import pytest

from holdem_referee.conformance.engine import Engine
from holdem_referee.conformance.process import Process, command_words
from holdem_referee.conformance.protocol import EngineError
from tests.conformance.commands import ROOT, invoke, python, report, toy

STARTS_A_HELPER = """
import json, subprocess, sys
quiet = dict.fromkeys(["stdin", "stdout", "stderr"], subprocess.DEVNULL)
helper = subprocess.Popen([sys.executable, "-c", "import time; time.sleep(600)"], **quiet)
input()
print(json.dumps({"name": str(helper.pid)}), flush=True)
input()
"""
UNIX_ONLY = {
    os: ("killpg", "setsid", "getpgid", "set_blocking", "fork"),
    select: ("select", "poll", "epoll"),
    selectors: ("DefaultSelector",),
    signal: ("SIGPIPE", "SIGALRM", "alarm", "setitimer"),
}


def test_conform_and_verify_need_nothing_that_windows_lacks(monkeypatch):
    for module, names in UNIX_ONLY.items():
        for name in names:
            monkeypatch.delattr(module, name, raising=False)
    assert report("--engine", toy(), "--rule", "pot.split", "--count", "4")[0] == 0
    assert (
        invoke("verify", str(ROOT / "features" / "pots.feature"), "--engine", toy(), "--rule", "pot.split").exit_code
        == 0
    )


@pytest.mark.parametrize("crashes", [False, True])
def test_what_an_adapter_started_ends_with_it(crashes):
    with Engine.from_command(python("-S", "-c", STARTS_A_HELPER)) as engine:
        helper = psutil.Process(int(engine.hello.name))
        if crashes:
            with pytest.raises(EngineError, match="without answering"):
                engine.ask({"actions": []})
    with suppress(psutil.NoSuchProcess):
        assert any(helper.status() == psutil.STATUS_ZOMBIE for _ in range(100_000))


def test_an_adapter_that_reads_nothing_is_timed_out_however_long_the_line():
    process = Process(python("-S", "-c", "import time; time.sleep(600)"))
    with pytest.raises(EngineError, match=r"no answer in 0\.1 s"):
        process.exchange(b"x" * 2**20, 0.1)
    process.close()


def test_an_answer_may_end_as_windows_lines_do():
    process = Process(python("-S", "-c", r"import sys; input(); sys.stdout.buffer.write(b'{}\r\n')"))
    assert process.exchange(b"{}", 20) == b"{}"
    process.close()


def test_an_accented_name_survives_an_adapter_that_reads_another_code_page():
    echo = (
        "import json; input(); print('{}', flush=True); print(json.dumps({'next': json.loads(input())['players'][0]}))"
    )
    with Engine.from_command("export PYTHONIOENCODING=cp1252; " + python("-S", "-c", echo)) as engine:
        assert engine.ask({"players": [{"player": "Zoë 李 🂡"}], "actions": []}) == {"next": {"player": "Zoë 李 🂡"}}


def test_a_commands_words_keep_their_backslashes_and_quoted_spaces():
    assert command_words(r"""py "C:\My engine\a.py" 'b c' d\e""") == ["py", r"C:\My engine\a.py", "b c", r"d\e"]


def test_the_report_may_not_replace_the_adapter(tmp_path):
    adapter = tmp_path / "my adapter.py"
    adapter.write_text("mine")
    result = invoke("conform", "--engine", python(str(adapter)), "-o", str(adapter))
    assert (result.exit_code, adapter.read_text()) == (2, "mine")
    assert "my adapter.py" in result.stderr
