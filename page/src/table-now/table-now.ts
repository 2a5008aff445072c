import type { Draft } from "../engine/calls";
import type { ChangeOptions, Editable } from "../game/draft";
import { UndoHistory } from "../lib/undo";

/** How the user is painting: the first colour of the brush, and the hexes that a ruling lit. */
export interface Painting {
  colour?: string;
  lit?: string[];
}

interface Circumstances {
  fromPhoto?: boolean;
  /** This is set while the table is being painted. */
  painting?: Painting;
  /** After the first photo of a game: the people who may have played its colours. */
  people?: string[];
}

/** The table as it is now, for as long as it is being painted or judged. It is not part of the game. */
export class TableNow implements Editable {
  readonly history;
  readonly draft;

  constructor(
    table: Draft,
    readonly circumstances: Circumstances,
  ) {
    this.history = new UndoHistory(table);
    this.draft = this.history.present;
  }

  change(table: Draft, { merge }: ChangeOptions = {}) {
    this.history.push(table, { merge });
  }

  cancelChange() {
    this.history.undo({ canBeRedone: false });
  }

  toJSON() {
    return { table: this.draft.value, circumstances: this.circumstances };
  }
}
