"""What the kit takes from the rules. No other module here imports them, so a change to the core is met in one place."""

# ruff: noqa: F401
# mypy: implicit-reexport
from holdem_referee.rules.actions import judge_actions
from holdem_referee.rules.catalogue import CATALOGUE
from holdem_referee.rules.exercised import exercised
from holdem_referee.rules.hand import BOARD_SIZES, FLOP, PREFLOP, RIVER, STREETS, Action, Game, Hand, RakeSchedule
from holdem_referee.rules.player import NOT_ACTED, Player
from holdem_referee.rules.profiles import DEFAULT_PROFILE, PROFILES, Settings
from holdem_referee.rules.ruling import COMPLETE, LEGAL, Award, Ruling
from holdem_referee.rules.set_up.blinds import position_rule
from holdem_referee.rules.set_up.forced_bets import post_forced_bets
from holdem_referee.rules.set_up.seating import seat_players
from holdem_referee.rules.showdown.contest import someone_all_in
from holdem_referee.rules.table import Table
