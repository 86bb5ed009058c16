"""One hand of Omaha hi-lo in each format. All three are all in for 6: Bob has the high, and Ann the better low."""

import json

from tests.histories.reading import RUN_OUT, ohh_text, phh_text, site_text

ANN, BOB, CY = "Ac 3d Qs Ts", "Jh Jd 9c Tc", "8c 5s Qd Qh"
HELD = {"Ann": ANN, "Bob": BOB, "Cy": CY}
BOARD = "2c 7d 4h Js Kc"
STREETS = RUN_OUT.replace("9h", "4h").replace("3c", "Kc")
WON = {"Ann": 9, "Bob": 9}


def lines(text):
    return "".join(line.strip() + "\n" for line in text.replace("\n", ";").split(";")) + "\n"


def each(line, cards=str):
    return ";".join(line.format(n=n, name=name, held=cards(held)) for n, (name, held) in enumerate(HELD.items(), 1))


def commas(cards):
    return cards.replace(" ", ", ")


def stars(header):
    play = f"""Bob: posts small blind $1; Cy: posts big blind $2; *** HOLE CARDS ***; Ann: raises $4 to $6
        ; Bob: calls $5; Cy: calls $4; {STREETS}; {each("{name}: shows [{held}]")}
        ; Bob collected $9 from pot; Ann collected $9 from pot; *** SUMMARY ***; Total pot $18 | Rake $0"""
    return site_text(play, header=f"{header} ($1/$2) - 2026/01/02 3:04:05 ET", stacks=dict.fromkeys(HELD, "$6"))


def pokernow_log(game, *entries):
    start = f'-- starting hand #1 (id: x)  {game} (dealer: "Ann @ a") --'
    seats = 'Player stacks: #1 "Ann @ a" (6) | #2 "Bob @ b" (6) | #3 "Cy @ c" (6)'
    told = [
        f'"{one[:3].strip()} @ {one[0].lower()}" {one[3:].strip()}' if one[:2] in "AnBoCy" else one for one in entries
    ]
    rows = [entry.replace('"', '""') for entry in (start, seats, *told, "-- ending hand #1 --")]
    return "entry,at,order\n" + "".join(
        f'"{row}",2026-01-02T03:04:05.000Z,{99 - n}\n' for n, row in enumerate(rows[::-1])
    )


def _pokernow_json():
    def show(seat, held):
        return {"type": 12, "seat": seat, "cards": held.split()}

    wagers = [(3, 2, 1), (2, 3, 2), (8, 1, 6), (7, 2, 6), (7, 3, 6)]
    deals = [(1, "2c 7d 4h"), (2, "Js"), (3, "Kc")]
    events = [
        *({"type": kind, "seat": seat, "value": value} for kind, seat, value in wagers),
        *map(show, (1, 2, 3), HELD.values()),
        *({"type": 9, "turn": turn, "run": 1, "cards": cards.split()} for turn, cards in deals),
        *({"type": 10, "seat": seat, "value": 9} for seat in (2, 1)),
    ]
    hand = {"id": "x", "handVersion": 2, "number": "1", "gameType": "plo8", "smallBlind": 1, "bigBlind": 2}
    players = [{"id": name, "seat": seat, "name": name, "stack": 6} for seat, name in enumerate(HELD, 1)]
    return json.dumps({**hand, "dealerSeat": 1, "players": players, "events": [{"payload": one} for one in events]})


def _ipoker():
    def turned(cards):
        return " ".join(card[1].upper() + card[0].replace("T", "10") for card in cards.split())

    def actions(*listed):
        return "".join(
            f'<action no="{no}" player="{who}" type="{kind}" sum="{size}"/>' for no, who, kind, size in listed
        )

    players = "".join(
        f'<player seat="{seat}" name="{name}" chips="6" dealer="{int(seat == 1)}" win="{WON.get(name, 0)}" bet="6"/>'
        for seat, name in enumerate(HELD, 1)
    )
    pockets = "".join(f'<cards type="Pocket" player="{name}">{turned(held)}</cards>' for name, held in HELD.items())
    return f"""<session sessioncode="1"><general><gametype>Omaha HiLow PL $1/$2</gametype></general>
        <game gamecode="1"><general><players>{players}</players></general>
        <round no="0">{actions((1, "Bob", 1, 1), (2, "Cy", 2, 2))}</round>
        <round no="1">{pockets}{actions((3, "Ann", 23, 6), (4, "Bob", 3, 5), (5, "Cy", 3, 4))}</round>
        <round no="2"><cards type="Flop">C2 D7 H4</cards></round><round no="3"><cards type="Turn">SJ</cards></round>
        <round no="4"><cards type="River">CK</cards></round></game></session>"""


_DEALING = "** Dealing flop ** [ 2c, 7d, 4h ]; ** Dealing turn ** [ Js ]; ** Dealing river ** [ Kc ]"
_BRACKETED = f"""Seat 1 is the button; Total number of players : 3/6; {each("Seat {n}: {name} ( $6 )")}
    Bob posts small blind [$1]; Cy posts big blind [$2]; ** Dealing down cards **
    Ann raises [$6]; Bob calls [$5]; Cy calls [$4]; {_DEALING}"""
_PLAIN_STREETS = STREETS.removesuffix("; *** SHOW DOWN ***")
_SHOWS = ", ".join(f"{name} Shows Cards {held}" for name, held in HELD.items())
_DEALT = ", ".join(f"d dh p{n} {held.replace(' ', '')}" for n, held in enumerate((BOB, CY, ANN), 1))

