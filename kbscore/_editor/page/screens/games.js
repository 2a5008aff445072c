// The list of games with each evening's standings, and the ways of adding one.

import { button, fileButton, hint, iconButton } from "../components/widgets.js";
import { rememberPlayers } from "../game/open.js";
import { _, eveningDate, render, state, storageKey, withoutExtension } from "../game/state.js";
import { sync } from "../game/sync.js";
import { deleteGame } from "../hosts/device.js";
import { ask, onDevice, showError } from "../hosts/engine.js";
import { h, toast } from "../lib/dom.js";
import { currentRoute, go } from "../lib/route.js";
import { removeStored, storedKeysUnder } from "../lib/storage.js";

/** @type {Evening[]} */
let evenings = [];

/** The games that have changes on this device which are not in their file yet. */
const unsavedNames = () => storedKeysUnder(storageKey("kept")).sort();

export async function listGames() {
  await sync();
  ({ evenings } = await ask("games"));
}

const newName = async () => (await ask("new", { wanted: eveningDate(), taken: unsavedNames() })).name;

/** Where the page opens: on the game that was named, on a new one if there is none, or else on the list. */
export async function firstRoute() {
  const { first } = state.pageData.storage;
  const listed = await ask("games");
  const names = listed.evenings.flatMap(({ games }) => games.map(({ name }) => name));
  const others = [...names, ...(first ? [] : unsavedNames())].filter((name) => name !== first);
  return others.length ? {} : { game: first ?? (await newName()) };
}

export async function newGame() {
  const latest = state.tab === "games" && evenings[0]?.games.find(({ players }) => players);
  const draft = latest ? (await ask("load", { name: latest.name })).draft : state.game?.draft;
  if (draft) rememberPlayers(draft);
  await go({ game: await newName() });
}

async function openFile(file) {
  if (file.size > state.pageData.limits.file) return toast(_("The file is over 1 MB."));
  const bytes = new Uint8Array(await file.arrayBuffer());
  const { name, note } = await ask("import", { wanted: file.name, taken: unsavedNames() }, bytes);
  await go({ game: name });
  toast(note);
}

export async function receiveLink(link) {
  const { name } = await ask("import", { link, wanted: _("shared"), taken: unsavedNames() });
  if (currentRoute().link === link) await go({ game: name, tab: "score" }, { replace: true });
  else if (state.tab === "games") await listGames().then(render);
}

/** Discard a game's unsaved work and, with `deleteFile`, the game itself. */
async function discard(name, question, { deleteFile }) {
  if (!confirm(question)) return;
  if (name === state.game?.name) Reflect.deleteProperty(state, "game");
  for (const kind of ["kept", "displaced"]) removeStored(storageKey(kind, name));
  if (deleteFile) deleteGame(name);
  await listGames();
  render();
}

const row = (name, lines, remove) =>
  h(
    "li",
    {},
    h("button", { class: "game", onclick: () => go({ game: name }) }, lines),
    remove &&
      iconButton("close", _("Remove {name}", { name: withoutExtension(name) }), () => remove().catch(showError)),
  );

function unsavedRow(name) {
  const question = _("Drop the work on {name} that is not saved?", { name: withoutExtension(name) });
  return row(name, h("strong", {}, withoutExtension(name)), () => discard(name, question, { deleteFile: false }));
}

function gameRow({ name, title, players, outcome, doubts, counted }) {
  const question = _("Delete {name} from this device? This cannot be undone.", {
    name: title ?? withoutExtension(name),
  });
  const lines = [
    h("strong", {}, title ?? withoutExtension(name)),
    h("span", { class: !counted && "hint" }, outcome),
    doubts && h("span", { class: "wrong" }, doubts),
    h("span", { class: "hint" }, players),
  ];
  return row(name, lines, onDevice && (() => discard(name, question, { deleteFile: true })));
}

function standingsTable(standings) {
  const headings = [_("Player"), _("Games"), _("Wins"), _("Gold")].map((text) => h("th", { scope: "col" }, text));
  const line = ([name, ...figures]) =>
    h(
      "tr",
      {},
      h("th", { scope: "row" }, name),
      figures.map((figure) => h("td", {}, figure)),
    );
  return h("table", { class: "standings" }, h("thead", {}, h("tr", {}, headings)), h("tbody", {}, standings.map(line)));
}

function dateInWords(date) {
  const day = new Date(`${date}T12:00`);
  if (!/^\d{4}-\d\d-\d\d$/.test(date) || Number.isNaN(day.getTime())) return date;
  return day.toLocaleDateString(document.documentElement.lang, { dateStyle: "full" });
}

/** @param {Evening} evening */
const eveningSection = ({ date, games, standings }) =>
  h(
    "section",
    { class: "evening" },
    h("h2", {}, dateInWords(date) || (state.pageData.storage.first ? _("Games") : _("Games without a date"))),
    standings.length > 0 && standingsTable(standings),
    h("ul", {}, games.map(gameRow)),
  );

export const gamesScreen = () => [
  h(
    "div",
    { class: "chips wide" },
    button(_("New game"), () => newGame().catch(showError), { class: "primary" }),
    fileButton(_("Open a file"), (file) => openFile(file).catch(showError)),
  ),
  unsavedNames().length > 0 &&
    h(
      "section",
      { class: "evening notice" },
      h("h2", {}, _("Kept on this device, and not saved yet")),
      h("ul", {}, unsavedNames().map(unsavedRow)),
    ),
  evenings.map(eveningSection),
  onDevice && hint(_("Games are kept on this device only. To keep one elsewhere, export it under Score.")),
];
