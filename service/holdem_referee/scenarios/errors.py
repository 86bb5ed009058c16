"""The ways in which a file cannot be read, or a step does not pass."""

from collections.abc import Iterable

from holdem_referee.reporting.words import listed


class UnreadableFeatureError(ValueError):
    pass


class StepError(AssertionError):
    """The ruling is not what the step says, or the step makes no sense where it stands."""


class UnknownPhraseError(StepError):
    """The step cannot be read, whatever the hand."""


class AmbiguousError(UnknownPhraseError):
    def __init__(self, readings: Iterable[str]) -> None:
        super().__init__("this is ambiguous; write " + listed([f'"{reading}"' for reading in readings], "or"))


class RefusalError(StepError):
    """The referee could not read the hand."""

    def __init__(self, faults: list[tuple[str, str]]) -> None:
        super().__init__("the hand was refused: " + "; ".join(f"{at} {detail}".strip() for at, detail in faults))
        self.pointers = [pointer for pointer, _ in faults]


class UnanswerableError(Exception):
    """Whoever is being tested has no way to say whether this step holds."""


def expect(what: str, expected: object, actual: object) -> None:
    if expected != actual:
        raise StepError(f"{what}: expected {expected}, got {actual}")
