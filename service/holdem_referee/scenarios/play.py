"""One scenario in progress: the hand stated so far, and the ruling on it."""

from collections.abc import Callable
from copy import copy, deepcopy
from dataclasses import dataclass, field
from itertools import combinations
from typing import Any, NamedTuple

from holdem_referee.documents import InvalidDocument, adjudicate
from holdem_referee.documents.adjudication import Adjudication, NextDict, RuledPlayerDict
from holdem_referee.documents.house import House
from holdem_referee.documents.seatings import Seating
from holdem_referee.scenarios.answer import Answer, Fact, Referee, Respondent, Result
from holdem_referee.scenarios.answer import Json as Json
from holdem_referee.scenarios.errors import RefusalError, StepError
from holdem_referee.scenarios.house import at_house

Block = list[list[str]] | str

_ASSUMED_BLINDS = ({"small_blind": 1, "big_blind": 2}, {"small_blind": 2, "big_blind": 4})

SPECTATOR = ""
"""As a viewer: somebody who holds no cards. No player has this name."""

NAMES, PLACES, STACKS, DETAILS = range(4)
"""The stages of the set-up. Each needs the ones before it: "the button has 50" needs to know who that is."""


@dataclass
class TablePlan:
    """What the set-up has said of the players, beyond what the hand holds."""

    closed: bool = False
    """The players were listed, so their order is fixed and no other name takes a seat."""
    unnamed: list[str] | None = None
    """The seats that are left to name, if the players were counted."""
    own_stacks: set[str] = field(default_factory=set)
    positions: dict[str, str] = field(default_factory=dict)
    dealt_by: dict[str, object] = field(default_factory=dict)
    """The step that gave each player their cards."""
    returning: dict[str, Json] = field(default_factory=dict)
    """What a seating is told of each player: who sits out, and who owes a blind."""
    pairs: dict[str, str] = field(default_factory=dict)
    """The rank of each pocket pair whose suits are not stated."""


class Attempt(NamedTuple):
    """An action that was tried, and taken back as illegal."""

    after: int
    action: Json


class _Waiting(NamedTuple):
    stage: int
    step: Any
    work: Callable[[], object]


