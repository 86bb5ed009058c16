"""A tab that shows the viewer, used as a person would use it."""

import json
import re
from pathlib import Path

from playwright.sync_api import expect

PATIENCE = 20_000
HISTORIES = Path(__file__).parents[2] / "examples" / "histories"
PHONE = {"width": 390, "height": 760}
DESKTOP = {"width": 1280, "height": 720}
DROP = """files => {
  const dataTransfer = new DataTransfer();
  for (const [name, text] of files) dataTransfer.items.add(new File([text], name));
  document.body.dispatchEvent(new DragEvent("drop", {dataTransfer, bubbles: true, cancelable: true}));
}"""
START_OVER = """async () => {
  document.querySelector("dialog")?.close();
  location.hash = "";
  while (!document.querySelector(".composer")) await new Promise(resolve => setTimeout(resolve));
  for (const remove of document.querySelectorAll(".attachment button, .attached:not([hidden])")) remove.click();
  for (const field of document.querySelectorAll(".composer :is(textarea, select)")) {
    field.value = "";
    for (const kind of ["input", "change"]) field.dispatchEvent(new Event(kind));
  }
  document.querySelector(".faults")?.remove();
  document.activeElement.blur();
}"""


class Viewer:
    """`refusals` are the HTTP statuses that the test provokes: Chromium itself logs each as a console error."""

    def __init__(self, page, url, refusals=()):
        self.page, self.home, self.refusals, self.complaints = page, url.partition("#")[0], refusals, []
        page.set_default_timeout(PATIENCE)
        self._watchers = {
            "console": self._on_console,
            "pageerror": lambda error: self.complaints.append(error.stack),
            "dialog": self._on_dialog,
            "request": self._on_request,
        }
        for event, watcher in self._watchers.items():
            page.on(event, watcher)

    def load(self, url):
        if self.page.url.startswith("http"):
            self.page.evaluate("localStorage.clear(), sessionStorage.clear()")
            self.page.goto("about:blank")
        self.page.goto(url)

    def start_over(self):
        if self.page.viewport_size != DESKTOP:
            self.page.set_viewport_size(DESKTOP)
        if self.page.url.startswith(self.home):
            self.page.evaluate(START_OVER)
        else:
            self.load(self.home)

    def stop_watching(self):
        for event, watcher in self._watchers.items():
            self.page.remove_listener(event, watcher)

    def _on_dialog(self, dialog):
        self.complaints.append(f"alert: {dialog.message}")
        dialog.dismiss()

    def _on_console(self, message):
        provoked = message.text.startswith("Failed to load") and any(str(s) in message.text for s in self.refusals)
        if message.type in ("error", "warning") and not provoked:
            self.complaints.append(message.text)

    def _on_request(self, request):
        if not request.url.startswith((self.home, "blob:")):
            self.complaints.append(f"request for {request.url}")

    def button(self, name):
        return self.page.get_by_role("button", name=name)

    def link(self, name):
        return self.page.get_by_role("link", name=name, exact=True)

    def region(self, name):
        return self.page.get_by_role("region", name=name, exact=True)

    def seat(self, name):
        return self.page.get_by_role("group", name=name, exact=True)

    @property
    def editor(self):
        return self.page.get_by_label("Hand or hand history")

    @property
    def alert(self):
        return self.page.get_by_role("alert")

    @property
    def heading(self):
        return self.page.get_by_role("heading", level=1)

    @property
    def caption(self):
        return self.page.locator(".caption p").first

    def submit(self, hand):
        self.editor.fill(hand if isinstance(hand, str) else json.dumps(hand))
        self.button("Judge").click()

    def judge(self, hand):
        self.submit(hand)
        self.wait_for_result()

    def example(self, name):
        self.button(name).click()
        self.wait_for_result()

    def upload(self, name, content):
        self.choose("Choose files", {name: content})

    def choose(self, button, files):
        """`files` are their bytes by name, or a folder."""
        if isinstance(files, dict):
            files = [{"name": name, "mimeType": "text/plain", "buffer": content} for name, content in files.items()]
        with self.page.expect_file_chooser() as chooser:
            self.button(button).click()
        chooser.value.set_files(files)

    def wait_for_result(self):
        expect(self.page.locator(".page-head")).to_be_attached()

    def press(self, *keys):
        for key in keys:
            self.page.keyboard.press(key)

    def tab_to(self, control):
        expect(control).to_be_attached()
        for _ in range(60):
            if control.evaluate("element => element === document.activeElement"):
                return
            self.press("Tab")
        raise AssertionError(f"Tab does not reach {control}")

    def copy(self, what):
        self.page.evaluate("navigator.clipboard.writeText(''), document.getElementById('toast').replaceChildren()")
        self.button(f"Copy {what}").click()
        expect(self.page.locator("#toast")).to_contain_text(re.compile(f"Copied .*{what}", re.IGNORECASE))
        return self.page.evaluate("navigator.clipboard.readText()")

    def download(self, report):
        """The name and the text of a report."""
        if not self.page.locator(".menu[open]").count():
            self.page.locator(".menu summary").click()
        with self.page.expect_download() as download:
            self.page.locator(".menu").get_by_role("button", name=report).click()
        return download.value.suggested_filename, download.value.path().read_text(encoding="utf-8-sig")


def card_names(locator):
    return locator.evaluate_all("cards => cards.map(card => card.ariaLabel)")


def cells(table):
    """The text of each row below the headings."""
    return table.locator("tbody tr").evaluate_all("rows => rows.map(r => [...r.cells].map(c => c.textContent))")
