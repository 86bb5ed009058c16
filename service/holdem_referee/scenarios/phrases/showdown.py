"""The checks of the showdown."""

import re
from typing import NamedTuple

from holdem_referee.documents.adjudication import PotDict, ShowdownHandDict
from holdem_referee.scenarios import data_tables
from holdem_referee.scenarios.answer import Answer
from holdem_referee.scenarios.errors import StepError, expect
from holdem_referee.scenarios.language.forms import choice, part, then
from holdem_referee.scenarios.language.vocabulary import RANKS
from holdem_referee.scenarios.phrases import payouts
from holdem_referee.scenarios.phrases.no_betting import at_showdown, ranking
from holdem_referee.scenarios.phrases.people import last_mentioned
from holdem_referee.scenarios.play import Play
from holdem_referee.scenarios.words import read_cards, write_cards, write_names, write_ordinal

choice(
    "category",
    {
        "high card": "high_card",
        "a pair": "pair",
        "two pair": "two_pair",
        "three of a kind": "three_of_a_kind",
        "a straight": "straight",
        "a flush": "flush",
        "a full house": "full_house",
        "four of a kind": "four_of_a_kind",
        "a straight flush": "straight_flush",
    },
)


class Holding(NamedTuple):
    category: str
    ranks: str = ""
    """The ranks that name it, the most significant first."""
    kicker: str = ""
    suit: str = ""


_RANKS_THAT_NAME = {"two_pair": 2, "full_house": 2}

choice("made_hand", {"a royal flush": Holding("straight_flush", "A"), "the wheel": Holding("straight", "5")})
choice("suit", {"clubs": "c", "diamonds": "d", "hearts": "h", "spades": "s"})


@part("rank", "RANK", example="aces, king, nines")
def rank(play: Play, text: str) -> str:
    return RANKS[text.lower().partition("-")[0]]


@part("any_rank", "{rank}", "{count}")
def any_rank(play: Play, rank: str = "", count: int = 0) -> str:
    return rank or ("T" if count == 10 else str(count) if count < 10 else "?")


@part(
    "made_hand",
    "{category} [[of|,] {rank} [(and|over|full of) {second:rank}]]",
    "{rank:any_rank} high {category}",
    "{category} ([,] {rank:any_rank} high|to {rank:any_rank})",
)
def made_hand(play: Play, category: str, rank: str = "", second: str = "") -> Holding:
    if second and category not in _RANKS_THAT_NAME:
        return Holding(category, rank, kicker=second)
    return Holding(category, rank + second)


@part("made_hand", "{any_rank} high", "high card {any_rank:low_card}")
def high_card(play: Play, any_rank: str) -> Holding:
    return Holding("high_card", any_rank)


@part("low_card", "{count}")
def low_card(play: Play, count: int) -> str:
    return any_rank(play, count=count)


@part("made_hand", "{rank} full [of {second:rank}]")
def full_house(play: Play, rank: str, second: str = "") -> Holding:
    return Holding("full_house", rank + second)


@part("made_hand", "{count} {rank}", example="three kings")
def of_a_kind(play: Play, count: int, rank: str) -> Holding:
    return Holding({2: "pair", 3: "three_of_a_kind", 4: "four_of_a_kind"}.get(count, f"{count} of a kind"), rank)


@part(
    "holding",
    "{made_hand} [(in|of) {suit}] [[,|with] ({kicker:any_rank} kicker|kicker {kicker:any_rank})]",
    "{suit} {made_hand}",
)
def holding(play: Play, made_hand: Holding, kicker: str = "", suit: str = "") -> Holding:
    return made_hand._replace(kicker=kicker or made_hand.kicker, suit=suit)


def _showdown(play: Play) -> Answer:
    if not (answer := at_showdown(play)).is_showdown():
        raise StepError("there is no showdown")
    return answer


def hand_of(play: Play, name: str, *fields: str) -> ShowdownHandDict:
    for hand in _showdown(play).hands(*fields):
        if hand["player"] == name:
            return hand
    raise StepError(f"{name} is not at a showdown")


