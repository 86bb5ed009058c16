"""The quick reader of hands. Do not edit: `make generate` writes this from `schemas/`."""

from holdem_referee.documents import quick, values

RAKE = quick.Form(
    [],
    percent=values.percent,
    cap=values.amount,
    no_flop_no_drop=values.flag,
    rounding=quick.word("down", "half_up", "half_even"),
    amount=values.amount_or_list,
)
GAME = quick.Form(
    ["big_blind"],
    betting=quick.word("no_limit", "pot_limit", "fixed_limit"),
    small_blind=values.amount,
    big_blind=values.positive_amount,
    ante=values.amount,
    big_blind_ante=values.amount,
    min_bet=values.positive_amount,
    small_bet=values.positive_amount,
    big_bet=values.positive_amount,
    chip=values.positive_amount,
    rake=RAKE.one,
    house_chips=values.amount,
    cap=values.positive_amount,
    bomb_pot=values.flag,
)
RULES = quick.Form(
    [],
    profile=quick.word("standard", "tda-2024", "tda-2026", "wsop-cash-2026", "online"),
    max_players=values.whole_number(2, 22),
    button_rule=quick.word("moving", "dead"),
    button_advances=values.flag,
    absent_dealt_in=values.flag,
    allow_buy_button=values.flag,
    big_blind_ante_first=values.flag,
    allow_straddle=values.flag,
    straddle_from=quick.word("next_or_button", "any"),
    restraddle_anywhere=values.flag,
    button_straddle_in_limit=values.flag,
    short_straddle=values.flag,
    straddle_raise=quick.word("double", "increment"),
    allow_run_twice=values.flag,
    restore_deck_order=values.flag,
    any_fold_binds=values.flag,
    check_bars_raise=values.flag,
    skip_bars_raise=quick.word("nobody", "due", "all"),
    early_check_bars_raise=values.flag,
    undercall_choice=quick.word("forfeit", "withdraw"),
    complete_short_open=values.flag,
    max_raises=values.whole_number(0, 1000),
    cap_lifted=quick.word("heads_up", "heads_up_street", "never"),
    pot_limit_blinds=quick.word("posted", "full", "big"),
    pot_limit_antes=values.flag,
    odd_chip=quick.word("button", "any"),
    all_in_hands_shown=values.flag,
    showdown_order=values.flag,
    side_pot_shows_first=values.flag,
    show_one_show_all=values.flag,
    auto_show=values.flag,
    showdown_fold_binds=values.flag,
    places_after_ante=values.flag,
)
PLAYER = quick.Form(
    ["name"], name=values.name, stack=values.positive_amount, cards=values.cards, seat=values.whole_number(0, 9999)
)
PREVIOUS = quick.Form(
    ["button", "big_blind"],
    button=values.whole_number(0, 9999),
    small_blind=values.whole_number(0, 9999),
    big_blind=values.whole_number(0, 9999),
    dead_small_blind_seat=values.whole_number(0, 9999),
)
POST = quick.Form(
    ["player", "type"],
    player=values.name,
    type=quick.word("small_blind", "big_blind", "ante", "straddle", "live", "dead"),
    amount=values.amount,
)
ACTION = quick.Form(
    ["player", "action"],
    player=values.name,
    action=quick.word(
        "fold", "check", "call", "bet", "raise", "all_in", "show", "muck", "check_or_call", "bet_or_raise", "chips"
    ),
    amount=values.amount,
    added=values.amount,
    chips=quick.many(values.positive_amount, 1, "MAX_PUSHED"),
    street=quick.word("preflop", "flop", "turn", "river"),
    cards=values.cards,
    shown_to=quick.many(values.name, 0, "MAX_PLAYERS"),
    reason=values.reason,
)
CLAIM = quick.Form(
    [],
    won=quick.by_player(values.claimed_amount),
    final_stacks=quick.by_player(values.claimed_amount),
    rake=values.claimed_amount,
    total_pot=values.claimed_amount,
    pots=quick.many(values.claimed_amount, 0, "MAX_PLAYERS"),
)
HAND = quick.Form(
    ["game", "players", "button"],
    id=values.identifier,
    metadata=values.an_object,
    game=GAME.one,
    rules=RULES.one,
    players=PLAYER.many(2, "MAX_PLAYERS"),
    button=values.seat_or_name,
    dead_small_blind=values.flag,
    previous=PREVIOUS.one,
    posts=POST.many(0, "MAX_POSTS"),
    board=values.cards,
    boards=quick.many(values.cards, 2, 4),
    deck=values.cards,
    actions=ACTION.many(0, "MAX_ACTIONS"),
    on_violation=quick.word("continue", "stop", "remedy"),
    claimed=CLAIM.one,
)
