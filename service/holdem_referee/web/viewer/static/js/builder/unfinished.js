// What is half entered outlasts a reload: the move that opened a sheet, what the sheet holds, and text that was
// refused.

import { sheet } from "../dom.js";
import { keptInTab } from "../storage.js";
import { typeInto } from "./fields.js";

const kept = keptInTab("unfinished", null);
// {name, args, text, entries, refused}, while a move has a sheet open. `text` is the draft that it began on.
let current = null;

const textFields = (root) => [...root.querySelectorAll("input:is([type=text], [type=number])")];
const labelOf = (input) => input.ariaLabel ?? input.closest("label").firstChild.textContent;

/** The text of each field that holds no usable value, by its label. */
export const refusedIn = (root) =>
  textFields(root)
    .filter((input) => !input.validity.valid && input.value !== input.defaultValue)
    .map((input) => [labelOf(input), input.value]);

export function retype(root, refused) {
  for (const [label, text] of refused) {
    const input = textFields(root).find((each) => labelOf(each) === label);
    if (!input) continue;
    input.closest("details")?.setAttribute("open", "");
    typeInto(input, text);
  }
}

function save() {
  kept.set(current && { ...current, refused: refusedIn(document) });
}

/**
 * Wraps each of `moves`, whose arguments must be JSON, and adds `resume`, which opens again the one that was cut off.
 */
export function resumable(draft, moves) {
  async function run(move) {
    current = move;
    await moves[move.name](...move.args);
    // One move may end by beginning another.
    if (current === move) current = null;
    save();
  }
  const begin = (name) => [name, (...args) => run({ name, args, text: draft.text(), entries: {}, refused: [] })];
  const resume = () => !current && kept.get()?.text === draft.text() && run(kept.get());
  return { ...Object.fromEntries(Object.keys(moves).map(begin)), resume };
}

/** What the sheet of this title holds, as JSON for it to alter in place. It is `fresh` but after a reload. */
export const entryOf = (title, fresh) => (current.entries[title] ??= fresh);

/** A `sheet` whose entry is saved as it changes. */
export async function keptSheet(title, ...children) {
  const move = current;
  const closed = sheet(title, ...children);
  const dialog = document.body.lastElementChild;
  retype(dialog, move.refused.splice(0));
  for (const kind of ["input", "change", "click", "keydown"]) dialog.addEventListener(kind, save);
  save();
  const answer = await closed;
  delete move.entries[title];
  // After the caller has used the answer, which may go into the sheet below this one.
  setTimeout(save);
  return answer;
}
