"""The checks of the showdown."""

from typing import NamedTuple

from holdem_referee.documents.adjudication import PotDict, ShowdownDict, ShowdownHandDict
from holdem_referee.scenarios import data_tables
from holdem_referee.scenarios.errors import StepError, expect
from holdem_referee.scenarios.language.forms import choice, part, then
from holdem_referee.scenarios.language.vocabulary import RANKS
from holdem_referee.scenarios.phrases import payouts
from holdem_referee.scenarios.play import Play
from holdem_referee.scenarios.words import write_cards, write_names, write_ordinal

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


choice("holding", {"a royal flush": Holding("straight_flush", "A"), "the wheel": Holding("straight", "5")})


@part("rank", "RANK", example="aces, king, nines")
def rank(play: Play, text: str) -> str:
    return RANKS[text.lower().partition("-")[0]]


@part("top_card", "({rank}|{count}) high")
def top_card(play: Play, rank: str = "", count: int = 0) -> str:
    return rank or ("T" if count == 10 else str(count))


@part("holding", "{category} [[of|,] {rank} [(and|over) {second:rank}]]", "{rank:top_card} {category}")
def holding(play: Play, category: str, rank: str = "", second: str = "") -> Holding:
    return Holding(category, rank + second)


@part("holding", "{top_card}")
def high_card(play: Play, top_card: str) -> Holding:
    return Holding("high_card", top_card)


@part("holding", "{rank} full [of {second:rank}]")
def full_house(play: Play, rank: str, second: str = "") -> Holding:
    return Holding("full_house", rank + second)


def _showdown(play: Play) -> ShowdownDict:
    if (found := play.ruling["showdown"]) is None:
        raise StepError("there is no showdown")
    return found


def hand_of(play: Play, name: str) -> ShowdownHandDict:
    for hand in _showdown(play)["hands"]:
        if hand["player"] == name:
            return hand
    raise StepError(f"{name} is not at a showdown")


@then(
    "{who} (has|makes|shows) {holding} [with {five:run}]",
    "{who}'s [best] hand is {holding}",
    example="Ann has a flush with As Ks Qs Js 7s",
)
def has(play: Play, who: str, holding: Holding, five: list[str] | None = None) -> None:
    """At the showdown, on the first board. The best five are listed from the most significant."""
    hand = hand_of(play, who)
    expect("the category", holding.category, hand["category"])
    if holding.ranks or five:
        best = hand["best_five"] or []
        ranks = "".join(dict.fromkeys(card[:1] for card in best))
        if not ranks.startswith(holding.ranks) or (five and data_tables.five_key(five) != data_tables.five_key(best)):
            expect("the best five", write_cards(five) if five else f"to start {holding.ranks}", write_cards(best))


@then("{who} plays the board", example="Ann plays the board")
def plays_the_board(play: Play, who: str) -> None:
    expect("hole cards used", 0, hand_of(play, who)["hole_cards_used"])


@then("the showdown order is ({who...}|nobody)", example="the showdown order is Cy, Ann and Bob")
def order(play: Play, who: list[str] | None = None) -> None:
    showdown = play.ruling["showdown"]
    expect("the order", write_names(who or ()), write_names(showdown["order"] if showdown else []))


@then(
    "{who} (shows|must show) [the cards|the hand] ({ordinal}|last)",
    "{who} is {ordinal} to show",
    example="Cy shows first",
)
def place_in_order(play: Play, who: str, ordinal: int | None = None) -> None:
    names = _showdown(play)["order"]
    place = len(names) - 1 if ordinal is None else ordinal
    expect(f"the {write_ordinal(place)} to show", who, dict(enumerate(names)).get(place, "nobody"))


@then(
    "there is a showdown",
    "the showdown is reached",
    "(the hand|it|we) (goes to|reaches) showdown",
    example="the hand goes to showdown",
)
def is_showdown(play: Play) -> None:
    _showdown(play)


@then("there is no showdown", "the hand does not (go to|reach) showdown", example="there is no showdown")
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


@then("{who} has the best hand", example="Ann has the best hand")
def best_hand(play: Play, who: str) -> None:
    """They win the main pot alone, at a showdown."""
    wins_showdown(play, who, payouts.whole_pot(play)[:1])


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
    free = {hand["player"] for hand in _showdown(play)["hands"] if hand["may_muck"]}
    expect("free to muck", write_names(sorted(who or ())), write_names(sorted(free)))


@then("{players} must show", example="Ann must show")
def must_show(play: Play, players: list[str]) -> None:
    for name in players:
        expect(f"{name} may muck", False, hand_of(play, name)["may_muck"])
