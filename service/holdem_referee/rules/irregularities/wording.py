"""What the referee says of an irregularity. It is read out to the table, so it names no card that is not face up."""

from typing import Final

from holdem_referee.rules.ruling import DEAD_HAND, PLAY_ON, VOID

# By kind: its rule, and what happened.
KINDS: Final = {
    "exposed_card": ("deal.exposed-card", "The dealer exposed one of {name}'s cards"),
    "boxed_card": ("deal.boxed-card", "A card lay face up in the deck"),
    "wrong_card_count": ("deal.card-count", "{name} was dealt the wrong number of cards"),
    "misplaced_button": ("deal.position", "The button was in the wrong place"),
    "wrong_seat": ("deal.position", "Cards were dealt to the wrong seats"),
    "foreign_card": ("deck.foreign-card", "A card was found that is no part of the game"),
    "fouled_deck": ("deck.fouled", "The deck is fouled"),
    "voided": ("hand.void", "The house voided the hand"),
    "extra_board_card": ("board.extra-card", "The {street} had too many cards"),
    "no_burn": ("board.burn", "No card was burned before the {street}"),
    "extra_burn": ("board.burn", "Two cards were burned before the {street}"),
    "early_card": ("board.early-card", "The {street} was dealt before the betting was finished"),
}
SUBSTANTIAL: Final = {True: "The hand had seen substantial action.", False: "The hand had seen no substantial action."}

GOES_ON: Final = "Play goes on."
WON: Final = "{winner} has the only live hand, and wins."  # in its place
BUT_UNCALLED: Final = ", but for the {chips} that nobody has called"

_GIVE_BACK: Final = "Give every player their chips back"
_UNACTED: Final = "Nobody has acted on the {street}. "
_ACTED: Final = "There has been action on the {street}, so it stands. "

# What the dealer does now, with the outcome for the hand.
STEPS: Final = {
    "misdeal": (VOID, f"It is a misdeal. {_GIVE_BACK}, and deal again with the same button, blinds and players."),
    "misdeal/button": (VOID, f"It is a misdeal. {_GIVE_BACK}, put the button and blinds right, and deal again."),
    "fouled": (VOID, f"The hand is void. {_GIVE_BACK}, and replace the deck."),
    "voided": (VOID, f"The hand is void. {_GIVE_BACK}."),
    "dead": (DEAD_HAND, "{name}'s hand is dead, and its chips stay in the pot{but}. Play goes on."),
    "already-out": (PLAY_ON, "{name}'s hand is out of play already. Its chips stay in the pot. Play goes on."),
    "last-hand": (PLAY_ON, "{name} has the only live hand, which wins without being shown."),
    "stands": (PLAY_ON, "It is too late for a misdeal. The hand plays on as it was dealt."),
    "keeps-card": (PLAY_ON, "It is too late for a misdeal. {name} keeps the card. Play goes on."),
    "replace-exposed": (
        PLAY_ON,
        "Finish the deal, and give {name} the top card in its place. Show the exposed card to the table, and use it as"
        " the burn before the flop. {name} may not keep it.",
    ),
    "scrap": (PLAY_ON, "Treat it as a scrap of paper: show it, put it aside, and use the next card. Play goes on."),
    "replace-foreign": (PLAY_ON, "{name} has not acted, so replace it with the top card of the stub. Play goes on."),
    "button-card": (PLAY_ON, "{name} has the last card of the deal and is one short, so deal it now. Play goes on."),
    "mix-four": (
        PLAY_ON,
        "Mix the four cards face down. The floor draws one as the burn before the turn, and the other three are"
        " the flop.",
    ),
    "reshuffle": (PLAY_ON, "Shuffle its cards back into the stub, and deal the {street} again with no new burn."),
    "extra-turn": (
        PLAY_ON,
        "The first card off the deck is the turn. Shuffle the other back into the stub before the river.",
    ),
    "extra-river": (PLAY_ON, "The first card off the deck is the river. Put the other aside."),
    "mix-three": (
        PLAY_ON,
        _UNACTED + "Mix its three cards face down, and draw one as the burn. The other two and the next card of the"
        " stub are the flop.",
    ),
    "reshuffle/burn": (
        PLAY_ON,
        _UNACTED + "Its cards were exposed, so shuffle them back into the stub, and deal it again after one burn.",
    ),
    "restore": (
        PLAY_ON,
        _UNACTED + "Put the cards back in order, burn one, and deal the {street} that should have come.",
    ),
    "stands/burn-one": (PLAY_ON, _ACTED + "Burn one card before each street to come, as usual."),
    "stands/restore": (PLAY_ON, _ACTED + "Deal each street to come with the cards that it would have had."),
    "stands/board": (PLAY_ON, _ACTED + "Play goes on."),
    "no-more-cards": (PLAY_ON, "It makes no difference, since no more cards are needed. Play goes on."),
    "early/finished": (
        PLAY_ON,
        "It does not play, although the betting has since been finished. Shuffle it back into the stub, leave the burn"
        " where it is, and deal the {street} again with no new burn.",
    ),
    "early": (
        PLAY_ON,
        "It does not play, whatever anybody now does. Finish the betting. Then shuffle it back into the stub, leave the"
        " burn where it is, and deal the {street} again with no new burn.",
    ),
}
