"""The parts of an adjudication that follow the betting."""

from holdem_referee.documents.schemas import ENTRY_WORDS, FLOOR_CHOICES, IRREGULARITIES, POST_TYPES
from holdem_referee.documents.schemas.base import Response
from holdem_referee.documents.schemas.fields import (
    Card,
    Flag,
    Integer,
    Many,
    Money,
    One,
    Text,
    Word,
)
from holdem_referee.rules.hand import STREETS


class CallOptionSchema(Response):
    """The price of a call."""

    amount = Money("The player's total on this street after calling.")
    added = Money("The chips that the call puts in.")


class WagerRangeSchema(Response):
    """The sizes open to a bet or raise, as street totals, capped at the player's all-in."""

    min = Money("The smallest.")
    max = Money("The largest; null for an unknown stack in no limit.", null=True)


class OptionsSchema(Response):
    """What a player may do in turn."""

    fold = Flag("Whether there is a bet to fold to.")
    check = Flag("Whether they may check.")
    call = One(CallOptionSchema, "Null if there is nothing to call.", null=True)
    bet = One(WagerRangeSchema, "Null if they may not bet.", null=True)
    raise_ = One(WagerRangeSchema, "Null if they may not raise.", null=True, data_key="raise")


class RuledPostSchema(Response):
    """A forced bet, as it was posted."""

    player = Text("Who posted it.")
    type = Word(POST_TYPES, "What it is. A big blind ante is an `ante`.", named="PostType")
    amount = Money("The chips posted.")
    all_in = Flag("Whether it took the player's last chip.")


class RuledActionSchema(Response):
    """The verdict on one action, and the table after it."""

    index = Integer("Its place in the request's `actions`, from 0.")
    player = Text("Who acted; null only for an irregularity that concerns no one player.", null=True)
    street = Word(
        STREETS,
        "The street. A show or muck has the last one played; null if not judged or named.",
        null=True,
        named="StreetName",
    )
    verdict = Word(("legal", "illegal", "not_judged"), "An illegal action has an entry in `violations`.")
    action = Word(
        ENTRY_WORDS,
        "The action as ruled: `all_in`, `chips` and the two-way words become `check`, `call`, `bet` or `raise`. "
        "As sent, if it is void, waiting or not judged.",
        named="ActionWord",
    )
    amount = Money("The player's total on this street; null if not judged.", null=True)
    added = Money("The chips that it put in, 0 if it is void; null if not judged.", null=True)
    all_in = Flag("Whether the player has no chips behind; null if not judged.", null=True)
    stack = Money("The player's chips behind; null if unknown or not judged.", null=True)
    pot = Money("All the chips put in so far; null if not judged.", null=True)
    options = One(OptionsSchema, "With `include=options`: what the player could have done.", null=True, optional=True)
    change = Money("With `chips`: how much of what was pushed goes back to the player.", optional=True)
    returned = Money("The chips that go back from a freed action, or from a dead hand's uncalled wager.", optional=True)
    held = Word(
        ("waiting", "bound", "freed"),
        "For an action out of turn: `waiting` for its turn, `bound` and played in it, or `freed` and not played.",
        optional=True,
    )
    bound_after = Integer(
        "The index of the action after which a bound one was played. Its stack and pot are of that moment.",
        optional=True,
    )


class ViolationSchema(Response):
    """One breach of one rule."""

    rule = Text("The rule's id, as in `/v1/rules`. Later releases may add ids.")
    action = Integer("The index of the action; null for the set-up.", null=True)
    player = Text("Who broke the rule, if a player did.", null=True)
    effect = Word(
        ("stands", "corrected", "void"),
        "How the replay went on: with the chips as recorded, with the action that it had to be, or without it.",
    )
    message = Text("What happened, with the player and the numbers. The wording may change.")
    remedy = Text("What a floor manager would do.")
    options = One(OptionsSchema, "What that player could have done in turn.", null=True)
    choices = Many(
        Word(FLOOR_CHOICES, named="FloorChoice"),
        "What the floor may choose between, to be sent as the action's `floor`. Empty if the rules decide.",
    )


class IrregularitySchema(Response):
    """The ruling on a dealer's error."""

    rule = Text("The rule's id, as in `/v1/rules`.")
    kind = Word(IRREGULARITIES, "What went wrong.", named="IrregularityKind")
    action = Integer("The index of its entry; null for one that the referee found, under `remedy`.", null=True)
    player = Text("The player, if it concerns one.", null=True)
    street = Word(STREETS, "The street, for an error on the board.", null=True, named="StreetName")
    cards = Many(Card(), "The cards that the whole table saw, where they are known.")
    substantial_action = Flag("Whether there had been three actions in turn, or two of which one put chips in.")
    outcome = Word(("void", "dead_hand", "play_on"), "What becomes of the hand.", named="IrregularityOutcome")
    message = Text("What happened. The wording may change.")
    remedy = Text("What the dealer does now.")


class NoteSchema(Response):
    """Something legal that is worth knowing."""

    rule = Text("The rule's id, as in `/v1/rules`. Later releases may add ids.")
    action = Integer("The index of the action, if it concerns one.", null=True)
    player = Text("The player, if it concerns one.", null=True)
    message = Text("What happened. The wording may change.")


class StreetSchema(Response):
    """A street that was reached or run out."""

    street = Word(STREETS, "Its name.", named="StreetName")
    cards = Many(Card(), "The cards that it added to the first board; empty if they are missing.")
    first_to_act = Text("Who starts by rule; null if there was no betting.", null=True)
    pot = Money("The pot at its end, with uncalled chips returned.")


class NextSchema(Response):
    """What a hand in progress needs in order to go on."""

    waiting_for = Word(
        ("action", "board", "hole_cards", "show", "runs"),
        "It is `board` when a street's cards are missing and nobody has acted on it; `player` and `options` then "
        "still say who starts, if there is betting to come. It is `runs` only with the setting `ask_runs`.",
    )
    street = Word(STREETS, "The street in play, or the one whose cards are missing.", named="StreetName")
    player = Text("Who is to act, or to show.", null=True)
    options = One(OptionsSchema, "What that player may do, if it is a turn to bet.", null=True)
    own_turn = One(
        OptionsSchema,
        "For a player who was skipped by a wager out of turn that still stands. `options` answer that wager, and these"
        " are what they may do instead against the bet that was theirs. Send such a call with its `amount`.",
        null=True,
    )
    on_timeout = Word(
        ("check", "fold", "muck"),
        "The action to send for that player if their time runs out. Null for one who has declared a wager: send its"
        " `min`.",
        null=True,
        named="TimeoutAction",
    )
