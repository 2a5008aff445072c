// Record a game turn by turn, and step through it. Only what the referee allows reaches the draft.

import { Aim } from "./aim.js";
import { h, toast } from "./dom.js";
import { change, explainRefusal } from "./history.js";
import { _, askAboutGame, isLog, render, state } from "./state.js";
import {
  drawing,
  group,
  hint,
  playerChips,
  problemList,
  shownPieces,
  stepper,
  terrainChips,
  verdictBox,
} from "./widgets.js";

const aim = new Aim();
let starter = 0; // Who has the first turn from a position.
let refusal = null; // {draft, kit, ruling, hex}
let queue = Promise.resolve();

/** Change the log. Totals claimed for the old one no longer apply. */
function write(edit) {
  if (state.draft.players.some(({ result }) => result !== null)) {
    toast(_("The claimed result no longer applies, and was removed."));
  }
  change((draft) => {
    edit(draft.turns);
    draft.players.forEach((player) => (player.result = null));
  });
}

/** Changes wait their turn, so that each meets the log as the one before left it. */
const enqueue = (job) => (queue = queue.then(job).catch(explainRefusal));

const propose = (request, edit, hex) =>
  enqueue(async () => {
    const { draft } = state;
    const ruling = await askAboutGame("ruling", { ...request, step: null });
    if (draft !== state.draft) return;
    if (ruling.legal) return write(edit);
    refusal = { draft, kit: state.kit, ruling, hex };
    render();
  });

const act = (action, hex) => propose({ actions: action }, (turns) => turns.at(-1).actions.push(action), hex);

function begin(player, terrain) {
  aim.choose(null);
  const request = { player: state.draft.players[player].name, terrain };
  propose(request, (turns) => turns.at(-1)?.player !== player && turns.push({ player, terrain, actions: [] }));
}

function takeBack() {
  aim.choose(null);
  enqueue(() => write((turns) => turns.at(-1)?.actions.pop() ?? turns.pop()));
}

function tap(hex) {
  if (state.step !== null) return toast(_("Go to the last turn to record."));
  if (!isLog()) return toast(_("Choose the card first."));
  const action = aim.tap(hex);
  if (action) {
    aim.choose(null);
    act(action, hex);
  }
  render();
}

function turnControls(play) {
  const { turn, actions, redraw } = play;
  if (redraw)
    return group(
      _("The new card"),
      terrainChips(undefined, (terrain) => act(`redraw ${terrain}`)),
    );
  const held = state.view.players[turn.player].locations.filter(({ held }) => held).map(({ tile }) => tile);
  const isSpent = (tile) => !actions.some((move) => move.tile === tile);
  return [held.length > 0 && group(_("Action"), aim.chips(held, isSpent)), !isSpent(aim.tile) && hint(aim.prompt)];
}

function nextTurn({ next, over, builds_owed: owed }) {
  if (owed) return null;
  if (over)
    return h(
      "p",
      { class: "announcement" },
      state.draft.cards ? state.view.sheet.announcement : _("The game is over."),
    );
  const player = next ?? Math.min(starter, state.draft.players.length - 1);
  const choose = (number) => {
    starter = number;
    render();
  };
  return [
    next === null && group(_("Who plays first?"), playerChips(player, choose)),
    group(
      _("Next: the card of {name}", { name: state.draft.players[player]?.name }),
      terrainChips(undefined, (terrain) => begin(player, terrain)),
    ),
  ];
}

const turnSummary = (turn, live) =>
  h(
    "div",
    { class: "turn", role: "status" },
    drawing(`piece-${turn.player}`),
    drawing(turn.terrain),
    h("p", {}, h("strong", {}, turn.heading), h("span", {}, turn.played.join(", ")), live && h("span", {}, turn.owed)),
  );

const tilesHeld = () =>
  group(
    _("Tiles held"),
    state.view.players.map(({ locations }, number) => {
      const tiles = locations.filter(({ held }) => held);
      const listed = tiles.map(({ tile }) => h("span", {}, drawing(tile), state.kit.names[tile]));
      return h("div", { class: "holding" }, drawing(`piece-${number}`), tiles.length ? listed : _("none"));
    }),
  );

export function recordScreen() {
  const { play } = state.view;
  const live = state.step === null;
  if (refusal?.draft !== state.draft || refusal.kit !== state.kit || !live) refusal = null;
  const marked = live ? [aim.source, refusal?.hex].filter(Boolean) : (play?.turn?.hexes ?? []);
  return {
    board: { pieces: shownPieces(), lit: live && play ? aim.lights(play.actions) : [], marked, tap },
    panel: [
      play?.turn && turnSummary(play.turn, live),
      refusal && verdictBox(refusal.ruling),
      problemList(),
      live && play?.turn && turnControls(play),
      live && play && nextTurn(play),
      stepper(),
      live && isLog() && h("button", { onclick: takeBack }, _("Take back the last action")),
      tilesHeld(),
    ],
  };
}
