"""The dealer's errors, the floor's choices and "pot": entered by touch, and replayed."""

from playwright.sync_api import expect

from tests.viewer import hands

FIVE = [(name, 20000) for name in hands.NAMES[:5]]


def at_a_tournament(*moves, betting=None, **fields):
    game = {"small_blind": 100, "big_blind": 200, "betting": betting}
    return hands.hand(FIVE, *moves, game=game, on_violation="remedy", **{"rules": {"profile": "tda-2024"}} | fields)


def report(phone, error, **answers):
    phone.tap("Dealer's error")
    phone.choose(error)
    for label, option in answers.items():
        phone.sheet.get_by_role("combobox", name=label).select_option(option)


def test_a_misdeal_is_void_and_is_dealt_again_with_the_same_button(phone):
    phone.open(at_a_tournament(("Di", "fold")))
    report(phone, "A hole card was exposed", Player="Ed", Which="Second")
    phone.settle()
    phone.sheet.get_by_role("button", name="The cards that were seen").tap()
    phone.tap("ace of spades")
    phone.reload()
    phone.tap("Enter")
    expect(phone.ruling).to_contain_text("Play on The dealer exposed one of Ed's cards.")
    assert phone.document()["actions"][1] == {
        "action": "irregularity",
        "kind": "exposed_card",
        "player": "Ed",
        "card": 2,
        "cards": "As",
    }
    phone.edit(1)
    phone.choose("The deck is fouled")
    phone.tap("Save")
    expect(phone.ruling).to_contain_text("Do this now: The hand is void.")
    expect(phone.page.locator(".pot")).to_have_text("Void hand")
    expect(phone.page.locator(".stack")).to_have_text(["20,000"] * 5)
    expect(phone.verdict).not_to_contain_text("so far")
    phone.tap("Deal again", "Deal")
    expect(phone.prompt).to_have_text("Di to act")


def test_a_misplaced_button_is_put_right_for_the_new_deal(phone):
    phone.open(at_a_tournament())
    report(phone, "The button was misplaced")
    phone.tap("Enter", "Deal again")
    expect(phone.sheet).to_contain_text("Choose where it goes")
    phone.sheet.get_by_label("The button").select_option("Goes to Cy")
    phone.tap("Deal")
    expect(phone.prompt).to_have_text("Ann to act")


def test_a_dead_hand_and_an_early_flop_are_ruled_on_and_replayed(phone):
    phone.open(at_a_tournament(("Di", "fold"), ("Ed", "call")))
    report(phone, "Too many or too few hole cards", Player="Ann", How="3")
    phone.tap("Enter")
    expect(phone.viewer.seat("Ann")).to_contain_text("Dead hand")
    report(phone, "A street came too early")
    phone.tap("Enter", "Call 100")
    expect(phone.ruling).not_to_contain_text("deal the flop again")
    phone.tap("Check")
    expect(phone.ruling).to_contain_text("deal the flop again")

    phone.page.goto(phone.viewer.copy("Link"))
    expect(phone.viewer.region("Dealer's errors").locator("article")).to_have_count(2)
    phone.tap("Show step 4")
    expect(phone.viewer.caption).to_have_text("Too many or too few hole cards: Ann Dead hand")
    phone.tap("Previous step")
    expect(phone.viewer.seat("Ann")).not_to_contain_text("Dead hand")


def test_the_floor_chooses_after_an_undercall_and_can_think_again(phone):
    phone.open(at_a_tournament(("Di", "raise", 6000)))
    phone.tap("Silent chips", "Add 100", "Add 100", "Enter")
    choices = phone.ruling.get_by_role("group", name="The floor's choice").get_by_role("button")
    expect(choices).to_have_text(["Call in full", "Fold, and forfeit"])
    for chosen, stack in (("true", "19,800"), ("false", "14,000"), ("true", "19,800")):
        phone.settle()
        choices.last.tap()
        expect(choices.last).to_have_attribute("aria-pressed", chosen)
        expect(phone.viewer.seat("Ed")).to_contain_text(stack)
    link = phone.viewer.copy("Link")
    phone.edit(1)
    phone.fill_in(word="Call", then="Save")
    expect(phone.ruling).to_have_text("Ed calls 6,000 Legal")
    phone.page.goto(link)
    expect(phone.viewer.region("Violation")).to_contain_text("Fold, and forfeit (chosen)")


def test_the_floor_kills_a_skipped_hand(phone):
    phone.open(at_a_tournament(("Ed", "call"), ("Ann", "call")))
    phone.ruling.get_by_role("button", name="The hand is dead").tap()
    expect(phone.viewer.seat("Di")).to_contain_text("Dead hand")
    expect(phone.prompt).to_have_text("Bob to act")
    expect(phone.page.locator(".pot")).to_contain_text("Pot 700")


def test_pot_is_the_largest_wager_in_pot_limit_and_waits_for_a_figure_in_no_limit(phone):
    phone.open(at_a_tournament(betting="pot_limit"))
    phone.tap("Pot 700")
    expect(phone.ruling).to_have_text("Di says “pot”, ruled a raise to 700 Legal")
    phone.tap("Set-up")
    phone.choose("No limit")
    phone.tap("Done")
    expect(phone.ruling).to_contain_text("Di says “pot”, and has yet to say how much Illegal")
    expect(phone.offered).to_have_text(["Raise…", "All-in"])
    phone.tap("Raise…", "Min 400", "Enter", "Raise…")
    phone.choose("No figure")
    phone.tap("Enter")
    expect(phone.ruling).to_contain_text("Ed raises, and has yet to say how much Legal")


def test_the_players_are_asked_how_many_times_to_run_it(phone):
    players = [("Ann", 50, "Ah Ad"), ("Bob", 50, "Kh Kd")]
    moves = [("Ann", "call"), ("Bob", "check"), ("Bob", "all_in"), ("Ann", "call")]
    phone.open(hands.hand(players, *moves, board="2c 7d Jh", rules={"ask_runs": True}))
    phone.tap("Twice")
    for street, card in (("turn", "3s"), ("turn", "4s"), ("river", "9c"), ("river", "Kc")):
        phone.settle()
        phone.pick(f"Deal the {street}", card)
    expect(phone.verdict).to_contain_text("Played by the rules")
    assert phone.document()["boards"] == ["2c 7d Jh 3s 9c", "2c 7d Jh 4s Kc"]
