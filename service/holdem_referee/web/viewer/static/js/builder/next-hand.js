// The table goes on: stacks carry over and can be topped up, and the server seats the next hand.
// What a hand document has no field for is kept in its `metadata.seating`, so that Undo and a link keep it too: the
// `previous` and `positions` of its own seating, and the players who are `away`.

import { request } from "../api.js";
import { el, fill, who } from "../dom.js";
import { gameDetails, gameName, names, plainWord } from "../words.js";
import { clearPlay, playerIn, seatingOf, seatOf } from "./edits.js";
import { amountInput, choiceList, closer, sheetButtons } from "./fields.js";
import { refusalText } from "./refusals.js";
import { entryOf, keptSheet } from "./unfinished.js";

const TITLE = "The next hand";
const IF_PAID_UP = [["wait", "Plays"]];
const IF_OWING = [
  ["wait", "Waits"],
  ["post", "Posts"],
  ["buy_button", "Buys button"],
];
const ABSENCES = [
  ["out", "Sits out"],
  ["gone", "Has left"],
];
const ABOUT = {
  complete: "The stacks are as the last hand left them. Type over one to top it up.",
  void: "The last hand was void, so the stacks are as it began.",
};
const UNFINISHED = "The last hand was not played out, so the stacks are as it began. Type over any that changed.";

/**
 * Resolves to {answer, seated}. `answer` is "done", with the next hand's document, "another" for another table, or "".
 */
export async function askNextHand(hand, ruling) {
  const entry = entryOf(TITLE, { players: occupants(hand, ruling), button: usualMove(ruling) });
  const cleared = structuredClone(hand);
  clearPlay(cleared);
  const summary = el("p.seated", { role: "status" });
  const remarks = entry.players.map(() => el("small.muted"));
  let latest;

  function reseat() {
    const table = { game: cleared.game, rules: hand.rules, ...startOf(hand, ruling, entry.button) };
    table.players = entry.players.filter(({ plan }) => plan !== "gone").map(asSent);
    const mine = (latest = request("v1/seatings", { body: JSON.stringify(table) }).then(
      (seating) => {
        if (latest === mine) draw(seating);
        return seating.hand && nextHand(hand, table, seating, entry.button === "moves");
      },
      (error) => {
        const causes = error.faults?.map((fault) => refusalText(fault, table)).join(" ");
        if (latest === mine) fill(summary, el("span.bad.toned", causes || error.message));
      },
    ));
  }

  function draw({ hand: dealt, positions, players }) {
    for (const [index, { name }] of entry.players.entries())
      fill(remarks[index], players.find((player) => player.name === name)?.message);
    fill(
      summary,
      dealt ? positionsText(positions, dealt) : el("span.bad.toned", "A hand needs two players with chips."),
    );
  }

  const setter = (owner, key) => (value) => {
    owner[key] = value;
    reseat();
  };
  const row = (player, index) =>
    el(
      "div",
      who(player.name),
      amountInput(player.stack, setter(player, "stack"), {
        placeholder: "Unknown",
        "aria-label": `${player.name}'s stack`,
      }),
      choiceList([...(player.owes?.length ? IF_OWING : IF_PAID_UP), ...ABSENCES], player.plan, setter(player, "plan"), {
        "aria-label": `What ${player.name} does`,
      }),
      remarks[index],
    );

  const buttonMoves = [
    ["moves", "Moves on"],
    ["stays", "Stays"],
    ...entry.players.map(({ seat, name }) => [seat, `Goes to ${name}`]),
  ];
  const buttons = sheetButtons("Deal", closer("another", "Another table", "aside"));
  // Else a phone's keyboard would rise for the first stack, and hide the rest.
  buttons.lastChild.autofocus = true;
  buttons.lastChild.addEventListener("click", async (event) => {
    event.preventDefault();
    if (!event.target.form.reportValidity()) return;
    reseat();
    if (await latest) event.target.closest("dialog")?.close("done");
    else summary.scrollIntoView({ block: "center" });
  });
  reseat();
  const answer = await keptSheet(
    TITLE,
    el("div", el("p", [gameName(cleared.game), ...gameDetails(cleared.game)].join(" · ")), summary),
    el("label.inline-field", el("span", "The button"), choiceList(buttonMoves, entry.button, setter(entry, "button"))),
    ruling?.status === "void" &&
      !ruling.next_hand &&
      el("p.warn.toned", "The button was misplaced. Choose where it goes."),
    el("p.muted", ABOUT[ruling?.status] ?? UNFINISHED),
    el("div.next-rows", entry.players.map(row)),
    buttons,
  );
  return { answer, seated: answer === "done" && (await latest) };
}

