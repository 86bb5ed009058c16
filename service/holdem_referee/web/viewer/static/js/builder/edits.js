// Changes to a hand document that touch several of its fields. Each alters the hand that it is given.

import { UNKNOWN } from "../cards.js";

const NAMES = ["Ann", "Bob", "Cy", "Di", "Ed", "Flo", "Gus", "Hal", "Ivy", "Jo"];
const CARD = /\?\?|(10|[2-9TJQKA])([cdhs♣♦♥♠♧♢♡♤])/giu;
const SUITS = "cdhs♣♦♥♠♧♢♡♤";

/** Stacks start unknown, since a wrong guess would put somebody all-in. */
export const firstHand = () => ({
  game: { betting: "no_limit", small_blind: 1, big_blind: 2 },
  button: NAMES[0],
  players: NAMES.slice(0, 6).map((name) => ({ name })),
  on_violation: "remedy",
  actions: [],
});

export const playerIn = ({ players }, name) => players.find((player) => player.name === name);

export function replaceWith(hand, other) {
  for (const key of Object.keys(hand)) delete hand[key];
  Object.assign(hand, other);
}

/** The same table, with nothing played, and without what belonged to that one hand. */
export function clearPlay(hand) {
  const { game, rules, button, players, on_violation } = hand;
  replaceWith(hand, { game, rules, button, players, on_violation, actions: [] });
  for (const player of players) delete player.cards;
  if (game.bomb_pot) for (const key of ["bomb_pot", "ante", "double_board"]) delete game[key];
  if (game.rake?.percent === undefined) delete game.rake;
  delete game.rake?.amount;
  delete game.house_chips;
}

/** The same game and house rules, with new players. */
export function anotherTable(hand) {
  clearPlay(hand);
  const { button, players } = firstHand();
  Object.assign(hand, { button, players });
}

/** What next-hand.js keeps with a hand. The metadata of one that came from elsewhere may hold anything. */
export function seatingOf({ metadata }) {
  const seating = JSON.parse(metadata ?? "{}")?.seating;
  return Array.isArray(seating?.away) ? { ...seating, away: seating.away.filter(Boolean) } : { away: [] };
}

export const seatOf = (hand, index) => hand.players[index].seat ?? index + 1;

/** Seats that follow the list's order would shift when the list does. */
export function numberSeats(hand) {
  for (const [index, player] of hand.players.entries()) player.seat = seatOf(hand, index);
}

export function addPlayer(hand) {
  const seated = [...hand.players, ...seatingOf(hand).away];
  const isFree = (name) => !seated.some((player) => player.name === name);
  const spares = seated.map((_, index) => `Player ${seated.length + 1 + index}`);
  const last = hand.players.at(-1);
  const seat = last.seat === undefined ? undefined : Math.max(...seated.map((player) => player.seat)) + 1;
  const isLevel = hand.players.every(({ stack }) => stack === last.stack);
  hand.players.push({ name: [...NAMES, ...spares].find(isFree), stack: isLevel ? last.stack : undefined, seat });
}

/** Their actions and posts go with them, and their button passes to the next player. */
export function removePlayer(hand, index) {
  if (typeof hand.button === "number") numberSeats(hand);
  const [{ name, seat }] = hand.players.splice(index, 1);
  if (hand.button === name || hand.button === seat) hand.button = hand.players[index % hand.players.length].name;
  hand.actions = hand.actions.filter(({ player }) => player !== name);
  hand.posts &&= hand.posts.filter(({ player }) => player !== name);
  for (const action of hand.actions) action.shown_to &&= action.shown_to.filter((other) => other !== name);
  changeClaims(hand, (claims) => claims.filter(([other]) => other !== name));
}

export function renamePlayer(hand, index, name) {
  const old = hand.players[index].name;
  const renamed = (other) => (other === old ? name : other);
  hand.players[index].name = name;
  hand.button = renamed(hand.button);
  for (const deed of [...hand.actions, ...(hand.posts ?? [])]) {
    deed.player = renamed(deed.player);
    deed.shown_to &&= deed.shown_to.map(renamed);
  }
  changeClaims(hand, (claims) => claims.map(([other, amount]) => [renamed(other), amount]));
}

function changeClaims({ claimed }, change) {
  for (const key of ["won", "final_stacks"])
    if (claimed?.[key]) claimed[key] = Object.fromEntries(change(Object.entries(claimed[key])));
}

/** Sets a field of `game.rake`, `rules` or the like, which is left out while it is empty. */
export function setWithin(owner, part, key, value) {
  const fields = { ...owner[part], [key]: value };
  owner[part] = Object.values(fields).some((each) => each !== undefined) ? fields : undefined;
}

/** The cards of a document's field, however they are spelt there. */
export function cardsIn(field) {
  const codeOf = ([whole, rank, suit]) =>
    whole === UNKNOWN ? whole : rank.replace("10", "T").toUpperCase() + SUITS[SUITS.indexOf(suit.toLowerCase()) % 4];
  return [...[field ?? []].flat().join(" ").matchAll(CARD)].map(codeOf);
}

/** Cards for a document, without the unknown ones at the end. Undefined if none is known. */
export const cardsText = (codes) =>
  codes.slice(0, codes.findLastIndex((code) => code !== UNKNOWN) + 1).join(" ") || undefined;

export const boardsOf = (hand) => (hand.boards ?? [hand.board]).map(cardsIn);

export function setBoards(hand, boards) {
  hand.runs &&= boards.length;
  hand.boards = boards.length > 1 ? boards.map((board) => cardsText(board) ?? "") : undefined;
  hand.board = boards.length === 1 ? cardsText(boards[0]) : undefined;
}
