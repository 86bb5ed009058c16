"""Searching the rules. The questions and their answers are model-labelled."""

import tomllib
from importlib.resources import files

import pytest

from holdem_referee.scenarios.library import rule_reference
from holdem_referee.web.rule_search import RuleIndex

QUESTIONS = {
    "side pot": "pot.side",
    "minimum raise": "raise.minimum",
    "hand rankings": "hand.ranking",
    "who shows first": "showdown.order",
    "Chopped pot": "pot.split",
    "minraise": "raise.minimum",
    "under-raise": "raise.minimum",
    "misdeal": "hand.void",
    "all in": "pot.side",
    "straddle seat": "straddle.position",
    "does a flush beat a straight?": "hand.ranking",
    "who gets the odd chip": "pot.odd-chip",
    "what is a string bet": "wager.string",
    "he acted out of turn": "turn.order",
    "can I raise after a short all-in": "raise.reopen",
    "is one big chip a call or a raise": "chips.single",
    "what is the smallest bet": "bet.minimum",
    "how many raises in limit": "limit.cap",
    "how much can I raise in pot limit": "limit.pot",
    "who posts the small blind heads up": "blinds.heads-up",
    "big blind doesn't have enough chips": "blinds.short",
    "do suits matter": "hand.suits",
    "is A2345 a straight, ace low": "hand.wheel",
    "both players have the same pair": "hand.kicker",
    "do I have to use both hole cards": "hand.best-five",
    "the best hand is on the board": "hand.board",
    "can I muck without showing": "showdown.muck",
    "show one show all": "showdown.show-all",
    "how is the rake calculated": "pot.rake",
    "running it twice": "run-twice.split",
    "nobody called my bet": "pot.uncalled",
    "everybody folds to the big blind": "pot.uncontested",
    "dealer exposed a card": "deal.exposed-card",
    "dealer forgot to burn": "board.burn",
    "four cards on the flop": "board.extra-card",
    "river dealt before the betting was finished": "board.early-card",
    "player has three cards": "deal.card-count",
    "joker in the deck": "deck.foreign-card",
    "two players bust on the same hand": "tournament.places",
    "who gets the bounty": "tournament.bounty",
    "I missed my blinds": "seating.missed-blinds",
    "buying the button": "seating.buy-button",
    "what is a dead button": "button.moves",
    "can the big blind raise if nobody raised": "turn.option",
    "who acts first after the flop": "turn.order",
    "called with too few chips": "call.amount",
    "how big must a straddle be": "straddle.amount",
    "how many players at a table": "table.players",
    "minumum raise": "raise.minimum",
    "kick": "hand.kicker",
}


def found(client, words):
    return [rule["id"] for rule in client.get("/v1/rules", query_string={"search": words}).json["rules"]]


def test_fifty_everyday_questions_find_their_rule_first(client):
    assert len(QUESTIONS) == 50
    assert {question: found(client, question)[0] for question in QUESTIONS} == QUESTIONS


def test_every_rule_is_found_by_its_id_and_first_by_its_title():
    rules = rule_reference()
    index = RuleIndex(rules)
    for rule in rules:
        assert index.search(f" {rule['id'].upper()} ") == [rule["id"]]
        assert index.search(rule["title"])[0] == rule["id"]


def test_a_new_rule_is_found_by_its_own_words():
    new = {
        **rule_reference()[0],
        "id": "pot.rabbit",
        "title": "No rabbit hunting",
        "statement": "The stub is not shown.",
    }
    assert RuleIndex([*rule_reference(), new]).search("can we hunt the rabbit?")[0] == "pot.rabbit"


@pytest.mark.parametrize("words", ["", "backgammon", '"', "(^*", "the", "\0", "山田"])
def test_what_matches_nothing_finds_nothing(client, words):
    assert found(client, words) == []


def test_a_long_question_is_refused(client):
    assert client.get("/v1/rules", query_string={"search": "pot " * 51}).status_code == 400


def test_sayings_name_only_rules_that_exist():
    words = tomllib.loads((files("holdem_referee.web.rule_search") / "words.toml").read_text(encoding="utf-8"))
    assert set(words["sayings"]) <= {rule["id"] for rule in rule_reference()}
