"""What the user has opened, filtered or dropped is not thrown away."""

import json

from playwright.sync_api import expect

from tests.viewer import hands
from tests.viewer.driver import DROP

NO_STRADDLES = "[rules]\nallow_straddle = false\n"


def open_on_second_page(viewer):
    """Returns a check that the list is still there, as it was left."""
    night = [{**(hands.SHORT_RAISE if number % 5 else hands.WALK), "id": f"h{number}"} for number in range(100)]
    viewer.upload("night.jsonl", hands.lines(night).encode())
    viewer.wait_for_result()
    viewer.button("Illegal").click()
    viewer.page.get_by_label("Search the hands").fill("Bob")
    viewer.button("Next page").click()

    def check():
        expect(viewer.heading).to_have_text("night.jsonl")
        expect(viewer.region("Hands").get_by_role("status")).to_have_text("51\N{EN DASH}80 of 80 hands")
        expect(viewer.page.get_by_label("Search the hands")).to_have_value("Bob")

    return check


def test_other_rules_keep_the_filters_the_page_and_the_step(viewer):
    check = open_on_second_page(viewer)
    viewer.page.get_by_label("Profile").select_option("tda-2024")
    expect(viewer.page.get_by_role("note")).to_contain_text("tda-2024")
    check()
    viewer.link("Hand h98").click()
    viewer.link("Next hand").click()
    expect(viewer.heading).to_have_text("Hand h99")
    viewer.press("ArrowRight")
    viewer.page.evaluate(DROP, [["terms.txt", NO_STRADDLES]])
    expect(viewer.page.get_by_role("note")).to_contain_text("terms.txt")
    expect(viewer.caption).to_have_text("Cy folds Legal")
    viewer.page.go_back()
    expect(viewer.heading).to_have_text("Hand h98")
    expect(viewer.page.get_by_role("note")).to_contain_text("terms.txt")
    viewer.page.go_back()
    check()


def test_back_from_another_file_finds_the_list_as_it_was(viewer):
    check = open_on_second_page(viewer)
    scrolled = viewer.page.evaluate("scrollTo(0, 600), scrollY")
    for name, text in {"two.jsonl": hands.lines([hands.WALK] * 2), "one.json": json.dumps(hands.WALK)}.items():
        viewer.page.evaluate(DROP, [[name, text]])
        expect(viewer.heading).to_have_text(name if "two" in name else "No-limit hold'em, 1/2")
        viewer.page.go_back()
        check()
        assert viewer.page.evaluate("scrollY") == scrolled
    viewer.link("Hand h99").click()
    expect(viewer.region("Verdict")).to_contain_text("Bob raised to 9")


def test_trying_again_after_a_failed_drop_judges_the_file_and_keeps_the_text(visit):
    viewer, typed = visit(refusals=["ERR_FAILED"]), json.dumps(hands.WALK)
    viewer.editor.fill(typed)
    for route in ("**/v1/houses", "**/v1/audits?*"):
        viewer.page.route(route, lambda route: route.abort(), times=1)
        viewer.page.evaluate(DROP, [["raise.json", json.dumps(hands.SHORT_RAISE)]])
        expect(viewer.alert).to_contain_text("did not answer")
        expect(viewer.page.locator(".attachment")).to_contain_text("raise.json")
        viewer.button("Judge").click()
        expect(viewer.region("Verdict")).to_contain_text("Bob raised to 9")
        viewer.link("Edit or replace").click()
        expect(viewer.editor).to_be_visible()
        expect(viewer.editor).to_have_value(typed)
