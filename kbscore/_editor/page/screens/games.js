// The list of games with each evening's standings, and the ways of adding one.

import { isPlainDate } from "../components/counting.js";
import { downloadDraft } from "../components/sharing.js";
import { button, fileButton, hint, iconButton } from "../components/widgets.js";
import { openFile } from "../game/importing.js";
import { listedEvenings, listGames } from "../game/list.js";
import { newGame } from "../game/new-game.js";
import { _, hasBoard, hasTypedTotals, render, state, storageKey, withoutExtension } from "../game/state.js";
import { newName } from "../game/sync.js";
import { dropWork, isOnlyInThisPage, resumeWork, unsavedNames, unsavedWork } from "../game/unsaved.js";
import { deleteGame } from "../hosts/device.js";
import { ask, onDevice, showError } from "../hosts/engine.js";
import { offlineNotice } from "../hosts/offline-copy.js";
import { h } from "../lib/dom.js";
import { go } from "../lib/route.js";
import { removeStored } from "../lib/storage.js";

/** Where the page opens: on the game that was named, on a new one if there is none, or else on the list. */
export async function firstRoute() {
  const { first } = state.pageData.storage;
  const listed = await ask("games");
  const names = listed.evenings.flatMap(({ games }) => games.map(({ name }) => name));
  const others = [...names, ...(first ? [] : unsavedNames())].filter((name) => name !== first);
  return others.length ? {} : { game: first ?? (await newName()) };
}

export const nextGameButton = () => button(_("Next game"), () => newGame().catch(showError));

/** Discard a game's unsaved work and, with `deleteFile`, the game itself. */
async function discard(name, question, { deleteFile }) {
  if (!confirm(question)) return;
  if (name === state.game?.name) Reflect.deleteProperty(state, "game");
  resumeWork(name);
  dropWork(name);
  removeStored(storageKey("displaced", name));
  if (deleteFile) deleteGame(name);
  await listGames();
  render();
}

const row = (name, lines, remove, extra = null) =>
  h(
    "li",
    {},
    h("button", { class: "game", onclick: () => go({ game: name }) }, lines),
    extra,
    remove &&
      iconButton("close", _("Remove {name}", { name: withoutExtension(name) }), () => remove().catch(showError)),
  );

function unsavedRow(name) {
  const question = _("Drop the work on {name} that is not saved?", { name: withoutExtension(name) });
  const draft = unsavedWork(name)?.draft;
  const lines = [
    h("strong", {}, withoutExtension(name)),
    isOnlyInThisPage(name) &&
      h("span", { class: "wrong" }, _("Your work is only on this page: download it before you leave.")),
  ];
  const download =
    draft &&
    (hasBoard(draft) || hasTypedTotals(draft)) &&
    iconButton("download", _("Download {name}", { name: withoutExtension(name) }), () => downloadDraft(name, draft));
  return row(name, lines, () => discard(name, question, { deleteFile: false }), download);
}

function gameRow({ name, title, players, outcome, doubts, counted }) {
  const question = _("Delete {name} from this device? This cannot be undone.", {
    name: title ?? withoutExtension(name),
  });
  const lines = [
    h("strong", {}, title ?? withoutExtension(name)),
    h("span", { class: !counted && "hint" }, outcome),
    doubts && h("span", { class: doubts.decisive ? "wrong" : "hint" }, doubts.text),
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
  if (!isPlainDate(date) || Number.isNaN(day.getTime())) return date;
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
  offlineNotice(),
  unsavedNames().length > 0 &&
    h(
      "section",
      { class: "evening notice" },
      h("h2", {}, _("Not saved yet")),
      h("ul", {}, unsavedNames().map(unsavedRow)),
    ),
  listedEvenings().map(eveningSection),
  onDevice && hint(_("Games are kept on this device only. To keep one elsewhere, export it under Score.")),
];
