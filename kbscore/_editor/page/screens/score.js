// The live score sheet. Tapping a figure lights the hexes that earned it, and says why.

import { chart } from "../components/analysis.js";
import { earnedGold, expansionPicker } from "../components/expansions.js";
import { sharing } from "../components/sharing.js";
import { button, drawing, errorTexts, hint, notices } from "../components/widgets.js";
import { _, render, state } from "../game/state.js";
import { isStale } from "../game/sync.js";
import { showError } from "../hosts/engine.js";
import { h } from "../lib/dom.js";
import { doubtCard, doubtedHexes } from "../photo/doubts.js";
import { photoControls } from "../photo/photo.js";
import { newGame } from "./games.js";
import { cardPicker } from "./setup.js";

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

function figureCell(label, { gold, rank = 0 }, player) {
  const pressed = chosen?.label === label && chosen?.player === player;
  const onclick = () => {
    chosen = pressed ? null : { label, player };
    render();
    document.getElementById("reasons")?.scrollIntoView({ block: "nearest" });
  };
  const { name } = state.game.view.players[player];
  const attributes = { class: rank === 1 ? "best" : !gold && "zero", "aria-pressed": pressed };
  return h("td", {}, button(gold, onclick, { ...attributes, "aria-label": `${label}, ${name}: ${gold}` }));
}

function reasons(columns) {
  const line = ({ gold, text }) => h("li", {}, h("b", {}, gold > 0 ? `+${gold}` : gold), h("span", {}, text));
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
  if (!sheet) return hint(_("There is no score until the problem above is mended."));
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

/** @returns {ScreenContent} */
export function scoreScreen() {
  const { draft, view } = state.game;
  const choosing = (draft.cards?.length ?? 0) < state.pageData.cardsInPlay;
  const asking = view.doubts && !choosing;
  return {
    board: { ...figureLights(), doubted: doubtedHexes(), marked: asking ? [view.doubts?.first ?? ""] : [] },
    scrollKey: [errorTexts(), choosing, view.doubts?.first],
    panel: [
      notices(),
      choosing && cardPicker(_("Tap the three cards of this game")),
      view.tasksWanted && cardPicker(_("Tap the tasks of this game"), "tasks"),
      doubtCard(),
      announcement(),
      scoreSheet(),
      view.sheet && hint(_("Tap a figure to see the hexes that earned it.")),
      notices({ errors: false }),
      chart(),
      earnedGold(),
      choosing && expansionPicker(),
      photoControls(),
      view.final && button(_("Next game"), () => newGame().catch(showError)),
      sharing(),
    ],
  };
}
