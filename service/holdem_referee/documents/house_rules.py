"""The `rules` of a hand document. Each setting's default, and its value in each profile, is in `rules/profiles.py`."""

from typing import Annotated, Literal, TypedDict

from holdem_referee.documents.fields import Count, Flag, Word
from holdem_referee.rules.profiles import PROFILES


class RulesDict(TypedDict, total=False):
    """A profile of house rules, and any of its settings to override."""

    profile: Annotated[str, Word("The named set of settings. Default `standard`.", PROFILES)]
    max_players: Annotated[int, Count("The most players that may be dealt in.", 2, 22)]
    button_rule: Annotated[
        Literal["moving", "dead"],
        Word("`moving`: the button goes to the next player. `dead`: the big blind does, and the others follow it."),
    ]
    button_advances: Annotated[
        bool, Flag("A dead button moves on over empty seats, so that more newcomers can be dealt in.")
    ]
    absent_dealt_in: Annotated[bool, Flag("A player who sits out is dealt in and posts, as in a tournament.")]
    allow_buy_button: Annotated[
        bool, Flag("A player between the button and the small blind may come in by posting both blinds.")
    ]
    big_blind_ante_first: Annotated[bool, Flag("A short big blind pays the table's ante before the blind.")]
    allow_straddle: Annotated[bool, Flag("Players may straddle.")]
    straddle_from: Annotated[
        Literal["next_or_button", "any"],
        Word("Who may straddle: the button and the player next to the big blind or last straddler, or any player."),
    ]
    restraddle_anywhere: Annotated[bool, Flag("Once there is a straddle, any other player may straddle over it.")]
    button_straddle_in_limit: Annotated[bool, Flag("The button may straddle in fixed limit too.")]
    short_straddle: Annotated[bool, Flag("A straddle may be any size from the last blind up, as a third blind is.")]
    straddle_raise: Annotated[
        Literal["double", "increment"],
        Word("The smallest raise over a straddle adds the whole straddle (`double`), or what the straddle added."),
    ]
    allow_run_twice: Annotated[bool, Flag("The board may be run more than once.")]
    restore_deck_order: Annotated[
        bool,
        Flag(
            "After a missed or double burn, later streets get the cards that they would have had. If not, the deal goes"
            " on from where it is, with one burn."
        ),
    ]
    any_fold_binds: Annotated[bool, Flag("A fold out of turn binds even a player who has no turn to come.")]
    check_bars_raise: Annotated[bool, Flag("A player who checks against a bet may then only call or fold.")]
    skip_bars_raise: Annotated[
        Literal["nobody", "due", "all"],
        Word(
            "Who may not bet or raise once substantial action has gone by them: `nobody`, the player who was `due` to"
            " act, or `all` who were skipped."
        ),
    ]
    early_check_bars_raise: Annotated[
        bool, Flag("Heads-up, a player who checks out of turn may only call or fold for the rest of the round.")
    ]
    undercall_choice: Annotated[
        Literal["forfeit", "withdraw"],
        Word(
            "What the floor may allow a player whose silent chips are short of a raise: to `forfeit` them and fold,"
            " unless heads-up, or to `withdraw` them."
        ),
    ]
    complete_short_open: Annotated[
        bool,
        Flag(
            "No limit and pot limit: an opening all-in under the minimum bet may be raised to just that minimum, even"
            " by a player who checked."
        ),
    ]
    max_raises: Annotated[int, Count("Fixed limit: the raises allowed after the bet.", 0, 1000)]
    cap_lifted: Annotated[
        Literal["heads_up", "heads_up_street", "never"],
        Word(
            "Fixed limit: there is no cap if two players had chips before the last allowed raise (`heads_up`), or when"
            " the round began (`heads_up_street`)."
        ),
    ]
    pot_limit_blinds: Annotated[
        Literal["posted", "full", "big"],
        Word(
            "Pot limit, before the flop: blinds count as `posted`, in `full` even if short or dead, or both as `big`."
        ),
    ]
    pot_limit_antes: Annotated[bool, Flag("Pot limit: antes count towards the pot before the flop.")]
    odd_chip: Annotated[
        Literal["button", "any"],
        Word("Which tied winner gets an odd chip: the first left of the `button`, or `any`, as `claimed.won` says."),
    ]
    all_in_hands_shown: Annotated[bool, Flag("When a player is all-in, every hand is tabled and nobody may muck.")]
    showdown_order: Annotated[bool, Flag("Recorded shows and mucks must come in order.")]
    side_pot_shows_first: Annotated[bool, Flag("Those in the last side pot show first.")]
    show_one_show_all: Annotated[bool, Flag("Cards shown to one player must be shown to all.")]
    auto_show: Annotated[bool, Flag("Known cards count as shown at the showdown. A live table turns this off.")]
    showdown_fold_binds: Annotated[
        bool, Flag("A fold at the showdown is a muck. If not, it is only a word, and the hand may still be tabled.")
    ]
    places_after_ante: Annotated[
        bool, Flag("Players who bust together are ranked by their stacks after the big blind ante, not before it.")
    ]
