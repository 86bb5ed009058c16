"""Nothing on the table covers anything else, and no page is wider than the screen."""

import pytest
from playwright.sync_api import expect

from tests.viewer import hands

WIDTHS = (320, 390, 700, 1024, 1440)
TOO_WIDE = """document.documentElement.scrollWidth > innerWidth && [...document.querySelectorAll("main *")]
  .filter(part => part.getBoundingClientRect().right > innerWidth)
  .map(part => part.className).slice(0, 5).concat("the page")"""
SPILLS = """[...document.querySelectorAll("html, dialog, .pad, .pad .button")]
  .filter(part => part.scrollWidth > part.clientWidth + 1).map(part => part.className).join()"""

COLLISIONS = """[...document.querySelectorAll(".stage")].flatMap((stage, table) => {
  const frame = stage.getBoundingClientRect();
  const parts = [...stage.querySelectorAll(".plate, .seat .cards, .bet, .tag, .pot, .board")]
    .map(part => ({part, box: part.getBoundingClientRect(), seat: part.closest(".seat")}))
    .filter(({box}) => box.width);
  const name = ({part, seat}) => `table ${table + 1}: ${seat?.ariaLabel ?? ""} ${part.className}`;
  const overlap = (a, b) => Math.min(a.right, b.right) - Math.max(a.left, b.left) > 1
    && Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 1;
  const attached = (a, b) => a.seat && a.seat === b.seat && ![a, b].some(({part}) => part.matches(".bet"));
  const outside = ({box}) => box.left < frame.left || box.right > frame.right || box.top < frame.top;
  return parts.flatMap((a, index) => [
    ...(outside(a) ? [`${name(a)} is outside`] : []),
    ...parts.slice(0, index).filter(b => !attached(a, b) && overlap(a.box, b.box)).map(b => `${name(a)} on ${name(b)}`),
  ]);
})"""

SMALL_TEXT = """[...document.querySelectorAll("main *, dialog *")]
  .filter(part => [...part.childNodes].some(node => node.nodeType === Node.TEXT_NODE && node.data.trim()))
  .filter(part => part.checkVisibility() && parseFloat(getComputedStyle(part).fontSize) < 11)
  .map(part => part.className || part.parentElement.className).slice(0, 5).join()"""
HIDDEN_SEATS = """[...document.querySelectorAll(".seat:is(.acting, .latest)")].filter(seat => {
  const {top, bottom} = seat.getBoundingClientRect();
  return top < -1 || bottom > document.querySelector(".pad").getBoundingClientRect().top;
}).map(seat => seat.ariaLabel)"""

# All on one page, so that the window is resized once for each width.
GATHER_TABLES = """async count => {
  const replays = [];
  for (let number = 1; number <= count; number++) {
    location.hash = `hands/${number}`;
    while (document.querySelector("h1").textContent !== `Hand ${number}`) await new Promise(go => setTimeout(go));
    document.querySelector("[aria-label='Last step']").click();
    replays.push(document.querySelector(".replay"));
  }
  document.querySelector(".hand").append(...replays);
}"""


def at_each_width(viewer, script):
    found = {}
    for width in WIDTHS:
        viewer.page.set_viewport_size({"width": width, "height": 800})
        found[width] = viewer.page.evaluate(script)
    return {width: fault for width, fault in found.items() if fault}


def test_nothing_on_the_table_collides(viewer):
    two_boards = {"boards": hands.FOUR_BOARDS["boards"][:2]}
    tables = [
        *(hands.limped(count) for count in (*range(2, 12), 15, 22)),
        *(hands.limped(count, **two_boards) for count in (3, 6, 9, 10)),
        {**hands.limped(7), "game": {"big_blind": 1200, "variant": "omaha", "hole_cards": 6}},
        {**hands.limped(10), "game": {"big_blind": 1200, "variant": "omaha"}},
        hands.FOUR_BOARDS,
        hands.DEAD_BUTTON,
    ]
    viewer.judge(hands.lines(tables))
    viewer.page.evaluate(GATHER_TABLES, len(tables))
    expect(viewer.region("Replay")).to_have_count(len(tables))
    assert at_each_width(viewer, COLLISIONS) == {}
    assert at_each_width(viewer, SMALL_TEXT) == {}


def test_no_page_scrolls_sideways(viewer):
    wide = {**hands.LONG_NAMES, "id": "9" * 80, "metadata": {"table": "t" * 200}}
    viewer.judge(
        hands.lines([wide, hands.THREE_SIDE_POTS, {**wide, "button": "?" * 90}, hands.FOUR_BOARDS, hands.HI_LO])
    )
    for address, content in [
        ("#hands", ".tiles"),
        ("#hands/1", ".claims"),
        ("#hands/2", ".layer-3"),
        ("#hands/3", ".excerpt"),
        ("#hands/4", "[data-boards='4']"),
        ("#hands/5", ".many-cards"),
        ("#rules", ".rule"),
        ("#", ".composer"),
        ("#enter/set-up", ".player-rows"),
    ]:
        viewer.page.goto(viewer.home + address)
        expect(viewer.page.locator(content).first).to_be_visible()
        assert at_each_width(viewer, TOO_WIDE) == {}, address


def test_the_builder_and_its_sheets_fit_each_width(phone):
    phone.open(hands.limped(10))
    phone.settle()
    assert at_each_width(phone.viewer, COLLISIONS) == at_each_width(phone.viewer, SPILLS) == {}
    for opener in ("Silent chips", "Ann's cards", "New hand"):
        phone.tap(opener)
        assert at_each_width(phone.viewer, f"{SPILLS} + {SMALL_TEXT}") == {}
        phone.tap("Cancel")


def test_the_pad_hides_neither_who_acted_nor_who_is_next(phone):
    phone.page.set_viewport_size({"width": 390, "height": 664})
    phone.deal(*["200"] * 10)
    for turn in range(9):
        if turn == 6:  # a violation makes the pad much taller
            phone.tap("Raise…")
            phone.fill_in(total="3")
        else:
            phone.tap("Fold")
        phone.settle()
        assert phone.page.evaluate(HIDDEN_SEATS) == []


@pytest.mark.parametrize("system", ["light", "dark"])
def test_the_theme_follows_the_system_until_it_is_switched(visit, system):
    viewer = visit()

    def is_dark():
        return viewer.page.evaluate("getComputedStyle(document.body).backgroundColor.match(/\\d+/)[0] < 128")

    viewer.page.emulate_media(color_scheme=system)
    assert is_dark() == (system == "dark")
    viewer.button("Switch between light and dark").click()
    viewer.page.reload()
    assert is_dark() != (system == "dark")
    viewer.button("Switch between light and dark").click()
    assert is_dark() == (system == "dark")
