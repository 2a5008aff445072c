// The rows of buttons that Record and Dispute share.

import type { ActionChoice, Selection } from "../engine/calls";
import type { GameProps } from "../game/open-game";
import { _, data, nameOf, store } from "../store";
import { Chip } from "./Button";
import { Chips, Group } from "./layout";

type Choosing<T> = { chosen?: T | null; onChoose: (choice: T) => unknown };

export const PlayerChips = ({ game, chosen, onChoose }: GameProps & Choosing<number>) => (
  <>
    {game.players.value.map(({ name, house }, number) => (
      <Chip key={house} label={name} picture={house} pressed={number === chosen} onTap={() => onChoose(number)} />
    ))}
  </>
);

/** A button for each terrain card of this game. Without `chosen`, they are plain buttons and not switches. */
export const TerrainChips = ({ game, chosen, onChoose }: GameProps & Choosing<string>) => (
  <div class="row">
    {game.view.value.terrain_cards.map((terrain) => (
      <Chip
        key={terrain}
        label={nameOf(terrain)}
        picture={terrain}
        pressed={chosen === undefined ? undefined : terrain === chosen}
        onTap={() => onChoose(terrain)}
      />
    ))}
  </div>
);

export const ActionChips = ({ choices, onChoose }: Choosing<Selection> & { choices: ActionChoice[] }) => (
  <Group title={_("Action")}>
    {choices.map(({ label, picture, selected, pressed, usable }) => (
      <Chip
        key={label}
        label={label}
        picture={picture}
        pressed={pressed}
        title={data().about[selected.tile ?? ""]}
        disabled={!usable}
        onTap={() => onChoose(selected)}
      />
    ))}
  </Group>
);

/** This is off by default, because during a game it amounts to advice. */
export function GainsSwitch({ game }: GameProps) {
  const toggle = () => {
    store.showsGains.value = !store.showsGains.value;
  };
  if (!game.draft.value.cards) return null;
  return (
    <Chips>
      <Chip label={_("Show the gold that each hex gains")} pressed={store.showsGains.value} onTap={toggle} />
    </Chips>
  );
}
