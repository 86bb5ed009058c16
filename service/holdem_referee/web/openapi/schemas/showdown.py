"""Ranked hands, in an adjudication and in a ranking."""

from holdem_referee.cards.ranking import CATEGORIES
from holdem_referee.web.openapi.schemas.fields import Output, card_list, count, flag, many, text, texts, word


class ShowdownHandSchema(Output):
    """One player's hand on one board."""

    player = text("Whose hand it is.")
    board = count("Which board, from 0.")
    cards = card_list("The hole cards, `??` where unknown.")
    shown = flag("Whether the hand was tabled. In a view, `auto_show` tables only those that had to be.")
    may_muck = flag("Whether a hand earlier in the order beats this one in every pot, so that it need not be tabled.")
    category = word(CATEGORIES, "The kind of hand; null while a card is unknown.", null=True)
    best_five = card_list(
        "The five cards that play, most significant first, with a board card preferred to an equal hole card; "
        "null while a card is unknown.",
        null=True,
    )
    hole_cards_used = count("How many of the five are hole cards; null while a card is unknown.", null=True)
    description = text('Such as "Two pair, kings and jacks, seven kicker"; null while a card is unknown.', null=True)


class ShowdownSchema(Output):
    """The hands that are still in once the betting is over."""

    order = texts("The players, in the order in which they must show.")
    hands = many(ShowdownHandSchema, "The hands in that order, for each board.")


class RankedHandSchema(ShowdownHandSchema):
    """A hand and its place."""

    rank = count("1 for the best hand. Equal hands share a place, as in 1, 1, 3.")


class RankingSchema(Output):
    """The result of comparing hands."""

    hands = many(RankedHandSchema, "One for each player.")
    winners = texts("The players of rank 1.")
