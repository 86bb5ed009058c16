"""Our own feature files, and the rule reference that joins them to the catalogue."""

import textwrap
from collections import defaultdict
from functools import cache
from pathlib import Path
from typing import Any

from gherkin.parser import Parser

from holdem_referee.rules.catalogue import CATALOGUE
from holdem_referee.scenarios.expansion import written_in

_PACKAGE = Path(__file__).resolve().parents[1]
FEATURES = _PACKAGE / "features" if (_PACKAGE / "features").is_dir() else _PACKAGE.parents[1] / "features"


def rule_reference() -> list[dict[str, Any]]:
    """The entries of `GET /v1/rules`. A scenario has its `name`, its `feature` file and its Gherkin `text`."""
    scenarios = _scenarios_by_rule()
    return [
        {
            "id": entry.id,
            "title": entry.title,
            "topic": entry.topic,
            "statement": entry.statement,
            "when_broken": entry.when_broken,
            "sources": list(entry.sources),
            "settings": list(entry.settings),
            "scenarios": [dict(scenario) for scenario in scenarios.get(entry.id, ())],
        }
        for entry in CATALOGUE.values()
    ]


@cache
def _scenarios_by_rule() -> dict[str, list[dict[str, str]]]:
    found = defaultdict(list)
    for path in sorted(FEATURES.glob("*.feature")):
        source = path.read_text(encoding="utf-8")
        document: Any = Parser().parse(source)
        lines = source.splitlines()
        for tags, backgrounds, scenario, _ in written_in([document["feature"]], []):
            text = "\n\n".join(_excerpt(lines, block) for block in [*backgrounds, scenario])
            for tag in tags:
                found[tag].append({"name": scenario["name"], "feature": path.name, "text": text})
    return dict(found)


def _excerpt(lines: list[str], block: Any) -> str:
    return textwrap.dedent("\n".join(lines[block["location"]["line"] - 1 : _last_line(block)]))


def _last_line(node: Any) -> int:
    if isinstance(node, list):
        return max(map(_last_line, node), default=0)
    if not isinstance(node, dict):
        return 0
    if "delimiter" in node:
        return int(node["location"]["line"]) + len(node["content"].splitlines()) + 1
    return max(int(node.get("line", 0)), _last_line(list(node.values())))
