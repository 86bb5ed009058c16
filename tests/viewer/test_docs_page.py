"""/docs in a real browser that can reach nothing but the server."""

from playwright.sync_api import expect

PATIENCE_MS = 60_000


def test_a_reader_can_try_the_first_example_offline(browser, server_url):
    elsewhere, complaints = [], []

    def refuse(route):
        elsewhere.append(route.request.url)
        route.abort()

    with browser.new_page() as page:
        page.set_default_timeout(PATIENCE_MS)
        page.route(lambda url: not url.startswith(server_url), refuse)
        page.on("console", lambda message: message.type == "error" and complaints.append(message.text))
        page.on("pageerror", lambda error: complaints.append(error.message))
        page.goto(f"{server_url}/docs")
        page.get_by_text("Rule on a hand", exact=True).click()
        page.get_by_role("button", name="Try it out").click()
        page.get_by_role("button", name="Execute").click()
        expect(page.locator(".live-responses-table")).to_contain_text('"legal": true', timeout=PATIENCE_MS)
    assert (complaints, elsewhere) == ([], [])
