"""Cards in any usual spelling, written as the grammar reads them."""

import re

_SPOKEN = "two three four five six seven eight nine ten jack queen king ace deuce"
_RANKS = dict(zip(_SPOKEN.split(), "23456789TJQKA2", strict=True))
_SIGNS = str.maketrans("♧♢♡♤", "♣♦♥♠")

_SHORT_RANK = "(?:10|[2-9TJQKA])"
_RANK = rf"(?:{'|'.join(_RANKS)}|{_SHORT_RANK})"
_SPELLING = re.compile(
    r'"[^"]*"'
    rf"|\b(?P<ranks>{_RANK}(?:(?:,? and |, |-| )(?:the )?{_RANK}){{0,6}})"
    r"[ _]of[ _](?P<suit>(?:club|diamond|heart|spade)s?\b|[♣♦♥♠])"
    rf"|(?-i:\b(?P<rank>{_SHORT_RANK})[-_](?P<letter>[CDHS])\b)"
    rf"|(?<![\w♣♦♥♠])(?P<signs>(?:[♣♦♥♠]\ufe0f?{_SHORT_RANK})+)(?![\w♣♦♥♠])"
    # One alone could be a name or a position, as DJ and HJ are.
    rf"|(?-i:\b(?P<letters>[CDHS]{_SHORT_RANK}(?:,? [CDHS]{_SHORT_RANK})+)\b)",
    re.IGNORECASE,
)


def with_short_cards(text: str) -> str:
    """For "the Ace of Spades", "ace and king of hearts", "10-H", "♠A" and "SA HK". Quotations are left alone."""
    return _SPELLING.sub(_short, text.translate(_SIGNS))


def _short(found: re.Match[str]) -> str:
    if found["ranks"]:
        ranks = re.findall(rf"(?<![a-z]){_RANK}(?![a-z])", found["ranks"].removeprefix("a "), re.IGNORECASE)
        return " ".join(_RANKS.get(rank.lower(), rank.upper()) + found["suit"][0].lower() for rank in ranks)
    if found["rank"]:
        return found["rank"] + found["letter"]
    suit_first = found["signs"] or found["letters"] or ""
    # "DJ, HJ" could be two players or positions, but not with a figure or a third suit among them.
    if not suit_first or re.fullmatch(r"(?:[CDH]J,? ?)+", suit_first):
        return found[0]
    return " ".join(
        rank + suit for suit, rank in re.findall(rf"([CDHS♣♦♥♠])\ufe0f?({_SHORT_RANK})", suit_first.upper())
    )
