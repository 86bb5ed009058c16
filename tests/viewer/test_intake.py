"""Getting a hand in, and being told what is wrong with it."""

import json

import pytest
from playwright.sync_api import expect

from tests.audit.samples import zipped
from tests.viewer.driver import DROP, HISTORIES
from tests.viewer.hands import DEAD_BUTTON, SHORT_RAISE, WALK, lines


def selection(viewer):
    return viewer.editor.evaluate("area => area.value.slice(area.selectionStart, area.selectionEnd)")


def test_each_example_shows_what_it_promises(viewer):
    for name, words in {
        "The worked hand": "Played by the rules. Ann wins 145.",
        "A three-way all-in": "Bob wins 55.10 and Ann wins 36.10",
        "An illegal re-raise": "Illegal Cy raised to 80",
        "A hand run twice": "Bob wins 500 and Ann wins 500",
        "A wrong payout": "Legal, but paid wrongly",
        "A session to audit": "Failed 2 illegal hands and 1 hand paid or raked wrongly",
    }.items():
        viewer.example(name)
        expect(viewer.page.get_by_role("main")).to_contain_text(words)
        viewer.link("Edit or replace").click()
        expect(viewer.editor).not_to_be_empty()


def test_a_folder_of_every_format_can_be_chosen_and_a_hand_of_each_replayed(viewer):
    files = sorted(HISTORIES.iterdir())
    assert files
    viewer.choose("Choose a folder", HISTORIES)
    expect(viewer.heading).to_have_text("histories")
    for path in files:
        viewer.page.get_by_label("Search the hands").fill(f"histories/{path.name}")
        viewer.page.locator(".flush tbody th a").first.click()
        expect(viewer.page.locator(".stage")).to_be_visible()
        viewer.page.go_back()


def test_a_file_can_be_dropped_on_any_page(viewer):
    viewer.link("Rules").click()
    expect(viewer.heading).to_have_text("The rules")
    viewer.page.evaluate(DROP, [["hand.json", json.dumps(SHORT_RAISE)]])
    expect(viewer.region("Verdict")).to_contain_text("Bob raised to 9")
    viewer.page.evaluate(DROP, [["a.json", json.dumps(WALK)], ["b.json", json.dumps(SHORT_RAISE)]])
    expect(viewer.heading).to_have_text("2 files")


def test_pasting_outside_the_box_judges_at_once(viewer):
    viewer.page.evaluate("text => navigator.clipboard.writeText(text)", json.dumps(WALK))
    viewer.press("Control+V")
    expect(viewer.region("Verdict")).to_contain_text("Cy wins 2")


def test_a_utf_16_file_is_shown_as_text(viewer):
    text = json.dumps(WALK, ensure_ascii=False).replace("Cy", "Zoë")
    viewer.upload("hand.json", text.encode("utf-16"))
    expect(viewer.region("Verdict")).to_contain_text("Zoë wins 2")
    viewer.link("Edit or replace").click()
    expect(viewer.editor).to_have_value(text)


def test_a_zip_is_shown_by_name_with_the_files_that_were_skipped(viewer):
    viewer.upload("night.zip", zipped({"a.json": json.dumps(WALK), "notes.txt": "Buy milk."}))
    expect(viewer.region("Skipped files")).to_contain_text("notes.txt")
    viewer.link("Edit or replace").click()
    expect(viewer.editor).to_be_hidden()
    viewer.button("Remove").click()
    expect(viewer.editor).to_be_focused()


def test_the_profile_is_chosen_before_or_after_judging(viewer):
    viewer.page.get_by_label("Profile").select_option("tda-2024")
    viewer.judge(DEAD_BUTTON)
    expect(viewer.region("Violation")).to_contain_text("straddle.allowed")
    assert json.loads(viewer.copy("JSON"))["rules"] == {"profile": "tda-2024"}
    viewer.page.get_by_label("Profile").select_option("standard")
    expect(viewer.region("Verdict")).to_contain_text("Legal so far")
    expect(viewer.page.get_by_label("Profile")).to_be_focused()


def test_each_faulty_field_is_pointed_at_and_can_be_put_right(viewer):
    text = (
        json.dumps(SHORT_RAISE, indent=2)
        .replace('"amount": 9', '"amuont": 9')
        .replace('"big_blind": 2', '"big_blind": "x"')
    )
    viewer.submit(text)
    expect(viewer.alert.locator(".place")).to_have_text(["Game, big blind", "Action 2, amuont"])
    expect(viewer.alert.locator("mark")).to_have_text(['"big_blind": "x"', '"amuont": 9'])
    line = 1 + text[: text.index("amuont")].count("\n")
    viewer.button(f"Line {line}").click()
    assert selection(viewer) == '"amuont": 9'
    viewer.page.keyboard.insert_text('"amount": 9')
    viewer.press("Control+Enter")
    expect(viewer.alert.locator(".place")).to_have_text(["Game, big blind"])