def _best_hand(play: Play, name: str, *fields: str) -> ShowdownHandDict:
    """Before a showdown, it is the best of the cards that are out so far."""
    if at_showdown(play).is_showdown() or not play.upcoming():
        return hand_of(play, name, *fields)
    ruling, player = play.so_far(), play.dealt_players()[play.names.index(play.player(name)["name"])]
    if any(each["name"] == name and each["status"] == "folded" for each in ruling["players"]):
        raise StepError(f"{name} has folded")
    board = ruling["boards"][0] if play.actions else read_cards(str(play.hand.get("board")))
    return ranking(play, [player], board).hands()[0]


@then(
    "{players} (has|makes|shows|gets) [only] {holding} [with {five:run}]",
    "{who}'s [best] hand is {holding}",
    example="Ann has a flush with As Ks Qs Js 7s",
)
def has(
    play: Play, holding: Holding, players: list[str] | None = None, who: str = "", five: list[str] | None = None
) -> None:
    """On the first board. The best five are listed from the most significant."""
    for name in players or [who]:
        is_a_set = holding.category == "three_of_a_kind" and re.search(r"(?i)\bset\b", play.text)
        hand = _best_hand(play, name, "category", *["best_five"] * bool(five or any(holding[1:])))
        expect("the category", holding.category, hand["category"])
        best = hand["best_five"] or []
        ranks = "".join(dict.fromkeys(card[:1] for card in best))
        if not ranks.startswith(holding.ranks) or (five and data_tables.five_key(five) != data_tables.five_key(best)):
            expect("the best five", write_cards(five) if five else f"to start {holding.ranks}", write_cards(best))
        if holding.kicker:
            spare = "" if re.search("straight|flush", holding.category) else ranks
            expect("the kicker", holding.kicker, spare[_RANKS_THAT_NAME.get(holding.category, 1) :][:1] or "none")
        if holding.suit:
            expect("the suit", holding.suit, "".join(sorted({card[1:] for card in best})))
        if is_a_set and len(hand["cards"]) == 2 and hand["cards"][0][0] != hand["cards"][1][0]:
            raise StepError(f"{name} has trips: a set is made with a pocket pair")


def _hands_meant(play: Play) -> list[str]:
    return play.names if len(play.names) == 1 else [last_mentioned(play)]


@then("(it|the [best] hand|the result) is {holding}", example="the hand is a full house")
def is_a(play: Play, holding: Holding) -> None:
    """The only hand. Among several, the best hand and the result are the winner's."""
    if len(play.names) > 1 and re.search(r"(?i)\b(?:best|result)\b", play.text):
        winning_hand(play, holding)
    else:
        has(play, holding, _hands_meant(play))


@then(
    "(it|the hand|{who}'s hand) is not {category}", "{who} does not (has|make) {category}", example="it is not a flush"
)
def is_not_a(play: Play, category: str, who: str = "") -> None:
    for name in [who] if who else _hands_meant(play):
        found = _best_hand(play, name, "category")["category"]
        if found in (None, category) or (found == "straight_flush" and category in found.split("_")):
            raise StepError(f"the category: got {found}")


@then("the winning hand is {holding}", example="the winning hand is a flush")
def winning_hand(play: Play, holding: Holding) -> None:
    """Of the main pot."""
    awards = payouts.whole_pot(play)[0]["awards"]
    has(play, holding, [one["player"] for one in awards if not one["board"] and one.get("side") != "low"])


@then("[{who}'s] best ({count} [cards|card hand]|hand) is {cards}", example="Ann's best five are As Ks Qs Js 7s")
def best_five(play: Play, cards: list[str], who: str = "", count: int = 5) -> None:
    """In any order."""
    expect("the cards in a hand", count, 5)
    best = _best_hand(play, who or _hands_meant(play)[0], "best_five")["best_five"] or []
    expect("the best five", write_cards(sorted(cards)), write_cards(sorted(best)))


@then("{who} wins [the pot|the hand] (on|by|with) kicker", example="Ann wins on the kicker")
def wins_on_kicker(play: Play, who: str) -> None:
    """Another hand differs from theirs in nothing else."""
    wins_showdown(play, who)

    def made(hand: ShowdownHandDict) -> tuple[str, str]:
        ranks, category = "".join(dict.fromkeys(card[0] for card in hand["best_five"] or ())), str(hand["category"])
        return category, ranks[: _RANKS_THAT_NAME.get(category, 1)]

    hands = [made(hand) for hand in _showdown(play).hands("category", "best_five")]
    if hands.count(made(hand_of(play, who))) < 2:
        raise StepError(f"{who} wins with a better hand, and not on the kicker")


