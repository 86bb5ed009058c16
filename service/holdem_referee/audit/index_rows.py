"""The fields of each hand that the checks across hands need: its table, time, seats and stacks."""

import json
import pickle
import re
from itertools import count
from typing import Final, NamedTuple

import orjson

from holdem_referee.audit.carried import attendance_of, players_of, seating_of
from holdem_referee.audit.comparing import Row
from holdem_referee.audit.hands import AuditedHand
from holdem_referee.audit.owed import debts
from holdem_referee.audit.rake.charges import ChargeRow, StakeRow, charge_of, has_unchecked_rake, stake_of
from holdem_referee.audit.rake.totals import RakeRow, rake_row
from holdem_referee.audit.repeats import deal_of, identity_of, known_cards, version_of
from holdem_referee.audit.tournament import tournament_breaks
from holdem_referee.documents.house import House
from holdem_referee.rules.ruling import VOID

_NUMBERED: Final = re.compile(r"[^0-9]{0,12}([0-9]{1,18})")
_DATE_LENGTH: Final = len("2000-01-01")
_MONTH_LENGTH: Final = len("2000-01")
_NUMBERS_IN_A_PERIOD: Final = 4096


class PackedRows(NamedTuple):
    """A batch's rows for `HandIndex`. They are packed, so that the parent of the workers does little for each hand.

    A `hand` is an index into the batch.
    """

    hands: int
    places: bytes  # pickled
    identities: str  # a JSON array
    versions: str  # a JSON array
    deals: str  # a JSON array of arrays: the hand, and what `deal_of` gives
    charges: list[tuple[str, str, int, bytes]]  # the stake as JSON, the month, how many rows, and those pickled
    rakes: bytes  # pickled: each cash hand that is not among the charges, with its `RakeRow`
    tables: list[tuple[str, str, bytes]]  # the table, the period, and the pickled rows
    tournaments: list[tuple[str, bool, bool, bytes]]  # the tournament, if it sells chips, if it gives places, the rows
    breaks: list[tuple[int, str, str | None, str]]  # the hand, and a `Break`
    debts: list[tuple[int, str, str | None, bool, str, int]]  # the hand, player, currency, if anonymous, units, doubt


class IndexRows:
    """Collects the rows of a batch of hands."""

    def __init__(self) -> None:
        self.places: list[tuple[str | None, int, str | None, int | None]] = []
        self.identities: list[str | None] = []
        self.versions: list[str | None] = []
        self.deals: list[tuple[int, str, int, str, str]] = []
        self.charges: dict[tuple[StakeRow, str], list[ChargeRow]] = {}
        self.rakes: list[tuple[int, RakeRow]] = []
        self.tables: dict[tuple[str, str], list[Row]] = {}
        self.tournaments: dict[str, list[Row]] = {}
        self.selling: set[str] = set()
        self.placing: set[str] = set()
        self.breaks: list[tuple[int, str, str | None, str]] = []
        self.debts: list[tuple[int, str, str | None, bool, str, int]] = []

    def packed(self) -> PackedRows:
        tables = [(table, period, pickle.dumps(rows)) for (table, period), rows in self.tables.items()]
        tournaments = [
            (event, event in self.selling, event in self.placing, pickle.dumps(rows))
            for event, rows in self.tournaments.items()
        ]
        # SQLite would end a JSON string at an escaped NUL.
        identities = orjson.dumps(self.identities).decode().replace("\\u0000", "\\ufdd0")
        places = pickle.dumps(self.places)
        versions, deals = orjson.dumps(self.versions).decode(), orjson.dumps(self.deals).decode()
        charges = [
            (json.dumps(stake), month, len(rows), pickle.dumps(rows)) for (stake, month), rows in self.charges.items()
        ]
        return PackedRows(
            len(self.places),
            places,
            identities,
            versions,
            deals,
            charges,
            pickle.dumps(self.rakes),
            tables,
            tournaments,
            self.breaks,
            self.debts,
        )

    def add(self, hands: list[AuditedHand], formats: list[str], house: House) -> None:
        """Each kind of row is made for all the hands in turn, so that its code stays in the processor's cache."""
        numbered = list(zip(count(len(self.places)), hands, formats))
        for _, hand, format in numbered:
            record = hand.record
            self.places.append((record.file, record.index, record.id, record.line))
            self.identities.append(identity_of(hand, format))
        for index, hand, format in numbered:
            self._add_version(index, hand, format)
        for index, hand, format in numbered:
            self._add_money(index, hand, format)
        for index, hand, format in numbered:
            # At a fast-fold table, such as Zoom, each hand has new players under the same table name.
            if hand.record.tournament or (hand.record.table and not hand.record.fast_fold):
                self._add_seating(index, hand, format, house)

    def _add_version(self, index: int, hand: AuditedHand, format: str) -> None:
        ruling, identity = hand.ruling, self.identities[index]
        cards = known_cards(ruling) if ruling else []
        self.versions.append(None if identity is None else version_of(hand, cards))
        if ruling and (deal := deal_of(hand, ruling, cards, format)):
            self.deals.append((index, *deal))

    def _add_money(self, index: int, hand: AuditedHand, format: str) -> None:
        record, ruling = hand.record, hand.ruling
        if ruling and ruling.status == VOID:
            pass  # no pot, and so no rake
        elif ruling and has_unchecked_rake(hand, ruling):
            month = (record.time or "")[:_MONTH_LENGTH].encode("ascii", "replace").decode()
            self.charges.setdefault((stake_of(hand, ruling, format), month), []).append(charge_of(hand, ruling, index))
        elif ruling and ruling.betting_over and not record.tournament:
            self.rakes.append((index, rake_row(hand, ruling)))
        if ruling and ruling.discrepancies:
            # Where names change hands, each hand's debts are somebody else's.
            self.debts += [
                (index, one.player, one.currency, record.anonymous, str(one.units), one.doubt) for one in debts(hand)
            ]

    def _add_seating(self, index: int, hand: AuditedHand, format: str, house: House) -> None:
        record, ruling, said = hand.record, hand.ruling, hand.record.tournament
        numbered = _NUMBERED.fullmatch(record.id or "")
        number = int(numbered[1]) if numbered else None
        time, order = record.time or "", -1 if number is None else number
        players, event = players_of(hand, ruling) if ruling else {}, None
        if ruling and said:
            for found in tournament_breaks(said, ruling, house.levels, clean=hand.outcome == "clean"):
                self.breaks.append((index, *found))
            if said.id and players:
                event, attendance = f"{format} {said.id}", attendance_of(said, players, number, record.time)
                self.tournaments.setdefault(event, []).append((event, time, order, index, tuple(attendance)))
                if said.bought or said.rebuys:
                    self.selling.add(event)
                if attendance.placed:
                    self.placing.add(event)
        if record.table and not record.fast_fold:
            # A hand that was not judged keeps its place at the table, to part the two around it.
            seating = seating_of(hand, ruling, players, format, number) if ruling and players else None
            table = f"{format} {record.table}"
            row = table, time, order, index, (self.identities[index], event, seating)
            self.tables.setdefault((table, _period(time, order)), []).append(row)


def _period(time: str, number: int) -> str:
    """A day, or else a run of hand numbers. A table's periods sort as its hands do, and one task can hold each."""
    return f"day {time[:_DATE_LENGTH]}" if time else f"{(number + 1) // _NUMBERS_IN_A_PERIOD:020}"
