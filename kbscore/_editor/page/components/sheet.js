// The score sheet. Tapping a figure lights the hexes that earned it, and says why.

import { _, render, state } from "../game/state.js";
import { isStale } from "../game/sync.js";
import { h } from "../lib/dom.js";
import { button, drawing, hint } from "./widgets.js";

/** @type {{label: string, player: number} | null} */
let chosen = null;

export function clearFigure() {
  chosen = null;
}

function chosenFigure() {
  const row = state.game.view.sheet?.rows.find(({ label }) => label === chosen?.label);
  return chosen && row?.figures[chosen.player];
}

/** @returns {Scene} */
export const figureLights = () => (chosenFigure() ? { lit: chosenFigure()?.hexes, veiled: true } : {});

/** @param {number | null} gold It is null if it is unknown. */
const amount = (gold) => gold ?? "?";

function figureCell(label, figure, player) {
  const { gold, rank } = figure;
  const pressed = chosen?.label === label && chosen?.player === player;
  const onclick = () => {
    chosen = pressed ? null : { label, player };
    render();
    document.getElementById("reasons")?.scrollIntoView({ block: "nearest" });
  };
  const { name } = state.game.view.players[player];
  const description = `${label}, ${name}: ${amount(gold)}`;
  const attributes = { class: rank === 1 ? "best" : gold === 0 && "zero", "aria-pressed": pressed };
  return h("td", {}, button(amount(gold), onclick, { ...attributes, "aria-label": description }));
}

function reasons(columns) {
  const line = ({ gold, text }) => h("li", {}, h("b", {}, gold > 0 ? `+${gold}` : amount(gold)), h("span", {}, text));
  const lines = chosenFigure()?.reasons.map(line);
  return h("tr", { id: "reasons" }, h("td", { colspan: columns }, h("ul", { role: "status" }, lines)));
}

export function announcement() {
  const { draft, view } = state.game;
  if (!draft.cards) return hint(_("Only the castles are counted until the cards are chosen."));
  return view.sheet && h("p", { class: "announcement" }, view.sheet.announcement);
}

export function scoreSheet() {
  const { sheet, players } = state.game.view;
  if (!sheet) return hint(_("There is no score until the problem above is fixed."));
  const rows = sheet.rows.map(({ label, figures }, index) => [
    h(
      "tr",
      { class: index === 0 && "total" },
      h("th", { scope: "row" }, label),
      figures.map((figure, player) => figureCell(label, figure, player)),
    ),
    chosen?.label === label && chosenFigure() && reasons(figures.length + 1),
  ]);
  const corner = h("th", { class: isStale() && "wrong" }, isStale() ? _("Out of date") : _("Gold"));
  const heads = players.map(({ name, short, colour }, number) =>
    h("th", { scope: "col", title: name }, drawing(`${colour}-${number}`), h("bdi", {}, short)),
  );
  return h("table", { id: "sheet" }, h("thead", {}, h("tr", {}, corner, heads)), h("tbody", {}, rows));
}
