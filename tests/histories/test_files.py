"""Whole files: encodings, zips, hand documents in JSON, streaming, and what is refused."""

import contextlib
import gzip
import io
import json
import zipfile

import pytest
from click.testing import CliRunner

from holdem_referee.cli.audit import command as audit_command
from holdem_referee.histories import FORMATS, TooLarge, UnreadableFile, split
from holdem_referee.histories.input.scanning import MAX_HAND, Scanner
from tests.histories.reading import (
    EXAMPLES,
    STEAL,
    audit,
    clean,
    example,
    excerpts,
    judged,
    outcomes,
    refusal,
    site_text,
    zipped,
)
from tests.histories.saving import SAVED_AS, findings

JSON_HAND = example("json").splitlines()[0]


@pytest.mark.parametrize("format", FORMATS)
def test_the_format_is_told_from_the_content(format):
    assert {excerpt.format for excerpt in excerpts(example(format), name="misleading.csv")} == {format}
    assert set(outcomes(example(format))) == set(outcomes(example(format), format=format)) == {"clean"}


@pytest.mark.parametrize("saved_as", SAVED_AS)
@pytest.mark.parametrize("name", [*FORMATS, "problems.txt"])
def test_how_a_file_is_saved_changes_nothing(name, saved_as):
    text = example(name).replace("Ann", "Zoë").replace("Hero", "Zoë").replace("$", "€")
    if saved_as == "Windows-1252" and text != text.encode("cp1252", "replace").decode("cp1252"):
        pytest.skip("the format has signs that the encoding lacks")
    data = SAVED_AS[saved_as](text)
    if (name, saved_as) == ("pokernow", "UTF-16 big-endian, unmarked"):
        # With its suit signs it reads as little-endian too, so the user has to say.
        assert "name the file's encoding" in refusal(data)
        assert findings(data, encoding="utf-16-be") == findings(text)
    else:
        assert findings(data) == findings(text)


def test_files_with_byte_order_marks_joined():
    hand = site_text(STEAL).replace("Ann", "Zoë")
    assert [each.won for each in audit(hand.encode("utf-8-sig") * 3)] == [{"Zoë": 5}] * 3


@pytest.mark.parametrize("first", ["utf-8", "utf-8-sig"])
def test_files_of_different_encodings_joined_keep_their_verdicts(first):
    hand = site_text(STEAL).replace("Ann", "Zoë").replace("$", "€")
    assert outcomes(hand.encode(first) * 2 + hand.encode("cp1252")) == ["clean"] * 3


