"""A clean hand that is edited in one place is reported, whatever its format."""

import pytest

from holdem_referee.histories import FORMATS
from tests.histories.reading import example, excerpts
from tests.histories.tampering import KINDS, LOW_MISPAID, tampered


@pytest.mark.parametrize("kind", sorted(KINDS.keys() - {LOW_MISPAID}))
@pytest.mark.parametrize("format", FORMATS)
def test_every_edit_is_reported(format, kind):
    hands = [hand for excerpt in excerpts(example(format)) for _, hand in tampered(excerpt, kind)]
    assert hands
    assert {hand.outcome for hand in hands} <= KINDS[kind]
