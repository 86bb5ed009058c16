"""Every check passes when it is true and fails when it is false."""

import re
from pathlib import Path

import pytest

from holdem_referee.conformance.gherkin import referees
from holdem_referee.scenarios.language.forms import FORMS
from holdem_referee.scenarios.language.steps import read
from holdem_referee.scenarios.reader import read_feature, read_features
from holdem_referee.scenarios.runner import run
from tests.features.verifying import feature

CARDS = "Given Ann holds As Ad, Bob holds Ks Kd, Cy holds Qs Qd\nAnd the board is 2c 7d 9h Js 3s"
HI_LO = "Given an Omaha hi-lo game\nAnd Ann holds Ac 3d Qs Js, Bob holds Ad 3c Qc Jd, Cy holds Kh 9c 9d Tc"
LOW_BOARD = "And the board is 2c 4d 7h Ks Kd"
SITUATIONS = {
    "quartered": f"{HI_LO}\n{LOW_BOARD}\nWhen everyone goes all-in",
    "halved": f"{HI_LO}\n{LOW_BOARD}\nWhen Ann goes all-in, Bob folds, Cy calls",
    "three quarters": f"{HI_LO}\nAnd the board is 2s 4s 7s Kc Kd\nWhen Ann goes all-in, Bob calls, Cy folds",
    "scooped": f"{HI_LO}\nAnd the board is 2s 4s 7s 8c Jh\nWhen Ann goes all-in, Bob folds, Cy calls",
    "no low": f"{HI_LO}\nAnd the board is 2c 4d 9h Ks Kd\nWhen everyone goes all-in",
    "two boards": f"{CARDS}\nAnd there is a double board\nAnd the boards are 2c 7d 9h Js 3s and Kh 8d 4c 5s Td\n"
    "When Ann goes all-in, Bob calls, Cy folds",
    "both boards": f"{CARDS}\nAnd there is a double board\nAnd the boards are 2c 7d 9h Js 3s and Jh 8d 4c 5s Td\n"
    "When Ann goes all-in, Bob calls, Cy folds",
    "even halves": f"{HI_LO}\n{LOW_BOARD}\nWhen Ann folds, Bob goes all-in, Cy calls",
    "all-in called": "Given Bob has 6\nWhen Ann raises to 6",
    "over a short stack": "Given Ann has 10\nWhen Ann goes all-in, Bob raises to 50, Cy raises to 100",
    "one over a short stack": "Given Ann has 10\nWhen Ann goes all-in, Bob raises to 50",
    "checked to": "When everyone calls\nAnd Bob checks, Cy bets 2, Ann folds",
    "bet into": "When everyone calls\nAnd Bob bets 2",
    "kicker": "Given Ann holds As Kd, Bob holds Ac Qd\nAnd the board is Ad 7d 9h 2s 3s\n"
    "When Ann goes all-in, Bob calls, Cy folds",
    "trips": "Given Ann holds Ks Qc, Bob holds Ac 9d\nAnd the board is Kd Kc 8h 2s 3s\n"
    "When Ann goes all-in, Bob calls, Cy folds",
    "set": "Given Ann holds Ks Kc, Bob holds Ac 9d\nAnd the board is Kd 9c 8h 2s 3s\n"
    "When Ann goes all-in, Bob calls, Cy folds",
    "raised to Ann": "When Ann calls, Bob raises to 6, Cy folds",
    "all-in ahead": "When Ann goes all-in",
    "start": "",
    "late blind": "Given Bob posts a big blind",
    "raised": "When Ann raises to 6",
    "short": "When Ann raises to 3",
    "tried": "When Ann tries to raise to 3",
    "two mistakes": "When Ann raises to 3, Bob checks",
    "stranger": "When Di calls",
    "closed": "Given Bob has 7\nWhen Ann raises to 6, Bob goes all-in, Cy calls",
    "capped": "Given a fixed-limit game with blinds of 1/2\nWhen Ann raises, Bob raises, Cy raises",
    "flop": "When everyone calls",
    "open fold": "When everyone calls\nAnd Bob folds",
    "walk": "When everyone folds",
    "showdown": f"{CARDS}\nAnd Bob has 50\nWhen Ann raises to 100, Bob calls, Cy folds",
    "side pot": f"{CARDS}\nAnd Ann has 50 and Bob has 100\nWhen everyone goes all-in",
    "three pots": "Given the players are A, B, C and D\nAnd the stacks are A 5, B 6, C 7, D 7\nWhen all go all-in",
    "raked": f"{CARDS}\nAnd the rake is 5% up to 3\nWhen everyone goes all-in",
    "chop": "Given Ann holds 2c 3d, Cy holds 2d 3h\nAnd the board is As Ks Qs Js Ts\n"
    "When Ann calls, Bob folds and the hand is checked down",
    "big chip": "When Ann pushes 25 in silence",
    "early": "Given the floor puts each mistake right at once\nWhen Bob calls",
    "seated": "Given the players are Ann, Bob, Cy and Di with 200 each\n"
    "And the seats last hand were button 1, small blind 2, big blind 3\n"
    "And Di sits out\nWhen the next hand is seated",
    "alone": "Given Bob and Cy sit out\nWhen the next hand is seated",
}

