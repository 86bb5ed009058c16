"""A table for a case: the stakes, the seats, whatever is posted, and who will play."""

from random import Random

from holdem_referee.conformance.boundaries import Case
from holdem_referee.conformance.draft import require
from holdem_referee.conformance.protocol import Hello, Json
from holdem_referee.conformance.referee import Settings

NAMES = (*"Ann Bob Cy Dee Eve Fay Gus Hal Ivy Jo Kim".split(), *(f"Player {n}" for n in range(12, 25)))  # noqa: SIM905
_BLINDS = ((5, 10), (1, 2), (1, 2), (5, 10), (2, 4), (2, 5), (3, 5), (10, 25), (25, 50), (50, 100))
_SIT_OUT = {"small-blind-out": 1, "blinds-out": 2}
_FEATURES = {
    "ante": "ante",
    "table-ante": "big_blind_ante",
    **{word: word.replace("-", "_") for word in ("dead-small-blind", "button-blind", "double-board")},
    **dict.fromkeys(("boards", "three-boards"), "boards"),
    **dict.fromkeys(("live", "dead"), "posts"),
    **dict.fromkeys(("straddle", "button-straddle", "stray-straddle", "small-straddle"), "straddle"),
    **dict.fromkeys(("rake", "capped-rake", "high-rake", "rake-always"), "rake"),
}


def table_sizes(case: Case, hello: Hello, settings: Settings) -> list[int]:
    """The numbers of players that suit the case, the engine and the house. None, if a feature is lacking.

    Three come first, since two bring in the rule for heads-up play.
    """
    words = case.set_up.split()
    allowed = {"straddle": settings.allow_straddle, "boards": settings.allow_run_twice}
    features = {feature for feature in hello.features if case.on_request or allowed.get(feature, True)}
    if any(_FEATURES[word] not in features for word in words if word in _FEATURES):
        return []
    fewest = max(case.players + sum(_SIT_OUT.get(word, 0) for word in words), hello.players[0])
    most = min(2 if "heads-up" in words else settings.max_players + ("crowd" in words), hello.players[1])
    sizes = sorted(range(fewest, most + 1), key=lambda size: size != 3)
    return [most] if sizes and {"largest", "crowd"} & set(words) else sizes


def random_set_up(rng: Random) -> list[str]:
    """The words for a random hand's table. Most have few, so that one fault does not spoil them all."""
    blinds = ["straddle", "live", "dead", "dead-small-blind", "button-blind"]
    groups = (["ante", "ante", "table-ante"], blinds, ["rake"], ["boards", "double-board"])
    return [rng.choice(words) for words in groups if rng.random() < 0.08 * len(words)]


def set_table(rng: Random, case: Case, betting: str, count: int, hello: Hello) -> tuple[Json, set[str]]:
    """A hand with no cards or actions, and the names of the players who do not fold at their first turn."""
    words = case.set_up.split()
    # At the smallest stakes a rake rounds down to nothing.
    stakes = [blinds for blinds in _BLINDS if blinds[1] >= 10 or "rake" not in case.set_up]
    small, big = rng.choice([(3, 5), (10, 25), (2, 3)] if "odd-blinds" in words else stakes)
    big = 2 * small if "big_blind_twice_small" in hello.limits and "odd-blinds" not in words else big
    game: Json = {"betting": betting, "small_blind": small, "big_blind": big}
    if betting == "fixed_limit":
        game |= {"small_bet": big, "big_bet": 2 * big}
    depth = big * (1000 if "deep" in words else 100)
    # Most random hands have short stacks, down to less than a blind. The rest get by an engine's faults with all-ins.
    short = [(1, 2 * big), *[(big, 20 * big), (big, 6 * big)] * 3, (depth, depth)]
    spans = [(depth, 2 * depth)] if case.rule or rng.random() < 0.25 else short
    stacks = [rng.randint(*rng.choice(spans)) for _ in range(count)]
    stacks = stacks[:1] * count if "equal_stacks" in hello.limits else stacks
    players: list[Json] = [{"name": NAMES[at], "seat": at + 1, "stack": stacks[at]} for at in range(count)]
    button = rng.randint(1, count)
    hand: Json = {"game": game, "rules": {}, "button": button, "players": players}
    ring = players[button:] + players[:button]
    for word in words:
        _apply(rng, word, hand, ring)
    pool = sorted(ring[sum(_SIT_OUT.get(word, 0) for word in words) :], key=lambda _: rng.random())
    sizes = {"everyone": count, "two": 2, "three": 3}
    playing = next((sizes[word] for word in words if word in sizes), case.players + (rng.random() > 0.7))
    return hand, {player["name"] for player in pool[: playing if case.rule else count]}


def _apply(rng: Random, word: str, hand: Json, ring: list[Json]) -> None:
    """`ring` runs from the button's left."""
    game = hand["game"]
    small, big = game["small_blind"], game["big_blind"]
    big_blind = ring[len(ring) > 2]
    straddles = [post["amount"] for post in hand.get("posts", ()) if post["type"] == "straddle"]

    def post(player: Json, kind: str, amount: int) -> None:
        hand.setdefault("posts", []).append({"player": player["name"], "type": kind, "amount": amount})

    match word:
        case "ante":
            game["ante"] = rng.choice([max(big // 5, 1), 1, small])
        case "table-ante":
            game["big_blind_ante"] = big
        case "short-ante":
            require(game["ante"] > 1)
            rng.choice(ring[2:])["stack"] = rng.randint(1, game["ante"] - 1)
        case "short-blind":
            big_blind["stack"] = rng.randint(1, big - 1)
        case "short-small-blind":
            require(small > 1)
            ring[0]["stack"] = rng.randint(1, small - 1)
        case "exact-blind":
            big_blind["stack"] = big
        case "exact-small-blind":
            ring[0]["stack"] = small
        case "exact-ante":
            ring[2]["stack"] = game["ante"]
        case "thin":
            big_blind["stack"] = rng.randint(big, 2 * big - 1)
        case "dead-small-blind":
            hand["dead_small_blind"] = True
        case "button-blind":
            game |= {"button_blind": True, "small_blind": 0}
        case "double-board":
            game["double_board"] = True
        case "live":
            post(ring[-1], "live", big)
        case "dead":
            post(ring[-1], "dead", small)
        case "straddle":
            post(ring[(2 + len(straddles)) % len(ring)], "straddle", 2 * max(straddles, default=big))
        case "button-straddle" | "stray-straddle":
            post(ring[-1 if word == "button-straddle" else 3], "straddle", 2 * big)
        case "small-straddle":
            post(ring[2], "straddle", 2 * big - 1)
        case "rake" | "capped-rake" | "high-rake" | "rake-always":
            game["rake"] = {
                "percent": rng.choice([3, 5, 7]) if word == "rake" else 10,
                "cap": rng.randint(1, big // 2) if word == "capped-rake" else 30 * big,
                "no_flop_no_drop": word != "rake-always",
                "rounding": "down",
            }
