// Turning taps into an action: which tile, from where, to where. The engine's list of moves says what to light.

import { _, render, state } from "./state.js";
import { chip } from "./widgets.js";

export class Aim {
  tile = null;
  source = null;

  get moves() {
    return state.kit.movingTiles.includes(this.tile);
  }

  choose(tile) {
    this.tile = tile;
    this.source = null;
  }

  /** The action that this tap completes, or null if it has only picked the settlement to move. */
  tap(hex) {
    if (this.moves && !this.source) {
      this.source = hex;
      return null;
    }
    const action = [this.tile, this.source, hex].filter(Boolean).join(" ");
    this.source = null;
    return action;
  }

  lights(moves) {
    const mine = moves.filter(({ tile }) => tile === this.tile);
    if (this.moves && !this.source) return mine.map(({ from }) => from);
    return mine.find(({ from }) => from === this.source)?.to ?? [];
  }

  get prompt() {
    if (!this.moves) return _("Tap a hex. The legal ones are lit.");
    return this.source ? _("Tap where it goes.") : _("Tap the settlement to move.");
  }

  chips(tiles, isDisabled = () => false) {
    return [null, ...new Set(tiles)].map((tile) => {
      const onclick = () => {
        this.choose(tile);
        render();
      };
      const attributes = { title: state.kit.about[tile], disabled: isDisabled(tile) };
      return chip(tile ? state.kit.names[tile] : _("build"), this.tile === tile, onclick, tile, attributes);
    });
  }
}
