"""What the referee says: each violation's message and remedy, and each note.

A key is a rule id, with "/variant" where one rule can be broken in several ways. Set-up violations are reported
in the order of these keys. `{name}` is the player; every other whole number is an amount of chips.
"""

from holdem_referee.money import Chip
from holdem_referee.rules.player import Player

_REDEAL = "Void the hand and give every player their chips back."
_MISDEAL = "There has been no substantial action, so it is a misdeal."
_MISDEAL_OR_DEAD = "There has been no substantial action, so {name}'s hand makes it a misdeal."
_REPOST = "There has been no substantial action, so return the blinds and have the right players post."
_MAKE_GOOD = "There has been no substantial action, so have {name} make it {due}."
_TAKE_BACK = "Take the cards back, and finish the {current} round with {due}."
_PLAYS_ON = "There has been substantial action, so it stands and the hand plays on."
_WRONG_STREET = "The {street} is {held}, but with one card burned before each street the deck gives {due}."
_FOUND_BEHIND = "{name} went all-in for {amount}, but all their chips come to {due} on this street."
_UNSTRADDLE = "Return the straddle to {name} before the deal, and start the action left of the big blind."
_RESIZE = "Make it {due} for everyone still in, before the next card."
_CALL_ONLY = "Hold {name} to a call of {call} and return the rest, before the next card."
_OR_DEAD = "The floor may instead rule {name}'s hand dead."
_CHECKED = "{name} checked facing a bet of {bet}, with {owed} to call."
_UNDERCALL = "{did}, which is {difference} short of the call of {due}."
_COMPLETE_IT = "{name} must put in {difference} more, and call {due}"
AS_RULED = ", as ruled here"
BINDS_UNLESS = "The early action binds {name} unless a bet or raise comes first, and then its chips go back. "

