"""Omaha, hi-lo, short deck, button blinds and double boards, as the sites write them."""

import json

import pytest
from pokerkit import HandHistory

from holdem_referee.audit.phh_writer import CannotHoldError, write
from holdem_referee.documents.jsonio import dump_json
from holdem_referee.histories import FORMATS
from holdem_referee.histories.games import game_named
from holdem_referee.histories.records import UnsupportedHandError
from tests.features.test_disputes import assert_same_ruling
from tests.histories.cutting_off import wrong_verdicts
from tests.histories.hi_lo_hands import ANN, BOB, CY, HANDS, commas, lines, pokernow_log
from tests.histories.reading import STEAL, audit, clean, edited, example, excerpts, only, phh_text, site_text
from tests.histories.site_examples import hand_of
from tests.histories.tampering import KINDS, LOW_MISPAID, tampered

EXAMPLE = example("other-games.txt")
OMAHA, FIVE_CARD_HI_LO, SHORT_DECK = (excerpt.text for excerpt in excerpts(EXAMPLE))


def sides(hand):
    return [(award["side"], award["amount"]) for pot in hand.ruling["pots"] for award in pot["awards"]]


def test_every_format_of_a_site_has_a_hand():
    assert set(HANDS) == set(FORMATS) - {"json"}


@pytest.mark.parametrize("format", HANDS)
def test_a_low_takes_half(format):
    hand = clean(HANDS[format])
    assert (hand.document["game"]["variant"], sides(hand)) == ("omaha_hi_lo", [("high", 9), ("low", 9)])
    assert clean(dump_json(hand.document)).ruling["pots"] == hand.ruling["pots"]
    assert_same_ruling(hand.document)


@pytest.mark.parametrize("text", [*HANDS.values(), EXAMPLE], ids=[*HANDS, "example"])
def test_every_edit_is_reported(text):
    edits = [(kind, hand.outcome) for excerpt in excerpts(text) for kind, hand in tampered(excerpt)]
    assert LOW_MISPAID in dict(edits)
    assert [(kind, outcome) for kind, outcome in edits if outcome not in KINDS[kind]] == []


@pytest.mark.parametrize("text", [*HANDS.values(), EXAMPLE], ids=[*HANDS, "example"])
def test_no_cut_is_an_accusation(text):
    data = text.encode()
    assert list(wrong_verdicts(data, range(len(data) - 1, 0, -3 if len(data) < 2000 else -11))) == []


@pytest.mark.parametrize(
    ("titles", "name", "hole_cards"),
    [
        ("Hold'em|Texas Hold\u2019em|HOLDEM|NLH", "holdem", 2),
        ("6+ Hold'em|Six Plus Holdem|ShortDeck|Short Deck NLH", "short_deck", 2),
        ("Omaha|PLO|Omaha Hi|PLO4", "omaha", 4),
        ("5 Card Omaha|PLO-5|5Card Omaha|Omaha 5 Hi", "omaha", 5),
        ("6 Card Omaha|PLO6", "omaha", 6),
        ("Omaha8|OmahaHL|OMAHA_HL|Omaha H/L|Omaha HiLow|Omaha Hi/Lo 8 or Better|NLO8", "omaha_hi_lo", 4),
        ("5 Card Omaha Hi/Lo|Omaha 5 Hi/Lo|5Card Omaha H/L", "omaha_hi_lo", 5),
    ],
)
def test_the_names_of_a_game(titles, name, hole_cards):
    assert {(game_named(one).name, game_named(one).hole_cards) for one in titles.split("|")} == {(name, hole_cards)}


@pytest.mark.parametrize("title", ["Double Hold'em", "Split Omaha", "Courchevel Hi/Lo", "7 Card Omaha", "Pineapple"])
def test_a_game_is_not_taken_for_one_whose_name_it_holds(title):
    with pytest.raises(UnsupportedHandError, match=title):
        game_named(title)
    hand = only(edited(site_text(STEAL), "Hold'em", title))
    assert (hand.outcome, title in hand.error) == ("unsupported", True)


def test_the_example_goes_through_documents_and_gherkin():
    for hand in audit(EXAMPLE):
        assert hand.outcome == "clean"
        assert clean(dump_json(hand.document)).won == hand.won
        assert_same_ruling(hand.document)


