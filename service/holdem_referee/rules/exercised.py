"""The rules that came into play in a hand: those that it kept and could have broken, or that decided something."""

from functools import cache
from typing import Final

from holdem_referee.cards import ranking
from holdem_referee.cards.notation import UNKNOWN
from holdem_referee.cards.variants import HIGH, LOW, Variant
from holdem_referee.rules.hand import PREFLOP, RakeSchedule
from holdem_referee.rules.ruling import COMPLETE, NOT_JUDGED, RuledAction, Ruling, ShowdownHand
from holdem_referee.rules.set_up.blinds import position_rule

_WHEELS: Final = (ranking.strength(["5c", "4c", "3c", "2c", "Ad"]), ranking.strength(["5c", "4c", "3c", "2c", "Ac"]))
_BY_POST: Final = {
    "straddle": {"straddle.allowed", "straddle.position", "straddle.amount", "straddle.action"},
    "live": {"blinds.missed"},
    "dead": {"blinds.missed"},
    "small_blind": {"blinds.amount"},
    "big_blind": {"blinds.amount"},
}
_BY_WORD: Final = {
    "fold": ("turn.order", "turn.folded"),
    "check": ("turn.order", "check.facing-bet"),
    "call": ("turn.order", "call.no-bet", "call.amount", "wager.stack", "wager.string"),
    "bet": ("turn.order", "bet.facing-bet", "wager.stack", "wager.string"),
    "raise": ("turn.order", "raise.no-bet", "wager.stack", "wager.string"),
    "show": ("showdown.early", "showdown.cards-match"),
}
_BY_WAGER: Final[dict[str, dict[str, tuple[str, ...]]]] = {
    "no_limit": {"bet": ("limit.none", "bet.minimum"), "raise": ("limit.none", "raise.minimum")},
    "pot_limit": {"bet": ("limit.pot", "bet.minimum"), "raise": ("limit.pot", "raise.minimum")},
    "fixed_limit": {"bet": ("limit.fixed",), "raise": ("limit.fixed",)},
}


def exercised(ruling: Ruling) -> set[str]:
    judged = ruling.actions
    if ruling.violations:
        judged = [action for action in judged if action.verdict != NOT_JUDGED]
    words = frozenset([action.word for action in judged])
    rules = set(_by_words(words, ruling.hand.game.betting))
    rules |= ruling.rules_applied_silently
    for violation in ruling.violations:
        rules.add(violation.rule)
    for note in ruling.notes:
        rules.add(note.rule)
    for decision in ruling.decisions:
        rules.add(decision.rule)
    _set_up(ruling, rules)
    _betting(ruling, judged, words, rules)
    if ruling.status == COMPLETE:
        _payout(ruling, rules)
    return rules


def _set_up(ruling: Ruling, rules: set[str]) -> None:
    hand, game = ruling.hand, ruling.hand.game
    rules.add("table.players")
    short = True
    for post in ruling.posts:
        if post.type != "ante":
            rules |= _BY_POST[post.type]
        if post.type == "big_blind" and post.amount >= game.big_blind:
            short = False
    if not game.bomb_pot:
        rules.add(position_rule(game, len(ruling.ring)))
        if short:
            rules.add("blinds.short")
    if hand.dead_small_blind and not game.button_blind:
        rules.add("blinds.dead-small")
    if game.ante:
        rules.add("ante.each")
    if game.big_blind_ante:
        rules.add("ante.big-blind")
    if hand.previous:
        rules.add("button.moves")
    for player in ruling.ring:
        if UNKNOWN not in player.cards:
            rules.add("deal.hole-cards")
            rules.add("deck.unique")
            break
    if ruling.boards[0] and hand.boards[0]:
        rules.add("deal.board")
        rules.add("deck.unique")
    if hand.deck:
        rules.update(("deal.order", "deal.burn") if ruling.boards[0] else ("deal.order",))
    if game.variant.short_deck and "deck.unique" in rules:
        rules.add("deck.short")
    if len(ruling.boards) > 1 and not game.double_board:
        rules.update(("run-twice.allowed", "run-twice.shared"))


def _betting(ruling: Ruling, judged: list[RuledAction], words: frozenset[str], rules: set[str]) -> None:
    game, settings = ruling.hand.game, ruling.hand.settings
    if ruling.betting_over:
        rules.add("hand.over")
    if len(ruling.streets) > 1:
        rules.add("round.street")
        for action in judged:
            if action.word == "check" and action.street == PREFLOP:
                rules.add("turn.option")
    if ruling.showdown and 0 in [hand.player.stack for hand in ruling.showdown]:
        rules.add("turn.all-in")
        if settings.all_in_hands_shown:
            rules.add("showdown.all-in-shown")
    elif ruling.showdown and settings.showdown_order and words & {"show", "muck"}:
        rules.add("showdown.order")
    if "show" in words and any(action.shown_to is not None for action in ruling.hand.actions):
        rules.add("showdown.show-all")
    if game.betting == "fixed_limit":
        raises = [action.street for action in judged if action.word == "raise"]
        if any(raises.count(street) >= settings.max_raises for street in raises):
            rules.add("limit.cap")
        if "raise.reopen" in ruling.rules_applied_silently:
            rules.add("limit.half-bet")


@cache
def _by_words(words: frozenset[str], betting: str) -> frozenset[str]:
    return frozenset(rule for word in words for rule in _BY_WORD.get(word, ()) + _BY_WAGER[betting].get(word, ()))


def _payout(ruling: Ruling, rules: set[str]) -> None:
    if ruling.uncalled:
        rules.add("pot.uncalled")
    if len(ruling.pots) > 1:
        rules.update(("pot.side", "pot.eligibility"))
    # A rake that is only stated has met no schedule.
    if isinstance(ruling.hand.game.rake, RakeSchedule):
        rules.add("pot.rake")
    if ruling.showdown is None:
        rules.add("pot.uncontested")
        return
    for hand in ruling.showdown:
        if hand.player.mucked is not None:
            rules.add("showdown.muck")
    game = ruling.hand.game
    if len(ruling.boards) > 1:
        rules.add("board.double" if game.double_board else "run-twice.split")
    for number, board in enumerate(ruling.boards):
        for pot in ruling.pots:
            for side in (HIGH, LOW) if len(pot.awards) > 1 else ():
                shares = [award.amount for award in pot.awards if award.board == number and award.side == side]
                if len(shares) > 1:
                    rules.update(("pot.split", "hand.suits"))
                if len(set(shares)) > 1:
                    rules.add("pot.odd-chip")
        _ranking(game.variant, ruling.showdown, number, board, rules)


def _ranking(variant: Variant, hands: list[ShowdownHand], number: int, board: list[str], rules: set[str]) -> None:
    shown = [strength for hand in hands if hand.shown and (strength := hand.strengths[number])]
    if len(shown) < 2:
        return
    shown.sort()
    best, second = shown[-1], shown[-2]
    rules.add("hand.short-deck" if variant.short_deck else "hand.ranking")
    rules.add("hand.omaha" if variant.two_must_play else "hand.best-five")
    if variant.has_low:
        rules.update(("hand.low", "pot.hi-lo"))
    if best != second and ranking.unpack(best)[0] == ranking.unpack(second)[0]:
        rules.add("hand.kicker")
    if _WHEELS[0] in shown or _WHEELS[1] in shown:
        rules.add("hand.wheel")
    if best == second and not variant.two_must_play and best == variant.strength([], board):
        rules.add("hand.board")
