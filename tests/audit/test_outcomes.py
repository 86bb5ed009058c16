import hashlib

import pytest

from holdem_referee.audit.house_options import BadHouseOptionError, with_options
from holdem_referee.documents import adjudicate
from holdem_referee.documents.house import House
from holdem_referee.version import __version__
from tests.audit.samples import audit, hand, lines, outcomes, phh, stars, zipped

UNFINISHED = hand()["actions"][:2]
UNSHOWN = [
    {"player": "Ann", "action": "all_in"},
    {"player": "Bob", "action": "fold"},
    {"player": "Cy", "action": "call"},
]
SCHEDULE = {"percent": 5, "cap": 3}


@pytest.mark.parametrize(
    ("document", "outcome"),
    [
        (hand(), "clean"),
        (hand(claimed={"won": {"Ann": 5}}), "clean"),
        (hand(raise_to=3), "illegal"),
        (hand(raise_to=3, claimed={"won": {"Bob": 5}}), "illegal"),
        (hand(claimed={"won": {"Bob": 5}}), "mismatched"),
        (hand(actions=UNFINISHED), "incomplete"),
        (hand(actions=UNFINISHED, claimed={"won": {"Ann": 0}}), "incomplete"),
        (hand(actions=UNFINISHED, claimed={"final_stacks": {"Ann": 194, "Bob": 199, "Cy": 198}}), "incomplete"),
        (hand(actions=UNFINISHED, claimed={"won": {"Ann": 5}}), "mismatched"),
        (hand(actions=UNFINISHED, claimed={"final_stacks": {"Ann": 203}}), "mismatched"),
        (hand(actions=UNSHOWN, board="2c 7d Jh 9s 3s", claimed={"won": {"Ann": 401}}), "incomplete"),
        (hand(metadata={"ends_early": True}), "incomplete"),
        (hand(claimed=None), "incomplete"),
        (hand(claimed={"final_stacks": {"Bob": 199}}), "incomplete"),
        (hand(claimed={"final_stacks": {"Ann": 203}}), "clean"),
        (hand(button="Nobody"), "unreadable"),
    ],
)
def test_a_hand_has_the_first_outcome_that_fits(document, outcome):
    assert outcomes(lines(document)) == [outcome]


def test_the_summary_counts_every_hand_and_the_list_has_the_problems():
    text = phh(1) + phh(2, raise_to=3) + phh(3, variant="FR")
    report = audit(text, detail="problems")
    summary = report["summary"]
    assert [summary[key] for key in ("hands", "clean", "illegal", "unsupported", "mismatched")] == [3, 1, 1, 1, 0]
    assert summary["by_rule"] == {"raise.minimum": 1}
    assert summary["exercised"]["raise.minimum"] == 2
    assert "pot.side" not in summary["exercised"]
    assert [(one["index"], one["id"], one["line"]) for one in report["hands"]] == [(1, "2", 12), (2, "3", 23)]
    assert report["hands"][1]["adjudication"] is None
    assert "Razz" in report["hands"][1]["error"]


def test_a_refused_document_is_pointed_at_by_line_and_field():
    broken = hand(raise_to=-6)
    clean, refused, last = audit(lines(hand(), broken, hand()), include={"documents"})["hands"]
    assert (clean["outcome"], last["outcome"]) == ("clean", "clean")
    assert refused["error"].startswith("line 2: /actions/0/amount: ")
    assert [fault["pointer"] for fault in refused["errors"]] == ["/actions/0/amount"]
    assert refused["document"] == broken


def test_an_included_document_gives_the_same_adjudication():
    (listed,) = audit(stars(), include={"documents", "options"}, rake=SCHEDULE, profile="tda-2024")["hands"]
    assert listed["adjudication"] == adjudicate(listed["document"], include_options=True)
    assert listed["adjudication"]["actions"][0]["options"]["raise"]["min"] == 2
    assert (listed["table"], listed["time"][:16]) == ("Larch", "2024-03-01T20:00")


def test_the_evidence_names_the_version_the_rules_and_the_bytes():
    evidence = audit(phh(1), phh(2), lines(hand(claimed=None)), rake=SCHEDULE)["evidence"]
    assert evidence["sha256"] == hashlib.sha256((phh(1) + phh(2) + lines(hand(claimed=None))).encode()).hexdigest()
    assert (evidence["version"], evidence["files"], evidence["rake"]) == (__version__, 3, SCHEDULE)
    assert (evidence["rules"]["profile"], evidence["hands_under_other_rules"]) == ("online", 1)
    assert evidence["hands_without_result"] == 1


def test_a_skipped_file_changes_no_evidence():
    assert audit(phh(1), "A note.", phh(2))["evidence"] == audit(phh(1), phh(2))["evidence"]


