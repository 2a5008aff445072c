// The live score sheet. Tapping a figure lights the hexes that earned it, and says why.

import { download, h } from "./dom.js";
import { explainRefusal } from "./history.js";
import { _, askAboutGame, render, state } from "./state.js";
import { drawing, hint, problemList, shownPieces, stepper } from "./widgets.js";

const PNG_SCALE = 2;
let chosen = null; // {label, player}

export const clearFigure = () => (chosen = null);

const rowOf = (label) => state.view.sheet?.rows.find((row) => row.label === label);
const chosenFigure = () => chosen && rowOf(chosen.label)?.figures[chosen.player];

export const figureLights = () => (chosenFigure() ? { lit: chosenFigure().hexes, veiled: true } : {});

function figureCell(label, { gold, rank }, player) {
  const pressed = chosen?.label === label && chosen.player === player;
  const onclick = () => {
    chosen = pressed ? null : { label, player };
    render();
    document.getElementById("reasons")?.scrollIntoView({ block: "nearest" });
  };
  const name = state.draft.players[player]?.name;
  const attributes = { class: rank === 1 ? "best" : !gold && "zero", "aria-pressed": pressed, onclick };
  return h("td", {}, h("button", { ...attributes, "aria-label": `${label}, ${name}: ${gold}` }, gold));
}

function reasons(columns) {
  const lines = chosenFigure().reasons.map(({ gold, text }) =>
    h("li", {}, h("b", {}, gold ? `+${gold}` : 0), h("span", {}, text)),
  );
  return h("tr", { id: "reasons" }, h("td", { colspan: columns }, h("ul", { role: "status" }, lines)));
}

export const announcement = () =>
  state.draft.cards
    ? h("p", { class: "announcement" }, state.view.sheet?.announcement)
    : hint(_("Only the castles are counted. Choose the cards under Set up."));

export function scoreSheet() {
  const { sheet } = state.view;
  if (!sheet) return hint(_("There is no score until the problem above is mended."));
  const { players } = state.draft;
  const rows = sheet.rows.map(({ label, figures }, index) => [
    h(
      "tr",
      { class: index === sheet.rows.length - 1 && "total" },
      h("th", { scope: "row" }, label),
      figures.map((figure, player) => figureCell(label, figure, player)),
    ),
    chosen?.label === label && chosenFigure() && reasons(figures.length + 1),
  ]);
  const heads = players.map(({ name }, number) =>
    h("th", { scope: "col" }, drawing(`piece-${number}`), h("span", {}, name)),
  );
  return h("table", { id: "sheet" }, h("thead", {}, h("tr", {}, h("th", {}, _("Gold")), heads)), h("tbody", {}, rows));
}

async function downloadPng() {
  const { svg } = await askAboutGame("picture");
  const image = new Image();
  image.src = URL.createObjectURL(new Blob([svg], { type: "image/svg+xml" }));
  await image.decode();
  const canvas = h("canvas", { width: PNG_SCALE * image.width, height: PNG_SCALE * image.height });
  canvas.getContext("2d").drawImage(image, 0, 0, canvas.width, canvas.height);
  URL.revokeObjectURL(image.src);
  canvas.toBlob((blob) => download(blob, state.kit.file.replace(/(\.\w+)?$/, ".png")));
}

export const scoreScreen = () => ({
  board: { pieces: shownPieces(), ...figureLights() },
  panel: [
    h(
      "div",
      { class: "lead" },
      announcement(),
      h("button", { onclick: () => downloadPng().catch(explainRefusal) }, _("Download as PNG")),
    ),
    stepper(),
    problemList(),
    scoreSheet(),
    state.view.sheet && hint(_("Tap a figure to see the hexes that earned it.")),
  ],
});
