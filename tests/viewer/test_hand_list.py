"""A file of many hands."""

from playwright.sync_api import expect

from tests.viewer import hands
from tests.viewer.driver import PHONE

# An excerpt is the user's own text, and the table has tests of its own.
HARD_TO_READ = r"""[...document.querySelectorAll("main :not(.excerpt *, textarea, .replay *)")].flatMap(part => {
  const text = [...part.childNodes].filter(node => node.nodeType === 3).map(node => node.data).join(" ").trim();
  const isTiny = part.checkVisibility() && parseFloat(getComputedStyle(part).fontSize) < 11;
  return text && (isTiny || /[a-z]_[a-z]|(^|\s)\/[a-z]|`|\b(game|claimed|rules)\.[a-z]/.test(text)) ? [text] : [];
})"""

KINDS = [
    {**hands.WALK, "claimed": {"won": {"Cy": 2}}},
    hands.SHORT_RAISE,
    hands.OUT_OF_TURN,
    hands.WRONG_CLAIM,
    hands.UNKNOWNS,
    {**hands.WALK, "button": 0.5},
]


def open_file(viewer, count):
    numbered = [{**KINDS[index % len(KINDS)], "id": f"h{index + 1}"} for index in range(count)]
    viewer.upload("night.jsonl", hands.lines(numbered).encode())
    viewer.wait_for_result()
    return viewer.page.locator(".flush tbody th a")


def test_the_summary_and_the_filters(viewer):
    listed = open_file(viewer, 12)
    expect(viewer.page.locator(".tile")).to_have_text(
        ["All hands12", "Clean2", "Illegal4", "Mismatched2", "Incomplete2", "Unreadable2", "Unsupported0"]
    )
    viewer.button("Illegal").click()
    expect(listed).to_have_text(["Hand h2", "Hand h3", "Hand h8", "Hand h9"])
    viewer.page.get_by_label("Problem").select_option("turn.order")
    expect(listed).to_have_text(["Hand h3", "Hand h9"])
    viewer.page.get_by_label("Search the hands").fill("H9")
    expect(listed).to_have_text(["Hand h9"])
    viewer.button("Clean").click()
    expect(viewer.region("Hands")).to_contain_text("No hand matches")


def test_hands_are_opened_in_the_filters_order_and_back_keeps_the_filter(viewer):
    listed = open_file(viewer, 12)
    viewer.button("Mismatched").click()
    listed.first.click()
    expect(viewer.heading).to_have_text("Hand h4")
    expect(viewer.link("Previous hand")).to_have_count(0)
    viewer.link("Next hand").click()
    expect(viewer.heading).to_have_text("Hand h10")
    viewer.page.go_back()
    expect(viewer.heading).to_have_text("Hand h4")
    viewer.page.go_back()
    expect(listed).to_have_text(["Hand h4", "Hand h10"])


def test_thousands_of_hands_are_shown_a_page_at_a_time(viewer):
    listed = open_file(viewer, 3000)
    expect(listed).to_have_count(50)
    viewer.button("Next page").click()
    expect(viewer.region("Hands").get_by_role("status")).to_have_text("51\N{EN DASH}100 of 3,000 hands")
    viewer.page.get_by_label("Search the hands").fill("h2996")
    listed.click()
    expect(viewer.region("Verdict")).to_contain_text("Bob raised to 9")


def test_a_finding_across_hands_links_to_both(viewer):
    viewer.judge(hands.lines([{**hands.WALK, "id": "twin"}, {**hands.SHORT_RAISE, "id": "twin"}]))
    links = viewer.region("Across hands").get_by_role("link")
    expect(links).to_have_count(2)
    links.last.click()
    expect(viewer.region("Verdict")).to_contain_text("Illegal")
    expect(viewer.page.get_by_role("note")).to_contain_text("twin")


def test_a_file_is_judged_again_by_another_profile(viewer):
    viewer.judge(hands.lines([hands.WALK, hands.DEAD_BUTTON]))
    expect(viewer.button("Illegal")).to_have_text("Illegal0")
    viewer.page.get_by_label("Profile").select_option("tda-2024")
    expect(viewer.button("Illegal")).to_have_text("Illegal1")


def test_going_back_to_a_list_after_a_reload_says_why_it_is_gone(visit):
    viewer = visit()
    open_file(viewer, 3).first.click()
    expect(viewer.heading).to_have_text("Hand h1")
    viewer.page.reload()
    expect(viewer.region("Verdict")).to_be_visible()
    viewer.page.go_back()
    expect(viewer.alert).to_contain_text("That list of hands is no longer open")


def test_a_hand_is_found_by_its_number_as_a_site_writes_it(viewer):
    viewer.judge(hands.lines([{**hands.WALK, "id": number} for number in (2041, 2042)]))
    for words in ("#2042", "2042", "Hand #2042:", "hand 2042", "Game No. 2042", " # 2042 "):
        viewer.page.get_by_label("Search the hands").fill(words)
        expect(viewer.page.locator(".flush tbody th a")).to_have_text(["Hand 2042"])


def test_every_hand_behind_a_sum_owed_opens(viewer):
    viewer.judge(hands.lines([{**hands.WRONG_CLAIM, "id": number} for number in range(1, 13)]))
    viewer.region("Owed").get_by_role("button", name="Show more (7 left)").click()
    expect(viewer.region("Owed").get_by_role("link")).to_have_count(12)
    viewer.region("Owed").get_by_role("link").last.click()
    expect(viewer.heading).to_have_text("Hand 12")


def test_no_screen_has_a_pointer_a_field_name_or_tiny_text(viewer):
    unraked = {**hands.WALK, "game": {"big_blind": 100}, "claimed": {"won": {"Cy": 95}}}
    faulty = {**hands.WALK, "game": {"big_blind": "x"}, "actions": [{"player": "Ann"}]}
    viewer.page.set_viewport_size(PHONE)
    viewer.judge(hands.lines([unraked, faulty, hands.THREE_SIDE_POTS]))
    for address, content in [
        ("#hands", ".tiles"),
        ("#hands/1", ".claims"),
        ("#hands/2", ".excerpt"),
        ("#hands/3", ".legend"),
        ("#rules", ".rule"),
        ("#", ".composer"),
    ]:
        viewer.page.goto(viewer.home + address)
        expect(viewer.page.locator(content).first).to_be_visible()
        assert viewer.page.evaluate(HARD_TO_READ) == [], address
