"""The types of responses. Do not edit: `make generate` writes this from `schemas/`."""

from typing import Any, Literal, NotRequired, TypedDict

from holdem_referee.documents.hand import Hand, RuledPositionsDict, RulesDict

Number = int | float  # a float prints as the exact amount


class RuledPostDict(TypedDict):
    player: str
    type: str
    amount: Number
    all_in: bool


class CallOptionDict(TypedDict):
    amount: Number
    added: Number


class WagerRangeDict(TypedDict):
    min: Number
    max: Number | None


OptionsDict = TypedDict(
    "OptionsDict",
    {
        "fold": bool,
        "check": bool,
        "call": CallOptionDict | None,
        "bet": WagerRangeDict | None,
        "raise": WagerRangeDict | None,
    },
)


class RuledActionDict(TypedDict):
    index: int
    player: str | None
    street: str | None
    verdict: str
    action: str
    amount: Number | None
    added: Number | None
    all_in: bool | None
    stack: Number | None
    pot: Number | None
    options: NotRequired[OptionsDict | None]
    change: NotRequired[Number]
    returned: NotRequired[Number]
    held: NotRequired[str]
    bound_after: NotRequired[int]


class ViolationDict(TypedDict):
    rule: str
    action: int | None
    player: str | None
    effect: str
    message: str
    remedy: str
    options: OptionsDict | None
    choices: list[Literal["call", "fold", "withdraw", "chip_plays", "chip_out"]]


class IrregularityDict(TypedDict):
    rule: str
    kind: str
    action: int | None
    player: str | None
    street: str | None
    cards: list[str]
    substantial_action: bool
    outcome: str
    message: str
    remedy: str


class NoteDict(TypedDict):
    rule: str
    action: int | None
    player: str | None
    message: str


class StreetDict(TypedDict):
    street: str
    cards: list[str]
    first_to_act: str | None
    pot: Number


class NextDict(TypedDict):
    waiting_for: str
    street: str
    player: str | None
    options: OptionsDict | None
    own_turn: OptionsDict | None
    on_timeout: str | None


class UncalledDict(TypedDict):
    player: str
    amount: Number


class AwardDict(TypedDict):
    player: str
    amount: Number
    board: int
    side: str


class PotDict(TypedDict):
    amount: Number
    rake: Number
    contributions: dict[str, Number]
    eligible: list[str]
    awards: list[AwardDict]


class LowDict(TypedDict):
    best_five: list[str]
    description: str


class ShowdownHandDict(TypedDict):
    player: str
    board: int
    cards: list[str]
    shown: bool
    may_muck: bool
    category: str | None
    best_five: list[str] | None
    hole_cards_used: int | None
    description: str | None
    low: LowDict | None


class ShowdownDict(TypedDict):
    order: list[str]
    hands: list[ShowdownHandDict]


class RuledPlayerDict(TypedDict):
    name: str
    seat: int
    position: str
    cards: list[str]
    status: str
    bet: Number
    contributed: Number
    stack: Number | None
    won: Number | None
    net: Number | None
    final_stack: Number | None


class DiscrepancyDict(TypedDict):
    field: str
    player: str | None
    claimed: Number
    actual: Number
    hint: str | None


class KnockoutDict(TypedDict):
    player: str
    rank: int
    by: list[str]


class Adjudication(TypedDict):
    id: str | int | None
    metadata: dict[str, Any] | None
    referee_version: str
    rules: RulesDict
    chip: Number
    legal: bool
    status: str
    positions: RuledPositionsDict
    posts: list[RuledPostDict]
    actions: list[RuledActionDict]
    violations: list[ViolationDict]
    irregularities: list[IrregularityDict]
    notes: list[NoteDict]
    pot: Number
    current_bet: Number
    streets: list[StreetDict]
    boards: list[list[str]]
    next: NextDict | None
    uncalled: UncalledDict | None
    pots: list[PotDict]
    showdown: ShowdownDict | None
    players: list[RuledPlayerDict]
    winners: list[str]
    rake: Number
    discrepancies: list[DiscrepancyDict]
    eliminated: list[KnockoutDict]
    next_hand: RuledPositionsDict | None


class RankedHandDict(TypedDict):
    player: str
    board: int
    cards: list[str]
    shown: bool
    may_muck: bool
    category: str | None
    best_five: list[str] | None
    hole_cards_used: int | None
    description: str | None
    low: LowDict | None
    rank: int
    low_rank: int | None


class Ranking(TypedDict):
    hands: list[RankedHandDict]
    winners: list[str]
    low_winners: list[str]


class SeatedPlayerDict(TypedDict):
    name: str
    dealt_in: bool
    owes: list[Literal["small_blind", "big_blind"]]
    rule: str | None
    message: str | None
    may_straddle: bool
    straddle: Number | None


class Seating(TypedDict):
    positions: RuledPositionsDict | None
    hand: Hand | None
    players: list[SeatedPlayerDict]


class Views(TypedDict):
    house: Adjudication
    players: dict[str, Adjudication]
    spectator: Adjudication
