"""The rules that an answer turns on.

A general rule, such as the order of turns, counts only where no particular one does. That is safe because a hand is
shrunk before it is judged: if the general rule is at fault, the particular one is shrunk away.
"""

from collections.abc import Iterable, Mapping
from typing import NamedTuple

from holdem_referee.conformance.comparison import Aspect, Comparison, agrees, call_in, wager_in
from holdem_referee.conformance.generator.deals import is_plain
from holdem_referee.conformance.judging.showdowns import card_rules
from holdem_referee.conformance.protocol import Json
from holdem_referee.conformance.question import Question
from holdem_referee.conformance.referee import FLOP, PREFLOP, Player, exercised, position_rule, someone_all_in
from holdem_referee.conformance.spots import Spot

_SET_UP = {"blinds.short", "blinds.dead-small", "blinds.missed", "ante.each", "ante.big-blind", "straddle.action"}


class RulesInPlay(NamedTuple):
    rules: frozenset[str]  # what the answer turns on
    background: frozenset[str]  # a fault in one of these could also be the cause

    @classmethod
    def of(
        cls, particular: Iterable[str], general: Iterable[str] = (), background: Iterable[str] = ()
    ) -> "RulesInPlay":
        rules = frozenset(particular) or frozenset(general)
        return cls(rules, frozenset([*general, *background]) - rules)

    @property
    def all(self) -> frozenset[str]:
        return self.rules | self.background


def extras(position: Question) -> set[str]:
    """Whatever sets the hand apart from two whole blinds and plain play."""
    ruling = position.ruling
    short = any(post.type == "small_blind" and post.all_in for post in ruling.posts)
    return (_SET_UP | {"blinds.button", "fold.no-bet"}) & exercised(ruling) | _held({"blinds.amount": short})


def blinds(position: Question) -> set[str]:
    """The rules of the blinds that are behind every answer."""
    game, all_in = position.ruling.hand.game, position.actions and any(post.all_in for post in position.ruling.posts)
    return {_seating(position)} | _held(
        {"blinds.amount": 2 * game.small_blind != game.big_blind, "turn.all-in": all_in}
    )


def of_turn(position: Question, aspect: Aspect, theirs: Json | None = None) -> RulesInPlay:
    """`theirs` is the engine's `next`, if that is what differs."""
    spot, options = position.spot, (theirs or {}).get("options") or {}
    stated = (wager_in(options) or {}).get("max") if aspect == Aspect.MAX else (call_in(options) or {}).get("amount")
    if aspect == Aspect.TURN or spot is None:
        return _player_to_act(position, theirs)
    # An engine that leaves out the option may have come to the same player on the flop.
    others, option = extras(position), _held({"turn.option": spot.has_option})
    # A call for less may have lowered the engine's bet.
    less = any(not one.stack and 0 < one.bet < spot.bet for one in position.table.ring) and position.actions
    background = option | blinds(position) | _held({"call.amount": less})
    if aspect in (Aspect.PRICE, Aspect.MAX) and spot.all_in < (stated or 0) and spot.all_in <= spot.full[1]:
        found = RulesInPlay.of([], ["wager.stack"])
    elif aspect in (Aspect.CHECK, Aspect.PRICE):
        found = _price(position, spot, aspect)
    elif aspect == Aspect.MAX and position.betting == "pot_limit":
        # Which posts count towards the pot is that rule's own business.
        return RulesInPlay.of(["limit.pot"], [], others | background)
    elif aspect == Aspect.MAX and position.betting == "no_limit":
        found = RulesInPlay.of([], ["limit.none"])
    else:
        found = _wager(position, spot, aspect)
    return RulesInPlay.of(others and others | option, found.rules, found.background | background)


def of_mistake(position: Question, told_by: tuple[Aspect, ...], broken: str) -> RulesInPlay:
    """An illegal action was taken, which breaks the rule `broken`."""
    found = of_turn(position, told_by[0] if told_by else Aspect.TURN)
    return found if broken in found.all and told_by else RulesInPlay.of([broken], [], found.all)


