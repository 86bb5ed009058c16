"""What varies by venue, and the named sets of choices."""

from typing import NamedTuple


class Settings(NamedTuple):
    max_players: int = 10
    count_burns: bool = True
    button_rule: str = "moving"
    button_advances: bool = False
    button_big_blind_heads_up: bool = False
    absent_dealt_in: bool = False
    allow_buy_button: bool = True
    big_blind_ante_first: bool = False
    allow_straddle: bool = True
    heads_up_straddle: bool = False
    straddle_from: str = "next_or_button"
    restraddle_anywhere: bool = False
    button_straddle_in_limit: bool = True
    short_straddle: bool = False
    straddle_raise: str = "double"
    allow_run_twice: bool = True
    ask_runs: bool = False
    restore_deck_order: bool = True
    foreign_card: str = "replaced"
    late_button_card: bool = False
    dead_hand_refund: bool = False
    any_fold_binds: bool = False
    check_bars_raise: bool = False
    skip_bars_raise: str = "nobody"
    early_check_bars_raise: bool = False
    undercall_choice: str = "forfeit"
    complete_short_open: bool = False
    raise_from_full_bet: bool = False
    max_raises: int = 3
    cap_lifted: str = "heads_up"
    pot_limit_blinds: str = "posted"
    pot_limit_antes: bool = True
    odd_chip: str = "button"
    hi_lo_ties_even: bool = False
    trips_beat_straight: bool = False
    all_in_hands_shown: bool = False
    showdown_order: bool = True
    side_pot_shows_first: bool = False
    show_one_show_all: bool = True
    auto_show: bool = True
    showdown_fold_binds: bool = True
    places_after_ante: bool = False


DEFAULT_PROFILE = "standard"

_TDA_2024 = Settings(
    button_rule="dead",
    absent_dealt_in=True,
    allow_buy_button=False,
    allow_straddle=False,
    allow_run_twice=False,
    restore_deck_order=False,
    foreign_card="misdeal",
    late_button_card=True,
    dead_hand_refund=True,
    any_fold_binds=True,
    check_bars_raise=True,
    skip_bars_raise="all",
    max_raises=4,
    cap_lifted="never",
    pot_limit_blinds="full",
    all_in_hands_shown=True,
)

_ONLINE = Settings(
    count_burns=False,
    straddle_from="any",
    straddle_raise="increment",
    cap_lifted="never",
    showdown_order=False,
    side_pot_shows_first=True,
)

# Each is named as the site's format is, and departs from `online` in what the site does by design.
SITE_PROFILES = {
    "pokerstars": _ONLINE._replace(complete_short_open=True),
    "ggpoker": _ONLINE,
    "pokernow": _ONLINE._replace(button_rule="dead", heads_up_straddle=True),
    "ipoker": _ONLINE._replace(trips_beat_straight=True),
    "partypoker": _ONLINE,
    "888": _ONLINE._replace(raise_from_full_bet=True),
    "winamax": _ONLINE._replace(odd_chip="any"),
    "wpn": _ONLINE._replace(odd_chip="any"),
    "ignition": _ONLINE._replace(odd_chip="any"),
}


class SiteButton(NamedTuple):
    """How a site moves the button between hands. A rule is None where too few real hands show it, and either passes."""

    cash: str | None = None  # a `button_rule`
    tournament: str | None = None
    moves_going_heads_up: bool = True  # the button moves on, though a player then takes the big blind twice
    back_going_heads_up: bool = False  # if the big blind goes out, the player before takes it
    moves_on_join: bool = False  # the button moves on, though the big blind then passes a player


SITE_BUTTONS = dict.fromkeys(SITE_PROFILES, SiteButton()) | {
    "pokerstars": SiteButton("moving", "moving", moves_going_heads_up=False),
    "pokernow": SiteButton(moves_on_join=True),
    "ipoker": SiteButton(moves_on_join=True),
    "winamax": SiteButton(tournament="dead", back_going_heads_up=True),
    "wpn": SiteButton(cash="moving"),
}

GENERAL_PROFILES = {
    DEFAULT_PROFILE: Settings(),
    "tda-2024": _TDA_2024,
    "tda-2026": _TDA_2024._replace(
        button_advances=True,
        early_check_bars_raise=True,
        showdown_fold_binds=False,
        places_after_ante=True,
        foreign_card="fouled",
    ),
    "wsop-cash-2026": Settings(
        button_rule="dead",
        any_fold_binds=True,
        skip_bars_raise="due",
        undercall_choice="withdraw",
        max_raises=4,
        restraddle_anywhere=True,
        button_straddle_in_limit=False,
        cap_lifted="heads_up_street",
        pot_limit_blinds="big",
        hi_lo_ties_even=True,
        side_pot_shows_first=True,
    ),
    "online": _ONLINE,
}

PROFILES = GENERAL_PROFILES | SITE_PROFILES
