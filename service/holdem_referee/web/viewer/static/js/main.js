// Ties the pages to the address: "#" takes a hand, "#enter" builds one, "#hands" lists a file, "#hand=…" is one hand,
// and "#rules" is the rules.

import { openRow, runAudit } from "./audit.js";
import { createDraft } from "./builder/draft.js";
import { builderPage } from "./builder/page.js";
import { setUpPage } from "./builder/set-up.js";
import { button, el, fill, modal } from "./dom.js";
import { failure } from "./faults.js";
import { acceptDrops } from "./files.js";
import { handListPage, newView } from "./hand-list.js";
import { handPage } from "./hand/page.js";
import { houseRefusal } from "./house.js";
import { intakePage } from "./intake.js";
import { fragmentFor, readFragment, stepIn, withStep } from "./link.js";
import { rulesPage } from "./rules.js";
import { fromText } from "./source.js";
import { offerThemes } from "./theme.js";
import { toastAtLength, underToast } from "./toast.js";

// Browsers refuse a page that changes its address as fast as a slider moves.
const ADDRESS_DELAY = 80;
const LISTS_KEPT = 5;
const LIST_IS_GONE =
  `The server keeps nothing, and this page holds its last ${LISTS_KEPT} lists only until it is reloaded. ` +
  "Choose the files again.";

const tabs = ["nav-viewer", "nav-enter", "nav-rules"].map((id) => document.getElementById(id));
const [viewerTab, enterTab, rulesTab] = tabs;
const draft = createDraft();
const intake = intakePage({ onAudit, onHouse, isEntering: draft.isBegun });

// Pages are kept, so that Back finds the same filters, step and scroll position. Each source that has been judged is a
// record, {id, audit, view, list, hand}, and an entry of the browser's history names its record by that id.
const records = new Map();
let record = null;
let builder = null;
let rules = null;
let shown = null;
let visits = 0;
let addressTimer;

function open(audit) {
  record = { id: Math.random(), view: newView() };
  records.set(record.id, record);
  drawAgain(audit);
  // A single hand comes back from its address, so only a list need be kept.
  const older = [...records.values()].slice(0, -1);
  const lists = older.filter(({ list }) => list).slice(record.list ? 1 - LISTS_KEPT : -LISTS_KEPT);
  for (const each of older) if (!lists.includes(each)) records.delete(each.id);
}

/** Makes the current record's pages from `audit`, at the same place. */
function drawAgain(audit) {
  const isOneHand = audit.rows.length === 1 && !audit.skipped_files.length;
  const list = isOneHand ? null : { ...handListPage(audit, record.view, onVenue), scrolled: record.list?.scrolled };
  Object.assign(record, { audit, list, hand: null });
}

/** A drop passes through the first page, where Back should not stop. */
function onAudit(audit) {
  open(audit);
  const address = record.list ? "#hands" : "#hands/1";
  history[history.state?.dropped ? "replaceState" : "pushState"](null, "", address);
  route();
}

/** A house file that is dropped on a result judges it again. Resolves to whether it was. */
async function onHouse(house) {
  if (!history.state?.dropped?.onResult) return false;
  history.back();
  await new Promise((resolve) => addEventListener("popstate", resolve, { once: true }));
  await route();
  onVenue({ ...record.audit.venue, house });
  return true;
}

function go(address) {
  if (address !== (location.hash || "#")) history.pushState(null, "", address);
  return route();
}

function show(page, { tab = viewerTab, address = "#" } = {}) {
  if (tab === viewerTab) viewerTab.href = address;
  for (const each of tabs) each.ariaCurrent = each === tab ? "page" : null;
  if (page === shown) return;
  const left = shown;
  left?.onLeave?.();
  if (left) left.scrolled = scrollY;
  shown = page;
  document.querySelector("dialog.sheet")?.close();
  document.title = [page.title, "Holdem Referee"].filter(Boolean).join(" · ");
  fill(document.querySelector("main"), page.element);
  const heading = page.element.querySelector("h1");
  heading.tabIndex = -1;
  if (left) heading.focus({ preventScroll: true });
  scrollTo(0, page === intake ? 0 : (page.scrolled ?? 0));
  page.onShow?.();
}

async function route() {
  const visit = ++visits;
  const isCurrent = () => visit === visits;
  const [, place, argument] = /^#?([^/=]*)[/=]?(.*)$/.exec(location.hash);
  // An entry that a link has just made names no record yet, and is the current one's.
  const id = history.state?.record;
  const owner = id ? records.get(id) : record;
  record = owner ?? record;
  const isLink = place === "hand" || place === "audit";
  if (place === "rules") await showRules(argument, isCurrent);
  else if (place === "enter") showBuilder(argument);
  else if (isLink && id && owner) await showHand(history.state.number, isCurrent, stepIn(location.hash));
  else if (isLink) await showLinkedHand(isCurrent);
  else if (place === "hands" && owner?.audit.rows[argument - 1]) await showHand(Number(argument), isCurrent);
  else if (place === "hands" && owner?.list) showList();
  else {
    show(intake);
    if (place === "hands") intake.explain("That list of hands is no longer open", LIST_IS_GONE);
  }
}