def of_payout(
    position: Question, aspect: Aspect, answer: Json, comparison: Comparison, by_cards: bool | None
) -> RulesInPlay:
    """With plain cards, one pot and one winner, a payout turns on no rule that can be named."""
    ruling, seating = position.ruling, blinds(position)
    if aspect == Aspect.ORDER:
        return RulesInPlay.of(["showdown.order"], [], [*seating, *extras(position)])
    if aspect == Aspect.ELIGIBLE:
        return RulesInPlay.of(extras(position), ["pot.eligibility"], seating)
    rules = extras(position) | _held({"pot.rake": ruling.hand.game.rake, "pot.uncalled": ruling.uncalled})
    if aspect == Aspect.POTS:
        return RulesInPlay.of(rules, ["pot.side"], seating)
    theirs, ours = answer.get("final_stacks") or {}, position.expected["final_stacks"]
    errors = {one: theirs[one.name] - ours[one.name] for one in ruling.ring if theirs.get(one.name) is not None}
    folded_is_paid = any(player.folded and error > 0 for player, error in errors.items())
    if not ruling.showdown:
        return RulesInPlay.of(rules - _held({"pot.uncalled": folded_is_paid}), ["pot.uncontested"], seating | rules)
    ties = position.ties
    # Engines layer a pot in different ways, and each layer may leave its own odd chips.
    slack = max(sum(len(awards) - 1 for awards in ties), len({player.staked for player in ruling.ring}))
    leeway = {award.player: min(slack, award.player.won - 1) for awards in ties for award in awards}
    odd_chips = errors and all(abs(error) <= leeway.get(player, 0) for player, error in errors.items())
    by_seat = by_cards is False and not any(error for player, error in errors.items() if player not in leeway)
    terms = {
        "pot.side": ruling.pots[1:] and not agrees(comparison, Aspect.POTS),
        "pot.eligibility": ruling.pots[1:] or folded_is_paid,
        "pot.split": ties and not odd_chips,
        "pot.odd-chip": odd_chips if errors else "pot.odd-chip" in exercised(ruling),
        "hand.suits": by_cards and not odd_chips and is_plain(ruling.boards[0]),
        "board.double" if ruling.hand.game.double_board else "run-twice.split": ruling.boards[1:],
    }
    cards, background = card_rules(ruling)
    # Then the cards are not the cause, unless they divide the pot: a part of a small one may be just a few chips.
    if (odd_chips or by_seat) and not ruling.boards[1:] and "hand.low" not in cards:
        doubtful = ruling.hand.game.variant.has_low or any(abs(error) > 2 for error in errors.values())
        cards, background = set(), {"pot.split", *background} if doubtful else set()
    if abs(sum(errors.values())) > slack:  # a misread low moves chips, and loses none
        cards, background = cards - {"hand.low"}, background - {"hand.low"}
    divided = any(pot.awards[1:] for pot in ruling.pots)
    background |= _held({"pot.odd-chip": divided and all(abs(error) <= slack for error in errors.values())})
    return RulesInPlay.of(rules | _held(terms) | cards, [], seating | background)


def of_crash(position: Question) -> RulesInPlay:
    """With no answer to go by, it is whatever the engine had to work out last."""
    found = of_turn(position, Aspect.TURN) if position.spot else of_payout(position, Aspect.STACKS, {}, {}, None)
    terms = {
        "limit.fixed": position.betting == "fixed_limit",
        "limit.pot": position.betting == "pot_limit",
        "pot.rake": position.ruling.hand.game.rake,
    }
    return RulesInPlay.of(found.rules - {"turn.order"} | _held(terms), found.rules, found.background)


def _held(terms: Mapping[str, object]) -> set[str]:
    return {rule for rule, holds in terms.items() if holds}


def _seating(position: Question) -> str:
    return position_rule(position.table.game, len(position.ruling.ring))


