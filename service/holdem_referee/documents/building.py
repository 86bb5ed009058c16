"""From the fields of a hand document, once read, to the core's `Hand`, with the checks between fields.

After a fault, any field may be missing, even a required one. The rest are still checked, so that all faults are listed.
"""

from functools import lru_cache
from typing import Any, Final

from holdem_referee import money
from holdem_referee.cards.variants import VARIANTS, variant_named
from holdem_referee.documents.chips import Amounts
from holdem_referee.documents.faults import Faults, Path, quoted, suggestion
from holdem_referee.documents.irregularities import check_play, irregularity_of
from holdem_referee.documents.values import POT, Members
from holdem_referee.rules.hand import (
    IRREGULARITY,
    NOBODY,
    STREETS,
    WAGERS,
    Action,
    Claim,
    Entrant,
    Game,
    Hand,
    Positions,
    Post,
    RakeSchedule,
)
from holdem_referee.rules.profiles import DEFAULT_PROFILE, PROFILES, Settings

_MOST_FLOOR_CALLS: Final = 30
_AS_READ_IN_GAME: Final = frozenset(
    ("ante", "big_blind_ante", "house_chips", "cap", "bomb_pot", "button_blind", "double_board")
)
_STREETS: Final[dict[str, int]] = {name: number for number, name in enumerate(STREETS)}


class Roster:
    """The players of a hand, whom the rest of the document calls by name."""

    def __init__(self, entries: list[Members], amounts: list[int], faults: Faults) -> None:
        players: list[Entrant] = []
        numbers: dict[Any, int] = {}
        seated = False
        for number, entry in enumerate(entries):
            player = Entrant(entry.get("name", ""), number + 1)
            if "seat" in entry:
                player.seat, seated = entry["seat"], True
            if "cards" in entry:
                player.cards = entry["cards"]
            if "stack" in entry:
                player.stack = stack = entry["stack"]
                amounts.append(stack)
            numbers[player.name] = number
            players.append(player)
        self.players, self.numbers, self.faults = players, numbers, faults
        self.floor_calls = 0
        if seated:
            _check_seats(entries, faults)
        if len(numbers) < len(players):
            find_repeats([player.name or None for player in players], "name", faults)

    def count_floor_call(self, number: int) -> None:
        """Each looks back over the whole hand, so there is a limit to them."""
        self.floor_calls += 1
        if self.floor_calls == _MOST_FLOOR_CALLS + 1:
            detail = f"A hand has at most {_MOST_FLOOR_CALLS} irregularities and choices of the floor's."
            self.faults.add(("actions", number), detail)

    def number(self, name: object, path: Path) -> int:
        if name in self.numbers:
            return self.numbers[name]
        if name is not None and self.players and "" not in self.numbers:  # else it may be a name that was not read
            self.faults.add(path, f"{quoted(name)} is not one of the players.{suggestion(name, self.numbers)}")
        return NOBODY


def build_hand(read: Members, faults: Faults) -> Hand:
    """Raises InvalidDocument with what is in `faults`, and whatever it adds."""
    game = dict(read.get("game", ()))
    check_game(game, faults)
    listed: list[int] = []  # every amount outside the game, since they choose the chip
    roster = Roster(read.get("players", []), listed, faults)
    button: Any = read.get("button")
    on_button = roster.number(button, ("button",)) if isinstance(button, str) else None
    posts = _posts(read["posts"], roster, listed) if "posts" in read else []
    if "boards" in read and "board" in read:
        faults.add(("boards",), "Give `board` or `boards`, not both.")
    if game.get("double_board"):
        _check_double_board(read, faults)
    elif "runs" in read and "boards" in read and read["runs"] != len(read["boards"]):
        faults.add(("runs",), f"`boards` has {len(read['boards'])} runs.")
    # What a bet or raise with no size is: the fixed one, one that a floor is waiting for, or else a fault.
    unsized = (
        "fixed" if game.get("betting") == "fixed_limit" else "declared" if read.get("on_violation") == "remedy" else ""
    )
    actions = _actions(read.get("actions", []), roster, unsized, listed, faults)
    claim = _claim(read["claimed"], roster) if "claimed" in read else None
    amounts = Amounts(game, roster.players, posts, actions)
    chip = amounts.choose_chip(listed, faults)
    faults.raise_any()

    amounts.count_in_chips(chip.units)
    profile, settings = settings_of(read.get("rules", {}))
    seat = button if on_button is None else roster.players[on_button].seat
    boards = read.get("boards") or ([[], []] if game.get("double_board") else [read.get("board", [])])
    hand = Hand(
        game_of(game, settings),
        chip,
        profile,
        settings,
        roster.players,
        seat,
        posts,
        boards,
        read.get("deck", []),
        actions,
    )
    hand.dead_small_blind = read.get("dead_small_blind", False)
    if "on_violation" in read:
        hand.stop_at_violation, hand.remedy = read["on_violation"] == "stop", read["on_violation"] == "remedy"
    hand.id, hand.metadata, hand.claimed = read.get("id"), read.get("metadata"), claim
    hand.runs = read.get("runs")
    if "previous" in read:
        hand.previous = positions_of(read["previous"])
    return hand


