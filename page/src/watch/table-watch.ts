// Sending frames to the engine, and saving each turn that it finds.

import { signal } from "@preact/signals";
import type { Edit, Watching } from "../engine/calls";
import { errorMessage } from "../engine/errors";
import { ask, enqueue } from "../engine/queue";
import type { OpenGame } from "../game/open-game";
import { newCanvas, pixelsOf, rgbBytes } from "../lib/files";
import { choose, showToast } from "../ui";
import { _ } from "../words";

const FRAME_MS = 400;
const AFTER_AN_ERROR_MS = 3000;
const LONGEST_SIDE = 1280;

export class TableWatch {
  /** It is null until the whole board has been seen. */
  readonly watching = signal<Watching | null>(null);
  /** Why the board cannot be seen, or the engine cannot answer. */
  readonly advice = signal<string | null>(null);

  /** The engine's name for this watch. If the engine loses it, another begins from the game as it is saved. */
  private id: string | null = null;
  private hasChangedTheGame = false;
  private readonly began = Date.now();
  private readonly canvas = newCanvas();

  constructor(private readonly game: OpenGame) {}

  /** Look at frames until the returned function is called. Each waits for the last one's answer, so none is queued. */
  run(video: HTMLVideoElement) {
    let isRunning = true;
    const loop = async () => {
      while (isRunning) {
        let next = Date.now() + FRAME_MS;
        try {
          if (await enqueue(() => isRunning && this.look(video))) await this.refresh();
        } catch (error) {
          this.advice.value = errorMessage(error);
          next += AFTER_AN_ERROR_MS;
        }
        await new Promise((done) => setTimeout(done, next - Date.now()));
      }
    };
    loop();
    return () => {
      isRunning = false;
    };
  }

  /** Return whether there is news. */
  private async look(video: HTMLVideoElement) {
    this.id ??= await ask("start_watching", { draft: this.game.draft.value });
    if (!video.videoWidth) return false;
    const scale = Math.min(1, LONGEST_SIDE / Math.max(video.videoWidth, video.videoHeight));
    const pixels = pixelsOf(video, scale, this.canvas);
    const fields = { id: this.id, width: pixels.width, height: pixels.height, time: (Date.now() - this.began) / 1000 };
    const glimpse = await ask("watch_frame", fields, { bytes: rgbBytes(pixels) });
    if (!glimpse) this.startAfresh();
    this.advice.value = glimpse?.advice ?? null;
    return glimpse?.has_news;
  }

  /** Ask how the game stands, and save it. One Undo takes back everything that this watch has saved. */
  refresh() {
    return enqueue(async () => {
      while (this.id) {
        const draft = this.game.draft.value;
        const watching = await ask("watched", { id: this.id, draft });
        if (draft !== this.game.draft.value) continue;
        if (watching) this.show(watching);
        else this.startAfresh();
        return;
      }
    });
  }

  private startAfresh() {
    this.id = null;
    this.watching.value = null;
  }

  private show(watching: Watching) {
    if (!watching.edit?.warning) this.save(watching.edit);
    this.watching.value = watching;
  }

  private save({ draft, remark }: Edit = {}) {
    const before = this.game.draft.value;
    if (draft) this.game.change(draft, { merge: this.hasChangedTheGame });
    this.hasChangedTheGame ||= this.game.draft.value !== before;
    showToast(remark);
  }

  /** Whether the game could be saved only by removing something. */
  get needsConsent() {
    return Boolean(this.watching.value?.edit?.warning);
  }

  /** Return false if the user has chosen neither way. */
  async askForConsent() {
    const warning = this.watching.value?.edit?.warning;
    if (!warning) return true;
    const labels = { table: _("Go on from this table"), saved: _("Keep the game as it was saved") };
    const choice = await choose(_("Save what the camera sees now?"), [warning], labels, { alike: true });
    if (choice === "table") {
      this.hasChangedTheGame = false; // This gets an Undo of its own.
      this.save(this.watching.value?.edit);
      await this.refresh();
    }
    return choice !== null;
  }

  async correct(hex: string, colour: string | null) {
    await enqueue(() => this.id && ask("correct_hex", { id: this.id, hex, colour }));
    await this.refresh();
  }

  async letStand() {
    await enqueue(() => this.id && ask("let_stand", { id: this.id }));
    await this.refresh();
  }
}