VIOLATIONS = {
    "table.players": (
        "{count} players were dealt in; this table seats at most {most}.",
        "Move the extra players to another table before the next hand.",
    ),
    "table.players/deck": (
        "{count} players were dealt in; in this game the deck has cards for at most {most}.",
        "Move the extra players to another table before the next hand.",
    ),
    "deck.short": ("{name} holds {cards}; a short deck has no two to five.", _MISDEAL_OR_DEAD),
    "deck.short/stub": (
        "The deck held {cards}; a short deck has no two to five.",
        "Stop play, and have the floor take them out and restore the board.",
    ),
    "deck.unique": ("The {card} appears more than once: {places}.", _REDEAL + " Replace the deck."),
    "deal.hole-cards": (
        "{name} holds {count}; each player is dealt {due}.",
        _MISDEAL_OR_DEAD,
    ),
    "deal.board": (
        "{board} has {count} cards; it is dealt three, then one, then one.",
        "Stop play and have the floor restore the board before any more action.",
    ),
    "deal.order": (
        "{name} holds {held}, but dealing one card at a time from the button's left gives them {due}.",
        _MISDEAL,
    ),
    "deal.burn": (_WRONG_STREET, "{step}"),
    "button.moves": (
        "After a hand with {previous}, this hand must have {due}; it has {actual}.",
        _MISDEAL,
    ),
    "blinds.position": ("The blinds are due from {due}; the record has {actual}.", _REPOST),
    "blinds.heads-up": (
        "Heads-up the button posts the small blind, so the blinds are due from {due}; the record has {actual}.",
        _REPOST,
    ),
    "blinds.button": ("The button posts the only blind, so it is due from {due}; the record has {actual}.", _REPOST),
    "blinds.amount": ("{name} posted a {blind} of {amount}; {due} was due.", _MAKE_GOOD),
    "ante.each": ("{name} anted {amount}; {due} was due.", _MAKE_GOOD),
    "ante.big-blind": ("{name} anted {amount}; under the big blind ante, {due} was due from them.", _MAKE_GOOD),
    "straddle.allowed": ("{name} straddled for {amount}, and this house allows no straddle.", _UNSTRADDLE),
    "straddle.allowed/heads-up": ("{name} straddled for {amount}; a straddle needs three players.", _UNSTRADDLE),
    "straddle.position": (
        "{name} straddled for {amount} out of position; the next straddle belongs to {due} or the button.",
        _UNSTRADDLE,
    ),
    "straddle.position/limit": (
        "{name} straddled for {amount} on the button, which this house does not allow in fixed limit.",
        _UNSTRADDLE,
    ),
    "straddle.amount": ("{name} straddled for {amount}; the smallest straddle is {due}.", _MAKE_GOOD),
    "wager.stack/post": (
        "{name} posted {amount} with only {due} to put in.",
        "Count {name} as all-in for {due}.",
    ),
    "run-twice.allowed": (
        "The board was run {count} times, and this house runs it once.",
        "Award each pot on the first board alone, if the chips have not been pushed.",
    ),
    "run-twice.shared": (
        "The boards differ on the {street}, which was dealt before the betting was over.",
        "Keep the cards that were bet on, and run only the remaining streets again.",
    ),
    "hand.over": (
        "{name} tried to {act} after the betting was over.",
        "Ignore the action, return any chips that went with it, and settle the hand.",
    ),
    "hand.void": (
        "{name} tried to {act} in a hand that was void.",
        "Ignore the action, and give back every chip that went into the pot.",
    ),
    "turn.folded": (
        "{name} tried to {act} after folding.",
        "Ignore the action and return any chips that went with it: the hand is dead.",
    ),
    "turn.all-in": (
        "{name} is all-in for {staked} and tried to {act}.",
        "Ignore the action: {name} stays in for the pots they paid into.",
    ),
    "wager.string": (
        "{name} put in {amount} and then went back to raise: a string bet.",
        "Hold {name} to the first motion, {amount}, and return the rest.",
    ),
    "turn.option": (
        "{name} acted on the {street} before {due} had the option to check or raise.",
        _TAKE_BACK,
    ),
    "round.street/earlier": (
        "{name} tried to {act} in the {street} round, which was over; play was on the {current}.",
        "Ignore the action, return any chips that went with it, and go on with the {current}.",
    ),
    "round.street/later": (
        "{name} acted on the {street} before {due} had acted in the {current} round.",
        _TAKE_BACK,
    ),
    "round.street/owing": (
        "{name} acted on the {street} while {due} still owed {owed} in the {current} round.",
        "Take the cards back and finish the {current} round, with {due} to act.",
    ),
    "turn.order": (
        "{name} acted out of turn; it was {due}'s turn.",
        "Go back to {due}. " + BINDS_UNLESS + "Any penalty is for the floor to decide.",
    ),
    "turn.order/fold": (
        "{name} folded out of turn; it was {due}'s turn.",
        "The fold binds. Go back to {due}. Any penalty is for the floor to decide.",
    ),
    "turn.order/again": (
        "{name} had already acted and had no turn to come; it was {due}'s turn.",
        "Ignore the action, return any chips that went with it, and go on with {due}.",
    ),
    "check.facing-bet": (_CHECKED, "The check does not count: it is still {name}'s turn, with {owed} to call."),
    "check.facing-bet/barring": (_CHECKED, "{name} must call {owed} or fold, and may not raise."),
    "wager.stack": (
        "{name} put in {amount} on this street, but can put in only {most}.",
        "Count it as {due} and return any chips above that.",
    ),
    "wager.stack/all-in": (
        _FOUND_BEHIND,
        "Count {name} as all-in for {due}.",
    ),
    "wager.stack/behind": (
        _FOUND_BEHIND,
        "The floor decides: either {name} is all-in for {due}, as ruled here; or the {behind} found behind is"
        " left out.",
    ),
    "wager.declared": (
        '{name} said "pot", which is no amount in no limit.',
        "It binds {name} to a {wager} of at least {due}.",
    ),
    "wager.declared/bound": (
        "{name} declared a {wager}, and then tried to {act}.",
        "The word binds: it is a {wager} of the least amount, {due}.",
    ),
    "call.no-bet": ("{name} called with nothing to call.", "Rule it a check, and return any chips."),
    "call.amount": (
        "{name} called for {amount}; the call is {due}.",
        "A call binds in full: have {name} make it {due}, with {difference} more.",
    ),
    "call.amount/over": (
        "{name} called for {amount}; the call is {due}.",
        "Make it {due}, and give {name} {difference} back.",
    ),
    "call.amount/opening": (_UNDERCALL, _COMPLETE_IT + ": against the opening bet there is no other choice."),
    "call.amount/heads-up": (_UNDERCALL, _COMPLETE_IT + ": heads-up there is no other choice."),
    "call.amount/forfeit": (
        _UNDERCALL,
        "The floor decides: either "
        + _COMPLETE_IT
        + ", as ruled here; or {name} may fold, leaving {forfeit} in the pot.",
    ),
    "call.amount/withdraw": (
        _UNDERCALL,
        "The floor decides: either " + _COMPLETE_IT + ", as ruled here; or {name}, not having known of the raise, may"
        " take the chips back and choose again.",
    ),
    "call.amount/acted-on": (_UNDERCALL, _COMPLETE_IT + ": somebody has acted since, so there is no other choice."),
    "raise.barred/check": (
        "{name} raised to {amount} after checking against the bet, which leaves only a call or a fold.",
        _CALL_ONLY,
    ),
    "raise.barred/skipped": (
        "{name} made it {amount} after letting substantial action go by without claiming their turn.",
        "Hold {name} to a check or a call, and return the rest. " + _OR_DEAD,
    ),
    "raise.barred/early-check": (
        "{name} raised to {amount} after checking out of turn heads-up, which leaves only a call or a fold.",
        _CALL_ONLY,
    ),
    "raise.reopen": (
        "{name} raised to {amount}, but the bet had grown only from {faced} to {call} since they acted,"
        " which does not reopen the betting.",
        _CALL_ONLY,
    ),
    "limit.cap": ("{name} raised to {amount} after the betting was capped at {call}.", _CALL_ONLY),
    "limit.fixed": ("{name} made it {amount}; the fixed amount is {due}.", _RESIZE),
    "limit.pot": ("{name} made it {amount}; the pot limit is {due}.", _RESIZE),
    "bet.minimum": ("{name} bet {amount}; the minimum bet is {due}.", _RESIZE),
    "raise.minimum": ("{name} raised to {amount}; the minimum raise is to {due}.", _RESIZE),
    "raise.minimum/no-raise": (
        "{name} raised to {amount}, which is not above the bet of {bet}.",
        "Rule it a {ruled}, for {due} in all.",
    ),
    "bet.facing-bet": ("{name} bet {amount} when the bet was already {bet}.", "Rule it a raise to {amount}."),
    "raise.no-bet": ("{name} raised to {amount} when nobody had bet.", "Rule it a bet of {amount}."),
    "showdown.early": (
        "{name} showed cards while betting could still happen.",
        "The hand stays live and the table may see the cards; {name} may be penalised after it.",
    ),
    "showdown.early/withheld": (
        "{name} showed cards while betting could still happen.",
        "Keep the cards from the others until {until} is over, then show them. {name} may be penalised after the hand.",
    ),
    "showdown.cards-match": (
        "{name} showed {shown}, but was dealt {held}.",
        "Hold the pot until the floor has established which cards {name} was dealt.",
    ),
    "showdown.show-all": (
        "{name} showed cards to only {count} of the {others} other players.",
        "Show the same cards to the whole table.",
    ),
    "showdown.all-in-shown": (
        "{name} mucked while a player was all-in, when every hand must be tabled.",
        "{fate}",
    ),
    "showdown.order": (
        "{name} went before {due} at the showdown.",
        "Ask {due} to show or muck. The order changes no award.",
    ),
    "floor.choice": (
        'The record has the floor choose "{choice}" for {name}, which the rules do not offer here.',
        "The action is ruled as it would be without that choice.",
    ),
}

