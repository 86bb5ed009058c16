"""The rows of a PokerNow log in the order of play, however a spreadsheet has saved them."""

import csv
import re
from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from holdem_referee.histories.input.scanning import Piece
from holdem_referee.histories.records import UnreadableFile

START = "-- starting hand #"
STACKS = ("Player stacks:", "Players stacks:")

# The separator follows the heading of the first column, or the end of an entry that starts a hand.
_SEPARATOR = re.compile(r'(?im)(?:^"?(?:entry|at|order)|\) --)"? *([,;\t|])')
_LINE = re.compile(r"[^\n]*\n|[^\n]+")
_TIME = re.compile(r"\d{4}-\d\d-\d\d[T ]\d\d:\d\d:\d\d")
_LONGEST_ENTRY = 2000
_OF_A_HAND = ("-- ", '"', *STACKS)


class Row(NamedTuple):
    line: int
    entry: str
    at: str
    order: str


def logs(file: Piece) -> Iterator[list[Row]]:
    """Logs that were joined into one file are told apart by their headings."""
    separator = _SEPARATOR.search(file.text)
    table = csv.reader((line[0] for line in _LINE.finditer(file.text)), delimiter=separator[1] if separator else ",")
    rows: list[Row] = []
    columns, line = [0, 1, 2], file.line
    try:
        for cells in table:
            names = [cell.strip().lower() for cell in cells]
            if "entry" in names:
                yield _in_order_of_play(rows)
                rows, columns = [], [names.index(name) if name in names else -1 for name in Row._fields[1:]]
            elif len(cells) > max(columns[:2]):  # a row that lacks its time has been cut off, perhaps in an amount
                entry, at, order = (cells[column] if 0 <= column < len(cells) else "" for column in columns)
                rows.append(Row(line, _tidy(entry, _LONGEST_ENTRY), _tidy(at, 40), order.strip()))
            line = file.line + table.line_num
    except csv.Error as error:
        raise UnreadableFile(f"Line {line} of the PokerNow log is not CSV: {error}.") from None
    yield _in_order_of_play(rows)


def _tidy(cell: str, longest: int) -> str:
    return cell[:longest].replace("\n", " ").replace("\xa0", " ").strip()


def _in_order_of_play(rows: list[Row]) -> list[Row]:
    """By the `order` column or, where a spreadsheet has rounded that to a few digits, by the file's own order."""
    if any(row.entry == "#NAME?" for row in rows):
        raise UnreadableFile(
            "A spreadsheet took the PokerNow log's `-- starting hand` entries for formulas, and saved #NAME? in their "
            "place. Use the log as it was downloaded."
        )
    pairs = list(pairwise(row.entry for row in rows if row.entry.startswith(_OF_A_HAND)))
    forward = sum(first.startswith(START) and second.startswith(STACKS) for first, second in pairs)
    backward = sum(second.startswith(START) and first.startswith(STACKS) for first, second in pairs)
    if backward >= forward:
        rows.reverse()
    orders = [row.order for row in rows if row.entry]
    is_whole = all(order.isascii() and order.isdigit() for order in orders)
    by_order = sorted(rows, key=lambda row: (len(row.order), row.order)) if is_whole else rows
    # A real log may have a row whose order is just 00.
    is_sound = is_whole and len(set(orders)) == len(orders) and len(set(map(len, orders))) == 1
    # Sorting would shuffle together the logs of two tables that were joined with no heading between them.
    if is_sound and _unended(by_order) <= _unended(rows):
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
