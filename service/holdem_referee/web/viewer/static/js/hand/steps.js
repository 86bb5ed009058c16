// Turns an adjudication into the steps of a replay, each with the table as it then stands. It rules on nothing.

import { sum, units } from "../money.js";

export const BOARD_CARDS = { preflop: 0, flop: 3, turn: 4, river: 5 };
const DEAD_POSTS = ["ante", "dead"];

export const isBetting = ({ action, verdict }) =>
  verdict !== "not_judged" && !["show", "muck", "irregularity"].includes(action);

/** Whether the stacks are final. */
export const isSettled = (status) => status === "complete" || status === "void";

/**
 * A step has a `kind` (posts, street, action, bound, uncalled or end), its `street`, its `violations` and `notes`, the
 * `decisions` on any dealer's error, and
 * `table`: the `pot` with the bets in it, what the `house` took, how many board cards are `dealt`, and `seats` by name.
 * An early action that was held and then bound has two steps: one when it was made, and one when its turn came.
 */
export function stepsOf(adjudication, record) {
  const table = afterPosts(adjudication, record);
  const streets = streetsDealt(adjudication);
  const steps = [];
  let street = "preflop";

  const add = (kind, details) =>
    steps.push({ kind, street, violations: [], notes: [], decisions: [], ...details, table: structuredClone(table) });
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
    decisions: adjudication.irregularities.filter((decision) => decision.action === index),
  });
  const entries = inOrderOfPlay(
    adjudication.actions.map((action) => {
      const found = findings(action.index);
      const counts = action.verdict !== "not_judged" && !action.held && found.violations.at(-1)?.effect !== "void";
      const recorded = record.actions[action.index];
      return { kind: "action", action, player: action.player, recorded, counts, ...found };
    }),
  );
  const lastBetting = entries.findLast(
    ({ action, counts, decisions }) =>
      counts && (isBetting(action) || decisions.some(({ outcome }) => outcome === "dead_hand")),
  );

  add("posts", { violations: findings(null).violations });
  if (!lastBetting) returnUncalled();
  for (const [place, entry] of entries.entries()) {
    const { action } = entry;
    // A void action may name a street that the betting has yet to reach.
    const goesOn = entries.slice(place).find(({ counts }) => counts)?.action.street;
    const isReached = action.verdict !== "not_judged" && !(BOARD_CARDS[goesOn] < BOARD_CARDS[action.street]);
    while (isReached && streets.some((later) => later.street === action.street)) dealNext();
    if (entry.counts && action.player !== null) play(table, action, adjudication.players);
    carryOut(table, entry, adjudication.players, record);
    add(entry.kind, entry);
    if (entry === lastBetting) returnUncalled();
  }
  while (streets.length) dealNext();
  const { notes, decisions } = findings(null);
  carryOut(table, { notes, decisions }, adjudication.players, record);
  settle(table, adjudication);
  add("end", { notes, decisions });
  return steps;
}

/** The floor rules a skipped hand dead before any held action binds. */
const isKill = ({ rule }) => rule === "floor.choice";

/**
 * A held action binds once the action `bound_after` it is played. Where held actions name each other, or one names
 * none, the making of the latest set them off.
 */
function inOrderOfPlay(entries) {
  const isBound = ({ action }) => action.held === "bound";
  const after = ({ action }) => action.bound_after ?? action.index;
  const unplayed = new Set(entries.filter(isBound));
  const bindAfter = ({ action: { index } }) =>
    [...unplayed].flatMap((entry) => {
      if (after(entry) !== index || !unplayed.delete(entry)) return [];
      const notes = entry.notes.filter((note) => !isKill(note));
      return [{ ...entry, kind: "bound", counts: true, violations: [], notes }, ...bindAfter(entry)];
    });
  return entries.flatMap((entry) => {
    if (!isBound(entry)) return [entry, ...bindAfter(entry)];
    const made = { ...entry, notes: entry.notes.filter(isKill) };
    let cause = entry;
    for (let left = unplayed.size; left && unplayed.has(cause); left--) {
      cause = entries[after(cause)];
      if (cause === entry) return [made, ...bindAfter(entry)];
      if (cause.action.index > entry.action.index) break;
    }
    return made;
  });
}

/** What an action put in, less the uncalled wager that a killed hand gets back. */
const moved = ({ added, returned, held }) => sum([added ?? 0]) - sum([(!held && returned) || 0]);

/** Those after the first, but for any whose cards the hand is still waiting for. */
function streetsDealt({ streets, actions, next }) {
  const awaited = ["board", "runs"].includes(next?.waiting_for) ? BOARD_CARDS[next.street] : Infinity;
  const played = Math.max(
    0,
    ...actions.map((action) =>
      action.verdict === "not_judged" || action.action === "irregularity" ? 0 : BOARD_CARDS[action.street],
    ),
  );
  const isDealt = (cards) => cards > 0 && (cards < awaited || cards <= played);
  return streets.filter(({ street }) => isDealt(BOARD_CARDS[street]));
}

export const startingStack = (player) => (player.stack === null ? null : sum([player.stack, player.contributed]));

function afterPosts({ irregularities, players, posts, actions, pot, uncalled }, record) {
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
  // Counted back from the end, which takes in any chips that the house added. A void hand ends with none.
  const opening = irregularities.some(({ outcome }) => outcome === "void")
    ? sum([...posts.map(({ amount }) => amount), record.game.house_chips ?? 0])
    : actions.reduce((left, action) => left - moved(action), sum([pot, uncalled?.amount ?? 0]));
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
  if (action.action !== "irregularity") seat.did = action.action;
  // A muck after showing both cards does nothing, so the ruling has the last word on who is out.
  const { status } = players.find((player) => player.name === action.player);
  if (["fold", "muck"].includes(action.action) && ["folded", "mucked"].includes(status)) seat.out = status;
}

/** A hand that the floor rules dead is out, and a void hand gives every chip back. */
function carryOut(table, { decisions, notes }, players, { game }) {
  const killed = [...decisions.filter(({ outcome }) => outcome === "dead_hand"), ...notes.filter(isKill)];
  for (const { name, status } of players)
    if (status === "folded" && killed.some(({ player }) => player === name)) table.seats.get(name).out = "dead hand";
  if (!decisions.some(({ outcome }) => outcome === "void")) return;
  closeRound(table);
  Object.assign(table, { pot: 0n, house: units(game.house_chips ?? 0), isVoid: true });
  for (const player of players)
    Object.assign(table.seats.get(player.name), { stack: startingStack(player), allIn: false });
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
