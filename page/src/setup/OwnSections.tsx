// Typing in a section of one's own, editing it and removing it.

import { request } from "../engine/queue";
import type { GameProps, OpenGame } from "../game/open-game";
import { keepSections } from "../game/preferences";
import { getOwn, withEntry } from "../lib/objects";
import { openDialog } from "../navigation";
import { data } from "../store";
import { Button, confirm, Form } from "../ui";
import { _ } from "../words";
import { changeChoice } from "./follow";
import { withoutSection } from "./Sections";

/** Once turns have been recorded, the board is fixed. A home-made map has no sections. */
export function OwnSectionButtons({ game }: GameProps) {
  if (game.isLog.value || !game.draft.value.board.sections) return null;
  return (
    <>
      {Object.keys(game.view.value.custom).map((name) => (
        <Button key={name} onTap={() => openDialog(<SectionForm game={game} name={name} />)}>
          {_("Edit {name}", { name })}
        </Button>
      ))}
      <Button onTap={() => openDialog(<SectionForm game={game} />)}>{_("Add a section of your own")}</Button>
    </>
  );
}

/** Without a name, the form is for a new section. */
function SectionForm({ game, name = "" }: GameProps & { name?: string }) {
  const letters = getOwn(game.view.value.custom, name)?.letters ?? "";
  const save = {
    label: name ? _("Save") : _("Add"),
    run: (typed: string, map: string) => saveSection(game, name, typed, map),
  };
  return (
    <Form
      title={_("Own section")}
      advice={data().map_letters}
      fields={[
        { label: _("Name"), value: name },
        { label: _("Ten rows of ten letters"), value: letters, rows: 10 },
      ]}
      actions={name ? [save, { label: _("Remove"), run: () => removeSection(game, name) }] : [save]}
    />
  );
}

function sectionsCalled(game: OpenGame, name: string) {
  const section = getOwn(game.draft.value.board.custom ?? {}, name);
  return section ? [section] : [];
}

async function saveSection(game: OpenGame, replacing: string, typed_name: string, letters: string) {
  const replaced = sectionsCalled(game, replacing);
  const fields = { draft: game.draft.value, typed_name, letters, replacing: replacing || null };
  const { name, section } = await request("typed_section", fields);
  const renamed = <T,>(other: T) => (other === replacing ? name : other);
  const isChanged = await changeChoice(game, ({ board }) => ({
    board: {
      ...board,
      custom: withEntry(withEntry(board.custom ?? {}, replacing, null), name, section),
      sections: board.sections?.map(renamed),
      rotated: board.rotated?.map(renamed),
    },
  }));
  if (isChanged) await keepSections({ [name]: section }, replaced);
}

async function removeSection(game: OpenGame, name: string) {
  const removed = sectionsCalled(game, name);
  if (!(await confirm(_("Remove {name} from this game and from new games? Other games keep it.", { name })))) return;
  const isChanged = await changeChoice(game, ({ board }) => ({
    board: { ...withoutSection(board, name), custom: withEntry(board.custom ?? {}, name, null) },
  }));
  if (isChanged) await keepSections({}, removed);
}
