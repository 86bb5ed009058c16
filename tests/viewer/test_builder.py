"""Entering a hand by touch at a phone's width, and by keyboard."""

import json
from decimal import Decimal

from playwright.sync_api import expect

from tests.viewer import hands
from tests.viewer.driver import cells
from tests.viewer.hands import MARKUP


def test_side_pots_are_entered_paid_and_shared(phone, viewer):
    phone.deal("20", "50", "90")
    expect(phone.prompt).to_have_text("Ann to act")
    expect(phone.offered).to_have_text(["Fold", "Call 2", "Raise…", "All-in"])
    phone.tap("Raise…", "Max 20", "Enter", "All-in", "Call 48")
    expect(phone.viewer.region("Pots so far").get_by_role("columnheader")).to_contain_text(
        ["Main pot 60", "Side pot 1 60"]
    )
    phone.pick("Deal the flop", "Jc 7s 4d")
    phone.tap("Deal the turn")
    expect(phone.button("jack of clubs")).to_be_disabled()
    phone.tap("three of clubs")
    phone.pick("Deal the river", "2s")
    for name, cards in {"Ann": "Ah Ad", "Bob": "Kh Kd", "Cy": "Qh Qd"}.items():
        phone.settle()
        phone.viewer.seat(name).get_by_role("button", name="cards").tap()
        phone.page.keyboard.type(cards.replace(" ", ""))
    expect(phone.prompt).to_contain_text("Bob wins 60 and Ann wins 60.")

    phone.tap("Check payout")
    phone.page.get_by_role("dialog").get_by_label("Ann").fill("120")
    phone.tap("Check it")
    expect(phone.ruling).to_contain_text("Paid wrongly. Bob was underpaid 60 and Ann was overpaid 60.")
    viewer.page.goto(phone.viewer.copy("Link"))
    viewer.wait_for_result()
    assert cells(viewer.region("Pots"))[-1] == ["Paid to", "Ann 60", "Bob 60"]


def test_a_short_raise_gets_its_remedy_and_can_be_undone_after_a_reload(phone):
    phone.deal("", "", "")
    for total in ("6", "9"):
        phone.tap("Raise…")
        phone.fill_in(total=total)
    expect(phone.ruling).to_contain_text("Bob raises to 9, corrected to a raise to 10 Illegal")
    expect(phone.ruling).to_contain_text("Remedy: ")
    expect(phone.ruling).to_be_in_viewport()
    expect(phone.offered).to_contain_text(["Call 8"])
    phone.tap("Play went on regardless", "Call 7")
    expect(phone.ruling).to_contain_text("1 earlier violation")

    phone.page.reload()
    expect(phone.log).to_have_count(3)
    phone.tap("Undo", "Undo", "Undo")
    expect(phone.prompt).to_have_text("Bob to act")
    expect(phone.viewer.region("Verdict")).to_contain_text("Legal so far")
    phone.tap("Redo")
    expect(phone.log).to_contain_text(["Ann raises to 6", "Bob raises to 9"])


def test_silent_chips_are_ruled_on(phone):
    phone.set_table("", "", "")
    for label, text in {"Small blind": "250", "Big blind": "500", "Every stack": "20k"}.items():
        phone.field(label).fill(text)
    phone.page.get_by_role("combobox", name="Profile").select_option("tda-2026")
    phone.page.reload()
    expect(phone.field("Stack of player 3")).to_have_value("20000")
    phone.tap("Deal", "Raise…")
    phone.fill_in(total="1,100")
    phone.tap("Silent chips", "Enter")
    expect(phone.page.get_by_role("dialog")).to_contain_text("Add at least one chip")
    phone.tap("Add 1,000", "Add 100", "Take back 100", "Enter")
    expect(phone.ruling).to_contain_text(
        "Bob pushes 1,000 in silence, ruled a call of 850, for 1,100 in all, with 150 back"
    )
    phone.tap("Silent chips", "Add 500", "Add 500", "Add 100", "Enter")
    expect(phone.ruling).to_contain_text("ruled a raise to 1,700")
    assert phone.document()["actions"][1] == {"player": "Bob", "action": "chips", "chips": [1000]}


