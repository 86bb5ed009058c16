"""The table and the log, step by step."""

import random

import pytest
from playwright.sync_api import expect

from tests.core.dealer import deal, spoil
from tests.core.test_irregularities import irregular_hand
from tests.viewer import hands
from tests.viewer.driver import PHONE, card_names

# Draws every step of every hand, and reports where the replay's own sums differ from the referee's.
REPLAY_ALL = """async text => {
  const modules = ["audit", "source", "money", "hand/steps", "hand/page"].map(name => import(`./viewer/js/${name}.js`));
  const {runAudit, openRow, fromText, units, stepsOf, handPage} = Object.assign({}, ...await Promise.all(modules));
  const audit = await runAudit(fromText(text), {});
  const found = {differences: [], statuses: [], holds: []};
  for (const hand of audit.rows.map(openRow).filter(hand => hand.adjudication)) {
    const ruling = hand.adjudication;
    const same = (what, ours, theirs) => ours === units(theirs) || found.differences.push([what, hand.text]);
    const steps = stepsOf(ruling, hand.document);
    const page = await handPage(hand, {audit, step: 1});
    const chips = ({seats, pot, house}) =>
      [...seats.values()].reduce((all, {stack}) => all + (stack ?? 0n), pot + house);
    const areKnown = ruling.players.every(({stack}) => stack !== null);
    for (const {action, counts, table} of steps) {
      if (areKnown && chips(table) !== chips(steps[0].table)) found.differences.push(["total", hand.text]);
      if (action?.held) found.holds.push(action.held);
      page.onKey({key: "ArrowRight", target: document.body, preventDefault() {}});
      if (/undefined|null|NaN|\\[object/.test(page.element.textContent)) found.differences.push(["words", hand.text]);
      if (!counts || ["show", "muck", "irregularity"].includes(action.action) || !units(action.added)) continue;
      const seat = table.seats.get(action.player);
      same("pot", table.pot, action.pot);
      same("bet", seat.bet, action.amount);
      if (action.stack !== null) same("stack", seat.stack, action.stack);
    }
    const {table: last} = steps.at(ruling.status === "complete" ? -2 : -1);
    same("last pot", last.pot, ruling.pot);
    for (const {name, stack, status} of ruling.players) {
      same("stack left", last.seats.get(name).stack, stack);
      if (status === "folded" && !steps.at(-1).table.seats.get(name).out) found.differences.push(["out", hand.text]);
    }
    same("errors", units(steps.flatMap(step => step.decisions).length), ruling.irregularities.length);
    same("violations", units(steps.flatMap(step => step.violations).length), ruling.violations.length);
    found.statuses.push(ruling.status);
  }
  return found;
}"""


def board(viewer):
    return card_names(viewer.page.locator(".board [role=img]"))


def test_the_buttons_step_through_the_hand(viewer):
    viewer.example("The worked hand")
    pot = viewer.page.locator(".pot")
    viewer.button("First step").click()
    expect(viewer.seat("Cy")).to_have_text("KJCyBB 198bet 2")
    expect(viewer.seat("Ann").get_by_label("button")).to_be_visible()
    expect(pot).to_have_text("Pot 3 with the bets")
    assert board(viewer) == []

    viewer.button("Next step").click(click_count=5)
    expect(viewer.caption).to_have_text("Cy checks Legal")
    expect(viewer.seat("Bob")).to_contain_text("Folded")
    expect(pot).to_have_text("Pot 13")
    assert board(viewer) == ["jack of spades", "seven of spades", "two of diamonds"]

    viewer.button("Previous step").click(click_count=2)
    expect(viewer.seat("Cy")).to_contain_text("194Callbet 6")

    viewer.button("Last step").click()
    expect(viewer.seat("Ann")).to_contain_text("273DWins 145")
    expect(pot).to_have_text("Pot 0")
    assert card_names(viewer.page.locator(".board .idle")) == ["two of diamonds", "three of clubs"]


