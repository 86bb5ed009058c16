// What follows from a hand's ruling: the claim, the showdown, the pots, the stacks and the knockouts.

import { el, panel, who } from "../dom.js";
import { names } from "../words.js";
import { claimPanel, stacksPanel } from "./payout.js";
import { potsPanel } from "./pots.js";
import { showdownPanel } from "./showdown.js";

export const outcomePanels = (adjudication, game) =>
  [claimPanel, showdownPanel, potsPanel, knockoutsPanel, stacksPanel].map((draw) => draw(adjudication, game));

function knockoutsPanel({ eliminated }) {
  if (!eliminated.length) return null;
  const line = ({ player, rank, by }) => {
    const level = eliminated.filter((other) => other.rank === rank && other.player !== player);
    const below = eliminated.filter((other) => other.rank > rank);
    const place = (words, others) => others.length > 0 && [words, names(others.map((other) => other.player)), "."];
    return el(
      "li",
      [who(player), " is knocked out", by.length > 0 && [" by ", names(by)], "."],
      el("span.muted", place(" Ties with ", level), place(" Finishes above ", below)),
    );
  };
  return panel("findings", "Knockouts", el("ul", eliminated.map(line)));
}
