// Putting down what is not a house. The engine does it, because each thing has its own ground and number.

import { isOffered } from "../components/expansions.js";
import { askAboutGame, createQueue } from "../hosts/engine.js";
import { toast } from "../lib/dom.js";
import { change } from "./history.js";
import { houseOf, isLog, state } from "./state.js";

const enqueue = createQueue();

/** Once turns have been recorded, only markers can be laid. */
export const offeredPlaceables = () =>
  state.pageData.placeables.filter(({ id, marker }) => isOffered(id) && (marker || !isLog()));

export const drawingOf = ({ id, owned }, player) => (owned ? `${houseOf(player)}-${id}` : id);

export const holdsOtherPiece = (hex) => state.game.view.otherPieces.some(({ hexes }) => hexes.includes(hex));

/** With `thing` null, the hex is cleared. */
export const putPlaceable = (hex, placeable, player) =>
  enqueue(async () => {
    const { game } = state;
    const { draft, refusal } = await askAboutGame("put", { hex, placeable, player });
    if (game !== state.game) return;
    toast(refusal);
    if (draft) change((next) => Object.assign(next, draft));
  });
