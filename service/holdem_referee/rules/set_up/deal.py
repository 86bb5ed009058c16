"""The cards: how many there are, that none repeats, and that they came off the deck in order."""

from collections import defaultdict

from holdem_referee.cards.notation import UNKNOWN, merge
from holdem_referee.rules.hand import BOARD_SIZES, FLOP, RIVER, STREETS
from holdem_referee.rules.irregularities.steps import burn_step
from holdem_referee.rules.irregularities.wording import STEPS
from holdem_referee.rules.player import Player
from holdem_referee.rules.ruling import STANDS
from holdem_referee.rules.table import Table
from holdem_referee.rules.wording import card_counts


def deal_hole_cards(table: Table) -> None:
    """Count the hole cards, and check and fill them in from the deck if there is one."""
    each = table.game.variant.hole_cards
    for player in table.ring:
        if len(player.cards) != each:
            table.breach("deal.hole-cards", STANDS, player, **card_counts(len(player.cards), each))
    deck, count = table.deck, len(table.ring)
    if not deck:
        return
    stated = {card for player in table.ring for card in player.cards}
    reported = False
    for player in table.ring:
        if len(player.cards) == each:
            due = _off_the_deck(deck, 0, each * count)[player.place :: count]
            if cards := _as_dealt(player.cards, due, deck, stated):
                player.cards = cards
            elif not reported:
                table.breach("deal.order", STANDS, player, held=" ".join(player.cards), due=" ".join(due))
                reported = True


def check_seen_in_the_stub(table: Table) -> None:
    """A card that lay boxed, or was turned for the board by mistake, cannot be in a hand as well."""
    seen = {card for one in table.decisions if one.street or one.kind == "boxed_card" for card in one.cards}
    for player in table.ring:
        for card in player.cards:
            if card in seen:
                table.breach("deck.unique", STANDS, None, card=card, places=f"in {player.name}'s hand, in the stub")
                table.payable = False


def find_foreign_cards(table: Table, last_street: int) -> None:
    """A violation for each hand with a card that its deck lacks, and one for the boards and the recorded deck."""
    variant = table.game.variant
    for player in table.ring:
        if cards := variant.foreign(player.cards):
            table.breach("deck.short", STANDS, player, cards=" ".join(cards))
    dealt = [card for board in table.hand.boards for card in board[: BOARD_SIZES[last_street]]]
    if cards := variant.foreign(dealt) or variant.foreign(table.deck):
        table.breach("deck.short/stub", STANDS, None, cards=" ".join(dict.fromkeys(cards)))
        table.payable = False


def deal_boards(table: Table, last_street: int) -> list[list[str]]:
    """The boards as far as `last_street`, with "??" for a missing card. Checks every card of the hand."""
    hand, size = table.hand, BOARD_SIZES[last_street]
    boards: list[list[str]] = []
    for board in hand.boards:
        count = len(board)
        if count not in BOARD_SIZES:
            table.breach("deal.board", STANDS, None, board=_name(table, len(boards)).capitalize(), count=str(count))
            table.payable = False
        boards.append(board[:size] if count >= size else board + [UNKNOWN] * (size - count))
    own_from = [FLOP]  # for each board, the first street that is its own and not the first run's
    if table.game.double_board:
        own_from.append(FLOP)
    elif len(boards) > 1:
        own_from += [_first_own_street(table, boards, number) for number in range(1, len(boards))]
        _check_runs(table, boards)
    if table.deck:
        _deal_from_deck(table, boards, own_from, last_street)
    if len(boards) > 1 or _has_repeats(boards[0], table.ring) or (hand.deck and _has_repeats(hand.deck, [])):
        _check_unique(table, boards, own_from)
    return boards


def street_cards(board: list[str], street: int) -> list[str]:
    return board[BOARD_SIZES[street - 1] : BOARD_SIZES[street]] if street else []


def _first_own_street(table: Table, boards: list[list[str]], number: int) -> int:
    """Players may agree to share more streets than they bet on, as when only the river is run again."""
    street = table.street + 1
    while street <= RIVER:
        cards = sorted(street_cards(boards[number], street))
        if UNKNOWN in cards or cards != sorted(street_cards(boards[0], street)):
            break
        street += 1
    return street


def _check_runs(table: Table, boards: list[list[str]]) -> None:
    if not table.settings.allow_run_twice:
        table.breach("run-twice.allowed", STANDS, None, count=str(len(boards)))
    for street in range(FLOP, table.street + 1):
        shared: list[str] | None = street_cards(boards[0], street)
        for board in boards[1:]:
            shared = shared and merge(shared, street_cards(board, street))
        if shared is None:
            table.breach("run-twice.shared", STANDS, None, street=STREETS[street])
            table.payable = False
            return
        for board in boards:
            _set_street(board, street, shared)


