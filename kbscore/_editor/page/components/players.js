// The players: their names, their order and the colours of their pieces.

import { change } from "../game/history.js";
import { _, getOwn, houseOf, isLog, nameOf, render, state } from "../game/state.js";
import { askAboutGame, createQueue } from "../hosts/engine.js";
import { h, toast } from "../lib/dom.js";
import { button, chip, drawing, group, iconButton } from "./widgets.js";

const enqueue = createQueue();
/** @type {string | null} */
let choosing = null; // Whose colours are laid out.

/**
 * Give players other names, all at once. One whose new name is null leaves the game.
 * @param {Draft} draft
 * @param {Map<string, string | null>} names
 */
function rename(draft, names) {
  const renamed = (name) => (names.has(name) ? names.get(name) : name);
  draft.players = draft.players.map(renamed).filter(Boolean);
  for (const key of state.pageData.byPlayer) {
    const entries = Object.entries(draft[key] ?? {}).map(([name, value]) => [renamed(name), value]);
    if (draft[key]) draft[key] = Object.fromEntries(entries.filter(([name]) => name));
  }
  for (const turn of draft.turns) turn.player = renamed(turn.player);
}

const isFree = (name, { players }) => !players.some((other) => other.toLowerCase() === name.toLowerCase());

/** Whoever has that colour gets this player's. A player who is called after a colour is called after the new one. */
function recolour(name, colour) {
  const { names } = state.pageData;
  choosing = null;
  change((draft) => {
    const holder = draft.players.find((other) => draft.colours[other] === colour);
    const moves = [[name, colour], ...(holder ? [[holder, draft.colours[name]]] : [])];
    const namesakes = moves.filter(([who]) => [draft.colours[who], names[draft.colours[who]]].includes(who));
    for (const [who, to] of moves) draft.colours[who] = to;
    const staying = { players: draft.players.filter((who) => !namesakes.some(([namesake]) => namesake === who)) };
    rename(
      draft,
      new Map(namesakes.filter(([, to]) => isFree(names[to], staying)).map(([who, to]) => [who, names[to]])),
    );
  });
  render();
}

const typeName = (key, typed) =>
  enqueue(async () => {
    const player = state.game.draft.players.indexOf(key);
    if (player < 0) return;
    const { name, colour, remark } = await askAboutGame("rename", { player, typed }).finally(render);
    toast(remark);
    change((draft) => {
      if (!getOwn(draft.colours, key)) return;
      draft.colours[key] = colour;
      rename(draft, new Map([[key, name]]));
    });
  });

function playerRow(key, number, players) {
  const name = nameOf(key);
  const { draft } = state.game;
  const earlier = () => change((next) => next.players.splice(number - 1, 0, ...next.players.splice(number, 1)));
  const remove = () =>
    (!draft.settlements[key].length || confirm(_("Remove {name} and their settlements?", { name }))) &&
    change((next) => rename(next, new Map([[key, null]])));
  const layOut = () => {
    choosing = choosing === key ? null : key;
    render();
  };
  const swatch = (colour) =>
    chip(
      state.pageData.names[colour],
      colour === draft.colours[key],
      () => recolour(key, colour),
      `${colour}-${number}`,
    );
  const label = _("Colour of {name}", { name });
  return h(
    "div",
    { class: "player" },
    button(drawing(houseOf(number)), layOut, { class: "icon", "aria-label": label, "aria-expanded": choosing === key }),
    h("input", {
      type: "text",
      value: name,
      maxlength: 100,
      autocapitalize: "words",
      "aria-label": _("Name of player {number}", { number: number + 1 }),
      onchange: ({ target }) => typeName(key, target.value),
    }),
    iconButton("up", _("Move {name} earlier", { name }), earlier, isLog() || number === 0),
    iconButton(
      "close",
      _("Remove {name}", { name }),
      remove,
      isLog() || players.length <= state.pageData.fewestPlayers,
    ),
    choosing === key &&
      h("div", { class: "chips", role: "group", "aria-label": label }, state.pageData.colours.map(swatch)),
  );
}

function addPlayer() {
  const { colours, names } = state.pageData;
  change((draft) => {
    const colour = colours.find((one) => !Object.values(draft.colours).includes(one) && isFree(names[one], draft));
    if (!colour) return;
    draft.players.push(names[colour]);
    draft.colours[names[colour]] = colour;
    draft.settlements[names[colour]] = [];
  });
}

export function playerList() {
  const { players } = state.game.draft;
  return group(
    _("Players, in turn order"),
    players.map(playerRow),
    !isLog() && players.length < state.pageData.mostPlayers && button(_("Add a player"), addPlayer),
  );
}