# By remedy: what is said in its place once play has gone too far for it.
TOO_LATE = {
    _MISDEAL: _PLAYS_ON,
    _MISDEAL_OR_DEAD: "There has been substantial action, so {name}'s hand is dead and play goes on.",
    _REPOST: _PLAYS_ON,
    _MAKE_GOOD: _PLAYS_ON,
    _UNSTRADDLE: _PLAYS_ON,
    _TAKE_BACK: _PLAYS_ON,
    _RESIZE: "It should have been {due}, but play has gone past that street, so it stands.",
    _CALL_ONLY: "It should have been a call of {call}, but play has gone past that street, so it stands.",
}

# The violations that leave the floor a choice, with the default first.
CHOICES: dict[str, tuple[str, ...]] = {
    "call.amount/forfeit": ("call", "fold"),
    "call.amount/withdraw": ("call", "withdraw"),
    "wager.stack/behind": ("chip_plays", "chip_out"),
}

# What the floor did, in place of a violation's own remedy or after it.
REMEDIES = {
    "resized": "It is {ruled}",
    "calls": "Any call of {amount} counts as a call of {bet}.",
    "dead hand": _OR_DEAD,
    "substantial": (
        "Substantial action has gone by {name}, so the early actions bind, and {name} may not bet or raise. " + _OR_DEAD
    ),
    "substantial/open": "Substantial action has gone by {name}, who may not bet or raise. " + _OR_DEAD,
    "void": "The hand is void, so there is nothing to put right.",
    "skipped/call": "The floor holds {name} to that.",
    "skipped/fold": "The floor has ruled {name}'s hand dead.",
    "call.amount/call": "The floor holds {name} to the call of {due}, with {difference} more.",
    "call.amount/again": "The floor let {name} take the chips back and choose again.",
    "wager.stack/chip_plays": "The floor counts the {behind} found behind, so {name} is all-in for {due}.",
    "wager.stack/chip_out": (
        "The floor leaves the {behind} found behind out of the action. {name} is not paid on it, nor saved by it."
    ),
    "call.amount/forfeit": "The floor let {name} fold, leaving {forfeit} in the pot{back}.",
    "call.amount/withdraw": "The floor let {name} take the chips back and fold.",
    "turn.order/heads-up": (
        "Go back to {due}. The check binds {name}, who may only call or fold for the rest of this round if {due} bets."
    ),
}

