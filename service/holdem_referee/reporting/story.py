"""Tells a ruling in table language, with each offending action marked."""

from collections.abc import Iterator
from typing import Literal, NamedTuple

from holdem_referee.cards.notation import UNKNOWN
from holdem_referee.cards.variants import HOLDEM, LOW
from holdem_referee.documents.writing import showdown_hand, written_options
from holdem_referee.money import Chip, to_text
from holdem_referee.reporting.deeds import all_in, tell_action
from holdem_referee.reporting.safe import printable
from holdem_referee.reporting.words import choices, counted, listed
from holdem_referee.rules.hand import STREETS
from holdem_referee.rules.ruling import (
    COMPLETE,
    NOT_JUDGED,
    STANDS,
    STOPPED,
    VOID,
    Award,
    Discrepancy,
    Next,
    Options,
    Pot,
    RuledAction,
    Ruling,
    ShowdownHand,
    Violation,
)
from holdem_referee.rules.set_up.deal import street_cards
from holdem_referee.rules.set_up.seating import position_names

Kind = Literal["heading", "plain", "offence", "violation", "advice", "note", "not_judged", "discrepancy"]

_POSTS = {
    "small_blind": "posts the small blind of",
    "big_blind": "posts the big blind of",
    "ante": "antes",
    "straddle": "straddles",
    "live": "posts a live blind of",
    "dead": "posts a dead blind of",
}
_CLAIMS = {
    "won": "{} won",
    "final_stacks": "{} ended with",
    "rake": "the rake was",
    "total_pot": "the pot was",
    "pots": "one of the pots was",
}
_MARGINS = {"offence": ">>", "discrepancy": ">>"}
_COLOURS = {"heading": "1", "offence": "1;31", "discrepancy": "1;31", "violation": "31", "not_judged": "2"}


class Line(NamedTuple):
    """One line of a story. `text` is raw: escape it for wherever it goes. `action` is an index into `actions`."""

    kind: Kind
    text: str
    action: int | None = None


def tell(ruling: Ruling) -> list[Line]:
    """The hand from the seating to the payout."""
    return [*_table(ruling), *_play(ruling), *_showdown(ruling), *_result(ruling)]


def story_text(ruling: Ruling, *, colour: bool = False) -> str:
    """The story as lines that are safe in a terminal, with `>>` beside what is wrong."""
    return "".join(f"{_text_line(line, colour)}\n" for line in tell(ruling))


def verdict(ruling: Ruling) -> str:
    """The ruling in one line, such as "Illegal: 1 violation (raise.minimum). The hand is complete."."""
    rules = [violation.rule for violation in ruling.violations]
    text = f"Illegal: {counted(len(rules), 'violation')} ({', '.join(dict.fromkeys(rules))})" if rules else "Legal"
    if ruling.discrepancies:
        text += ", and the claimed result is wrong" if rules else ", but the claimed result is wrong"
    return f"{text}. The hand is {ruling.status.replace('_', ' ')}."


def tell_discrepancy(discrepancy: Discrepancy) -> str:
    """A claimed figure beside the right one."""
    claim = _CLAIMS[discrepancy.field].format(discrepancy.player.name if discrepancy.player else "the players")
    text = f"The record says {claim} {to_text(discrepancy.claimed)}; by the rules it is {to_text(discrepancy.actual)}."
    return f"{text} {discrepancy.hint}" if discrepancy.hint else text


def tell_next(waiting: Next, chip: Chip) -> str:
    """What a hand in progress is waiting for."""
    name = waiting.player and waiting.player.name
    if waiting.waiting_for == "action" and waiting.options:
        return f"{name} is to act, and may {_choices(waiting.options, chip)}."
    if waiting.waiting_for == "board":
        return f"The {STREETS[waiting.street]} is still to be dealt."
    if waiting.waiting_for == "runs":
        return "The players are to say how many times the board is run."
    if waiting.waiting_for == "show":
        return f"{name} is to show or muck."
    return f"The showdown needs {name}'s hole cards." if name else "The showdown needs the hole cards."


