"""Since 2021 PokerStars rakes some players' winnings a quarter more, and writes only the rake in all."""

from typing import Final

from holdem_referee.histories.transcript import Transcript
from holdem_referee.money import CENT, ONE

_FIRST_YEAR: Final = 2021
_USUAL_PERCENT: Final = 5
_ROUNDING: Final[int] = 3 * CENT // 2


def on_one_winner(hand: Transcript) -> int:
    """What one of two winners was charged over the other, or 0 if their winnings do not differ by just that.

    A quarter more on half of the pot is a ninth of the whole rake.
    """
    result = hand.result
    rake, gap = result.rake or 0, max(result.won.values()) - min(result.won.values())
    # Under a rake so small, a misplaced odd cent would fit too, but for the rate.
    is_raised = rake >= ONE or 100 * (rake - CENT // 2) > _USUAL_PERCENT * (result.total_pot or 0)
    fits = is_raised and abs(9 * gap - rake) <= 9 * _ROUNDING
    return gap if fits and (hand.year or 0) >= _FIRST_YEAR else 0
