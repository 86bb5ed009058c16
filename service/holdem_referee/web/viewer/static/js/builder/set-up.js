// The builder's first page: the game, the house rules and the players. Each keystroke goes straight into the draft.

import { fetchAdjudication } from "../api.js";
import { button, el, fill, icon } from "../dom.js";
import { keptInTab } from "../storage.js";
import { historyButtons } from "./fields.js";
import { loosenChips } from "./follow.js";
import { gamePanel } from "./game.js";
import { houseRulesPanel } from "./house-rules.js";
import { playersPanel } from "./players.js";
import { refusedIn, retype } from "./unfinished.js";

const typed = keptInTab("refused", {});

export function setUpPage(draft, go) {
  const panels = el("div.panels");
  const submit = button({ type: "submit", class: "primary" });
  const { undo, redo, refresh } = historyButtons(draft, draw);
  // What is typed into one field is one step for Undo.
  let occasion = null;
  let ruling = null;

  const changer = (method, prepare) => (edit) => {
    draft[method]((hand) => (prepare?.(hand), edit(hand)), occasion ?? Symbol("a tap"));
    refresh();
  };
  const loosen = (hand) => loosenChips(hand, ruling);
  // `changeChips` and `revise` are for what alters the chips that go in.
  const edits = {
    change: changer("change"),
    changeChips: changer("change", loosen),
    revise: changer("revise", loosen),
  };

  function draw() {
    const [text, hand] = [draft.text(), draft.hand()];
    fill(
      panels,
      el("div.stacked", gamePanel(draft, edits), houseRulesPanel(hand, edits.change)),
      playersPanel(draft, edits),
    );
    fill(submit, hand.actions.length ? "Done" : "Deal", icon("right"));
    if (typed.get().text === text) retype(panels, typed.get().refused);
    refresh();
    ruling = null;
    // A hand that has no ruling says why at the table.
    if (hand.actions.length || hand.posts)
      fetchAdjudication(text).then(
        (answer) => (ruling = answer),
        () => {},
      );
  }

  const onsubmit = (event) => {
    event.preventDefault();
    draft.begin();
    go("#enter");
  };
  const about = el("p.muted", "Leave out whatever you do not know. It can be changed later.");
  const form = el(
    "form.set-up",
    { onsubmit, oninput: () => typed.set({ text: draft.text(), refused: refusedIn(form) }) },
    el("header.page-head", el("div", el("h1", "Set the table"), about)),
    panels,
    el("footer", undo, redo, submit),
  );
  for (const kind of ["input", "change"]) form.addEventListener(kind, ({ target }) => (occasion = target), true);
  form.addEventListener("click", ({ target }) => target.closest("button") && (occasion = null), true);
  // The browser cannot point at a faulty field while it is folded away.
  form.addEventListener("invalid", ({ target }) => target.closest("details")?.setAttribute("open", ""), true);
  draw();
  return { element: form, title: "Set the table" };
}
