"""What a record says of its tournament, its jackpot drop and its currency."""

import json

import pytest

from holdem_referee.histories import Bounty
from holdem_referee.money import CENT, ONE
from tests.histories.reading import (
    GGPOKER,
    STEAL,
    TOURNAMENT,
    clean,
    edited,
    example,
    legal,
    ohh_text,
    phh_text,
    site_text,
)

WALK = (
    "Bob: posts small blind 10; Cy: posts big blind 20; *** HOLE CARDS ***; Ann: folds; Bob: folds;"
    "Uncalled bet (10) returned to Cy; Cy collected 20 from pot; NEWS; *** SUMMARY ***; Total pot 20 | Rake 0"
)
STACKS = dict.fromkeys(("Ann", "Bob", "Cy"), "1500")
OHH_WALK = ["Preflop: Bob Post SB 1, Cy Post BB 2, Ann Fold, Bob Fold"], [(2, 0, {"Cy": 2})]


def walk(news="", header=TOURNAMENT):
    return site_text(WALK.replace("NEWS", news), header=header, stacks=STACKS)


def test_a_cash_hand_has_a_currency_and_no_tournament():
    record = clean(site_text(STEAL).replace("$", "€")).record
    assert (record.tournament, record.currency, record.jackpot) == (None, "€", None)


@pytest.mark.parametrize(
    ("level", "stated"),
    [
        ("Level I (", (1, None, True)),
        ("Level XLIV (", (44, None, True)),
        ("Match Round II, Level IX (", (9, 2, True)),
        ("Level12(", (12, None, False)),
        ("(", (None, None, False)),
    ],
)
def test_levels(level, stated):
    record = clean(edited(walk(), "Level I (", level)).record
    said = record.tournament
    assert (said.id, (said.level, said.round, said.writes_rebuys), record.currency) == ("9", stated, None)


@pytest.mark.parametrize(
    ("title", "allowed"), [("Re-Entry", (None, True)), ("Rebuy", (True, None)), ("Freezeout", (False, False))]
)
def test_a_title_may_say_whether_players_can_buy_again(title, allowed):
    tournament = clean(edited(walk(), "$1+$1 USD", f"Sunday {title}")).record.tournament
    assert (tournament.rebuys, tournament.re_entry) == allowed


def test_places_and_purchases():
    news = (
        "Ann finished the tournament in 1,203rd place; Bob finished the tournament in 2nd place and received $4.50.;"
        "Cy wins the tournament and receives $9 - congratulations!; Dee finished the tournament;"
        "Ann re-buys and receives 1500 chips for $1.00; Bob takes the add-on and receives 2000 chips for $1.00"
    )
    tournament = clean(walk(news)).record.tournament
    assert (tournament.places, tournament.bought) == ({"Ann": 1203, "Bob": 2, "Cy": 1}, {"Ann", "Bob"})


def test_chat_is_no_news_and_no_hand_inherits_any():
    assert clean(walk("Ann finished the tournament in 3rd place")).record.tournament.places == {"Ann": 3}
    assert clean(walk('Ann said, "Bob finished the tournament in 3rd place"')).record.tournament.places == {}


@pytest.mark.parametrize(
    ("line", "bounty"),
    [
        ("Cy wins the $5 bounty for eliminating Ann", Bounty(("Cy",), "Ann", 5 * ONE)),
        ("Bob, Cy split the $5 bounty for eliminating Ann", Bounty(("Bob", "Cy"), "Ann", 5 * ONE)),
        ("Bob and Cy split the $5 bounty for eliminating Ann", Bounty(("Bob", "Cy"), "Ann", 5 * ONE)),
        (
            "Cy wins $2.50 for eliminating Ann and their own bounty increases by $2.50 to $7.50",
            Bounty(("Cy",), "Ann", 250 * CENT, 250 * CENT),
        ),
        (
            "Cy wins $2 for splitting the elimination of Ann and their own bounty increases by $1 to $6",
            Bounty(("Cy",), "Ann", 2 * ONE, ONE),
        ),
    ],
)
def test_bounties(line, bounty):
    tournament = clean(edited(walk(line), "Ann (1500 in chips", "Ann (1500 in chips, $5 bounty")).record.tournament
    assert (tournament.heads, tournament.bounties) == ({"Ann": 5 * ONE}, [bounty])


def test_a_bounty_shared_with_a_name_that_holds_a_comma():
    text = walk("Bob, Cy split the $5 bounty for eliminating Ann").replace("Bob", "Bob, Jr")
    assert clean(text).record.tournament.bounties[0].winners == ("Bob, Jr", "Cy")


def test_the_jackpot_drop_is_known_apart_from_the_rake():
    text = edited(site_text(STEAL, header=GGPOKER), "$5 from", "$4.25 from", "Rake $0", "Rake $0.5 | Jackpot $0.25")
    hand = clean(text)
    assert (hand.record.jackpot, hand.ruling["rake"]) == (25 * CENT, 0.75)


def test_open_hand_history():
    text = ohh_text(
        *OHH_WALK,
        tournament_info={"tournament_number": 7, "flags": ["Bounty", "Re-Entry"]},
        tournament_bounties=[{"player_id": 2, "bounty_won": 5, "defeated_player_id": 0}],
        tournament_rebuys=[{"player_id": 1, "rebuy_action": "ADDON", "amount": 1, "chips": 100}],
    )
    stated = clean(edited(text, '"name": "Ann"', '"name": "Ann", "player_bounty": 5')).record.tournament
    assert (stated.id, stated.heads, stated.bounties) == ("7", {"Ann": 5 * ONE}, [Bounty(("Cy",), "Ann", 5 * ONE)])
    assert (stated.bought, stated.rebuys, stated.re_entry) == ({"Bob"}, False, True)


def test_a_jackpot_and_a_currency_in_open_hand_history():
    text = ohh_text(OHH_WALK[0], [(2, 0, {"Cy": 1})], currency="EUR")
    record = clean(edited(text, '"rake": 0', '"jackpot": 1')).record
    assert (record.jackpot, record.currency, record.tournament) == (ONE, "EUR", None)


def test_a_level_makes_a_phh_hand_a_tournament_hand():
    said = legal(phh_text("p3 f, p1 f", event="'Sunday'", level=4)).record.tournament
    assert (said.id, said.level) == ("Sunday", 4)
    assert legal(phh_text("p3 f, p1 f", event="'Sunday'")).record.tournament is None


def test_a_hand_document_says_it_in_its_metadata():
    hand = {**json.loads(example("json").splitlines()[0]), "metadata": {"tournament": 7, "level": 2}}
    said = clean(json.dumps(hand)).record.tournament
    assert (said.id, said.level) == ("7", 2)


def test_no_other_key_of_the_metadata_changes_the_outcome():
    hand = {**json.loads(example("json").splitlines()[0]), "metadata": {"ends_early": "our own note"}}
    assert clean(json.dumps(hand)).ruling["metadata"] == {"ends_early": "our own note"}
