"""What a record claims, how the referee is asked, and any other field of a hand."""

from holdem_referee.documents.jsonio import MalformedJson, parse_json
from holdem_referee.scenarios.errors import StepError
from holdem_referee.scenarios.language.forms import choice, given, part
from holdem_referee.scenarios.phrases.people import by_name
from holdem_referee.scenarios.play import DETAILS, SPECTATOR, Block, Play, TablePlan
from holdem_referee.scenarios.words import Amount

choice("total", {"rake": "rake", "total pot": "total_pot"})


@part("winnings", "{who} wins {amount}")
def player_and_winnings(play: Play, who: str, amount: Amount) -> tuple[str, Amount]:
    return who, amount


@given("the record says [that] {winnings...}", example="the record says that Ann wins 145", stage=DETAILS)
def claimed_winnings(play: Play, winnings: list[tuple[str, Amount]]) -> None:
    play.part("claimed")["won"] = by_name(winnings)


@given(
    "the record says [that] the final stacks is {stack...}",
    example="the record says that the final stacks are Ann 273",
    stage=DETAILS,
)
def claimed_stacks(play: Play, stack: list[tuple[str, Amount]]) -> None:
    play.part("claimed")["final_stacks"] = by_name(stack)


@given("the record says [that] the {total} is {amount}", example="the record says that the total pot is 145")
def claimed_total(play: Play, total: str, amount: Amount) -> None:
    play.part("claimed")[total] = amount


@given("the referee stops at the first violation", example="the referee stops at the first violation")
def stop(play: Play) -> None:
    play.hand["on_violation"] = "stop"


@given("the viewer is {who}", example="the viewer is Bob", stage=DETAILS)
def viewer(play: Play, who: str) -> None:
    """The ruling leaves out the cards that this player has not seen."""
    play.viewer = who


@given("[the viewer is] a spectator", example="the viewer is a spectator", stage=DETAILS)
def spectator(play: Play) -> None:
    """The ruling has only the cards that the whole table has seen."""
    play.viewer = SPECTATOR


@given("the hand document has:", example="the hand document has:")
def document(play: Play, block: Block) -> None:
    """A JSON object in a doc string: a whole hand, or fields that replace those stated so far."""
    try:
        fields = parse_json(block) if isinstance(block, str) else None
    except MalformedJson as error:
        raise StepError(f"the doc string is not JSON: {error}") from None
    if not isinstance(fields, dict):
        raise StepError("this step needs a JSON object in a doc string")
    if play.table.closed or "players" not in fields:
        play.settle()
    if "players" in fields:
        play.table = TablePlan(closed=True)
    play.assumes_blinds = False
    play.hand.update(fields)
    play.settle()
