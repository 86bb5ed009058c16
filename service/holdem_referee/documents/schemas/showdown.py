"""A request to rank hands, and ranked hands in its answer and in an adjudication."""

from typing import Any

from marshmallow import validates_schema

from holdem_referee.cards.ranking import CATEGORIES
from holdem_referee.cards.variants import VARIANTS, Variant
from holdem_referee.documents.building import find_repeats
from holdem_referee.documents.faults import Faults, Path
from holdem_referee.documents.schemas.base import Request, Response, checking
from holdem_referee.documents.schemas.fields import (
    Card,
    Cards,
    Flag,
    Integer,
    Many,
    Name,
    One,
    Text,
    Word,
)
from holdem_referee.documents.schemas.hand import ON_CARDS
from holdem_referee.documents.schemas.house_rules import RulesSchema
from holdem_referee.documents.values import Members, known_cards


class HoldingSchema(Request):
    """A player's cards."""

    name = Name("Unique in the request.", required=True)
    cards = Cards(f"With the board, five to seven known cards. In Omaha, four to six of their own. {ON_CARDS}")


class RankingRequestSchema(Request):
    """Hands to compare."""

    variant = Word(VARIANTS, "The game. Default `holdem`.", named="VariantName")
    rules = One(RulesSchema, "The house rules, of which only `trips_beat_straight` bears on a ranking.")
    board = Cards("Up to five community cards. In Omaha, at least three.")
    players = Many(HoldingSchema, "The hands.", 1, "MAX_PLAYERS", required=True)

    @validates_schema
    def check_as_a_whole(self, request: Members, **_: Any) -> None:
        players, board = request["players"], known_cards(request.get("board", []))
        with checking() as faults:
            find_repeats([player["name"] for player in players], "name", faults)
            hands = [known_cards(player.get("cards", [])) for player in players]
            _check_cards(VARIANTS[request.get("variant", "holdem")], hands, board, faults)


def _check_cards(variant: Variant, hands: list[list[str]], board: list[str], faults: Faults) -> None:
    holdings: list[tuple[Path, list[str]]] = [(("board",), board)]
    holdings += [(("players", index, "cards"), cards) for index, cards in enumerate(hands)]
    seen = set()
    for path, cards in holdings:
        for card in cards:
            if card in seen:
                faults.add(path, f"The {card} appears more than once.")
            seen.add(card)
        if foreign := variant.foreign(cards):
            faults.add(path, f"The {foreign[0]} is no card of a short deck, which has no two to five.")
    if len(board) > 5:
        faults.add(("board",), f"A board has at most five cards, and this has {len(board)}.")
        return
    if variant.two_must_play and len(board) < 3:
        faults.add(("board",), f"In Omaha three cards of the board play, and this has {len(board)}.")
    for path, cards in holdings[1:]:
        if variant.two_must_play:
            if len(cards) not in variant.hole_card_choices:
                faults.add(path, f"In Omaha a player needs four to six known cards, and has {len(cards)}.")
        elif not 5 <= (count := len(cards) + len(board)) <= 7:
            faults.add(path, f"With the board, a player needs five to seven known cards, and has {count}.")


class LowSchema(Response):
    """A low: five different ranks of eight or under, from two hole cards and three of the board."""

    best_five = Many(Card(), "The five cards that play, from the top card down.")
    description = Text('Such as "7-4-3-2-A low, using 3d and Ac".')


class ShowdownHandSchema(Response):
    """One player's hand on one board."""

    player = Text("Whose hand it is.")
    board = Integer("Which board, from 0.")
    cards = Many(Card(), "The hole cards, `??` where unknown.")
    shown = Flag("Whether the hand was tabled. In a view, `auto_show` tables only those that had to be.")
    may_muck = Flag(
        "Whether hands earlier in the order beat this one in every pot, and both ways in hi-lo, so that it need not"
        " be tabled."
    )
    category = Word(CATEGORIES, "The kind of hand; null while a card is unknown.", null=True)
    best_five = Many(
        Card(),
        "The five cards that play, most significant first, with a board card preferred to an equal hole card; "
        "null while a card is unknown.",
        null=True,
    )
    hole_cards_used = Integer("How many of the five are hole cards; null while a card is unknown.", null=True)
    description = Text(
        'Such as "Two pair, kings and jacks, seven kicker", and in Omaha ", using Kd and Jd"; null while a card is'
        " unknown.",
        null=True,
    )
    low = One(LowSchema, "In hi-lo, the hand's low. Null if it has none, and while a card is unknown.", null=True)


class ShowdownSchema(Response):
    """The hands that are still in once the betting is over."""

    order = Many(Text(), "The players, in the order in which they must show.")
    hands = Many(ShowdownHandSchema, "The hands in that order, for each board.")


class RankedHandSchema(ShowdownHandSchema):
    """A hand and its place."""

    rank = Integer("1 for the best hand. Equal hands share a place, as in 1, 1, 3.")
    low_rank = Integer("In hi-lo, the same among the lows. Null for a hand with no low.", null=True)


class RankingSchema(Response):
    """The result of comparing hands."""

    hands = Many(RankedHandSchema, "One for each player.")
    winners = Many(Text(), "The players of rank 1.")
    low_winners = Many(Text(), "The players of `low_rank` 1. If there are none, the high takes all.")