NOTES = {
    "turn.order/binds": "The bet had not changed when {name}'s turn came, so the early action binds: {ruled}",
    "turn.order/freed": "{by} changed the bet, so {name}'s early {act} does not bind, and {name} gets {chips} back.",
    "turn.order/overtaken": "The bet changed to {bet} before {name}'s turn, so the early {act} does not bind{back}.",
    "turn.order/lapsed": "{name}'s turn did not come, so the early {act} does not bind{back}.",
    "chips.single": "{did}. Against a bet, one chip is never a raise. It is {ruled}",
    "chips.single/bet": "{did}. With no bet to call, one chip is a bet of all of it, up to the limit. It is {ruled}",
    "chips.single/declared": (
        "{name} spoke first and put in one chip of {chip}, so all of it plays, up to the limit. It is {ruled}"
    ),
    "chips.needed": "{did}. Every one of those chips is needed for the call. It is {ruled}",
    "chips.half-raise": "{did}. That reaches {half}, half a raise above the bet of {bet}. It is {ruled}",
    "chips.half-raise/call": "{did}. That is short of {half}, half a raise above the bet of {bet}. It is {ruled}",
    "chips.half-raise/last": "{did}. A player's last chips all play, up to the limit. It is {ruled}",
    "chips.half-raise/bet": "{did}. With no bet to call, it all plays, up to the limit. It is {ruled}",
    "chips.half-raise/closed": "{did}, but may not bet or raise here. It is {ruled}",
    "chips.half-raise/overruled": "{did}, to match a wager that does not stand as it was made. It is {ruled}",
    "pot.uncalled": "Nobody had called {name}'s wager, so {name} gets {returned} back, and the bet falls to {bet}.",
    "showdown.declaration": "{name} said fold at the showdown, which does not bind. The cards speak.",
    "showdown.declaration/tabled": "{name} said fold and then tabled the hand. It does not bind: the cards speak.",
    "wager.declared": "{name} declared a {wager} and gave no size, which binds them to at least {due}.",
    "floor.choice/dead": "The floor ruled {name}'s hand dead, for letting substantial action go by.",
    "floor.choice/forfeit": "{name} lost the all-in, so the {behind} found behind goes to {winner}.",
    "fold.no-bet": "{name} folded with nothing to call. The fold is binding.",
    "fold.forced": "The house folded {name}'s hand: {reason}",
    "raise.unanswerable": "{name} put in {amount}, but nobody can go above {call}: a call, and the rest comes back.",
    "showdown.muck": "{name} mucked a hand that would have won a share of the pot.",
}

