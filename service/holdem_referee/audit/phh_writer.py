"""A judged hand as one table of a PHH file."""

import datetime
from collections.abc import Iterator
from decimal import Decimal

import tomli_w

from holdem_referee.audit.hand_document import Document
from holdem_referee.audit.reconciling.assumptions import reconcile
from holdem_referee.audit.reconciling.attempt import Attempt
from holdem_referee.audit.reconciling.bounds import rake_taken
from holdem_referee.audit.reconciling.translation import Rules
from holdem_referee.cards.variants import variant_named
from holdem_referee.histories.formats.phh.hand import CODES, read
from holdem_referee.histories.records import Record, UnreadableHandError, UnsupportedHandError
from holdem_referee.money import to_text
from holdem_referee.rules.hand import BOARD_SIZES, ContradictionError, Game
from holdem_referee.rules.player import Player
from holdem_referee.rules.profiles import PROFILES, SITE_PROFILES
from holdem_referee.rules.ruling import COMPLETE, Ruling

_SPECIFIED = ("NT", "FT", "NS", "PO", "FO/8")
_UNKNOWN_STACK = Decimal("inf")
_ZONES = {
    **dict.fromkeys(("ET", "EST", "EDT"), "America/New_York"),
    **dict.fromkeys(("PT", "PST", "PDT"), "America/Los_Angeles"),
    **dict.fromkeys(("CET", "CEST"), "Europe/Paris"),
    "MSK": "Europe/Moscow",
}
_LETTERS = {"fold": "f", "check": "cc", "call": "cc", "bet": "cbr", "raise": "cbr"}


class CannotHoldError(ValueError):
    """PHH has no way to state the hand. The message says why."""


def write(ruling: Ruling, record: Record, *, ends_early: bool = False) -> str:
    """The table's body, without its `[n]` header."""
    if lacking := _what_phh_lacks(ruling, ends_early):
        raise CannotHoldError(f"PHH cannot state {lacking}")
    text = tomli_w.dumps(
        {**_stakes(ruling), "actions": [*_actions(ruling)], **_labels(ruling, record), **_result(ruling)}
    )
    _confirm(text, ruling)
    return text


def _what_phh_lacks(ruling: Ruling, ends_early: bool) -> str | None:
    game = ruling.hand.game
    lacks = {
        f"{game.betting.replace('_', '-')} {game.variant.full_title}": _code(game) is None,
        "a double board": game.double_board,
        "a board that is run more than once": len(ruling.boards) > 1,
        "chips that the house adds to the pot": game.house_chips > 0,
        "a dealer's error or a void hand": bool(ruling.decisions),
        "a choice of the floor's": any(action.floor for action in ruling.hand.actions),
        "a wager that was declared with no figure": any(action.declared for action in ruling.hand.actions),
        "a cap on the betting": game.cap is not None,
        "that a record stops short of its result": ruling.status == COMPLETE and ends_early,
    }
    return next((what for what, present in lacks.items() if present), None)


def _code(game: Game) -> str | None:
    played = game.betting, variant_named(game.variant.name, game.variant.hole_cards)
    return next((code for code in _SPECIFIED if CODES[code] == played), None)


def _money(ruling: Ruling, units: int) -> int | Decimal:
    """PokerKit splits a pot in whole chips only if the amounts are integers."""
    text = to_text(units)
    return Decimal(text) if "." in text + to_text(ruling.hand.chip.units) else int(text)


def _chips(ruling: Ruling, chips: int | None) -> int | Decimal:
    return _UNKNOWN_STACK if chips is None else _money(ruling, chips * ruling.hand.chip.units)


def _stakes(ruling: Ruling) -> Document:
    game, stacks = ruling.hand.game, {player.name: player.stack for player in ruling.hand.players}
    antes, blinds = _forced_bets(ruling)
    limit = game.betting == "fixed_limit"
    sizes = {"small_bet": game.small_bet, "big_bet": game.big_bet} if limit else {"min_bet": game.min_bet}
    return {
        "variant": _code(game),
        # Trimming would hand back an ante that only one player pays.
        "ante_trimming_status": len(set(antes)) == 1,
        "antes": [_chips(ruling, ante) for ante in antes],
        "blinds_or_straddles": [_chips(ruling, abs(blind)) * (-1 if blind < 0 else 1) for blind in blinds],
        **{name: _chips(ruling, size) for name, size in sizes.items()},
        "starting_stacks": [_chips(ruling, stacks[player.name]) for player in ruling.ring],
    }


def _forced_bets(ruling: Ruling) -> tuple[list[int], list[int]]:
    """What is due from each, whatever they can pay. A live post is negative. Heads-up the order is reversed."""
    game, seats = ruling.hand.game, [player.seat for player in ruling.ring]
    antes, blinds = dict.fromkeys(seats, game.ante), dict.fromkeys(seats, 0)
    for seat, size in ((ruling.positions.small_blind, game.small_blind), (ruling.positions.big_blind, game.big_blind)):
        if seat is not None and seat in blinds and not game.bomb_pot:
            blinds[seat] = size
    if game.big_blind_ante:
        antes[ruling.positions.big_blind] += game.big_blind_ante
    for post in ruling.posts:
        if post.type == "dead":
            antes[post.player.seat] += post.amount
        elif post.type == "straddle":
            blinds[post.player.seat] += post.amount
        elif post.type == "live":
            blinds[post.player.seat] -= post.amount
    order = seats[::-1] if len(seats) == 2 else seats
    return [antes[seat] for seat in order], [blinds[seat] for seat in order]


