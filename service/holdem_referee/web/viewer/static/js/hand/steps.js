// Turns an adjudication into the steps of a replay, each with the table as it then stands. It rules on nothing.

import { sum, units } from "../money.js";

export const BOARD_CARDS = { preflop: 0, flop: 3, turn: 4, river: 5 };
const DEAD_POSTS = ["ante", "dead"];

export const isBetting = ({ action, verdict }) => verdict !== "not_judged" && !["show", "muck"].includes(action);

/**
 * A step has a `kind` (posts, street, action, bound, uncalled or end), its `street`, its `violations` and `notes`, and
 * `table`: the `pot` with the bets in it, what the `house` took, how many board cards are `dealt`, and `seats` by name.
 * An early action that was held and then bound has two steps: one when it was made, and one when its turn came.
 */
export function stepsOf(adjudication, record) {
  const table = afterPosts(adjudication, record);
  const streets = streetsDealt(adjudication);
  const steps = [];
  let street = "preflop";

  const add = (kind, details) =>
    steps.push({ kind, street, violations: [], notes: [], ...details, table: structuredClone(table) });
  const dealNext = () => {
    ({ street } = streets.shift());
    const from = table.dealt;
    table.dealt = BOARD_CARDS[street];
    closeRound(table);
    add("street", { cards: adjudication.boards.map((board) => board.slice(from, table.dealt)) });
  };
  const returnUncalled = () => {
    if (!adjudication.uncalled) return;
    takeBack(table, adjudication.uncalled);
    add("uncalled", adjudication.uncalled);
  };

  const findings = (index) => ({
    violations: adjudication.violations.filter((violation) => violation.action === index),
    notes: adjudication.notes.filter((note) => note.action === index),
  });
  const entries = inOrderOfPlay(
    adjudication.actions.map((action) => {
      const found = findings(action.index);
      const counts = action.verdict !== "not_judged" && !action.held && found.violations.at(-1)?.effect !== "void";
      const recorded = record.actions[action.index];
      return { kind: "action", action, player: action.player, recorded, counts, ...found };
    }),
  );
  const lastBetting = entries.findLast(({ action, counts }) => counts && isBetting(action));

  add("posts", { violations: findings(null).violations });
  if (!lastBetting) returnUncalled();
  for (const [place, entry] of entries.entries()) {
    const { action } = entry;
    // A void action may name a street that the betting has yet to reach.
    const goesOn = entries.slice(place).find(({ counts }) => counts)?.action.street;
    const isReached = action.verdict !== "not_judged" && !(BOARD_CARDS[goesOn] < BOARD_CARDS[action.street]);
    while (isReached && streets.some((later) => later.street === action.street)) dealNext();
    if (entry.counts) play(table, action, adjudication.players);
    add(entry.kind, entry);
    if (entry === lastBetting) returnUncalled();
  }
  while (streets.length) dealNext();
  settle(table, adjudication);
  add("end", { notes: findings(null).notes });
  return steps;
}

function inOrderOfPlay(entries) {
  const boundAfter = ({ action: { index } }) =>
    entries
      .filter(({ action }) => action.held === "bound" && action.bound_after === index)
      .flatMap((entry) => [{ ...entry, kind: "bound", counts: true, violations: [] }, ...boundAfter(entry)]);
  return entries.flatMap((entry) =>
    entry.action.held === "bound" ? { ...entry, notes: [] } : [entry, ...boundAfter(entry)],
  );
}

/** What an action put in, less the uncalled wager that a killed hand gets back. */
const moved = ({ added, returned, held }) => sum([added ?? 0]) - sum([(!held && returned) || 0]);

/** Those after the first, but for any whose cards the hand is still waiting for. */
function streetsDealt({ streets, actions, next }) {
  const awaited = next?.waiting_for === "board" ? BOARD_CARDS[next.street] : Infinity;
  const played = Math.max(
    0,
    ...actions.map((action) => (action.verdict === "not_judged" ? 0 : BOARD_CARDS[action.street])),
  );
  const isDealt = (cards) => cards > 0 && (cards < awaited || cards <= played);
  return streets.filter(({ street }) => isDealt(BOARD_CARDS[street]));
}

export const startingStack = (player) => (player.stack === null ? null : sum([player.stack, player.contributed]));

function afterPosts({ players, posts, actions, pot, uncalled }, record) {
  const seats = new Map(
    players.map((player) => [
      player.name,
      { stack: startingStack(player), bet: 0n, out: null, allIn: false, did: null },
    ]),
  );
  for (const post of posts) {
    const seat = seats.get(post.player);
    pay(seat, units(post.amount));
    if (!DEAD_POSTS.includes(post.type) && !record.game.bomb_pot) seat.bet += units(post.amount);
    seat.allIn ||= post.all_in;
  }
  // Counted back from the end, which takes in any chips that the house added.
  const opening = actions.reduce((left, action) => left - moved(action), sum([pot, uncalled?.amount ?? 0]));
  return { seats, dealt: 0, pot: opening, house: 0n };
}

function pay(seat, amount) {
  if (seat.stack !== null) seat.stack -= amount;
}

function play(table, action, players) {
  const seat = table.seats.get(action.player);
  const added = moved(action);
  pay(seat, added);
  seat.bet += added;
  table.pot += added;
  if (added) seat.allIn = action.all_in;
  seat.did = action.action;
  // A muck after showing both cards does nothing, so the ruling has the last word on who is out.
  const { status } = players.find((player) => player.name === action.player);
  if (["fold", "muck"].includes(action.action) && ["folded", "mucked"].includes(status)) seat.out = status;
}

function takeBack(table, { player, amount }) {
  const seat = table.seats.get(player);
  const returned = units(amount);
  pay(seat, -returned);
  seat.bet = seat.bet > returned ? seat.bet - returned : 0n;
  seat.allIn = false;
  table.pot -= returned;
}

function closeRound(table) {
  for (const seat of table.seats.values()) Object.assign(seat, { bet: 0n, did: null });
}

function settle(table, { status, players }) {
  if (status === "complete") {
    closeRound(table);
    Object.assign(table, { pot: 0n, house: table.pot - sum(players.map((player) => player.won)) });
  }
  for (const player of players) {
    const seat = table.seats.get(player.name);
    seat.bet = units(player.bet);
    if (status === "complete") Object.assign(seat, { stack: units(player.final_stack), won: units(player.won) });
  }
}
