// The dialog for typing in a section of one's own.

import { change } from "../game/history.js";
import { _, render, state } from "../game/state.js";
import { askAboutGame, errorMessage } from "../hosts/engine.js";
import { h } from "../lib/dom.js";
import { closeDialog, openDialog } from "../lib/route.js";
import { button, dialogOf } from "./widgets.js";

export function addOwnSection() {
  const typed = { name: "", map: "" };
  let problem = "";
  const add = async () => {
    const section = { [typed.name.trim() || _("Own section")]: { map: typed.map } };
    const { draft } = state.game;
    const board = { ...draft.board, custom: { ...draft.board.custom, ...section } };
    try {
      await askAboutGame("check", { draft: { ...draft, board } });
    } catch (error) {
      problem = errorMessage(error);
      render();
      return;
    }
    change((next) => Object.assign(next, { board }));
    await closeDialog();
  };
  const field = (tag, key, label, attributes) => {
    const oninput = ({ target }) => Object.assign(typed, { [key]: target.value });
    return h(tag, { ...attributes, value: typed[key], "aria-label": label, placeholder: label, oninput });
  };
  const form = () => [
    field("input", "name", _("Name"), { type: "text", maxlength: 40 }),
    field("textarea", "map", _("Ten rows of ten letters"), { rows: 10, spellcheck: "false" }),
    h("p", { class: problem ? "wrong" : "hint" }, problem || state.pageData.mapLetters),
  ];
  openDialog(() => dialogOf(_("Own section"), form(), button(_("Add"), add)));
}
