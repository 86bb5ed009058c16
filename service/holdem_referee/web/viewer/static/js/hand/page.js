// One hand: its verdict, the replay, and the findings below.

import { findingText, habitsPanel, handLinks } from "../audit-findings.js";
import { button, el, icon, notice } from "../dom.js";
import { unjudgedHand } from "../faults.js";
import { linkTo } from "../link.js";
import { copyButtons, reportMenu } from "../share.js";
import { fromNamedText, textOf } from "../source.js";
import { venueNotice, venuePicker } from "../venue.js";
import { capital, clockTime, counted, gameName, handName } from "../words.js";
import { outcomePanels } from "./outcome.js";
import { createReplay } from "./replay.js";
import { rulingsPanel } from "./rulings.js";
import { stepsOf } from "./steps.js";
import { verdict } from "./verdict.js";

const FOUND_ELSEWHERE =
  "That was found by comparing this hand with others, which its link does not hold. For a report, audit their files.";

/** `siblings` are the rows of the list that the hand was opened from, if any. `step` counts from 1. */
export async function handPage(hand, { audit, siblings, fragment, step, onStep, onVenue, onEdit }) {
  const { adjudication } = hand;
  const game = adjudication && gameName(hand.document.game);
  const isNamed = siblings || hand.id !== null || !game;
  const title = isNamed ? handName(hand) : game;
  const about = [isNamed && game, ...particulars(hand, siblings)].filter(Boolean).join(" · ");
  const head = (tools) =>
    el("header.page-head", el("div", trail(hand, siblings), el("h1", title), el("p.muted", about)), tools);
  // A house file's chip can be what makes a hand unreadable.
  const chosenRules = venueNotice(audit.venue, onVenue);
  if (!adjudication) {
    const faults = unjudgedHand(hand, await textOf(audit.source, hand.file));
    return { title, element: el("div.hand", head(), faults, chosenRules) };
  }

  const steps = stepsOf(adjudication, hand.document);
  const replay = createReplay(steps, adjudication, onStep);
  const offence = steps.findIndex((each) => each.violations.length);
  replay.go(step ? step - 1 : offence < 0 ? steps.length : offence);
  const currentStep = () => replay.current() + 1;
  const showStep = (index) => {
    replay.go(index);
    replay.element.scrollIntoView({ block: "start" });
  };
  const needsAudit = audit.venue.house || (hand.error && hand.outcome !== "incomplete");
  const tools = el(
    "div.tools",
    el("div.venue-picker", venuePicker(audit.venue, onVenue).element),
    button({ onclick: () => onEdit(hand.text), title: "Change this hand, step by step" }, icon("pencil"), "Edit"),
    copyButtons(hand.text, () => linkTo(fragment, currentStep()), needsAudit ? audit.venue : null),
    report(hand, audit, siblings),
  );
  const element = el(
    "div.hand",
    head(tools),
    verdict(hand),
    hand.warning && notice("warn", capital(hand.warning)),
    hand.findings.map((finding) => {
      const others = finding.rows.filter((row) => row.number !== hand.number);
      return notice("warn", [findingText(finding), handLinks(others)]);
    }),
    audit.hasFindingsFromLink && notice("info", FOUND_ELSEWHERE),
    chosenRules,
    replay.element,
    rulingsPanel(steps, (index) =>
      button({ class: "small", onclick: () => showStep(index) }, `Show step ${index + 1}`),
    ),
    el("div.columns", outcomePanels(adjudication, hand.document.game), habitsPanel(hand.habits, audit.habits)),
  );
  // The log can scroll to the step only once it is on the page.
  return { title, element, step: currentStep, onKey: replay.onKey, onShow: () => replay.go(replay.current()) };
}

/** A report must have all that the page has, and a finding across hands needs the other hands. */
function report(hand, { source, venue, hasFindingsFromLink }, siblings) {
  if (hasFindingsFromLink) return null;
  if (!siblings) return reportMenu(source, venue);
  if (hand.findings.length)
    return reportMenu(source, venue, {
      many: true,
      note: "It covers all the hands, since the fault lies across them.",
    });
  return reportMenu(fromNamedText(hand.text, `hand-${hand.id ?? hand.number}.json`), venue);
}

function trail(hand, siblings) {
  if (!siblings) return el("a.back", { href: "#" }, icon("left"), "Edit or replace");
  const link = (row, text) => row && el("a.back", { href: `#hands/${row.number}` }, text);
  return el(
    "nav.trail",
    { "aria-label": "Hands" },
    el("a.back", { href: "#hands" }, icon("left"), "All hands"),
    link(
      siblings.findLast((row) => row.number < hand.number),
      "Previous hand",
    ),
    link(
      siblings.find((row) => row.number > hand.number),
      "Next hand",
    ),
  );
}

function particulars({ adjudication, file, line, table, time }, siblings) {
  const play = adjudication
    ? [counted(adjudication.players.length, "player"), `${adjudication.rules.profile} rules`]
    : [];
  const place = siblings && [file?.split("/").at(-1), `line ${line.toLocaleString("en")}`].filter(Boolean).join(", ");
  return [...play, table, clockTime(time), place];
}
