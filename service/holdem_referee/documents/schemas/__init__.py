"""Each document, declared once. OpenAPI, the TypedDicts and the quick reader of hands are all made from these."""

BETTING = ("no_limit", "pot_limit", "fixed_limit")
BLINDS = ("small_blind", "big_blind")
POST_TYPES = (*BLINDS, "ante", "straddle", "live", "dead")
ACTION_WORDS = (
    *("fold", "check", "call", "bet", "raise", "all_in", "show", "muck"),
    *("check_or_call", "bet_or_raise", "chips"),
)