function showList() {
  history.replaceState({ record: record.id }, "", "#hands");
  show(record.list, { address: "#hands" });
}

function showBuilder(part) {
  const isSettingUp = part === "set-up" || !draft.isBegun();
  if (isSettingUp) history.replaceState(null, "", "#enter/set-up");
  show(isSettingUp ? setUpPage(draft, go) : (builder ??= builderPage(draft, go)), { tab: enterTab });
}

function onEdit(text) {
  const replaces = draft.open(text);
  go("#enter");
  const notes = [
    replaces && "Undo brings back the hand that you were entering.",
    record.audit.venue.house && "While you edit, the house file's rake and jackpot are not checked.",
  ];
  if (notes.some(Boolean)) toastAtLength(notes.filter(Boolean).join(" "));
}

async function showRules(id, isCurrent) {
  let page;
  try {
    page = rules ??= await rulesPage();
  } catch (error) {
    const problem = failure("The rules could not be loaded", error.message);
    page = { element: el("div", el("header.page-head", el("h1", "The rules")), problem), title: "The rules" };
  }
  if (!isCurrent()) return;
  show(page, { tab: rulesTab });
  page.reveal?.(id);
}

async function showHand(number, isCurrent, step = null) {
  if (record.hand?.number !== number) {
    const { audit, list } = record;
    const opened = openRow(audit.rows[number - 1]);
    const fragment = opened.adjudication
      ? await fragmentFor(opened.text, audit.venue, opened.findings)
      : `#hands/${number}`;
    const page = await handPage(opened, { audit, siblings: list?.matching(), fragment, step, onStep, onVenue, onEdit });
    if (!isCurrent()) return;
    record.hand = { number, fragment, page };
  }
  putHandInAddress();
  show(record.hand.page, { address: `#hands/${number}` });
}

/** The address then survives a reload, and can be passed on as it is. */
function putHandInAddress() {
  const { number, fragment, page } = record.hand;
  history.replaceState({ record: record.id, number }, "", withStep(fragment, page.step?.()));
}

function onStep() {
  const isStillOpen = () => record.hand && location.hash.startsWith(record.hand.fragment);
  clearTimeout(addressTimer);
  addressTimer = setTimeout(() => isStillOpen() && putHandInAddress(), ADDRESS_DELAY);
}

async function showLinkedHand(isCurrent) {
  const step = stepIn(location.hash);
  show(intake);
  const source = readFragment(location.hash).then(({ text, ...carried }) => ({ ...fromText(text), ...carried }));
  const audit = await intake.judge(source);
  if (!audit || !isCurrent()) return;
  open(audit);
  if (record.list) showList();
  else await showHand(1, isCurrent, step);
}

/** Judges the same source by other rules, and stays at the same place on the page. */
async function onVenue(venue) {
  const visit = ++visits;
  const { audit, hand } = record;
  const here = shown === hand?.page ? { number: hand.number, step: hand.page.step?.() } : null;
  const judge = (signal) => runAudit(audit.source, venue, { signal }).catch((error) => tellHouseFaults(error, venue));
  const latest = await underToast("Judging again…", judge);
  if (visit !== visits) return;
  if (latest) intake.setVenue(venue);
  const scrolled = scrollY;
  // Without a new audit, the pages are made again to put their pickers back.
  drawAgain(latest ?? audit);
  if (here) await showHand(here.number, () => visit === visits, here.step);
  else showList();
  scrollTo(0, scrolled);
  shown.element.querySelector(".tools select")?.focus({ preventScroll: true });
}

function tellHouseFaults(error, { house }) {
  const faults = houseRefusal(error, house);
  if (!faults) throw error;
  const close = el("div.dialog-buttons", button({ type: "submit", class: "primary" }, "Close"));
  modal("The rules stay as they were", faults, close);
}

const unlessInDialog = (handle) => (event) => document.querySelector("dialog") || handle(event);

history.scrollRestoration = "manual";
// Two lists have one address, so "hashchange" would miss a step between them.
addEventListener("popstate", route);
document.addEventListener(
  "keydown",
  unlessInDialog((event) => shown?.onKey?.(event)),
);
document.addEventListener(
  "paste",
  unlessInDialog((event) => shown?.onPaste?.(event)),
);
document.addEventListener("click", (event) => {
  for (const menu of document.querySelectorAll(".menu[open]")) menu.open = menu.contains(event.target);
});
acceptDrops(async (files) => {
  const onResult = [record?.list, record?.hand?.page].includes(shown);
  if (shown !== intake) history.pushState({ dropped: { onResult } }, "", "#");
  await route();
  intake.takeFiles(files);
});
offerThemes(document.getElementById("theme"));
route();
