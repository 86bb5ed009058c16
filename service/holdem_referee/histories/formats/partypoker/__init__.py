"""partypoker and its network, and the trackers that export other sites' hands in its layout."""

from holdem_referee.histories.formats.partypoker.hand import read
from holdem_referee.histories.text.cutting import Cutter

__all__ = ["cut", "read"]

# The older layout has no summary, so its result starts with the first win.
_ENDING = r"(?m)Summary \*\*|wins [^\s\d]{0,4}\d[\d.,]{0,20}+(?: [A-Z]{3}| chips|)(?: from .{0,20}pot|\.? *+$)"

# The registry's mark may start with a null character, which makes it slow to search for.
_HEADER = r"\*\*\*\*\* Hand History [Ff]or Game "

cut = Cutter("partypoker", header=_HEADER, ending=_ENDING, usual_endings=("** Summary", " wins "), chat=": ").cut
