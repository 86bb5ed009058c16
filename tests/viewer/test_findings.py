"""Violations, pots, the showdown and claims."""

import pytest
from playwright.sync_api import expect

from tests.viewer import hands
from tests.viewer.driver import card_names, cells

SPOKEN = """items => items.map(item => {
  const copy = item.cloneNode(true);
  for (const card of copy.querySelectorAll(".card")) card.replaceWith(`[${card.ariaLabel}]`);
  return copy.textContent.trim();
})"""


def all_in(ann, bob, board, *moves, **fields):
    players = [("Ann", 50, ann), ("Bob", 50, bob)]
    return hands.hand(players, ("Ann", "all_in"), ("Bob", "call"), *moves, board=board, **fields)


def decisions(viewer):
    expect(viewer.page.locator(".decisions li > span:empty")).to_have_count(0)
    return viewer.page.locator(".decisions li").evaluate_all(SPOKEN)


def test_a_violation_has_its_message_rule_source_remedy_and_options(viewer, client):
    [violation] = client.post("/v1/adjudications", json=hands.SHORT_RAISE).json["violations"]
    rule = client.get("/v1/rules/raise.minimum").json
    viewer.judge(hands.SHORT_RAISE)
    panel = viewer.region("Violation")
    for words in (violation["message"], violation["remedy"], rule["title"], *rule["sources"]):
        expect(panel).to_contain_text(words)
    expect(panel.get_by_role("listitem")).to_have_text(["Fold", "Call 5", "Raise to between 10 and 200"])
    viewer.press("End")
    viewer.button("Show step 3").click()
    expect(viewer.seat("Bob")).to_contain_text("Illegal")


def test_a_fault_in_the_set_up_and_a_note_are_shown(viewer):
    viewer.judge({**hands.DEAD_BUTTON, "rules": {"allow_straddle": False}})
    expect(viewer.region("Actions").get_by_role("button").first).to_contain_text("straddle.allowed")
    expect(viewer.region("Legal, but worth knowing")).to_contain_text("fold.no-bet")


def test_pots_show_who_paid_in_and_who_can_win(viewer):
    viewer.judge(hands.THREE_SIDE_POTS)
    pots = viewer.region("Pots")
    expect(pots.get_by_role("columnheader")).to_have_text(
        ["Player", "Main pot 120", "Side pot 1 130", "Side pot 2 120", "Side pot 3 120"]
    )
    assert cells(pots) == [
        ["Di", "20, can win it", "30, can win it", "40, can win it", "60, won it"],
        ["Ed", "20, can win it", "30, can win it", "40, can win it", "60, can win it"],
        ["Cy", "20, can win it", "30, won it", "40, won it", ""],
        ["Bob", "20, can win it", "30, can win it", "", ""],
        ["Flo", "20, cannot win it", "10, cannot win it", "", ""],
        ["Ann", "20, won it", "", "", ""],
        ["Paid to", "Ann 120", "Cy 130", "Cy 120", "Di 120"],
    ]
    expect(pots).to_contain_text("50 was not called, and goes back to Ed.")


def test_the_showdown_is_in_order_with_each_best_five_and_each_pots_deciding_card(viewer):
    viewer.judge(hands.THREE_SIDE_POTS)
    shown = viewer.page.locator(".hands > li")
    expect(shown.locator(".who")).to_have_text(["Ed", "Ann", "Bob", "Cy", "Di"])
    assert card_names(shown.last.locator(".plays")) == [
        "jack of clubs", "jack of hearts", "ten of clubs", "seven of spades", "four of diamonds",
    ]  # fmt: skip
    assert decisions(viewer)[3].startswith("Side pot 3: The kicker decides: Di's [ten of clubs] beats Ed's [eight")
    assert card_names(shown.locator(".decides")) == ["ace of hearts", "king of hearts", "ten of clubs"]