class Play:
    def __init__(self, referee: Referee | Respondent, house: House | None = None) -> None:
        self.hand: Json = {}
        self.viewer: str | None = None
        self.table = TablePlan()
        self.attempts: list[Attempt] = []
        self.seating: Seating | None = None
        self.has_checked = False
        self.winners: set[str] = set()
        """Those whom the checks have named as winners."""
        self.winnings_step: Any = None
        """The last check that said how much somebody wins."""
        self.step: Any = None
        """The step being carried out, which may have been waiting."""
        self.street: str | None = None
        """The one that this step has named."""
        self.subject: Callable[[], list[str]] = list
        """Whom "he" or "she" means."""
        self.others_than: Callable[[], list[str]] = list
        """Whom "everyone else" leaves out."""
        self.text = ""
        """What the step says."""
        self.untold: tuple[Any, str] | None = None
        """The first step that could not be checked, and why."""
        self.assumed: dict[str, int] = {}
        """What the scenario needed and did not state, each with the number of ways in which it is tried."""
        self.choices: dict[str, int] = {}
        self.assumes_blinds = True
        self.referee = referee
        self._answered: tuple[object, Answer] | None = None
        self._house = house
        self._waiting: list[_Waiting] = []

    def anew(self, choices: dict[str, int]) -> "Play":
        other = Play(self.referee, self._house)
        other.choices = choices
        return other

    def assume(self, what: str, ways: int) -> int:
        """Which way to take this time. A scenario passes only if it does so in each."""
        self.assumed[what] = max(ways, self.assumed.get(what, 0))
        return self.choices.get(what, 0) % ways

    def cannot_tell(self, reason: str) -> None:
        """The scenario will be skipped, unless something fails."""
        self.untold = self.untold or (self.step, reason)

    def defer(self, stage: int, work: Callable[[], object]) -> None:
        self._waiting.append(_Waiting(stage, self.step, work))

    def settle(self) -> None:
        """Does the set-up that has been waiting."""
        current, waiting, self._waiting = self.step, self._waiting, []
        for each in sorted(waiting, key=lambda each: each.stage):
            self.step = each.step
            each.work()
        self.step = current

    @property
    def seated(self) -> Json:
        """The hand, with the button on the first player if no step has placed it."""
        if not self.hand.get("players"):
            raise StepError('no players are stated yet; use "the players are ... with ... each" or "the table is:"')
        return self.hand if "button" in self.hand else self.hand | {"button": self.listed("players")[0].get("name")}

    @property
    def document(self) -> Json:
        hand = self.seated if self.has_blinds or not self.assumes_blinds else self.seated | {"game": self.game}
        hand = hand | {"players": self.dealt_players()} if self.table.pairs else hand
        return at_house(self._house, hand) if self._house else hand

    @property
    def has_blinds(self) -> bool:
        game = self.hand.get("game", {})
        return not isinstance(game, dict) or bool(game.keys() & {"small_blind", "big_blind", "small_bet"})

    @property
    def game(self) -> Json:
        return self.part("game") | ({} if self.has_blinds else _ASSUMED_BLINDS[self.assume("the blinds", 2)])

    def dealt_players(self) -> list[Json]:
        """With suits for the pocket pairs."""
        players = [dict(player) for player in self.listed("players")]
        for player in players:
            if rank := self.table.pairs.get(player.get("name", "")):
                used = str([self.hand.get("board"), self.hand.get("boards"), [each.get("cards") for each in players]])
                if not (pairs := list(combinations([rank + suit for suit in "cdhs" if rank + suit not in used], 2))):
                    raise StepError(f"no pair of that rank is left for {player['name']}")
                player["cards"] = list(pairs[self.assume(f"the suits of {player['name']}'s pair", len(pairs))])
        return players

    @property
    def answer(self) -> Answer:
        """From whoever is being tested. Checks read nothing else."""
        hand, viewer, asked = self.document, self.viewer, self.referee
        if self._answered is None or self._answered[0] != (hand, viewer):
            answer = asked.answer(hand, viewer) if isinstance(asked, Respondent) else Answer(asked(hand, viewer))
            self._answered = (deepcopy(hand), viewer), answer
        return self._answered[1]

    @property
    def ruling(self) -> Adjudication:
        return self.answer.whole("what it checks")

    def so_far(self) -> Adjudication:
        """Our own ruling, to work out what "everyone folds" means. It must not depend on who is being tested."""
        return our_ruling(self.document)

    def upcoming(self) -> NextDict | None:
        """By our own ruling: the turn to bet that comes next, if there is one."""
        upcoming = self.so_far()["next"]
        return upcoming if upcoming and upcoming["options"] else None

    @property
    def actions(self) -> list[Json]:
        return self.listed("actions")

    @property
    def names(self) -> list[str]:
        players = self.hand.get("players")
        found = [p.get("name") for p in players if isinstance(p, dict)] if isinstance(players, list) else []
        return [name for name in found if isinstance(name, str)]

    def listed(self, field: str) -> list[Json]:
        """One of the hand's lists. A doc string may have put any JSON there."""
        entries = self.hand.get(field) or []
        if not isinstance(entries, list) or not all(isinstance(entry, dict) for entry in entries):
            raise StepError(f'the hand has the wrong shape: "{field}" must be a list of objects')
        return list(entries)

    def with_actions(self, actions: list[Json]) -> "Play":
        """The same hand with other actions, leaving this one as it is."""
        other = copy(self)
        other.hand, other.street, other.attempts = self.hand | {"actions": actions}, None, []
        return other

    def part(self, *path: str) -> Json:
        """The object at that path in the hand, made if it is missing."""
        part = self.hand
        for key in path:
            if not isinstance(part.get(key), dict):
                part[key] = {}
            part = part[key]
        return part

    def player(self, name: str) -> Json:
        for player in self.listed("players"):
            if player.get("name") == name:
                return player
        raise StepError(f"{name} is not among the players stated so far")

    def ruled(self, name: str) -> RuledPlayerDict:
        """For a player's seat, status and chips."""
        for player in self.answer.confirming(Fact.CHIPS)["players"]:
            if player["name"] == name:
                return player
        raise StepError(f"{name} is not one of the players")

    def result(self, name: str) -> Result:
        if (found := self.answer.results().get(name)) is None:
            raise StepError(f"{name} is not one of the players")
        return found


def our_ruling(hand: Json) -> Adjudication:
    try:
        return adjudicate(hand)
    except InvalidDocument as error:
        raise RefusalError([(fault.pointer, fault.detail) for fault in error.faults]) from None
