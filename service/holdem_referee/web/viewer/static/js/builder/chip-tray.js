// Chips pushed forward, entered one by one, since the ruling turns on which they were.

import { button, el, fill } from "../dom.js";
import { money, sum, units } from "../money.js";
import { amountInput, typeInto } from "./fields.js";

const DENOMINATIONS = [0.01, 0.05, 0.25, 1, 5, 25, 100, 500, 1000, 5000, 25000, 100000, 500000, 1000000, 5000000];
const OFFERED = 6;
const SHORT = new Intl.NumberFormat("en", { notation: "compact", maximumFractionDigits: 2 });

/**
 * Alters the `chips` of `entry` in place, and its `otherChip`, a value that is typed but not yet added. The tray starts
 * from the largest chip that could pay `smallestBet`.
 */
export function chipTray(entry, smallestBet) {
  const { chips } = entry;
  const fits = DENOMINATIONS.findLastIndex((value) => units(smallestBet) % units(value) === 0n);
  const first = Math.min(Math.max(fits, 0), DENOMINATIONS.length - OFFERED);
  const pile = el("div.pile", { role: "group", "aria-label": "Chips pushed" });
  const total = el("p.muted", { role: "status" });
  const other = amountInput(entry.otherChip, (value) => (entry.otherChip = value), {
    positive: true,
    placeholder: "Another value",
    "aria-label": "A chip of another value",
    onkeydown(event) {
      if (event.key !== "Enter" || !other.value) return;
      event.preventDefault();
      addOther();
    },
  });

  const chip = (value, label, onclick) =>
    el(
      "button.chip",
      { type: "button", "aria-label": label, vars: { colour: DENOMINATIONS.indexOf(Number(value)) }, onclick },
      value < 10_000 ? String(value) : SHORT.format(value),
    );

  function draw() {
    const takeBack = (index) => () => {
      chips.splice(index, 1);
      draw();
      (pile.lastElementChild ?? tray.firstChild).focus();
    };
    fill(
      pile,
      chips.map((value, index) => chip(value, `Take back ${money(value)}`, takeBack(index))),
    );
    fill(
      total,
      chips.length ? [el("b", money(sum(chips))), " pushed. Tap a chip to take it back."] : "Tap each new chip.",
    );
  }

  function add(value) {
    chips.push(value);
    other.setCustomValidity("");
    draw();
  }

  function addOther() {
    if (!other.reportValidity() || !entry.otherChip) return;
    add(entry.otherChip);
    typeInto(other, "");
  }

  const tray = el(
    "div.tray",
    DENOMINATIONS.slice(first, first + OFFERED).map((value) => chip(value, `Add ${money(value)}`, () => add(value))),
  );
  draw();
  return {
    element: el("div.stacked", tray, el("div.with-button", other, button({ onclick: addOther }, "Add")), pile, total),
    /** Takes a value that was typed but not added. Says so and returns false if there is still no chip. */
    finish() {
      addOther();
      if (!chips.length) fill(total, el("span.bad.toned", "Add at least one chip."));
      return chips.length > 0;
    },
  };
}
