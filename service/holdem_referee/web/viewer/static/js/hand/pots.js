// The pots as layers: a column a pot and a row a player, so each player's chips run as far as they reached.

import { column, dataTable, el, icon, panel, spoken, who } from "../dom.js";
import { money, sum, units } from "../money.js";
import { potName } from "../words.js";
import { fittedName } from "./names.js";

export function potsPanel({ pots, players, uncalled, status, boards }) {
  if (status === "void") return null;
  const layers = pots.map((pot, index) => ({
    ...pot,
    name: potName(index, pots.length),
    paid: new Map(Object.entries(pot.contributions)),
    house: units(pot.amount) - sum(Object.values(pot.contributions)),
    deepest: Math.max(...Object.values(pot.contributions)),
    hue: `layer-${index % 4}`,
  }));
  const inFront = sum(players.map((player) => player.bet));
  const remarks = [
    uncalled && [`${money(uncalled.amount)} was not called, and goes back to `, who(uncalled.player), ". "],
    inFront > 0n && `${money(inFront)} is still in front of the players, in a round that is not over.`,
  ].filter(Boolean);
  return panel(
    "pots",
    `${pots.length > 1 ? "Pots" : "Pot"}${status === "complete" ? "" : " so far"}`,
    layers.length > 0 && [diagram(layers, players, boards.length), legend(status)],
    remarks.length > 0 && el("p.muted", remarks),
  );
}

function diagram(layers, players, boardCount) {
  const isIn = (layer, name) => layer.paid.has(name) || layer.eligible.includes(name);
  const depth = ({ name }) => layers.findLastIndex((layer) => isIn(layer, name));
  const contends = ({ name }) => layers.some((layer) => layer.eligible.includes(name));
  const payers = players
    .filter((player) => depth(player) >= 0)
    .sort((a, b) => depth(b) - depth(a) || contends(b) - contends(a));
  const row = (heading, cell) =>
    el(
      "tr",
      el("th", { scope: "row" }, heading),
      layers.map((layer) => el("td", cell(layer))),
    );
  const rows = [
    payers.map(({ name }) => row(fittedName(name, players), (layer) => isIn(layer, name) && share(layer, name))),
    layers.some((layer) => layer.house) &&
      row("The house", (layer) => layer.house > 0n && el("span.share.dead", money(layer.house))),
    layers.some((layer) => layer.rake) && row("Rake", (layer) => el("span.award", money(-units(layer.rake)))),
    layers.some((layer) => layer.awards.length) &&
      row("Paid to", (layer) => layer.awards.map((won) => award(won, layer, players, boardCount))),
  ];
  const headings = layers.map((layer) =>
    column([layers.length > 1 ? layer.name : "Total", " ", el("b", money(layer.amount))], layer.hue),
  );
  const table = dataTable("Who paid into each pot", [column(spoken("Player")), headings], rows);
  return el("div", { vars: { layers: layers.length } }, table);
}

function share(layer, name) {
  const won = layer.awards.some((each) => each.player === name);
  const live = layer.eligible.includes(name);
  const paid = layer.paid.get(name) ?? 0;
  const standing = won ? "won it" : live ? "can win it" : "cannot win it";
  return el(
    "span.share",
    { class: [layer.hue, won ? "won" : live ? "live" : "dead"], vars: { part: paid && paid / layer.deepest } },
    won && icon("star"),
    money(paid),
    spoken(`, ${standing}`),
  );
}

function award({ player, amount, board, side }, { awards }, players, boardCount) {
  const isHalf = awards.some((won) => won.board === board && won.side === "low");
  return el(
    "span.award",
    fittedName(player, players),
    " ",
    el("b", money(amount)),
    isHalf && el("small.muted", ` ${side}`),
    boardCount > 1 && el("small.muted", ` on board ${board + 1}`),
  );
}

function legend(status) {
  const key = (kind, text, symbol) => el("li", el("span.share.layer-0", { class: kind }, symbol), text);
  return el(
    "ul.legend",
    { "aria-hidden": "true" },
    status === "complete" && key("won", "Won it", icon("star")),
    key("live", "Can win it"),
    key("dead", "Paid in, cannot win it"),
  );
}
