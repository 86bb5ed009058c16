"""Gzip is read wherever a plain file is, within a zip's limit."""

import gzip
import io
import tarfile

import pytest

from holdem_referee.histories import TooLarge
from holdem_referee.histories.files import unpacked_size
from tests.histories.reading import STEAL, excerpts, outcomes, refusal, site_text, zipped

HAND = (site_text(STEAL) + "\n").encode()
PACKED = gzip.compress(HAND)


def test_joined_gzip_files_are_read_to_the_end():
    assert outcomes(PACKED * 3) == ["clean"] * 3


def test_a_damaged_one_in_a_zip_spoils_no_other():
    assert outcomes(zipped({"a.gz": PACKED, "b.gz": PACKED[:-20], "c": HAND})) == ["clean", "unreadable", "clean"]


@pytest.mark.parametrize("data", [PACKED * 100, zipped({f"{n}.gz": gzip.compress(HAND * 20) for n in range(5)})])
def test_the_limit_counts_all_that_is_unpacked(data):
    most = 60 * len(HAND)
    assert unpacked_size(io.BytesIO(data), most) > most
    with pytest.raises(TooLarge):
        excerpts(data, max_bytes=most)
    assert len(excerpts(data, max_bytes=2 * most)) == 100


def test_a_wrong_checksum_is_refused():
    assert "damaged" in refusal(PACKED[:-8] + bytes(8))


def test_other_archives_inside_are_refused_by_name():
    tar = io.BytesIO()
    with tarfile.open(fileobj=tar, mode="w:gz") as archive:
        archive.addfile(tarfile.TarInfo("a.txt"))
    assert "tar archive" in refusal(tar.getvalue())
    assert "inside an archive" in refusal(gzip.compress(PACKED))


def test_an_upload(client):
    report = client.post("/v1/audits?detail=all", data=PACKED).json
    assert [hand["outcome"] for hand in report["hands"]] == ["clean"]