def _choices(options: Options, chip: Chip) -> str:
    return choices(written_options(options, chip.number))


def _text_line(line: Line, colour: bool) -> str:
    text = printable(line.text)
    if line.kind in ("violation", "advice", "note"):
        text = f"         {text}"
    elif line.kind != "heading":
        text = f"{_MARGINS.get(line.kind, ''):2}{'' if line.action is None else line.action:>3}  {text}"
    return f"\x1b[{_COLOURS[line.kind]}m{text}\x1b[0m" if colour and line.kind in _COLOURS else text


def _known(cards: list[str]) -> str:
    return f" [{' '.join(cards)}]" if any(card != UNKNOWN for card in cards) else ""


def _table(ruling: Ruling) -> Iterator[Line]:
    hand, text = ruling.hand, ruling.hand.chip.text
    yield Line("heading", f"Table (button on seat {ruling.positions.button})")
    if hand.game.variant != HOLDEM or hand.game.double_board:
        boards = ", with a double board" if hand.game.double_board else ""
        yield Line("plain", f"The game is {hand.game.variant.full_title}{boards}")
    positions = position_names(ruling.ring, hand)
    for entrant, player in sorted(zip(hand.players, ruling.players, strict=True), key=lambda pair: pair[0].seat):
        stack = "an unknown stack" if entrant.stack is None else text(entrant.stack)
        seat = f"Seat {player.seat}: {player.name} ({positions[player.place]})"
        yield Line("plain", f"{seat} has {stack}{_known(player.cards)}")
    if hand.game.house_chips:
        yield Line("plain", f"The house adds {text(hand.game.house_chips)} to the pot")
    for post in ruling.posts:
        posts = (
            "posts the button blind of" if hand.game.button_blind and post.type == "big_blind" else _POSTS[post.type]
        )
        yield Line("plain", f"{post.player.name} {posts} {text(post.amount)}{all_in(post.all_in)}")
    for violation in ruling.violations:
        if violation.action is None:
            yield Line("offence", "The set-up breaks a rule")
            yield from _violation(violation, hand.chip)


def _play(ruling: Ruling) -> Iterator[Line]:
    told = 0
    for index, action in enumerate(ruling.actions):
        while action.verdict != NOT_JUDGED and action.street is not None and told <= action.street:
            yield _street(ruling, told)
            told += 1
        yield from _action(ruling, index, action)
    undealt = ruling.next.street if ruling.next and ruling.next.waiting_for in ("board", "runs") else None
    yield from (_street(ruling, street) for street in range(told, len(ruling.streets)) if street != undealt)


def _street(ruling: Ruling, street: int) -> Line:
    boards = ruling.boards if ruling.hand.game.double_board else ruling.boards[:1]
    cards = "".join(_known(street_cards(board, street)) for board in boards)
    return Line("heading", STREETS[street].capitalize() + cards)


def _action(ruling: Ruling, index: int, action: RuledAction) -> Iterator[Line]:
    violations = [violation for violation in ruling.violations if violation.action == index]
    text = tell_action(ruling, index, violations[-1].effect if violations else STANDS)
    if violations:
        yield Line("offence", text, index)
    elif action.verdict == NOT_JUDGED:
        yield Line("not_judged", f"{text} (not judged)", index)
    else:
        yield Line("plain", text, index)
    for violation in violations:
        yield from _violation(violation, ruling.hand.chip)
    yield from _decisions(ruling, index)
    yield from _notes(ruling, index)


def _decisions(ruling: Ruling, index: int | None) -> Iterator[Line]:
    for decision in ruling.decisions:
        if decision.action == index:
            yield Line("note", f"{decision.rule}: {decision.message}")
            yield Line("advice", f"Remedy: {decision.remedy}")


