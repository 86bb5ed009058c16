"""The PokerStars layout as other countries, apps and converters word it, and the sites' own odd ways."""

import pytest

from tests.histories.reading import BLINDS, GGPOKER, RUN_OUT, STEAL, TOURNAMENT, clean, edited, only, site_text

GG_LEVEL = "Poker Hand #TM1: Tournament #9, Daily Hold'em No Limit - Level1(STAKES) - 2026/01/02 03:04:05"
CHIPS = dict.fromkeys(("Ann", "Bob", "Cy"), "500")
TIE = (
    f"{BLINDS}; Ann: raises $198 to $200 and is all-in; Bob: folds; Cy: calls $198 and is all-in;"
    f"Ann: shows [As Kd]; Cy: shows [Ad Ks]; {RUN_OUT}; PAID; *** SUMMARY ***; Total pot $401 | Rake $1 | Tax $0.02"
)


@pytest.mark.parametrize(
    "changes",
    [
        ("$", "Rs. "),
        ("$", "Rs."),
        ("in chips", "in Chips"),
        ("Total pot $5", "Total pot: $5"),
        ("Total pot", "Total Pot", "*** SUMMARY ***", "*** Summary ***", "Uncalled bet", "Uncalled Bet"),
        ("raises", "Raises", "folds", "Folds", "posts big blind", "Posts Big Blind"),
        ("posts small blind", "posts a small blind of", "posts big blind", "posts the big blind of"),
        ("Uncalled bet ($4)", "Uncalled bet of $4"),
        ("Cy: folds", "Cy: folds (disconnect)"),
        ("Cy: folds", "Cy: folds  (timed out)"),
        ("Cy: folds", "Cy: folds\nAnn:  \nCy:"),
        ("Hold'em No Limit", "NLH No Limit"),
    ],
)
def test_other_wordings_of_one_hand(changes):
    reworded, usual = clean(edited(site_text(STEAL), *changes)).ruling, clean(site_text(STEAL)).ruling
    assert reworded["metadata"].pop("currency") in ("$", "Rs.")
    assert usual["metadata"].pop("currency") == "$"
    assert reworded == usual


@pytest.mark.parametrize("game", ["6+ NLH No Limit", "Short Deck NLH No Limit", "PLO Pot Limit"])
def test_a_short_name_of_another_game(game):
    hand = only(edited(site_text(STEAL), "Hold'em No Limit", game))
    assert (hand.outcome, hand.document["game"]["variant"]) == ("clean", "omaha" if "PLO" in game else "short_deck")


def test_a_fold_that_gives_its_own_reason_may_be_out_of_turn():
    hand = clean(edited(site_text(STEAL), "Bob: folds\nCy: folds", "Cy: folds (disconnect)\nBob: folds"))
    assert (hand.document["actions"][1]["reason"], hand.habits) == ("disconnected", ["house-fold"])


def anted(stakes, antes, pot):
    posts = "; ".join(f"{name}: posts an ante of {size}" for name, size in antes.items())
    play = (
        f"{posts}; Bob: posts small blind 10; Cy: posts big blind 20; *** HOLE CARDS ***; Ann: folds; Bob: folds;"
        f"Uncalled bet (10) returned to Cy; Cy collected {pot} from pot; *** SUMMARY ***; Total pot {pot} | Rake 0"
    )
    return site_text(play, header=GG_LEVEL.replace("STAKES", stakes), stacks=CHIPS)


@pytest.mark.parametrize(
    ("stakes", "antes", "rules"),
    [
        ("10/20(3)", dict.fromkeys(CHIPS, 3), set()),
        ("10/20", dict.fromkeys(CHIPS, 2), set()),
        ("10/20(3)", dict.fromkeys(CHIPS, 2), {"ante.each"}),
        ("10/20(3)", {"Ann": 3}, {"ante.each"}),
        ("10/20(20)", {"Cy": 20}, set()),
        ("10/20(3)", {"Cy": 9}, set()),
        ("10/20(20)", {"Cy": 15}, {"ante.big-blind"}),
    ],
)
def test_an_ante_that_the_header_states_is_the_one_due(stakes, antes, rules):
    hand = only(anted(stakes, antes, 20 + sum(antes.values())))
    assert (set(hand.rules), hand.outcome) == (rules, "illegal" if rules else "clean")


def test_a_short_big_blind_who_paid_the_ante_first():
    play = (
        "Cy: posts the ante 20; Bob: posts small blind 10; Cy: posts big blind 5 and is all-in; *** HOLE CARDS ***;"
        f"Ann: folds; Bob: calls 10; Uncalled bet (15) returned to Bob; Bob: shows [4s 5d]; Cy: shows [As Ad];"
        f"{RUN_OUT}; Cy collected 30 from pot; *** SUMMARY ***; Total pot 30 | Rake 0"
    )
    hand = only(site_text(play, header=TOURNAMENT, stacks=CHIPS | {"Cy": "25"}))
    assert ("ante.big-blind" in hand.rules, hand.won, hand.habits) == (False, {"Cy": 30}, ["ante-first"])


