"""`make test-lowest` tests the very versions that pyproject.toml gives as the lowest."""

import tomllib
from pathlib import Path

from packaging.requirements import Requirement
from packaging.version import Version

ROOT = Path(__file__).parents[1]


def test_each_lower_bound_is_locked_for_testing():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]
    locked = dict(line.split("==") for line in (ROOT / "requirements" / "lowest.txt").read_text().splitlines())
    for library in map(Requirement, project["dependencies"] + project["optional-dependencies"]["qa"]):
        bounds = [Version(bound.version) for bound in library.specifier if bound.operator == ">="]
        assert bounds == [Version(locked[library.name])], f"{library.name}: give it a lower bound, and run make lock"
