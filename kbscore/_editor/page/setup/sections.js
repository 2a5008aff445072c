// Choosing the four sections of the board, and turning them.

import { button, drawing, group, hint, iconButton } from "../components/widgets.js";
import { changeChoice } from "../game/choices.js";
import { enqueueChange } from "../game/engine-changes.js";
import { change } from "../game/history.js";
import { _, hasBoard, hasTypedTotals, state } from "../game/state.js";
import { h, toast } from "../lib/dom.js";
import { getOwn } from "../lib/objects.js";
import { isOffered } from "./expansions.js";

const sections = () => state.game.draft.board.sections ?? [];
const isTurned = (section) => state.game.draft.board.rotated?.includes(section) ?? false;

const allSections = () => Object.keys({ ...state.pageData.thumbnails, ...state.game.view.custom });
const isOwn = (section) => Object.hasOwn(state.game.view.custom, section);
const sectionName = (section) => (isOwn(section) ? section : state.pageData.names[section]);
const thumbnailsOf = (section) =>
  getOwn(state.game.view.custom, section)?.thumbnails ?? getOwn(state.pageData.thumbnails, section);

function thumbnail(section) {
  const [width, height] = state.pageData.size;
  const margin = 22;
  return h("svg", {
    viewBox: [margin, margin, width / 2 - margin + 11, height / 2 - margin + 7].join(" "),
    "aria-hidden": true,
    artwork: thumbnailsOf(section)?.[Number(isTurned(section))],
  });
}

export function confirmBoardChange() {
  const { draft, view } = state.game;
  const hasPieces = view.otherPieces.length > 0 || Object.values(draft.settlements).some((hexes) => hexes.length > 0);
  if (!hasBoard() || !hasPieces) return true;
  return confirm(_("The settlements stay on their hexes, so the score may change. Change the board?"));
}

/** @param {Draft} draft */
export function takeOffBoard({ board }, section) {
  board.sections = board.sections?.map((other) => (other === section ? null : other));
  board.rotated = board.rotated?.filter((other) => other !== section);
}

async function removeSection(section) {
  if (confirmBoardChange()) await changeChoice((draft) => takeOffBoard(draft, section));
}

/** Put a section in the first empty slot. */
function addSection(section) {
  const free = sections().indexOf(null);
  if (free < 0) return toast(_("All four places are taken. Remove a section first."));
  const hadTotals = hasTypedTotals(state.game.draft);
  if (hadTotals && !confirm(_("With a board, the gold is counted from its pieces. Remove the totals?"))) return;
  change((draft) => {
    draft.board.sections = sections().map((other, place) => (place === free ? section : other));
    if (hadTotals) draft.result = {};
  });
}

const toggleSection = (section) =>
  enqueueChange(() => (sections().includes(section) ? removeSection(section) : addSection(section)));

/** @param {Draft} draft */
function turnOnBoard({ board }, section) {
  const rotated = new Set(board.rotated);
  if (rotated.has(section)) rotated.delete(section);
  else rotated.add(section);
  board.rotated = board.sections?.filter((each) => rotated.has(each));
}

const turnSection = (section) =>
  enqueueChange(async () => {
    if (confirmBoardChange()) await changeChoice((draft) => turnOnBoard(draft, section));
  });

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
      () => turnSection(section),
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
    group(_("Sections"), h("div", { class: "sections" }, allSections().filter(offered).map(choice))),
    hint(_("Pick four, starting at the top left. Tap one on the board to turn it.")),
  ];
}

/** The board as four slots, each with its section or still empty. */
export const sectionSlots = () => h("div", { class: "slots" }, sections().map(slot));
