"""A hand document. After a change here, `make generate` brings its types and its quick reader up to date."""

from typing import Any

from marshmallow import validates_schema

from holdem_referee.cards.variants import VARIANTS
from holdem_referee.documents.building import build_hand
from holdem_referee.documents.schemas import BETTING, ENTRY_WORDS, FLOOR_CHOICES, IRREGULARITIES, POST_TYPES
from holdem_referee.documents.schemas.base import Request, checking
from holdem_referee.documents.schemas.fields import (
    Amount,
    AmountOrList,
    AmountOrPot,
    Anything,
    ByName,
    Cards,
    ClaimedAmount,
    Count,
    Flag,
    HandId,
    Many,
    Name,
    One,
    Percent,
    PositiveAmount,
    Reason,
    SeatOrName,
    Time,
    Word,
)
from holdem_referee.documents.schemas.house_rules import RulesSchema
from holdem_referee.documents.values import Members
from holdem_referee.rules.hand import STREETS

ON_CARDS = "A list or one string: `As`, `as`, `A♠`, `10s`, `AsQs` and `[As, Qs]` all read, and `??` is an unknown card."


class RakeSchema(Request):
    """The house's share: a schedule (`percent` and its terms), or the `amount` that was taken."""

    percent = Percent("The share of the pots, from 0 to 100.")
    cap = Amount("The most that is taken from one hand.")
    no_flop_no_drop = Flag("Take nothing from a hand that ends before the flop. Default true.")
    rounding = Word(["down", "half_up", "half_even"], "How the share is rounded to a chip. Default `down`.")
    amount = AmountOrList("What was taken: a total, or a list with one entry for each pot, main pot first.")


class GameSchema(Request):
    """The game, its stakes and its betting structure. An amount is a JSON number or a decimal string, and is exact."""

    variant = Word(VARIANTS, "The game. Default `holdem`.", named="VariantName")
    hole_cards = Count("How many each player is dealt: 2, or in Omaha 4 (the default), 5 or 6.", 2, 6)
    betting = Word(BETTING, "The betting structure. Default `no_limit`.")
    small_blind = Amount("From 0 to the big blind. Default half the big blind.")
    big_blind = PositiveAmount("The big blind, and the price to enter the pot.", required=True)
    ante = Amount("Paid by every player.")
    big_blind_ante = Amount("Paid by the big blind for the table.")
    min_bet = PositiveAmount("No limit and pot limit: the smallest bet. Default the big blind.")
    small_bet = PositiveAmount("Fixed limit: the bet before and on the flop. Default the big blind.")
    big_bet = PositiveAmount("Fixed limit: the bet on the turn and river. Default twice the small bet.")
    chip = PositiveAmount(
        "The smallest unit that a pot splits into. Default 1 if every amount is whole, else 0.01, or the power of"
        " ten that the finest amount needs."
    )
    rake = One(RakeSchema, "The house's share. Default none.")
    house_chips = Amount("Dead money that the house adds to the main pot.")
    cap = PositiveAmount("The most that a player may put in, which counts as all-in.")
    bomb_pot = Flag("True for antes only, with no blinds and no betting before the flop.")
    button_blind = Flag(
        "The button posts `big_blind`, and there is no small blind. The button's left always acts first."
    )
    double_board = Flag("Two `boards` are dealt side by side, and each plays for half of each pot.")


class PlayerSchema(Request):
    """A player who was dealt in."""

    name = Name("Unique in the hand.", required=True)
    stack = PositiveAmount("Their chips before any post. Absent: unknown, and deep enough.")
    cards = Cards(f"Their hole cards. {ON_CARDS}")
    seat = Count("Seats rise clockwise. Give all or none; the default is 1, 2, … in list order.")


class PreviousSchema(Request):
    """The `positions` of the hand before."""

    button = Count("The button's seat.", required=True)
    small_blind = Count("The small blind's seat; null if it was dead.", typed="int | None")
    big_blind = Count("The big blind's seat.", required=True)
    dead_small_blind_seat = Count("The seat on which a dead small blind fell.", typed="int | None")


class PostSchema(Request):
    """Chips put in before the cards."""

    player = Name("Who posted.", required=True)
    type = Word(
        POST_TYPES,
        "`straddle`, `live` (a blind posted to come in) and `dead` are extra posts. Any `small_blind` or"
        " `big_blind` makes the list the whole record of the blinds, and any `ante` the whole record of the"
        " antes.",
        named="PostType",
        required=True,
    )
    amount = Amount("Default what is due. A straddle's amount includes a blind that the same player posted.")


