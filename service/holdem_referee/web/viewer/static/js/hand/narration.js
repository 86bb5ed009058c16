// Says what happens in a step.

import { inlineCards, UNKNOWN } from "../cards.js";
import { who } from "../dom.js";
import { money } from "../money.js";
import { capital, choices, listed, plainWord } from "../words.js";
import { ALL_IN, asPlayed, deed } from "./deeds.js";
import { ERRORS } from "./floor.js";

const POSTS = {
  small_blind: "posts the small blind of",
  big_blind: "posts the big blind of",
  ante: "antes",
  straddle: "straddles",
  live: "posts a live blind of",
  dead: "posts a dead blind of",
};

export function narrate(step, adjudication) {
  switch (step.kind) {
    case "posts":
      return postLines(adjudication).map((line) => [line, ". "]);
    case "street":
      return [capital(step.street), " ", streetCards(step)];
    case "action":
      return step.action.action === "irregularity" ? dealersError(step.recorded) : [who(step.player), " ", deed(step)];
    case "bound":
      return [who(step.player), "'s turn comes, and the early action binds: ", asPlayed(step.action)];
    case "uncalled":
      return [`${money(step.amount)} uncalled goes back to `, who(step.player)];
    default:
      return ending(adjudication);
  }
}

function dealersError({ kind, player, street }) {
  const where = player ? who(player) : street && `the ${plainWord(street)}`;
  return [ERRORS[plainWord(kind)] ?? "A dealer's error", where && [": ", where]];
}

/** A line for each post, with equal antes from the whole table as one. */
export function postLines({ posts, players, positions }) {
  const isOnButton = positions.small_blind === null && positions.big_blind === positions.button;
  const verbs = isOnButton ? { ...POSTS, big_blind: "posts the button blind of" } : POSTS;
  const antes = posts.filter((post) => post.type === "ante");
  const uniform =
    antes.length === players.length && antes.every((ante) => ante.amount === antes[0].amount && !ante.all_in);
  const lines = posts
    .filter((post) => !(uniform && post.type === "ante"))
    .map((post) => [who(post.player), ` ${verbs[post.type] ?? "posts"} ${money(post.amount)}`, post.all_in && ALL_IN]);
  if (uniform) lines.unshift(`Everyone antes ${money(antes[0].amount)}`);
  return lines.length ? lines : ["Nobody posts"];
}

/** Boards that share a street's cards show them once. */
export function streetCards({ cards }) {
  const runs = cards.filter((run) => run.some((code) => code !== UNKNOWN));
  const distinct = [...new Map(runs.map((run) => [run.join(), run])).values()];
  return distinct.length ? distinct.map((run) => [inlineCards(run), " "]) : "(cards not given)";
}

export function ending({ status, next, winners, players, pots }) {
  if (status === "stopped") return "The hand cannot be judged further, and nothing is paid.";
  if (status === "void") return "The hand is void, and every chip goes back.";
  if (next) return waiting(next);
  const isScoop = winners.length === 1 && pots.some(({ awards }) => awards.some(({ side }) => side === "low"));
  const wins = winners.map((name) => [
    who(name),
    ` ${isScoop ? "scoops" : "wins"} ${money(players.find((player) => player.name === name).won)}`,
  ]);
  return wins.length ? [listed(wins), "."] : "Nothing is left to pay.";
}

function waiting({ waiting_for: wanted, street, player, options }) {
  if (wanted === "action") return [who(player), " is to act, and may ", listed(choices(options), "or"), "."];
  if (wanted === "board")
    return [`The ${street} is still to be dealt.`, player && [" ", who(player), " is then first to act."]];
  if (wanted === "runs") return "The players are to say how many times to run it.";
  if (wanted === "show") return [who(player), " is to show or muck."];
  return ["The showdown needs ", player ? [who(player), "'s"] : "the", " hole cards."];
}