def test_a_line_that_cannot_be_read_is_pointed_at(viewer):
    faulty = "Bob: juggles"
    text = (HISTORIES / "problems.txt").read_text().split("\n\n")[0].replace("Bob: folds", faulty)
    viewer.submit(text)
    expect(viewer.alert.locator("mark")).to_have_text(faulty)
    viewer.button(f"Line {text.splitlines().index(faulty) + 1}").click()
    assert selection(viewer) == faulty


@pytest.mark.parametrize("join", [lines, json.dumps], ids=["lines", "one array"])
def test_a_fault_is_found_in_the_right_hand_of_a_file(viewer, join):
    viewer.judge(join([WALK, {**WALK, "board": "As Zz"}, WALK]))
    viewer.link("Hand 2").click()
    expect(viewer.alert.locator("mark")).to_have_text('"board": "As Zz"')


def test_nothing_and_nonsense_are_explained(visit):
    viewer = visit(refusals=[422])
    viewer.submit("  ")
    expect(viewer.alert).to_contain_text("nothing to judge")
    viewer.submit("Dear diary")
    expect(viewer.alert).to_contain_text("no known format")


def test_the_first_page_names_the_servers_formats_and_profiles(viewer, client):
    expect(viewer.page.get_by_label("Profile").locator("option")).to_have_text(
        ["Automatic", *sorted(client.get("/v1/profiles").json["profiles"], key=str.isdigit)]
    )
    expect(viewer.page.locator(".formats")).to_contain_text("PokerStars", ignore_case=True)


def test_the_bracket_or_quote_at_fault_is_named_and_marked(viewer):
    text = json.dumps(SHORT_RAISE, indent=2)
    for damaged, place, words, marked in [
        (
            text.replace('  },\n  "button"', '  ,\n  "button"'),
            "Line 2, column 11",
            "The bracket { is never closed",
            "{",
        ),
        (text.replace('  },\n  "button"', '  }},\n  "button"'), "Line 5, column 4", "The bracket } has no {", "}"),
        (text.replace('"', "'"), "Line 2, column 3", "The quote ' is a single one", "'"),
        (text.replace('"', "\u201d"), "Line 2, column 3", "is a curly one", "\u201d"),
        ("""  {"id": "\U0001f0a1", "button": 'Ann'}""", "Line 1, column 25", "is a single one", "'"),
    ]:
        viewer.submit(damaged)
        expect(viewer.alert).to_contain_text(words)
        expect(viewer.alert.locator("mark")).to_have_text(marked)
        viewer.button(place).click()
        assert selection(viewer) == marked


def test_a_draft_outlasts_a_reload_an_example_and_a_file(visit):
    viewer, draft = visit(), '{"game": {"big_blind": 2}, "play'
    viewer.editor.fill(draft)
    viewer.page.reload()
    viewer.example("The worked hand")
    viewer.page.reload()
    viewer.link("Edit or replace").click()
    viewer.upload("walk.json", json.dumps(WALK).encode())
    viewer.link("Edit or replace").click()
    expect(viewer.editor).to_have_value(draft)
    viewer.button("Replace it with walk.json").click()
    expect(viewer.editor).to_have_value(json.dumps(WALK))


def test_a_profile_chosen_earlier_does_not_override_a_hands_own_in_silence(viewer):
    viewer.judge(WALK)
    viewer.page.get_by_label("Profile").select_option("tda-2024")
    expect(viewer.page.get_by_role("note")).to_be_visible()
    viewer.link("Edit or replace").click()
    viewer.judge({**DEAD_BUTTON, "rules": {"profile": "online"}})
    expect(viewer.page.get_by_role("note")).to_contain_text("the profile tda-2024, in place of a hand's own")
    viewer.button("Use its own").click()
    expect(viewer.page.locator(".page-head")).to_contain_text("online rules")
    expect(viewer.page.get_by_role("note")).to_have_count(0)


def test_the_places_of_faults_follow_an_edit_or_go_stale(viewer):
    text = (
        json.dumps(SHORT_RAISE, indent=2)
        .replace('"amount": 9', '"amuont": 9')
        .replace('"big_blind": 2', '"big_blind": "x"')
    )
    line = 1 + text[: text.index("amuont")].count("\n")
    viewer.submit(text)
    viewer.button("Line 4").click()
    viewer.page.keyboard.insert_text('"big_blind":\n\n2')
    expect(viewer.button("Edited since")).to_be_disabled()
    viewer.press("Control+End", "Enter", "Control+Home", "Enter", "Enter", "Backspace")
    viewer.button(f"Line {line + 3}").click()
    assert selection(viewer) == '"amuont": 9'