@pytest.mark.parametrize(("text", "code"), [(OMAHA, "PO"), (SHORT_DECK, "NS"), (HANDS["phh"], "FO/8")])
@pytest.mark.filterwarnings("ignore:The field 'time_zone_abbreviation'")
def test_pokerkit_plays_what_is_written_as_phh(text, code):
    hand = clean(text)
    written = write(hand.audited.ruling, hand.record)
    history = HandHistory.loads(written)
    *_, last = history
    assert history.variant == code
    assert [payoff > 0 for payoff in last.payoffs] == [player.won > 0 for player in hand.audited.ruling.ring]
    assert clean(written).won == hand.won


def test_phh_has_no_code_for_some_games():
    hand = clean(FIVE_CARD_HI_LO)
    with pytest.raises(CannotHoldError, match="pot-limit five-card Omaha hi-lo"):
        write(hand.audited.ruling, hand.record)


def test_one_heart_makes_no_flush():
    assert only(edited(OMAHA, "Cy collected", "Ann collected")).outcome == "mismatched"


def test_a_hand_that_is_shown_in_part_cannot_win():
    partly = edited(OMAHA, "Cy: shows [8c 8d 7s 6s]", "Cy: shows [8c 8d]", "showed [8c 8d 7s 6s]", "showed [8c 8d]")
    assert only(partly).outcome == "incomplete"
    loser = edited(OMAHA, "Dealt to Ann [Ah Kc Qc 9d]\n", "", "[Ah Kc Qc 9d]", "[Ah Kc]")
    assert clean(loser).habits == ["unshown-mucked"]


def test_a_fifth_card_is_a_fault_where_the_header_counts_four():
    assert only(edited(OMAHA, "8c 8d 7s 6s", "8c 8d 7s 6s 5s")).rules == ["deal.hole-cards"]


@pytest.mark.parametrize(("more", "outcome"), [(3, "clean"), (1, "illegal")])
def test_open_hand_history_deals_as_many_cards_as_most_hold(more, outcome):
    text = HANDS["ohh"]
    for held, card in list(zip((ANN, BOB, CY), ("9s", "9h", "9d"), strict=True))[:more]:
        text = edited(text, json.dumps(held.split()), json.dumps([*held.split(), card]))
    hand = only(text)
    assert (hand.outcome, "cards-from-deal" in hand.habits) == (outcome, outcome == "clean")


def test_an_omaha_that_may_be_hi_lo_is_judged_only_where_no_low_can_win():
    unnamed = edited(HANDS["ipoker"], "Omaha HiLow ", "")
    assert (only(unnamed).outcome, "hi-lo" in only(unnamed).error) == ("unsupported", True)
    scooped = ('dealer="1" win="9"', 'dealer="1" win="0"', 'win="9"', 'win="18"')
    assert only(edited(unnamed, *scooped)).outcome == "unsupported"
    assert clean(edited(unnamed, "H4", "HK", *scooped)).won == {"Bob": 18}
    assert only(edited(unnamed, "H4", "HK")).outcome == "mismatched"


def test_a_pokernow_hand_with_no_game_is_not_judged():
    hand = only(edited(HANDS["pokernow"], "Pot Limit Omaha Hi/Lo (8 or Better) ", ""))
    assert (hand.outcome, hand.ruling) == ("unreadable", None)
    assert only(edited(HANDS["pokernow_json"], "plo8", "plo7")).outcome == "unsupported"


@pytest.mark.parametrize(("high", "outcome"), [("9.00", "clean"), ("9.02", "mismatched")])
def test_ignition_gives_the_odd_chips_of_a_low_to_the_high(high, outcome):
    """The rest of the pot is rake. At 9.00 the halves are 8.99 each."""
    low = "4.49"
    text = edited(HANDS["ignition"], CY, "As 3h Qd Qh").partition("Seat+1")[0]
    paid = f"Dealer : Hand result ${low}\nBig Blind : Hand result ${low}"
    hand = only(edited(text, "Blind : Hand result $9", f"Blind : Hand result ${high}", "Dealer : Hand result $9", paid))
    assert (hand.outcome, "odd-low-to-high" in hand.habits) == (outcome, outcome == "clean")


