// Choosing which expansions the page offers, and the tiles on the nomad spaces.

import { update } from "../game/draft";
import type { GameProps } from "../game/open-game";
import { toggled, withEntry } from "../lib/objects";
import { data, nameOf, store } from "../store";
import { Chip, Group } from "../ui";
import { _ } from "../words";
import { OwnSectionButtons } from "./OwnSections";

export function ExpansionPicker({ game }: GameProps) {
  function toggle(expansion: string) {
    store.expansions.value = toggled(store.expansions.value, expansion);
    // The expansion's sections and cards appear higher up, which would push this button out of view.
    requestAnimationFrame(() => document.getElementById(`box-${expansion}`)?.scrollIntoView({ block: "center" }));
  }
  return (
    <Group title={_("Expansions")} folded>
      {Object.entries(data().expansions).map(([expansion, name]) => {
        const isUsed = game.view.value.sets.includes(expansion);
        return (
          <Chip
            key={expansion}
            id={`box-${expansion}`}
            label={name}
            pressed={isUsed || store.expansions.value.includes(expansion)}
            disabled={isUsed}
            onTap={() => toggle(expansion)}
          />
        );
      })}
      <OwnSectionButtons game={game} />
    </Group>
  );
}

/** Which tile lies on each nomad space before the first recorded turn. */
export function NomadPicker({ game }: GameProps) {
  const spaces = game.view.value.nomad_spaces;
  const nomads = game.draft.value.nomads ?? {};
  if (!spaces.length) return null;
  return (
    <Group title={_("Tiles on the nomad spaces")}>
      {spaces.map((hex) => (
        <label key={hex} class="hand named">
          {hex}
          <select
            value={nomads[hex] ?? ""}
            aria-label={_("Tile on {hex}", { hex })}
            onChange={({ currentTarget }) =>
              update(game, { nomads: withEntry(nomads, hex, currentTarget.value || null) })
            }
          >
            <option value="">{_("none")}</option>
            {data().nomad_tiles.map((tile) => (
              <option key={tile} value={tile}>
                {nameOf(tile)}
              </option>
            ))}
          </select>
        </label>
      ))}
    </Group>
  );
}
