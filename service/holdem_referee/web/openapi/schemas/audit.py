"""Audits and conversions."""

from typing import get_args

from holdem_referee.audit.findings import FindingKind
from holdem_referee.audit.rake.schedule import DropTaken, Rounding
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
        "A hand id or a deal seen twice, a hand charged more rake than the others, "
        "a button that did not move properly, or a stack that shrank. In a tournament also: a "
        "stack that grew, a placed player who plays on, wrong places, bounties or blinds, or a raked pot.",
        named="FindingKind",
    )
    player = Text("Whom it is about.", null=True)
    message = Text("What happened, with the numbers.")
    hands = Many(
        HandPlaceSchema,
        "The earlier hand and the later; of a repeat, the first and the last. If one hand shows it, that twice.",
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


class RakeCapSchema(Response):
    """The most rake that a pot paid."""

    players = Integer("With this many players dealt in.")
    cap = Money("The amount.")


class RakeDropSchema(Response):
    """A drop, such as for a jackpot."""

    amount = Money("The most that is usual.")
    min_pot = Money("The smallest pot that paid a drop.")
    taken = Word(
        get_args(DropTaken),
        "Out of the rake; beside it; or first, so that only the rest of the pot is raked.",
        named="DropTaken",
    )


class FollowedScheduleSchema(Response):
    """A schedule of rake that was worked out from hands."""

    percent = Money("Of the pot, to five digits.")
    rounding = Word(get_args(Rounding), "How that is rounded.", named="FollowedRounding")
    step = Money("What it is rounded to.")
    caps = Many(RakeCapSchema, "For each number of players with which enough pots reached a cap.")
    no_flop_no_drop = Flag("Whether a hand that ends before the flop is free.")
    drop = One(RakeDropSchema, "Null if none was seen.", null=True)


class RakePeriodSchema(Response):
    """The clean cash hands of one site, game and stake that follow one schedule, or none."""

    format = Text("The format of their histories.")
    currency = Text("A code such as USD, or else as the record writes it.", null=True)
    betting = Text("The betting structure.")
    big_blind = Money("The stake.")
    fast_fold = Flag("Whether the tables are fast-fold ones.")
    variant = Text("The game, as in a hand's `game.variant`.")
    hole_cards = Integer("How many each player is dealt.")
    first_day = Text("The date of the first hand.", null=True)
    last_day = Text("The date of the last hand.", null=True)
    hands = Integer("How many there are.")
    schedule = One(FollowedScheduleSchema, "Null if none fits, or the hands are too few.", null=True)
    statement = Text("The schedule in words, or why there is none.")
    taken = Money("The rake and the drop, in all.")
    due = Money("What the schedule gives, in all.", null=True)
    overcharged = Integer("The hands that were charged more. Each is a finding.")
    excess = Money("What those paid too much, in all.")
    surcharged = Integer("The hands at the higher rate that the site has for some winners.")


class RakeTotalSchema(Response):
    """The rake and the drop of the cash hands in one currency that were checked in one way."""

    currency = Text("A code such as USD, or else as the record writes it.", null=True)
    against = Word(
        ["stated", "worked_out"],
        "The schedule: the house's or the hand's own, or the one that the hands follow. Null if there was none.",
        named="RakeScheduleSource",
        null=True,
    )
    hands = Integer("How many there are.")
    taken = Money("What the house took.")
    due = Money("What the schedule gives.", null=True)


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
    copies = Integer("The hands that an earlier file holds too. They count once in `across_hands`, `rake` and `owed`.")
    rake = Many(RakePeriodSchema, "The rake that the hands follow, where no schedule was given for them.")
    rake_totals = Many(RakeTotalSchema, "The rake taken and due in all. Games with neither are left out.")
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
