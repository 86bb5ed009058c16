"""The reports of `verify`, by the name that `--report` takes."""

from collections.abc import Callable

from holdem_referee.reporting import junit
from holdem_referee.reporting.page import stream_page
from holdem_referee.scenarios.reports import summary
from holdem_referee.scenarios.reports.json import as_cucumber, as_json
from holdem_referee.scenarios.reports.summary import Report
from holdem_referee.scenarios.reports.text import as_text
from holdem_referee.scenarios.runner import Outcome


def as_junit(report: Report) -> bytes:
    """A suite for each feature. It is the class too, since that is what most CI servers group by."""

    def case(title: str, outcome: Outcome) -> junit.JunitCase:
        rules = "".join(f" @{rule}" for rule in outcome.scenario.rules)
        return junit.JunitCase(
            classname=title,
            name=f"{outcome.scenario.name} ({summary.where(outcome)}){rules}",
            status="skipped" if outcome.known else "failure" if outcome.status == "failed" else outcome.status,
            message="known: " * outcome.known + (outcome.reason or ""),
            details="\n".join(summary.explain(outcome)),
        )

    features = [(each.name or each.file, outcomes) for each, outcomes in summary.by_feature(report.outcomes).items()]
    suites = ((title, [case(title, outcome) for outcome in outcomes]) for title, outcomes in features)
    return junit.suites_xml("holdem-referee verify", suites, {"against": report.subject})


def as_html(report: Report) -> bytes:
    return b"".join(stream_page(__name__, "verify.html", report=report, summary=summary))


REPORTS: dict[str, Callable[[Report], bytes]] = {
    "text": as_text,
    "json": as_json,
    "junit": as_junit,
    "cucumber": as_cucumber,
    "html": as_html,
}
