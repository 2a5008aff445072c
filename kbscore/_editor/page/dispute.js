// Settle a dispute. Nothing here changes the draft.

import { Aim } from "./aim.js";
import { h, toast } from "./dom.js";
import { explainRefusal } from "./history.js";
import { _, askAboutGame, isLog, render, state } from "./state.js";
import { chip, group, hint, playerChips, shownPieces, stepper, terrainChips, verdictBox } from "./widgets.js";

const aim = new Aim();
let about = null; // The view that the question below is about.
let question; // {player, terrain, tiles, placed, tried}
let marking = false;
let asked = null;
let answers = {}; // {to, standing, tried}

const hexesOf = (action) => action.split(" ").filter((word) => word in state.kit.centres);

function startAfresh() {
  const { play } = state.view;
  const unfinished = play?.builds_owed > 0;
  const player = (unfinished ? play.turn.player : play?.next) ?? 0;
  about = state.view;
  question = { player, terrain: unfinished ? play.turn.terrain : null, tiles: null, placed: [], tried: null };
  marking = false;
  answers = {};
  asked = null;
  aim.choose(null);
}

function revise(changes) {
  question = { ...question, tried: null, ...changes };
  render();
}

async function consult() {
  if (asked === question || !question.terrain || state.trouble?.kind === "offline") return;
  const mine = (asked = question);
  const { player, terrain, tiles, placed, tried } = mine;
  const request = {
    player: state.draft.players[player].name,
    terrain,
    tiles: tiles?.join(" "),
    placed: placed.join(" "),
  };
  try {
    const [standing, ruling] = await Promise.all([
      askAboutGame("ruling", request),
      tried && askAboutGame("ruling", { ...request, actions: tried }),
    ]);
    if (mine !== question) return;
    answers = { to: mine, standing, tried: ruling };
  } catch (error) {
    if (error.status === 0) asked = null; // It is put again when the connection returns.
    return explainRefusal(error);
  }
  render();
  document.getElementById("verdict")?.scrollIntoView({ block: "nearest" });
}

function tap(hex) {
  if (!question.terrain) return toast(_("Choose the card first."));
  const marked = question.placed.find((action) => action.endsWith(hex));
  if (marking && marked && !aim.source)
    return revise({ placed: question.placed.filter((action) => action !== marked) });
  const action = aim.tap(hex);
  if (!action) return revise({});
  if (marking && !shownPieces()[question.player].includes(hex)) {
    render();
    return toast(_("Mark a settlement of {name}.", { name: state.draft.players[question.player].name }));
  }
  revise(marking ? { placed: [...question.placed, action] } : { tried: action });
}

/** The tiles held, by location hex: as the engine has them, until the user says otherwise. */
function heldTiles() {
  const { locations } = state.view.players[question.player];
  return question.tiles ?? locations.filter(({ held }) => held).map(({ hex }) => hex);
}

function tileChips() {
  const held = heldTiles();
  const toggle = (hex) =>
    revise({ tiles: held.includes(hex) ? held.filter((other) => other !== hex) : [...held, hex] });
  const places = state.view.players[question.player].locations;
  const chips = places.map(({ hex, tile }) =>
    chip(`${state.kit.names[tile]} ${hex}`, held.includes(hex), () => toggle(hex), tile, { disabled: isLog() }),
  );
  return group(_("Tiles held"), chips.length ? chips : hint(_("This player touches no location.")));
}

function markButton() {
  const toggle = () => {
    marking = !marking;
    aim.choose(aim.tile);
    revise({});
  };
  return chip(_("Mark pieces"), marking, toggle, null, { title: _("Already placed this turn") });
}

function placedList() {
  const placed = question.placed.map((action) => hexesOf(action).join(" → ")).join(", ");
  const clear = h("button", { onclick: () => revise({ placed: [] }) }, _("Clear"));
  return placed && group(_("Already placed this turn"), h("span", {}, placed), clear);
}

function prompt(standing) {
  if (!question.terrain) return _("Choose the player and the card.");
  if (!standing) return _("Asking the referee…");
  if (!marking) return standing.redraw ? standing.owed : aim.prompt;
  if (!aim.moves) return _("Tap the pieces placed this turn, in order.");
  return aim.source ? _("Tap where the settlement stands now.") : _("Tap the hex that the settlement came from.");
}

export function disputeScreen() {
  if (about !== state.view || question.player >= state.draft.players.length) startAfresh();
  consult();
  const { standing, tried } = answers.to === question ? answers : {};
  const ruling = tried || ((question.placed.length > 0 || !standing?.legal) && standing);
  const lit = standing?.legal ? aim.lights(standing.actions) : (standing?.legalHexes ?? []);
  const marked = [...question.placed, question.tried, aim.source].filter(Boolean).flatMap(hexesOf);
  const tiles = Object.values(state.view.terrain).filter((id) => id in state.kit.thumbnails);
  const choosePlayer = (player) => {
    aim.choose(null);
    revise({ player, tiles: null, placed: [] });
  };
  return {
    board: { pieces: shownPieces(), lit: tried?.legalHexes.length ? tried.legalHexes : lit, marked, tap },
    panel: [
      ruling && verdictBox(ruling),
      h("div", { class: "lead" }, h("p", { class: "prompt" }, prompt(standing)), !isLog() && markButton()),
      placedList(),
      group(_("Player"), playerChips(question.player, choosePlayer)),
      group(
        _("Card"),
        terrainChips(question.terrain, (terrain) => revise({ terrain })),
      ),
      group(_("Action"), aim.chips(tiles.sort())),
      tileChips(),
      stepper(),
      hint(_("A dispute changes nothing in the file.")),
    ],
  };
}
