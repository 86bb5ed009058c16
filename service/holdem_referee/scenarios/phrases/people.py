"""Who: a player by name or by position, or several."""

from collections.abc import Iterable

from holdem_referee.scenarios.errors import StepError
from holdem_referee.scenarios.language.forms import choice, part
from holdem_referee.scenarios.play import Play, our_ruling
from holdem_referee.scenarios.words import Amount

# Between the blinds and the button, positions are counted on from the big blind, or back from the button.
_EARLY = {"UTG": 0} | {f"UTG+{step}": step for step in range(1, 7)}
_LATE = {"LJ": -3, "HJ": -2, "CO": -1}

choice("position", {"the button": "BTN", "the small blind": "SB", "the big blind": "BB"})
choice("position", {position: position for position in _EARLY})
choice("position", {"middle position": "MP", "the lojack": "LJ", "the hijack": "HJ", "the cutoff": "CO"})


class Crowd(list[str]):
    """Players who are not named one by one, and so act in turn."""

    others = False


def holder(play: Play, position: str) -> str | None:
    """The player in a position, if this table has it."""
    seated = [{"name": player.get("name"), "seat": player.get("seat")} for player in play.listed("players")]
    hand = {field: play.document.get(field) for field in ("button", "dead_small_blind")}
    game = {"big_blind": 2, "button_blind": play.part("game").get("button_blind")}
    players = sorted(our_ruling(hand | {"game": game, "players": seated})["players"], key=lambda p: p["seat"])
    labelled = {player["position"]: player["name"] for player in players}
    if position in ("BTN", "SB", "BB"):
        return labelled.get("BTN" if position == "SB" and len(players) == 2 and "UTG" not in labelled else position)
    first = list(labelled).index("BB" if "BB" in labelled else "UTG")
    ring = [each for each in [*labelled][first:] + [*labelled][:first] if each != "BB"]
    if position in _EARLY or (position == "MP" and len(players) == 6):
        return dict(enumerate(labelled[each] for each in ring if each != "SB")).get(_EARLY.get(position, 1))
    between = [labelled[each] for each in ring if each not in ("SB", "BTN")]
    return dict(enumerate(between, -len(between))).get(_LATE.get(position, 0))


def by_name(pairs: Iterable[tuple[str, Amount]]) -> dict[str, Amount]:
    amounts: dict[str, Amount] = {}
    for name, amount in pairs:
        if name in amounts:
            raise StepError(f"{name} is named twice")
        amounts[name] = amount
    return amounts


def spelt_as_seated(play: Play, name: str) -> str:
    """A name may be typed in another letter case, and may have lost its last dot to a full stop."""
    if name in (names := play.names):
        return name
    alike = [each for each in names if each.casefold().rstrip(".") == name.casefold().rstrip(".")]
    return alike[0] if len(alike) == 1 else name


@part("who", "{name}")
def named(play: Play, name: str) -> str:
    return spelt_as_seated(play, name)


@part("who", "[the player (on|in)] {position}", "the {position} player")
def positioned(play: Play, position: str) -> str:
    """Heads-up, the small blind is the button. Middle position is the hijack, at a table of six only."""
    if (name := holder(play, position)) is None:
        raise StepError(f"at this table of {len(play.names)}, nobody is {position}")
    return name


@part("who", "(player|[the player in] seat) {count}")
def numbered(play: Play, count: int) -> str:
    for place, player in enumerate(play.listed("players"), start=1):
        if player.get("seat", place) == count:
            return str(player.get("name"))
    raise StepError(f"nobody is in seat {count}")


@part("who", "the next player")
def next_player(play: Play) -> str:
    upcoming = play.upcoming()
    if upcoming is None or upcoming["player"] is None:
        raise StepError("nobody is to act")
    return upcoming["player"]


@part("who", "he")
def last_mentioned(play: Play) -> str:
    """The player of the clause before. After "and", it may be left out: "Bob checks and then calls"."""
    names = play.subject()
    if len(names) != 1:
        raise StepError("it is not clear which player this is about; name them")
    return names[0]


@part("players", "{who...} [all]")
def several(play: Play, who: list[str]) -> list[str]:
    return who


@part("players", "they", "each")
def last_several(play: Play) -> list[str]:
    """The players of the clause before, if it had several, and otherwise everyone."""
    return names if len(names := play.subject()) > 1 else everyone(play)


@part("players", "the blinds")
def blinds(play: Play) -> list[str]:
    return [name for position in ("SB", "BB") if (name := holder(play, position))]


@part("players", "(everyone|all|the players) [(but|except) {who...}]")
def everyone(play: Play, who: list[str] | None = None) -> Crowd:
    """In an action: each in turn and once, until the round of betting ends."""
    for name in who or ():
        play.player(name)
    if not (crowd := Crowd(name for name in play.names if name not in (who or ()))):
        raise StepError("this leaves no player" if play.names else "no players are stated yet")
    return crowd


@part("players", "all {count} [players]")
def all_so_many(play: Play, count: int) -> Crowd:
    """Those who have not folded."""
    live = Crowd(player["name"] for player in play.so_far()["players"] if player["status"] != "folded")
    if len(live) != count:
        raise StepError(f"{len(live)} players are in the hand, not {count}")
    return live


@part("players", "everyone else")
def everyone_else(play: Play) -> Crowd:
    """In an action: those after the last player to act. Elsewhere: those who were not just named."""
    crowd = everyone(play, play.others_than())
    crowd.others = True
    return crowd