def test_a_level_of_antes_alone():
    posts = "; ".join(f"{name}: posts the ante 500" for name in CHIPS)
    play = (
        f"{posts}; Bob: posts small blind 0; Cy: posts big blind 0; *** HOLE CARDS ***; Ann: shows [As Ad];"
        f"Bob: shows [Ks Kd]; Cy: shows [Qs Qd]; {RUN_OUT}; Ann collected 1,500 from pot; *** SUMMARY ***;"
        "Total pot 1,500 | Rake 0"
    )
    text = site_text(play, header=GG_LEVEL.replace("STAKES", "0/0(500)"), stacks=CHIPS)
    assert (clean(text).won, clean(text).habits) == ({"Ann": 1500}, ["no-blinds"])
    assert only(edited(text, "Ann collected", "Bob collected")).outcome == "mismatched"
    deeper = ("Cy (500", "Cy (800", "Cy: posts the ante 500", "Cy: posts the ante 800")
    assert clean(edited(text, *deeper, "Ann: shows", "Uncalled bet (300) returned to Cy\nAnn: shows")).won == {
        "Ann": 1500
    }


@pytest.mark.parametrize(
    ("paid", "outcome", "habits"),
    [
        (("199.99", "199.99"), "clean", []),
        (("200", "199.98"), "clean", ["tax-withheld"]),
        (("199.98", "200"), "clean", ["tax-withheld"]),
        (("200.01", "199.97"), "mismatched", []),
    ],
)
def test_a_tax_may_fall_on_one_winner(paid, outcome, habits):
    lines = f"Ann collected ${paid[0]} from pot; Cy collected ${paid[1]} from pot"
    hand = only(site_text(TIE.replace("PAID", lines), header=GGPOKER))
    assert (hand.outcome, hand.habits) == (outcome, habits)
    taxed = [name for name, won in zip(("Ann", "Cy"), paid, strict=True) if won == "199.98"]
    assert hand.document["metadata"].get("restacked", []) == taxed


def short_open(header, total):
    play = (
        "Bob: posts small blind 10; Cy: posts big blind 20; *** HOLE CARDS ***; Ann: calls 20; Bob: calls 10;"
        "Cy: checks; *** FLOP *** [2c 7d 9h]; Bob: checks; Cy: bets 6 and is all-in; Ann: calls 6;"
        f"Bob: raises to {total}; Ann: folds; Uncalled bet ({total - 6}) returned to Bob;"
        f"{RUN_OUT.partition(';')[2]}; Bob: shows [As Ad]; Cy: shows [Ks Kd]; Bob collected 78 from pot;"
        "*** SUMMARY ***; Total pot 78 | Rake 0"
    )
    return only(site_text(play, header=header, stacks=CHIPS | {"Cy": "26"}))


def test_pokerstars_lets_a_checker_complete_a_short_opening_all_in():
    assert (short_open(TOURNAMENT, 20).outcome, short_open(TOURNAMENT, 20).habits) == ("clean", ["short-open"])
    assert short_open(TOURNAMENT, 19).outcome == "illegal"
    assert "raise.reopen" in short_open(GG_LEVEL.replace("STAKES", "10/20"), 20).rules


@pytest.mark.parametrize(
    ("pots", "outcome"),
    [
        ("Main pot $147. Side pot $300.", "clean"),
        ("Main pot $157. Side pot $290.", "mismatched"),
        ("Main pot $147. Side pot $200.", "mismatched"),
    ],
)
def test_the_size_of_each_pot_is_checked(pots, outcome):
    play = (
        f"{BLINDS}; Ann: raises $198 to $200 and is all-in; Bob: calls $49 and is all-in; Cy: calls $198 and is all-in;"
        f"{RUN_OUT}; Ann: shows [As Ad]; Bob: shows [Ks Kd]; Cy: shows [Qs Qd]; Ann collected $300 from side pot;"
        f"Ann collected $147 from main pot; *** SUMMARY ***; Total pot $450 {pots} | Rake $3"
    )
    assert only(site_text(play, stacks={"Ann": "$200", "Bob": "$50", "Cy": "$200"})).outcome == outcome


def test_a_dead_small_blind_before_a_player_who_is_all_in_on_the_ante():
    antes = "; ".join(f"{name}: posts the ante 5" for name in CHIPS)
    play = (
        f"{antes}; Bob: posts big blind 20; *** HOLE CARDS ***; Ann: folds; Uncalled bet (20) returned to Bob;"
        f"Bob: shows [4s 5d]; Cy: shows [As Ad]; {RUN_OUT}; Cy collected 15 from pot; *** SUMMARY ***; Total pot 15"
    )
    assert clean(site_text(play, header=TOURNAMENT, stacks=CHIPS | {"Cy": "5"})).document["dead_small_blind"]
