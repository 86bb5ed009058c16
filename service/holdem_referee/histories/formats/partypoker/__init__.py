"""partypoker and its network, and the trackers that export other sites' hands in its layout."""

from holdem_referee.histories.formats.partypoker.hand import read
from holdem_referee.histories.text.cutting import cutter

__all__ = ["cut", "read"]

cut = cutter("partypoker")
