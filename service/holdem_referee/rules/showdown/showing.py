"""Recorded shows and mucks."""

from holdem_referee.cards.notation import UNKNOWN, merge
from holdem_referee.rules.hand import RIVER, Action
from holdem_referee.rules.player import Player
from holdem_referee.rules.ruling import CORRECTED, STANDS, VOID
from holdem_referee.rules.showdown.contest import clockwise_order, must_table, someone_all_in
from holdem_referee.rules.table import Show, Table
from holdem_referee.rules.wording import TABLE_IT, UNIDENTIFIED, card_counts


def show(table: Table, player: Player, action: Action) -> None:
    shown = [card for card in action.cards or player.cards if card != UNKNOWN]
    cards = player.cards if shown == player.cards else merge(player.cards, shown)
    others = len(table.players) - 1
    audience = others if action.shown_to is None else len(set(action.shown_to) - {action.player})
    private = audience < others and not table.settings.show_one_show_all
    public_from = _due_to_all(table, action) if audience < others else table.street

    if not table.betting_over:
        withheld = public_from > table.street and not private
        until = "the betting" if public_from > RIVER else "this round"
        table.breach("showdown.early/withheld" if withheld else "showdown.early", STANDS, player, until=until)
    elif cards is None and table.hand.remedy and _has_extra_cards(table, player, shown):
        table.breach("deal.hole-cards", STANDS, player, **card_counts(len(shown), len(player.cards)))
        cards = shown
    elif cards is None:
        table.breach("showdown.cards-match", STANDS, player, shown=" ".join(shown), held=" ".join(player.cards))
    elif audience < others and not private:
        table.breach("showdown.show-all", CORRECTED, player, count=str(audience), others=str(others))
    elif not private:
        _check_order(table, player)

    if cards is None:
        table.payable = False
    else:
        player.cards = cards
    table.shows.append(Show(player, shown, action.shown_to or [], None if private else public_from))
    if not private:
        player.exposed = tuple(dict.fromkeys((*player.exposed, *shown)))
        player.tabled = len(player.exposed) >= table.game.variant.hole_cards
        player.showed = player.showed or table.betting_over
        if player.mucked is not None and player.tabled and _only_said_fold(table, player.mucked):
            player.mucked = None
            table.note("showdown.declaration/tabled", table.index, player)


def _has_extra_cards(table: Table, player: Player, shown: list[str]) -> bool:
    """A hand that was thought sound is tabled with a card too many, which makes it dead."""
    held = set(player.cards) - {UNKNOWN}
    return len(player.cards) == table.game.variant.hole_cards < len(shown) and held <= set(shown)


def _due_to_all(table: Table, action: Action) -> int:
    """The street on which the rest may see what some were shown: as soon as one of those could bet on it."""
    saw = [table.players[index] for index in action.shown_to or () if index != action.player]
    can_bet = [player for player in saw if player in table.with_chips]
    if not can_bet:
        return RIVER + 1
    may_reopen = any((options := table.options(other)) and options.wager for other in table.with_chips)
    return table.street if may_reopen or any(map(table.turns.has_turn, can_bet)) else table.street + 1


def say_fold(table: Table, player: Player) -> str:
    """Where the word does not bind at the showdown, it gives the hand up only until it is tabled."""
    if player.tabled or must_table(table):
        table.note("showdown.declaration", table.index, player)
        return "fold"
    if player.mucked is None:
        player.mucked = table.index
    return "muck"


def _only_said_fold(table: Table, index: int) -> bool:
    return not table.settings.showdown_fold_binds and table.hand.actions[index].word == "fold"


def muck(table: Table, player: Player) -> None:
    """A muck once the betting is over."""
    if player.folded or player.tabled or player.mucked is not None:
        return
    if must_table(table):
        fate = (TABLE_IT if player.known else UNIDENTIFIED).format(name=player.name)
        table.breach("showdown.all-in-shown", VOID if player.known else STANDS, player, fate=fate)
        if player.known:
            return
    else:
        _check_order(table, player)
    player.mucked = table.index


def _check_order(table: Table, player: Player) -> None:
    if not table.settings.showdown_order or _has_gone(player) or someone_all_in(table):
        return
    due = next(other for other in clockwise_order(table) if not _has_gone(other))
    if due is not player and all(violation.rule != "showdown.order" for violation in table.violations):
        table.breach("showdown.order", STANDS, player, due=due.name)


def _has_gone(player: Player) -> bool:
    return player.folded or player.showed or player.tabled or player.mucked is not None
