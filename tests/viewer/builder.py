"""The hand builder, used by touch."""

import json
import time

from playwright.sync_api import expect

NUMBERS = ["two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"]
RANKS = dict(zip("23456789TJQKA", [*NUMBERS, "jack", "queen", "king", "ace"], strict=True))
SUITS = {"s": "spades", "h": "hearts", "d": "diamonds", "c": "clubs"}
BUSY = "dialog:not([open]), [aria-busy=true]"
# The press far away stands for a person's pause: two taps in one place would otherwise be a double tap.
SETTLED = f"""() => !document.querySelector("{BUSY}")
  && document.body.dispatchEvent(new PointerEvent("pointerdown", {{clientX: -99}}))"""


def card_name(code):
    return f"{RANKS[code[0]]} of {SUITS[code[1]]}"


class Builder:
    def __init__(self, viewer):
        self.viewer, self.page = viewer, viewer.page
        self.ruling = self.page.get_by_role("status", name="Ruling")
        self.prompt = self.page.locator(".prompt")
        self.offered = self.page.locator(".offered button")
        self.sheet = self.page.get_by_role("dialog").last
        self.verdict = viewer.region("Verdict")
        self.log = self.page.locator(".log .action")

    def field(self, label):
        return self.page.get_by_label(label, exact=True)

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=True)

    def tap(self, *names):
        for name in names:
            self.settle()
            self.button(name).tap()

    def settle(self):
        """Waits for the ruling on the last change. A sheet that has been closed makes its change as it goes."""
        self.page.wait_for_function(SETTLED, polling=10)

    def double_tap(self, name):
        """The second tap comes once the page has changed under the finger, but is timed as a double tap's is."""
        self.settle()
        self.button(name).scroll_into_view_if_needed()
        box = self.button(name).bounding_box()
        point = {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}
        touch, start = self.page.context.new_cdp_session(self.page), time.time()
        for delay in (0, 0.25):
            for kind, points in (("touchStart", [point]), ("touchEnd", [])):
                touch.send(
                    "Input.dispatchTouchEvent", {"type": kind, "touchPoints": points, "timestamp": start + delay}
                )
            self.page.wait_for_timeout(100)
            expect(self.page.locator(BUSY)).to_have_count(0)
        touch.detach()

    def set_table(self, *stacks):
        self.page.get_by_role("link", name="Enter a hand").tap()
        self.page.get_by_role("combobox", name="How many").select_option(str(len(stacks)))
        for number, stack in enumerate(stacks, 1):
            self.field(f"Stack of player {number}").fill(stack)

    def deal(self, *stacks):
        self.set_table(*stacks)
        self.tap("Deal")

    def open(self, hand):
        self.viewer.judge(hand)
        self.tap("Edit")
        expect(self.viewer.heading).to_have_text("Enter a hand")

    def fill_in(self, *, word=None, total=None, player=None, then="Enter"):
        """An action's sheet."""
        if player:
            self.page.get_by_role("dialog").get_by_role("combobox", name="Player").select_option(player)
        if word:
            self.page.get_by_role("radio", name=word, exact=True).tap()
        if total:
            self.field("Their total on this street").fill(total)
        self.tap(then)

    def edit(self, index):
        """Opens the sheet of an action in the log."""
        self.settle()
        self.log.nth(index).tap()

    def choose(self, *labels):
        for label in labels:
            self.settle()
            self.page.get_by_role("radio", name=label, exact=True).tap()

    def reload(self):
        self.settle()
        self.page.reload()

    def pick(self, opener, cards):
        self.tap(opener, *map(card_name, cards.split()))

    def document(self):
        self.settle()
        return json.loads(self.viewer.copy("JSON"))
