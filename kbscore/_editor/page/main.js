// The frame of the page: header, banner, tabs and keys.

import { drawBoard, zoomButtons } from "./board.js";
import { disputeScreen } from "./dispute.js";
import { byId, download, h, patch, setArtwork } from "./dom.js";
import { canRedo, canUndo, explainRefusal, open, redo, refresh, reload, undo } from "./history.js";
import { chooseBrush, paintScreen } from "./paint.js";
import { showPhoto } from "./photo.js";
import { recordScreen } from "./record.js";
import { clearFigure, scoreScreen } from "./score.js";
import { setupScreen } from "./setup.js";
import { _, ask, hasBoard, isLog, onRender, state } from "./state.js";
import { icon, iconButton } from "./widgets.js";

const SCREENS = {
  setup: setupScreen,
  paint: paintScreen,
  score: scoreScreen,
  dispute: disputeScreen,
  record: recordScreen,
};

async function speak(language) {
  state.kit = await ask("kit", {}, language);
  document.documentElement.lang = state.kit.language;
  document.title = `${state.kit.file} · kbscore`;
  setArtwork(byId("terrains"), state.kit.definitions);
}

function header() {
  const { languages, language, file } = state.kit;
  const other = languages[(languages.indexOf(language) + 1) % languages.length];
  const name = new Intl.DisplayNames([other], { type: "language" }).of(other);
  const switchLanguage = async () => {
    await speak(other);
    history.replaceState(null, "", `#${other}`);
    refresh();
  };
  let status = _("Saved");
  if (state.trouble) status = _("Not saved");
  else if (state.unsaved) status = _("Saving…");
  else if (!hasBoard()) status = _("Pick the sections");
  return [
    h("h1", {}, file),
    h("span", { id: "status", class: state.trouble && "wrong" }, status),
    h("button", { lang: other, onclick: () => switchLanguage().catch(explainRefusal) }, name),
  ];
}

/** The draft as a JSON game file. It is made here because it is needed when the server is gone. */
function downloadCopy() {
  const { players, turns, ...shared } = state.draft;
  const byName = (key) => Object.fromEntries(players.filter((p) => p[key] !== null).map((p) => [p.name, p[key]]));
  const game = {
    format: 1,
    ...Object.fromEntries(Object.entries(shared).filter(([, value]) => value !== null)),
    players: players.map(({ name }) => name),
    ...Object.fromEntries(["settlements", "tiles", "supply", "result"].map((key) => [key, byName(key)])),
    turns: turns.map((turn) => ({ ...turn, player: players[turn.player].name })),
  };
  download(new Blob([JSON.stringify(game, null, 2)]), state.kit.file.replace(/(\.\w+)?$/, "-copy.json"));
}

function banner() {
  if (!state.trouble) return null;
  const { kind, messages } = state.trouble;
  const sentences = {
    offline: _("The connection to kbscore is lost. Your work stays on this page, and is saved when it returns."),
    conflict: _("The file was changed on disk or in another tab. This page will not overwrite it."),
    unwritable: _("The file could not be saved. Your work stays on this page."),
  };
  const load = () => (!state.unsaved || confirm(_("Drop the changes on this page that are not saved?"))) && reload();
  return [
    h("p", {}, [sentences[kind], ...messages].join(" ")),
    kind === "conflict" && h("button", { onclick: load }, _("Load the file")),
    hasBoard() && h("button", { onclick: downloadCopy }, _("Download my version")),
  ];
}

function tabs() {
  const labels = {
    setup: _("Set up"),
    paint: _("Paint"),
    score: _("Score"),
    dispute: _("Dispute"),
    record: _("Record"),
  };
  return Object.entries(labels).map(([tab, label]) => {
    const onclick = () => {
      state.tab = tab;
      clearFigure();
      refresh();
      byId("panel").scrollTo(0, 0);
    };
    const attributes = { "aria-current": tab === state.tab, disabled: tab !== "setup" && !hasBoard(), onclick };
    return h("button", attributes, icon(tab), label);
  });
}

function draw() {
  patch(byId("header"), header());
  patch(byId("banner"), banner());
  patch(byId("tabs"), tabs());
  if (!state.view) return;
  setArtwork(byId("houses"), state.view.pieces);
  const { stage, board, tool, panel } = SCREENS[state.tab]();
  document.body.className = stage ? "arranging" : "";
  drawBoard(board);
  showPhoto(state.tab === "paint");
  patch(
    byId("tools"),
    stage,
    h(
      "div",
      { class: "toolbar" },
      !stage && zoomButtons(),
      h("span", { class: "gap" }),
      tool,
      iconButton("undo", _("Undo"), undo, !canUndo()),
      iconButton("redo", _("Redo"), redo, !canRedo()),
    ),
  );
  patch(byId("panel"), h("div", { id: `${state.tab}-screen` }, panel));
}

function onKey(event) {
  if (event.target.matches("input[type=text], input[type=number]")) return;
  const key = event.key.toLowerCase();
  if (event.ctrlKey || event.metaKey) {
    if (key !== "z" && key !== "y") return;
    event.preventDefault();
    (key === "y" || event.shiftKey ? redo : undo)();
  } else if (state.tab === "paint") chooseBrush(key);
}

await speak(location.hash.slice(1));
await open();
if (hasBoard()) state.tab = isLog() ? "record" : "paint";
addEventListener("keydown", onKey);
onRender(draw);
refresh();
