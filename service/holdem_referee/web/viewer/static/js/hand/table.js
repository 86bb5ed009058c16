// Draws the table at one step: seats, button, stacks, bets, cards and board.

import { card, cards, UNKNOWN } from "../cards.js";
import { el, fill, icon, spoken } from "../dom.js";
import { money } from "../money.js";
import { capital, plain } from "../words.js";
import { fittedName } from "./names.js";
import { FULL_TABLE, seatingPlan } from "./seating.js";

const ROOM_FOR_STACK = 8;

/**
 * With `touch`, parts of the table are buttons, which call its `onPlayer(name)`, `onCards(name)` and `onBoard(index)`.
 * Its `boards` are the cards entered, reached or not, and `latest` is who acted last.
 */
export function createTable(adjudication, touch) {
  const chairs = chairsOf(adjudication);
  const boards = touch?.boards ?? (adjudication.boards.length ? adjudication.boards : [[]]);
  const { wide, tall } = seatingPlan(chairs.length, boards.length);
  const vars = { "wide-height": wide.height, "tall-height": tall.height };
  const table = el("div.table", { vars, role: "group", "aria-label": "Table", "data-boards": boards.length });

  function draw(step) {
    const winning = winningCards(adjudication, step);
    const seats = chairs.map((chair, index) => {
      const place = { ...placeVars("wide", wide.seats[index]), ...placeVars("tall", tall.seats[index]) };
      const dealer =
        chair.seat === adjudication.positions.button && el("span.dealer", { role: "img", "aria-label": "button" }, "D");
      if (chair.empty)
        return el("div.seat.vacant", { vars: place }, el("div.plate", `Seat ${chair.seat} is empty`, dealer));
      return seat(chair, step, {
        place,
        dealer,
        winning,
        touch,
        players: adjudication.players,
        turn: step.kind === "end" ? adjudication.next?.player : step.player,
      });
    });
    const figure = (title, amount) => [el("span", title), " ", el("b", money(amount))];
    const { pot: chips, house } = step.table;
    const hasBets = [...step.table.seats.values()].some(({ bet }) => bet > 0n);
    const pot = step.table.isVoid
      ? el("p.pot.void", el("b", "Void hand"))
      : el(
          "p.pot",
          figure("Pot", chips),
          hasBets && [" ", el("small", "with the bets")],
          house > 0n && figure(" · Rake", house),
        );
    const rows = boards.map((codes, index) =>
      board(
        codes,
        step.table.dealt,
        winning?.filter((hand) => hand.board === index),
        touch &&
          touchable(boards.length > 1 ? `Cards of board ${index + 1}` : "Board cards", () => touch.onBoard(index)),
      ),
    );
    fill(table, el("div.felt"), el("div.middle", pot, el("div.boards", rows)), seats);
  }

  return { element: el("div.table-frame", { class: chairs.length > FULL_TABLE && "overfull" }, table), draw };
}

function placeVars(shape, { x, y, betX, betY }) {
  return { [`${shape}-x`]: x, [`${shape}-y`]: y, [`${shape}-bet-x`]: betX, [`${shape}-bet-y`]: betY };
}

/** The players by seat, and a dead button's empty seat. */
function chairsOf({ players, positions }) {
  const dead = !players.some((player) => player.seat === positions.button);
  return [...players, ...(dead ? [{ seat: positions.button, empty: true }] : [])].sort((a, b) => a.seat - b.seat);
}

/** At the end, each five cards that won something, high or low, as {player, board, five}. */
function winningCards({ showdown, pots }, step) {
  if (step.kind !== "end" || !showdown) return null;
  const awards = pots.filter((pot) => pot.eligible.length > 1).flatMap((pot) => pot.awards);
  return awards.flatMap(({ player, board, side }) => {
    const hand = showdown.hands.find((each) => each.player === player && each.board === board);
    const five = (side === "low" ? hand?.low : hand)?.best_five;
    return five ? [{ player, board, five }] : [];
  });
}

const marker = (hands) => (code) =>
  hands?.length ? (hands.some(({ five }) => five.includes(code)) ? "plays" : "idle") : null;

/** A button that covers the part that holds it. */
const touchable = (label, onclick) =>
  el("button.touchable", { type: "button", "aria-label": label, title: label, onclick });

function board(codes, dealt, winning, overlay) {
  const mark = marker(winning);
  const slot = (_, index) => {
    const code = codes[index] ?? UNKNOWN;
    if (index < dealt) return card(code, mark(code));
    return overlay && code !== UNKNOWN ? card(code, "to-come") : el("span.card.slot");
  };
  return el("div.cards.board", { role: "group", "aria-label": "Board" }, Array.from({ length: 5 }, slot), overlay);
}

function seat(player, step, { place, dealer, winning, turn, touch, players }) {
  const state = step.table.seats.get(player.name);
  const acting = turn === player.name;
  const offending = step.violations.some((violation) => violation.player === player.name);
  const hole = state.out && player.cards.every((code) => code === UNKNOWN) ? [] : player.cards;
  const held = cards(hole, marker(winning?.filter((hand) => hand.player === player.name)));
  if (touch && hole.length) held.append(touchable(`${player.name}'s cards`, () => touch.onCards(player.name)));
  return el(
    "div.seat",
    {
      vars: { ...place, held: hole.length },
      class: [
        hole.length > 2 && "many-cards",
        state.out && "out",
        acting && "acting",
        offending && "offending",
        state.won > 0n && "winner",
        touch?.latest === player.name && "latest",
      ],
      role: "group",
      "aria-label": player.name,
    },
    held,
    el(
      "div.plate",
      fittedName(player.name, players),
      el("span.holding", el("span.position", player.position), " ", stack(state.stack)),
      dealer,
      touch && touchable(`An action by ${player.name}`, () => touch.onPlayer(player.name)),
    ),
    tag(state, { offending, waiting: acting && step.kind === "end" }),
    state.bet > 0n && el("span.bet", spoken("bet "), money(state.bet)),
  );
}

function stack(amount) {
  if (amount === null) return el("span.stack", { title: "The stack is unknown" }, "?");
  return el("span.stack", { class: money(amount).length > ROOM_FOR_STACK && "long" }, money(amount));
}

function tag(state, { offending, waiting }) {
  if (offending) return el("span.tag.illegal", icon("cross"), "Illegal");
  if (state.won > 0n) return el("span.tag.won", icon("star"), `Wins ${money(state.won)}`);
  if (waiting) return el("span.tag.waiting", "Next");
  if (state.out) return el("span.tag", capital(state.out));
  if (state.allIn) return el("span.tag.all-in", "All-in");
  return state.did && el("span.tag", capital(plain(state.did)));
}
