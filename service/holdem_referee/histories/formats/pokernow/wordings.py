"""What PokerNow says in its own way, in its log, in its JSON export, and in what is converted from them."""

from typing import Final

from holdem_referee.histories.ledger import Ledger
from holdem_referee.histories.records import Assumption
from holdem_referee.histories.transcript import Seat, Transcript
from holdem_referee.rules.hand import PREFLOP

CALL_AS_CHECK: Final = Assumption(
    "call-as-check", "A blind's call of the amount that they posted, which nobody has raised, is a check."
)
RAISE_AS_CALL: Final = Assumption(
    "raise-as-call", "A raise to the very amount of the bet, when nobody is left who could put in more, is a call."
)
WAITING_SEAT: Final = Assumption(
    "waiting-seat", "A listed player between the button and the blinds, who neither posts nor acts, was not dealt in."
)


def leave_out_waiting(hand: Transcript) -> None:
    """Somebody who sits down just after the button waits a hand, and older logs list them all the same."""
    blinds = [post.player for post in hand.posts if post.kind in ("small_blind", "big_blind")]
    if not (blinds and hand.result.ended) or blinds[0].number == hand.button:
        return
    for seat in hand.from_button(list(hand.seats.values())):
        if seat is blinds[0]:
            return
        if not (seat.absent or seat.cards or hand.posted_by(seat) or any(one.player is seat for one in hand.actions)):
            seat.absent = True
            hand.assumed.append(WAITING_SEAT)


def reword(hand: Transcript) -> None:
    """Changes the words of actions, and never their amounts. The players must be seated and the posts named."""
    ledger = Ledger(hand)
    folded: set[Seat] = set()
    for action in hand.actions:
        added, word = ledger.enter(action), action.word
        if word == "fold":
            folded.add(action.player)
        elif word == "call" and not added and action.street == PREFLOP:
            if ledger.bets[action.player.index] == max(ledger.bets) > 0:
                action.word, action.amount, action.added = "check", None, None
                hand.assumed.append(CALL_AS_CHECK)
        elif word == "raise" and added > 0 and _only_matches(hand, ledger, action.player, folded):
            action.word = "call"
            hand.assumed.append(RAISE_AS_CALL)


def _only_matches(hand: Transcript, ledger: Ledger, player: Seat, folded: set[Seat]) -> bool:
    bet = ledger.bets[player.index]
    if ledger.bets.count(bet) < 2 or bet != max(ledger.bets):
        return False
    return ledger.is_all_in(player) or all(
        seat.stack is not None and seat.stack - ledger.put_in[seat.index] + ledger.bets[seat.index] <= bet
        for seat in hand.players
        if seat is not player and seat not in folded
    )


def check_combination(hand: Transcript, winner: Seat, combination: list[str], offset: int = 0) -> None:
    """The cards that a payout names must be on the board or be the winner's own."""
    dealt = {card for board in hand.boards for card in board}
    if len(set(combination).union(winner.cards) - dealt) > hand.variant.hole_cards:
        hand.contradict(f"{winner.name} is paid for {' '.join(combination)}, which they do not hold", offset)
