// A dialog with text fields. It stays open, with what was typed, for as long as the engine refuses that.

import { afterEarlierChanges } from "../game/engine-changes.js";
import { render } from "../game/state.js";
import { errorMessage } from "../hosts/engine.js";
import { whileBusy } from "../lib/busy.js";
import { h } from "../lib/dom.js";
import { closeDialog, isShowing, openDialog } from "../lib/route.js";
import { button, dialogOf, hint } from "./widgets.js";

/**
 * Each action is a [label, job]. The job runs in the queue of changes. It gets what was typed, by the fields' keys, and
 * may throw `CallError`.
 * @typedef {{key: string, label: string, value: string, rows?: number}} Field
 * @param {{title: string, advice: string, fields: Field[], actions: any[][]}} form
 */
export function openForm({ title, advice, fields, actions }) {
  const typed = Object.fromEntries(fields.map(({ key, value }) => [key, value]));
  let problem = "";
  let isWorking = false;

  async function run(job) {
    if (isWorking) return;
    isWorking = true;
    try {
      await afterEarlierChanges(() => job(typed));
      if (isShowing(form)) await closeDialog();
    } catch (error) {
      problem = errorMessage(error);
    }
    isWorking = false;
    render();
  }

  function field({ key, label, rows = 1 }) {
    const oninput = ({ target }) => {
      typed[key] = target.value;
      render();
    };
    const attributes = { value: typed[key], "aria-label": label, placeholder: label, oninput };
    if (rows > 1) return h("textarea", { ...attributes, rows, spellcheck: "false" });
    return h("input", { ...attributes, type: "text", maxlength: 40 });
  }

  function form() {
    const message = problem && h("p", { class: "wrong", role: "alert" }, problem);
    const buttons = actions.map(([label, job]) => button(label, () => whileBusy(() => run(job))));
    return dialogOf(title, [fields.map(field), message, hint(advice)], buttons);
  }

  openDialog(form);
}
