import { computed, signal } from "@preact/signals";

/** What the Undo and Redo buttons act on. */
export interface Undoable {
  canUndo: boolean;
  canRedo: boolean;
  undo(): void;
  redo(): void;
}

/** A value with its earlier versions, and with those that were undone. */
export class UndoHistory<T> implements Undoable {
  private readonly versions;
  readonly present = computed(() => this.versions.value.present);

  constructor(present: T, past: T[] = []) {
    this.versions = signal({ past, present, future: [] as T[] });
  }

  /** The version that Redo would bring back. */
  get next() {
    return this.versions.value.future[0];
  }

  get canUndo() {
    return this.versions.value.past.length > 0;
  }

  get canRedo() {
    return this.next !== undefined;
  }

  /** With `merge`, one Undo takes back both this version and the previous one. */
  push(version: T, { merge = false } = {}) {
    const { past, present } = this.versions.value;
    this.versions.value = { past: merge ? past : [...past, present], present: version, future: [] };
  }

  /** Forget all other versions. */
  reset(present: T) {
    this.versions.value = { past: [], present, future: [] };
  }

  undo({ canBeRedone = true } = {}) {
    const { past, present, future } = this.versions.value;
    const previous = past.at(-1);
    if (previous === undefined) return;
    this.versions.value = {
      past: past.slice(0, -1),
      present: previous,
      future: canBeRedone ? [present, ...future] : [],
    };
  }

  redo() {
    const { past, present, future } = this.versions.value;
    if (this.next !== undefined)
      this.versions.value = { past: [...past, present], present: this.next, future: future.slice(1) };
  }
}