def test_the_wrong_player_is_entered_and_any_step_is_changed(phone):
    phone.deal("200", "200", "200")
    phone.tap("An action by Bob")
    phone.fill_in(word="Raise", total="8")
    expect(phone.ruling).to_contain_text("Bob acted out of turn")
    phone.tap("Call 2", "Fold")
    expect(phone.offered).to_contain_text(["Call 6"])

    phone.log.first.tap()
    phone.fill_in(total="12", then="Save")
    expect(phone.offered).to_contain_text(["Call 10"])
    phone.log.nth(1).tap()
    phone.tap("Delete")
    phone.settle()
    phone.log.first.tap()
    phone.tap("Add one before")
    phone.fill_in(player="Ann", word="Fold")
    expect(phone.viewer.region("Verdict")).to_contain_text("Played by the rules. Bob wins 4")
    assert phone.document()["actions"] == hands.actions(("Ann", "fold"), ("Bob", "raise", 12), ("Cy", "fold"))


def test_an_opened_hand_is_edited_without_losing_a_field(phone):
    text = """{"id": 9007199254740993, "metadata": {"rate": 0.12345678901234567890123, "none": null},
      "game": {"betting": "Pot Limit", "big_blind": "0.10", "chip": "0.01",
        "rake": {"percent": 5, "rounding": "half_even"}},
      "rules": {"profile": "online", "max_raises": 7}, "button": 2,
      "previous": {"button": 7, "small_blind": 2, "big_blind": 4},
      "players": [{"name": "Ann", "seat": 2, "stack": "9.50", "cards": "A♠10♦"},
        {"name": "Bob", "seat": 4}, {"name": "Cy", "seat": 7}],
      "posts": [{"player": "Bob", "type": "dead", "amount": 0.05}], "board": ["2c", "7d", "Jh"],
      "actions": [{"player": "Ann", "action": "Raise", "added": "0.30", "street": "preflop"},
        {"player": "Bob", "action": "fold", "reason": "timed out"}, {"player": "Cy", "action": "check_or_call"}],
      "claimed": {"won": {"Bob": 1}, "rake": 0}}"""
    phone.open(text)
    for index in range(3):
        phone.settle()
        phone.log.nth(index).tap()
        phone.tap("Save")
    phone.tap("Cy's cards")
    expect(phone.button("ten of diamonds")).to_be_disabled()
    phone.tap("Cancel", "Set-up")
    phone.field("Name of player 2").fill(MARKUP)
    phone.tap("Done", "Check")
    expect(phone.log).to_have_count(4)
    expect(phone.viewer.seat(MARKUP).locator(".name")).to_have_text(MARKUP)
    expect(phone.page.locator("main img")).to_have_count(0)

    wanted = json.loads(text.replace("Bob", MARKUP), parse_float=Decimal)
    wanted["actions"].append({"player": "Cy", "action": "check"})
    assert json.loads(phone.viewer.copy("JSON"), parse_float=Decimal) == wanted


def test_the_set_up_takes_a_dead_button_a_straddle_and_a_setting(phone):
    phone.set_table("", "", "", "", "")
    phone.field("Name of player 2").fill("Cy")
    phone.tap("Deal")
    expect(phone.field("Name of player 2")).to_be_focused()
    phone.field("Name of player 2").fill("Zoë")
    phone.field("Seat of player 5").fill("8")
    phone.tap("Remove player 1")
    phone.page.get_by_role("combobox", name="Button").select_option("Seat 5, which is empty")
    phone.page.get_by_text("Straddles and other posts").tap()
    phone.tap("Add a post")
    expect(phone.field("Player of post 1")).to_have_value("Cy")
    phone.page.get_by_text("Change a setting").tap()
    phone.page.get_by_label("Allow straddle").select_option("No")
    phone.tap("Deal")
    expect(phone.viewer.region("Violation")).to_contain_text("straddle.allowed")
    entered = phone.document()
    assert [(player["seat"], player["name"]) for player in entered["players"]] == [
        (2, "Zoë"),
        (3, "Cy"),
        (4, "Di"),
        (8, "Ed"),
    ]
    assert (entered["button"], entered["posts"]) == (5, [{"player": "Cy", "type": "straddle"}])


def test_a_board_is_run_twice_and_a_hand_shown_or_mucked(phone):
    players = [("Ann", 50, "Ah Ad"), ("Bob", 50)]
    phone.open(hands.hand(players, ("Ann", "all_in"), ("Bob", "call"), board="2c 7d Jh 3s"))
    phone.tap("Run it again")
    phone.pick("Deal the river", "9c")
    phone.pick("Deal the river", "Kc")
    phone.tap("Bob mucks")
    expect(phone.prompt).to_contain_text("Ann wins 100.")
    assert phone.document()["boards"] == ["2c 7d Jh 3s 9c", "2c 7d Jh 3s Kc"]


