"""From the core's `Ruling` to an adjudication.

It is built directly, since a schema's dump would cost more than the replay. A test holds it to the response schema.
"""

from collections.abc import Callable
from functools import lru_cache
from typing import Any, cast

from holdem_referee import money
from holdem_referee.cards import best_five
from holdem_referee.cards.notation import UNKNOWN
from holdem_referee.cards.variants import Variant
from holdem_referee.documents.adjudication import (
    Adjudication,
    DiscrepancyDict,
    IrregularityDict,
    LowDict,
    NextDict,
    NoteDict,
    Number,
    OptionsDict,
    PotDict,
    RuledActionDict,
    RuledPlayerDict,
    ShowdownDict,
    ShowdownHandDict,
    StreetDict,
    ViolationDict,
    WagerRangeDict,
)
from holdem_referee.documents.hand import RuledPositionsDict, RulesDict
from holdem_referee.rules.hand import STREETS, Positions
from holdem_referee.rules.knockouts import knockouts
from holdem_referee.rules.player import Player
from holdem_referee.rules.profiles import Settings
from holdem_referee.rules.ruling import COMPLETE, NOT_JUDGED, VOID, Handling, Next, Options, Pot, Ruling, ShowdownHand
from holdem_referee.rules.set_up.button import next_hand
from holdem_referee.rules.set_up.deal import street_cards
from holdem_referee.rules.set_up.seating import position_names
from holdem_referee.version import __version__

ToNumber = Callable[[int], Number]


def write_adjudication(ruling: Ruling, with_options: bool) -> Adjudication:
    hand, uncalled, following = ruling.hand, ruling.uncalled, next_hand(ruling)
    number = hand.chip.number
    return {
        "id": hand.id,
        "metadata": hand.metadata,
        "legal": not ruling.violations,
        "status": ruling.status,
        "winners": [player.name for player in ruling.ring if player.won],
        "violations": _violations(ruling, number) if ruling.violations else [],
        "irregularities": _irregularities(ruling) if ruling.decisions else [],
        "notes": _notes(ruling) if ruling.notes else [],
        "discrepancies": _discrepancies(ruling) if ruling.discrepancies else [],
        "next": _next(ruling.next, number) if ruling.next else None,
        "pot": number(ruling.pot),
        "current_bet": number(ruling.current_bet),
        "rake": number(sum([pot.rake for pot in ruling.pots])),
        "uncalled": {"player": uncalled[0].name, "amount": number(uncalled[1])} if uncalled else None,
        "pots": [_pot(pot, number) for pot in ruling.pots],
        "showdown": _showdown(ruling, ruling.showdown) if ruling.showdown else None,
        "players": _players(ruling, number),
        "positions": written_positions(ruling.positions),
        "posts": [
            {"player": post.player.name, "type": post.type, "amount": number(post.amount), "all_in": post.all_in}
            for post in ruling.posts
        ],
        "actions": _actions(ruling, number, with_options),
        "streets": _streets(ruling, number),
        "boards": [_unless_unknown(board) for board in ruling.boards],
        "eliminated": [
            {"player": one.player.name, "rank": one.rank, "by": [player.name for player in one.by]}
            for one in knockouts(ruling)
        ],
        "next_hand": written_positions(following) if following else None,
        "chip": number(1),
        "rules": _rules(hand.profile, hand.settings).copy(),
        "referee_version": __version__,
    }


def write_view(ruling: Ruling, public: Adjudication) -> Adjudication:
    """A player's view, from the spectator's. Their own cards change no award, so the two share most of their parts."""
    view = public.copy()
    view["players"] = players = public["players"].copy()
    for index, player in enumerate(ruling.players):
        if player.cards != players[index]["cards"]:
            players[index] = players[index].copy()
            players[index]["cards"] = list(player.cards)
    if ruling.showdown and (seen := public["showdown"]):
        hands = _showdown_as_seen(ruling, ruling.showdown, seen["hands"])
        view["showdown"], view["notes"] = {"order": seen["order"], "hands": hands}, _notes(ruling)
    return view


