"""What an audit assumes in order to reconcile a record with the rules: an ordered list of steps, each with its bounds.

A step may read the record's figures in another way, or leave one unchecked and say so. None ever puts the referee's
figure in the place of the record's. What a reader assumes about a site's text is declared beside that reader.
"""

from collections.abc import Callable
from copy import copy
from itertools import accumulate
from math import gcd
from typing import Final

from holdem_referee.audit.reconciling import cut_off
from holdem_referee.audit.reconciling.attempt import Attempt, is_clean
from holdem_referee.audit.reconciling.bounds import most_rake
from holdem_referee.audit.reconciling.departures import note_departures
from holdem_referee.audit.reconciling.rake_spread import find_spread
from holdem_referee.cards.variants import LOW
from holdem_referee.histories.ledger import Ledger
from holdem_referee.histories.noise import FLOAT_NOISE
from holdem_referee.histories.records import UNSHOWN_MUCKED, Assumption, UnreadableHandError
from holdem_referee.histories.transcript import SITTING_OUT, Uncalled
from holdem_referee.histories.values import seen
from holdem_referee.money import CENT, ONE, to_text
from holdem_referee.rules.hand import PREFLOP, Action, ContradictionError
from holdem_referee.rules.replay import replay
from holdem_referee.rules.ruling import COMPLETE, IN_PROGRESS

Step = Callable[[Attempt], object]


def reconcile(attempts: list[Attempt]) -> list[Attempt]:
    """For each record, its first reading that is clean, or else its last, which may have an `error`."""
    _take_steps(attempts)
    return [attempt if _succeeded(attempt) else _read_otherwise(attempt) for attempt in attempts]


def _take_steps(attempts: list[Attempt]) -> None:
    _take_each(_STEPS_TO_A_CLAIM, attempts)
    Attempt.rule_together(attempts)
    _take_each(_STEPS_FROM_A_RULING, attempts)


def _take_each(steps: tuple[Step, ...], attempts: list[Attempt]) -> None:
    """All the hands take each step in turn, so that its code stays in the processor's cache."""
    for step in steps:
        for attempt in attempts:
            try:
                if attempt.error is None:
                    step(attempt)
            except (UnreadableHandError, ContradictionError) as error:
                attempt.error = error.with_traceback(None)


def _succeeded(attempt: Attempt) -> bool:
    return attempt.error is None and is_clean(attempt.ruling)


def _read_otherwise(attempt: Attempt) -> Attempt:
    if other := attempt.transcript.other_reading:
        return reconcile([attempt.afresh(other)])[0]
    return _tax_withheld(attempt) if attempt.transcript.result.tax and attempt.error is None else attempt


UNMARKED_STREETS: Final = Assumption(
    "unmarked-streets", "The record marks no streets, so each starts when the one before it ends."
)


def _unmarked_streets(attempt: Attempt) -> None:
    if attempt.transcript.marks_streets:
        return
    for action in attempt.hand.actions:
        action.street = None
    for parsed, ruled in zip(attempt.transcript.actions, attempt.ruling.actions, strict=True):
        if parsed.street is not None and ruled.street:
            parsed.street = ruled.street
            attempt.assume(UNMARKED_STREETS)
    attempt.reread()


def _lost_rounds(attempt: Attempt) -> None:
    """A result that comes first in its record is claimed only if the play that follows is all there."""
    if attempt.transcript.result.may_lack_play and not (attempt.ruling.betting_over and _has_whole_board(attempt)):
        attempt.transcript.contradiction, attempt.ends_early = None, True
        attempt.withdraw_claim()


def _unfinished(attempt: Attempt) -> None:
    """A record that pays nobody, and stops before the board is dealt, states no result."""
    if attempt.claims and not (attempt.won or attempt.transcript.result.final_stacks or _has_whole_board(attempt)):
        attempt.withdraw_claim()


def _has_whole_board(attempt: Attempt) -> bool:
    return attempt.ruling.next is None or attempt.ruling.next.waiting_for != "board"


