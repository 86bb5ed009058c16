"""Omaha, hi-lo, short deck, a button blind and a double board: entered by touch, and replayed."""

from playwright.sync_api import expect

from tests.viewer import hands
from tests.viewer.driver import card_names, cells


def test_five_card_omaha_is_entered_and_one_heart_makes_no_flush(phone):
    phone.set_table("50", "50")
    phone.choose("Omaha", "5 cards")
    phone.tap("Deal", "All-in", "Call 48, all-in")
    expect(phone.page.locator(".builder-head")).to_contain_text("No-limit five-card Omaha, 1/2")
    phone.pick("Board cards", "2h 7h 9h Jh 3s")
    for name, cards in {"Ann": "Ah Kc Qd 5s 5c", "Bob": "Js Jd 4c 6d Kd"}.items():
        phone.settle()
        phone.viewer.seat(name).get_by_role("button", name="cards").tap()
        phone.page.keyboard.type(cards.replace(" ", ""))
    showdown = phone.viewer.region("Showdown")
    expect(showdown).to_contain_text("using Js and Jd")
    expect(showdown.locator(".decisions")).to_contain_text("beats Ann's pair. Bob led Ann from the flop on.")

    phone.tap("Set-up")
    phone.choose("Hold'em")
    phone.tap("Done")
    expect(phone.verdict).to_contain_text("Legal so far")
    assert card_names(phone.viewer.seat("Ann").locator(".card")) == ["unknown card"] * 2


def test_a_replay_of_hi_lo_shows_each_low_and_who_won_each_half(viewer):
    viewer.judge(hands.HI_LO)
    expect(viewer.heading).to_contain_text("six-card Omaha hi-lo")
    expect(viewer.page.locator(".decisions li")).to_contain_text(
        [
            "Main pot, high half: Ann's three of a kind",
            "Main pot, low half: Ann and Bob hold equal lows, and split it. Ann's 7432A is lower than Cy's 76542.",
            "Side pot 1, high half",
            "Side pot 1, low half",
        ]
    )
    expect(viewer.page.locator(".holder .badge.gold")).to_have_text(["Wins 120 high", "Wins 60 low", "Wins 60 low"])
    assert cells(viewer.region("Pots"))[-1][1] == "Ann 60 highBob 30 lowAnn 30 low"
    assert card_names(viewer.seat("Bob").locator(".plays")) == ["ace of diamonds", "three of clubs"]


def test_a_scoop_is_named_with_a_low_or_without(viewer):
    players = [("Ann", 50, "Ac 3d Kh Kc"), ("Bob", 50, "Qc Qd Jc Js")]
    game = {"big_blind": 2, "variant": "omaha_hi_lo"}
    deals = [
        hands.hand(players, ("Ann", "all_in"), ("Bob", "call"), game=game, board=f"2c 4d Ks 9h {r}")
        for r in ("7h", "9d")
    ]
    viewer.judge(hands.lines(deals))
    for number, words in enumerate(("Ann has the only low", "the high takes it all"), 1):
        viewer.page.goto(f"{viewer.home}#hands/{number}")
        expect(viewer.region("Showdown")).to_contain_text(words)
        expect(viewer.region("Showdown")).to_contain_text("Scoops 100")


def test_short_deck_has_its_own_deck_ranking_and_button_blind(phone):
    phone.set_table("50", "50", "50")
    phone.choose("Short deck")
    phone.page.get_by_label("A button blind").check()
    expect(phone.field("Small blind")).to_be_disabled()
    phone.field("Ante").fill("1")
    phone.tap("Deal")
    expect(phone.viewer.region("Actions")).to_contain_text("Ann posts the button blind of 2")
    phone.tap("All-in", "Call 49, all-in", "Fold", "Board cards")
    expect(phone.page.locator(".deck button")).to_have_count(36)
    phone.page.keyboard.type("9h9c6hJhKs")
    for name, cards in {"Bob": "Ah7h", "Cy": "KdKc"}.items():
        phone.settle()
        phone.viewer.seat(name).get_by_role("button", name="cards").tap()
        phone.page.keyboard.type(cards)
    expect(phone.page.locator(".decisions")).to_contain_text("Bob's flush, made with A7, beats Cy's full house")
    phone.tap("Next hand")
    expect(phone.sheet).to_contain_text("Bob has the button, and posts the only blind.")
    phone.tap("Deal")
    expect(phone.prompt).to_have_text("Ann to act")


def test_a_double_board_is_dealt_side_by_side_and_shares_no_card(phone):
    phone.set_table("50", "50")
    phone.field("Ante").fill("5")
    for label in ("A bomb pot", "A double board"):
        phone.page.get_by_label(label).check()
    phone.tap("Deal")
    phone.pick("Deal the flop", "2c 7d Jh")
    phone.pick("Deal the flop", "As Ks Qs")
    phone.tap("Check", "Check", "Cards of board 1")
    expect(phone.button("Add a board")).to_have_count(0)
    phone.tap("Put back the two of clubs", "two of hearts", "Done")
    assert phone.document()["boards"] == ["2h 7d Jh", "As Ks Qs"]
    phone.tap("New hand", "Deal")
    expect(phone.page.locator(".board")).to_have_count(1)