def _deal_from_deck(table: Table, boards: list[list[str]], own_from: list[int], last_street: int) -> None:
    deck, top = table.deck, table.game.variant.hole_cards * len(table.ring)
    stated = {card for cards in (*boards, *(player.cards for player in table.ring)) for card in cards}
    reported = False
    for number, street, burns in _dealing_order(table, own_from, last_street):
        board = boards[number]
        held = street_cards(board, street)
        if street < own_from[number]:
            _set_street(board, street, merge(held, street_cards(boards[0], street)) or held)
            continue
        due = _off_the_deck(deck, top + burns, len(held))
        burned, cards = burns, _as_dealt(held, due, deck, stated)
        if not cards and not reported:
            step = burn_step(table, street, _cards_burned(held, deck, top) < burns, exposed=True)
            facts = {"street": STREETS[street], "held": " ".join(held), "due": " ".join(due)}
            table.breach("deal.burn", STANDS, None, step=STEPS[step][1].format_map(facts), **facts)
            reported = True
        if not cards and not table.settings.restore_deck_order:
            burned = _cards_burned(held, deck, top)
        _set_street(board, street, cards or held)
        top += burned + len(held)


def _dealing_order(table: Table, own_from: list[int], last_street: int) -> list[tuple[int, int, int]]:
    """Each board's number and street, in the order of the deal, with how many cards are burned before it.

    A double board has one burn for both its flops, turns and rivers. Runs are dealt one after another. Where the
    stub is too short for all their burns, each has one (WSOP Live Action 213). Where it is too short for that too,
    the later runs come from a new shuffle (216), and the deck gives only the streets that they share.
    """
    game, streets = table.game, range(FLOP, last_street + 1)
    if game.double_board:
        return [
            (number, street, int(number == 0 and (street > FLOP or game.burns_before_flop)))
            for street in streets
            for number in (0, 1)
        ]
    order = [(number, street) for number in range(len(own_from)) for street in streets]
    spare = _left_over(table, own_from)
    if len(own_from) == 1 or spare >= sum([RIVER + 1 - first for first in own_from]):
        return [(number, street, 1) for number, street in order]
    if spare >= table.street + len(own_from):
        first_run_from = table.street + 1
        return [(number, street, int(street <= max(own_from[number], first_run_from))) for number, street in order]
    return [(number, street, 1) for number, street in order if number == 0 or street < own_from[number]]


def _left_over(table: Table, own_from: list[int]) -> int:
    """How many cards of a full deck would be in no hand and on no board."""
    variant = table.game.variant
    on_boards = sum([BOARD_SIZES[RIVER] - BOARD_SIZES[first - 1] for first in own_from])
    return len(variant.deck) - variant.hole_cards * len(table.ring) - on_boards


def _cards_burned(held: list[str], deck: list[str], top: int) -> int:
    """How many cards lie between `top` and a street that came off the deck in one piece. One, if it did not."""
    starts = range(top, len(deck))
    return next((start - top for start in starts if set(held) - {UNKNOWN} <= set(deck[start : start + len(held)])), 1)


def _off_the_deck(deck: list[str], start: int, count: int) -> list[str]:
    return (deck[start : start + count] + [UNKNOWN] * count)[:count]


def _as_dealt(held: list[str], due: list[str], deck: list[str], stated: set[str]) -> list[str] | None:
    """`held`, filled in from `due`; None if the deck gives other cards."""
    misplaced = any(card != UNKNOWN and card not in due and card in deck for card in held)
    if misplaced or merge(held, due) is None:
        return None
    # A card that the record gives to somebody else is not dealt again: that would echo the misdeal as a repeat.
    return merge(held, [card for card in due if card not in stated])


def _set_street(board: list[str], street: int, cards: list[str]) -> None:
    board[BOARD_SIZES[street - 1] : BOARD_SIZES[street]] = cards


def _has_repeats(cards: list[str], players: list[Player]) -> bool:
    cards = cards.copy()
    for player in players:
        cards += player.cards
    different = set(cards)
    unknown_repeats = cards.count(UNKNOWN) - 1 if UNKNOWN in different else 0
    return len(different) + unknown_repeats < len(cards)


def _check_unique(table: Table, boards: list[list[str]], own_from: list[int]) -> None:
    holdings = [player.cards for player in table.ring]
    holdings.append(boards[0])
    # Runs that need more cards than were left over are dealt from the muck too (WSOP Live Action 216).
    runs_out = not table.game.double_board and _left_over(table, own_from) < 0
    muck = {card for player in table.ring if player.folded and runs_out for card in player.cards}
    for number in range(1, len(boards)):
        shared = BOARD_SIZES[own_from[number] - 1]
        earlier = {card for board in boards[:number] for card in board[:shared]}
        own = [card for card in boards[number][:shared] if card not in earlier] + boards[number][shared:]
        holdings.append([card for card in own if card not in muck])
        muck.difference_update(own)
    known = [card for cards in holdings for card in cards if card != UNKNOWN]
    deck = [card for card in table.hand.deck if card != UNKNOWN]
    holders = [f"{player.name}'s hand" for player in table.ring] + [_name(table, n) for n in range(len(boards))]
    places = defaultdict(list)
    for holder, cards in zip(holders, holdings, strict=True):
        for card in cards:
            places[card].append(holder)
    for card in dict.fromkeys(known + deck):
        where = places[card] if len(places[card]) > 1 else ["the deck"] * deck.count(card)
        if len(where) > 1:
            table.breach("deck.unique", STANDS, None, card=card, places=", ".join(f"in {one}" for one in where[:4]))
            table.payable = False


def _name(table: Table, number: int) -> str:
    return f"board {number + 1}" if len(table.hand.boards) > 1 else "the board"