def _add_up(attempt: Attempt) -> None:
    """Assumes nothing: it makes the record's own sums, and checks what it says twice."""
    transcript = attempt.transcript
    if not transcript.states_amounts:
        return
    ledger = attempt.ledger = Ledger(transcript)
    for action in transcript.actions:
        if action.amount is None and action.added is None:
            continue
        if ledger.enter(action) != action.added and action.added is not None:
            reach = f"{to_text(action.amount or 0)} by adding {to_text(action.added)}"
            transcript.contradict(f"{action.player.name} cannot reach {reach}")
        if action.all_in and not ledger.is_all_in(action.player):
            # The stack says otherwise, or is unknown: either way the referee should hear of it.
            action.word = "all_in"
    ledger.close()


def _not_cut_off(attempt: Attempt) -> None:
    """A hand that was played to its end, and has others after it, answers for its payouts though it lacks an ending."""
    result, record, ledger = attempt.transcript.result, attempt.record, attempt.ledger
    if result.ended or not record.followed or ledger is None or record.cashed_out:
        return
    if not (attempt.ruling.status == COMPLETE or (attempt.ruling.betting_over and result.payments)):
        return
    attempt.claims, attempt.won = True, {}
    for player, paid in result.payments:
        attempt.won[player] = attempt.won.get(player, 0) + paid
    most = most_rake(ledger.pot, attempt.transcript.stakes.big_blind, cash=record.tournament is None)
    # Where the rake is lost with the summary, only a payout that no rake explains is known to be wrong.
    rake_is_lost = result.rake is None and not result.unwritten_rake
    attempt.ends_early = rake_is_lost and bool(attempt.won) and ledger.pot - sum(attempt.won.values()) <= most
    attempt.changed()


UNCALLED_IN_PAYOUT: Final = Assumption(
    "uncalled-in-payout", "An uncalled bet that the record counts as winnings is taken out."
)
UNWRITTEN_RETURN: Final = Assumption(
    "unwritten-return", "The site does not write that an uncalled bet goes back to its owner."
)
TWO_READINGS: Final = Assumption(
    "two-readings",
    "The site counts an uncalled bet as winnings in some hands only. This one is read in the way that adds up, "
    "or in the site's usual way if both do.",
)


def _uncalled_bet(attempt: Attempt) -> None:
    """Only for the bet that the record's own sums leave uncalled, where no line gives it back."""
    ledger = attempt.ledger
    if ledger is None or not ledger.uncalled or attempt.returned or attempt.ends_early:
        return
    owner, bet, ways, won = ledger.leader, ledger.uncalled, attempt.transcript.result.uncalled, attempt.won
    in_total = attempt.total_pot == ledger.total
    if ways == (Uncalled.AS_THE_POT_SHOWS,):
        if not in_total or won.get(owner, 0) < bet:
            attempt.returned[owner] = bet
            return
        ways = (Uncalled.PAID,)
    elif len(ways) > 1:
        attempt.assume(TWO_READINGS)
        short = ledger.pot - (attempt.rake or 0) - sum(won.values())
        most = _most_unwritten_rake(attempt, ledger.pot)
        ways = tuple([way for way in ways if 0 <= short + (bet if way is Uncalled.PAID else 0) <= most]) or ways
    if in_total:
        attempt.total_pot = ledger.pot
    # What the record does not give back is missing from its owner's stack, where the referee will see it.
    attempt.returned[owner] = 0
    if ways[:1] == (Uncalled.LEFT_OUT,) or owner.name in attempt.record.cashed_out:
        attempt.returned[owner] = bet
        attempt.assume(UNWRITTEN_RETURN)
    elif ways and owner in won:
        attempt.returned[owner] = min(bet, won[owner])
        won[owner] -= attempt.returned[owner]
        attempt.assume(UNCALLED_IN_PAYOUT)


def _whole_blind_returned(attempt: Attempt) -> None:
    """In a walk, converters may hand back the whole big blind, and pay that much less. The net is the same."""
    ledger, transcript = attempt.ledger, attempt.transcript
    if ledger is None or len(attempt.returned) != 1 or attempt.total_pot is None:
        return
    owner = ledger.leader
    surplus = attempt.returned.get(owner, 0) - ledger.uncalled
    if surplus <= 0 or not ledger.uncalled or owner not in attempt.won or transcript.boards or not transcript.is_walk():
        return
    if attempt.returned[owner] == ledger.bets[owner.index] and attempt.total_pot + surplus == ledger.pot:
        attempt.returned[owner] -= surplus
        attempt.won[owner] += surplus
        attempt.total_pot += surplus
        attempt.assume(UNCALLED_IN_PAYOUT)


