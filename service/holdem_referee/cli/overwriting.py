"""Which existing files `--output` may replace.

In `audit -o hands/*.txt`, with the report's name forgotten, the shell makes the first history the output, and it is
then no input. So a file is judged by what it holds, and by where it stands on the command line.
"""

import os
import re
from functools import partial
from itertools import pairwise
from pathlib import Path

import click

from holdem_referee.audit.intake import holds_hands
from holdem_referee.audit.sources import Source, open_path
from holdem_referee.documents.house_file import HOUSE_KEY
from holdem_referee.histories.input.decoding import decode_whole

_SAMPLE_BYTES = 64 * 1024

# How each report starts. Many quote hands and scenarios, so these are tried first.
_REPORT = re.compile(
    "|".join(
        (
            r"== Hand |(?:Files skipped|Across hands.*|Owed|Gone since the baseline|Assumed in reading|Evidence)\n  ",
            r"Rake (?:that the hands follow|in all)\n  ",
            r'\{"summary":\{"hands":|\{"file":.{1,5000}?,"outcome":"|"file","index","id","line"',  # audit
            r'rule +status +passed +failed +skipped\n|\{\s*"against":',  # verify
            r'\[\s*\{\s*"uri": .+\s*"id": .+\s*"keyword": "Feature",',  # verify, in Cucumber's JSON
            r'.+, seed -?\d+\n\n(?:== |Passed, |Not covered: )|\{\s*"engine": .+\s*"plays":',  # conform
            r'\{\s*"info": \{\s*"description": "Rules on Texas',  # openapi
            r"<\?xml .+\n<testsuites |<!doctype html>(?s:.{0,1000}?)· Holdem Referee</title>",
        )
    )
)
# How `convert` starts each kind of output.
_CONVERSIONS = {
    "json": re.compile(r'\{"hands":\[\n(?:\{"\w+":\S|\],"skipped")'),
    "ndjson": re.compile(r'\{(?:"\w+":\S.*?,)?"game":\{"'),
    "phh": re.compile(r'(?:# Skipped .*\n\n)*\[\d+\]\nvariant = "\w+"\nante_trimming_status = '),
    "gherkin": re.compile(r"Feature: Hands as the referee rules on them\n"),
}
# No parser is asked, because a file with a slip in it is as much worth keeping.
_FEATURE = re.compile(r"(?im)^[ \t]*+(?:# *+language|Feature|Ability|Business Need|Scenario(?: Outline)?) *+:")
_STEPS = re.compile(r"(?m)^[^#\n][^\n]{0,1000}?=>")


def reason_to_keep(file: Path, conversion: str | None = None) -> str | None:
    """Why a file must not be replaced, if so. `conversion` is what `convert` is about to write there."""
    if not file.is_file():
        return None
    with file.open("rb") as stream:
        start = decode_whole(stream.read(_SAMPLE_BYTES))
    if not start or _REPORT.match(start):
        return None
    after = _next_in_wildcard(file)
    if conversion and _CONVERSIONS[conversion].match(start) and not (after and after.suffix == file.suffix):
        return None
    suffixes = {file.suffix.lower(), file.resolve().suffix.lower()}
    if _FEATURE.search(start) or ".feature" in suffixes:
        return "it is a feature file"
    if holds_hands(Source(file.name, partial(open_path, file))):
        return "it is a hand history"
    if HOUSE_KEY.search(start) or ".toml" in suffixes:
        return "it looks like a house file"
    if _STEPS.search(start) or ".steps" in suffixes:
        return "it looks like a steps file"
    return "it is no report, and looks like the first file of a wildcard" if after else None


def _next_in_wildcard(file: Path) -> Path | None:
    """The path that follows on the command line, if a shell could have listed the two together."""
    words = click.get_current_context().meta.get("arguments", ())
    for word, after in pairwise(map(Path, words)):
        if word == file and after.parent == file.parent and os.path.lexists(after):
            # A shell sorts by character code, or in most locales by the letters and digits alone.
            first, second = (re.sub(r"[\W_]", "", path.name.casefold()) for path in (file, after))
            return after if file.name < after.name or first <= second else None
    return None
