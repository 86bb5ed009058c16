"""The reports in JSON: our own, which a baseline is read from, and Cucumber's."""

import re
from typing import Any

from holdem_referee.documents.jsonio import dump_json
from holdem_referee.reporting.safe import printable
from holdem_referee.scenarios.expansion import Step
from holdem_referee.scenarios.reports.summary import Report, by_feature, by_rule, safe, step_results, tally
from holdem_referee.scenarios.runner import Outcome


def as_json(report: Report) -> bytes:
    subject, outcomes, gone = report
    scenarios = [
        {
            "name": scenario.name,
            "file": printable(scenario.file),
            "line": scenario.line,
            "rules": scenario.rules,
            "tags": list(scenario.tags),
            "status": status,
            "step": step and {"line": step.line, "text": step.text},
            "reason": reason and safe(reason),
            "unknown_steps": [{"line": each.line, "text": each.text, "reason": safe(why)} for each, why in unknown],
            "known": known,
        }
        for scenario, status, step, reason, unknown, known in outcomes
    ]
    summary = {"scenarios": len(outcomes), **tally(outcomes)}
    whole = {"against": printable(subject), "summary": summary, "rules": by_rule(outcomes), "scenarios": scenarios}
    baseline = None if gone is None else {"known": report.known, "gone": [each._asdict() for each in gone]}
    return dump_json(whole | {"baseline": baseline}, indent=True).rstrip() + b"\n"


def as_cucumber(report: Report) -> bytes:
    features = [
        {
            "uri": printable(outcomes[0].scenario.file),
            **_heading("Feature", feature.name, feature.line, _slug(feature.name)),
            "elements": [_element(outcome) for outcome in outcomes],
        }
        for feature, outcomes in by_feature(report.outcomes).items()
    ]
    return dump_json(features, indent=True).rstrip() + b"\n"


def _slug(name: str) -> str:
    return re.sub(r"[\s;]", "-", name.lower())


def _heading(keyword: str, name: str, line: int, identifier: str) -> dict[str, Any]:
    return {"id": identifier, "keyword": keyword, "name": name, "description": "", "line": line}


def _element(outcome: Outcome) -> dict[str, Any]:
    scenario = outcome.scenario
    identifier = f"{_slug(scenario.feature.name)};{_slug(scenario.name)};{scenario.line}"
    element = _heading("Scenario", scenario.name, scenario.line, identifier)
    element |= {"type": "scenario", "tags": [{"name": f"@{tag}"} for tag in scenario.tags]}
    element["steps"] = [_step(*result) for result in step_results(outcome)]
    # A reader takes a scenario's status from its steps and hooks, so one with no steps needs a hook.
    if not scenario.steps:
        element["after"] = [{"result": {"status": outcome.status, "error_message": outcome.reason}}]
    return element


def _step(step: Step, status: str, reason: str | None) -> dict[str, Any]:
    written: dict[str, Any] = {"keyword": f"{step.keyword} ", "name": step.text, "line": step.line}
    if isinstance(step.block, str):
        written["doc_string"] = {"value": step.block, "line": step.line + 1}
    elif step.block:
        written["rows"] = [{"cells": row} for row in step.block]
    return written | {"result": {"status": status, "duration": 0} | ({"error_message": reason} if reason else {})}