def _actions(ruling: Ruling) -> Iterator[str]:
    for player in ruling.ring:
        yield f"d dh p{player.place + 1} {''.join(player.cards)}"
    board, street = ruling.boards[0], 0
    for recorded, ruled in zip(ruling.hand.actions, ruling.actions, strict=False):
        if ruled.word not in _LETTERS:
            continue
        if ruled.street is not None and ruled.street > street:
            yield from _deal(board[: BOARD_SIZES[ruled.street]], street)
            street = ruled.street
        action = f"p{ruled.player.place + 1} {_LETTERS[ruled.word]}"
        total = ruled.amount if recorded.amount is None or recorded.word == "chips" else recorded.amount
        yield f"{action} {_chips(ruling, total)}" if action.endswith("cbr") else action
    for hand in ruling.showdown or ():
        yield from _show(hand.player, cards_to_come=len(board) > BOARD_SIZES[street])
    yield from _deal(board, street)


def _deal(board: list[str], street: int) -> Iterator[str]:
    """The cards of each street after this one."""
    for start, end in zip(BOARD_SIZES[street:], BOARD_SIZES[street + 1 :], strict=False):
        if cards := board[start:end]:
            yield f"d db {''.join(cards)}"


def _show(player: Player, *, cards_to_come: bool) -> Iterator[str]:
    """In an all-in, PHH has each hand turned up, or kept face down, before the rest of the board."""
    if player.mucked is not None and not cards_to_come:
        yield f"p{player.place + 1} sm"
    elif player.known or player.mucked is not None:
        yield f"p{player.place + 1} sm {''.join(player.cards)}"


def _labels(ruling: Ruling, record: Record) -> Document:
    labels: Document = {"players": [player.name for player in ruling.ring], "seats": [p.seat for p in ruling.ring]}
    for name, label in (("hand", record.id), ("table", record.table)):
        if label:
            labels[name] = int(label) if label.isascii() and label.isdigit() and len(label) < 19 else label
    try:
        start = datetime.datetime.fromisoformat(record.time or "")
    except ValueError:
        return labels
    zone = record.time_zone
    if start.tzinfo and datetime.MINYEAR < start.year < datetime.MAXYEAR:  # PHH has no field for an offset
        start, zone = start.astimezone(datetime.UTC), "UTC"
    labels.update(year=start.year, month=start.month, day=start.day)
    return labels | ({"time": start.time()} if ":" in str(record.time) else {}) | _zone(zone)


def _zone(written: str | None) -> Document:
    """PHH's `time_zone` is a name from the IANA database, where sites write an abbreviation."""
    if not written:
        return {}
    if "/" in written or written in ("UTC", "GMT"):
        return {"time_zone": written}
    return ({"time_zone": _ZONES[written]} if written in _ZONES else {}) | {"time_zone_abbreviation": written}


def _result(ruling: Ruling) -> Document:
    """The record's own figures and their sums, never the referee's, so that a wrong payout stays wrong."""
    claim, units = ruling.hand.claimed, ruling.hand.chip.units
    if claim is None or not (claim.won or claim.final_stacks or (claim.won is not None and ruling.betting_over)):
        return {}
    stacks: list[int | None] = []
    winnings = []
    for player in ruling.ring:
        number = ruling.players.index(player)
        behind, stack = None if player.behind is None else player.behind * units, claim.final_stacks.get(number)
        if claim.won is not None:
            winnings.append(claim.won.get(number, 0))
            stack = behind + winnings[-1] if stack is None and behind is not None else stack
        elif stack is not None and behind is not None and stack >= behind:
            winnings.append(stack - behind)
        stacks.append(stack)
    if not (ruling.betting_over or any(winnings) or claim.won is None):
        return {}
    result: Document = {"finishing_stacks": [_UNKNOWN_STACK if one is None else _money(ruling, one) for one in stacks]}
    # With winnings stated, missing chips are read as rake, so they are left out where the stacks say it all.
    if len(winnings) == len(stacks) and (None in stacks or rake_taken(ruling)):
        result["winnings"] = [_money(ruling, won) for won in winnings]
    return result


def _house_rules(ruling: Ruling) -> Rules:
    """Those that an audit of the PHH could be given too. A site's profile would be lost on the way."""
    profile, usual = ruling.hand.profile, PROFILES[ruling.hand.profile]
    settings = [
        (name, value) for name, value in ruling.hand.settings._asdict().items() if value != getattr(usual, name)
    ]
    return (("profile", "online" if profile in SITE_PROFILES else profile), *settings)


def _confirm(text: str, ruling: Ruling) -> None:
    """PHH has no amounts for calls, and no rake, so a fault can vanish on the way. The text is judged again."""
    record = Record(None, 0, 1)
    try:
        (attempt,) = reconcile([Attempt(read(text, record), record, _house_rules(ruling), None)])
        if attempt.error:
            raise attempt.error
        reread = attempt.ruling
    except (UnreadableHandError, UnsupportedHandError, ContradictionError) as error:
        raise CannotHoldError(f"PHH cannot state the hand so that it reads back: {error}") from None
    broken, broken_again = ({violation.rule for violation in each.violations} for each in (ruling, reread))
    if lost := broken - broken_again:
        raise CannotHoldError(f"PHH cannot state the breach of {min(lost)}")
    if gained := broken_again - broken:
        raise CannotHoldError(f"PHH cannot state what made the hand legal: it would break {min(gained)}")
    paid = bool(_result(ruling))
    if _settlement(ruling, paid=paid) != _settlement(reread, paid=paid):
        raise CannotHoldError("PHH cannot state how the pot was settled: the rake, the smallest chip or the payout")


def _settlement(ruling: Ruling, *, paid: bool) -> object:
    units = ruling.hand.chip.units
    gains = [((player.won if paid else 0) - player.staked - player.dead) * units for player in ruling.ring]
    return ruling.status, bool(ruling.discrepancies), gains
