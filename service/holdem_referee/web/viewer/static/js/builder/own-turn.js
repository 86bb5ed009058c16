// Where play went on past a player, they may answer the later bet, or go back to their own turn. A ruling's `next`
// gives only the first, so the second is asked for with trial actions.

import { fetchAdjudication } from "../api.js";
import { modeOf } from "./modes.js";

/** Resolves to the options of that turn which the referee calls legal, or to null if the player has no such turn. */
export async function ownTurn(hand, { next, violations, actions }, signal) {
  const isEarly = ({ rule, action }) => rule === "turn.order" && actions[action].street === next.street;
  if (!next?.options || !violations.some(isEarly) || modeOf(hand) === "remedy") return null;

  async function trial(action, amount) {
    const longer = { ...hand, id: undefined, metadata: undefined };
    longer.actions = [...hand.actions, { player: next.player, action, amount }];
    return (await fetchAdjudication(JSON.stringify(longer), signal)).actions.at(-1);
  }

  // A check answers no bet, so it is judged in the player's own turn, and its options give that turn's price.
  const check = await trial("check");
  const price = check.options?.call?.amount;
  if (!check.options || price === next.options.call?.amount) return null;
  const stay = price === undefined ? check : await trial("call", price);
  if (stay.verdict !== "legal") return null;
  const { bet, raise } = stay.options;
  const isLegal = (bet || raise) && (await trial(bet ? "bet" : "raise", (bet ?? raise).min)).verdict === "legal";
  return isLegal ? stay.options : { ...stay.options, bet: null, raise: next.options.raise };
}
