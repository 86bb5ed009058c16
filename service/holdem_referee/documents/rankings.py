"""Compares hands by their cards alone."""

from holdem_referee.cards.ranking import strength
from holdem_referee.documents.adjudication import RankedHandDict, Ranking
from holdem_referee.documents.values import known_cards
from holdem_referee.documents.writing import showdown_hand


def rank(document: object) -> Ranking:
    """Each player's best five and place, in the order given, and the winners. Raises InvalidDocument."""
    from holdem_referee.documents.schemas.base import load  # marshmallow would slow the start of every command
    from holdem_referee.documents.schemas.showdown import RankingRequestSchema

    request = load(RankingRequestSchema, document)
    holdings = {player["name"]: player.get("cards", []) for player in request["players"]}
    board = known_cards(request.get("board", []))
    strengths = [strength(known_cards(cards) + board) for cards in holdings.values()]
    hands: list[RankedHandDict] = [
        {
            **showdown_hand(name, cards, own, board),
            "may_muck": any(earlier > own for earlier in strengths[:index]),
            "rank": 1 + sum(other > own for other in strengths),
        }
        for index, ((name, cards), own) in enumerate(zip(holdings.items(), strengths, strict=True))
    ]
    return {"hands": hands, "winners": [hand["player"] for hand in hands if hand["rank"] == 1]}
