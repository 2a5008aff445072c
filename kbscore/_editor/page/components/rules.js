// The dialog that searches the rules.

import { _, render, state } from "../game/state.js";
import { ask, showError } from "../hosts/engine.js";
import { byId, h } from "../lib/dom.js";
import { openDialog } from "../lib/route.js";
import { dialogOf, hint } from "./widgets.js";

let query = "";
/** @type {FoundRules} */
let found = { rules: [], message: null };
let isSearching = false;

/** Search for what has been typed. Only one search runs at a time, and it is repeated if the query has changed. */
async function search() {
  if (isSearching) return;
  isSearching = true;
  const asked = query;
  try {
    const sets = state.tab === "games" ? [] : state.game.view.sets;
    found = await ask("rules", { query: asked, sets });
  } catch (error) {
    showError(error);
  }
  isSearching = false;
  render();
  if (asked !== query) search();
}

function rulesDialog() {
  const oninput = ({ target }) => {
    query = target.value;
    search();
  };
  const label = _("Ask about the rules");
  const attributes = {
    id: "rules-query",
    type: "text",
    enterkeyhint: "search",
    maxlength: 200,
    placeholder: label,
    "aria-label": label,
  };
  const rules = found.rules.map(({ heading, text }) => [h("h3", {}, heading), h("p", {}, text)]);
  return dialogOf(_("Rules"), [
    h("input", { ...attributes, oninput }),
    h("div", { id: "rules-found", "aria-live": "polite" }, rules, found.message && hint(found.message)),
  ]);
}

export function openRules() {
  query = "";
  found = { rules: [], message: null };
  openDialog(rulesDialog);
  byId("rules-query").focus();
  search();
}
