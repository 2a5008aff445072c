// Typing in a section of one's own, editing it and removing it.

import { openForm } from "../components/form.js";
import { button } from "../components/widgets.js";
import { changeChoice } from "../game/choices.js";
import { keepSections } from "../game/own-sections.js";
import { _, isLog, state } from "../game/state.js";
import { askAboutGame } from "../hosts/engine.js";
import { getOwn, withEntry } from "../lib/objects.js";
import { confirmBoardChange, takeOffBoard } from "./sections.js";

const ownSections = () => state.game.draft.board.custom ?? {};
const isOnBoard = (name) => name !== null && state.game.draft.board.sections?.includes(name);
const only = (name) => (name === null ? {} : { [name]: getOwn(ownSections(), name) });

/** `replacing` is the name of the section that is being edited, or null for a new one. */
async function save(typed, replacing) {
  const { name, section } = await askAboutGame("own-section", { typedName: typed.name, map: typed.map, replacing });
  const mapChanges = replacing !== null && getOwn(ownSections(), replacing).map !== section.map;
  if (isOnBoard(replacing) && mapChanges && !confirmBoardChange()) return;
  await keepSections({ added: { [name]: section }, removed: only(replacing) });
  const renamed = (other) => (other !== null && other === replacing ? name : other);
  await changeChoice(({ board }) => {
    board.custom = withEntry(withEntry(board.custom ?? {}, replacing, null), name, section);
    board.sections = board.sections?.map(renamed);
    board.rotated = board.rotated?.map(renamed);
  });
}

async function remove(name) {
  if (!confirm(_("Remove {name} from this game and from new games? Other games keep it.", { name }))) return;
  await keepSections({ removed: only(name) });
  await changeChoice((draft) => {
    takeOffBoard(draft, name);
    draft.board.custom = withEntry(draft.board.custom ?? {}, name, null);
  });
}

/** @param {string | null} name */
function openEditor(name) {
  const map = name === null ? "" : getOwn(state.game.view.custom, name).letters;
  openForm({
    title: _("Own section"),
    fields: [
      { key: "name", label: _("Name"), value: name ?? "" },
      { key: "map", label: _("Ten rows of ten letters"), value: map, rows: 10 },
    ],
    advice: state.pageData.mapLetters,
    actions:
      name === null
        ? [[_("Add"), (typed) => save(typed, null)]]
        : [
            [_("Save"), (typed) => save(typed, name)],
            [_("Remove"), () => remove(name)],
          ],
  });
}

/** Once turns have been recorded, the board is fixed. A home-made map has no sections. */
export function ownSectionButtons() {
  if (isLog() || !state.game.draft.board.sections) return null;
  const edit = (name) => button(_("Edit {name}", { name }), () => openEditor(name), { class: "wrapping" });
  return [
    Object.keys(state.game.view.custom).map(edit),
    button(_("Add a section of your own"), () => openEditor(null)),
  ];
}