def _violation(violation: Violation, chip: Chip) -> Iterator[Line]:
    yield Line("violation", f"{violation.rule}: {violation.message}")
    if violation.options and violation.player:
        yield Line("advice", f"In turn, {violation.player.name} could {_choices(violation.options, chip)}.")
    if violation.remedy:
        yield Line("advice", f"Remedy: {violation.remedy}")
    if violation.choices:
        yield Line("advice", f"The floor's choices: {listed(list(violation.choices), 'or')}.")


def _notes(ruling: Ruling, index: int | None) -> Iterator[Line]:
    return (Line("note", f"Note, {note.rule}: {note.message}") for note in ruling.notes if note.action == index)


def _board(ruling: Ruling, board: int) -> str:
    return f" on board {board + 1}" if len(ruling.boards) > 1 else ""


def _showdown(ruling: Ruling) -> Iterator[Line]:
    if not ruling.showdown:
        return
    yield Line("heading", "Showdown")
    if len(ruling.boards) > 1:
        yield from (Line("plain", f"Board {number}{_known(cards)}") for number, cards in enumerate(ruling.boards, 1))
    for number in range(len(ruling.boards)):
        for hand in ruling.showdown:
            player = hand.player
            holding = _holding(ruling, hand, number) + ("" if player.mucked is None else ", mucked")
            yield Line("plain", f"{player.name}{_known(player.cards)}{_board(ruling, number)}: {holding}")


def _holding(ruling: Ruling, hand: ShowdownHand, board: int) -> str:
    variant, cards = ruling.hand.game.variant, hand.player.cards
    told = showdown_hand(variant, "", cards, hand.strengths[board], hand.lows[board], ruling.boards[board])
    if told["best_five"] is None:
        return "not known"
    high, low = f"{told['description']}{_known(told['best_five'])}", told["low"]
    if low:
        return f"{high}; {low['description']}{_known(low['best_five'])}"
    return f"{high}; no low" if variant.has_low else high


def _result(ruling: Ruling) -> Iterator[Line]:
    text = ruling.hand.chip.text
    yield Line("heading", "Result" if ruling.status in (COMPLETE, VOID) else "So far")
    yield from _decisions(ruling, None)
    if ruling.uncalled:
        yield Line("plain", f"{text(ruling.uncalled[1])} uncalled goes back to {ruling.uncalled[0].name}")
    for number, pot in enumerate(ruling.pots):
        yield Line("plain", _pot(ruling, number, pot))
    nets = {player.name: player.won - player.staked - player.dead for player in ruling.players}
    if ruling.status == COMPLETE and any(nets.values()):
        gains = (f"{name} {'+' if net > 0 else '-'}{text(abs(net))}" for name, net in nets.items() if net)
        yield Line("plain", f"Net: {', '.join(gains)}")
    yield from _notes(ruling, None)
    if ruling.current_bet:
        yield Line("plain", f"{text(ruling.pot)} is in play, and the bet is {text(ruling.current_bet)}")
    if ruling.next:
        yield Line("plain", tell_next(ruling.next, ruling.hand.chip))
    if ruling.status == VOID:
        yield Line("plain", "The hand is void, and every player has their chips back.")
    if ruling.status == STOPPED:
        yield Line("plain", "The hand cannot be judged further, and nothing is paid.")
    for discrepancy in ruling.discrepancies:
        yield Line("discrepancy", tell_discrepancy(discrepancy))


def _side(pot: Pot, won: Award) -> str:
    halved = any(other.side == LOW and other.board == won.board for other in pot.awards)
    return f" for {won.side}" if halved else ""


def _pot(ruling: Ruling, number: int, pot: Pot) -> str:
    text = ruling.hand.chip.text
    name = f"Side pot {number}" if number else "Main pot" if len(ruling.pots) > 1 else "Pot"
    rake = f", less {text(pot.rake)} rake" if pot.rake else ""
    awards = [
        f"{won.player.name} wins {text(won.amount)}{_side(pot, won)}{_board(ruling, won.board)}" for won in pot.awards
    ]
    fate = listed(awards) or f"open to {listed([player.name for player in pot.eligible])}"
    return f"{name} of {text(pot.amount)}{rake}: {fate}"