@pytest.mark.parametrize("site", ["winamax", "ignition"])
def test_a_summary_must_agree_with_the_low_that_was_paid(site):
    assert (
        only(HANDS[site].replace("won 9€ with LO", "won 12€ with LO").replace("LO $9", "LO $12")).outcome
        == "unreadable"
    )


@pytest.mark.parametrize(
    "header",
    [
        "PokerStars Hand #7203: 6+ Hold'em No Limit (Button Blind\xa0$1 - Ante\xa0$1  USD)",
        "Poker Hand #SD1: ShortDeck No Limit ($1)",
    ],
)
def test_a_button_blind(header):
    hand = clean(header + " - " + SHORT_DECK.partition("USD) - ")[2])
    assert (hand.document["game"]["button_blind"], hand.posts[-1]) == (True, ("Ann", "big_blind", 1))


def test_a_button_blind_from_another_seat_or_a_low_card_is_illegal():
    assert "blinds.button" in only(edited(SHORT_DECK, "Ann: posts button", "Cy: posts button")).rules
    assert only(edited(SHORT_DECK, "Td", "2d")).rules == ["deck.short"]


@pytest.mark.parametrize(("blinds", "play"), [([0, 0, 2], "p1 f, p2 f"), ([2, 0], "p1 f")])
def test_a_lone_blind_on_the_button_in_phh(blinds, play):
    count = len(blinds)
    stacks = {"starting_stacks": [9] * count, "finishing_stacks": [8] * (count - 1) + [8 + count]}
    hand = clean(phh_text(play, variant="'NS'", antes=[1] * count, blinds_or_straddles=blinds, **stacks))
    assert hand.document["game"]["button_blind"]


def test_ipoker_plays_trips_over_a_straight():
    cards = ("CA D3 SQ S10", "CA SQ", "HJ DJ C9 C10", "HJ DJ", "C8 S5 DQ HQ", "C8 DQ", "C2 D7 H4", "C6 D7 H10")
    text = edited(
        HANDS["ipoker"], "Omaha HiLow PL", "Six Plus Holdem NL", *cards, 'dealer="1" win="9"', 'dealer="1" win="0"'
    )
    assert clean(edited(text, 'win="9"', 'win="18"')).won == {"Bob": 18}


BOMB_POT = (
    *(f"{name} posts an ante of 1" for name in ("Ann", "Bob", "Cy")),
    *(f"{name} calls 2 (bomb pot bet)" for name in ("Ann", "Bob", "Cy")),
    *("Flop:  [2c, 7d, 4h]", "Flop (second board):  [Qc, 9d, 8h]", "Bob bets 3", "Cy calls 3", "Ann folds"),
    *(f"Bob shows a {BOB}.", f"Cy shows a {CY}."),
    *("Turn: [Js]", "Turn (second board): [8d]", "River: [Kc]", "River (second board): [2h]"),
)


@pytest.mark.parametrize(("paid", "outcome"), [("Cy", "clean"), ("Bob", "mismatched")])
def test_a_double_board_bomb_pot_on_top_of_an_ante(paid, outcome):
    payouts = ("Bob collected 8 from pot", f"{paid} collected 7 from pot with Full House on the second board")
    hand = only(pokernow_log("(Pot Limit Omaha Hi)", *BOMB_POT, *payouts))
    assert (hand.outcome, hand.document["game"]["double_board"], hand.document["game"]["ante"]) == (outcome, True, 3)
    assert only(dump_json(hand.document)).outcome == outcome


def test_a_bomb_pot_with_betting_on_two_flops_has_a_double_board():
    play = """Ann: posts the ante $2; Bob: posts the ante $2; Cy: posts the ante $2; *** HOLE CARDS ***
        ; *** FIRST FLOP *** [2c 7d 9h]; *** SECOND FLOP *** [3c 8d Th]; Bob: bets $2; Cy: folds; Ann: folds
        ; Uncalled bet ($2) returned to Bob; Bob collected $6 from pot; *** SUMMARY ***; Total pot $6 | Rake $0
        ; FIRST; Board [2c 7d 9h]; SECOND; Board [3c 8d Th]"""
    assert clean(site_text(play)).document["game"]["double_board"]


