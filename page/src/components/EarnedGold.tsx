// Fields for gold that the board cannot show, such as what the red cards have paid.

import type { EarnedRow } from "../engine/calls";
import { ask } from "../engine/queue";
import { edit } from "../game/edits";
import type { GameProps } from "../game/open-game";
import { getOwn } from "../lib/objects";
import { openDialog } from "../navigation";
import { Button, Form, Group, Hint } from "../ui";
import { _ } from "../words";
import { PlayerNumbers } from "./PlayerNumbers";

/** The fields are folded away unless some gold has been entered, or a card or tile of this game pays any. */
export function EarnedGold({ game }: GameProps) {
  const rows = game.view.value.earnable;
  const hasPayingCards = rows.some(({ nameable }) => !nameable);
  return (
    <Group title={_("Gold counted by hand")} folded={rows.length === 1 && !game.draft.value.earned}>
      <div class="stack earned">
        {hasPayingCards && <Hint>{_("Enter gold once: under what paid it, or as the total of the gold track.")}</Hint>}
        {rows.map((row) => (
          <Row key={row.label} game={game} row={row} />
        ))}
      </div>
    </Group>
  );
}

function Row({ game, row: { label, heading, own, nameable } }: GameProps & { row: EarnedRow }) {
  const earned = game.draft.value.earned ?? {};
  const setGold = (colour: string, gold: number) =>
    edit(game, (draft) => ask("set_gold", { draft, colour, label, gold }));
  const rename = (typed: string | null) => edit(game, (draft) => ask("rename_gold", { draft, label, typed }));
  const form = (
    <Form
      title={heading}
      advice={_("Say what the gold is for, such as a house rule. It gets its own row on the score sheet.")}
      fields={[{ label: _("Name"), value: own ? label : "" }]}
      actions={[{ label: _("Save"), run: rename }, ...(own ? [{ label: _("Remove"), run: () => rename(null) }] : [])]}
    />
  );
  return (
    <Group title={heading}>
      <PlayerNumbers
        game={game}
        label={(name) => `${heading}, ${name}`}
        value={(key) => getOwn(getOwn(earned, key) ?? {}, label)}
        onCommit={({ colour }, gold) => setGold(colour, gold ?? 0)}
        placeholder="0"
      />
      {nameable && (
        <Button class="link" onTap={() => openDialog(form)}>
          {own ? _("Rename or remove") : _("Give this gold a name")}
        </Button>
      )}
    </Group>
  );
}