class ActionSchema(Request):
    """One thing that a player did, or an irregularity at the moment when it was noticed."""

    player = Name("Who acted. Required, except in an irregularity that concerns no one player.")
    action = Word(
        ENTRY_WORDS,
        "`check_or_call` and `bet_or_raise` are for logs that do not tell the two apart. `chips` is for chips"
        " pushed, or an amount spoken, with no word to say what it is. `irregularity` is a dealer's"
        " error, with its `kind`.",
        named="ActionWord",
        required=True,
    )
    amount = AmountOrPot(
        "The player's total on this street afterwards: raise *to*. A bet or raise needs this or `added`, except in"
        " fixed limit, and so does an all-in from an unknown stack. Ignored on a fold, check, show or muck."
        " `pot` is the largest wager in pot limit; in no limit it binds the player to at least the smallest, as"
        " under `remedy` does a bet or raise with no amount."
    )
    added = Amount("The chips that this action puts in.")
    chips = Many(
        PositiveAmount(),
        "The value of each chip pushed, in place of `added`. Beside a word such as `call`, the word binds, and"
        " what is over is change.",
        1,
        "MAX_PUSHED",
    )
    street = Word(
        STREETS, "Default the round in play. For an irregularity on the board: whose cards.", named="StreetName"
    )
    cards = Cards(
        "For `show`: some or all of the hole cards. Default the cards dealt. For an irregularity: those that the"
        " whole table saw."
    )
    shown_to = Many(Name(), "For `show`: who saw the cards. Default everyone.", 0, "MAX_PLAYERS")
    reason = Reason("For a `fold` that the house imposed: why, such as a time-out. For a `voided` hand: why.")
    floor = Word(FLOOR_CHOICES, "What the floor chose, from a violation's `choices`.", named="FloorChoice")
    kind = Word(IRREGULARITIES, "For an irregularity: what went wrong.", named="IrregularityKind")
    card = Count("For an `exposed_card`: which of the player's cards, from 1.", 1, 6)
    count = Count("For a `wrong_card_count` or an `extra_board_card`: how many cards were dealt.", 0, 52)
    time = Time("When it was done, best in ISO 8601. It is kept with the hand, and changes no ruling.")


class ClaimSchema(Request):
    """What somebody else says happened. Differences are listed in `discrepancies`."""

    won = ByName(
        ClaimedAmount(), "From pots, after rake, without uncalled bets. A name left out won 0.", of_players=True
    )
    final_stacks = ByName(ClaimedAmount(), "The stacks after the payout.", of_players=True)
    rake = ClaimedAmount("The total rake.")
    total_pot = ClaimedAmount("Before rake, without uncalled bets.")
    pots = Many(ClaimedAmount(), "Each pot before rake, main pot first.", 0, "MAX_PLAYERS")
    tolerance = Amount(
        "By how much a player's winnings or final stack may differ, for a record that splits a pot into exact"
        " fractions. Default 0."
    )


class HandSchema(Request):
    """One hand of hold'em, Omaha or short deck, whole or in progress."""

    id = HandId("Comes back as sent.")
    metadata = Anything("Comes back as sent.")
    game = One(GameSchema, "The stakes.", required=True)
    rules = One(RulesSchema, "The house rules. Default the `standard` profile.")
    players = Many(PlayerSchema, "Those dealt in.", 2, "MAX_PLAYERS", required=True)
    button = SeatOrName("A number is a seat, which may be empty; a string is a player's name.", required=True)
    dead_small_blind = Flag("Nobody posts the small blind, and the first player left of the button is the big blind.")
    previous = One(
        PreviousSchema,
        "The hand before, to check that the button moved properly.",
        typed="PreviousDict | RuledPositionsDict",
    )
    posts = Many(PostSchema, "Blinds and antes are posted automatically unless they are listed.", 0, "MAX_POSTS")
    board = Cards("The community cards in order. Those beyond the street reached play no part.")
    boards = Many(Cards(), "Instead of `board`, for a double board or a hand that was run more than once.", 2, 4)
    runs = Count("How many times the players agreed to deal the cards that were still to come at an all-in.", 1, 4)
    deck = Cards("The deck from the top, whole or in part. It fills in cards not given, and checks those that are.")
    actions = Many(ActionSchema, "In the order in which they happened.", 0, "MAX_ACTIONS")
    on_violation = Word(
        ["continue", "stop", "remedy"],
        "After a violation: `continue` as the table did (the default), `stop`, or `remedy` it at once as a floor"
        " would, so that `next` is what the dealer does now.",
    )
    claimed = One(ClaimSchema, "A result to compare with the referee's.")

    @validates_schema
    def check_as_a_whole(self, hand: Members, **_: Any) -> None:
        with checking() as faults:
            build_hand(hand, faults)
