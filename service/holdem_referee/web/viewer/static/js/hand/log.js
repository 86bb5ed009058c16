// The actions by street, each marked legal or illegal. Every line is a button that goes to its step.

import { badge, el, icon, spoken } from "../dom.js";
import { money } from "../money.js";
import { capital } from "../words.js";
import { outcomeMark } from "./floor.js";
import { narrate, postLines, streetCards } from "./narration.js";

const ENDINGS = { complete: "Result", in_progress: "So far", stopped: "Stopped", void: "Void" };
const HOLDS = { waiting: "held", bound: "held", freed: "taken back" };

/** Until a step is selected, Tab stops at every line. From then on it stops at that one. */
export function createLog(steps, adjudication, onPick) {
  const buttons = steps.map((step, index) =>
    el(
      "button.entry",
      {
        type: "button",
        class: [step.kind, step.kind === "action" && step.action.verdict, step.violations.length > 0 && "offence"],
        onclick: () => onPick(index),
      },
      content(step, adjudication),
    ),
  );
  const list = el(
    "ol",
    buttons.map((entry) => el("li", entry)),
  );

  function select(index) {
    const hadFocus = list.contains(document.activeElement);
    for (const entry of buttons) Object.assign(entry, { ariaCurrent: null, tabIndex: -1 });
    const current = Object.assign(buttons[index], { ariaCurrent: "step", tabIndex: 0 });
    if (hadFocus) current.focus({ preventScroll: true });
    // scrollIntoView would move the page too, and take the table out of sight.
    const [top, bottom] = [current.offsetTop, current.offsetTop + current.offsetHeight];
    if (top < list.scrollTop || bottom > list.scrollTop + list.clientHeight)
      list.scrollTop = top - list.clientHeight / 2;
  }

  return { element: el("section.panel.log", { "aria-label": "Actions" }, el("h2", "Actions"), list), select };
}

function content(step, adjudication) {
  const heading = (title, ...rest) => el("span.street-name", el("b", title), " ", rest);
  const line = (mark, text, ...rest) => el("span.line", el("span.mark", mark), el("span", text), rest);
  const rules = step.violations.map((violation) => line(null, el("code", violation.rule)));
  switch (step.kind) {
    case "posts":
      return [
        heading("Preflop"),
        postLines(adjudication).map((text) => line(null, text)),
        rules.length > 0 && [line(icon("cross"), "The set-up", verdictBadge(step)), rules],
      ];
    case "street":
      return heading(capital(step.street), streetCards(step), el("span.street-pot", `Pot ${money(step.table.pot)}`));
    case "action":
      return [line(mark(step), [narrate(step, adjudication), effect(step)], " ", verdict(step)), rules];
    case "end":
      return [heading(ENDINGS[adjudication.status]), line(null, narrate(step, adjudication))];
    default:
      return line(null, narrate(step, adjudication));
  }
}

const mark = ({ action, decisions }) =>
  icon(decisions.length ? "warning" : ({ legal: "tick", illegal: "cross" }[action.verdict] ?? "dash"));

function effect({ action, violations }) {
  const word = HOLDS[action.held] ?? (violations.at(-1)?.effect === "void" && "void");
  return word && ` (${word})`;
}

/** A tick is enough for the many legal actions. */
function verdict(step) {
  if (step.action.verdict !== "legal" || step.decisions.length) return verdictBadge(step);
  return step.notes.length ? badge("info", null, spoken("Legal, with a "), "Note") : spoken("Legal");
}

/** False for a step that is nobody's doing. */
export function verdictBadge({ kind, action, violations, decisions }, withSymbol = false) {
  if (violations.length) return badge("bad", withSymbol && "cross", "Illegal");
  if (decisions.length) return outcomeMark(decisions.at(-1));
  if (action?.verdict === "not_judged") return badge("plain", withSymbol && "dash", "Not judged");
  return kind === "action" && badge("good", withSymbol && "tick", "Legal");
}
