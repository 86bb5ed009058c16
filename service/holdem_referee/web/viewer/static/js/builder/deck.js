// Picks cards from a deck in which the used ones are gone.

import { card, cardName, SUITS, UNKNOWN } from "../cards.js";
import { button, el, fill } from "../dom.js";
import { variantOf } from "../words.js";
import { checkbox, sheetButtons } from "./fields.js";
import { entryOf, keptSheet } from "./unfinished.js";

/**
 * Resolves to {answer, picked}: "" if cancelled, and as many cards as `held` has, with UNKNOWN for those not given.
 * `used` are the cards that are elsewhere. With nothing held, it closes as soon as the last card is picked.
 */
export async function pickCards(title, held, { used, game, otherButton }) {
  const { ranks } = variantOf(game);
  const codes = SUITS.flatMap((suit) => [...ranks].reverse().map((rank) => rank + suit));
  const arrows = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -ranks.length, ArrowDown: ranks.length };
  const entry = entryOf(title, { chosen: [...held], allowsRepeats: false });
  const { chosen } = entry;
  const closesWhenFull = held.every((code) => code === UNKNOWN);
  const slots = chosen.map((_, index) => el("button", { type: "button", onclick: () => empty(index) }));
  const faces = codes.map((code) =>
    el("button", { type: "button", "aria-label": cardName(code), onclick: () => pick(code) }, card(code)),
  );
  let at = Math.max(chosen.indexOf(UNKNOWN), 0);
  let typedRank = "";

  const isGone = (code) => !entry.allowsRepeats && (used.includes(code) || chosen.includes(code));

  function draw() {
    for (const [index, slot] of slots.entries()) {
      const isEmpty = chosen[index] === UNKNOWN;
      slot.ariaLabel = isEmpty ? `Card ${index + 1}, not given` : `Put back the ${cardName(chosen[index])}`;
      slot.ariaCurrent = index === at ? "true" : null;
      fill(slot, isEmpty ? el("span.card.slot") : card(chosen[index]));
    }
    // Not `disabled`, which would drop the keyboard's focus from the card just picked.
    for (const [index, face] of faces.entries()) face.ariaDisabled = isGone(codes[index]);
  }

  function empty(index) {
    chosen[index] = UNKNOWN;
    at = index;
    draw();
  }

  function pick(code) {
    if (isGone(code)) return;
    chosen[at] = code;
    const open = [chosen.indexOf(UNKNOWN, at), chosen.indexOf(UNKNOWN)].find((index) => index >= 0);
    if (open === undefined && closesWhenFull) return slots[0].closest("dialog").close("done");
    at = open ?? (at + 1) % chosen.length;
    draw();
  }

  /** Tab stops at one card. Arrows move among them, and a card can be typed, as in "As". */
  function onkeydown(event) {
    if (event.altKey || event.ctrlKey || event.metaKey) return;
    const key = event.key.toUpperCase().replace(/^[01]$/, "T");
    const next = faces.includes(event.target) && faces[faces.indexOf(event.target) + arrows[event.key]];
    if (next) {
      [event.target.tabIndex, next.tabIndex] = [-1, 0];
      next.focus();
    } else if (key.length === 1 && ranks.includes(key)) typedRank = key;
    else if (codes.includes(typedRank + key.toLowerCase())) pick(typedRank + key.toLowerCase());
    else return;
    event.preventDefault();
  }

  function allowRepeats(allows) {
    entry.allowsRepeats = allows;
    draw();
  }

  function emptyAll() {
    chosen.fill(UNKNOWN);
    empty(0);
  }

  for (const face of faces.slice(1)) face.tabIndex = -1;
  faces[0].autofocus = true;
  draw();
  const suits = SUITS.map((_, index) => el("div", faces.slice(index * ranks.length, (index + 1) * ranks.length)));
  const answer = await keptSheet(
    title,
    el(
      "div.picker",
      { onkeydown },
      el("div.picked", { role: "group", "aria-label": "Picked" }, slots),
      el("div.deck", { role: "group", "aria-label": "Deck", vars: { ranks: ranks.length } }, suits),
      checkbox("A card came out twice", entry.allowsRepeats, allowRepeats),
    ),
    sheetButtons("Done", button({ class: "aside", onclick: emptyAll }, "Clear"), otherButton),
  );
  return { answer, picked: chosen };
}
