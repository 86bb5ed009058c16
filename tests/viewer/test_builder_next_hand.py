"""One hand after another at the same table."""

from playwright.sync_api import expect

from tests.viewer import hands

FOUR = [("Ann", 100, "Ah Ad"), ("Bob", 40, "Kh Kd"), ("Cy", 100), ("Di", 100)]
BOB_BUSTS = [("Di", "fold"), ("Ann", "all_in"), ("Bob", "call"), ("Cy", "fold")]
BOARD = "2c 7d Jh 3s 9c"


def stacks(hand):
    return {player["name"]: player.get("stack") for player in hand["players"]}


def test_the_table_goes_on_and_a_busted_player_can_buy_in_again(phone):
    phone.open(hands.hand(FOUR, *BOB_BUSTS, board=BOARD, rules={"button_rule": "dead"}))
    phone.tap("New hand")
    expect(phone.sheet).to_contain_text("Bob has no chips.")
    expect(phone.sheet).to_contain_text("The button is on empty seat 2. Cy and Di post the blinds.")
    phone.field("Cy's stack").fill("250")
    phone.reload()
    expect(phone.field("Cy's stack")).to_have_value("250")
    phone.tap("Deal")
    expect(phone.prompt).to_have_text("Ann to act")
    dealt = phone.document()
    assert (stacks(dealt), dealt["button"], dealt["actions"]) == ({"Ann": 142, "Cy": 250, "Di": 100}, 2, [])

    phone.tap("Fold", "Fold", "Next hand")
    phone.field("Bob's stack").fill("80")
    phone.tap("Deal")
    expect(phone.prompt).to_have_text("Bob to act")
    assert stacks(phone.document()) == {"Ann": 142, "Bob": 80, "Cy": 249, "Di": 101}
    expect(phone.verdict).to_contain_text("Legal so far")
    phone.tap("Undo")
    expect(phone.prompt).to_contain_text("Di wins 2")


def test_a_player_who_sat_out_owes_the_blind_and_posts_to_come_back(phone):
    phone.deal(*["100"] * 5)
    phone.tap("New hand")
    phone.sheet.get_by_label("The button").select_option("Moves on")
    phone.field("What Di does").select_option("Sits out")
    expect(phone.sheet).to_contain_text("Di is sitting out as the big blind passes, and owes it.")
    phone.tap("Deal")
    for _ in range(3):
        expect(phone.viewer.seat("Di")).to_have_count(0)
        phone.tap("New hand")
        phone.sheet.get_by_label("The button").select_option("Moves on")
        phone.tap("Deal")
        expect(phone.sheet).to_have_count(0)
    phone.tap("New hand")
    phone.field("What Di does").select_option("Posts")
    phone.tap("Deal")
    expect(phone.viewer.region("Actions")).to_contain_text("Di posts a live blind of 2")
    expect(phone.verdict).to_contain_text("Legal so far")


def test_what_belonged_to_one_hand_does_not_carry_over(phone):
    game = {"big_blind": 2, "ante": 10, "bomb_pot": True, "rake": {"amount": 1}}
    phone.open(hands.hand(hands.THREE, ("Bob", "bet", 10), ("Cy", "fold"), ("Ann", "fold"), game=game))
    expect(phone.page.locator(".builder-head")).to_contain_text("bomb pot · ante 10 · rake 1")
    phone.tap("New hand", "Deal")
    expect(phone.prompt).to_have_text("Bob to act")
    dealt = phone.document()
    assert (dealt["game"], stacks(dealt)) == ({"big_blind": 2}, {"Ann": 190, "Bob": 219, "Cy": 190})


def test_a_button_that_is_then_moved_by_hand_is_no_violation(phone):
    phone.open(hands.WALK)
    phone.tap("Next hand", "Deal")
    expect(phone.sheet).to_have_count(0)
    phone.tap("Set-up")
    phone.page.get_by_role("combobox", name="Button").select_option("Ann")
    phone.tap("Deal")
    expect(phone.verdict).to_contain_text("Legal so far")
    phone.tap("New hand", "Another table")
    expect(phone.field("Stack of player 6")).to_have_value("")


def test_a_table_with_one_player_left_is_not_dealt(phone):
    phone.open(hands.hand(FOUR[:2], ("Ann", "all_in"), ("Bob", "call"), board=BOARD))
    phone.tap("Next hand", "Deal")
    expect(phone.sheet).to_contain_text("A hand needs two players with chips.")
    phone.field("Bob's stack").fill("50")
    phone.tap("Deal")
    expect(phone.prompt).to_have_text("Bob to act")
