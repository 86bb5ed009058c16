"""One hand of an audit, from its text to its outcome."""

from collections.abc import Iterator, Sequence
from typing import Final

from holdem_referee.audit import hand_document
from holdem_referee.audit.hand_document import Document, write_metadata
from holdem_referee.audit.house import check_rake, under_house
from holdem_referee.audit.places import Place
from holdem_referee.audit.reconciling.assumptions import reconcile
from holdem_referee.audit.reconciling.attempt import Attempt
from holdem_referee.audit.reconciling.bounds import excess_cash_out, excess_rake
from holdem_referee.audit.reconciling.cancelled import NO_REFUNDS, REFUNDED, Refunds, void_ruling
from holdem_referee.audit.remarks import Remarks, read_remarks
from holdem_referee.documents import Fault, InvalidDocument, judge, write_ruling
from holdem_referee.documents.adjudication import Adjudication
from holdem_referee.documents.house import House
from holdem_referee.histories import Excerpt, Record, read_excerpts
from holdem_referee.histories.reading import Reading
from holdem_referee.histories.records import Assumption, UnreadableHandError, UnsupportedHandError
from holdem_referee.histories.transcript import Transcript
from holdem_referee.rules.ruling import COMPLETE, VOID, Ruling

NO_PAYOUT: Final = "The record states no payout, so only the play was checked."
_FAULTS_IN_ERROR: Final = 3


class AuditedHand:
    """A hand with its outcome. `error` is the reason for that, where the ruling does not show one."""

    def __init__(self, record: Record) -> None:
        self.record = record
        self.outcome = "unreadable"
        self.ruling: Ruling | None = None
        self.error: str | None = None
        self.warning: str | None = None  # a check that was asked for and could not be made
        self.assumed: Sequence[Assumption] = ()
        self.cash_outs: Sequence[tuple[str, int]] = ()
        self.ends_early = False
        self.raked_by_house = False
        self.wrong_rake = False  # as `error` says
        self.tax = 0  # the part of the rake that the record names as a tax on the winner
        self.own_document: Document | None = None  # for a hand that came as one, with the house's settings
        self.faults: Sequence[Fault] = ()  # in that document, if it was refused
        self.known = False  # to the baseline

    @property
    def place(self) -> Place:
        return Place(self.record.file, self.record.index, self.record.id, self.record.line)

    @property
    def rules_broken(self) -> list[str]:
        return list(dict.fromkeys(violation.rule for violation in self.ruling.violations)) if self.ruling else []

    @property
    def habits(self) -> list[str]:
        return [assumption.id for assumption in self.assumed]

    def document(self) -> Document | None:
        """What was judged."""
        if self.ruling is None:
            return self.own_document
        if self.own_document is None:
            return hand_document.write_hand(self._labelled(self.ruling).hand)
        if self.raked_by_house:
            return hand_document.with_house_rake(self.own_document, self.ruling.hand)
        return self.own_document

    def adjudication(self, *, include_options: bool = False) -> Adjudication | None:
        return write_ruling(self._labelled(self.ruling), include_options=include_options) if self.ruling else None

    def _labelled(self, ruling: Ruling) -> Ruling:
        if self.own_document is None:
            remarks = Remarks(self.record.jackpot, self.cash_outs, self.assumed)
            ruling.hand.metadata = write_metadata(self.record, ends_early=self.ends_early, remarks=remarks)
        return ruling


def examine(excerpts: list[Excerpt], house: House) -> list[AuditedHand]:
    """It is quickest with a few dozen hands, which go through each stage together."""
    hands = [AuditedHand(Record(excerpt.file, excerpt.index, excerpt.line)) for excerpt in excerpts]
    rules = tuple(house.rules_for_histories.items())
    transcribed, attempts = [], []
    for hand, reading in _read(excerpts, hands):
        if isinstance(reading, Transcript):
            attempt = Attempt(reading, hand.record, rules, None if hand.record.tournament else house.chip)
            if reading.cancelled:
                _judge_cancelled(hand, attempt)
            else:
                transcribed.append(hand)
                attempts.append(attempt)
        elif isinstance(reading, UnreadableHandError):
            hand.error = f"line {hand.record.line + reading.offset}: {reading}"
        elif isinstance(reading, UnsupportedHandError):
            hand.outcome, hand.error = "unsupported", str(reading)
        else:
            _judge_document(hand, reading, house)
    for hand, attempt in zip(transcribed, reconcile(attempts), strict=True):
        _judge_history(hand, attempt, house)
    return hands


def _read(excerpts: list[Excerpt], hands: list[AuditedHand]) -> Iterator[tuple[AuditedHand, Reading]]:
    """Those that were refused when the file was cut already have their outcome."""
    sound = []
    for excerpt, hand in zip(excerpts, hands, strict=True):
        if excerpt.outcome:
            hand.outcome = excerpt.outcome
            hand.error = f"line {excerpt.line}: {excerpt.error}" if excerpt.text else excerpt.error
        else:
            sound.append(hand)
    readings = read_excerpts([one for one in excerpts if not one.outcome], [hand.record for hand in sound])
    return zip(sound, readings, strict=True)


