"""Which scenarios to run: by line and by tag, as Cucumber picks them."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from pathlib import Path

from cucumber_tag_expressions import TagExpressionError, parse

from holdem_referee.scenarios.errors import UnreadableFeatureError
from holdem_referee.scenarios.expansion import Scenario

LONGEST_TAG_EXPRESSION = 1000

TagTest = Callable[[Sequence[str]], bool]


def tag_test(expression: str) -> TagTest:
    """A tag may be written without its `@`. Raises ValueError."""
    if len(expression) > LONGEST_TAG_EXPRESSION:
        raise ValueError(f"A tag expression may have at most {LONGEST_TAG_EXPRESSION:,} characters.")
    if re.search(r"(?:^|[\s(])~@|,\s*@", expression):
        raise ValueError('Write "not @a" for ~@a, and "@a or @b" for @a,@b.')
    try:
        parsed = parse(expression)
    except TagExpressionError as error:
        raise ValueError(str(error).partition("\n")[0]) from None
    return lambda tags: bool(parsed.evaluate([*tags, *(f"@{tag}" for tag in tags)]))


def split_lines(path: Path) -> tuple[Path, list[int]]:
    """From `ours.feature:12:30`, unless a file has that very name."""
    found = re.fullmatch(r"(.+?)((?::[0-9]{1,9}){1,1000})", str(path))
    return (Path(found[1]), [*map(int, found[2][1:].split(":"))]) if found and not path.exists() else (path, [])


def at_lines(scenarios: list[Scenario], places: Iterable[tuple[Path, list[int]]]) -> list[Scenario]:
    """A file that is also named without a line, or is in a folder that is named, runs whole."""
    whole, wanted = set(), defaultdict[Path, set[int]](set)
    for path, lines in places:
        whole |= set() if lines else {path.resolve()}
        wanted[path.resolve()].update(lines)
    files = {file: Path(file).resolve() for file in {scenario.file for scenario in scenarios}}
    for path, numbers in wanted.items():
        found = {line for each in scenarios if numbers and files[each.file] == path for line in each.lines}
        if missing := numbers - found:
            raise UnreadableFeatureError(f"{path.name}:{min(missing)}: no scenario is at this line")
    all_of = {file for file, path in files.items() if whole.intersection([path, *path.parents])}
    return [each for each in scenarios if each.file in all_of or wanted[files[each.file]].intersection(each.lines)]
