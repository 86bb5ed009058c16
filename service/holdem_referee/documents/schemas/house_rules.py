"""The `rules` of a hand document. Each setting's default, and its value in each profile, is in `rules/profiles.py`."""

from copy import copy

from holdem_referee.documents.schemas.base import Request, Response
from holdem_referee.documents.schemas.fields import (
    Count,
    Flag,
    Text,
    Word,
)
from holdem_referee.rules.profiles import PROFILES, Settings


class RulesSchema(Request):
    """A profile of house rules, and any of its settings to override."""

    profile = Word(PROFILES, "The named set of settings. Default `standard`.", typed="str")
    max_players = Count("The most players that may be dealt in.", 2, 22)
    count_burns = Flag("A full table must leave cards for the burns as well as the board. Online rooms burn none.")
    button_rule = Word(
        ["moving", "dead"],
        "`moving`: the button goes to the next player. `dead`: the big blind does, and the others follow it.",
    )
    button_advances = Flag("A dead button moves on over empty seats, so that more newcomers can be dealt in.")
    button_big_blind_heads_up = Flag(
        "With two players the blinds are posted as at a full table, so the button has the big blind."
    )
    absent_dealt_in = Flag("A player who sits out is dealt in and posts, as in a tournament.")
    allow_buy_button = Flag("A player between the button and the small blind may come in by posting both blinds.")
    big_blind_ante_first = Flag("A short big blind pays the table's ante before the blind.")
    allow_straddle = Flag("Players may straddle.")
    heads_up_straddle = Flag("A player may straddle with only two dealt in.")
    straddle_from = Word(
        ["next_or_button", "any"],
        "Who may straddle: the button and the player next to the big blind or last straddler, or any player.",
    )
    restraddle_anywhere = Flag("Once there is a straddle, any other player may straddle over it.")
    button_straddle_in_limit = Flag("The button may straddle in fixed limit too.")
    short_straddle = Flag("A straddle may be any size from the last blind up, as a third blind is.")
    straddle_raise = Word(
        ["double", "increment"],
        "The smallest raise over a straddle adds the whole straddle (`double`), or what the straddle added.",
    )
    allow_run_twice = Flag("The board may be run more than once.")
    ask_runs = Flag("An all-in that may be run more than once waits for the hand's `runs` before any further card.")
    restore_deck_order = Flag(
        "After a missed or double burn, later streets get the cards that they would have had. If not, the deal goes"
        " on from where it is, with one burn."
    )
    foreign_card = Word(
        ["replaced", "misdeal", "fouled"],
        "A joker or other foreign card is `replaced` until its holder acts, and then kills the hand; or is a `misdeal`"
        " until there is substantial action, and then a scrap of paper; or makes the deck `fouled`.",
    )
    late_button_card = Flag("The button's missing card is dealt even after substantial action, until the button acts.")
    dead_hand_refund = Flag("A hand that is dead through a dealer's error gets back a wager that nobody has called.")
    any_fold_binds = Flag("A fold out of turn binds even a player who has no turn to come.")
    check_bars_raise = Flag("A player who checks against a bet may then only call or fold.")
    skip_bars_raise = Word(
        ["nobody", "due", "all"],
        "Who may not bet or raise once substantial action has gone by them: `nobody`, the player who was `due` to"
        " act, or `all` who were skipped.",
    )
    early_check_bars_raise = Flag(
        "Heads-up, a player who checks out of turn may only call or fold for the rest of the round."
    )
    undercall_choice = Word(
        ["forfeit", "withdraw"],
        "What the floor may allow a player whose silent chips are short of a raise: to `forfeit` them and fold,"
        " unless heads-up, or to `withdraw` them.",
    )
    complete_short_open = Flag(
        "No limit and pot limit: an opening all-in under the minimum bet may be raised to just that minimum, even"
        " by a player who checked."
    )
    raise_from_full_bet = Flag(
        "No limit and pot limit: over a short all-in, the smallest raise is measured from the last full bet or raise,"
        " not from the all-in."
    )
    max_raises = Count("Fixed limit: the raises allowed after the bet.", 0, 1000)
    cap_lifted = Word(
        ["heads_up", "heads_up_street", "never"],
        "Fixed limit: there is no cap if two players had chips before the last allowed raise (`heads_up`), or when"
        " the round began (`heads_up_street`).",
    )
    pot_limit_blinds = Word(
        ["posted", "full", "big"],
        "Pot limit, before the flop: blinds count as `posted`, in `full` even if short or dead, or both as `big`.",
    )
    pot_limit_antes = Flag("Pot limit: antes count towards the pot before the flop.")
    odd_chip = Word(
        ["button", "any"],
        "Which tied winner gets an odd chip: the first left of the `button`, or `any`, as `claimed.won` says.",
    )
    hi_lo_ties_even = Flag(
        "Hi-lo: players who tie both ways share as evenly as they can, so that one does not get both odd chips."
    )
    trips_beat_straight = Flag("Short deck: three of a kind beats a straight.")
    all_in_hands_shown = Flag("When a player is all-in, every hand is tabled and nobody may muck.")
    showdown_order = Flag("Recorded shows and mucks must come in order.")
    side_pot_shows_first = Flag("Those in the last side pot show first.")
    show_one_show_all = Flag("Cards shown to one player must be shown to all.")
    auto_show = Flag("Known cards count as shown at the showdown. A live table turns this off.")
    showdown_fold_binds = Flag(
        "A fold at the showdown is a muck. If not, it is only a word, and the hand may still be tabled."
    )
    places_after_ante = Flag(
        "Players who bust together are ranked by their stacks after the big blind ante, not before it."
    )


_SETTINGS = {name: copy(field) for name, field in RulesSchema().fields.items() if name in Settings._fields}
for _setting in _SETTINGS.values():
    _setting.allow_none = False


class SettingsSchema(Response.from_dict(dict(_SETTINGS))):  # type: ignore[misc]
    """A value for every setting. Later releases may add settings."""


class RulesInForceSchema(SettingsSchema):
    """The profile that a hand was judged by, and every setting after overrides."""

    profile = Text("The profile's name.")
