// The ways out: a link, the hand as JSON or as a curl command, and the audit's report.

import { apiUrl, postAudit } from "./api.js";
import { button, el, icon, modal, spoken } from "./dom.js";
import { houseText } from "./house.js";
import { toast, underToast } from "./toast.js";
import { currentToken } from "./token.js";

const REPORTS = [
  ["html", "html", "HTML", "to read or print"],
  ["csv", "csv", "CSV", "for a spreadsheet"],
  ["json", "json", "JSON", "for a program"],
  ["junit", "xml", "JUnit", "for a CI server"],
];
// A terminal would act on them or hide them.
const UNSAFE_IN_A_TERMINAL = /[\0-\x08\x0b-\x1f\u007f-\u009f\u2028-\u202e\u2066-\u2069]/g;

/** `link` is called for the address, which depends on the step. `venue` is given if the verdict is an audit's alone. */
export function copyButtons(text, link, venue = null) {
  const copier = (symbol, label, what, content) =>
    button({ onclick: () => copy(what, content()), title: `Copy ${what}` }, icon(symbol), spoken("Copy "), label);
  return [
    copier("link", "Link", "a link to this hand", link),
    copier("copy", "JSON", `the hand as JSON${venue?.house ? ", without its house file" : ""}`, () => text),
    copier("copy", "curl", "a curl command", () => curlCommand(text, venue)),
  ];
}

function curlCommand(text, venue) {
  const escape = (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`;
  const safe = (words) => words.replace(UNSAFE_IN_A_TERMINAL, escape);
  const quoted = (words) => `'${safe(words).replaceAll("'", "'\\''")}'`;
  const words = [
    "curl -sS",
    quoted(venue ? apiUrl("v1/audits", { detail: "all", profile: venue.profile }) : apiUrl("v1/adjudications")),
    currentToken() && '-H "Authorization: Bearer $TOKEN"',
    venue?.house && `--form-string ${quoted(`house=${houseText(venue.house)}`)}`,
    venue ? "-F file=@-" : "-H 'Content-Type: application/json' --data-binary @-",
  ];
  // The shell expands nothing in a quoted here-document, and no line of JSON can be the bare word that ends it.
  return `${words.filter(Boolean).join(" ")} <<'HAND'\n${safe(text)}\nHAND\n`;
}

async function copy(what, text) {
  try {
    await navigator.clipboard.writeText(text);
    toast(`Copied ${what}.`);
  } catch {
    // A page served over plain HTTP has no clipboard.
    const area = el("textarea", { readonly: true, rows: 10, "aria-label": "Text to copy" }, text);
    modal(`Copy ${what}`, area, el("div.dialog-buttons", button({ type: "submit", class: "primary" }, "Done")));
    area.select();
  }
}

/** A menu that downloads the report on `source`. For a file of many hands, the clean ones are listed on request. */
export function reportMenu(source, venue, { many = false, note } = {}) {
  const everyHand = el("input", { type: "checkbox", checked: !many });
  const summary = el("summary.button", icon("download"), spoken("Download "), "Report");
  const close = () => (menu.open = false);
  const item = ([report, extension, label, use]) => {
    const onclick = () => {
      close();
      summary.focus();
      download(source, venue, { report, detail: everyHand.checked ? "all" : "problems" }, extension);
    };
    return el("button", { type: "button", onclick }, el("b", label), " ", el("span.muted", use));
  };
  const onkeydown = (event) => {
    if (event.key !== "Escape") return;
    close();
    summary.focus();
  };
  const menu = el(
    "details.menu",
    { onkeydown, onfocusout: (event) => event.relatedTarget && !menu.contains(event.relatedTarget) && close() },
    summary,
    el(
      "div",
      note && el("p.muted", note),
      REPORTS.map(item),
      many && el("label", everyHand, "List the clean hands too"),
    ),
  );
  return menu;
}

async function download(source, venue, query, extension) {
  const read = (response) => response.blob();
  const report = await underToast("Making the report…", (signal) => postAudit(source, venue, { query, signal, read }));
  if (!report) return;
  const href = URL.createObjectURL(report);
  const name = `${source.name?.replace(/\.[^.]*$/, "") ?? "holdem"}-audit.${extension}`;
  el("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
  toast(`Downloaded ${name}.`);
}
