"""The service's settings. Each is read from the environment variable `HOLDEM_` + its name in capitals."""

import os
import re
from collections.abc import Callable
from dataclasses import dataclass, field, fields
from difflib import get_close_matches
from functools import partial
from typing import Any, Self

from environs import EnvValidationError, ValidationError, env
from flask import current_app
from marshmallow.validate import Range

from holdem_referee import limits

PREFIX = "HOLDEM_"
LOG_LEVELS = ("debug", "info", "warning", "error")
KIB = 1024
MIB = 1024 * KIB

_ORIGIN = r"\*|[a-z][a-z0-9+.-]*://[a-z0-9_.:\[\]-]+"


def _matching(pattern: str, text: str) -> re.Match[str]:
    if match := re.fullmatch(pattern, text.strip()):
        return match
    raise ValidationError("Malformed.")


def _each_matching(pattern: str, text: str) -> tuple[str, ...]:
    return tuple(_matching(pattern, word)[0] for word in text.replace(",", " ").split() or [""])


def _size(text: str) -> int:
    number, unit = _matching(r"0*([1-9][0-9]{0,11}) *(KiB|MiB|)", text).groups()
    return int(number) * {"": 1, "KiB": KIB, "MiB": MIB}[unit]


def _origins(text: str) -> tuple[str, ...]:
    return tuple(origin.removesuffix("/") for origin in _each_matching(f"({_ORIGIN})/?", text.lower()))


def _parsed_by(parse: Callable[[str], object]) -> Callable[[str], object]:
    return lambda name: parse(env.str(name))


def _kind(read: Callable[[str], object], wanted: str) -> dict[str, Any]:
    return {"read": read, "wanted": wanted}


def _count(most: int = 999_999_999, least: int = 1) -> dict[str, Any]:
    return _kind(partial(env.int, validate=Range(least, most)), f"a whole number from {least} to {most}")


_ADDRESS = _kind(_parsed_by(str.strip), "HOST:PORT")
_SECONDS = _kind(
    partial(env.float, validate=Range(0, 100_000, min_inclusive=False)), "a number of seconds above 0, up to 100000"
)
_SIZE = _kind(_parsed_by(_size), "a size above 0, such as 65536, 256KiB or 16MiB")
_LEVEL = _kind(
    _parsed_by(lambda text: _matching("|".join(LOG_LEVELS), text.lower())[0]), f"one of {', '.join(LOG_LEVELS)}"
)
_TOKENS = _kind(_parsed_by(partial(_each_matching, "[!-~]+")), "tokens of printable ASCII, separated by commas")
_ORIGINS = _kind(_parsed_by(_origins), "* or origins such as https://qa.example.com")


@dataclass(frozen=True)
class Config:
    """docs/operations.md says what each setting does."""

    bind: str = field(default="127.0.0.1:8000", metadata=_ADDRESS)
    workers: int = field(default=2, metadata=_count(512))
    client_timeout: float = field(default=10, metadata=_SECONDS)
    min_upload_rate: int = field(default=4 * KIB, metadata=_SIZE)
    keepalive_timeout: int = field(default=75, metadata=_count())
    shutdown_timeout: int = field(default=30, metadata=_count())
    max_hand_bytes: int = field(default=256 * KIB, metadata=_SIZE)
    max_file_bytes: int = field(default=16 * MIB, metadata=_SIZE)
    max_file_hands: int = field(default=100_000, metadata=_count())
    max_report_bytes: int = field(default=512 * MIB, metadata=_SIZE)
    large_audit_bytes: int = field(default=64 * KIB, metadata=_SIZE)
    max_large_audits: int = field(default=2, metadata=_count())
    log_level: str = field(default="info", metadata=_LEVEL)
    tokens: tuple[str, ...] = field(default=(), repr=False, metadata=_TOKENS)
    cors_origins: tuple[str, ...] = field(default=(), metadata=_ORIGINS)
    trusted_proxies: int = field(default=0, metadata=_count(10, least=0))

    @classmethod
    def from_environment(cls, **flags: Any) -> Self:
        """Command-line `flags` win over the environment, and an empty value is the default.

        Raises a ValueError that names every fault.
        """
        values, faults = {name: flag for name, flag in flags.items() if flag}, _misspellings()
        for setting in fields(cls):
            name = variable(setting.name)
            if setting.name == "tokens" and not env.str(name, "").strip():
                name = variable("token")  # It is `verify`'s, but whoever sets it for a server wants that guarded.
            if setting.name not in values and (text := env.str(name, "").strip()):
                try:
                    values[setting.name] = setting.metadata["read"](name)
                except (EnvValidationError, ValidationError):
                    found = f", not {text!r}" if setting.repr else ""
                    faults.append(f"{name} must be {setting.metadata['wanted']}{found}.")
        if faults:
            raise ValueError(" ".join(faults))
        return cls(**values)


def variable(setting: str) -> str:
    return PREFIX + setting.upper()


def _misspellings() -> list[str]:
    """HOLDEM_TOKENZ must not leave the service open. Other strangers pass: Kubernetes sets HOLDEM_REFEREE_PORT."""
    known = [*(setting.name.upper() for setting in fields(Config)), *limits.DEFAULTS]
    strangers = {name.removeprefix(PREFIX) for name in os.environ if name.startswith(PREFIX)} - {*known, "TOKEN"}
    return [
        f"{PREFIX}{name} is not a setting. Did you mean {PREFIX}{meant}?"
        for name in sorted(strangers)
        for meant in get_close_matches(name.upper(), known, n=1, cutoff=0.8)
    ]


def current_config() -> Config:
    """The settings of the app that is handling this request."""
    config: Config = current_app.config["HOLDEM"]
    return config
