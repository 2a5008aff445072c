// Starting the page, and drawing its frame round the screen that the address names.

import { drawBoard } from "./board/board.js";
import { zoomButtons, zoomTo } from "./board/zoom.js";
import { header } from "./components/header.js";
import { icon, iconButton, stepper } from "./components/widgets.js";
import { gameHistory } from "./game/history.js";
import { openGame } from "./game/open.js";
import { _, hasBoard, isLog, onRender, state, withoutExtension } from "./game/state.js";
import { isStale, refresh, startPolling } from "./game/sync.js";
import { install } from "./hosts/device.js";
import { onDevice, setLanguage, showError } from "./hosts/engine.js";
import { byId, h, patch, setArtwork } from "./lib/dom.js";
import { currentRoute, drawDialog, go, onRoute } from "./lib/route.js";
import { showPhoto } from "./photo/photo.js";
import { disputeHistory, disputeScreen } from "./screens/dispute.js";
import { firstRoute, gamesScreen, listGames, receiveLink } from "./screens/games.js";
import { chooseBrush, paintScreen } from "./screens/paint.js";
import { recordScreen } from "./screens/record.js";
import { clearFigure, scoreScreen } from "./screens/score.js";
import { setupScreen } from "./screens/setup.js";

/** @type {Record<string, () => ScreenContent>} */
const TABS = {
  setup: setupScreen,
  paint: paintScreen,
  score: scoreScreen,
  dispute: disputeScreen,
  record: recordScreen,
};

let lastScrollKey;

/** On Dispute, Undo is about the question. */
const undoable = () => (state.tab === "dispute" ? disputeHistory : gameHistory);

/** A finished game opens where no stray tap can change it. */
const firstTab = () => (state.game.view.final ? "score" : isLog() ? "record" : "paint");

async function show({ game, tab, link }) {
  try {
    if (link) return await receiveLink(link);
    if (!game) await listGames();
    else if (game !== state.game?.name) {
      await openGame(game);
      zoomTo(null);
    }
  } catch (error) {
    showError(error);
    if (game || link) return go({}, { replace: true });
  }
  if (currentRoute().game !== game) return; // The user has gone on meanwhile.
  if (!game) state.tab = "games";
  else if (!hasBoard()) state.tab = "setup";
  else state.tab = Object.hasOwn(TABS, tab) ? tab : firstTab();
  clearFigure();
  refresh();
  for (const part of ["main", "panel"]) byId(part).scrollTo(0, 0);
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
    const onclick = () => go({ game: state.game.name, tab });
    const attributes = { "aria-current": tab === state.tab, disabled: tab !== "setup" && !hasBoard(), onclick };
    return h("button", attributes, icon(tab), h("span", {}, label));
  });
}

function drawGame() {
  const { stage, board, tool, panel, scrollKey } = TABS[state.tab]();
  const { undo, redo, canUndo, canRedo } = undoable();
  document.body.className = `${stage ? "arranging" : ""} ${isStale() ? "stale" : ""}`;
  drawBoard(board);
  showPhoto(state.tab === "paint" || state.tab === "score");
  const buttons = [iconButton("undo", _("Undo"), undo, !canUndo()), iconButton("redo", _("Redo"), redo, !canRedo())];
  const toolbar = h("div", { class: "toolbar" }, !stage && zoomButtons(), h("span", { class: "gap" }), tool, buttons);
  patch(byId("tools"), stage, toolbar);
  patch(byId("panel"), h("div", { id: `${state.tab}-screen` }, panel));
  patch(byId("foot"), state.tab !== "setup" && stepper());
  patch(byId("tabs"), tabs());
  if (JSON.stringify(scrollKey) !== lastScrollKey) byId("panel").scrollTo(0, 0);
  lastScrollKey = JSON.stringify(scrollKey);
}

function draw() {
  const listing = state.tab === "games";
  document.title = listing ? "kbscore" : `${withoutExtension(state.game.name)} · kbscore`;
  patch(byId("header"), header());
  drawDialog();
  if (!listing) return drawGame();
  document.body.className = "listing";
  patch(byId("panel"), h("div", { id: "games-screen" }, gamesScreen()));
}

function onKey(event) {
  if (state.tab === "games" || event.target.matches("input[type=text], input[type=number], dialog *")) return;
  const key = event.key.toLowerCase();
  if (event.ctrlKey || event.metaKey) {
    if (key !== "z" && key !== "y") return;
    event.preventDefault();
    undoable()[key === "y" || event.shiftKey ? "redo" : "undo"]();
  } else if (state.tab === "paint") chooseBrush(key);
}

async function start() {
  await setLanguage(document.documentElement.lang);
  setArtwork(byId("drawings"), state.pageData.definitions);
  onRoute(show);
  const route = currentRoute();
  await go(route.game || route.link ? route : await firstRoute(), { replace: true });
  onRender(draw);
  draw();
  addEventListener("keydown", onKey);
  startPolling();
  if (onDevice) install();
}

start().catch((error) => {
  dispatchEvent(new Event("kbscore-failed"));
  console.error(error);
});
