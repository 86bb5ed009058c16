"""The catalogue."""

from playwright.sync_api import expect

from tests.viewer.driver import cells
from tests.viewer.hands import SHORT_RAISE


def test_every_rule_is_listed_with_its_sources_settings_and_scenarios(viewer, client):
    rules = {rule["id"]: rule for rule in client.get("/v1/rules").json["rules"]}
    viewer.link("Rules").click()
    expect(viewer.page.get_by_role("article").get_by_role("link")).to_have_text(list(rules))

    rule, article = rules["limit.cap"], viewer.page.get_by_role("article", name="limit.cap")
    for words in (rule["title"], rule["statement"].replace("`", ""), *rule["sources"]):
        expect(article).to_contain_text(words)
    assert ["Max raises", "4", "tda-2024, tda-2026, wsop-cash-2026"] in cells(article)
    article.get_by_text(f"{len(rule['scenarios'])} scenarios").click()
    expect(article.locator("pre")).to_have_text([scenario["text"] for scenario in rule["scenarios"]])


def test_the_rules_are_searched(visit, server_url):
    viewer = visit(f"{server_url}/#rules/no.such")
    status = viewer.page.get_by_role("main").get_by_role("status")
    expect(status).to_contain_text("No rule has the id")
    viewer.page.get_by_label("Search the rules").fill("Hand.Wheel")
    expect(viewer.page.get_by_role("article").get_by_role("link")).to_have_text(["hand.wheel"])
    viewer.page.get_by_label("Search the rules").fill("backgammon")
    expect(status).to_have_text("No rule matches.")


def test_a_violation_links_to_its_rule_and_back_finds_the_same_step(viewer):
    viewer.judge(SHORT_RAISE)
    viewer.press("ArrowRight")
    viewer.link("raise.minimum").click()
    expect(viewer.page.get_by_role("article", name="raise.minimum")).to_be_in_viewport()
    viewer.page.go_back()
    expect(viewer.caption).to_have_text("Cy folds Legal")


def test_an_everyday_question_finds_its_rule_first(viewer):
    viewer.link("Rules").click()
    for words, rule in {
        "side pot": "pot.side",
        "minimum raise": "raise.minimum",
        "hand rankings": "hand.ranking",
        "who shows first": "showdown.order",
        "chop": "pot.split",
    }.items():
        viewer.page.get_by_label("Search the rules").fill(words)
        expect(viewer.page.locator("article:visible .rule-id").first).to_have_text(rule)
