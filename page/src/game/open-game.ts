// Everything that the page knows about one game. It is dropped as a whole, so none of it can outlive the game.

import { batch, computed, signal } from "@preact/signals";
import { WHOLE_BOARD } from "../board/zoom";
import type { Cursor, Draft, View } from "../engine/calls";
import { eveningDate } from "../lib/dates";
import { withoutExtension } from "../lib/files";
import { getOwn, isSame } from "../lib/objects";
import { writeStored } from "../lib/storage";
import { type Undoable, UndoHistory } from "../lib/undo";
import { goToTab } from "../navigation";
import type { Underlay } from "../photo/underlay";
import { data, storageKey, store, TABS, type Tab } from "../store";
import type { TableNow } from "../table-now/table-now";
import { type ChangeOptions, type Editable, hasBoard } from "./draft";

export type GameProps = { game: OpenGame };

export interface Player {
  /** The name as the draft has it, perhaps with a colour after it. */
  key: string;
  name: string;
  short: string;
  colour: string;
  /** The id of the drawing of their house, which shows their number. */
  house: string;
}

export interface SaveError {
  kind: "offline" | "restarted" | "conflict" | "unwritable";
  messages: string[];
}

/** A draft, and where the change that led to it was made. Undo and Redo go there, so that the user sees their effect. */
interface Version {
  draft: Draft;
  tab?: Tab;
  stepBefore?: number | null;
  stepAfter?: number | null;
}

export class OpenGame implements Editable, Undoable {
  /** The name of its file. A new game has none until its first change. */
  readonly name = signal("");
  readonly history: UndoHistory<Version>;
  readonly draft = computed(() => this.history.present.value.draft);
  readonly cursor = signal<Cursor>({});

  /** What the engine makes of the draft `viewed`. `viewRequest` is the request for it, as JSON. */
  readonly view = signal<View>(data().blank_view);
  readonly viewed = signal<Draft | null>(null);
  viewRequest = "";

  /** The draft that the file holds, or that a new game began with, and the revision by which the host knows it. */
  readonly saved = signal<Draft | null>(null);
  readonly revision = signal("");
  /** A draft that was sent to be saved, and may or may not have arrived. */
  readonly unanswered = signal<Draft | null>(null);
  /** Whether the game was started in this tab and has never been saved. Its name is not reserved until then. */
  readonly isNew = signal(false);
  readonly saveError = signal<SaveError | null>(null);
  readonly isOnlyInThisPage = signal(false);
  /** A note about the file itself, such as that its encoding was guessed. */
  readonly note = signal<string | null>(null);
  /** The players that a new game took over from the previous one. */
  inheritedPlayers: Draft["colours"] | null = null;

  readonly zoom = signal(WHOLE_BOARD);
  readonly underlay = signal<Underlay | null>(null);
  readonly tableNow = signal<TableNow | null>(null);

  readonly hasBoard = computed(() => hasBoard(this.draft.value));
  readonly isLog = computed(() => this.draft.value.turns.length > 0);
  readonly isUnsaved = computed(() => !isSame(this.draft.value, this.saved.value) || this.unanswered.value !== null);
  readonly isUntouched = computed(() => this.isNew.value && !this.isUnsaved.value);
  readonly canBeSaved = computed(() => this.hasBoard.value || this.view.value.totals_only);
  /** Whether the view is of an older draft, and cannot be brought up to date. */
  readonly isStale = computed(() => this.saveError.value !== null && this.viewed.value !== this.draft.value);
  readonly title = computed(() => {
    const { title, date } = this.draft.value;
    return title ?? (withoutExtension(this.name.value) || date || eveningDate());
  });

  readonly players = computed((): Player[] => {
    const { players, colours } = this.draft.value;
    return players.map((key, number) => {
      const colour = getOwn(colours, key) ?? "";
      // The view may be from before the name was changed.
      const shown = this.view.value.players.find((player) => player.colour === colour && key.startsWith(player.name));
      return { key, colour, name: shown?.name ?? key, short: shown?.short ?? key, house: `${colour}-${number}` };
    });
  });

  constructor(
    readonly id: string,
    draft: Draft,
    earlierDrafts: Draft[] = [],
  ) {
    this.history = new UndoHistory<Version>(
      { draft },
      earlierDrafts.map((earlier) => ({ draft: earlier })),
    );
  }

  change(draft: Draft, { merge = false, cursor = {} }: ChangeOptions = {}) {
    if (isSame(draft, this.draft.value)) return;
    const here = { tab: TABS.find((tab) => tab === store.screen.value), stepBefore: this.cursor.value.step };
    const place = merge ? this.history.present.value : here;
    writeStored(storageKey("displaced", this.name.value), null);
    batch(() => {
      this.history.push({ ...place, draft, stepAfter: cursor.step }, { merge });
      this.cursor.value = cursor;
    });
  }

  cancelChange() {
    this.history.undo({ canBeRedone: false });
  }

  get canUndo() {
    return this.history.canUndo;
  }

  get canRedo() {
    return this.history.canRedo;
  }

  undo() {
    if (!this.canUndo) return;
    const { tab, stepBefore } = this.history.present.value;
    this.showAfter(() => this.history.undo(), tab, stepBefore);
  }

  redo() {
    const { next } = this.history;
    if (next) this.showAfter(() => this.history.redo(), next.tab, next.stepAfter);
  }

  private showAfter(move: () => void, tab?: Tab, step?: number | null) {
    batch(() => {
      move();
      this.cursor.value = { step };
    });
    if (tab && tab !== store.screen.value) goToTab(this, tab);
  }
}