def test_a_zip_names_its_members_and_passes_over_what_holds_no_hands():
    report = audit(zipped({"a.phhs": phh(1), "notes.txt": "Ask about the rake.", "b.txt": stars()}))
    assert [(one["file"], one["index"]) for one in report["hands"]] == [("a.phhs", 0), ("b.txt", 0)]
    assert [file["file"] for file in report["skipped_files"]] == ["notes.txt"]


def test_the_houses_settings_win_over_the_hands_own():
    document = lines(hand(rules={"max_players": 6, "max_raises": 7}))
    (listed,) = audit(document, profile="tda-2024", rules={"max_players": 2})["hands"]
    rules = listed["adjudication"]["rules"]
    assert (rules["profile"], rules["max_players"], rules["max_raises"]) == ("tda-2024", 2, 7)
    assert [violation["rule"] for violation in listed["adjudication"]["violations"]] == ["table.players"]


def test_a_rake_is_taken_as_recorded_unless_there_is_a_schedule():
    greedy = stars(won="18.50", rake="2")
    assert outcomes(stars() + greedy) == ["clean", "clean"]
    report = audit(stars() + greedy, rake=SCHEDULE)
    assert [one["outcome"] for one in report["hands"]] == ["clean", "mismatched"]
    rake = {"field": "rake", "player": None, "claimed": 2, "actual": 1.02, "hint": None}
    assert rake in report["hands"][1]["adjudication"]["discrepancies"]
    assert report["summary"]["exercised"]["pot.rake"] == 2


@pytest.mark.parametrize(("stated", "outcome"), [(0, "incomplete"), (1, "mismatched")])
def test_a_stated_rake_with_no_claim_must_meet_the_schedule(stated, outcome):
    document = hand(game={"big_blind": 2, "rake": {"amount": stated}})
    assert outcomes(lines(document), rake=SCHEDULE) == [outcome]


def test_a_schedule_fixes_the_total_and_not_its_spread_over_the_pots():
    stacks = {"Ann": (20, "As Ah"), "Bob": (100, "Ks Kh"), "Cy": (100, "Qs Qh")}
    document = hand(
        game={"big_blind": 2, "rake": {"amount": [1, 2]}},
        players=[{"name": name, "stack": stack, "cards": cards} for name, (stack, cards) in stacks.items()],
        actions=[{"player": name, "action": "all_in"} for name in stacks],
        board="2c 7d Jh 9s 3c",
        claimed={"won": {"Ann": 59, "Bob": 158}},
    )
    assert outcomes(lines(document), rake=SCHEDULE) == ["clean"]
    assert outcomes(lines(document), rake={"percent": 5, "cap": 2}) == ["mismatched"]


def test_a_schedule_rakes_to_the_chip_that_the_record_does():
    actions = [{"player": "Ann", "action": "raise", "amount": 12}, {"player": "Bob", "action": "fold"}]
    actions += [{"player": "Cy", "action": action} for action in ("call", "fold")]
    assert [
        outcomes(lines(hand(game={"big_blind": 2, "rake": {"amount": rake}}, actions=actions)), rake=SCHEDULE)
        for rake in (1.25, 1.26)
    ] == [["incomplete"], ["mismatched"]]
    (listed,) = audit(lines(hand(game={"big_blind": 2, "rake": {"amount": 1.26}}, actions=actions)), rake=SCHEDULE)[
        "hands"
    ]
    assert listed["adjudication"]["rake"] == 1.25


def test_a_cap_may_be_finer_than_the_records_chip():
    (listed,) = audit(stars(), rake={"percent": 5, "cap": 0.125})["hands"]
    assert (listed["outcome"], listed["adjudication"]["rake"]) == ("mismatched", 0.125)


def test_a_tournament_hand_owes_no_rake():
    document = hand(claimed={"rake": 0, "won": {"Ann": 5}})
    schedule = {"percent": 20, "no_flop_no_drop": False}
    assert outcomes(lines(document, document | {"metadata": {"tournament": "7"}}), rake=schedule) == [
        "mismatched",
        "clean",
    ]


@pytest.mark.parametrize(
    ("options", "option", "says"),
    [
        ({"rules": "{"}, "rules", "line 1"),
        ({"rules": "[1]"}, "rules", "JSON object"),
        ({"rules": '{"max_raise": 4}'}, "rules", "max_raises"),
        ({"rules": '{"profile": "online"}', "profile": "standard"}, "rules", "only one"),
        ({"rake": '{"percent": 500}'}, "rake", "percent"),
        ({"rake": '{"amount": 1}'}, "rake", "schedule"),
    ],
)
def test_a_bad_house_option_is_refused_before_any_hand(options, option, says):
    with pytest.raises(BadHouseOptionError, match=says) as refusal:
        with_options(House(), **options)
    assert refusal.value.option == option
