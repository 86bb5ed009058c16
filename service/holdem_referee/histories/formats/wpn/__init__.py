"""The Winning Poker Network (Americas Cardroom), whose client changed its layout in 2019."""

from holdem_referee.histories.formats.wpn import since_2019, until_2019
from holdem_referee.histories.records import Record
from holdem_referee.histories.text.cutting import Cutter
from holdem_referee.histories.transcript import Transcript

cut = Cutter("wpn", usual_endings=("- Summary -", "*** SUMMARY")).cut


def read(text: str, record: Record) -> Transcript:
    return (until_2019.read if "Game started" in text[:100] else since_2019.read)(text, record)
