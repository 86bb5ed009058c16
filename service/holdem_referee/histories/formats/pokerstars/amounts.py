"""Amounts as PokerStars writes them. A decimal comma is not read, since `1,500` could be either."""

from typing import Final

# A sign such as $, C$, ₹ or Rs., or what a euro or pound sign becomes when a file is decoded twice.
SIGN: Final = r"(?:[A-Z]{0,2}[$¢-¥\u20a0-\u20c0\ufffd?]|â\u201a¬|Â[£¥]|Rs\.?)"
NUMBER: Final[str] = r"(?:[0-9]{1,15}+(?!,[0-9])|[0-9]{1,3}(?:,[0-9]{2,3}){0,4},[0-9]{3})(?:\.[0-9]{1,20}+|)(?!,?[0-9])"
# An empty alternative is quicker to match than an optional group.
MONEY: Final = rf"(?:\$|{SIGN} ?|)({NUMBER})(?: ?[€$]|)"
