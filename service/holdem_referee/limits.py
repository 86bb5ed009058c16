"""The limits on documents that a deployment may change. The library reads the environment only when asked to."""

import os
import sys

DEFAULTS = {"MAX_PLAYERS": 22, "MAX_ACTIONS": 1000, "MAX_DEPTH": 32, "MAX_FAULTS": 50}
_RANGES = {
    "MAX_PLAYERS": (2, 22),  # what 52 cards can deal, with a board and its burns
    "MAX_ACTIONS": (1, 100_000),
    "MAX_DEPTH": (4, 200),  # the JSON encoder stops at 255
    "MAX_FAULTS": (1, 10_000),
}

in_force = dict(DEFAULTS)


def read_environment() -> None:
    """Takes each limit from the variable `HOLDEM_` + its name, as the command and the service do when they start.

    The schemas are built from the limits, so call this before using anything else in the package. Raises a ValueError
    for a bad value, or for a change that comes too late.
    """
    for name in DEFAULTS:
        value = _read(name)
        if value != in_force[name] and "holdem_referee.documents.limits" in sys.modules:
            raise ValueError(
                f"HOLDEM_{name} was read too late. Call holdem_referee.limits.read_environment() before other imports."
            )
        in_force[name] = value


def _read(name: str) -> int:
    variable, (lowest, highest) = f"HOLDEM_{name}", _RANGES[name]
    if not (text := os.environ.get(variable, "").strip()):
        return DEFAULTS[name]
    from environs import EnvValidationError, env, validate  # it would slow the start of every command

    try:
        return env.int(variable, validate=validate.Range(lowest, highest))
    except EnvValidationError:
        raise ValueError(f"{variable} must be a whole number from {lowest} to {highest}, not {text!r}.") from None
