"""The Winning Poker Network (Americas Cardroom), whose client changed its layout in 2019."""

from holdem_referee.histories.formats.wpn.since_2019 import Since2019
from holdem_referee.histories.formats.wpn.until_2019 import Until2019
from holdem_referee.histories.records import Record
from holdem_referee.histories.text.cutting import Cutter
from holdem_referee.histories.text.reader import LineReader

cut = Cutter("wpn", usual_endings=("- Summary -", "*** SUMMARY")).cut


def read(text: str, record: Record) -> LineReader:
    return Until2019(text, record) if "Game started" in text[:100] else Since2019(text, record)
