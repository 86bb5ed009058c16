"""Our own hand documents, which need no translation. The keys of `metadata` that an audit uses are read here, once."""

from holdem_referee.histories.input.json_objects import cut, parse_object
from holdem_referee.histories.records import Record, Tournament
from holdem_referee.histories.values import label

__all__ = ["cut", "read"]


def read(text: str, record: Record) -> dict[str, object]:
    document = parse_object(text)
    record.id = label(document.get("id"))
    if isinstance(metadata := document.get("metadata"), dict):
        _read_metadata(metadata, record)
    return document


def _read_metadata(metadata: dict[str, object], record: Record) -> None:
    record.table, record.time = label(metadata.get("table")), label(metadata.get("time"))
    record.time_zone, record.currency = label(metadata.get("time_zone")), label(metadata.get("currency"))
    if tournament := metadata.get("tournament"):
        level = metadata.get("level")
        record.tournament = Tournament(label(tournament), level if type(level) is int else None)
    record.fast_fold, record.seats_renumbered = bool(metadata.get("fast_fold")), bool(metadata.get("seats_renumbered"))
    record.cashed_out, record.restacked = _names(metadata.get("cashed_out")), _names(metadata.get("restacked"))
    record.newcomers, record.ends_early = _names(metadata.get("newcomers")), metadata.get("ends_early") is True
    if isinstance(identities := metadata.get("identities"), dict):
        record.identities = {name: str(identity) for name, identity in identities.items()}


def _names(listed: object) -> frozenset[str]:
    return frozenset([name for name in listed if isinstance(name, str)] if isinstance(listed, list) else [])
