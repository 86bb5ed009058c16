"""Audits and conversions."""

from typing import get_args

from holdem_referee.audit.findings import FindingKind
from holdem_referee.audit.tally import OUTCOMES
from holdem_referee.documents.schemas.adjudication import AdjudicationSchema
from holdem_referee.documents.schemas.base import Response
from holdem_referee.documents.schemas.fields import (
    Anything,
    ByName,
    Flag,
    Integer,
    Many,
    Money,
    One,
    Text,
    Word,
)
from holdem_referee.documents.schemas.hand import HandSchema
from holdem_referee.web.openapi.schemas.problem import FaultSchema


class HandPlaceSchema(Response):
    """Where a hand is."""

    file = Text("The name of its file in a zip, or of the upload; null for a raw body.", null=True)
    index = Integer("Its place among all the hands of that file, from 0.")
    id = Text("The record's own hand number.", null=True)
    line = Integer("The line that it starts on, from 1.")


class AuditedHandSchema(HandPlaceSchema):
    """One hand of an audit."""

    table = Text("The table's name, where the record has one.", null=True)
    time = Text("When it was played, where the record says.", null=True)
    outcome = Word(
        OUTCOMES,
        "The first that fits: `unreadable`; `unsupported` (another game, or cancelled); `illegal` (a violation); "
        "`mismatched` (a result that the rules do not give); `incomplete` (it ends early, or lacks the cards that "
        "decide it); `clean`.",
    )
    known = Flag("Whether the command's `--baseline` lists all that is wrong with it.")
    habits = Many(Text(), "The id of each thing that the reader assumed.")
    adjudication = One(AdjudicationSchema, "The ruling; null if the hand is unreadable or unsupported.", null=True)
    error = Text("The reason, where no adjudication shows it. If unreadable, it starts `line N:`.", null=True)
    errors = Many(FaultSchema, "For a hand whose document was refused, the fields at fault.")
    warning = Text(
        "A check that could not be made: no row of the house's rake table fits. It fails the run.", null=True
    )
    document = Anything(
        "With `include=documents`: the hand as judged or refused; null if there is none.", null=True, optional=True
    )


class AuditSummarySchema(Response):
    """Counts over every hand, listed or not."""

    hands = Integer("All the hands.")
    clean = Integer("Played and paid by the rules.")
    illegal = Integer("With a violation.")
    mismatched = Integer("Legal, but with a result that the rules do not give.")
    incomplete = Integer("Ending early, or lacking the cards that decide them.")
    unsupported = Integer("Of another game, or cancelled.")
    unreadable = Integer("Not understood.")
    by_rule = ByName(Integer(), "The violations of each rule, by its id.")
    exercised = ByName(Integer(), "The hands in which each rule came into play, by its id.")
    habits = ByName(Integer(), "The hands in which the reader assumed each thing, by its id.")
    no_rake_row = Integer(
        "The cash hands that no row of the house's rake table fits. Each is listed, with a `warning`."
    )


class EvidenceSchema(Response):
    """What is needed to repeat an audit."""

    version = Text("The referee's version.")
    rules = Anything("The profile and every setting that most hands were judged by; empty if none was.")
    hands_under_other_rules = Integer("The hands that had other settings, of their own.")
    hands_without_result = Integer(
        "The hands that are `incomplete` because they state no payout, so that only their play was checked."
    )
    rake = Anything("The schedule that the rake was checked against, if one is for every hand.", null=True)
    house = Text("The SHA-256 of the house file.", null=True)
    files = Integer("How many files hands were read from. A zip is one.")
    sha256 = Text("The SHA-256 of the files joined in order, in hexadecimal.")


class SkippedFileSchema(Response):
    """A file, of a zip or a form, from which no hand was read."""

    file = Text("Its name.", null=True)
    error = Text("What it looks like.")
    at_fault = Flag("Whether it seems to hold hands, which then went unchecked.")
    known = Flag("Whether the command's `--baseline` lists it.")


class FindingSchema(Response):
    """Something wrong across hands, or in what a hand says of its tournament."""

    kind = Word(
        get_args(FindingKind),
        "A hand id seen twice, a button that did not move properly, or a stack that shrank. In a tournament also: a "
        "stack that grew, a placed player who plays on, wrong places, bounties or blinds, or a raked pot.",
        named="FindingKind",
    )
    player = Text("Whom it is about.", null=True)
    message = Text("What happened, with the numbers.")
    hands = Many(
        HandPlaceSchema,
        "The earlier hand and the later; of a repeated id, the first and the last. If one hand shows it, that twice.",
    )
    known = Flag("Whether the command's `--baseline` lists it.")


class OwedHandSchema(HandPlaceSchema):
    """A hand in which a player was paid wrongly."""

    amount = Money("What the player was underpaid in it.")


class OwedSchema(Response):
    """What one player was underpaid in one currency."""

    player = Text("Their name.")
    currency = Text(
        "A code such as USD, or else as the record writes it; `chips` in a tournament; null where it does not say.",
        null=True,
    )
    amount = Money("In all. An overpayment is negative.")
    bound = Text(
        "Null if it is exact. Where unknown cards leave its size open: `at least`, `at most` or `about`.",
        null=True,
    )
    hands = Many(OwedHandSchema, "The hands behind it.")


class GoneSchema(Response):
    """Something that the baseline lists, and this audit did not find."""

    subject = Text("The hand or the file.")
    finding = Text("A rule's id, an outcome, or a kind of finding across hands.")
    detail = Text("The player or the figures, if any.")


class BaselineSchema(Response):
    """An audit against an earlier report."""

    known = Integer("The hands, findings and files that it lists too.")
    gone = Many(GoneSchema, "What it lists and this audit did not find.")


class AuditReportSchema(Response):
    """A report on files of hands."""

    summary = One(AuditSummarySchema, "The counts.")
    evidence = One(EvidenceSchema, "What was audited, and by which rules.")
    cover = ByName(Text(), "From the house file: any of operator, product, version, tester and period.")
    habits = ByName(Text(), "What each habit in the summary assumes, by its id.")
    skipped_files = Many(SkippedFileSchema, "Files that were passed over.")
    across_hands = Many(FindingSchema, "Findings that change no hand's outcome.")
    owed = Many(OwedSchema, "From the most underpaid player to the most overpaid.")
    baseline = One(BaselineSchema, "Null unless the command was given `--baseline`.", null=True)
    hands = Many(AuditedHandSchema, "The hands that `detail` asks for, in the order of the file.")


class SkippedHandSchema(HandPlaceSchema):
    """A hand that has no document."""

    outcome = Word(
        ["unsupported", "unreadable"],
        "Whether it is of another game, or was not understood.",
        named="SkippedHandOutcome",
    )
    error = Text("Why.")


class ConversionSchema(Response):
    """A file of hands, as hand documents."""

    hands = Many(HandSchema, "A document for each hand, with the record's own result in `claimed`.")
    skipped = Many(SkippedHandSchema, "The other hands.")
