// Settle a dispute. Nothing here changes the game: the engine moves a question on with each tap, and answers it.

import { gainsSwitch } from "../components/analysis.js";
import {
  actionChips,
  chip,
  folded,
  group,
  hint,
  playerChips,
  terrainChips,
  verdictBox,
} from "../components/widgets.js";
import { _, extras, isLog, render, state } from "../game/state.js";
import { noteSaveError } from "../game/sync.js";
import { asCallError, askAboutGame, showError } from "../hosts/engine.js";
import { h } from "../lib/dom.js";

/** All that has been asked about one table. `waiting` are the changes that have no answer yet. */
const newDispute = (about) => ({
  about,
  /** @type {DisputeAnswer | null} */
  answer: null,
  /** @type {DisputeAnswer[]} */
  past: [],
  /** @type {DisputeAnswer[]} */
  future: [],
  /** @type {object[]} */
  waiting: [{}],
  busy: false,
  gains: state.gains,
});

let dispute = newDispute("");

function put(change) {
  dispute.waiting.push(change);
  render();
}

async function sendNextChange() {
  const [mine, { game }] = [dispute, state];
  if (mine.busy || !mine.waiting.length || ["offline", "restarted"].includes(game.saveError?.kind ?? "")) return;
  mine.busy = true;
  try {
    const answer = await askAboutGame("dispute", {
      question: mine.answer?.question,
      change: mine.waiting[0],
      extras: extras(),
    });
    if (mine.answer) mine.past.push(mine.answer);
    Object.assign(mine, { answer, future: [] });
    mine.waiting.shift();
  } catch (error) {
    // Without a connection, the question is put again when that returns.
    if ([0, 403].includes(asCallError(error).status)) noteSaveError(game, error);
    else mine.waiting = [];
    showError(error);
  }
  mine.busy = false;
  render();
}

function travel(from, to) {
  if (!from.length || dispute.waiting.length) return;
  to.push(dispute.answer);
  dispute.answer = from.pop();
  render();
}

export const disputeHistory = {
  canUndo: () => dispute.past.length > 0,
  canRedo: () => dispute.future.length > 0,
  undo: () => travel(dispute.past, dispute.future),
  redo: () => travel(dispute.future, dispute.past),
};

function tileChip({ key, tile, held }) {
  const label = key === tile ? state.pageData.names[tile] : `${state.pageData.names[tile]} ${key}`;
  return chip(label, held, () => put({ kind: "tile", key }), tile, { disabled: isLog() });
}

/** @param {DisputeAnswer} answer */
const controls = ({ question, choices, tiles, gifts, placed }) => [
  group(
    _("Player"),
    playerChips(question.player, (player) => put({ kind: "player", player })),
  ),
  group(
    _("Card"),
    terrainChips(question.terrain, (terrain) => put({ kind: "card", terrain })),
  ),
  !isLog() &&
    group(
      _("Already placed this turn"),
      chip(_("Several pieces"), question.several, () => put({ kind: "several" })),
      h("span", { id: "placed" }, placed.join(", ")),
    ),
  actionChips(choices, (selected) => put({ kind: "action", selected })),
  group(_("Tiles held"), tiles.length ? tiles.map(tileChip) : hint(_("This player touches no location."))),
  gifts.length > 0 && folded(_("Nomad tiles held"), gifts.map(tileChip)),
];

/** @returns {ScreenContent} */
export function disputeScreen() {
  const { name, draft, place } = state.game;
  const about = JSON.stringify([name, draft, place.step, state.pageData.language]);
  if (about !== dispute.about) dispute = newDispute(about);
  if (dispute.gains !== state.gains && !dispute.waiting.length) dispute.waiting.push({});
  dispute.gains = state.gains;
  sendNextChange();
  const { answer, waiting } = dispute;
  const current = waiting.length ? null : answer;
  return {
    board: {
      lit: current?.lit,
      gains: current?.gains,
      marked: current?.marked,
      tap: (hex) => put({ kind: "tap", hex }),
    },
    scrollKey: answer?.verdict && answer.marked,
    panel: [
      current?.verdict && verdictBox(current.verdict),
      h("p", { class: "prompt" }, current?.prompt ?? _("Asking the referee…")),
      answer && controls(answer),
      gainsSwitch(),
      hint(_("A dispute changes nothing in the game.")),
    ],
  };
}
