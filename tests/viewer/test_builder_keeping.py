"""Nothing that was entered is lost or doubled: by a reload, a double tap or a slip in the set-up."""

import json

from playwright.sync_api import expect

from tests.viewer import hands

TOTAL = "Their total on this street"


def test_each_sheet_is_as_it_was_after_a_reload(phone):
    phone.deal("2000", "2000", "2000")
    phone.tap("Raise…")
    phone.field(TOTAL).press_sequentially("1.200")
    phone.reload()
    expect(phone.field(TOTAL)).to_have_value("1.200")
    phone.field(TOTAL).fill("12")
    phone.reload()
    phone.tap("Enter", "Silent chips", "Add 5", "Add 5")
    phone.field("A chip of another value").fill("1")
    phone.reload()
    phone.tap("Enter", "Something else")
    phone.choose("Show")
    phone.settle()
    phone.sheet.get_by_role("button", name="The cards shown").tap()
    phone.tap("ace of spades")
    phone.reload()
    phone.tap("king of spades", "Enter")
    assert phone.document()["actions"] == [
        {"player": "Ann", "action": "raise", "amount": 12},
        {"player": "Bob", "action": "chips", "chips": [5, 5, 1]},
        {"player": "Cy", "action": "show", "cards": "As Ks"},
    ]
    phone.reload()
    phone.settle()
    expect(phone.sheet).to_have_count(0)


def test_a_payout_outlasts_a_reload(phone):
    phone.open(hands.WALK)
    phone.tap("Check payout")
    phone.sheet.get_by_label("Bob").fill("2")
    phone.reload()
    phone.tap("Check it")
    assert phone.document()["claimed"] == {"won": {"Bob": 2}}


def test_a_refused_amount_in_the_set_up_is_neither_lost_nor_taken_for_another(phone):
    phone.set_table("500", "")
    phone.field("Stack of player 2").press_sequentially("1.200")
    phone.reload()
    expect(phone.field("Stack of player 2")).to_have_value("1.200")
    phone.tap("Deal")
    expect(phone.field("Stack of player 2")).to_be_focused()
    kept = json.loads(phone.page.evaluate("sessionStorage['holdem-referee:/:entered']"))
    assert json.loads(kept["text"])["players"][1] == {"name": "Bob"}


def test_a_double_tap_is_one_action(phone):
    phone.deal("200", "200", "200", "200")
    phone.double_tap("Fold")
    phone.double_tap("Silent chips")
    phone.double_tap("Add 5")
    phone.double_tap("Enter")
    assert phone.document()["actions"] == [
        {"player": "Di", "action": "fold"},
        {"player": "Ann", "action": "chips", "chips": [5, 5]},
    ]


def test_the_set_up_loses_nothing_that_undo_cannot_bring_back(phone):
    def stacks():
        return phone.page.get_by_label("Stack of player").evaluate_all("fields => fields.map(field => field.value)")

    count = phone.page.get_by_role("combobox", name="How many")
    phone.set_table("10", "20", "30")
    phone.field("Every stack").press_sequentially("50")
    assert stacks() == ["50"] * 3
    phone.field("Every stack").fill("")
    assert stacks() == ["10", "20", "30"]
    phone.field("Every stack").press_sequentially("500")
    phone.tap("Undo")
    count.select_option("2")
    count.select_option("4")
    assert stacks() == ["10", "20", "30", ""]
    count.select_option("2")
    phone.tap("Undo")
    assert stacks() == ["10", "20", "30"]

    phone.viewer.link("Viewer").tap()
    phone.open(hands.WALK)
    phone.tap("Undo", "Set-up")
    assert stacks() == ["10", "20", "30"]


def test_a_draft_that_an_earlier_release_kept_opens_with_its_history(phone):
    """As 1.1.0 left it after New hand, with an empty rake that the server refuses."""
    stuck = hands.hand(hands.THREE, game={"big_blind": 2, "rake": {}})
    kept = {"past": [json.dumps(hands.WALK)], "text": json.dumps(stuck), "future": [], "isBegun": True}
    phone.page.evaluate("kept => sessionStorage['holdem-referee:/:entered'] = kept", json.dumps(kept))
    phone.page.reload()
    phone.viewer.link("Enter").tap()
    expect(phone.viewer.alert).to_contain_text("The rake: Give either a percentage")
    phone.tap("New hand", "Deal")
    expect(phone.prompt).to_have_text("Ann to act")
    phone.tap("Undo", "Undo")
    expect(phone.prompt).to_have_text("Cy wins 2.")