@pytest.mark.parametrize("encoding", ["utf-8", "cp1252"])
@pytest.mark.parametrize("place", [2**18 - 1, 2**18, 2**20 + 7])
def test_the_first_accent_may_come_late(encoding, place):
    hand, late = site_text(STEAL), site_text(STEAL).replace("Ann", "Zoë")
    before = place - late.index("ë")
    text = (hand * (before // len(hand))).ljust(before, "\n") + late
    assert judged(excerpts(text.encode(encoding))[-1]).won == {"Zoë": 5}


@pytest.mark.parametrize("pack", [bytes, lambda data: zipped({"a.txt": data})], ids=["plain", "zipped"])
def test_an_encoding_may_be_named(pack):
    data = pack(site_text(STEAL).replace("Ann", "Аня").encode("cp1251"))
    assert [hand.won for hand in audit(data, encoding="Windows-1251")] == [{"Аня": 5}]


@pytest.mark.parametrize("encoding", ["klingon", "", "zip", "rot13", "unicode_escape", "a\0"])
def test_what_is_no_text_encoding_is_refused(encoding):
    assert "is not a text encoding" in refusal(site_text(STEAL), encoding=encoding)


def test_an_encoding_that_does_not_fit_is_named():
    assert "cannot be read as utf-16" in refusal(site_text(STEAL), encoding="utf-16")


def test_utf_16_with_a_stray_last_byte():
    assert clean(site_text(STEAL).encode("utf-16") + b"\n").won == {"Ann": 5}


@pytest.mark.parametrize("format", ["json", "phh", "ohh", "pokerstars"])
def test_a_large_file_is_read_as_it_goes_and_keeps_its_line_numbers(format):
    text = example(format)
    count, copies = len(excerpts(text)), 1_200_000 // len(text)
    stream = io.BytesIO((text * copies).encode())
    hands = split(stream)
    first = next(hands)
    assert stream.tell() < 800_000
    rest = list(hands)
    assert (rest[-count].index, rest[-count].line) == (
        count * (copies - 1),
        first.line + text.count("\n") * (copies - 1),
    )


def test_an_oversized_hand_spoils_no_other():
    hand = site_text(STEAL)
    hands = audit(hand + hand + "x" * 3 * MAX_HAND + "\n" + hand)
    assert [each.outcome for each in hands] == ["clean", "unreadable", "clean"]
    assert (hands[1].error, hands[2].record.line) == ("line 16: the hand is longer than 262,144 characters", 32)


@pytest.mark.parametrize(
    "layout",
    [
        "HAND\nHAND\n",
        "[HAND,\nHAND]",
        "```json\n// exported [today\nHAND\nHAND\n```\n",
        '{"hands":[\nHAND,\nHAND\n],"skipped":[\n{"index": 2, "id": "3", "error": "Omaha is not hold\'em"}\n]}\n',
        '{"version": 2, "skipped": [], "hands": [HAND, HAND], "count": 2}',
        '{"hands": [HAND], "skipped": []}\n{"hands": [HAND], "skipped": []}\n',
    ],
)
def test_layouts_of_hand_documents(layout):
    hands = audit(layout.replace("HAND", JSON_HAND))
    assert [(hand.outcome, hand.document) for hand in hands] == [("clean", json.loads(JSON_HAND))] * 2


@pytest.mark.parametrize("format", FORMATS)
def test_a_conversion_reads_back_to_the_same_rulings(client, format):
    converted = client.post("/v1/conversions", data=example(format)).data
    assert [hand.ruling for hand in audit(converted)] == [hand.ruling for hand in audit(example(format))]


@pytest.mark.parametrize(
    ("broken", "error"),
    [
        (JSON_HAND[:200], "line 2: Not JSON"),
        ("null", "line 2: a hand must be a JSON object, not 'null'"),
        (JSON_HAND.replace('"button"', '"buton"'), "/buton"),
    ],
)
def test_a_broken_hand_document_spoils_no_other(broken, error):
    hands = audit(f"{JSON_HAND}\n{broken}\n{JSON_HAND}\n")
    assert [hand.outcome for hand in hands] == ["clean", "unreadable", "clean"]
    assert error in hands[1].error


def test_an_array_that_is_never_closed_is_reported():
    assert audit(f"[{JSON_HAND},")[-1].error == "the file ends before its array is closed"


@pytest.mark.parametrize("format", [None, "json"])
@pytest.mark.parametrize(
    "text", ["{}", "[]", "[1, 2]", '{"hands": [], "skipped": []}', '{"game": "chess", "players": [{"name": "A"}]}']
)
def test_json_with_no_hand_is_refused(text, format):
    assert "JSON with no hand in it" in refusal(text, format=format)


def test_a_history_with_a_report_appended_is_still_read():
    saved = CliRunner().invoke(audit_command, [str(EXAMPLES / "pokerstars.txt"), "--jobs", "1"]).stdout
    assert outcomes(example("problems.txt") + "\n" + saved) == outcomes(example("problems.txt"))


@pytest.mark.parametrize("report", ["text", "json", "ndjson", "csv", "junit", "html"])
@pytest.mark.parametrize("name", ["problems.txt", "pokerstars.txt", "888.txt"])
def test_a_saved_report_is_not_taken_for_hands(name, report):
    saved = CliRunner().invoke(audit_command, [str(EXAMPLES / name), "--jobs", "1", "--report", report]).stdout_bytes
    with pytest.raises(UnreadableFile, match=r"report of this referee|JSON with no hand") as refused:
        excerpts(saved)
    assert not refused.value.holds_hands


@pytest.mark.parametrize(("text", "is_play"), [("Raises the event.", False), ("Ann raises to 6", True)])
def test_a_word_of_poker_in_another_sense_is_no_sign_of_hands(text, is_play):
    with pytest.raises(UnreadableFile, match="no known format") as refused:
        excerpts(f"<doc>{text}</doc>")
    assert refused.value.holds_hands == is_play


def test_hand_documents_behind_a_title_are_known_to_be_hands():
    with pytest.raises(UnreadableFile, match="starts 'Our hands'") as refused:
        excerpts(f"Our hands\n{JSON_HAND}")
    assert refused.value.holds_hands


@pytest.mark.parametrize(
    ("data", "looks_like"),
    [
        (" \n", "is empty"),
        ("Dear diary", "is text in no known format, which starts 'Dear diary'"),
        (b"\x89PNG\r\n\x1a\n\x00\x00\x00\r", "is not text"),
        (gzip.compress(b"hands", mtime=0), "no known format"),
        ("PokerStars Tournament #12, No Limit Hold'em\nBuy-In: $1\n", "a tournament summary"),
        ("Mano n.º 123456789 de PokerStars: Hold'em ($1/$2) - 20260102\n*** CARTAS ***\n", "other than English"),
        ("Full Tilt Poker Game #1: Table A - $1/$2 - No Limit Hold'em (6 max)\n", "from Full Tilt"),
        ("Exported today\n***** Betfair Poker Hand History for Game 1 *****\n", "from Betfair"),
        ("BetOnline Poker Game #1: Hold'em No Limit ($1/$2) - 2026/01/02\n", "from BetOnline"),
        ('<?xml version="1.0"?>\n<description type="Holdem">\n', "from Merge"),
    ],
)
def test_a_file_that_cannot_be_read_is_named_for_what_it_is(data, looks_like):
    message = refusal(data)
    assert looks_like in message
    assert "Readable formats" in message


def test_a_format_that_is_plainly_wrong_is_refused():
    assert "looks like the pokerstars format" in refusal(example("pokerstars"), format="phh")
    assert "'xml' is not a format" in refusal(example("pokerstars"), format="xml")


@pytest.mark.parametrize("method", [zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED])
def test_a_zip_of_several_formats_and_clutter(method):
    members = {"a/h.ohh": example("ohh"), "__MACOSX/._h": "\0", "notes.txt": "Hello", "h.txt": site_text(STEAL)}
    members["other.txt"] = "Ann raises, and Bob folds"
    passed_over = []
    hands = excerpts(
        zipped(members, method), passed_over=lambda name, why, unchecked: passed_over.append((name, unchecked))
    )
    assert {(hand.file, hand.format) for hand in hands} == {("a/h.ohh", "ohh"), ("h.txt", "pokerstars")}
    assert passed_over == [("notes.txt", False), ("other.txt", True)]


def test_a_zip_reports_the_histories_in_it_that_it_cannot_read():
    good = site_text(STEAL)
    members = {"inner.zip": zipped({"a": good}), "other.txt": "Full Tilt Poker Game #1: Table A", "good.txt": good}
    assert {hand.record.file: hand.outcome for hand in audit(zipped(members))} == {
        "inner.zip": "unreadable",
        "other.txt": "unreadable",
        "good.txt": "clean",
    }


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (zipped({}), "has no hand"),
        (zipped({"a.txt": site_text(STEAL)})[:-30], "damaged or cut short"),
        (zipped({"a.txt": site_text(STEAL)}, zipfile.ZIP_BZIP2), "neither stored nor deflated"),
        (zipped({"a.txt": site_text(STEAL)}, zipfile.ZIP_STORED).replace(b"Ann", b"Amm"), "damaged in its zip"),
    ],
    ids=["empty", "cut short", "bzip2", "wrong checksum"],
)
def test_zips_that_are_refused(data, cause):
    assert cause in refusal(data)


