"""Where the button is, and who sits where."""

from holdem_referee.scenarios.errors import StepError
from holdem_referee.scenarios.language.forms import given
from holdem_referee.scenarios.phrases.people import holder, spelt_as_seated
from holdem_referee.scenarios.phrases.stacks import stacks
from holdem_referee.scenarios.play import NAMES, PLACES, Play
from holdem_referee.scenarios.words import Amount


@given("{who} has the button", "{who} [is] dealing", example="Cy has the button", stage=PLACES, seats=True)
def button(play: Play, who: str) -> None:
    place(play, who, "BTN")


@given(
    "{who} (is [seated]|sits) [on|in|at] {position} [seat|position]",
    "{who} (on|in) {position}",
    "{position} is [on|with] {who:name}",
    example="Bob is in the big blind",
    stage=PLACES,
    seats=True,
    only_given=True,
)
def place(play: Play, who: str, position: str) -> None:
    """The first such step moves the button. Later ones move players, unless the players were listed in order."""
    plan, who = play.table, spelt_as_seated(play, who)
    plan.positions = {held: name for held, name in plan.positions.items() if held != position}
    moves_the_button = plan.closed or not plan.positions
    if position == "BTN" and moves_the_button:
        play.hand["button"] = who
    elif moves_the_button:
        for name in play.names:
            if holder(play, position) != who:
                play.hand["button"] = name
    elif (other := holder(play, position)) is not None:
        _swap(play, who, other)
    plan.positions[position] = who
    for held, name in plan.positions.items() if plan.positions.keys() != {"BTN"} else ():
        if holder(play, held) != name:
            stated = ", ".join(f"{name} {held}" for held, name in plan.positions.items())
            raise StepError(f"the players {', '.join(play.names)} cannot sit as stated: {stated}")


def _swap(play: Play, one: str, other: str) -> None:
    first, second = play.player(one), play.player(other)
    play.hand["players"] = [second if p is first else first if p is second else p for p in play.listed("players")]
    if play.hand.get("button") in (one, other):
        play.hand["button"] = other if play.hand["button"] == one else one


@given(
    "{who:name} has {amount} (on|in) {position}",
    "{who:name} [on|in] {position} has {amount}",
    example="Ann (button) has 200",
    stage=PLACES,
    seats=True,
    only_given=True,
)
def place_and_stack(play: Play, who: str, position: str, amount: Amount) -> None:
    place(play, who, position)
    stacks(play, [(spelt_as_seated(play, who), amount)])


@given(
    "{players} (is [on|in]|sits (on|in)) {first:position}, {position...} respectively",
    example="Ann and Bob are the button and the big blind respectively",
    stage=PLACES,
    seats=True,
    only_given=True,
)
def places(play: Play, players: list[str], first: str, position: list[str]) -> None:
    if len(players) != 1 + len(position):
        raise StepError(f"these are {1 + len(position)} positions, for {len(players)} players")
    for name, held in zip(players, [first, *position], strict=True):
        place(play, name, held)


@given(
    "{small:who} and {big:who} (is [in]|posts) the blinds",
    example="Bob and Cy are in the blinds",
    stage=PLACES,
    seats=True,
)
def blinds(play: Play, small: str, big: str) -> None:
    """The small blind first."""
    place(play, small, "SB")
    place(play, big, "BB")


@given("{who:name} [is [seated]|sits] (in|at|on) seat {count}", example="Di is in seat 6", stage=NAMES, seats=True)
def seat(play: Play, who: str, count: int) -> None:
    """Give every player's seat, or nobody's."""
    play.player(spelt_as_seated(play, who))["seat"] = count


@given("{who:name} ([is] seated|is) [on|to] {other:name}'s left",
       "{who:name} ([is] seated|is) [on|to] the left of {other:name}",
       example="Bob sits to the left of Ann", stage=PLACES, seats=True, only_given=True)  # fmt: skip
def left_of(play: Play, who: str, other: str) -> None:
    who, other, names = spelt_as_seated(play, who), spelt_as_seated(play, other), play.names
    if names[names.index(play.player(who)["name"]) - 1] != other:
        raise StepError(f"{who} does not come after {other}: name the players in the order in which they sit")


@given("the button is (on|in|at) seat {count}", example="the button is on seat 4", stage=PLACES)
def button_seat(play: Play, count: int) -> None:
    """The seat may be empty."""
    play.hand["button"] = count
    play.table.positions.clear()


@given("the small blind is dead", "[there is] a dead small blind", example="the small blind is dead")
def dead_small_blind(play: Play) -> None:
    play.hand["dead_small_blind"] = True
