// Set up by sight: sections, cards, players and the table's options.

import { h, toast } from "./dom.js";
import { change } from "./history.js";
import { _, hasBoard, isLog, render, state } from "./state.js";
import { chip, drawing, group, hint, iconButton, problemList, shownPieces } from "./widgets.js";

const isTurned = (section) => state.draft.board.rotated?.includes(section) ?? false;

function thumbnail(section) {
  const [width, height] = state.kit.size;
  const margin = 22;
  return h("svg", {
    viewBox: [margin, margin, width / 2 - margin + 11, height / 2 - margin + 7].join(" "),
    "aria-hidden": true,
    artwork: state.kit.thumbnails[section][Number(isTurned(section))],
  });
}

function setTurned(board, section, turned) {
  board.rotated = board.sections.filter((each) => each && (each === section ? turned : board.rotated?.includes(each)));
}

const mayMoveGround = () =>
  !hasBoard() ||
  state.draft.players.every(({ settlements }) => !settlements.length) ||
  confirm(_("The settlements stay on their hexes, so the score may change. Change the board?"));

function toggleSection(section) {
  const { sections } = state.draft.board;
  const place = sections.indexOf(sections.includes(section) ? section : null);
  if (place < 0) return toast(_("All four places are taken. Remove a section first."));
  if (!mayMoveGround()) return;
  change(({ board }) => {
    board.sections[place] = sections.includes(section) ? null : section;
    setTurned(board, section, false);
  });
}

function slot(section, place) {
  const sector = state.kit.sectors[place];
  if (!section) {
    return h(
      "div",
      { class: `slot empty ${state.draft.board.sections.indexOf(null) === place ? "next" : ""}` },
      sector,
    );
  }
  const name = state.kit.names[section];
  const turn = () => mayMoveGround() && change(({ board }) => setTurned(board, section, !isTurned(section)));
  return h(
    "div",
    { class: "slot" },
    h(
      "button",
      { "aria-label": _("Turn {section}", { section: name }), "aria-pressed": isTurned(section), onclick: turn },
      thumbnail(section),
      h("span", {}, isTurned(section) ? _("{section}, turned", { section: name }) : name),
    ),
    iconButton("close", _("Remove {name}", { name }), () => toggleSection(section)),
  );
}

function sectionPicker() {
  const choice = (section) =>
    h(
      "button",
      { "aria-pressed": state.draft.board.sections.includes(section), onclick: () => toggleSection(section) },
      thumbnail(section),
      h("span", {}, drawing(section), state.kit.names[section]),
    );
  return [
    group(_("Sections"), h("div", { class: "sections" }, Object.keys(state.kit.thumbnails).map(choice))),
    hint(_("Pick four, starting at the top left. Tap one on the board to turn it.")),
  ];
}

function cardPicker() {
  const cards = state.draft.cards ?? [];
  const toggle = (card) =>
    change((draft) => {
      const next = cards.includes(card) ? cards.filter((other) => other !== card) : [...cards, card];
      draft.cards = next.length ? next : null;
    });
  return group(
    _("Cards"),
    state.kit.cards.map((card) =>
      chip(state.kit.names[card], cards.includes(card), () => toggle(card), null, {
        title: state.kit.about[card],
        "data-order": cards.includes(card) && cards.indexOf(card) + 1,
      }),
    ),
  );
}

function playerRow({ name, settlements }, number, players) {
  const rename = (event) => change((draft) => (draft.players[number].name = event.target.value.trim()));
  const earlier = () => change((draft) => draft.players.splice(number - 1, 0, ...draft.players.splice(number, 1)));
  const remove = () =>
    (!settlements.length || confirm(_("Remove {name} and their settlements?", { name }))) &&
    change((draft) => draft.players.splice(number, 1));
  return h(
    "div",
    { class: "player" },
    drawing(`piece-${number}`),
    h("input", {
      type: "text",
      value: name,
      autocapitalize: "none",
      "aria-label": _("Name of player {number}", { number: number + 1 }),
      onchange: rename,
    }),
    iconButton("up", _("Move {name} earlier", { name }), earlier, isLog() || number === 0),
    iconButton("close", _("Remove {name}", { name }), remove, isLog() || players.length <= state.kit.fewestPlayers),
  );
}

function playerList() {
  const { players } = state.draft;
  const spare = state.kit.colours.find((colour) => !players.some(({ name }) => name.toLowerCase() === colour));
  const add = () =>
    change((draft) => draft.players.push({ ...structuredClone(state.kit.blank.players[0]), name: spare }));
  return group(
    _("Players, in turn order"),
    players.map(playerRow),
    !isLog() && players.length < state.kit.colours.length && h("button", { onclick: add }, _("Add a player")),
  );
}

function options() {
  const words = {
    duplicate_tiles: _("With two tiles of a kind, its action works"),
    once: _("once a turn"),
    each: _("once for each tile"),
    lords_empty_sector: _("For Lords, no settlement in a sector"),
    pays: _("can still take a place"),
    unpaid: _("earns nothing"),
  };
  const setting = (option, value) =>
    chip(
      words[value],
      state.draft.rules[option] === value,
      () => change(({ rules }) => (rules[option] = value)),
      null,
      {
        disabled: isLog() && option === "duplicate_tiles",
        title: state.kit.about[option],
      },
    );
  return Object.entries(state.kit.options).map(([option, values]) =>
    group(
      words[option],
      values.map((value) => setting(option, value)),
    ),
  );
}

export function setupScreen() {
  const movable = state.draft.board.sections && !isLog();
  const paint = () => {
    state.tab = "paint";
    render();
  };
  return {
    stage: movable && h("div", { class: "slots" }, state.draft.board.sections.map(slot)),
    board: { pieces: shownPieces() },
    panel: [
      movable && sectionPicker(),
      isLog() && hint(_("Turns have been recorded, so the board and the order of play are fixed.")),
      !state.draft.board.sections && hint(_("This is a home-made map. To change it, edit the file.")),
      cardPicker(),
      playerList(),
      hint(_("To choose a colour, use it as the name, or add it in brackets: Name (red).")),
      hasBoard() && problemList(),
      !isLog() && h("button", { class: "primary", disabled: !hasBoard(), onclick: paint }, _("Paint the table")),
      options(),
    ],
  };
}
