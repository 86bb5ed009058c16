"""The bounds of what is assumed about each site's own ways."""

import pytest

from tests.histories.reading import BLINDS, GGPOKER, ROOT, RUN_OUT, STEAL, clean, edited, only, site_text
from tests.histories.site_examples import hand_of, with_play


def sample(name, *changes):
    return edited((ROOT / "tests" / "faults" / "sites" / f"{name}.txt").read_text(encoding="utf-8"), *changes)


@pytest.mark.parametrize(
    ("name", "habit", "spoilt"),
    [
        ("gg-all-in-folded", "all-in-absent", ("Poker Hand", "PokerStars Hand")),
        ("gg-flipout-blind", "unpaid-blind", ("Uncalled bet (1,000) returned to c3f6a815\n", "")),
        ("888-next-level", "early-level", ("30/60", "100/200")),
        ("888-seat-zero", "unstated-button", ("Ottoline posts big", "fernly posts big")),
        ("winamax-dead-blind-raise", "dead-in-raise", ("0.20€ to", "0.25€ to")),
        ("wpn-straddler-bets", "raise-as-bet", ("birchy calls (3)", "birchy bets (3)")),
        ("wpn-return-holds-side-pot", "side-pot-returned", ("bet (600.00)", "bet (590.00)")),
        ("wpn-return-holds-side-pot", "side-pot-returned", ("won 100.00", "won 110.00")),
    ],
)
def test_a_habit_is_named_and_bounded(name, habit, spoilt):
    assert habit in clean(sample(name)).habits
    assert only(sample(name, *spoilt)).outcome in ("illegal", "mismatched", "unreadable")


def test_a_button_on_seat_zero_heads_up():
    play = ("Seat 1: fernly ( 5.200 )\n", "", "brask folds\n", "", "fernly", "brask", "[250]", "[200]", "250", "200")
    assert clean(sample("888-seat-zero", *play)).document["button"] == 3


def test_folds_that_partypoker_writes_backwards():
    def with_folds(*order):
        seats = "Seat 4: Dee ( 900 )\nSeat 5: Eli ( 900 )\nSeat 6: Fay ( 900 )\n"
        folds = "".join(f"{name} folds\n" for name in order)
        return sample("party-chat-notice", "Seat 3:", f"{seats}Seat 3:", "Wrenfield is", f"{folds}Wrenfield is")

    assert "folds-reversed" not in clean(with_folds("Dee", "Eli", "Fay")).habits
    assert "folds-reversed" in clean(with_folds("Fay", "Eli", "Dee")).habits
    assert only(with_folds("Fay", "Dee", "Eli")).rules[0] == "turn.order"


def test_a_tax_that_is_taken_after_the_payout():
    text = edited(site_text(STEAL, header=GGPOKER), "Rake $0", "Rake $0 | Tax $0.02")
    assert (clean(text).habits, clean(text).record.restacked) == (["tax-after-payout"], {"Ann"})
    assert only(edited(text, "collected $5", "collected $4.99")).outcome == "mismatched"


@pytest.mark.parametrize(
    ("ann", "cy", "rake", "outcome"),
    [
        ("6.18", "6.09", "0.73", "clean"),
        ("6.09", "6.18", "0.73", "clean"),
        ("6.20", "6.07", "0.73", "mismatched"),
        ("6.21", "6.14", "0.65", "mismatched"),
        ("6.46", "6.45", "0.09", "mismatched"),
    ],
)
def test_pokerstars_may_rake_one_winner_a_quarter_more(ann, cy, rake, outcome):
    checks = "Cy: checks; Ann: checks;"
    streets = "".join(f"{street};{checks}" for street in RUN_OUT.split(";")[:3])
    play = (
        f"{BLINDS}; Ann: raises $4 to $6; Bob: folds; Cy: calls $4; {streets} Cy: shows [As Kd]; Ann: shows [Ad Ks];"
        f"Ann collected ${ann} from pot; Cy collected ${cy} from pot; *** SUMMARY ***; Total pot $13 | Rake ${rake}"
    )
    assert only(site_text(play)).outcome == outcome


def test_wpn_passes_the_big_blind_to_the_button():
    play = """Player birchy has small blind (1); Player cedar9 sitting out; Player alder has big blind (2)
        Player birchy received a card.; Player alder received a card.; Player birchy folds
        Uncalled bet (1) returned to alder; ------ Summary ------; Pot: 2. Rake 0
        *Player alder mucks (does not show cards). Bets: 1. Collects: 2. Wins: 1.; Game ended at: 2016/10/11 8:05:40"""
    text = with_play(sample("wpn-straddler-bets"), "Player birchy has", play)
    assert "blind-passed-to-button" in clean(text).habits
    assert only(edited(text, "Player cedar9 sitting out\n", "")).rules == ["blinds.heads-up"]


def test_ignitions_double_rebuy():
    text = hand_of("ignition", 1, "*** SUMMARY", "Big Blind : Double rebuys 3000\n*** SUMMARY")
    assert clean(text).record.tournament.bought == {"Big Blind"}
