"""What is wrong with a document that cannot be read, and where."""

from collections.abc import Iterable
from difflib import SequenceMatcher, get_close_matches
from heapq import nlargest
from typing import NamedTuple, Self

from holdem_referee.documents import limits

Path = tuple[str | int, ...]
_COMPARED = 24  # characters
_FINALISTS = 3


class Fault(NamedTuple):
    pointer: str  # RFC 6901
    detail: str

    @classmethod
    def at(cls, path: Path, detail: str) -> Self:
        return cls("".join("/" + str(step).replace("~", "~0").replace("/", "~1") for step in path), detail)


class BadValueError(ValueError):
    """One value of a document cannot be read. Its reader says why, and its holder says where."""


class InvalidDocument(ValueError):  # noqa: N818
    """The document is not a hand. Breaking a rule of poker is a ruling, and never this."""

    def __init__(self, faults: Iterable[Fault]) -> None:
        self.faults = list(faults)
        super().__init__(self.faults)

    def __str__(self) -> str:
        return " ".join(f"{pointer}: {detail}" if pointer else detail for pointer, detail in self.faults)


class UnknownViewer(ValueError):  # noqa: N818
    """The viewer is not one of the hand's players."""


class Faults:
    """Those found so far. Reading ends at the last one that would be listed."""

    def __init__(self) -> None:
        self.found: list[tuple[Path, str]] = []

    def add(self, path: Path, detail: str) -> None:
        self.found.append((path, detail))
        if len(self.found) >= limits.MAX_FAULTS:
            self.raise_any()

    def within(self, path: Path) -> bool:
        """A check between fields asks this first, so that one fault does not set off another."""
        return any(found[: len(path)] == path for found, _ in self.found)

    def raise_any(self) -> None:
        if self.found:
            raise InvalidDocument([Fault.at(path, detail) for path, detail in self.found]) from None


def quoted(text: object) -> str:
    text = str(text)
    return repr(text if len(text) <= 40 else text[:40] + "…")


def nearest(word: str, known: Iterable[str], cutoff: float = 0.6) -> str | None:
    """The known word that is most like `word`, in any letter case, if one is like enough.

    difflib's time can grow with the cube of a word's length, so it is given the starts of the few likeliest words.
    """
    start = word[:_COMPARED].lower()
    by_start = {one[:_COMPARED].lower(): one for one in known}
    matcher = SequenceMatcher(b=start)

    def letters_shared(other: str) -> float:
        matcher.set_seq1(other)
        return matcher.quick_ratio()

    found = get_close_matches(start, nlargest(_FINALISTS, by_start, key=letters_shared), n=1, cutoff=cutoff)
    return by_start[found[0]] if found else None


def suggestion(word: object, known: Iterable[str]) -> str:
    """A sentence that offers the nearest known word, with a space before it; or nothing."""
    found = nearest(str(word), known)
    return f" Did you mean {quoted(found)}?" if found else ""