def test_an_ipoker_game_that_stops_at_its_blinds_is_no_accusation():
    text = hand_of("ipoker", 0).partition('<round no="1">')[0] + "</game>"
    header, _, game = text.partition("<game ")
    unpaid = "".join(part.partition('"')[2] if n else part for n, part in enumerate(game.split(' win="')))
    assert only(f'<session sessioncode="1">{header}<game {unpaid}').outcome == "incomplete"


def test_cards_that_wpn_reshuffles_may_come_again():
    play = ("Bob calls $5.00", "Bob calls $5.00\nDealt to Cy [2c 7d Qd Qh]", "Cy calls $4.00", "Cy folds")
    text = edited(
        HANDS["wpn"], *play, f"Cy shows [{CY}] (HI - a pair | LO - [7,4,3,2,1])\n", "", "$9.", "$7.", "$18", "$14"
    )
    assert only(text).rules[:1] == ["deck.unique"]
    clean(edited(text, "H/L(", "H/L Reshuffle ("))


def test_winamax_may_write_both_missed_blinds_as_the_small_one():
    posts = "Ann posts small blind 3€ out of position\nAnn posts big blind 0€ out of position\n*** PRE-FLOP"
    text = edited(HANDS["winamax"], "Ann (6€)", "Ann (7€)", "*** PRE-FLOP", posts, "9€", "9.50€", "18€", "19€")
    assert clean(text).posts[-2:] == [("Ann", "dead", 1), ("Ann", "live", 2)]


def test_a_converters_second_small_blind_may_be_live():
    play = (
        "*** HOLE",
        "Ann: posts small blind $1\n*** HOLE",
        "Ann: raises $4 to $6",
        "Ann: calls $1\nBob: raises $4 to $6",
    )
    text = edited(HANDS["pokerstars"], *play, "Bob: calls $5\nCy: calls $4", "Cy: calls $4\nAnn: calls $4")
    assert only(text).rules[:1] == ["call.amount"]
    assert clean(edited(text, " ET\n", "\n")).habits == ["live-small-blind"]


@pytest.mark.parametrize(
    ("format", "changes"),
    [
        ("888", ("** Dealing down cards **\n", "", "Cy calls [$4]", "Cy folds", "$9", "$7", "Cy shows", "Cy mucks")),
        ("888", ("Ann ( $6 )", "Ann ( 1Â\xa0006 $ )")),
        ("pokerstars", ("[2c 7d 4h]\n", "[2c 7d 4h] {Rake: $0}\n")),
    ],
)
def test_what_converters_and_copies_do_to_a_hand(format, changes):
    clean(edited(HANDS[format], *changes))


def test_a_scoop_that_is_cut_off_between_its_halves_is_no_accusation():
    text = edited(
        HANDS["888"], "#Game No : 1\n", "", "Bob shows", "Bob mucks", "Cy shows", "Cy mucks", "Bob coll", "Ann coll"
    )
    text = edited(
        text, BOB.replace(" ", ", "), "9h, 9d, 9c, Tc", CY.replace(" ", ", "), "8c, 5s, Td, Th", "Qs, Ts", "Ks, Kd"
    )
    assert clean(text).won == {"Ann": 18}
    cut = text.rstrip().rpartition("\n")[0] + "\n"
    assert (only(cut).outcome, only(cut + "\n").outcome) == ("incomplete", "mismatched")


def test_partypokers_summary_may_be_cut_off_before_a_winners_cards():
    summary = f"""** Summary **; Main Pot: $18 Rake: $0; Cy balance $0, lost $6 [ {commas(CY)} ]
        Bob balance $9, bet $6, collected $9, net +$3 [ {commas(BOB)} ]
        Ann balance $9, bet $6, collected $9, net +$3 [ {commas(ANN)} ]"""
    text = HANDS["partypoker"].partition("Ann shows")[0] + lines(summary)
    assert (only(text).outcome, only(text.rpartition(" [")[0]).outcome) == ("clean", "incomplete")
