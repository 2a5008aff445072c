// The list of players, with their names, their order and their colours.

import { button, chip, drawing, group, iconButton } from "../components/widgets.js";
import { changeByEngine, enqueueChange } from "../game/engine-changes.js";
import { change } from "../game/history.js";
import { editPlayer, renameInDraft } from "../game/players.js";
import { _, houseOf, isLog, nameOf, render, state } from "../game/state.js";
import { h } from "../lib/dom.js";
import { getOwn } from "../lib/objects.js";

/** @type {string | null} */
let choosingColour = null; // The player whose list of colours is open.

function addPlayer() {
  const apply = ({ player }) => {
    if (!player) return;
    change((draft) => {
      draft.players.push(player.name);
      draft.colours[player.name] = player.colour;
      draft.settlements[player.name] = [];
    });
  };
  enqueueChange(() => changeByEngine("next-player", () => ({}), apply));
}

/** Whether the draft has anything for this player apart from their colour. */
function hasEntries(key) {
  const { draft } = state.game;
  const entries = state.pageData.byPlayer
    .filter((part) => part !== "colours")
    .map((part) => getOwn(draft[part] ?? {}, key));
  return entries.some((entry) => entry !== undefined && entry.length !== 0);
}

function removePlayer(key) {
  if (hasEntries(key) && !confirm(_("Remove {name}, with their pieces and gold?", { name: nameOf(key) }))) return;
  change((draft) => renameInDraft(draft, new Map([[key, null]])));
}

function moveEarlier(number) {
  change(({ players }) => {
    [players[number - 1], players[number]] = [players[number], players[number - 1]];
  });
}

function colourChips(key, number) {
  const { colours, names } = state.pageData;
  const choose = (colour) => {
    choosingColour = null;
    enqueueChange(() => editPlayer("recolour", key, { colour }));
    render();
  };
  return colours.map((colour) =>
    chip(names[colour], colour === state.game.draft.colours[key], () => choose(colour), `${colour}-${number}`),
  );
}

function playerRow(key, number, players) {
  const name = nameOf(key);
  const isOpen = choosingColour === key;
  const toggleColours = () => {
    choosingColour = isOpen ? null : key;
    render();
    document.getElementById("palette")?.scrollIntoView({ block: "nearest" });
  };
  const colourLabel = _("Colour of {name}", { name });
  const canRemove = !isLog() && players.length > state.pageData.fewestPlayers;
  return h(
    "div",
    { class: "player" },
    button(drawing(houseOf(number)), toggleColours, {
      class: "icon",
      "aria-label": colourLabel,
      "aria-expanded": isOpen,
    }),
    h("input", {
      type: "text",
      value: name,
      maxlength: 100,
      autocapitalize: "words",
      "aria-label": _("Name of player {number}", { number: number + 1 }),
      onchange: ({ target: { value } }) => enqueueChange(() => editPlayer("rename", key, { typed: value })),
    }),
    iconButton("up", _("Move {name} earlier", { name }), () => moveEarlier(number), isLog() || number === 0),
    iconButton("close", _("Remove {name}", { name }), () => removePlayer(key), !canRemove),
    isOpen &&
      h("div", { id: "palette", class: "chips", role: "group", "aria-label": colourLabel }, colourChips(key, number)),
  );
}

export function playerList() {
  const { players } = state.game.draft;
  return group(
    _("Players, in turn order"),
    players.map(playerRow),
    !isLog() && players.length < state.pageData.mostPlayers && button(_("Add a player"), addPlayer),
  );
}
