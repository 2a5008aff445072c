// A photo's doubts: each is shown enlarged, and settled with one tap.

import { outlines } from "../board/board.js";
import { chip, folded } from "../components/widgets.js";
import { change } from "../game/history.js";
import { drawingOf, offeredThings, putThing } from "../game/pieces.js";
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
  const [x, y] = state.kit.centres[hex];
  const [width, height] = state.kit.size;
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
      ? putThing(hex, name === undefined ? null : "house", Math.max(0, draft.players.indexOf(name)))
      : change((next) => putOn(next, hex, name));
  const answer = (label, name, picture) => chip(label, !holdsPiece && name === owner, () => settle(name), picture);
  const pieceAnswer = (thing, number, pressed) => {
    const label = [state.kit.names[thing.id], thing.owned && shortNameOf(draft.players[number])];
    return chip(
      label.filter(Boolean).join(", "),
      pressed,
      () => putThing(hex, thing.id, number),
      drawingOf(thing, number),
    );
  };
  const likelyAnswers = (thing) =>
    pieces.filter((one) => one.thing === thing.id).map(({ player, read }) => pieceAnswer(thing, player, read));
  const otherAnswers = (thing) =>
    (thing.marker ? [] : thing.owned ? draft.players : [null]).map((_name, number) => pieceAnswer(thing, number));
  const others = offeredThings().flatMap(otherAnswers);
  return h(
    "div",
    { id: "doubt", role: "group", "aria-label": _("What stands on {hex}?", { hex }) },
    photo && enlargement(hex, photo),
    h(
      "div",
      { class: "answers" },
      state.kit.things.flatMap(likelyAnswers),
      draft.players.map((name, number) => answer(shortNameOf(name), name, houseOf(number))),
      answer(_("empty"), undefined, view.terrain[hex]),
    ),
    h("p", { role: "status" }, h("strong", {}, text), " ", count),
    others.length > 0 && folded(_("Another kind of piece"), others),
  );
}
