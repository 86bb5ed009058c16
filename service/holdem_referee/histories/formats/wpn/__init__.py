"""The Winning Poker Network (Americas Cardroom), whose client changed its layout in 2019."""

from holdem_referee.histories.formats.wpn import since_2019, until_2019
from holdem_referee.histories.records import Record
from holdem_referee.histories.text.cutting import cutter
from holdem_referee.histories.transcript import Transcript

cut = cutter("wpn")


def read(text: str, record: Record) -> Transcript:
    return (until_2019.read if text.startswith("Game started") else since_2019.read)(text, record)
