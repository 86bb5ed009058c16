"""Seats and cards, as the lines of a history give them out. An `offset` is the line's, for a contradiction."""

from holdem_referee.histories.records import UnreadableHandError, quoted
from holdem_referee.histories.transcript.telling import Seat, Transcript
from holdem_referee.histories.values import DEALT_BEFORE, MAX_PLAYERS, few_cards, seen


def take_seat(hand: Transcript, seat: Seat) -> None:
    if seat.name in hand.seats:
        raise UnreadableHandError(f"{quoted(seat.name)} has two seats")
    if len(hand.seats) == MAX_PLAYERS:
        raise UnreadableHandError(f"a hand has at most {MAX_PLAYERS} players")
    hand.seats[seat.name] = seat


def learn_cards(hand: Transcript, player: str, cards: list[str], offset: int) -> None:
    """Cards that the record gives away without their being shown at the table."""
    seat, told = hand.seats[player], seen(cards)
    if not seat.cards:
        seat.cards = told
        return
    known = seen(seat.cards)
    if len(together := {*known, *told}) > max(len(known), len(told), 2):
        hand.contradict(f"{player} is given the cards {' '.join(sorted(together))}", offset)
    elif len(told) > len(known):
        seat.cards = told


def deal_street(hand: Transcript, street: str, groups: list[list[str]], offset: int, run: int = 0) -> None:
    """A street's line may repeat the cards before it, in groups of their own or not. It gives its own last."""
    boards, before = hand.boards, DEALT_BEFORE[street]
    earlier, new = [card for group in groups[:-1] for card in group], groups[-1] if groups else []
    if len(groups) == 1 and len(new) == before:
        raise UnreadableHandError(f"the {street} card is missing")
    if len(groups) == 1 and len(new) > before:
        earlier, new = new[:before], new[before:]
    if run > len(boards):
        raise UnreadableHandError("a board is dealt before the one that it follows")
    if run == len(boards):
        boards.append(boards[0][:before] if run else [])
    board = boards[run]
    if earlier and earlier != board and sorted(earlier) != sorted(board):
        hand.contradict(f"the {street} is dealt to a board other than the one before it", offset)
    boards[run] = few_cards(board + new)


def restate_board(hand: Transcript, told: list[str], offset: int, run: int = 0) -> None:
    """A summary's board. A later one may list only its own cards, and a converter may give the run-out nowhere else."""
    boards = hand.boards
    board = boards[run] if run < len(boards) else []
    if told == board:
        return
    if set(board) == set(told[: len(board)]) and len(told) > len(board) and run <= len(boards):
        shared = boards[0][: 5 - len(told)] if run and not board else board
        boards[run : run + 1] = [shared + told[len(board) :]]
    elif not set(told) <= set(board):
        hand.contradict("the summary's board is not the one that was dealt", offset)
