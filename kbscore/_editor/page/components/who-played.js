// The dialog that asks who played each colour, one colour at a time.

import { enqueueChange } from "../game/engine-changes.js";
import { editPlayer, rememberNames } from "../game/players.js";
import { _, houseOf, nameOf, render, state } from "../game/state.js";
import { ask } from "../hosts/engine.js";
import { h } from "../lib/dom.js";
import { asOneTap } from "../lib/double-tap.js";
import { closeDialog, isShowing, openDialog } from "../lib/route.js";
import { button, dialogOf, drawing, hint } from "./widgets.js";

/** The people of the open game, in turn order, and then the others who have played this evening. */
export async function knownPeople() {
  return (await ask("people", { names: rememberNames(state.game.draft.players) })).people;
}

const playerWith = (colour) => {
  const { players, colours } = state.game.draft;
  return players.find((key) => colours[key] === colour);
};

/**
 * The players are put in the order of `people`, unless `keepOrder` says that the order of the colours has been chosen.
 * With `merge`, one Undo takes back the answers together with the change before them.
 */
export function askWhoPlayed(people, { merge = false, keepOrder = false } = {}) {
  const order = keepOrder ? [] : people;
  const { players, colours } = state.game.draft;
  const toAsk = players.map((key) => colours[key]);
  const answers = new Map();
  // A colour is asked about again if a later answer has taken its name away.
  const isAnswered = (colour) => answers.get(colour) === playerWith(colour);
  const nextColour = () => toAsk.find((colour) => !isAnswered(colour));
  let typed = "";

  async function assign(colour, name) {
    if (colour !== nextColour()) return;
    await editPlayer("assign", playerWith(colour), { typed: name, order }, { merge });
    answers.set(colour, playerWith(colour));
    typed = "";
    render();
    if (!nextColour() && isShowing(question)) await closeDialog();
  }

  const answer = (colour, name) => asOneTap(() => enqueueChange(() => assign(colour, name)));

  function nameField(colour) {
    const oninput = ({ target }) => {
      typed = target.value;
      render();
    };
    const submit = () => typed.trim() && answer(colour, typed);
    const label = people.length ? _("Someone else") : _("Name");
    const attributes = { type: "text", value: typed, maxlength: 100, autocapitalize: "words", placeholder: label };
    const onkeydown = ({ key }) => {
      if (key === "Enter") submit();
    };
    return h(
      "div",
      { class: "player" },
      h("input", { ...attributes, "aria-label": label, oninput, onkeydown }),
      button(_("Add"), submit, { disabled: !typed.trim() }),
    );
  }

  function question() {
    const colour = nextColour() ?? toAsk.at(-1) ?? "";
    const player = state.game.draft.players.indexOf(playerWith(colour) ?? "");
    const taken = toAsk.filter(isAnswered).map((other) => nameOf(playerWith(other)));
    // A name that is taken stays in its place, so that the others do not move.
    const person = (name) =>
      button(name, () => answer(colour, name), { class: "wrapping", disabled: taken.includes(name) });
    const title = [drawing(houseOf(player)), _("Who played {colour}?", { colour: state.pageData.names[colour] })];
    const lostName = answers.has(colour) && !isAnswered(colour) && nameOf(answers.get(colour));
    return dialogOf(
      title,
      [
        lostName &&
          h(
            "p",
            { role: "status" },
            _("You have given {name} another colour, so this one needs a new answer.", { name: lostName }),
          ),
        hint(_("Colour {number} of {count}", { number: toAsk.indexOf(colour) + 1, count: toAsk.length })),
        h("div", { class: "chips" }, people.map(person)),
        nameField(colour),
      ],
      button(_("No name"), () => answer(colour, null)),
    );
  }

  openDialog(question);
}

export const whoPlayedButton = ({ keepOrder = false } = {}) =>
  button(_("Who played each colour?"), () =>
    enqueueChange(async () => askWhoPlayed(await knownPeople(), { keepOrder })),
  );
