"""The ruling on a hand."""

from marshmallow import fields

from holdem_referee.web.openapi.schemas.betting import (
    NextSchema,
    NoteSchema,
    RuledActionSchema,
    RuledPostSchema,
    StreetSchema,
    ViolationSchema,
)
from holdem_referee.web.openapi.schemas.fields import (
    Output,
    any_of,
    by_name,
    card,
    card_list,
    count,
    flag,
    many,
    money,
    one,
    text,
    texts,
    word,
)
from holdem_referee.web.openapi.schemas.reference import RulesInForceSchema
from holdem_referee.web.openapi.schemas.showdown import ShowdownSchema


class RuledPositionsSchema(Output):
    """The seats of the button and the blinds. Send them as `previous` in the next hand."""

    button = count("The button's seat, which may be empty.")
    small_blind = count("The small blind's seat; null if it is dead.", null=True)
    big_blind = count("The big blind's seat.")
    dead_small_blind_seat = count(
        "The seat on which a dead small blind fell, where the button goes next; null if it was posted or the seat is"
        " not known. When the button was bought, it is the seat whose small blind waits a hand.",
        null=True,
    )


class KnockoutSchema(Output):
    """A player who lost their last chip."""

    player = text("Who.")
    rank = count("Among those knocked out in this hand: 1 finishes highest, and equal stacks share a rank.")
    by = texts("The winners of the last pot that they were in, clockwise from the button's left.")


class UncalledSchema(Output):
    """Chips that nobody matched."""

    player = text("Who gets them back.")
    amount = money("How many.")


class AwardSchema(Output):
    """One player's share of a pot on one board."""

    player = text("Who wins it.")
    amount = money("The share, after rake.")
    board = count("Which board, from 0.")


class PotSchema(Output):
    """The main pot or a side pot."""

    amount = money("Its size before rake.")
    rake = money("The rake taken from it; 0 until the hand is complete.")
    contributions = by_name(fields.Float(), "What each player paid into it, by name.")
    eligible = texts("Who can win it, those who later mucked included.")
    awards = many(AwardSchema, "Who wins it; empty until the hand is complete.")


class RuledPlayerSchema(Output):
    """Where a player stands."""

    name = text("As in the request.")
    seat = count("As in the request, or the player's place in its list, from 1.")
    position = text("`BTN` (heads-up too), `SB`, `BB`, `UTG`, `UTG+1` and so on, `LJ`, `HJ` or `CO`.")
    cards = card_list("The hole cards, `??` where unknown.")
    status = word(("active", "all_in", "folded", "mucked"), "`all_in` if the hand is live with no chips behind.")
    bet = money("Their total in the round in play.")
    contributed = money("All that they put in, less uncalled chips.")
    stack = money("Their chips behind, before the payout; null if unknown.", null=True)
    won = money("Their awards; null until the hand is complete.", null=True)
    net = money("`won` less `contributed`; null until the hand is complete.", null=True)
    final_stack = money("Their chips after the payout; null if unknown, or until the hand is complete.", null=True)


class DiscrepancySchema(Output):
    """A claimed figure that is not what the rules give."""

    field = text("The field of `claimed`: `won`, `final_stacks`, `rake`, `total_pot` or `pots`.")
    player = text("Whose figure it is, if a player's.", null=True)
    claimed = money("What was claimed.")
    actual = money("What the rules give. While a showdown waits, the nearest figure that they could.")
    hint = text(
        "What the hand probably lacks, such as `game.chip` or `game.rake`; or that `actual` is only a bound.", null=True
    )


class AdjudicationSchema(Output):
    """The ruling on a hand. Lists of players run clockwise from the button's left, unless they say otherwise."""

    id = any_of(("string", "integer"), "The request's `id`.", null=True)
    metadata = by_name(fields.Raw(), "The request's `metadata`.", null=True)
    rules = one(RulesInForceSchema, "The profile and every setting in force.")
    chip = money("The smallest unit that a pot splits into.")
    legal = flag("Whether there are no violations.")
    status = word(
        ("complete", "in_progress", "stopped"),
        "`complete`: paid out. `in_progress`: see `next`. `stopped`: it cannot be judged further.",
    )
    positions = one(RuledPositionsSchema, "The button and the blinds.")
    posts = many(RuledPostSchema, "The antes, blinds and other posts.")
    actions = many(RuledActionSchema, "One for each action sent.")
    violations = many(ViolationSchema, "One for each independent mistake, in the order in which they happened.")
    notes = many(NoteSchema, "What was legal but is worth knowing.")
    pot = money("All the chips put in and not returned.")
    current_bet = money("The street total to match; 0 once the betting is over.")
    streets = many(StreetSchema, "The streets reached or run out.")
    boards = many(fields.List(card()), "The cards of each board, on the streets reached.")
    next = one(NextSchema, "Null unless the hand is in progress.", null=True)
    uncalled = one(UncalledSchema, "Null if every chip was matched.", null=True)
    pots = many(
        PotSchema, "Main pot first. While a round is open they hold the finished rounds, the antes and dead posts."
    )
    showdown = one(ShowdownSchema, "Null unless the betting is over with two or more hands in.", null=True)
    players = many(RuledPlayerSchema, "In the order of the request.")
    winners = texts("The players with an award; empty until the hand is complete.")
    rake = money("The total rake; 0 until the hand is complete.")
    discrepancies = many(
        DiscrepancySchema,
        "Where `claimed` differs; while a showdown waits, only impossible payouts. `legal` ignores them.",
    )
    eliminated = many(KnockoutSchema, "By rank, then from the button's left. Empty until the hand is complete.")
    next_hand = one(
        RuledPositionsSchema,
        "The next hand's positions; null unless this one is complete and two or more players have chips.",
        null=True,
    )
