"""What follows from a change follows it, and the pad offers what the referee then allows."""

import re

from playwright.sync_api import expect

from tests.viewer import hands
from tests.viewer.driver import card_names

SIX = [(name, 20000) for name in hands.NAMES[:6]]
STAKES = {"small_blind": 100, "big_blind": 200}
# As a site writes it, with every figure spelt out.
RECORDED = hands.hand(
    [("Ann", 100, "Ah Ad"), ("Bob", 40, "Kh Kd"), ("Cy", 100)],
    actions=[
        {"player": "Ann", "action": "raise", "amount": 6, "added": 6},
        {"player": "Bob", "action": "call", "added": 5},
        {"player": "Cy", "action": "fold"},
        {"player": "Bob", "action": "bet", "amount": 34},
        {"player": "Ann", "action": "call", "amount": 34},
        {"player": "Bob", "action": "show", "cards": "Kh Kd"},
    ],
    posts=[{"player": "Bob", "type": "small_blind", "amount": 1}, {"player": "Cy", "type": "big_blind", "amount": 2}],
    board="2c 7d Jh 3s 9c",
    claimed={"won": {"Ann": 82}, "final_stacks": {"Ann": 142, "Bob": 0, "Cy": 98}, "total_pot": 82},
)
NAME_OF_A_FIELD = re.compile(r"`|/(game|actions|players)|[a-z]_[a-z]|game\.\w")


def test_a_raise_that_becomes_a_call_or_an_all_in_drops_its_amount(phone):
    phone.open(hands.hand(hands.THREE, ("Ann", "raise", 6), ("Bob", "raise", 20)))
    for word, told in (("Call", "Bob calls 5"), ("All-in", "Bob raises to 200 and is all-in")):
        phone.edit(1)
        phone.fill_in(word=word, then="Save")
        expect(phone.ruling).to_have_text(f"{told} Legal")
        phone.tap("Undo")


def test_a_call_of_a_raise_that_is_taken_out_becomes_a_check(phone):
    metadata = {"table": "Oslo", "ends_early": True}
    phone.open(hands.hand(hands.THREE, ("Ann", "raise", 6), ("Bob", "call", 6), ("Cy", "call", 6), metadata=metadata))
    phone.edit(0)
    phone.fill_in(word="Call", then="Save")
    expect(phone.log).to_have_text(["Ann calls 2 Legal", "Bob calls 1 Legal", "Cy checks Legal"])
    assert phone.document()["metadata"] == {"table": "Oslo"}


def test_a_changed_bet_stack_blind_or_card_takes_a_records_other_figures_with_it(phone):
    phone.open(RECORDED)
    phone.edit(0)
    phone.fill_in(total="10", then="Save")
    expect(phone.log).to_contain_text(["to 10", "Bob calls 9", "folds", "Bob bets 30 and is all-in", "Ann calls 30"])
    expect(phone.verdict).to_contain_text("Played by the rules. Ann wins 82")
    expect(phone.page.locator("#toast")).to_contain_text("payout on record")

    phone.tap("Undo")
    phone.settle()
    with phone.page.expect_response("**/v1/adjudications?*") as ruling:
        phone.tap("Set-up")
    ruling.value.finished()
    phone.field("Stack of player 2").fill("50")
    phone.field("Big blind").fill("3")
    phone.tap("Done")
    expect(phone.verdict).to_contain_text("Played by the rules. Ann wins 103")

    phone.tap("Bob's cards", "Put back the king of hearts", "jack of spades", "Done")
    expect(phone.verdict).to_contain_text("Played by the rules")
    assert phone.document()["actions"][-1]["cards"] == "Js Kd"


def test_a_wrong_call_stays_wrong_when_something_else_is_changed(phone):
    phone.open(hands.hand(hands.THREE, ("Ann", "raise", 6), ("Bob", "call", 4)))
    phone.edit(0)
    phone.fill_in(total="8", then="Save")
    expect(phone.ruling).to_contain_text("Bob called for 4; the call is 8.")


def test_a_corrected_payout_takes_the_place_of_the_old_final_stacks(phone):
    phone.open({**RECORDED, "claimed": {"won": {"Bob": 82}, "final_stacks": {"Ann": 60, "Bob": 82}}})
    phone.tap("Check payout")
    phone.sheet.get_by_label("Bob").fill("")
    phone.sheet.get_by_label("Ann").fill("82")
    phone.tap("Check it")
    expect(phone.verdict).to_contain_text("paid as claimed")


