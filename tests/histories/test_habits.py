"""What a reader assumes is named on the hand, and in the manual."""

import re
from pathlib import Path

import pytest

import holdem_referee
from tests.histories.reading import BLINDS, ROOT, RUN_OUT, STEAL, clean, edited, phh_text, site_text

SIDE_POTS = (
    f"{BLINDS}; Ann: raises $198 to $200 and is all-in; Bob: calls $49 and is all-in; Cy: calls $198 and is all-in;"
    f"{RUN_OUT}; Ann: shows [Ks Kd]; Bob: shows [As Ad]; Cy: shows [Qs Qd]; Ann collected $300 from pot;"
    "Bob collected $147 from pot; *** SUMMARY ***; Total pot $450 | Rake $3"
)


def test_each_habit_has_its_own_id_and_a_row_in_the_manual():
    source = "".join(path.read_text(encoding="utf-8") for path in Path(holdem_referee.__file__).parent.rglob("*.py"))
    declared = re.findall(r'\bAssumption\(\s*"([^"]+)"', source)
    manual = (ROOT / "docs" / "formats.md").read_text(encoding="utf-8")
    assert len(declared) == len(set(declared)) > 10
    assert [id for id in declared if f"| `{id}` |" not in manual] == []


@pytest.mark.parametrize(
    ("text", "habits"),
    [
        (site_text(STEAL), []),
        (edited(site_text(STEAL), "Uncalled bet ($4) returned to Ann\n", "", "$5", "$9"), ["uncalled-in-payout"]),
        (site_text(SIDE_POTS, stacks={"Ann": "$200", "Bob": "$50", "Cy": "$200"}), ["rake-spread"]),
        (phh_text("p3 cbr 6, p1 f, p2 f", winnings=[0, 0, 4]), ["shortfall-as-rake"]),
        (phh_text("p3 cbr 6, p1 f, p2 f", winnings=[0, 0, 9]), ["uncalled-in-payout"]),
    ],
    ids=["none", "uncalled", "spread", "shortfall", "uncalled in PHH"],
)
def test_a_clean_hand_names_what_was_assumed(text, habits):
    assert clean(text).habits == habits
