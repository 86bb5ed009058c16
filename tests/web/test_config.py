import os
import re
import subprocess
import sys
from dataclasses import fields
from pathlib import Path
from unittest.mock import patch

import pytest

from holdem_referee import limits
from holdem_referee.web.config import Config, variable


def read(environment, **flags):
    with patch.dict(os.environ, environment, clear=True):
        return Config.from_environment(**flags)


@pytest.mark.parametrize(
    ("name", "text", "value"),
    [
        ("workers", " 4 ", 4),
        ("client_timeout", "0.5", 0.5),
        ("max_hand_bytes", "1000", 1000),
        ("max_hand_bytes", "4KiB", 4096),
        ("max_file_bytes", "2 MiB", 2 * 1024 * 1024),
        ("bind", "[::1]:80", "[::1]:80"),
        ("log_level", "WARNING", "warning"),
        ("tokens", "one, two", ("one", "two")),
        (
            "cors_origins",
            "https://QA.example.com/,http://localhost:3000",
            ("https://qa.example.com", "http://localhost:3000"),
        ),
        ("workers", "", Config().workers),
    ],
)
def test_a_setting_is_read_from_the_environment(name, text, value):
    assert getattr(read({variable(name): text}), name) == value


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("workers", "0"),
        ("workers", "two"),
        ("workers", "8000"),
        ("trusted_proxies", "-1"),
        ("client_timeout", "nan"),
        ("client_timeout", "0"),
        ("max_file_bytes", "16MB"),
        ("log_level", "loud"),
        ("tokens", ","),
        ("cors_origins", "qa.example.com"),
        ("cors_origins", ","),
    ],
)
def test_a_bad_value_is_refused_by_name(name, text):
    with pytest.raises(ValueError, match=f"^{variable(name)} must be"):
        read({variable(name): text})


def test_a_flag_wins_over_the_environment():
    assert read({"HOLDEM_WORKERS": "4"}, workers=3).workers == 3


def test_a_misspelt_variable_is_refused_but_one_that_kubernetes_sets_is_not():
    with pytest.raises(ValueError, match="Did you mean HOLDEM_TOKENS"):
        read({"HOLDEM_TOKENZ": "secret"})
    assert read({"HOLDEM_REFEREE_PORT": "tcp://127.0.0.1:80"}) == Config()


def test_the_token_of_verify_guards_a_server_that_has_no_other():
    assert read({"HOLDEM_TOKEN": "mine"}).tokens == ("mine",)
    assert read({"HOLDEM_TOKEN": "mine", "HOLDEM_TOKENS": "a,b"}).tokens == ("a", "b")


@pytest.mark.parametrize(
    ("start", "printed"),
    [
        ("pass", "1000"),
        ("limits.read_environment()", "5"),
        ("import holdem_referee.web; holdem_referee.web.create_app()", "5"),
        ("import holdem_referee.documents; limits.read_environment()", "HOLDEM_MAX_ACTIONS was read too late"),
    ],
)
def test_the_library_takes_its_limits_from_the_environment_only_when_asked(start, printed):
    program = f"from holdem_referee import limits; {start}; from holdem_referee.documents.limits import *"
    env = os.environ | {"HOLDEM_MAX_ACTIONS": "5"}
    run = subprocess.run(
        [sys.executable, "-c", f"{program}; print(MAX_ACTIONS)"], env=env, capture_output=True, text=True
    )
    assert run.stdout.strip() == printed or f"ValueError: {printed}" in run.stderr


def test_tokens_are_never_repeated():
    with pytest.raises(ValueError, match="HOLDEM_TOKENS") as refusal:
        read({"HOLDEM_TOKENS": "sécret"})
    assert "cret" not in str(refusal.value) + repr(Config(tokens=("secret",)))


def test_the_manual_gives_every_setting_with_its_default():
    page = (Path(__file__).parents[2] / "docs" / "operations.md").read_text()
    defaults = dict(re.findall(r"^\| `(HOLDEM_\w+)` \| (?:`(.+?)`|none) \|", page, re.MULTILINE))
    assert {name: int(defaults.pop(variable(name))) for name in limits.DEFAULTS} == limits.DEFAULTS
    assert defaults.keys() == {variable(setting.name) for setting in fields(Config)}
    assert read(defaults) == Config()