def _showdown_as_seen(
    ruling: Ruling, hands: list[ShowdownHand], public: list[ShowdownHandDict]
) -> list[ShowdownHandDict]:
    """Naming a hand's best five is the dearest part of a view, so only a hand that looks different is written again."""
    written = public.copy()
    for place, hand in enumerate(hands):
        seen = public[place]
        if (hand.player.cards, hand.shown, hand.may_muck) != (seen["cards"], seen["shown"], seen["may_muck"]):
            written[place :: len(hands)] = _showdown(ruling, [hand])["hands"]
    return written


def showdown_hand(
    variant: Variant, name: str, cards: list[str], strength: int | None, low: int, board: list[str]
) -> ShowdownHandDict:
    """A tabled hand on the first board."""
    five = None if strength is None else variant.best_five(strength, cards, board)
    return {
        "player": name,
        "board": 0,
        "cards": list(cards),
        "shown": True,
        "may_muck": False,
        "category": None if strength is None else best_five.category(strength),
        "best_five": five,
        "hole_cards_used": None if five is None else len([card for card in cards if card in five]),
        "description": None if strength is None or five is None else variant.description(strength, cards, five),
        "low": _low(variant, low, cards, board) if low else None,
    }


def _low(variant: Variant, low: int, cards: list[str], board: list[str]) -> LowDict:
    five = variant.low_five(low, cards, board)
    return {"best_five": five, "description": variant.low_description(low, cards, five)}


def _name(player: Player | None) -> str | None:
    return player.name if player else None


@lru_cache(maxsize=64)
def _rules(profile: str, settings: Settings) -> RulesDict:
    return cast(RulesDict, {"profile": profile, **settings._asdict()})


def written_positions(positions: Positions) -> RuledPositionsDict:
    button, small, big, dead = positions
    return {"button": button, "small_blind": small, "big_blind": big, "dead_small_blind_seat": dead}


def written_options(options: Options | None, number: ToNumber) -> OptionsDict | None:
    if options is None:
        return None
    call, maximum = options.call, options.maximum
    wager: WagerRangeDict = {"min": number(options.minimum), "max": None if maximum is None else number(maximum)}
    if options.must_wager:
        call = None
    return {
        "fold": call is not None,
        "check": call is None and not options.must_wager,
        "call": None if call is None else {"amount": number(call), "added": number(call - options.bet_in)},
        "bet": wager if options.wager == "bet" else None,
        "raise": wager if options.wager == "raise" else None,
    }


def _violations(ruling: Ruling, number: ToNumber) -> list[ViolationDict]:
    return [
        {
            "rule": violation.rule,
            "action": violation.action,
            "player": _name(violation.player),
            "effect": violation.effect,
            "message": violation.message,
            "remedy": violation.remedy,
            "options": written_options(violation.options, number),
            "choices": cast(Any, list(violation.choices)),
        }
        for violation in ruling.violations
    ]


def _irregularities(ruling: Ruling) -> list[IrregularityDict]:
    return [
        {
            "rule": one.rule,
            "kind": one.kind,
            "action": one.action,
            "player": _name(one.player),
            "street": None if one.street is None else STREETS[one.street],
            "cards": list(one.cards),
            "substantial_action": one.substantial_action,
            "outcome": one.outcome,
            "message": one.message,
            "remedy": one.remedy,
        }
        for one in ruling.decisions
    ]


def _notes(ruling: Ruling) -> list[NoteDict]:
    return [
        {"rule": note.rule, "action": note.action, "player": note.player.name, "message": note.message}
        for note in ruling.notes
    ]


def _discrepancies(ruling: Ruling) -> list[DiscrepancyDict]:
    return [
        {
            "field": one.field,
            "player": _name(one.player),
            "claimed": money.to_number(one.claimed),
            "actual": money.to_number(one.actual),
            "hint": one.hint,
        }
        for one in ruling.discrepancies
    ]


