// The hands in the order of showing, each with its best five, and what decided each pot.

import { Refusal } from "../api.js";
import { cards, inlineCards } from "../cards.js";
import { badge, el, fill, panel, who } from "../dom.js";
import { money, sum } from "../money.js";
import { capital, names, plain, potName, variantOf } from "../words.js";
import { contenders, decide, makingCards, ranker, sharesOn, turningPoint } from "./decision.js";

const WITH_ARTICLE = ["pair", "straight", "flush", "full_house", "straight_flush"];

export function showdownPanel(adjudication, game) {
  if (!adjudication.showdown) return null;
  const runs = [...new Set(adjudication.showdown.hands.map((hand) => hand.board))];
  return panel(
    "showdown",
    "Showdown",
    runs.map((index) => run(index, runs.length, adjudication, game)),
  );
}

function run(index, count, adjudication, game) {
  const board = adjudication.boards[index] ?? [];
  const { hasLow } = variantOf(game);
  const hands = adjudication.showdown.hands.filter((hand) => hand.board === index);
  const items = hands.map((hand) => handItem(hand, hasLow, adjudication));
  const [shares, live, rank] = [
    sharesOn(index, adjudication),
    contenders(index, adjudication),
    ranker(adjudication, game),
  ];
  const ranking = shares.length > 0 && live.length > 0 && rank(board, live);

  async function explain(share) {
    const decision = decide(share, live, await ranking);
    if (share.side === "low") return whyLow(decision);
    for (const hand of decision.place === undefined ? [] : decision.winners)
      items[hands.indexOf(hand)].querySelectorAll(".best .card")[decision.place].classList.add("decides");
    const takesAll = hasLow && !share.isHalf && " No live hand makes a low, so the high takes it all.";
    return [why(decision), await when(decision, board, rank), takesAll];
  }

  /** It is filled in when the server has ranked the hands. The awards stand without it. */
  function reason(share) {
    const sentence = el("span");
    const pot = adjudication.pots.length > 1 && potName(share.pot, adjudication.pots.length);
    const title = capital([pot, share.isHalf && `${share.side} half`].filter(Boolean).join(", "));
    const item = el("li", title && el("b", `${title}: `), sentence);
    explain(share).then(
      (words) => fill(sentence, words),
      (error) =>
        fill(sentence, el("span.muted", error instanceof Refusal ? "These cards cannot be compared." : error.message)),
    );
    return item;
  }

  return el(
    "div.run",
    board.length > 0 && el("h3", count > 1 ? `Board ${index + 1}` : "Board", " ", inlineCards(board)),
    el("ol.hands", items),
    shares.length > 0 && el("ul.decisions", shares.map(reason)),
  );
}

function handItem(hand, hasLow, adjudication) {
  const playing = hand.best_five && [...hand.best_five, ...(hand.low?.best_five ?? [])];
  const inHole = (code) => playing && !playing.includes(code) && "idle";
  const group = (label, kind, codes, markOf = () => "plays") =>
    el(
      "div",
      { class: kind, role: "group", "aria-label": label },
      cards(codes, markOf),
      el("small", { "aria-hidden": "true" }, label),
    );
  return el(
    "li",
    el(
      "div.holder",
      el("p", who(hand.player), " ", standing(hand, hasLow, adjudication)),
      el("p.muted", hand.description ?? "Not known"),
      hasLow && hand.description && el("p.muted", hand.low?.description ?? "No low"),
    ),
    el(
      "div.shown",
      group("Hole cards", null, hand.cards, inHole),
      hand.best_five && group(hasLow ? "High" : "Best five", "best", hand.best_five),
      hand.low && group("Low", null, hand.low.best_five),
    ),
  );
}

function standing(hand, hasLow, { pots, players }) {
  const awards = pots.flatMap((pot) => pot.awards).filter((award) => award.board === hand.board);
  const own = awards.filter((award) => award.player === hand.player);
  const total = (some) => money(sum(some.map((award) => award.amount)));
  if (own.length && !hasLow) return badge("gold", "star", `Wins ${total(own)}`);
  if (own.length && own.length === awards.length) return badge("gold", "star", `Scoops ${total(own)}`);
  if (own.length)
    return [...Map.groupBy(own, (award) => award.side)].map(([side, won]) =>
      badge("gold", "star", `Wins ${total(won)} ${side}`),
    );
  if (players.find((player) => player.name === hand.player).status === "mucked") return badge("plain", null, "Mucked");
  return hand.may_muck && badge("plain", null, "May muck");
}

const category = (hand) => `${WITH_ARTICLE.includes(hand.category) ? "a " : ""}${plain(hand.category)}`;

function why({ winners, runnerUp, place, byKicker }) {
  const [winner] = winners;
  const split = winners.length > 1 && [names(winners.map((hand) => hand.player)), " hold equal hands, and split it. "];
  if (!runnerUp) return split || [who(winner.player), " has the only hand that was not mucked."];
  if (place === undefined) {
    const made = makingCards(winner);
    const how = made.length > 0 && [", made with ", inlineCards(made), ","];
    return [
      split,
      who(winner.player),
      `'s ${plain(winner.category)}`,
      how,
      " beats ",
      who(runnerUp.player),
      `'s ${plain(runnerUp.category)}.`,
    ];
  }
  const theirs = (hand) => [who(hand.player), "'s ", inlineCards([hand.best_five[place]])];
  const opening = byKicker ? "The kicker decides: " : `With ${category(winner)} each, `;
  return [split, opening, theirs(winner), " beats ", theirs(runnerUp), "."];
}

function whyLow({ winners, runnerUp }) {
  const [winner] = winners;
  const split = winners.length > 1 && [names(winners.map((hand) => hand.player)), " hold equal lows, and split it. "];
  if (!runnerUp) return split || [who(winner.player), " has the only low."];
  const theirs = (hand) => [who(hand.player), "'s ", inlineCards(hand.low.best_five)];
  return [split, theirs(winner), " is lower than ", theirs(runnerUp), "."];
}

async function when({ winners: [winner], runnerUp }, board, rank) {
  if (!runnerUp) return null;
  const point = await turningPoint(rank, board, winner, runnerUp);
  if (!point) return [" ", who(winner.player), " led ", who(runnerUp.player), " from the flop on."];
  const before = point.wasLevel ? "they were level" : [who(runnerUp.player), " led ", who(winner.player)];
  return [" The ", inlineCards([point.card]), ` on the ${point.street} decided it: until then `, before, "."];
}
