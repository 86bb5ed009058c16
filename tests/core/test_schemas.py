"""The schemas really validate, and what is made from them says the same."""

import subprocess
import sys
from copy import deepcopy
from pathlib import Path
from random import Random
from types import MappingProxyType

import pytest
from marshmallow import ValidationError

from holdem_referee import InvalidDocument, adjudicate, rank, seat
from holdem_referee.documents import faults as faults_module
from holdem_referee.documents.faults import Fault
from holdem_referee.documents.quick_hand import HAND
from holdem_referee.documents.reading import read_hand
from holdem_referee.documents.schemas.adjudication import AdjudicationSchema
from holdem_referee.documents.schemas.base import flattened
from holdem_referee.documents.schemas.fields import Many, One
from holdem_referee.documents.schemas.hand import HandSchema
from holdem_referee.documents.schemas.seating import SeatingSchema
from holdem_referee.documents.schemas.showdown import RankingSchema
from holdem_referee.documents.values import BAD_VALUE
from holdem_referee.web.openapi import examples
from tests.core.mangle import ODD_VALUES, mangled
from tests.core.samples import legal_hand
from tools import documents

SMALL = {
    "game": {"big_blind": 2, "rake": {"percent": 5}},
    "rules": {},
    "button": 1,
    "previous": {"button": 2, "big_blind": 1},
    "players": [{"name": "Ann", "stack": 200}, {"name": "P1"}],
    "posts": [{"player": "Ann", "type": "dead"}],
    "actions": [{"player": "Ann", "action": "fold"}],
    "claimed": {},
}


class FieldsAlone(HandSchema):
    def check_as_a_whole(self):
        """Overridden, it is no longer a validator."""


SCHEMA, FIELDS_ALONE = HandSchema(), FieldsAlone()


def loaded(read, refusals, document):
    try:
        return read(document)
    except refusals:
        return "refused"


def assert_read_alike(document):
    """Returns whether it is a hand."""
    assert loaded(HAND.one, BAD_VALUE, document) == loaded(FIELDS_ALONE.load, ValidationError, document), document
    by_schema = {Fault.at(*fault) for fault in flattened(SCHEMA.validate(document), document)}
    if not by_schema:
        return bool(read_hand(document))
    with pytest.raises(InvalidDocument) as refusal:
        read_hand(document)
    # After a bad field the schema makes no checks between fields, and `read_hand` does.
    assert by_schema <= set(refusal.value.faults), document
    return False


@pytest.mark.parametrize("name", documents.MODULES)
def test_the_generated_modules_are_current(name):
    is_current = (documents.FOLDER / name).read_text(encoding="utf-8") == documents.module(name)
    assert is_current, "Run: make generate"


def test_the_quick_reader_and_the_schema_agree_on_damaged_hands():
    rng = Random(21)
    read = [assert_read_alike(mangled(rng, hand)) for hand in map(legal_hand, range(60)) for _ in range(8)]
    assert 100 < sum(read) < len(read) - 100


def objects(schema, document):
    yield schema, document
    for name, field in schema.fields.items():
        if isinstance(field, One) and name in document:
            yield from objects(field.schema, document[name])
        elif isinstance(field, Many) and isinstance(field.inner, One) and name in document:
            yield from objects(field.inner.schema, document[name][0])


def test_they_agree_on_odd_values_in_every_field():
    rng, document = Random(21), deepcopy(SMALL)
    for schema, holder in list(objects(SCHEMA, document)):
        before = dict(holder)
        for name in (*schema.fields, "unknown", "_schema"):
            for holder[name] in (None, True, 1, *rng.sample(ODD_VALUES, 12)):
                assert_read_alike(document)
            holder.clear()
            holder.update(before)
    assert assert_read_alike(document)


def test_any_mapping_is_an_object_and_a_tuple_is_a_list():
    players = tuple(map(MappingProxyType, SMALL["players"]))
    assert assert_read_alike(MappingProxyType(SMALL | {"players": players}))


def test_the_schema_checks_each_field_and_the_hand_as_a_whole():
    assert "Not an amount" in SCHEMA.validate(SMALL | {"game": {"big_blind": "banana"}})["game"]["big_blind"][0]
    assert "Did you mean 'Ann'" in SCHEMA.validate(SMALL | {"button": "Anne"})["button"][0]
    assert "Did you mean 'board'" in SCHEMA.validate(SMALL | {"bord": ""})["bord"][0]


def test_responses_meet_their_schemas():
    for seed in range(30):
        ruling = adjudicate(legal_hand(seed), include_options=True)
        assert AdjudicationSchema().validate(ruling) == {}
    wrong = ruling | {"legal": "yes", "status": "over", "pot": None, "boards": [["Zz"]]}
    assert AdjudicationSchema().validate(wrong).keys() == {"legal", "status", "pot", "boards"}
    assert SeatingSchema().validate(seat(examples.SEATINGS["cash_table"]["value"])) == {}
    assert RankingSchema().validate(rank(examples.RANKINGS["kicker"]["value"])) == {}


def test_hints_for_unknown_fields_are_sought_for_few_more_than_are_listed(monkeypatch):
    searched = []
    monkeypatch.setattr(faults_module, "get_close_matches", lambda *words, **_: searched.append(words))
    unknown = {f"key{number}": 1 for number in range(200)}
    with pytest.raises(InvalidDocument):
        adjudicate(SMALL | {"actions": [unknown] * 200} | unknown)
    assert len(searched) == 100


def test_an_audit_starts_without_marshmallow():
    history = next((Path(__file__).parents[2] / "examples" / "histories").glob("pokerstars*"))
    command = [sys.executable, "-X", "importtime", "-m", "holdem_referee", "audit", history]
    imports = subprocess.run(command, capture_output=True, text=True).stderr
    assert "holdem_referee.documents.reading" in imports
    assert "marshmallow" not in imports
