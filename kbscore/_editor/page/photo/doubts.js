// A photo's doubts. Each is shown enlarged, and is settled with one tap.

import { outlines } from "../board/board.js";
import { chip, folded } from "../components/widgets.js";
import { change } from "../game/history.js";
import { drawingOf, offeredPlaceables, putPlaceable, setHouse } from "../game/pieces.js";
import { _, houseOf, isLog, shortNameOf, state } from "../game/state.js";
import { sync } from "../game/sync.js";
import { h } from "../lib/dom.js";
import { asOneTap } from "../lib/double-tap.js";

const MARGIN = 46; // How much of the photo is shown on each side of the hex's centre, in the drawing's units.

export const doubtedHexes = () => state.game.view.doubts?.hexes ?? [];

export function doubtCard() {
  const { view, photo } = state.game;
  if (!view.doubts) return null;
  const { first: hex, text, count, pieces } = view.doubts;
  const wasReadAsOtherPiece = pieces.some(({ read }) => read);
  const unlikely = offeredPlaceables().flatMap((placeable) => answersForEveryOwner(hex, placeable));
  return h(
    "div",
    { id: "doubt", role: "group", "aria-label": _("What stands on {hex}?", { hex }) },
    photo && enlargement(hex, photo),
    h("div", { class: "answers" }, likelyPieceAnswers(hex, pieces), houseAnswers(hex, wasReadAsOtherPiece)),
    h("p", { role: "status" }, h("strong", {}, text), " ", count),
    unlikely.length > 0 && folded(_("Another kind of piece"), unlikely),
  );
}

function enlargement(hex, photo) {
  const [x, y] = state.pageData.centres[hex];
  const [width, height] = state.pageData.size;
  return h(
    "svg",
    { viewBox: [x - MARGIN, y - MARGIN, 2 * MARGIN, 2 * MARGIN].join(" "), role: "img", "aria-label": hex },
    h("image", { href: photo.url, width, height }),
    h("path", { d: outlines([hex]) }),
  );
}

/** The next doubt takes this one's place, so a double tap must not answer both. */
function answerChip(label, pressed, settle, picture) {
  const settleAndRefresh = async () => {
    await settle();
    await sync();
  };
  return chip(label, pressed, () => asOneTap(settleAndRefresh), picture);
}

/** A button for each player's house, and one for an empty hex. */
function houseAnswers(hex, wasReadAsOtherPiece) {
  const { draft, view } = state.game;
  const owner = draft.players[view.doubts?.owner ?? -1] ?? null;
  const settle = (name) => {
    if (!wasReadAsOtherPiece && !isLog()) return change((next) => setHouse(next, hex, name));
    if (name === null) return putPlaceable(hex, null, 0);
    return putPlaceable(hex, "house", draft.players.indexOf(name));
  };
  const answer = (label, name, picture) =>
    answerChip(label, !wasReadAsOtherPiece && name === owner, () => settle(name), picture);
  return [
    draft.players.map((name, player) => answer(shortNameOf(name), name, houseOf(player))),
    answer(_("empty"), null, view.terrain[hex]),
  ];
}

function likelyPieceAnswers(hex, pieces) {
  return state.pageData.placeables.map((placeable) =>
    pieces
      .filter((piece) => piece.placeable === placeable.id)
      .map(({ player, read }) => pieceAnswer(hex, placeable, player, read)),
  );
}

function answersForEveryOwner(hex, placeable) {
  if (placeable.marker) return [];
  if (!placeable.owned) return [pieceAnswer(hex, placeable, 0)];
  return state.game.draft.players.map((_name, player) => pieceAnswer(hex, placeable, player));
}

function pieceAnswer(hex, placeable, player, pressed) {
  let label = state.pageData.names[placeable.id];
  if (placeable.owned) label += `, ${shortNameOf(state.game.draft.players[player])}`;
  return answerChip(label, pressed, () => putPlaceable(hex, placeable.id, player), drawingOf(placeable, player));
}
