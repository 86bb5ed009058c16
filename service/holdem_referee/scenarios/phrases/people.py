"""Who: a player by name or by position, or several."""

import re
from collections.abc import Iterable
from unicodedata import normalize

from holdem_referee.scenarios.errors import StepError
from holdem_referee.scenarios.language.forms import choice, part
from holdem_referee.scenarios.language.vocabulary import NUMBERS
from holdem_referee.scenarios.play import Play, our_ruling
from holdem_referee.scenarios.words import Amount

# Between the blinds and the button, positions are counted on from the big blind, or back from the button.
_EARLY = {"UTG": 0} | {f"UTG+{step}": step for step in range(1, 7)}
_ROLES = {"I": "Hero", "Opponent": "Villain"}
_LATE = {"LJ": -3, "HJ": -2, "CO": -1}

choice("position", {"the button": "BTN", "the small blind": "SB", "the big blind": "BB"})
choice("position", {position: position for position in _EARLY})
choice("position", {"middle position": "MP", "the lojack": "LJ", "the hijack": "HJ", "the cutoff": "CO"})


class Group(list[str]):
    """Players who are not named one by one, and so act in turn."""

    others = False


def holder(play: Play, position: str) -> str | None:
    """The player in a position, if this table has it."""
    seated = [{"name": player.get("name"), "seat": player.get("seat")} for player in play.listed("players")]
    hand = {field: play.seated.get(field) for field in ("button", "dead_small_blind")}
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
    """A name may be typed in another letter case or spacing, and may have lost its last dot to a full stop."""
    if name in (names := play.names):
        return name
    name = _ROLES.get(name, name)
    alike = [each for each in names if _key(_ROLES.get(each, each)) == _key(name)]
    return alike[0] if len(alike) == 1 else name


def _key(name: str) -> str:
    key = re.sub(r"[ _]|\.+$", "", normalize("NFC", name).casefold())
    return f"player{NUMBERS.index(key[6:])}" if key.startswith("player") and key[6:] in NUMBERS else key


@part("who", "{name}")
def named(play: Play, name: str) -> str:
    """In the first person, "I" is Hero and "my opponent" is Villain."""
    name, names, unnamed = spelt_as_seated(play, name), play.names, play.table.unnamed
    if name not in names and (number := seat_in(re.sub(r"^p(?:layer)?(?=\d)", "Player ", _key(name)))):
        return numbered(play, number)
    if name == "Villain" and name not in names and len(names) == 2 and (hero := spelt_as_seated(play, "I")) in names:
        other = names[1 - names.index(hero)]
        return rename(play, other, name) if unnamed and other in unnamed else other
    return name


def seat_in(name: str) -> int | None:
    return int(found[1]) if (found := re.fullmatch(r"Player ([1-9]\d?)", name)) else None


def rename(play: Play, counted: str, name: str) -> str:
    """Gives a name to one of the players who were only counted."""
    (play.table.unnamed or [counted]).remove(counted)
    for entry in (each for each in (*play.listed("posts"), *play.actions) if each.get("player") == counted):
        entry["player"] = name
    play.player(counted)["name"] = name
    if play.hand.get("button") == counted:
        play.hand["button"] = name
    return name


@part("who", "[the player (on|in)] {position}", "the {position} player")
def positioned(play: Play, position: str) -> str:
    """Heads-up, the small blind is the button. Middle position is the hijack, at a table of six only."""
    if (name := holder(play, position)) is None:
        raise StepError(f"at this table of {len(play.names)}, nobody is {position}")
    return name


@part("who", "[the player (in|at)] seat {count}")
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


@part("players", "the players {first:name}, {name...}")
def listed(play: Play, first: str, name: list[str]) -> list[str]:
    return [named(play, each) for each in (first, *name)]


@part("players", "the same")
def same(play: Play) -> list[str]:
    """The players of the clause before. After "and", it may be left out."""
    return play.subject() or [last_mentioned(play)]


@part("players", "we [all]")
def we(play: Play) -> list[str]:
    return everyone(play)


@part("players", "they", "each")
def last_several(play: Play) -> list[str]:
    """The players of the clause before, if it had several, and otherwise everyone."""
    return names if len(names := play.subject()) > 1 else everyone(play)


@part("players", "the blinds")
def blinds(play: Play) -> list[str]:
    return [name for position in ("SB", "BB") if (name := holder(play, position))]


@part("players", "(everyone|all|the players) [(but|except) {who...}]")
def everyone(play: Play, who: list[str] | None = None) -> Group:
    """In an action: each in turn and once, until the round of betting ends."""
    for name in who or ():
        play.player(name)
    if not (group := Group(name for name in play.names if name not in (who or ()))):
        raise StepError("this leaves no player" if play.names else "no players are stated yet")
    return group


@part("players", "all {count} [players]")
def all_so_many(play: Play, count: int) -> Group:
    """Those who have not folded."""
    live = Group(player["name"] for player in play.so_far()["players"] if player["status"] != "folded")
    if len(live) != count:
        raise StepError(f"{len(live)} players are in the hand, not {count}")
    return live


@part("players", "everyone else")
def everyone_else(play: Play) -> Group:
    """In an action: those after the last player to act. Elsewhere: those who were not just named."""
    group = everyone(play, play.others_than())
    group.others = True
    return group
