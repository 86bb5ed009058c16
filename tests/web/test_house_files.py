"""Finding house files by their content, and each of their faults by its line."""

import base64
import io
import re
from pathlib import Path

import pytest

from tests.audit.samples import zipped

EXAMPLES = Path(__file__).parents[2] / "examples"
HOUSE = (EXAMPLES / "house.toml").read_text()
HANDS = (EXAMPLES / "histories" / "pokerstars.txt").read_text()


def faults(client, text):
    [house] = client.post("/v1/houses", data=text).json["houses"]
    return [(int(re.search(r"\(line (\d+)\)$", one["detail"])[1]), one["detail"]) for one in house["errors"]]


@pytest.mark.parametrize(
    ("sound", "damaged", "words"),
    [
        ('"online"', "online", "Put text in straight quotes"),
        ('"online"', '"onlin"', "'online'"),
        ('"4.2"', '"4.2', "A quote is never closed"),
        ('"Cash tables"', "\u201cCash tables\u201d", "straight quotes"),
        ('"4.2"', "'4.2", "A quote is never closed"),
        ("cap = 3", "cap =\xa03", "no-break space"),
        ("percent = 5", "percent = 5%", "write a number bare"),
        ("percent = 5", "percent: 5", "followed by ="),
        ("cap = 0.5", "cap = 0,5", "with a point"),
        ("cap = 0.5", "percent = 4", "given twice"),
        ("cap = 3", "capp = 3", "Unknown field 'capp'. Did you mean 'cap'?"),
        ("min_pot", "min pot", "A key is one word"),
        ("players = [2, 2]", "players = [2, 2", "bracket is missing"),
        ("big_blind = [1, 2]", "big_blind = [2, 1]", "smaller first"),
        ("[[jackpot]]", "[[jackpot]", "brackets are not closed"),
        ("[cover]", "[rules]", "heading is given twice"),
        ("# The first", "The first", "A key is one word"),
    ],
)
def test_one_mistake_is_one_fault_at_its_line(client, sound, damaged, words):
    [(line, detail)] = faults(client, HOUSE.replace(sound, damaged, 1))
    assert line == 1 + HOUSE[: HOUSE.index(sound)].count("\n")
    assert words in detail


def test_every_fault_is_listed_in_order_whether_of_toml_or_of_a_key(client):
    text = "profile = online\nlevels = [\n{big_blind = 2},\n{big_blind = 4, anty = 1},\n]\n"
    text += "[[rake]]\ncap = $3\n[[rake]]\npercent = 500"
    assert [line for line, _ in faults(client, text)] == [1, 4, 6, 7, 9]


def test_a_house_is_found_under_any_name_and_encoding_and_no_history_is_taken_for_one(client):
    histories = {path.name: path.read_bytes() for path in (EXAMPLES / "histories").iterdir()}
    histories["notes.txt"] = b"Friday's game\nrake = 5%, said Al\nAsk about the jackpot."
    histories["pyproject.toml"] = (EXAMPLES.parent / "pyproject.toml").read_bytes()
    files = histories | {"terms.txt": HOUSE.encode("utf-16"), "all.zip": zipped({"a/club": HOUSE, "b.txt": HANDS})}
    answer = client.post("/v1/houses", data={"file": [(io.BytesIO(data), name) for name, data in files.items()]})
    assert [(one["file"], base64.b64decode(one["content"]), one["errors"]) for one in answer.json["houses"]] == [
        ("terms.txt", files["terms.txt"], []),
        ("all.zip/a/club", HOUSE.encode(), []),
    ]


def test_the_house_in_use_is_not_a_skipped_file_of_its_zip(client):
    night = zipped({"terms.txt": HOUSE, "other.toml": f"{HOUSE}\n", "hands.txt": HANDS})
    form = {"file": (io.BytesIO(night), "night.zip"), "house": (io.BytesIO(HOUSE.encode()), "terms.txt")}
    assert [one["file"] for one in client.post("/v1/audits", data=form).json["skipped_files"]] == ["other.toml"]
