// The rake of an audit: what was taken against what was due, and the schedules that the hands follow.

import { inBatches, inCurrency } from "./audit-findings.js";
import { badge, column, dataTable, el, panel } from "./dom.js";
import { money, signed, units } from "./money.js";
import { VARIANTS } from "./variants.js";
import { capital, counted, listed } from "./words.js";

const AGAINST = { stated: "Stated", worked_out: "Worked out" };

export function rakePanel({ rake: periods, rake_totals: totals }) {
  if (!totals.some(({ taken, due }) => taken || due)) return null;
  const headings = [column("Schedule"), ["Hands", "Taken", "Due", "Over"].map((name) => column(name, "number"))];
  const list = el("ul");
  const worstFirst = periods.toSorted((a, b) => b.overcharged - a.overcharged || b.hands - a.hands);
  return panel(
    "findings",
    "Rake",
    dataTable("Rake taken and due", headings, totals.map(totalRow)),
    periods.length > 0 && [el("h3", "Worked out from the hands"), list, inBatches(list, worstFirst, periodItem)],
  );
}

function totalRow({ currency, against, hands, taken, due }) {
  const figures = [
    hands.toLocaleString("en"),
    money(taken),
    due === null ? "" : money(due),
    due === null ? "" : signed(units(taken) - units(due)),
  ];
  return el(
    "tr",
    el("th", { scope: "row" }, AGAINST[against] ?? "None", currency && el("span.muted", ` (${currency})`)),
    figures.map((figure) => el("td.number", figure)),
  );
}

function periodItem(period) {
  const { betting, big_blind: blind, currency, overcharged, excess, surcharged } = period;
  const cards = period.hole_cards > 4 ? `${period.hole_cards}-card ` : "";
  // Reports of earlier releases name no variant, and have only hold'em.
  const game = period.variant && period.variant !== "holdem" ? ` ${cards}${VARIANTS[period.variant]?.name ?? ""}` : "";
  const stake = `${capital(betting.replace("_", "-"))}${game}${period.fast_fold ? " fast-fold" : ""}`;
  const days = listed([...new Set([period.first_day, period.last_day])].filter(Boolean), "to");
  return el(
    "li",
    el("b", `${stake}, big blind ${inCurrency(blind, currency)}`),
    el("span.muted", ` · ${period.format} · `, counted(period.hands, "hand"), days.length > 0 && [" · ", days]),
    el("p", capital(period.statement), surcharged > 0 && ` ${counted(surcharged, "hand")} at the site's higher rate.`),
    overcharged > 0 &&
      badge("bad", null, `${counted(overcharged, "hand")} overcharged by ${inCurrency(excess, currency)}`),
  );
}