def _out_of_play(players: Iterable[Player]) -> set[str]:
    return {"turn.folded" if one.folded else "turn.all-in" for one in players if one.folded or not one.stack}


def _player_to_act(position: Question, theirs: Json | None) -> RulesInPlay:
    spot, table, others = position.spot, position.table, extras(position)
    named = [player for player in table.ring if theirs and player.name == theirs.get("player")]
    # The name says what went wrong, whatever else the hand has in it.
    if out := _out_of_play(named):
        return RulesInPlay.of(others & {"fold.no-bet"}, out, others | blinds(position))
    background = [*blinds(position), *_out_of_play(table.ring if theirs is None else ())]
    if spot is None:
        return RulesInPlay.of(others, ["hand.over"], background)
    # The engine's first call shows whether it took another blind from this player than the one that was due.
    added = (call_in((theirs or {}).get("options") or {}) or {}).get("added")
    whole_call = named and added not in (None, named[0].stack) and not position.actions and not others
    if whole_call and named[0].bet + (added or 0) != table.game.big_blind:
        return RulesInPlay.of([_seating(position)])
    ended = theirs is not None and not named
    terms = {
        "turn.option": spot.has_option,
        "blinds.heads-up": spot.opens and _seating(position) == "blinds.heads-up",
        "raise.reopen": spot.acted and any(one.bet == spot.bet and not one.stack for one in table.ring),
        "hand.over": ended and len(table.with_chips) == 1,
        "round.street": spot.opens and (spot.street > FLOP if theirs is None else ended and spot.street > PREFLOP),
    }
    # A call for less that lowers the price ends a round too soon.
    background += _held({"call.amount": someone_all_in(table)})
    return RulesInPlay.of(others | _held(terms), ["turn.order"], background)


def _price(position: Question, spot: Spot, aspect: Aspect) -> RulesInPlay:
    if aspect == Aspect.CHECK:
        return RulesInPlay.of(["check.facing-bet"])
    blind = spot.street == PREFLOP and not spot.acted
    # The last round's bets may not have been cleared.
    terms = {
        "blinds.heads-up": blind and _seating(position) == "blinds.heads-up",
        "round.street": spot.opens and not blind,
    }
    return RulesInPlay.of(
        _held(terms), ["call.amount"], _held({"turn.order": spot.acted, "blinds.amount": blind and spot.bet_in})
    )


def _wager(position: Question, spot: Spot, aspect: Aspect) -> RulesInPlay:
    """Whether a wager is open, or its smallest size."""
    fixed, hand = position.betting == "fixed_limit", position.ruling.hand
    size = "limit.fixed" if fixed else "raise.minimum" if spot.bet else "bet.minimum"
    half_bet = _held({"limit.half-bet": fixed and spot.short_all_ins})
    if aspect != Aspect.WAGER:
        only_short = not fixed and spot.street > PREFLOP and spot.wagers == spot.short_all_ins
        return RulesInPlay.of(half_bet, [size], _held({"bet.minimum": only_short}))
    if not spot.wager and (spot.all_in <= spot.bet or not spot.barred):
        return RulesInPlay.of(["wager.stack"])
    if spot.barred:
        # An engine with a smaller idea of a full raise would take this all-in for one.
        could_be_full = half_bet or (not fixed and spot.bet - (spot.faced or 0) >= hand.game.big_blind)
        return RulesInPlay.of(half_bet, [spot.barred], _held({size: could_be_full}))
    raises = spot.wagers - (spot.street > PREFLOP)
    cap = _held({"limit.cap" if fixed else "limit.none": raises >= (hand.settings.max_raises - 1 if fixed else 3)})
    near_a_cap = cap if spot.all_in >= spot.full[0] else set()
    terms = {
        "raise.reopen": spot.short_all_ins or (spot.acted and not near_a_cap),
        "turn.option": spot.has_option,
    }
    return RulesInPlay.of(half_bet | near_a_cap | _held(terms), [size], cap)
