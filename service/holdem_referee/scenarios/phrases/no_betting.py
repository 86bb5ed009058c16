"""For a scenario that leaves the betting out: a showdown of stated cards, a stated pot, or a later street."""

from holdem_referee.scenarios.answer import Answer, FullReferee, RankingAnswer
from holdem_referee.scenarios.errors import StepError, UnanswerableError
from holdem_referee.scenarios.play import Json, Play
from holdem_referee.scenarios.words import Amount, as_amount, exact, read_cards


def _cards(holder: Json, field: str = "cards") -> list[str]:
    return read_cards(str(holder.get(field)))


def only_compares(play: Play) -> bool:
    """Whether cards are stated that cannot be dealt as a hand. Those that can are played, so an engine may be asked."""
    hands = [_cards(player) for player in play.dealt_players()]
    is_holdem = not str(play.part("game").get("variant")).startswith("omaha")
    lacks_a_game = not play.has_blinds and (len(hands) == 1 or len(_cards(play.hand, "board")) < 5)
    has_whole_hands = is_holdem and all(len(cards) >= 5 for cards in hands)
    return not play.actions and bool(hands) and all(hands) and (lacks_a_game or has_whole_hands)


def at_showdown(play: Play) -> Answer:
    """For a check of who wins, or with what."""
    players = play.dealt_players()
    if only_compares(play):
        return ranking(play, players, _cards(play.hand, "board"))
    if not play.actions and not play.has_blinds and sum(map(bool, map(_cards, players))) > 1:
        play_to(play, None)
    return play.answer


def ranking(play: Play, players: list[Json], board: list[str]) -> Answer:
    if not isinstance(play.referee, FullReferee) or play.viewer is not None:
        raise UnanswerableError("an engine compares cards only in a whole hand, with two for each player and a board")
    request = {"board": board, "players": [{"name": each.get("name"), "cards": _cards(each)} for each in players]}
    stated = {"variant": play.part("game").get("variant"), "rules": play.hand.get("rules")}
    return RankingAnswer(play.referee.rank(request | {field: value for field, value in stated.items() if value}))


def play_to(play: Play, street: str | None) -> None:
    """Everybody stays in, to that street or to the end. At a showdown, those with no cards have folded."""
    dealt = [player.get("name") for player in play.dealt_players() if _cards(player)] if street is None else []
    # A showdown says nothing of the size of the pot, so a raise is tried as well.
    raises = street is None and not play.actions and play.assume("the betting", 2)
    while (step := play.upcoming()) and step["street"] != street and (options := step["options"]):
        action: Json = {"action": "check" if options["check"] else "call"}
        if len(dealt) > 1 and step["player"] not in dealt:
            action = {"action": "fold"}
        elif raises and options["raise"]:
            action, raises = {"action": "raise", "amount": as_amount(exact(options["raise"]["min"]))}, False
        play.hand["actions"] = [*play.actions, {"player": step["player"]} | action]


def start_with_a_pot(play: Play, amount: Amount) -> None:
    """As a bomb pot. The stacks that are stated are what is left behind."""
    players = play.document["players"]
    if not (share := exact(amount) // len(players)):
        raise StepError("this pot is too small to share out; state the blinds and the betting")
    rest = exact(amount) - share * len(players)
    play.part("game").update(bomb_pot=True, ante=as_amount(share), house_chips=as_amount(rest) or None)
    for player in play.listed("players"):
        if isinstance(player.get("stack"), int) or str(player.get("stack")).replace(".", "", 1).isdecimal():
            player["stack"] = as_amount(exact(player["stack"]) + share)
