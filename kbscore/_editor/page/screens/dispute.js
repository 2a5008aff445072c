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
import { noteTrouble } from "../game/sync.js";
import { askAboutGame, explain, refusal } from "../hosts/engine.js";
import { h } from "../lib/dom.js";

/** All that has been asked about one table. `waiting` are the changes that have no answer yet. */
const newHearing = (about) => ({
  about,
  /** @type {Answer | null} */
  answer: null,
  /** @type {Answer[]} */
  past: [],
  /** @type {Answer[]} */
  future: [],
  /** @type {object[]} */
  waiting: [{}],
  busy: false,
  gains: state.gains,
});

let hearing = newHearing("");

function put(change) {
  hearing.waiting.push(change);
  render();
}

async function consult() {
  const [mine, { game }] = [hearing, state];
  if (mine.busy || !mine.waiting.length || ["offline", "restarted"].includes(game.trouble?.kind ?? "")) return;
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
    if ([0, 403].includes(refusal(error).status)) noteTrouble(game, error);
    else mine.waiting = [];
    explain(error);
  }
  mine.busy = false;
  render();
}

function travel(from, to) {
  if (!from.length || hearing.waiting.length) return;
  to.push(hearing.answer);
  hearing.answer = from.pop();
  render();
}

export const disputeHistory = {
  canUndo: () => hearing.past.length > 0,
  canRedo: () => hearing.future.length > 0,
  undo: () => travel(hearing.past, hearing.future),
  redo: () => travel(hearing.future, hearing.past),
};

function tileChip({ key, tile, held }) {
  const label = key === tile ? state.kit.names[tile] : `${state.kit.names[tile]} ${key}`;
  return chip(label, held, () => put({ kind: "tile", key }), tile, { disabled: isLog() });
}

/** @param {Answer} answer */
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
  actionChips(choices, (aim) => put({ kind: "action", aim })),
  group(_("Tiles held"), tiles.length ? tiles.map(tileChip) : hint(_("This player touches no location."))),
  gifts.length > 0 && folded(_("Nomad tiles held"), gifts.map(tileChip)),
];

/** @returns {Tab} */
export function disputeScreen() {
  const { name, draft, place } = state.game;
  const about = JSON.stringify([name, draft, place.step, state.kit.language]);
  if (about !== hearing.about) hearing = newHearing(about);
  if (hearing.gains !== state.gains && !hearing.waiting.length) hearing.waiting.push({});
  hearing.gains = state.gains;
  consult();
  const { answer, waiting } = hearing;
  const current = waiting.length ? null : answer;
  return {
    board: {
      lit: current?.lit,
      gains: current?.gains,
      marked: current?.marked,
      tap: (hex) => put({ kind: "tap", hex }),
    },
    news: answer?.verdict && answer.marked,
    panel: [
      current?.verdict && verdictBox(current.verdict),
      h("p", { class: "prompt" }, current?.prompt ?? _("Asking the referee…")),
      answer && controls(answer),
      gainsSwitch(),
      hint(_("A dispute changes nothing in the game.")),
    ],
  };
}
