"""An audited hand as a hand document, for those who ask for one. It gets the ruling that the audit gave."""

from decimal import Decimal

from holdem_referee.audit.remarks import Remarks
from holdem_referee.cards.variants import HOLDEM
from holdem_referee.histories.records import Record
from holdem_referee.money import ONE, to_text
from holdem_referee.rules.hand import NOBODY, STREETS, Action, Claim, Entrant, Hand, Irregularity, RakeSchedule
from holdem_referee.rules.profiles import PROFILES

Document = dict[str, object]


def exact(units: int) -> int | Decimal:
    return Decimal(to_text(units)).normalize() if units % ONE else units // ONE


def write_hand(hand: Hand) -> Document:
    """For a hand from a transcript, which has no deck, no pushed chips and no private shows."""
    names, unit, usual = [player.name for player in hand.players], hand.chip.units, PROFILES[hand.profile]
    settings = {name: value for name, value in hand.settings._asdict().items() if value != getattr(usual, name)}
    posts = [{"player": names[one.player], "type": one.type, "amount": _money(one.amount, unit)} for one in hand.posts]
    document: Document = {
        "id": hand.id,
        "metadata": hand.metadata,
        "rules": {"profile": hand.profile, **settings},
        "game": _game(hand),
        "button": hand.button,
        "dead_small_blind": hand.dead_small_blind or None,
        "players": [_player(player, unit) for player in hand.players],
        "posts": posts or None,
        "board": (hand.boards[0] or None) if len(hand.boards) == 1 else None,
        "boards": hand.boards if len(hand.boards) > 1 and any(hand.boards) else None,
        "actions": [_action(action, names, unit) for action in hand.actions],
        "claimed": _claim(hand.claimed, names) if hand.claimed else None,
    }
    return _stated(document)


def with_house_rake(document: Document, hand: Hand) -> Document:
    """A user's own document, with the rake that the house's terms gave its `hand`."""
    game, claimed = document["game"], document.get("claimed") or {}
    if not (isinstance(game, dict) and isinstance(claimed, dict)):
        return document
    raked = {**document, "game": {**game, "rake": _rake(hand), "chip": exact(hand.chip.units)}}
    if hand.claimed and hand.claimed.rake is not None:
        raked["claimed"] = {**claimed, "rake": exact(hand.claimed.rake)}
    return raked


def write_metadata(record: Record, *, ends_early: bool, remarks: Remarks | None = None) -> Document | None:
    """What the reader knows of a hand beyond its play, under the keys that an audit reads from a hand document."""
    metadata: Document = {
        "table": record.table,
        "time": record.time,
        "time_zone": record.time_zone,
        "tournament": record.tournament and (record.tournament.id or True),
        "fast_fold": record.fast_fold,
        "identities": record.identities,
        "seats_renumbered": record.seats_renumbered,
        "newcomers": sorted(record.newcomers),
        "restacked": sorted(record.restacked),
        "cashed_out": sorted(record.cashed_out),
        "ends_early": ends_early,
        "currency": record.currency,
        "level": record.tournament and record.tournament.level,
        "record": remarks and remarks.written(),
    }
    return {key: value for key, value in metadata.items() if value} or None


def _stated(fields: Document) -> Document:
    return {name: value for name, value in fields.items() if value is not None}


def _money(chips: int | None, unit: int) -> int | Decimal | None:
    return None if chips is None else exact(chips * unit)


def _game(hand: Hand) -> Document:
    game, variant, unit = hand.game, hand.game.variant, hand.chip.units
    sizes = {"small_bet": game.small_bet, "big_bet": game.big_bet} if game.betting == "fixed_limit" else {}
    sizes |= {"min_bet": game.min_bet if game.min_bet != game.big_blind else 0, "cap": game.cap or 0}
    sizes |= {"ante": game.ante, "big_blind_ante": game.big_blind_ante, "house_chips": game.house_chips}
    return _stated(
        {
            "variant": None if variant == HOLDEM else variant.name,
            "hole_cards": variant.hole_cards if len(variant.hole_card_choices) > 1 else None,
            "betting": game.betting,
            "small_blind": _money(game.small_blind, unit),
            "big_blind": _money(game.big_blind, unit),
            **{name: _money(size, unit) for name, size in sizes.items() if size},
            "bomb_pot": game.bomb_pot or None,
            "button_blind": game.button_blind or None,
            "double_board": game.double_board or None,
            "chip": None if unit == ONE else exact(unit),
            "rake": _rake(hand),
        }
    )


def _rake(hand: Hand) -> Document | None:
    rake, unit = hand.game.rake, hand.chip.units
    if rake is None:
        return None
    if not isinstance(rake, RakeSchedule):
        return {"amount": [_money(share, unit) for share in rake] if isinstance(rake, list) else _money(rake, unit)}
    terms: Document = {
        "percent": exact(100 * ONE * rake.share[0] // rake.share[1]),
        "cap": _money(rake.cap, unit),
        "no_flop_no_drop": None if rake.no_flop_no_drop else False,
        "rounding": None if rake.rounding == "down" else rake.rounding,
    }
    return _stated(terms)


def _player(player: Entrant, unit: int) -> Document:
    return _stated(
        {"name": player.name, "seat": player.seat, "stack": _money(player.stack, unit), "cards": player.cards}
    )


def _action(action: Action, names: list[str], unit: int) -> Document:
    return _stated(
        {
            "player": None if action.player == NOBODY else names[action.player],
            "action": action.word,
            "kind": action.kind if isinstance(action, Irregularity) else None,
            "amount": _money(action.amount, unit),
            "added": _money(action.added, unit),
            "street": None if action.street is None else STREETS[action.street],
            "cards": action.cards,
            "reason": action.reason,
        }
    )


def _claim(claim: Claim, names: list[str]) -> Document:
    return _stated(
        {
            "won": None if claim.won is None else {names[index]: exact(won) for index, won in claim.won.items()},
            "rake": _money(claim.rake, 1),
            "total_pot": _money(claim.total_pot, 1),
            "final_stacks": {names[index]: exact(stack) for index, stack in claim.final_stacks.items()} or None,
            "pots": None if claim.pots is None else [exact(pot) for pot in claim.pots],
            "tolerance": _money(claim.tolerance or None, 1),
        }
    )
