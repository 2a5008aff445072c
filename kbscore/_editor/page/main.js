// Starting the page, and drawing its frame around the screen that the address names.

import { drawBoard } from "./board/board.js";
import { zoomButtons, zoomTo } from "./board/zoom.js";
import { header } from "./components/header.js";
import { icon } from "./components/icons.js";
import { errorTexts } from "./components/notices.js";
import { clearFigure } from "./components/sheet.js";
import { stepper } from "./components/stepper.js";
import { iconButton } from "./components/widgets.js";
import { gameHistory } from "./game/history.js";
import { receiveLink } from "./game/importing.js";
import { listGames } from "./game/list.js";
import { openGame } from "./game/open.js";
import { _, hasBoard, isLog, onRender, state, withoutExtension } from "./game/state.js";
import { isStale, refresh, startPolling } from "./game/sync.js";
import { onDevice, setLanguage, showError } from "./hosts/engine.js";
import { installForOffline } from "./hosts/offline-copy.js";
import { byId, h, patch, setArtwork, toast } from "./lib/dom.js";
import { focusedField, keepingFieldInPlace } from "./lib/fields.js";
import { currentRoute, drawDialog, go, onRoute } from "./lib/route.js";
import { drawUnderlay } from "./photo/underlay.js";
import { disputeHistory, disputeScreen } from "./screens/dispute.js";
import { firstRoute, gamesScreen } from "./screens/games.js";
import { chooseBrushByKey, paintScreen } from "./screens/paint.js";
import { recordScreen } from "./screens/record.js";
import { scoreScreen } from "./screens/score.js";
import { setupScreen } from "./screens/setup.js";
import { tableNowHistory } from "./table-now/screen.js";

/** @type {Record<string, () => ScreenContent>} */
const SCREENS = {
  setup: setupScreen,
  paint: paintScreen,
  score: scoreScreen,
  dispute: disputeScreen,
  record: recordScreen,
};

let lastScrollKey;

/** On Dispute, Undo takes back a step of the question instead of a change to the game. */
const currentHistory = () => tableNowHistory() ?? (state.tab === "dispute" ? disputeHistory : gameHistory);

/** Record can get the board from a photo of the first round. */
const isAvailable = (tab) => hasBoard() || tab === "setup" || tab === "record";

/** A finished game opens where no stray tap can change it. */
function firstTab() {
  if (state.game.view.final) return "score";
  return isLog() ? "record" : "paint";
}

async function showRoute({ game, tab, link }) {
  try {
    if (link) {
      const isAsking = await receiveLink(link);
      if (!isAsking) return; // Otherwise the list of games is shown under the question.
    }
    if (!game) await listGames();
    else if (game !== state.game?.name) {
      await openGame(game);
      zoomTo(null);
    }
  } catch (error) {
    showError(error);
    if (game || link) return go({}, { replace: true });
  }
  if (currentRoute().game !== game) return; // The user has moved on in the meantime.
  if (!game) state.tab = "games";
  else if (!isAvailable(tab)) state.tab = "setup";
  else state.tab = Object.hasOwn(SCREENS, tab) ? tab : firstTab();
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
    const attributes = { "aria-current": tab === state.tab, disabled: !isAvailable(tab), onclick };
    return h("button", attributes, icon(tab), h("span", {}, label));
  });
}

/** @returns {ScreenContent} */
function currentScreen() {
  const { notRefereed } = state.game.view;
  if (notRefereed && ["dispute", "record"].includes(state.tab)) {
    return { board: {}, panel: [h("div", { class: "notice", role: "status" }, h("p", {}, notRefereed))] };
  }
  return SCREENS[state.tab]();
}

function drawGame() {
  const { stage, board, tool, panel, scrollKey } = currentScreen();
  const { undo, redo, canUndo, canRedo } = currentHistory();
  document.body.className = `${stage ? "arranging" : ""} ${isStale() ? "stale" : ""}`;
  drawBoard(board);
  drawUnderlay(state.tab === "paint" || state.tab === "score");
  const buttons = [iconButton("undo", _("Undo"), undo, !canUndo()), iconButton("redo", _("Redo"), redo, !canRedo())];
  const toolbar = h("div", { class: "toolbar" }, !stage && zoomButtons(), h("span", { class: "gap" }), tool, buttons);
  patch(byId("tools"), stage, toolbar);
  patch(byId("panel"), h("div", { id: `${state.tab}-screen` }, panel));
  patch(byId("foot"), state.tab !== "setup" && stepper());
  patch(byId("tabs"), tabs());
  if (JSON.stringify(scrollKey) !== lastScrollKey) showWhatIsNew();
  lastScrollKey = JSON.stringify(scrollKey);
}

/** Scroll to the top of the panel, unless the user is typing. Any errors that are up there come to them instead. */
function showWhatIsNew() {
  if (focusedField()) toast(errorTexts().join(" "));
  else byId("panel").scrollTo(0, 0);
}

function draw() {
  const listing = state.tab === "games";
  document.title = listing ? "kbscore" : `${withoutExtension(state.game.name)} · kbscore`;
  patch(byId("header"), header());
  drawDialog();
  if (!listing) return keepingFieldInPlace(drawGame);
  document.body.className = "listing";
  patch(byId("panel"), h("div", { id: "games-screen" }, gamesScreen()));
}

function onKey(event) {
  if (state.tab === "games" || focusedField() || event.target.matches("dialog *")) return;
  const key = event.key.toLowerCase();
  if (event.ctrlKey || event.metaKey) {
    if (key !== "z" && key !== "y") return;
    event.preventDefault();
    if (key === "y" || event.shiftKey) currentHistory().redo();
    else currentHistory().undo();
  } else if (state.tab === "paint") chooseBrushByKey(key);
}

async function start() {
  await setLanguage(document.documentElement.lang);
  setArtwork(byId("drawings"), state.pageData.definitions);
  for (const drawing of byId("drawings").children) drawing.classList.add("shrinkable");
  onRoute(showRoute);
  const route = currentRoute();
  await go(route.game || route.link ? route : await firstRoute(), { replace: true });
  onRender(draw);
  draw();
  new ResizeObserver(([{ contentRect }]) => {
    byId("panel").style.setProperty("--panel-height", `${contentRect.height}px`);
  }).observe(byId("panel"));
  addEventListener("keydown", onKey);
  startPolling();
  if (onDevice) installForOffline();
}

start().catch((error) => {
  dispatchEvent(new Event("kbscore-failed"));
  console.error(error);
});
