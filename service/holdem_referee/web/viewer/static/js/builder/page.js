// Enters a hand by touch. Each change goes to the server, and the page draws what comes back: it rules on nothing.

import { fetchAdjudication, Refusal } from "../api.js";
import { button, el, fill } from "../dom.js";
import { faultReport } from "../faults.js";
import { createLog } from "../hand/log.js";
import { outcomePanels } from "../hand/outcome.js";
import { rulingsPanel } from "../hand/rulings.js";
import { isSettled, stepsOf } from "../hand/steps.js";
import { createTable } from "../hand/table.js";
import { verdict } from "../hand/verdict.js";
import { fragmentFor, linkTo } from "../link.js";
import { copyButtons } from "../share.js";
import { gameDetails, gameName } from "../words.js";
import { historyButtons } from "./fields.js";
import { createMoves } from "./moves.js";
import { nextMoves, offeredOptions, padButton } from "./pad.js";
import { refusalText } from "./refusals.js";
import { lastRuling, modeButton, otherFaults } from "./said.js";
import { ignoreDoubleTaps } from "./taps.js";

ignoreDoubleTaps();

export function builderPage(draft, go) {
  const about = el("p.muted");
  const table = el("div.table-place");
  const said = el("div.said", { role: "status", "aria-label": "Ruling" });
  const prompt = el("p.prompt", { tabindex: -1 });
  const mode = el("div.mode");
  const offered = el("div.offered");
  const waiting = el("p.waiting-for-server");
  const [log, findings, sharing] = [el("div.log-place"), el("div.findings-place"), el("div.tools")];
  const setUp = () => go("#enter/set-up");
  const moves = createMoves(draft, { ruling: () => ruling, turn: () => turn, change, setUp });
  const compose = (action) => moves.compose({ player: ruling?.next?.player ?? draft.hand().players[0].name, action });
  const { undo, redo, refresh } = historyButtons(draft, judge);
  let ruling = null;
  let turn = null;
  let running = null;

  function change(edit) {
    draft.change(edit);
    return judge();
  }

  async function judge() {
    running?.abort();
    const controller = (running = new AbortController());
    const [text, hand] = [draft.text(), draft.hand()];
    ruling = turn = null;
    setBusy(true);
    refresh();
    fill(about, [gameName(hand.game), ...gameDetails(hand.game)].join(" · "));
    const asked = fetchAdjudication(text, controller.signal).catch((error) => error);
    const [answer, fragment] = await Promise.all([asked, fragmentFor(text)]);
    if (controller !== running) return;
    keepingFocus(() => {
      setBusy(false);
      fill(
        sharing,
        copyButtons(text, () => linkTo(fragment)),
      );
      if (answer instanceof Error) drawFailure(controller.signal.aborted ? new Error("Cancelled.") : answer);
      else drawRuling(answer, hand, fragment);
    });
    uncoverSeats();
  }

  /** What is on the page belongs to the last ruling, so it takes no taps until the next has come. */
  function setBusy(isBusy) {
    element.ariaBusy = isBusy;
    for (const control of element.querySelectorAll(".offered button, .prompt button")) control.ariaDisabled = isBusy;
    const cancel = button({ class: "small", onclick: () => running.abort() }, "Cancel");
    fill(waiting, isBusy && [el("span.spinner"), "Judging…", cancel]);
  }

  function ignoreWhileStale(event) {
    const isStale = !ruling && event.target.closest(".offered, .prompt, .table-place, .log-place, .findings-place");
    if (isStale || (element.ariaBusy === "true" && event.target.closest(".said, .new-hand"))) event.stopPropagation();
  }

  function keepingFocus(redraw) {
    const focused = document.activeElement;
    redraw();
    if (focused.isConnected) return;
    (element.querySelector(`[data-key="${focused.dataset.key}"]`) ?? prompt).focus({ preventScroll: true });
  }

  /** The pad stays at the foot of the screen, so a tall table is scrolled to those who matter, the most vital last. */
  function uncoverSeats() {
    table.style.setProperty("--pad-height", `${pad.offsetHeight}px`);
    for (const kind of ["latest", "winner", "acting"])
      for (const seat of table.querySelectorAll(`.seat.${kind}`)) seat.scrollIntoView({ block: "nearest" });
  }

  function drawRuling(adjudication, hand, fragment) {
    ruling = adjudication;
    turn = adjudication.next && { ...adjudication.next, options: offeredOptions(adjudication.next) };
    const steps = stepsOf(adjudication, hand);
    const touch = {
      boards: moves.boards(),
      latest: steps.findLast(({ kind }) => kind === "action")?.player,
      onPlayer: (player) => moves.compose({ player }),
      onCards: moves.editCards,
      onBoard: moves.editBoard,
    };
    const felt = createTable(adjudication, touch);
    const actions = createLog(steps, adjudication, (index) => editStep(steps[index]));
    const next = nextMoves(adjudication, hand, moves, () => go(fragment));
    const editButton = (index) => button({ class: "small", onclick: () => editStep(steps[index]) }, "Change it");
    felt.draw(steps.at(-1));
    actions.element.querySelector("h2").append(el("small.muted", "Tap one to change it"));
    about.append(` · ${adjudication.rules.profile} rules`);
    element.classList.remove("unjudged");
    fill(table, felt.element);
    fill(said, lastRuling(steps, adjudication, hand, moves), otherFaults(steps, adjudication, moves));
    fill(mode, modeButton(hand, moves));
    fill(prompt, next.prompt);
    fill(offered, next.buttons);
    fill(log, actions.element).querySelector("ol").scrollTop = Number.MAX_SAFE_INTEGER;
    fill(
      findings,
      verdict({ outcome: outcomeOf(adjudication), adjudication, document: hand }),
      rulingsPanel(steps, editButton, moves.chooseForFloor),
      el("div.columns", outcomePanels(adjudication, hand.game)),
    );
  }

  function editStep({ kind, action }) {
    if (action) moves.editAction(action.index);
    else if (kind === "street") moves.editBoard(0);
    else if (kind === "posts") setUp();
    else compose();
  }

  function drawFailure(error) {
    const faults = error instanceof Refusal ? error.faults : [];
    const retry = el("li", el("p", el("span", error.message), padButton("retry", "small", judge, "Try again")));
    element.classList.add("unjudged");
    fill(
      said,
      faultReport("Your hand is kept, but has no ruling", "bad", faults.length ? faults.map(faultItem) : retry),
    );
    for (const part of [prompt, offered, findings]) fill(part);
  }

  function faultItem(fault) {
    const [, part, index] = fault.pointer.split("/");
    const mends = { actions: index && (() => moves.editAction(Number(index))), claimed: () => moves.editClaim() };
    const mend = mends[part] ?? (part?.startsWith("board") ? () => moves.editBoard(Number(index ?? 0)) : setUp);
    const text = refusalText(fault, draft.hand());
    return el("li", el("p", el("span", text), padButton("mend", "small", mend, "Change it")));
  }

  /** A full table fits a phone's screen only without the page's head. */
  async function onShow() {
    await judge();
    table.parentElement.scrollIntoView({ block: "nearest" });
    uncoverSeats();
    if (element.isConnected) moves.resume();
  }

  function onKey(event) {
    if (!(event.ctrlKey || event.metaKey) || event.key.toLowerCase() !== "z") return;
    event.preventDefault();
    (event.shiftKey ? redo : undo).click();
  }

  const always = el(
    "div.always",
    button({ onclick: () => compose("chips") }, "Silent chips"),
    button({ onclick: () => compose() }, "Something else"),
    button({ onclick: () => moves.reportError() }, "Dealer's error"),
    undo,
    redo,
  );
  const pad = el(
    "section.pad",
    { "aria-label": "Next move" },
    el("div.stacked", said, mode),
    el("div.moves", prompt, offered, always),
    waiting,
  );
  const element = el(
    "div.hand.builder",
    el(
      "header.builder-head",
      el("div", el("h1", "Enter a hand"), about),
      el(
        "div",
        button({ onclick: setUp }, "Set-up"),
        button({ class: "new-hand", onclick: () => moves.nextHand() }, "New hand"),
      ),
    ),
    el("div.replay", el("div.panel.stage", table, pad), el("div.beside", log, sharing)),
    findings,
  );
  element.addEventListener("click", ignoreWhileStale, true);
  return { element, title: "Enter a hand", onShow, onKey };
}

function outcomeOf({ legal, discrepancies, status }) {
  if (!legal) return "illegal";
  if (discrepancies.length) return "mismatched";
  return isSettled(status) ? "clean" : "incomplete";
}
