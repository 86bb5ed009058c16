"""Each document, declared once. OpenAPI, the TypedDicts and the quick reader of hands are all made from these."""

BETTING = ("no_limit", "pot_limit", "fixed_limit")
BLINDS = ("small_blind", "big_blind")
POST_TYPES = (*BLINDS, "ante", "straddle", "live", "dead")
ACTION_WORDS = (
    *("fold", "check", "call", "bet", "raise", "all_in", "show", "muck"),
    *("check_or_call", "bet_or_raise", "chips"),
)
ENTRY_WORDS = (*ACTION_WORDS, "irregularity")
IRREGULARITIES = (
    *("exposed_card", "boxed_card", "wrong_card_count", "misplaced_button", "wrong_seat", "foreign_card"),
    *("fouled_deck", "voided", "extra_board_card", "no_burn", "extra_burn", "early_card"),
)
FLOOR_CHOICES = ("call", "fold", "withdraw", "chip_plays", "chip_out")
