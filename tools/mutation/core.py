"""The core as it was when the run began, imported afresh from memory with or without a fault. No file changes."""

import sys
from collections.abc import Callable, Sequence
from importlib import import_module
from importlib.abc import Loader, MetaPathFinder
from importlib.machinery import ModuleSpec
from pathlib import Path
from types import FrameType, ModuleType
from typing import Any

import holdem_referee
from holdem_referee.scenarios.answer import Referee
from tools.mutation.mutants import Mutant, mutated

_ROOT = Path(holdem_referee.__file__).parent
_MUTATED = (
    "cards/*.py",
    "rules/*.py",
    "rules/set_up/*.py",
    "rules/rounds/*.py",
    "rules/betting/*.py",
    "rules/showdown/*.py",
    "rules/irregularities/*.py",
)
# These hold the names that they import from the mutated modules, so they are imported again with them.
_DEPENDENT = ("documents/*.py", "conformance/gherkin/referees.py")
# None of these has a part in what is ruled.
_SPARED = (
    "holdem_referee.rules.wording",
    "holdem_referee.rules.irregularities.wording",
    "holdem_referee.rules.exercised",
)

Line = tuple[str, int]


def _read(patterns: Sequence[str]) -> dict[str, str]:
    files = sorted(file for pattern in patterns for file in _ROOT.glob(pattern))
    names = (".".join(file.relative_to(_ROOT.parent).with_suffix("").parts) for file in files)
    return {name: file.read_text(encoding="utf-8") for name, file in zip(names, files, strict=True)}


class Core(MetaPathFinder, Loader):
    def __init__(self) -> None:
        everything = _read(_MUTATED + _DEPENDENT)
        self.sources = {name: everything[name] for name in _read(_MUTATED) if name not in _SPARED}
        self._code = {name: compile(source, name, "exec") for name, source in everything.items()}
        self._running = self._code
        sys.meta_path.insert(0, self)

    def referee(self, mutant: Mutant | None = None) -> Referee:
        self._running = dict(self._code)
        if mutant:
            self._running[mutant.module] = compile(mutated(self.sources[mutant.module], mutant), mutant.module, "exec")
        for name in self._code:
            sys.modules.pop(name.removesuffix(".__init__"), None)
        referee: Referee = import_module("holdem_referee.conformance.gherkin.referees").built_in
        return referee

    def find_spec(self, name: str, path: Sequence[str] | None, target: ModuleType | None = None) -> ModuleSpec | None:
        if f"{name}.__init__" in self._code:
            spec = ModuleSpec(name, self, origin=f"{name}.__init__", is_package=True)
            spec.submodule_search_locations = [str(_ROOT.parent.joinpath(*name.split(".")))]
            return spec
        return ModuleSpec(name, self, origin=name) if name in self._code else None

    def exec_module(self, module: ModuleType) -> None:
        exec(self._running[vars(module)["__spec__"].origin], vars(module))

    def lines_run(self, work: Callable[[], object]) -> set[Line]:
        lines: set[Line] = set()

        def on_line(frame: FrameType, event: str, arg: Any) -> Any:
            lines.add((frame.f_code.co_filename, frame.f_lineno))
            return on_line

        sys.settrace(lambda frame, event, arg: on_line if frame.f_code.co_filename in self.sources else None)
        try:
            work()
        finally:
            sys.settrace(None)
        return lines