@then("{who} has the better {holding}", example="Ann has the better flush")
def better_holding(play: Play, who: str, holding: Holding) -> None:
    """They have the best hand, and another player has a hand of the same kind."""
    best_hand(play, who)
    has(play, holding, [who])
    if [hand["category"] for hand in _showdown(play).hands("category")].count(holding.category) < 2:
        raise StepError("nobody else has a hand of that kind")


@then("{who}'s kicker is {any_rank}", "{who} has a {any_rank} kicker", example="Ann has a king kicker")
def kicker(play: Play, who: str, any_rank: str) -> None:
    has(play, Holding(str(_best_hand(play, who, "category")["category"]), kicker=any_rank), who=who)


@then("{players} plays the board", "the board plays", example="Ann plays the board")
def plays_the_board(play: Play, players: list[str] | None = None) -> None:
    for name in players or [hand["player"] for hand in _showdown(play).hands()]:
        expect("hole cards used", 0, hand_of(play, name, "hole_cards_used")["hole_cards_used"])


@then("the showdown order is ({who...}|nobody)", example="the showdown order is Cy, Ann and Bob")
def order(play: Play, who: list[str] | None = None) -> None:
    expect("the order", write_names(who or ()), write_names(play.answer.order()))


@then(
    "{who} (shows|must show) [the cards|the hand] ({ordinal}|last) [at showdown]",
    "{who} is {ordinal} to show",
    example="Cy shows first",
)
def place_in_order(play: Play, who: str, ordinal: int | None = None) -> None:
    names = _showdown(play).order()
    place = len(names) - 1 if ordinal is None else ordinal
    expect(f"the {write_ordinal(place)} to show", who, dict(enumerate(names)).get(place, "nobody"))


@then(
    "there is a showdown",
    "the showdown is reached",
    "(the hand|it|we) (goes to|reaches) showdown",
    example="the hand goes to showdown",
)
def is_showdown(play: Play) -> None:
    expect("there is a showdown", True, play.answer.is_showdown())


@then("[there is] no showdown [happens]", "the hand does not (go to|reach) showdown", example="there is no showdown")
def no_showdown(play: Play) -> None:
    order(play)


@then("{who} wins [{prize}] (uncontested|without a showdown)", example="Ann wins without a showdown")
def uncontested(play: Play, who: str, prize: list[PotDict] | None = None) -> None:
    payouts.wins_pots(play, who, prize)
    no_showdown(play)


@then("{who} wins [{prize}] [at] showdown", example="Ann wins at showdown")
def wins_showdown(play: Play, who: str, prize: list[PotDict] | None = None) -> None:
    _showdown(play)
    payouts.wins_pots(play, who, prize)


@then("{who} has the (best|winning|better) hand", example="Ann has the best hand")
def best_hand(play: Play, who: str) -> None:
    """They win the main pot alone, at a showdown."""
    wins_showdown(play, who, payouts.whole_pot(play)[:1])


@then("{players} (tie|split) for the best hand", example="Ann and Bob tie for the best hand")
def best_hands(play: Play, players: list[str]) -> None:
    _showdown(play)
    payouts.split(play, players, payouts.whole_pot(play)[:1])


@then("{who} beats {loser:who}", example="Ann beats Bob")
def beats(play: Play, who: str, loser: str) -> None:
    """At the showdown, the one wins from a pot in which the other gets nothing."""
    hand_of(play, loser)
    for pot in payouts.whole_pot(play):
        paid = {award["player"] for award in pot["awards"]}
        if loser in pot["eligible"] and who in paid and loser not in paid:
            return
    raise StepError(f"{who} wins no pot from {loser}")


@then("({who...}|nobody) may muck", example="Bob and Cy may muck")
def may_muck(play: Play, who: list[str] | None = None) -> None:
    """And nobody else at the showdown."""
    free = {hand["player"] for hand in _showdown(play).hands("may_muck") if hand["may_muck"]}
    expect("free to muck", write_names(sorted(who or ())), write_names(sorted(free)))


@then("{players} must show", example="Ann must show")
def must_show(play: Play, players: list[str]) -> None:
    for name in players:
        expect(f"{name} may muck", False, hand_of(play, name, "may_muck")["may_muck"])
