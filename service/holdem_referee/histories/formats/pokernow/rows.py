"""The rows of a PokerNow log in the order of play, however a spreadsheet has saved them."""

import csv
import re
from collections.abc import Iterator
from itertools import pairwise
from operator import itemgetter

from holdem_referee.histories.input.scanning import Piece
from holdem_referee.histories.records import UnreadableFile

START = "-- starting hand #"
STACKS = ("Player stacks:", "Players stacks:")

# The separator follows the heading of the first column, or the end of an entry that starts a hand.
_SEPARATOR = re.compile(r'(?im)(?:^"?(?:entry|at|order)|\) --)"? *([,;\t|])')
_LINE = re.compile(r"[^\n]*\n|[^\n]+")
_TIME = re.compile(r"\d{4}-\d\d-\d\d[T ]\d\d:\d\d:\d\d")
_LONGEST_ENTRY, _LONGEST_TIME = 2000, 40
_COLUMNS = ("entry", "at", "order")
_OF_A_HAND = ("-- ", '"', *STACKS)


class Row:
    __slots__ = ("at", "entry", "line", "order")

    def __init__(self, line: int, entry: str, at: str, order: str) -> None:
        self.line = line
        self.entry = entry[:_LONGEST_ENTRY].replace("\n", " ").replace("\xa0", " ").strip()
        self.at = at[:_LONGEST_TIME].replace("\n", " ").replace("\xa0", " ").strip()
        self.order = order.strip()


def logs(file: Piece) -> Iterator[list[Row]]:
    """Logs that were joined into one file are told apart by their headings."""
    separator = _SEPARATOR.search(file.text)
    table = csv.reader(map(itemgetter(0), _LINE.finditer(file.text)), delimiter=separator[1] if separator else ",")
    rows: list[Row] = []
    columns, line = [0, 1, 2], file.line
    try:
        for cells in table:
            if "entry" in "".join(cells).lower() and "entry" in (names := [cell.strip().lower() for cell in cells]):
                yield _in_order_of_play(rows)
                rows, columns = [], [names.index(name) if name in names else -1 for name in _COLUMNS]
            elif (count := len(cells)) > columns[0] and count > columns[1]:
                # A row that lacks its time has been cut off, perhaps in an amount. One may lack its order.
                at = cells[columns[1]] if columns[1] >= 0 else ""
                rows.append(Row(line, cells[columns[0]], at, cells[columns[2]] if 0 <= columns[2] < count else ""))
            line = file.line + table.line_num
    except csv.Error as error:
        raise UnreadableFile(f"Line {line} of the PokerNow log is not CSV: {error}.") from None
    yield _in_order_of_play(rows)


def _in_order_of_play(rows: list[Row]) -> list[Row]:
    """By the `order` column or, where a spreadsheet has rounded that to a few digits, by the file's own order."""
    entries = [row.entry for row in rows]
    if "#NAME?" in entries:
        raise UnreadableFile(
            "A spreadsheet took the PokerNow log's `-- starting hand` entries for formulas, and saved #NAME? in their "
            "place. Use the log as it was downloaded."
        )
    played = [entry for entry in entries if entry.startswith(_OF_A_HAND)]
    starts = [place for place, entry in enumerate(played) if entry.startswith(START)]
    forward = sum([place + 1 < len(played) and played[place + 1].startswith(STACKS) for place in starts])
    backward = sum([place > 0 and played[place - 1].startswith(STACKS) for place in starts])
    if backward >= forward:
        rows.reverse()
    orders = [row.order for row in rows if row.entry]
    is_whole = all(map(str.isdigit, orders)) and all(map(str.isascii, orders))
    by_order = sorted(rows, key=lambda row: (len(row.order), row.order)) if is_whole else rows
    # A real log may have a row whose order is just 00.
    is_sound = is_whole and len(set(orders)) == len(orders) and len(set(map(len, orders))) == 1
    # Sorting would shuffle together the logs of two tables that were joined with no heading between them.
    if is_sound and (by_order == rows or _unended(by_order) <= _unended(rows)):
        return by_order
    times = [row.at for row in rows if _TIME.match(row.at)]
    if not times or times[0] <= times[-1] or not (forward or backward):
        return rows
    # Sorting by `at` leaves the events of one millisecond as they were, which is backwards.
    if not is_whole:
        raise UnreadableFile(
            "The PokerNow log was sorted by `at`, which mixes up the events of one moment, and its `order` column "
            "has been rounded. Use the log as it was downloaded."
        )
    return by_order


def _unended(rows: list[Row]) -> int:
    """How many hands start while another is in play."""
    starts = [row.entry.startswith(START) for row in rows if row.entry.startswith("-- ")]
    return sum(first and second for first, second in pairwise(starts))
