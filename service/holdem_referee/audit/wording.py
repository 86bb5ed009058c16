"""The sentences that the reports for people share."""

from collections.abc import Iterator

from holdem_referee.audit.hand_index import Owed
from holdem_referee.audit.hands import AuditedHand
from holdem_referee.audit.results import Results
from holdem_referee.audit.tally import OUTCOMES, Tally
from holdem_referee.documents.jsonio import dump_json
from holdem_referee.reporting.baseline import Listed
from holdem_referee.reporting.story import tell_discrepancy, tell_next
from holdem_referee.reporting.words import counted
from holdem_referee.rules.profiles import PROFILES

_HANDS_NAMED = 5


def reasons(hand: AuditedHand) -> list[str]:
    """Why a hand is listed."""
    found = [sentence for sentence in (hand.error, hand.warning) if sentence]
    if ruling := hand.ruling:
        found += [violation.message for violation in ruling.violations]
        found += map(tell_discrepancy, ruling.discrepancies)
        if hand.outcome == "incomplete" and ruling.next:
            lack = "lacks cards" if ruling.next.waiting_for == "hole_cards" else "ends early"
            found.append(f"The record {lack}. {tell_next(ruling.next, ruling.hand.chip)}")
    return found


def whereabouts(hand: AuditedHand) -> str:
    table = hand.record.table and f"table {hand.record.table}"
    return ", ".join(filter(None, [hand.place.address, table, hand.record.time]))


def outcome_counts(tally: Tally) -> str:
    """As in "3 hands: 2 clean, 1 illegal"."""
    counts = (f"{tally.outcomes[outcome]:,} {outcome}" for outcome in OUTCOMES if tally.outcomes[outcome])
    return f"{counted(tally.hands, 'hand')}: {', '.join(counts)}"


def totals_line(audit: Results) -> str:
    """The outcomes, and whatever else a reader of this line alone must not miss."""
    sentences = [outcome_counts(audit.tally)]
    if audit.intake.files_at_fault:
        sentences.append(f"{counted(audit.intake.files_at_fault, 'file')} could not be read")
    if audit.finding_count:
        sentences.append(f"{counted(audit.finding_count, 'finding')} across hands")
    if copies := audit.index.count("copies"):
        sentences.append(f"{counted(copies, 'hand')} also in an earlier file")
    if unraked := audit.tally.no_rake_row.total():
        sentences.append(f"No row of the rake table fits {counted(unraked, 'hand')}")
    if audit.baseline:
        sentences.append(f"Against the baseline: {audit.known:,} known, {audit.baseline.count_gone():,} gone")
    return " ".join(f"{sentence}." for sentence in sentences)


def hands_behind(owed: Owed, audit: Results) -> str:
    """As in "2 hands: 1001, 1007"."""
    names = [place.id or place.address for place, _ in audit.index.debts_behind(owed, _HANDS_NAMED)]
    return f"{counted(owed.hands, 'hand')}: {', '.join(names)}{', …' if owed.hands > len(names) else ''}"


def owed_lines(audit: Results, limit: int = -1) -> Iterator[str]:
    return (f"{owed.total.sentence} in {hands_behind(owed, audit)}" for owed in audit.index.owed(limit))


def rake_lines(audit: Results, limit: int = -1) -> Iterator[str]:
    """The stakes with too few hands share one line."""
    yield from (period.sentence for period in audit.index.rake_periods(limit) if period.enough_hands)
    if hands := audit.index.too_few_for_rake()[1]:
        yield f"Not checked in {counted(hands, 'cash hand')}: too few at their stakes to work out a schedule."


def gone_lines(audit: Results, limit: int = -1) -> Iterator[str]:
    return map(_gone, audit.baseline.gone(limit) if audit.baseline else ())


def _gone(listed: Listed) -> str:
    return f"{listed.subject}: {listed.finding}" + (f" ({listed.detail})" if listed.detail else "")


def habit_lines(tally: Tally) -> list[str]:
    return [
        f"{habit.id}, in {counted(hands, 'hand')}: {habit.statement}" for habit, hands in tally.habits.most_common()
    ]


def evidence_lines(audit: Results) -> dict[str, str]:
    """What someone needs in order to repeat the audit."""
    evidence = audit.evidence()
    lines = {"version": evidence["version"], "rules": _rules(audit.tally)}
    if evidence["rake"] is not None:
        lines["rake"] = dump_json(evidence["rake"]).decode()
    if evidence["house"]:
        lines["house file"] = f"SHA-256 {evidence['house']}"
    if unpaid := evidence["hands_without_result"]:
        lines["payouts"] = f"not recorded in {counted(unpaid, 'incomplete hand')}, where only the play was checked"
    cover = {
        "product version" if name == "version" else name: str(text) for name, text in audit.job.house.cover.items()
    }
    return lines | {"sha256": evidence["sha256"]} | cover


def _rules(tally: Tally) -> str:
    usual, others = tally.usual_rules()
    if usual is None:
        return "none, since no hand was judged"
    profile, settings = usual
    changes = [
        f"{name}={dump_json(value).decode()}"
        for name, value, default in zip(settings._fields, settings, PROFILES[profile], strict=True)
        if value != default
    ]
    text = profile + (f" with {', '.join(changes)}" if changes else "")
    return f"{text} (other rules for {counted(others, 'hand')})" if others else text
