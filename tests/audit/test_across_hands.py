import json
from pathlib import Path

import pytest

from tests.audit.samples import audit, hand, lines, phh, stars

CORPUS = Path(__file__).resolve().parents[3] / "shared" / "corpus"
NAMES = ("Ann", "Bob", "Cy", "Di", "Ed", "Flo")


def walk(number, button, stacks, *, table="Larch", minute=None, **metadata):
    """Everybody folds to the big blind. `stacks` is by seat. Returns the hand and the stacks after it."""
    ring = sorted(stacks, key=lambda seat: (seat <= button, seat))
    small, big, *others = ring if len(ring) > 2 else ring[::-1]
    document = {
        "id": 9000 + 7 * number,
        "metadata": {"table": table, "time": f"2024-03-01T20:{minute or number:02}:00", **metadata},
        "game": {"big_blind": 2},
        "button": button,
        "players": [{"name": NAMES[seat - 1], "seat": seat, "stack": stacks[seat]} for seat in sorted(stacks)],
        "actions": [{"player": NAMES[seat - 1], "action": "fold"} for seat in [*others, small]],
        "claimed": {"won": {NAMES[big - 1]: 2}},
    }
    return document, stacks | {small: stacks[small] - 1, big: stacks[big] + 1}


def session(hands, players=4, **options):
    documents, stacks = [], dict.fromkeys(range(1, players + 1), 100)
    for number in range(hands):
        document, stacks = walk(number, number % players + 1, stacks, **options)
        documents.append(document)
    return documents


def findings(*files):
    report = audit(*files)
    assert report["summary"]["clean"] == report["summary"]["hands"]
    return [(found["kind"], found["player"]) for found in report["across_hands"]]


def after_first_hand(button, change, **options):
    first, stacks = walk(0, 1, dict.fromkeys(range(1, 5), 100), **options)
    seats = {seat: stack for seat, stack in (stacks | change).items() if stack}
    return [first, walk(1, button, seats, **options)[0]]


@pytest.mark.parametrize("players", [2, 3, 6])
@pytest.mark.parametrize("step", [1, -1, 2, 3, 7])
def test_an_honest_session_has_no_finding_in_any_order_or_with_gaps(players, step):
    assert findings(lines(*session(30, players)[::step])) == []


@pytest.mark.parametrize(("button", "went"), [(1, "stayed on seat 1"), (3, "went from seat 1 to seat 3")])
def test_a_button_that_stays_or_skips_is_found(button, went):
    (found,) = audit(lines(*after_first_hand(button, {})))["across_hands"]
    assert (found["kind"], found["message"]) == ("button", f"The button {went}; the next player is in seat 2.")
    assert [(place["id"], place["line"]) for place in found["hands"]] == [("9000", 1), ("9007", 2)]


def test_a_stack_that_shrank_is_found_and_a_top_up_is_not():
    first, stacks = walk(0, 1, dict.fromkeys(range(1, 7), 100))
    (found,) = audit(lines(first, walk(1, 2, stacks | {3: 95, 2: 200})[0]))["across_hands"]
    assert found["message"] == "Cy ended the hand before with 101 and started this one with 95."
    assert findings(lines(*after_first_hand(2, {2: 200}))) == []


def test_the_hands_may_be_reversed_interleaved_or_in_two_files():
    first, second = after_first_hand(2, {3: 95})
    elsewhere = session(1, table="Oak")[0] | {"id": 1}
    for files in ([lines(second, first)], [lines(first, elsewhere, second)], [lines(second), lines(first)]):
        assert findings(*files) == [("stack_shrank", "Cy")]


def test_numbers_that_run_on_prove_that_no_hand_is_missing():
    found = findings(stars(500, minute=1) + stars(501, minute=2))
    assert found == [("button", None), ("stack_shrank", "Ann")]


@pytest.mark.parametrize(("button", "change"), [(2, {2: 0}), (3, {2: 0}), (2, {5: 100}), (2, {1: 0})])
def test_a_player_may_leave_or_join_under_a_moving_or_a_dead_button(button, change):
    assert findings(lines(*after_first_hand(button, change))) == []


def test_fast_fold_tables_and_cash_outs_are_not_compared():
    assert findings(lines(*after_first_hand(1, {3: 95}, fast_fold=True))) == []
    assert findings(lines(*after_first_hand(2, {3: 95}, cashed_out=["Cy"]))) == []


def test_another_tournament_or_a_long_pause_starts_afresh():
    first, stacks = walk(0, 1, dict.fromkeys(range(1, 5), 100), tournament="1")
    assert findings(lines(first, walk(1, 1, stacks, tournament="1")[0])) == [("button", None)]
    assert findings(lines(first, walk(1, 1, stacks, tournament="2")[0])) == []
    assert findings(lines(first, walk(1, 1, stacks, tournament="1", minute=50)[0])) == []


def test_a_hand_that_was_not_judged_parts_the_two_around_it():
    first, stacks = walk(0, 1, {1: 100, 2: 100})
    between = walk(1, 2, stacks)[0] | {"button": "Nobody"}
    assert audit(lines(first, between, walk(2, 1, stacks)[0]))["across_hands"] == []


