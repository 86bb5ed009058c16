"""Hand histories in, transcripts out.

`split` cuts a file into one excerpt a hand, cheaply and in bounded memory. `read_excerpts` gives each one's
`Transcript`: what its record says, typed and in whole money units. A reader never learns whether a hand is legal.
"""

from holdem_referee.histories.files import split
from holdem_referee.histories.input.decoding import text_encoding
from holdem_referee.histories.reading import read_excerpts
from holdem_referee.histories.records import Bounty, Excerpt, Record, TooLarge, Tournament, UnreadableFile
from holdem_referee.histories.registry import FORMATS

__all__ = [
    "FORMATS",
    "Bounty",
    "Excerpt",
    "Record",
    "TooLarge",
    "Tournament",
    "UnreadableFile",
    "read_excerpts",
    "split",
    "text_encoding",
]
