"""With COMPILE_REFEREE=1, a wheel also holds the hot modules compiled by mypyc. That needs a C compiler.

They are built in a copy of the source, because a compiled module left in a checkout would hide edits to its source.
"""

import os
import shutil
import subprocess
import sys
import tempfile
from importlib.machinery import EXTENSION_SUFFIXES
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface

PACKAGE = "holdem_referee"
HOT = (
    "cards/*.py",
    "money.py",
    "rules/**/*.py",
    "documents/chips.py",
    "documents/building.py",
    "documents/values.py",
    "documents/writing.py",
    "documents/quick.py",
    "histories/blinds.py",
    "histories/builder.py",
    "histories/ledger.py",
    "histories/localised.py",
    "histories/posts.py",
    "histories/transcript.py",
    "histories/reading.py",
    "histories/records.py",
    "histories/values.py",
    "histories/input/scanning.py",
    "histories/text/*.py",
    "histories/formats/**/*.py",
    "audit/reconciling/*.py",
    "audit/house.py",
    "audit/tally.py",
    "audit/hands.py",
    "audit/carried.py",
    "audit/index_rows.py",
    "audit/repeats.py",
    "audit/rake/charges.py",
    "audit/comparing.py",
    "audit/continuity.py",
    "audit/seating.py",
    "audit/button_moves.py",
    "audit/returns.py",
)
MYPYC = ("-m", "mypyc", "--no-site-packages", "--ignore-missing-imports", "--follow-imports=silent")


class Compile(BuildHookInterface):
    wanted = os.environ.get("COMPILE_REFEREE") == "1"
    folder: tempfile.TemporaryDirectory[str] | None = None

    def dependencies(self) -> list[str]:
        return ["mypy>=2.5,<2.6", "setuptools>=65"] if self.wanted else []

    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        if not self.wanted or version == "editable":
            return
        self.folder = tempfile.TemporaryDirectory()
        copy = Path(self.folder.name)
        package = shutil.copytree(Path(self.root, "service", PACKAGE), copy / PACKAGE)
        modules = [path.relative_to(copy) for hot in HOT for path in sorted(package.glob(hot)) if path.stem[0] != "_"]
        flags = {"MYPYC_OPT_LEVEL": "2", "MYPYC_DEBUG_LEVEL": "0"}
        subprocess.run([sys.executable, *MYPYC, *modules], cwd=copy, env=os.environ | flags, check=True)
        pattern = f"*{EXTENSION_SUFFIXES[0]}"
        for built in (*copy.glob(pattern), *package.rglob(pattern)):
            build_data["force_include"][str(built)] = built.relative_to(copy).as_posix()
        build_data.update(pure_python=False, infer_tag=True)

    def finalize(self, version: str, build_data: dict[str, Any], artifact_path: str) -> None:
        if self.folder:
            self.folder.cleanup()
