// Changes to a draft that the engine works out.

import type { Cursor, Draft, Edit } from "../engine/calls";
import { enqueue } from "../engine/queue";
import { confirm, showToast } from "../ui";
import type { Editable } from "./draft";

let editsInTheQueue = 0;

/** For Undo and the like. They act at once, but must not overtake an earlier tap. */
export const afterEdits = (job: () => void) => (editsInTheQueue ? enqueue(job) : job());

/**
 * Make a call about the draft and apply its answer, once the user has agreed to any warning. If the draft changes in
 * the meantime, for example by painting, the call is made again.
 *
 * Returns the answer, or null if the user did not agree. Throws `CallError`.
 */
export async function edit<T extends Edit & { cursor?: Cursor }>(
  target: Editable,
  call: (draft: Draft) => Promise<T>,
  { merge = false, onAnswer = (_answer: T) => {} } = {},
) {
  const apply = (answer: T) => {
    if (answer.draft) target.change(answer.draft, { merge, cursor: answer.cursor });
    onAnswer(answer);
    showToast(answer.remark);
  };
  editsInTheQueue++;
  const { draft, answer } = await enqueue(async () => {
    while (true) {
      const draft = target.draft.value;
      const answer = await call(draft);
      if (draft !== target.draft.value) continue;
      if (!answer.warning) apply(answer);
      return { draft, answer };
    }
  }).finally(() => editsInTheQueue--);
  if (!answer.warning) return answer;
  if (!(await confirm(answer.warning)) || draft !== target.draft.value) return null;
  apply(answer);
  return answer;
}