/** After a void hand the referee moves the button only if it was the mistake. */
function usualMove(ruling) {
  if (ruling?.status === "complete") return "moves";
  return ruling?.next_hand && ruling.next_hand.button !== ruling.positions.button ? ruling.next_hand.button : "stays";
}

/** Everybody with a seat, each with a `plan` from the lists above. */
function occupants(hand, ruling) {
  const { away } = seatingOf(hand);
  const planOf = (name) => (away.find((player) => player.name === name)?.sitting_out ? "out" : "wait");
  const dealt = hand.players.map(({ name, stack }, index) => ({
    name,
    seat: seatOf(hand, index),
    stack: ruling?.status === "complete" ? (playerIn(ruling, name).final_stack ?? undefined) : stack,
  }));
  const others = away.filter((player) => !dealt.some(({ name, seat }) => name === player.name || seat === player.seat));
  return [...dealt, ...others]
    .map(({ name, seat, stack, owes }) => ({ name, seat, stack, owes, plan: planOf(name) }))
    .sort((a, b) => a.seat - b.seat);
}

const asSent = ({ plan, ...player }) => ({ ...player, ...(plan === "out" ? { sitting_out: true } : { entry: plan }) });

/** The hand's own seating knows where a dead small blind fell, but holds only while the set-up has not moved them. */
function startOf(hand, ruling, button) {
  if (typeof button === "number") return { button };
  const { previous = hand.previous, positions } = seatingOf(hand);
  if (!ruling) {
    const index = hand.players.findIndex(({ name }) => name === hand.button);
    return { button: index < 0 ? hand.button : seatOf(hand, index) };
  }
  const isAsSeated = ["button", "small_blind", "big_blind"].every((key) => positions?.[key] === ruling.positions[key]);
  if (button === "moves") return { previous: isAsSeated ? positions : ruling.positions };
  return previous && (isAsSeated || hand.previous) ? { previous } : { button: ruling.positions.button };
}

/** Without `previous`, which would make a violation of any button that is then chosen in the set-up. */
function nextHand(last, table, { hand: { previous, ...hand }, positions, players }, moves) {
  const away = table.players
    .map(({ entry, ...player }, index) => ({ ...player, owes: players[index].owes }))
    .filter((player, index) => player.sitting_out || !players[index].dealt_in);
  // A hand that is dealt again keeps what was posted to come in.
  const isKept = ({ player, type }) => !moves && ["live", "dead"].includes(plainWord(type)) && playerIn(hand, player);
  const posts = [...hand.posts, ...(last.posts ?? []).filter(isKept)];
  return {
    ...hand,
    dead_small_blind: hand.dead_small_blind || undefined,
    posts: posts.length ? posts : undefined,
    on_violation: last.on_violation,
    actions: [],
    metadata: JSON.stringify({ seating: { previous, positions, away } }),
  };
}

function positionsText(positions, { players }) {
  const at = (seat) => players.find((player) => player.seat === seat)?.name;
  if (positions.small_blind === null && positions.big_blind === positions.button)
    return [who(at(positions.button)), " has the button, and posts the only blind."];
  const blinds = [...new Set([positions.small_blind, positions.big_blind].map(at))].filter(Boolean);
  return [
    at(positions.button)
      ? [who(at(positions.button)), " has the button. "]
      : `The button is on empty seat ${positions.button}. `,
    names(blinds),
    blinds.length > 1 ? " post the blinds." : " posts the only blind.",
  ];
}
