"""A house file under a team's scenarios. What a scenario states wins, since that is what it is there to test."""

from typing import Any

from holdem_referee.documents.house import House, first_fit
from holdem_referee.money import AmountError, to_text, to_units


def at_house(house: House, hand: dict[str, Any]) -> dict[str, Any]:
    """A part that cannot be read is left for the referee to refuse."""
    rules, game, players = hand.get("rules") or {}, hand.get("game"), hand["players"]
    if house.rules and isinstance(rules, dict) and not rules.get("profile"):
        hand = hand | {"rules": {**house.rules, **rules}}
    if not (house.chip or house.rake) or not isinstance(game, dict) or not isinstance(players, list):
        return hand
    terms: dict[str, Any] = {"chip": to_text(house.chip)} if house.chip else {}
    try:
        betting, variant = game.get("betting") or "no_limit", game.get("variant") or "holdem"
        row = first_fit(house.rake, to_units(game.get("big_blind")), len(players), betting, variant)
    except AmountError:
        return hand
    if row:
        cap = None if row.cap is None else to_text(row.cap)
        terms["rake"] = {"percent": to_text(row.percent), "cap": cap}
        terms["rake"] |= {"no_flop_no_drop": row.no_flop_no_drop, "rounding": row.rounding}
    return hand | {"game": terms | game}