def _check_double_board(read: Members, faults: Faults) -> None:
    if read.get("board") and "boards" not in read:
        faults.add(("board",), "A double board is given as two `boards`.")
    if len(read.get("boards", ())) > 2:
        faults.add(("boards",), f"A double board has two boards, and this has {len(read['boards'])}.")
    if "runs" in read:
        faults.add(("runs",), "A double board is dealt once. Leave out `runs`.")


def settings_of(rules: Members) -> tuple[str, Settings]:
    return _settings(tuple(rules.items()))


@lru_cache(maxsize=64)
def _settings(rules: tuple[tuple[str, Any], ...]) -> tuple[str, Settings]:
    overrides = dict(rules)
    profile = overrides.pop("profile", DEFAULT_PROFILE)
    return profile, PROFILES[profile]._replace(**overrides) if overrides else PROFILES[profile]


def positions_of(previous: Members) -> Positions:
    small = previous.get("small_blind")
    dead = previous.get("dead_small_blind_seat") if small is None else None
    return Positions(previous["button"], small, previous["big_blind"], dead)


def check_game(game: Members, faults: Faults) -> None:
    if "big_blind" in game and game.get("small_blind", 0) > game["big_blind"]:
        faults.add(("game", "small_blind"), "The small blind cannot be more than the big blind.")
    elif game.get("button_blind") and game.get("small_blind"):
        faults.add(("game", "small_blind"), "With a button blind there is no small blind. Give 0, or leave it out.")
    if "hole_cards" in game and not faults.within(("game", "variant")):
        variant = VARIANTS[game.get("variant", "holdem")]
        if game["hole_cards"] not in variant.hole_card_choices:
            choices = " or ".join(map(str, variant.hole_card_choices))
            faults.add(("game", "hole_cards"), f"In the variant `{variant.name}`, a player has {choices} hole cards.")
    if "rake" in game:
        rake = game["rake"]
        if (len(rake) > 1 if "amount" in rake else "percent" not in rake) and not faults.within(("game", "rake")):
            faults.add(("game", "rake"), "Give either `percent`, with any of its terms, or `amount` alone.")