def test_no_muck_is_offered_where_all_in_hands_must_be_tabled(phone):
    players, actions = [("Ann", 50, "Ah Ad"), ("Bob", 60)], [("Ann", "all_in"), ("Bob", "call")]
    phone.open(hands.hand(players, *actions, board="2c 7d Jh 3s 9c", rules={"profile": "tda-2024"}))
    expect(phone.offered).to_have_text(["Bob's cards"])


def test_a_hand_that_was_checked_down_is_not_run_again_and_its_loser_mucks_in_order(phone):
    checks = [(name, "check") for name in ("Bob", "Ann") * 3]
    phone.open(hands.hand(hands.THREE[:2], ("Ann", "call"), ("Bob", "check"), *checks))
    expect(phone.offered).to_have_text(["Deal the flop"])
    phone.pick("Board cards", "2c 7d Jh 3s 9c")
    phone.settle()
    phone.offered.last.tap()
    phone.tap("ace of spades", "ace of hearts", "Ann mucks")
    expect(phone.verdict).to_contain_text("Played by the rules. Bob wins 4.")


def test_an_entry_is_kept_when_the_server_refuses_it_or_does_not_answer(phone):
    phone.deal("20", "20")
    phone.tap("Silent chips", "Add 100", "Enter")
    expect(phone.viewer.alert).to_contain_text("Action 1, by Ann: ")
    phone.tap("Change it", "Take back 100", "Add 5", "Save")
    expect(phone.prompt).to_have_text("Bob to act")

    phone.page.route("**/v1/adjudications?*", lambda route: None, times=1)
    phone.tap("Check")
    phone.button("Cancel").tap()
    expect(phone.viewer.alert).to_contain_text("Your hand is kept")
    phone.page.unroute_all()
    phone.tap("Try again")
    expect(phone.log).to_have_count(2)


def test_a_hand_is_entered_by_keyboard_alone(visit):
    viewer = visit()
    page, keys = viewer.page, viewer.page.keyboard
    prompt = page.locator(".prompt")

    def choose(control):
        viewer.tab_to(control)
        viewer.press("Enter")

    choose(page.get_by_role("link", name="Enter a hand"))
    viewer.tab_to(page.get_by_label("How many"))
    viewer.press("Home", "Tab")
    keys.type("200\n")
    choose(viewer.button("Raise…"))
    keys.type("3\n")
    expect(page.get_by_role("status", name="Ruling")).to_contain_text("corrected to a raise to 4")
    expect(viewer.button("Raise…")).to_be_focused()
    viewer.press("Shift+Tab", "Enter")
    expect(viewer.button("Check")).to_be_focused()
    viewer.press("Shift+Tab", "Enter")
    viewer.press("Enter", "ArrowDown", "ArrowRight", "Enter")
    keys.type("7d")
    expect(page.locator(".board")).to_have_text("AK7")
    viewer.press("Control+Z")
    expect(prompt).to_contain_text("Deal the flop")
    choose(viewer.button("Ann raises"))
    viewer.tab_to(page.get_by_label("Their total on this street"))
    keys.type("6\n")
    expect(viewer.region("Verdict")).to_contain_text("Legal so far")
    expect(page.locator(".pot")).to_have_text("Pot 12")


def test_amounts_are_read_as_people_type_them(viewer):
    read = """async texts => {
      const {readAmount} = await import("./viewer/js/builder/fields.js");
      return texts.map(text => { try { return readAmount(text) } catch (error) { return error.name } });
    }"""
    wanted = {
        "1,200": 1200,
        "1 200": 1200,
        "$0.50": 0.5,
        "0,50 €": 0.5,
        ".5": 0.5,
        "2.5K": 2500,
        "0.125": 0.125,
        "1,5k": 1500,
        "0,125": 0.125,
        "1'200'000.50": 1200000.5,
        "1 200,50": 1200.5,
        "": None,
    }
    refused = [
        "1,5000",
        "15 00",
        "1234,567",
        "1,200,50",
        "1.200",
        "1,2,3",
        "-5",
        "ten",
        "1e3",
        "0.123456789",
        "9999999999999.99999999",
    ]
    assert viewer.page.evaluate(read, [*wanted, *refused]) == [*wanted.values(), *["RangeError"] * len(refused)]