# In each line, {true|false} is what makes the check hold or fail. After "else", the same check fails in that situation.
CHECKS = """
raised: the hand is legal, else short
raised: the hand is legal, else late blind
short: the hand is not legal, else raised
raised: every action is legal, else short
two mistakes: the {1st|2nd} action is the first illegal one
short: the {last|2nd} action breaks "raise.minimum"
short: the last action breaks {"raise.minimum"|"bet.minimum"}
short: the last action breaks "raise.minimum" and {stands|is void}
short: {the last action|the set-up} breaks "raise.minimum"
short: the 1st action alone breaks "raise.minimum", else two mistakes
start: if Ann raises to {4|3}, that is legal
start: if Ann raises to {3|4}, that is rejected
start: if Ann raises to {3|4}, that breaks "raise.minimum"
short: the last action is {illegal|legal}
tried: the raise is rejected, else raised
tried: {Ann|Bob}'s raise is rejected
tried: the {raise|call} is rejected
tried: the raise is rejected as {too small|out of turn}
start: a raise to {4|3} is allowed
short: the last action is ruled a raise for {3|4}
open fold: the last action is noted under "fold.no-bet", else short
short: the last violation mentions {"Ann"|"Bob"}
stranger: the hand is refused at {"/actions/0/player"|"/button"}
stranger: the hand is refused at "/actions/0/player", else start
walk: the hand is complete, else start
start: the hand is not over, else walk
start: the hand waits for an action from {Ann|Bob}
start: it is Ann's turn {before the flop|on the flop}
tried: it is still her turn, else raised
showdown: {Bob|Cy} loses everything
start: it is not {Bob|Ann}'s turn
start: it is not {Bob|Di}'s turn
walk: nobody is to act, else start
flop: {Bob|Cy} acts first on the flop
flop: {Ann|Bob} is first to act before the flop
flop: the {flop|turn} is dealt
flop: the betting round is over, else raised
walk: no flop is dealt, else showdown
closed: {Bob|Cy} is all-in
closed: {Cy|Bob} is not all-in
raised: nobody is all-in, else closed
closed: Bob is all-in for {7|6}
open fold: {Bob|Cy} has folded
open fold: {Cy|Bob} is still in the hand
open fold: {2|3} players are left
raised: Ann has put in {6|4}
start: Ann may fold{, call 2 or raise to between 4 and 200| or call 2}
start: Ann may fold, call {2|3} or raise
start: Ann may raise, else closed
closed: Ann can only call or fold, else start
start: Ann may go all-in, else closed
start: Ann can {call|check}
start: Ann can raise to {4|3}
closed: Ann cannot raise, else start
start: Ann cannot check or {bet|call}
closed: Ann can call but not raise, else start
start: Ann can raise to between 4 and {200|199}
closed: the betting is not reopened, else raised
capped: the betting is capped, else closed
raised: the minimum raise is to {10|12}
raised: the maximum raise is to {200|199}
raised: the minimum raise is by {4|10}
flop: the minimum {bet is|raise is to} 2
raised: it costs Bob {5|6} to call
raised: Bob must call {6|5}
start: the bet to match is {2|3}
start: the pot is {3|4}
side pot: the side pot is {100|150}
side pot: the {1st|2nd} side pot is 100
side pot: the side pot is 100, else three pots
side pot: only {Bob and Cy|Bob} can win the side pot
side pot: {Ann|Bob} cannot win the side pot
showdown: the pots are 102 for Ann{ and Bob|}
side pot: the pots are 150 and {100|200}
side pot: there are {2|3} pots
showdown: there is no side pot, else side pot
side pot: there is a side pot, else showdown
showdown: Ann gets {50|49} back
side pot: {100|50} is returned
side pot: the uncalled bet is returned to {Cy|Bob}
side pot: nothing is returned to {Bob|Cy}
raked: nothing is returned, else showdown
raked: the house takes {3|1}
raked: the rake is {3|30}
raked: rake is taken, else showdown
walk: no rake is taken, else raked
showdown: Ann wins 102 and Bob wins {0|1}
side pot: Ann wins 150{ and Bob wins 100|}
side pot: Ann wins 150\\nAnd Bob wins {the side pot|nothing}
showdown: Ann wins the pot, else side pot
side pot: {Ann|Bob} wins the main pot
side pot: Ann wins the main pot of {150|100}
side pot: Bob wins {100|150} from the side pot
side pot: the winners are Ann and {Bob|Cy}
side pot: {Cy|Bob} wins nothing
side pot: Bob does not win the {main|side} pot
start: nobody is paid, else showdown
chop: Ann and {Cy|Bob} split the pot
chop: Ann and Cy split the pot, else side pot
chop: Ann splits the pot with {Cy|Bob}
chop: Ann and Cy split {5|4}
chop: {Ann|Bob} wins half the pot
chop: the pot is split {two|three} ways
chop: the pot is split, else side pot
chop: {Cy|Ann} gets the odd chip
halved: {Cy|Ann} gets the odd chip
halved: {Ann|Cy} wins the low
halved: Cy wins the {high|low} half of the main pot
halved: the low goes to Ann, else quartered
halved: Ann wins {200|201} for the low
even halves: Bob and Cy split the pot evenly, else halved
halved: Ann wins half the pot, else three quarters
even halves: the pot is split evenly, else three quarters
three quarters: Ann and Bob split the pot{| evenly}
quartered: {Cy|Ann} wins half the pot
quartered: Ann and {Bob|Cy} split the low
quartered: {Ann|Cy} is quartered
three quarters: {Bob|Ann} is quartered
quartered: {Cy|Ann} has no low
quartered: Ann has a {seven|six} low
quartered: Ann has a 7-4-3-{2-A|A} low
quartered: Ann has a low with 7h 4d {3d|3c} 2c Ac
quartered: Ann plays Ac {3d|Qs} for low
quartered: Cy plays {Kh|9c} Tc
no low: there is no low, else halved
no low: Cy scoops, else halved
scooped: Ann wins both the high and the low, else halved
scooped: Ann wins both ways, else showdown
two boards: {Bob|Ann} wins the second board
both boards: Ann wins both boards, else two boards
chop: {Ann|Cy} does not get the odd chip
showdown: there is no odd chip, else chop
showdown: Cy {loses|is up} 2
chop: {Ann|Cy} breaks even
showdown: the final stacks are Ann 252, {Bob|Di} 0
showdown: Ann ends with {252|200}
raised: Ann has {194|200} left
raised: the stacks total {591|600}
raised: the stacks and the pot total {600|591}
raked: the stacks and the pot total {597|600}
walk: {Cy|Ann} has {201|200} and everyone else loses
showdown: the showdown order is {Ann and Bob|Bob and Ann}
showdown: {Ann|Bob} shows first
walk: there is no showdown, else showdown
showdown: there is a showdown, else walk
walk: Cy wins without a showdown, else showdown
showdown: {Ann|Bob} wins at showdown
side pot: {Ann|Bob} has the best hand
side pot: Bob beats {Cy|Ann}
showdown: {Bob|nobody} may muck
showdown: {Ann|Bob} must show
showdown: Ann has a pair with As Ad Js 9h {7d|3s}
showdown: Ann has a pair of {aces|kings}
chop: Ann plays the board, else showdown
big chip: Ann gets {23|25} in change
early: the 1st action {is held|binds}
big chip: the last note mentions {"23"|"Bob"}
start: the seats are {button 1, small blind 2, big blind 3|button 2, small blind 3, big blind 1}
start: {Bob|Cy} is the small blind
walk: the seats next hand are button 2, small blind {3|dead}, big blind 1
walk: the button moves to {Bob|Cy}
raked: there is no next hand, else showdown
showdown: Bob is knocked out by {Ann|Cy}
walk: nobody is knocked out, else showdown
seated: Ann, Bob{ and Cy|, Cy and Di} are dealt in
seated: {Di|Cy} is left out
seated: Di owes {the big blind|nothing}
alone: there is no game, else seated
short: the violations are:\\n| player |\\n| {Ann|Bob} |
short: the violations are:\\n| {player|plaer} |\\n| Ann |
raised: there are no violations, else short
all-in called: Bob can call all-in, else raised
raised: Bob cannot call all-in, else all-in called
all-in ahead: Bob can call the all-in, else raised
raised: Bob can raise all-in, else all-in called
start: Ann can limp, else raised to Ann
raised to Ann: Ann cannot limp, else start
start: Ann can call the big blind, else raised to Ann
raised: Bob can call {Ann|Cy}'s raise
raised: Bob can {3-bet|4-bet} to 20
raised: the minimum {3-bet|4-bet} is to 10
raised: the minimum re-raise is to {10|4}
start: Ann can {raise|re-raise}
start: Ann can open to 20, else raised to Ann
checked to: {Bob|Cy} can check-raise
bet into: Cy can {raise|check-raise}
chop: Ann and Cy split the pot{| equally}
one over a short stack: there is no side pot, else over a short stack
over a short stack: there is a side pot, else one over a short stack
over a short stack: there are {2|1} pots
raked: Ann wins {the pot|both pots}
raked: the rake is capped at {3|30}
set: Ann has a set, else trips
start: Bob has posted the {small|big} blind
start: Cy posts the big blind of {2|1}
start: Bob posts {1|2}
start: everyone has {2|3} cards
flop: the board has {3|4} cards
raised: Ann's bet is {6|4}
raised: the preflop betting round is {not complete|complete}
flop: the {preflop|flop} betting round is complete
start: the street is {preflop|the flop}
start: the button is on seat {1|2}
kicker: Ann has a pair of aces, {king|queen} kicker
walk: only {Cy|Bob} is left
open fold: only {Ann and Cy|Ann} are left
kicker: Ann has the better pair, else trips
kicker: {Ann|Bob} has the better pair
kicker: Ann has a {king|nine} kicker
kicker: Ann wins on the kicker, else showdown
kicker: the winning hand is {a pair|two pair}
kicker: the best hand is {a pair|two pair}
kicker: Ann does not have a {flush|pair}
kicker: Ann's best five are As Ad Kd 9h {7d|3s}
set: Ann has three {kings|nines}
chop: Ann has a {spade|heart} straight flush
chop: Ann and {Cy|Bob} tie for the best hand
start: the ruling at "/legal" is {true|1}
""".strip().split("\n")

