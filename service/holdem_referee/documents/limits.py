"""How large a document may be."""

from holdem_referee.limits import in_force

MAX_PLAYERS = in_force["MAX_PLAYERS"]
MAX_ACTIONS = in_force["MAX_ACTIONS"]
MAX_DEPTH = in_force["MAX_DEPTH"]
MAX_FAULTS = in_force["MAX_FAULTS"]
MAX_POSTS = 100
MAX_CARDS = 104  # room for a deck with repeats, which is a ruling and not a refusal
MAX_PUSHED = 500  # chips in one motion
MAX_NAME = 100
MAX_REASON = 200
MAX_TIME = 64
MAX_SEAT = 9999
