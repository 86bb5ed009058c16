"""The game: its betting, stakes and rake, and the house rules."""

from typing import Any

from holdem_referee.scenarios.errors import StepError
from holdem_referee.scenarios.language.forms import choice, given, part
from holdem_referee.scenarios.phrases import table
from holdem_referee.scenarios.play import DETAILS, Json, Play
from holdem_referee.scenarios.words import Amount

BETTING = {"no-limit": "no_limit", "pot-limit": "pot_limit", "fixed-limit": "fixed_limit"}
STAKES = {
    "ante": "ante",
    "big blind ante": "big_blind_ante",
    "minimum bet": "min_bet",
    "small bet": "small_bet",
    "big bet": "big_bet",
    "smallest chip": "chip",
    "cap": "cap",
    "house's gift": "house_chips",
}
VARIANTS = {"short deck": "short_deck", "Omaha": "omaha", "Omaha hi-lo": "omaha_hi_lo"}
ROUNDING = {"down": "down", "half to even": "half_even", "half up": "half_up"}

_POT_LIMIT: Json = {"betting": "pot_limit"}

choice("betting", BETTING)
choice("stake", STAKES)
choice("blind", {"small blind": "small_blind", "big blind": "big_blind"})
choice("rounding", ROUNDING)
choice("game_term", {"heads-up": {"players": 2}, "double board": {"double_board": True}})
choice("game_term", {"short deck": {"variant": "short_deck", "hole_cards": None}})
choice("omaha", {"Omaha": {}, "PLO": _POT_LIMIT, "PLO8": _POT_LIMIT | {"variant": "omaha_hi_lo"}})
choice("omaha", {f"PLO{count}": _POT_LIMIT | {"hole_cards": count} for count in (4, 5, 6)})
choice("hi_lo", {"hi-lo": True})


@part("hi_lo", "[hi-lo] {count} or better")
def qualifier(play: Play, count: int) -> bool:
    if count != 8:
        raise StepError("a low must be eight or better")
    return True


@part("game_term", "[{count} card] {omaha} [{hi_lo}]", example="Omaha, five-card Omaha hi-lo, PLO8")
def omaha_game(play: Play, omaha: Json, count: int | None = None, hi_lo: bool = False) -> Json:
    """PLO is pot limit. Omaha is no limit, like any game, unless the step says otherwise."""
    if count is not None and omaha.get("hole_cards", count) != count:
        raise StepError("this names two numbers of hole cards")
    return {"variant": "omaha_hi_lo" if hi_lo else "omaha", "hole_cards": count} | omaha


@part("game_term", "{betting}")
def betting_structure(play: Play, betting: str) -> Json:
    return {"betting": betting}


@part("game_term", "{small:amount} (/|-) {big:amount}")
def stakes(play: Play, small: Amount, big: Amount) -> Json:
    """The blinds. In fixed limit these figures could be the bets, so say "with blinds of"."""
    return {"stakes": (small, big)}


@part("game_term", "{small:amount} (/|-) {big:amount} blinds")
def named_blinds(play: Play, small: Amount, big: Amount) -> Json:
    return {"small_blind": small, "big_blind": big}


@part("game_term", "{count} (players|handed|way|seats|seated)")
def players_dealt_in(play: Play, count: int) -> Json:
    return {"players": count}


@part("game_term", "{count} max")
def seats_at_most(play: Play, count: int) -> Json:
    return {"players": min(count, len(play.names)) if play.table.closed else count}


@given(
    "[(we|{name}) [is] playing|(we|it|there|the (game|table|betting [structure])) is|"
    "the table has|new] {game_term+} "
    "[(game|table|hand) [table] [(at|of|for) {more:game_term+}]|at {more:game_term+}|[is] seated]",
    "a [new] (game|table|hand) [table] (of|for|at) {game_term+} [at {more:game_term+}]",
    example="a $0.50/$1 no-limit game with 6 players",
    seats=True,
)
def game(play: Play, game_term: list[Json], more: list[Json] | None = None, name: str = "") -> None:
    """Counted players are Player 1, Player 2 and so on, until the set-up names them. Player 1 has the button."""
    fields = table.stated_game(play, [*game_term, *(more or ())])
    if "players" in fields:
        table.counted(play, fields.pop("players"))
    play.part("game").update(fields)


@given("[there is] a [new] (game|table) [table]", "the game starts", "the (cards is dealt|blinds is posted)",
       example="the blinds are posted")  # fmt: skip
def goes_without_saying(play: Play) -> None:
    """It changes nothing."""


@given(
    "the blinds [is|of|at|is at] {small:amount} (/|-|,) {big:amount} [/ {ante:amount}]",
    "the small and big blinds (is|of) {small:amount} (/|,) {big:amount} [respectively]",
    "the small blind [is|of] {small:amount} [/] big blind [is|of] {big:amount}",
    example="the blinds are 50/100",
)
def blinds(play: Play, small: Amount, big: Amount, ante: Amount | None = None) -> None:
    play.part("game").update(small_blind=small, big_blind=big, **({} if ante is None else {"ante": ante}))


