"""A run's results, in each kind of report."""

from collections.abc import Callable

from holdem_referee.conformance.reports import json, junit, text, wording
from holdem_referee.conformance.results import Results
from holdem_referee.reporting.page import stream_page


def _page(results: Results) -> bytes:
    return b"".join(stream_page("holdem_referee.conformance", "conformance.html", results=results, wording=wording))


REPORTS: dict[str, Callable[[Results], bytes]] = {
    "text": text.write,
    "json": json.write,
    "junit": junit.write,
    "html": _page,
}
