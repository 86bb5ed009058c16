"""Engines that crash, hang, flood their output or print noise, behind a command and behind a URL."""

import json
import socket
import threading
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest

from holdem_referee.conformance.engine import Engine
from holdem_referee.conformance.generator import generate
from holdem_referee.conformance.protocol import EngineError
from tests.conformance.commands import failed, invoke, python, report
from tests.conformance.planted import conform, ids, plainest
from tests.conformance.toy.adapter import Toy

ADAPTER = """
import json, sys, time
from tests.conformance.toy.adapter import Toy
for line in sys.stdin:
    hand = json.loads(line)
    if "hello" not in hand and ({when}):
        {misdeed}
    print(json.dumps(Toy().answer(hand)), flush=True)
"""


def unruly(misdeed, when="True"):
    return python("-S", "-c", ADAPTER.format(misdeed=misdeed, when=when))


@contextmanager
def served(respond):
    """`respond` turns a message into a status and a body."""

    class Handler(BaseHTTPRequestHandler):
        def do_POST(self):
            status, body = respond(json.loads(self.rfile.read(int(self.headers["Content-Length"]))))
            self.send_response(status)
            self.end_headers()
            self.wfile.write(json.dumps(body).encode())

        def log_message(self, *_):
            pass

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}/adapter"
        server.shutdown()


@pytest.mark.parametrize(
    ("misdeed", "kind", "words"),
    [
        ("raise KeyError('seat')", "crash", "KeyError: 'seat'"),
        ("print('dealing...')", "noise", "not JSON: 'dealing...'"),
        ("while True: print('x' * 9999, end='')", "noise", "over 1 MiB"),
        ("print('[]', flush=True); continue", "bad_answer", "not a JSON object"),
        ('print(\'{"pots": [{"amount": true}]}\', flush=True); continue', "bad_answer", "/pots/0/amount"),
    ],
)
def test_an_answer_that_cannot_be_used_is_explained_and_the_adapter_restarted(misdeed, kind, words):
    with Engine.from_command(unruly(misdeed, "'button' not in hand")) as engine:
        with pytest.raises(EngineError) as raised:
            engine.ask({"actions": []})
        assert "next" in engine.ask(next(generate(1, 1)).question.hand)
    assert raised.value.kind == kind
    assert words in str(raised.value)


class Brittle(Toy):
    def __init__(self, kind, breaks, *quirks):
        super().__init__(*quirks)
        self.kind, self.breaks = kind, breaks

    def answer(self, message):
        answer = super().answer(message)
        if "hello" not in message and self.breaks(message, answer):
            raise EngineError(self.kind, "The engine has lost its place.")
        return answer


@pytest.mark.parametrize(("kind", "hands"), [("crash", 10), ("timeout", 2)])
def test_an_engine_that_never_answers_is_given_up_on(kind, hands):
    results = conform(Brittle(kind, lambda hand, answer: True))
    assert results.stopped.startswith(f"Stopped after {hands} hands of 1,200")
    assert (ids(results, "passed"), ids(results, "failed"), results.fails) == (set(), set(), True)


def test_a_hang_fails_the_run():
    status, results = report(
        "--engine", unruly("time.sleep(600)"), "--timeout", "0.2", "--count", "1", "--rule", "turn.order"
    )
    assert status == 1
    assert "no answer in 0.2 s" in results["errors"][0]["message"]


def test_a_crash_fails_the_run_and_no_rule_and_the_rule_that_it_turns_on_is_not_passed():
    results = conform(Brittle("crash", lambda hand, answer: "rake" in hand["game"]), **plainest())
    assert (results.stopped, ids(results, "failed"), results.fails) == (None, set(), True)
    assert ids(conform(Toy(), **plainest()), "passed") - ids(results, "passed") == {"pot.rake"}
    assert {problem.kind for problem in results.problems} == {"crash"}


@pytest.mark.parametrize("kind", ["crash", "timeout"])
def test_a_breakdown_comes_with_the_smallest_hand_that_causes_it(kind):
    def reraised(hand, answer):
        return sum(action["action"] == "raise" for action in hand["actions"]) > 1

    results = conform(Brittle(kind, reraised), **plainest(("limit.none",)))
    hand = results.problems[0].example.question.hand
    assert (len(hand["players"]), [action["action"] for action in hand["actions"]]) == (3, ["raise", "raise"])


def test_a_crash_is_reported_beside_the_fault_that_leads_to_it():
    def astray(hand, answer):
        return answer.get("first_illegal_action") != Toy().answer(hand).get("first_illegal_action")

    results = conform(Brittle("crash", astray, "no option"), **plainest(("turn.option", "round.street")))
    assert ({problem.kind for problem in results.problems}, ids(results, "failed")) == ({"crash"}, {"turn.option"})


def test_a_baseline_excuses_the_crashes_that_it_lists_and_no_others(tmp_path):
    def run(field, *options):
        def respond(message):
            crashes = field in message.get("game", ()) and len(message["actions"]) > 5
            return 500 if crashes else 200, Toy().answer(message)

        with served(respond) as url:
            return report("--url", url, "--rule", "ante.each,ante.big-blind", "--count", "4", *options)

    baseline = tmp_path / "baseline.json"
    status, first = run("ante")
    baseline.write_text(json.dumps(first))
    assert (status, run("ante", "--baseline", str(baseline))[0]) == (1, 0)
    assert run("big_blind_ante", "--baseline", str(baseline))[0] == 1
    # A report of 1.1.0 names no rules for its errors.
    errors = [{key: error[key] for key in ("kind", "hands", "message", "hand")} for error in first["errors"]]
    baseline.write_text(json.dumps({"summary": first["summary"], "rules": first["rules"], "errors": errors}))
    assert run("ante", "--baseline", str(baseline))[0] == 0


def test_a_flood_on_standard_error_does_no_harm():
    assert (
        report("--engine", unruly("print('x' * 200_000, file=sys.stderr)"), "--rule", "pot.split", "--count", "4")[0]
        == 0
    )


@pytest.mark.parametrize(
    ("command", "words"),
    [
        ("no-such-adapter", "exited with status 127"),
        ("echo Welcome; cat", "not JSON: 'Welcome'"),
        ("""read line; echo '{"betting": ["omaha"]}'""", "/betting/0"),
    ],
)
def test_no_hello_is_no_run(command, words):
    result = invoke("conform", "--engine", command)
    assert (result.exit_code, result.stdout) == (2, "")
    assert words in result.stderr


def test_a_fault_is_found_behind_a_url():
    with served(lambda message: (200, Toy("check facing a bet").answer(message))) as url:
        status, results = report("--url", url, "--rule", "check.facing-bet", "--count", "4")
    assert (status, list(failed(results))) == (1, ["check.facing-bet"])


def test_a_server_error_is_a_crash():
    with served(lambda message: (200, {}) if "hello" in message else (500, "out of chips")) as url:
        status, results = report("--url", url, "--count", "1")
    assert status == 1
    assert "HTTP 500" in results["errors"][0]["message"]


def test_a_url_that_nobody_answers_is_no_run():
    with socket.socket() as unheard:
        unheard.bind(("127.0.0.1", 0))
        result = invoke("conform", "--url", f"http://127.0.0.1:{unheard.getsockname()[1]}/")
    assert result.exit_code == 2
    assert "No answer from" in result.stderr
