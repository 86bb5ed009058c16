"""Makes a hand smaller and plainer for as long as the engine still gets it wrong in the same way."""

from collections.abc import Iterator
from contextlib import suppress
from itertools import chain, groupby, product
from typing import NamedTuple

from holdem_referee.cards.variants import HOLDEM, Variant
from holdem_referee.conformance.canonical import unused, write_variant
from holdem_referee.conformance.draft import Draft, UnplayableError
from holdem_referee.conformance.generator.deals import is_plain, plain_deal
from holdem_referee.conformance.generator.probes import probe
from holdem_referee.conformance.generator.tables import NAMES
from holdem_referee.conformance.judging.checker import Difference, EngineChecker
from holdem_referee.conformance.judging.in_play import blinds, extras
from holdem_referee.conformance.protocol import Json, features_of
from holdem_referee.conformance.question import Question
from holdem_referee.documents import InvalidDocument

_SHRINKS_OF_A_SORT = 3
_ERRORS_A_SHRINK = 40
_BETS = {"small_blind": 1, "big_blind": 2, "small_bet": 2, "big_bet": 4}  # in small blinds


class Shrinker:
    def __init__(self, checker: EngineChecker) -> None:
        self._checker = checker
        self._results: dict[object, list[Difference]] = {}  # what the differences of each sort came to

    def shrink(self, found: Difference, aim: str | None) -> Difference:
        """One fault spoils many hands, so after a few of one sort, the next is taken to end as they did."""
        sorts, allowed = [], self._checker.cost + _ERRORS_A_SHRINK
        while True:
            sorts.append((found.kind, found.aspect, found.lax, found.in_play, aim in found.in_play.all and aim))
            earlier = self._results.get(sorts[-1], [])
            # Each crash costs a restart.
            if len(earlier) >= (1 if found.reply.error else _SHRINKS_OF_A_SORT):
                found = earlier[-1]
                break
            smaller = next(self._like(found, allowed), None)
            if smaller is None:
                break
            found = smaller
        for sort in set(sorts):
            self._results.setdefault(sort, []).append(found)
        return found

    def _like(self, found: Difference, allowed: int) -> Iterator[Difference]:
        """The same difference, in smaller hands. One that has another rule in play is another difference."""
        checker, question, word = self._checker, found.question, found.probe
        position = question.up_to(len(question.actions) - 1) if word else question
        for edited in () if position.violation else _smaller_hands(position):
            if checker.cost >= allowed:
                return
            others = checker.check(edited)
            if word and not any(one.stops for one in others):
                with suppress(UnplayableError):
                    others = checker.check_probe(edited, word, probe(edited, word))
            for other in others:
                alike = (other.kind, other.aspect, other.lax) == (found.kind, found.aspect, found.lax)
                within = other.reply.error or other.in_play.rules <= found.in_play.all
                if alike and within and size(other.question) < size(question):
                    yield other


class _Move(NamedTuple):
    player: str
    word: str
    street: int
    above: int  # the bet that the player faced
    all_in: bool


def size(question: Question) -> tuple[int, ...]:
    """First by what is unusual in the hand, since that brings rules into play. Two players are unusual."""
    ruling, actions = question.ruling, question.actions
    stacks = [player["stack"] for player in question.hand["players"]]
    unusual = len(features_of(question.hand)) + len(extras(question) | blinds(question)) + (len(stacks) == 2)
    unusual += (ruling.hand.game.variant != HOLDEM) + (ruling.hand.game.variant.hole_cards > 4)
    if ruling.showdown:
        unusual += bool(ruling.uncalled) + len(ruling.pots) + len(ruling.pots[0].awards) - 2
        unusual += not is_plain(ruling.boards[0])
    amounts = sum(action["amount"] for action in actions)
    return unusual, len(stacks) + len(actions), question.betting != "no_limit", len(set(stacks)), amounts


def _smaller_hands(position: Question) -> Iterator[Question]:
    """Each is played again, so that what is left of it stays legal."""
    moves = [
        _Move(one["player"], one["action"], spot.street, one["amount"] - spot.bet, one["amount"] == spot.all_in)
        for spot, one in zip(position.spots, position.actions, strict=False)
        if spot
    ]
    # Whoever goes all-in is cut down to it again, and has chips to spare if an edit takes that move away.
    deepest = max(player["stack"] for player in position.hand["players"])
    posted_all = {post.player.name for post in position.ruling.posts if post.all_in}
    players = [one if one["name"] in posted_all else one | {"stack": deepest} for one in position.hand["players"]]
    hand, before = position.hand | {"players": players}, size(position)
    for table, rest in chain(_redealt(position, hand, moves), _edits(hand, moves, position.table.game.variant)):
        with suppress(UnplayableError, InvalidDocument):
            edited = Question(_replay(table, rest, to_the_end=position.spot is None))
            if not edited.violation and size(edited) < before:
                yield edited


