"""The text that PokerStars and GGPoker write, and that other apps copy. One grammar covers them all."""

from holdem_referee.histories.formats.pokerstars.hand import read
from holdem_referee.histories.text.cutting import Cutter

__all__ = ["cut", "read"]

_HEADER = r"Poker(?i:Stars (?:Home Game )?(?:Zoom )?(?:Hand|Game)| Hand) #\w{1,30}:"

cut = Cutter("pokerstars", "ggpoker", header=_HEADER).cut
