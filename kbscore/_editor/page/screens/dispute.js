// The Dispute screen. With each tap, the engine changes the question and answers it.

import { gainsSwitch } from "../components/analysis.js";
import { verdictBox } from "../components/verdict.js";
import { actionChips, chip, folded, group, hint, playerChips, terrainChips } from "../components/widgets.js";
import { _, extras, isLog, render, state } from "../game/state.js";
import { noteSaveError } from "../game/sync.js";
import { asCallError, askAboutGame, showError } from "../hosts/engine.js";
import { h } from "../lib/dom.js";
import { isSecondTap } from "../lib/double-tap.js";
import { tableNowTool } from "../table-now/photo.js";
import { tableNowButtons, tableNowScreen } from "../table-now/screen.js";

/** The state of a dispute about one table. `waiting` holds the changes that the engine has not answered yet. */
const newDispute = (table) => ({
  table,
  /** @type {DisputeAnswer | null} */
  answer: null,
  /** @type {DisputeAnswer[]} */
  past: [],
  /** @type {DisputeAnswer[]} */
  future: [],
  /** @type {object[]} */
  waiting: [{}], // An empty change asks for the current answer.
  busy: false,
  gains: state.gains,
});

let dispute = newDispute("");

function changeQuestion(change) {
  dispute.waiting.push(change);
  render();
}

async function sendNextChange() {
  const { game } = state;
  const current = dispute; // Another dispute may have begun by the time the answer arrives.
  const isDisconnected = ["offline", "restarted"].includes(game.saveError?.kind ?? "");
  if (current.busy || !current.waiting.length || isDisconnected) return;
  current.busy = true;
  try {
    const answer = await askAboutGame("dispute", {
      question: current.answer?.question,
      change: current.waiting[0],
      extras: extras(),
    });
    if (current.answer) current.past.push(current.answer);
    Object.assign(current, { answer, future: [] });
    current.waiting.shift();
  } catch (error) {
    // If the connection is lost, the change is sent again when it returns.
    if (asCallError(error).isDisconnected) noteSaveError(game, error);
    else current.waiting = [];
    showError(error);
  }
  current.busy = false;
  render();
}

function moveThroughHistory(from, to) {
  if (!from.length || dispute.waiting.length) return;
  to.push(dispute.answer);
  dispute.answer = from.pop();
  render();
}

export const disputeHistory = {
  canUndo: () => dispute.past.length > 0,
  canRedo: () => dispute.future.length > 0,
  undo: () => moveThroughHistory(dispute.past, dispute.future),
  redo: () => moveThroughHistory(dispute.future, dispute.past),
};

function tileChip({ key, tile, held }) {
  const label = key === tile ? state.pageData.names[tile] : `${state.pageData.names[tile]} ${key}`;
  return chip(label, held, () => changeQuestion({ kind: "tile", key }), tile, { disabled: isLog() });
}

function movedSwitch(moved) {
  const choice = (label, value) => chip(label, moved === value, () => changeQuestion({ kind: "moved", moved: value }));
  return h("div", { class: "chips" }, choice(_("Already moved"), true), choice(_("About to move"), false));
}

/** @param {DisputeAnswer} answer */
const controls = ({ question, choices, tiles, nomadTiles, placed }) => [
  group(
    _("Player"),
    playerChips(question.player, (player) => changeQuestion({ kind: "player", player })),
  ),
  group(
    _("Card"),
    terrainChips(question.terrain, (terrain) => changeQuestion({ kind: "card", terrain })),
  ),
  !isLog() &&
    group(
      _("Already placed this turn"),
      chip(_("Several pieces"), question.several, () => changeQuestion({ kind: "several" })),
      h("span", { id: "placed" }, placed.join(", ")),
    ),
  actionChips(choices, (selected) => changeQuestion({ kind: "action", selected })),
  group(_("Tiles held"), tiles.length ? tiles.map(tileChip) : hint(_("This player touches no location."))),
  nomadTiles.length > 0 && folded(_("Nomad tiles held"), nomadTiles.map(tileChip)),
];

/** @returns {ScreenContent} */
export const disputeScreen = () => tableNowScreen() ?? questionScreen();

/** @returns {ScreenContent} */
function questionScreen() {
  const { name, draft, logPoint } = state.game;
  const table = JSON.stringify([name, draft, logPoint.step, logPoint.action, state.pageData.language]);
  if (table !== dispute.table) dispute = newDispute(table);
  if (dispute.gains !== state.gains && !dispute.waiting.length) dispute.waiting.push({});
  dispute.gains = state.gains;
  sendNextChange();
  const { answer, waiting } = dispute;
  const current = waiting.length ? null : answer;
  const isUnasked = !answer?.marked.length && !answer?.asksIfMoved;
  return {
    board: {
      lit: current?.lit,
      gains: current?.gains,
      marked: current?.marked,
      arrows: current?.arrows,
      tap: (hex) => isSecondTap(hex) || changeQuestion({ kind: "tap", hex }),
    },
    tool: tableNowTool(),
    scrollKey: [answer?.asksIfMoved, answer?.marked, answer?.verdict?.subject],
    panel: [
      current?.verdict && verdictBox(current.verdict),
      h("p", { class: "prompt" }, current?.prompt ?? _("Asking the referee…")),
      isUnasked && tableNowButtons(),
      answer?.asksIfMoved && movedSwitch(answer.question.moved),
      answer && controls(answer),
      !isUnasked && tableNowButtons(),
      gainsSwitch(),
      hint(_("A dispute changes nothing in the game, unless you add the turns that were found.")),
    ],
  };
}