@pytest.mark.parametrize(
    ("hand", "sentence"),
    [
        (
            all_in("As Qs", "Kd Jd", "Js 7s 2d 3c Ks"),
            "Ann's flush, made with [ace of spades][queen of spades], beats Bob's two pair. "
            "The [king of spades] on the river decided it: until then Bob led Ann.",
        ),
        (
            all_in("Ah 2d", "6s Kc", "3c 4d Jh 5s Th"),
            "Ann's straight, made with [two of diamonds][ace of hearts], beats Bob's high card. "
            "Ann led Bob from the flop on.",
        ),
        (
            all_in("Ah 2d", "6s 2c", "3c 4d Jh 5s Th"),
            "With a straight each, Bob's [six of spades] beats Ann's [five of spades]. "
            "The [five of spades] on the turn decided it: until then Ann led Bob.",
        ),
        (
            all_in("Ah Kh", "Ad Kd", "2h 7h 9c Js 4h"),
            "Ann's flush, made with [ace of hearts][king of hearts], beats Bob's high card. "
            "The [four of hearts] on the river decided it: until then they were level.",
        ),
        (all_in("Ah 3h", "Ad 2d", "As Kc Qd 9s 8c"), "Ann and Bob hold equal hands, and split it."),
        (
            all_in("Ah Ad", "7d 2c", "As Kc Qd 9s 8c", ("Ann", "muck")),
            "Bob has the only hand that was not mucked.",
        ),
    ],
    ids=["river", "ahead throughout", "the wheel loses", "level", "split", "a winner mucks"],
)
def test_what_decided_a_pot_is_named(viewer, hand, sentence):
    viewer.judge(hand)
    assert decisions(viewer) == [sentence]


def test_a_hand_run_twice_has_two_boards_and_two_showdowns(viewer):
    viewer.example("A hand run twice")
    expect(viewer.page.locator(".board")).to_have_text(["106293", "10625J"])
    expect(viewer.page.locator(".holder p:first-child")).to_contain_text(["Ann Wins 500", "Bob Wins 500"])
    assert cells(viewer.region("Pot"))[-1] == ["Paid to", "Ann 500 on board 1Bob 500 on board 2"]


def test_a_showdown_with_unknown_cards_names_no_winner(viewer):
    viewer.judge(all_in("Ah Ad", None, "As Kc Qd 9s 8c"))
    expect(viewer.region("Verdict")).to_contain_text("hole cards")
    expect(viewer.region("Showdown")).to_contain_text("Not known")
    assert decisions(viewer) == []


def test_a_wrong_claim_is_set_beside_ours(viewer):
    viewer.example("A wrong payout")
    assert cells(viewer.region("The claimed result differs"))[:2] == [
        ["Cy's winnings", "15.80", "0", "+15.80"],
        ["Ann's winnings", "15.80", "31.60", "\N{MINUS SIGN}15.80"],
    ]
    assert cells(viewer.region("Stacks"))[0] == ["Ann", "104.20", "119.50", "+15.30"]


@pytest.mark.parametrize(
    ("claimed", "words"),
    [
        ({"won": {"Cy": 2}}, "The pot was paid as claimed."),
        ({"final_stacks": {"Cy": 201}}, "The pot was paid as claimed."),
        ({"total_pot": 2}, "it does not show who was paid"),
        (None, "There was no claim of a payout"),
    ],
)
def test_the_verdict_says_whether_the_payout_was_checked(viewer, claimed, words):
    viewer.judge({**hands.WALK, "claimed": claimed})
    expect(viewer.region("Verdict")).to_contain_text(words)


def test_knockouts_are_told_with_their_places(viewer):
    players = [("Ann", 100, "Ah Ad"), ("Bob", 50, "Qh Qd"), ("Cy", 90, "Kh Kd")]
    viewer.judge(hands.hand(players, ("Ann", "all_in"), ("Bob", "call"), ("Cy", "call"), board="Jc 7s 4d 3c 2s"))
    expect(viewer.region("Knockouts").get_by_role("listitem")).to_have_text(
        ["Cy is knocked out by Ann. Finishes above Bob.", "Bob is knocked out by Ann."]
    )
