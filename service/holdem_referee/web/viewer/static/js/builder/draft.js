// The hand being entered: a hand document, and its earlier and undone versions. All of them outlast a reload.

import { layOut, outline } from "../json-text.js";
import { keptInTab } from "../storage.js";
import { firstHand } from "./edits.js";

const MOST_UNDONE = 200;
// They may hold numbers that JavaScript would round, and no edit looks inside them, so they stay as text.
const VERBATIM = ["id", "metadata"];

function read(text) {
  const hand = JSON.parse(text, (_, value) => value ?? undefined);
  const { members } = outline(text);
  for (const key of VERBATIM) if (key in hand) hand[key] = text.slice(members.get(key).start, members.get(key).end);
  return { ...hand, actions: hand.actions ?? [] };
}

function write(hand) {
  const members = Object.entries(hand)
    .filter(([, value]) => value !== undefined)
    .map(([key, value]) => `${JSON.stringify(key)}:${VERBATIM.includes(key) ? value : JSON.stringify(value)}`);
  return layOut(`{${members.join()}}`);
}

export function createDraft() {
  const kept = keptInTab("entered", { past: [], text: write(firstHand()), future: [], isBegun: false });
  let state = kept.get();
  let lastOccasion = null;

  function become(change, occasion = null) {
    state = { ...state, ...change };
    lastOccasion = occasion;
    kept.set(state);
  }

  function open(text, occasion) {
    if (text === state.text) return;
    const isNewStep = !occasion || occasion !== lastOccasion;
    const past = isNewStep ? [...state.past, state.text].slice(-MOST_UNDONE) : state.past;
    become({ past, text, future: [] }, occasion);
  }

  function change(edit, occasion) {
    const hand = read(state.text);
    edit(hand);
    if (write(hand) !== write(read(state.text))) open(write(hand), occasion);
  }

  return {
    text: () => state.text,
    /** A copy, without its nulls, which mean the same as nothing. */
    hand: () => read(state.text),
    /** False until the first table has been set. */
    isBegun: () => state.isBegun,
    begin: () => become({ isBegun: true }),
    /** Returns whether it took the place of the user's work, which Undo then brings back. */
    open(text) {
      const replaces = text !== state.text && (state.isBegun || state.text !== write(firstHand()));
      if (replaces) open(text);
      become({ text, isBegun: true });
      return replaces;
    },
    /** `edit` alters the hand that it is given. Edits in a row with the same `occasion` are undone together. */
    change,
    /** As `change`, but in place of the occasion's earlier edits, so that what they removed comes back. */
    revise(edit, occasion) {
      if (occasion === lastOccasion) become({ past: state.past.slice(0, -1), text: state.past.at(-1) });
      change(edit, occasion);
    },
    canUndo: () => state.past.length > 0,
    canRedo: () => state.future.length > 0,
    undo: () =>
      become({ past: state.past.slice(0, -1), text: state.past.at(-1), future: [state.text, ...state.future] }),
    redo: () => become({ past: [...state.past, state.text], text: state.future[0], future: state.future.slice(1) }),
  };
}
