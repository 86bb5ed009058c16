"""Compares hands by their cards alone."""

from holdem_referee.cards.variants import variant_named
from holdem_referee.documents.adjudication import RankedHandDict, Ranking
from holdem_referee.documents.building import settings_of
from holdem_referee.documents.values import known_cards
from holdem_referee.documents.writing import showdown_hand


def rank(document: object) -> Ranking:
    """Each player's best five and place, in the order given, and the winners. Raises InvalidDocument."""
    from holdem_referee.documents.schemas.base import load  # marshmallow would slow the start of every command
    from holdem_referee.documents.schemas.showdown import RankingRequestSchema

    request = load(RankingRequestSchema, document)
    holdings = {player["name"]: player.get("cards", []) for player in request["players"]}
    board = known_cards(request.get("board", []))
    settings = settings_of(request.get("rules", {}))[1]
    variant = variant_named(request.get("variant", "holdem"), None, settings.trips_beat_straight)
    highs = [variant.strength(known_cards(cards), board) for cards in holdings.values()]
    lows = [variant.low(known_cards(cards), board) for cards in holdings.values()]
    hands: list[RankedHandDict] = [
        {
            **showdown_hand(variant, name, cards, high, low, board),
            "may_muck": high < max(highs[:index], default=0) and not 0 < low >= max(lows[:index], default=0),
            "rank": 1 + sum(other > high for other in highs),
            "low_rank": 1 + sum(other > low for other in lows) if low else None,
        }
        for index, ((name, cards), high, low) in enumerate(zip(holdings.items(), highs, lows, strict=True))
    ]
    return {
        "hands": hands,
        "winners": [hand["player"] for hand in hands if hand["rank"] == 1],
        "low_winners": [hand["player"] for hand in hands if hand["low_rank"] == 1],
    }
