"""The ways out: JSON, curl, links and reports."""

import base64
import csv
import html
import io
import json
import re
import subprocess
import zlib
from decimal import Decimal
from pathlib import Path
from xml.etree import ElementTree

import pytest
from playwright.sync_api import expect

from tests.viewer import hands
from tests.viewer.hands import MARKUP


def renamed(hand, name):
    return json.loads(json.dumps(hand).replace('"Bob"', json.dumps(name)))


def fragment(data):
    return "#hand=" + base64.urlsafe_b64encode(zlib.compress(data)).decode().rstrip("=")


def test_a_copied_hand_keeps_its_numbers(viewer):
    text = """{"id": 9007199254740993, "metadata": {"seed": 18446744073709551615, "rate": 0.12345678901234567890123},
      "game": {"small_blind": 0.00000001, "big_blind": "0.10"}, "button": 1,
      "players": [{"name": "Ann", "stack": 99999.99999999}, {"name": "Bob \\"}]"}]}"""
    viewer.judge(text)
    expect(viewer.heading).to_have_text("Hand 9007199254740993")
    assert json.loads(viewer.copy("JSON"), parse_float=Decimal) == json.loads(text, parse_float=Decimal)


def test_a_history_is_copied_as_a_document_that_gets_the_same_ruling(viewer, client):
    viewer.example("A wrong payout")
    ruling = client.post("/v1/adjudications", data=viewer.copy("JSON")).json
    assert ruling["discrepancies"][0].items() >= {"field": "won", "player": "Cy", "claimed": 15.8, "actual": 0}.items()


def test_the_curl_command_runs_whatever_the_names(viewer):
    name = "O'Neil $(echo x) `id` \\ \"\nHAND\n\x9b\u202e"
    viewer.judge(renamed(hands.SHORT_RAISE, name))
    command = viewer.copy("curl")
    assert command.isascii()
    answer = subprocess.run(["bash", "-c", command], capture_output=True, check=True, timeout=60)
    assert json.loads(answer.stdout)["violations"][0]["player"] == name


def test_without_a_clipboard_the_text_is_offered_selected(visit):
    viewer = visit()
    viewer.judge(hands.WALK)
    viewer.page.evaluate("delete Navigator.prototype.clipboard")
    viewer.button("Copy JSON").click()
    selected = viewer.page.get_by_label("Text to copy").evaluate("a => a.value.slice(a.selectionStart, a.selectionEnd)")
    assert json.loads(selected) == hands.WALK


def test_a_link_holds_the_hand_and_the_step(viewer, visit):
    viewer.example("A session to audit")
    viewer.link("Hand 102").click()
    expect(viewer.caption).to_contain_text("Ann raises to 9")
    viewer.press("ArrowLeft")
    document = viewer.copy("JSON")
    other = visit(viewer.copy("Link"))
    expect(other.heading).to_have_text("Hand 102")
    expect(other.caption).to_have_text("Cy folds Legal")
    assert other.copy("JSON") == document


def test_a_link_can_be_made_by_a_program_and_the_address_holds_the_step(visit, server_url):
    viewer = visit(f"{server_url}/{fragment(json.dumps(hands.SHORT_RAISE).encode())}&step=999")
    expect(viewer.caption).to_contain_text("Bob wins 14")
    viewer.press("ArrowLeft", "ArrowLeft", "ArrowLeft")
    expect(viewer.page).to_have_url(re.compile("&step=4$"))
    viewer.page.reload()
    expect(viewer.caption).to_have_text("Cy folds Legal")


def test_a_link_from_release_1_0_0_opens_at_its_step(viewer):
    viewer.page.goto(viewer.home + (Path(__file__).with_name("released") / "link-1.0.0.txt").read_text().strip())
    expect(viewer.caption).to_have_text("Ann calls 26 Legal")
    expect(viewer.region("Verdict")).to_contain_text("Cy raised to 80")
    assert (
        json.loads(viewer.copy("JSON"))
        == viewer.page.request.get(f"{viewer.home}viewer/examples/illegal-re-raise.json").json()
    )


def test_a_link_from_release_1_1_0_opens_at_its_step(viewer):
    viewer.page.goto(viewer.home + (Path(__file__).with_name("released") / "link-1.1.0.txt").read_text().strip())
    expect(viewer.caption).to_have_text("Cy bets 9.20 Legal")
    expect(viewer.region("Verdict")).to_contain_text("paid wrongly Cy was overpaid 15.80 and Ann was underpaid 15.80.")


def test_a_bad_link_is_explained(viewer):
    for address, message in [
        (fragment(json.dumps(hands.WALK).encode())[:-20], "damaged or cut short"),
        (fragment(b" " * 5_000_000), "over 4 MiB"),
        ("#hand=%%%", "damaged or cut short"),
    ]:
        viewer.page.goto(viewer.home + address)
        expect(viewer.alert).to_contain_text(message)


def test_a_files_report_lists_the_clean_hands_on_request(viewer):
    viewer.example("A session to audit")
    name, text = viewer.download("JSON")
    assert (name, [hand["id"] for hand in json.loads(text)["hands"]]) == (
        "session-audit.json",
        ["102", "103", "105", "106"],
    )
    viewer.page.locator(".menu summary").click()
    viewer.page.get_by_label("List the clean hands too").check()
    assert len(json.loads(viewer.download("JSON")[1])["hands"]) == 6
    viewer.link("Hand 104").click()
    expect(viewer.heading).to_have_text("Hand 104")
    assert [hand["id"] for hand in json.loads(viewer.download("JSON")[1])["hands"]] == ["104"]


def test_markup_stays_text_on_every_page(viewer):
    hand = {**hands.LONG_NAMES, "id": MARKUP, "metadata": {"table": MARKUP}}
    viewer.upload(f"{MARKUP}.jsonl", hands.lines([hand, {**hands.WALK, "button": MARKUP}]).encode())
    images = viewer.page.locator("main img")
    expect(viewer.heading).to_contain_text(MARKUP)
    expect(images).to_have_count(0)

    viewer.link(f"Hand {MARKUP}").first.click()
    expect(viewer.seat(MARKUP).locator(".name")).to_have_text(MARKUP)
    for name in ("Actions", "Showdown", "Pots", "Stacks", "The claimed result differs"):
        expect(viewer.region(name)).to_contain_text(MARKUP)
    expect(images).to_have_count(0)

    viewer.link("Next hand").click()
    expect(viewer.alert.locator("mark")).to_contain_text(MARKUP)
    expect(images).to_have_count(0)


def test_markup_stays_text_in_every_report(viewer):
    viewer.judge(renamed(hands.SHORT_RAISE, MARKUP))
    page = viewer.download("HTML")[1]
    assert "<img" not in page
    assert MARKUP in html.unescape(page)
    assert MARKUP in "".join(ElementTree.fromstring(viewer.download("JUnit")[1]).itertext())
    assert any(MARKUP in cell for row in csv.reader(io.StringIO(viewer.download("CSV")[1])) for cell in row)
    assert json.loads(viewer.download("JSON")[1])["hands"][0]["adjudication"]["winners"] == [MARKUP]


@pytest.mark.parametrize("name", ["__proto__", "constructor"])
def test_a_name_that_means_something_to_javascript_is_only_a_name(viewer, name):
    viewer.judge(renamed(hands.THREE_SIDE_POTS, name))
    expect(viewer.region("Pots").get_by_role("row", name=name)).to_have_text(f"{name}20, can win it30, can win it")
