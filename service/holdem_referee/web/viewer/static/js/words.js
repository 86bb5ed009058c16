// The API's words, as a dealer says them. A phrase is a list of strings and elements.

import { badge, el, who } from "./dom.js";
import { money, sum, units } from "./money.js";
import { VARIANTS } from "./variants.js";

export const OUTCOMES = {
  clean: { label: "Clean", tone: "good", symbol: "tick" },
  illegal: { label: "Illegal", tone: "bad", symbol: "cross" },
  mismatched: { label: "Mismatched", tone: "warn", symbol: "unequal" },
  incomplete: { label: "Incomplete", tone: "info", symbol: "clock" },
  unreadable: { label: "Unreadable", tone: "bad", symbol: "warning" },
  unsupported: { label: "Unsupported", tone: "plain", symbol: "dash" },
};

const CLAIMS = { won: "winnings", final_stacks: "final stack", rake: "The rake", total_pot: "The total pot" };

const FIELDS = {
  amount: "a total",
  added: "what was added",
  chips: "chips",
  percent: "a percentage",
  "game.rake": "the rake",
  "game.chip": "the smallest chip",
  "claimed.won": "the payout",
  "rules.max_players": "the most that the table seats",
};

export function outcomeBadge(outcome) {
  const { label, tone, symbol } = OUTCOMES[outcome];
  return badge(tone, symbol, label);
}

export const capital = (text) => text.charAt(0).toUpperCase() + text.slice(1);

export const plain = (word) => word.replaceAll("_", " ");

/** A word of a hand document, which may be in any letter case, with a space or a hyphen for an underscore. */
export const plainWord = (word) => word.trim().toLowerCase().replace(/[ -]/g, "_");

export const counted = (count, noun) => `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;

/** As in "Ann, Bob and Cy". */
export const listed = (items, conjunction = "and") =>
  items.map((item, index) => [index === 0 ? "" : index === items.length - 1 ? ` ${conjunction} ` : ", ", item]);

export const names = (players) => listed(players.map(who));

export const potName = (index, count) => (index ? `Side pot ${index}` : count > 1 ? "Main pot" : "Pot");

export const variantOf = (game) => VARIANTS[plainWord(game.variant ?? "holdem")] ?? VARIANTS.holdem;

export const holeCardCount = (game) => game.hole_cards ?? variantOf(game).holeCards[0];

/** As in "Pot-limit five-card Omaha, 1/2". */
export function gameName(game) {
  const { betting, small_blind: small, big_blind: big, button_blind: isOnButton } = game;
  const structure = capital(plainWord(betting ?? "no_limit").replace("_", "-"));
  const size = { 5: "five-card ", 6: "six-card " }[game.hole_cards] ?? "";
  const blinds = units(small)
    ? `${money(small)}/${money(big)}`
    : `${isOnButton ? "button" : "big"} blind ${money(big)}`;
  return `${structure} ${game.double_board ? "double-board " : ""}${size}${variantOf(game).name}, ${blinds}`;
}

/** What else a hand's stakes hold, as in ["ante 1", "rake 5%"]. */
export const gameDetails = ({ ante, big_blind_ante: bigAnte, bomb_pot: isBomb, rake }) =>
  [
    isBomb && "bomb pot",
    units(ante ?? 0) > 0n && `ante ${money(ante)}`,
    units(bigAnte ?? 0) > 0n && `big blind ante ${money(bigAnte)}`,
    rake?.percent && `rake ${rake.percent}%`,
    rake?.amount && `rake ${money(sum([rake.amount].flat()))}`,
  ].filter(Boolean);

export const handName = (row) => `Hand ${row.id ?? row.number}`;

export const handLink = (row) => el("a", { href: `#hands/${row.number}` }, handName(row));

/** An ISO time as it was recorded: the table's time zone is not known. */
export const clockTime = (time) => time?.replace("T", " ");

export const ruleLink = (id) => el("a.rule-id", { href: `#rules/${encodeURIComponent(id)}` }, id);

/** The server marks the names of fields and settings with backticks. This has words in their place. */
export const inPlainWords = (text) =>
  text.replace(/`([^`]*)`/g, (_, name) =>
    Object.hasOwn(FIELDS, name) ? FIELDS[name] : `“${plain(name.split(".").at(-1))}”`,
  );

export function claimName({ field, player }) {
  const figure = CLAIMS[field] ?? `The ${plain(field)}`;
  return player === null ? figure : [who(player), `'s ${figure}`];
}

/** An adjudication's `options`, as in ["fold", "call 4", "raise to between 10 and 200"]. */
export function choices(options) {
  return [
    options.fold && "fold",
    options.check && "check",
    options.call && `call ${money(options.call.added)}`,
    options.bet && `bet ${sizes(options.bet)}`,
    options.raise && `raise to ${sizes(options.raise)}`,
  ].filter(Boolean);
}

function sizes({ min, max }) {
  if (max === null) return `${money(min)} or more`;
  return min === max ? money(min) : `between ${money(min)} and ${money(max)}`;
}
