// The Record screen: record a game turn by turn, and correct any turn. The engine makes each change, or says why not.

import { gainsSwitch } from "../components/analysis.js";
import { errorNotices, errorTexts, otherNotices } from "../components/notices.js";
import { verdictBox } from "../components/verdict.js";
import { actionChips, button, chip, drawing, group, hint, playerChips, terrainChips } from "../components/widgets.js";
import { change, moveTo } from "../game/history.js";
import { _, hasBoard, houseOf, nameOf, render, state } from "../game/state.js";
import { askAboutGame, createQueue } from "../hosts/engine.js";
import { h, toast } from "../lib/dom.js";

const enqueue = createQueue();
let firstPlayer = 0; // Who has the first turn, in a log that starts from a position.
/** @type {{logPoint: LogPoint, pageData: PageData, text: string, missed: Hex[], letStand: object | null} | null} */
let refused = null;

/** Send an edit to calls/record/edits.py, and apply the answer unless the game has changed in the meantime. */
function edit(request) {
  enqueue(async () => {
    const { game } = state;
    const { draft, logPoint } = game;
    const answer = await askAboutGame("record", { edit: request });
    if (game !== state.game || draft !== game.draft) return;
    toast(answer.remark);
    if (answer.changes) {
      const { changes, step } = answer;
      const changed = change((next) => Object.assign(next, changes), { step });
      if (!changed) moveTo({ step });
      return;
    }
    moveTo({ ...logPoint, selected: answer.selected ?? null, action: answer.correcting ?? logPoint.action });
    if (answer.refusal) showRefusal(answer, request);
  });
}

/** The refusal stays on the screen until the point of the log or the language changes. */
function showRefusal({ refusal, missed = [], mayStand = false }, request) {
  const letStand = mayStand && request.kind === "tap" ? { ...request, stands: true } : null;
  refused = { logPoint: state.game.logPoint, pageData: state.pageData, text: refusal, missed, letStand };
  render();
}

/** Like an edit, this waits until the earlier taps have been answered. */
const moveInTurn = (logPoint) => enqueue(() => moveTo({ ...state.game.logPoint, ...logPoint }));

/** @param {Turn} turn */
function summary(turn) {
  const action = ({ label, illegal }, number) => {
    const pressed = number === turn.correcting;
    const choose = () => moveInTurn({ action: pressed ? null : number, selected: null });
    return chip(label, pressed, choose, null, { class: `chip ${illegal ? "wrong" : ""}` });
  };
  return h(
    "div",
    { class: "turn", role: "group", "aria-label": turn.heading },
    drawing(houseOf(turn.player)),
    drawing(turn.terrain),
    h("p", { role: "status" }, h("strong", {}, turn.heading), h("span", {}, turn.prompt ?? turn.owed)),
    h("div", { class: "chips" }, turn.actions.map(action)),
    turn.events.length > 0 && h("p", { class: "events hint" }, turn.events.join(" ")),
  );
}

function nextTurn({ player }) {
  const { players } = state.game.draft;
  const who = player ?? Math.min(firstPlayer, players.length - 1);
  const choose = (number) => {
    firstPlayer = number;
    render();
  };
  return h(
    "div",
    { class: "stack" },
    player === null && group(_("Who plays first?"), playerChips(who, choose)),
    group(
      _("Next: the card of {name}", { name: nameOf(players[who]) }),
      terrainChips(undefined, (terrain) => edit({ kind: "begin", player: who, terrain })),
    ),
  );
}

/** @param {Turn} turn */
function corrections(turn) {
  let label = turn.actions.length ? _("Take back the last action") : _("Remove this turn");
  if (turn.correcting !== null) label = _("Remove {name}", { name: turn.actions[turn.correcting].label });
  return [
    button(label, () => edit({ kind: "back" })),
    turn.misplaced &&
      group(
        _("Whose turn was it?"),
        playerChips(turn.player, (player) => edit({ kind: "player", player })),
      ),
    group(
      _("The card of this turn"),
      terrainChips(turn.terrain, (terrain) => edit({ kind: "card", terrain })),
    ),
    h(
      "div",
      { class: "chips" },
      chip(_("Let this turn's faults stand"), turn.stands, () => edit({ kind: "stands" })),
    ),
    hint(_("To correct any turn, step to it, tap the wrong action, and then tap the right hex.")),
  ];
}

function tilesHeld() {
  const holding = ({ tiles, colour }, number) => {
    const listed = tiles.map((tile) => h("span", {}, drawing(tile), state.pageData.names[tile]));
    return h("div", { class: "holding" }, drawing(`${colour}-${number}`), tiles.length ? listed : _("none"));
  };
  return group(_("Tiles held"), state.game.view.players.map(holding));
}

/** @returns {ScreenContent} */
export function recordScreen() {
  if (!hasBoard()) return { stage: hint(_("Choose the board under Set up first.")), board: {}, panel: [] };
  const { view, logPoint } = state.game;
  const { turn, next, ending } = view.record;
  if (refused?.logPoint !== logPoint || refused?.pageData !== state.pageData) refused = null;
  const tiles = turn?.choices.length && actionChips(turn.choices, (selected) => edit({ kind: "selected", selected }));
  return {
    board: {
      lit: turn?.lit,
      gains: turn?.gains,
      marked: refused?.missed ?? turn?.marked,
      tap: (hex) => edit({ kind: "tap", hex }),
    },
    scrollKey: [refused?.text, errorTexts(), view.step, Boolean(next), turn?.redraw],
    panel: [
      refused && verdictBox({ legal: false, headline: refused.text, details: [] }),
      refused?.letStand && button(_("The table let it stand"), () => edit(refused?.letStand)),
      errorNotices(),
      ending && h("p", { class: "announcement" }, ending),
      next && nextTurn(next),
      turn?.redraw &&
        group(
          _("The new card"),
          terrainChips(undefined, (terrain) => edit({ kind: "redraw", terrain })),
        ),
      turn && summary(turn),
      tiles || null,
      turn && corrections(turn),
      tilesHeld(),
      gainsSwitch(),
      otherNotices(),
    ],
  };
}
