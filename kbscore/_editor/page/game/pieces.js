// Putting down what is not a house. The engine does it, because each thing has its own ground and number.

import { isOffered } from "../components/expansions.js";
import { askAboutGame, queue } from "../hosts/engine.js";
import { toast } from "../lib/dom.js";
import { change } from "./history.js";
import { houseOf, isLog, state } from "./state.js";

const enqueue = queue();

/** Once turns have been recorded, only markers can be laid. */
export const offeredThings = () => state.kit.things.filter(({ id, marker }) => isOffered(id) && (marker || !isLog()));

export const drawingOf = ({ id, owned }, player) => (owned ? `${houseOf(player)}-${id}` : id);

export const holdsThing = (hex) => state.game.view.things.some(({ hexes }) => hexes.includes(hex));

/** With `thing` null, the hex is cleared. */
export const putThing = (hex, thing, player) =>
  enqueue(async () => {
    const { game } = state;
    const { draft, refusal } = await askAboutGame("put", { hex, thing, player });
    if (game !== state.game) return;
    toast(refusal);
    if (draft) change((next) => Object.assign(next, draft));
  });
