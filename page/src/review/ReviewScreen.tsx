// The screen that reviews the open game, and exports its replay.

import { useSignal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import type { Draft, ReviewView } from "../engine/calls";
import { errorMessage } from "../engine/errors";
import { request } from "../engine/queue";
import type { GameProps } from "../game/open-game";
import { download, withoutExtension } from "../lib/files";
import { goToTab } from "../navigation";
import { data } from "../store";
import { Button, Waiting } from "../ui";
import { _ } from "../words";
import { Review } from "./Review";

interface Work {
  progress?: { done: number; total: number };
  review?: ReviewView;
  error?: string;
}

export function ReviewScreen({ game }: GameProps) {
  const draft = game.draft.value;
  const { progress, review, error } = useReview(draft);

  async function exportReplay() {
    const file = new Blob([await request("export_replay", { draft })], { type: "text/html" });
    download(file, `${withoutExtension(game.name.value)}.html`);
  }

  return (
    <main id="review-screen">
      <div id="panel">
        {review && <Review review={review} geometry={data().geometry} />}
        {error && <p class="notice bad">{error}</p>}
        {progress && !review && (
          <div class="waiting">
            <p>{_("Reviewed {done} of {total} turns", progress)}</p>
            <progress value={progress.done} max={progress.total} />
          </div>
        )}
        {!(review || error || progress) && <Waiting />}
      </div>
      <div id="actions">
        {review && <Button onTap={exportReplay}>{_("Download the replay")}</Button>}
        <Button onTap={() => goToTab(game, "score")}>{_("Close")}</Button>
      </div>
    </main>
  );
}

/** Each turn is a call of its own, so that leaving the screen ends the work. */
function useReview(draft: Draft) {
  const work = useSignal<Work>({});
  const game = JSON.stringify(draft);
  // In another language the review stays on the screen until it is replaced, so that the reader keeps their place.
  useEffect(() => {
    work.value = {};
  }, [game]);
  useEffect(() => {
    const controller = new AbortController();
    const { signal } = controller;
    const show = (latest: Work) => {
      if (!signal.aborted) work.value = latest;
    };
    async function run() {
      const turns = await request("turns_to_review", { draft }, { signal });
      for (const [done, turn] of turns.entries()) {
        show({ review: work.value.review, progress: { done, total: turns.length } });
        await request("review_turn", { draft, turn }, { signal });
      }
      show({ review: await request("review", { draft }, { signal }) });
    }
    run().catch((error) => show({ error: errorMessage(error) }));
    return () => controller.abort();
  }, [game, data().language]);
  return work.value;
}
