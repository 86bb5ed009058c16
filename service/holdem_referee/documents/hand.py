"""The types of requests. Do not edit: `make generate` writes this from `schemas/`."""

from collections.abc import Mapping, Sequence
from decimal import Decimal
from typing import Any, Literal, Required, TypedDict

Money = int | float | Decimal | str


class RuledPositionsDict(TypedDict):
    button: int
    small_blind: int | None
    big_blind: int
    dead_small_blind_seat: int | None


class RakeDict(TypedDict, total=False):
    percent: Money
    cap: Money
    no_flop_no_drop: bool
    rounding: Literal["down", "half_up", "half_even"]
    amount: Money | Sequence[Money]


class GameDict(TypedDict, total=False):
    variant: Literal["holdem", "short_deck", "omaha", "omaha_hi_lo"]
    hole_cards: int
    betting: Literal["no_limit", "pot_limit", "fixed_limit"]
    small_blind: Money
    big_blind: Required[Money]
    ante: Money
    big_blind_ante: Money
    min_bet: Money
    small_bet: Money
    big_bet: Money
    chip: Money
    rake: RakeDict
    house_chips: Money
    cap: Money
    bomb_pot: bool
    button_blind: bool
    double_board: bool


class RulesDict(TypedDict, total=False):
    profile: str
    max_players: int
    count_burns: bool
    button_rule: Literal["moving", "dead"]
    button_advances: bool
    button_big_blind_heads_up: bool
    absent_dealt_in: bool
    allow_buy_button: bool
    big_blind_ante_first: bool
    allow_straddle: bool
    heads_up_straddle: bool
    straddle_from: Literal["next_or_button", "any"]
    restraddle_anywhere: bool
    button_straddle_in_limit: bool
    short_straddle: bool
    straddle_raise: Literal["double", "increment"]
    allow_run_twice: bool
    ask_runs: bool
    restore_deck_order: bool
    foreign_card: Literal["replaced", "misdeal", "fouled"]
    late_button_card: bool
    dead_hand_refund: bool
    any_fold_binds: bool
    check_bars_raise: bool
    skip_bars_raise: Literal["nobody", "due", "all"]
    early_check_bars_raise: bool
    undercall_choice: Literal["forfeit", "withdraw"]
    complete_short_open: bool
    raise_from_full_bet: bool
    max_raises: int
    cap_lifted: Literal["heads_up", "heads_up_street", "never"]
    pot_limit_blinds: Literal["posted", "full", "big"]
    pot_limit_antes: bool
    odd_chip: Literal["button", "any"]
    hi_lo_ties_even: bool
    trips_beat_straight: bool
    all_in_hands_shown: bool
    showdown_order: bool
    side_pot_shows_first: bool
    show_one_show_all: bool
    auto_show: bool
    showdown_fold_binds: bool
    places_after_ante: bool


class PlayerDict(TypedDict, total=False):
    name: Required[str]
    stack: Money
    cards: str | Sequence[str]
    seat: int


class PreviousDict(TypedDict, total=False):
    button: Required[int]
    small_blind: int | None
    big_blind: Required[int]
    dead_small_blind_seat: int | None


class PostDict(TypedDict, total=False):
    player: Required[str]
    type: Required[Literal["small_blind", "big_blind", "ante", "straddle", "live", "dead"]]
    amount: Money


class ActionDict(TypedDict, total=False):
    player: str
    action: Required[
        Literal[
            "fold",
            "check",
            "call",
            "bet",
            "raise",
            "all_in",
            "show",
            "muck",
            "check_or_call",
            "bet_or_raise",
            "chips",
            "irregularity",
        ]
    ]
    amount: Money
    added: Money
    chips: Sequence[Money]
    street: Literal["preflop", "flop", "turn", "river"]
    cards: str | Sequence[str]
    shown_to: list[str]
    reason: str
    floor: Literal["call", "fold", "withdraw", "chip_plays", "chip_out"]
    kind: Literal[
        "exposed_card",
        "boxed_card",
        "wrong_card_count",
        "misplaced_button",
        "wrong_seat",
        "foreign_card",
        "fouled_deck",
        "voided",
        "extra_board_card",
        "no_burn",
        "extra_burn",
        "early_card",
    ]
    card: int
    count: int
    time: str


class ClaimDict(TypedDict, total=False):
    won: Mapping[str, Money]
    final_stacks: Mapping[str, Money]
    rake: Money
    total_pot: Money
    pots: Sequence[Money]
    tolerance: Money


class Hand(TypedDict, total=False):
    id: str | int
    metadata: dict[str, Any]
    game: Required[GameDict]
    rules: RulesDict
    players: Required[list[PlayerDict]]
    button: Required[int | str]
    dead_small_blind: bool
    previous: PreviousDict | RuledPositionsDict
    posts: list[PostDict]
    board: str | Sequence[str]
    boards: Sequence[str | Sequence[str]]
    runs: int
    deck: str | Sequence[str]
    actions: list[ActionDict]
    on_violation: Literal["continue", "stop", "remedy"]
    claimed: ClaimDict


class HoldingDict(TypedDict, total=False):
    name: Required[str]
    cards: str | Sequence[str]


class RankingRequest(TypedDict, total=False):
    variant: Literal["holdem", "short_deck", "omaha", "omaha_hi_lo"]
    rules: RulesDict
    board: str | Sequence[str]
    players: Required[list[HoldingDict]]


class OccupantDict(TypedDict, total=False):
    name: Required[str]
    seat: Required[int]
    stack: Money
    sitting_out: bool
    owes: list[Literal["small_blind", "big_blind"]]
    entry: Literal["wait", "post", "buy_button"]


class SeatingRequest(TypedDict, total=False):
    game: Required[GameDict]
    rules: RulesDict
    previous: PreviousDict | RuledPositionsDict
    button: int
    players: Required[list[OccupantDict]]