def _next(waiting: Next, number: ToNumber) -> NextDict:
    return {
        "waiting_for": waiting.waiting_for,
        "street": STREETS[waiting.street],
        "player": _name(waiting.player),
        "options": written_options(waiting.options, number),
        "own_turn": written_options(waiting.own_turn, number),
        "on_timeout": waiting.on_timeout,
    }


def _actions(ruling: Ruling, number: ToNumber, with_options: bool) -> list[RuledActionDict]:
    actions = []
    for index, action in enumerate(ruling.actions):
        written: RuledActionDict = {
            "index": index,
            "player": action.player.name or None,
            "street": None if action.street is None else STREETS[action.street],
            "verdict": action.verdict,
            "action": action.word,
            "amount": number(action.amount),
            "added": number(action.added),
            "all_in": not action.left,
            "stack": None if action.reserve is None else number(action.left + action.reserve),
            "pot": number(action.pot),
        }
        if action.verdict == NOT_JUDGED:
            written.update({"amount": None, "added": None, "all_in": None, "stack": None, "pot": None})
        if with_options and action.word not in ("show", "muck", "irregularity"):
            written["options"] = written_options(action.options, number)
        if action.handling:
            _add_handling(written, action.handling, number)
        actions.append(written)
    return actions


def _add_handling(written: RuledActionDict, handling: Handling, number: ToNumber) -> None:
    if handling.change is not None:
        written["change"] = number(handling.change)
    if handling.returned is not None:
        written["returned"] = number(handling.returned)
    if handling.held is not None:
        written["held"] = handling.held
    if handling.bound_after is not None:
        written["bound_after"] = handling.bound_after


def _streets(ruling: Ruling, number: ToNumber) -> list[StreetDict]:
    streets: list[StreetDict] = []
    for index, street in enumerate(ruling.streets):
        streets.append(
            {
                "street": STREETS[index],
                "cards": _unless_unknown(street_cards(ruling.boards[0], index)),
                "first_to_act": street.first_to_act.name if street.first_to_act else None,
                "pot": number(street.pot),
            }
        )
    return streets


def _unless_unknown(cards: list[str]) -> list[str]:
    return [] if cards.count(UNKNOWN) == len(cards) else cards


def _pot(pot: Pot, number: ToNumber) -> PotDict:
    return {
        "amount": number(pot.amount),
        "rake": number(pot.rake),
        "contributions": {player.name: number(chips) for player, chips in pot.contributions.items()},
        "eligible": [player.name for player in pot.eligible],
        "awards": [
            {"player": one.player.name, "amount": number(one.amount), "board": one.board, "side": one.side}
            for one in pot.awards
        ],
    }


def _showdown(ruling: Ruling, hands: list[ShowdownHand]) -> ShowdownDict:
    ranked, variant = [], ruling.hand.game.variant
    for index, board in enumerate(ruling.boards):
        for hand in hands:
            written = showdown_hand(
                variant, hand.player.name, hand.player.cards, hand.strengths[index], hand.lows[index], board
            )
            written["board"], written["shown"], written["may_muck"] = index, hand.shown, hand.may_muck
            ranked.append(written)
    return {"order": [hand.player.name for hand in hands], "hands": ranked}


def _players(ruling: Ruling, number: ToNumber) -> list[RuledPlayerDict]:
    ring, hand = ruling.ring, ruling.hand
    positions = position_names(ring, hand)
    paid = ruling.status in (COMPLETE, VOID)
    players: list[RuledPlayerDict] = []
    for player in ruling.players:
        behind, contributed = player.behind, player.staked + player.dead
        players.append(
            {
                "name": player.name,
                "seat": player.seat,
                "position": positions[player.place],
                "cards": list(player.cards),
                "status": _status(player),
                "bet": number(player.bet),
                "contributed": number(contributed),
                "stack": None if behind is None else number(behind),
                "won": number(player.won) if paid else None,
                "net": number(player.won - contributed) if paid else None,
                "final_stack": number(behind + player.won) if paid and behind is not None else None,
            }
        )
    return players


def _status(player: Player) -> str:
    if player.folded:
        return "folded"
    if player.mucked is not None:
        return "mucked"
    return "active" if player.stack else "all_in"
