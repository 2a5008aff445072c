// Putting pieces and markers on the board.

import { toast } from "../lib/dom.js";
import { isOffered } from "../setup/expansions.js";
import { changeByEngine, enqueueChange } from "./engine-changes.js";
import { change } from "./history.js";
import { houseOf, isLog, state } from "./state.js";

/** Once turns have been recorded, only markers can be placed. */
export const offeredPlaceables = () =>
  state.pageData.placeables.filter(({ id, marker }) => isOffered(id) && (marker || !isLog()));

export const drawingOf = ({ id, owned }, player) => (owned ? `${houseOf(player)}-${id}` : id);

export const holdsOtherPiece = (hex) => state.game.view.otherPieces.some(({ hexes }) => hexes.includes(hex));

/** The engine does this, because each kind of piece has its own rules. If `placeable` is null, it clears the hex. */
export function putPlaceable(hex, placeable, player, { painting = false } = {}) {
  const request = () => ({ hex, placeable, player, painting });
  const apply = ({ draft, refusal }) => {
    toast(refusal);
    if (draft) change((next) => Object.assign(next, draft));
  };
  return enqueueChange(() => changeByEngine("put", request, apply));
}

/**
 * Put this player's house on a hex or, if `name` is null, remove any house. That settles any doubt about the hex.
 * This does not wait for the engine, so that painting is immediate.
 * @param {Draft} draft
 */
export function setHouse(draft, hex, name) {
  for (const [player, hexes] of Object.entries(draft.settlements)) {
    const others = hexes.filter((other) => other !== hex);
    draft.settlements[player] = player === name ? [...others, hex] : others;
  }
  draft.meta.doubts = draft.meta.doubts.filter((doubt) => doubt.hex !== hex);
}
