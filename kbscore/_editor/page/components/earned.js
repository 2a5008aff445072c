// Fields for gold that the board cannot show, such as what the red cards have paid.

import { changeByEngine } from "../game/engine-changes.js";
import { change } from "../game/history.js";
import { _, houseOf, nameOf, state } from "../game/state.js";
import { h } from "../lib/dom.js";
import { getOwn } from "../lib/objects.js";
import { openForm } from "./form.js";
import { button, drawing, folded, group, hint, numberField } from "./widgets.js";

function field({ label, heading }, name, number) {
  const earnedBy = (draft) => getOwn(draft.earned ?? {}, name) ?? {};
  const setGold = (gold) =>
    change((draft) => {
      draft.earned = { ...draft.earned, [name]: { ...earnedBy(draft), [label]: gold ?? 0 } };
    });
  const value = getOwn(earnedBy(state.game.draft), label);
  const input = numberField(`${heading}, ${nameOf(name)}`, value, setGold, { placeholder: 0 });
  return h("label", { class: "hand" }, drawing(houseOf(number)), input);
}

function nameButton({ label, heading, own }) {
  const setEarned = ({ earned }) => change((draft) => Object.assign(draft, { earned }));
  const rename = (typed) => changeByEngine("rename-gold", () => ({ label, typed }), setEarned);
  /** @type {any[][]} */
  const actions = [[_("Save"), ({ name }) => rename(name)]];
  if (own) actions.push([_("Remove"), () => rename(null)]);
  const form = {
    title: heading,
    fields: [{ key: "name", label: _("Name"), value: own ? label : "" }],
    advice: _("Say what the gold is for, such as a house rule. It gets its own row on the score sheet."),
    actions,
  };
  const text = own ? _("Rename or remove") : _("Give this gold a name");
  return button(text, () => openForm(form), { class: "link" });
}

/** The fields are folded away unless some gold has been entered, or a card or tile of this game pays any. */
export function earnedGold() {
  const { draft, view } = state.game;
  const rows = view.earnable.map((source) =>
    group(
      source.heading,
      draft.players.map((name, number) => field(source, name, number)),
      source.nameable && nameButton(source),
    ),
  );
  const hasPayingCards = view.earnable.some(({ nameable }) => !nameable);
  const advice = hasPayingCards && hint(_("Enter gold once: under what paid it, or as the total of the gold track."));
  const frame = rows.length === 1 && !draft.earned ? folded : group;
  return frame(_("Gold counted by hand"), h("div", { class: "stack earned" }, advice, rows));
}
