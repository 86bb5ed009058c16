"""The lines after `*** SUMMARY ***`: the pot and the fees, and the boards, cards and winnings over again."""

import re
from collections.abc import Iterator
from functools import cached_property, lru_cache

from holdem_referee.histories.formats.pokerstars import chatter
from holdem_referee.histories.formats.pokerstars.play import RUN, RUNS, LineReader
from holdem_referee.histories.formats.pokerstars.tokens import CARDS, MONEY, cards, money
from holdem_referee.histories.records import UnreadableHandError, quoted
from holdem_referee.histories.transcript.dealing import learn_cards, restate_board
from holdem_referee.histories.transcript.telling import Move
from holdem_referee.histories.values import Amount

_FIGURE = re.compile(rf"[ |.]*+([A-Za-z][A-Za-z ]{{0,29}}?(?:-\d{{1,2}})?):? {MONEY}")
_BOARD = re.compile(rf"{RUN}(?i:Board):? {CARDS}")
_SEAT = re.compile(r"Seat \d{1,2}: +(.*)")
_HELD = re.compile(rf"(?:showed|mucked) {CARDS}")
_WON = re.compile(rf"(?:won|collected)(?<!\wwon) \(?{MONEY}")
_MUCKED = re.compile(r"(?:\([a-z ]{1,20}\) ){0,3}mucked")
_POTS = ("main pot", "side pot")
_ONLY_FOLDED = ("folded before Flop", "(didn't bet)", "folded on the Flop", "folded on the Turn", "folded on the River")


def states_pot(line: str) -> bool:
    return line[:9].lower() == "total pot"


class Summary:
    """Reads a summary's lines into the transcript that `play` began."""

    def __init__(self, play: LineReader) -> None:
        self._play, self._hand = play, play.hand
        self._collected = bool(play.hand.won)
        self._seats_told = 0

    def read(self, lines: Iterator[tuple[int, str]]) -> None:
        play = self._play
        for play.offset, line in lines:
            if not line:
                continue
            if line.endswith(_ONLY_FOLDED) and line.startswith("Seat "):
                self._seats_told += 1
            elif found := _SEAT.fullmatch(line):
                self._seats_told += 1
                player, said = play.owner(found[1])
                if player is not None:
                    self._seat(player, said)
            elif states_pot(line):
                self._pot(line)
            elif found := _BOARD.fullmatch(line):
                restate_board(self._hand, cards(found[2]), play.offset, RUNS[found[1] or "FIRST"])
            elif chatter.is_chatter(line):
                play.note(line, None, "")
            else:
                player, said = play.owner(line)
                # After the seats come banners, and the footers of e-mails.
                if (player is not None or not self._seats_told) and chatter.could_move_chips(line, player, said):
                    raise UnreadableHandError(f"cannot read {quoted(line)}")

    def may_be_cut_short(self, unended_line: str) -> bool:
        """Whether the text stops within the fees, or before the last seat where only the seats tell who won."""
        if states_pot(unended_line):
            return True
        return not self._collected and (bool(unended_line) or self._seats_told < len(self._hand.dealt_in()))

    def _pot(self, line: str) -> None:
        hand = self._hand
        if hand.total_pot is not None:
            raise UnreadableHandError("the summary states the pot twice")
        hand.total_pot, hand.rake, hand.jackpot, hand.tax, net_pots = _figures(line)
        hand.net_pots += net_pots

    def _seat(self, player: str, said: str) -> None:
        hand = self._hand
        if "[" in said and (held := _HELD.search(said)):
            learn_cards(hand, player, cards(held[1]), self._play.offset)
        won: Amount = sum(map(money, _WON.findall(said)))
        if "cashed out" in said:
            hand.cashed_out.add(player)
        if won and (not self._collected or "pot not awarded" in said):
            hand.won[player] = won
        elif won and won != hand.won.get(player, 0):
            message = f"the summary says that {player} won {won}, but they collected {hand.won.get(player, 0)}"
            hand.contradict(message, self._play.offset)
        if "mucked" in said and _MUCKED.match(said) and player not in self._folded:
            hand.moves.append(Move(player, "muck", "river"))

    @cached_property
    def _folded(self) -> set[str]:
        return {move.player for move in self._hand.moves if move.word == "fold"}


@lru_cache(maxsize=2**9)
def _figures(line: str) -> tuple[Amount, Amount | None, Amount | None, Amount, tuple[Amount, ...]]:
    """The whole pot, the fees, of those the jackpot and the tax, and each pot that is named."""
    figures, place = [], 0
    while found := _FIGURE.match(line, place):
        figures.append((found[1].lower(), money(found[2])))
        place = found.end()
    if line[place:].strip(" |.") or not figures or figures[0][0] != "total pot":
        raise UnreadableHandError(f"cannot read {quoted(line)}")
    pots = tuple(figure for name, figure in figures if name.startswith(_POTS))
    fees = [figure for name, figure in figures[1:] if name != "stp" and not name.startswith(_POTS)]
    named = dict(figures)
    return figures[0][1], sum(fees) if fees else None, named.get("jackpot"), named.get("tax", 0), pots
