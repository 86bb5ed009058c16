// Says what a player did, and what it was ruled to be where that differs.

import { money, sum, units } from "../money.js";
import { listed, plainWord } from "../words.js";

const VERBS = { all_in: "goes all-in", check_or_call: "checks or calls", bet_or_raise: "bets or raises" };
const WAGERS = ["call", "bet", "raise"];
export const ALL_IN = " and is all-in";

const verb = (word) => VERBS[word] ?? `${word}s`;

export function deed({ action, recorded, counts, violations }) {
  const said = asRecorded(recorded);
  if (!counts) return said;
  if (WAGERS.includes(action.action) && action.action !== "call" && !units(action.added))
    return [said, ", and has yet to say how much"];
  const isCorrected = violations.some((violation) => violation.effect === "corrected");
  if (!isCorrected && !differs(recorded, action)) return asPlayed(action);
  const change = units(action.change ?? 0) > 0n && `, with ${money(action.change)} back`;
  return [said, isCorrected ? ", corrected to " : ", ruled ", asRuled(action), change];
}

/** Whether there is more to tell than the ruled action. The words that stand for others, such as all-in, are not. */
function differs(recorded, action) {
  const word = plainWord(recorded.action);
  if (word === "chips" || recorded.chips || recorded.amount === "pot") return true;
  if (!Object.hasOwn(VERBS, word) && word !== action.action) return true;
  const isOther = (field) => (recorded[field] ?? null) !== null && units(recorded[field]) !== units(action[field]);
  return WAGERS.includes(action.action) && (isOther("amount") || isOther("added"));
}

function asRecorded({ action, amount, added, chips }) {
  const word = plainWord(action);
  if (amount === "pot") return "says “pot”";
  if (word === "chips" && chips) return ["pushes ", chipList(chips), " in silence"];
  if (word === "chips") return amount ? `puts in ${money(amount)} in all` : `adds ${money(added)} in silence`;
  if (!WAGERS.includes(word) && !Object.hasOwn(VERBS, word)) return verb(word);
  if (chips) return [verb(word), " with ", chipList(chips)];
  if (!amount) return added ? `${verb(word)}${word === "raise" ? ", adding" : ""} ${money(added)}` : verb(word);
  if (word === "bet") return `bets ${money(amount)}`;
  return word === "raise" ? `raises to ${money(amount)}` : `${verb(word)} with ${money(amount)} in all`;
}

/** As in "1,000 and 3 × 100". */
function chipList(chips) {
  const piles = [...Map.groupBy(chips, (chip) => money(chip))];
  const told = piles.map(([value, pile]) => (pile.length > 1 ? `${pile.length} × ${value}` : value));
  return [listed(told), told.length > 2 && ` (${money(sum(chips))})`];
}

export function asPlayed({ action: word, amount, added, all_in: isAllIn }) {
  if (!WAGERS.includes(word)) return verb(word);
  return `${verb(word)} ${word === "raise" ? `to ${money(amount)}` : money(added)}${isAllIn ? ALL_IN : ""}`;
}

function asRuled({ action: word, amount, added, all_in: isAllIn }) {
  if (!WAGERS.includes(word)) return `a ${word}`;
  const total = word === "call" && amount !== added ? `, for ${money(amount)} in all` : "";
  const size = word === "raise" ? `to ${money(amount)}` : `of ${money(added)}`;
  return `${isAllIn ? "an all-in" : "a"} ${word} ${size}${total}`;
}
