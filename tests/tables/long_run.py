"""The example's tables under every profile, checked hand by hand and then audited.

python -m tests.tables.long_run HANDS [URL]      (with no URL, the library answers in-process)
"""

import json
import sys
import tempfile
from collections import Counter
from pathlib import Path
from random import Random

from click.testing import CliRunner

from examples.run_table import SEATS, cash_game, over_http, sit_and_go
from holdem_referee import seat, views
from holdem_referee.cli import main as command
from holdem_referee.rules.profiles import GENERAL_PROFILES


def in_process(route, request):
    return {"seatings": seat, "views": views}[route](request)


def checked(played, seen):
    """Each hand is legal and over, its chips are conserved, and each stack is what its owner last left with."""
    stacks = {}
    for hand, ruling in played:
        assert (ruling["legal"], ruling["status"]) == (True, "complete"), hand
        before = {player["name"]: player["stack"] for player in hand["players"]}
        after = {player["name"]: player["final_stack"] for player in ruling["players"]}
        assert sum(before.values()) == sum(after.values()), hand
        assert all(stacks.get(name, stack) == stack for name, stack in before.items()), hand
        seen.update(
            {
                "hands": 1,
                "joins": len(before.keys() - stacks.keys()),
                "busts": len(ruling["eliminated"]),
                "with posts": bool(hand["posts"]),
                "straddles": any(post["type"] == "straddle" for post in hand["posts"]),
                "run twice": len(ruling["boards"]) > 1,
                "dead small blinds": hand["dead_small_blind"],
                "heads-up": len(before) == 2,
            }
        )
        stacks |= after
        yield hand


def run(profile, hands, ask=in_process):
    """Returns how often each thing happened."""
    rng, seen, places = Random(profile), Counter(), {}
    records = [*checked(cash_game(ask, rng, profile, hands), seen)]
    records += checked(sit_and_go(ask, rng, profile, places), seen)
    assert len(places) == len(SEATS)
    assert all(place == 1 + sum(other < place for other in places.values()) for place in places.values())
    with tempfile.TemporaryDirectory() as folder:
        file = Path(folder, "hands.jsonl")
        file.write_text("".join(json.dumps(hand) + "\n" for hand in records))
        audit = CliRunner().invoke(
            command, ["audit", str(file), "--strict", "--fail-on", "across-hands", "--jobs", "1", "--report", "json"]
        )
    report = json.loads(audit.stdout)
    assert (audit.exit_code, report["hands"], report["across_hands"]) == (0, [], []), (
        report["hands"][:1],
        report["across_hands"][:3],
    )
    assert report["summary"]["hands"] == len(records)
    return seen


if __name__ == "__main__":
    for name in GENERAL_PROFILES:
        counts = run(name, int(sys.argv[1]), over_http(sys.argv[2]) if sys.argv[2:] else in_process)
        print(f"{name}: all legal, and the audit finds nothing.", ", ".join(f"{n:,} {k}" for k, n in counts.items()))