TABLE_IT = "Table {name}'s hand, whose cards are known."
UNIDENTIFIED = "{name}'s cards are not known, so the hand is dead."

# For a viewer: these say that the cards were wrong without saying which.
VEILED = {
    "deck.short": "A card was found that a short deck does not have.",
    "deck.unique": "A card appears more than once.",
    "deal.order": "The hole cards are not those that the deck gives.",
    "deal.burn": "The board is not the one that the deck gives with one card burned before each street.",
    "showdown.cards-match": "A player showed cards that they were not dealt.",
}

_READ_OUT = 6  # more chips than this are counted, not listed
_SPOKEN = {"all_in": "go all-in", "chips": "put chips in"}
_DEALT = {2: "two", 4: "four", 5: "five", 6: "six"}
_NAMED = {"all_in": "all-in", "chips": "wager"}
_RULED = {"check": "a check", "call": "a call of {}", "bet": "a bet of {}", "raise": "a raise to {}"}


def card_counts(held: int, due: int) -> dict[str, str]:
    return {"count": "1 hole card" if held == 1 else f"{held} hole cards", "due": _DEALT[due]}


def spoken(word: str) -> str:
    """An action's word as a verb."""
    return _SPOKEN.get(word) or word.replace("_", " ")


def named(word: str) -> str:
    """An action's word as a noun."""
    return _NAMED.get(word) or word.replace("_", " ")


def pushed(name: str, chips: list[int], total: int, chip: Chip) -> str:
    if not chips:
        return f"{name} made it {chip.text(total)} without saying what it was"
    if len(chips) == 1:
        return f"{name} pushed one chip of {chip.text(chips[0])} in silence"
    if len(chips) > _READ_OUT:
        return f"{name} pushed {len(chips)} chips in silence, {chip.text(sum(chips))} in all"
    return f"{name} pushed {', '.join(map(chip.text, chips[:-1]))} and {chip.text(chips[-1])} in silence"


def settlement(player: Player, word: str, recorded: int, chip: Chip) -> str:
    """Such as "a call of 300, and Bob gets 700 back.", once the chips have moved."""
    ruled = _RULED[word].format(chip.text(player.bet)) + ("" if player.stack else ", all-in")
    if recorded < player.bet and word != "check":
        return f"{ruled}, and {player.name} owes {chip.text(player.bet - recorded)} more."
    return f"{ruled}{gets_back(player.name, recorded - player.bet, chip)}."


def gets_back(name: str, chips: int, chip: Chip) -> str:
    return f", and {name} gets {chip.text(chips)} back" if chips > 0 else ""