HANDS = {
    "pokerstars": stars("PokerStars Hand #1:  Omaha Hi/Lo Pot Limit"),
    "ggpoker": stars("Poker Hand #OM1: PLO8"),
    "winamax": lines(
        f"""Winamax Poker - CashGame - HandId: #1-2-3 - Omaha8 pot limit (1€/2€) - 2026/01/02 03:04:05 UTC
        Table: 'Test' 6-max (real money) Seat #1 is the button; {each("Seat {n}: {name} (6€)")}; *** ANTE/BLINDS ***
        Bob posts small blind 1€; Cy posts big blind 2€; *** PRE-FLOP ***; Ann raises 4€ to 6€; Bob calls 5€
        Cy calls 4€; {STREETS}; {each("{name} shows [{held}] (HI : One pair)")}; Ann shows [{ANN}] (LO : High card : 7)
        Bob collected 9€ from pot (HI); Ann collected 9€ from pot(LO); *** SUMMARY ***; Total pot 18€ | No rake
        Seat 1: Ann showed [{ANN}] and lost with HI : High card; Seat 1: Ann showed [{ANN}] and won 9€ with LO : 7"""
    ),
    "888": lines(
        f"""#Game No : 1; ***** 888poker Hand History for Game 1 *****
        $1/$2 Blinds Pot Limit OmahaHL - *** 02 01 2026 03:04:05; Table Test 6 Max (Real Money)
        {_BRACKETED.replace("3/6", "3")}; ** Summary **; {each("{name} shows [ {held} ]", commas)}
        (Hi: Js, Jh, Jd, Kc, 7d); (Lo: 2c, 3d, 4h, 7d, Ac); Bob collected [ $9 ]; Ann collected [ $9 ]"""
    ),
    "partypoker": lines(
        f"""***** Hand History for Game 1 *****; $200 USD PL Omaha Hi-Lo - Friday, January 02, 03:04:05 EST 2026
        Table Test (Real Money); {_BRACKETED}; {each("{name} shows [ {held} ]a pair.", commas)}
        Ann shows7,4,3,2,A  for low.; Bob wins $9 USD from the main pot with three of a kind, Jacks.
        Ann wins Lo ($9 USD) from the main pot with 7,4,3,2,A."""
    ),
    "wpn": lines(
        f"""Hand #1 - Omaha H/L(Pot Limit) - $1.00/$2.00 - 2026/01/02 03:04:05 UTC; Test 6-max Seat #1 is the button
        {each("Seat {n}: {name} ($6.00)")}; Bob posts the small blind $1.00; Cy posts the big blind $2.00
        *** HOLE CARDS ***; Ann raises $6.00 to $6.00; Bob calls $5.00; Cy calls $4.00; {STREETS}
        {each("{name} shows [{held}] (HI - a pair | LO - [7,4,3,2,1])")}; Bob collected $9.00 from main pot
        Ann collected $9.00 from main pot; *** SUMMARY ***; Total pot $18.00"""
    ),
    "ignition": lines(
        f"""Ignition Hand #1 TBL#2 OMAHA HiLo Pot Limit - 2026-01-02 03:04:05; {each("Seat {n}: {name} ($6 in chips)")}
        Ann : Set dealer [1]; Bob : Small Blind $1; Cy : Big blind $2; *** HOLE CARDS ***
        {each("{name} : Card dealt to a spot [{held}]")}; Ann : Raises $6 to $6; Bob : Calls $5; Cy : Calls $4
        {_PLAIN_STREETS}; Bob : Hand result $9; Ann : Hand result $9; *** SUMMARY ***; Total Pot($18)
        Seat+1: Ann  with High Card [{ANN}-Ac Qs Js Kc 7d] LO $9 [{ANN}-Ac 3d 2c 7d 4h]
        Seat+2: Bob HI $9  with Three of a kind [{BOB}-Jh Jd Js Kc 7d]"""
    )
    .replace("Ann", "Dealer")
    .replace("Bob", "Small Blind")
    .replace("Cy", "Big Blind"),
    "ipoker": _ipoker(),
    "pokernow": pokernow_log(
        "Pot Limit Omaha Hi/Lo (8 or Better)",
        *("Bob posts a small blind of 1", "Cy posts a big blind of 2", "Ann raises to 6", "Bob calls 6", "Cy calls 6"),
        *each("{name} shows a {held}.", commas).split(";"),
        *("Flop:  [2c, 7d, 4h]", "Turn: 2c, 7d, 4h [Js]", "River: 2c, 7d, 4h, Js [Kc]"),
        "Bob collected 9 from pot with hi hand with three of a kind jacks (combination: Jh, Jd, Js, Kc, 7d)",
        "Ann collected 9 from pot with low hand with seven high (combination: Ac, 2c, 3d, 4h, 7d)",
    ),
    "pokernow_json": _pokernow_json(),
    "ohh": ohh_text(
        [
            "Preflop: Bob Post SB 1, Cy Post BB 2, Ann Raise 6, Bob Call 5, Cy Call 4",
            *("Flop 2c 7d 4h:", "Turn Js:", "River Kc:", f"Showdown: {_SHOWS}"),
        ],
        [(18, 0, WON)],
        stacks=(6, 6, 6),
        game_type="OmahaHiLo",
        bet_limit={"bet_type": "PL"},
    ),
    "phh": phh_text(
        f"{_DEALT}, p3 cbr 4, p1 cbr 6, p2 cc, p3 cc, p1 sm -, p2 sm -, p3 sm -, d db 2c7d4h, d db Js, d db Kc",
        variant="'FO/8'",
        min_bet=None,
        small_bet=2,
        big_bet=4,
        starting_stacks=[6, 6, 6],
        finishing_stacks=[9, 0, 9],
    ),
}
