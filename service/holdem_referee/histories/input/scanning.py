"""A window that slides over a text of any size, and knows which line it is on."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from holdem_referee.histories.records import UnreadableFile

MAX_HAND = 256 * 1024
SHORTEST_HAND = 60
_KEPT_OF_OVERSIZED = 2000
_LONGEST_BOUNDARY = 4096

# Gives the place in a text, from a position on, where the next hand starts; -1 if there is none.
Finder = Callable[[str, int], int]


class Piece(NamedTuple):
    line: int
    text: str
    error: str | None = None
    ends_a_log: bool = False  # it may have been cut off, though more of the file follows


class Scanner:
    """`text[start:]` is what has not been taken yet, and `line` is the number of the line at `start`."""

    def __init__(self, chunks: Iterator[str]) -> None:
        self._chunks = chunks
        self._exhausted = self._cut_short = False
        self.text = ""
        self.start = 0
        self.line = 1

    def fill(self) -> bool:
        """Reads on until the largest hand would fit in the window. False once everything has been taken."""
        while not self._exhausted and len(self.text) - self.start < MAX_HAND + 2 * _LONGEST_BOUNDARY:
            chunk = next(self._chunks, None)
            if chunk is None:
                self._exhausted = True
            else:
                self.text, self.start = self.text[self.start :] + chunk, 0
        return self.start < len(self.text)

    def take(self, end: int) -> Piece:
        piece = Piece(self.line, self.text[self.start : end])
        self.line += piece.text.count("\n")
        self.start = end
        return piece

    def take_rest(self, limit: int) -> Piece:
        """For a format that cannot be read from the top. Raises `UnreadableFile` past `limit` characters."""
        line, parts, size = self.line, [], 0
        while self.fill():
            parts.append(self.take(len(self.text)).text)
            size += len(parts[-1])
            if size > limit:
                raise UnreadableFile(f"A file of this format is read whole, and may have {limit:,} characters.")
        return Piece(line, "".join(parts))

    def take_until(self, find: Finder) -> Piece:
        """All that comes before the next hand. Of more than `MAX_HAND` characters only the first few are kept."""
        # Looking near at hand first keeps a run of tiny hands from costing a whole window each.
        near = find(self.text[self.start : self.start + 2 * _LONGEST_BOUNDARY], 0)
        if 0 <= near <= _LONGEST_BOUNDARY:
            return self.take(self.start + near)
        piece = self._take_window(find)
        if len(piece.text) <= MAX_HAND:
            return piece
        while self._cut_short and self.fill():
            self._take_window(find)
        return Piece(piece.line, piece.text[:_KEPT_OF_OVERSIZED], f"the hand is longer than {MAX_HAND:,} characters")

    def _take_window(self, find: Finder) -> Piece:
        end = find(self.text, self.start)
        # A boundary near the window's edge may be only partly in view.
        edge = len(self.text) if self._exhausted else len(self.text) - _LONGEST_BOUNDARY
        self._cut_short = not 0 <= end <= edge
        return self.take(edge if self._cut_short else end)
