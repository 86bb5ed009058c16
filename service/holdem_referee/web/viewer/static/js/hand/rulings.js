// Violations, the dealer's errors and notes, each with its rule.

import { fetchRules } from "../api.js";
import { badge, el, fact, fill, panel } from "../dom.js";
import { capital, choices, inPlainWords, ruleLink } from "../words.js";
import { choiceButtons, choiceName, chosenAt, errorText, outcomeMark } from "./floor.js";

const EFFECTS = {
  stands: "It stands as recorded, and the replay goes on from there.",
  corrected: "It is replaced by what it had to be.",
  void: "It is void, and moves no chips.",
};
const HOLDS = {
  waiting: "It is held until its turn comes, and has moved no chips yet.",
  bound: "It was held until its turn came, and then it was binding.",
  freed: "The bet changed before its turn, so it does not bind, and moves no chips.",
};

/**
 * `stepButton` makes the button that leads to a step, from its index. With `onChoose`, the floor's choices are buttons.
 */
export function rulingsPanel(steps, stepButton, onChoose) {
  const items = (kind, draw) =>
    steps.flatMap((step, index) => step[kind].map((finding) => draw(finding, stepButton(index), step, onChoose)));
  const [violations, notes] = [items("violations", violationItem), items("notes", noteItem)];
  const errors = items("decisions", errorItem);
  return [
    errors.length > 0 && panel("notes", errors.length > 1 ? "Dealer's errors" : "Dealer's error", errors),
    violations.length > 0 && panel("violations", violations.length > 1 ? "Violations" : "Violation", violations),
    notes.length > 0 && panel("notes", "Legal, but worth knowing", notes),
  ];
}

function violationItem(violation, show, step, onChoose) {
  const open = violation.options ? choices(violation.options) : [];
  return el(
    "article.ruling",
    el("header", badge("bad", "cross", "Illegal"), el("h3", violation.message), show),
    el(
      "div.sides",
      el(
        "dl.facts",
        violation.remedy && fact("Remedy", violation.remedy),
        violation.choices.length > 0 &&
          fact("The floor's choice", onChoose ? choiceButtons(violation, step, onChoose) : choiceText(violation, step)),
        open.length > 0 &&
          fact(
            "Options in turn",
            el(
              "ul.choices",
              { "aria-label": `What ${violation.player} could have done in turn` },
              open.map((choice) => el("li", capital(choice))),
            ),
          ),
        fact("In this replay", HOLDS[step.action?.held] ?? EFFECTS[violation.effect]),
      ),
      citation(violation.rule),
    ),
  );
}

function choiceText({ choices, rule }, step) {
  const item = (choice) => el("li", choiceName(choice, rule), choice === chosenAt(step) && el("b", " (chosen)"));
  return el("ul.choices", choices.map(item));
}

function errorItem(decision, show) {
  return el(
    "article.ruling",
    el("header", outcomeMark(decision), el("h3", errorText(decision)), show),
    el("div.sides", el("dl.facts", fact("What to do", decision.remedy)), citation(decision.rule)),
  );
}

function noteItem(note, show) {
  return el(
    "article.ruling",
    el("header", badge("info", "note", "Note"), el("p", note.message, " ", ruleLink(note.rule)), show),
  );
}

/** The id links to the rule at once, and its words follow when the catalogue has loaded. */
function citation(id) {
  const quote = el("div.citation", el("p", ruleLink(id)));
  const cite = (rules) => {
    const rule = rules.find((each) => each.id === id);
    if (!rule) return;
    const sources = rule.sources.length > 0 && el("p.muted", `Source: ${rule.sources.join("; ")}`);
    fill(quote, el("p", el("b", rule.title), " ", ruleLink(id)), el("p", inPlainWords(rule.statement)), sources);
  };
  fetchRules().then(cite, (error) => quote.append(el("p.muted", error.message)));
  return quote;
}
