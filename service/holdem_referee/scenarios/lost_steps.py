"""Finds a step that Gherkin has taken for prose, as it does after a misspelt heading or with a misspelt keyword."""

import re
from typing import Any

from gherkin.dialect import DIALECTS

from holdem_referee.documents.faults import nearest
from holdem_referee.scenarios import phrases  # noqa: F401  (fills the grammar)
from holdem_referee.scenarios.language.steps import is_known
from holdem_referee.scenarios.language.tokens import VOCABULARY

_PLACEHOLDER = re.compile(r"<[^<>]+>")


class LostSteps:
    """English keywords count in every language, since a file may mix them in by mistake."""

    def __init__(self, language: str) -> None:
        dialects: list[Any] = [DIALECTS[language], DIALECTS["en"]]

        def keywords(*kinds: str) -> list[str]:
            return [word for dialect in dialects for kind in kinds for word in dialect[kind]]

        self._steps = keywords("given", "when", "then", "and", "but")
        self._headings = keywords("scenario", "scenarioOutline", "background")

    def first_in(self, description: str, has_steps: bool) -> str | None:
        """`has_steps` is for the description of a scenario or a background, and not of a feature or a rule."""
        lines = [line.strip() for line in description.split("\n") if line.strip()]
        for above, line in zip(["", *lines], lines, strict=False):
            if line.startswith(tuple(self._steps)) and self._is_like_a_heading(above, line):
                return line
        lost = [line for line in lines if self._is_like_a_step(line, has_steps)]
        # Alone, "When everyone folds, the big blind wins." is a sentence about the scenarios, and not one of them.
        if lost and not (len(lost) == 1 and lost[0].startswith(tuple(self._steps)) and lost[0].endswith(".")):
            return lost[0]
        # A step with no keyword at all can only be just above the others, and a sentence would have a full stop.
        last = lines[-1] if has_steps and lines else "."
        return last if not last.endswith(".") and is_known(last, restating=False) else None

    def _is_like_a_heading(self, line: str, below: str) -> bool:
        """Over a list of points, "Examples:" or "Background notes" is prose."""
        title, colon, name = line.partition(":")
        if below.startswith("*") and not (colon and name):
            return False
        return bool(line and nearest(title if colon else line.split()[0], self._headings, cutoff=0.8))

    def _is_like_a_step(self, line: str, has_steps: bool) -> bool:
        rests = [line[len(word) :] for word in self._steps if line.lower().startswith(word.lower())]
        rests += [line[1:]] if line.startswith("*") else []
        first, *rest = line.split(maxsplit=1)
        if (first.lower() == "than" or first.lower() not in VOCABULARY) and nearest(first, map(str.strip, self._steps)):
            rests += rest
        is_of_an_outline = has_steps and not line.startswith("*") and not line.endswith(".")
        return any(
            is_known(rest, restating=False) or (is_of_an_outline and _PLACEHOLDER.search(rest)) for rest in set(rests)
        )
