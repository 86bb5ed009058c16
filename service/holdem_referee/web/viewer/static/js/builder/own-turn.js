// Where play went on past a player, they may answer the later bet, or go back to their own turn. A ruling's `next`
// gives only the first, so the second is asked for with trial actions.

import { fetchAdjudication } from "../api.js";

/** Resolves to the options of that turn which the referee calls legal, or to null if the player has no such turn. */
export async function ownTurn(hand, { next, violations, actions }, signal) {
  const isEarly = ({ rule, action }) => rule === "turn.order" && actions[action].street === next.street;
  if (!next?.options || !violations.some(isEarly) || actions.some(({ held }) => held === "waiting")) return null;

  async function trial(action, amount) {
    const longer = { ...hand, id: undefined, metadata: undefined };
    longer.actions = [...hand.actions, { player: next.player, action, amount }];
    return (await fetchAdjudication(JSON.stringify(longer), signal)).actions.at(-1);
  }
  const ifLegal = async (option, action, amount) =>
    option && (await trial(action, amount)).verdict === "legal" ? option : null;

  const { options, verdict } = await trial("check");
  if (!options || JSON.stringify(options) === JSON.stringify(next.options)) return null;
  const [call, bet, raise] = await Promise.all([
    ifLegal(options.call, "call", options.call?.amount),
    ifLegal(options.bet, "bet", options.bet?.min),
    ifLegal(options.raise, "raise", options.raise?.min),
  ]);
  return { fold: true, check: verdict === "legal", call, bet, raise: bet ? null : (raise ?? next.options.raise) };
}
