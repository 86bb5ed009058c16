// The parts of the builder's forms.

import { button, el, icon } from "../dom.js";
import { units } from "../money.js";

const SCALES = { k: 3, m: 6 };
let groups = 0;

export const field = (label, control) => el("label.field", el("span", label), control);

/**
 * An amount as people type it ("$1,200", "0,50", "2.5k"), for a document. Undefined if the text is empty. Throws a
 * RangeError that says what is wrong.
 */
export function readAmount(typed) {
  const text = typed
    .replace(/\p{Sc}/gu, "")
    .trim()
    .toLowerCase()
    .replace(/\s+(?=[km]$)/, "");
  if (!text) return undefined;
  if (/^[1-9]\d{0,2}\.\d{3}$/.test(text))
    throw new RangeError(`That reads in two ways. Write ${text.replace(".", "")}, or ${text}0.`);
  // Thousands come in threes. A comma before one or two last digits, or after a lone 0, is a decimal point.
  const plain = text
    .replace(/^[1-9]\d{0,2}([,\s'’])\d{3}(\1\d{3})*(?!\d|\1)/, (whole) => whole.replace(/\D/g, ""))
    .replace(/,(?=\d{0,2}[km]?$)|(?<=^0),/, ".");
  const [, digits, scale] = /^(\d{1,13}(?:\.\d{0,8})?|\.\d{1,8})([km]?)$/.exec(plain) ?? [];
  if (!digits) throw new RangeError("Write an amount, such as 25, 0.50 or 1,200.");
  const exact = `${digits}e${SCALES[scale] ?? 0}`;
  if (units(Number(exact)) !== units(exact)) throw new RangeError("That amount has too many digits.");
  return Number(exact);
}

/**
 * `onValue` is called with each amount typed, or undefined for none. Anything else stops the form from being sent, and
 * brings back the amount from before the typing: the 1.2 on the way to 1.200 was never meant.
 */
export function amountInput(value, onValue, { positive = false, ...attributes } = {}) {
  const input = el("input", { type: "text", inputmode: "decimal", autocomplete: "off", value, ...attributes });
  let [before, latest] = [value ?? undefined, value ?? undefined];
  input.addEventListener("change", () => (before = latest));
  input.addEventListener("input", () => {
    input.setCustomValidity("");
    try {
      latest = readAmount(input.value) ?? (input.required ? before : undefined);
      if (positive && latest === 0) throw new RangeError("This amount cannot be zero.");
    } catch (error) {
      if (!(error instanceof RangeError)) throw error;
      input.setCustomValidity(error.message);
      latest = before;
    }
    onValue(latest);
  });
  return input;
}

/** As if the user had typed it and moved on. */
export function typeInto(input, text) {
  input.value = text;
  for (const kind of ["input", "change"]) input.dispatchEvent(new Event(kind));
}

/** `options` are each [value, label]. `onValue` is given the value itself, which need not be a string. */
export function choiceList(options, chosen, onValue, attributes = {}) {
  const select = el(
    "select",
    { onchange: () => onValue(options[select.selectedIndex][0]), ...attributes },
    options.map(([value, label]) => el("option", { selected: value === chosen }, label)),
  );
  return select;
}

export const playerList = (players, chosen, onValue, attributes) =>
  choiceList(
    players.map(({ name }) => [name, name]),
    chosen,
    onValue,
    attributes,
  );

/** Radio buttons that look like a row of buttons. */
export function choiceRow(label, options, chosen, onValue) {
  const name = `choice-${++groups}`;
  const option = ([value, text]) =>
    el(
      "label",
      el("input", { type: "radio", name, required: true, checked: value === chosen, onchange: () => onValue(value) }),
      el("span", text),
    );
  return el("div.choice-row", { role: "radiogroup", "aria-label": label }, options.map(option));
}

export const checkbox = (label, checked, onValue) =>
  el(
    "label.check",
    el("input", { type: "checkbox", checked, onchange: ({ target }) => onValue(target.checked) }),
    label,
  );

export const more = (summary, isOpen, ...children) =>
  el("details.more", { open: isOpen }, el("summary", summary), el("div", children));

/** Closes its dialog with `value`, whatever the form holds. Enter still means the form's submit button. */
export const closer = (value, label, kind) =>
  button({ class: kind, onclick: ({ target }) => target.closest("dialog").close(value) }, label);

export const sheetButtons = (label, ...others) =>
  el(
    "div.dialog-buttons",
    others,
    closer("", "Cancel"),
    button({ type: "submit", class: "primary", value: "done" }, label),
  );

/** For the sheet of an entry in the list of actions. */
export const editButtons = (isEditing) =>
  sheetButtons(
    isEditing ? "Save" : "Enter",
    isEditing && [closer("delete", "Delete", "danger"), closer("insert", "Add one before", "aside")],
  );

/** Edits the `reason` of an action in place. */
export function reasonInput(action, attributes) {
  const oninput = ({ target }) => (action.reason = target.value.trim() || undefined);
  return el("input", {
    type: "text",
    maxlength: 200,
    pattern: ".*\\S.*",
    value: action.reason,
    oninput,
    ...attributes,
  });
}

/** Undo and Redo. `onTravel` is called after either, and `refresh` is for after any other change to the draft. */
export function historyButtons(draft, onTravel) {
  const make = (move, label, isPossible) => {
    const onclick = () => isPossible() && (draft[move](), onTravel());
    return button({ class: "square", "aria-label": label, title: label, onclick }, icon(move));
  };
  const [undo, redo] = [make("undo", "Undo", draft.canUndo), make("redo", "Redo", draft.canRedo)];
  const refresh = () => ([undo.ariaDisabled, redo.ariaDisabled] = [!draft.canUndo(), !draft.canRedo()]);
  return { undo, redo, refresh };
}
