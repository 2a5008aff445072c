// Questions about a draft, and the few changes that the page makes without waiting for the engine.

import type { ReadonlySignal } from "@preact/signals";
import type { Cursor, Draft } from "../engine/calls";
import { getOwn } from "../lib/objects";

export interface ChangeOptions {
  /** One Undo takes back both this change and the previous one. */
  merge?: boolean;
  /** The point of the log to show afterwards. The default is its end. */
  cursor?: Cursor;
}

/** The open game, or the table as it is now. */
export interface Editable {
  readonly draft: ReadonlySignal<Draft>;
  change(draft: Draft, options?: ChangeOptions): void;
  /** Take back the last change, and leave nothing to redo. */
  cancelChange(): void;
}

/** Replace some keys of the draft. */
export const update = (target: Editable, changes: Partial<Draft>, options?: ChangeOptions) =>
  target.change({ ...target.draft.value, ...changes }, options);

export const hasBoard = (draft: Draft) => !draft.board.sections?.includes(null);

/** Whether any total has been typed instead of a board. */
export const hasTypedTotals = ({ board, result }: Draft) =>
  Boolean(board.sections?.every((section) => !section)) && Object.keys(result).length > 0;

export function housesOf({ players, colours, settlements }: Draft, colour: string) {
  const key = players.find((name) => getOwn(colours, name) === colour);
  return getOwn(settlements, key ?? "") ?? [];
}

/** Put a house of this colour on the hex or, for null, remove any house. That settles any doubt about the hex. */
export function setHouse(target: Editable, hex: string, colour: string | null, options?: ChangeOptions) {
  const { colours, settlements, meta } = target.draft.value;
  const entries = Object.entries(settlements).map(([name, hexes]) => {
    const others = hexes.filter((other) => other !== hex);
    return [name, getOwn(colours, name) === colour ? [...others, hex] : others] as const;
  });
  const doubts = meta.doubts.filter((doubt) => doubt.hex !== hex);
  update(target, { settlements: Object.fromEntries(entries), meta: { doubts } }, options);
}
