"""The ruling on a hand."""

from holdem_referee.cards.variants import HIGH, LOW
from holdem_referee.documents.schemas.base import Response
from holdem_referee.documents.schemas.betting import (
    IrregularitySchema,
    NextSchema,
    NoteSchema,
    RuledActionSchema,
    RuledPostSchema,
    StreetSchema,
    ViolationSchema,
)
from holdem_referee.documents.schemas.fields import (
    Anything,
    ByName,
    Card,
    Flag,
    HandId,
    Integer,
    Many,
    Money,
    One,
    Text,
    Word,
)
from holdem_referee.documents.schemas.house_rules import RulesInForceSchema
from holdem_referee.documents.schemas.showdown import ShowdownSchema


class RuledPositionsSchema(Response):
    """The seats of the button and the blinds. Send them as `previous` in the next hand."""

    button = Integer("The button's seat, which may be empty.")
    small_blind = Integer("The small blind's seat; null if it is dead.", null=True)
    big_blind = Integer("The big blind's seat.")
    dead_small_blind_seat = Integer(
        "The seat on which a dead small blind fell, where the button goes next; null if it was posted or the seat is"
        " not known. When the button was bought, it is the seat whose small blind waits a hand.",
        null=True,
    )


class KnockoutSchema(Response):
    """A player who lost their last chip."""

    player = Text("Who.")
    rank = Integer("Among those knocked out in this hand: 1 finishes highest, and equal stacks share a rank.")
    by = Many(Text(), "The winners of the last pot that they were in, clockwise from the button's left.")


class UncalledSchema(Response):
    """Chips that nobody matched."""

    player = Text("Who gets them back.")
    amount = Money("How many.")


class AwardSchema(Response):
    """One player's share of a pot, on one board and one side."""

    player = Text("Who wins it.")
    amount = Money("The share, after rake.")
    board = Integer("Which board, from 0.")
    side = Word((HIGH, LOW), "`low` for a share of the low half in hi-lo. Anything else is `high`.")


class PotSchema(Response):
    """The main pot or a side pot."""

    amount = Money("Its size before rake.")
    rake = Money("The rake taken from it; 0 until the hand is complete.")
    contributions = ByName(Money(), "What each player paid into it, by name.")
    eligible = Many(Text(), "Who can win it, those who later mucked included.")
    awards = Many(AwardSchema, "Who wins it; empty until the hand is complete.")


class RuledPlayerSchema(Response):
    """Where a player stands."""

    name = Text("As in the request.")
    seat = Integer("As in the request, or the player's place in its list, from 1.")
    position = Text("`BTN` (heads-up too), `SB`, `BB`, `UTG`, `UTG+1` and so on, `LJ`, `HJ` or `CO`.")
    cards = Many(Card(), "The hole cards, `??` where unknown.")
    status = Word(
        ("active", "all_in", "folded", "mucked"),
        "`all_in` if the hand is live with no chips behind.",
        named="PlayerStatus",
    )
    bet = Money("Their total in the round in play.")
    contributed = Money("All that they put in, less uncalled chips.")
    stack = Money("Their chips behind, before the payout; null if unknown.", null=True)
    won = Money("Their awards; null until the hand is complete or void.", null=True)
    net = Money("`won` less `contributed`; null until the hand is complete.", null=True)
    final_stack = Money("Their chips after the payout; null if unknown, or until the hand is complete.", null=True)


class DiscrepancySchema(Response):
    """A claimed figure that is not what the rules give."""

    field = Text("The field of `claimed`: `won`, `final_stacks`, `rake`, `total_pot` or `pots`.")
    player = Text("Whose figure it is, if a player's.", null=True)
    claimed = Money("What was claimed.")
    actual = Money("What the rules give. While a showdown waits, the nearest figure that they could.")
    hint = Text(
        "What the hand probably lacks, such as `game.chip` or `game.rake`; or that `actual` is only a bound.", null=True
    )


class AdjudicationSchema(Response):
    """The ruling on a hand. Lists of players run clockwise from the button's left, unless they say otherwise."""

    id = HandId("The request's `id`.", null=True)
    metadata = Anything("The request's `metadata`.", null=True)
    referee_version = Text("The version of the referee that made this ruling.")
    rules = One(RulesInForceSchema, "The profile and every setting in force.", typed="RulesDict")
    chip = Money("The smallest unit that a pot splits into.")
    legal = Flag("Whether there are no violations.")
    status = Word(
        ("complete", "in_progress", "stopped", "void"),
        "`complete`: paid out. `in_progress`: see `next`. `stopped`: it cannot be judged further."
        " `void`: every chip goes back.",
        named="AdjudicationStatus",
    )
    positions = One(RuledPositionsSchema, "The button and the blinds.")
    posts = Many(RuledPostSchema, "The antes, blinds and other posts.")
    actions = Many(RuledActionSchema, "One for each action sent.")
    violations = Many(ViolationSchema, "One for each independent mistake, in the order in which they happened.")
    irregularities = Many(IrregularitySchema, "The dealer's errors, each with its ruling. `legal` ignores them.")
    notes = Many(NoteSchema, "What was legal but is worth knowing.")
    pot = Money("All the chips put in and not returned.")
    current_bet = Money("The street total to match; 0 once the betting is over.")
    streets = Many(StreetSchema, "The streets reached or run out.")
    boards = Many(Many(Card()), "The cards of each board, on the streets reached.")
    next = One(NextSchema, "Null unless the hand is in progress.", null=True)
    uncalled = One(UncalledSchema, "Null if every chip was matched.", null=True)
    pots = Many(
        PotSchema, "Main pot first. While a round is open they hold the finished rounds, the antes and dead posts."
    )
    showdown = One(ShowdownSchema, "Null unless the betting is over with two or more hands in.", null=True)
    players = Many(RuledPlayerSchema, "In the order of the request.")
    winners = Many(Text(), "The players with an award; empty until the hand is complete.")
    rake = Money("The total rake; 0 until the hand is complete.")
    discrepancies = Many(
        DiscrepancySchema,
        "Where `claimed` differs; while a showdown waits, only impossible payouts. `legal` ignores them.",
    )
    eliminated = Many(KnockoutSchema, "By rank, then from the button's left. Empty until the hand is complete.")
    next_hand = One(
        RuledPositionsSchema,
        "The next hand's positions; null unless this one is complete and two or more players have chips."
        " After a void hand they are the same, unless the button was the mistake:"
        " then they follow `previous`, or are null.",
        null=True,
    )


class ViewsSchema(Response):
    """One hand's adjudication for everybody at the table."""

    house = One(AdjudicationSchema, "With every card. It is not for the players.")
    players = ByName(One(AdjudicationSchema), "By name: what each gets as `viewer`.")
    spectator = One(AdjudicationSchema, "With only the cards that are face up.")