def test_a_hand_is_chosen_and_replayed_by_keyboard_alone(viewer):
    viewer.tab_to(viewer.button("An illegal re-raise"))
    viewer.press("Enter")
    expect(viewer.caption).to_have_text("Cy raises to 80 Illegal")
    expect(viewer.heading).to_be_focused()
    for keys, caption in [
        (["ArrowLeft"], "Ann calls 26"),
        (["Home", "ArrowLeft", "ArrowRight"], "Di folds"),
        (["End", "ArrowRight"], "Ed wins 103"),
    ]:
        viewer.press(*keys)
        expect(viewer.caption).to_contain_text(caption)

    viewer.tab_to(viewer.page.get_by_role("slider"))
    viewer.press("ArrowLeft")
    expect(viewer.page.locator(".counter")).to_have_text("17 / 18")
    viewer.tab_to(viewer.page.locator("[aria-current=step]"))
    viewer.press("ArrowUp", "ArrowUp")
    expect(viewer.button("54 uncalled goes back to Cy")).to_be_focused()
    viewer.tab_to(viewer.link("raise.reopen"))
    viewer.press("Enter")
    expect(viewer.page.get_by_role("article", name="raise.reopen")).to_be_focused()


def test_each_action_is_marked_in_words_and_leads_to_its_step(viewer):
    viewer.judge(hands.STOPPED)
    entries = viewer.region("Actions").locator(".action")
    expect(entries).to_have_text(
        [
            "Ann raises to 6 Legal",
            "Bob checks (void) Illegalcheck.facing-bet",
            "Cy raises to 20 Not judged",
            "Ann calls Not judged",
        ]
    )
    expect(viewer.region("Verdict")).to_contain_text("cannot be judged further")
    entries.nth(2).click()
    expect(viewer.caption).to_have_text("Cy raises to 20 Not judged")
    expect(viewer.seat("Cy")).to_contain_text("198bet 2")


def test_a_hand_in_progress_says_what_it_waits_for(viewer):
    viewer.judge(hands.UNKNOWNS)
    expect(viewer.caption).to_have_text("The flop is still to be dealt. Bob is then first to act.")
    expect(viewer.seat("Bob")).to_have_text("BobSB ?Next")
    assert card_names(viewer.seat("Bob").locator(".card")) == ["unknown card"] * 2
    assert board(viewer) == []


def test_dead_money_is_in_the_pot_and_a_dead_button_on_its_empty_seat(viewer):
    viewer.judge(hands.DEAD_BUTTON)
    viewer.press("Home")
    expect(viewer.page.locator(".pot")).to_have_text("Pot 69 with the bets")
    expect(viewer.page.locator(".bet")).to_have_text(["bet 5", "bet 10", "bet 20"])
    expect(viewer.page.locator(".vacant")).to_have_text("Seat 3 is emptyD")
    expect(viewer.region("Pot so far").get_by_role("row", name="The house")).to_contain_text("25")


def test_amounts_are_exact(viewer):
    players = [("Ann", "0.3"), ("Bob", "99999.00000003"), ("Cy", 1.1)]
    game = {"small_blind": "0.00000001", "big_blind": 0.1}
    viewer.judge(hands.hand(players, ("Ann", "raise", 0.2), ("Bob", "fold"), ("Cy", "call"), game=game))
    expect(viewer.page.locator(".stack")).to_have_text(["0.10", "99,999.00000002", "0.90"])
    viewer.press("Home", "ArrowRight")
    expect(viewer.page.locator(".pot")).to_have_text("Pot 0.30000001 with the bets")
    expect(viewer.page.locator(".bet")).to_have_text(["bet 0.20", "bet 0.00000001", "bet 0.10"])


def test_the_replay_agrees_with_the_referee_on_random_hands(viewer):
    rng = random.Random(7)
    dealt = [deal(rng) for _ in range(40)]
    spoilt = [spoil(rng, hand) for hand in dealt]
    mended = [{**hand, "on_violation": "remedy"} for hand in spoilt[:15]]
    floor = [hands.HELD, hands.BOUND, hands.FREED, hands.KILLED, hands.SILENT]
    errors = [irregular_hand(seed) for seed in range(40)]
    found = viewer.page.evaluate(REPLAY_ALL, hands.lines([*dealt, *spoilt, *mended, *floor, *errors]))
    assert set(found["holds"]) == {"waiting", "bound", "freed"}
    assert found["differences"] == []
    assert set(found["statuses"]) == {"complete", "in_progress", "stopped", "void"}