EITHER = re.compile(r"\{([^{|]*)\|([^}]*)\}")
EVERYDAY = Path(__file__).with_name("everyday")


def sides(line):
    situation, check = line.replace("\\n", "\n").split(": ", 1)
    check, _, otherwise = check.partition(", else ")
    return (situation, EITHER.sub(r"\1", check)), (otherwise or situation, EITHER.sub(r"\2", check))


def result(situation, check):
    [scenario] = read_feature(feature(SITUATIONS[situation], f"Then {check}"), "-")
    return run(scenario, referees.built_in)


@pytest.mark.parametrize("line", CHECKS)
def test_a_check_holds_only_when_it_is_true(line):
    true, false = (result(*side) for side in sides(line))
    assert (true.status, true.reason) == ("passed", None)
    assert (false.status, false.unknown) == ("failed", ())
    assert false.step.stands_for == "Then"


def test_every_check_is_tried():
    tried = {clause.node.form for line in CHECKS for clause in read(sides(line)[1][1].split("\n")[0], "Then")}
    untried = [form for form in FORMS if form.part == "Then" and not form.readings and form not in tried]
    assert [form.example for form in untried] == []


def falsified(text):
    """With one figure changed, or one winner."""
    if not re.search("cannot|can raise|not allowed", text):
        for figure in re.finditer(r"(?<![\w+])\d+", text):
            yield f"{text[: figure.start()]}{int(figure[0]) - 1 or 2}{text[figure.end() :]}"
    if re.search(r"wins? (?!nothing|anything)|split|chop|odd chip|returned|goes to|takes|collects", text):
        for winner in re.finditer("Alice|Bob|Carol", text):
            for other in {"Alice", "Bob", "Carol"} - {winner[0]}:
                yield text[: winner.start()] + other + text[winner.end() :]


@pytest.mark.parametrize("scenario", read_features([EVERYDAY]), ids=lambda scenario: scenario.name)
def test_an_everyday_scenario_passes_until_a_figure_or_a_winner_is_changed(scenario):
    assert run(scenario, referees.built_in)[1:4] == ("passed", None, None)
    for place, step in enumerate(scenario.steps):
        for text in falsified(step.text) if step.stands_for == "Then" else ():
            steps = (*scenario.steps[:place], step._replace(text=text), *scenario.steps[place + 1 :])
            assert run(scenario._replace(steps=steps), referees.built_in).status == "failed", text
