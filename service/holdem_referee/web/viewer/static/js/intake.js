// The first page: takes a hand or files, has them audited, and says what is wrong with what cannot be read.

import { fetchOpenApi } from "./api.js";
import { openRow, runAudit } from "./audit.js";
import { cards } from "./cards.js";
import { button, el, fill, icon } from "./dom.js";
import { createEditor, EDITABLE_BYTES } from "./editor.js";
import { exampleGallery } from "./examples.js";
import { failure, unjudgedHand } from "./faults.js";
import { fileButton, named } from "./files.js";
import { findHouse, houseRefusal, houseReport } from "./house.js";
import { fromFiles, fromText, sizeOf, textOf } from "./source.js";
import { keptInTab } from "./storage.js";
import { toast } from "./toast.js";
import { AUTOMATIC, venuePicker } from "./venue.js";
import { counted, listed } from "./words.js";

const NOT_JUDGED = "That could not be judged";
const NOTHING = "There is nothing to judge yet. Paste a hand, choose a file or try an example.";

/**
 * `onAudit` is called with each audit that has something to show, and `onHouse` with a sound house file that comes
 * without hands. `isEntering` says whether a hand is half entered.
 */
export function intakePage({ onAudit, onHouse, isEntering }) {
  const problems = el("div");
  const editor = createEditor(() => {
    cancel();
    fill(problems);
  });
  const keptVenue = keptInTab("venue", AUTOMATIC);
  const picker = venuePicker(keptVenue.get(), onVenue);
  const status = el("p.status", { role: "status" });
  const judgeButton = button(
    { class: "primary", onclick: () => submit(), title: "Ctrl+Enter" },
    "Judge",
    icon("right"),
  );
  const cancelButton = button({ hidden: true, onclick: cancelByHand }, "Cancel");
  const invitation = el("b");
  let running = null;

  function progress(text) {
    fill(status, text && [el("span.spinner"), text]);
    cancelButton.hidden = !text;
  }

  function cancel() {
    running?.abort();
    progress(null);
  }

  function cancelByHand() {
    cancel();
    fill(status, "Cancelled.");
    judgeButton.focus();
  }

  function report(problem) {
    fill(problems, problem).scrollIntoView({ block: "nearest" });
  }

  function setVenue(venue) {
    picker.set(venue);
    keptVenue.set(venue);
  }

  /** A house file's faults are told at once. If that request fails, the audit tells them. */
  async function onVenue(venue) {
    const { house } = venue;
    keptVenue.set(venue);
    problems.querySelector(".house-faults")?.remove();
    if (!house) return;
    const files = [{ blob: new Blob([Uint8Array.from(house.bytes)]), name: house.name }];
    const { faults } = await findHouse({ name: house.name, files }).catch(() => ({}));
    if (faults?.length && picker.get().house === house) report(houseReport(house, faults));
  }

  /** The source without its house file, which becomes the chosen one. Null if that was all. */
  async function withoutHouse(source, signal) {
    editor.hold(source);
    const { house, faults, files } = await findHouse(source, picker.get().house, signal);
    if (house) setVenue({ ...picker.get(), house });
    if (files.length) return fromFiles(files);
    editor.hold(null);
    if (faults.length) report(houseReport(house, faults));
    else if (!(await onHouse(house))) toast(`${house.name} is the house file. Now bring the hands.`);
    return null;
  }

  /**
   * Resolves to the audit, or to null once the page says why there is none. `incoming` may be a promise, and is the
   * box's own source if left out.
   */
  async function judge(incoming) {
    cancel();
    const { signal } = (running = new AbortController());
    let venue;
    fill(problems);
    progress("Judging…");
    status.scrollIntoView({ block: "nearest" });
    try {
      const arrived = await incoming;
      signal.throwIfAborted();
      let source = arrived ?? editor.source();
      if (!source) throw new Error(NOTHING);
      const isNew = arrived || source.mayHoldHouse;
      if (source.mayHoldHouse) source = await withoutHouse(source, signal);
      if (!source) return null;
      if (isNew) await editor.load(source);
      if (sizeOf(source) > EDITABLE_BYTES) progress("Judging, which may take a minute…");
      // A link opens by its own rules, and keeps them until others are chosen.
      const { profile, house } = picker.get();
      venue = source.venue && (arrived || !(profile || house)) ? source.venue : picker.get();
      const onProgress = (count) => progress(`Read ${counted(count, "hand")}…`);
      const audit = await runAudit(source, venue, { signal, onProgress });
      // The list of profiles is missing if the server wanted a token when the page loaded.
      picker.set(picker.get());
      if (audit.rows.length !== 1 || audit.skipped_files.length || audit.rows[0].status) {
        editor.onJudged();
        return audit;
      }
      const text = await textOf(source);
      report(unjudgedHand(openRow(audit.rows[0]), text, editor.shows(text) ? editor.follow : null));
    } catch (error) {
      if (!signal.aborted) report(houseRefusal(error, venue?.house) ?? failure(NOT_JUDGED, error.message));
    } finally {
      if (!signal.aborted) progress(null);
    }
    return null;
  }

  async function submit(incoming) {
    const audit = await judge(incoming);
    if (audit) onAudit(audit);
  }

  function takeFiles(files) {
    const source = Promise.resolve(files).then(fromFiles);
    return submit(source.then((whole) => ({ ...whole, mayHoldHouse: true })));
  }

  function onPaste(event) {
    const text = event.clipboardData.getData("text/plain");
    if (event.target.matches("input")) return;
    if (!text && event.clipboardData.files.length) takeFiles(named(event.clipboardData.files));
    else if (text.length > EDITABLE_BYTES || (text && !event.target.matches("textarea"))) {
      event.preventDefault();
      submit(fromText(text));
    }
  }

  const element = el(
    "div.intake",
    el("h1", "Was the hand played and paid by the rules?"),
    el("p.lead", "Get a ruling on every action of a hold'em or Omaha hand, or audit whole files of them."),
    el(
      "a.invitation",
      { href: "#enter" },
      el("span", { "aria-hidden": "true" }, cards(["As", "Kh"])),
      el("span", invitation, el("span", "Tap in what happened at the table. No file is needed.")),
      icon("right"),
    ),
    el("h2", "Or bring a record"),
    el(
      "div.composer",
      editor.element,
      el(
        "div.composer-bar",
        fileButton({ multiple: true }, takeFiles, icon("file"), "Choose files"),
        fileButton({ webkitdirectory: true }, takeFiles, icon("folder"), "Choose a folder"),
        picker.element,
        el("div.go", status, cancelButton, judgeButton),
      ),
    ),
    problems,
    formats(),
    exampleGallery(submit),
  );

  return {
    element,
    title: null,
    onKey: (event) => event.key === "Enter" && (event.ctrlKey || event.metaKey) && submit(),
    onPaste,
    onShow: () => fill(invitation, isEntering() ? "Go on with your hand" : "Enter a hand"),
    onLeave() {
      cancel();
      problems.querySelector(".faults.passing")?.remove();
    },
    judge,
    takeFiles,
    setVenue,
    explain: (title, detail) => report(failure(title, detail, ["info", "passing"])),
  };
}

/** The formats are the server's to name. The sentence stands without them. */
function formats() {
  const sentence = el("span", "Reads hand documents and sites' histories, plain or zipped.");
  const name = ({ paths }) => {
    const { schema } = paths["/v1/audits"].post.parameters.find((parameter) => parameter.name === "format");
    fill(sentence, "Reads ", listed(schema["x-enum-descriptions"] ?? schema.enum), ", plain or zipped.");
  };
  fetchOpenApi().then(name, () => {});
  return el("p.formats.muted", sentence, " The server keeps nothing.");
}