_FINEST_BET: Final[int] = CENT // 100
_DIGITS_OF_A_FLOAT: Final = 2_000_000  # one of 32 bits is right to one part in this many


def _float_sums(attempt: Attempt) -> None:
    """Where bets are any fraction at all, a writer that counts in floats cannot state their sum exactly."""
    ledger = attempt.ledger
    if not attempt.divisor() % _FINEST_BET or ledger is None or attempt.transcript.stakes.big_blind < CENT:
        return
    error = min(ledger.pot // _DIGITS_OF_A_FLOAT, CENT // 2)
    paid = sum(attempt.won.values()) + (attempt.rake or 0)
    if 0 < max(abs(paid - ledger.pot), abs((attempt.total_pot or paid) - ledger.pot)) <= error:
        attempt.total_pot, attempt.tolerance = None, error
        attempt.assume(FLOAT_NOISE)


UNWRITTEN_RAKE: Final = Assumption(
    "unwritten-rake",
    "The site writes no rake, so a shortfall in a cash game's payouts is the rake, up to the site's share and a cent.",
)
SHORTFALL_AS_RAKE: Final = Assumption(
    "shortfall-as-rake", "The record states no rake, so what the payouts fall short by is the rake."
)


def _unwritten_rake(attempt: Attempt) -> None:
    ledger = attempt.ledger
    if ledger is None or attempt.rake is not None or not attempt.claims:
        return
    paid = sum(attempt.won.values())
    if attempt.ends_early:
        # The summary, which is lost, would have stated it. The hand is `incomplete` whatever the amount.
        if (short := ledger.total - (sum(attempt.returned.values()) or ledger.uncalled) - paid) > 0:
            attempt.rake = short
            attempt.assume(SHORTFALL_AS_RAKE)
    elif 0 < ledger.pot - paid <= _most_unwritten_rake(attempt, ledger.pot):
        attempt.rake = ledger.pot - paid
        attempt.assume(UNWRITTEN_RAKE)


def _most_unwritten_rake(attempt: Attempt, pot: int) -> int:
    percent = attempt.transcript.result.unwritten_rake
    return pot * percent // 100 + CENT if percent and attempt.rake is None else 0


def _final_stacks(attempt: Attempt) -> None:
    """Assumes nothing: the stacks that the record's own sums give are how a returned bet gets checked."""
    ledger, stacks = attempt.ledger, attempt.final_stacks
    if ledger is not None and attempt.claims and (attempt.returned or not ledger.uncalled):
        for player in attempt.transcript.players:
            paid = ledger.put_in[player.index]
            if player.stack is not None and player.stack >= paid:
                stacks[player] = player.stack - paid
        for gains in (attempt.returned, attempt.won):
            for player, gain in gains.items():
                if player in stacks:
                    stacks[player] += gain
    for player, stack in attempt.transcript.result.final_stacks.items():
        if player.index >= 0:
            stacks[player] = stack
    attempt.changed()


_LOST_IN_ROUNDING: Final = 10  # money units, from the shares of a pot that was split into exact fractions


def _missing_chips(attempt: Attempt) -> None:
    """For a format with no amounts for calls, no rake and no uncalled bet, whose pot only the referee can add up."""
    if attempt.ledger is not None or not attempt.claims:
        return
    transcript, stacks, won = attempt.transcript, attempt.final_stacks, attempt.won
    missing = sum([(player.stack or 0) - stack for player, stack in stacks.items()])
    all_stated = len(stacks) == len(transcript.players)
    if not (won or (all_stated and missing > 0)):
        return
    ruling, chip = attempt.ruling, attempt.hand.chip.units
    if (
        ruling.status == IN_PROGRESS
        and not won
        and [(one.behind or 0) * chip for one in ruling.players] == [*stacks.values()]
    ):
        # The hand is unfinished, and they are still in the pot.
        attempt.withdraw_claim()
        return
    pot = sum([pot.amount for pot in ruling.pots]) * chip
    if won and ruling.uncalled:
        owner, bet = transcript.seats[ruling.uncalled[0].name], ruling.uncalled[1] * chip
        adds_up = sum(won.values()) + (missing if all_stated else 0) == pot + bet
        if (adds_up or transcript.result.uncalled == (Uncalled.PAID,)) and won.get(owner, 0) >= bet:
            won[owner] -= bet
            attempt.assume(UNCALLED_IN_PAYOUT)
    rake = missing if all_stated else pot - sum(won.values())
    in_cents = (rake + CENT // 2) // CENT * CENT
    if abs(rake - in_cents) < _LOST_IN_ROUNDING and transcript.stakes.big_blind >= CENT:
        rake = in_cents
    if 0 < 100 * rake <= pot * transcript.result.unwritten_rake:
        attempt.rake = rake
        attempt.assume(SHORTFALL_AS_RAKE)


NICKEL_CHIP: Final = Assumption(
    "nickel-chip", "Up to 2010, a hand whose every figure is a multiple of 5 cents splits to 5 cents."
)
FINER_CHIP: Final = Assumption(
    "finer-chip", "The payouts are finer than any amount in play, so pots are split as finely."
)
EXACT_SHARES: Final = Assumption(
    "exact-shares", "A pot is split into exact fractions, compared to a ten-thousandth of a chip."
)
_NICKEL: Final[int] = 5 * CENT
_LAST_YEAR_OF_NICKELS: Final = 2010
_FINER_CHIPS: Final[tuple[int, ...]] = (ONE // 2, CENT, CENT // 2, CENT // 10)


def _smallest_chip(attempt: Attempt) -> None:
    """Money splits to the cent, even where every bet was whole. Until 2010 sites had tables with no chip under five."""
    transcript = attempt.transcript
    if not attempt.claims:
        return
    played, paid = attempt.divisor(), gcd(*attempt.won.values(), *attempt.final_stacks.values())
    every, usual = gcd(played, paid), CENT if played % ONE else ONE
    attempt.charged = min(attempt.rake or 0, attempt.ledger.pot) if attempt.ledger else attempt.rake or 0
    attempt.changed()
    if transcript.splits_to_the_cent and not every % CENT:
        nickels = not every % _NICKEL and (transcript.year or 9999) <= _LAST_YEAR_OF_NICKELS
        attempt.set_chip(_NICKEL if nickels else CENT)
        if nickels and len(attempt.won) > 1:
            attempt.assume(NICKEL_CHIP)
    elif not paid % usual or (transcript.splits_to_the_cent and attempt.ledger):
        attempt.set_chip()
    elif finer := [chip for chip in _FINER_CHIPS if chip < usual and not every % chip]:
        attempt.set_chip(finer[0])
        attempt.assume(FINER_CHIP)
    else:
        # With fractions in the stacks, from an earlier split, there is no chip but the smallest unit of all.
        _exact_shares(attempt, 1 if played % usual else usual // 10_000)


def _exact_shares(attempt: Attempt, chip: int) -> None:
    """No chip splits a pot in three. With a tiny one, a right payout differs by its odd chips and one of rounding."""
    attempt.set_chip()
    if is_clean(attempt.ruling) or (chip == 1 and attempt.transcript.stakes.big_blind < CENT):
        return
    attempt.tolerance = (len(attempt.ruling.pots) * len(attempt.ruling.boards) + 1) * chip
    if chip == 1:
        # A float of 32 bits that holds such bets has too few digits for their sum.
        attempt.tolerance += min(sum(attempt.won.values()) // 2_000_000, CENT // 50)
    attempt.set_chip(chip)
    attempt.assume(EXACT_SHARES)
    if attempt.ruling.discrepancies:
        attempt.assumed.pop()
        attempt.tolerance = 0
        attempt.set_chip()
        attempt.changed()


HOUSE_FOLD: Final = Assumption(
    "house-fold", "A fold that its player could not have made is the house's, as the record says why."
)


def _house_folds(attempt: Attempt) -> None:
    """A fold is put down to the house only if the record says why, and the player could not have made it."""
    while attempt.ruling.violations:
        broken = [(one.rule, one.action) for one in attempt.ruling.violations if one.action is not None]
        if not broken:
            return
        rule, index = broken[0]
        action, excuse = attempt.hand.actions[index], attempt.transcript.actions[index].excuse
        # The house folds a player who is sitting out when their turn comes, and no sooner.
        out_of_turn = rule == "turn.order" and excuse != SITTING_OUT
        if not excuse or action.reason or not (out_of_turn or rule in ("turn.all-in", "hand.over")):
            return
        action.reason = excuse
        attempt.assume(HOUSE_FOLD)


def _unshown_hands(attempt: Attempt) -> None:
    """Some writers record only the hands that were shown. One that stayed face down against them was given up."""
    waiting, transcript = attempt.ruling.next, attempt.transcript
    if waiting is None or waiting.waiting_for != "hole_cards" or attempt.ends_early or attempt.ledger is None:
        return
    count = transcript.variant.hole_cards
    tabled = {one.player for one in transcript.actions if one.word == "show" and len(one.cards or []) == count}
    out = {action.player for action in transcript.actions if action.word in ("fold", "muck")}
    accounted_for = tabled | out | set(attempt.won if transcript.records_mucks else [])
    for player in transcript.players if tabled - out else []:
        if player not in accounted_for and len(seen(player.cards)) < count:
            attempt.hand.actions.append(Action(player.index, "muck"))
            attempt.assume(UNSHOWN_MUCKED)


CASH_OUT: Final = Assumption(
    "cash-out",
    "The share of a player who cashed out, which the record leaves unsaid, is not compared.",
)


def _cashed_out_shares(attempt: Attempt) -> None:
    """Everybody else's winnings are still checked, through their stacks."""
    ledger, names = attempt.ledger, attempt.record.cashed_out
    if (
        not names
        or ledger is None
        or not attempt.claims
        or sum(attempt.won.values()) + (attempt.rake or 0) >= ledger.pot
    ):
        return
    unsaid = [player for player in attempt.transcript.players if player.name in names and not attempt.won.get(player)]
    others_checked = all(player in attempt.final_stacks or player in unsaid for player in attempt.transcript.players)
    ruled = [attempt.ruling.players[player.index] for player in unsaid]
    decided = attempt.ruling.status == COMPLETE
    if any((player.won and others_checked) if decided else not player.folded for player in ruled):
        attempt.states_winnings = False
        attempt.final_stacks = {player: stack for player, stack in attempt.final_stacks.items() if player not in unsaid}
        attempt.assume(CASH_OUT)


RAKE_SPREAD: Final = Assumption(
    "rake-spread", "The rake is stated only in total, and is spread over the pots to fit the payouts."
)


def _rake_of_each_pot(attempt: Attempt) -> None:
    """As the record's pots after rake imply, main pot first, or else in a spread that fits the payouts."""
    rake, ruling = attempt.rake, attempt.ruling
    if len(ruling.pots) < 2 or not rake or ruling.status != COMPLETE or not attempt.claims:
        return
    pots, net = [pot.amount * ruling.hand.chip.units for pot in ruling.pots], attempt.transcript.result.net_pots
    if len(net) == len(pots):
        shares = [pot - after for pot, after in zip(pots, net, strict=True)]
        in_chips = not gcd(*shares) % ruling.hand.chip.units
        if in_chips and min(shares + net) >= 0 and sum(shares) == rake:
            attempt.charged = shares
            attempt.changed()
        return
    adds_up = not attempt.states_winnings or sum(attempt.won.values()) + rake == sum(pots)
    if adds_up and not ruling.violations and (spread := find_spread(attempt, rake, pots)):
        attempt.charged = spread
        attempt.assume(RAKE_SPREAD)


ODD_LOW_TO_HIGH: Final = Assumption(
    "odd-low-to-high", "Ignition pays tied lows alike, and gives the odd chips of their half to the high."
)


def _odd_chips_of_low(attempt: Attempt) -> None:
    """Only if moving just those chips gives every payout of the record."""
    ruling = attempt.ruling
    if not (ruling.discrepancies and attempt.transcript.result.odd_low_to_high):
        return
    moved = dict.fromkeys(ruling.players, 0)
    for pot in ruling.pots:
        lows = [award for award in pot.awards if award.side == LOW]
        for award in lows:
            moved[award.player] -= award.amount - lows[-1].amount
            moved[pot.awards[0].player] += award.amount - lows[-1].amount
    chip = ruling.hand.chip.units
    due = {player.name: (player.won + chips) * chip for player, chips in moved.items() if player.won}
    if any(moved.values()) and due == {player.name: won for player, won in attempt.won.items() if won}:
        attempt.tolerance = max(map(abs, moved.values())) * chip
        attempt.assume(ODD_LOW_TO_HIGH)


def _sizes_of_pots(attempt: Attempt) -> None:
    """Sites join and part pots in their own ways, so sizes are claimed only if one ends at no player's stake."""
    result = attempt.transcript.result
    stated = result.pots or result.net_pots
    if len(stated) < 2 or len(attempt.transcript.boards) > 1 or not attempt.claims or not attempt.ruling.betting_over:
        return
    ruling, rake = attempt.ruling, 0 if result.pots else attempt.rake or 0
    stakes = [player.staked for player in ruling.players]
    chips = {ruling.pot - sum([max(stake - level, 0) for stake in stakes]) for level in stakes}
    chips |= {0, ruling.pot + (ruling.uncalled[1] if ruling.uncalled else 0)}
    chips.update(accumulate([pot.amount for pot in ruling.pots]))
    ends, slack = [end * ruling.hand.chip.units for end in chips], attempt.tolerance
    for order in (stated, stated[::-1]):
        sums = list(accumulate(order))
        adds_up = any(abs(sums[-1] + rake - end) <= slack for end in ends)
        if adds_up and all(any(-slack <= end - part <= rake + slack for end in ends) for part in sums[:-1]):
            return
    attempt.pots = [stated[0] + rake, *stated[1:]]
    attempt.changed()


def _cut_off_result(attempt: Attempt) -> None:
    """A cut-off file is no accusation: a result that a cut could have left is not claimed."""
    result = attempt.transcript.result
    may_be_cut = (result.may_be_cut or result.may_lack_payments) and not attempt.record.followed
    if not attempt.claims or not (attempt.ends_early or may_be_cut):
        return
    if cut_off.lacks_a_payment(attempt) if result.may_lack_payments else cut_off.may_be_shortened(attempt):
        attempt.assumed = [
            one for one in attempt.assumed if one not in (UNWRITTEN_RAKE, SHORTFALL_AS_RAKE, RAKE_SPREAD)
        ]
        attempt.ends_early = True
        attempt.withdraw_claim()


def _pot_limit_before_flop(attempt: Attempt) -> None:
    """A hand has one betting structure. Such a game is pot limit only if a raise before the flop breaks that."""
    if not attempt.transcript.stakes.pot_limit_before_flop:
        return
    hand = copy(attempt.ruling.hand)
    hand.game = copy(hand.game)
    hand.game.betting = "pot_limit"
    for one in replay(hand).violations:
        if one.rule == "limit.pot" and one.action is not None and hand.actions[one.action].street == PREFLOP:
            attempt.hand.game.betting = "pot_limit"
            attempt.changed()


def _contradiction(attempt: Attempt) -> None:
    """What the referee finds says more than that two lines differ, so it goes first."""
    if is_clean(attempt.ruling):
        attempt.error = attempt.transcript.contradiction


_STEPS_TO_A_CLAIM: Final[tuple[Step, ...]] = (
    _unmarked_streets,
    _lost_rounds,
    _add_up,
    _not_cut_off,
    _unfinished,
    _uncalled_bet,
    _whole_blind_returned,
    _float_sums,
    _unwritten_rake,
    _final_stacks,
    _missing_chips,
    _smallest_chip,
    lambda attempt: attempt.hand,
)
_STEPS_FROM_A_RULING: Final[tuple[Step, ...]] = (
    _house_folds,
    _unshown_hands,
    _cashed_out_shares,
    _rake_of_each_pot,
    _odd_chips_of_low,
    _sizes_of_pots,
    _cut_off_result,
    _pot_limit_before_flop,
    note_departures,
    _contradiction,
)

TAX_WITHHELD: Final = Assumption(
    "tax-withheld", "A tax is withheld from one winner after the split, and is counted as theirs."
)


def _tax_withheld(attempt: Attempt) -> Attempt:
    """A tax falls on one winner's share, where a rake falls on the pot. The record does not say whose."""
    transcript, record, result = attempt.transcript, attempt.record, attempt.transcript.result
    for winner in result.won if len(result.won) > 1 else {}:
        trial = attempt.afresh(transcript)
        trial.won[winner] += result.tax
        trial.rake = (result.rake or 0) - result.tax
        trial.assume(TAX_WITHHELD)
        _take_steps([trial])
        if _succeeded(trial) and trial.claims:
            record.restacked |= {winner.name}
            return trial
    return attempt
