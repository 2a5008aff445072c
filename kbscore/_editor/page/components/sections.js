// Choosing the four sections of the board, and turning them.

import { change } from "../game/history.js";
import { _, hasBoard, hasOnlyTotals, state } from "../game/state.js";
import { h, toast } from "../lib/dom.js";
import { getOwn } from "../lib/objects.js";
import { isOffered } from "./expansions.js";
import { button, drawing, group, hint, iconButton } from "./widgets.js";

const sections = () => state.game.draft.board.sections ?? [];
const isTurned = (section) => state.game.draft.board.rotated?.includes(section) ?? false;

const thumbnails = () => ({ ...state.pageData.thumbnails, ...state.game.view.custom });
const isOwn = (section) => Object.hasOwn(state.game.view.custom, section);
const sectionName = (section) => (isOwn(section) ? section : state.pageData.names[section]);

function thumbnail(section) {
  const [width, height] = state.pageData.size;
  const margin = 22;
  return h("svg", {
    viewBox: [margin, margin, width / 2 - margin + 11, height / 2 - margin + 7].join(" "),
    "aria-hidden": true,
    artwork: getOwn(thumbnails(), section)?.[Number(isTurned(section))],
  });
}

function confirmBoardChange() {
  const hasHouses = Object.values(state.game.draft.settlements).some((hexes) => hexes.length > 0);
  if (!hasBoard() || !hasHouses) return true;
  return confirm(_("The settlements stay on their hexes, so the score may change. Change the board?"));
}

/** Use these sections. `turned` says whether `section` is turned, and the others stay as they are. */
function setSections(chosen, section, turned) {
  const rotated = chosen.filter((each) => each && (each === section ? turned : isTurned(each)));
  const hadTotals = hasOnlyTotals(state.game.draft);
  if (hadTotals && !confirm(_("With a board, the gold is counted from its pieces. Remove the totals?"))) return;
  if (!confirmBoardChange()) return;
  change((draft) => {
    Object.assign(draft.board, { sections: chosen, rotated });
    if (hadTotals) draft.result = {};
  });
}

/** Remove a section from the board, or put it in the first empty slot. */
function toggleSection(section) {
  const chosen = [...sections()];
  if (chosen.includes(section)) chosen[chosen.indexOf(section)] = null;
  else if (chosen.includes(null)) chosen[chosen.indexOf(null)] = section;
  else return toast(_("All four places are taken. Remove a section first."));
  setSections(chosen, section, false);
}

function slot(section, place) {
  if (!section) {
    return h(
      "div",
      { class: `slot empty ${sections().indexOf(null) === place ? "next" : ""}` },
      state.pageData.sectors[place],
    );
  }
  const name = sectionName(section);
  const turned = isTurned(section);
  return h(
    "div",
    { class: "slot" },
    button(
      [thumbnail(section), h("span", {}, turned ? _("{section}, turned", { section: name }) : name)],
      () => setSections(sections(), section, !turned),
      { "aria-label": _("Turn {section}", { section: name }), "aria-pressed": turned },
    ),
    iconButton("close", _("Remove {name}", { name }), () => toggleSection(section)),
  );
}

export function sectionPicker() {
  const offered = (section) => isOwn(section) || isOffered(section) || sections().includes(section);
  const choice = (section) =>
    button(
      [thumbnail(section), h("span", {}, drawing(isOwn(section) ? "other-land" : section), sectionName(section))],
      () => toggleSection(section),
      {
        "aria-pressed": sections().includes(section),
      },
    );
  return [
    group(_("Sections"), h("div", { class: "sections" }, Object.keys(thumbnails()).filter(offered).map(choice))),
    hint(_("Pick four, starting at the top left. Tap one on the board to turn it.")),
  ];
}

/** The board as four slots, each with its section or still empty. */
export const sectionSlots = () => h("div", { class: "slots" }, sections().map(slot));