def _redealt(position: Question, hand: Json, moves: list[_Move]) -> Iterator[tuple[Json, list[_Move]]]:
    """With plain cards that rank the players as before, as hold'em or not, and without the ties or with them."""
    strengths = {shown.player.name: shown.strengths[0] or 0 for shown in position.ruling.showdown or ()}
    order = sorted((player["name"] for player in hand["players"]), key=lambda name: -strengths.get(name, 0))
    ties = [list(group) for _, group in groupby(order, lambda name: strengths.get(name, name))]
    variants = dict.fromkeys([HOLDEM, position.table.game.variant] if "board" in hand else [])
    for variant, groups in product(variants, ([[name] for name in order], ties)):
        with suppress(UnplayableError):
            board, holes = plain_deal(variant, groups)
            game = _without(hand["game"], "variant", "hole_cards") | write_variant(variant)
            players = [one | {"cards": holes[one["name"]]} for one in hand["players"]]
            yield hand | {"game": game, "board": board, "players": players}, moves


def _edits(hand: Json, moves: list[_Move], variant: Variant) -> Iterator[tuple[Json, list[_Move]]]:
    game, players, button = hand["game"], hand["players"], hand["button"]
    deepest = max(player["stack"] for player in players)
    yield hand, moves
    for field in sorted(game.keys() & {"rake", "ante", "big_blind_ante"}):
        yield hand | {"game": _without(game, field)}, moves
    for field in sorted(hand.keys() & {"posts", "dead_small_blind"}):
        yield _without(hand, field), moves
    for board in hand.get("boards", ()):
        yield _without(hand, "boards") | {"board": board, "game": _without(game, "double_board")}, moves
    yield hand | {"game": _without(game, "small_bet", "big_bet") | {"betting": "no_limit"}}, moves
    half = game["big_blind"] // 2
    usual = {key: half * times for key, times in _BETS.items() if key in game}
    yield hand | {"game": _without(game, "button_blind") | usual}, moves
    for short in (player for player in players if player["stack"] < deepest):
        yield hand | {"players": [one | {"stack": deepest} if one is short else one for one in players]}, moves
    if len(players) == 2:
        # A new button folds, so that the blinds stay where they were.
        name = next(name for name in NAMES if all(name != one["name"] for one in players))
        rest = unused(variant, hand.get("board", []), *hand.get("boards", ()), *(one["cards"] for one in players))
        third = {"name": name, "stack": deepest, "cards": rest[: variant.hole_cards]}
        three = _seated(hand, [players[button - 1], players[button % 2], third], 3)
        yield three, [_Move(name, "fold", 0, 0, False), *moves]
    for gone in players if players[3:] else ():
        left = [player for player in players if player is not gone]
        for seat in {min(button, len(left)), max(button - 1, 1), len(left)}:
            yield _seated(hand, left, seat), [move for move in moves if move.player != gone["name"]]
    folds = [move for move in moves if move.word == "fold"]
    for move in moves[len(folds) : len(folds) + 1]:
        yield hand, [*folds, move._replace(word="raise", above=deepest, all_in=True)]
    for street in range(moves[-1].street if moves else 0):
        others = (move for move in moves if move.street != street)
        yield hand, [move._replace(street=move.street - (move.street > street)) for move in others]
    for index, move in enumerate(moves):
        smallest = move._replace(above=0, all_in=False)
        plainer = smallest._replace(word="call"), smallest, smallest._replace(word="fold")
        for instead in ([], *([one] for one in plainer if one.word != move.word or move.above or move.all_in)):
            yield hand, moves[:index] + instead + moves[index + 1 :]


def _seated(hand: Json, players: list[Json], button: int) -> Json:
    return hand | {"players": [one | {"seat": seat} for seat, one in enumerate(players, 1)], "button": button}


def _without(values: Json, *keys: str) -> Json:
    return {key: value for key, value in values.items() if key not in keys}


def _replay(table: Json, moves: list[_Move], to_the_end: bool) -> Json:
    """A player with no move at their turn checks or calls, and a move whose round has ended is left out."""
    draft = Draft(table)
    for move in moves:
        while not draft.over and (draft.spot.street, draft.spot.player.name == move.player) < (move.street, True):
            draft.stay()
        if draft.over or draft.spot.street > move.street:
            continue
        to = draft.spot.bet + move.above
        if move.word == "fold":
            draft.give_up()
        elif move.all_in:
            draft.all_in(min(max(to, draft.spot.bet_in + 1), draft.spot.all_in))
        elif move.word in ("bet", "raise"):
            draft.wager(min(max(to, draft.span()[0]), draft.span()[1]))
        else:
            draft.stay()
    while to_the_end and not draft.over:
        draft.stay()
    return draft.hand
