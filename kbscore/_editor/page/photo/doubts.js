// A photo's doubts: each is shown enlarged, and settled with one tap.

import { outlines } from "../board/board.js";
import { chip, folded } from "../components/widgets.js";
import { change } from "../game/history.js";
import { drawingOf, offeredPlaceables, putPlaceable } from "../game/pieces.js";
import { _, houseOf, shortNameOf, state } from "../game/state.js";
import { h } from "../lib/dom.js";

const AROUND = 46; // How much of the photo is shown round the hex's middle, in the drawing's units.

export const doubtedHexes = () => state.game.view.doubts?.hexes ?? [];

/**
 * Say what stands on a hex: this player's settlement, or with no name nothing. That settles any doubt about it.
 * @param {Draft} draft
 */
export function putOn(draft, hex, name) {
  for (const [player, hexes] of Object.entries(draft.settlements)) {
    draft.settlements[player] = [...hexes.filter((other) => other !== hex), ...(player === name ? [hex] : [])];
  }
  draft.meta.doubts = draft.meta.doubts.filter((doubt) => doubt.hex !== hex);
}

function enlargement(hex, photo) {
  const [x, y] = state.pageData.centres[hex];
  const [width, height] = state.pageData.size;
  return h(
    "svg",
    { viewBox: [x - AROUND, y - AROUND, 2 * AROUND, 2 * AROUND].join(" "), role: "img", "aria-label": hex },
    h("image", { href: photo.laid, width, height }),
    h("path", { d: outlines([hex]) }),
  );
}

export function doubtCard() {
  const { draft, view, photo } = state.game;
  if (!view.doubts) return null;
  const { first: hex, text, count, pieces } = view.doubts;
  const owner = draft.players.find((name) => draft.settlements[name].includes(hex));
  const holdsPiece = pieces.some(({ read }) => read);
  const settle = (name) =>
    holdsPiece
      ? putPlaceable(hex, name === undefined ? null : "house", Math.max(0, draft.players.indexOf(name)))
      : change((next) => putOn(next, hex, name));
  const answer = (label, name, picture) => chip(label, !holdsPiece && name === owner, () => settle(name), picture);
  const pieceAnswer = (placeable, number, pressed) => {
    const label = [state.pageData.names[placeable.id], placeable.owned && shortNameOf(draft.players[number])];
    return chip(
      label.filter(Boolean).join(", "),
      pressed,
      () => putPlaceable(hex, placeable.id, number),
      drawingOf(placeable, number),
    );
  };
  const likelyAnswers = (placeable) =>
    pieces
      .filter((one) => one.placeable === placeable.id)
      .map(({ player, read }) => pieceAnswer(placeable, player, read));
  const otherAnswers = (placeable) =>
    (placeable.marker ? [] : placeable.owned ? draft.players : [null]).map((_name, number) =>
      pieceAnswer(placeable, number),
    );
  const others = offeredPlaceables().flatMap(otherAnswers);
  return h(
    "div",
    { id: "doubt", role: "group", "aria-label": _("What stands on {hex}?", { hex }) },
    photo && enlargement(hex, photo),
    h(
      "div",
      { class: "answers" },
      state.pageData.placeables.flatMap(likelyAnswers),
      draft.players.map((name, number) => answer(shortNameOf(name), name, houseOf(number))),
      answer(_("empty"), undefined, view.terrain[hex]),
    ),
    h("p", { role: "status" }, h("strong", {}, text), " ", count),
    others.length > 0 && folded(_("Another kind of piece"), others),
  );
}