def test_the_rake_stays_on_the_table_once_the_pot_is_paid(viewer):
    game = {"big_blind": 2, "rake": {"amount": 1}}
    viewer.judge(hands.hand(hands.THREE, ("Ann", "raise", 6), ("Bob", "fold"), ("Cy", "fold"), game=game))
    expect(viewer.page.locator(".pot")).to_have_text("Pot 0 · Rake 1")
    expect(viewer.page.locator(".stack")).to_have_text(["202", "199", "198"])


@pytest.mark.parametrize(
    ("action", "told"),
    [
        ({"action": "call", "amount": 4}, "Bob calls with 4 in all, corrected to a call of 5, for 6 in all"),
        ({"action": "Call", "added": "2"}, "Bob calls 2, corrected to a call of 5, for 6 in all"),
        ({"action": "raise", "amount": 9}, "Bob raises to 9, corrected to a raise to 10"),
        ({"action": "raise", "amount": 500}, "Bob raises to 500, corrected to an all-in raise to 200"),
        ({"action": "chips", "chips": [25]}, "Bob pushes 25 in silence, ruled a call of 5, for 6 in all, with 20 back"),
        (
            {"action": "chips", "chips": [5, 1, 1, 1]},
            "Bob pushes 5 and 3 \N{MULTIPLICATION SIGN} 1 in silence, ruled a raise to 10",
        ),
        ({"action": "chips", "amount": 20}, "Bob puts in 20 in all, ruled a raise to 20"),
        ({"action": "raise", "chips": [25]}, "Bob raises with 25, ruled a raise to 26"),
    ],
)
def test_an_action_is_told_as_it_happened_and_as_it_was_ruled(viewer, action, told):
    actions = [*hands.actions(("Ann", "raise", 6)), {"player": "Bob", **action}]
    viewer.judge(hands.hand(hands.THREE, actions=actions, on_violation="remedy"))
    expect(viewer.region("Actions").locator(".action").last).to_contain_text(told)


def test_an_early_action_moves_its_chips_only_when_its_turn_comes(viewer):
    viewer.judge(hands.BOUND)
    expect(viewer.region("Actions").locator(".action, .bound")).to_contain_text(
        ["Bob raises to 8 (held)", "Ann calls 2", "Bob's turn comes, and the early action binds: raises to 8"]
    )
    expect(viewer.seat("Bob").locator(".bet")).to_have_text("bet 1")
    viewer.press("ArrowRight", "ArrowRight")
    expect(viewer.seat("Bob").locator(".bet")).to_have_text("bet 8")


# What can be read of each name, letter by letter, where nothing hides it.
LEGIBLE = """names => names.map(name => [...name.children].map(part => {
  const edge = Math.min(part.getBoundingClientRect().right, name.getBoundingClientRect().right) + 0.5;
  const range = new Range();
  return part.textContent.split("").filter((_, at) => {
    range.setStart(part.firstChild, at);
    range.setEnd(part.firstChild, at + 1);
    return range.getBoundingClientRect().right <= edge;
  }).join("");
}).join(""))"""


def test_long_names_that_begin_alike_can_be_told_apart_on_a_phone(viewer):
    names = [
        *("Maximilian Oberhauser", "Maximilian Obermeier", "Maximilian Q. Oberhauser", "Maximilian"),
        *("poker_player_000001", "poker_player_000002"),
    ]
    viewer.page.set_viewport_size(PHONE)
    viewer.judge(
        hands.hand(
            [(name, 200) for name in names], *((name, "call") for name in names[3:] + names[:2]), (names[2], "check")
        )
    )
    for place in (".seat .name", ".pots th .name"):
        assert len(set(viewer.page.locator(place).evaluate_all(LEGIBLE))) == len(names)