def _judge_history(hand: AuditedHand, attempt: Attempt, house: House) -> None:
    transcript, error = attempt.transcript, attempt.error
    if error is not None:
        hand.error = (
            f"line {hand.record.line + (error.offset if isinstance(error, UnreadableHandError) else 0)}: {error}"
        )
        return
    hand.tax, hand.ends_early = transcript.result.tax, attempt.ends_early
    if attempt.assumed:
        hand.assumed = list(dict.fromkeys(attempt.assumed))
    if transcript.result.cash_outs:
        hand.cash_outs = [(seat.name, paid) for seat, paid in transcript.result.cash_outs]
    _conclude(hand, attempt.ruling, house)


def _judge_cancelled(hand: AuditedHand, attempt: Attempt) -> None:
    refunds = Refunds(attempt.transcript)
    hand.ruling = void_ruling(attempt, refunds)
    if hand.ruling and hand.ruling.violations:
        hand.outcome, hand.error = "illegal", refunds.fault
    elif refunds.fault:
        hand.outcome, hand.error = "mismatched", refunds.fault
    elif contradiction := attempt.transcript.contradiction:
        hand.ruling, hand.error = None, f"line {hand.record.line + contradiction.offset}: {contradiction}"
    else:
        hand.outcome, hand.error = ("clean", REFUNDED) if refunds.all_stated else ("incomplete", NO_REFUNDS)


def _judge_document(hand: AuditedHand, document: Document, house: House) -> None:
    hand.own_document = under_house(document, house, cash=hand.record.tournament is None)
    try:
        ruling = judge(hand.own_document)
    except InvalidDocument as error:
        hand.error, hand.faults = _refusal(hand.record, error), error.faults
        return
    metadata = ruling.hand.metadata or {}
    hand.ends_early = hand.record.ends_early
    if "record" in metadata:
        hand.record.jackpot, hand.cash_outs, hand.assumed = read_remarks(metadata["record"])
    _conclude(hand, ruling, house)


def _conclude(hand: AuditedHand, ruling: Ruling, house: House) -> None:
    """Checks the cash-outs and the rake, and gives the outcome."""
    fault = excess_cash_out(hand.cash_outs, ruling) if hand.cash_outs else None
    cash = hand.record.tournament is None
    # What an early end took from the payouts cannot be told from the rake.
    if hand.ends_early:
        rake_fault = None
    elif (house.rake or house.jackpot) and cash and (ruling.status == COMPLETE or _awaits_cards(ruling)):
        try:
            ruling, rake_fault, hand.warning = check_rake(house, ruling, hand.record.jackpot, hand.own_document)
        except InvalidDocument as error:  # its amounts are too large for the finer chip that the rake needs
            hand.error, hand.faults = _refusal(hand.record, error), error.faults
            return
        hand.raked_by_house = bool(house.rake) and not hand.warning and ruling.status == COMPLETE
    else:
        rake_fault = excess_rake(ruling, cash=cash)
    hand.ruling, hand.wrong_rake = ruling, bool(rake_fault)
    hand.outcome, hand.error = _outcome(hand, ruling, fault or rake_fault)


def _awaits_cards(ruling: Ruling) -> bool:
    """Whether the pot was paid out, and only unknown cards keep the referee from saying to whom."""
    return ruling.betting_over and ruling.next is not None and _pays_out(ruling)


def _outcome(hand: AuditedHand, ruling: Ruling, fault: str | None) -> tuple[str, str | None]:
    """The outcome, with its reason where the adjudication does not show one."""
    if ruling.violations:
        return "illegal", fault
    if ruling.discrepancies or fault:
        return "mismatched", fault
    if not ruling.betting_over and _pays_out(ruling):
        return "mismatched", "The record pays out although the betting is not finished."
    if ruling.status == VOID:
        return ("clean", None) if _states_refunds(ruling) and not hand.ends_early else ("incomplete", NO_REFUNDS)
    if ruling.status != COMPLETE:
        return "incomplete", None
    if hand.ends_early:
        return "incomplete", "The record stops before it gives the whole result."
    if not _states_payout(ruling, hand.record):
        return "incomplete", NO_PAYOUT
    return "clean", None


def _states_payout(ruling: Ruling, record: Record) -> bool:
    """Whether the record gives the winnings, or else the stack of each winner who did not cash out."""
    claim = ruling.hand.claimed
    if claim is None:
        return False
    if claim.won is not None:
        return True
    for index, player in enumerate(ruling.players):
        is_checked = index in claim.final_stacks and player.behind is not None
        if player.won and not is_checked and player.name not in record.cashed_out:
            return False
    return bool(claim.final_stacks)


def _states_refunds(ruling: Ruling) -> bool:
    """Whether the record says that nobody won, or else gives every stack."""
    claim = ruling.hand.claimed
    if claim is None:
        return False
    return claim.won is not None or all(
        index in claim.final_stacks and player.behind is not None for index, player in enumerate(ruling.players)
    )


def _pays_out(ruling: Ruling) -> bool:
    claim, units = ruling.hand.claimed, ruling.hand.chip.units
    if claim is None:
        return False
    stacks = ((ruling.players[index].behind, claimed) for index, claimed in claim.final_stacks.items())
    gains = any(behind is not None and claimed > behind * units for behind, claimed in stacks)
    return gains or any((claim.won or {}).values())


def _refusal(record: Record, error: InvalidDocument) -> str:
    faults = [f"{fault.pointer}: {fault.detail}" if fault.pointer else fault.detail for fault in error.faults]
    more = f" ({len(faults) - _FAULTS_IN_ERROR} more.)" if len(faults) > _FAULTS_IN_ERROR else ""
    return f"line {record.line}: {' '.join(faults[:_FAULTS_IN_ERROR])}{more}"
