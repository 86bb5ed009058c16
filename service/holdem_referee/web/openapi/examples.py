"""The requests that the OpenAPI document offers to try."""

from typing import Any

_ACTION_KEYS = ("player", "action", "amount")


def _actions(*actions: tuple[str | int, ...]) -> list[dict[str, Any]]:
    return [dict(zip(_ACTION_KEYS, action, strict=False)) for action in actions]


def _check_bet_call(amount: int) -> list[dict[str, Any]]:
    return _actions(("Cy", "check"), ("Ann", "bet", amount), ("Cy", "call"))


_TABLE = {
    "game": {"small_blind": 1, "big_blind": 2},
    "button": "Ann",
    "players": [
        {"name": "Ann", "stack": 200, "cards": "As Qs"},
        {"name": "Bob", "stack": 200},
        {"name": "Cy", "stack": 200, "cards": "Kd Jd"},
    ],
}

HANDS = {
    "showdown": {
        "summary": "A legal hand, played to a showdown",
        "value": {
            **_TABLE,
            "board": "Js 7s 2d 3c Ks",
            "actions": [
                *_actions(("Ann", "raise", 6), ("Bob", "fold"), ("Cy", "call")),
                *_check_bet_call(8),
                *_check_bet_call(18),
                *_check_bet_call(40),
            ],
        },
    },
    "in_progress": {
        "summary": "A hand in progress: who is next, and what may they do?",
        "value": {**_TABLE, "actions": _actions(("Ann", "raise", 6))},
    },
    "short_raise": {
        "summary": "An illegal re-raise",
        "value": {**_TABLE, "actions": _actions(("Ann", "raise", 6), ("Bob", "raise", 9))},
    },
    "misdeal": {
        "summary": "The dealer exposes the first card off the deck",
        "value": {
            **_TABLE,
            "actions": [{"action": "irregularity", "kind": "exposed_card", "player": "Bob", "card": 1}],
        },
    },
    "side_pot": {
        "summary": "A three-way all-in, with a claimed result that is wrong",
        "value": {
            "game": {"small_blind": "0.25", "big_blind": "0.50"},
            "button": "Ann",
            "players": [
                {"name": "Ann", "stack": "12.50", "cards": "Ah Ad"},
                {"name": "Bob", "stack": 40, "cards": "Kh Kd"},
                {"name": "Cy", "stack": 55, "cards": "Qh Qd"},
            ],
            "board": "9c 7s 4d 3c 2s",
            "actions": _actions(("Ann", "all_in"), ("Bob", "all_in"), ("Cy", "call")),
            "claimed": {"won": {"Ann": "92.50"}},
        },
    },
    "omaha": {
        "summary": "Omaha: one heart in the hand makes no flush",
        "value": {
            "game": {"variant": "omaha", "betting": "pot_limit", "small_blind": 1, "big_blind": 2},
            "button": "Ann",
            "players": [
                {"name": "Ann", "stack": 6, "cards": "Jh 3c 2d 2s"},
                {"name": "Bob", "stack": 200, "cards": "9c 9d 8s 3s"},
            ],
            "board": "Ah Kh Qh 7h 6c",
            "actions": [{"player": "Ann", "action": "all_in"}, {"player": "Bob", "action": "call"}],
        },
    },
}

SEATINGS = {
    "cash_table": {
        "summary": "One player has bust, one sits out and one posts to come back",
        "value": {
            "game": {"small_blind": 5, "big_blind": 10},
            "rules": {"profile": "wsop-cash-2026"},
            "previous": {"button": 1, "small_blind": 2, "big_blind": 3},
            "players": [
                {"name": "Ann", "seat": 1, "stack": 1000},
                {"name": "Bob", "seat": 2, "stack": 0},
                {"name": "Cy", "seat": 3, "stack": 800},
                {"name": "Di", "seat": 4, "stack": 900, "sitting_out": True},
                {"name": "Ed", "seat": 5, "stack": 700},
                {"name": "Flo", "seat": 6, "stack": 500, "owes": ["small_blind", "big_blind"], "entry": "post"},
            ],
        },
    },
}

RANKINGS = {
    "kicker": {
        "summary": "A kicker decides",
        "value": {
            "board": "Kc Jh 7s 4d 2c",
            "players": [{"name": "Ann", "cards": "Ks Ad"}, {"name": "Bob", "cards": "Kh Qd"}],
        },
    },
    "hi_lo": {
        "summary": "Omaha hi-lo: one has the high, and the other the low",
        "value": {
            "variant": "omaha_hi_lo",
            "board": "2c 4d 7h Ks Kd",
            "players": [{"name": "Ann", "cards": "Ac 3d Qs Js"}, {"name": "Bob", "cards": "Kh 9c 9d Tc"}],
        },
    },
}
