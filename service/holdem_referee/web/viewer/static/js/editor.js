// The box that holds the source. Text is edited in place; a zip, a long file or several files are shown by name.
// What the user typed outlasts a reload, and nothing else takes its place unless they ask.

import { button, el, fill, icon } from "./dom.js";
import { fromText, sizeOf, textOf } from "./source.js";
import { keptInTab } from "./storage.js";

// A text area crawls with much more than this.
export const EDITABLE_BYTES = 256 * 1024;

/** `onClear` is called when the user takes away what the box held. */
export function createEditor(onClear) {
  const draft = keptInTab("draft", "");
  const area = el("textarea", {
    "aria-label": "Hand or hand history",
    placeholder: "Paste a hand here, or drop files or a folder anywhere on the page",
    spellcheck: "false",
    autocapitalize: "off",
    wrap: "off",
    oninput: onEdit,
  });
  const attachment = el("div.attachment", { hidden: true });
  const offer = el("p.offer", { hidden: true });
  let loaded = null;
  let held = null;
  let before = "";
  let places = [];

  function onEdit() {
    loaded = null;
    draft.set(area.value);
    offer.hidden = true;
    const edit = editBetween(before, area.value, area.selectionEnd);
    before = area.value;
    places = places.filter((place) => {
      place.span = spanAfter(edit, place.span);
      place.onMove(place.span && lineAt(place.span.start));
      return place.span;
    });
  }

  const lineAt = (offset) => area.value.slice(0, offset).split("\n").length;

  function display(text) {
    before = area.value = text ?? "";
    places = [];
    offer.hidden = true;
    hold(null);
  }

  /** Shows `source` by name over what the box holds, and judges it instead. Null brings back what it covered. */
  function hold(source) {
    held = source;
    const named = held ?? (area.value ? null : loaded);
    area.hidden = Boolean(named);
    attachment.hidden = !named;
    if (!named) return;
    offer.hidden = true;
    const size = `${Math.ceil(sizeOf(named) / 1024).toLocaleString("en")} KiB`;
    const kept = held && isTyped() && el("span.muted", "Your text is kept, and comes back when this is removed.");
    const remove = button({ class: "small", onclick: clear }, "Remove");
    fill(attachment, icon("file"), el("b", named.name ?? "Pasted text"), el("span.muted", size), kept, remove);
  }

  const isTyped = () => !loaded && area.value.trim() !== "";

  function clear() {
    const text = isTyped() ? area.value : "";
    loaded = null;
    display(text);
    area.focus();
    onClear();
  }

  async function put(source) {
    const text = sizeOf(source) <= EDITABLE_BYTES ? await textOf(source) : null;
    loaded = source;
    draft.set("");
    display(text);
  }

  function offerToPut(source) {
    hold(null);
    const onclick = () => put(source).then(onClear);
    const replace = button(
      { class: "small", onclick },
      el("span", `Replace it with ${source.name ?? "the last hand"}`),
    );
    fill(offer, "Your text is kept.", replace).hidden = false;
  }

  /** Null while it is empty. A file that has not been edited keeps its name and its bytes. */
  const source = () => held ?? loaded ?? (isTyped() ? fromText(area.value) : null);

  display(draft.get());
  return {
    element: el("div.editor", area, attachment, offer),
    source,
    hold,

    /** Typed text stays under the source that arrives until that has been judged, so a second try judges it too. */
    load: (arrived) => (isTyped() ? hold(arrived) : put(arrived)),
    onJudged: () => held && offerToPut(held),

    /** Whether the box holds just this text. */
    shows: (text) => !area.hidden && area.value === text,

    /**
     * Follows a span of the text through edits, and returns a function that selects it. `onMove` is called with its
     * line after each edit, and with null once the span itself has been edited.
     */
    follow(span, onMove) {
      const place = { span, onMove };
      places.push(place);
      return () => {
        area.focus();
        area.setSelectionRange(place.span.start, place.span.end);
        const lineHeight = Number.parseFloat(getComputedStyle(area).lineHeight);
        area.scrollTop = (lineAt(place.span.start) - 1) * lineHeight - area.clientHeight / 2;
      };
    },
  };
}

/** The part of `before` that was replaced, and how far the rest moved. The caret stands after what was put in. */
function editBetween(before, after, caret) {
  let [start, tail] = [0, 0];
  const shorter = Math.min(before.length, after.length);
  while (tail < Math.min(shorter, after.length - caret) && before.at(-1 - tail) === after.at(-1 - tail)) tail++;
  while (start < shorter - tail && before[start] === after[start]) start++;
  return { start, end: before.length - tail, shift: after.length - before.length };
}

function spanAfter(edit, span) {
  if (edit.start >= span.end) return span;
  return edit.end <= span.start ? { start: span.start + edit.shift, end: span.end + edit.shift } : null;
}