@given("a {betting} game with a big blind of {amount}", example="a pot-limit game with a big blind of 10")
def game_with_default_small_blind(play: Play, betting: str, amount: Amount) -> None:
    """The small blind is half of it."""
    play.part("game").update(betting=betting, small_blind=None, big_blind=amount)


@given(
    "[there is] the ({stake}|{stake:blind}) [is|of] {amount}",
    "[there is] a {amount} ({stake}|{stake:blind})",
    "[there is] the {stake} [is|of] {amount} (each|per player)",
    "the {stake} per player is {amount}",
    example="the big blind ante is 2",
)
def stake(play: Play, stake: str, amount: Amount) -> None:
    """The house's gift is `game.house_chips`."""
    play.part("game")[stake] = amount


@given("[there is] a cap [is|of] {count} (bets|{raises})", "the betting is capped at {count} (bets|{raises})",
       example="a cap of four bets")  # fmt: skip
def most_raises(play: Play, count: int, raises: bool = False) -> None:
    play.part("rules")["max_raises"] = count if raises else count - 1


@given("[{name} is playing] against {count} players", example="I am playing against 2 players", seats=True)
def against(play: Play, count: int, name: str = "") -> None:
    table.counted(play, count + 1)


@given("everyone (antes|posts an ante of) {amount}", example="everyone antes 10")
def ante(play: Play, amount: Amount) -> None:
    stake(play, "ante", amount)


@given("[there is] no ante", example="there is no ante")
def no_ante(play: Play) -> None:
    play.part("game").update(ante=None, big_blind_ante=None)


@given("[(the hand|it) is] a [{game_term+}] bomb pot", example="the hand is a bomb pot")
def bomb_pot(play: Play, game_term: list[Json] | None = None) -> None:
    game(play, [*(game_term or ()), {"bomb_pot": True}])


@given(
    "[there is] a button blind [(is|of) {amount}]",
    "the button posts a [button] blind of {amount}",
    example="there is a button blind of 10",
)
def button_blind(play: Play, amount: Amount | None = None) -> None:
    """The button posts the big blind, and there is no small one."""
    play.part("game").update(button_blind=True, small_blind=None, **({} if amount is None else {"big_blind": amount}))


@part("rake_cap", "(up to [a max of]|[with] a (cap|max) [is|of|at]) {amount}", "with a {amount} (cap|max)")
def capped_at(play: Play, amount: Amount) -> Amount:
    return amount


@part("rake_share", "[there is] the rake [is|of] {number}%", "the house takes {number}% [rake]", "a {number}% rake")
def percentage(play: Play, number: Amount) -> Amount:
    return number


@given(
    "{percent:rake_share} [of the pot] [[,] {cap:rake_cap}|(,|with) no cap] [[,] rounded {rounding}]",
    example="the rake is 5% capped at 3, rounded half to even",
)
def rake_schedule(play: Play, percent: Amount, cap: Amount | None = None, rounding: str | None = None) -> None:
    play.part("game", "rake").update(percent=percent, cap=cap, rounding=rounding)


@given("the rake (is capped at|cap [is|of]) {amount}", example="the rake is capped at 3", stage=DETAILS)
def rake_cap(play: Play, amount: Amount) -> None:
    play.part("game", "rake")["cap"] = amount


@given("the rake is taken even without a flop", example="the rake is taken even without a flop")
def rake_without_flop(play: Play) -> None:
    play.part("game", "rake")["no_flop_no_drop"] = False


@given("[the (house|table|game) (has|uses)] no flop [,] no drop [rule [applies]|applies]", example="no flop, no drop")
def no_flop_no_drop(play: Play) -> None:
    play.part("game", "rake")["no_flop_no_drop"] = True


@given("[there is] no rake", example="there is no rake", only_given=True)
def no_rake(play: Play) -> None:
    play.part("game")["rake"] = None


@given("the rake is {amount} in all", example="the rake is 3 in all")
def rake_total(play: Play, amount: Amount) -> None:
    play.part("game")["rake"] = {"amount": amount}


@given("the rake is {amount...}, pot by pot", example="the rake is 2 and 1, pot by pot")
def rake_by_pot(play: Play, amount: list[Amount]) -> None:
    play.part("game")["rake"] = {"amount": amount}


@part("edition", "TDA {year:count}", "{year:count} TDA")
def edition(play: Play, year: int) -> str:
    return f"tda-{year}"


choice("practice", {"straddles": "allow_straddle", "running it twice": "allow_run_twice"})
choice("leave", {"is legal": True, "is illegal": False})


@given("{practice} {leave}", "no {practice}", example="straddles are not allowed")
def permit(play: Play, practice: str, leave: bool = False) -> None:
    play.part("rules")[practice] = leave


@given(
    "the (profile|[house] rules) is {name:profile}",
    "[we play (by|under)|(we|the table) uses] the {name:profile} (profile|rules) [apply]",
    "[we play (by|under)|(we|the table) uses] the {name:edition} rules [apply]",
    example='the profile is "tda-2024"',
)
def profile(play: Play, name: str) -> None:
    play.part("rules")["profile"] = name


@given("the setting {name:text} is {value}", example='the setting "max_raises" is 4')
def setting(play: Play, name: str, value: Any) -> None:
    play.part("rules")[name] = value