def test_the_size_limit_applies_to_what_a_zip_unpacks_to():
    with pytest.raises(TooLarge, match="more than 10,000 bytes"):
        excerpts(zipped({"a.txt": site_text(STEAL) * 100}), max_bytes=10_000)


@pytest.mark.parametrize(
    ("format", "scrap"),
    [("json", "{}"), ("json", json.dumps({"note": "x" * 99})), ("phh", "[1]"), ("pokerstars", "PokerStars Hand #1:")],
)
def test_a_file_is_given_up_once_it_is_plainly_not_hands(format, scrap):
    text = example(format)
    *hands, rest = audit(zipped({"hands": text + f"{scrap}\n" * 99_000}))
    assert [hand.outcome for hand in hands] == outcomes(text)
    assert rest.outcome == "unreadable"
    assert rest.error.startswith(f"line {len(text.splitlines()) + 1}: over 100 entries in a row are not hands")


def test_a_long_name_in_a_zip_is_cut():
    (hand,) = excerpts(zipped({"night/" + "x" * 60_000 + "/7.txt": site_text(STEAL)}))
    assert (len(hand.file), hand.file[:7], hand.file[-7:]) == (255, "night/x", "x/7.txt")


def test_a_format_may_take_the_whole_file_up_to_its_limit():
    chunks = ["a\n" * 100_000] * 3
    assert Scanner(iter(chunks)).take_rest(600_000).text == "".join(chunks)
    with pytest.raises(UnreadableFile, match="may have 599,999 characters"):
        Scanner(iter(chunks)).take_rest(599_999)


@pytest.mark.parametrize("after", ['"game"', '"players"', '"name"', '"claimed"'])
@pytest.mark.parametrize("neighbour", ["", "HAND\n"])
def test_one_brace_too_many_is_one_error_at_its_line(after, neighbour):
    sound = json.dumps(json.loads(JSON_HAND), indent=2)
    place = sound.index("}", sound.index(after)) + 1
    around = neighbour.replace("HAND", sound)
    hands = audit(f"{around}{sound[:place]}}}{sound[place:]}\n{around}")
    (broken,) = [hand for hand in hands if hand.outcome != "clean"]
    assert len(hands) == (3 if neighbour else 1)
    assert broken.error.startswith(f"line {len((around + sound[:place]).splitlines())}: Not JSON")


@pytest.mark.parametrize("first", FORMATS)
def test_no_hand_goes_unchecked_in_silence_when_two_formats_are_joined(first):
    for second in FORMATS:
        with contextlib.suppress(UnreadableFile):
            found = outcomes(example(first) + example(second))
            both = len(excerpts(example(first))) + len(excerpts(example(second)))
            assert "unreadable" in found or found == ["clean"] * both, second