def game_of(read: Members, settings: Settings) -> Game:
    big_blind: int = read["big_blind"]
    small_bet: int = read.get("small_bet", big_blind)
    betting, min_bet = read.get("betting", "no_limit"), read.get("min_bet", big_blind)
    game = Game(
        betting,
        read.get("small_blind", 0 if read.get("button_blind") else big_blind // 2),
        big_blind,
        min_bet,
        small_bet,
        read.get("big_bet", 2 * small_bet),
    )
    for key in _AS_READ_IN_GAME.intersection(read):
        setattr(game, key, read[key])
    if "variant" in read:
        game.variant = variant_named(read["variant"], read.get("hole_cards"), settings.trips_beat_straight)
    if rake := read.get("rake"):
        game.rake = rake["amount"] if "amount" in rake else _schedule(rake)
    return game


def _schedule(rake: Members) -> RakeSchedule:
    share = rake["percent"], 100 * money.ONE
    return RakeSchedule(share, rake.get("cap"), rake.get("no_flop_no_drop", True), rake.get("rounding", "down"))


def find_repeats(held: list[Any], key: str, faults: Faults) -> None:
    for number, value in enumerate(held):
        if value is not None and value in held[:number]:
            faults.add(("players", number, key), f"Another player has the {key} {quoted(value)}.")


def _check_seats(entries: list[Members], faults: Faults) -> None:
    seats = [entry.get("seat") for entry in entries]
    if len({*seats, None}) <= len(seats):  # one is missing or repeated
        find_repeats(seats, "seat", faults)
        for number, entry in enumerate(entries):
            if "seat" not in entry and "name" in entry and not faults.within(("players", number, "seat")):
                faults.add(("players", number, "seat"), "Give a seat for every player, or for none.")


def _posts(entries: list[Members], roster: Roster, amounts: list[int]) -> list[Post]:
    posts = []
    for number, entry in enumerate(entries):
        player, amount = roster.number(entry.get("player"), ("posts", number, "player")), entry.get("amount")
        posts.append(Post(player, entry.get("type", ""), amount))
        if amount:
            amounts.append(amount)
    return posts


def _actions(entries: list[Members], roster: Roster, unsized: str, amounts: list[int], faults: Faults) -> list[Action]:
    actions: list[Action] = []
    numbers = roster.numbers
    for number, entry in enumerate(entries):
        try:
            player, word = numbers[entry["player"]], entry["action"]
        except KeyError:
            player, word = roster.number(entry.get("player"), ("actions", number, "player")), entry.get("action", "")
            if "player" not in entry and word != IRREGULARITY:
                _needs_player(entry, number, faults)
        if word == IRREGULARITY:
            roster.count_floor_call(number)
            actions.append(irregularity_of(entry, player, ("actions", number), faults))
            continue
        action = Action(player, word)
        actions.append(action)
        others = len(entry) - 2
        if "street" in entry:
            action.street = _STREETS[entry["street"]]
            others -= 1
        if not others and word not in WAGERS:  # most actions, so it is worth the test
            continue
        if "amount" in entry:
            amount: int = entry["amount"]
            if amount == POT:
                _declare_pot(action, entry, number, faults)
            else:
                action.amount = amount
                amounts.append(amount)
            others -= 1
        if "added" in entry:
            action.added = added = entry["added"]
            amounts.append(added)
            others -= 1
        if others or action.word == "chips":
            _add_the_unusual(action, entry, number, roster, amounts)
        if action.chips or (word in WAGERS and (not action.amount or action.added == 0)):
            _check_size(action, number, roster, unsized, faults)
    return actions


def _needs_player(entry: Members, number: int, faults: Faults) -> None:
    """An entry that is no object, or may be an irregularity with its word misspelt, has a fault already."""
    path: Path = ("actions", number)
    if not any(found in (path, (*path, "player")) for found, _ in faults.found) and (
        "action" in entry or "kind" not in entry
    ):
        faults.add((*path, "player"), "This field is required.")


def _declare_pot(action: Action, entry: Members, number: int, faults: Faults) -> None:
    if "added" in entry or "chips" in entry:
        faults.add(("actions", number, "amount"), '"pot" binds by itself. Leave out `added` and `chips`.')
    elif action.word and action.word not in ("bet", "raise", "bet_or_raise", "chips"):
        faults.add(("actions", number, "amount"), 'Only a bet or a raise can be of "pot".')
    action.declared = "pot"
    if action.word == "chips":
        action.word = "bet_or_raise"


def _add_the_unusual(action: Action, entry: Members, number: int, roster: Roster, amounts: list[int]) -> None:
    action.cards, action.reason, action.floor = entry.get("cards"), entry.get("reason"), entry.get("floor")
    if action.floor:
        roster.count_floor_call(number)
    check_play(entry, ("actions", number), roster.faults)
    if "chips" in entry or action.word == "chips":
        action.chips = chips = entry.get("chips", [])
        amounts += [*chips, sum(chips)]
    if "shown_to" in entry:
        path = ("actions", number, "shown_to")
        action.shown_to = [roster.number(name, (*path, index)) for index, name in enumerate(entry["shown_to"])]


def _check_size(wager: Action, number: int, roster: Roster, unsized: str, faults: Faults) -> None:
    if wager.chips:
        if wager.added not in (None, sum(wager.chips)) and not faults.within(("actions", number)):
            total, added = money.to_text(sum(wager.chips)), money.to_text(wager.added or 0)
            faults.add(("actions", number, "chips"), f"These chips come to {total}, and `added` says {added}.")
        wager.added = sum(wager.chips)
    elif wager.amount == 0 or wager.added == 0:
        faults.add(("actions", number, "amount" if wager.amount == 0 else "added"), "A bet or raise cannot be of zero.")
    elif wager.added is not None or wager.declared or faults.within(("actions", number)):
        return
    elif wager.word == "chips":
        faults.add(("actions", number, "chips"), "Give the `chips` that were pushed, or an `amount` or `added`.")
    elif wager.word != "all_in":
        if unsized == "declared":
            wager.declared = "unsized"
        elif not unsized and not faults.within(("game", "betting")):
            faults.add(("actions", number, "amount"), "A bet or raise needs `amount` or `added`.")
    elif wager.player != NOBODY and roster.players[wager.player].stack is None and not faults.within(("players",)):
        faults.add(("actions", number, "amount"), "An all-in from an unknown stack needs `amount` or `added`.")


def _claim(read: Members, roster: Roster) -> Claim:
    won = _by_number(read, "won", roster) if "won" in read else None
    final_stacks = _by_number(read, "final_stacks", roster) if "final_stacks" in read else {}
    return Claim(won, final_stacks, read.get("rake"), read.get("total_pot"), read.get("pots"), read.get("tolerance", 0))


def _by_number(claim: Members, key: str, roster: Roster) -> dict[int, int]:
    numbers, amounts = roster.numbers, {}
    for name, amount in claim[key].items():
        amounts[numbers[name] if name in numbers else roster.number(name, ("claimed", key, name))] = amount
    return amounts
