"""From a transcript, in money units, to the core's `Hand`, in chips. Nothing is judged or assumed here."""

from functools import lru_cache

from holdem_referee.cards.variants import HOLDEM, variant_named
from holdem_referee.documents.building import settings_of
from holdem_referee.histories.records import UnreadableHandError
from holdem_referee.histories.transcript import Stakes, Transcript
from holdem_referee.money import Chip, to_text
from holdem_referee.rules.hand import WAGERS, Action, Entrant, Game, Hand, Post
from holdem_referee.rules.profiles import Settings

Rules = tuple[tuple[str, object], ...]  # the items of a hand document's `rules`


def amounts_in_play(transcript: Transcript) -> list[int]:
    stakes = transcript.stakes
    amounts = [stakes.small_blind, stakes.big_blind, stakes.ante, stakes.big_blind_ante, stakes.house_chips, stakes.cap]
    amounts += [stakes.min_bet, stakes.small_bet, stakes.big_bet]
    for player in transcript.players:
        amounts.append(player.stack or 0)
    for post in transcript.posts:
        amounts.append(post.amount)
    for action in transcript.actions:
        if size := action.amount or action.added:
            amounts.append(size)
    return amounts


def misfit(amounts: list[int], chip: Chip) -> UnreadableHandError:
    """For amounts of which one is finer than the chip, or too large to count in it."""
    for amount in amounts:
        if amount % chip.units:
            return UnreadableHandError(f"{to_text(amount)} is not a multiple of the chip, {chip.text(1)}")
    return UnreadableHandError(f"with a chip of {chip.text(1)}, amounts must stay below {to_text(chip.ceiling)}")


def to_hand(transcript: Transcript, chip: Chip, house_rules: Rules) -> Hand:
    """With no rake and no claim. The house's rules win over the site's profile and the record's own settings."""
    unit = chip.units
    players = []
    for seat in transcript.players:
        player = Entrant(seat.name, seat.number)
        players.append(player)
        if seat.stack:
            player.stack = seat.stack // unit
        if seat.cards:
            player.cards = seat.cards
    posts = [Post(post.player.index, post.kind, post.amount // unit) for post in transcript.posts]
    actions = []
    for parsed in transcript.actions:
        action = Action(parsed.player.index, parsed.word, None, parsed.street)
        actions.append(action)
        if parsed.amount is not None:
            action.amount = parsed.amount // unit
        elif parsed.added is not None:
            action.added = parsed.added // unit
        else:
            action.cards = parsed.cards
            continue
        if not (action.amount or action.added) and action.word in WAGERS:
            raise UnreadableHandError("a bet or raise cannot be of zero")
    profile, settings = _settings(transcript.profile, transcript.settings, house_rules)
    game, boards = _game(transcript.stakes, unit), transcript.boards or [[]]
    if (variant := transcript.variant) is not HOLDEM:
        game.variant = variant_named(variant.name, variant.hole_cards, settings.trips_beat_straight)
    if game.double_board and len(boards) == 1:
        boards = [boards[0], []]
    return Hand(
        game,
        chip,
        profile,
        settings,
        players,
        transcript.button,
        posts,
        boards,
        [],
        actions,
        transcript.dead_small_blind,
    )


@lru_cache(maxsize=64)
def _settings(profile: str, own: Rules, house: Rules) -> tuple[str, Settings]:
    return settings_of({"profile": profile, **dict(own), **dict(house)})


def _game(stakes: Stakes, unit: int) -> Game:
    big_blind = stakes.big_blind // unit
    small_bet = stakes.small_bet // unit or big_blind
    min_bet, big_bet = stakes.min_bet // unit or big_blind, stakes.big_bet // unit or 2 * small_bet
    game = Game(stakes.betting, stakes.small_blind // unit, big_blind, min_bet, small_bet, big_bet, stakes.ante // unit)
    game.big_blind_ante, game.house_chips = stakes.big_blind_ante // unit, stakes.house_chips // unit
    game.cap, game.bomb_pot = stakes.cap // unit or None, stakes.bomb_pot
    game.button_blind, game.double_board = stakes.button_blind, stakes.double_board
    return game
