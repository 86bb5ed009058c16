"""A steps file for the steps that are unknown, with a guess at each for the team to confirm."""

import re
from collections.abc import Iterable, Iterator

from holdem_referee.reporting.safe import printable
from holdem_referee.scenarios.expansion import Scenario, Step
from holdem_referee.scenarios.language import hints
from holdem_referee.scenarios.language.tokens import CARD, NUMBER, QUOTED, is_vocabulary, split
from holdem_referee.scenarios.runner import unknown_steps
from holdem_referee.scenarios.steps_file import ARROW, NOTHING, PARAMETERS, UNCONFIRMED

HEADER = f"""\
# Steps for holdem-referee verify --steps. Each phrase after "{ARROW}" is only a guess.
# Put it right, then remove the "{UNCONFIRMED}".
# {{1}} is the step's first value. "{NOTHING}" passes over a step of set-up.
"""
_VALUES = re.compile(
    rf"(?P<string>{QUOTED})|(?<![\w$€£.,])"
    rf"(?:(?P<cards>{PARAMETERS['cards']})(?!\w)|(?P<amount>{NUMBER})(?![\w-]|[.,]\d)|(?P<word>[A-Z][a-z]\w*(?![\w-])))"
)


def snippets(scenarios: Iterable[Scenario]) -> bytes:
    lines: dict[str, str] = {}
    for scenario in scenarios:
        for step, reason in unknown_steps(scenario):
            expression = _expression(step.text)
            if expression not in lines and not scenario.steps_file.matches(step.text):
                note = f"# {scenario.file}:{step.line}: {step.keyword} {step.text}"
                why = [f"# {reason}"] if reason.startswith("this is ambiguous") else []
                guess = f"{expression} {ARROW} {UNCONFIRMED} {_guess(step, reason)}"
                lines[expression] = "".join(f"{printable(line)}\n" for line in (note, *why, guess))
    return "\n".join([HEADER, *lines.values()]).encode() if lines else b""


def _values(text: str) -> Iterator[re.Match[str]]:
    return (one for one in _VALUES.finditer(text) if not ((one["word"] or one["cards"]) and is_vocabulary(one[0])))


def _expression(text: str) -> str:
    pieces: list[str] = []
    text, done = " ".join(text.split()), 0
    for found in _values(text):
        if not pieces or found.start() > done:
            pieces += [text[done : found.start()], f"{{{found.lastgroup}}}"]
            done = found.end()
    pieces.append(text[done:])
    return "".join(piece if at % 2 else re.sub(r"[\\({/]", r"\\\g<0>", piece) for at, piece in enumerate(pieces))


def _kind(value: str) -> str:
    bare = value.strip('"')
    return "amount" if re.fullmatch(NUMBER, bare) else "cards" if re.match(rf"{CARD}+\b", bare) else "name"


def _guess(step: Step, reason: str) -> str:
    """The nearest example, with the step's values in the places of its own. A place that is left over is a blank."""
    examples = hints.nearest_examples(split(step.text[:2000]), step.stands_for)
    if reading := re.match(r'this is ambiguous; write "(?:\.\.\. )?(.*?)"', reason):
        examples = [reading[1], f"Ann {reading[1]}"][step.stands_for != "Then" :]
    if not examples:
        return "..." if step.stands_for == "Then" else NOTHING
    values = [(_kind(found[0]), f"{{{number}}}") for number, found in enumerate(_values(step.text), start=1)]

    def filled(example: str) -> tuple[int, str]:
        left, blanks = list(values), 0
        for found in list(_values(example)):
            kind = _kind(found[0])
            value = next((each for each in left if each[0] == kind), None)
            left, blanks = [each for each in left if each != value], blanks + (value is None)
            example = re.sub(rf"(?<!\{{){re.escape(found[0])}", value[1] if value else f"<{kind}>", example, count=1)
        return len(left) + blanks, example

    return min(map(filled, examples), key=lambda each: each[0])[1]
