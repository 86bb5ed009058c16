"""How a bug of our own is reported, when it costs one hand or one file and the run goes on."""

import traceback
from pathlib import Path

OUR_ERROR = "an error in Holdem Referee itself"


class CuttingError(Exception):
    """A bug was met while a file was cut into hands. It is the `__cause__`."""


def describe(error: Exception, unchecked: str) -> str:
    """The error's own message is left out: it may be of any size, or hold a path of the server's."""
    frame = traceback.extract_tb(error.__traceback__)[-1]
    cause = f"{type(error).__name__} at {Path(frame.filename).name}:{frame.lineno}"
    return f"{OUR_ERROR} left {unchecked} unchecked ({cause}). Please report it"