def test_a_board_entered_first_shows_can_be_run_again_and_shares_its_flop(phone):
    phone.deal("50", "50")
    phone.pick("Board cards", "2c 7d Jh 3s 9c")
    phone.settle()
    assert len(card_names(phone.page.locator(".board [role=img]"))) == 5
    phone.tap("Board cards", "Add a board")
    phone.pick("From the turn", "Kc Qc")
    phone.tap("Call 1", "Check", "All-in", "Call 48, all-in")
    phone.tap("Cards of board 2", "Put back the two of clubs", "two of hearts", "Done")
    assert phone.document()["boards"] == ["2h 7d Jh 3s 9c", "2h 7d Jh Kc Qc"]
    expect(phone.verdict).to_contain_text("Legal so far")
    phone.tap("Cards of board 2", "Clear", "Done")
    assert phone.document()["board"] == "2h 7d Jh 3s 9c"


def test_a_card_changed_in_a_hand_that_came_with_a_deck_is_no_misdeal(phone):
    deck = "Ah Kh Ad Kd 4s 2c 7d Jh 5s 3s 6s 9c"
    phone.open(hands.hand(hands.THREE[:2], ("Ann", "all_in"), ("Bob", "call"), deck=deck))
    phone.tap("Board cards", "Put back the nine of clubs", "king of spades", "Done")
    expect(phone.verdict).to_contain_text("Played by the rules. Ann wins 400")


def test_a_skipped_player_is_offered_their_own_turn_and_the_pad_says_what_goes_back(phone):
    phone.open(hands.hand(SIX, ("Ed", "raise", 600), game=STAKES, rules={"profile": "tda-2024"}))
    expect(phone.page.locator(".mode")).to_contain_text("Play went on")
    expect(phone.offered).to_have_text(["Fold", "Call 200", "Raise…", "All-in"])
    for taps in (["Call 200"], ["Call the early bet: 600"], ["Raise…", "Min 400", "Enter"]):
        phone.tap(*taps)
        expect(phone.ruling.locator(".told")).to_contain_text(re.compile("Di (calls|raises).* Legal"))
        if len(taps) == 1:
            phone.tap("Undo")
    expect(phone.ruling.get_by_text("Ed gets 600 back")).to_be_in_viewport()

    phone.page.locator(".mode button").tap()
    phone.choose("Put it right")
    expect(phone.sheet).to_contain_text("shows what the dealer does now")
    phone.tap("Done")
    expect(phone.page.locator(".mode")).to_contain_text("put right at once")
    expect(phone.ruling.get_by_text("Ed gets 600 back")).to_be_in_viewport()
    phone.tap("Fold")
    expect(phone.ruling).not_to_contain_text("600 back")


def test_a_second_straddle_starts_left_of_the_first(phone):
    phone.set_table(*[""] * 6)
    phone.page.get_by_text("Straddles and other posts").tap()
    for number, name in enumerate(("Di", "Ed"), 1):
        phone.tap("Add a post")
        expect(phone.field(f"Player of post {number}")).to_have_value(name)
    phone.tap("Deal", "All-in…")
    phone.fill_in(total="75")
    expect(phone.ruling).to_have_text("Flo raises to 75 and is all-in Legal")


def test_no_name_of_a_field_reaches_a_manager(phone):
    main = phone.page.locator("main")
    moves = [("Ann", "raise", 6), ("Bob", "fold"), ("Cy", "fold")]
    phone.open(hands.hand(hands.THREE, *moves, claimed={"won": {"Ann": 4}}))
    expect(main).to_contain_text("If the house took one, give the rake.")
    phone.tap("Set-up")
    phone.page.get_by_text("Rake, limits and chips").tap()
    phone.page.get_by_text("Change a setting").tap()
    expect(phone.page.get_by_label("Allow straddle")).to_be_visible()
    expect(main.locator("code")).to_have_count(0)
    assert not NAME_OF_A_FIELD.search(main.inner_text())
    phone.choose("The rake taken")
    phone.field("Taken from this hand").fill("1")
    phone.field("Smallest chip").fill("2")
    phone.field("Stack of player 2").fill("75")
    phone.tap("Done")
    expect(phone.viewer.alert).to_contain_text("Bob's stack: 75 is not a multiple of the chip")
    assert not NAME_OF_A_FIELD.search(phone.viewer.alert.inner_text())
