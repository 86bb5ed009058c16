// Why the server could not read a hand, in a floor manager's words.

import { capital, inPlainWords, plain } from "../words.js";

const PLACES = {
  rules: "The house rules",
  board: "The board",
  boards: "The boards",
  runs: "The boards",
  claimed: "The payout",
  posts: "The posts",
  previous: "The last hand's button",
};

/** `fault` is the server's {pointer, detail}, and `sent` the document that it is about. */
export function refusalText({ pointer, detail }, sent) {
  return `${placeOf(pointer, sent)}: ${inPlainWords(detail)}`;
}

function placeOf(pointer, sent) {
  const [, part, index, field] = pointer.split("/");
  const { name, player } = sent[part]?.[index] ?? {};
  if (part === "actions" && index) return `Action ${Number(index) + 1}${player ? `, by ${player}` : ""}`;
  if (part === "players" && name) return field ? `${name}'s ${field}` : name;
  if (part === "posts" && player) return `${player}'s post`;
  if (part === "game" && index) return index === "chip" ? "The smallest chip" : `The ${plain(index)}`;
  return PLACES[part] ?? capital(`the ${plain(part ?? "hand")}`);
}
