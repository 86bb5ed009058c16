import pytest

from holdem_referee.documents import InvalidDocument
from holdem_referee.documents.house_file import read_house_file

HEX = "0x" + "f" * 4000


@pytest.mark.parametrize(
    ("text", "says"),
    [
        ("", "is empty"),
        (" \n# Our rules\n", "is empty"),
        (f"[cover]\nversion = {HEX}", "too many digits"),
        (f"[[rake]]\npercent = 5\nplayers = [2, {HEX}]", "too many digits"),
        ("chip = " + "9" * 5000, "too many digits"),
        ("chip = 1e99999999", "Too large"),
        ("a." * 900 + "a = 1", "16 levels"),
        ("[[ " + "'a' . \"b\"." * 400 + "a]]", "16 levels"),
        ("rules = {" + "a." * 900 + "a = 1}", "16 levels"),
        ("chip = " + "[" * 5000, "16 levels"),
    ],
    ids=range(10),
)
def test_a_house_file_that_is_empty_or_past_a_limit_is_refused(text, says):
    with pytest.raises(InvalidDocument, match=says):
        read_house_file(text)


def test_dots_in_a_value_are_no_key():
    version = "1." * 40
    assert read_house_file(f'cover.version = "{version}"').cover == {"version": version}
