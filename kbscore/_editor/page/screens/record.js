// The Record screen: record a game turn by turn, and correct any turn. The engine makes each change, or says why not.

import { gainsSwitch } from "../components/analysis.js";
import { errorNotices, errorTexts, otherNotices } from "../components/notices.js";
import { verdictBox } from "../components/verdict.js";
import { actionChips, button, chip, drawing, group, hint, playerChips, terrainChips } from "../components/widgets.js";
import { changeByEngine, enqueueChange } from "../game/engine-changes.js";
import { change, moveTo } from "../game/history.js";
import { _, hasBoard, houseOf, nameOf, render, state } from "../game/state.js";
import { sync } from "../game/sync.js";
import { h, toast } from "../lib/dom.js";
import { asOneTap, isSecondTap } from "../lib/double-tap.js";
import { tableNowPicker, tableNowTool } from "../table-now/photo.js";
import { tableNowButtons, tableNowScreen } from "../table-now/screen.js";

const UNKNOWN_CARD = "?";

let firstPlayer = 0; // Who has the first turn, in a log that starts from a position.
/** @type {{logPoint: LogPoint, pageData: PageData, text: string, missed: Hex[], letStand: object | null} | null} */
let refused = null;

/** Send an edit to calls/record/edits.py. */
function sendEdit(request) {
  const apply = (answer) => {
    toast(answer.remark);
    if (answer.changes) return applyChanges(answer);
    moveTo({ ...state.game.logPoint, selected: answer.selected ?? null });
    if (answer.refusal) showRefusal(answer, request);
  };
  return enqueueChange(() => changeByEngine("record", () => ({ edit: request }), apply));
}

/** Most buttons of this screen give way to others when they are tapped, so a double tap must count once. */
const edit = (request) => asOneTap(() => sendEdit(request).then(() => sync()));

function tapHex(hex) {
  if (!isSecondTap(hex)) sendEdit({ kind: "tap", hex });
}

function applyChanges({ changes, step, insertBefore }) {
  change((draft) => Object.assign(draft, changes), { step });
  moveTo(insertBefore ? { step, action: insertBefore, inserting: true } : { step });
}

/** The refusal stays on the screen until the point of the log or the language changes. */
function showRefusal({ refusal, missed = [], mayStand = false }, request) {
  const letStand = mayStand && request.kind === "tap" ? { ...request, stands: true } : null;
  refused = { logPoint: state.game.logPoint, pageData: state.pageData, text: refusal, missed, letStand };
  render();
}

/** Start correcting an action or, with null, stop. Like an edit, this waits until earlier taps have been answered. */
const correct = (action, { inserting = false } = {}) =>
  asOneTap(() => enqueueChange(() => moveTo({ step: state.game.logPoint.step, action, inserting })).then(() => sync()));

/**
 * While an action is being corrected, a tap on the board does not add to the end of the turn. This banner says so.
 * @param {Turn} turn
 */
function correctionBanner({ correction, actions, prompt }) {
  if (!correction) return null;
  const { action, inserting, required } = correction;
  const name = actions[action].label;
  const title = inserting ? _("Inserting before {name}.", { name }) : _("Replacing {name}.", { name });
  const buttons = inserting
    ? [button(_("Done"), () => correct(null))]
    : [
        button(_("Remove it"), () => edit({ kind: "back" })),
        button(_("Insert before it"), () => correct(action, { inserting: true })),
        !required && button(_("Keep it"), () => correct(null)),
      ];
  return h(
    "div",
    { id: "correction", class: "notice", role: "status" },
    h("p", {}, h("strong", {}, title), " ", prompt),
    h("div", { class: "chips" }, buttons),
  );
}

/** @param {Turn} turn */
function summary(turn) {
  const action = ({ label, illegal }, number) => {
    const pressed = number === turn.correction?.action;
    return chip(label, pressed, () => correct(pressed ? null : number), null, {
      class: illegal ? "chip wrong" : "chip",
    });
  };
  const status = turn.correction ? null : (turn.prompt ?? turn.owed);
  return h(
    "div",
    { class: "turn", role: "group", "aria-label": turn.heading },
    drawing(houseOf(turn.player)),
    turn.terrain !== UNKNOWN_CARD && drawing(turn.terrain),
    h("p", { role: "status" }, h("strong", {}, turn.heading), h("span", {}, status)),
    h("div", { class: "chips" }, turn.actions.map(action)),
    turn.events.length > 0 && h("p", { class: "events hint" }, turn.events.join(" ")),
  );
}

/** The terrain cards, and a button for a card that nobody remembers. */
function cardChips(chosen, choose) {
  const pressed = chosen === undefined ? undefined : chosen === UNKNOWN_CARD;
  return [terrainChips(chosen, choose), chip(_("Card not known"), pressed, () => choose(UNKNOWN_CARD))];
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
      cardChips(undefined, (terrain) => edit({ kind: "begin", player: who, terrain })),
    ),
  );
}

/** @param {Turn} turn */
function corrections(turn) {
  const label = turn.actions.length ? _("Take back the last action") : _("Remove this turn");
  return [
    !turn.correction && button(label, () => edit({ kind: "back" })),
    turn.misplaced &&
      group(
        _("Whose turn was it?"),
        playerChips(turn.player, (player) => edit({ kind: "player", player })),
      ),
    group(
      _("The card of this turn"),
      cardChips(turn.terrain, (terrain) => edit({ kind: "card", terrain })),
    ),
    h(
      "div",
      { class: "chips" },
      chip(_("Let this turn's faults stand"), turn.stands, () => edit({ kind: "stands" })),
    ),
    hint(
      _(
        "To correct any turn, step to it and tap an action in its list. You can then replace it, remove it or insert another.",
      ),
    ),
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
  if (!hasBoard()) return beforeTheBoardIsKnown();
  return tableNowScreen() ?? turnScreen();
}

/** @returns {ScreenContent} */
function beforeTheBoardIsKnown() {
  const advice = _(
    "Take a photo after each round, and kbscore works out the turns. The first photo also gives it the board. To enter the turns yourself, choose the board under Set up first.",
  );
  return { stage: tableNowPicker("camera primary"), board: {}, panel: [h("p", {}, advice)] };
}

/** @returns {ScreenContent} */
function turnScreen() {
  const { view, logPoint } = state.game;
  const { turn, next, ending } = view.record;
  if (refused?.logPoint !== logPoint || refused?.pageData !== state.pageData) refused = null;
  const tiles = turn?.choices.length && actionChips(turn.choices, (selected) => edit({ kind: "selected", selected }));
  return {
    board: {
      lit: turn?.lit,
      gains: turn?.gains,
      marked: refused?.missed ?? turn?.marked,
      arrows: turn?.arrows,
      tap: tapHex,
    },
    tool: tableNowTool(),
    scrollKey: [refused?.text, errorTexts(), view.step, Boolean(next), turn?.redraw, turn?.correction],
    panel: [
      refused && verdictBox({ legal: false, headline: refused.text, details: [] }),
      refused?.letStand && button(_("The table let it stand"), () => edit(refused?.letStand)),
      errorNotices(),
      turn && correctionBanner(turn),
      ending && h("p", { class: "announcement" }, ending),
      next && nextTurn(next),
      next && tableNowButtons(),
      turn?.redraw &&
        group(
          _("The new card"),
          terrainChips(undefined, (terrain) => edit({ kind: "redraw", terrain })),
        ),
      turn && summary(turn),
      tiles || null,
      !next && !turn?.correction && tableNowButtons(),
      turn && corrections(turn),
      tilesHeld(),
      gainsSwitch(),
      otherNotices(),
    ],
  };
}
