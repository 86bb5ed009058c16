"""One try at making sense of a record: what it claims, what has been assumed so far, and the ruling on that."""

from contextlib import suppress
from copy import copy
from math import gcd

from holdem_referee.audit.reconciling.translation import Rules, amounts_in_play, misfit, to_hand
from holdem_referee.histories.ledger import Ledger
from holdem_referee.histories.records import Assumption, Record, UnreadableHandError
from holdem_referee.histories.transcript import Seat, Transcript
from holdem_referee.money import chip_of, default_chip
from holdem_referee.rules.hand import Claim, ContradictionError, Hand
from holdem_referee.rules.replay import replay, replay_together
from holdem_referee.rules.ruling import Ruling


class Attempt:
    """Amounts are money units, and every one in the claim is the record's own or a sum of the record's own."""

    def __init__(self, transcript: Transcript, record: Record, house_rules: Rules, house_chip: int | None) -> None:
        result = transcript.result
        self.transcript = transcript
        self.record = record
        self.assumed = transcript.assumed.copy()
        self.ends_early = not result.ended
        self.error: UnreadableHandError | ContradictionError | None = None  # why it cannot be judged
        self.ledger: Ledger | None = None  # for a format that states every amount
        self._in_play = amounts_in_play(transcript)
        self._divisor = gcd(*self._in_play)

        self.claims = bool(result.won or result.final_stacks) or (result.ended and result.states_winnings)
        self.states_winnings = result.states_winnings
        self.won = result.won.copy()
        self.returned = result.returned.copy()
        self.final_stacks: dict[Seat, int] = {}
        self.total_pot = result.total_pot
        self.rake = result.rake
        self.pots: list[int] | None = None
        self.tolerance = 0

        self.charged: int | list[int] = 0  # the rake that the pots bear: in all, or pot by pot
        self._house_rules, self._house_chip = house_rules, house_chip
        self._chip = 0
        self._hand: Hand | None = None
        self._ruling: Ruling | None = None

    def afresh(self, transcript: Transcript) -> "Attempt":
        """Another try at the same record."""
        return Attempt(transcript, self.record, self._house_rules, self._house_chip)

    def assume(self, assumption: Assumption) -> None:
        self.assumed.append(assumption)
        self._ruling = None

    def changed(self) -> None:
        """Call it after a change that is no assumption, so that the hand is ruled on again."""
        self._ruling = None

    def divisor(self) -> int:
        """The largest amount that the rake and all the amounts in play are multiples of."""
        return gcd(self._divisor, self.rake or 0)

    def set_chip(self, units: int = 0) -> None:
        """With none given, the one that the amounts in play need. The house's own chip wins."""
        units = self._house_chip or units or default_chip(self.divisor()).units
        if units != self._chip:
            self._chip, self._hand, self._ruling = units, None, None

    def reread(self) -> None:
        """Call it after a change to the transcript."""
        self._hand = self._ruling = None

    @property
    def hand(self) -> Hand:
        hand = self._hand
        if hand is None:
            if not self._chip:
                self.set_chip()
            chip = chip_of(self._chip)
            if self.divisor() % chip.units or max(self._in_play) >= chip.ceiling:
                raise misfit([self.rake or 0, *self._in_play], chip)
            hand = self._hand = to_hand(self.transcript, chip, self._house_rules)
            hand.id = self.record.id
        return hand

    @property
    def ruling(self) -> Ruling:
        if self._ruling is None:
            self._ruling = replay(self._with_claim())
        return self._ruling

    @staticmethod
    def rule_together(attempts: list["Attempt"]) -> None:
        """Only saves time: what `ruling` would do for each."""
        waiting = [attempt for attempt in attempts if attempt._hand is not None and attempt._ruling is None]
        with suppress(ContradictionError):  # each is then replayed alone, which shows whose it is
            for attempt, ruling in zip(waiting, replay_together([one._with_claim() for one in waiting]), strict=True):
                attempt._ruling = ruling

    def _with_claim(self) -> Hand:
        hand = self.hand
        hand.claimed, hand.game.rake = self._claim(), self._in_chips(self.charged)
        return hand

    def charged_with(self, rake: int | list[int]) -> Ruling:
        """The ruling if the pots bore another rake."""
        hand = copy(self.ruling.hand)
        hand.game = copy(hand.game)
        hand.game.rake = self._in_chips(rake)
        return replay(hand)

    def withdraw_claim(self) -> None:
        self.claims, self.charged, self._ruling = False, 0, None

    def _in_chips(self, rake: int | list[int]) -> int | list[int] | None:
        return [share // self._chip for share in rake] if isinstance(rake, list) else rake // self._chip or None

    def _claim(self) -> Claim | None:
        if not self.claims:
            return None
        won = {player.index: size for player, size in self.won.items()} if self.states_winnings else None
        stacks = {player.index: size for player, size in self.final_stacks.items()}
        return Claim(won, stacks, self.rake, self.total_pot, self.pots, self.tolerance)


def is_clean(ruling: Ruling) -> bool:
    return not (ruling.violations or ruling.discrepancies)
