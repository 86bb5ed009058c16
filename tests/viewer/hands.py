"""Hands that are awkward to draw."""

import json

MARKUP = "<img src=x onerror=alert(1)>"
NAMES = ["Ann", "Bob", "Cy", "Di", "Ed", "Flo", "Gus", "Hal", "Ivy", "Jo", *(f"Seat{seat}" for seat in range(11, 23))]


def actions(*moves):
    return [dict(zip(("player", "action", "amount"), move, strict=False)) for move in moves]


def hand(players, *moves, game=None, **fields):
    """`players` are (name, stack, cards), from the button on."""
    return {
        "game": game or {"small_blind": 1, "big_blind": 2},
        "button": players[0][0],
        "players": [dict(zip(("name", "stack", "cards"), player, strict=False)) for player in players],
        "actions": actions(*moves),
        **fields,
    }


def limped(count, **fields):
    """Everyone has a bet in front of them, and the big blind is still to act."""
    names = NAMES[:count]
    callers = names[:1] if count == 2 else names[3:] + names[:2]
    moves = [(name, "call") for name in callers]
    return hand([(name, 25000) for name in names], *moves, game={"big_blind": 1200}, **fields)


def lines(hands):
    return "".join(f"{json.dumps(each)}\n" for each in hands)


THREE = [("Ann", 200), ("Bob", 200), ("Cy", 200)]
WALK = hand(THREE, ("Ann", "fold"), ("Bob", "fold"))
SHORT_RAISE = hand(THREE, ("Ann", "raise", 6), ("Bob", "raise", 9), ("Cy", "fold"), ("Ann", "fold"))
OUT_OF_TURN = hand(THREE, ("Bob", "fold"), ("Ann", "fold"))
WRONG_CLAIM = {**WALK, "claimed": {"won": {"Cy": 3}}}
STOPPED = hand(THREE, ("Ann", "raise", 6), ("Bob", "check"), ("Cy", "raise", 20), ("Ann", "call"))
UNKNOWNS = hand([("Ann",), ("Bob",), ("Cy", 50)], ("Ann", "raise", 6), ("Bob", "call"), ("Cy", "fold"))

HELD = hand(THREE, ("Bob", "raise", 8), on_violation="remedy")
BOUND = hand(THREE, ("Bob", "raise", 8), ("Ann", "call"), on_violation="remedy")
FREED = hand(THREE, ("Bob", "raise", 8), ("Ann", "raise", 6), ("Bob", "fold"), on_violation="remedy")
_RAISE = actions(("Ann", "raise", 6))
KILLED = hand(THREE, actions=[*_RAISE, {"player": "Ann", "action": "fold", "reason": "mucked by the dealer"}])
SILENT = hand(THREE, actions=[*_RAISE, {"player": "Bob", "action": "chips", "chips": [25]}])

THREE_SIDE_POTS = hand(
    [
        ("Ann", 20, "Ah Ad"),
        ("Bob", 50, "Qh Qd"),
        ("Cy", 90, "Kh Kd"),
        ("Di", 150, "Jh Tc"),
        ("Ed", 200, "Js 8c"),
        ("Flo", 200),
    ],
    *[("Di", "raise", 30), ("Ed", "call"), ("Flo", "call"), ("Ann", "all_in"), ("Bob", "all_in"), ("Cy", "all_in")],
    *[("Di", "all_in"), ("Ed", "all_in"), ("Flo", "fold")],
    board="Jc 7s 4d 3c 2s",
)

_LONG = ["Maximiliana von Hohenzollern-Sigmaringen the Third", "x" * 100, "שחקן מספר אחד", "山田太郎のポーカー", MARKUP]
LONG_NAMES = hand(
    list(
        zip(_LONG, [1250000, 980500, 4400000, 775000, 12345678], ["As Ks", "Qh Qd", None, None, "9c 9d"], strict=True)
    ),
    *[(_LONG[3], "fold"), (_LONG[4], "raise", 60000), (_LONG[0], "raise", 70000), (_LONG[1], "all_in")],
    *[(_LONG[2], "fold"), (_LONG[4], "call"), (_LONG[0], "all_in"), (_LONG[4], "call")],
    game={"small_blind": 10000, "big_blind": 20000, "big_blind_ante": 20000},
    board="Kd 9h 4s Qc 2d",
    claimed={"won": {_LONG[1]: 100}},
)

FOUR_BOARDS = hand(
    [("Ann", 100, "Ah Kh"), ("Bob", 100, "Qs Qd")],
    ("Ann", "all_in"),
    ("Bob", "call"),
    boards=["2c 3c 7d 8d Js", "As 4c 5d 9c Tc", "2h 3h 9h 9d 9s", "Qh Jh 6c 6d Th"],
)

DEAD_BUTTON = {
    "game": {"small_blind": 5, "big_blind": 10, "ante": 1, "house_chips": 25},
    "button": 3,
    "players": [{"name": name, "seat": seat, "stack": 500} for name, seat in zip(NAMES, (1, 4, 6, 8), strict=False)],
    "posts": [{"player": "Di", "type": "straddle"}, {"player": "Ann", "type": "dead"}],
    "actions": actions(("Ann", "call"), ("Bob", "call"), ("Cy", "call"), ("Di", "fold"), ("Bob", "bet", 30)),
    "board": "2c 7d Jh",
}

# Ann has the high hand and half the low, with six cards each. Cy, who is all-in for less, has a worse low.
HI_LO = hand(
    [("Ann", 100, "Ac 3d Kh Kc Th Ts"), ("Bob", 100, "Ad 3c Qc Jd Tc Td"), ("Cy", 40, "5h 6h 9c 9d Js Qs")],
    *[(name, "all_in") for name in ("Ann", "Bob", "Cy")],
    game={"big_blind": 2, "variant": "omaha_hi_lo", "hole_cards": 6},
    board="2c 4d 7h Ks Qd",
)
