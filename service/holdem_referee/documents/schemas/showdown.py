"""A request to rank hands, and ranked hands in its answer and in an adjudication."""

from typing import Any

from marshmallow import validates_schema

from holdem_referee.cards.ranking import CATEGORIES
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
    Text,
    Word,
)
from holdem_referee.documents.schemas.hand import ON_CARDS
from holdem_referee.documents.values import Members, known_cards


class HoldingSchema(Request):
    """A player's cards."""

    name = Name("Unique in the request.", required=True)
    cards = Cards(f"With the board, five to seven known cards. {ON_CARDS}")


class RankingRequestSchema(Request):
    """Hands to compare."""

    board = Cards("Up to five community cards.")
    players = Many(HoldingSchema, "The hands.", 1, "MAX_PLAYERS", required=True)

    @validates_schema
    def check_as_a_whole(self, request: Members, **_: Any) -> None:
        players, board = request["players"], known_cards(request.get("board", []))
        with checking() as faults:
            find_repeats([player["name"] for player in players], "name", faults)
            _check_cards([known_cards(player.get("cards", [])) for player in players], board, faults)


def _check_cards(hands: list[list[str]], board: list[str], faults: Faults) -> None:
    holdings: list[tuple[Path, list[str]]] = [(("board",), board)]
    holdings += [(("players", index, "cards"), cards) for index, cards in enumerate(hands)]
    seen = set()
    for path, cards in holdings:
        for card in cards:
            if card in seen:
                faults.add(path, f"The {card} appears more than once.")
            seen.add(card)
    if len(board) > 5:
        faults.add(("board",), f"A board has at most five cards, and this has {len(board)}.")
        return
    for path, cards in holdings[1:]:
        if not 5 <= (count := len(cards) + len(board)) <= 7:
            faults.add(path, f"With the board, a player needs five to seven known cards, and has {count}.")


class ShowdownHandSchema(Response):
    """One player's hand on one board."""

    player = Text("Whose hand it is.")
    board = Integer("Which board, from 0.")
    cards = Many(Card(), "The hole cards, `??` where unknown.")
    shown = Flag("Whether the hand was tabled. In a view, `auto_show` tables only those that had to be.")
    may_muck = Flag("Whether a hand earlier in the order beats this one in every pot, so that it need not be tabled.")
    category = Word(CATEGORIES, "The kind of hand; null while a card is unknown.", null=True)
    best_five = Many(
        Card(),
        "The five cards that play, most significant first, with a board card preferred to an equal hole card; "
        "null while a card is unknown.",
        null=True,
    )
    hole_cards_used = Integer("How many of the five are hole cards; null while a card is unknown.", null=True)
    description = Text('Such as "Two pair, kings and jacks, seven kicker"; null while a card is unknown.', null=True)


class ShowdownSchema(Response):
    """The hands that are still in once the betting is over."""

    order = Many(Text(), "The players, in the order in which they must show.")
    hands = Many(ShowdownHandSchema, "The hands in that order, for each board.")


class RankedHandSchema(ShowdownHandSchema):
    """A hand and its place."""

    rank = Integer("1 for the best hand. Equal hands share a place, as in 1, 1, 3.")


class RankingSchema(Response):
    """The result of comparing hands."""

    hands = Many(RankedHandSchema, "One for each player.")
    winners = Many(Text(), "The players of rank 1.")
