// Set up by sight: a photo, or else the sections; the cards, the players and the table's options.

import { expansionPicker, isOffered, nomadPicker } from "../components/expansions.js";
import { playerList } from "../components/players.js";
import { cameWithTotals, totalsOnly } from "../components/totals.js";
import { button, chip, drawing, group, hint, iconButton, notices } from "../components/widgets.js";
import { change } from "../game/history.js";
import { _, getOwn, hasBoard, hasOnlyTotals, isLog, state } from "../game/state.js";
import { h, toast } from "../lib/dom.js";
import { go } from "../lib/route.js";
import { photoButton } from "../photo/photo.js";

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

const mayMoveGround = () =>
  !hasBoard() ||
  Object.values(state.game.draft.settlements).every((hexes) => !hexes.length) ||
  confirm(_("The settlements stay on their hexes, so the score may change. Change the board?"));

/** Lay these sections, with one of them turned or not. */
function lay(laid, section, turned) {
  const rotated = laid.filter((each) => each && (each === section ? turned : isTurned(each)));
  const totals = hasOnlyTotals(state.game.draft);
  if (totals && !confirm(_("With a board, the gold is counted from its pieces. Remove the totals?"))) return;
  if (!mayMoveGround()) return;
  change((draft) => {
    Object.assign(draft.board, { sections: laid, rotated });
    if (totals) draft.result = {};
  });
}

function toggleSection(section) {
  const laid = sections().includes(section);
  const place = sections().indexOf(laid ? section : null);
  if (place < 0) return toast(_("All four places are taken. Remove a section first."));
  lay(
    sections().map((each, number) => (number !== place ? each : laid ? null : section)),
    section,
    false,
  );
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
      () => lay(sections(), section, !turned),
      { "aria-label": _("Turn {section}", { section: name }), "aria-pressed": turned },
    ),
    iconButton("close", _("Remove {name}", { name }), () => toggleSection(section)),
  );
}

function sectionPicker() {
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

/** `key` is "cards" or "tasks". */
export function cardPicker(title, key = "cards") {
  const cards = state.game.draft[key] ?? [];
  const offered = state.pageData[key].filter(isOffered);
  if (!offered.length) return null;
  const toggle = (card) =>
    change((draft) => {
      const next = cards.includes(card) ? cards.filter((other) => other !== card) : [...cards, card];
      draft[key] = next.length ? next : null;
    });
  return group(
    title,
    h(
      "div",
      { class: "cards" },
      offered.map((card) =>
        chip(state.pageData.names[card], cards.includes(card), () => toggle(card), null, {
          title: state.pageData.about[card],
          "data-order": cards.includes(card) && cards.indexOf(card) + 1,
        }),
      ),
    ),
  );
}

function options() {
  const { names } = state.pageData;
  const setting = (option, value) =>
    chip(names[value], state.game.draft.rules[option] === value, () =>
      change(({ rules }) => Object.assign(rules, { [option]: value })),
    );
  return Object.entries(state.pageData.options).map(([option, values]) =>
    group(
      names[option],
      values.map((value) => setting(option, value)),
    ),
  );
}

/** @returns {ScreenContent} */
export function setupScreen() {
  const { name, draft, view } = state.game;
  const movable = draft.board.sections && !isLog();
  const paint = () => go({ game: name, tab: "paint" });
  return {
    stage: movable && [photoButton({ large: true }), h("div", { class: "slots" }, sections().map(slot))],
    board: {},
    panel: [
      hasBoard() && notices(),
      cameWithTotals() && totalsOnly(),
      movable && sectionPicker(),
      isLog() && hint(_("Turns have been recorded, so the board and the order of play are fixed.")),
      !draft.board.sections && hint(_("This is a home-made map. To change it, edit the file.")),
      cardPicker(_("Cards")),
      cardPicker(_("Tasks"), "tasks"),
      nomadPicker(),
      expansionPicker(),
      playerList(),
      hint([_("Tap a house to change its colour."), ...view.remarks].join(" ")),
      !isLog() && button(_("Paint the table"), paint, { class: "primary", disabled: !hasBoard() }),
      !cameWithTotals() && totalsOnly(),
      options(),
    ],
  };
}