def test_a_repeated_id_is_one_finding_from_its_first_hand_to_its_last():
    (found,) = audit(lines(hand(id=7), hand(id=8), hand(id=7)), lines(hand(), hand(), hand(id=7)))["across_hands"]
    assert (found["kind"], found["message"]) == ("repeated_id", "The hand id 7 is seen 3 times.")
    assert [(place["file"], place["index"]) for place in found["hands"]] == [("file-0", 0), ("file-1", 2)]


def test_a_copied_hand_is_not_also_a_button_that_stayed():
    assert findings(stars() + stars()) == [("repeated_id", None)]


def test_a_phh_number_may_start_again_in_a_new_session():
    assert findings(phh(1) + phh(1, cards="7d2c", table=2)) == []
    assert findings(phh(1) + phh(1, table=2)) == [("repeated_id", None)]


@pytest.mark.skipif(not CORPUS.is_dir(), reason="the corpus of real hands is absent")
@pytest.mark.parametrize("pattern", ["pokerstars/fpdb/tour/**/*.txt", "ggpoker/fpdb/*", "ggpoker/layorx/*0816-0[03]*"])
def test_real_tables_raise_no_false_alarm(pattern):
    report = audit(*(path.read_bytes() for path in sorted(CORPUS.glob(pattern))), detail="problems")
    assert report["summary"]["clean"] > 50
    assert [found for found in report["across_hands"] if found["kind"] != "repeated_id"] == []


def test_under_a_dead_button_the_big_blind_may_pass_nobody():
    hands = lines(*after_first_hand(3, {2: 0}))
    assert findings(hands) == []
    (found,) = audit(hands, rules={"button_rule": "dead"})["across_hands"]
    assert found["message"] == "The big blind went from seat 3 to seat 1; the next player is in seat 4."


def test_players_are_followed_by_their_identities_where_names_change():
    first, second = after_first_hand(2, {3: 95})
    renamed = json.loads(json.dumps(second).replace("Cy", "Dealer"))
    assert findings(lines(first, renamed)) == []
    renamed["metadata"]["identities"] = {"Dealer": "Cy"}
    assert findings(lines(first, renamed)) == [("stack_shrank", "Dealer")]


@pytest.mark.parametrize("key", ["newcomers", "restacked"])
def test_a_stack_that_may_change_between_hands_is_not_compared(key):
    assert findings(lines(*after_first_hand(2, {3: 95}, **{key: ["Cy"]}))) == []


def test_two_losers_and_no_winner_may_be_a_raked_split_pot_that_is_missing():
    first, stacks = walk(0, 1, dict.fromkeys(range(1, 7), 100))
    assert findings(lines(first, walk(2, 3, stacks | {4: 99, 5: 99})[0])) == []


def test_antes_prove_that_no_hand_is_missing():
    first, stacks = walk(0, 1, dict.fromkeys(range(1, 7), 100))
    stacks = {seat: stack - 1 + 6 * (seat == 3) for seat, stack in stacks.items()}
    second = walk(1, 4, stacks | {5: 90, 6: 120})[0]
    first["game"]["ante"], first["claimed"] = 1, {"won": {"Cy": 8}}
    assert findings(lines(first, second)) == [("button", None), ("stack_shrank", "Ed")]


def test_a_jump_in_a_sessions_own_numbers_is_a_gap():
    def at_table(number):
        return phh(number).replace("hand =", "table = 'Larch'\nhand =")

    assert findings(at_table(1) + at_table(2)) == [("button", None), ("stack_shrank", "Ann")]
    assert findings(at_table(1) + at_table(3)) == []


def test_a_dead_button_may_simply_move_on_as_the_table_goes_heads_up():
    first, stacks = walk(0, 1, dict.fromkeys(range(1, 4), 100))
    second = walk(1, 2, {seat: stacks[seat] for seat in (2, 3)})[0]
    assert audit(lines(first, second), rules={"button_rule": "dead"})["across_hands"] == []


def test_nor_do_two_losers_prove_anything_heads_up():
    first, _ = walk(0, 1, {1: 100, 2: 100})
    assert findings(lines(first, walk(3, 2, {1: 98, 2: 100})[0])) == []


def test_a_game_that_stops_for_lack_of_players_may_draw_for_the_button_again():
    def pokernow(*between):
        events = []
        for number, (ann, bob) in enumerate([(100, 100), (99, 101)], 1):
            events += [
                f'-- starting hand #{number} (id: h{number})  (No Limit Texas Hold\'em) (dealer: "Ann @ a") --',
                f'Player stacks: #1 "Ann @ a" ({ann}) | #2 "Bob @ b" ({bob})',
                '"Ann @ a" posts a small blind of 1',
                '"Bob @ b" posts a big blind of 2',
                '"Ann @ a" folds',
                'Uncalled bet of 1 returned to "Bob @ b"',
                '"Bob @ b" collected 2 from pot',
                f"-- ending hand #{number} --",
                *(between if number == 1 else ()),
            ]
        quoted = [event.replace('"', '""') for event in events]
        rows = [f'"{event}",2025-02-01T19:00:{at:02}.000Z,{173843640000000 + at}' for at, event in enumerate(quoted)]
        return "\n".join(["entry,at,order", *reversed(rows)])

    away = [f'The player "Ann @ a" {does} with the stack of 99.' for does in ("stand up", "sit back")]
    assert findings(pokernow()) == [("button", None)]
    assert findings(pokernow(*away)) == []
