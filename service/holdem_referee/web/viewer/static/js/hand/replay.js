// The table, its controls and the log, kept at the same step.

import { button, el, fill, icon, who } from "../dom.js";
import { choices, listed } from "../words.js";
import { createLog, verdictBadge } from "./log.js";
import { narrate } from "./narration.js";
import { createTable } from "./table.js";

/** `onStep` is called each time that a step is shown. */
export function createReplay(steps, adjudication, onStep) {
  const last = steps.length - 1;
  const table = createTable(adjudication);
  const log = createLog(steps, adjudication, go);
  const caption = el("div.caption", { "aria-live": "polite", "aria-atomic": "true" });
  const counter = el("span.counter");
  const slider = el("input", {
    type: "range",
    min: 0,
    max: last,
    "aria-label": "Step",
    oninput: () => go(slider.valueAsNumber),
  });
  const moves = { Home: () => 0, ArrowLeft: () => at - 1, ArrowRight: () => at + 1, End: () => last };
  const controls = [
    ["Home", "first", "First step"],
    ["ArrowLeft", "left", "Previous step"],
    ["ArrowRight", "right", "Next step"],
    ["End", "last", "Last step"],
  ].map(([key, symbol, label]) =>
    button(
      { class: "square", "aria-label": label, "aria-keyshortcuts": key, title: label, onclick: () => go(moves[key]()) },
      icon(symbol),
    ),
  );
  let at = 0;

  function go(index) {
    at = Math.min(Math.max(index, 0), last);
    const step = steps[at];
    table.draw(step);
    log.select(at);
    slider.value = at;
    slider.ariaValueText = `${at + 1} of ${steps.length}`;
    fill(counter, `${at + 1} / ${steps.length}`);
    // Not `disabled`, which would drop the keyboard's focus at either end.
    controls.forEach((control, place) => (control.ariaDisabled = at === (place < 2 ? 0 : last)));
    fill(
      caption,
      el("p", el("span", narrate(step, adjudication)), " ", verdictBadge(step, true)),
      el("p.muted", remark(step, adjudication)),
    );
    onStep?.();
  }

  function onKey(event) {
    if (event.altKey || event.ctrlKey || event.metaKey || event.shiftKey) return;
    if (event.target.matches("select, input, .scroller")) return;
    const upOrDown = log.element.contains(event.target) && { ArrowUp: "ArrowLeft", ArrowDown: "ArrowRight" }[event.key];
    const move = moves[upOrDown || event.key];
    if (!move) return;
    event.preventDefault();
    go(move());
  }

  const hint = el("span.keys", { "aria-hidden": "true" }, el("kbd", "←"), el("kbd", "→"));
  const stage = el(
    "section.panel.stage",
    { "aria-label": "Replay" },
    table.element,
    el("div.transport", el("div.controls", controls, slider, counter, hint), caption),
  );
  return { element: el("div.replay", stage, log.element), go, onKey, current: () => at };
}

function remark({ violations, notes, decisions, action }, adjudication) {
  if (decisions.length) return decisions.map(({ remedy }) => remedy).join(" ");
  const options = violations[0]?.options ?? action?.options;
  const open = options && action ? choices(options) : [];
  // The hand's first violation is already spelt out above the table.
  const findings = [...violations, ...notes].filter(
    (finding) => !open.length || finding !== adjudication.violations[0],
  );
  if (findings.length) return findings.map((finding) => finding.message).join(" ");
  return open.length > 0 && ["In turn, ", who(action.player), " could ", listed(open, "or"), "."];
}
